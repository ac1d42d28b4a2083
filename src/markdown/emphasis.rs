//! Emphasis alone, for a text of the spec that is otherwise printed as it was typed.

use crate::draw::Emphasis;
use crate::text::{Inline, Marks};
use itertools::Itertools;
use pulldown_cmark::{Event, Parser, Tag};

/// What applies to one byte of the text.
#[derive(Clone, Copy, Default)]
struct ByteStyle {
    is_markup: bool,
    is_italic: bool,
    is_bold: bool,
}

/// One paragraph's runs. `\*` is a star.
pub fn emphasised(text: &str) -> Vec<Inline> {
    let mut states = vec![ByteStyle::default(); text.len()];
    for (event, span) in Parser::new(text).into_offset_iter() {
        let Event::Start(tag @ (Tag::Emphasis | Tag::Strong)) = event else { continue };
        // Underscores, and the stars in 2*3*4, are as they were typed.
        let is_in_word = text[..span.start].ends_with(char::is_alphanumeric);
        if is_in_word || text[span.start..].starts_with('_') {
            continue;
        }
        let is_bold = tag == Tag::Strong;
        let signs = if is_bold { 2 } else { 1 };
        for at in span.clone() {
            let state = &mut states[at];
            state.is_markup |= at < span.start + signs || at >= span.end - signs;
            state.is_bold |= is_bold;
            state.is_italic |= !is_bold;
        }
    }
    for (at, _) in text.match_indices("\\*") {
        states[at].is_markup = true;
    }
    let printed = text.char_indices().filter(|&(at, _)| !states[at].is_markup);
    let chunks =
        printed.chunk_by(|&(at, _)| Emphasis::of(states[at].is_italic, states[at].is_bold));
    let runs = chunks.into_iter().map(|(emphasis, run)| {
        Inline::Marked(run.map(|(_, own)| own).collect(), Marks { emphasis, ..Marks::default() })
    });
    runs.collect()
}
