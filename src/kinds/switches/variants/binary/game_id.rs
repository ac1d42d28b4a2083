//! Game ids of Unruly, from Simon Tatham's puzzles: `10x10u:eFBNACe…`.
//!
//! Before the colon come the size, and `u` if no two lines may be alike. After it, each letter is a
//! run of blanks, none for `a`, and then a given: 0 after a small letter, and 1 after a capital.
//! `z` is 25 blanks alone. The last given stands past the end of the grid.

use super::RULE;
use crate::error::Result;
use crate::kinds::Record;
use crate::kinds::game_ids::run_length;
use crate::kinds::switches::{BINARY, reading};

/// None if it is no id of Unruly.
pub fn read(settings: &str, description: &str) -> Option<Result<Record>> {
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
