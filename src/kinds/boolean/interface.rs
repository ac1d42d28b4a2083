//! A problem and its puzzle, as the rest of the program sees them. This is where their rules meet
//! the painting and the teaching of their kind.

use super::canvas::Ink;
use super::fingerprint::fingerprint;
use super::logic::{self, ladder, prover};
use super::puzzle::{BooleanProblem, BooleanPuzzle};
use super::teach::{self, BooleanNarrator};
use crate::draw::{Frame, Length, Style};
use crate::error::Result;
use crate::kinds::{
    Advice, Board, Exhausted, Figure, Grade, Hint, Pattern, Problem, Proof, Purpose, Record,
    SharedKey, Solutions, Solved, Step, Symbols, Symmetry, Technique, Tutor,
};
use crate::message::Message;
use crate::text::{Phrase, Words};
use std::sync::Arc;

impl Problem for BooleanProblem {
    fn board(&self) -> Board {
        self.clues.board()
    }

    fn record(&self) -> Record {
        let mut record = Record::of(self.board());
        self.clues.write(&mut record);
        record
    }

    fn solve(&self) -> Result<Solutions, Exhausted> {
        Ok(match self.clues.solutions()? {
            prover::Solutions::None => Solutions::None,
            prover::Solutions::One(solution) => {
                Solutions::One(Arc::new(BooleanPuzzle { problem: self.clone(), solution }))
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

    fn likely_fault(&self) -> Option<Message> {
        let fault = self.clues.likely_fault().or_else(|| {
            let place = self.clues.start().dead_end()?;
            let name = BooleanNarrator { problem: self, words: Words::english() }.place(place);
            Some(format!("its clues break a rule from the start: look at {}", Phrase::from(name)))
        });
        fault.map(Message::from)
    }
}

impl Solved for BooleanPuzzle {
    fn problem(&self) -> &dyn Problem {
        &self.problem
    }

    fn solution(&self) -> String {
        self.clues().solution(&self.solution)
    }

    /// No maker asks the prover, so there is only the independent proof.
    fn is_proved(&self, _proof: Proof) -> bool {
        matches!(self.clues().solutions(), Ok(prover::Solutions::One(only)) if only == self.solution)
    }

    fn grade(&self) -> Grade {
        logic::grade(&ladder::grade(self.clues()))
    }

    fn effort(&self) -> f64 {
        ladder::grade(self.clues()).minutes()
    }

    fn fingerprint(&self) -> u64 {
        fingerprint(&self.problem)
    }

    fn draw(&self, figure: &Figure, _: &Symbols, width: Length, style: &Style) -> Frame {
        let answer = (figure.purpose == Purpose::Answer).then(|| (Ink::Answer, self.entries()));
        self.paint(answer.as_slice(), self.canvas(figure, width, style))
    }

    fn tutor(&self) -> Option<&dyn Tutor> {
        Some(self)
    }
}

impl Tutor for BooleanPuzzle {
    fn hint(&self, _: &Symbols, words: &Words) -> Hint {
        teach::hint(&self.problem, words)
    }

    fn advise(&self, progress: &str, _: &Symbols) -> Result<Advice> {
        Ok(teach::advise(self, self.clues().read_progress(progress, &self.solution)?))
    }

    fn steps(&self) -> Vec<Step> {
        teach::described(&self.problem, &self.path())
    }

    fn techniques(&self) -> Vec<Technique> {
        self.path().iter().map(|step| logic::described(step.technique)).collect()
    }
}
