//! Arranging square cards in rows. The first may take the place of four or nine of the others.

use crate::draw::{Length, Point, Rect, Size};
use itertools::Itertools;

/// Between two cards, in widths of a small one.
const GAP: f32 = 0.07;
/// The most columns that the first card spans.
const LARGEST_SPAN: usize = 3;

pub struct Mosaic {
    pub size: Size,
    pub places: Vec<Rect>,
}

impl Mosaic {
    /// The arrangement of `count` cards that covers most of `room`, with no side outside `sides`.
    /// The share `overhang` of the first card's side is kept clear all round.
    pub fn best(count: usize, room: Size, sides: (Length, Length), overhang: f32) -> Option<Self> {
        let shapes = (1..=LARGEST_SPAN).cartesian_product(1..count + LARGEST_SPAN);
        let cells = shapes.filter_map(|(span, columns)| cells(count, span, columns));
        let mosaics = cells.map(|cells| Self::fitted(&cells, room, sides.1, overhang));
        let usable = mosaics.filter(|own| own.places.iter().all(|place| place.width >= sides.0));
        usable.max_by(|one, other| one.covered().total_cmp(&other.covered()))
    }

    fn covered(&self) -> f32 {
        self.places.iter().map(|place| place.width.to_pt() * place.height.to_pt()).sum()
    }

    fn fitted(cells: &[Cell], room: Size, widest: Length, overhang: f32) -> Self {
        let margin = cells[0].side() * overhang;
        let extent = |start: fn(&Cell) -> f32| {
            let ends = cells.iter().map(|cell| start(cell) * (1.0 + GAP) + cell.side());
            ends.fold(0.0, f32::max) + margin * 2.0
        };
        let (width, height) = (extent(|cell| cell.column), extent(|cell| cell.row));
        let small = (room.width / width).min(room.height / height).min(widest / cells[0].side());
        let place = |cell: &Cell| {
            let [x, y] = [cell.column, cell.row].map(|at| small * (margin + at * (1.0 + GAP)));
            Size::new(small * cell.side(), small * cell.side()).at(Point::new(x, y))
        };
        let size = Size::new(small * width, small * height);
        Self { size, places: cells.iter().map(place).collect() }
    }
}

/// A card's place among the rows and columns.
struct Cell {
    column: f32,
    row: f32,
    span: usize,
}

impl Cell {
    /// In widths of a small card.
    fn side(&self) -> f32 {
        self.span as f32 * (1.0 + GAP) - GAP
    }
}

/// None if that many columns would leave a hole. Only among equal cards may the last row be one
/// short, and then it is centred.
fn cells(count: usize, span: usize, columns: usize) -> Option<Vec<Cell>> {
    let taken = count - 1 + span * span;
    let rows = taken.div_ceil(columns);
    let missing = rows * columns - taken;
    if span > columns.min(rows) || missing > usize::from(span == 1 && rows > 1) {
        return None;
    }
    let free = (0..rows).cartesian_product(0..columns).filter(|&(row, at)| row.max(at) >= span);
    let small = free.take(count - 1).map(|(row, column)| {
        let indent = if row + 1 == rows { missing as f32 / 2.0 } else { 0.0 };
        Cell { column: column as f32 + indent, row: row as f32, span: 1 }
    });
    Some([Cell { column: 0.0, row: 0.0, span }].into_iter().chain(small).collect())
}
