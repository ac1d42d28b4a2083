//! Diagonal Sudoku: both long diagonals are houses.

use super::sudoku;
use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::defaults::{RulesBySize, USUAL};
use crate::kinds::digits::logic::{Cell, Group, Role, Rules, RulesBuilder};
use crate::kinds::digits::make::{COMMON_TECHNIQUES, Making, Range};
use crate::kinds::digits::paint::{Canvas, Painting};
use crate::kinds::digits::problem::Variant;
use crate::kinds::digits::teach::{StepWord, Taught};
use crate::kinds::{About, Budget, Exhausted, GridSize, Level, Sizes, Standard, Symmetry};
use std::borrow::Cow;

pub struct Diagonal;

impl Variant for Diagonal {
    fn about(&self) -> &'static About {
        &About {
            id: "diagonal",
            summary: "also once on each long diagonal",
            sizes: Sizes::Squares(&[9, 6]),
            readable_sizes: Sizes::Squares(&[9, 4, 6, 8, 10, 12, 16]),
            ..USUAL
        }
    }

    fn rules(&self, &DigitProblem { size, boxes, .. }: &DigitProblem) -> Cow<'static, Rules> {
        static RULES: [RulesBySize; 2] = [const { RulesBySize::new() }; 2];
        RULES[boxes as usize].get(size, || {
            let mut rules = RulesBuilder::classic(size, boxes.shape(size));
            rules.group(Role::Line, (0..size).map(|row| Cell::new(row * size + size - 1 - row)));
            rules.group(Role::Line, (0..size).map(|row| Cell::new(row * size + row)));
            rules
        })
    }
}

impl Making for Diagonal {
    fn range(&self, size: GridSize) -> Range {
        let usual = Range::up_to(Level::Master, size.side());
        match size.side() {
            9 => Range { techniques: COMMON_TECHNIQUES, easy_clues: Some((27, 35)), ..usual },
            6 => Range {
                impossible: &[
                    (Symmetry::QuarterTurn, Level::Hard),
                    (Symmetry::QuarterTurn, Level::Expert),
                ],
                easy_clues: Some((10, 14)),
                ..usual
            },
            _ => usual,
        }
    }

    fn standards(&self, size: GridSize) -> Vec<Standard> {
        match size.side() {
            6 => Standard::climbing(&[1.4, 3.0, 4.6, 6.4, 8.5, 16.0]),
            _ => Standard::climbing_and_varied(&[3.0, 8.0, 12.0, 17.0, 22.0, 40.0]),
        }
    }

    fn needs_its_rule(
        &self,
        problem: &DigitProblem,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        sudoku::is_open(problem.size, problem.boxes, &problem.givens, budget)
    }
}

impl Painting for Diagonal {
    fn paint(&self, canvas: &mut Canvas) {
        canvas.shade_groups(Role::Line);
        canvas.lines();
    }
}

impl Taught for Diagonal {
    fn group_name(&self, _group: &Group) -> StepWord {
        StepWord::PlaceDiagonal
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::digits::logic::{Grid, Solutions};
    use crate::kinds::digits::{DIAGONAL, DigitPuzzle, make};
    use crate::kinds::{Kind, Solved};

    use std::collections::BTreeSet;

    /// Every way to finish `start`, which holds the first cells of a 6x6.
    fn completions(blank: &DigitProblem, start: Grid) -> Vec<Grid> {
        let mut problem = blank.clone();
        problem.givens[..start.len()].copy_from_slice(&start);
        match problem.solutions().unwrap() {
            Solutions::None => vec![],
            Solutions::One(grid) => vec![grid],
            Solutions::Many => {
                let longer = (1..=6).map(|digit| [&start[..], &[digit]].concat());
                longer.flat_map(|start| completions(blank, start)).collect()
            }
        }
    }

    #[test]
    fn the_levels_called_impossible_are_those_that_no_quarter_turn_6x6_has() {
        let blank = DigitProblem::blank(&DIAGONAL, 6);
        // Any other grid is one of these, relabelled.
        let grids = completions(&blank, vec![1, 2, 3, 4, 5, 6]);
        assert_eq!(grids.len(), 12);
        let orbits = make::orbits(&blank, Symmetry::QuarterTurn);
        let mut found = BTreeSet::new();
        for grid in grids {
            for chosen in 0..1 << orbits.len() {
                let mut problem = blank.clone();
                let given = orbits.iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1);
                for cell in given.flat_map(|(_, orbit)| orbit.iter()) {
                    problem.givens[cell] = grid[cell];
                }
                if let Ok(Solutions::One(solution)) = problem.solutions() {
                    found.insert(DigitPuzzle { problem, solution }.grade().level);
                }
            }
        }
        assert_eq!(
            Vec::from_iter(found),
            DIAGONAL
                .offer(crate::kinds::Board::new(&DIAGONAL, 6), Some(Symmetry::QuarterTurn))
                .levels
        );
    }
}
