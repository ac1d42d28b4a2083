//! A decoration in the shape of a puzzle's grid.

use crate::hash::mix;

/// Square tiles, some solid and the rest faint.
#[derive(Debug, Clone)]
pub struct Ornament(pub Vec<Tile>);

/// Its top left corner is in tiles, from the ornament's.
#[derive(Debug, Clone, Copy)]
pub struct Tile {
    pub x: f32,
    pub y: f32,
    pub is_solid: bool,
}

/// What decides which tiles are solid.
#[derive(Debug, Clone, Copy)]
pub enum Motif {
    /// The kind's own features, or else a pattern that this seed chooses.
    Seeded(u64),
    /// The places of the puzzle's clues.
    Clues,
}

impl Ornament {
    /// From rows of text, in which `#` is a solid tile and anything else a faint one.
    pub fn drawn(rows: &[&str]) -> Self {
        let tiles = rows.iter().enumerate().flat_map(|(row, text)| {
            let tile =
                move |(column, own)| Tile { x: column as f32, y: row as f32, is_solid: own == '#' };
            text.chars().enumerate().map(tile)
        });
        Self(tiles.collect())
    }

    /// A plain square, with a scatter of solid tiles.
    pub fn square(side: usize, seed: u64) -> Self {
        let tile = |at: usize| {
            let (row, column) = (at / side, at % side);
            let is_solid = is_in_scatter((row, column), side, seed);
            Tile { x: column as f32, y: row as f32, is_solid }
        };
        Self((0..side * side).map(tile).collect())
    }
}

/// Whether a place in a square is part of a scatter that every turn and reflection leaves alike.
pub fn is_in_scatter((row, column): (usize, usize), side: usize, seed: u64) -> bool {
    let from_middle = |line: usize| (2 * line).abs_diff(side - 1) / 2;
    let far = from_middle(row).max(from_middle(column));
    let near = from_middle(row).min(from_middle(column));
    let edge = from_middle(0);
    // A few places anchor the shape, whatever the rest turns out to be.
    match (far, near) {
        (0, 0) => true,
        _ if edge < 2 => near == edge,
        (1, 1) => false,
        (2, 2) => true,
        _ if (far, near) == (edge, 0) => true,
        _ => mix(seed.wrapping_add((far * side + near) as u64)) % 5 < 2,
    }
}
