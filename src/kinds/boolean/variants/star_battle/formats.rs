//! A Star Battle as a plain grid of regions, and in a link to puzz.link.

use super::{STARS, most_stars, usual_stars};
use crate::error::Result;
use crate::kinds::boolean::{STAR_BATTLE, reading};
use crate::kinds::game_ids::leading_number;
use crate::kinds::pzpr::{self, Body, Genre};
use crate::kinds::{Board, GridFormat, GridSize, Record, TextGrid};
use serde_json::Value;

pub const GRID: GridFormat = GridFormat {
    is_cell: |cell| match cell.as_bytes() {
        [label] => label.is_ascii_alphanumeric(),
        [tens, units] => tens.is_ascii_digit() && units.is_ascii_digit(),
        _ => false,
    },
    form: "write each cell as the number or the letter of its region; every cell must be in one",
    read: read_grid,
    grids_share_an_option: false,
};

pub const GENRE: Genre = Genre { names: &["starbattle"], read: read_link };

/// A record tells regions apart by their characters, whichever those are.
fn label(region: usize) -> char {
    char::from_u32('A' as u32 + region as u32).unwrap_or(char::MAX)
}

fn read_grid(grid: &TextGrid) -> Result<Record> {
    let first_alike = |cell| grid.cells.iter().position(|other| other == cell).unwrap_or(0);
    let regions = grid.cells.iter().map(first_alike).map(label).collect();
    let board = Board::of_size(&STAR_BATTLE, grid.size);
    let record = Record { regions: Some(regions), ..Record::of(board) };
    if let Some(stars) = grid.extra_number {
        return Ok(Record { own: reading::setting(STARS, stars), ..record });
    }
    let usual = usual_stars(board.size);
    let others = (1..=most_stars(board.size)).filter(|&stars| stars != usual);
    let choices: Vec<Value> = [usual].into_iter().chain(others).map(Value::from).collect();
    Ok(reading::with_proper_setting(&STAR_BATTLE, record, STARS, &choices))
}

/// The number of stars, a slash, and the walls.
fn read_link(size: GridSize, body: &mut Body) -> Result<Record> {
    let (stars, rest) = leading_number::<u8>(body.0).ok_or_else(pzpr::damaged)?;
    body.0 = rest.strip_prefix('/').ok_or_else(pzpr::damaged)?;
    let mut regions = vec![' '; size.area()];
    for (region, cells) in body.areas(size)?.into_iter().enumerate() {
        cells.into_iter().for_each(|cell| regions[cell] = label(region));
    }
    let regions = Some(regions.into_iter().collect());
    Ok(Record { regions, own: reading::setting(STARS, stars), ..pzpr::record(size, None) })
}
