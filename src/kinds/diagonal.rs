//! Diagonal Sudoku: both long diagonals are houses.

use super::make::COMMON_TECHNIQUES;
use super::paint::Canvas;
use super::{Kind, Problem, RulesBySize, is_open_as_sudoku};
use crate::logic::{Budget, Cell, Exhausted, Level, Role, Rules, RulesBuilder, Technique};
use std::borrow::Cow;

pub struct Diagonal;

impl Kind for Diagonal {
    fn id(&self) -> &'static str {
        "diagonal"
    }

    fn summary(&self) -> &'static str {
        "also once on each long diagonal"
    }

    fn sizes(&self) -> &'static [usize] {
        &[9, 6]
    }

    fn readable_sizes(&self) -> &'static [usize] {
        &[9, 4, 6, 8, 10, 12, 16]
    }

    fn levels(&self, _size: usize) -> &'static [Level] {
        Level::Master.and_below()
    }

    fn practice(&self, size: usize) -> &'static [Technique] {
        if size == 9 { COMMON_TECHNIQUES } else { &[] }
    }

    fn rules(&self, &Problem { size, boxes, .. }: &Problem) -> Cow<'static, Rules> {
        static RULES: [RulesBySize; 2] = [const { RulesBySize::new() }; 2];
        RULES[boxes as usize].get(size, || {
            let mut rules = RulesBuilder::classic(size, boxes);
            rules
                .group(Role::Diagonal, (0..size).map(|row| Cell::new(row * size + size - 1 - row)));
            rules.group(Role::Diagonal, (0..size).map(|row| Cell::new(row * size + row)));
            rules
        })
    }

    fn gentle_clues(&self, size: usize) -> Option<(usize, usize)> {
        match size {
            9 => Some((27, 35)),
            6 => Some((10, 14)),
            _ => None,
        }
    }

    fn needs_its_rule(&self, problem: &Problem, budget: &mut Budget) -> Result<bool, Exhausted> {
        is_open_as_sudoku(problem.size, problem.boxes, &problem.givens, budget)
    }

    fn paint(&self, canvas: &mut Canvas) {
        canvas.shade_groups(Role::Diagonal);
        canvas.lines();
    }
}
