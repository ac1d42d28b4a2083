//! Deductions on all nine digits at once. See [`super::board`] for the layout.
//!
//! Everything is inlined by force, and closures are avoided, so that it is compiled with the
//! instruction set that the caller dispatched to.

use super::board::{BAND, Bands, BitBoard, LANES};
use crate::const_table::const_table;
use fearless_simd::{Simd, prelude::*, u8x16, u8x32, u32x4, u32x8};

/// Two digits.
type Vector<S> = u32x8<S>;

const VECTORS: usize = LANES / 8;

const ROW_STARTS: u32 = 0o001_001_001;
const ROW_ENDS: u32 = 0o400_400_400;
/// The first cell of each *triad*: three cells that share a row and a box.
const TRIADS: u32 = 0o111_111_111;
/// The lanes that stand for a band of a digit.
const LIVE: BitBoard =
    BitBoard(const_table!([0; LANES], |at| if at < 36 { Bands::ALL.0[at % 4] } else { 0 }));

pub enum Propagation {
    /// The goal cells have one mark each. If they are all the cells, the board is solved.
    Reached,
    Contradiction,
    Stalled {
        open: Bands,
        bivalue: Bands,
    },
}

#[inline(always)]
fn load<S: Simd>(simd: S, board: &BitBoard) -> [Vector<S>; VECTORS] {
    let mut digits = [Vector::splat(simd, 0); VECTORS];
    for (vector, lanes) in digits.iter_mut().zip(board.0.chunks_exact(8)) {
        *vector = Vector::from_slice(simd, lanes);
    }
    digits
}

#[inline(always)]
fn store<S: Simd>(digits: [Vector<S>; VECTORS], board: &mut BitBoard) {
    for (vector, lanes) in digits.iter().zip(board.0.chunks_exact_mut(8)) {
        vector.store_slice(lanes);
    }
}

#[inline(always)]
fn repeat<S: Simd>(simd: S, cells: Bands) -> Vector<S> {
    Vector::block_splat(u32x4::from_slice(simd, &cells.0))
}

#[inline(always)]
fn first_block<S: Simd>(cells: Vector<S>) -> Bands {
    Bands(cells.split().0.to_array())
}

#[inline(always)]
fn is_zero<S: Simd>(lanes: Vector<S>) -> bool {
    lanes.simd_eq(0).all_true()
}

/// Exchanges a vector's two digits.
#[inline(always)]
fn other_block<S: Simd>(cells: Vector<S>) -> Vector<S> {
    cells.rotate_elements_left::<4>()
}

/// The cells set for at least one digit, and for at least two, repeated in both blocks.
#[inline(always)]
fn tally<S: Simd>([a, b, c, d, e]: [Vector<S>; VECTORS]) -> (Vector<S>, Vector<S>) {
    let once = a | b | c | d | e;
    let twice = (a & b) | (c & (a | b)) | (d & e) | ((d | e) & (a | b | c));
    let other = other_block(once);
    (once | other, twice | other_block(twice) | (once & other))
}

/// The cells set for at least three digits.
#[inline(always)]
fn thrice<S: Simd>([a, b, c, d, e]: [Vector<S>; VECTORS]) -> Vector<S> {
    let mut one = a | b | c;
    let mut two = (a & b) | (c & (a | b));
    let mut three = a & b & c;
    for next in [d, e] {
        three |= two & next;
        two |= one & next;
        one |= next;
    }
    three | other_block(three) | (two & other_block(one)) | (one & other_block(two))
}

/// Every cell of the rows that have a bit set.
#[inline(always)]
fn fill_rows<S: Simd>(cells: Vector<S>) -> Vector<S> {
    const REST: u32 = BAND & !ROW_ENDS;
    let ends = (((cells & REST) + REST) | cells) & ROW_ENDS;
    (ends << 1) - (ends >> 8)
}

/// The marks that are alone in their row. No row may be empty.
#[inline(always)]
fn alone_in_row<S: Simd>(marks: Vector<S>) -> Vector<S> {
    marks & !fill_rows(marks & (marks - ROW_STARTS))
}

/// The columns of a band that have a bit set, as its first row.
#[inline(always)]
fn columns<S: Simd>(cells: Vector<S>) -> Vector<S> {
    (cells | (cells >> 9) | (cells >> 18)) & 0o777
}

#[inline(always)]
fn fill_columns<S: Simd>(columns: Vector<S>) -> Vector<S> {
    columns | (columns << 9) | (columns << 18)
}

/// The first cell of each triad that has a bit set.
#[inline(always)]
fn triads<S: Simd>(cells: Vector<S>) -> Vector<S> {
    (cells | (cells >> 1) | (cells >> 2)) & TRIADS
}

#[inline(always)]
fn fill_triads<S: Simd>(triads: Vector<S>) -> Vector<S> {
    (triads << 3) - triads
}

/// Each row of a band takes the bits of the next, in a circle.
#[inline(always)]
fn next_row<S: Simd>(cells: Vector<S>) -> Vector<S> {
    ((cells >> 9) | (cells << 18)) & BAND
}

/// Each band takes the bits of the next, in a circle.
#[inline(always)]
fn next_band<S: Simd>(simd: S, cells: Vector<S>) -> Vector<S> {
    const BYTES: [u8; 16] = [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15];
    cells.swizzle_dyn_within_blocks(u8x32::block_splat(u8x16::from_slice(simd, &BYTES)))
}

