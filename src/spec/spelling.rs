//! Patterns for the schema, which accept the spellings that the readers do.
//!
//! A schema's patterns have no flag for letter case, so each letter is written both ways.

use serde_json::{Value as Json, json};

/// A number with a point or a comma.
pub const DECIMAL: &str = r"\+?(\d+[.,]?\d*|[.,]\d+)";

/// `name` in any letter case, with `-`, `_` or a space between its words.
pub fn any_case(name: &str) -> String {
    let spell = |symbol: char| match symbol {
        '-' | '_' | ' ' => "[-_ ]".into(),
        _ if symbol.is_alphabetic() => format!("[{symbol}{}]", symbol.to_ascii_uppercase()),
        _ => symbol.to_string(),
    };
    name.chars().map(spell).collect()
}

pub fn any_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    format!("({})", names.into_iter().map(any_case).collect::<Vec<_>>().join("|"))
}

/// A whole number, from 0 or from 1.
pub fn whole(least: usize) -> &'static str {
    if least == 0 { r"\+?\d+(\.0)?" } else { r"\+?0*[1-9]\d*(\.0)?" }
}

/// Makes `pattern` match a whole text, apart from any spaces around it.
pub fn anchored(pattern: &str) -> String {
    format!(r"^\s*({pattern})\s*$")
}

/// The schema of a text that matches `pattern`.
pub fn text(pattern: &str) -> Json {
    json!({ "type": "string", "pattern": anchored(pattern) })
}
