//! What the supply of words asks of each kind.

use super::room::Room;
use super::word::{Contents, Lettering, Word};
use crate::error::Result;
use crate::kinds::{Budget, GridSize, Level, Puzzle, SeededRng};
use crate::word_list::Clues;
use std::fmt::Debug;

/// The longest side of any grid that is made.
pub const MOST_SIDE: usize = 25;
/// The most words that one puzzle is made with.
pub const MOST_WORDS: usize = 80;

/// Makes one section's puzzles of words.
pub trait Compiler: Debug + Send + Sync {
    fn terms(&self) -> &Terms;

    fn clues(&self) -> Clues {
        Clues::Unused
    }

    /// The level for the user's own words, where the section names none.
    fn usual_level(&self) -> Level;

    /// The hardest level that the page has room for, if that is not the hardest of all.
    fn hardest_with_room(&self) -> Option<Level> {
        None
    }

    /// How many words each puzzle gets of a list that is too long for one.
    fn usual_count(&self) -> usize;

    fn fit(&self, load: Load) -> Fit;

    /// Why `word` cannot be in a puzzle of `level` with `others`, if it cannot.
    fn clash(&self, _word: &Word, _others: &[Word], _level: Level) -> Option<String> {
        None
    }

    /// Whether these words are likely to make one grid, of this size if there is one.
    fn can_join(&self, _words: &[Word], _size: Option<GridSize>) -> bool {
        true
    }

    /// Whether a built-in topic has enough words that are short enough.
    fn can_choose(&self, _order: &Order) -> bool {
        true
    }

    /// `refused` counts the earlier puzzles for this order that were repeats.
    fn make(
        &self,
        order: &Order,
        refused: usize,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Result<Puzzle>;

    /// What one of its kind's puzzles is made of.
    fn contents<'p>(&self, puzzle: &'p Puzzle) -> Option<&'p Contents>;
}

/// What holds for all of a section's puzzles.
#[derive(Debug, Clone)]
pub struct Terms {
    /// None leaves the size to the words and the level.
    pub size: Option<GridSize>,
    pub word_count: Option<usize>,
    pub room: Room,
    pub is_for_children: bool,
    pub lettering: Lettering,
}

impl Terms {
    /// No word can be longer.
    pub fn longest(&self) -> usize {
        self.size.map_or(MOST_SIDE, |size| size.columns.max(size.rows))
    }

    pub fn usual_side(&self, sides: &Sides, level: Level) -> usize {
        let own = match self {
            Terms { is_for_children: true, .. } => sides.for_children,
            Terms { room, .. } if room.is_large_print => sides.in_large_print,
            _ => sides.usual,
        };
        own[level as usize]
    }

    pub fn most_cells(&self) -> usize {
        self.size.map_or(MOST_SIDE * MOST_SIDE, GridSize::area)
    }
}

/// The sides of a kind's grids, for each level from easy to expert.
pub struct Sides {
    pub usual: [usize; 4],
    pub in_large_print: [usize; 4],
    pub for_children: [usize; 4],
}

/// What one puzzle is to be.
#[derive(Debug, Clone)]
pub struct Order {
    pub contents: Contents,
    /// Whether the compiler chooses among the words. Otherwise it must place them all.
    pub has_choice: bool,
    pub level: Level,
    /// The most that any puzzle of the section must place, so that all can have one size.
    pub heaviest: Load,
}

/// How much a puzzle has to hold.
#[derive(Debug, Clone, Copy, Default)]
pub struct Load {
    pub words: usize,
    pub letters: usize,
    pub longest: usize,
    /// The characters in all the clues.
    pub clues: usize,
    /// The letters of the message.
    pub message: usize,
}

impl Load {
    pub fn of(words: &[Word], message: usize) -> Self {
        let clues = words.iter().flat_map(|word| &word.clue);
        Self {
            words: words.len(),
            letters: words.iter().map(|word| word.len()).sum(),
            longest: words.iter().map(|word| word.len()).max().unwrap_or(0),
            clues: clues.map(|clue| clue.chars().count()).sum(),
            message,
        }
    }

    /// What each has, if it is shared evenly among so many puzzles.
    pub fn shared(self, parts: usize) -> Self {
        let [words, letters, clues] =
            [self.words, self.letters, self.clues].map(|whole| whole.div_ceil(parts));
        Self { words, letters, clues, ..self }
    }

    /// The larger of each measure.
    pub fn max(self, other: Self) -> Self {
        Self {
            words: self.words.max(other.words),
            letters: self.letters.max(other.letters),
            longest: self.longest.max(other.longest),
            clues: self.clues.max(other.clues),
            message: self.message.max(other.message),
        }
    }
}

/// How well a load goes into one puzzle, from best to worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Comfortable,
    /// It is tried only if the section's count leaves no choice.
    Tight,
    Impossible,
}

/// A number below `count`, which must not be 0. It is drawn as 32 bits on every machine.
pub fn below(count: usize, rng: &mut SeededRng) -> usize {
    rand::RngExt::random_range(rng, 0..count as u32) as usize
}
