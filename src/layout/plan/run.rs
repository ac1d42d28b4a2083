//! Puzzles of one section that are drawn alike.

use crate::error::Result;
use crate::kinds::{Board, Level, Symbols};
use crate::layout::manuscript::Manuscript;
use crate::spec::{Book, Supply};
use std::ops::Range;

#[derive(Clone)]
pub struct Run {
    pub section: usize,
    pub puzzles: Range<usize>,
    pub board: Board,
    pub levels: Vec<Level>,
}

impl Run {
    pub fn all_in(manuscript: &Manuscript) -> Vec<Run> {
        let mut runs = vec![];
        for (section, range) in manuscript.sections.iter().enumerate() {
            let mut start = range.start;
            for alike in manuscript.puzzles[range.clone()].chunk_by(|a, b| a.board() == b.board()) {
                let occurs = |level: &Level| alike.iter().any(|puzzle| puzzle.level == *level);
                let levels = Level::ALL.iter().copied().filter(occurs).collect();
                let puzzles = start..start + alike.len();
                start = puzzles.end;
                runs.push(Run { section, puzzles, board: alike[0].board(), levels });
            }
        }
        runs
    }

    /// The runs that the spec alone foretells: all but those that are read from a file.
    pub fn foreseen(book: &Book) -> Result<Vec<Run>> {
        let mut runs = vec![];
        let mut start = 0usize;
        for (index, section) in book.sections.iter().enumerate() {
            let puzzles = start..start.saturating_add(section.total().unwrap_or(0));
            start = puzzles.end;
            Book::check_length(start, section)?;
            if !matches!(section.supply, Supply::From(_)) {
                let levels = section
                    .quotas(section.usual_mix())
                    .into_iter()
                    .map(|(level, _)| level)
                    .collect();
                runs.push(Run { section: index, puzzles, board: section.board, levels });
            }
        }
        Ok(runs)
    }

    pub fn symbols(&self, book: &Book) -> Symbols {
        self.board.symbols(book.sections[self.section].symbols)
    }
}
