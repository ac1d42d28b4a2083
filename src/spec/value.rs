//! The plain types of values, read as leniently as can be done without guessing.

use super::control::{Choices, Control, Offered};
use super::node::{BACKSLASH_HINT, Node, Raw};
use super::spelling::{self, DECIMAL, any_of};
use crate::draw::Colour;
use crate::error::{Result, quoted};
use crate::message::either;
use crate::named::{Named, normalise};
use crate::text::BuiltIn;
use serde_json::{Value as Json, json};

/// A type that a key can hold.
pub trait Value: Sized {
    fn read(node: &Node) -> Result<Self>;

    /// The JSON Schema of the spellings that `read` takes.
    fn schema() -> Json;

    /// How a form asks for it.
    fn control() -> Control {
        Control::typed(&Self::schema())
    }

    /// Takes what it lacks from the same key further out. Only a table can lack anything.
    fn complete(&mut self, _outer: &Self) {}
}

impl Value for String {
    fn read(node: &Node) -> Result<Self> {
        node.text("text in quotes").map(str::to_owned)
    }

    fn control() -> Control {
        Control::Text
    }

    fn schema() -> Json {
        json!({ "type": ["string", "number", "boolean"] })
    }
}

impl Value for bool {
    fn read(node: &Node) -> Result<Self> {
        match normalise(node.text("true or false")?).as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(node.expected(either("true or false", "yes or no"))),
        }
    }

    fn control() -> Control {
        Control::Switch
    }

    fn schema() -> Json {
        let words = any_of(["true", "yes", "on", "false", "no", "off"]);
        json!({ "type": ["boolean", "string"], "pattern": spelling::anchored(&words) })
    }
}

/// One of a fixed set of names.
#[derive(Debug, Clone, Copy)]
pub struct Choice<T>(pub T);

impl<T: Named> Value for Choice<T> {
    fn read(node: &Node) -> Result<Self> {
        let text = node.text("one name, in quotes")?;
        let unknown =
            || node.fault(format!("unknown value {}", quoted(text))).suggest_value::<T>(text);
        let spelt = normalise(text).replace("color", "colour").replace("center", "centre");
        T::named(text).or_else(|| T::named(&spelt)).map(Choice).ok_or_else(unknown)
    }

    fn control() -> Control {
        Control::Choice(Choices::named::<T>())
    }

    fn schema() -> Json {
        choice_schema(&T::names())
    }
}

pub fn choice_schema(names: &[&str]) -> Json {
    let american = names.contains(&"colour").then_some("color");
    let pattern = any_of(names.iter().copied().chain(american));
    // The list is for an editor to offer.
    json!({ "anyOf": [{ "enum": names }, spelling::text(&pattern)] })
}

impl<T: Value> Value for Vec<T> {
    fn read(node: &Node) -> Result<Self> {
        node.items().iter().map(T::read).collect()
    }

    fn control() -> Control {
        match T::control() {
            Control::Choice(choices) => Control::List(choices),
            _ => Control::Series,
        }
    }

    fn schema() -> Json {
        json!({ "anyOf": [{ "type": "array", "items": T::schema() }, T::schema()] })
    }
}

/// A number written with a point or a comma, with no exponent.
pub fn decimal(text: &str) -> Option<f64> {
    let text = text.trim().replace(',', ".");
    let plain = text.trim_start_matches(['-', '+']).chars().all(|c| c.is_ascii_digit() || c == '.');
    text.parse().ok().filter(|number: &f64| plain && number.is_finite())
}

/// What may stand between a number's thousands. Not a point: `1.000` is also TOML for one.
const THOUSANDS_MARKS: [char; 8] = [',', ' ', '_', '\'', '’', '\u{a0}', '\u{2009}', '\u{202f}'];

/// The digits of a number that is written in thousands, as `1,000` and `20 000` are.
pub fn ungrouped(text: &str) -> Option<String> {
    let (first, rest) = text.trim().split_once(THOUSANDS_MARKS)?;
    let digits = text.trim().replace(THOUSANDS_MARKS, "");
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(THOUSANDS_MARKS).all(|group| group.len() == 3)
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_grouped.then_some(digits)
}

