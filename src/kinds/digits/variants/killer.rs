//! Killer Sudoku: cages with totals, in place of givens.

use super::sudoku;
use crate::draw::{Align, Length, Path, Point};
use crate::error::{Error, Result};
use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::logic::{
    self, Cell, CellSet, ClueTester, Digit, Digits, Grid, Group, Role, Rules, RulesBuilder,
    Technique, count, totals,
};
use crate::kinds::digits::make::{self, DigitJob, Polyomino};
use crate::kinds::digits::paint::{Arrangement, Canvas};
use crate::kinds::digits::problem::ExtraClues;
use crate::kinds::digits::reading::missing;
use crate::kinds::digits::regions::Cage;
use crate::kinds::digits::teach::DigitWord;
use crate::kinds::digits::variant::{Range, USUAL, Variant};
use crate::kinds::{
    About, Attempt, Boxes, Budget, CageRecord, Exhausted, Level, Purpose, Record, SeededRng,
};
use crate::text::Words;
use rand::seq::SliceRandom;
use std::borrow::Cow;
use std::sync::Arc;

pub struct Killer;

/// The smallest type for a total, and the most of a cell that it may take.
const SMALLEST_TOTAL: Length = Length::pt(7.0);
const TOTAL_SHARE: f32 = 0.31;

/// A killer's cages, in the order of their first cells.
#[derive(Debug)]
struct Cages(Vec<Cage>);

impl Cages {
    fn in_order(mut cages: Vec<Cage>) -> Self {
        cages.sort_by_key(|cage| cage.cells[0]);
        Self(cages)
    }

    fn of(problem: &DigitProblem) -> &[Cage] {
        problem.extra::<Self>().map_or(&[], |cages| &cages.0)
    }
}

impl ExtraClues for Cages {
    fn write(&self, record: &mut Record) {
        let written = |cage: &Cage| CageRecord {
            sum: cage.total,
            cells: cage.cells.iter().map(|cell| cell.index()).collect(),
        };
        record.cages = Some(self.0.iter().map(written).collect());
    }

    fn identity(&self) -> Vec<u64> {
        self.0.iter().flat_map(Cage::identity).collect()
    }
}

