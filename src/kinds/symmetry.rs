//! Symmetries of clue positions.

use super::Pattern;
use crate::named::named_enum;

named_enum! {
    /// How the places of a puzzle's clues map onto each other.
    #[non_exhaustive]
    pub enum Symmetry {
        /// The same upside down.
        HalfTurn = "half-turn",
        /// The same on each of its sides.
        QuarterTurn = "quarter-turn",
        /// Left and right.
        Mirror = "mirror",
        /// Top and bottom.
        Flip = "flip",
        /// Across the diagonal from the top left.
        Diagonal = "diagonal",
        /// Clues may stand anywhere.
        None = "none",
    }
}

impl Symmetry {
    /// Where a row and column go, when the last of each is `last`.
    pub(crate) fn image(self, (row, column): (usize, usize), last: usize) -> (usize, usize) {
        match self {
            Symmetry::HalfTurn => (last - row, last - column),
            Symmetry::QuarterTurn => (column, last - row),
            Symmetry::Mirror => (row, last - column),
            Symmetry::Flip => (last - row, column),
            Symmetry::Diagonal => (column, row),
            Symmetry::None => (row, column),
        }
    }
}

/// The sets of places that a symmetry maps onto each other, so that they hold clues or are blank
/// together. A place is an index into a record's `clues`.
#[derive(Debug, Default)]
pub struct Orbits(pub Vec<Vec<usize>>);

impl Orbits {
    /// How many places can hold a clue.
    pub fn places(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    /// Whether `pattern` is made of whole orbits.
    pub fn are_respected_by(&self, pattern: &Pattern) -> bool {
        self.0
            .iter()
            .all(|orbit| orbit.iter().all(|&place| pattern.has(place) == pattern.has(orbit[0])))
    }

    /// The numbers of clues that whole orbits can add up to, in order.
    pub fn clue_counts(&self) -> Vec<usize> {
        let mut reachable = vec![false; self.places() + 1];
        reachable[0] = true;
        for places in self.0.iter().map(Vec::len) {
            for count in (places..reachable.len()).rev() {
                reachable[count] |= reachable[count - places];
            }
        }
        (0..reachable.len()).filter(|&count| reachable[count]).collect()
    }
}
