//! Learning the substitution between two grids, and copying digits through it.

use super::{Flow, GO_ON, StepSink};
use crate::{Candidate, Evidence, Position};

/// A pair that is filled in both grids shows what one digit becomes.
pub fn learn(at: &Position, sink: &mut StepSink) -> Flow {
    let Some(substitution) = at.rules.substitution() else { return GO_ON };
    for &(first, second) in &substitution.pairs {
        let from = at.values[first];
        let to = at.values[second];
        if from != 0 && to != 0 {
            let image = Candidate { cell: substitution.image_of(from), digit: to };
            if at.open.contains(image.cell) {
                sink.place(image, vec![first, second], Evidence::Substitution { from, to })?;
            }
        }
    }
    GO_ON
}

/// A known image fills a cell from its partner in the other grid.
pub fn apply(at: &Position, sink: &mut StepSink) -> Flow {
    let Some(substitution) = at.rules.substitution() else { return GO_ON };
    let images = (1..).zip(&substitution.images).map(|(from, &cell)| (from, at.values[cell]));
    for (from, to) in images.filter(|&(_, to)| to != 0) {
        for &(first, second) in &substitution.pairs {
            let copy = match (at.values[first], at.values[second]) {
                (known, 0) if known == from => Candidate { cell: second, digit: to },
                (0, known) if known == to => Candidate { cell: first, digit: from },
                _ => continue,
            };
            sink.place(copy, vec![first, second], Evidence::Substitution { from, to })?;
        }
    }
    GO_ON
}
