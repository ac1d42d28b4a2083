//! Pairs, triples and quads: as many cells as digits, tied to each other.

use super::{Easier, Flow, GO_ON, StepSink, fewest_open, tight_choices};
use crate::{Digits, Evidence, Position};

pub fn naked(at: &Position, count: u32, sink: &mut StepSink) -> Flow {
    for (id, group) in at.rules.groups.iter().enumerate() {
        // Only in a house does a naked subset leave a hidden one over.
        let is_house = group.is_house;
        let easier = if is_house { sink.easier } else { Easier::Untried };
        if is_house && at.open_digits(id) < fewest_open(count, easier) {
            continue;
        }
        let mut marks = [0; 16];
        for (slot, &cell) in marks.iter_mut().zip(&group.cells) {
            *slot = at.marks(cell).0;
        }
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
