//! The patterns behind a side. Each keeps within its face, so nothing needs clipping.

use super::Composer;
use crate::draw::{Colour, Frame, Length, Path, Point, Rect};
use crate::hash::mix;
use crate::spec::{Pattern, Side};

/// Where a design names no colours: the shares of the text's colour in two tones of the ground.
const FAINT_TONES: [f32; 2] = [0.06, 0.12];

/// `focus` is the middle of the side's puzzle, and `taken` what stands on the side.
pub fn draw(
    frame: &mut Frame,
    composer: &Composer,
    design: &Side,
    face: Rect,
    focus: Point,
    taken: &[Rect],
) {
    let palette = &composer.palette;
    let mut colours: Vec<Colour> =
        design.pattern_colours.iter().map(|&paint| palette.colour(paint)).collect();
    if colours.is_empty() {
        colours = FAINT_TONES.map(|share| palette.ground.blend(palette.text, share)).into();
    }
    let shapes = match design.pattern {
        Pattern::None => vec![],
        Pattern::Tiles => tiles(face),
        Pattern::Rays => rays(face, focus),
        Pattern::Lattice => lattice(Cells::new(face, composer.unit * 8.0)),
        Pattern::Confetti => confetti(Cells::new(face, composer.unit * 10.0), taken),
        Pattern::Grid => grid(Cells::new(face, composer.unit * 12.0)),
    };
    for (turn, &colour) in colours.iter().enumerate() {
        let own = shapes.iter().filter(|shape| shape.colour_group % colours.len() == turn);
        frame.fill(own.map(|shape| shape.path.clone()).collect(), colour);
    }
}

/// One shape of a pattern. Those with the same `colour_group` share a colour.
struct PatternShape {
    colour_group: usize,
    path: Path,
}

/// A face cut into cells that are nearly square.
struct Cells {
    face: Rect,
    columns: usize,
    rows: usize,
}

impl Cells {
    fn new(face: Rect, pitch: Length) -> Self {
        let count = |side: Length| ((side / pitch).round() as usize).max(1);
        Self { face, columns: count(face.width), rows: count(face.height) }
    }

    /// Each cell, with its column and its row.
    fn all(&self) -> impl Iterator<Item = (usize, usize, Rect)> {
        let Cells { face, columns, rows } = *self;
        let (width, height) = (face.width / columns as f32, face.height / rows as f32);
        (0..columns * rows).map(move |at| {
            let (column, row) = (at % columns, at / columns);
            (
                column,
                row,
                Rect::new(
                    face.x + width * column as f32,
                    face.y + height * row as f32,
                    width,
                    height,
                ),
            )
        })
    }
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
    let cells = Cells::new(Rect { y: face.bottom() - height, height, ..face }, pitch);
    // The higher its row, the likelier a tile is to be missing.
    let kept = cells
        .all()
        .filter(|&(column, row, _)| scattered(column, row, 0, cells.rows as u64 + 1) <= row as u64);
    let tile = |(column, row, cell): (usize, usize, Rect)| PatternShape {
        colour_group: scattered(column, row, 1, 2) as usize,
        path: Path::rounded(cell.inset(pitch * GAP), pitch * CORNER),
    };
    kept.map(tile).collect()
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
    wedges
        .map(|[from, to]| PatternShape { colour_group: 0, path: Path::polygon([focus, from, to]) })
        .collect()
}

/// Diamonds with a dot in each, as on a bookbinder's paper.
fn lattice(cells: Cells) -> Vec<PatternShape> {
    // In widths of a cell.
    const GAP: f32 = 0.05;
    const DOT: f32 = 0.08;
    let motif = |(_, _, cell): (usize, usize, Rect)| {
        let (centre, room) = (cell.centre(), cell.inset(cell.width * GAP));
        let tips = [
            (centre.x, room.y),
            (room.right(), centre.y),
            (centre.x, room.bottom()),
            (room.x, centre.y),
        ];
        [
            PatternShape {
                colour_group: 0,
                path: Path::polygon(tips.map(|(x, y)| Point::new(x, y))),
            },
            PatternShape { colour_group: 1, path: Path::circle(centre, cell.width * DOT) },
        ]
    };
    cells.all().flat_map(motif).collect()
}

/// Stars, dots and squares wherever nothing else is.
fn confetti(cells: Cells, taken: &[Rect]) -> Vec<PatternShape> {
    // In widths of a cell.
    const SMALLEST: f32 = 0.12;
    const LARGEST: f32 = 0.3;
    const CLEARANCE: f32 = 0.22;
    let piece = |(column, row, cell): (usize, usize, Rect)| {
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
        is_free.then_some(PatternShape { colour_group: column + row * 2, path })
    };
    cells.all().filter_map(piece).collect()
}

/// Large cells all over, some of them lighter.
fn grid(cells: Cells) -> Vec<PatternShape> {
    /// In widths of a cell.
    const GAP: f32 = 0.025;
    let square = |(column, row, cell): (usize, usize, Rect)| PatternShape {
        colour_group: usize::from(scattered(column, row, 0, 4) == 0),
        path: Path::rect(cell.inset(cell.width * GAP)),
    };
    cells.all().map(square).collect()
}
