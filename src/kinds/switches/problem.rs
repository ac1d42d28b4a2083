//! A puzzle of the family that has yet to be solved.

use super::kind::SwitchKind;
use super::logic::prover;
use super::puzzle::SwitchPuzzle;
use super::teach::Narrator;
use super::variant::Printed;
use crate::kinds::{
    Board, Budget, Exhausted, GridSize, Pattern, Problem, Record, Settings, SharedKey, Solutions,
    Symmetry,
};
use crate::text::{Phrase, Words};
use std::sync::Arc;

/// The work allowed for counting one puzzle's solutions.
const COUNTING_WORK: u64 = 200_000_000;

#[derive(Debug, Clone)]
pub struct SwitchProblem {
    pub kind: &'static SwitchKind,
    pub clues: Arc<dyn Printed>,
}

impl SwitchProblem {
    pub fn size(&self) -> GridSize {
        self.board().grid_size()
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

impl Problem for SwitchProblem {
    fn board(&self) -> Board {
        self.clues.board()
    }

    fn record(&self) -> Record {
        let mut record = Record::of(self.board());
        self.clues.write(&mut record);
        record
    }

    fn solve(&self) -> Result<Solutions, Exhausted> {
        Ok(match self.solutions()? {
            prover::Solutions::None => Solutions::None,
            prover::Solutions::One(solution) => {
                Solutions::One(Arc::new(SwitchPuzzle { problem: self.clone(), solution }))
            }
            prover::Solutions::Many => Solutions::Many,
        })
    }

    fn respects(&self, symmetry: Symmetry) -> bool {
        if !self.board().kind.takes(SharedKey::Symmetry) {
            return true;
        }
        let size = self.size();
        symmetry.fits(size) && symmetry.orbits(size).are_respected_by(&Pattern::of(&self.record()))
    }

    fn meets(&self, settings: &Settings) -> bool {
        self.kind.0.option(settings).is_none_or(|option| option == self.board().option)
    }

    fn likely_fault(&self) -> Option<String> {
        self.clues.likely_fault().or_else(|| {
            let place = self.clues.start().dead_end()?;
            let name = Narrator { problem: self, words: Words::english() }.place(place);
            Some(format!("its clues break a rule from the start: look at {}", Phrase::from(name)))
        })
    }
}
