//! Changing a puzzle a little at a time, until it has the level and the effort that are wanted.
//!
//! That takes many solvings, so each sort of draft has a *scout*: a small solver that keeps no
//! steps, and knows the commonest techniques. The full ladder is asked only about the others.

use crate::dig::Aim;
use crate::{Band, Budget, Cell, CellSet, Digits, Estimate, Exhausted, Grid, Position, Rules};
use crate::{SeededRng, Technique, ladder};
use rand::RngExt;

/// One change in so many may leave this many more marks, so that the search can leave a dead end.
const CHANGES_TO_A_SETBACK: u32 = 10;
const SETBACK: usize = 20;
/// The changes that may be tried for each cell, to bring the effort into a band.
const TUNINGS_PER_CELL: usize = 3;
/// The ladder seldom finishes what a scout leaves with more spare marks than this for each cell.
const MOST_SLACK_PER_CELL: f64 = 1.5;

/// A puzzle in the making, with its solution. It may still have other solutions.
pub trait Draft: Clone {
    /// Whether its scout uses this technique.
    fn knows(technique: Technique) -> bool;

    /// So many changes may go by with no progress, before a fresh draft is the better hope.
    fn patience(cells: usize) -> usize {
        cells * 2
    }

    /// The marks of each cell before any step. A cell with one mark counts as filled.
    fn start(&self) -> Vec<Digits>;

    /// Strikes marks by the techniques up to `ceiling` that it knows. Returns the work done.
    fn scout(&self, marks: &mut [Digits], ceiling: Technique) -> usize;

    fn rules(&self) -> Rules;

    fn givens(&self) -> Grid;

    /// A change that may help to fill some of `cells`; none if the one that it tried is not allowed.
    fn eased(&self, cells: &CellSet, rng: &mut SeededRng) -> Option<Self>;

    /// A change that may make it harder.
    fn hardened(
        &self,
        aim: Aim,
        rng: &mut SeededRng,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Exhausted>;
}

#[derive(Clone, Copy)]
pub(crate) enum Verdict {
    TooEasy,
    Right,
    Stalls(Stall),
}

/// Where the techniques got no further.
#[derive(Clone, Copy)]
pub(crate) struct Stall {
    pub open: CellSet,
    /// How many marks are left beyond one a cell.
    slack: usize,
}

impl Stall {
    /// None if every cell is filled.
    pub fn of(marks: &[Digits]) -> Option<Self> {
        let mut stall = Stall { open: CellSet::NONE, slack: 0 };
        for cell in Cell::range(marks.len()).filter(|&cell| marks[cell].has_several()) {
            stall.open.insert(cell);
            stall.slack += marks[cell].len() - 1;
        }
        (stall.slack > 0).then_some(stall)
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

/// None if the changes ran out before the draft met the aim. Its effort comes as near as it can.
pub(crate) fn refine<D: Draft>(
    mut draft: D,
    Goal { aim, effort }: Goal,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<Refined<D>>, Exhausted> {
    let cells = draft.start().len();
    let mut verdict = judge(&draft, aim, budget)?;
    let mut least_slack = usize::MAX;
    let mut in_vain = 0;
    while in_vain <= D::patience(cells) {
        in_vain += 1;
        if let Verdict::Stalls(stall) = verdict
            && stall.slack < least_slack
        {
            least_slack = stall.slack;
            in_vain = 0;
        }
        let changed = match (verdict, effort) {
            (Verdict::Right, Some(band)) => return tune(draft, aim, band, rng, budget).map(Some),
            (Verdict::Right, None) => return Ok(Some(Refined { draft, minutes: None })),
            (Verdict::TooEasy, _) => draft.hardened(aim, rng, budget)?,
            (Verdict::Stalls(stall), _) => draft.eased(&stall.open, rng),
        };
        let Some(changed) = changed else { continue };
        let new = judge(&changed, aim, budget)?;
        let is_worse = match (verdict, new) {
            (Verdict::Stalls(before), Verdict::Stalls(after)) => {
                let allowed = if rng.random_ratio(1, CHANGES_TO_A_SETBACK) { SETBACK } else { 0 };
                after.slack > before.slack + allowed
            }
            (_, Verdict::Stalls(_)) => true,
            _ => false,
        };
        if !is_worse {
            (draft, verdict) = (changed, new);
        }
    }
    Ok(None)
}

/// Keeps each change that leaves the level as it is, and brings the effort nearer to `band`.
fn tune<D: Draft>(
    mut draft: D,
    aim: Aim,
    band: Band,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Refined<D>, Exhausted> {
    let timed = |draft: &D, budget: &mut Budget| {
        let rules = draft.rules();
        let estimate = Estimate::new(&rules, &draft.givens());
        budget.spend(estimate.work()).map(|()| estimate.minutes_exactly())
    };
    let cells = draft.start().len();
    let mut minutes = timed(&draft, budget)?;
    for _ in 0..cells * TUNINGS_PER_CELL {
        let changed = match minutes {
            _ if minutes > band.most => draft.eased(&CellSet::first(cells), rng),
            _ if minutes < band.least => draft.hardened(aim, rng, budget)?,
            _ => break,
        };
        let Some(changed) = changed else { continue };
        if matches!(judge(&changed, aim, budget)?, Verdict::Right) {
            let new = timed(&changed, budget)?;
            if band.distance(new) <= band.distance(minutes) {
                (draft, minutes) = (changed, new);
            }
        }
    }
    Ok(Refined { draft, minutes: Some(minutes) })
}

fn is_full(marks: &[Digits]) -> bool {
    !marks.iter().any(|marks| marks.has_several())
}

pub(crate) fn judge<D: Draft>(
    draft: &D,
    aim: Aim,
    budget: &mut Budget,
) -> Result<Verdict, Exhausted> {
    judge_from(draft.start(), draft, aim, budget)
}

/// The same from `marks`, which techniques that are too easy for the aim have left.
pub(crate) fn judge_from<D: Draft>(
    mut marks: Vec<Digits>,
    draft: &D,
    aim: Aim,
    budget: &mut Budget,
) -> Result<Verdict, Exhausted> {
    if let Some(floor) = aim.floor {
        budget.spend(draft.scout(&mut marks, floor))?;
        if is_full(&marks) {
            return Ok(Verdict::TooEasy);
        }
    }
    budget.spend(draft.scout(&mut marks, aim.ceiling))?;
    let Some(stall) = Stall::of(&marks) else { return Ok(Verdict::Right) };
    if D::knows(aim.ceiling) || stall.slack as f64 > marks.len() as f64 * MOST_SLACK_PER_CELL {
        return Ok(Verdict::Stalls(stall));
    }
    let rules = draft.rules();
    let values = marks.iter().map(|marks| marks.single().unwrap_or(0)).collect();
    let mut position = Position::with_marks(&rules, CellSet::NONE, values, marks);
    let mut finishes = |ceiling| ladder::advance(&mut position, &stall.open, ceiling, budget);
    Ok(match aim.floor {
        Some(floor) if finishes(floor)? => Verdict::TooEasy,
        _ if finishes(aim.ceiling)? => Verdict::Right,
        _ => Verdict::Stalls(stall),
    })
}
