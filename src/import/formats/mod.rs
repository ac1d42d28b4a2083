//! A module for each format. Each is asked in turn whether its input starts at the next line.

mod candidates;
mod fpuzzles;
mod game_id;
mod json;
mod latex;
pub(super) mod line;
mod link;
mod lock;
mod opensudoku;
mod records;
mod remarks;
mod rows;
mod samurai;
mod solo;
mod spaced;
mod spreadsheet;
mod table;

use super::cursor::Cursor;
use super::notation::least_size;
use super::row::Row;
use super::stray::Strays;
use super::written::{Fault, Found, Written};

/// The puzzles that a format has recognised, and where the text goes on after them.
pub struct Taken<'a> {
    puzzles: Box<dyn Iterator<Item = Found> + 'a>,
    rest: Cursor<'a>,
}

/// None if the input is not this format's; a fault if it is, but is damaged.
type Outcome<'a> = Result<Option<Taken<'a>>, Fault>;

fn take<'a>(
    puzzles: impl IntoIterator<Item = Found, IntoIter: 'a>,
    rest: Cursor<'a>,
) -> Outcome<'a> {
    Ok(Some(Taken { puzzles: Box::new(puzzles.into_iter()), rest }))
}

fn take_one(puzzle: Written, rest: Cursor) -> Outcome {
    take([Ok(puzzle)], rest)
}

/// Those that are surest of their input come first.
const FORMATS: &[fn(Cursor) -> Outcome] = &[
    remarks::read,
    lock::read,
    opensudoku::read,
    json::read,
    records::read,
    latex::read,
    link::read,
    game_id::read,
    candidates::read,
    table::read,
    line::read,
    spreadsheet::read,
    spaced::read,
    samurai::read,
    rows::read,
];

/// The grids of a text, in order. It reads only as far as it is asked to.
pub struct Reader<'a> {
    at: Cursor<'a>,
    taken: Option<Box<dyn Iterator<Item = Found> + 'a>>,
    strays: Strays,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { at: Cursor::new(text), taken: None, strays: Strays::default() }
    }

    /// Moves past the next line, or past all that a format takes from it on.
    fn advance(&mut self) -> Result<(), Fault> {
        for format in FORMATS {
            if let Some(Taken { puzzles, rest }) = format(self.at)? {
                self.taken = Some(puzzles);
                self.at = rest;
                return Ok(());
            }
        }
        self.strays.pass(self.at)?;
        self.at = self.at.below();
        Ok(())
    }
}

impl Iterator for Reader<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let found = loop {
            if let Some(found) = self.taken.as_mut().and_then(Iterator::next) {
                break found;
            }
            self.taken = None;
            if self.at.is_at_end() {
                return None;
            }
            if let Some(puzzle) = line::bare(self.at) {
                self.at = self.at.below();
                break Ok(puzzle);
            }
            if let Err(fault) = self.advance() {
                self.at = self.at.end();
                break Err(fault);
            }
        };
        self.strays = Strays::default();
        Some(found)
    }
}

/// The puzzles in a field's text, all placed on the field's `line`.
fn read_field(text: &str, line: usize) -> Result<Vec<Written>, Fault> {
    // Only a jigsaw or a killer has these sizes, and no line of a file can be one.
    if let Some(side) = [5, 7].into_iter().find(|side| side * side == text.len())
        && let Some(row) = Row::parse(text)
            .filter(|row| row.tokens.len() == text.len() && least_size(&row.tokens) <= side)
    {
        return Ok(vec![Written::new(line, row.tokens)]);
    }
    let placed = |found: Found| match found {
        Ok(puzzle) => Ok(Written { line, ..puzzle }),
        Err(fault) => Err(Fault { line, ..fault }),
    };
    Reader::new(text).map(placed).collect()
}
