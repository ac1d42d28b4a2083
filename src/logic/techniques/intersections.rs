//! A house confines a digit to a few cells, and so denies it to any cell that sees them all.

use super::{Flow, GO_ON, Report};
use crate::rules::Overlap;
use crate::{Digits, Evidence, Position};

/// The few cells lie in another group. It is claiming when the confining house is a line, and
/// pointing when it is anything else.
pub fn confined(at: &Position, from_lines: bool, report: &mut Report) -> Flow {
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
                report.strike(struck, digits, || {
                    (at.cells_at(house, places).collect(), Evidence::Confined { house, other })
                })?;
            }
        }
    }
    GO_ON
}

/// The few cells need share no other group, as where equal digits may not touch.
pub fn seen_by_all(at: &Position, report: &mut Report) -> Flow {
    for &house in &at.rules.houses {
        for (digit, &places) in (1..).zip(at.places(house)) {
            let peers = at.cells_at(house, places).map(|cell| at.rules.peers[cell]);
            let Some(seen) = peers.reduce(|seen, peers| seen & peers) else { continue };
            let digits = Digits::one(digit);
            report.strike(at.candidates(seen, digits), digits, || {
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
