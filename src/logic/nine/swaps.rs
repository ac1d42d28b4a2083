//! The commonest second solutions of a 9x9 grid: those in which two digits change places.

use crate::Digit;

/// Larger sets nearly always hold a clue anyway.
const MOST_CELLS: u32 = 12;

/// The sets of cells, a bit each, within which two digits of `solution` can be swapped.
pub fn find(solution: &[Digit]) -> Vec<u128> {
    // A digit's cell is known by its row. By digit and row: its column and its box.
    let mut places = [[(0, 0); 9]; 9];
    // By digit, and by column or box: its row.
    let mut row_in_column = [[0; 9]; 9];
    let mut row_in_box = [[0; 9]; 9];
    for (cell, &digit) in solution.iter().enumerate() {
        let (digit, row, column) = (usize::from(digit) - 1, cell / 9, cell % 9);
        let square = row / 3 * 3 + column / 3;
        places[digit][row] = (column, square);
        row_in_column[digit][column] = row;
        row_in_box[digit][square] = row;
    }
    let mut sets = Vec::with_capacity(128);
    for (a, b) in (0..9).flat_map(|b| (0..b).map(move |a| (a, b))) {
        // Swapping in one row forces a swap in the rows that share a column or a box with it.
        let forced = places[a]
            .map(|(column, square)| 1u16 << row_in_column[b][column] | 1 << row_in_box[b][square]);
        let mut unseen = 0o777u16;
        while unseen != 0 {
            let mut waiting = unseen & unseen.wrapping_neg();
            let mut cells = 0u128;
            while waiting != 0 {
                let row = waiting.trailing_zeros() as usize;
                unseen &= !(1 << row);
                waiting = (waiting | forced[row]) & unseen;
                cells |= (1 << places[a][row].0 | 1 << places[b][row].0) << (row * 9);
            }
            if cells.count_ones() <= MOST_CELLS {
                sets.push(cells);
            }
        }
    }
    sets
}
