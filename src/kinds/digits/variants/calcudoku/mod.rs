//! Calcudoku: a Latin square whose cages each make a result by one operation.

mod cages;
mod formats;
mod setting;

pub use setting::OPERATORS;

use crate::draw::{Align, Length, Point};
use crate::kinds::digits::defaults::NO_SUDOKU;
use crate::kinds::digits::definition::{DigitKind, FirstMove, Sight, Teaching};
use crate::kinds::digits::logic::calcudoku::{self, Recipe};
use crate::kinds::digits::logic::{
    Calculation, CellSet, Digit, DigitTechnique, Grading, Operator, Rules,
};
use crate::kinds::digits::make::{DigitJob, Making, Range};
use crate::kinds::digits::operators::printed_sign;
use crate::kinds::digits::paint::{Arrangement, Canvas, Painting};
use crate::kinds::digits::puzzle::{DigitProblem, DigitPuzzle, Variant};
use crate::kinds::digits::words::{DigitWord, StepWord};
use crate::kinds::game_ids::Game;
use crate::kinds::ruling::SMALLEST_CLUE;
use crate::kinds::{
    About, Attempt, Board, Budget, GridSize, Level, Purpose, SeededRng, Sizes, Standard, Symmetry,
    Wish,
};
use crate::text::Words;
use cages::Calculations;
use std::borrow::Cow;

const USUAL_SIDE: usize = 6;

/// By level: how often a cage is meant to have one cell, two, three and four.
const CAGE_WEIGHTS: [[u32; 4]; 4] =
    [[8, 70, 21, 1], [4, 68, 26, 2], [2, 66, 29, 3], [1, 60, 34, 5]];
/// By level: there may be a lone cell for each so many cells.
const CELLS_TO_A_LONE_CELL: [usize; 4] = [7, 9, 12, 12];
/// Fewer operations leave fewer ways to make a puzzle come out, so any level may then have a lone
/// cell for each so many cells.
const CELLS_TO_A_LONE_CELL_IF_RESTRICTED: usize = 4;

/// The type size of a clue in cells: as a rule, and at most.
const CLUE: f32 = 0.27;
const LARGEST_CLUE: f32 = 0.31;
/// The space between a clue and its cage's walls, in ems.
const CLUE_MARGIN: f32 = 0.2;

pub static CALCUDOKU: DigitKind = DigitKind {
    about: &About {
        id: "calcudoku",
        summary: "each digit once in every row and column, and each cage makes its result",
        sizes: Sizes::Squares(&[USUAL_SIDE, 4, 5, 7, 8, 9]),
        readable_sizes: Sizes::Squares(&[USUAL_SIDE, 3, 4, 5, 7, 8, 9]),
        own_keys: &[&OPERATORS],
        option: |settings| Some(setting::option(settings)),
        fields: &["operations"],
        genre: Some(&formats::GENRE),
        game: Some(&Game { name: "Keen", read: formats::read_game_id }),
        ..NO_SUDOKU
    },
    variant: Variant {
        rules,
        grading: &Grading::CALCUDOKU,
        read_extra: cages::read,
        ..Variant::SUDOKU
    },
    making: Making { range, rules_out, standards, own_maker: Some(attempt), ..Making::PLAIN },
    painting: Painting { arrangements, paint, example_cells },
    teaching: Teaching {
        rules: rules_text,
        lesson_size: |size| size.min(GridSize::square(USUAL_SIDE)),
        first_moves: &[FirstMove(
            Sight::OnlyPair,
            DigitWord::CageResultMove,
            DigitWord::CageResultMoveText,
        )],
        group: Some(DigitWord::InALine),
        routine: Some(StepWord::HintResults),
        ..Teaching::SUDOKU
    },
};

fn rules(problem: &DigitProblem) -> Cow<'static, Rules> {
    Cow::Owned(calcudoku::rules(problem.size, Calculations::of(problem).iter().cloned()))
}

fn range(size: GridSize) -> Range {
    use DigitTechnique::*;
    match size.side() {
        ..=4 => Range::up_to_expert(&[CageArithmetic, LargeCage, NakedPair, CagePointing], true),
        _ => Range::up_to_expert(
            &[CageArithmetic, LargeCage, NakedPair, HiddenPair, CagePointing, XWing, XyWing],
            false,
        ),
    }
}

fn rules_out(Board { size, option, .. }: Board, _: Option<Symmetry>, level: Level) -> bool {
    let operators = setting::operators(option);
    match level {
        // Its one technique is for cages of three cells or more.
        Level::Medium => !operators.into_iter().any(Operator::takes_many),
        // None was found in 120,000 tries.
        Level::Expert => size == 4 && operators == [Operator::Subtract],
        _ => false,
    }
}

