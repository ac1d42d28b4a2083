//! Ultimate, or disjoint groups: cells at the same place in their boxes hold every digit too.

use super::make::{COMMON_TECHNIQUES, Shuffle};
use super::paint::Canvas;
use super::{Kind, Problem, RulesBySize, is_open_as_sudoku};
use crate::draw::Path;
use crate::logic::{Boxes, Budget, Cell, Exhausted, Level, Role, Rules, RulesBuilder, Technique};
use std::borrow::Cow;

pub struct Ultimate;

/// A cell's column and row within its box.
fn spot(cell: Cell) -> (usize, usize) {
    (cell.index() % 3, cell.index() / 9 % 3)
}

impl Kind for Ultimate {
    fn id(&self) -> &'static str {
        "ultimate"
    }

    fn summary(&self) -> &'static str {
        "also once among the cells at the same place in their boxes"
    }

    fn levels(&self, _size: usize) -> &'static [Level] {
        Level::Master.and_below()
    }

    fn practice(&self, _size: usize) -> &'static [Technique] {
        COMMON_TECHNIQUES
    }

    fn rules(&self, _problem: &Problem) -> Cow<'static, Rules> {
        static RULES: RulesBySize = RulesBySize::new();
        RULES.get(9, || {
            let mut rules = RulesBuilder::classic(9, Boxes::Wide);
            // The top left corners come last, which makes them the rules page's example.
            for place in (0..9).rev() {
                rules.group(
                    Role::Spot,
                    Cell::range(81).filter(|&c| spot(c) == (place % 3, place / 3)),
                );
            }
            rules
        })
    }

    fn gentle_clues(&self, _size: usize) -> Option<(usize, usize)> {
        Some((26, 34))
    }

    fn shuffle(&self) -> Shuffle {
        Shuffle::LinesAlike
    }

    fn needs_its_rule(&self, problem: &Problem, budget: &mut Budget) -> Result<bool, Exhausted> {
        is_open_as_sudoku(9, Boxes::Wide, &problem.givens, budget)
    }

    /// Nine tints cannot be told apart in black ink, so each group has a shape: an arrowhead that
    /// points out of its box, or a disc in the centre. They keep clear of the lines, where they
    /// would merge with their neighbours.
    fn paint(&self, canvas: &mut Canvas) {
        let side = canvas.cell;
        let marker = |cell: Cell| {
            let centre = canvas.centre(cell);
            let (x, y) = (spot(cell).0 as f32 - 1.0, spot(cell).1 as f32 - 1.0);
            let corners = match spot(cell) {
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
