//! Making a Star Battle: stars are placed, regions grown round them, and then cells moved from one
//! region to the next until the techniques finish it.

use super::StarBattle;
use super::area::{Area, STRIDE, beside};
use super::techniques::in_every_way;
use crate::boolean::draft::{BooleanDraft, refine};
use crate::boolean::{BooleanAim, Clues, Made, Tier, Variable};
use crate::random::{below, pick, weighted};
use crate::{Budget, Exhausted, SeededRng, number_in_order};
use rand::seq::SliceRandom;

/// How many changes in a row may come to nothing, for each line of the grid.
const PATIENCE: usize = 60;
/// The largest region, in halves of the average region, as in published puzzles.
const LARGEST_REGION: usize = 5;
/// Regions grow at one of these rates, so that some stay small enough to start from.
const GROWTH: [u32; 4] = [1, 2, 6, 12];

#[derive(Clone)]
struct StarBattleDraft {
    clues: StarBattle,
    stars: Area,
    /// Whether a region may be so small that its shape alone places a star.
    may_give_away: bool,
}

pub fn make(
    side: usize,
    stars: usize,
    aim: &BooleanAim,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<Made<StarBattle>>, Exhausted> {
    let grid: Area = (0..side * STRIDE).filter(|variable| variable % STRIDE < side).collect();
    let mut placer = Placer { side, stars, in_column: [0; STRIDE], rng, budget };
    let Some(placed) = placer.place(grid, 0)? else { return Ok(None) };
    loop {
        budget.spend(side * side * side / 4)?;
        let Some(regions) = grow_regions(grid, placed, stars, rng) else { continue };
        let region_of = |cell| regions.iter().position(|region| region.contains(cell));
        let numbers: Vec<u8> =
            grid.iter().filter_map(region_of).map(|number| number as u8).collect();
        let draft = StarBattleDraft {
            clues: StarBattle::new(side, stars, &numbers),
            stars: placed,
            may_give_away: aim.most.tier() == Tier::Easy,
        };
        if regions.iter().all(|&region| draft.allows(region)) {
            let mut regions = refine(draft, aim, PATIENCE * side, rng, budget)?.clues.regions();
            // Until now the regions have been in the order of their stars, which that would give away.
            number_in_order(&mut regions, &[]);
            return Ok(Made::of(StarBattle::new(side, stars, &regions), aim));
        }
    }
}

struct Placer<'a> {
    side: usize,
    stars: usize,
    in_column: [usize; STRIDE],
    rng: &'a mut SeededRng,
    budget: &'a mut Budget,
}

impl Placer<'_> {
    /// The stars after the first `done`, row by row, among the `free` cells.
    fn place(&mut self, mut free: Area, done: usize) -> Result<Option<Area>, Exhausted> {
        let row = done / self.stars;
        if row == self.side {
            return Ok(Some(Area::NONE));
        }
        self.budget.spend(1)?;
        // Stars in a column stand at least two rows apart.
        let room = (self.side - row).div_ceil(2);
        if self.in_column[..self.side].iter().any(|&count| count + room < self.stars) {
            return Ok(None);
        }
        let mut columns = Vec::from_iter(0..self.side);
        columns.retain(|&at| self.in_column[at] < self.stars && free.contains(row * STRIDE + at));
        columns.shuffle(self.rng);
        for column in columns {
            let star = row * STRIDE + column;
            self.in_column[column] += 1;
            if let Some(rest) = self.place(free - Area::around(star), done + 1)? {
                return Ok(Some(rest | Area::one(star)));
            }
            self.in_column[column] -= 1;
            free.remove(star);
        }
        Ok(None)
    }
}

/// Cuts `grid` into regions of `each` stars; none if the stars could not be shared out.
fn grow_regions(grid: Area, stars: Area, each: usize, rng: &mut SeededRng) -> Option<Vec<Area>> {
    let mut regions = vec![];
    let mut unclaimed = grid;
    while let Some(first) = (stars & unclaimed).lowest() {
        let mut region = Area::one(first);
        for _ in 1..each {
            region |= way_to_a_star(region, unclaimed - region, stars, rng)?;
        }
        unclaimed = unclaimed - region;
        regions.push(region);
    }
    let edge_of = |area: Area| area.iter().flat_map(beside).collect::<Area>();
    let mut edges: Vec<Area> = regions.iter().map(|&region| edge_of(region)).collect();
    let mut rates: Vec<u32> = regions.iter().filter_map(|_| pick(&GROWTH, rng)).collect();
    while !unclaimed.is_empty() {
        let index = weighted(&rates, rng)?;
        let Some(cell) = (edges[index] & unclaimed).pick(rng) else {
            rates[index] = 0;
            continue;
        };
        regions[index].insert(cell);
        unclaimed.remove(cell);
        edges[index] |= edge_of(Area::one(cell));
    }
    Some(regions)
}

/// A short way through `free` cells from a region to a star, which is part of it.
fn way_to_a_star(region: Area, free: Area, stars: Area, rng: &mut SeededRng) -> Option<Area> {
    let mut ways: Vec<(Variable, Area)> = region.iter().map(|cell| (cell, Area::NONE)).collect();
    let mut unseen = free;
    // One of the three oldest ways goes on each time, so the nearest star is likely and not certain.
    while let Some(index) = below(ways.len().min(3), rng) {
        let (end, way) = ways.remove(index);
        if stars.contains(end) && !region.contains(end) {
            return Some(way);
        }
        for next in beside(end) {
            if unseen.contains(next) {
                unseen.remove(next);
                ways.push((next, way | Area::one(next)));
            }
        }
    }
    None
}

impl StarBattleDraft {
    fn allows(&self, region: Area) -> bool {
        let StarBattle { side, stars, .. } = self.clues;
        2 * region.len() <= LARGEST_REGION * side
            && (self.may_give_away || in_every_way(region, stars).is_empty())
    }
}

impl BooleanDraft for StarBattleDraft {
    fn clues(&self) -> &dyn Clues {
        &self.clues
    }

    /// Gives a cell to the region beside it, along with any cells that it alone held on to.
    fn change(&mut self, open: &[Variable], rng: &mut SeededRng) -> bool {
        let side = self.clues.side;
        let anywhere = below(side * side, rng).map(|cell| cell / side * STRIDE + cell % side);
        let Some(cell) = pick(open, rng).or(anywhere) else { return false };
        let own = self.clues.region_of[cell];
        let is_in_grid = |&next: &Variable| next % STRIDE < side && next / STRIDE < side;
        let regions = beside(cell).filter(is_in_grid).map(|next| self.clues.region_of[next]);
        let others: Vec<u8> = regions.filter(|&region| region != own).collect();
        let Some(other) = pick(&others, rng).filter(|_| !self.stars.contains(cell)) else {
            return false;
        };
        let [from, to] = [own, other].map(|region| 2 * side + usize::from(region));
        let old = self.clues.houses[from];
        let Some(star) = (old & self.stars).lowest() else { return false };
        let kept = (old - Area::one(cell)).flood(star, |cell| beside(cell).collect());
        let moved = old - kept;
        self.clues.houses[from] = kept;
        self.clues.houses[to] |= moved;
        moved.iter().for_each(|cell| self.clues.region_of[cell] = other);
        !moved.meets(&self.stars) && self.allows(kept) && self.allows(self.clues.houses[to])
    }
}
