//! Futoshiki: a Latin square with signs between some neighbours.

mod formats;
mod signs;

use crate::draw::{Length, Path, Rect};
use crate::kinds::digits::defaults::NO_SUDOKU;
use crate::kinds::digits::definition::{DigitKind, FirstMove, Sight, Teaching};
use crate::kinds::digits::logic::draft::DigitDraft;
use crate::kinds::digits::logic::{
    CellSet, Constraint, Digit, DigitTechnique, Grading, Group, Inequality, Role, Rules, futoshiki,
};
use crate::kinds::digits::make::{DigitJob, Making, Range};
use crate::kinds::digits::paint::{Arrangement, Canvas, Painting};
use crate::kinds::digits::puzzle::{DigitProblem, DigitPuzzle, Variant};
use crate::kinds::digits::words::{DigitWord, StepWord};
use crate::kinds::game_ids::Game;
use crate::kinds::{
    About, Attempt, Budget, Figure, GridSize, Purpose, SeededRng, Sizes, Standard, Wish,
};
use signs::Signs;
use std::borrow::Cow;

const USUAL_SIDE: usize = 5;

// In cells: from one box to the next, from the boxes to the border, and a sign's length and its
// spread at the open end.
const PITCH: f32 = 1.5;
const ANSWER_PITCH: f32 = 1.4;
const MARGIN: f32 = 0.3;
const SIGN_LENGTH: f32 = 0.22;
const SIGN_SPREAD: f32 = 0.34;

pub static FUTOSHIKI: DigitKind = DigitKind {
    about: &About {
        id: "futoshiki",
        summary: "each digit once in every row and column, obeying the signs between them",
        sizes: Sizes::Squares(&[USUAL_SIDE, 4, 6, 7, 8, 9]),
        readable_sizes: Sizes::Squares(&[USUAL_SIDE, 3, 4, 6, 7, 8, 9]),
        fields: &["less"],
        genre: Some(&formats::GENRE),
        game: Some(&Game { name: "Unequal", read: formats::read_game_id }),
        ..NO_SUDOKU
    },
    variant: Variant {
        rules,
        grading: &Grading::FUTOSHIKI,
        read_extra: signs::read,
        ..Variant::SUDOKU
    },
    making: Making { range, standards, own_maker: Some(attempt), ..Making::PLAIN },
    painting: Painting { arrangements, paint, example_cells },
    teaching: Teaching {
        lesson_size: |size| size.min(GridSize::square(USUAL_SIDE)),
        first_moves: &[FirstMove(Sight::Sign, DigitWord::SignMove, DigitWord::SignMoveText)],
        group: Some(DigitWord::InALine),
        routine: Some(StepWord::HintSigns),
        ..Teaching::SUDOKU
    },
};

fn rules(problem: &DigitProblem) -> Cow<'static, Rules> {
    Cow::Owned(futoshiki::rules(problem.size, Signs::of(problem).iter().copied()))
}

fn range(size: GridSize) -> Range {
    use DigitTechnique::*;
    match size.side() {
        ..=4 => Range::up_to_expert(&[Inequality, NakedPair, XWing, XyWing], true),
        _ => {
            Range::up_to_expert(&[Inequality, NakedPair, HiddenPair, XWing, XyWing, XyChain], false)
        }
    }
}

fn standards(size: GridSize) -> Vec<Standard> {
    match size.side() {
        // In a small grid, the step that sets a level takes a large part of the time.
        ..=4 => Standard::for_bands([(1.2, 2.7), (3.1, 3.9), (4.6, 6.8), (8.2, 12.0)]),
        5 => Standard::for_bands([(2.6, 4.8), (4.8, 6.5), (6.5, 9.2), (9.7, 15.0)]),
        6 => Standard::climbing(&[5.0, 8.0, 10.0, 13.5, 20.0]),
        7 => Standard::climbing(&[9.0, 13.5, 16.5, 20.0, 28.0]),
        8 => Standard::climbing(&[15.0, 21.0, 25.0, 29.0, 37.0]),
        _ => Standard::climbing(&[24.0, 31.0, 36.0, 42.0, 52.0]),
    }
}

fn attempt(job: &DigitJob, wish: Wish, rng: &mut SeededRng, budget: &mut Budget) -> Attempt {
    Ok(futoshiki::make(job.blank.size, job.goal(wish), rng, budget)?.and_then(|made| {
        let blank = DigitProblem { givens: made.draft.givens(), ..job.blank.clone() };
        let problem = blank.with_extra(Signs::in_order(made.draft.signs()));
        let solution = made.draft.solution.to_vec();
        job.graded(DigitPuzzle { problem, solution }, made.minutes)
    }))
}

fn arrangements(size: GridSize, purpose: Purpose) -> Vec<Arrangement> {
    let pitch = if purpose == Purpose::Puzzle { PITCH } else { ANSWER_PITCH };
    let comfortable = Length::mm(match size.side() {
        ..=4 => 11.0,
        USUAL_SIDE => 8.8,
        _ => 8.0,
    });
    vec![Arrangement::oblong(size, purpose, comfortable).spaced(pitch, MARGIN)]
}

fn paint(canvas: &mut Canvas) {
    // Without a border, two puzzles side by side would read as one.
    let Figure { width, height, ruler, .. } = canvas.arrangement.figure;
    let border =
        Rect::between(canvas.point((0.0, 0.0)), canvas.point((width - ruler, height - ruler)));
    canvas.frame.stroke(Path::rounded(border, canvas.cell * MARGIN), canvas.thin_stroke());
    // Between the weights of a cell's line and a box's, since each cell is both.
    let weight = (canvas.weights.thin + canvas.weights.heavy) / 2.0;
    let pen = canvas.style.stroke(weight, canvas.style.theme.line_colour);
    let boxes = canvas.outline_of_squares(canvas.arrangement.places.iter().copied());
    canvas.frame.stroke(boxes, pen);
    let signs = Signs::of(canvas.problem).iter().map(|&sign| chevron(canvas, sign)).collect();
    canvas.frame.stroke(signs, pen.rounded());
}

/// The row that has the most signs.
fn example_cells(rules: &Rules, _solution: &[Digit]) -> Vec<CellSet> {
    let signs_in = |row: &&Group| {
        let is_inside = |constraint: &&Constraint| {
            matches!(constraint, Constraint::Inequality(sign)
                if row.set.contains(sign.smaller) && row.set.contains(sign.larger))
        };
        rules.constraints.iter().filter(is_inside).count()
    };
    let rows = rules.groups.iter().filter(|group| group.role == Role::Row);
    rows.max_by_key(signs_in).map(|row| row.set).into_iter().collect()
}

/// Two strokes that meet on the side of the smaller cell.
fn chevron(canvas: &Canvas, Inequality { smaller, larger }: Inequality) -> Path {
    let (from, to) = (canvas.centre(smaller), canvas.centre(larger));
    let distance = from.distance(to);
    let (right, down) = ((to.x - from.x) / distance, (to.y - from.y) / distance);
    let scale = canvas.cell * (canvas.arrangement.pitch - 1.0) / (PITCH - 1.0);
    let point = |along: f32, aside: f32| {
        let (along, aside) = (along * SIGN_LENGTH / 2.0, aside * SIGN_SPREAD / 2.0);
        from.towards(to, 0.5).shifted(
            scale,
            right * along + down * aside,
            down * along + right * aside,
        )
    };
    Path::polyline([point(1.0, -1.0), point(-1.0, 0.0), point(1.0, 1.0)])
}
