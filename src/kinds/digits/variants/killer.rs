//! Killer Sudoku: cages with totals, in place of givens.

use crate::draw::{Align, Length, Path, Point};
use crate::error::{Error, Result};
use crate::kinds::columns::whole_number;
use crate::kinds::digits::defaults::{USUAL, sudoku_rules};
use crate::kinds::digits::definition::{DigitKind, FirstMove, Sight, Teaching};
use crate::kinds::digits::logic::DigitTechnique::{
    CageCombination, RuleOf45, RuleOf45Pair, RuleOf45Several,
};
use crate::kinds::digits::logic::cages::{self, Brief};
use crate::kinds::digits::logic::{Cell, CellSet, Digit, Polyomino, Role, Rules, count};
use crate::kinds::digits::make::{self, DigitJob, Making, Range};
use crate::kinds::digits::paint::{Arrangement, Canvas, Painting};
use crate::kinds::digits::puzzle::{DigitProblem, DigitPuzzle, ExtraClues, Variant};
use crate::kinds::digits::reading::own_list;
use crate::kinds::digits::regions::{CAGES, Cage, CageRecord};
use crate::kinds::digits::words::{DigitWord, StepWord};
use crate::kinds::ruling::SMALLEST_CLUE;
use crate::kinds::{
    About, Attempt, Boxes, Budget, Column, GridSize, Level, OwnField, Purpose, Puzzle, Record,
    SeededRng, SharedKey, Sizes, Standard, Wish,
};
use itertools::Itertools;
use rand::RngExt;
use serde_json::Value;
use std::borrow::Cow;
use std::sync::Arc;

/// The type size of a total in cells: as a rule, and at most.
const TOTAL: f32 = 0.24;
const TOTAL_SHARE: f32 = 0.31;

/// By level: the fewest and the most cages of a 9x9, as in published killers.
const CAGE_COUNTS: [(u32, u32); 4] = [(33, 35), (33, 37), (31, 35), (25, 29)];
/// One published killer in so many has a cage of a single cell.
const PUZZLES_TO_A_LONE_CELL: u32 = 4;

/// A killer's cages, in the order of their first cells.
#[derive(Debug)]
struct Cages(Vec<Cage>);

impl Cages {
    fn of(problem: &DigitProblem) -> &[Cage] {
        problem.extra::<Self>().map_or(&[], |cages| &cages.0)
    }
}

impl ExtraClues for Cages {
    fn write(&self, record: &mut Record) {
        let written = |cage: &Cage| CageRecord {
            sum: cage.total,
            cells: cage.cells.iter().map(|cell| cell.index()).collect(),
        };
        record.own.push(OwnField::new(CAGES, Vec::from_iter(self.0.iter().map(written))));
    }

    fn respects(&self, images: &[Cell]) -> bool {
        let sets: Vec<CellSet> =
            self.0.iter().map(|cage| cage.cells.iter().copied().collect()).collect();
        sets.iter().all(|cage| sets.contains(&cage.iter().map(|cell| images[cell]).collect()))
    }

    fn identity(&self) -> Vec<u64> {
        self.0.iter().flat_map(Cage::identity).collect()
    }
}

