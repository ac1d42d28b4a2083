//! The index by kind, for a book whose kinds are spread through it.

use crate::content::{Block, Content, LabelledEntry, Role, Text};
use crate::kinds::Level;
use crate::layout::manuscript::Manuscript;
use crate::teach;
use crate::text::Word;
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};

/// Each kind in alphabetical order, with its pages at each level. `page_of` counts from 0.
pub fn index(manuscript: &Manuscript, page_of: impl Fn(usize) -> usize) -> Content {
    let Manuscript { book, puzzles, .. } = manuscript;
    let words = &book.words;
    let boards = puzzles.iter().map(|puzzle| puzzle.board()).unique().collect_vec();
    let mut pages: BTreeMap<String, BTreeMap<Level, BTreeSet<usize>>> = BTreeMap::new();
    for (at, puzzle) in puzzles.iter().enumerate() {
        let name = teach::board_name(puzzle.board(), boards.iter().copied(), words);
        pages.entry(name).or_default().entry(puzzle.level).or_default().insert(page_of(at) + 1);
    }
    let entry = |(name, levels): (String, BTreeMap<Level, BTreeSet<usize>>)| {
        let of_level = |(&level, pages)| LabelledEntry {
            label: words.get(level).into(),
            text: Text::new(Role::Hint, page_list(pages)).into(),
            refers_on: false,
        };
        let entries = levels.iter().map(of_level).collect();
        Block::Lookup { heading: Text::new(Role::MinorHeading, name), entries }
    };
    let lead = Block::Paragraph(Text::new(Role::SmallLead, words.get(Word::IndexLead)));
    Content::chapter(Word::Index, words, [lead].into_iter().chain(pages.into_iter().map(entry)))
}

/// `5, 9–11, 14`.
fn page_list(pages: &BTreeSet<usize>) -> String {
    let pages = Vec::from_iter(pages.iter().copied());
    let range = |run: &[usize]| match run {
        [first, _, .., last] => format!("{first}–{last}"),
        few => few.iter().join(", "),
    };
    pages.chunk_by(|one, next| one + 1 == *next).map(range).join(", ")
}
