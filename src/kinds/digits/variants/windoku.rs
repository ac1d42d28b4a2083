//! Windoku: four 3x3 windows are houses.

use super::sudoku;
use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::defaults::{RulesBySize, USUAL};
use crate::kinds::digits::logic::{Cell, Group, Role, Rules, RulesBuilder};
use crate::kinds::digits::make::{COMMON_TECHNIQUES, Making, Range};
use crate::kinds::digits::paint::{Canvas, Painting};
use crate::kinds::digits::problem::Variant;
use crate::kinds::digits::teach::{StepWord, Taught};
use crate::kinds::{About, Boxes, Budget, Exhausted, GridSize, Level, Standard};
use std::borrow::Cow;

pub struct Windoku;

/// The cells of each window. The top left one comes last, which makes it the rules page's example.
pub fn windows() -> [Vec<usize>; 4] {
    [(5, 5), (5, 1), (1, 5), (1, 1)]
        .map(|(top, left)| (0..9).map(|at| (top + at / 3) * 9 + left + at % 3).collect())
}

impl Variant for Windoku {
    fn about(&self) -> &'static About {
        &About { id: "windoku", summary: "also once in each of four shaded windows", ..USUAL }
    }

    /// The windows imply five more houses. They are left out: the page does not show them, so no
    /// puzzle may depend on them.
    fn rules(&self, _problem: &DigitProblem) -> Cow<'static, Rules> {
        static RULES: RulesBySize = RulesBySize::new();
        RULES.get(9, || {
            let mut rules = RulesBuilder::classic(9, (3, 3));
            for window in windows() {
                rules.group(Role::Area, window.into_iter().map(Cell::new));
            }
            rules
        })
    }
}

impl Making for Windoku {
    fn range(&self, size: GridSize) -> Range {
        Range {
            techniques: COMMON_TECHNIQUES,
            easy_clues: Some((26, 34)),
            ..Range::up_to(Level::Master, size.side())
        }
    }

    fn standards(&self, _size: GridSize) -> Vec<Standard> {
        Standard::climbing_and_varied(&[3.0, 8.0, 12.0, 17.0, 22.0, 40.0])
    }

    fn needs_its_rule(
        &self,
        problem: &DigitProblem,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        sudoku::is_open(9, Boxes::Wide, &problem.givens, budget)
    }
}

impl Painting for Windoku {
    fn paint(&self, canvas: &mut Canvas) {
        canvas.shade_groups(Role::Area);
        canvas.lines();
    }
}

impl Taught for Windoku {
    fn group_name(&self, _group: &Group) -> StepWord {
        StepWord::PlaceWindow
    }
}
