//! Suko: 1 to 9 in a 3x3 grid, with totals for four quadrants and three regions.

use crate::draw::{Colour, Length, Path, Rect};
use crate::error::{Error, Result};
use crate::kinds::columns::whole_number;
use crate::kinds::digits::defaults::USUAL;
use crate::kinds::digits::definition::{DigitKind, FirstMove, Sight, Teaching};
use crate::kinds::digits::logic::{
    Cell, Digit, DigitTechnique, Digits, Grid, Group, Polyomino, Role, Rules, RulesBuilder, totals,
};
use crate::kinds::digits::make::{DigitJob, Making, Range};
use crate::kinds::digits::paint::{Arrangement, Canvas, Painting};
use crate::kinds::digits::puzzle::{DigitProblem, DigitPuzzle, ExtraClues, Variant};
use crate::kinds::digits::reading::own_list;
use crate::kinds::digits::regions::{Cage, Regions};
use crate::kinds::digits::words::{DigitWord, StepWord};
use crate::kinds::{
    About, Attempt, Budget, Column, Exhausted, Grade, GridSize, Level, OwnField, Purpose, Puzzle,
    Record, SeededRng, Sizes, Standard, Wish,
};
use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::Value;
use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

pub const REGION_TOTALS: &str = "region_totals";
pub const QUADRANT_TOTALS: &str = "quadrant_totals";

const QUADRANTS: [[usize; 4]; 4] = [[0, 1, 3, 4], [1, 2, 4, 5], [3, 4, 6, 7], [4, 5, 7, 8]];
const QUADRANT_NAMES: [StepWord; 4] = [
    StepWord::PlaceTopLeft,
    StepWord::PlaceTopRight,
    StepWord::PlaceBottomLeft,
    StepWord::PlaceBottomRight,
];
const REGIONS: usize = 3;

/// A Suko's regions and its seven totals.
#[derive(Debug)]
struct Totals {
    regions: Regions,
    /// The regions, then the quadrants.
    cages: Vec<Cage>,
}

impl Totals {
    fn cages_of(problem: &DigitProblem) -> &[Cage] {
        problem.extra::<Self>().map_or(&[], |totals| &totals.cages)
    }
}

impl ExtraClues for Totals {
    fn write(&self, record: &mut Record) {
        let totals = |cages: &[Cage]| Vec::from_iter(cages.iter().map(|cage| cage.total));
        record.clues = None;
        self.regions.write(record);
        record.own.push(OwnField::new(REGION_TOTALS, totals(&self.cages[..REGIONS])));
        record.own.push(OwnField::new(QUADRANT_TOTALS, totals(&self.cages[REGIONS..])));
    }

    fn identity(&self) -> Vec<u64> {
        let totals = self.cages.iter().flat_map(Cage::identity);
        self.regions.identity().into_iter().chain(totals).collect()
    }
}

/// Totals in a table's cell, with spaces between them.
fn write_cell(totals: &Value) -> String {
    totals.as_array().into_iter().flatten().join(" ")
}

const fn column(field: &'static str, place: usize) -> Column {
    let checksummed = |totals: Option<&Value>| totals.cloned().unwrap_or_default();
    Column { field, place, write: write_cell, read: read_cell, checksummed }
}

fn read_cell(text: &str) -> Result<Value> {
    text.split_whitespace().map(whole_number::<u32>).collect()
}

fn lies_in_a_quadrant(regions: &Regions, region: u8) -> bool {
    QUADRANTS.iter().any(|quadrant| regions.cells(region).all(|c| quadrant.contains(&c.index())))
}

/// Connected regions of two, three and four cells, in that order.
fn is_layout(regions: &Regions) -> bool {
    (0..3)
        .map(|region| Polyomino::of(3, regions.cells(region)))
        .zip(2..)
        .all(|(shape, cells)| shape.len() == cells && shape.is_connected())
}

/// A four-cell region that is a quadrant would only repeat a circle's total.
static LAYOUTS: LazyLock<Vec<Regions>> = LazyLock::new(|| {
    let spell = |code: u32| Regions((0..9).map(|at| (code / 3u32.pow(at) % 3) as u8).collect());
    (0..3u32.pow(9)).map(spell).filter(|r| is_layout(r) && !lies_in_a_quadrant(r, 2)).collect()
});

/// In an easy layout one subtraction gives a cell.
fn is_easy_layout(regions: &Regions) -> bool {
    lies_in_a_quadrant(regions, 1)
}

fn cage_cells(regions: &Regions) -> Vec<Vec<Cell>> {
    let quadrants = QUADRANTS.iter().map(|quadrant| quadrant.map(Cell::new).to_vec());
    (0..3).map(|region| regions.cells(region).collect()).chain(quadrants).collect()
}

