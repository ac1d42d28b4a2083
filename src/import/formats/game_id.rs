//! Game ids of Simon Tatham's puzzles, alone or in a saved game.

use super::{Recognised, take_one};
use crate::import::cursor::Cursor;
use crate::import::written::{Written, fault};
use crate::kinds::game_ids;
use itertools::Itertools;

pub fn read(at: Cursor) -> Recognised {
    if at.text.starts_with("SAVEFILE:") {
        return saved_game(at);
    }
    let text = if at.text.contains([':', '#']) { at.text } else { "" };
    let words = text.split(|symbol: char| symbol.is_whitespace() || "\"'`;".contains(symbol));
    let several =
        |_| fault(at.line, "this line holds several game ids", "put each on a line of its own");
    let found = words.filter_map(game_ids::read).at_most_one().map_err(several)?;
    let Some(record) = found else { return Ok(None) };
    let record = record.map_err(|error| error.on_line(at.line))?;
    take_one(Written::unpacked(at.line, record), at.below())
}

/// Each line of a saved game is a key of eight characters, the length of its value, and the value.
fn saved_game(start: Cursor) -> Recognised {
    let lines = start.below().lines().map_while(|at| {
        let (key, rest) = at.text.split_once(':').filter(|(key, _)| key.len() == 8)?;
        let (length, value) = rest.split_once(':').filter(|_| key != "SAVEFILE")?;
        length.parse::<usize>().ok().map(|_| (key.trim_end(), value.trim_end(), at))
    });
    let value = |wanted| lines.clone().find(|line| line.0 == wanted).map(|line| line.1);
    // `PARAMS` are for the next game, where the player has changed them.
    let id = value("CPARAMS").or_else(|| value("PARAMS")).zip(value("DESC"));
    let cut_short = || fault(start.line, "this saved game is cut short", "save it again");
    let (game, (settings, description)) = value("GAME").zip(id).ok_or_else(cut_short)?;
    let record = game_ids::of_game(game, &format!("{settings}:{description}"));
    let puzzle = Written::unpacked(start.line, record.map_err(|error| error.on_line(start.line))?);
    take_one(puzzle, lines.last().map_or(start, |line| line.2).below())
}
