//! What the game ids of Simon Tatham's puzzles have in common.

use super::{GridSize, KindRef};
use crate::error::{Error, Result};
use puzzlebook_logic::Groups;

pub fn damaged_id(game: &str, cause: &str) -> Error {
    Error::failure(format!("this is not a whole game id of {game}: {cause}"))
        .hint("copy it again, from Game, Specific")
}

/// Refuses an id of `game` unless `kind` is read at its size, and it has as many `cells` as that.
pub fn check_grid(kind: KindRef, game: &str, size: GridSize, cells: usize) -> Result<()> {
    kind.check_size(size, kind.about().readable_sizes).map_err(Error::into_failure)?;
    if cells != size.area() {
        return Err(damaged_id(game, &format!("it has {cells} cells, and not {}", size.area())));
    }
    Ok(())
}

/// The length of the run that a letter stands for: 1 for `a`. Any other symbol stands for none.
pub fn run_length(symbol: u8) -> usize {
    if symbol.is_ascii_lowercase() { usize::from(symbol - b'a') + 1 } else { 0 }
}

/// The number that `text` starts with, and what follows it.
pub fn leading_number<T: std::str::FromStr>(text: &str) -> Option<(T, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// The cells of each area of a square grid; none if the walls do not fit it.
///
/// The edges between cells are taken along each row, then down each column. A letter is a run of
/// open ones before a wall, `a` for one, and `_` is a wall alone.
pub fn areas_between_walls(text: &str, size: usize) -> Option<Vec<Vec<usize>>> {
    let places = (0..size).flat_map(|line| (0..size - 1).map(move |step| (line, step)));
    let across = places.clone().map(|(row, column)| (row * size + column, row * size + column + 1));
    let down = places.map(|(column, row)| (row * size + column, (row + 1) * size + column));
    let edges: Vec<(usize, usize)> = across.chain(down).collect();
    let mut is_open = vec![];
    for symbol in text.bytes().take(edges.len() + 2) {
        is_open.resize(is_open.len() + run_length(symbol), true);
        is_open.push(false);
    }
    // A last wall, past the last edge, ends the last run.
    if is_open.len() != edges.len() + 1 || text.contains(char::is_numeric) {
        return None;
    }
    let mut groups = Groups::new(size * size);
    for (&(a, b), _) in edges.iter().zip(is_open).filter(|(_, is_open)| *is_open) {
        groups.join(a, b);
    }
    let leaders: Vec<usize> = (0..size * size).map(|cell| groups.leader(cell)).collect();
    let area = |leader: usize| {
        (0..size * size).filter(|&cell| leaders[cell] == leader).collect::<Vec<_>>()
    };
    Some((0..size * size).map(area).filter(|cells| !cells.is_empty()).collect())
}
