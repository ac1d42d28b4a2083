//! A puzzle of the family with its solution.

use super::canvas::{Canvas, Ink};
use super::fingerprint::fingerprint;
use super::kind::SwitchKind;
use super::logic::{self, Made, Setting, State, ladder, prover};
use super::problem::SwitchProblem;
use super::teach;
use super::variant::Printed;
use crate::draw::{Frame, Length, Style};
use crate::error::Result;
use crate::kinds::{
    Advice, Figure, Grade, Hint, Problem, Proof, Purpose, Puzzle, Solved, Step, Symbols, Technique,
};
use crate::text::Words;
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct SwitchPuzzle {
    pub problem: SwitchProblem,
    /// By switch.
    pub solution: Vec<State>,
}

impl SwitchPuzzle {
    /// With the grade and the effort that its maker has had to work out.
    pub fn from_maker(kind: &'static SwitchKind, made: Made<Arc<dyn Printed>>) -> Puzzle {
        let Made { clues, solution, outcome } = made;
        let solved = Self { problem: SwitchProblem { kind, clues }, solution };
        Puzzle::stored(Arc::new(solved), logic::grade(&outcome), outcome.minutes())
    }

    pub fn clues(&self) -> &dyn Printed {
        &*self.problem.clues
    }

    /// The settings that a solver has to make.
    pub fn entries(&self) -> Vec<Setting> {
        let start = self.clues().start();
        let is_open = |setting: &Setting| start.states()[setting.switch] == State::Open;
        Setting::all_in(&self.solution).filter(is_open).collect()
    }

    pub fn path(&self) -> Vec<logic::Step> {
        ladder::path(&*self.clues().start(), self.clues().ladder())
    }

    pub fn canvas<'a>(&self, figure: &Figure, width: Length, style: &'a Style) -> Canvas<'a> {
        Canvas::new(self.problem.size(), &self.problem.kind.0.look(), figure, width, style)
    }

    /// The clues with the answer drawn in.
    pub fn draw_solved(&self, figure: &Figure, width: Length, style: &Style) -> Frame {
        let mut canvas = self.canvas(figure, width, style);
        self.clues().paint(&mut canvas, &[(Ink::Answer, self.entries())]);
        canvas.finish()
    }
}

impl Solved for SwitchPuzzle {
    fn problem(&self) -> &dyn Problem {
        &self.problem
    }

    fn solution(&self) -> String {
        self.clues().solution(&self.solution)
    }

    /// No maker asks the prover, so there is only the independent proof.
    fn is_proved(&self, _proof: Proof) -> bool {
        matches!(self.problem.solutions(), Ok(prover::Solutions::One(only)) if only == self.solution)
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
        if figure.purpose == Purpose::Answer {
            return self.draw_solved(figure, width, style);
        }
        let mut canvas = self.canvas(figure, width, style);
        self.clues().paint(&mut canvas, &[]);
        canvas.finish()
    }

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
