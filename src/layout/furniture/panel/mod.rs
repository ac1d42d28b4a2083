//! The text around a grid: its heading, its list of words or clues, and blanks for a message.
//!
//! The text is measured once, in ems. Fitting then tries sizes of type against those measures, and
//! gives the grid whatever room is left.

mod blanks;
mod columns;
mod draw;
mod fit;
mod measure;

pub use fit::{PanelFit, Panels};

use crate::draw::{Frame, Length, Size};
use crate::kinds::{Figure, Puzzle, Symbols};
use crate::spec::Book;

/// A picture of a puzzle is widened by this factor, up to so many times, until its text fits.
const WIDENING: f32 = 1.2;
const MOST_WIDENINGS: usize = 24;
/// Its text may be so many times as tall as the picture is wide.
const MOST_TALLNESS: f32 = 20.0;

/// A puzzle with its text under it, at least `width` wide; none if it has no text.
pub fn with_panel(puzzle: &Puzzle, figure: &Figure, width: Length, book: &Book) -> Option<Frame> {
    let panels = Panels::of([puzzle].into_iter(), book)?;
    let widths = std::iter::successors(Some(width), |&own| Some(own * WIDENING));
    let fit = widths.take(MOST_WIDENINGS).find_map(|width| {
        panels.fit(figure, Size::new(width, width * MOST_TALLNESS), Some(width), book)
    })?;
    let grid = puzzle.solved.draw(figure, &Symbols::Digits, fit.grid.width, &book.style);
    let mut frame = fit.draw(grid, puzzle, book);
    frame.size.height = fit.bottom;
    Some(frame)
}
