//! Samurai: five 9x9 grids that share corner boxes, solved as one.

use super::sudoku;
use crate::draw::Length;
use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::defaults::{RulesBySize, USUAL};
use crate::kinds::digits::logic::{Cell, CellSet, Digit, Grid, Rules, RulesBuilder, Site};
use crate::kinds::digits::make::{COMMON_TECHNIQUES, Making, Range};
use crate::kinds::digits::paint::{Arrangement, Canvas, Painting};
use crate::kinds::digits::problem::Variant;
use crate::kinds::digits::teach::Taught;
use crate::kinds::{
    About, Boxes, Budget, Exhausted, GridSize, Level, Purpose, SharedKey, Standard,
};
use std::borrow::Cow;
use std::sync::LazyLock;

pub struct Samurai;

const SIDE: usize = 21;
/// The top row and left column of each grid; the centre one is last.
const GRIDS: [(usize, usize); 5] = [(0, 0), (0, 12), (12, 0), (12, 12), (6, 6)];

fn is_inside(site: &Site) -> bool {
    let within = |at: u8, start: usize| (start..start + 9).contains(&usize::from(at));
    GRIDS.iter().any(|&(top, left)| within(site.row, top) && within(site.column, left))
}

fn sites() -> impl Iterator<Item = Site> {
    RulesBuilder::square(SIDE, None).filter(is_inside)
}

static SLOTS: LazyLock<Vec<Option<Cell>>> = LazyLock::new(|| {
    let mut cells = Cell::range(SIDE * SIDE);
    RulesBuilder::square(SIDE, None)
        .map(|site| is_inside(&site).then(|| cells.next()).flatten())
        .collect()
});

/// The cells of one grid, row by row.
fn grid_cells((top, left): (usize, usize)) -> Vec<Cell> {
    (0..81).filter_map(|at| SLOTS[(top + at / 9) * SIDE + left + at % 9]).collect()
}

fn shared_cells() -> CellSet {
    let corners: CellSet = GRIDS[..4].iter().flat_map(|&grid| grid_cells(grid)).collect();
    corners & grid_cells(GRIDS[4]).into_iter().collect()
}

impl Variant for Samurai {
    fn about(&self) -> &'static About {
        &About {
            id: "samurai",
            summary: "five overlapping grids, solved as one",
            shared_keys: &[
                SharedKey::Symmetry,
                SharedKey::Clues,
                SharedKey::Blanks,
                SharedKey::Symbols,
            ],
            ..USUAL
        }
    }

    fn rules(&self, _problem: &DigitProblem) -> Cow<'static, Rules> {
        static RULES: RulesBySize = RulesBySize::new();
        RULES.get(9, || {
            let mut rules = RulesBuilder::new(9, sites().collect());
            for cells in GRIDS.map(grid_cells) {
                rules.lines(|row, column| cells[row * 9 + column]);
                rules.boxes((3, 3), |row, column| cells[row * 9 + column]);
            }
            rules
        })
    }

    fn slots(&self, _size: GridSize) -> &'static [Option<Cell>] {
        &SLOTS
    }

    fn cell_count(&self, _size: GridSize) -> usize {
        5 * 81 - 4 * 9
    }
}

impl Making for Samurai {
    fn range(&self, size: GridSize) -> Range {
        Range {
            techniques: COMMON_TECHNIQUES,
            easy_clues: Some((124, 140)),
            ..Range::up_to(Level::Expert, size.side())
        }
    }

    fn standards(&self, _size: GridSize) -> Vec<Standard> {
        Standard::climbing(&[16.0, 35.0, 55.0, 80.0, 110.0])
    }

    /// No grid may be a puzzle of its own.
    fn needs_its_rule(
        &self,
        problem: &DigitProblem,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        for cells in GRIDS.map(grid_cells) {
            let givens: Grid = cells.iter().map(|&cell| problem.givens[cell]).collect();
            if !sudoku::is_open(9, Boxes::Wide, &givens, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Painting for Samurai {
    fn arrangements(&self, _size: GridSize, purpose: Purpose) -> Vec<Arrangement> {
        let places = sites().map(|site| (f32::from(site.column), f32::from(site.row))).collect();
        vec![Arrangement::new((SIDE as f32, SIDE as f32), places, purpose, Length::mm(8.0))]
    }

    fn paint(&self, canvas: &mut Canvas) {
        canvas.shade(&shared_cells(), canvas.style.theme.tint);
        canvas.lines();
    }

    /// A shared box, and the rows of the two grids that run through it.
    fn example_cells(&self, rules: &Rules, _solution: &[Digit]) -> Vec<CellSet> {
        let rows = [rules.grids[0].rows[6], rules.grids[4].rows[2]];
        rows.map(|row| rules.groups[row].set).to_vec()
    }
}

impl Taught for Samurai {
    fn needs_coordinates(&self, _size: GridSize) -> bool {
        true
    }
}
