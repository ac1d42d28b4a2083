//! Game ids of Simon Tatham's puzzles: the settings, a colon, and then the puzzle.
//!
//! An id does not name its game, so each kind is asked whether it is one of its own.

use super::{Outcome, solo, take_one};
use crate::error::{Error, Result};
use crate::import::cursor::Cursor;
use crate::import::written::Written;
use crate::kinds::KindRef;
use crate::named::Named;

pub fn read(at: Cursor) -> Outcome {
    let words = at.text.split(|symbol: char| symbol.is_whitespace() || "\"'`;".contains(symbol));
    let mut found = words.filter(|_| at.text.contains([':', '#'])).filter_map(puzzle);
    let Some(first) = found.next() else { return Ok(None) };
    if found.next().is_some() {
        let error = Error::failure("this line holds several game ids");
        return Err(error.hint("put each on a line of its own").on_line(at.line));
    }
    let puzzle = first.map_err(|error| error.on_line(at.line))?;
    take_one(Written { line: at.line, ..puzzle }, at.below())
}

/// None if `id` is no game id.
pub fn puzzle(id: &str) -> Option<Result<Written>> {
    let own = id.split_once(':').and_then(|(settings, description)| {
        KindRef::all().iter().find_map(|kind| kind.read_game_id(settings, description))
    });
    own.map(|record| Ok(Written::from_record(0, record?))).or_else(|| solo::puzzle(id))
}
