//! Bridges as a plain grid, and in a link to puzz.link.

use crate::kinds::GridFormat;
use crate::kinds::pzpr::{self, Genre};
use crate::kinds::switches::{BRIDGES, reading};

pub const GRID: GridFormat = GridFormat {
    is_cell: |cell| symbol(cell).is_some(),
    form: "write each island as a number from 1 to 8, with `.` for water",
    read: |grid| Ok(reading::grid_record(&BRIDGES, grid, |cell| symbol(cell).unwrap_or('.'))),
    grids_share_an_option: false,
};

pub const GENRE: Genre = Genre {
    names: &["hashi", "hashikake", "bridges"],
    read: |size, body| pzpr::clues(size, &body.numbers(size.area())?, 1, 8),
};

fn symbol(cell: &str) -> Option<char> {
    reading::digit_or_blank(cell, '1'..='8')
}