/// The grid, the seven totals that are printed, and those that follow from them.
fn rules(problem: &DigitProblem) -> Cow<'static, Rules> {
    let mut rules = RulesBuilder::new(9, RulesBuilder::square(3, None).collect());
    rules.group(Role::Other, Cell::range(9));
    for (index, cage) in Totals::cages_of(problem).iter().enumerate() {
        let role = if index < REGIONS { Role::Area } else { Role::Other };
        rules.total(role, &cage.cells, cage.total, DigitTechnique::SumCombination);
    }
    totals::add_combinations(&mut rules);
    Cow::Owned(rules.build())
}

/// Counts the ways to fill the cells after those in `grid`, with digits that are not `used`. The
/// maker has this count of its own, so that the proof is another's.
fn fillings(
    cages: &[Cage],
    grid: &mut Grid,
    used: Digits,
    budget: &mut Budget,
) -> Result<usize, Exhausted> {
    if grid.len() == 9 {
        return Ok(1);
    }
    budget.spend(1)?;
    let mut free = Digits::up_to(9) - used;
    // The last cell of a cage must make up its total.
    for cage in cages {
        let Some((last, others)) = cage.cells.split_last() else { continue };
        if last.index() == grid.len() {
            let so_far: u32 = others.iter().map(|&cell| u32::from(grid[cell])).sum();
            let rest = cage.total.checked_sub(so_far).filter(|rest| (1..=9).contains(rest));
            free &= rest.map_or(Digits::NONE, |digit| Digits::one(digit as Digit));
        }
    }
    let mut found = 0;
    for digit in free.iter() {
        grid.push(digit);
        found += fillings(cages, grid, used | Digits::one(digit), budget)?;
        grid.pop();
    }
    Ok(found)
}

pub static SUKO: DigitKind = DigitKind {
    about: &About {
        id: "suko",
        summary: "1 to 9 in nine cells, meeting seven totals",
        sizes: Sizes::Squares(&[3]),
        readable_sizes: Sizes::Squares(&[3]),
        shared_keys: &[],
        fields: &["regions", REGION_TOTALS, QUADRANT_TOTALS],
        columns: &[column(REGION_TOTALS, 1), column(QUADRANT_TOTALS, 2)],
        fits_on_a_line: false,
        has_boxes: false,
        ..USUAL
    },
    variant: Variant { rules, level, read_extra, ..Variant::SUDOKU },
    making: Making {
        range: |size| Range { is_scarce: true, ..Range::up_to(Level::Hard, size.side()) },
        // One combined total adds minutes, so no Suko lies between the first two bands.
        standards: |_| Standard::for_bands([(1.4, 2.9), (5.8, 6.7), (6.7, 8.0)]),
        own_maker: Some(attempt),
        ..Making::PLAIN
    },
    painting: Painting {
        arrangements,
        paint,
        // Nothing short of the whole answer shows how the totals work.
        example_cells: |_, _| vec![],
    },
    teaching: Teaching {
        group_name,
        has_shading: true,
        first_moves: &[FirstMove(
            Sight::OnlyPair,
            DigitWord::ShadeSumMove,
            DigitWord::ShadeSumMoveText,
        )],
        ..Teaching::SUDOKU
    },
};

fn level(problem: &DigitProblem, grade: Grade) -> Level {
    let needs_more_than_one_sum = grade.hardest.is_some_and(|hardest| hardest.level > Level::Easy);
    if !needs_more_than_one_sum {
        Level::Easy
    } else if problem.extra::<Totals>().is_some_and(|totals| is_easy_layout(&totals.regions)) {
        Level::Medium
    } else {
        Level::Hard
    }
}

fn read_extra(record: &Record, problem: DigitProblem) -> Result<DigitProblem> {
    let lettered = Regions::read(record, 9, REGIONS)?;
    let regions: Vec<u32> = own_list(record, REGION_TOTALS, "7, 16, 22")?;
    let quadrants: Vec<u32> = own_list(record, QUADRANT_TOTALS, "20, 18, 23, 21")?;
    if (regions.len(), quadrants.len()) != (3, 4)
        || regions.iter().chain(&quadrants).any(|&t| t > 45)
    {
        return Err(Error::failure(
            "Suko has three `region_totals` and four `quadrant_totals`, none over 45",
        ));
    }
    // Lettered afresh by size, whatever letters the record used.
    let mut order = [0, 1, 2];
    order.sort_by_key(|&region| lettered.cells(region).count());
    let rank = |region: &u8| order.iter().position(|other| other == region).unwrap_or(0) as u8;
    let layout = Regions(lettered.0.iter().map(rank).collect());
    if !is_layout(&layout) || problem.givens.iter().any(|&given| given != 0) {
        return Err(Error::failure(
            "Suko has no clues, and connected `regions` of 2, 3 and 4 cells",
        ));
    }
    let totals = order.iter().map(|&region| &regions[usize::from(region)]).chain(&quadrants);
    let cages = cage_cells(&layout).into_iter().zip(totals);
    let cages = cages.map(|(cells, &total)| Cage { cells, total }).collect();
    Ok(problem.with_extra(Totals { regions: layout, cages }))
}

