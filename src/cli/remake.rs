//! The command in a sheet's small print. Read from the page and run, it makes the same sheet.

use crate::draw::printable;

/// `text` as it reads back from a page, where every kind of space looks alike.
pub fn as_printed(text: &str) -> String {
    printable(text).replace(char::is_whitespace, " ")
}

/// The command for these flags, sorted so that it prints itself.
pub fn command(options: &[(&str, &str)]) -> String {
    let mut options = options.to_vec();
    options.sort_unstable();
    let mut command = String::from("puzzlebook sheet");
    for (key, value) in options {
        command += &format!(" --{}", key.replace('_', "-"));
        match key {
            "large_print" | "hints" | "candidates" | "coordinates" => {}
            // After a space, this value would be taken for a flag.
            _ if value.starts_with('-') => command += &format!("={}", shell_word(value)),
            _ => command += &format!(" {}", shell_word(value)),
        }
    }
    command
}

/// `text` as a shell takes it for one word. Double quotes, where they serve, suit Windows too.
fn shell_word(text: &str) -> String {
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "-_.,=%/:".contains(symbol);
    // At the end of a line, a hyphen would be read as a word's break, and dropped.
    if !text.is_empty() && text.chars().all(is_plain) && !text.ends_with('-') {
        return text.into();
    }
    let quoted = |part: &str| match shlex::try_quote(part) {
        Ok(quoted) if part.contains(['"', '$', '`', '\\', '!']) => quoted.into_owned(),
        _ => format!("\"{part}\""),
    };
    // Two spaces in a row read back as one, so quotes close and open again between them.
    let mut parts = vec![String::new()];
    for symbol in text.chars() {
        match parts.last_mut() {
            Some(part) if !(symbol == ' ' && part.ends_with(' ')) => part.push(symbol),
            _ => parts.push(symbol.into()),
        }
    }
    parts.iter().map(|part| quoted(part)).collect()
}
