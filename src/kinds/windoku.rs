//! Windoku: four 3x3 windows are houses.

use super::make::COMMON_TECHNIQUES;
use super::paint::Canvas;
use super::{Kind, Problem, RulesBySize, is_open_as_sudoku};
use crate::logic::{Boxes, Budget, Cell, Exhausted, Level, Role, Rules, RulesBuilder, Technique};
use std::borrow::Cow;

pub struct Windoku;

impl Kind for Windoku {
    fn id(&self) -> &'static str {
        "windoku"
    }

    fn summary(&self) -> &'static str {
        "also once in each of four shaded windows"
    }

    fn levels(&self, _size: usize) -> &'static [Level] {
        Level::Master.and_below()
    }

    fn practice(&self, _size: usize) -> &'static [Technique] {
        COMMON_TECHNIQUES
    }

    /// The windows imply five more houses. They are left out: the page does not show them, so no
    /// puzzle may depend on them.
    fn rules(&self, _problem: &Problem) -> Cow<'static, Rules> {
        static RULES: RulesBySize = RulesBySize::new();
        RULES.get(9, || {
            let mut rules = RulesBuilder::classic(9, Boxes::Wide);
            for (top, left) in [(5, 5), (5, 1), (1, 5), (1, 1)] {
                rules.group(
                    Role::Window,
                    (0..9).map(|i| Cell::new((top + i / 3) * 9 + left + i % 3)),
                );
            }
            rules
        })
    }

    fn gentle_clues(&self, _size: usize) -> Option<(usize, usize)> {
        Some((26, 34))
    }

    fn needs_its_rule(&self, problem: &Problem, budget: &mut Budget) -> Result<bool, Exhausted> {
        is_open_as_sudoku(9, Boxes::Wide, &problem.givens, budget)
    }

    fn paint(&self, canvas: &mut Canvas) {
        canvas.shade_groups(Role::Window);
        canvas.lines();
    }
}
