//! Symmetries of clue positions.

use super::{GridSize, Pattern};
use crate::named::named_enum;

named_enum! {
    /// How the places of a puzzle's clues map onto each other.
    #[non_exhaustive]
    pub enum Symmetry {
        /// Unchanged upside down.
        HalfTurn = "half-turn",
        /// Unchanged on each of its sides.
        QuarterTurn = "quarter-turn",
        /// Left and right.
        Mirror = "mirror" as "Mirror: left and right",
        /// Top and bottom.
        Flip = "flip" as "Flip: top and bottom",
        /// Across the diagonal from the top left.
        Diagonal = "diagonal",
        /// Clues may stand anywhere.
        None = "none",
    }
}

impl Symmetry {
    /// Where a row and column go, when the last of each is `last`.
    pub(crate) fn image(self, place: (usize, usize), last: usize) -> (usize, usize) {
        self.image_in(GridSize::square(last + 1), place)
    }

    /// Where a row and column go, in a grid that it [fits](Self::fits).
    pub(crate) fn image_in(self, size: GridSize, (row, column): (usize, usize)) -> (usize, usize) {
        let (last_row, last_column) = (size.rows - 1, size.columns - 1);
        match self {
            Symmetry::HalfTurn => (last_row - row, last_column - column),
            Symmetry::QuarterTurn => (column, last_row - row),
            Symmetry::Mirror => (row, last_column - column),
            Symmetry::Flip => (last_row - row, column),
            Symmetry::Diagonal => (column, row),
            Symmetry::None => (row, column),
        }
    }

    /// Where a cell goes, when cells are counted row by row.
    pub(crate) fn image_of(self, size: GridSize, cell: usize) -> usize {
        let (row, column) = self.image_in(size, (cell / size.columns, cell % size.columns));
        row * size.columns + column
    }

    /// The orbits of the cells of one plain grid that it fits.
    pub(crate) fn orbits(self, size: GridSize) -> Orbits {
        let orbit = |first: usize| {
            let next =
                |&cell: &usize| Some(self.image_of(size, cell)).filter(|&next| next != first);
            let orbit: Vec<usize> = std::iter::successors(Some(first), next).collect();
            orbit.iter().all(|&cell| cell >= first).then_some(orbit)
        };
        Orbits((0..size.area()).filter_map(orbit).collect())
    }

    /// Whether it maps a grid of `size` onto itself.
    pub(crate) fn fits(self, size: GridSize) -> bool {
        size.is_square() || !matches!(self, Symmetry::QuarterTurn | Symmetry::Diagonal)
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
