//! Where a puzzle's cells lie on the page, and how large its type is.

use crate::draw::Length;
use crate::kinds::digits::puzzle::DigitProblem;
use crate::kinds::ruling::{ANSWER_CELL, ANSWER_DIGIT, CROWDED_DIGIT, PUZZLE_DIGIT, RULER};
use crate::kinds::{Aids, Figure, GridSize, Purpose, Symbols};
use std::borrow::Cow;

// The row of symbols under a grid, in cells: its height and its type size.
pub const LEGEND: f32 = 0.8;
pub const LEGEND_TYPE: f32 = 0.54;
/// The room for the numbers of a lesson's rows and columns, in the spacing of its pencil marks.
const LESSON_RULER: f32 = 1.3;

/// The share of a cell that its pencil marks spread over.
const MARKS_SPREAD: f32 = 0.87;
/// The least type in which pencil marks can be read: letters and digits, and drawings.
const LEAST_MARK: Length = Length::pt(6.5);
const LEAST_DRAWN_MARK: Length = Length::pt(11.0);
/// A picture is wider than a digit, and has more detail.
const PICTURE_MARK: f32 = 0.76;
const PICTURE_CELL: Length = Length::mm(11.0);
const PICTURE_ANSWER_CELL: Length = Length::mm(5.5);
/// A cell with marks is comfortable at this multiple of its least size.
const ROOM_FOR_MARKS: f32 = 1.2;

/// One arrangement of a puzzle on the page. Measures without a type are in cells.
#[derive(Debug, Clone)]
pub struct Arrangement {
    /// What layout knows of it.
    pub figure: Figure,
    /// The top left corner of each cell.
    pub places: Vec<(f32, f32)>,
    /// From one row or column to the next.
    pub pitch: f32,
    /// Between the outer cells and the border.
    pub margin: f32,
    /// The type size of a digit.
    pub digit: f32,
    /// The type size of its totals or other clues, if it has any that are smaller than its digits.
    pub clue: Option<f32>,
    /// How far below the centre of its cell a digit sits.
    pub digit_drop: f32,
    /// The spacing of pencil marks, and how far below the centre they sit.
    pub mark_pitch: f32,
    pub mark_drop: f32,
    /// Their type size, as a share of their spacing.
    pub mark_size: f32,
    pub symbols: Symbols,
}

impl Arrangement {
    pub fn new(
        (width, height): (f32, f32),
        places: Vec<(f32, f32)>,
        purpose: Purpose,
        comfortable: Length,
    ) -> Self {
        let (digit, small_print, comfortable_cell) = match purpose {
            Purpose::Puzzle => (PUZZLE_DIGIT, PUZZLE_DIGIT, comfortable),
            Purpose::Answer => (ANSWER_DIGIT, CROWDED_DIGIT, ANSWER_CELL),
        };
        Self {
            figure: Figure {
                small_print,
                ..Figure::plain(purpose, width, height, comfortable_cell)
            },
            places,
            pitch: 1.0,
            margin: 0.0,
            digit,
            clue: None,
            digit_drop: 0.0,
            mark_pitch: MARKS_SPREAD / 3.0,
            mark_size: 0.92,
            mark_drop: 0.0,
            symbols: Symbols::Digits,
        }
    }

    /// One grid for digits up to 9.
    pub fn oblong(size: GridSize, purpose: Purpose, comfortable: Length) -> Self {
        let sites = size.cells().map(|cell| size.site(cell));
        let places = sites.map(|site| (site.column.into(), site.row.into())).collect();
        Self::new((size.columns as f32, size.rows as f32), places, purpose, comfortable)
    }

    /// Puts gaps between the cells, and a margin round them.
    pub fn spaced(self, pitch: f32, margin: f32) -> Self {
        let places =
            self.places.iter().map(|(x, y)| (x * pitch + margin, y * pitch + margin)).collect();
        let spread = |cells: f32| (cells - 1.0) * pitch + 1.0 + 2.0 * margin;
        let [width, height] = [self.figure.width, self.figure.height].map(spread);
        Self { places, pitch, margin, figure: Figure { width, height, ..self.figure }, ..self }
    }

