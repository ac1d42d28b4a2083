//! How long a person takes, from a model of how people search for the next step.
//!
//! Imagined solvers fill the grid, each taking singles at random, the conspicuous ones more
//! often. A search is long when many cells are open and little is on offer. Where singles run
//! out, the ladder's steps are charged by their points, and the puzzle by its level.
//!
//! The *fitted* constants come from `benches/effort.py`, which mirrors this model: change the two
//! together. Recorded times say little about the *chosen* ones. Arithmetic is kept to `+ - * /`,
//! which round alike on every machine, because effort orders the puzzles of a book.

use super::{Band, Candidate, CellSet, Digit, Digits, GroupId, Position, Role, Rules};
use super::{DigitStep, DigitTechnique, Grading, ladder};
use crate::mix;

// How readily a single is noticed, where a hidden single in a box counts 1.

/// A hidden single in a box, of the digit just written: people follow a digit round the grid.
/// Fitted, though any large value does about as well.
const SAME_DIGIT_WEIGHT: f64 = 183.45;
/// A hidden single in any other house. Fitted.
const LINE_WEIGHT: f64 = 0.96;
/// A naked single, which hardly shows without pencil marks. Chosen.
const NAKED_WEIGHT: f64 = 0.1;
/// A naked single in a cell that a routine step has left pencil marks in. Chosen.
const PENCILLED_WEIGHT: f64 = 10.0;
/// Added to whatever is on offer, since a methodical sweep finds even a faint single. Fitted.
const SWEEP_WEIGHT: f64 = 0.93;

// Times, in seconds.

/// Taking in the puzzle, for each of its cells. Fitted.
const READ_SECONDS: f64 = 1.56;
/// Searching, for each open cell, when the weights add up to 1. Fitted.
const SCAN_SECONDS: f64 = 1.76;
/// Finding a step other than a single, by the square of its points: a larger pattern has more
/// places to hide, and takes longer to check in each. Chosen.
const POINT_SECONDS: f64 = 0.08;
/// Working through a step other than a single, however plain it is. Chosen.
const STEP_SECONDS: f64 = 6.0;
/// Each level above easy, for trying its techniques in vain before one works. Chosen.
const LEVEL_SECONDS: f64 = 60.0;
/// Writing a single's digit. Chosen.
const WRITE_SECONDS: f64 = 1.0;
/// Each cell that the ladder leaves open, to be filled by trial and error. Chosen.
const UNSOLVED_SECONDS: f64 = 30.0;

/// Cells shared among the imagined solvers: twelve solvers for a 9x9 grid. A larger grid needs
/// fewer, since chance evens out along its longer path.
const CELLS_TO_WALK: usize = 1000;
const FEWEST_SOLVERS: usize = 2;

/// How far one solver's searching time can be expected to stray from the mean, as a share of it.
/// It only decides when a puzzle is plainly not the one wanted, and enters no puzzle's effort.
const SCATTER: f64 = 0.18;

/// The minutes that a person takes over a proper puzzle, to two decimals.
pub fn effort(rules: &Rules, givens: &[Digit]) -> f64 {
    Estimate::new(rules, givens).minutes(None)
}

/// A lower bound on the minutes that any puzzle of this size and level takes.
pub fn least_effort(cells: usize, levels_above_easy: usize) -> f64 {
    let seconds = READ_SECONDS * cells as f64 + LEVEL_SECONDS * levels_above_easy as f64;
    (seconds / 60.0 * 10.0).floor() / 10.0
}

/// A puzzle with the ladder's way through it, ready for the imagined solvers.
pub struct Estimate<'r> {
    rules: &'r Rules,
    /// The steps that are no singles.
    path: Vec<DigitStep>,
    /// Singles run out at the same positions in whatever order they are taken. So the ladder's
    /// other steps serve every solver, who need only be sent through the runs between them.
    runs: Vec<SinglesRun<'r>>,
    /// The cells that the ladder leaves open.
    unsolved: usize,
}

/// Where a run of singles starts.
struct SinglesRun<'r> {
    position: Position<'r>,
    /// The cells that a routine step has left pencil marks in.
    pencilled: CellSet,
}