pub static KILLER: DigitKind = DigitKind {
    about: &About {
        id: "killer",
        summary: "dashed cages add up to their totals, without repeats",
        sizes: Sizes::Squares(&[9, 6]),
        readable_sizes: Sizes::Squares(&[9, 4, 5, 6, 7, 8]),
        shared_keys: &[SharedKey::Symmetry],
        fields: &[CAGES],
        columns: &[Column {
            field: CAGES,
            place: 0,
            write: write_cell,
            read: read_cell,
            checksummed,
        }],
        fits_on_a_line: false,
        ..USUAL
    },
    variant: Variant { rules, cells_covered, read_extra, ..Variant::SUDOKU },
    making: Making {
        range: |size| Range {
            techniques: &[CageCombination, RuleOf45, RuleOf45Pair, RuleOf45Several],
            ..Range::up_to(Level::Expert, size.side())
        },
        standards: |size| match size.side() {
            6 => Standard::climbing(&[5.0, 7.0, 9.0, 11.0, 14.0]),
            _ => Standard::climbing(&[20.0, 26.0, 30.0, 34.0, 40.0]),
        },
        own_maker: Some(attempt),
        ..Making::PLAIN
    },
    painting: Painting { arrangements, paint, example_cells },
    teaching: Teaching {
        rules: |board, symbols, words| match Boxes::exist(board.size) {
            true => words.kind_rules(board.kind.id(), &[("symbols", &symbols)]),
            false => words.fill(DigitWord::KillerNoBoxesRules, &[("symbols", &symbols)]),
        },
        group_name: |_| StepWord::PlaceCage,
        first_moves: &[FirstMove(
            Sight::OnlyPair,
            DigitWord::CageSumMove,
            DigitWord::CageSumMoveText,
        )],
        routine: Some(StepWord::HintCages),
        ..Teaching::SUDOKU
    },
};

fn rules(problem: &DigitProblem) -> Cow<'static, Rules> {
    let totals = Cages::of(problem).iter().map(|cage| (&cage.cells[..], cage.total));
    Cow::Owned(cages::rules(&sudoku_rules(problem.size, problem.boxes), totals))
}

fn cells_covered(record: &Record) -> Option<usize> {
    Some(written_cages(record).ok()?.iter().map(|cage| cage.cells.len()).sum())
}

fn read_extra(record: &Record, problem: DigitProblem) -> Result<DigitProblem> {
    let size = problem.size;
    let cages = written_cages(record)?;
    if !cages.iter().flat_map(|cage| &cage.cells).copied().sorted().eq(0..size * size) {
        let last = size * size - 1;
        return Err(Error::failure(format!(
            "the `cages` must hold each cell from 0 to {last} once"
        )));
    }
    let mut read = vec![];
    for (number, cage) in (1..).zip(cages) {
        let cells = cage.cells.into_iter().sorted().map(Cell::new).collect_vec();
        let connected = Polyomino::of(size, cells.iter().copied()).is_connected();
        if !(1..=size).contains(&cells.len()) || !connected || cage.sum > 45 {
            let message = format!(
                "cage {number} must be 1 to {size} connected cells, with a sum of at most 45"
            );
            return Err(Error::failure(message));
        }
        read.push(Cage { cells, total: cage.sum });
    }
    read.sort_by_key(|cage| cage.cells[0]);
    Ok(problem.with_extra(Cages(read)))
}

fn attempt(job: &DigitJob, wish: Wish, rng: &mut SeededRng, budget: &mut Budget) -> Attempt {
    let DigitProblem { size, boxes, ref givens, .. } = job.blank;
    let plain = sudoku_rules(size, boxes);
    let filled = count::random_solution(&plain, givens, rng, budget)?;
    let Some(solution) = filled else { return Ok(None) };
    let level = job.level_or(Level::Hard);
    let (fewest, most) = CAGE_COUNTS[level as usize];
    let brief = Brief {
        aim: job.aim,
        images: &make::images(size, job.symmetry),
        count: (rng.random_range(fewest..=most) as usize * size * size).div_ceil(9 * 9),
        // Six cells in a 9x9, as in all but a few published killers.
        largest: (size * 2 / 3).max(3),
        lone_cells: usize::from(rng.random_ratio(1, PUZZLES_TO_A_LONE_CELL)),
        effort: wish.effort,
    };
    let Some(cut) = cages::cut(&plain, &solution, brief, rng, budget)? else {
        return Ok(None);
    };
    let cages = cut.into_iter().map(|cells| Cage::in_solution(cells, &solution)).collect();
    let puzzle = DigitPuzzle { problem: job.blank.clone().with_extra(Cages(cages)), solution };
    Ok(Some(match job.level {
        Some(level) => puzzle.at_level(level),
        None => Puzzle::graded(Arc::new(puzzle)),
    }))
}

