//! Killer Sudoku: cages with totals, in place of givens.

use super::make::{self, Dice, Job, Patch};
use super::paint::{Canvas, Figure, Purpose};
use super::record::missing;
use super::{Cage, CageRecord, Kind, Problem, Puzzle, Record, sudoku};
use crate::draw::{Align, Length, Path, Point};
use crate::error::{Error, Result};
use crate::logic::{Boxes, Budget, Cell, CellSet, Digit, Digits, Exhausted, Level, Referee, Role};
use crate::logic::{Rules, RulesBuilder, Technique, count, totals};
use rand::seq::SliceRandom;
use std::borrow::Cow;

pub struct Killer;

/// The smallest type for a total, and the most of a cell that it may take.
const SMALLEST_TOTAL: Length = Length::pt(7.0);
const TOTAL_SHARE: f32 = 0.31;

impl Kind for Killer {
    fn id(&self) -> &'static str {
        "killer"
    }

    fn summary(&self) -> &'static str {
        "dashed cages add up to their totals, without repeats"
    }

    fn sizes(&self) -> &'static [usize] {
        &[9, 6]
    }

    fn readable_sizes(&self) -> &'static [usize] {
        &[9, 4, 5, 6, 7, 8]
    }

    fn levels(&self, _size: usize) -> &'static [Level] {
        Level::Expert.and_below()
    }

    fn practice(&self, _size: usize) -> &'static [Technique] {
        use Technique::*;
        &[CageCombination, RuleOf45, RuleOf45Pair, RuleOf45Several]
    }

    fn keys(&self) -> &'static [&'static str] {
        &[]
    }

    fn rules(&self, problem: &Problem) -> Cow<'static, Rules> {
        Cow::Owned(rules(problem, Technique::LAST))
    }

    fn rules_key(&self, size: usize) -> String {
        if Boxes::exist(size) { "killer_rules" } else { "killer_no_boxes_rules" }.into()
    }

    fn fits_on_a_line(&self) -> bool {
        false
    }

    fn attempt(
        &self,
        job: &Job,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<Option<Puzzle>, Exhausted> {
        let mut problem = job.blank();
        let filled = count::random_solution(
            &sudoku::rules(job.size, job.boxes),
            &problem.givens,
            dice,
            budget,
        )?;
        let Some(solution) = filled else { return Ok(None) };
        let alone = |cell| Cage { cells: vec![cell], total: solution[cell].into() };
        problem.cages = Cell::range(solution.len()).map(alone).collect();
        let mut merger = Merger { problem, solution: &solution, job };
        merger.merge_all(dice, budget)?;
        let mut problem = merger.problem;
        problem.cages.sort_by_key(|cage| cage.cells[0]);
        let single = problem.cages.iter().filter(|cage| cage.cells.len() == 1).count();
        if single > job.size / 3 {
            return Ok(None);
        }
        make::conclude(job, problem, solution, budget)
    }

    fn fields(&self) -> &'static [&'static str] {
        &["cages"]
    }

    fn store(&self, problem: &Problem, record: &mut Record) {
        let cage = |cage: &Cage| CageRecord {
            sum: cage.total,
            cells: cage.cells.iter().map(|cell| cell.index()).collect(),
        };
        record.cages = Some(problem.cages.iter().map(cage).collect());
    }

    fn restore(&self, record: &Record, problem: &mut Problem) -> Result<()> {
        let (size, cages) = (problem.size, record.cages.as_ref().ok_or_else(|| missing("cages"))?);
        let mut covered: Vec<usize> = cages.iter().flat_map(|cage| cage.cells.clone()).collect();
        covered.sort_unstable();
        if !covered.into_iter().eq(0..size * size) {
            let last = size * size - 1;
            return Err(Error::failure(format!(
                "the `cages` must hold each cell from 0 to {last} once"
            )));
        }
        for (number, cage) in (1..).zip(cages) {
            let mut cells: Vec<Cell> = cage.cells.iter().copied().map(Cell::new).collect();
            cells.sort_unstable();
            let connected = Patch::of(size, cells.iter().copied()).is_connected();
            if !(1..=size).contains(&cells.len()) || !connected || cage.sum > 45 {
                let message = format!(
                    "cage {number} must be 1 to {size} connected cells, with a sum of at most 45"
                );
                return Err(Error::failure(message));
            }
            problem.cages.push(Cage { cells, total: cage.sum });
        }
        problem.cages.sort_by_key(|cage| cage.cells[0]);
        Ok(())
    }

    fn figures(&self, size: usize, purpose: Purpose) -> Vec<Figure> {
        let mut figure = Figure::square(size, purpose, Length::mm(10.5));
        if purpose == Purpose::Puzzle {
            (figure.digit, figure.small_print) = (0.52, TOTAL_SHARE);
            (figure.least_cell, figure.mark_pitch) = (SMALLEST_TOTAL / TOTAL_SHARE, 0.2);
            figure.mark_drop = 0.08;
        }
        vec![figure]
    }

    fn paint(&self, canvas: &mut Canvas) {
        canvas.grid();
        // An answer is checked by its digits. At its size, cages would only crowd them.
        if canvas.figure.purpose == Purpose::Puzzle {
            paint_cages(canvas);
        }
    }

    /// The first cage of three cells.
    fn showcase(&self, rules: &Rules, _solution: &[Digit]) -> Vec<CellSet> {
        let cages = rules.groups.iter().filter(|group| group.role == Role::Cage);
        cages
            .min_by_key(|cage| cage.cells.len().abs_diff(3))
            .map(|cage| cage.set)
            .into_iter()
            .collect()
    }
}

