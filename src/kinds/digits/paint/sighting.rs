//! The picture of a first step: the cells to look at, the givens that count, and the cell to fill.

use super::Canvas;
use crate::draw::{Length, Path, Rect};
use crate::kinds::digits::logic::{Cell, CellSet, Digit};

// In cells.
const RING: f32 = 0.42;
/// How far a line runs on past the middle of the last cell that it rules out.
const OVERSHOOT: f32 = 0.25;
/// The frame round the cell to fill: its side, and its weight in the grid's borders.
const FRAME: f32 = 0.9;
const FRAME_WEIGHT: f32 = 1.3;

/// The size of two pencilled digits, as a share of a written one's.
const PENCILLED: f32 = 0.6;
/// How far each stands from the middle, in cells, so that they are not read as one number.
const PENCILLED_OFFSET: f32 = 0.2;

const PEN: Length = Length::pt(0.9);

#[derive(Clone)]
pub struct Sighting {
    /// The cell that can be filled.
    pub cell: Cell,
    /// A cell that shares two values with it. Both are then only pencilled in.
    pub partner: Option<Cell>,
    pub shaded: CellSet,
    pub ringed: CellSet,
    /// Each is from a ringed given to an empty cell that it rules out.
    pub lines: Vec<[Cell; 2]>,
}

/// Goes over the grid's lines and under its digits.
pub fn paint(canvas: &mut Canvas, sighting: &Sighting, given: &CellSet, solution: &[Digit]) {
    let style = canvas.style;
    let cell = canvas.cell;
    let pen = style.stroke(PEN, style.theme.accent);
    let lines = sighting.lines.iter().flat_map(|&ends| sight_line(canvas, ends, given)).collect();
    canvas.frame.stroke(lines, pen.rounded());
    let rings =
        sighting.ringed.iter().map(|ringed| Path::circle(canvas.centre(ringed), cell * RING));
    canvas.frame.stroke(rings.collect(), pen);
    if let Some(partner) = sighting.partner {
        return pencil_in(canvas, [sighting.cell, partner], solution);
    }
    let frame = Path::rect(Rect::around(canvas.centre(sighting.cell), cell * FRAME));
    let heavy = style.stroke(canvas.weights.border * FRAME_WEIGHT, style.theme.accent);
    canvas.frame.stroke(frame, heavy);
}

/// Writes both digits of two cells in each of them.
fn pencil_in(canvas: &mut Canvas, pair: [Cell; 2], solution: &[Digit]) {
    let style = canvas.style;
    if canvas.problem.has_dark_squares() {
        // Among dark squares, shading would be taken for more of them. A heavier frame than the
        // border would stand out past it.
        let pen = style.stroke(canvas.weights.border, style.theme.accent);
        canvas.frame.stroke(canvas.outline(&pair.into_iter().collect()), pen);
    }
    let [one, other] = pair.map(|cell| solution[cell]);
    let set = style.digit(canvas.digit_size() * PENCILLED, false);
    for (digit, across) in [(one.min(other), -PENCILLED_OFFSET), (one.max(other), PENCILLED_OFFSET)]
    {
        let line = set.line(&digit.to_string());
        for cell in pair {
            let at = canvas.centre(cell).shifted(canvas.cell, across, canvas.arrangement.mark_drop);
            canvas.frame.write_centred(&line, at);
        }
    }
}

/// A piece for each step from cell to cell, so that no given is struck through.
fn sight_line(canvas: &Canvas, [from, to]: [Cell; 2], given: &CellSet) -> Vec<Path> {
    let (start, end) = (canvas.centre(from), canvas.centre(to));
    let steps = (start.distance(end) / canvas.cell).round();
    let along = |cells: f32| start.towards(end, cells / steps);
    let clearance = |step: f32| {
        let is_there = |cell: Cell| canvas.centre(cell).distance(along(step)) < canvas.cell / 2.0;
        if given.iter().any(is_there) { RING } else { 0.0 }
    };
    let piece = |step: f32| {
        let beyond = if step == steps { OVERSHOOT } else { -clearance(step) };
        Path::line(along(step - 1.0 + clearance(step - 1.0)), along(step + beyond))
    };
    (1..=steps as usize).map(|step| piece(step as f32)).collect()
}