/// The schema's pattern for a whole number from 0 or from 1, in thousands or not.
pub fn whole_pattern(least: usize) -> String {
    let marks = String::from_iter(THOUSANDS_MARKS);
    format!(r"({}|[1-9]\d{{0,2}}([{marks}]\d{{3}})+)", spelling::whole(least))
}

/// A whole number from `LEAST` up.
#[derive(Debug, Clone, Copy)]
pub struct Whole<const LEAST: usize>(pub usize);

impl<const LEAST: usize> Value for Whole<LEAST> {
    fn read(node: &Node) -> Result<Self> {
        let wanted = format!("a whole number, {LEAST} or more");
        let text = node.text(&wanted)?.trim();
        // Not "1.000": in half the world that is a thousand.
        let text = text.strip_suffix(".0").unwrap_or(text);
        match ungrouped(text).as_deref().unwrap_or(text).parse::<usize>() {
            Ok(number) if number >= LEAST => Ok(Self(number)),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => {
                Err(node.fault(format!("{} is too large", quoted(text))))
            }
            _ => Err(node.expected(&wanted)),
        }
    }

    fn schema() -> Json {
        let pattern = spelling::anchored(&whole_pattern(LEAST));
        json!({ "type": ["integer", "string"], "minimum": LEAST, "pattern": pattern })
    }
}

/// A number above 0 and up to `MOST`.
#[derive(Debug, Clone, Copy)]
pub struct Amount<const MOST: u8>(pub f64);

impl<const MOST: u8> Value for Amount<MOST> {
    fn read(node: &Node) -> Result<Self> {
        let wanted = format!("a number above 0 and up to {MOST}");
        let number = decimal(node.text(&wanted)?).filter(|&n| n > 0.0 && n <= MOST.into());
        number.map(Self).ok_or_else(|| node.expected(&wanted))
    }

    fn schema() -> Json {
        let pattern = spelling::anchored(DECIMAL);
        json!({ "type": ["number", "string"], "exclusiveMinimum": 0, "maximum": MOST, "pattern": pattern })
    }
}

/// A share from 0 to 1, written as a percentage.
#[derive(Debug, Clone, Copy)]
pub struct Share(pub f64);

impl Value for Share {
    fn read(node: &Node) -> Result<Self> {
        let wanted = "a percentage from \"0%\" to \"100%\"";
        let percent = node.text(wanted)?.trim().strip_suffix('%').and_then(decimal);
        let percent = percent.filter(|percent| (0.0..=100.0).contains(percent));
        percent
            .map(|percent| Self(percent / 100.0))
            .ok_or_else(|| node.expected(wanted).hint("write the percent sign, as in \"55%\""))
    }

    fn schema() -> Json {
        spelling::text(r"\+?0*(100([.,]0*)?|\d{1,2}([.,]\d*)?|[.,]\d+)\s*%")
    }
}

impl Value for Colour {
    fn read(node: &Node) -> Result<Self> {
        let wanted = "\"black\", \"white\", or red, green and blue in hex, such as \"#1d4e89\"";
        node.text(wanted)?.parse().map_err(|()| node.expected(wanted))
    }

    fn control() -> Control {
        Control::Colour
    }

    fn schema() -> Json {
        let pattern = spelling::anchored(&format!(
            "#*([0-9a-fA-F]{{3}}){{1,2}}|{}",
            any_of(["black", "white"])
        ));
        json!({ "type": "string", "pattern": pattern, "examples": ["#1d4e89", "black"] })
    }
}

/// The name of a file, or of something built in.
#[derive(Debug, Clone, PartialEq)]
pub struct FileName(pub String);

