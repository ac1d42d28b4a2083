//! A Slitherlink as a plain grid, and in a link to puzz.link.

use crate::error::Result;
use crate::kinds::boolean::{SLITHERLINK, reading};
use crate::kinds::pzpr::{self, Body, Genre};
use crate::kinds::{GridFormat, GridSize, Record};

pub const GRID: GridFormat = GridFormat {
    is_cell: |cell| symbol(cell).is_some(),
    form: "write each cell as a number from 0 to 3, with `.` for a blank",
    read: |grid| Ok(reading::grid_record(&SLITHERLINK, grid, |cell| symbol(cell).unwrap_or('.'))),
    grids_share_an_option: false,
};

pub const GENRE: Genre = Genre { names: &["slither", "slitherlink"], read: read_link };

fn symbol(cell: &str) -> Option<char> {
    reading::digit_or_blank(cell, '0'..='3')
}

/// A hex digit is a clue, plus five for each of up to two blanks after it. The letters from `g` are
/// runs of blanks.
fn read_link(size: GridSize, body: &mut Body) -> Result<Record> {
    let mut numbers = vec![];
    while numbers.len() < size.area() {
        let blanks = match body.symbol()? {
            letter @ 'g'..='z' => pzpr::run(letter, 'g'),
            first @ ('0'..='9' | 'a'..='e' | '.') => {
                let code = body.number(first)?;
                numbers.push(Some(code % 5));
                code as usize / 5
            }
            _ => return Err(pzpr::damaged()),
        };
        numbers.resize(numbers.len() + blanks, None);
    }
    // The last clue's two blanks may lie past the end.
    if numbers.len() > size.area() + 2 {
        return Err(pzpr::damaged());
    }
    pzpr::clues(size, &numbers[..size.area()], 0, 3)
}
