//! A problem of the family, and a puzzle: a problem with its solution.

use super::canvas::{Layer, SwitchCanvas};
use super::logic::{self, Made, Setting, State, ladder};
use super::variant::{Printed, SwitchKind};
use crate::draw::{Frame, Length, Style};
use crate::kinds::{Figure, GridSize};
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct SwitchProblem {
    pub kind: &'static SwitchKind,
    pub clues: Arc<dyn Printed>,
}

impl SwitchProblem {
    pub fn size(&self) -> GridSize {
        self.clues.board().grid_size()
    }
}

#[derive(Debug, Clone)]
pub struct SwitchPuzzle {
    pub problem: SwitchProblem,
    /// By switch.
    pub solution: Vec<State>,
}

impl SwitchPuzzle {
    pub fn from_maker(kind: &'static SwitchKind, made: Made<Arc<dyn Printed>>) -> Self {
        Self { problem: SwitchProblem { kind, clues: made.clues }, solution: made.solution }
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

    pub fn canvas<'a>(&self, figure: &Figure, width: Length, style: &'a Style) -> SwitchCanvas<'a> {
        SwitchCanvas::new(self.problem.size(), &self.problem.kind.look, figure, width, style)
    }

    pub fn paint(&self, layers: &[Layer], mut canvas: SwitchCanvas) -> Frame {
        self.clues().paint(&mut canvas, layers);
        canvas.finish()
    }
}
