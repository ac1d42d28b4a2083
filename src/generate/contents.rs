//! What generation finds out about a book.

use crate::finding::Finding;
use crate::kinds::{Level, Puzzle};
use crate::spec::{Book, Numbered};

/// A book's puzzles, section by section, each proved.
#[derive(Debug, Clone)]
pub struct BookPuzzles {
    /// The book's own, or its lock's, or a fresh one.
    pub seed: String,
    pub sections: Vec<Vec<Puzzle>>,
    /// Where sections alternate, how many puzzles each puts on a page. Empty until that is known.
    pub per_turn: Vec<usize>,
    pub findings: Vec<Finding>,
    pub is_frozen: bool,
}

impl BookPuzzles {
    /// The level of each puzzle of each section.
    pub fn levels(&self) -> Vec<Vec<Level>> {
        self.sections.iter().map(|own| own.iter().map(|puzzle| puzzle.level).collect()).collect()
    }

    /// Every puzzle's place and label, in running order.
    pub fn numbered(&self, book: &Book) -> Vec<Numbered> {
        book.numbered(&self.levels(), &self.per_turn)
    }

    /// How many puzzles each section has in one of a book's `copies`.
    pub fn counts(&self, copies: usize) -> Vec<usize> {
        self.sections.iter().map(|section| section.len() / copies).collect()
    }
}
