//! Sudoku with more houses: both long diagonals, four windows, or in an ultimate the cells at the
//! same place in their boxes, which are also called disjoint groups.

use super::sudoku;
use crate::draw::Path;
use crate::kinds::digits::defaults::{RulesBySize, USUAL};
use crate::kinds::digits::definition::{DigitKind, FirstMove, Sight, Teaching};
use crate::kinds::digits::logic::{Cell, Role, Rules, RulesBuilder};
use crate::kinds::digits::make::{COMMON_TECHNIQUES, Making, Range, Shuffle};
use crate::kinds::digits::paint::{Canvas, Painting};
use crate::kinds::digits::puzzle::{DigitProblem, Variant};
use crate::kinds::digits::words::{DigitWord, StepWord};
use crate::kinds::{About, Budget, Exhausted, GridSize, Level, Sizes, Standard, Symmetry};
use std::borrow::Cow;
use std::sync::LazyLock;

pub static DIAGONAL: DigitKind = DigitKind {
    about: &About {
        id: "diagonal",
        summary: "also once on each long diagonal",
        sizes: Sizes::Squares(&[9, 6]),
        readable_sizes: Sizes::Squares(&[9, 4, 6, 8, 10, 12, 16]),
        ..USUAL
    },
    variant: Variant { rules: diagonal_rules, ..Variant::SUDOKU },
    making: Making {
        range: |size| {
            let usual = Range::up_to(Level::Master, size.side());
            match size.side() {
                9 => Range { techniques: COMMON_TECHNIQUES, easy_clues: Some((27, 35)), ..usual },
                6 => Range { easy_clues: Some((10, 14)), ..usual },
                _ => usual,
            }
        },
        rules_out: |board, symmetry, level| {
            let is_small_and_turned = board.size == 6 && symmetry == Some(Symmetry::QuarterTurn);
            is_small_and_turned && matches!(level, Level::Hard | Level::Expert)
        },
        standards: |size| match size.side() {
            6 => Standard::climbing(&[1.4, 3.0, 4.6, 6.4, 8.5, 16.0]),
            _ => Standard::climbing_and_varied(&[3.0, 8.0, 12.0, 17.0, 22.0, 40.0]),
        },
        needs_its_rule,
        ..Making::PLAIN
    },
    painting: Painting { paint: |canvas| canvas.shaded_grid(Role::Line), ..Painting::PLAIN },
    teaching: Teaching {
        group_name: |_| StepWord::PlaceDiagonal,
        has_shading: true,
        first_moves: &[
            FirstMove::SCANNING,
            FirstMove(Sight::OwnRule, DigitWord::DiagonalMove, DigitWord::DiagonalMoveText),
        ],
        ..Teaching::SUDOKU
    },
};

pub static WINDOKU: DigitKind = DigitKind {
    about: &About { id: "windoku", summary: "also once in each of four shaded windows", ..USUAL },
    variant: Variant { rules: |_| Cow::Borrowed(&WINDOKU_RULES), ..Variant::SUDOKU },
    making: Making {
        range: |size| range_of_nine(size, Shuffle::Turns),
        standards: |_| Standard::climbing_and_varied(&[3.0, 8.0, 12.0, 17.0, 22.0, 40.0]),
        needs_its_rule,
        ..Making::PLAIN
    },
    painting: Painting { paint: |canvas| canvas.shaded_grid(Role::Area), ..Painting::PLAIN },
    teaching: Teaching {
        group_name: |_| StepWord::PlaceWindow,
        has_shading: true,
        first_moves: &[
            FirstMove::SCANNING,
            FirstMove(Sight::OwnRule, DigitWord::WindowMove, DigitWord::WindowMoveText),
        ],
        ..Teaching::SUDOKU
    },
};

pub static ULTIMATE: DigitKind = DigitKind {
    about: &About {
        id: "ultimate",
        summary: "also once among the cells at the same place in their boxes",
        ..USUAL
    },
    variant: Variant { rules: |_| Cow::Borrowed(&ULTIMATE_RULES), ..Variant::SUDOKU },
    making: Making {
        range: |size| range_of_nine(size, Shuffle::LinesAlike),
        standards: |_| Standard::climbing_and_varied(&[3.0, 7.0, 11.0, 15.0, 20.0, 35.0]),
        needs_its_rule,
        ..Making::PLAIN
    },
    painting: Painting { paint: paint_ultimate, ..Painting::PLAIN },
    teaching: Teaching {
        group_name: |_| StepWord::PlaceAlike,
        first_moves: &[
            FirstMove::SCANNING,
            FirstMove(Sight::OwnRule, DigitWord::AlikeMove, DigitWord::AlikeMoveText),
        ],
        ..Teaching::SUDOKU
    },
};

/// For a variant that comes only as a 9x9.
fn range_of_nine(size: GridSize, shuffle: Shuffle) -> Range {
    let usual = Range::up_to(Level::Master, size.side());
    Range { techniques: COMMON_TECHNIQUES, easy_clues: Some((26, 34)), shuffle, ..usual }
}

fn needs_its_rule(problem: &DigitProblem, budget: &mut Budget) -> Result<bool, Exhausted> {
    sudoku::is_open(problem.size, problem.boxes, &problem.givens, budget)
}

fn diagonal_rules(&DigitProblem { size, boxes, .. }: &DigitProblem) -> Cow<'static, Rules> {
    static RULES: [RulesBySize; 2] = [const { RulesBySize::new() }; 2];
    RULES[boxes as usize].get(size, || {
        let mut rules = RulesBuilder::classic(size, boxes.shape(size));
        rules.group(Role::Line, (0..size).map(|row| Cell::new(row * size + size - 1 - row)));
        rules.group(Role::Line, (0..size).map(|row| Cell::new(row * size + row)));
        rules
    })
}

/// The cells of each window. The top left one comes last, which makes it the rules page's example.
pub fn windows() -> [Vec<usize>; 4] {
    [(5, 5), (5, 1), (1, 5), (1, 1)]
        .map(|(top, left)| (0..9).map(|at| (top + at / 3) * 9 + left + at % 3).collect())
}

/// The windows imply five more houses. They are left out: the page does not show them, so no
/// puzzle may depend on them.
static WINDOKU_RULES: LazyLock<Rules> = LazyLock::new(|| {
    let mut rules = RulesBuilder::classic(9, (3, 3));
    for window in windows() {
        rules.group(Role::Area, window.into_iter().map(Cell::new));
    }
    rules.build()
});

/// A cell's column and row within its box.
fn spot(cell: Cell) -> (usize, usize) {
    (cell.index() % 3, cell.index() / 9 % 3)
}

static ULTIMATE_RULES: LazyLock<Rules> = LazyLock::new(|| {
    let mut rules = RulesBuilder::classic(9, (3, 3));
    // The top left corners come last, which makes them the rules page's example.
    for place in (0..9).rev() {
        rules.group(Role::Other, Cell::range(81).filter(|&c| spot(c) == (place % 3, place / 3)));
    }
    rules.build()
});

/// Nine tints cannot be told apart in black ink, so each group has a shape: an arrowhead that
/// points out of its box, or a disc in the centre. They keep clear of the lines, where they
/// would merge with their neighbours.
fn paint_ultimate(canvas: &mut Canvas) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::digits::logic::{Grid, Solutions};
    use crate::kinds::digits::{DigitPuzzle, make};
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
        let blank = DigitProblem::blank(&DIAGONAL, GridSize::square(6));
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
