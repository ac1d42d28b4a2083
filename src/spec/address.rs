//! The web address that a puzzle's QR code holds.

use super::node::Node;
use super::value::Value;
use crate::error::{Result, quoted};
use crate::kinds::{Board, Boxes};
use crate::named::{Named, list, named_enum};
use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value as Json, json};

/// With the longest clues, that still makes a code which a phone can read.
const LONGEST: usize = 300;

/// All but what is safe in any part of an address.
const IN_A_VALUE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_').remove(b'~');
/// What no address may hold. The user's own `/`, `?`, `&` and `%` mean what they say.
const IN_THE_ADDRESS: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>');

named_enum! {
    /// What an address can name, in braces.
    pub enum Field {
        Clues = "clues",
        Kind = "kind",
        Boxes = "boxes",
        Number = "number",
        Version = "version",
    }
}

#[derive(Debug, Clone, PartialEq)]
enum Part {
    Text(String),
    Field(Field),
}

#[derive(Debug, Clone)]
pub struct Address(Vec<Part>);

impl Address {
    /// Whether it can tell of a puzzle on `board`. Where there are cages, totals or regions, the
    /// clues are not the whole puzzle.
    pub fn suits(&self, board: Board) -> bool {
        !self.has(Field::Clues) || (board.kind.fits_on_a_line() && self.lacks(board).is_none())
    }

    /// What must go with the clues of a puzzle on `board`, lest they be taken for a plain Sudoku's.
    pub fn lacks(&self, board: Board) -> Option<Field> {
        let needs = [
            (Field::Kind, board.kind.passes_for_sudoku(board)),
            (Field::Boxes, board.boxes == Boxes::Tall),
        ];
        needs
            .into_iter()
            .find_map(|(field, is_needed)| (is_needed && !self.has(field)).then_some(field))
    }

    pub fn has(&self, field: Field) -> bool {
        self.0.contains(&Part::Field(field))
    }

    pub fn filled(&self, value: impl Fn(Field) -> String) -> String {
        let part = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Field(field) => utf8_percent_encode(&value(*field), IN_A_VALUE).to_string(),
        };
        self.0.iter().map(part).collect()
    }
}

impl Value for Address {
    fn read(node: &Node) -> Result<Self> {
        let example = "write it as \"https://example.com/play?puzzle={clues}\"";
        let text = node.text("a web address in quotes")?.trim();
        if !text.contains("://") {
            return Err(node.fault("this address does not start with https://").hint(example));
        }
        let text = utf8_percent_encode(text, IN_THE_ADDRESS).to_string();
        if text.len() > LONGEST {
            let message =
                format!("this address has {} characters, and the limit is {LONGEST}", text.len());
            return Err(node.fault(message).hint("shorten it"));
        }
        let fields = list(Field::names().iter().map(|name| format!("{{{name}}}")), "or");
        let mut parts = vec![];
        let mut rest = text.as_str();
        while let Some(start) = rest.find(['{', '}']) {
            let end = rest[start..].find('}').map_or(rest.len(), |length| start + length + 1);
            let name = rest[start..end].strip_prefix('{').and_then(|name| name.strip_suffix('}'));
            let Some(field) =
                name.and_then(Field::named).filter(|&field| !parts.contains(&Part::Field(field)))
            else {
                let error =
                    node.fault(format!("{} cannot be filled in", quoted(&rest[start..end])));
                return Err(error.hint(format!("use {fields}, each at most once")));
            };
            parts.extend([Part::Text(rest[..start].into()), Part::Field(field)]);
            rest = &rest[end..];
        }
        let tells_apart = [Field::Clues, Field::Number, Field::Version].map(Part::Field);
        if !tells_apart.iter().any(|field| parts.contains(field)) {
            let error = node.fault("this address is the same for every puzzle");
            return Err(error.hint(format!("put {{clues}} or {{number}} in it: {example}")));
        }
        parts.push(Part::Text(rest.into()));
        Ok(Self(parts))
    }

    fn schema() -> Json {
        json!({ "type": "string", "pattern": r"://.*\{.+\}", "examples": ["https://example.com/play?puzzle={clues}"] })
    }
}

#[cfg(test)]
#[test]
fn values_are_escaped_and_the_address_keeps_its_own_signs() {
    let book =
        crate::testing::book("qr = 'https://example.com/é x?a=%20&p={clues}#{number}'").unwrap();
    let address = book.parts.qr.unwrap().filled(|_| "1.#&/ é".into());
    let value = "1.%23%26%2F%20%C3%A9";
    assert_eq!(address, format!("https://example.com/%C3%A9%20x?a=%20&p={value}#{value}"));
}
