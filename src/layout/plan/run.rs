//! Puzzles of one section that are drawn alike.

use crate::error::Result;
use crate::kinds::{self, Board, Level, Symbols};
use crate::layout::manuscript::{Manuscript, PrintedSection};
use crate::spec::{Book, Supply};
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone)]
pub struct Run {
    /// Which of the book's sections they are in.
    pub section: usize,
    pub puzzles: Range<usize>,
    pub last_number: usize,
    pub board: Board,
    pub levels: Vec<Level>,
    /// The length of the longest address in their QR codes; none if they have no codes.
    pub longest_address: Option<usize>,
    /// What their captions call them, where they could be taken for another kind.
    pub kind_name: Option<Arc<str>>,
}

impl Run {
    pub fn all_in(manuscript: &Manuscript) -> Vec<Run> {
        let mut runs = vec![];
        for &PrintedSection { index: section, puzzles: ref range, .. } in &manuscript.sections {
            let mut start = range.start;
            for alike in manuscript.puzzles[range.clone()].chunk_by(|a, b| a.board() == b.board()) {
                let occurs = |level: &Level| alike.iter().any(|puzzle| puzzle.level == *level);
                let levels = Level::ALL.iter().copied().filter(occurs).collect();
                let puzzles = start..start + alike.len();
                start = puzzles.end;
                let last_number = manuscript.labels[puzzles.end - 1].number;
                let addresses = puzzles.clone().filter_map(|puzzle| manuscript.address(puzzle));
                let longest_address = addresses.map(|address| address.len()).max();
                let board = alike[0].board();
                runs.push(Run {
                    section,
                    puzzles,
                    last_number,
                    board,
                    levels,
                    longest_address,
                    kind_name: None,
                });
            }
        }
        runs
    }

    /// The runs that the spec alone foretells: not those that are read from a file, nor a sampler's.
    pub fn foreseen(book: &Book) -> Result<Vec<Run>> {
        let mut runs = vec![];
        let mut start = 0usize;
        for (index, section) in book.sections.iter().enumerate() {
            let puzzles = start..start.saturating_add(section.total_for_all_copies().unwrap_or(0));
            start = puzzles.end;
            Book::check_length(start, section)?;
            if !matches!(section.supply, Supply::From(_)) && book.numbering.only.is_none() {
                let levels = section
                    .quotas(section.usual_mix())
                    .into_iter()
                    .map(|(level, _)| level)
                    .collect();
                let last_number = book.numbering.first + start / book.numbering.copies() - 1;
                // The clues will make it longer.
                let address = book.parts.qr.as_ref().filter(|address| address.suits(section.board));
                runs.push(Run {
                    longest_address: address.map(|address| address.filled(|_| String::new()).len()),
                    section: index,
                    puzzles,
                    last_number,
                    board: section.board,
                    levels,
                    kind_name: None,
                });
            }
        }
        Ok(runs)
    }

    /// `work` for each run, by its index. A file of mixed puzzles or a class set may have thousands
    /// of runs, so those that are set alike share the first one's result.
    pub fn map_alike<T: Clone>(book: &Book, runs: &[Run], work: impl Fn(usize) -> T) -> Vec<T> {
        let settings = |run: &Run| {
            let section = &book.sections[run.section];
            (
                run.board,
                section.per_page,
                section.grid_width,
                &section.symbols,
                book.aids(section, run.board),
                run.longest_address,
                section.dates.is_some(),
            )
        };
        let are_alike = |one: &Run, other: &Run| {
            settings(one) == settings(other)
                && one.levels == other.levels
                && one.kind_name == other.kind_name
        };
        let mut firsts: Vec<usize> = vec![];
        let mut results: Vec<T> = vec![];
        for (index, run) in runs.iter().enumerate() {
            let result = match firsts.iter().find(|&&first| are_alike(&runs[first], run)) {
                Some(&first) => results[first].clone(),
                None => {
                    firsts.push(index);
                    work(index)
                }
            };
            results.push(result);
        }
        results
    }

    /// Whether there is more to its rules than those of a plain Sudoku, which everyone knows.
    pub fn needs_its_rules(&self, book: &Book) -> bool {
        self.board.kind != kinds::default_kind() || matches!(self.symbols(book), Symbols::Word(_))
    }

    /// Whether the solvers of any of `runs` look totals up in a table.
    pub fn any_has_combinations<'a>(runs: impl IntoIterator<Item = &'a Run>, book: &Book) -> bool {
        runs.into_iter().any(|run| {
            run.board.kind.teacher().and_then(|it| it.combinations(&book.words)).is_some()
        })
    }

    pub fn taught_board(&self, book: &Book) -> Board {
        book.sections[self.section].as_taught(self.board)
    }

    pub fn symbols(&self, book: &Book) -> Symbols {
        self.board.symbols(&book.sections[self.section].symbols)
    }
}
