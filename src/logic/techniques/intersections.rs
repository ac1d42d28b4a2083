//! A house confines a digit to a few cells, and so denies it to any cell that sees them all.

use super::{Flow, GO_ON, StepSink};
use crate::rules::Overlap;
use crate::{Digits, Evidence, Position};

/// A house confines a digit to cells that also lie in another group. That is claiming when the
/// house is a line, and pointing when it is anything else.
pub fn confined(at: &Position, from_lines: bool, sink: &mut StepSink) -> Flow {
    let groups = &at.rules.groups;
    for overlap in &at.rules.overlaps {
        if overlap.house_is_line != from_lines || !may_strike(at, overlap) {
            continue;
        }
        let &Overlap { house, other, shared, .. } = overlap;
        for (digit, &places) in (1..).zip(at.places(house)) {
            if places != 0 && places & !shared == 0 {
                let digits = Digits::one(digit);
                let struck = at.candidates(groups[other].set - groups[house].set, digits);
                sink.strike(struck, digits, || {
                    (at.cells_at(house, places).collect(), Evidence::Confined { house, other })
                })?;
            }
        }
    }
    GO_ON
}

/// A digit is struck from each cell that sees all its places in a house, as in a Suguru.
pub fn seen_by_all(at: &Position, sink: &mut StepSink) -> Flow {
    for &house in &at.rules.houses {
        for (digit, &places) in (1..).zip(at.places(house)) {
            let peers = at.cells_at(house, places).map(|cell| at.rules.peers[cell]);
            let Some(seen) = peers.reduce(|seen, peers| seen & peers) else { continue };
            let digits = Digits::one(digit);
            sink.strike(at.candidates(seen, digits), digits, || {
                (at.cells_at(house, places).collect(), Evidence::SeenByAll { house })
            })?;
        }
    }
    GO_ON
}

/// Rules out nearly every overlap, for all digits at once and without a branch.
fn may_strike(at: &Position, overlap: &Overlap) -> bool {
    let here = &at.places[overlap.house];
    let (there, beyond) = match overlap.beyond {
        Some(beyond) => (&at.places[overlap.other], beyond),
        None if at.open.meets(&at.rules.groups[overlap.other].set) => (here, u16::MAX),
        None => return false,
    };
    let strikes = |(&here, &there): (&u16, &u16)| {
        if (here != 0) & (here & !overlap.shared == 0) { there & beyond } else { 0 }
    };
    here.iter().zip(there).map(strikes).fold(0, |all, places| all | places) != 0
}
