//! The web address that a puzzle's QR code holds.

use super::node::Node;
use super::value::Value;
use crate::error::{Result, quoted};
use crate::kinds::{Board, Boxes};
use crate::named::{Named, list, named_enum};
use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value as Json, json};

/// The longest address that, with the longest clues, still gives a code that a phone can read.
const LONGEST: usize = 300;

/// The characters to escape in a filled-in value: all but those that are safe anywhere.
const IN_A_VALUE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_').remove(b'~');
/// The characters to escape in the user's address. Its `/`, `?`, `&` and `%` keep their meanings.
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

impl Field {
    fn placeholder(&self) -> String {
        format!("{{{self}}}")
    }
}

/// A percent-encoded address. Its only braces are those of placeholders, in their standard spelling.
#[derive(Debug, Clone)]
pub struct Address(String);

impl Address {
    /// Whether it can identify a puzzle on `board`. `{clues}` cannot identify one that also has
    /// cages, totals or regions.
    pub fn suits(&self, board: Board) -> bool {
        !self.has(Field::Clues) || (board.kind.fits_on_a_line() && self.lacks(board).is_none())
    }

    /// The missing field, if any, without which a puzzle on `board` would pass for a plain Sudoku.
    pub fn lacks(&self, board: Board) -> Option<Field> {
        let needs = [
            (Field::Kind, board.kind.passes_for_sudoku(board)),
            (Field::Boxes, board.boxes == Boxes::Tall),
        ];
        needs.into_iter().find_map(|(field, needed)| (needed && !self.has(field)).then_some(field))
    }

    pub fn has(&self, field: Field) -> bool {
        self.0.contains(&field.placeholder())
    }

    pub fn filled(&self, value: impl Fn(Field) -> String) -> String {
        let fill = |address: String, &field: &Field| {
            let value = utf8_percent_encode(&value(field), IN_A_VALUE).to_string();
            address.replace(&field.placeholder(), &value)
        };
        Field::ALL.iter().filter(|&&field| self.has(field)).fold(self.0.clone(), fill)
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
        let fields = list(Field::ALL.iter().map(Field::placeholder), "or");
        let mut address = Self(String::new());
        let mut rest = text.as_str();
        while let Some(start) = rest.find(['{', '}']) {
            let end = rest[start..].find('}').map_or(rest.len(), |length| start + length + 1);
            let typed = &rest[start..end];
            let name = typed.strip_prefix('{').and_then(|name| name.strip_suffix('}'));
            let Some(field) = name.and_then(Field::named).filter(|&own| !address.has(own)) else {
                let error = node.fault(format!("{} cannot be filled in", quoted(typed)));
                return Err(error.hint(format!("use {fields}, each at most once")));
            };
            address.0.extend([&rest[..start], &field.placeholder()]);
            rest = &rest[end..];
        }
        if ![Field::Clues, Field::Number, Field::Version].iter().any(|&own| address.has(own)) {
            let error = node.fault("this address is the same for every puzzle");
            return Err(error.hint(format!("put {{clues}} or {{number}} in it: {example}")));
        }
        Ok(Self(address.0 + rest))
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
