//! One of our own locks.

use super::{Recognised, take};
use crate::import::cursor::Cursor;
use crate::import::lock_file;
use crate::import::written::Written;
use crate::kinds::{Boxes, Record};
use serde::Deserialize;
use toml::Spanned;

/// The parts of a lock that reading its puzzles needs.
#[derive(Deserialize)]
struct LockSummary {
    checksum: String,
    section: Vec<SectionPuzzles>,
}

#[derive(Deserialize)]
struct SectionPuzzles {
    puzzles: Vec<Spanned<Record>>,
}

pub fn read(at: Cursor) -> Recognised {
    let has_checksum = || at.lines().take(12).any(|at| at.text.starts_with("checksum"));
    if lock_file::format_number(at.text).is_none() || !has_checksum() {
        return Ok(None);
    }
    let name = "this lock";
    let lock: LockSummary = lock_file::parse(at.rest, name)
        .map_err(|(line, error)| error.on_line(at.line + line - 1))?;
    let records = lock.section.iter().map(|section| section.puzzles.iter().map(Spanned::get_ref));
    if lock_file::checksum(records) != lock.checksum {
        let cause = "its puzzles do not match its checksum";
        return Err(lock_file::damaged(name, cause).on_line(at.line));
    }
    let mut place = at;
    let puzzles = lock.section.into_iter().flat_map(|section| section.puzzles).map(move |record| {
        place = place.advance_to(&at.rest[record.span().start..]);
        // Our records say so if their boxes are tall.
        let puzzle = Written::from_record(place.line, record.into_inner());
        Ok(Written { boxes: Some(Boxes::Wide), ..puzzle })
    });
    take(puzzles, at.end())
}
