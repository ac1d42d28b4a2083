//! A cell with one mark left, or a digit with one place left.

use super::{Flow, GO_ON, StepSink};
use crate::{Candidate, Evidence, Position};

pub fn naked(at: &Position, sink: &mut StepSink) -> Flow {
    at.naked.iter().try_for_each(|cell| match at.marks(cell).single() {
        Some(digit) => sink.place(Candidate { cell, digit }, vec![cell], Evidence::LastMark),
        None => GO_ON,
    })
}

pub fn hidden(at: &Position, sink: &mut StepSink) -> Flow {
    // Boxes first: that is where people look first.
    for lines in [false, true] {
        let houses = at.rules.houses.iter();
        for &house in houses.filter(|&&house| at.rules.groups[house].role.is_line() == lines) {
            for digit in at.lone[house].iter() {
                for cell in at.cells_at(house, at.places_of(house, digit)) {
                    let evidence = Evidence::LastPlace { house };
                    sink.place(Candidate { cell, digit }, vec![cell], evidence)?;
                }
            }
        }
    }
    GO_ON
}
