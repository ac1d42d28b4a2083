//! Suko: 1 to 9 in a 3x3 grid, with totals for four quadrants and three regions.

use super::make::{Dice, Job, Patch};
use super::paint::{Canvas, Figure, Purpose};
use super::record::missing;
use super::{Cage, Kind, Problem, Puzzle, Record};
use crate::draw::{Colour, Length, Path, Rect};
use crate::error::{Error, Result};
use crate::logic::{Budget, Cell, CellSet, Digit, Exhausted, Grade, Grid, Level, Role, Rules};
use crate::logic::{RulesBuilder, Technique, totals};
use rand::seq::{IndexedRandom, SliceRandom};
use std::borrow::Cow;
use std::sync::LazyLock;

pub struct Suko;

const QUADRANTS: [[usize; 4]; 4] = [[0, 1, 3, 4], [1, 2, 4, 5], [3, 4, 6, 7], [4, 5, 7, 8]];
/// A problem's cages are its regions, then its quadrants.
const REGIONS: usize = 3;

fn members(regions: &[u8], region: u8) -> impl Iterator<Item = Cell> + Clone + '_ {
    Cell::range(9).filter(move |&cell| regions[cell] == region)
}

fn lies_in_a_quadrant(regions: &[u8], region: u8) -> bool {
    QUADRANTS.iter().any(|quadrant| members(regions, region).all(|c| quadrant.contains(&c.index())))
}

/// Connected regions of two, three and four cells, in that order.
fn is_layout(regions: &[u8]) -> bool {
    (0..3)
        .map(|region| Patch::of(3, members(regions, region)))
        .zip(2..)
        .all(|(patch, cells)| patch.len() == cells && patch.is_connected())
}

/// A four-cell region that is a quadrant would only repeat a circle's total.
static LAYOUTS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let spell = |code: u32| (0..9).map(|at| (code / 3u32.pow(at) % 3) as u8).collect::<Vec<u8>>();
    (0..3u32.pow(9)).map(spell).filter(|r| is_layout(r) && !lies_in_a_quadrant(r, 2)).collect()
});

/// In an easy layout one subtraction gives a cell.
fn is_easy_layout(regions: &[u8]) -> bool {
    lies_in_a_quadrant(regions, 1)
}

fn cage_cells(regions: &[u8]) -> Vec<Vec<Cell>> {
    let quadrants = QUADRANTS.iter().map(|quadrant| quadrant.map(Cell::new).to_vec());
    (0..3).map(|region| members(regions, region).collect()).chain(quadrants).collect()
}

/// The grid and the seven totals that are printed.
fn printed_rules(problem: &Problem) -> RulesBuilder {
    let mut rules = RulesBuilder::new(9, RulesBuilder::square(3, None).collect());
    rules.group(Role::Grid, Cell::range(9));
    for (index, cage) in problem.cages.iter().enumerate() {
        let role = if index < REGIONS { Role::Region } else { Role::Quadrant };
        rules.total(role, &cage.cells, cage.total, Technique::SumCombination);
    }
    rules
}

/// Counts the ways to fill the cells after those in `grid`, by trying every digit in each. The
/// maker has this count of its own, so that the proof is another's.
fn fillings(cages: &[Cage], grid: &mut Grid, budget: &mut Budget) -> Result<usize, Exhausted> {
    let is_broken = |cage: &Cage| {
        let digits = cage.cells.iter().map(|cell| grid.get(cell.index()).copied().map(u32::from));
        digits.sum::<Option<u32>>().is_some_and(|total| total != cage.total)
    };
    let just_filled =
        |cage: &&Cage| cage.cells.last().map(|cell| cell.index() + 1) == Some(grid.len());
    if cages.iter().filter(just_filled).any(is_broken) {
        return Ok(0);
    }
    if grid.len() == 9 {
        return Ok(1);
    }
    budget.spend(1)?;
    let mut found = 0;
    for digit in 1..=9 {
        if !grid.contains(&digit) {
            grid.push(digit);
            found += fillings(cages, grid, budget)?;
            grid.pop();
        }
    }
    Ok(found)
}

