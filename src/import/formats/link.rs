//! Links that carry their puzzle in the address. Nothing is ever fetched.

use super::{Outcome, fpuzzles, game_id, line, read_field, take};
use crate::error::Error;
use crate::import::cursor::Cursor;
use crate::import::written::{Fault, Written};
use crate::import::{diagnosis, fields};
use crate::kinds::Record;

/// Sites whose links are always to a puzzle.
const PLAYERS: [&str; 3] = ["f-puzzles.com", "sudokupad.", "crackingthecryptic.com"];

pub fn read(at: Cursor) -> Outcome {
    let is_link = |word: &&str| {
        word.contains("://")
            || word.starts_with("www.")
            || PLAYERS.iter().any(|site| word.contains(site))
    };
    if !is_link(&at.text) && !at.text.contains("www.") {
        return Ok(None);
    }
    let words =
        at.text.split(|symbol: char| symbol.is_whitespace() || "\"'`<>()[];".contains(symbol));
    let (links, others): (Vec<&str>, Vec<&str>) = words.partition(is_link);
    // Beside a puzzle, a link only says where it came from.
    let before_links =
        links.iter().filter_map(|link| link.split_once("http")).map(|(before, _)| before);
    if others.into_iter().chain(before_links).any(line::holds_puzzle) {
        return Ok(None);
    }
    let mut found = vec![];
    for link in links {
        found.extend(puzzles(link, at.line)?);
    }
    found.dedup_by(|a, b| a.tokens == b.tokens && a.record == b.record);
    if found.is_empty() {
        return Ok(None);
    }
    take(found.into_iter().map(Ok), at.below())
}

fn puzzles(link: &str, line: usize) -> Result<Vec<Written>, Fault> {
    let link = percent_encoding::percent_decode_str(link).decode_utf8_lossy();
    let is_player = PLAYERS.iter().any(|site| link.contains(site));
    let packed = ["load=", "/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"]
        .iter()
        .find_map(|start| link.split_once(start));
    if let Some((_, packed)) = packed.filter(|_| is_player) {
        let packed = packed.split(['&', '?', '#', ',']).next().unwrap_or(packed);
        let puzzle = fpuzzles::unpack(packed).map_err(|error| error.on_line(line))?;
        return Ok(vec![Written { line, ..puzzle }]);
    }
    if let Some(puzzle) = link.split_once('#').and_then(|(_, id)| game_id::puzzle(id)) {
        return Ok(vec![Written { line, ..puzzle.map_err(|error| error.on_line(line))? }]);
    }
    let parts: Vec<&str> = link.split(['/', '?', '&', '=', '#', ',']).collect();
    let grids = parts.iter().copied().filter(|part| part.len() > 16 && line::holds_puzzle(part));
    let mut found = read_field(&grids.collect::<Vec<_>>().join(" "), line)?;
    // The page's name may be all that says which variant it is.
    let names = parts.iter().skip(3).map(|part| part.split('.').next().unwrap_or(part));
    let kind = names.filter(|name| name.len() < 20).find_map(|name| fields::kind("type", name));
    for puzzle in found.iter_mut().filter(|puzzle| puzzle.record.is_none()) {
        puzzle.record = kind.clone().map(|kind| Box::new(Record { kind, ..Record::default() }));
    }
    let is_opaque = |part: &&str| {
        part.len() >= 60 && !part.contains('-') || diagnosis::damaged_word(part).is_some()
    };
    let is_puzzle = (is_player && parts.len() > 3 && !link.ends_with('/'))
        || (link.contains("sudoku") && parts.iter().any(is_opaque));
    if found.is_empty() && is_puzzle {
        return Err(Error::failure(
            "this link does not hold its puzzle in a form that can be read",
        )
        .hint("links are never fetched: copy the puzzle's cells, or its full f-puzzles link")
        .on_line(line));
    }
    Ok(found)
}