    /// Leaves out a problem's dark squares, so that each of its cells has a place.
    pub fn fitted_to(&self, problem: &DigitProblem) -> Cow<'_, Self> {
        if !problem.has_dark_squares() {
            return Cow::Borrowed(self);
        }
        let squares = self.places.iter().zip(problem.slots());
        let places = squares.filter_map(|(&place, slot)| slot.and(Some(place))).collect();
        Cow::Owned(Self { places, ..self.clone() })
    }

    /// One grid with a digit for each row. `comfortable` is for 9x9; smaller grids are for larger
    /// handwriting.
    pub fn square(size: usize, purpose: Purpose, comfortable: Length) -> Self {
        let roomier = match size {
            4 => 1.9,
            6 => 1.3,
            _ => 1.0,
        };
        let mut arrangement = Self::oblong(GridSize::square(size), purpose, comfortable);
        arrangement.figure.comfortable_cell = arrangement.figure.comfortable_cell * roomier;
        arrangement.mark_pitch = MARKS_SPREAD / mark_columns(size).max(2) as f32;
        if size > 9 {
            // Room for two digits.
            arrangement.digit *= 0.86;
            arrangement.figure.small_print = arrangement.digit;
            arrangement.mark_size = 0.76;
        }
        arrangement
    }

    /// Makes room for what these symbols need.
    pub fn with_symbols(mut self, symbols: &Symbols) -> Self {
        let figure = &mut self.figure;
        if symbols.are_pictures() {
            self.mark_size = PICTURE_MARK;
            figure.comfortable_cell = figure.comfortable_cell.max(match figure.purpose {
                Purpose::Puzzle => PICTURE_CELL,
                Purpose::Answer => PICTURE_ANSWER_CELL,
            });
        }
        if symbols.need_a_legend() && figure.purpose == Purpose::Puzzle {
            figure.legend = LEGEND;
            figure.height += LEGEND;
            if symbols.text(1).is_some() {
                figure.small_print = figure.small_print.min(LEGEND_TYPE);
            }
        }
        Self { symbols: symbols.clone(), ..self }
    }

    pub fn with_aids(mut self, aids: Aids) -> Self {
        self.figure.aids = aids;
        if aids.coordinates {
            self.add_ruler(RULER);
        }
        if aids.candidates {
            self.add_marks(LEAST_MARK);
            let roomy = self.figure.least_cell * ROOM_FOR_MARKS;
            self.figure.comfortable_cell = self.figure.comfortable_cell.max(roomy);
        }
        self
    }

    /// Makes room for a lesson's pencil marks, and for the numbers of its rows and columns.
    pub fn for_lesson(mut self) -> Self {
        self.add_ruler(self.mark_pitch * LESSON_RULER);
        self.add_marks(Length::ZERO);
        self
    }

    fn add_ruler(&mut self, ruler: f32) {
        let Figure { width, height, .. } = self.figure;
        self.figure = Figure { width: width + ruler, height: height + ruler, ruler, ..self.figure };
    }

    /// `least` is the smallest type for marks that are written, and not drawn.
    fn add_marks(&mut self, least: Length) {
        let least = if self.symbols.are_drawn() { LEAST_DRAWN_MARK } else { least };
        self.figure.small_print = self.figure.small_print.min(self.mark_type());
        self.figure.least_cell = self.figure.least_cell.max(least / self.mark_type());
    }

    /// The type size of a pencil mark.
    pub fn mark_type(&self) -> f32 {
        self.mark_pitch * self.mark_size
    }
}

/// How many marks stand side by side in a cell.
pub fn mark_columns(values: usize) -> usize {
    (1..).find(|columns| columns * columns >= values).unwrap_or(1)
}