/// The rules that a solver with techniques up to `ceiling` has use for.
fn rules(problem: &Problem, ceiling: Technique) -> Rules {
    let mut rules = RulesBuilder::classic(problem.size, problem.boxes);
    for cage in &problem.cages {
        rules.total(Role::Cage, &cage.cells, cage.total, Technique::CageCombination);
    }
    if ceiling >= Technique::RuleOf45 {
        totals::add_rule_of_45(&mut rules);
    }
    rules.build()
}

/// Digs a killer: from a cage for each cell, it joins cages while the level's techniques cope.
struct Merger<'a> {
    problem: Problem,
    solution: &'a [Digit],
    job: &'a Job,
}

impl Merger<'_> {
    fn merge_all(&mut self, dice: &mut Dice, budget: &mut Budget) -> Result<(), Exhausted> {
        let (size, level) = (self.job.size, self.job.aim.ceiling.level());
        let largest = [3, 4, 5, 5][(level as usize).min(3)].min(size - 2);
        let across = (0..size * size).filter(|at| at % size + 1 < size).map(|at| (at, at + 1));
        let mut edges: Vec<_> =
            across.chain((size..size * size).map(|at| (at - size, at))).collect();
        edges.shuffle(dice);
        // Lone cells go first, while the puzzle is still easy enough to take them.
        let passes: [fn(usize, usize) -> bool; 3] =
            [|a, b| a + b == 2, |a, b| a.min(b) == 1, |a, b| a.min(b) > 1];
        for wanted in passes {
            for &(a, b) in &edges {
                let cages = [a, b].map(|cell| self.cage_of(Cell::new(cell)));
                let [a, b] = cages.map(|cage| self.problem.cages[cage].cells.len());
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
                let [lone, other] = cages.map(|cage| self.problem.cages[cage].cells.len());
                if lone == 1 && (2..=largest).contains(&other) {
                    self.try_merge(cages, Some(cells[0]), budget)?;
                }
            }
        }
        Ok(())
    }

    fn cage_of(&self, cell: Cell) -> usize {
        self.problem.cages.iter().position(|cage| cage.cells.contains(&cell)).unwrap_or(0)
    }

    fn try_merge(
        &mut self,
        [a, b]: [usize; 2],
        give: Option<Cell>,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let cages = &self.problem.cages;
        let mut cells = [&cages[a].cells[..], &cages[b].cells].concat();
        let digits =
            cells.iter().fold(Digits::NONE, |all, &cell| all | Digits::one(self.solution[cell]));
        if digits.len() < cells.len() {
            return Ok(());
        }
        cells.sort_unstable();
        let mut trial = self.problem.clone();
        trial.cages[a] = Cage { cells, total: cages[a].total + cages[b].total };
        trial.cages.swap_remove(b);
        if let Some(cell) = give {
            trial.givens[cell] = self.solution[cell];
        }
        budget.spend(self.solution.len() * 10)?;
        let (ceiling, given) = (self.job.aim.ceiling, CellSet::filled(&trial.givens));
        if Referee::new(&rules(&trial, ceiling), self.solution).finishes(&given, ceiling, budget)? {
            self.problem = trial;
        }
        Ok(())
    }
}

/// Each outline starts after its total and stops short of it, so that the two never touch.
fn paint_cages(canvas: &mut Canvas) {
    let (cell, style) = (canvas.cell, canvas.style);
    let inset = (cell * 0.085).max(canvas.weights.border / 2.0 + Length::pt(1.0));
    let totals = style.label((cell * 0.24).max(SMALLEST_TOTAL));
    let (mut outlines, clearance) = (Path::default(), totals.size * 0.22);
    for cage in &canvas.problem.cages {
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
