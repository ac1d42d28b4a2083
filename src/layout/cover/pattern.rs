//! The patterns behind a side. Each keeps within its face, so nothing needs clipping.

use super::side::SetSide;
use crate::draw::{Colour, Frame, Length, Path, Point, Rect};
use crate::hash::mix;
use crate::spec::Pattern;
use itertools::Itertools;

/// `focus` is the middle of the side's puzzle, and `taken` what stands on the side.
pub fn draw(frame: &mut Frame, side: &SetSide, focus: Point, taken: &[Rect]) {
    let (design, face) = (side.design, side.panel.face);
    let (palette, unit) = (&side.composer.palette, side.composer.unit);
    let mut colours: Vec<Colour> =
        design.pattern_colours.iter().map(|&paint| palette.colour(paint)).collect();
    if colours.is_empty() {
        colours = palette.faint_tones().into();
    }
    let shapes = match design.pattern {
        Pattern::None => vec![],
        Pattern::Tiles => tiles(face),
        Pattern::Rays => rays(face, focus),
        Pattern::Lattice => cells(face, unit * 8.0).flat_map(diamond).collect(),
        Pattern::Confetti => {
            cells(face, unit * 10.0).filter_map(|cell| confetti(cell, taken)).collect()
        }
        Pattern::Grid => cells(face, unit * 12.0).map(square).collect(),
    };
    for (turn, &colour) in colours.iter().enumerate() {
        let own = shapes.iter().filter(|(group, _)| group % colours.len() == turn);
        frame.fill(own.map(|(_, path)| path.clone()).collect(), colour);
    }
}

/// One shape of a pattern, after its group. The shapes of a group share a colour.
type PatternShape = (usize, Path);
/// A cell's column, row and area.
type PatternCell = (usize, usize, Rect);

fn cells_along(side: Length, pitch: Length) -> usize {
    ((side / pitch).round() as usize).max(1)
}

/// Cuts `face` into cells that are nearly square.
fn cells(face: Rect, pitch: Length) -> impl Iterator<Item = PatternCell> {
    let (columns, rows) = (cells_along(face.width, pitch), cells_along(face.height, pitch));
    let (width, height) = (face.width / columns as f32, face.height / rows as f32);
    (0..rows).cartesian_product(0..columns).map(move |(row, column)| {
        let (x, y) = (face.x + width * column as f32, face.y + height * row as f32);
        (column, row, Rect::new(x, y, width, height))
    })
}

/// A number below `most` that looks like chance, but is the same on every cover.
fn scattered(column: usize, row: usize, purpose: u64, most: u64) -> u64 {
    mix(mix(mix(purpose + 1) ^ column as u64) ^ row as u64) % most
}

/// A field of tiles in the lower half, like a grid seen from afar.
fn tiles(face: Rect) -> Vec<PatternShape> {
    const ACROSS: f32 = 12.0;
    const FIELD_HEIGHT: f32 = 0.52;
    // In pitches.
    const GAP: f32 = 0.06;
    const CORNER: f32 = 0.1;
    let pitch = face.width / ACROSS;
    let height = pitch * (face.height * FIELD_HEIGHT / pitch).floor();
    let rows = cells_along(height, pitch) as u64;
    let mut tiles = vec![];
    for (column, row, cell) in cells(Rect { y: face.bottom() - height, height, ..face }, pitch) {
        // The higher its row, the likelier a tile is to be missing.
        if scattered(column, row, 0, rows + 1) <= row as u64 {
            let tile = Path::rounded(cell.inset(pitch * GAP), pitch * CORNER);
            tiles.push((scattered(column, row, 1, 2) as usize, tile));
        }
    }
    tiles
}

/// Wedges from `focus` to the edges.
fn rays(face: Rect, focus: Point) -> Vec<PatternShape> {
    /// Wedges and gaps along the shorter edge.
    const ACROSS: f32 = 8.0;
    let pitch = face.width.min(face.height) / ACROSS;
    let (top_right, bottom_left) =
        (Point::new(face.right(), face.y), Point::new(face.x, face.bottom()));
    let corners = [face.corner(), top_right, face.far_corner(), bottom_left, face.corner()];
    let along = |ends: &[Point]| {
        let (from, to) = (ends[0], ends[1]);
        let steps = (from.distance(to) / pitch).round();
        (0..steps as usize)
            .map(move |step| [step, step + 1].map(|at| from.towards(to, at as f32 / steps)))
    };
    let wedges = corners.windows(2).flat_map(along).step_by(2);
    wedges.map(|[from, to]| (0, Path::polygon([focus, from, to]))).collect()
}

/// A diamond with a dot in it, as on a bookbinder's paper.
fn diamond((_, _, cell): PatternCell) -> [PatternShape; 2] {
    // In widths of a cell.
    const GAP: f32 = 0.05;
    const DOT: f32 = 0.08;
    let (centre, room) = (cell.centre(), cell.inset(cell.width * GAP));
    let tips = [
        (centre.x, room.y),
        (room.right(), centre.y),
        (centre.x, room.bottom()),
        (room.x, centre.y),
    ];
    let diamond = Path::polygon(tips.map(|(x, y)| Point::new(x, y)));
    [(0, diamond), (1, Path::circle(centre, cell.width * DOT))]
}

/// A star, a dot or a square, unless something else is there.
fn confetti((column, row, cell): PatternCell, taken: &[Rect]) -> Option<PatternShape> {
    // In widths of a cell.
    const SMALLEST: f32 = 0.12;
    const LARGEST: f32 = 0.3;
    const CLEARANCE: f32 = 0.22;
    let share = |purpose| scattered(column, row, purpose, 101) as f32 / 100.0;
    let radius = cell.width.min(cell.height) * (SMALLEST + (LARGEST - SMALLEST) * share(0));
    let room = cell.inset(radius);
    let centre = Point::new(room.x + room.width * share(1), room.y + room.height * share(2));
    let space = Rect::around(centre, (radius + cell.width * CLEARANCE) * 2.0);
    let path = match scattered(column, row, 3, 4) {
        0 => Path::circle(centre, radius * 0.6),
        1 => Path::rounded(Rect::around(centre, radius * 1.3), radius * 0.3),
        _ => Path::star(centre, radius),
    };
    let is_free = !taken.iter().any(|area| area.overlaps(space));
    is_free.then_some((column + row * 2, path))
}

/// A large cell of a grid. Some are lighter.
fn square((column, row, cell): PatternCell) -> PatternShape {
    /// In widths of a cell.
    const GAP: f32 = 0.025;
    (usize::from(scattered(column, row, 0, 4) == 0), Path::rect(cell.inset(cell.width * GAP)))
}
