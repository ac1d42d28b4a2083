//! A word search, where its words lie, and how hard that makes it.

use super::super::word::{Contents, minutes};
use super::checker::Forbidden;
use super::finder::Finder;
use crate::kinds::{Board, Grade, GridSize, Level};
use std::sync::Arc;

/// A near miss is a word's first letters, so many of them, where the word is not.
pub const NEAR_MISS: usize = 4;
/// In an expert puzzle, at least one word in so many has a near miss.
pub const WORDS_TO_A_NEAR_MISS: usize = 3;

// What finding a word takes, in seconds: so many, and so many more for each cell at each level.
const SECONDS_A_WORD: f64 = 6.0;
const SECONDS_A_CELL: [f64; 3] = [0.05, 0.075, 0.11];
const SECONDS_A_NEAR_MISS: f64 = 10.0;

/// A step down and a step to the right.
pub type Direction = (isize, isize);

/// Across and down, the two forward diagonals, and then each of those backwards.
pub const DIRECTIONS: [Direction; 8] =
    [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)];

/// The last four directions are the first four, backwards.
pub const AXES: usize = 4;

pub fn directions_at(level: Level) -> &'static [Direction] {
    match level {
        Level::Easy => &DIRECTIONS[..2],
        Level::Medium => &DIRECTIONS[..AXES],
        _ => &DIRECTIONS,
    }
}

/// Cells in a straight line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Line {
    pub start: usize,
    pub direction: Direction,
    pub length: usize,
}

impl Line {
    pub fn cells(self, size: GridSize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let step = self.direction.0 * size.columns as isize + self.direction.1;
        (0..self.length).map(move |index| self.start.wrapping_add_signed(step * index as isize))
    }

    pub fn contains(self, other: Line, size: GridSize) -> bool {
        let is_parallel =
            self.direction.0 * other.direction.1 == self.direction.1 * other.direction.0;
        is_parallel && other.cells(size).all(|cell| self.cells(size).any(|own| own == cell))
    }
}

/// A grid of letters, and the words to find in it.
#[derive(Debug, Clone)]
pub struct Letters {
    pub board: Board,
    pub cells: Vec<char>,
    pub contents: Contents,
}

impl Letters {
    pub fn size(&self) -> GridSize {
        self.board.grid_size()
    }
}

/// A word search with its answer.
#[derive(Debug, Clone)]
pub struct Found {
    pub letters: Letters,
    /// One for each word.
    pub lines: Vec<Line>,
    /// What its proof must not find. A puzzle that is read has none, so that no later addition to
    /// the list can spoil a frozen book.
    pub forbidden: Option<Arc<Forbidden>>,
}

impl Found {
    /// For each cell, whether a word has it.
    pub fn covered(&self) -> Vec<bool> {
        let mut covered = vec![false; self.letters.cells.len()];
        for cell in self.lines.iter().flat_map(|line| line.cells(self.letters.size())) {
            covered[cell] = true;
        }
        covered
    }

    /// The cells that no word has, in reading order.
    pub fn leftovers(&self) -> impl Iterator<Item = usize> + use<> {
        self.covered().into_iter().enumerate().filter(|(_, own)| !own).map(|(cell, _)| cell)
    }

    /// The easiest level that has all its words' directions.
    fn level_of_directions(&self) -> Level {
        let has_them = |level: &Level| {
            self.lines.iter().all(|line| directions_at(*level).contains(&line.direction))
        };
        [Level::Easy, Level::Medium].into_iter().find(has_them).unwrap_or(Level::Hard)
    }

    /// How many words have a near miss that is no part of another word. They count only where words
    /// run every way.
    fn near_misses(&self) -> usize {
        if self.level_of_directions() != Level::Hard {
            return 0;
        }
        let size = self.letters.size();
        let is_astray = |miss: Line| !self.lines.iter().any(|line| line.contains(miss, size));
        let long = self.letters.contents.words.iter().filter(|word| word.len() > NEAR_MISS);
        let finder = Finder::new(&self.letters);
        long.filter(|word| finder.lines_of(&word.letters[..NEAR_MISS]).into_iter().any(is_astray))
            .count()
    }

    /// Its grade, and the minutes that it takes.
    pub fn difficulty(&self) -> (Grade, f64) {
        let (level, misses) = (self.level_of_directions(), self.near_misses());
        let scanning = SECONDS_A_CELL[level as usize] * self.letters.cells.len() as f64;
        let seconds = self.lines.len() as f64 * (SECONDS_A_WORD + scanning)
            + misses as f64 * SECONDS_A_NEAR_MISS;
        let level =
            if misses * WORDS_TO_A_NEAR_MISS >= self.lines.len() { Level::Expert } else { level };
        (Grade { level, hardest: None, score: seconds as u32 }, minutes(seconds))
    }
}
