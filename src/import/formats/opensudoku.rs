//! OpenSudoku's XML: its collections, and its exports of games in progress.

use super::{Recognised, line::holds_puzzle, read_field, take};
use crate::import::cursor::Cursor;
use crate::import::notation::{BLANK, CellToken};
use crate::import::title;
use crate::import::written::{Found, Written, fault};
use quick_xml::events::{BytesStart, Event};

pub fn read(start: Cursor) -> Recognised {
    if !start.text.contains("<opensudoku") && !start.text.contains("<game ") {
        return Ok(None);
    }
    let mut reader = quick_xml::Reader::from_str(start.rest);
    let mut at = start;
    let mut depth = 0;
    let mut has_ended = false;
    let games = std::iter::from_fn(move || {
        while !has_ended {
            let position = start.rest.floor_char_boundary(reader.buffer_position() as usize);
            at = at.advance_to(&start.rest[position..]);
            let event = reader.read_event();
            depth += i32::from(matches!(event, Ok(Event::Start(_))))
                - i32::from(matches!(event, Ok(Event::End(_))));
            let is_lost = |it: &str| holds_puzzle(it) || (depth == 0 && title::of(it).is_none());
            let cause = match event {
                Ok(Event::Start(tag) | Event::Empty(tag)) if tag.name().as_ref() == "game" => {
                    return Some(game(&tag, at));
                }
                Ok(Event::Text(text)) if is_lost(&text) => {
                    "a puzzle stands outside any `game`".into()
                }
                Ok(Event::Eof) if depth == 0 => return None,
                Ok(Event::Eof) => "it ends before its last tag is closed".into(),
                Ok(_) => continue,
                Err(cause) => cause.to_string(),
            };
            has_ended = true;
            let message = format!("this XML is damaged: {cause}");
            return Some(Err(fault(at.line, message, "export it again")));
        }
        None
    });
    take(games, start.end())
}

fn game(tag: &BytesStart, at: Cursor) -> Found {
    let data =
        tag.try_get_attribute("data").ok().flatten().map(|data| data.value).unwrap_or_default();
    let data = quick_xml::escape::unescape(&data).unwrap_or_default();
    let damaged = |message| fault(at.line, message, "export it again");
    if let Some(saved) = data.trim_start().strip_prefix("version:") {
        let cut_short = || damaged("this saved game does not hold 81 whole cells");
        return Ok(Written::new(at.line, givens(saved.trim()).ok_or_else(cut_short)?));
    }
    read_field(&data, at)?.pop().ok_or_else(|| damaged("this game's `data` is not 81 cells"))
}

/// A saved game is its version, then for each cell its value, its notes, and whether a player may
/// change it. Versions differ only in how many fields the notes take.
fn givens(saved: &str) -> Option<Vec<CellToken>> {
    let cells = saved.split_once(char::is_whitespace).map_or("", |(_, cells)| cells);
    let fields: Vec<&str> =
        cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    let per_cell = fields.len() / 81;
    let given = |cell: &[&str]| match (cell[0].as_bytes(), cell[per_cell - 1]) {
        (&[digit @ b'1'..=b'9'], "0") => Some(digit),
        ([b'0'..=b'9'], "0" | "1") => Some(BLANK),
        _ => None,
    };
    let is_whole = per_cell >= 3 && fields.len() == per_cell * 81;
    is_whole.then(|| fields.chunks(per_cell).map(given).collect())?
}
