//! The lines of a grid, and the sizes of its type, which are alike in every family.

use super::outline;
use crate::draw::{Frame, Length, Path, Point, Size, Stroke, Style};

// Sizes of type, in cells.
pub const PUZZLE_DIGIT: f32 = 0.66;
pub const ANSWER_DIGIT: f32 = 0.74;
/// Where an answer is too small for the least type, its digits take more of their cells.
pub const CROWDED_DIGIT: f32 = 0.8;
const COORDINATE: f32 = 0.38;

/// Coordinates are at most this share of a clue's size, so that none is taken for a clue.
const COORDINATE_OF_CLUE: f32 = 0.8;
const LARGEST_COORDINATE: Length = Length::pt(14.0);
/// No puzzle's clues are smaller, however small its cells are.
pub const SMALLEST_CLUE: Length = Length::pt(7.0);

/// The room for a puzzle's coordinates, in cells. It holds two digits at the grid's own size.
pub const RULER: f32 = 0.75;
/// How far across the ruler their middles stand.
pub const ACROSS_RULER: f32 = 0.56;

/// The size of cell from which an answer is pleasant to read.
pub const ANSWER_CELL: Length = Length::mm(3.8);

/// The type size of the coordinates of a grid whose smallest clues take `clue` of a cell.
pub fn coordinate_size(cell: Length, clue: f32) -> Length {
    let under_clues = (cell * clue).max(SMALLEST_CLUE) * COORDINATE_OF_CLUE;
    (cell * COORDINATE).min(under_clues).min(LARGEST_COORDINATE)
}

/// The widths of cell lines, box lines and the border.
#[derive(Debug, Clone, Copy)]
pub struct Weights {
    pub thin: Length,
    pub heavy: Length,
    pub border: Length,
}

impl Weights {
    pub fn for_cell(cell: Length, style: &Style) -> Self {
        let theme = &style.theme;
        let scale = (cell / Length::mm(10.0)).sqrt().clamp(0.6, 1.25);
        let thin = Length::pt(theme.cell_line * scale).max(style.least.line);
        // Where a printer thickens the cell lines, the box lines must stay clearly heavier.
        let heavy = Length::pt(theme.box_line * scale)
            .max(thin * (theme.box_line / theme.cell_line).min(2.0));
        let border = Length::pt(theme.border_line * scale).max(heavy);
        Self { thin, heavy, border }
    }
}

/// The side of a cell, and the top left corner, of a picture that is so many cells wide and tall.
/// The border's outer edge is the frame's edge, so grids align with the margins.
pub fn fit(frame: Size, (width, height): (f32, f32), border: Length) -> (Length, Point) {
    let cell = ((frame.width - border) / width).min((frame.height - border) / height);
    (cell, Point::new((frame.width - cell * width) / 2.0, border / 2.0))
}

/// Draws the lines between `squares`: thin within an area, and heavy between two. `point` finds a
/// corner of a square in the frame.
pub fn rule_between(
    frame: &mut Frame,
    squares: &[(f32, f32)],
    area: &[usize],
    [thin_stroke, heavy_stroke]: [Stroke; 2],
    point: impl Fn((f32, f32)) -> Point,
) {
    let [thin, heavy] = outline::dividers(squares, area);
    // Heavy lines run on by half their width, so that they meet in square corners.
    for (dividers, stroke, reach) in [(thin, thin_stroke, 0.0), (heavy, heavy_stroke, 0.5)] {
        let line = |ends: [(f32, f32); 2]| {
            let [from, to] = ends.map(&point);
            let over = stroke.width * reach / from.distance(to);
            Path::line(from.towards(to, -over), to.towards(from, -over))
        };
        frame.stroke(dividers.into_iter().map(line).collect(), stroke);
    }
}