fn standards(size: GridSize) -> Vec<Standard> {
    Standard::climbing(match size.side() {
        ..=4 => &[1.5, 2.7, 3.9, 5.5, 7.5],
        5 => &[3.0, 4.6, 6.2, 8.0, 10.5],
        6 => &[5.4, 7.8, 9.7, 12.0, 15.0],
        7 => &[9.0, 12.0, 14.5, 17.5, 21.0],
        8 => &[14.0, 18.5, 21.5, 25.0, 30.0],
        _ => &[21.0, 27.0, 31.0, 35.0, 42.0],
    })
}

fn attempt(job: &DigitJob, wish: Wish, rng: &mut SeededRng, budget: &mut Budget) -> Attempt {
    let size = job.blank.size;
    let level = job.level_or(Level::Medium) as usize;
    let operators = setting::operators(job.option);
    let mut cage_weights = CAGE_WEIGHTS[level];
    if !operators.iter().any(|operator| operator.takes_many()) {
        cage_weights[2..].fill(0);
    }
    let is_restricted = operators.len() < 4;
    let cells_to_a_lone_cell = if is_restricted {
        CELLS_TO_A_LONE_CELL_IF_RESTRICTED
    } else {
        CELLS_TO_A_LONE_CELL[level]
    };
    let most_lone_cells = size * size / cells_to_a_lone_cell;
    let recipe = Recipe { size, operators: &operators, cage_weights, most_lone_cells };
    Ok(calcudoku::make(recipe, job.goal(wish), rng, budget)?.and_then(|made| {
        let problem = job.blank.clone().with_extra(Calculations(made.draft.cages()));
        job.graded(DigitPuzzle { problem, solution: made.draft.solution() }, made.minutes)
    }))
}

fn arrangements(size: GridSize, purpose: Purpose) -> Vec<Arrangement> {
    let mut arrangement = Arrangement::square(size.side(), purpose, Length::mm(10.5));
    if purpose == Purpose::Puzzle {
        arrangement.figure.comfortable_cell = Length::mm(match size.side() {
            ..=4 => 16.0,
            5 => 14.0,
            USUAL_SIDE => 12.5,
            _ => 11.0,
        });
        arrangement.digit = 0.52;
        arrangement.digit_drop = 0.09;
        arrangement.clue = Some(CLUE);
        arrangement.figure.small_print = LARGEST_CLUE;
        arrangement.figure.least_cell = SMALLEST_CLUE / LARGEST_CLUE;
        arrangement.mark_pitch = if size.side() > USUAL_SIDE { 0.2 } else { 0.26 };
        arrangement.mark_drop = 0.15;
    }
    vec![arrangement]
}

fn paint(canvas: &mut Canvas) {
    let cages = Calculations::of(canvas.problem);
    let cells = |cage: &Calculation| cage.cells.iter().copied().collect();
    canvas.walls_around(cages.iter().map(cells));
    // An answer is checked by its digits. At its size, clues could not be read.
    if canvas.arrangement.figure.purpose == Purpose::Puzzle {
        cages.iter().for_each(|cage| paint_clue(canvas, cage));
    }
}

/// A cage of three cells, and one that subtracts.
fn example_cells(rules: &Rules, _solution: &[Digit]) -> Vec<CellSet> {
    let cages = || rules.calculations().map(|(_, cage)| cage);
    let of_three = cages().min_by_key(|cage| cage.cells.len().abs_diff(3));
    let other = cages().filter(|&cage| Some(cage) != of_three && cage.cells.len() == 2);
    let other = other.max_by_key(|cage| cage.operator == Operator::Subtract);
    of_three.into_iter().chain(other).map(|cage| cage.cells.iter().copied().collect()).collect()
}

fn rules_text(board: Board, symbols: &str, words: &Words) -> String {
    let has = |wanted| setting::operators(board.option).contains(&wanted);
    let order = match (has(Operator::Subtract), has(Operator::Divide)) {
        (true, true) => words.get(DigitWord::OrderToSubtractOrDivide),
        (true, false) => words.get(DigitWord::OrderToSubtract),
        (false, true) => words.get(DigitWord::OrderToDivide),
        (false, false) => "",
    };
    let rules = words.kind_rules(board.kind.id(), &[("symbols", &symbols), ("order", &order)]);
    rules.trim_end().into()
}

/// In the top left corner of the cage's first cell.
fn paint_clue(canvas: &mut Canvas, cage: &Calculation) {
    let style = canvas.style;
    let least = SMALLEST_CLUE.max(style.least.text);
    let set = style.strong((canvas.cell * CLUE).max(least));
    let margin = canvas.weights.border / 2.0 + set.size * CLUE_MARGIN;
    let text = format!("{}{}", cage.result, printed_sign(cage.operator));
    let clue = set.squeezed(&text, canvas.cell - margin * 2.0, least);
    let corner = canvas.point(canvas.arrangement.places[cage.cells[0]]);
    canvas.frame.write(
        &clue,
        Point::new(corner.x + margin, corner.y + margin + set.cap_height()),
        Align::Left,
    );
}
