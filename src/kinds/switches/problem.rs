//! A puzzle of the family that has yet to be solved.

use super::logic::prover;
use super::variant::{Printed, Variant};
use crate::kinds::{Budget, Exhausted, GridSize};
use std::sync::Arc;

/// The work allowed for counting one puzzle's solutions.
const COUNTING_WORK: u64 = 200_000_000;

#[derive(Debug, Clone)]
pub struct SwitchProblem {
    pub variant: &'static dyn Variant,
    pub clues: Arc<dyn Printed>,
}

impl SwitchProblem {
    pub fn size(&self) -> GridSize {
        self.clues.board().grid_size()
    }

    pub fn solutions(&self) -> Result<prover::Solutions, Exhausted> {
        solutions(&*self.clues)
    }
}

fn solutions(clues: &dyn Printed) -> Result<prover::Solutions, Exhausted> {
    clues.model().solutions(&mut Budget::new(COUNTING_WORK))
}

pub fn is_proper(clues: &dyn Printed) -> bool {
    matches!(solutions(clues), Ok(prover::Solutions::One(_)))
}
