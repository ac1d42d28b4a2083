//! X-wing, swordfish and jellyfish: some rows confine a digit to as many columns, or the reverse.

use super::{Flow, GO_ON, StepSink, tight_choices};
use crate::bit_set::bits;
use crate::{CellSet, Digits, Evidence, GroupId, Position};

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
