//! Pairs, triples and quads: as many cells as digits, tied to each other.

use super::{Below, Flow, GO_ON, Report, fewest_open, tight_choices};
use crate::{Digits, Evidence, Position};

pub fn naked(at: &Position, count: u32, report: &mut Report) -> Flow {
    for (id, group) in at.rules.groups.iter().enumerate() {
        // Only in a house does a naked subset leave a hidden one over.
        let is_house = group.is_house;
        let below = if is_house { report.below } else { Below::Untried };
        if is_house && at.open_digits(id) < fewest_open(count, below) {
            continue;
        }
        let mut marks = [0; 16];
        for (slot, &cell) in marks.iter_mut().zip(&group.cells) {
            *slot = at.marks(cell).0;
        }
        tight_choices(&marks[..group.cells.len()], count, below, &mut |places, digits| {
            let rest = group.set - at.cells_at(id, places).collect();
            report.strike(at.candidates(rest, Digits(digits)), Digits(digits), || {
                (at.cells_at(id, places).collect(), Evidence::NakedSubset { group: id })
            })
        })?;
    }
    GO_ON
}

pub fn hidden(at: &Position, count: u32, report: &mut Report) -> Flow {
    for &house in &at.rules.houses {
        if at.open_digits(house) < fewest_open(count, report.below) {
            continue;
        }
        tight_choices(at.places(house), count, report.below, &mut |digits, places| {
            let marks = at.cells_at(house, places).fold(Digits::NONE, |all, c| all | at.marks(c));
            let struck =
                at.candidates(at.cells_at(house, places).collect(), marks - Digits(digits));
            report.strike(struck, Digits(digits), || {
                (at.cells_at(house, places).collect(), Evidence::HiddenSubset { house })
            })
        })?;
    }
    GO_ON
}
