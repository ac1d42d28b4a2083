//! Pencil marks, and the numbers of rows and columns.

use super::Canvas;
use super::arrangement::mark_columns;
use crate::draw::{Length, Point};
use crate::kinds::digits::logic::{Candidate, Position, Site, printed_steps};
use crate::kinds::ruling::ACROSS_RULER;

/// Where grids stand apart, the middle of the gap between them, in cells.
const BETWEEN_GRIDS: f32 = 0.3;

/// Each value has a place of its own, the same in every cell.
pub fn spot(canvas: &Canvas, Candidate { cell, digit }: Candidate) -> Point {
    let arrangement = canvas.arrangement;
    let listed = arrangement.symbols.in_order(canvas.rules.digits());
    let place = listed.iter().position(|&value| value == digit).unwrap_or(0);
    let columns = mark_columns(listed.len());
    let from_middle = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
    let across = from_middle(place % columns, columns);
    let down = from_middle(place / columns, listed.len().div_ceil(columns));
    let middle = canvas.centre(cell).shifted(canvas.cell, 0.0, arrangement.mark_drop);
    middle.shifted(canvas.cell * arrangement.mark_pitch, across, down)
}

/// `size` is a share of their spacing.
pub fn write(canvas: &mut Canvas, marks: &[Candidate], size: f32, is_bold: bool) {
    let arrangement = canvas.arrangement;
    let placed: Vec<_> = marks.iter().map(|&mark| (mark.digit, spot(canvas, mark))).collect();
    let look = (canvas.cell * arrangement.mark_pitch * size, is_bold);
    arrangement.symbols.stamp(&mut canvas.frame, placed, look, canvas.style);
}

/// Every mark of a position, cell by cell.
pub fn all_in(position: &Position) -> Vec<Candidate> {
    let marks = |cell| position.marks(cell).iter().map(move |digit| Candidate { cell, digit });
    position.open.iter().flat_map(marks).collect()
}

/// The marks that a solver would start with: those that no given and no printed clue rules out.
pub fn paint_candidates(canvas: &mut Canvas) {
    let rules = canvas.rules;
    let start = Position::new(rules, &canvas.problem.givens);
    let struck: Vec<Candidate> = printed_steps(&start).flat_map(|step| step.struck).collect();
    let mut marks = all_in(&start);
    marks.retain(|mark| rules.is_in_a_grid(mark.cell) && !struck.contains(mark));
    write(canvas, &marks, canvas.arrangement.mark_size, false);
}

/// Numbers the columns along the top and the rows down the left, in type of `size`.
pub fn number_lines(canvas: &mut Canvas, size: Length, is_bold: bool) {
    let set = canvas.style.digit(size, is_bold);
    let mut written = vec![];
    let pitch = canvas.arrangement.pitch;
    for (site, centre) in squares(canvas) {
        let across = canvas.arrangement.figure.ruler * ACROSS_RULER;
        let out = 0.5
            + canvas.arrangement.margin
            + if site.part.is_some() { across.min(BETWEEN_GRIDS) } else { across };
        let top = (0.0, -f32::from(site.row) * pitch - out);
        let left = (-f32::from(site.column) * pitch - out, 0.0);
        for (is_row, index, (x, y)) in [(false, site.column, top), (true, site.row, left)] {
            if !written.contains(&(site.part, is_row, index)) {
                written.push((site.part, is_row, index));
                let at = centre.shifted(canvas.cell, x, y);
                canvas.frame.write_centred(&set.line(&(index + 1).to_string()), at);
            }
        }
    }
}

/// Every square that has a row and a column, dark ones too, with its centre.
fn squares(canvas: &Canvas) -> Vec<(Site, Point)> {
    let rules = canvas.rules;
    if canvas.problem.has_dark_squares() {
        let size = canvas.problem.grid_size();
        let centre =
            |site: Site| canvas.point((f32::from(site.column) + 0.5, f32::from(site.row) + 0.5));
        let sites = size.cells().map(|square| size.site(square));
        return sites.map(|site| (site, centre(site))).collect();
    }
    let cells = rules.cells().filter(|&cell| rules.is_in_a_grid(cell));
    cells.map(|cell| (rules.sites[cell], canvas.centre(cell))).collect()
}
