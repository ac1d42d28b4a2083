//! Cutting a grid into irregular regions, each with as many cells as a row.

use crate::hill_climb::{GiveUp, HillClimb};
use crate::{Budget, Cell, Exhausted, Polyomino, SeededRng};
use rand::RngExt;

/// The trades that are tried, for each region.
const TRADES: usize = 60;
/// A trade that lengthens the regions' edges is made only once in this many times, since most
/// shapes are straggly and setters prefer the others.
const TRADES_TO_A_LONGER_EDGE: u32 = 5;

/// The number of each cell's region; none if a rectangle is left. It starts from `regions`, which
/// must be symmetric, and trades cells between neighbours. `images` says where the symmetry takes
/// each cell.
pub fn cut(
    regions: Vec<Polyomino>,
    images: &[Cell],
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<Vec<u8>>, Exhausted> {
    let tries = regions.len() * TRADES;
    budget.spend(tries)?;
    let edge = |regions: &[Polyomino]| regions.iter().map(|r| r.perimeter()).sum::<usize>() as f64;
    let mut climb = HillClimb::new(regions.clone(), edge(&regions), GiveUp::AfterTries(tries));
    while climb.next_try() {
        let Some(traded) = trade(&climb.current, images, rng) else { continue };
        let cost = edge(&traded);
        if cost <= climb.cost || rng.random_ratio(1, TRADES_TO_A_LONGER_EDGE) {
            climb.accept(traded, cost);
        }
    }
    let mut regions = climb.current;
    if regions.iter().any(|region| region.is_rectangle()) {
        return Ok(None);
    }
    // Lettered in reading order, so that one layout has one spelling.
    regions.sort_by_key(|region| region.cells().next());
    Ok(Cell::range(images.len()).map(|cell| holder(&regions, cell).map(|id| id as u8)).collect())
}

fn holder(regions: &[Polyomino], cell: Cell) -> Option<usize> {
    regions.iter().position(|region| region.contains(cell))
}

/// Two neighbours swap a cell each, and so do their images. None if that spoils any of them.
fn trade(regions: &[Polyomino], images: &[Cell], rng: &mut SeededRng) -> Option<Vec<Polyomino>> {
    let [a, b] = [(); 2].map(|()| regions[rng.random_range(0..regions.len() as u32) as usize]);
    if a == b {
        return None;
    }
    let first = [a.touching(b).pick(rng)?, b.touching(a).pick(rng)?];
    let mut traded = regions.to_vec();
    let mut pair = first;
    loop {
        let [given, taken] = pair;
        let giver = holder(regions, given)?;
        let taker = holder(regions, taken)?;
        traded[giver] = traded[giver].swapped(given, taken);
        traded[taker] = traded[taker].swapped(taken, given);
        pair = pair.map(|cell| images[cell]);
        if pair == first {
            break;
        }
    }
    is_sound(&traded, regions, images).then_some(traded)
}

/// A trade and its image can want the same cell, so all is checked afresh.
fn is_sound(traded: &[Polyomino], before: &[Polyomino], images: &[Cell]) -> bool {
    let size = traded.len();
    let mut changed = traded.iter().zip(before).filter(|(now, was)| now != was);
    let is_whole = |(&region, _): (&Polyomino, _)| {
        region.len() == size && region.is_connected() && traded.contains(&region.image(images))
    };
    let covered = traded.iter().copied().reduce(|all, more| all | more).map_or(0, Polyomino::len);
    changed.all(is_whole) && covered == images.len()
}
