//! A problem of the family, and a puzzle: a problem with its solution.

use super::canvas::{BooleanCanvas, Layer};
use super::logic::{self, Setting, State, ladder};
use super::variant::{BooleanKind, Printed};
use crate::draw::{Frame, Length, Style};
use crate::kinds::{Figure, GridSize};
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct BooleanProblem {
    pub kind: &'static BooleanKind,
    pub clues: Arc<dyn Printed>,
}

impl BooleanProblem {
    pub fn size(&self) -> GridSize {
        self.clues.board().grid_size()
    }
}

#[derive(Debug, Clone)]
pub struct BooleanPuzzle {
    pub problem: BooleanProblem,
    /// By variable.
    pub solution: Vec<State>,
}

impl BooleanPuzzle {
    pub fn clues(&self) -> &dyn Printed {
        &*self.problem.clues
    }

    /// The settings that a solver has to make.
    pub fn entries(&self) -> Vec<Setting> {
        let start = self.clues().start();
        let is_open = |setting: &Setting| start.states()[setting.variable] == State::Open;
        Setting::all_in(&self.solution).filter(is_open).collect()
    }

    pub fn path(&self) -> Vec<logic::BooleanStep> {
        ladder::path(&*self.clues().start(), self.clues().ladder())
    }

    pub fn canvas<'a>(
        &self,
        figure: &Figure,
        width: Length,
        style: &'a Style,
    ) -> BooleanCanvas<'a> {
        BooleanCanvas::new(self.problem.size(), &self.problem.kind.look, figure, width, style)
    }

    pub fn paint(&self, layers: &[Layer], mut canvas: BooleanCanvas) -> Frame {
        self.clues().paint(&mut canvas, layers);
        canvas.finish()
    }
}
