//! XY-, XYZ- and W-wings: short arguments from cells that have two marks.

use super::{Flow, GO_ON, StepSink};
use crate::{Candidate, Cell, CellSet, Digits, Evidence, Position};

fn with_marks(at: &Position, count: usize) -> CellSet {
    at.open.iter().filter(|&cell| at.marks(cell).len() == count).collect()
}

/// A pivot with two marks (XY-wing) or three (XYZ-wing), and two pincers that it sees.
pub fn bent(at: &Position, pivot_marks: usize, sink: &mut StepSink) -> Flow {
    let peers = &at.rules.peers;
    let bivalue = with_marks(at, 2);
    for pivot in with_marks(at, pivot_marks).iter() {
        let pincers: Vec<Cell> = (peers[pivot] & bivalue).iter().collect();
        for (index, &a) in pincers.iter().enumerate() {
            for &b in &pincers[..index] {
                let shared = at.marks(a) & at.marks(b);
                let digits = at.marks(a) | at.marks(b);
                let Some(digit) = shared.single() else { continue };
                if at.marks(pivot) | shared != digits {
                    continue;
                }
                let mut seen = peers[a] & peers[b];
                if at.marks(pivot).contains(digit) {
                    seen &= peers[pivot];
                }
                sink.strike(at.candidates(seen, shared), digits, || {
                    (vec![pivot, b, a], Evidence::Wing { digit })
                })?;
            }
        }
    }
    GO_ON
}

/// Two cells with the same two marks, which cannot both hold one of them: a house would lose it.
pub fn w_wing(at: &Position, sink: &mut StepSink) -> Flow {
    let rules = at.rules;
    let bivalue = with_marks(at, 2);
    for a in bivalue.iter() {
        let digits = at.marks(a);
        for b in bivalue.iter().filter(|&b| b > a && at.marks(b) == digits) {
            for bridge in digits.iter() {
                let end = (digits - Digits::one(bridge)).lowest();
                let struck = at.candidates(rules.peers[a] & rules.peers[b], Digits::one(end));
                if struck.is_empty() {
                    continue;
                }
                let pairs = rules.houses.iter().filter_map(|&house| at.conjugates(house, bridge));
                let mut pairs = pairs.flat_map(|[p, q]| [[p, q], [q, p]]);
                let joins = |&[p, q]: &[Cell; 2]| rules.sees(a, p) && rules.sees(b, q);
                let Some([p, q]) = pairs.find(joins) else { continue };
                let chain =
                    [(a, end), (a, bridge), (p, bridge), (q, bridge), (b, bridge), (b, end)];
                let chain = chain.map(|(cell, digit)| Candidate { cell, digit }).to_vec();
                sink.strike(struck, digits, || (vec![a, p, q, b], Evidence::Chain(chain)))?;
            }
        }
    }
    GO_ON
}
