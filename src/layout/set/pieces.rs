//! Squares with pictures, to be cut out and laid on a grid.

use super::flow::Flow;
use crate::draw::{Frame, Length, Path, Point, Size};
use crate::kinds::Symbols;

/// A piece is this share of its cell, so that it lies between the lines.
const OF_CELL: f32 = 0.94;
/// Its picture's type size, as a share of its side.
const PICTURE: f32 = 0.7;
const OVER_PIECES: Length = Length::mm(5.0);

/// Fills what is left of the page, and goes on until there are pieces enough for a whole grid.
pub fn set(flow: &mut Flow, symbols: &Symbols, values: usize, cell: Length) {
    let style = &flow.setter.book.style;
    let pen = style
        .stroke(Length::pt(0.6), style.theme.line_colour)
        .dashed(Length::pt(4.0), Length::pt(3.0));
    let side = (cell * OF_CELL).min(flow.width - pen.width);
    let columns = (((flow.width - pen.width) / side) as usize).max(1);
    let mut height = flow.room_left() - OVER_PIECES;
    let mut made = 0;
    while made < values * values {
        let fitting = (((height - pen.width) / side) as usize).max(1);
        let rows = if made == 0 {
            fitting
        } else {
            fitting.min((values * values - made).div_ceil(columns))
        };
        let corner = Point::ORIGIN.shifted(pen.width, 0.5, 0.5);
        let at = |column: f32, row: f32| corner.shifted(side, column, row);
        let (across, down) = (columns as f32, rows as f32);
        let mut frame = Frame::new(Size::new(side * across + pen.width, side * down + pen.width));
        let level = (0..=rows).map(|row| Path::line(at(0.0, row as f32), at(across, row as f32)));
        let upright =
            (0..=columns).map(|column| Path::line(at(column as f32, 0.0), at(column as f32, down)));
        frame.stroke(level.chain(upright).collect(), pen);
        let piece = |index: usize| {
            let value = ((made + index) % values + 1) as u8;
            (value, at((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5))
        };
        symbols.stamp(&mut frame, (0..rows * columns).map(piece), (side * PICTURE, true), style);
        flow.centre(frame, OVER_PIECES);
        made += rows * columns;
        height = flow.page_height();
    }
}
