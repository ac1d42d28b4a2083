//! Solving as a person does: always with the easiest technique that offers a step.

use super::what_if::WhatIfSearch;
use super::{
    BooleanStep, BooleanTechnique, Clues, Position, Setting, State, StepBuffer, Tier, Variable,
};

// Chosen, not fitted: no recorded times exist for these kinds.
const SECONDS_PER_POINT: f64 = 2.0;
/// The search for the only step on offer. With several on offer, it is that many times shorter.
const SECONDS_PER_SEARCH: f64 = 3.0;

/// The most techniques that a kind has.
const MOST_TECHNIQUES: usize = 12;

/// How far the techniques got.
#[derive(Debug, Clone, Copy, Default)]
pub struct Outcome {
    /// How many variables are still open.
    pub open: usize,
    pub hardest: Option<BooleanTechnique>,
    pub points: u32,
    seconds: f64,
}

impl Outcome {
    pub fn is_finished(&self) -> bool {
        self.open == 0
    }

    /// The time that its steps take a person, to a hundredth of a minute.
    pub fn minutes(&self) -> f64 {
        (self.seconds / 60.0 * 100.0).round().max(1.0) / 100.0
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pace {
    /// After each step above easy, the easy techniques are tried again. Grades come from this.
    Human,
    /// Every step on offer is taken. It ends in the same position, sooner.
    Quick,
    /// Every step on offer is taken, until this variable is decided.
    Until(Variable),
    /// Every step on offer is taken, for at most this many rounds.
    Rounds(usize),
}

/// Called with each step. It returns whether to stop there.
type StepCallback<'a> = &'a mut dyn FnMut(BooleanStep) -> bool;

/// Applies the techniques of a ladder. It keeps its buffers from one puzzle to the next.
#[derive(Default)]
pub struct LadderSolver {
    found: StepBuffer,
    /// The variables that it has decided, in order.
    trail: Vec<Variable>,
    /// For each technique, how much of the trail it has looked at.
    seen: [Option<usize>; MOST_TECHNIQUES],
    taken: Vec<Setting>,
    trials: WhatIfSearch,
    /// Its work so far, for a maker to charge to its budget.
    pub work: usize,
}

impl LadderSolver {
    pub fn solve(
        &mut self,
        at: &mut dyn Position,
        ladder: &[BooleanTechnique],
        pace: Pace,
    ) -> Outcome {
        self.begin(None);
        self.go_on(at, ladder, pace, None)
    }

    /// Makes a setting where `ladder` has stalled, and takes the steps that follow from it.
    pub fn follow(
        &mut self,
        at: &mut dyn Position,
        setting: Setting,
        ladder: &[BooleanTechnique],
        pace: Pace,
    ) -> Outcome {
        self.begin(Some(0));
        at.set(setting);
        self.trail.push(setting.variable);
        self.go_on(at, ladder, pace, None)
    }

    fn begin(&mut self, seen: Option<usize>) {
        self.trail.clear();
        self.seen.fill(seen);
        self.trials = WhatIfSearch::default();
    }

    fn go_on(
        &mut self,
        at: &mut dyn Position,
        ladder: &[BooleanTechnique],
        pace: Pace,
        mut on_step: Option<StepCallback>,
    ) -> Outcome {
        let open = at.states().iter().filter(|&&state| state == State::Open).count();
        let mut outcome = Outcome { open, ..Outcome::default() };
        for round in 0.. {
            let is_far_enough = match pace {
                Pace::Until(variable) => at.states()[variable] != State::Open,
                Pace::Rounds(most) => round == most,
                Pace::Human | Pace::Quick => false,
            };
            if is_far_enough || outcome.is_finished() {
                break;
            }
            let Some(index) = self.find_easiest(at, ladder) else { break };
            let technique = ladder[index];
            let takes_one = pace == Pace::Human && technique.tier() > Tier::Easy;
            if !takes_one {
                self.seen[index] = Some(self.trail.len());
            }
            let mut steps = 0;
            for (&reason, settings) in self.found.iter() {
                self.taken.clear();
                for &setting in settings {
                    if at.states()[setting.variable] == State::Open {
                        at.set(setting);
                        self.trail.push(setting.variable);
                        self.taken.push(setting);
                    }
                }
                // An earlier step of this round may have done all that it would.
                if self.taken.is_empty() {
                    continue;
                }
                steps += 1;
                outcome.open -= self.taken.len();
                if let Some(on_step) = &mut on_step
                    && on_step(BooleanStep { technique, reason, settings: self.taken.clone() })
                {
                    return outcome;
                }
                if takes_one {
                    break;
                }
            }
            let points = steps * technique.points();
            outcome.hardest = outcome.hardest.max(Some(technique));
            outcome.points += points;
            outcome.seconds +=
                f64::from(points) * SECONDS_PER_POINT + SECONDS_PER_SEARCH / f64::from(steps);
        }
        outcome
    }

    /// The index of the easiest technique that offers steps, which are left in `found`.
    fn find_easiest(&mut self, at: &dyn Position, ladder: &[BooleanTechnique]) -> Option<usize> {
        for (index, &technique) in ladder.iter().enumerate() {
            let changes = self.seen[index].map(|seen| &self.trail[seen..]);
            self.found.clear();
            match technique {
                BooleanTechnique::WhatIf => self.trials.find(at, ladder, &mut self.found),
                _ => at.find(technique, changes, &mut self.found),
            }
            // The points of a technique follow its cost to a machine, too.
            self.work += technique.points() as usize;
            if !self.found.is_empty() {
                return Some(index);
            }
            self.seen[index] = Some(self.trail.len());
        }
        None
    }
}

/// What the whole ladder makes of a puzzle.
pub fn grade(clues: &dyn Clues) -> Outcome {
    LadderSolver::default().solve(&mut *clues.start(), clues.ladder(), Pace::Human)
}

/// The steps from a position, as far as the techniques reach. For proper puzzles only.
pub fn path(at: &dyn Position, ladder: &[BooleanTechnique]) -> Vec<BooleanStep> {
    path_until(at, ladder, |_| false)
}

/// The steps from a position, up to and including the first that `is_goal`.
pub fn path_until(
    at: &dyn Position,
    ladder: &[BooleanTechnique],
    is_goal: impl Fn(&BooleanStep) -> bool,
) -> Vec<BooleanStep> {
    let mut steps = vec![];
    let mut note = |step| {
        steps.push(step);
        steps.last().is_some_and(&is_goal)
    };
    LadderSolver::default().go_on(&mut *at.copy(), ladder, Pace::Human, Some(&mut note));
    steps
}
