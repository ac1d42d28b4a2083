//! Which puzzles a variant can make at one size.

use super::derive::Shuffle;
use crate::kinds::Level;
use crate::kinds::digits::logic::DigitTechnique;

/// A section can use up the essentially different puzzles of this size, in any Sudoku.
const SIZE_THAT_CAN_BE_USED_UP: usize = 6;

/// The puzzles that a variant has at one size.
#[derive(Debug)]
pub struct Range {
    /// The highest level that exists, and can be found in reasonable time.
    pub top_level: Level,
    /// The techniques that `requires` can find in reasonable time.
    pub techniques: &'static [DigitTechnique],
    /// No proper puzzle has fewer clues.
    pub fewest_clues: usize,
    /// The fewest and the most clues of an easy puzzle of any effort; none to dig it fully.
    pub easy_clues: Option<(usize, usize)>,
    /// So few puzzles differ in more than disguise that only exact repeats can be forbidden.
    pub is_scarce: bool,
    /// Whether one section can use up its essentially different puzzles.
    pub can_be_used_up: bool,
    /// Whether its efforts rest on people's recorded times.
    pub is_timed: bool,
    /// The ways in which its cells can be moved without breaking its rules.
    pub shuffle: Shuffle,
}

impl Range {
    /// For a kind that is no Sudoku. Its smallest grids have few different puzzles at some levels.
    pub fn up_to_expert(techniques: &'static [DigitTechnique], is_smallest: bool) -> Self {
        Self { techniques, can_be_used_up: is_smallest, ..Self::up_to(Level::Expert, 1) }
    }

    pub fn up_to(top_level: Level, size: usize) -> Self {
        Self {
            top_level,
            techniques: &[],
            fewest_clues: size - 1,
            easy_clues: None,
            is_scarce: false,
            can_be_used_up: size == SIZE_THAT_CAN_BE_USED_UP,
            is_timed: false,
            shuffle: Shuffle::Turns,
        }
    }
}
