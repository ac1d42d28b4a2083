//! Unique rectangles, of types 1, 2 and 4.
//!
//! Four cells in two rows, two columns and two boxes, none of them given, cannot hold just two
//! digits: those could swap, and the puzzle would have two solutions. That stays true when a
//! corner has lost a mark or been filled, so such rectangles count too. Otherwise an earlier
//! elimination could destroy one, and the level would depend on scan order.

use super::{Flow, GO_ON, StepSink};
use crate::step::Escape;
use crate::{Cell, CellSet, Digits, Evidence, Position, Role};

pub fn unique(at: &Position, sink: &mut StepSink) -> Flow {
    let rules = at.rules;
    let groups = &at.rules.groups;
    let box_of = |cell| rules.houses_of(cell).find(|&house| groups[house].role == Role::Box);
    for lines in rules.grids.iter().flat_map(|grid| [&grid.rows, &grid.columns]) {
        for &floor_line in lines {
            let floor = &groups[floor_line].cells;
            for (i, j) in (0..floor.len()).flat_map(|j| (0..j).map(move |i| (i, j))) {
                let digits = at.options(floor[i]) | at.options(floor[j]);
                if digits.len() != 2 {
                    continue;
                }
                for &roof_line in lines.iter().filter(|&&line| line != floor_line) {
                    let roof = &groups[roof_line].cells;
                    let corners = [floor[i], floor[j], roof[i], roof[j]];
                    let [a, b, c, _] = corners.map(box_of);
                    if (a == b) != (a == c) && !corners.iter().any(|&c| at.given.contains(c)) {
                        escapes(at, corners, digits, sink)?;
                    }
                }
            }
        }
    }
    GO_ON
}

fn escapes(at: &Position, corners: [Cell; 4], digits: Digits, sink: &mut StepSink) -> Flow {
    let [a, b, c, d] = corners;
    let mut strike = |cells: CellSet, struck: Digits, corners: [Cell; 4], escape| {
        let struck = at.candidates(cells, struck);
        sink.strike(struck, digits, || (corners.to_vec(), Evidence::Rectangle(escape)))
    };
    for corners @ [_, _, bare, last] in [corners, [b, a, d, c]] {
        if (at.options(bare) - digits).is_empty() {
            return strike(CellSet::one(last), digits, corners, Escape::Corner);
        }
    }
    if let Some(extra) = ((at.options(c) | at.options(d)) - digits).single() {
        let seen = at.rules.peers[c] & at.rules.peers[d];
        strike(seen, Digits::one(extra), corners, Escape::Extra(extra))?;
    }
    let roof = CellSet::from_iter([c, d]);
    for house in at.rules.houses_of(c).filter(|&house| at.rules.groups[house].set.contains(d)) {
        let elsewhere = (at.rules.groups[house].set - roof).iter();
        let free = elsewhere.fold(Digits::NONE, |all, cell| all | at.options(cell));
        for digit in (digits - free).iter() {
            strike(roof, digits - Digits::one(digit), corners, Escape::Locked(digit, house))?;
        }
    }
    GO_ON
}
