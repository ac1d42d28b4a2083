//! Slitherlink: one loop along the sides of the cells, of which each number counts its own. A
//! variable is a side, and is on if the loop runs along it.

mod corners;
mod lattice;
mod maker;
mod patterns;
mod techniques;

pub use lattice::Lattice;
pub use maker::make;

use super::prover::{Model, Network};
use super::{BooleanTechnique, Clues, Position, Setting, Spot, State, Variable};
use crate::GridSize;
use lattice::Point;
use std::sync::Arc;

pub const LADDER: &[BooleanTechnique] = BooleanTechnique::SLITHERLINK;

#[derive(Debug, Clone)]
pub struct Slitherlink {
    pub lattice: Lattice,
    /// By point. Only the centres of cells have any.
    numbers: Vec<Option<u8>>,
    /// The points that have a number, in order.
    numbered: Vec<Point>,
    // All the drafts of a puzzle share the rest, and need not work it out again.
    blank: Arc<techniques::Drawing>,
    /// Each side, and the cells that it parts, as [`Lattice::cell_or_margin`] gives them.
    sides: Arc<[(Point, [Point; 2])]>,
}

impl Slitherlink {
    /// From each cell's number, row by row.
    pub fn new(size: GridSize, numbers: &[Option<u8>]) -> Self {
        let lattice = Lattice::new(size);
        let parted = |side| lattice.parted(side).map(|centre| lattice.cell_or_margin(centre));
        let mut clues = Self {
            lattice,
            numbers: vec![None; lattice.points()],
            numbered: vec![],
            blank: Arc::new(techniques::Drawing::blank(lattice)),
            sides: lattice.sides().map(|side| (side, parted(side))).collect(),
        };
        lattice.centres().zip(numbers).for_each(|(centre, &number)| clues.write(centre, number));
        clues
    }

    fn write(&mut self, centre: Point, number: Option<u8>) {
        self.numbers[centre] = number;
        match (self.numbered.binary_search(&centre), number) {
            (Ok(index), None) => drop(self.numbered.remove(index)),
            (Err(index), Some(_)) => self.numbered.insert(index, centre),
            _ => {}
        }
    }

    /// Each cell's number, row by row.
    pub fn numbers(&self) -> impl Iterator<Item = Option<u8>> + '_ {
        self.lattice.centres().map(|centre| self.numbers[centre])
    }

    /// For each cell, row by row, whether it lies inside a solution's loop.
    pub fn inside(&self, solution: &[State]) -> Vec<bool> {
        // Each row starts outside, and changes at every line that it meets.
        let mut is_inside = false;
        let columns = self.lattice.size.columns;
        let enter = |(index, centre): (usize, Point)| {
            is_inside = (is_inside && index % columns > 0) != (solution[centre - 1] == State::On);
            is_inside
        };
        self.lattice.centres().enumerate().map(enter).collect()
    }
}

impl Clues for Slitherlink {
    fn ladder(&self) -> &'static [BooleanTechnique] {
        LADDER
    }

    fn start(&self) -> Box<dyn Position + '_> {
        Box::new(techniques::SlitherlinkPosition::new(self))
    }

    fn model(&self) -> Model {
        let lattice = self.lattice;
        let mut model = Model::new(self.blank.states.clone());
        for (centre, number) in lattice.centres().zip(self.numbers()) {
            if let Some(number) = number {
                model.exactly(number.into(), lattice.next_to(centre).into_iter());
            }
        }
        // The loop neither branches nor ends at a dot.
        for sides in lattice.dots().map(|dot| lattice.next_to(dot)) {
            model.at_most(2, sides.map(Setting::on));
            for only in sides {
                model.forbid(&sides.map(|variable| Setting { variable, is_on: variable == only }));
            }
        }
        // There is a loop, and only one.
        model.forbid(&Vec::from_iter(lattice.sides().map(Setting::off)));
        let wires = lattice.sides().map(|side| (side, lattice.ends(side))).collect();
        model.network = Some(Network { points: lattice.points(), wires, uses_every_point: false });
        model
    }

    fn spot(&self, variable: Variable) -> Spot {
        self.lattice.spot(variable)
    }
}
