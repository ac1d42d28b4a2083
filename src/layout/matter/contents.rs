//! The divisions of a book, as its table of contents and its bookmarks list them.

use crate::content::{Block, Content, ContentsEntry};
use crate::draw::Bookmark;
use crate::kinds::Level;
use crate::layout::manuscript::Manuscript;
use crate::text::Word;
use std::ops::Range;

/// With more divisions than this, their levels are left to their opening pages.
const MOST_DETAILED_PARTS: usize = 6;

#[derive(Debug, Clone)]
pub struct Division {
    pub title: String,
    /// Counted from 0, at the first page after the front matter.
    pub page: usize,
    pub level: Option<Level>,
    pub puzzles: Range<usize>,
    pub divisions: Vec<Division>,
}

impl Division {
    pub fn new(title: impl Into<String>, page: usize) -> Self {
        Self { title: title.into(), page, level: None, puzzles: 0..0, divisions: vec![] }
    }

    pub fn bookmark(&self, first_page: usize) -> Bookmark {
        let children =
            self.divisions.iter().map(|division| division.bookmark(first_page)).collect();
        Bookmark { title: self.title.clone(), page: first_page + self.page, children }
    }
}

/// The contents, for a body that starts on `first_page`.
pub fn chapter(manuscript: &Manuscript, divisions: &[Division], first_page: usize) -> Content {
    let entry = |division: &Division, entries| ContentsEntry {
        title: division.title.clone(),
        level: division.level,
        puzzles: (division.puzzles.len() > 1).then(|| manuscript.puzzle_range(&division.puzzles)),
        page: first_page + division.page,
        entries,
    };
    let main_entry = |division: &Division| {
        // A division of one level would only be listed twice.
        let is_plain =
            matches!(&division.divisions[..], [only] if only.puzzles == division.puzzles);
        let inner = if divisions.len() <= MOST_DETAILED_PARTS && !is_plain {
            &division.divisions[..]
        } else {
            &[]
        };
        entry(division, inner.iter().map(|inner| entry(inner, vec![])).collect())
    };
    let table = Block::Contents(divisions.iter().map(main_entry).collect());
    Content::chapter(Word::Contents, &manuscript.book.words, [table])
}
