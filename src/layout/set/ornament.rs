//! An ornament's tiles, solid and faint.

use crate::draw::{Frame, Path, Point, Rect, Size, Style};
use crate::kinds::{Ornament, Tile};

// In pitches of the tiles.
const TILE: f32 = 0.8;
const CORNER_RADIUS: f32 = 0.12;
/// An ornament of fewer tiles is drawn smaller, or they would be slabs.
const FEWEST_ACROSS: f32 = 5.0;

/// The share of the accent colour in the other tiles.
const FAINT: f32 = 0.13;

pub fn draw(Ornament(tiles): &Ornament, room: Size, style: &Style) -> Frame {
    let extent = |along: fn(&Tile) -> f32| tiles.iter().map(along).fold(0.0, f32::max) + 1.0;
    let (across, down) = (extent(|tile| tile.x), extent(|tile| tile.y));
    let pitch = (room.width / across).min(room.height / down.max(FEWEST_ACROSS));
    let shapes = |is_solid: bool| {
        let shape = |tile: &Tile| {
            let centre = Point::ORIGIN.shifted(pitch, tile.x + 0.5, tile.y + 0.5);
            Path::rounded(Rect::around(centre, pitch * TILE), pitch * CORNER_RADIUS)
        };
        tiles.iter().filter(|tile| tile.is_solid == is_solid).map(shape).collect()
    };
    let mut frame = Frame::new(Size::new(pitch * across, pitch * down));
    frame.fill(shapes(false), style.tint(FAINT));
    frame.fill(shapes(true), style.theme.accent);
    frame
}
