//! Changing a puzzle of digits until it has the level and the effort that are wanted.
//!
//! Every change must be solved again, so each kind of draft has a fast solver, which keeps no steps
//! and knows only the commonest techniques. The full ladder is asked only about the others.

use crate::dig::Aim;
use crate::hill_climb::{GiveUp, HillClimb};
use crate::{Band, Budget, Cell, CellSet, Digits, Estimate, Exhausted, Grid, Position, Rules};
use crate::{DigitTechnique, SeededRng, ladder};
use rand::RngExt;

/// One change in this many may leave up to [`SETBACK`] more marks than there were.
const CHANGES_TO_A_SETBACK: u32 = 10;
const SETBACK: f64 = 20.0;
/// The changes that may be tried for each cell, to bring the effort into a band.
const TUNINGS_PER_CELL: usize = 3;
/// The ladder seldom finishes a draft that has more spare marks than this for each cell.
const MOST_SPARE_MARKS_PER_CELL: f64 = 1.5;

/// A puzzle in the making, with its solution. It may still have other solutions.
pub trait DigitDraft: Clone {
    /// Whether its fast solver uses this technique.
    fn knows(technique: DigitTechnique) -> bool;

    /// How many changes may go by with no progress before a fresh draft is the better hope.
    fn patience(cells: usize) -> usize {
        cells * 2
    }

    /// The marks of each cell before any step. A cell with one mark counts as filled.
    fn start(&self) -> Vec<Digits>;

    /// Strikes marks by the techniques up to `ceiling` that it knows. Returns the work done.
    fn solve_fast(&self, marks: &mut [Digits], ceiling: DigitTechnique) -> usize;

    fn rules(&self) -> Rules;

    fn givens(&self) -> Grid {
        vec![0; self.start().len()]
    }

    /// A change that may help to fill some of `cells`; none if the one that it tried is not allowed.
    fn eased(&self, cells: &CellSet, rng: &mut SeededRng) -> Option<Self>;

    /// A change that may make it harder; none if the one that it tried is not allowed.
    fn hardened(&self, refiner: &mut Refiner) -> Result<Option<Self>, Exhausted>;
}

/// How a draft stands towards an aim.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    TooEasy,
    Right,
    Stalls(Stall),
}

/// Where the techniques got no further.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stall {
    pub open: CellSet,
    /// How many marks are left beyond one a cell.
    pub spare_marks: usize,
}

impl Stall {
    /// The stall that `marks` show; none if every cell is filled.
    pub fn of(marks: &[Digits]) -> Option<Self> {
        let mut stall = Stall { open: CellSet::NONE, spare_marks: 0 };
        for cell in Cell::range(marks.len()).filter(|&cell| marks[cell].has_several()) {
            stall.open.insert(cell);
            stall.spare_marks += marks[cell].len() - 1;
        }
        (stall.spare_marks > 0).then_some(stall)
    }
}

/// What a draft is to become.
#[derive(Debug, Clone, Copy)]
pub struct Goal {
    pub aim: Aim,
    pub effort: Option<Band>,
}

/// A finished draft, and its effort if that had to be worked out.
pub struct Refined<D> {
    pub draft: D,
    pub minutes: Option<f64>,
}

/// One attempt to bring a draft to a goal.
pub struct Refiner<'a> {
    pub(crate) goal: Goal,
    pub(crate) rng: &'a mut SeededRng,
    pub(crate) budget: &'a mut Budget,
}

