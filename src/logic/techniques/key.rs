//! Learning the substitution between two linked grids, and copying digits through it.

use super::{Flow, GO_ON, Report};
use crate::logic::{Candidate, Evidence, Position};

/// A cell filled in both grids gives one entry of the key.
pub fn matches(at: &Position, report: &mut Report) -> Flow {
    let Some(link) = &at.rules.link else { return GO_ON };
    for &(first, second) in &link.pairs {
        let (from, to) = (at.values[first], at.values[second]);
        if from != 0 && to != 0 {
            let entry = Candidate { cell: link.key[usize::from(from) - 1], digit: to };
            if at.open.contains(entry.cell) {
                report.place(entry, vec![first, second], Evidence::Key { from, to })?;
            }
        }
    }
    GO_ON
}

/// A known entry fills a cell from its partner in the other grid.
pub fn copies(at: &Position, report: &mut Report) -> Flow {
    let Some(link) = &at.rules.link else { return GO_ON };
    let entries = (1..).zip(&link.key).map(|(from, &cell)| (from, at.values[cell]));
    for (from, to) in entries.filter(|&(_, to)| to != 0) {
        for &(first, second) in &link.pairs {
            let copy = match (at.values[first], at.values[second]) {
                (known, 0) if known == from => Candidate { cell: second, digit: to },
                (0, known) if known == to => Candidate { cell: first, digit: from },
                _ => continue,
            };
            report.place(copy, vec![first, second], Evidence::Key { from, to })?;
        }
    }
    GO_ON
}
