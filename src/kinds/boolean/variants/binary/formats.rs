//! A Binary as a plain grid, and as a game id.

use super::{RULE, has_distinct_lines};
use crate::error::{Error, Result};
use crate::kinds::boolean::{BINARY, reading};
use crate::kinds::game_ids::run_length;
use crate::kinds::text_grid::is_blank;
use crate::kinds::{GridFormat, Record, TextGrid};

pub const GRID: GridFormat = GridFormat {
    is_cell: |cell| is_blank(cell) || PAIRS.iter().any(|pair| place_in(pair, cell).is_some()),
    form: "write each cell as 0 or 1, with `.` for a blank",
    read: read_grid,
    grids_share_an_option: true,
};

/// What publishers write for 0 and for 1.
const PAIRS: [[&str; 2]; 5] = [["0", "1"], ["1", "2"], ["w", "b"], ["o", "x"], ["○", "●"]];

fn place_in(pair: &[&str; 2], cell: &str) -> Option<usize> {
    pair.iter().position(|symbol| symbol.eq_ignore_ascii_case(cell))
}

fn read_grid(grid: &TextGrid) -> Result<Record> {
    // Among digits, a cross is a blank.
    let has_digits = grid.cells.iter().any(|cell| cell == "1");
    let is_given =
        |cell: &&String| !(is_blank(cell) || has_digits && cell.eq_ignore_ascii_case("x"));
    let fits = |pair: &&[&str; 2]| {
        grid.cells.iter().filter(is_given).all(|cell| place_in(pair, cell).is_some())
    };
    let pair = PAIRS.iter().find(fits).ok_or_else(|| {
        Error::failure("this grid has other symbols than a binary's two").hint(GRID.form)
    })?;
    let digit = |cell: &str| place_in(pair, cell).map_or('.', |place| ['0', '1'][place]);
    let record = reading::grid_record(&BINARY, grid, digit);
    let likelier = has_distinct_lines(grid.option);
    let choices = [likelier.into(), (!likelier).into()];
    Ok(reading::with_proper_setting(&BINARY, record, RULE, &choices))
}

/// A game id of Unruly, from Simon Tatham's puzzles: `10x10u:eFBNACe…`.
///
/// Before the colon come the size, and `u` if no two lines may be alike. After it, each letter is a
/// run of blanks, none for `a`, and then a given: 0 after a small letter, and 1 after a capital.
/// `z` is 25 blanks alone. The last given stands past the end of the grid.
pub fn read_game_id(settings: &str, description: &str) -> Option<Result<Record>> {
    let (size, flags) = reading::id_size(settings)?;
    // A saved game has the difficulty too, as in `8x8udn`.
    let flags =
        ["dt", "de", "dn"].iter().find_map(|level| flags.strip_suffix(level)).unwrap_or(flags);
    let mut clues = String::new();
    for symbol in description.bytes() {
        let letter = symbol.to_ascii_lowercase();
        clues += &".".repeat(run_length(letter).checked_sub(1)?);
        clues.extend((letter != b'z').then_some(if symbol == letter { '0' } else { '1' }));
    }
    clues.pop()?;
    // `10x10:Easy` is a title, so without the `u` only a whole grid is taken for an id.
    let is_whole = clues.len() == size.area() && description.len() > size.columns;
    let is_unruly = flags == "u" || flags.is_empty() && is_whole;
    is_unruly.then(|| {
        let record = reading::id_record(&BINARY, "Unruly", size, clues)?;
        Ok(Record { own: reading::setting(RULE, flags == "u"), ..record })
    })
}