fn arrangements(size: GridSize, purpose: Purpose) -> Vec<Arrangement> {
    let mut arrangement = Arrangement::square(size.side(), purpose, Length::mm(10.5));
    if purpose == Purpose::Puzzle {
        arrangement.digit = 0.52;
        arrangement.clue = Some(TOTAL);
        arrangement.figure.small_print = TOTAL_SHARE;
        arrangement.figure.least_cell = SMALLEST_CLUE / TOTAL_SHARE;
        arrangement.mark_pitch = 0.2;
        arrangement.mark_drop = 0.08;
    }
    vec![arrangement]
}

fn paint(canvas: &mut Canvas) {
    canvas.grid();
    // An answer is checked by its digits. At its size, cages would only crowd them.
    if canvas.arrangement.figure.purpose == Purpose::Puzzle {
        paint_cages(canvas);
    }
}

/// The first cage of three cells.
fn example_cells(rules: &Rules, _solution: &[Digit]) -> Vec<CellSet> {
    let cages = rules.groups.iter().filter(|group| group.role == Role::Other);
    let of_three = cages.min_by_key(|cage| cage.cells.len().abs_diff(3));
    Vec::from_iter(of_three.map(|cage| cage.set))
}

fn written_cages(record: &Record) -> Result<Vec<CageRecord>> {
    own_list(record, CAGES, r#"{"sum": 7, "cells": [0, 1]}"#)
}

/// The cages in a table's cell, each written as `7=0+1`.
fn write_cell(cages: &Value) -> String {
    let cage = |cage: &Value| {
        let cells = cage["cells"].as_array().into_iter().flatten().join("+");
        format!("{}={cells}", cage["sum"])
    };
    cages.as_array().into_iter().flatten().map(cage).join(" ")
}

fn checksummed(cages: Option<&Value>) -> Value {
    let cages = cages.and_then(Value::as_array).into_iter().flatten();
    cages.map(|cage| serde_json::json!([cage["sum"], cage["cells"]])).collect()
}

fn read_cell(text: &str) -> Result<Value> {
    let cage = |text: &str| {
        let (sum, cells) = text.split_once('=').unwrap_or((text, ""));
        let sum: u32 = whole_number(sum)?;
        let cells: Vec<usize> = cells.split('+').map(whole_number).collect::<Result<_>>()?;
        Ok(serde_json::json!({ "sum": sum, "cells": cells }))
    };
    text.split_whitespace().map(cage).collect()
}

/// Each outline starts after its total and stops short of it, so that the two never touch.
fn paint_cages(canvas: &mut Canvas) {
    let cell = canvas.cell;
    let style = canvas.style;
    let inset = (cell * 0.085).max(canvas.weights.border / 2.0 + Length::pt(1.0));
    let totals = style.label((cell * TOTAL).max(SMALLEST_CLUE));
    let mut outlines = Path::default();
    let clearance = totals.size * 0.22;
    for cage in Cages::of(canvas.problem) {
        let total = totals.line(&cage.total.to_string());
        let mut rings = canvas.outlines(&cage.cells.iter().copied().collect(), inset).into_iter();
        let Some(mut outer) = rings.next() else { continue };
        let left = outer[0].x - Length::pt(0.4);
        let baseline = outer[0].y + totals.cap_height() - Length::pt(0.3);
        canvas.frame.write(&total, Point::new(left, baseline), Align::Left);
        outer.push(Point::new(outer[0].x, baseline + clearance));
        outer[0].x = left + total.width + clearance;
        outlines.append(Path::polyline(outer));
        outlines.append(rings.map(Path::polygon).collect());
    }
    let stroke = style.stroke(canvas.weights.thin, style.theme.line_colour);
    canvas.frame.stroke(outlines, stroke.dashed(cell * 0.065, cell * 0.05));
}