impl Variant for Killer {
    fn about(&self) -> &'static About {
        &About {
            id: "killer",
            summary: "dashed cages add up to their totals, without repeats",
            sizes: &[9, 6],
            readable_sizes: &[9, 4, 5, 6, 7, 8],
            keys: &[],
            fields: &["cages"],
            fits_on_a_line: false,
            ..USUAL
        }
    }

    fn range(&self, size: usize) -> Range {
        use Technique::*;
        Range {
            techniques: &[CageCombination, RuleOf45, RuleOf45Pair, RuleOf45Several],
            ..Range::up_to(Level::Expert, size)
        }
    }

    fn group_name(&self, _group: &Group, start: &str) -> String {
        format!("the cage at {start}")
    }

    fn rules(&self, problem: &DigitProblem) -> Cow<'static, Rules> {
        Cow::Owned(rules(problem, Cages::of(problem), Technique::LAST))
    }

    fn rules_text(&self, size: usize, symbols: &str, words: &Words) -> String {
        if Boxes::exist(size) {
            words.kind_rules(self.about().id, &[("symbols", &symbols)])
        } else {
            words.fill(DigitWord::KillerNoBoxesRules, &[("symbols", &symbols)])
        }
    }

    fn attempt(&self, job: &DigitJob, rng: &mut SeededRng, budget: &mut Budget) -> Attempt {
        let filled = count::random_solution(
            &sudoku::rules(job.blank.size, job.blank.boxes),
            &job.blank.givens,
            rng,
            budget,
        )?;
        let Some(solution) = filled else { return Ok(None) };
        let alone = |cell| Cage { cells: vec![cell], total: solution[cell].into() };
        let cages = Cell::range(solution.len()).map(alone).collect();
        let mut merger =
            Merger { cages, givens: job.blank.givens.clone(), solution: &solution, job };
        merger.merge_all(rng, budget)?;
        let Merger { cages, givens, .. } = merger;
        let single = cages.iter().filter(|cage| cage.cells.len() == 1).count();
        if single > job.blank.size / 3 {
            return Ok(None);
        }
        let problem =
            DigitProblem { givens, ..job.blank.clone() }.with_extra(Cages::in_order(cages));
        make::conclude(job, problem, solution, budget)
    }

    fn read_extra(&self, record: &Record, problem: &mut DigitProblem) -> Result<()> {
        let size = problem.size;
        let cages = record.cages.as_ref().ok_or_else(|| missing("cages"))?;
        let mut covered: Vec<usize> = cages.iter().flat_map(|cage| cage.cells.clone()).collect();
        covered.sort_unstable();
        if !covered.into_iter().eq(0..size * size) {
            let last = size * size - 1;
            return Err(Error::failure(format!(
                "the `cages` must hold each cell from 0 to {last} once"
            )));
        }
        let mut read = vec![];
        for (number, cage) in (1..).zip(cages) {
            let mut cells: Vec<Cell> = cage.cells.iter().copied().map(Cell::new).collect();
            cells.sort_unstable();
            let connected = Polyomino::of(size, cells.iter().copied()).is_connected();
            if !(1..=size).contains(&cells.len()) || !connected || cage.sum > 45 {
                let message = format!(
                    "cage {number} must be 1 to {size} connected cells, with a sum of at most 45"
                );
                return Err(Error::failure(message));
            }
            read.push(Cage { cells, total: cage.sum });
        }
        problem.extra = Some(Arc::new(Cages::in_order(read)));
        Ok(())
    }

    fn arrangements(&self, size: usize, purpose: Purpose) -> Vec<Arrangement> {
        let mut arrangement = Arrangement::square(size, purpose, Length::mm(10.5));
        if purpose == Purpose::Puzzle {
            arrangement.digit = 0.52;
            arrangement.small_print = TOTAL_SHARE;
            arrangement.least_cell = SMALLEST_TOTAL / TOTAL_SHARE;
            arrangement.mark_pitch = 0.2;
            arrangement.mark_drop = 0.08;
        }
        vec![arrangement]
    }

    fn paint(&self, canvas: &mut Canvas) {
        canvas.grid();
        // An answer is checked by its digits. At its size, cages would only crowd them.
        if canvas.arrangement.purpose == Purpose::Puzzle {
            paint_cages(canvas);
        }
    }

    /// The first cage of three cells.
    fn example_cells(&self, rules: &Rules, _solution: &[Digit]) -> Vec<CellSet> {
        let cages = rules.groups.iter().filter(|group| group.role == Role::Other);
        cages
            .min_by_key(|cage| cage.cells.len().abs_diff(3))
            .map(|cage| cage.set)
            .into_iter()
            .collect()
    }
}

/// The rules that a solver with techniques up to `ceiling` has use for.
fn rules(problem: &DigitProblem, cages: &[Cage], ceiling: Technique) -> Rules {
    let mut rules = RulesBuilder::classic(problem.size, problem.boxes.shape(problem.size));
    for cage in cages {
        rules.total(Role::Other, &cage.cells, cage.total, Technique::CageCombination);
    }
    if ceiling >= Technique::RuleOf45 {
        totals::add_rule_of_45(&mut rules);
    }
    rules.build()
}

/// Digs a killer: from a cage for each cell, it joins cages while the level's techniques cope.
struct Merger<'a> {
    cages: Vec<Cage>,
    givens: Grid,
    solution: &'a [Digit],
    job: &'a DigitJob,
}

