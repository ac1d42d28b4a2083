//! Jigsaw Sudoku: irregular regions replace the boxes, freshly cut for each puzzle.

use crate::error::{Error, Result};
use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::logic::{Cell, Grid, Group, Role, Rules, RulesBuilder, Solutions, count};
use crate::kinds::digits::make::{self, COMMON_TECHNIQUES, DigitJob, Polyomino};
use crate::kinds::digits::paint::Canvas;
use crate::kinds::digits::regions::Regions;
use crate::kinds::digits::variant::{Range, RulesBySize, USUAL, Variant};
use crate::kinds::{About, Boxes, Budget, Exhausted, KindKey, Level, Record, SeededRng};
use rand::RngExt;
use std::borrow::Cow;
use std::sync::Arc;

pub struct Jigsaw;

impl Variant for Jigsaw {
    fn about(&self) -> &'static About {
        &About {
            id: "jigsaw",
            summary: "irregular regions in place of the boxes",
            sizes: &[9, 6],
            readable_sizes: &[9, 4, 5, 6, 7, 8],
            keys: &[
                KindKey::Symmetry,
                KindKey::Clues,
                KindKey::Blanks,
                KindKey::BlanksPerDigit,
                KindKey::Pattern,
                KindKey::Symbols,
            ],
            fields: &["regions"],
            fits_on_a_line: false,
            has_boxes: false,
            ..USUAL
        }
    }

    fn range(&self, size: usize) -> Range {
        let usual = Range::up_to(Level::Master, size);
        if size == 9 {
            Range { techniques: COMMON_TECHNIQUES, easy_clues: Some((28, 36)), ..usual }
        } else {
            Range { easy_clues: Some((11, 15)), ..usual }
        }
    }

    fn group_name(&self, _group: &Group, start: &str) -> String {
        format!("the region at {start}")
    }

    fn rules(&self, problem: &DigitProblem) -> Cow<'static, Rules> {
        let mut rules = RulesBuilder::latin(problem.size);
        if let Some(regions) = problem.extra::<Regions>() {
            for region in (0..problem.size as u8).rev() {
                rules.group(Role::Area, regions.cells(region));
            }
        }
        Cow::Owned(rules.build())
    }

    fn fill(
        &self,
        job: &DigitJob,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Result<Option<(DigitProblem, Grid)>, Exhausted> {
        budget.spend(job.blank.size * 100)?;
        let Some(regions) = cut(job.blank.size, rng) else { return Ok(None) };
        make::fill(job.blank.clone().with_extra(Regions(regions)), rng, budget)
    }

    fn needs_its_rule(
        &self,
        problem: &DigitProblem,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        static LATIN: RulesBySize = RulesBySize::new();
        let latin = LATIN.get(problem.size, || RulesBuilder::latin(problem.size));
        Ok(count::plain(&latin, &problem.givens, budget)? == Solutions::Many)
    }

    fn read_extra(&self, record: &Record, problem: &mut DigitProblem) -> Result<()> {
        let size = problem.size;
        let regions = Regions::read(record, size * size, size)?;
        let sound = |shape: Polyomino| shape.len() == size && shape.is_connected();
        if (0..size as u8).all(|region| sound(Polyomino::of(size, regions.cells(region)))) {
            problem.extra = Some(Arc::new(regions));
            return Ok(());
        }
        Err(Error::failure(format!("each of the `regions` must be {size} connected cells")))
    }

    fn paint(&self, canvas: &mut Canvas) {
        // Regions cannot be guessed as boxes can, so their edges are as heavy as the border.
        canvas.weights.heavy = canvas.weights.border;
        canvas.lines_around(Role::Area);
    }
}

/// Starts from the boxes, and trades cells between neighbouring regions until none is a rectangle.
fn cut(size: usize, rng: &mut SeededRng) -> Option<Vec<u8>> {
    let boxes: Vec<usize> = Boxes::Wide.numbers(size).collect();
    let cells = Cell::range(size * size);
    let mut shapes: Vec<Polyomino> = (0..size)
        .map(|id| Polyomino::of(size, cells.clone().filter(|&cell| boxes[cell] == id)))
        .collect();
    // A straight line has the longest edge there is; stopping short of it also keeps out snakes.
    // The smallest grids, and those that start from rows, cannot be cut without such shapes.
    let longest_edge = if size > 4 && Boxes::exist(size) { 2 * size } else { 2 * size + 2 };
    let is_shapely = |shape: Polyomino| shape.perimeter() <= longest_edge && shape.is_connected();
    for _ in 0..size * 50 {
        let [a, b] = [(); 2].map(|()| rng.random_range(0..size as u32) as usize);
        let (Some(given), Some(taken)) =
            (shapes[a].touching(shapes[b]).pick(rng), shapes[b].touching(shapes[a]).pick(rng))
        else {
            continue;
        };
        let traded = [shapes[a].swapped(given, taken), shapes[b].swapped(taken, given)];
        if a != b && traded.into_iter().all(is_shapely) {
            [shapes[a], shapes[b]] = traded;
        }
    }
    let is_box = |shape: &Polyomino| shape.is_rectangle();
    if shapes.iter().any(is_box) {
        return None;
    }
    // Lettered in reading order, so that one layout has one spelling.
    shapes.sort_by_key(|shape| shape.cells().next());
    cells
        .map(|cell| shapes.iter().position(|shape| shape.contains(cell)).map(|id| id as u8))
        .collect()
}
