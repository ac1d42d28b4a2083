//! JSON: our own records, and other programs' grids wherever they lie in a document.
//!
//! Values are opened one level at a time, so a huge document is never all parsed at once, and each
//! keeps its place in the text.

mod grid;
mod node;
mod object;

use super::{Outcome, take};
use crate::error::Error;
use crate::import::cursor::Cursor;
use crate::import::row::LONGEST;
use crate::import::title;
use crate::import::written::{Fault, Found, Written, fault};
use node::Node;
use object::Context;
use serde_json::value::RawValue;

/// No wrapper lies deeper.
const DEEPEST: usize = 32;

/// A list that is sound JSON for longer than this is not some other language's.
const MOST_FOREIGN_LINES: usize = 200;

pub fn read(at: Cursor) -> Outcome {
    // Values may follow each other with commas between them, as in an array without its brackets.
    let start = at.after(at.text.len() - at.text.trim_start_matches([' ', '\t', ',']).len());
    if !start.text.starts_with(['{', '[']) {
        return Ok(None);
    }
    let mut values = serde_json::Deserializer::from_str(start.rest).into_iter::<&RawValue>();
    match values.next() {
        Some(Ok(value)) if !is_one_row(value) => {
            let rest = start.after(values.byte_offset());
            take(Walk::new(start, value), rest)
        }
        Some(Err(cause)) if cause.line() > MOST_FOREIGN_LINES || is_meant_as_json(start.rest) => {
            Err(damaged(&cause).on_line(start.line + cause.line().saturating_sub(1)))
        }
        _ => Ok(None),
    }
}

/// A short list of cells is one line of a grid, which other formats read.
fn is_one_row(value: &RawValue) -> bool {
    let is_short = value.get().len() < 20 * LONGEST;
    is_short
        && matches!(Node::open(value), Node::List(items) if items.len() <= LONGEST && items.len() != 16 && items.iter().all(|item| grid::is_plain_cell(item)))
}

/// Brackets also start headings, and the lists of other languages. JSON has keys or strings.
fn is_meant_as_json(text: &str) -> bool {
    let inside = text.trim_start_matches(|symbol: char| symbol == '[' || symbol.is_whitespace());
    inside.strip_prefix('{').map(str::trim_start).is_some_and(|key| {
        let after_name = key.trim_start_matches(char::is_alphabetic);
        key.is_empty() || key.starts_with(['"', '\'']) || after_name.starts_with(':')
    })
}

fn damaged(cause: &serde_json::Error) -> Error {
    let message = cause.to_string();
    let message = message.split(" at line ").next().unwrap_or("");
    Error::failure(format!("this JSON record is damaged: {message}"))
        .hint("`puzzlebook generate --format json` shows the form")
}

/// What one value turns out to hold.
#[derive(Default)]
struct Contents<'a> {
    puzzles: Vec<Written>,
    /// Other values to look into, and what this one says about their puzzles.
    values: Vec<&'a RawValue>,
    context: Context,
}

impl Contents<'_> {
    fn of(puzzles: Vec<Written>) -> Self {
        Self { puzzles, ..Self::default() }
    }
}

/// Visits the values of one document in order.
struct Walk<'a> {
    at: Cursor<'a>,
    /// The document and its line, until a puzzle is found in it.
    root: Option<(usize, &'a RawValue)>,
    /// For each list or wrapper that is open, its values still to come.
    open: Vec<(std::vec::IntoIter<&'a RawValue>, Context)>,
    ready: std::vec::IntoIter<Written>,
}

impl<'a> Walk<'a> {
    fn new(at: Cursor<'a>, root: &'a RawValue) -> Self {
        let open = vec![(vec![root].into_iter(), Context::default())];
        Self { at, root: Some((at.line, root)), open, ready: vec![].into_iter() }
    }

    fn visit(&mut self, value: &'a RawValue, context: &Context) -> Result<(), Fault> {
        self.at = node::place(self.at, value);
        let mut contents = match Node::open(value) {
            Node::Object(fields) => object::read(self.at, value, &fields, context)?,
            node => match grid::read(self.at, &node) {
                Ok(Some(grids)) => Contents::of(context.apply_to(grids)),
                Err(fault) if context.must_read(value, &fault) => return Err(fault),
                Ok(None) | Err(_) => Contents {
                    puzzles: vec![],
                    values: node.into_items(),
                    context: context.clone(),
                },
            },
        };
        if self.open.len() > DEEPEST {
            let message = format!("this JSON is nested over {DEEPEST} deep");
            return Err(fault(self.at.line, message, "take the puzzles out of their wrappers"));
        }
        contents.context.are_named = value.get().starts_with('{');
        contents.puzzles.retain(|grid| context.admits(grid));
        self.ready = contents.puzzles.into_iter();
        self.open.push((contents.values.into_iter(), contents.context));
        Ok(())
    }
}

impl Iterator for Walk<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        loop {
            if let Some(puzzle) = self.ready.next() {
                self.root = None;
                return Some(Ok(puzzle));
            }
            let Some((values, context)) = self.open.last_mut() else {
                let (line, _) =
                    self.root.take().filter(|root| title::of(root.1.get()).is_none())?;
                let hint =
                    "give its cells as a string, a list or a list of rows, with 0 for a blank";
                return Some(Err(fault(line, "this JSON holds no puzzle that can be read", hint)));
            };
            let context = context.clone();
            match values.next() {
                None => drop(self.open.pop()),
                Some(value) => {
                    if let Err(fault) = self.visit(value, &context) {
                        self.root = None;
                        return Some(Err(fault));
                    }
                }
            }
        }
    }
}
