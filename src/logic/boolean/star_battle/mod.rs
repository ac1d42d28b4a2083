//! Star Battle: a fixed number of stars in each row, column and region, and no two touch. A variable
//! is a cell, and is on for a star.

mod area;
mod counting;
mod maker;
mod techniques;

pub use maker::make;

use super::prover::Model;
use super::{BooleanTechnique, Clues, Position, Setting, Spot, State, Variable};
use crate::Cell;
use crate::bit_set::bits;
use area::{Area, STRIDE};

pub const LONGEST_SIDE: usize = STRIDE - 1;

pub const LADDER: &[BooleanTechnique] = BooleanTechnique::STAR_BATTLE;

#[derive(Debug, Clone)]
pub struct StarBattle {
    pub side: usize,
    /// How many each house holds.
    pub stars: usize,
    /// The rows, then the columns, then the regions.
    houses: Vec<Area>,
    /// The number of each variable's region.
    region_of: [u8; STRIDE * STRIDE],
}

impl StarBattle {
    /// `regions` has a number below `side` for each cell, row by row.
    pub fn new(side: usize, stars: usize, regions: &[u8]) -> Self {
        let houses = vec![Area::NONE; 3 * side];
        let mut clues = Self { side, stars, houses, region_of: [0; STRIDE * STRIDE] };
        for (cell, &region) in Cell::range(side * side).zip(regions) {
            let variable = clues.variable(cell);
            clues.region_of[variable] = region;
            for house in clues.houses_of(variable) {
                clues.houses[house].insert(variable);
            }
        }
        clues
    }

    pub fn variable(&self, cell: Cell) -> Variable {
        cell.index() / self.side * STRIDE + cell.index() % self.side
    }

    pub fn cell(&self, variable: Variable) -> Cell {
        Cell::new(variable / STRIDE * self.side + variable % STRIDE)
    }

    /// The number of each cell's region.
    pub fn regions(&self) -> Vec<u8> {
        Cell::range(self.side * self.side).map(|cell| self.region_of[self.variable(cell)]).collect()
    }

    fn houses_of(&self, variable: Variable) -> [usize; 3] {
        let region = usize::from(self.region_of[variable]);
        [variable / STRIDE, self.side + variable % STRIDE, 2 * self.side + region]
    }

    /// Open for each cell, and off for the places that are none.
    fn blank(&self) -> Vec<State> {
        let mut states = vec![State::Off; self.side * STRIDE];
        states.chunks_mut(STRIDE).for_each(|row| row[..self.side].fill(State::Open));
        states
    }
}

impl Clues for StarBattle {
    fn ladder(&self) -> &'static [BooleanTechnique] {
        LADDER
    }

    fn start(&self) -> Box<dyn Position + '_> {
        Box::new(techniques::StarBattlePosition::new(self))
    }

    fn model(&self) -> Model {
        let mut model = Model::new(self.blank());
        for house in &self.houses {
            model.exactly(self.stars, house.iter());
        }
        for row in 0..self.side - 1 {
            for corner in (0..self.side - 1).map(|column| row * STRIDE + column) {
                let block = [corner, corner + 1, corner + STRIDE, corner + STRIDE + 1];
                model.at_most(1, block.map(Setting::on));
            }
        }
        model
    }

    fn spot(&self, variable: Variable) -> Spot {
        Spot::Cell(self.cell(variable))
    }

    fn regions_in(&self, set: u16) -> Vec<Vec<Cell>> {
        let cells = |region: usize| {
            self.houses[2 * self.side + region].iter().map(|variable| self.cell(variable)).collect()
        };
        bits(set.into()).map(cells).collect()
    }
}
