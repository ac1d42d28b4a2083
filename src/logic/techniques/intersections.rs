//! Pointing and claiming: a house confines a digit to the cells that it shares with a group.

use super::{Flow, GO_ON, Report};
use crate::rules::Overlap;
use crate::{Digits, Evidence, Position};

/// It is claiming when the confining house is a line, and pointing when it is anything else.
pub fn confined(at: &Position, from_lines: bool, report: &mut Report) -> Flow {
    let groups = &at.rules.groups;
    for &Overlap { house, other, shared } in &at.rules.overlaps {
        if groups[house].role.is_line() != from_lines {
            continue;
        }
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
