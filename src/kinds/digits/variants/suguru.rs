//! Suguru: a region of n cells holds 1 to n, and equal digits never touch.

use crate::draw::Length;
use crate::error::{Error, Result};
use crate::kinds::digits::defaults::NO_SUDOKU;
use crate::kinds::digits::definition::{DigitKind, FirstMove, Sight, Teaching};
use crate::kinds::digits::logic::{
    Cell, CellSet, Digit, DigitTechnique, Grading, Role, Rules, suguru,
};
use crate::kinds::digits::make::{DigitJob, Filled, Making, Range};
use crate::kinds::digits::paint::{Arrangement, Painting};
use crate::kinds::digits::puzzle::{DigitProblem, ExtraClues, Variant};
use crate::kinds::digits::words::DigitWord;
use crate::kinds::reading::{connected_regions, square_name};
use crate::kinds::{About, Budget, GridSize, Purpose, Record, SeededRng, Sizes, Standard};
use std::borrow::Cow;
use std::cmp::Ordering;

const USUAL_SIZE: GridSize = GridSize::square(6);
const LARGEST_REGION: usize = 9;
/// An easy puzzle of any effort has givens in so many of a hundred cells, as published ones do.
const EASY_GIVENS: (usize, usize) = (28, 42);

#[derive(Debug)]
struct SuguruRegions {
    size: GridSize,
    /// In the order of their first cells, each in reading order.
    cells: Vec<Vec<Cell>>,
}

impl ExtraClues for SuguruRegions {
    /// Once the letters run out they are used again, though never for regions that meet.
    fn write(&self, record: &mut Record) {
        let mut letters = vec![' '; self.size.area()];
        let mut alphabet = ('A'..='Z').chain('a'..='z').cycle();
        for region in &self.cells {
            let beside = region.iter().flat_map(|&cell| self.size.beside(cell));
            let taken: Vec<char> = beside.map(|cell| letters[cell]).collect();
            let letter = alphabet.find(|letter| !taken.contains(letter)).unwrap_or('A');
            region.iter().for_each(|&cell| letters[cell] = letter);
        }
        record.regions = Some(letters.into_iter().collect());
    }
}

pub static SUGURU: DigitKind = DigitKind {
    about: &About {
        id: "suguru",
        summary: "a region of n cells holds 1 to n, and equal digits never touch",
        sizes: Sizes::Oblongs {
            usual: USUAL_SIZE,
            least: 5,
            most: GridSize { columns: 12, rows: 10 },
        },
        readable_sizes: Sizes::Oblongs {
            usual: USUAL_SIZE,
            least: 3,
            most: GridSize { columns: 19, rows: 19 },
        },
        fields: &["regions"],
        ..NO_SUDOKU
    },
    variant: Variant {
        rules,
        grading: &Grading::SUGURU,
        largest_digit: |_| LARGEST_REGION,
        read_extra,
        ..Variant::SUDOKU
    },
    making: Making {
        range,
        standards: |size| {
            let edges = [(0.1, 0.045), (0.1, 0.105), (-1.0, 0.205), (-1.7, 0.29), (-2.4, 0.39)];
            Standard::for_area(0.0, size.area(), &edges)
        },
        fill,
        ..Making::PLAIN
    },
    painting: Painting {
        arrangements,
        paint: |canvas| canvas.walls_around(canvas.groups(Role::Area).copied()),
        example_cells,
    },
    teaching: Teaching {
        example_size: small_size,
        lesson_size: small_size,
        first_moves: &[FirstMove(
            Sight::OwnRule,
            DigitWord::TouchingMove,
            DigitWord::TouchingMoveText,
        )],
        group: Some(DigitWord::InARegion),
        ..Teaching::SUDOKU
    },
};

fn rules(problem: &DigitProblem) -> Cow<'static, Rules> {
    let regions = problem.extra::<SuguruRegions>().map_or(&[][..], |regions| &regions.cells);
    Cow::Owned(suguru::rules(problem.grid_size(), regions))
}

fn read_extra(record: &Record, problem: DigitProblem) -> Result<DigitProblem> {
    let size = problem.grid_size();
    let cells = connected_regions(record, size, "suguru")?;
    if let Some(region) = cells.iter().find(|region| region.len() > LARGEST_REGION) {
        let (name, count) = (square_name(size, region[0].index()), region.len());
        let message =
            format!("the region at {name} has {count} cells, and digits stop at {LARGEST_REGION}");
        return Err(Error::failure(message).hint("give regions that meet different letters"));
    }
    for region in &cells {
        let is_too_large = |&&cell: &&Cell| usize::from(problem.givens[cell]) > region.len();
        if let Some(&cell) = region.iter().find(is_too_large) {
            let (name, given) = (square_name(size, cell.index()), problem.givens[cell]);
            let message = format!("{name} holds {given}, and its region stops at {}", region.len());
            return Err(Error::failure(message).hint("check that clue, and `regions`"));
        }
    }
    Ok(problem.with_extra(SuguruRegions { size, cells }))
}

fn range(size: GridSize) -> Range {
    use DigitTechnique::*;
    let (fewest, most) = EASY_GIVENS;
    let techniques = &[HiddenSingle, CommonNeighbour, NakedPair, NakedTriple, XyWing];
    Range {
        easy_clues: Some((size.area() * fewest / 100, size.area() * most / 100)),
        ..Range::up_to_expert(techniques, false)
    }
}

fn fill(job: &DigitJob, rng: &mut SeededRng, budget: &mut Budget) -> Filled {
    let size = job.blank.grid_size();
    let suguru::Filled { regions, solution } = suguru::fill(size, rng, budget)?;
    Ok(Some((job.blank.clone().with_extra(SuguruRegions { size, cells: regions }), solution)))
}

fn arrangements(size: GridSize, purpose: Purpose) -> Vec<Arrangement> {
    let comfortable = Length::mm(match size.area().cmp(&USUAL_SIZE.area()) {
        Ordering::Less => 13.0,
        Ordering::Equal => 10.5,
        Ordering::Greater => 8.4,
    });
    vec![Arrangement::oblong(size, purpose, comfortable)]
}

/// One of the largest regions.
fn example_cells(rules: &Rules, _solution: &[Digit]) -> Vec<CellSet> {
    let regions = rules.houses.iter().map(|&house| rules.groups[house].set);
    let first_half = regions.take(rules.houses.len().div_ceil(2));
    first_half.max_by_key(CellSet::len).into_iter().collect()
}

fn small_size(size: GridSize) -> GridSize {
    if size.area() < USUAL_SIZE.area() { GridSize::square(5) } else { USUAL_SIZE }
}
