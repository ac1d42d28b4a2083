//! Symmetries of clue positions.

use crate::kinds::{KindRef, Problem};
use crate::logic::{CellSet, Site};
use crate::named::named_enum;

named_enum! {
    pub enum Symmetry {
        HalfTurn = "half-turn",
        QuarterTurn = "quarter-turn",
        /// Left and right.
        Mirror = "mirror",
        /// Top and bottom.
        Flip = "flip",
        /// Across the diagonal from the top left.
        Diagonal = "diagonal",
        None = "none",
    }
}

impl Symmetry {
    /// Where a row and column go, when the last of each is `last`.
    pub fn image(self, (row, column): (usize, usize), last: usize) -> (usize, usize) {
        match self {
            Symmetry::HalfTurn => (last - row, last - column),
            Symmetry::QuarterTurn => (column, last - row),
            Symmetry::Mirror => (row, last - column),
            Symmetry::Flip => (last - row, column),
            Symmetry::Diagonal => (column, row),
            Symmetry::None => (row, column),
        }
    }

    /// The sets of cells that it maps onto each other. Grids that stand apart each turn alone.
    pub fn orbits(self, kind: KindRef, size: usize) -> Vec<CellSet> {
        let sites = kind.rules(&Problem::blank(kind, size)).sites.clone();
        let last = sites.iter().map(|site| usize::from(site.row)).max().unwrap_or(0);
        let mut free: CellSet = kind.slots(size).iter().flatten().copied().collect();
        let mut orbits = vec![];
        while let Some(first) = free.iter().next() {
            let turn = |site: &Site| {
                let (row, column) = self.image((site.row.into(), site.column.into()), last);
                Some(Site { row: row as u8, column: column as u8, ..*site })
            };
            let images: Vec<Site> =
                std::iter::successors(Some(sites[first]), turn).take(4).collect();
            let orbit = free.iter().filter(|&cell| images.contains(&sites[cell])).collect();
            free = free - orbit;
            orbits.push(orbit);
        }
        orbits
    }

    /// Whether `given` is made of whole orbits.
    pub fn holds(orbits: &[CellSet], given: &CellSet) -> bool {
        orbits.iter().all(|orbit| orbit.is_subset(given) || (*orbit & *given).is_empty())
    }

    /// The numbers of clues that whole orbits can add up to, in order.
    pub fn clue_counts(orbits: &[CellSet]) -> Vec<usize> {
        let mut reachable = vec![false; orbits.iter().map(CellSet::len).sum::<usize>() + 1];
        reachable[0] = true;
        for cells in orbits.iter().map(CellSet::len) {
            (cells..reachable.len())
                .rev()
                .for_each(|count| reachable[count] |= reachable[count - cells]);
        }
        (0..reachable.len()).filter(|&count| reachable[count]).collect()
    }
}
