//! Digging: taking clues out of a full grid for as long as the level's techniques can do without.

mod aim;
mod digger;
mod fit;
mod spread;
mod tuning;

pub use aim::Aim;
pub use fit::fit;

use crate::{Band, Budget, CellSet, Digit, Exhausted, Position, Rules, SeededRng};
use digger::Digger;

/// What a dig is to leave.
#[derive(Debug, Clone, Copy)]
pub struct Brief<'a> {
    pub aim: Aim,
    /// The sets of cells that are given or blank together.
    pub orbits: &'a [CellSet],
    pub depth: Depth,
    /// Whether every row, column, box and digit needs clues and blanks, and the first step must
    /// be a single.
    pub is_well_spread: bool,
}

/// How far to dig.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Depth {
    /// Until no clue can go.
    Full,
    /// To a number of clues from the first to the second.
    Clues(usize, usize),
    /// To an effort in this band, or else as near to it as the grid allows.
    Effort(Band),
}

/// What a dig has left.
pub struct Dug {
    pub given: CellSet,
    /// Its effort, if that had to be worked out.
    pub minutes: Option<f64>,
}

/// Takes clues out of `solution`. None if this grid did not give what `brief` asks for.
pub fn dig(
    rules: &Rules,
    solution: &[Digit],
    brief: Brief,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<Dug>, Exhausted> {
    let mut digger = Digger::new(rules, solution, brief, rng, budget);
    let dug = match brief.depth {
        Depth::Full => digger.dig(None)?.then(|| digger.checked()),
        Depth::Clues(fewest, most) => digger.dig_to(fewest, most)?.then(|| digger.checked()),
        Depth::Effort(band) => digger.dig(None)?.then(|| digger.tuned(band)),
    };
    let looks_well = |dug: &Dug| {
        digger.spread.leaves_none_crowded(&dug.given)
            && Position::new(rules, &dug.given.keep(solution)).has_a_single()
    };
    Ok(dug.transpose()?.flatten().filter(|dug| !brief.is_well_spread || looks_well(dug)))
}
