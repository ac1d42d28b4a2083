//! Samurai: five 9x9 grids that share corner boxes, solved as one.

use super::sudoku;
use crate::draw::Length;
use crate::kinds::digits::defaults::USUAL;
use crate::kinds::digits::definition::{DigitKind, FirstMove, Sight, Teaching};
use crate::kinds::digits::logic::{Cell, CellSet, Grid, Rules, RulesBuilder, Site};
use crate::kinds::digits::make::{COMMON_TECHNIQUES, Making, Range};
use crate::kinds::digits::paint::{Arrangement, Painting};
use crate::kinds::digits::puzzle::{DigitProblem, Variant};
use crate::kinds::digits::words::DigitWord;
use crate::kinds::{About, Boxes, Budget, Exhausted, Level, SharedKey, Standard};
use std::borrow::Cow;
use std::sync::LazyLock;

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

pub static SAMURAI: DigitKind = DigitKind {
    about: &About {
        id: "samurai",
        summary: "five overlapping grids, solved as one",
        shared_keys: &[
            SharedKey::Symmetry,
            SharedKey::Clues,
            SharedKey::Blanks,
            SharedKey::Symbols,
        ],
        ..USUAL
    },
    variant: Variant {
        rules: |_| Cow::Borrowed(&RULES),
        slots: |_| &SLOTS,
        cell_count: |_| 5 * 81 - 4 * 9,
        ..Variant::SUDOKU
    },
    making: Making {
        range: |size| Range {
            techniques: COMMON_TECHNIQUES,
            easy_clues: Some((124, 140)),
            ..Range::up_to(Level::Expert, size.side())
        },
        standards: |_| Standard::climbing(&[16.0, 35.0, 55.0, 80.0, 110.0]),
        needs_its_rule,
        ..Making::PLAIN
    },
    painting: Painting {
        arrangements: |_, purpose| {
            let places =
                sites().map(|site| (f32::from(site.column), f32::from(site.row))).collect();
            vec![Arrangement::new((SIDE as f32, SIDE as f32), places, purpose, Length::mm(8.0))]
        },
        paint: |canvas| {
            canvas.shade(&shared_cells(), canvas.style.theme.tint);
            canvas.lines();
        },
        // A shared box, and the rows of the two grids that run through it.
        example_cells: |rules, _| {
            let rows = [rules.grids[0].rows[6], rules.grids[4].rows[2]];
            rows.map(|row| rules.groups[row].set).to_vec()
        },
    },
    teaching: Teaching {
        always_needs_coordinates: true,
        has_shading: true,
        first_moves: &[
            FirstMove::SCANNING,
            FirstMove(Sight::OwnRule, DigitWord::OverlapMove, DigitWord::OverlapMoveText),
        ],
        ..Teaching::SUDOKU
    },
};

static RULES: LazyLock<Rules> = LazyLock::new(|| {
    let mut rules = RulesBuilder::new(9, sites().collect());
    for cells in GRIDS.map(grid_cells) {
        rules.lines(|row, column| cells[row * 9 + column]);
        rules.boxes((3, 3), |row, column| cells[row * 9 + column]);
    }
    rules.build()
});

/// No grid may be a puzzle of its own.
fn needs_its_rule(problem: &DigitProblem, budget: &mut Budget) -> Result<bool, Exhausted> {
    for cells in GRIDS.map(grid_cells) {
        let givens: Grid = cells.iter().map(|&cell| problem.givens[cell]).collect();
        if !sudoku::is_open(9, Boxes::Wide, &givens, budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}
