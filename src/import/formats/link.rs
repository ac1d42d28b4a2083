//! Links that carry their puzzle in the address. Nothing is ever fetched.

use super::{Recognised, fpuzzles, line, read_field, take};
use crate::error::{Error, Result};
use crate::import::cursor::Cursor;
use crate::import::written::{Fault, Written, fault};
use crate::import::{fields, title};
use crate::kinds::{Record, game_ids, pzpr};

/// Sites whose links are always to a puzzle.
const PLAYERS: [&str; 3] = ["f-puzzles.com", "sudokupad.", "crackingthecryptic.com"];

pub fn read(at: Cursor) -> Recognised {
    let is_link = |word: &&str| title::is_link(word) || is_player(word);
    if !at.text.contains('/') || !is_link(&at.text) {
        return Ok(None);
    }
    let text = at.text.replace(",http", " http");
    let words = text.split(|symbol: char| symbol.is_whitespace() || "\"'`<>()[];".contains(symbol));
    let (links, others): (Vec<&str>, Vec<&str>) = words.partition(is_link);
    // Beside a puzzle, a link only says where it came from.
    let before_links = links.iter().filter_map(|link| Some(link.split_once("http")?.0));
    if others.into_iter().chain(before_links).any(line::holds_puzzle) {
        return Ok(None);
    }
    let mut found = vec![];
    for link in links {
        let own = puzzles(link).map_err(|error| error.on_line(at.line))?;
        let is_game = is_player(link) && !link.ends_with('/') && link.matches('/').count() > 2;
        if own.is_empty() && (is_game || !title::is_plain_address(link)) {
            let message = "this link does not hold its puzzle in a form that can be read";
            let hint = "links are never fetched: copy the cells; or start the line with `#`";
            return Err(Fault { may_be_label: !is_game, ..fault(at.line, message, hint) });
        }
        found.extend(own.into_iter().map(|puzzle| Written { line: at.line, ..puzzle }));
    }
    found.dedup_by(|a, b| a.tokens == b.tokens && a.record == b.record);
    if found.is_empty() { Ok(None) } else { take(found.into_iter().map(Ok), at.below()) }
}

fn is_player(link: &str) -> bool {
    PLAYERS.iter().any(|site| link.contains(site))
}

fn puzzles(typed: &str) -> Result<Vec<Written>> {
    let link = percent_encoding::percent_decode_str(typed).decode_utf8_lossy();
    // In pzpr's own code, `%` starts a large number.
    let as_typed = pzpr::read_link(typed).filter(Result::is_ok);
    let coded = as_typed.or_else(|| pzpr::read_link(&link)).or_else(|| game_ids::in_link(&link));
    if let Some(record) = coded {
        return Ok(vec![Written::unpacked(0, record?)]);
    }
    let after = |starts: &[&str]| starts.iter().find_map(|start| link.split_once(start));
    let packed = after(&["load=", "/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"]);
    if let Some((_, packed)) = packed.filter(|_| is_player(&link)) {
        let packed = packed.split(['&', '?', '#', ',']).next().unwrap_or(packed);
        return Ok(vec![fpuzzles::unpack(packed)?]);
    }
    if is_player(&link) && after(&["/sclN", "=sclN", "/ctcN", "=ctcN"]).is_some() {
        let error = Error::failure("this link is in SudokuPad's own format, which cannot be read");
        return Err(error.hint("copy the puzzle's cells, or its f-puzzles link"));
    }
    let parts: Vec<&str> = link.split(['/', '?', '&', '=', '#', ',']).collect();
    let grids = parts.iter().copied().filter(|part| part.len() > 16 && line::holds_puzzle(part));
    let grids = grids.collect::<Vec<_>>().join(" ");
    let mut found =
        read_field(&grids, Cursor::new("", Default::default())).map_err(|fault| fault.error)?;
    // The page's name may be all that says which variant it is.
    let names = parts.iter().skip(3).map(|part| part.split('.').next().unwrap_or(part));
    let kind = names.filter(|name| name.len() < 20).find_map(|name| fields::kind("type", name));
    for puzzle in found.iter_mut().filter(|puzzle| puzzle.record.is_none()) {
        puzzle.record = kind.clone().map(|kind| Box::new(Record { kind, ..Record::default() }));
    }
    Ok(found)
}
