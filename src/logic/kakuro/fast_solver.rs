//! A quick solver for runs. It strikes all that the easy and the medium techniques do, and most of
//! what the hard ones do.

use super::layout::LONGEST_RUN;
use crate::techniques::runs::SHORT;
use crate::{DigitTechnique, Digits, combinations};
use arrayvec::ArrayVec;

/// Strikes marks in the cells of one run. A cell with one mark counts as filled.
pub fn narrow(marks: &mut [Digits], total: i32, ceiling: DigitTechnique) {
    let mut open = ArrayVec::<Digits, LONGEST_RUN>::new();
    let mut rest = total;
    let mut unused = Digits::up_to(9);
    for &cell in marks.iter() {
        if cell.has_several() {
            open.push(cell);
        } else {
            rest -= i32::from(cell.lowest());
            unused = unused - cell;
        }
    }
    let (count, open) = (open.len(), open.as_mut_slice());
    let usable = combinations::from(unused, rest, count).fold(Digits::NONE, |all, set| all | set);
    let is_single = usable.len() == count;
    let kept = if is_single || ceiling >= DigitTechnique::SumLimits { usable } else { unused };
    open.iter_mut().for_each(|cell| *cell &= kept);
    if count > 1 {
        let is_short = count <= SHORT && ceiling >= DigitTechnique::ShortRun;
        if is_short || ceiling >= DigitTechnique::LongRun {
            keep_to_combinations(open, rest);
        } else if marks.len() == LONGEST_RUN || ceiling >= DigitTechnique::NeededNumber {
            // A run of nine is a house, so there the needed digits are hidden singles.
            place_needed_digits(open, rest);
        }
    }
    let cells = marks.iter_mut().filter(|cell| cell.has_several());
    cells.zip(open).for_each(|(cell, kept)| *cell = *kept);
}

/// Fills each cell that is the only place for a digit that every way to make `total` has.
fn place_needed_digits(cells: &mut [Digits], total: i32) {
    let [marked, twice, _] = Digits::tally(cells.iter().copied());
    let sets = combinations::from(marked, total, cells.len());
    let needed = sets.reduce(|all, set| all & set).unwrap_or_default();
    for cell in cells {
        let lone = *cell & (needed - twice);
        if !lone.is_empty() {
            *cell = lone;
        }
    }
}

/// Keeps the marks that singles leave, under some one combination. In three cells or fewer, those
/// are exactly the marks that can make the total.
fn keep_to_combinations(cells: &mut [Digits], total: i32) {
    let mut kept = [Digits::NONE; LONGEST_RUN];
    let [marked, ..] = Digits::tally(cells.iter().copied());
    for set in combinations::from(marked, total, cells.len()) {
        let mut tried = [Digits::NONE; LONGEST_RUN];
        let tried = &mut tried[..cells.len()];
        tried.iter_mut().zip(cells.iter()).for_each(|(tried, &cell)| *tried = cell & set);
        if settle(tried, set) {
            kept.iter_mut().zip(tried).for_each(|(kept, tried)| *kept |= *tried);
        }
    }
    cells.copy_from_slice(&kept[..cells.len()]);
}

/// Applies singles to cells that must hold just the digits of `set`. False if they cannot.
fn settle(cells: &mut [Digits], set: Digits) -> bool {
    loop {
        let (mut once, mut twice, mut filled) = (Digits::NONE, Digits::NONE, Digits::NONE);
        for &cell in cells.iter() {
            if !cell.has_several() {
                if (cell - filled).is_empty() {
                    return false;
                }
                filled |= cell;
            }
            twice |= once & cell;
            once |= cell;
        }
        let lone = once - twice;
        if once != set || lone == filled {
            return once == set;
        }
        for cell in cells.iter_mut().filter(|cell| cell.has_several()) {
            let own = *cell & lone;
            if own.has_several() {
                return false;
            }
            *cell = if own.is_empty() { *cell - filled } else { own };
        }
    }
}
