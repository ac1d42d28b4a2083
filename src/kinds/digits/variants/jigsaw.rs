//! Jigsaw Sudoku: irregular regions replace the boxes, freshly cut for each puzzle.

use crate::error::{Error, Result};
use crate::kinds::digits::defaults::{RulesBySize, USUAL};
use crate::kinds::digits::definition::{DigitKind, FirstMove, Sight, Teaching};
use crate::kinds::digits::logic::{
    Cell, Polyomino, Role, Rules, RulesBuilder, Solutions, count, regions,
};
use crate::kinds::digits::make::{self, COMMON_TECHNIQUES, DigitJob, Filled, Making, Range};
use crate::kinds::digits::paint::Painting;
use crate::kinds::digits::puzzle::{DigitProblem, Variant};
use crate::kinds::digits::regions::Regions;
use crate::kinds::digits::words::DigitWord;
use crate::kinds::{
    About, Boxes, Budget, Exhausted, GridSize, Level, Record, SeededRng, SharedKey, Sizes,
    Standard, Symmetry,
};
use std::borrow::Cow;

pub static JIGSAW: DigitKind = DigitKind {
    about: &About {
        id: "jigsaw",
        summary: "irregular regions in place of the boxes",
        sizes: Sizes::Squares(&[9, 6]),
        readable_sizes: Sizes::Squares(&[9, 4, 5, 6, 7, 8]),
        shared_keys: &[
            SharedKey::Symmetry,
            SharedKey::Clues,
            SharedKey::Blanks,
            SharedKey::BlanksPerDigit,
            SharedKey::Pattern,
            SharedKey::Symbols,
        ],
        fields: &["regions"],
        fits_on_a_line: false,
        has_boxes: false,
        ..USUAL
    },
    variant: Variant { rules, read_extra, ..Variant::SUDOKU },
    making: Making {
        range,
        standards: |size| match size.side() {
            6 => Standard::climbing(&[1.4, 3.0, 4.6, 6.4, 8.5, 14.0]),
            _ => Standard::climbing_and_varied(&[3.0, 8.0, 13.0, 18.0, 24.0, 42.0]),
        },
        fill,
        needs_its_rule,
        ..Making::PLAIN
    },
    painting: Painting {
        paint: |canvas| canvas.walls_around(canvas.groups(Role::Area).copied()),
        ..Painting::PLAIN
    },
    teaching: Teaching {
        first_moves: &[
            FirstMove::SCANNING,
            FirstMove(Sight::OwnRule, DigitWord::RegionMove, DigitWord::RegionMoveText),
        ],
        ..Teaching::SUDOKU
    },
};

fn rules(problem: &DigitProblem) -> Cow<'static, Rules> {
    let mut rules = RulesBuilder::latin(problem.size);
    if let Some(regions) = problem.extra::<Regions>() {
        for region in (0..problem.size as u8).rev() {
            rules.group(Role::Area, regions.cells(region));
        }
    }
    Cow::Owned(rules.build())
}

fn read_extra(record: &Record, problem: DigitProblem) -> Result<DigitProblem> {
    let size = problem.size;
    let regions = Regions::read(record, size * size, size)?;
    let sound = |shape: Polyomino| shape.len() == size && shape.is_connected();
    if (0..size as u8).all(|region| sound(Polyomino::of(size, regions.cells(region)))) {
        return Ok(problem.with_extra(regions));
    }
    Err(Error::failure(format!("each of the `regions` must be {size} connected cells")))
}

fn range(size: GridSize) -> Range {
    let usual = Range::up_to(Level::Master, size.side());
    if size.side() == 9 {
        Range { techniques: COMMON_TECHNIQUES, easy_clues: Some((28, 36)), ..usual }
    } else {
        Range { easy_clues: Some((11, 15)), ..usual }
    }
}

fn fill(job: &DigitJob, rng: &mut SeededRng, budget: &mut Budget) -> Filled {
    let size = job.blank.size;
    let mut boxes = vec![Polyomino::of(size, []); size];
    for (cell, number) in Cell::range(size * size).zip(Boxes::Wide.numbers(size)) {
        boxes[number] = boxes[number].with(cell);
    }
    let images = make::images(size, symmetry_of_regions(size, job.symmetry));
    let Some(regions) = regions::cut(boxes, &images, rng, budget)? else { return Ok(None) };
    make::fill(job.blank.clone().with_extra(Regions(regions)), rng, budget)
}

fn needs_its_rule(problem: &DigitProblem, budget: &mut Budget) -> Result<bool, Exhausted> {
    static LATIN: RulesBySize = RulesBySize::new();
    let latin = LATIN.get(problem.size, || RulesBuilder::latin(problem.size));
    Ok(count::plain(&latin, &problem.givens, budget)? == Solutions::Many)
}

/// The symmetry that the regions have when the clues have `wanted`.
fn symmetry_of_regions(size: usize, wanted: Symmetry) -> Symmetry {
    let swaps_rows_and_columns = matches!(wanted, Symmetry::QuarterTurn | Symmetry::Diagonal);
    // Six connected regions of six cells can have neither of these.
    if swaps_rows_and_columns && size == 6 { Symmetry::HalfTurn } else { wanted }
}
