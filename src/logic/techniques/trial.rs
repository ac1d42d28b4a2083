//! The last resort of puzzles too small to have patterns: try a mark and see it fail.

use super::{Flow, GO_ON, StepSink};
use crate::{Budget, Candidate, Digits, Evidence, Position, Solutions, count};

/// Far more than trying every order of nine digits takes.
const WORK: u64 = 10_000_000;

pub fn refute(at: &Position, sink: &mut StepSink) -> Flow {
    let Some(cell) = at.open.iter().min_by_key(|&cell| at.marks(cell).len()) else { return GO_ON };
    for digit in at.marks(cell).iter() {
        let mut trial = at.values.clone();
        trial[cell] = digit;
        if count::plain(at.rules, &trial, &mut Budget::new(WORK)) == Ok(Solutions::None) {
            let struck = vec![Candidate { cell, digit }];
            sink.strike(struck, Digits::one(digit), || (vec![cell], Evidence::Contradiction))?;
        }
    }
    GO_ON
}
