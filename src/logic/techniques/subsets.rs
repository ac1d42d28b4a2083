//! Pairs, triples and quads, where as many cells as digits are tied to each other, and fish.

use super::{Easier, Flow, GO_ON, StepSink};
use crate::bit_set::bits;
use crate::sets::bit_count;
use crate::{CellSet, Digits, Evidence, GroupId, Position};

pub fn naked(at: &Position, count: u32, sink: &mut StepSink) -> Flow {
    for (id, group) in at.rules.groups.iter().enumerate() {
        // Only in a house does a naked subset leave a hidden one over.
        let is_house = group.is_house;
        let easier = if is_house { sink.easier } else { Easier::Untried };
        if is_house && at.open_digits(id) < fewest_open(count, easier) {
            continue;
        }
        let mut marks = [0; 16];
        marks.iter_mut().zip(&group.cells).for_each(|(slot, &cell)| *slot = at.marks(cell).0);
        tight_choices(&marks[..group.cells.len()], count, easier, &mut |places, digits| {
            let rest = group.set - at.cells_at(id, places).collect();
            sink.strike(at.candidates(rest, Digits(digits)), Digits(digits), || {
                (at.cells_at(id, places).collect(), Evidence::NakedSubset { group: id })
            })
        })?;
    }
    GO_ON
}

pub fn hidden(at: &Position, count: u32, sink: &mut StepSink) -> Flow {
    for &house in &at.rules.houses {
        if at.open_digits(house) < fewest_open(count, sink.easier) {
            continue;
        }
        tight_choices(at.places(house), count, sink.easier, &mut |digits, places| {
            let marks = at.cells_at(house, places).fold(Digits::NONE, |all, c| all | at.marks(c));
            let struck =
                at.candidates(at.cells_at(house, places).collect(), marks - Digits(digits));
            sink.strike(struck, Digits(digits), || {
                (at.cells_at(house, places).collect(), Evidence::HiddenSubset { house })
            })
        })?;
    }
    GO_ON
}

/// X-wing, swordfish and jellyfish: some rows confine a digit to as many columns, or the reverse.
pub fn fish(at: &Position, count: u32, sink: &mut StepSink) -> Flow {
    let pick = |lines: &[GroupId], mask: u16| bits(mask.into()).map(|i| lines[i]).collect();
    let cells = |lines: &[GroupId], mask: u16| {
        bits(mask.into()).fold(CellSet::NONE, |all, i| all | at.rules.groups[lines[i]].set)
    };
    for grid in &at.rules.grids {
        for (bases, covers) in [(&grid.rows, &grid.columns), (&grid.columns, &grid.rows)] {
            for digit in at.rules.digits() {
                let mut places = [0; 16];
                for (slot, &line) in places.iter_mut().zip(bases) {
                    *slot = at.places_of(line, digit);
                }
                tight_choices(&places[..bases.len()], count, sink.easier, &mut |base, cover| {
                    let body = cells(bases, base);
                    let digits = Digits::one(digit);
                    let struck = at.candidates(cells(covers, cover) - body, digits);
                    sink.strike(struck, digits, || {
                        let (base, cover) = (pick(bases, base), pick(covers, cover));
                        ((body & at.marked(digit)).iter().collect(), Evidence::Fish { base, cover })
                    })
                })?;
            }
        }
    }
    GO_ON
}

/// Visits each choice of `count` masks that have just `count` bits between them, as the chosen
/// indices and those bits, if another mask has one of the bits to lose. Naked subsets, hidden
/// subsets and fish are all this one search.
fn tight_choices(
    masks: &[u16],
    count: u32,
    easier: Easier,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let mut open = 0;
    let mut small = 0;
    for (index, &mask) in masks.iter().enumerate() {
        open += u32::from(mask != 0);
        small |= u16::from((1..=count).contains(&bit_count(mask))) << index;
    }
    if open < fewest_open(count, easier) || bit_count(small) < count {
        return GO_ON;
    }
    extend_choice(masks, small, (0, 0), count, visit)
}

/// The fewest masks that must be open for a choice of `count` to strike anything. Those left out
/// make a pattern of the opposite sort, with the same effect: if they are fewer, an easier
/// technique finds that one.
fn fewest_open(count: u32, easier: Easier) -> u32 {
    if easier == Easier::Exhausted { 2 * count } else { count + 1 }
}

/// Adds masks from the indices in `rest` to those `chosen`, whose bits are `union`.
fn extend_choice(
    masks: &[u16],
    mut rest: u16,
    (chosen, union): (u16, u16),
    count: u32,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let missing = count - bit_count(chosen);
    if missing == 0 {
        let loses = |(index, mask): (usize, &u16)| chosen >> index & 1 == 0 && mask & union != 0;
        let strikes = bit_count(union) == count && masks.iter().enumerate().any(loses);
        return if strikes { visit(chosen, union) } else { GO_ON };
    }
    for _ in missing..=bit_count(rest) {
        let index = rest.trailing_zeros();
        rest &= rest - 1;
        let union = union | masks[index as usize];
        if bit_count(union) <= count {
            extend_choice(masks, rest, (chosen | 1 << index, union), count, visit)?;
        }
    }
    GO_ON
}
