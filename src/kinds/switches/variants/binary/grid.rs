//! A Binary as a plain grid.

use super::{RULE, has_distinct_lines};
use crate::error::{Error, Result};
use crate::kinds::switches::{BINARY, reading};
use crate::kinds::text_grid::is_blank;
use crate::kinds::{GridFormat, Record, TextGrid};

pub const FORMAT: GridFormat = GridFormat {
    is_cell: |cell| is_blank(cell) || PAIRS.iter().any(|pair| place_in(pair, cell).is_some()),
    form: "write each cell as 0 or 1, with `.` for a blank",
    read,
    grids_share_an_option: true,
};

/// What publishers write for 0 and for 1.
const PAIRS: [[&str; 2]; 5] = [["0", "1"], ["1", "2"], ["w", "b"], ["o", "x"], ["○", "●"]];

fn place_in(pair: &[&str; 2], cell: &str) -> Option<usize> {
    pair.iter().position(|symbol| symbol.eq_ignore_ascii_case(cell))
}

fn read(grid: &TextGrid) -> Result<Record> {
    // Among digits, a cross is a blank.
    let has_digits = grid.cells.iter().any(|cell| cell == "1");
    let is_given =
        |cell: &&String| !(is_blank(cell) || has_digits && cell.eq_ignore_ascii_case("x"));
    let fits = |pair: &&[&str; 2]| {
        grid.cells.iter().filter(is_given).all(|cell| place_in(pair, cell).is_some())
    };
    let pair = PAIRS.iter().find(fits).ok_or_else(|| {
        Error::failure("this grid has other symbols than a binary's two").hint(FORMAT.form)
    })?;
    let digit = |cell: &str| place_in(pair, cell).map_or('.', |place| ['0', '1'][place]);
    let record = reading::grid_record(&BINARY, grid, digit);
    let likelier = has_distinct_lines(grid.option);
    let choices = [likelier.into(), (!likelier).into()];
    Ok(reading::with_proper_setting(&BINARY, record, RULE, &choices))
}
