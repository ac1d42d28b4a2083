//! Bridges: each island has its number of straight bridges, none cross, and all are joined.
//!
//! A *link* is where bridges could go, between two islands that face each other. It has two
//! variables: one for its first bridge, and the next for its second.

mod isolation;
mod maker;
mod techniques;

pub use maker::make;

use super::prover::{Model, Network};
use super::{BooleanTechnique, Clues, Position, Setting, Spot, State, Variable};
use crate::{Cell, GridSize};
use arrayvec::ArrayVec;
use std::sync::Arc;

pub const LADDER: &[BooleanTechnique] = BooleanTechnique::BRIDGES;

#[derive(Debug, Clone)]
pub struct Bridges {
    pub map: Arc<Map>,
    /// Each island's number.
    pub numbers: Vec<u8>,
}

/// Where the islands are, and so where bridges could go.
#[derive(Debug)]
pub struct Map {
    pub size: GridSize,
    /// In reading order.
    pub islands: Vec<Island>,
    pub links: Vec<Link>,
}

#[derive(Debug)]
pub struct Island {
    pub cell: Cell,
    ways: ArrayVec<LinkEnd, 4>,
    /// The [`bit`] of each island that it faces.
    neighbours: u64,
}

/// An island's place in a rough set of them. Past the 64th, islands share their bits.
fn bit(island: usize) -> u64 {
    1 << (island % 64)
}

/// A link, as one of its islands sees it.
#[derive(Debug)]
struct LinkEnd {
    link: usize,
    to: usize,
}

#[derive(Debug)]
pub struct Link {
    /// Its islands: first the one on the left or above.
    pub ends: [usize; 2],
    pub is_across: bool,
    crossings: Vec<usize>,
}

impl Island {
    fn links(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        self.ways.iter().map(|way| way.link)
    }
}

/// The variables of a link's first bridge and its second.
pub fn variables(link: usize) -> [Variable; 2] {
    [2 * link, 2 * link + 1]
}

impl Map {
    /// `cells` are the islands, in reading order.
    pub fn new(size: GridSize, cells: impl Iterator<Item = Cell>) -> Self {
        let islands = cells.map(|cell| Island { cell, ways: ArrayVec::new(), neighbours: 0 });
        let mut map = Self { size, islands: islands.collect(), links: vec![] };
        let mut last_in_column = vec![None; size.columns];
        // The link across each cell of water.
        let mut spanning = vec![None; size.area()];
        for island in 0..map.islands.len() {
            let site = size.site(map.islands[island].cell);
            let is_in_row = |&before: &usize| size.site(map.islands[before].cell).row == site.row;
            if let Some(left) = island.checked_sub(1).filter(is_in_row) {
                let link = map.add_link([left, island], true);
                map.water(link).for_each(|cell| spanning[cell] = Some(link));
            }
            if let Some(above) = last_in_column[usize::from(site.column)].replace(island) {
                let link = map.add_link([above, island], false);
                for crossed in map.water(link).filter_map(|cell| spanning[cell]) {
                    map.links[link].crossings.push(crossed);
                    map.links[crossed].crossings.push(link);
                }
            }
        }
        map
    }

    fn add_link(&mut self, ends: [usize; 2], is_across: bool) -> usize {
        let link = self.links.len();
        self.links.push(Link { ends, is_across, crossings: vec![] });
        for [from, to] in [ends, [ends[1], ends[0]]] {
            self.islands[from].ways.push(LinkEnd { link, to });
            self.islands[from].neighbours |= bit(to);
        }
        link
    }

    /// The cells between a link's islands.
    pub fn water(&self, link: usize) -> impl Iterator<Item = Cell> + use<> {
        let Link { ends, is_across, .. } = self.links[link];
        let [from, to] = ends.map(|end| self.islands[end].cell.index());
        let stride = if is_across { 1 } else { self.size.columns };
        (from + stride..to).step_by(stride).map(Cell::new)
    }
}

impl Clues for Bridges {
    fn ladder(&self) -> &'static [BooleanTechnique] {
        LADDER
    }

    fn start(&self) -> Box<dyn Position + '_> {
        Box::new(techniques::BridgesPosition::new(self))
    }

    fn model(&self) -> Model {
        let Map { islands, links, .. } = &*self.map;
        let mut model = Model::new(vec![State::Open; 2 * links.len()]);
        for (island, &number) in islands.iter().zip(&self.numbers) {
            let number = usize::from(number);
            model.exactly(number, island.links().flat_map(variables));
            // These follow from that, and spare the search from finding them out.
            let bridges = island.links().map(variables);
            let most_empty = island.ways.len().saturating_sub(number.div_ceil(2));
            model.at_most(most_empty, bridges.clone().map(|[first, _]| Setting::off(first)));
            model.at_most(number / 2, bridges.map(|[_, second]| Setting::on(second)));
        }
        let mut wires = vec![];
        for (index, link) in links.iter().enumerate() {
            let [first, second] = variables(index);
            model.forbid(&[Setting::off(first), Setting::on(second)]);
            for &crossed in link.crossings.iter().filter(|_| link.is_across) {
                model.forbid(&[Setting::on(first), Setting::on(variables(crossed)[0])]);
            }
            wires.push((first, link.ends));
        }
        model.network = Some(Network { points: islands.len(), wires, uses_every_point: true });
        model
    }

    fn spot(&self, variable: Variable) -> Spot {
        let [from, to] = self.map.links[variable / 2].ends.map(|end| self.map.islands[end].cell);
        Spot::Bridge { from, to, is_second: variable % 2 == 1 }
    }
}
