//! A Kakuro's dark squares, and the totals in them.

use super::runs::Runs;
use crate::draw::{Length, Path, Rect};
use crate::kinds::digits::logic::{Cell, Role};
use crate::kinds::digits::paint::{Arrangement, Canvas};
use crate::kinds::ruling::SMALLEST_CLUE;
use crate::kinds::{GridSize, Purpose};

/// The type size of a total in cells: as a rule, and at most.
const TOTAL: f32 = 0.36;
const LARGEST_TOTAL: f32 = 0.41;
/// The middle of an across total, from the top left of its square. A down total mirrors it.
const ACROSS_TOTAL: (f32, f32) = (0.69, 0.27);
const DOWN_TOTAL: (f32, f32) = (0.31, 0.73);
/// The share of ink in a dark square. Black totals stay clear on it, and it spares the printer.
const DARK_TINT: f32 = 0.24;

pub fn arrangements(size: GridSize, purpose: Purpose) -> Vec<Arrangement> {
    // Small grids are for larger handwriting.
    let comfortable = Length::mm(if size.area() < 8 * 8 { 10.5 } else { 8.4 });
    let mut arrangement = Arrangement::oblong(size, purpose, comfortable);
    if purpose == Purpose::Puzzle {
        arrangement.clue = Some(TOTAL);
        arrangement.figure.small_print = LARGEST_TOTAL;
        arrangement.figure.least_cell = SMALLEST_CLUE / LARGEST_TOTAL;
    }
    vec![arrangement]
}

pub fn paint(canvas: &mut Canvas) {
    let Some(runs) = canvas.problem.extra::<Runs>() else { return };
    let size = runs.layout.size;
    let corner = |square: Cell| {
        let site = size.site(square);
        (f32::from(site.column), f32::from(site.row))
    };
    let dark = size.cells().filter(|square| runs.layout.squares.binary_search(square).is_err());
    let shading = canvas.outline_of_squares(dark.map(corner));
    canvas.frame.fill(shading, canvas.style.tint(DARK_TINT));

    let (width, height) = (size.columns as f32, size.rows as f32);
    let line = |from, to| Path::line(canvas.point(from), canvas.point(to));
    let upright = (1..size.columns).map(|x| line((x as f32, 0.0), (x as f32, height)));
    let level = (1..size.rows).map(|y| line((0.0, y as f32), (width, y as f32)));
    let mut lines: Path = upright.chain(level).collect();
    // An answer is checked by its digits. At its size, totals could not be read.
    if canvas.arrangement.figure.purpose == Purpose::Puzzle {
        let least = SMALLEST_CLUE.max(canvas.style.least.text);
        let totals = canvas.style.label((canvas.cell * TOTAL).max(least));
        let mut split = vec![];
        for (run, total) in runs.layout.runs.iter().zip(&runs.totals) {
            let (x, y) = corner(runs.layout.squares[run.cells[0]]);
            let ((x, y), (right, down)) = if run.role == Role::Row {
                ((x - 1.0, y), ACROSS_TOTAL)
            } else {
                ((x, y - 1.0), DOWN_TOTAL)
            };
            canvas.frame.write_centred(
                &totals.line(&total.to_string()),
                canvas.point((x + right, y + down)),
            );
            if !split.contains(&(x, y)) {
                split.push((x, y));
                lines.append(Path::line(canvas.point((x, y)), canvas.point((x + 1.0, y + 1.0))));
            }
        }
    }
    canvas.frame.stroke(lines, canvas.thin_stroke());
    let border = Rect::between(canvas.point((0.0, 0.0)), canvas.point((width, height)));
    canvas.frame.stroke(Path::rect(border), canvas.border_stroke());
}
