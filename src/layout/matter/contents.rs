//! The parts of a book, as its table of contents and its bookmarks list them.

use crate::content::{Block, Content, ContentsEntry};
use crate::draw::Bookmark;
use crate::kinds::Level;
use crate::layout::manuscript::Manuscript;
use crate::text::Word;
use std::ops::Range;

/// With more parts than this, their levels are left to their opening pages.
const MOST_DETAILED_PARTS: usize = 6;

#[derive(Debug, Clone)]
pub struct Part {
    pub title: String,
    /// Counted from 0, at the first page after the front matter.
    pub page: usize,
    pub level: Option<Level>,
    pub puzzles: Range<usize>,
    pub parts: Vec<Part>,
}

impl Part {
    pub fn new(title: impl Into<String>, page: usize) -> Self {
        Self { title: title.into(), page, level: None, puzzles: 0..0, parts: vec![] }
    }

    pub fn bookmark(&self, first_page: usize) -> Bookmark {
        let children = self.parts.iter().map(|part| part.bookmark(first_page)).collect();
        Bookmark { title: self.title.clone(), page: first_page + self.page, children }
    }
}

/// The contents, for a body that starts on `first_page`.
pub fn chapter(manuscript: &Manuscript, parts: &[Part], first_page: usize) -> Content {
    let entry = |part: &Part, entries| ContentsEntry {
        title: part.title.clone(),
        level: part.level,
        puzzles: (part.puzzles.len() > 1).then(|| manuscript.puzzle_range(&part.puzzles)),
        page: first_page + part.page,
        entries,
    };
    let main_entry = |part: &Part| {
        // A part of one level would only be listed twice.
        let is_plain = matches!(&part.parts[..], [only] if only.puzzles == part.puzzles);
        let inner =
            if parts.len() <= MOST_DETAILED_PARTS && !is_plain { &part.parts[..] } else { &[] };
        entry(part, inner.iter().map(|inner| entry(inner, vec![])).collect())
    };
    let table = Block::Contents(parts.iter().map(main_entry).collect());
    Content::chapter(Word::Contents, &manuscript.book.words, [table])
}
