//! Where a puzzle's cells lie on the page, and how large its type is.

use crate::draw::Length;
use crate::kinds::digits::DigitProblem;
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
    pub purpose: Purpose,
    pub width: f32,
    pub height: f32,
    /// The cell size from which it is pleasant to use.
    pub comfortable_cell: Length,
    /// The top left corner of each cell.
    pub places: Vec<(f32, f32)>,
    /// From one row or column to the next.
    pub pitch: f32,
    /// Between the outer cells and the border.
    pub margin: f32,
    /// The type size of a digit, and of the smallest text.
    pub digit: f32,
    pub small_print: f32,
    /// How far below the centre of its cell a digit sits.
    pub digit_drop: f32,
    /// A bound on the cell size besides the one that the smallest text sets.
    pub least_cell: Length,
    /// The spacing of pencil marks, and how far below the centre they sit.
    pub mark_pitch: f32,
    pub mark_drop: f32,
    /// Their type size, as a share of their spacing.
    pub mark_size: f32,
    /// The part of the width and the height, at the left and the top, that numbers the lines.
    pub ruler: f32,
    pub symbols: Symbols,
    pub aids: Aids,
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
            purpose,
            width,
            height,
            comfortable_cell,
            places,
            pitch: 1.0,
            margin: 0.0,
            digit,
            digit_drop: 0.0,
            small_print,
            least_cell: Length::ZERO,
            mark_pitch: MARKS_SPREAD / 3.0,
            mark_size: 0.92,
            mark_drop: 0.0,
            ruler: 0.0,
            symbols: Symbols::Digits,
            aids: Aids::NONE,
        }
    }

    /// One grid for digits up to 9.
    pub fn oblong(size: GridSize, purpose: Purpose, comfortable: Length) -> Self {
        let sites = size.cells().map(|cell| size.site(cell));
        let places = sites.map(|site| (site.column.into(), site.row.into())).collect();
        Self::new((size.columns as f32, size.rows as f32), places, purpose, comfortable)
    }

    /// The same with gaps between the cells, and a margin round them.
    pub fn spaced(self, pitch: f32, margin: f32) -> Self {
        let places =
            self.places.iter().map(|(x, y)| (x * pitch + margin, y * pitch + margin)).collect();
        let [width, height] =
            [self.width, self.height].map(|cells| (cells - 1.0) * pitch + 1.0 + 2.0 * margin);
        Self { places, pitch, margin, width, height, ..self }
    }

    /// The same without a problem's dark squares, so that each of its cells has a place.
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
        arrangement.comfortable_cell = arrangement.comfortable_cell * roomier;
        arrangement.mark_pitch = MARKS_SPREAD / mark_columns(size).max(2) as f32;
        if size > 9 {
            // Room for two digits.
            arrangement.digit *= 0.86;
            arrangement.small_print = arrangement.digit;
            arrangement.mark_size = 0.76;
        }
        arrangement
    }

    /// A variant's `arrangements`, with what these symbols need.
    pub fn with_symbols(
        mut arrangements: Vec<Self>,
        symbols: &Symbols,
        purpose: Purpose,
    ) -> Vec<Self> {
        for arrangement in &mut arrangements {
            arrangement.symbols = symbols.clone();
            if symbols.are_pictures() {
                arrangement.mark_size = PICTURE_MARK;
                arrangement.comfortable_cell = arrangement.comfortable_cell.max(match purpose {
                    Purpose::Puzzle => PICTURE_CELL,
                    Purpose::Answer => PICTURE_ANSWER_CELL,
                });
            }
            if arrangement.has_legend() {
                arrangement.height += LEGEND;
            }
            if arrangement.has_legend() && symbols.text(1).is_some() {
                arrangement.small_print = arrangement.small_print.min(LEGEND_TYPE);
            }
        }
        arrangements
    }

    pub fn with_aids(self, aids: Aids) -> Self {
        let mut aided = if aids.coordinates { self.with_ruler(RULER) } else { self };
        if aids.candidates {
            let least = if aided.symbols.are_drawn() { LEAST_DRAWN_MARK } else { LEAST_MARK };
            aided.small_print = aided.small_print.min(aided.mark_type());
            aided.least_cell = aided.least_cell.max(least / aided.mark_type());
            aided.comfortable_cell = aided.comfortable_cell.max(aided.least_cell * ROOM_FOR_MARKS);
        }
        Self { aids, ..aided }
    }

    /// The same with pencil marks, and room to number its rows and columns, as a lesson has.
    pub fn for_lesson(self) -> Self {
        let ruler = self.mark_pitch * LESSON_RULER;
        let least_mark = if self.symbols.are_drawn() { LEAST_DRAWN_MARK } else { Length::ZERO };
        let least_cell = self.least_cell.max(least_mark / self.mark_type());
        Self {
            small_print: self.small_print.min(self.mark_type()),
            least_cell,
            ..self.with_ruler(ruler)
        }
    }

    fn with_ruler(self, ruler: f32) -> Self {
        Self { width: self.width + ruler, height: self.height + ruler, ruler, ..self }
    }

    /// The type size of a pencil mark.
    pub fn mark_type(&self) -> f32 {
        self.mark_pitch * self.mark_size
    }

    pub fn has_legend(&self) -> bool {
        self.symbols.need_a_legend() && self.purpose == Purpose::Puzzle
    }

    /// What layout needs to know of each of `choices`.
    pub fn figures(choices: &[Self]) -> Vec<Figure> {
        choices.iter().enumerate().map(|(index, arrangement)| arrangement.figure(index)).collect()
    }

    pub fn figure(&self, index: usize) -> Figure {
        Figure {
            purpose: self.purpose,
            aids: self.aids,
            index,
            width: self.width,
            height: self.height,
            ruler: self.ruler,
            legend: if self.has_legend() { LEGEND } else { 0.0 },
            comfortable_cell: self.comfortable_cell,
            small_print: self.small_print,
            least_cell: self.least_cell,
        }
    }
}

/// How many marks stand side by side in a cell.
pub fn mark_columns(values: usize) -> usize {
    (1..).find(|columns| columns * columns >= values).unwrap_or(1)
}
