//! A puzzle of the family with its solution.

use super::canvas::{Canvas, Ink};
use super::logic::{self, Made, Setting, State, ladder};
use super::problem::SwitchProblem;
use super::variant::{Printed, Variant};
use crate::draw::{Frame, Length, Style};
use crate::kinds::{Figure, Puzzle};
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct SwitchPuzzle {
    pub problem: SwitchProblem,
    /// By switch.
    pub solution: Vec<State>,
}

impl SwitchPuzzle {
    /// With the grade and the effort that its maker has had to work out.
    pub fn from_maker(variant: &'static dyn Variant, made: Made<Arc<dyn Printed>>) -> Puzzle {
        let Made { clues, solution, outcome } = made;
        let solved = Self { problem: SwitchProblem { variant, clues }, solution };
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
        Canvas::new(self.problem.size(), &self.problem.variant.look(), figure, width, style)
    }

    /// The clues with the answer drawn in.
    pub fn draw_solved(&self, figure: &Figure, width: Length, style: &Style) -> Frame {
        let mut canvas = self.canvas(figure, width, style);
        self.clues().paint(&mut canvas, &[(Ink::Answer, self.entries())]);
        canvas.finish()
    }
}
