//! How long a person takes, from a model of how people search for the next step.
//!
//! Imagined solvers fill the grid, each taking singles at random, the conspicuous ones more
//! often. A search is long when many cells are open and little is on offer. Where singles run
//! out, the ladder's steps are charged by their points, and the puzzle by its level.
//!
//! The *fitted* constants come from `benches/effort.py`, which mirrors this model: change the two
//! together. Recorded times say little about the *chosen* ones. Arithmetic is kept to `+ - * /`,
//! which round alike on every machine, because effort orders the puzzles of a book.

use super::{Candidate, CellSet, Digit, Level, Position, Role, Rules, Step, Technique, ladder};
use crate::hash::mix;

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
/// Working through such a step, however plain it is. Chosen.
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

/// The minutes that a person takes over a proper puzzle, to two decimals.
pub fn effort(rules: &Rules, givens: &[Digit]) -> f64 {
    let start = Position::new(rules, givens);
    let mut end = start.clone();
    let path = ladder::path(&mut end);
    let level = if end.is_solved() {
        path.iter().map(|step| step.technique.level()).max().unwrap_or(Level::Easy)
    } else {
        Level::Beyond
    };

    let solvers = (CELLS_TO_WALK / givens.len()).max(2);
    let searches = (0..solvers).map(|seed| singles_seconds(start.clone(), &path, seed as u64));
    let seconds = READ_SECONDS * givens.len() as f64
        + searches.sum::<f64>() / solvers as f64
        + path.iter().filter(|step| !is_single(step)).map(step_seconds).sum::<f64>()
        + LEVEL_SECONDS * f64::from(level as u8)
        + UNSOLVED_SECONDS * end.open.len() as f64;
    (seconds / 60.0 * 100.0).round() / 100.0
}

fn is_single(step: &Step) -> bool {
    step.technique <= Technique::HiddenSingle
}

/// Adding up a cage or copying through a substitution is routine: even an easy puzzle of its kind needs it.
fn is_routine(step: &Step) -> bool {
    step.technique.level() == Level::Easy
}

fn step_seconds(step: &Step) -> f64 {
    STEP_SECONDS + POINT_SECONDS * f64::from(step.technique.points().pow(2))
}

/// The time that one imagined solver spends finding and writing singles.
fn singles_seconds(mut position: Position, path: &[Step], seed: u64) -> f64 {
    // Singles run out at the same positions in whatever order they are taken, so the ladder's
    // other steps serve every solver and need not be searched for again.
    let mut ways_on = path.iter().filter(|step| !is_single(step));
    let mut offer = Offer::default();
    let mut seconds = 0.0;
    let mut last_digit = None;
    let mut pencilled = CellSet::NONE;
    loop {
        offer.survey(&position, last_digit, &pencilled);
        let open = position.open.len();
        if let Some(single) = offer.pick(mix(seed << 32 | open as u64)) {
            seconds += WRITE_SECONDS + SCAN_SECONDS * open as f64 / (SWEEP_WEIGHT + offer.weight);
            position.place(single);
            last_digit = Some(single.digit);
        } else if let Some(step) = ways_on.next() {
            position.apply(step);
            if is_routine(step) {
                step.struck.iter().for_each(|mark| pencilled.insert(mark.cell));
            }
        } else {
            return seconds;
        }
    }
}

/// The singles of a position. One that shows in several ways is listed once for each.
#[derive(Default)]
struct Offer {
    /// Each with the sum of the weights up to and including its own.
    singles: Vec<(Candidate, f64)>,
    weight: f64,
}

impl Offer {
    /// Lists the singles of `position` in place of the last position's.
    fn survey(&mut self, position: &Position, last_digit: Option<Digit>, pencilled: &CellSet) {
        self.singles.clear();
        self.weight = 0.0;
        for &house in &position.rules.houses {
            for digit in position.lone_digits(house).iter() {
                let role = position.rules.groups[house].role;
                let is_box = matches!(role, Role::Box | Role::Area);
                let weight = match (is_box, last_digit == Some(digit)) {
                    (true, true) => SAME_DIGIT_WEIGHT,
                    (true, false) => 1.0,
                    (false, _) => LINE_WEIGHT,
                };
                for cell in position.cells_at(house, position.places_of(house, digit)) {
                    self.add(Candidate { cell, digit }, weight);
                }
            }
        }
        position.naked.iter().for_each(|cell| {
            if let Some(digit) = position.marks(cell).single() {
                let weight = if pencilled.contains(cell) { PENCILLED_WEIGHT } else { NAKED_WEIGHT };
                self.add(Candidate { cell, digit }, weight);
            }
        });
    }

    fn add(&mut self, single: Candidate, weight: f64) {
        self.weight += weight;
        self.singles.push((single, self.weight));
    }

    /// Draws a single, each with a chance in proportion to its weight.
    fn pick(&self, random: u64) -> Option<Candidate> {
        let drawn = f64::from(random as u32) / f64::from(u32::MAX) * self.weight;
        self.singles.iter().find(|&&(_, reach)| drawn <= reach).map(|&(single, _)| single)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::digits::logic::{Cell, Grid, RulesBuilder, grade};

    const EASY: &str =
        ".....5.6.1....9.582.3.1..9.5..1.......45.21.......7..3.1..8.9.638.9....4.9.6.....";
    const MEDIUM: &str =
        ".6...5..9..8.....252.967..3...1......1..7..9......8...7..894.566.....3..4..6...7.";
    const EXPERT: &str =
        ".7....2...1..4876....2..8......56.8..6..2..1..5.79......4..9....9637..2...5....7.";

    fn grid(text: &str) -> Grid {
        text.chars().map(|symbol| symbol.to_digit(10).unwrap_or(0) as Digit).collect()
    }

    fn classic(givens: &[Digit]) -> f64 {
        effort(&RulesBuilder::classic(givens.len().isqrt(), Default::default()).build(), givens)
    }

    #[test]
    fn efforts_rise_with_the_level_and_are_the_same_on_every_machine() {
        assert_eq!([EASY, MEDIUM, EXPERT].map(|text| classic(&grid(text))), [4.92, 10.39, 16.45]);
    }

    #[test]
    fn a_half_solved_puzzle_takes_less_time() {
        let rules = RulesBuilder::classic(9, Default::default()).build();
        let mut position = Position::new(&rules, &grid(EASY));
        let path = ladder::path(&mut position.clone());
        path[..path.len() / 2].iter().for_each(|step| position.apply(step));
        assert!(classic(&position.values) < classic(&grid(EASY)));
    }

    #[test]
    fn cells_that_the_ladder_leaves_open_are_charged_for() {
        let mut rules = RulesBuilder::classic(9, Default::default()).build();
        let finished = effort(&rules, &grid(EXPERT));
        rules.ladder.retain(|technique| technique.level() < Level::Expert);
        assert_eq!(grade(&rules, &grid(EXPERT)).level, Level::Beyond);
        assert!(effort(&rules, &grid(EXPERT)) > finished);
    }

    #[test]
    fn a_puzzle_of_sums_alone_is_charged_for_its_steps() {
        let mut rules = RulesBuilder::new(4, RulesBuilder::square(2, None).collect());
        rules.group(Role::Other, Cell::range(4));
        for (cells, total) in [([0, 1], 3), ([0, 2], 4)] {
            rules.total(Role::Area, &cells.map(Cell::new), total, Technique::SumCombination);
        }
        let rules = rules.build();
        let minutes = effort(&rules, &[0; 4]);
        assert!(minutes > effort(&rules, &[1, 0, 3, 0]) && minutes < 1.0, "{minutes}");
    }
}