impl<'r> Estimate<'r> {
    pub fn new(rules: &'r Rules, givens: &[Digit]) -> Self {
        let mut position = Position::new(rules, givens);
        let mut pencilled = CellSet::NONE;
        let mut path = vec![];
        let mut runs = vec![];
        loop {
            if position.has_a_single() {
                runs.push(SinglesRun { position: position.clone(), pencilled });
                ladder::place_all_singles(&mut position);
            }
            let Some(step) = ladder::next_step(&position) else {
                return Self { rules, path, runs, unsolved: position.open.len() };
            };
            position.apply(&step);
            // Adding up a cage or copying through a substitution is *routine*: even an easy puzzle
            // of its kind needs it.
            if rules.grading.levels_above_easy(step.technique) == 0 {
                step.struck.iter().for_each(|mark| pencilled.insert(mark.cell));
            }
            path.push(step);
        }
    }

    /// The hardest step, counting any single as a hidden one; none if the ladder stalls.
    pub fn hardest(&self) -> Option<DigitTechnique> {
        let techniques = self.path.iter().map(|step| step.technique);
        (self.unsolved == 0)
            .then(|| techniques.fold(DigitTechnique::HiddenSingle, DigitTechnique::max))
    }

    /// What finding its effort costs, in a budget's units.
    pub fn work(&self) -> usize {
        CELLS_TO_WALK
            + self.path.iter().map(|step| step.technique.points().pow(2) as usize).sum::<usize>()
    }

    /// Its effort, exactly unless that is far from a `wanted` band. Then a solver or two will do.
    pub fn minutes(&self, wanted: Option<Band>) -> f64 {
        let cells = self.rules.sites.len();
        let grading = self.rules.grading;
        let levels_above_easy =
            self.hardest().map_or(Grading::LEVELS, |hardest| grading.levels_above_easy(hardest));
        let steps_seconds = self.path.iter().map(step_seconds).sum::<f64>();
        let solvers = solvers(self.rules);
        let mut offer = SingleWeights::new(self.rules);
        let mut searches = 0.0;
        let mut minutes = 0.0;
        for done in 1..=solvers {
            searches += singles_seconds(&self.runs, done as u64 - 1, &mut offer);
            let search = searches / done as f64;
            let seconds = READ_SECONDS * cells as f64
                + search
                + steps_seconds
                + LEVEL_SECONDS * levels_above_easy as f64
                + UNSOLVED_SECONDS * self.unsolved as f64;
            minutes = (seconds / 60.0 * 100.0).round() / 100.0;
            let scatter = SCATTER * search / 60.0;
            let variance = scatter * scatter * (1.0 / done as f64 - 1.0 / solvers as f64);
            if wanted.map(|band| band.distance(minutes)).is_some_and(|miss| miss * miss > variance)
            {
                break;
            }
        }
        minutes
    }
}

fn solvers(rules: &Rules) -> usize {
    let is_a_sudoku = *rules.grading == Grading::SUDOKU;
    // With signs or sums in place of givens, singles come a few at a time, in a forced order.
    let is_forced = !is_a_sudoku && !rules.constraints.is_empty();
    if is_forced { FEWEST_SOLVERS } else { (CELLS_TO_WALK / rules.sites.len()).max(FEWEST_SOLVERS) }
}

fn step_seconds(step: &DigitStep) -> f64 {
    STEP_SECONDS + POINT_SECONDS * f64::from(step.technique.points().pow(2))
}

/// The time that one imagined solver spends finding and writing singles.
fn singles_seconds(runs: &[SinglesRun], seed: u64, offer: &mut SingleWeights) -> f64 {
    let Some(first) = runs.first() else { return 0.0 };
    let mut position = first.position.clone();
    let mut seconds = 0.0;
    offer.last_digit = Digits::NONE;
    for run in runs {
        position.return_to(&run.position);
        offer.pencilled = run.pencilled;
        for open in (1..=position.open.len()).rev() {
            let weight = offer.survey(&position);
            let Some(single) = offer.pick(&position, weight, mix(seed << 32 | open as u64)) else {
                break;
            };
            let weight = f64::from(weight) / HUNDREDTHS;
            seconds += WRITE_SECONDS + SCAN_SECONDS * open as f64 / (SWEEP_WEIGHT + weight);
            position.place(single);
            offer.last_digit = Digits::one(single.digit);
        }
    }
    seconds
}

