//! CSS variables, which design programs write for colours. usvg would paint those black.

use std::collections::HashMap;

/// A longer value is no colour or length, and could make a small file a huge one.
const LONGEST_VALUE: usize = 64;
/// A variable may be set to another, so many times over.
const MOST_LINKS: usize = 4;

/// `text` with each `var(--name, fallback)` replaced by the name's first value, or else its fallback.
/// Later values are usually for a dark screen.
pub fn resolved(mut text: String) -> String {
    for _ in 0..MOST_LINKS {
        if text.contains("var(--") {
            text = with_values(&text);
        }
    }
    text
}

fn with_values(text: &str) -> String {
    let mut values = HashMap::new();
    for (name, value) in text.split("--").skip(1).filter_map(declaration) {
        values.entry(name).or_insert(value);
    }
    let mut parts = text.split("var(--");
    let mut all = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let replaced = arguments(part).and_then(|(inside, after)| {
            let (name, fallback) = inside.split_once(',').unwrap_or((inside, ""));
            let value = values.get(name.trim()).copied().unwrap_or(fallback.trim());
            (!value.is_empty()).then_some([value, after])
        });
        all.extend(replaced.unwrap_or(["var(--", part]));
    }
    all
}

/// The name and the value in what stands between two pairs of dashes. The value is empty while it
/// waits for another variable's.
fn declaration(text: &str) -> Option<(&str, &str)> {
    let (name, rest) = text.split_once(':')?;
    let value = rest.find([';', '}', '"', '\'', '<']).map_or("", |end| rest[..end].trim());
    (value.len() <= LONGEST_VALUE).then_some((name.trim(), value))
}

/// What stands before the bracket that closes one already open, and what stands after it.
fn arguments(text: &str) -> Option<(&str, &str)> {
    let mut depth = 1;
    let end = text.find(|symbol| {
        depth += i32::from(symbol == '(') - i32::from(symbol == ')');
        depth == 0
    })?;
    Some((&text[..end], &text[end + 1..]))
}
