//! The picture of a free-form grid. Measures without a type are in cells.

use super::super::canvas::{Canvas, Look};
use super::grid::{Interlock, Slot};
use crate::draw::{Align, Colour, Frame, Length, Path, Rect, Stroke, Style};
use crate::kinds::{Aids, DARK, Figure, GridSize, Purpose, outline, ruling};

pub const PLAIN: Look =
    Look { margin: 0.25, is_written_in: true, small_print: 0.76, most_cell: Length::mm(15.0) };
/// In large print a number takes the top left quarter of its cell.
pub const NUMBERED: Look = Look { small_print: 0.54, ..PLAIN };

// Sizes of type.
const GIVEN_LETTER: f32 = 0.58;
const ANSWER_LETTER: f32 = 0.68;
const NUMBER: f32 = 0.29;

const NUMBER_INSET: f32 = 0.07;
/// How far below the middle a letter stands in a grid with numbers.
const UNDER_NUMBER: f32 = 0.06;
const UNDER_LARGE_NUMBER: f32 = 0.22;
const GROUND: f32 = 0.14;
const CORNER_RADIUS: f32 = 0.3;
/// The frame round a word, in the grid's borders.
const FRAME_WEIGHT: f32 = 1.6;

/// A few words that cross.
pub const ORNAMENT: [&str; 9] = [
    "..#......",
    "#######..",
    "..#...#..",
    "..#.#####",
    "..#.#.#..",
    ".####.#..",
    "....#.#..",
    "..#######",
    "....#....",
];

/// Answers are square, so that those of unlike grids stand in even rows.
pub fn figure(look: &Look, size: GridSize, aids: Aids, purpose: Purpose) -> Figure {
    match purpose {
        Purpose::Puzzle => look.figure(size, 0.0, aids, purpose),
        Purpose::Answer => {
            look.figure(GridSize::square(size.columns.max(size.rows)), 0.0, aids, purpose)
        }
    }
}

pub struct Painting<'a> {
    pub grid: &'a Interlock,
    pub solution: &'a [char],
    pub has_numbers: bool,
    pub written: Written<'a>,
}

/// The letters that a puzzle shows besides its givens.
#[derive(Clone, Copy)]
pub enum Written<'a> {
    Nothing,
    Everything,
    /// One word, in a frame.
    Word(&'a Slot),
}

impl Painting<'_> {
    pub fn draw(&self, figure: &Figure, width: Length, style: &Style) -> Frame {
        let Self { grid, solution, .. } = *self;
        let mut canvas = Canvas::new((grid.size(), solution), &PLAIN, figure, width, style);
        let is_answer = figure.purpose == Purpose::Answer;
        let ground = if is_answer { canvas.frame.area() } else { canvas.area() };
        self.rule(&mut canvas, ground);
        if let Written::Word(slot) = self.written {
            let frame = edges(&canvas, slot.cells.iter().map(|&cell| canvas.corner(cell)));
            let pen = style.stroke(canvas.weights.border * FRAME_WEIGHT, style.theme.accent);
            canvas.frame.stroke(frame, pen);
        }
        let mut down = 0.0;
        if self.has_numbers && !is_answer {
            down = self.number(&mut canvas);
        }
        let size = canvas.cell * if is_answer { ANSWER_LETTER } else { GIVEN_LETTER };
        let is_shown = |&cell: &usize| match self.written {
            Written::Nothing if !is_answer => grid.is_given(cell),
            Written::Word(slot) => grid.is_given(cell) || slot.cells.contains(&cell),
            _ => solution[cell] != DARK,
        };
        let letters = (0..solution.len()).filter(is_shown);
        let letters = letters.map(|cell| (cell, solution[cell], usize::from(grid.is_given(cell))));
        canvas.write(letters, &[false, true].map(|is_given| style.digit(size, is_given)), down);
        canvas.finish()
    }

    fn rule(&self, canvas: &mut Canvas, ground: Rect) {
        let cells = (0..self.solution.len()).filter(|&cell| self.solution[cell] != DARK);
        let squares = Vec::from_iter(cells.map(|cell| canvas.corner(cell)));
        let (origin, cell) = (canvas.point((0.0, 0.0)), canvas.cell);
        let point = |(x, y)| origin.shifted(cell, x, y);
        let edges = edges(canvas, squares.iter().copied());
        // On white, a gap between cells could be taken for one of them.
        canvas.frame.fill(Path::rounded(ground, cell * CORNER_RADIUS), canvas.style.tint(GROUND));
        canvas.frame.fill(edges.clone(), Colour::WHITE);
        let (theme, weights) = (&canvas.style.theme, canvas.weights);
        let thin = Stroke::new(weights.thin, theme.cell_line_colour);
        let edge = Stroke::new(weights.thin.max(weights.heavy * 0.7), theme.line_colour);
        ruling::rule_between(
            &mut canvas.frame,
            &squares,
            &vec![0; squares.len()],
            [thin, edge],
            point,
        );
        canvas.frame.stroke(edges, edge);
    }

    /// Writes the numbers, and returns how far down the letters must stand to clear them.
    fn number(&self, canvas: &mut Canvas) -> f32 {
        let set = canvas.style.label(canvas.cell * NUMBER);
        let mut starts =
            Vec::from_iter(self.grid.slots.iter().map(|slot| (slot.number, slot.cells[0])));
        starts.sort_unstable();
        starts.dedup();
        for (number, cell) in starts {
            let corner =
                canvas.point(canvas.corner(cell)).shifted(canvas.cell, NUMBER_INSET, NUMBER_INSET);
            let baseline = corner.shifted(set.cap_height(), 0.0, 1.0);
            canvas.frame.write(&set.line(&number.to_string()), baseline, Align::Left);
        }
        if set.size > canvas.cell * NUMBER * 1.15 { UNDER_LARGE_NUMBER } else { UNDER_NUMBER }
    }
}

/// The outline of the squares that have these top left corners.
fn edges(canvas: &Canvas, squares: impl Iterator<Item = (f32, f32)>) -> Path {
    let rings = outline::rings(squares, 0.0).into_iter();
    rings.map(|ring| Path::polygon(ring.into_iter().map(|corner| canvas.point(corner)))).collect()
}
