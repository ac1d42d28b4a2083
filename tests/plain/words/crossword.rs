//! "Solve each clue, and write its answer across or down from the cell with its number."

use super::grid::{ACROSS, Grid, Run};
use super::spelling::listed;
use serde_json::{Value, json};

/// Each place with its number. The cells where words start are numbered row by row.
fn numbered(grid: &Grid) -> Vec<(usize, Run)> {
    let slots = grid.slots();
    let mut starts = Vec::from_iter(slots.iter().map(|slot| slot.cells[0]));
    starts.dedup();
    let number = |slot: &Run| 1 + starts.iter().position(|&cell| cell == slot.cells[0]).unwrap();
    slots.iter().map(|slot| (number(slot), slot.clone())).collect()
}

/// The filled grid, or what is wrong with the entries.
pub fn solution(record: &Value) -> Result<String, String> {
    let (mut grid, words) = (Grid::of(record), listed(record));
    let (entries, mut places) = (record["entries"].as_array().unwrap(), numbered(&grid));
    if !grid.is_in_one_piece() {
        return Err("it is in several pieces".into());
    }
    if entries.len() != places.len() || words.len() != places.len() {
        let counts = (places.len(), entries.len(), words.len());
        return Err(format!("its places, entries and words number {counts:?}"));
    }
    for (entry, word) in entries.iter().zip(&words) {
        let is_meant = |(number, slot): &(usize, Run)| {
            let direction = if slot.direction == ACROSS { "across" } else { "down" };
            entry["number"] == *number
                && entry["direction"] == direction
                && entry["cells"] == json!(slot.cells)
        };
        let place = places.iter().position(is_meant).ok_or(format!("no place is {entry}"))?;
        let (_, slot) = places.remove(place);
        if entry["clue"].as_str().is_none_or(|clue| clue.trim().is_empty()) {
            return Err(format!("{entry} has no clue"));
        }
        if !grid.takes(&slot, word) {
            return Err(format!("{} does not fit {entry}", String::from_iter(word)));
        }
        grid.write(&slot, word);
    }
    Ok(grid.text())
}

/// An easy one gives a letter of each answer, and a medium one gives none.
pub fn level(record: &Value) -> &'static str {
    let grid = Grid::of(record);
    let given = Vec::from_iter(grid.slots().iter().map(|slot| grid.letters_in(slot)));
    match (given.iter().min(), given.iter().max()) {
        (Some(1..), _) => "easy",
        (_, Some(0)) => "medium",
        _ => "between easy and medium",
    }
}
