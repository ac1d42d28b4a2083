//! Diagonal Sudoku: both long diagonals are houses.

use super::make::{COMMON_TECHNIQUES, Symmetry};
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

    fn barren_levels(&self, size: usize, symmetry: Symmetry) -> &'static [Level] {
        match (size, symmetry) {
            (6, Symmetry::QuarterTurn) => &[Level::Hard, Level::Expert],
            _ => &[],
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::{KindRef, Puzzle};
    use crate::logic::{Grid, Solutions};
    use std::collections::BTreeSet;

    /// Every way to finish `start`, which holds the first cells of a 6x6.
    fn completions(blank: &Problem, start: Grid) -> Vec<Grid> {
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
    fn no_quarter_turn_6x6_has_a_barren_level() {
        let kind: KindRef = &Diagonal;
        let blank = Problem::blank(kind, 6);
        // Any other grid is one of these, relabelled.
        let grids = completions(&blank, vec![1, 2, 3, 4, 5, 6]);
        assert_eq!(grids.len(), 12);
        let orbits = Symmetry::QuarterTurn.orbits(kind, 6);
        let mut found = BTreeSet::new();
        for grid in grids {
            for chosen in 0..1 << orbits.len() {
                let mut problem = blank.clone();
                let given = orbits.iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1);
                for cell in given.flat_map(|(_, orbit)| orbit.iter()) {
                    problem.givens[cell] = grid[cell];
                }
                if let Ok(Solutions::One(solution)) = problem.solutions() {
                    found.insert(Puzzle::graded(problem, solution).grade().level);
                }
            }
        }
        let missing: Vec<Level> =
            kind.levels(6).iter().copied().filter(|level| !found.contains(level)).collect();
        assert_eq!(missing, kind.barren_levels(6, Symmetry::QuarterTurn));
    }
}
