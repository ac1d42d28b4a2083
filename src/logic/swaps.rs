//! The commonest second solutions: those in which two digits change places in a few cells.

use super::{Cell, CellSet, Digit, Rules};

/// The most cells in a set that is kept. Larger sets nearly always hold a clue anyway.
const MOST_CELLS: usize = 12;

/// The sets of cells within which two digits of `solution` can be swapped, breaking no group.
pub fn find(rules: &Rules, solution: &[Digit]) -> Vec<CellSet> {
    let mut by_digit = vec![CellSet::NONE; rules.size];
    rules.cells().for_each(|cell| by_digit[usize::from(solution[cell]) - 1].insert(cell));
    let mut sets = vec![];
    for (index, &one) in by_digit.iter().enumerate() {
        let larger = index as Digit + 1;
        for &other in &by_digit[..index] {
            let mut unseen = one | other;
            while let Some(start) = unseen.lowest() {
                // Swapping a cell forces a swap of every cell of the two digits that it sees.
                let set = unseen.flood(start, |cell| rules.peers[cell]);
                unseen = unseen - set;
                let has_room = |cell: Cell| rules.allowed[cell].contains(larger);
                if set.iter().nth(MOST_CELLS).is_none() && set.iter().all(has_room) {
                    sets.push(set);
                }
            }
        }
    }
    sets
}