impl Kind for Suko {
    fn id(&self) -> &'static str {
        "suko"
    }

    fn summary(&self) -> &'static str {
        "1 to 9 in nine cells, meeting seven totals"
    }

    fn sizes(&self) -> &'static [usize] {
        &[3]
    }

    fn levels(&self, _size: usize) -> &'static [Level] {
        Level::Hard.and_below()
    }

    fn keys(&self) -> &'static [&'static str] {
        &[]
    }

    fn rules(&self, problem: &Problem) -> Cow<'static, Rules> {
        let mut rules = printed_rules(problem);
        totals::add_combinations(&mut rules);
        Cow::Owned(rules.build())
    }

    fn fits_on_a_line(&self) -> bool {
        false
    }

    fn is_scarce(&self, _size: usize) -> bool {
        true
    }

    fn attempt(
        &self,
        job: &Job,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<Option<Puzzle>, Exhausted> {
        let suits = |regions: &&Vec<u8>| {
            job.aim.level.is_none_or(|level| (level < Level::Hard) == is_easy_layout(regions))
        };
        let layouts: Vec<&Vec<u8>> = LAYOUTS.iter().filter(suits).collect();
        let Some(&regions) = layouts.choose(dice) else { return Ok(None) };
        let mut solution: Grid = (1..=9).collect();
        solution.shuffle(dice);
        let cage = |cells: Vec<Cell>| Cage {
            total: cells.iter().map(|&c| u32::from(solution[c])).sum(),
            cells,
        };
        let cages = cage_cells(regions).into_iter().map(cage).collect();
        let problem = Problem { regions: regions.clone(), cages, ..Problem::blank(job.kind, 3) };
        if fillings(&problem.cages, &mut vec![], budget)? > 1 {
            return Ok(None);
        }
        budget.spend(5000)?;
        let puzzle = Puzzle::graded(problem, solution);
        // A hard layout that pencil marks finish looks hard and is not.
        let honest = is_easy_layout(regions) || puzzle.level == Level::Hard;
        Ok((honest && job.aim.level.is_none_or(|level| level == puzzle.level)).then_some(puzzle))
    }

    fn level(&self, problem: &Problem, grade: Grade) -> Level {
        match (grade.hardest > Some(Technique::SumCombination), is_easy_layout(&problem.regions)) {
            (false, _) => Level::Easy,
            (true, true) => Level::Medium,
            (true, false) => Level::Hard,
        }
    }

    fn fields(&self) -> &'static [&'static str] {
        &["regions", "region_totals", "quadrant_totals"]
    }

    fn has_boxes(&self) -> bool {
        false
    }

    fn store(&self, problem: &Problem, record: &mut Record) {
        let totals = |cages: &[Cage]| Some(cages.iter().map(|cage| cage.total).collect());
        (record.clues, record.regions) = (None, Some(problem.region_letters()));
        record.region_totals = totals(&problem.cages[..REGIONS]);
        record.quadrant_totals = totals(&problem.cages[REGIONS..]);
    }

    fn restore(&self, record: &Record, problem: &mut Problem) -> Result<()> {
        problem.read_regions(record, REGIONS)?;
        let regions = record.region_totals.as_ref().ok_or_else(|| missing("region_totals"))?;
        let quadrants =
            record.quadrant_totals.as_ref().ok_or_else(|| missing("quadrant_totals"))?;
        if (regions.len(), quadrants.len()) != (3, 4)
            || regions.iter().chain(quadrants).any(|&t| t > 45)
        {
            return Err(Error::failure(
                "Suko has three `region_totals` and four `quadrant_totals`, none over 45",
            ));
        }
        // Lettered afresh by size, whatever letters the record used.
        let mut order = [0, 1, 2];
        order.sort_by_key(|&region| problem.region(region).count());
        let rank = |region: &u8| order.iter().position(|other| other == region).unwrap_or(0) as u8;
        problem.regions = problem.regions.iter().map(rank).collect();
        if !is_layout(&problem.regions) || problem.givens.iter().any(|&given| given != 0) {
            return Err(Error::failure(
                "Suko has no clues, and connected `regions` of 2, 3 and 4 cells",
            ));
        }
        let totals = order.iter().map(|&region| &regions[usize::from(region)]).chain(quadrants);
        let cages = cage_cells(&problem.regions).into_iter().zip(totals);
        problem.cages = cages.map(|(cells, &total)| Cage { cells, total }).collect();
        Ok(())
    }

    fn figures(&self, _size: usize, purpose: Purpose) -> Vec<Figure> {
        let mut figure = Figure::square(3, purpose, Length::mm(19.0));
        if purpose == Purpose::Puzzle {
            (figure.height, figure.digit, figure.small_print, figure.mark_pitch) =
                (3.66, 0.44, 0.28, 0.17);
        } else {
            (figure.digit, figure.small_print, figure.comfortable_cell) =
                (0.56, 0.56, Length::mm(7.0));
        }
        vec![figure]
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (cell, style, problem) = (canvas.cell, canvas.style, canvas.problem);
        // Steps wide enough to survive a photocopier, whatever the theme's accent is.
        let light = style.tint(style.theme.tint);
        let dark = style.tint((light.darkness() + 0.17) / style.theme.accent.darkness().max(0.05));
        let shades = [dark, light, Colour::WHITE];
        for (cage, shade) in problem.cages.iter().zip(&shades[..2]) {
            canvas.fill(&cage.cells.iter().copied().collect(), *shade);
        }
        canvas.lines();
        if canvas.figure.purpose == Purpose::Answer {
            return;
        }
        let totals = style.strong(cell * 0.27);
        for (index, cage) in problem.cages.iter().enumerate() {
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

    /// Nothing short of the whole answer shows how the totals work.
    fn showcase(&self, _rules: &Rules, _solution: &[Digit]) -> Vec<CellSet> {
        vec![]
    }
}
