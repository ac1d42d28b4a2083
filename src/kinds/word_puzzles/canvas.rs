//! The surface that a grid of letters is painted on. Measures without a type are in cells.

use crate::draw::{Align, Frame, Length, Point, Rect, Style, Type};
use crate::kinds::ruling::{self, Weights};
use crate::kinds::{Aids, Figure, GridSize, Purpose};
use std::collections::BTreeMap;
use unicode_bidi::{BidiClass, bidi_class};

/// The room for the numbers of the rows. In large print they are as large as the letters.
const RULER: f32 = 1.15;
/// How far from the grid the numbers of the rows end, and those of the columns stand.
const FROM_GRID: f32 = 0.14;
/// The most of its column that a number may take.
const MOST_OF_A_COLUMN: f32 = 0.72;
/// Half the height of a small letter with no ascender, in ems.
const HALF_X_HEIGHT: f32 = 0.27;
/// In large print an answer's letters may take so much of their cells.
const CROWDED_ANSWER: f32 = 0.94;
/// Answers are pleasant to read from this width and this cell. Up to 17 a side it is the width that
/// counts, so that the answers of all the usual sizes are set alike.
const ANSWER_WIDTH: Length = Length::mm(57.0);
const ANSWER_CELL: Length = Length::mm(3.2);
const MOST_ANSWERS_TO_A_PAGE: usize = 6;

/// What layout needs to know of a kind's picture.
pub struct Look {
    /// Between the outer cells and the edge of the picture.
    pub margin: f32,
    /// The most of its cell that a puzzle's smallest text may take.
    pub small_print: f32,
    pub most_cell: Length,
    pub is_written_in: bool,
}

impl Look {
    /// `legend` is the room under the grid.
    pub fn figure(&self, size: GridSize, legend: f32, aids: Aids, purpose: Purpose) -> Figure {
        let ruler = if aids.coordinates { RULER } else { 0.0 };
        let [width, height] =
            [size.columns, size.rows].map(|side| side as f32 + 2.0 * self.margin + ruler);
        let plain = |cell| Figure::plain(purpose, width, height + legend, cell);
        match purpose {
            Purpose::Puzzle => Figure {
                aids,
                ruler,
                small_print: self.small_print,
                most_cell: Some(self.most_cell),
                most_to_a_page: Some(1),
                is_written_in: self.is_written_in,
                ..plain(Length::mm(7.5))
            },
            Purpose::Answer => Figure {
                legend,
                small_print: CROWDED_ANSWER,
                least_cell: Length::mm(2.4),
                most_to_a_page: Some(MOST_ANSWERS_TO_A_PAGE),
                ..plain(ANSWER_CELL.max(ANSWER_WIDTH / width))
            },
        }
    }
}

pub fn runs_from_the_right(letters: &[char]) -> bool {
    letters.iter().any(|&own| matches!(bidi_class(own), BidiClass::R | BidiClass::AL))
}

pub struct Canvas<'a> {
    pub frame: Frame,
    pub style: &'a Style,
    pub cell: Length,
    pub weights: Weights,
    size: GridSize,
    margin: f32,
    has_coordinates: bool,
    /// Hebrew and Arabic run from the right, so there the first column is.
    is_mirrored: bool,
    is_lower: bool,
    origin: Point,
}

impl<'a> Canvas<'a> {
    /// The grid stands in the middle of what the ruler and the legend leave. `sample` is some of its letters.
    pub fn new(
        (size, sample): (GridSize, &[char]),
        look: &Look,
        figure: &Figure,
        width: Length,
        style: &'a Style,
    ) -> Self {
        let weights = Weights::for_cell(width / figure.width, style);
        let whole = figure.size(width);
        let (cell, corner) = ruling::fit(whole, (figure.width, figure.height), weights.border);
        let left = (figure.width - figure.ruler - size.columns as f32) / 2.0 + figure.ruler;
        let top =
            (figure.height - figure.legend - figure.ruler - size.rows as f32) / 2.0 + figure.ruler;
        Self {
            frame: Frame::new(whole),
            style,
            cell,
            weights,
            size,
            margin: look.margin,
            has_coordinates: figure.aids.coordinates,
            is_mirrored: runs_from_the_right(sample),
            is_lower: sample.iter().any(|own| own.is_lowercase()),
            origin: corner.shifted(cell, left, top),
        }
    }

    /// So many cells across and down from the grid's top left corner.
    pub fn point(&self, (x, y): (f32, f32)) -> Point {
        self.origin.shifted(self.cell, x, y)
    }

    /// A cell's top left corner.
    pub fn corner(&self, cell: usize) -> (f32, f32) {
        let (row, column) = (cell / self.size.columns, cell % self.size.columns);
        let column = if self.is_mirrored { self.size.columns - 1 - column } else { column };
        (column as f32, row as f32)
    }

    pub fn centre(&self, cell: usize) -> Point {
        self.point(self.corner(cell)).shifted(self.cell, 0.5, 0.5)
    }

    /// All the cells, with the margin around them.
    pub fn area(&self) -> Rect {
        let far = self.point((self.size.columns as f32, self.size.rows as f32));
        Rect::between(self.origin, far).inset(-self.cell * self.margin)
    }

    /// Writes each letter in its cell, in the type that `sets` has at its index, `down` from the middle.
    pub fn write(
        &mut self,
        letters: impl Iterator<Item = (usize, char, usize)>,
        sets: &[Type],
        down: f32,
    ) {
        // Each is shaped once, however often it stands in the grid.
        let mut lines = BTreeMap::new();
        for (cell, letter, index) in letters {
            let set = sets[index];
            let line =
                lines.entry((letter, index)).or_insert_with(|| set.line(&letter.to_string()));
            let half =
                if self.is_lower { set.size * HALF_X_HEIGHT } else { set.cap_height() / 2.0 };
            let baseline = self.centre(cell).shifted(half + self.cell * down, 0.0, 1.0);
            self.frame.write(line, baseline, Align::Centre);
        }
    }

    /// The picture, with its rows and columns numbered if its figure has room for that.
    pub fn finish(mut self) -> Frame {
        if !self.has_coordinates {
            return self.frame;
        }
        let set = self.style.label(ruling::coordinate_size(self.cell, ruling::PUZZLE_DIGIT));
        let out = -(self.margin + FROM_GRID);
        // In large print, numbers of two digits would run into each other.
        let is_crowded = set.width("00") > self.cell * MOST_OF_A_COLUMN;
        for column in (0..self.size.columns).filter(|own| !is_crowded || *own < 9 || own % 2 == 0) {
            let baseline = self.point((self.corner(column).0 + 0.5, out - FROM_GRID));
            self.frame.write(&set.line(&(column + 1).to_string()), baseline, Align::Centre);
        }
        for row in 0..self.size.rows {
            let end = self.point((out, row as f32 + 0.5)).shifted(set.cap_height(), 0.0, 0.5);
            self.frame.write(&set.line(&(row + 1).to_string()), end, Align::Right);
        }
        self.frame
    }
}