/// Pointing and claiming along rows. A digit takes three triads of a band, one in each row and
/// box, so a triad stays only if the other two rows can serve the other two boxes.
#[inline(always)]
fn confine_in_bands<S: Simd>(marks: Vector<S>) -> Vector<S> {
    let here = triads(marks);
    let next = ((here >> 3) & 0o011_011_011) | ((here << 6) & 0o100_100_100);
    let last = ((here >> 6) & 0o001_001_001) | ((here << 3) & 0o110_110_110);
    fill_triads(next_row((next & next_row(last)) | (last & next_row(next))))
}

/// Pointing and claiming down the columns of each stack of boxes.
#[inline(always)]
fn confine_in_stacks<S: Simd>(simd: S, marks: Vector<S>) -> Vector<S> {
    let here = columns(marks);
    let next = ((here >> 1) & 0o333) | ((here << 2) & 0o444);
    let last = ((here >> 2) & 0o111) | ((here << 1) & 0o666);
    let served = (next & next_band(simd, last)) | (last & next_band(simd, next));
    fill_columns(next_band(simd, served))
}

/// Applies singles, pointing and claiming until the `goal` cells are filled or nothing changes.
#[inline(always)]
fn settle<S: Simd>(
    simd: S,
    digits: &mut [Vector<S>; VECTORS],
    goal: Vector<S>,
    checked: bool,
) -> Propagation {
    let all = repeat(simd, Bands::ALL);
    let live = load(simd, &LIVE);
    loop {
        let (once, open) = tally(*digits);
        if !checked && is_zero(open & goal) {
            return Propagation::Reached;
        }
        let mut lone = *digits;
        for marks in &mut lone {
            *marks = alone_in_row(*marks);
        }
        let (taken, contested) = tally(lone);
        let mut changed = Vector::splat(simd, 0);
        let mut broken = (once ^ all) | contested;
        for at in 0..VECTORS {
            let before = digits[at];
            // A cell with one mark takes its row; the confining below then clears box and column.
            let naked = before & !open;
            let marks = before & (!fill_rows(naked) | naked) & (!taken | lone[at]);
            let marks = marks & confine_in_bands(marks);
            digits[at] = marks & confine_in_stacks(simd, marks);
            changed |= digits[at] ^ before;
            let repeated = naked & ((naked | ROW_ENDS) - ROW_STARTS);
            broken |= repeated | digits[at].simd_eq(0).select(live[at], Vector::splat(simd, 0));
        }
        if checked && !is_zero(broken) {
            return Propagation::Contradiction;
        }
        if is_zero(changed) {
            if is_zero(open & goal) {
                return Propagation::Reached;
            }
            let bivalue = first_block(open & !thrice(*digits));
            return Propagation::Stalled { open: first_block(open), bivalue };
        }
    }
}

/// Settles a board that may be contradictory.
#[inline(always)]
pub fn propagate<S: Simd>(simd: S, board: &mut BitBoard, goal: Bands) -> Propagation {
    let mut digits = load(simd, board);
    let outcome = settle(simd, &mut digits, repeat(simd, goal), true);
    store(digits, board);
    outcome
}

/// Settles the puzzle made of the `given` cells of `solution`; none if that fills the `goal`.
#[inline(always)]
pub fn stall<S: Simd>(simd: S, solution: &BitBoard, given: Bands, goal: Bands) -> Option<BitBoard> {
    let solution = load(simd, solution);
    let live = load(simd, &LIVE);
    let blank = !repeat(simd, given);
    let mut digits = solution;
    for at in 0..VECTORS {
        digits[at] = unblocked(simd, solution[at] & !blank, blank & live[at]);
    }
    if let Propagation::Reached = settle(simd, &mut digits, repeat(simd, goal), false) {
        return None;
    }
    let mut board = LIVE;
    store(digits, &mut board);
    Some(board)
}

/// A digit's marks: the cells where it is `placed`, and the `open` ones that see none of those.
#[inline(always)]
fn unblocked<S: Simd>(simd: S, placed: Vector<S>, open: Vector<S>) -> Vector<S> {
    let used = columns(placed);
    let next = next_band(simd, used);
    let blocked = fill_triads(triads(used)) | next | next_band(simd, next);
    placed | (open & !(fill_rows(placed) | fill_columns(blocked)))
}

/// Whether singles alone fill the `goal` cells, from the `given` cells of `solution`.
#[inline(always)]
pub fn singles<S: Simd>(simd: S, solution: &BitBoard, given: Bands, goal: Bands) -> bool {
    let solution = load(simd, solution);
    let live = load(simd, &LIVE);
    let mut filled = repeat(simd, given);
    let goal = repeat(simd, goal);
    loop {
        let mut digits = solution;
        let mut hidden = Vector::splat(simd, 0);
        for at in 0..VECTORS {
            let marks = unblocked(simd, solution[at] & filled, live[at] & !filled);
            let middle = marks >> 9;
            let bottom = marks >> 18;
            let once = columns(marks);
            let twice = ((marks & middle) | (bottom & (marks | middle))) & 0o777;
            let next = next_band(simd, once);
            let shared_columns = twice | next | next_band(simd, next);
            let two_columns = ((once & (once >> 1)) | ((once >> 2) & (once | (once >> 1)))) & 0o111;
            let shared_boxes = fill_triads(two_columns | triads(twice));
            hidden |= alone_in_row(marks) | (marks & !fill_columns(shared_columns & shared_boxes));
            digits[at] = marks;
        }
        let now = hidden | other_block(hidden) | !tally(digits).1;
        if is_zero(goal & !now) {
            return true;
        }
        if is_zero(now & !filled & repeat(simd, Bands::ALL)) {
            return false;
        }
        filled = now;
    }
}
