//! Making a puzzle by changing a draft, a little at a time, until the ladder finds it right.

use super::ladder::{Climber, Outcome, Pace};
use super::{Clues, State, Technique};
use crate::{Band, Budget, Exhausted, SeededRng};

/// The puzzle that a maker is after.
#[derive(Debug, Clone, Copy)]
pub struct Aim {
    /// Its hardest step lies between these two, both included.
    pub least: Technique,
    pub most: Technique,
    /// A maker leans towards this, and may miss.
    pub effort: Option<Band>,
}

impl Aim {
    pub(super) fn is_met_by(&self, outcome: &Outcome) -> bool {
        outcome.is_finished() && outcome.hardest >= Some(self.least)
    }
}

/// A puzzle that its techniques finish, with the position in which they leave it.
pub struct Made<C> {
    pub clues: C,
    pub solution: Vec<State>,
    pub outcome: Outcome,
}

impl<C: Clues> Made<C> {
    /// None unless the clues make a puzzle of the aim's level.
    pub(super) fn of(clues: C, aim: &Aim, climber: &mut Climber) -> Option<Self> {
        let mut at = clues.start();
        let outcome = climber.climb(&mut *at, aim.most.and_below(clues.ladder()), Pace::Human);
        let solution = at.states().to_vec();
        drop(at);
        aim.is_met_by(&outcome).then_some(Self { clues, solution, outcome })
    }
}

/// An answer together with the clues that it gives.
pub(super) trait Draft: Clone {
    type Clues: Clues;

    fn clues(&self) -> &Self::Clues;

    fn into_clues(self) -> Self::Clues;

    /// Makes one small change, near a switch that is open in `stall` if any is. False if the
    /// change that it tried is not allowed, and then the draft is thrown away.
    fn change(&mut self, stall: &Stall, rng: &mut SeededRng) -> bool;
}

/// Where the ladder left a draft.
pub(super) struct Stall {
    pub open: Vec<super::Switch>,
    /// How far the draft is from the aim; 0 if it is there.
    distance: f64,
}

/// Being too easy is as bad as so many open switches. So a draft may give up being finished, for a
/// change that could make it harder.
const TOO_EASY: f64 = 6.0;
/// What trying a change costs, apart from the climb.
const CHANGE_WORK: usize = 4;

/// Keeps each change that leaves the draft no further from the aim. It gives up once `patience`
/// changes in a row have brought it no nearer.
pub(super) fn refine<D: Draft>(
    mut draft: D,
    aim: &Aim,
    patience: usize,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<Made<D::Clues>>, Exhausted> {
    let mut climber = Climber::default();
    let mut stall = assess(draft.clues(), aim, &mut climber);
    let mut idle = 0;
    while stall.distance > 0.0 && idle < patience {
        budget.spend(std::mem::take(&mut climber.work) + CHANGE_WORK)?;
        idle += 1;
        let mut changed = draft.clone();
        if !changed.change(&stall, rng) {
            continue;
        }
        let next = assess(changed.clues(), aim, &mut climber);
        if next.distance < stall.distance {
            idle = 0;
        }
        if next.distance <= stall.distance {
            draft = changed;
            stall = next;
        }
    }
    Ok(Made::of(draft.into_clues(), aim, &mut climber))
}

fn assess(clues: &dyn Clues, aim: &Aim, climber: &mut Climber) -> Stall {
    let ladder = aim.most.and_below(clues.ladder());
    let mut at = clues.start();
    let outcome = climber.climb(&mut *at, ladder, Pace::Quick);
    let open = at.states().iter().enumerate().filter(|&(_, &state)| state == State::Open);
    let open: Vec<_> = open.map(|(switch, _)| switch).collect();
    let distance = match aim.effort {
        _ if outcome.hardest < Some(aim.least) => open.len() as f64 + TOO_EASY,
        Some(band) if open.is_empty() => {
            let minutes = climber.climb(&mut *clues.start(), ladder, Pace::Human).minutes();
            // Less than one open switch, however far out it is.
            let miss = band.distance(minutes);
            miss / (miss + 1.0)
        }
        _ => open.len() as f64,
    };
    Stall { open, distance }
}