impl Refiner<'_> {
    /// Changes `draft` until it meets the aim, and then brings its effort as near as it can. None
    /// if the changes ran out first.
    pub(crate) fn refine<D: DigitDraft>(
        &mut self,
        draft: D,
    ) -> Result<Option<Refined<D>>, Exhausted> {
        let patience = D::patience(draft.start().len());
        let verdict = self.judge(&draft, draft.start())?;
        let (cost, tries) = match verdict {
            Verdict::Right => (0.0, 0),
            Verdict::TooEasy => (1.0, patience + 1),
            Verdict::Stalls(stall) => (stall.spare_marks as f64, patience + 2),
        };
        let mut climb = HillClimb::new((draft, verdict), cost, GiveUp::AfterIdleTries(tries));
        while climb.next_try() {
            let (draft, verdict) = &climb.current;
            let changed = match verdict {
                Verdict::Stalls(stall) => draft.eased(&stall.open, self.rng),
                _ => draft.hardened(self)?,
            };
            let Some(changed) = changed else { continue };
            let new = self.judge(&changed, changed.start())?;
            let (cost, may_set_back) = match (verdict, new) {
                (_, Verdict::Right) => (0.0, false),
                // A draft that is too easy is kept, but earns no more tries.
                (_, Verdict::TooEasy) => (climb.lowest_cost, false),
                (Verdict::Stalls(_), Verdict::Stalls(stall)) => {
                    (stall.spare_marks as f64, self.rng.random_ratio(1, CHANGES_TO_A_SETBACK))
                }
                (_, Verdict::Stalls(_)) => continue,
            };
            // The last change is never kept. Keeping it, or not drawing it, would alter seeded puzzles.
            if climb.tries_left > 0 {
                climb.offer((changed, new), cost, if may_set_back { SETBACK } else { 0.0 });
            }
        }
        match (climb.current, self.goal.effort) {
            ((draft, Verdict::Right), Some(band)) => self.tune(draft, band).map(Some),
            ((draft, Verdict::Right), None) => Ok(Some(Refined { draft, minutes: None })),
            _ => Ok(None),
        }
    }

    /// Keeps each change that leaves the level as it is, and brings the effort nearer to `band`.
    fn tune<D: DigitDraft>(&mut self, draft: D, band: Band) -> Result<Refined<D>, Exhausted> {
        let cells = draft.start().len();
        let minutes = self.minutes(&draft)?;
        let give_up = GiveUp::AfterTries(cells * TUNINGS_PER_CELL);
        let mut climb = HillClimb::new((draft, minutes), band.distance(minutes), give_up);
        while climb.next_try() {
            let changed = match &climb.current {
                (draft, minutes) if *minutes < band.least => draft.hardened(self)?,
                (draft, _) => draft.eased(&CellSet::first(cells), self.rng),
            };
            if let Some(changed) = changed
                && self.judge(&changed, changed.start())? == Verdict::Right
            {
                let minutes = self.minutes(&changed)?;
                climb.offer((changed, minutes), band.distance(minutes), 0.0);
            }
        }
        let (draft, minutes) = climb.current;
        Ok(Refined { draft, minutes: Some(minutes) })
    }

    fn minutes(&mut self, draft: &impl DigitDraft) -> Result<f64, Exhausted> {
        let rules = draft.rules();
        let estimate = Estimate::new(&rules, &draft.givens());
        self.budget.spend(estimate.work()).map(|()| estimate.minutes(None))
    }

    /// Solves `draft` from `marks`: its start, or what techniques too easy for the aim have left.
    pub(crate) fn judge<D: DigitDraft>(
        &mut self,
        draft: &D,
        mut marks: Vec<Digits>,
    ) -> Result<Verdict, Exhausted> {
        let Aim { floor, ceiling } = self.goal.aim;
        if let Some(floor) = floor {
            self.budget.spend(draft.solve_fast(&mut marks, floor))?;
            if !marks.iter().any(|marks| marks.has_several()) {
                return Ok(Verdict::TooEasy);
            }
        }
        self.budget.spend(draft.solve_fast(&mut marks, ceiling))?;
        let Some(stall) = Stall::of(&marks) else { return Ok(Verdict::Right) };
        let is_hopeless = stall.spare_marks as f64 > marks.len() as f64 * MOST_SPARE_MARKS_PER_CELL;
        if D::knows(ceiling) || is_hopeless {
            return Ok(Verdict::Stalls(stall));
        }
        let rules = draft.rules();
        let mut position = Position::from_options(&rules, CellSet::NONE, marks);
        let mut finishes = |top| ladder::advance(&mut position, &stall.open, top, self.budget);
        Ok(match floor {
            Some(floor) if finishes(floor)? => Verdict::TooEasy,
            _ if finishes(ceiling)? => Verdict::Right,
            _ => Verdict::Stalls(stall),
        })
    }
}
