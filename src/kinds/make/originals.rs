//! What puzzles are derived from, packed: a file may hold millions of them.

use crate::kinds::{Problem, Puzzle};
use crate::logic::{Digit, Exhausted, Grid, Level, Solutions};

/// One original, unpacked.
pub(super) enum Source {
    /// A proper puzzle, which is disguised.
    Puzzle(Puzzle),
    /// A completed grid, which is shuffled and then dug.
    Grid(Grid),
}

/// Proper puzzles and completed grids of one kind and size. Only their givens are kept, at a few
/// bits a cell, and one is solved again when it is used.
#[derive(Debug)]
pub struct Originals {
    blank: Problem,
    cell_bits: usize,
    words: Vec<u32>,
    /// None for a completed grid, which can be dug to any level.
    levels: Vec<Option<Level>>,
}

impl Originals {
    pub fn like(blank: Problem) -> Self {
        let cell_bits = blank.size.ilog2() as usize + 1;
        Self { blank, cell_bits, words: vec![], levels: vec![] }
    }

    fn cells_per_word(&self) -> usize {
        u32::BITS as usize / self.cell_bits
    }

    pub fn add_puzzle(&mut self, puzzle: &Puzzle) {
        self.add(&puzzle.problem.givens, Some(puzzle.level));
    }

    pub fn add_grid(&mut self, grid: &[Digit]) {
        self.add(grid, None);
    }

    fn add(&mut self, givens: &[Digit], level: Option<Level>) {
        for cells in givens.chunks(self.cells_per_word()) {
            let word =
                cells.iter().rfold(0, |word, &cell| word << self.cell_bits | u32::from(cell));
            self.words.push(word);
        }
        self.levels.push(level);
    }

    pub fn is_empty(&self) -> bool {
        self.levels.is_empty()
    }

    pub fn has_grid(&self) -> bool {
        self.levels.contains(&None)
    }

    pub fn has_puzzle_of(&self, level: Level) -> bool {
        self.levels.contains(&Some(level))
    }

    /// The places of those that can give a puzzle of `level`, or of all.
    pub fn suitable(&self, level: Option<Level>) -> impl Iterator<Item = u32> + '_ {
        let suits = move |own: Option<Level>| own.is_none() || level.is_none() || own == level;
        (0..).zip(&self.levels).filter_map(move |(place, &own)| suits(own).then_some(place))
    }

    pub(super) fn get(&self, place: u32) -> Result<Source, Exhausted> {
        let (cells, per_word) = (self.blank.givens.len(), self.cells_per_word());
        let words = &self.words[place as usize * cells.div_ceil(per_word)..];
        let digit = |cell: usize| {
            let shifted = words[cell / per_word] >> (cell % per_word * self.cell_bits);
            (shifted % (1 << self.cell_bits)) as Digit
        };
        let givens: Grid = (0..cells).map(digit).collect();
        let Some(level) = self.levels[place as usize] else { return Ok(Source::Grid(givens)) };
        let problem = Problem { givens, ..self.blank.clone() };
        let Solutions::One(solution) = problem.solutions()? else {
            unreachable!("an original is proved before it is added")
        };
        Ok(Source::Puzzle(Puzzle::new(problem, solution, level)))
    }
}
