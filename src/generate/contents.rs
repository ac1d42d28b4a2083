//! What generation finds out about a book.

use crate::finding::Finding;
use crate::kinds::Puzzle;

/// A book's puzzles, section by section, each proved.
#[derive(Debug, Clone)]
pub struct BookPuzzles {
    /// The book's own, or its lock's, or a fresh one.
    pub seed: String,
    pub sections: Vec<Vec<Puzzle>>,
    pub findings: Vec<Finding>,
    pub is_frozen: bool,
}

impl BookPuzzles {
    pub fn lengths(&self) -> Vec<usize> {
        self.sections.iter().map(Vec::len).collect()
    }

    /// How many puzzles each section has in one of a book's `copies`.
    pub fn counts(&self, copies: usize) -> Vec<usize> {
        self.sections.iter().map(|section| section.len() / copies).collect()
    }
}