impl Value for FileName {
    fn read(node: &Node) -> Result<Self> {
        match node.text("a name in quotes")? {
            // "C:\temp\new.txt" is valid TOML, with a tab and a line break in it.
            text if text.contains(char::is_control) => Err(node
                .fault("this path holds a control character")
                .hint(either(BACKSLASH_HINT, "choose the file again"))),
            text if text.trim().is_empty() => Err(node.expected("a name")),
            text => Ok(Self(text.into())),
        }
    }

    fn control() -> Control {
        Control::Text
    }

    fn schema() -> Json {
        json!({ "type": ["string", "number"], "pattern": r"^[^\x00-\x1f]*[^\x00-\x20][^\x00-\x1f]*$" })
    }
}

/// Whether every system takes `name` for a file directly in a folder.
pub fn is_plain_file_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or("").trim_end().to_uppercase();
    let is_port = matches!(
        stem.as_bytes(),
        [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']
    );
    (1..=120).contains(&name.len())
        && !name.contains(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c))
        && !name.starts_with(['.', ' ', '-'])
        && !name.ends_with(['.', ' '])
        && !is_port
        && !["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str())
}

/// A book's name: a plain file name on every system.
#[derive(Debug, Clone)]
pub struct BookName(pub String);

impl Value for BookName {
    fn read(node: &Node) -> Result<Self> {
        let name = node.text("a name in quotes")?;
        if !is_plain_file_name(name) {
            return Err(node.fault(format!("{} is not a plain file name on every system", quoted(name))).hint(
                either("use letters, digits and hyphens, as in \"classic-100\"; `title` takes any text, and `--out-dir` a folder", "use letters, digits and hyphens, as in \"classic-100\"; `title` takes any text"),
            ));
        }
        Ok(Self(name.into()))
    }

    fn control() -> Control {
        Control::Name
    }

    fn schema() -> Json {
        let plain = r#"^[^-./\\:*?"<>| ]([^/\\:*?"<>|]*[^./\\:*?"<>| ])?$"#;
        json!({ "type": ["string", "number"], "pattern": plain, "maxLength": 120 })
    }
}

/// Tables of words, outermost first, kept as typed until the language is known.
#[derive(Debug, Clone)]
pub struct Labels(pub Vec<Node>);

impl Value for Labels {
    fn read(node: &Node) -> Result<Self> {
        match node.raw {
            Raw::Table(_) => Ok(Self(vec![node.clone()])),
            _ => Err(node
                .expected(either("a table such as { answers = \"Solutions\" }", "your own words"))),
        }
    }

    fn complete(&mut self, outer: &Self) {
        self.0.splice(..0, outer.0.iter().cloned());
    }

    fn control() -> Control {
        let words = BuiltIn::ENGLISH.dictionary().iter();
        Control::Words(Choices::among(words.map(|(key, word)| Offered::new(key, &word.text))))
    }

    fn schema() -> Json {
        super::language::labels_schema()
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::book;

    #[test]
    fn a_whole_number_may_be_written_in_thousands() {
        for (keys, total) in [
            ("count = '1,000'", 1000),
            ("count = ' 12 500 '", 12_500),
            ("count = '2\u{202f}000'", 2000),
            ("mix = { easy = '1,000', hard = 5 }", 1005),
            ("mix = 'easy=1,000,hard=2,000, medium=1'", 3001),
        ] {
            assert_eq!(book(keys).unwrap().sections[0].total(), Some(total), "{keys}");
        }
    }

    #[test]
    fn a_comma_that_is_not_between_thousands_is_refused() {
        for number in ["1,5", "1,00", "1,0000", "0,500", ",000", "1,", "1000,000", "1,000.5"] {
            let error = book(&format!("count = '{number}'")).unwrap_err();
            assert!(error.message().contains("whole number"), "{number}");
        }
    }

    #[test]
    fn thousands_outside_quotes_get_the_right_spelling_as_a_hint() {
        for keys in ["count = 1,000  # or so", "mix = { easy = 1,000, hard = 5 }"] {
            assert!(book(keys).unwrap_err().hints()[0].ends_with("write 1000"), "{keys}");
        }
    }
}