fn attempt(job: &DigitJob, _: Wish, rng: &mut SeededRng, budget: &mut Budget) -> Attempt {
    let suits = |regions: &&Regions| {
        job.level.is_none_or(|level| (level < Level::Hard) == is_easy_layout(regions))
    };
    let layouts: Vec<&Regions> = LAYOUTS.iter().filter(suits).collect();
    let Some(&regions) = layouts.choose(rng) else { return Ok(None) };
    let mut solution: Grid = (1..=9).collect();
    solution.shuffle(rng);
    let cage = |cells| Cage::in_solution(cells, &solution);
    let cages: Vec<Cage> = cage_cells(regions).into_iter().map(cage).collect();
    if fillings(&cages, &mut vec![], Digits::NONE, budget)? > 1 {
        return Ok(None);
    }
    budget.spend(5000)?;
    let problem = job.blank.clone().with_extra(Totals { regions: regions.clone(), cages });
    let puzzle = Puzzle::graded(Arc::new(DigitPuzzle { problem, solution }));
    // A hard layout that pencil marks finish looks hard and is not.
    let honest = is_easy_layout(regions) || puzzle.level == Level::Hard;
    Ok((honest && job.level.is_none_or(|level| level == puzzle.level)).then_some(puzzle))
}

/// The type size of a total, in cells.
const TOTAL: f32 = 0.27;

fn arrangements(_size: GridSize, purpose: Purpose) -> Vec<Arrangement> {
    let mut arrangement = Arrangement::square(3, purpose, Length::mm(19.0));
    if purpose == Purpose::Puzzle {
        arrangement.figure.height = 3.66;
        arrangement.digit = 0.44;
        arrangement.clue = Some(TOTAL);
        arrangement.figure.small_print = 0.28;
        arrangement.mark_pitch = 0.17;
    } else {
        arrangement.digit = 0.56;
        arrangement.figure.small_print = 0.56;
        arrangement.figure.comfortable_cell = Length::mm(7.0);
    }
    vec![arrangement]
}

fn paint(canvas: &mut Canvas) {
    let cell = canvas.cell;
    let style = canvas.style;
    let problem = canvas.problem;
    // Steps wide enough to survive a photocopier, whatever the theme's accent is.
    let light = style.tint(style.theme.tint);
    let dark = style.tint((light.darkness() + 0.17) / style.theme.accent.darkness().max(0.05));
    let shades = [dark, light, Colour::WHITE];
    for (cage, shade) in Totals::cages_of(problem).iter().zip(&shades[..2]) {
        canvas.fill(&cage.cells.iter().copied().collect(), *shade);
    }
    canvas.lines_around(Role::Area);
    if canvas.arrangement.figure.purpose == Purpose::Answer {
        return;
    }
    let totals = style.strong(cell * TOTAL);
    for (index, cage) in Totals::cages_of(problem).iter().enumerate() {
        let (centre, shape, shade) = match shades.get(index) {
            Some(&shade) => {
                let centre = canvas.centre(Cell::new(6 + index)).shifted(cell, 0.0, 0.92);
                let area = Rect::between(
                    centre.shifted(cell, -0.38, -0.23),
                    centre.shifted(cell, 0.38, 0.23),
                );
                (centre, Path::rounded(area, cell * 0.06), shade)
            }
            None => {
                let centre = canvas.centre(cage.cells[0]).shifted(cell, 0.5, 0.5);
                (centre, Path::circle(centre, cell * 0.245), Colour::WHITE)
            }
        };
        let edge = style.stroke(canvas.weights.heavy * 0.7, style.theme.line_colour);
        canvas.frame.shape(shape, Some(shade), Some(edge));
        canvas.frame.write_centred(&totals.line(&cage.total.to_string()), centre);
    }
}

fn group_name(group: &Group) -> StepWord {
    let quadrant = QUADRANTS.iter().position(|quadrant| group.cells == quadrant.map(Cell::new));
    match (group.role, quadrant) {
        (Role::Area, _) => StepWord::PlaceRegion,
        (_, Some(quadrant)) => QUADRANT_NAMES[quadrant],
        _ => StepWord::PlaceGrid,
    }
}
