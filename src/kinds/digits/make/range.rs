//! Which puzzles a variant can make at one size.

use super::derive::Shuffle;
use crate::kinds::digits::logic::Technique;
use crate::kinds::{Level, Symmetry};

/// A section can use up the essentially different puzzles of this size, in any Sudoku.
const SIZE_THAT_CAN_BE_USED_UP: usize = 6;

/// The puzzles that a variant has at one size.
#[derive(Debug)]
pub struct Range {
    /// The highest level that exists, and can be found in reasonable time.
    pub top_level: Level,
    /// The levels that no puzzle has, when its clues have a symmetry.
    pub impossible: &'static [(Symmetry, Level)],
    /// The techniques that `requires` can find in reasonable time.
    pub techniques: &'static [Technique],
    /// No proper puzzle has fewer clues.
    pub fewest_clues: usize,
    /// The fewest and the most clues of an easy puzzle of any effort; none to dig it fully.
    pub easy_clues: Option<(usize, usize)>,
    /// So few puzzles differ in more than disguise that only exact repeats can be forbidden.
    pub is_scarce: bool,
    /// Whether one section can use up its essentially different puzzles.
    pub can_be_used_up: bool,
    /// The ways in which its cells can be moved without breaking its rules.
    pub shuffle: Shuffle,
}

impl Range {
    /// For a kind that is no Sudoku. Its smallest grids have few different puzzles at some levels.
    pub fn up_to_expert(techniques: &'static [Technique], is_smallest: bool) -> Self {
        Self { techniques, can_be_used_up: is_smallest, ..Self::up_to(Level::Expert, 1) }
    }

    pub fn up_to(top_level: Level, size: usize) -> Self {
        Self {
            top_level,
            impossible: &[],
            techniques: &[],
            fewest_clues: size - 1,
            easy_clues: None,
            is_scarce: false,
            can_be_used_up: size == SIZE_THAT_CAN_BE_USED_UP,
            shuffle: Shuffle::Turns,
        }
    }
}
