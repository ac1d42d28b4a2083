//! How long a person takes, from a model of how people search for the next step.
//!
//! Imagined solvers fill the grid, each taking singles at random, the conspicuous ones more
//! often. A search is long when many cells are open and little is on offer. Where singles run
//! out, the ladder's steps are charged by their points, and the puzzle by its level.
//!
//! The *fitted* constants come from `benches/effort.py`, which mirrors this model: change the two
//! together. Recorded times say little about the *chosen* ones. Arithmetic is kept to `+ - * /`,
//! which round alike on every machine, because effort orders the puzzles of a book.

use super::{Candidate, CellSet, Digit, Position, Role, Rules, Rungs, Step, Technique, ladder};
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
    let levels_above_easy = if end.is_solved() {
        path.iter().map(|step| step.technique.levels_above_easy()).max().unwrap_or(0)
    } else {
        Rungs::BY_LEVEL.len()
    };
    let solvers = (CELLS_TO_WALK / givens.len()).max(2);
    let searches = (0..solvers).map(|seed| singles_seconds(start.clone(), &path, seed as u64));
    let seconds = READ_SECONDS * givens.len() as f64
        + searches.sum::<f64>() / solvers as f64
        + path.iter().filter(|step| !is_single(step)).map(step_seconds).sum::<f64>()
        + LEVEL_SECONDS * levels_above_easy as f64
        + UNSOLVED_SECONDS * end.open.len() as f64;
    (seconds / 60.0 * 100.0).round() / 100.0
}

fn is_single(step: &Step) -> bool {
    step.technique <= Technique::HiddenSingle
}

/// Adding up a cage or copying through a substitution is routine: even an easy puzzle of its kind needs it.
fn is_routine(step: &Step) -> bool {
    step.technique.levels_above_easy() == 0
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
