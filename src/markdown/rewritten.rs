//! A file's text after some changes, which can still point into the file.

use crate::error::{Error, Origin, Source};
use std::ops::Range;
use std::sync::Arc;

/// Some text to stand in the place of a span.
pub struct TextEdit {
    pub span: Range<usize>,
    pub text: String,
}

impl TextEdit {
    pub fn removal(span: Range<usize>) -> Self {
        Self { span, text: String::new() }
    }
}

/// Where each piece of a new text starts, with the offset in the old text that it came from.
#[derive(Default)]
pub struct Offsets(Vec<(usize, usize)>);

impl Offsets {
    pub fn add_piece(&mut self, new: usize, old: usize) {
        self.0.push((new, old));
    }

    pub fn old(&self, new: usize) -> usize {
        let pieces = &self.0[..self.0.partition_point(|&(start, _)| start <= new)];
        pieces.last().map_or(new, |&(start, old)| old + (new - start))
    }
}

pub struct Rewritten {
    pub text: String,
    pub source: Arc<Source>,
    /// One for each round of edits.
    offsets: Vec<Offsets>,
}

impl Rewritten {
    pub fn new(source: &Arc<Source>) -> Self {
        Self { text: source.text.clone(), source: source.clone(), offsets: vec![] }
    }

    /// The edits are in order, and do not overlap.
    pub fn edit(&mut self, edits: Vec<TextEdit>) {
        let mut new = String::new();
        let mut offsets = Offsets::default();
        let mut kept_from = 0;
        for TextEdit { span, text } in edits {
            new += &self.text[kept_from..span.start];
            new += &text;
            kept_from = span.end;
            offsets.add_piece(new.len(), kept_from);
        }
        self.text = new + &self.text[kept_from..];
        self.offsets.push(offsets);
    }

    /// Where a span of the text lies in the file.
    pub fn in_file(&self, span: &Range<usize>) -> Range<usize> {
        let old = |at| self.offsets.iter().rev().fold(at, |at, offsets| offsets.old(at));
        let file = &self.source.text;
        let start = file.floor_char_boundary(old(span.start));
        start..file.floor_char_boundary(old(span.end)).max(start)
    }

    pub fn origin(&self, span: &Range<usize>) -> Origin {
        Origin::Span(self.source.clone(), self.in_file(span))
    }

    pub fn fault(&self, span: &Range<usize>, message: impl Into<String>) -> Error {
        Error::request(message).at(&self.origin(span))
    }
}

/// Whether a backslash takes the meaning from the sign at `at`.
pub fn is_escaped(text: &str, at: usize) -> bool {
    text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
}

/// Whether only indentation and the signs of a quotation stand before `at` on its line.
pub fn starts_line(text: &str, at: usize) -> bool {
    let before = text[..at].trim_end_matches([' ', '\t', '>']);
    before.is_empty() || before.ends_with('\n')
}
