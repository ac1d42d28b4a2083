//! Twin: two grids, the second a hidden relabelling of the first. The key is nine more cells.

use super::sudoku;
use crate::draw::{Length, Path};
use crate::kinds::digits::defaults::{USUAL, cells_in_order, sudoku_rules};
use crate::kinds::digits::definition::{DigitKind, FirstMove, Sight, Teaching};
use crate::kinds::digits::logic::DigitTechnique::{
    Claiming, HiddenPair, NakedPair, Pointing, XyWing,
};
use crate::kinds::digits::logic::{
    Cell, CellSet, Constraint, Digit, Grid, Role, Rules, RulesBuilder, Site, Substitution, count,
};
use crate::kinds::digits::make::{DigitJob, Filled, Making, Range};
use crate::kinds::digits::paint::{Arrangement, Canvas, Painting};
use crate::kinds::digits::puzzle::{DigitProblem, Variant};
use crate::kinds::digits::words::{DigitWord, StepWord};
use crate::kinds::{
    About, Boxes, Budget, Exhausted, GridSize, Level, Purpose, SeededRng, SharedKey, Standard,
};
use rand::seq::SliceRandom;
use std::borrow::Cow;
use std::sync::LazyLock;

const PARTS: [char; 2] = ['A', 'B'];
/// Where each grid's cells start, and the key's.
const SECOND: usize = 81;
const KEY: usize = 162;

fn key_cells() -> impl Iterator<Item = Cell> {
    (KEY..KEY + 9).map(Cell::new)
}

pub static TWIN: DigitKind = DigitKind {
    about: &About {
        id: "twin",
        summary: "two grids joined by a hidden substitution",
        shared_keys: &[SharedKey::Symmetry, SharedKey::Clues, SharedKey::Blanks],
        ..USUAL
    },
    variant: Variant {
        rules: |_| Cow::Borrowed(&RULES),
        slots: |_| cells_in_order(KEY),
        cell_count: |_| KEY + 9,
        ..Variant::SUDOKU
    },
    making: Making {
        range: |size| Range {
            techniques: &[Pointing, Claiming, NakedPair, HiddenPair, XyWing],
            fewest_clues: 17,
            easy_clues: Some((46, 58)),
            ..Range::up_to(Level::Expert, size.side())
        },
        standards: |_| Standard::climbing(&[15.0, 26.0, 36.0, 46.0, 56.0]),
        fill,
        needs_its_rule,
        ..Making::PLAIN
    },
    painting: Painting { arrangements, paint, example_cells },
    teaching: Teaching {
        group_name: |_| StepWord::PlaceKey,
        first_moves: &[
            FirstMove::SCANNING,
            FirstMove(Sight::KeyPair, DigitWord::KeyMove, DigitWord::KeyMoveText),
        ],
        ..Teaching::SUDOKU
    },
};

static RULES: LazyLock<Rules> = LazyLock::new(|| {
    let grids = PARTS.into_iter().flat_map(|part| RulesBuilder::square(9, Some(part)));
    let key = (0..9).map(|column| Site { part: Some('K'), row: 0, column });
    let mut rules = RulesBuilder::new(9, grids.chain(key).collect());
    for start in [0, SECOND] {
        rules.lines(|row, column| Cell::new(start + row * 9 + column));
        rules.boxes((3, 3), |row, column| Cell::new(start + row * 9 + column));
    }
    rules.group(Role::Other, key_cells());
    let pairs = (0..81).map(|at| (Cell::new(at), Cell::new(SECOND + at))).collect();
    let images = key_cells().collect();
    rules.constraints.push(Constraint::Substitution(Substitution { pairs, images }));
    rules.build()
});

fn fill(job: &DigitJob, rng: &mut SeededRng, budget: &mut Budget) -> Filled {
    let filled = count::random_solution(&sudoku_rules(9, Boxes::Wide), &[0; 81], rng, budget)?;
    let Some(first) = filled else { return Ok(None) };
    let mut key: Grid = (1..=9).collect();
    key.shuffle(rng);
    let second = first.iter().map(|&digit| key[usize::from(digit) - 1]).collect();
    Ok(Some((job.blank.clone(), [first, second, key].concat())))
}

/// Neither grid is proper alone, and a cell given in both starts the key off.
fn needs_its_rule(problem: &DigitProblem, budget: &mut Budget) -> Result<bool, Exhausted> {
    let (first, second) = problem.givens[..KEY].split_at(SECOND);
    Ok(first.iter().zip(second).any(|(&a, &b)| a != 0 && b != 0)
        && sudoku::is_open(9, Boxes::Wide, first, budget)?
        && sudoku::is_open(9, Boxes::Wide, second, budget)?)
}

/// Side by side with the key below, or one over the other with the key beside them.
fn arrangements(_size: GridSize, purpose: Purpose) -> Vec<Arrangement> {
    let arrange = |extent, grids: [(f32, f32); 2], key: &dyn Fn(f32) -> (f32, f32)| {
        let grid = |(x, y)| (0..81).map(move |at| (x + (at % 9) as f32, y + (at / 9) as f32));
        let places = grids.into_iter().flat_map(grid).chain((0..9).map(|at| key(at as f32)));
        Arrangement::new(extent, places.collect(), purpose, Length::mm(8.0))
    };
    vec![
        arrange((18.6, 11.6), [(0.0, 0.0), (9.6, 0.0)], &|at| (5.3 + at, 10.6)),
        arrange((11.6, 18.6), [(0.0, 0.0), (0.0, 9.6)], &|at| (10.6, 5.3 + at)),
    ]
}

fn paint(canvas: &mut Canvas) {
    let cell = canvas.cell;
    let style = canvas.style;
    let first = canvas.centre(Cell::new(KEY));
    let is_level = first.y == canvas.centre(Cell::new(KEY + 1)).y;
    // A step along the strip, and one across it, from A's side to B's.
    let at = |along: f32, across: f32| {
        if is_level {
            first.shifted(cell, along, across)
        } else {
            first.shifted(cell, across, along)
        }
    };
    let corners = |far: f32| [at(-0.5, -1.5), at(8.5, -1.5), at(8.5, far), at(-0.5, far)];
    canvas.frame.fill(Path::polygon(corners(-0.5)), style.tint(style.theme.tint));
    canvas.grid();
    let dividers = (1..9).map(|n| Path::line(at(n as f32 - 0.5, -1.5), at(n as f32 - 0.5, -0.5)));
    canvas.frame.stroke(dividers.collect(), canvas.thin_stroke());
    canvas.frame.stroke(Path::polygon(corners(-0.5)), canvas.heavy_stroke());
    let size = canvas.digit_size();
    for digit in 1..=9 {
        let line = style.digit(size, true).line(&digit.to_string());
        canvas.frame.write_centred(&line, at(digit as f32 - 1.0, -1.0));
    }
    let letters =
        PARTS.map(|part| style.strong(size).coloured(style.theme.accent).line(&part.to_string()));
    for (letter, across) in letters.iter().zip([-1.0, 0.0]) {
        canvas.frame.write_centred(letter, at(-1.05, across));
    }
    for (letter, along) in letters.iter().zip([-5.3, 12.3]) {
        canvas.frame.write_centred(letter, at(along, -1.5));
    }
}

/// One digit all through the first grid, its image in the second, and their entry in the key.
fn example_cells(_rules: &Rules, solution: &[Digit]) -> Vec<CellSet> {
    let pairs = (0..SECOND).filter(|&at| solution[at] == 1).flat_map(|at| [at, SECOND + at]);
    pairs.chain([KEY]).map(|at| CellSet::from_iter([Cell::new(at)])).collect()
}
