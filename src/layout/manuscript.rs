//! A book together with what generation found for it, and the names of its parts.

use crate::kinds::{Level, Puzzle};
use crate::spec::{Book, Section, Wording};
use crate::teach;
use crate::text::Word;
use std::ops::Range;

/// A book and its puzzles, in the order in which they are numbered.
#[derive(Debug)]
pub struct Manuscript {
    pub book: Book,
    pub seed: String,
    /// The book's own, or else the name of its puzzles, which a file may have decided.
    pub title: Wording,
    pub puzzles: Vec<Puzzle>,
    /// Each section's puzzles.
    pub sections: Vec<Range<usize>>,
}

impl Manuscript {
    pub fn new(book: Book, seed: String, sections: Vec<Vec<Puzzle>>) -> Self {
        let mut puzzles = vec![];
        let mut ranges = vec![];
        for section in sections {
            ranges.push(puzzles.len()..puzzles.len() + section.len());
            puzzles.extend(section);
        }
        let title = book.title(puzzles.iter().map(|puzzle| puzzle.board().kind));
        Self { book, seed, title, puzzles, sections: ranges }
    }

    pub fn section_of(&self, puzzle: usize) -> &Section {
        &self.book.sections[self.sections.partition_point(|range| range.end <= puzzle)]
    }

    /// A section's own title, or else the name of its puzzles.
    pub fn section_title(&self, index: usize) -> String {
        let Self { book, puzzles, sections, .. } = self;
        if let Some(own) =
            book.sections[index].title.as_ref().filter(|title| !title.trim().is_empty())
        {
            return own.clone();
        }
        let range = &sections[index];
        let board = puzzles[range.start].board();
        let is_alike = |puzzle: usize| {
            puzzles[puzzle].board().kind == board.kind && puzzles[puzzle].board().size == board.size
        };
        let name = if range.clone().all(is_alike) {
            teach::board_name(board, &book.words)
        } else {
            book.words.get(Word::Puzzles).into()
        };
        // Sections that would have one name are told apart by their levels.
        let untitled =
            book.sections.iter().zip(sections).filter(|(section, _)| section.title.is_none());
        let is_shared = untitled.filter(|(_, range)| is_alike(range.start)).nth(1).is_some();
        if is_shared { format!("{name}  ·  {}", self.level_range(range)) } else { name }
    }

    /// `Easy`, or `Easy to Expert`.
    pub fn level_range(&self, puzzles: &Range<usize>) -> String {
        let words = &self.book.words;
        let levels = self.puzzles[puzzles.clone()].iter().map(|puzzle| puzzle.level);
        let name = |level: Option<Level>| level.map_or("", |level| words.get(level));
        let first = name(levels.clone().min());
        let last = name(levels.max());
        if first == last {
            first.into()
        } else {
            words.fill(Word::LevelRange, &[("first", &first), ("last", &last)])
        }
    }

    /// `Puzzles 13–24`.
    pub fn puzzle_range(&self, puzzles: &Range<usize>) -> String {
        self.book.words.fill(Word::PuzzleRange, &[("range", &numbers(puzzles))])
    }

    /// `100 puzzles · Easy to Expert`.
    pub fn summary(&self) -> String {
        let count = self.puzzles.len();
        let levels = self.level_range(&(0..count));
        if count == 1 {
            return levels;
        }
        format!("{}  ·  {levels}", self.book.words.fill(Word::PuzzleCount, &[("count", &count)]))
    }
}

/// `7`, or `13–24`.
pub fn numbers(puzzles: &Range<usize>) -> String {
    if puzzles.len() == 1 {
        puzzles.end.to_string()
    } else {
        format!("{}–{}", puzzles.start + 1, puzzles.end)
    }
}
