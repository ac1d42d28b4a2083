//! What puzzles are derived from, packed: a file may hold millions of them.

use super::{Level, SYMBOLS};

/// The `clues` of proper puzzles and completed grids on one board, at a few bits a place.
#[derive(Debug, Hash)]
pub struct Originals {
    symbol_bits: usize,
    /// The length of each line of clues.
    places: usize,
    words: Vec<u32>,
    /// None for a completed grid, which can be dug to any level.
    levels: Vec<Option<Level>>,
}

impl Originals {
    /// For clues whose values run up to `size`.
    pub fn new(size: usize) -> Self {
        Self { symbol_bits: size.ilog2() as usize + 1, places: 0, words: vec![], levels: vec![] }
    }

    fn places_per_word(&self) -> usize {
        u32::BITS as usize / self.symbol_bits
    }

    /// Adds a puzzle of `level` or, with no level, a completed grid.
    pub fn add(&mut self, clues: &str, level: Option<Level>) {
        let value =
            |symbol: &u8| SYMBOLS.iter().position(|known| known == symbol).unwrap_or(0) as u32;
        for symbols in clues.as_bytes().chunks(self.places_per_word()) {
            self.words.push(
                symbols.iter().rfold(0, |word, symbol| word << self.symbol_bits | value(symbol)),
            );
        }
        self.places = clues.len();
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

    /// The indices of those that can give a puzzle of `level`, or of all.
    pub fn suitable(&self, level: Option<Level>) -> impl Iterator<Item = u32> + '_ {
        let suits = move |own: Option<Level>| own.is_none() || level.is_none() || own == level;
        (0..).zip(&self.levels).filter_map(move |(index, &own)| suits(own).then_some(index))
    }

    /// None for a completed grid.
    pub fn level(&self, index: u32) -> Option<Level> {
        self.levels[index as usize]
    }

    /// The value in each place, with 0 for a blank.
    pub fn values(&self, index: u32) -> Vec<u8> {
        let per_word = self.places_per_word();
        let words = &self.words[index as usize * self.places.div_ceil(per_word)..];
        let value = |place: usize| {
            let shifted = words[place / per_word] >> (place % per_word * self.symbol_bits);
            (shifted % (1 << self.symbol_bits)) as u8
        };
        (0..self.places).map(value).collect()
    }
}
