//! Binary: as many 0s as 1s in each line, and never three alike in a row. A variable is a cell, and
//! is on for a 1.

mod maker;
mod techniques;

pub use maker::make;

use super::prover::Model;
use super::{BooleanTechnique, Clues, Position, Setting, Spot, State, Variable};
use crate::{Cell, GridSize};

/// A line is held in 32 bits.
pub const LONGEST_SIDE: usize = 30;

pub const LADDER: &[BooleanTechnique] = BooleanTechnique::BINARY;

#[derive(Debug, Clone)]
pub struct Binary {
    /// Both sides are even.
    pub size: GridSize,
    pub givens: Vec<State>,
    /// Whether no two rows may be alike, nor two columns.
    pub has_distinct_lines: bool,
}

impl Clues for Binary {
    fn ladder(&self) -> &'static [BooleanTechnique] {
        LADDER
    }

    fn start(&self) -> Box<dyn Position + '_> {
        Box::new(techniques::BinaryPosition::new(self))
    }

    fn model(&self) -> Model {
        let GridSize { columns, rows } = self.size;
        let row = |row: usize| (0..columns).map(|column| row * columns + column).collect();
        let column = |column: usize| (0..rows).map(|row| row * columns + column).collect();
        let mut model = Model::new(self.givens.clone());
        let ways: [Vec<Vec<Variable>>; 2] =
            [(0..rows).map(row).collect(), (0..columns).map(column).collect()];
        for lines in ways {
            for line in &lines {
                model.exactly(line.len() / 2, line.iter().copied());
                for three in line.windows(3) {
                    model.at_most(2, three.iter().copied().map(Setting::on));
                    model.at_most(2, three.iter().copied().map(Setting::off));
                }
            }
            if self.has_distinct_lines {
                model.distinct.push(lines);
            }
        }
        model
    }

    fn spot(&self, variable: Variable) -> Spot {
        Spot::Cell(Cell::new(variable))
    }
}
