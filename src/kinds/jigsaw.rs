//! Jigsaw Sudoku: irregular regions replace the boxes, freshly cut for each puzzle.

use super::make::{self, COMMON_TECHNIQUES, Dice, Job, Patch};
use super::paint::Canvas;
use super::{Kind, Problem, Record, RulesBySize};
use crate::error::{Error, Result};
use crate::logic::{Boxes, Solutions, Technique, count};
use crate::logic::{Budget, Cell, Exhausted, Grid, Level, Role, Rules, RulesBuilder};
use rand::RngExt;
use std::borrow::Cow;

pub struct Jigsaw;

impl Kind for Jigsaw {
    fn id(&self) -> &'static str {
        "jigsaw"
    }

    fn summary(&self) -> &'static str {
        "irregular regions in place of the boxes"
    }

    fn sizes(&self) -> &'static [usize] {
        &[9, 6]
    }

    fn readable_sizes(&self) -> &'static [usize] {
        &[9, 4, 5, 6, 7, 8]
    }

    fn levels(&self, _size: usize) -> &'static [Level] {
        Level::Master.and_below()
    }

    fn practice(&self, size: usize) -> &'static [Technique] {
        if size == 9 { COMMON_TECHNIQUES } else { &[] }
    }

    fn keys(&self) -> &'static [&'static str] {
        &["symmetry", "clues", "blanks", "blanks_per_digit", "pattern", "symbols"]
    }

    fn rules(&self, problem: &Problem) -> Cow<'static, Rules> {
        let mut rules = RulesBuilder::latin(problem.size);
        for region in (0..problem.size as u8).rev() {
            rules.group(Role::Region, problem.region(region));
        }
        Cow::Owned(rules.build())
    }

    fn fits_on_a_line(&self) -> bool {
        false
    }

    fn gentle_clues(&self, size: usize) -> Option<(usize, usize)> {
        Some(if size == 9 { (28, 36) } else { (11, 15) })
    }

    fn fill(
        &self,
        job: &Job,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<Option<(Problem, Grid)>, Exhausted> {
        budget.spend(job.size * 100)?;
        let Some(regions) = cut(job.size, dice) else { return Ok(None) };
        make::fill(Problem { regions, ..job.blank() }, dice, budget)
    }

    fn needs_its_rule(&self, problem: &Problem, budget: &mut Budget) -> Result<bool, Exhausted> {
        static LATIN: RulesBySize = RulesBySize::new();
        let latin = LATIN.get(problem.size, || RulesBuilder::latin(problem.size));
        Ok(count::plain(&latin, &problem.givens, budget)? == Solutions::Many)
    }

    fn fields(&self) -> &'static [&'static str] {
        &["regions"]
    }

    fn has_boxes(&self) -> bool {
        false
    }

    fn store(&self, problem: &Problem, record: &mut Record) {
        record.regions = Some(problem.region_letters());
    }

    fn restore(&self, record: &Record, problem: &mut Problem) -> Result<()> {
        let size = problem.size;
        problem.read_regions(record, size)?;
        let sound = |patch: Patch| patch.len() == size && patch.is_connected();
        if (0..size as u8).all(|region| sound(Patch::of(size, problem.region(region)))) {
            return Ok(());
        }
        Err(Error::failure(format!("each of the `regions` must be {size} connected cells")))
    }

    fn paint(&self, canvas: &mut Canvas) {
        // Regions cannot be guessed as boxes can, so their edges are as heavy as the border.
        canvas.weights.heavy = canvas.weights.border;
        canvas.lines();
    }
}

/// Starts from the boxes, and trades cells between neighbouring regions until none is a rectangle.
fn cut(size: usize, dice: &mut Dice) -> Option<Vec<u8>> {
    let boxes: Vec<usize> = Boxes::Wide.numbers(size).collect();
    let cells = Cell::range(size * size);
    let mut patches: Vec<Patch> = (0..size)
        .map(|id| Patch::of(size, cells.clone().filter(|&cell| boxes[cell] == id)))
        .collect();
    // A straight line has the longest edge there is; stopping short of it also keeps out snakes.
    // The smallest grids, and those that start from rows, cannot be cut without such shapes.
    let longest_edge = if size > 4 && Boxes::exist(size) { 2 * size } else { 2 * size + 2 };
    let is_shapely = |patch: Patch| patch.perimeter() <= longest_edge && patch.is_connected();
    for _ in 0..size * 50 {
        let [a, b] = [(); 2].map(|()| dice.random_range(0..size as u32) as usize);
        let (Some(given), Some(taken)) = (
            patches[a].touching(patches[b]).pick(dice),
            patches[b].touching(patches[a]).pick(dice),
        ) else {
            continue;
        };
        let traded = [patches[a].swapped(given, taken), patches[b].swapped(taken, given)];
        if a != b && traded.into_iter().all(is_shapely) {
            [patches[a], patches[b]] = traded;
        }
    }
    let is_box = |patch: &Patch| patch.is_rectangle();
    if patches.iter().any(is_box) {
        return None;
    }
    // Lettered in reading order, so that one layout has one spelling.
    patches.sort_by_key(|patch| patch.cells().next());
    cells
        .map(|cell| patches.iter().position(|patch| patch.contains(cell)).map(|id| id as u8))
        .collect()
}
