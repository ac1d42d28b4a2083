//! Ultimate, or disjoint groups: cells at the same place in their boxes hold every digit too.

use super::sudoku;
use crate::draw::Path;
use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::defaults::{RulesBySize, USUAL};
use crate::kinds::digits::logic::{Cell, Group, Role, Rules, RulesBuilder};
use crate::kinds::digits::make::{COMMON_TECHNIQUES, Making, Range, Shuffle};
use crate::kinds::digits::paint::{Canvas, Painting};
use crate::kinds::digits::problem::Variant;
use crate::kinds::digits::teach::{StepWord, Taught};
use crate::kinds::{About, Boxes, Budget, Exhausted, GridSize, Level, Standard};
use std::borrow::Cow;

pub struct Ultimate;

/// A cell's column and row within its box.
fn spot(cell: Cell) -> (usize, usize) {
    (cell.index() % 3, cell.index() / 9 % 3)
}

impl Variant for Ultimate {
    fn about(&self) -> &'static About {
        &About {
            id: "ultimate",
            summary: "also once among the cells at the same place in their boxes",
            ..USUAL
        }
    }

    fn rules(&self, _problem: &DigitProblem) -> Cow<'static, Rules> {
        static RULES: RulesBySize = RulesBySize::new();
        RULES.get(9, || {
            let mut rules = RulesBuilder::classic(9, (3, 3));
            // The top left corners come last, which makes them the rules page's example.
            for place in (0..9).rev() {
                rules.group(
                    Role::Other,
                    Cell::range(81).filter(|&c| spot(c) == (place % 3, place / 3)),
                );
            }
            rules
        })
    }
}

impl Making for Ultimate {
    fn range(&self, size: GridSize) -> Range {
        Range {
            techniques: COMMON_TECHNIQUES,
            easy_clues: Some((26, 34)),
            shuffle: Shuffle::LinesAlike,
            ..Range::up_to(Level::Master, size.side())
        }
    }

    fn standards(&self, _size: GridSize) -> Vec<Standard> {
        Standard::climbing_and_varied(&[3.0, 7.0, 11.0, 15.0, 20.0, 35.0])
    }

    fn needs_its_rule(
        &self,
        problem: &DigitProblem,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        sudoku::is_open(9, Boxes::Wide, &problem.givens, budget)
    }
}

impl Painting for Ultimate {
    /// Nine tints cannot be told apart in black ink, so each group has a shape: an arrowhead that
    /// points out of its box, or a disc in the centre. They keep clear of the lines, where they
    /// would merge with their neighbours.
    fn paint(&self, canvas: &mut Canvas) {
        let side = canvas.cell;
        let marker = |cell: Cell| {
            let centre = canvas.centre(cell);
            let (column, row) = spot(cell);
            let x = column as f32 - 1.0;
            let y = row as f32 - 1.0;
            let corners = match (column, row) {
                (1, 1) => return Path::circle(centre, side * 0.38),
                (1, _) => [(-0.22, y * 0.24), (0.22, y * 0.24), (0.0, y * 0.42)],
                (_, 1) => [(x * 0.24, -0.22), (x * 0.24, 0.22), (x * 0.42, 0.0)],
                _ => [(x * 0.4, y * 0.4), (x * 0.1, y * 0.4), (x * 0.4, y * 0.1)],
            };
            Path::polygon(corners.map(|(x, y)| centre.shifted(side, x, y)))
        };
        let markers = Cell::range(81).map(marker).collect();
        canvas.frame.fill(markers, canvas.style.tint(canvas.style.theme.tint * 1.3));
        canvas.lines();
    }
}

impl Taught for Ultimate {
    fn group_name(&self, _group: &Group) -> StepWord {
        StepWord::PlaceAlike
    }
}