impl Merger<'_> {
    fn merge_all(&mut self, rng: &mut SeededRng, budget: &mut Budget) -> Result<(), Exhausted> {
        let size = self.job.blank.size;
        let level = logic::level_of(self.job.aim.ceiling);
        let largest = [3, 4, 5, 5][(level as usize).min(3)].min(size - 2);
        let across = (0..size * size).filter(|at| at % size + 1 < size).map(|at| (at, at + 1));
        let mut edges: Vec<_> =
            across.chain((size..size * size).map(|at| (at - size, at))).collect();
        edges.shuffle(rng);
        // Lone cells go first, while the puzzle is still easy enough to take them.
        let passes: [fn(usize, usize) -> bool; 3] =
            [|a, b| a + b == 2, |a, b| a.min(b) == 1, |a, b| a.min(b) > 1];
        for wanted in passes {
            for &(a, b) in &edges {
                let cages = [a, b].map(|cell| self.cage_of(Cell::new(cell)));
                let [a, b] = cages.map(|cage| self.cages[cage].cells.len());
                if wanted(a, b) && a + b <= largest {
                    self.try_merge(cages, None, budget)?;
                }
            }
        }
        if level == Level::Easy {
            // A lone cell tells no more than a given in a larger cage, which looks better.
            for cells in edges.iter().flat_map(|&(a, b)| [[a, b], [b, a]]) {
                let cells = cells.map(Cell::new);
                let cages = cells.map(|cell| self.cage_of(cell));
                let [lone, other] = cages.map(|cage| self.cages[cage].cells.len());
                if lone == 1 && (2..=largest).contains(&other) {
                    self.try_merge(cages, Some(cells[0]), budget)?;
                }
            }
        }
        Ok(())
    }

    fn cage_of(&self, cell: Cell) -> usize {
        self.cages.iter().position(|cage| cage.cells.contains(&cell)).unwrap_or(0)
    }

    fn try_merge(
        &mut self,
        [a, b]: [usize; 2],
        give: Option<Cell>,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let cages = &self.cages;
        let mut cells = [&cages[a].cells[..], &cages[b].cells].concat();
        let digits =
            cells.iter().fold(Digits::NONE, |all, &cell| all | Digits::one(self.solution[cell]));
        if digits.len() < cells.len() {
            return Ok(());
        }
        cells.sort_unstable();
        let mut merged = cages.clone();
        merged[a] = Cage { cells, total: cages[a].total + cages[b].total };
        merged.swap_remove(b);
        let mut givens = self.givens.clone();
        if let Some(cell) = give {
            givens[cell] = self.solution[cell];
        }
        budget.spend(self.solution.len() * 10)?;
        let ceiling = self.job.aim.ceiling;
        let rules = rules(&self.job.blank, &merged, ceiling);
        if ClueTester::new(&rules, self.solution).finishes(
            &CellSet::filled(&givens),
            ceiling,
            budget,
        )? {
            self.cages = merged;
            self.givens = givens;
        }
        Ok(())
    }
}

/// Each outline starts after its total and stops short of it, so that the two never touch.
fn paint_cages(canvas: &mut Canvas) {
    let cell = canvas.cell;
    let style = canvas.style;
    let inset = (cell * 0.085).max(canvas.weights.border / 2.0 + Length::pt(1.0));
    let totals = style.label((cell * 0.24).max(SMALLEST_TOTAL));
    let mut outlines = Path::default();
    let clearance = totals.size * 0.22;
    for cage in Cages::of(canvas.problem) {
        let total = totals.line(&cage.total.to_string());
        let mut rings = canvas.outlines(&cage.cells.iter().copied().collect(), inset).into_iter();
        let Some(mut outer) = rings.next() else { continue };
        let left = outer[0].x - Length::pt(0.4);
        let baseline = outer[0].y + totals.cap_height() - Length::pt(0.3);
        canvas.frame.write(&total, Point::new(left, baseline), Align::Left);
        outer.push(Point::new(outer[0].x, baseline + clearance));
        outer[0].x = left + total.width + clearance;
        outlines.append(Path::polyline(outer));
        outlines.append(rings.map(Path::polygon).collect());
    }
    let stroke = style.stroke(canvas.weights.thin, style.theme.line_colour);
    canvas.frame.stroke(outlines, stroke.dashed(cell * 0.065, cell * 0.05));
}
