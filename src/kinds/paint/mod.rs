//! Drawing a puzzle into a frame. Layout asks only for a [`Figure`] and for [`draw`].

mod canvas;
mod diagram;
mod outline;
mod route;
mod symbols;

pub use canvas::Canvas;
pub use symbols::Symbols;

use super::{Problem, Puzzle};
use crate::draw::{Frame, Length, Size, Style};
use crate::logic::{CellSet, Position, Step};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Puzzle,
    Answer,
}

/// One arrangement of a puzzle on the page. Measures without a type are in cells.
#[derive(Debug, Clone)]
pub struct Figure {
    pub purpose: Purpose,
    pub width: f32,
    pub height: f32,
    /// The cell size from which it is pleasant to use.
    pub comfortable_cell: Length,
    /// The top left corner of each cell.
    pub(super) places: Vec<(f32, f32)>,
    /// The type size of a digit, and of the smallest text.
    pub(super) digit: f32,
    pub(super) small_print: f32,
    /// A bound on the cell size besides the one that the smallest text sets.
    pub(super) least_cell: Length,
    /// The spacing of pencil marks, and how far below the centre they sit.
    pub(super) mark_pitch: f32,
    pub(super) mark_drop: f32,
    /// The part of the width and the height, at the left and the top, that numbers the lines.
    pub(super) ruler: f32,
    symbols: Symbols,
}

impl Figure {
    pub(super) fn new(
        (width, height): (f32, f32),
        places: Vec<(f32, f32)>,
        purpose: Purpose,
        comfortable: Length,
    ) -> Self {
        let (digit, comfortable_cell) = match purpose {
            Purpose::Puzzle => (0.66, comfortable),
            Purpose::Answer => (0.74, Length::mm(3.8)),
        };
        Self {
            purpose,
            width,
            height,
            comfortable_cell,
            places,
            digit,
            small_print: digit,
            least_cell: Length::ZERO,
            mark_pitch: 0.29,
            mark_drop: 0.0,
            ruler: 0.0,
            symbols: Symbols::Digits,
        }
    }

    /// One grid. `comfortable` is for 9x9; smaller grids are for larger handwriting.
    pub(super) fn square(size: usize, purpose: Purpose, comfortable: Length) -> Self {
        let places = (0..size * size).map(|at| ((at % size) as f32, (at / size) as f32)).collect();
        let roomier = match size {
            4 => 1.9,
            6 => 1.3,
            _ => 1.0,
        };
        let mut figure = Self::new((size as f32, size as f32), places, purpose, comfortable);
        figure.comfortable_cell = figure.comfortable_cell * roomier;
        if size > 9 {
            // Room for two digits.
            figure.digit *= 0.86;
            figure.small_print = figure.digit;
        }
        figure
    }

    /// The ways to draw puzzles like `problem`.
    pub fn choices(problem: &Problem, symbols: Symbols, purpose: Purpose) -> Vec<Figure> {
        let mut figures = problem.kind.figures(problem.size, purpose);
        let symbols = symbols.for_puzzles_like(problem);
        for figure in &mut figures {
            figure.symbols = symbols;
            if figure.has_legend() {
                figure.height += symbols::LEGEND;
            }
        }
        figures
    }

    /// The same with room to number its rows and columns, as a lesson does.
    pub fn with_ruler(self) -> Self {
        let ruler = self.mark_pitch * diagram::RULER;
        Self { width: self.width + ruler, height: self.height + ruler, ruler, ..self }
    }

    /// A shape that is not among the givens could not be guessed.
    fn has_legend(&self) -> bool {
        self.symbols == Symbols::Shapes && self.purpose == Purpose::Puzzle
    }

    pub fn size(&self, width: Length) -> Size {
        Size::new(width, width * (self.height / self.width))
    }

    /// The narrowest at which all its text is as large as `style` demands.
    pub fn least_width(&self, style: &Style) -> Length {
        (style.least.text / self.small_print).max(self.least_cell) * self.width
    }

    /// The same with pencil marks; none if a cell cannot hold them.
    pub fn least_width_with_marks(&self, problem: &Problem, style: &Style) -> Option<Length> {
        let for_marks = style.least.text / (self.mark_pitch * diagram::MARK_SIZE) * self.width;
        (problem.size <= 9).then(|| for_marks.max(self.least_width(style)))
    }
}

/// What to show in the cells.
#[derive(Clone, Copy)]
pub enum View<'a> {
    Clues,
    Answer,
    /// The clues, with a few groups filled in and framed to show the rules.
    Example,
    /// A position part-way through, with pencil marks and one step picked out.
    Lesson(&'a Position<'a>, &'a Step),
}

pub fn draw(puzzle: &Puzzle, view: View, figure: &Figure, width: Length, style: &Style) -> Frame {
    let problem = &puzzle.problem;
    let rules = problem.rules();
    let mut canvas = Canvas::new(problem, &rules, figure, width, style);
    let all = CellSet::first(puzzle.solution.len());
    let groups = match view {
        View::Example => problem.kind.showcase(&rules, &puzzle.solution),
        _ => vec![],
    };
    let picked = groups.iter().fold(CellSet::NONE, |all, &group| all | group);
    match view {
        View::Example if !groups.is_empty() => canvas.pick_out(&picked, style.theme.tint),
        View::Lesson(_, step) => diagram::shade(&mut canvas, step),
        _ => {}
    }
    problem.kind.paint(&mut canvas);
    let given = CellSet::filled(&problem.givens);
    let worked_out = match view {
        View::Clues => CellSet::NONE,
        View::Answer => all,
        View::Example if groups.is_empty() => all,
        View::Example => {
            // No heavier than the border, which is what cage totals keep clear of.
            let width = canvas.weights.border;
            let frames = groups.iter().map(|group| canvas.outline(group)).collect();
            canvas.frame.stroke(frames, style.stroke(width, style.theme.accent));
            picked
        }
        View::Lesson(position, _) => {
            // The marks are the subject, so the digits stand back.
            canvas.digit_scale = 0.78;
            CellSet::filled(&position.values)
        }
    };
    symbols::paint(&mut canvas, &puzzle.solution, &given, true);
    symbols::paint(&mut canvas, &puzzle.solution, &(worked_out - given), false);
    if let View::Lesson(position, step) = view {
        diagram::paint(&mut canvas, position, step);
    }
    if figure.has_legend() {
        symbols::paint_legend(&mut canvas);
    }
    canvas.frame
}
