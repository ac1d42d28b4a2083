//! Nine boxes of nine tiles, with a symmetric scatter of them solid.

use crate::draw::{Frame, Length, Path, Point, Rect, Size, Style};
use crate::hash::mix;

// In pitches of the tiles.
const SIDE: f32 = 9.6;
const BETWEEN_BOXES: f32 = 0.3;
const TILE: f32 = 0.8;
const CORNER_RADIUS: f32 = 0.12;

/// The share of the accent colour in the other tiles.
const FAINT: f32 = 0.13;

pub fn ornament(side: Length, seed: u64, style: &Style) -> Frame {
    let pitch = side / SIDE;
    let is_solid = |&(row, column): &(usize, usize)| {
        let down = row.abs_diff(4);
        let across = column.abs_diff(4);
        // Tiles that a turn or a reflection swaps have one number.
        let ring = (down.max(across) * 5 + down.min(across)) as u64;
        // The diagonals and edge centres anchor the shape, whatever the rest turns out to be.
        matches!(ring, 0 | 12 | 20) || (ring != 6 && mix(seed.wrapping_add(ring)) % 5 < 2)
    };
    let tile = |(row, column): (usize, usize)| {
        let along = |line: usize| pitch * (line as f32 + 0.5 + (line / 3) as f32 * BETWEEN_BOXES);
        let centre = Point::new(along(column), along(row));
        Path::rounded(Rect::around(centre, pitch * TILE), pitch * CORNER_RADIUS)
    };
    let (solid, faint): (Vec<_>, Vec<_>) = (0..81).map(|at| (at / 9, at % 9)).partition(is_solid);
    let mut frame = Frame::new(Size::new(side, side));
    frame.fill(faint.into_iter().map(tile).collect(), style.tint(FAINT));
    frame.fill(solid.into_iter().map(tile).collect(), style.theme.accent);
    frame
}