/// Weights are added up as whole hundredths, which is exact and quick.
const HUNDREDTHS: f64 = 100.0;

const fn whole(weight: f64) -> u32 {
    (weight * HUNDREDTHS + 0.5) as u32
}

/// The singles of a position, by weight. One that shows in several ways counts once for each.
struct SingleWeights {
    /// By group: the weight of a hidden single in it.
    usual: Vec<u32>,
    /// By group: the weight that a hidden single gains if its digit is the last one written.
    bonus: Vec<u32>,
    /// By group: the weight of all its hidden singles.
    weights: Vec<u32>,
    last_digit: Digits,
    /// The cells that a routine step has left pencil marks in.
    pencilled: CellSet,
}

impl SingleWeights {
    fn new(rules: &Rules) -> Self {
        // Cages come last, and have no hidden singles.
        let groups = &rules.groups[..rules.houses.last().map_or(0, |last| last + 1)];
        let by_group = |in_box: u32, elsewhere: u32| {
            let is_box = groups.iter().map(|group| matches!(group.role, Role::Box | Role::Area));
            is_box.map(|is_box| if is_box { in_box } else { elsewhere }).collect()
        };
        Self {
            usual: by_group(whole(1.0), whole(LINE_WEIGHT)),
            bonus: by_group(whole(SAME_DIGIT_WEIGHT) - whole(1.0), 0),
            weights: by_group(0, 0),
            last_digit: Digits::NONE,
            pencilled: CellSet::NONE,
        }
    }

    /// Weighs the singles of `position`, and returns the weight of them all.
    fn survey(&mut self, position: &Position) -> u32 {
        let groups = position.lone.iter().zip(&self.usual).zip(&self.bonus);
        for (weight, ((&lone, usual), &bonus)) in self.weights.iter_mut().zip(groups) {
            let bonus = if (lone & self.last_digit).is_empty() { 0 } else { bonus };
            *weight = lone.0.count_ones() * usual + bonus;
        }
        let naked = position.naked.len() as u32;
        let pencilled = position.naked & self.pencilled;
        let pencilled = if pencilled.is_empty() { 0 } else { pencilled.len() as u32 };
        self.weights.iter().sum::<u32>()
            + (naked - pencilled) * whole(NAKED_WEIGHT)
            + pencilled * whole(PENCILLED_WEIGHT)
    }

    /// Draws a single, each with a chance in proportion to its weight.
    fn pick(&self, position: &Position, weight: u32, random: u64) -> Option<Candidate> {
        let scaled = u64::from(random as u32) * u64::from(weight);
        let mut rest = (scaled.div_ceil(u32::MAX.into()) as u32).max(1);
        for (house, &weight) in self.weights.iter().enumerate() {
            if rest <= weight {
                return self.pick_hidden(position, house, rest);
            }
            rest -= weight;
        }
        for cell in position.naked.iter() {
            let is_pencilled = self.pencilled.contains(cell);
            let weight = whole(if is_pencilled { PENCILLED_WEIGHT } else { NAKED_WEIGHT });
            if rest <= weight {
                return Some(Candidate { cell, digit: position.marks(cell).lowest() });
            }
            rest -= weight;
        }
        None
    }

    /// The hidden single of `house` at which its weights add up to `rest`.
    fn pick_hidden(&self, position: &Position, house: GroupId, mut rest: u32) -> Option<Candidate> {
        for digit in position.lone[house].iter() {
            let bonus = if self.last_digit.contains(digit) { self.bonus[house] } else { 0 };
            let weight = self.usual[house] + bonus;
            if rest <= weight {
                let cell = position.cells_at(house, position.places_of(house, digit)).next()?;
                return Some(Candidate { cell, digit });
            }
            rest -= weight;
        }
        None
    }
}
