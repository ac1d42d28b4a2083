//! Making a Bridges: islands are scattered and joined, and then bridges are moved, doubled and
//! halved until the techniques finish it.

use super::{Bridges, Map};
use crate::UnionFind;
use crate::boolean::draft::{BooleanDraft, refine};
use crate::boolean::{BooleanAim, Clues, Made, Variable};
use crate::random::{below, pick, weighted};
use crate::{Budget, Cell, Exhausted, GridSize, SeededRng};
use rand::seq::SliceRandom;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// The grid's area over this is how many changes in a row may fail. A fresh start is cheap.
const CELLS_PER_PATIENCE: usize = 8;
// Of a hundred, as in published puzzles: the cells that are islands, and the links that are double.
const ISLANDS: RangeInclusive<usize> = 30..=36;
const DOUBLES: RangeInclusive<usize> = 15..=45;
/// The weights of bridges over one, two and three cells of water.
const LENGTHS: [u32; 3] = [12, 4, 1];
const HEADINGS: [Heading; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
/// One bridge in this many starts out double.
const ONE_DOUBLE_IN: usize = 4;
/// The most rings of bridges, for a hundred islands. There is always one: a pure tree is too plain.
const MOST_RINGS: usize = 15;

#[derive(Clone)]
struct BridgesDraft {
    clues: Bridges,
    /// How many bridges each link has.
    bridges: Vec<u8>,
}

pub fn make(
    size: GridSize,
    aim: &BooleanAim,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<Made<Bridges>>, Exhausted> {
    loop {
        budget.spend(2 * size.area())?;
        let draft = IslandTree::grown(size, rng).and_then(|tree| BridgesDraft::new(&tree, rng));
        if let Some(draft) = draft {
            let patience = size.area() / CELLS_PER_PATIENCE;
            return Ok(Made::of(refine(draft, aim, patience, rng, budget)?.clues, aim));
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Terrain {
    Water,
    /// Water beside an island, where no other may stand.
    Shore,
    Island,
    Bridge {
        is_across: bool,
    },
}

/// Islands that are joined as a tree.
struct IslandTree {
    size: GridSize,
    squares: Vec<Terrain>,
    /// For each length of water, the bridges that have yet to be tried.
    untried: [Vec<(Cell, Heading)>; LENGTHS.len()],
    islands: usize,
}

/// Rows down, and columns to the right.
type Heading = (isize, isize);

impl IslandTree {
    /// Each new island is bridged from an old one. None unless they reach all four edges, and are
    /// as many as a published puzzle has.
    fn grown(size: GridSize, rng: &mut SeededRng) -> Option<Self> {
        let mut tree = Self {
            size,
            squares: vec![Terrain::Water; size.area()],
            untried: Default::default(),
            islands: 0,
        };
        tree.add_island(Cell::new(below(size.area(), rng)?));
        while 100 * (tree.islands + 1) <= size.area() * ISLANDS.end() {
            let weights: [u32; LENGTHS.len()] =
                std::array::from_fn(|index| LENGTHS[index] * tree.untried[index].len() as u32);
            let Some(index) = weighted(&weights, rng) else { break };
            let untried = &mut tree.untried[index];
            let (from, heading) = untried.swap_remove(below(untried.len(), rng)?);
            tree.try_bridge(from, heading, index as isize + 1);
        }
        let is_on_edge = |(down, right): Heading| {
            tree.cells().any(|cell| size.moved(cell, down, right).is_none())
        };
        (100 * tree.islands >= size.area() * ISLANDS.start()
            && HEADINGS.into_iter().all(is_on_edge))
        .then_some(tree)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.size.cells().filter(|&cell| self.squares[cell] == Terrain::Island)
    }

    fn add_island(&mut self, cell: Cell) {
        self.squares[cell] = Terrain::Island;
        self.islands += 1;
        for (down, right) in HEADINGS {
            let Some(next) = self.size.moved(cell, down, right) else { continue };
            if self.squares[next] == Terrain::Water {
                self.squares[next] = Terrain::Shore;
            }
            for (water, untried) in (1..).zip(&mut self.untried) {
                let end = self.size.moved(cell, down * (water + 1), right * (water + 1));
                if end.is_some_and(|end| self.squares[end] == Terrain::Water) {
                    untried.push((cell, (down, right)));
                }
            }
        }
    }

    fn try_bridge(&mut self, from: Cell, (down, right): Heading, water: isize) {
        let stride = down * self.size.columns as isize + right;
        let ahead = |steps: isize| Cell::new(from.index().wrapping_add_signed(steps * stride));
        let is_clear =
            |steps| matches!(self.squares[ahead(steps)], Terrain::Water | Terrain::Shore);
        if self.squares[ahead(water + 1)] == Terrain::Water && (1..=water).all(is_clear) {
            (1..=water).for_each(|steps| {
                self.squares[ahead(steps)] = Terrain::Bridge { is_across: down == 0 }
            });
            self.add_island(ahead(water + 1));
        }
    }
}

impl BridgesDraft {
    /// The tree's bridges, some of them double, and one more to make a ring.
    fn new(tree: &IslandTree, rng: &mut SeededRng) -> Option<Self> {
        let map = Arc::new(Map::new(tree.size, tree.cells()));
        let mut draft = Self {
            bridges: vec![0; map.links.len()],
            clues: Bridges { numbers: vec![0; map.islands.len()], map: map.clone() },
        };
        let mut links = Vec::from_iter(0..map.links.len());
        links.shuffle(rng);
        let mut count = || 1 + u8::from(below(ONE_DOUBLE_IN, rng) == Some(0));
        for &link in &links {
            let bridge = Terrain::Bridge { is_across: map.links[link].is_across };
            if map.water(link).all(|cell| tree.squares[cell] == bridge) {
                draft.build(link, count());
            }
        }
        let is_free =
            |&link: &usize| draft.bridges[link] == 0 && draft.crossed(link).next().is_none();
        let ring = links.into_iter().find(is_free)?;
        draft.build(ring, count());
        draft.is_sound().then_some(draft)
    }

    /// The bridges in a link's way.
    fn crossed(&self, link: usize) -> impl Iterator<Item = usize> + '_ {
        let crossings = &self.clues.map.links[link].crossings;
        crossings.iter().copied().filter(|&other| self.bridges[other] > 0)
    }

    fn build(&mut self, link: usize, count: u8) {
        for end in self.clues.map.links[link].ends {
            self.clues.numbers[end] = self.clues.numbers[end] + count - self.bridges[link];
        }
        self.bridges[link] = count;
    }

    /// Whether all is joined, with the rings and the double bridges of a published puzzle.
    fn is_sound(&self) -> bool {
        let Map { islands, links, .. } = &*self.clues.map;
        let mut groups = UnionFind::new(islands.len());
        let (mut built, mut doubles, mut rings) = (0, 0, 0);
        for (link, &count) in links.iter().zip(&self.bridges).filter(|&(_, &count)| count > 0) {
            built += 1;
            doubles += usize::from(count == 2);
            rings += usize::from(!groups.join(link.ends[0], link.ends[1]));
        }
        built - rings + 1 == islands.len()
            && (1..=(islands.len() * MOST_RINGS).div_ceil(100)).contains(&rings)
            && DOUBLES.contains(&(100 * doubles / built))
    }
}

impl BooleanDraft for BridgesDraft {
    fn clues(&self) -> &dyn Clues {
        &self.clues
    }

    /// Gives a link another number of bridges. Any in its way are taken down.
    fn change(&mut self, open: &[Variable], rng: &mut SeededRng) -> bool {
        let near = pick(open, rng).map(|variable| variable / 2);
        let Some(link) = near.or_else(|| below(self.bridges.len(), rng)) else { return false };
        let count = (self.bridges[link] + 1 + u8::from(below(2, rng) == Some(0))) % 3;
        for crossed in Vec::from_iter(self.crossed(link)) {
            self.build(crossed, 0);
        }
        self.build(link, count);
        self.is_sound()
    }
}
