//! Numbered attempts at one task, run ahead in parallel and read in order. So no result depends on
//! the number of threads, or on where the batches fall.
//!
//! The puzzles of a task take turns at a few wishes, and each turn has a *lane* of attempts.

use super::seen::Signature;
use super::shortlist::Candidate;
use super::tasks::Task;
use crate::error::Result;
use crate::kinds::{Budget, Puzzle, SeededRng};
use crate::monitor::Monitor;
use crate::parallel;
use rand::SeedableRng;
use std::collections::VecDeque;

/// The work after which one attempt is given up.
const ATTEMPT_WORK: u64 = 20_000_000;
/// What an attempt costs before it does anything.
const OVERHEAD: u64 = 30;
/// What working out an attempt's effort costs.
const EFFORT_WORK: u64 = 1000;
/// The work that a batch aims at for each thread: enough to hide the wait for its last attempt.
const BATCH_WORK: u64 = 600_000;
// The attempts in a full batch, for each thread, however long each takes.
const SMALLEST_BATCH: u64 = 8;
const LARGEST_BATCH: u64 = 2048;
/// Any more missing puzzles than this fill a batch anyway, and could overflow the reckoning.
const MOST_FORESEEN: usize = 1 << 20;

pub struct Outcome {
    pub work: u64,
    /// None unless it made a puzzle within the task's limits of effort.
    pub made: Option<Candidate>,
}

#[derive(Default)]
struct Lane {
    /// The number of the first attempt that has not been read.
    next: u64,
    /// Those from there on that have been run.
    outcomes: VecDeque<Outcome>,
}

#[derive(Default)]
pub struct Lanes {
    pub key: [u8; 32],
    lanes: Vec<Lane>,
    /// How many attempts have been read, in all lanes.
    pub attempts: u64,
    /// Their work.
    work: u64,
    pub attempt_work: u64,
}

impl Lanes {
    pub fn new(key: [u8; 32], count: usize) -> Self {
        let lanes = (0..count).map(|_| Lane::default()).collect();
        Self { key, lanes, attempts: 0, work: 0, attempt_work: ATTEMPT_WORK }
    }

    /// The next outcome in a lane, if it has been run.
    pub fn read(&mut self, turn: usize) -> Option<Outcome> {
        let lane = &mut self.lanes[turn];
        let outcome = lane.outcomes.pop_front()?;
        lane.next += 1;
        self.attempts += 1;
        self.work += outcome.work;
        Some(outcome)
    }

    /// Forgets what has been run ahead, and goes on in one lane, past every attempt so far.
    pub fn merge(&mut self) {
        let furthest = self.lanes.iter().map(|lane| lane.next).max().unwrap_or(0);
        let next = furthest * self.lanes.len() as u64;
        self.lanes = vec![Lane { next, ..Lane::default() }];
    }

    /// Runs the attempts that the puzzles after the first `done` are likely to need.
    pub fn run_ahead(&mut self, task: &Task, done: usize, monitor: &Monitor) -> Result<()> {
        let mut batch = vec![];
        for (turn, count) in self.batch_sizes(done, task.count - done) {
            let lane = &self.lanes[turn];
            let first = lane.next + lane.outcomes.len() as u64;
            batch.extend((first..first + count).map(|number| (turn, number)));
        }
        let attempt = |index: usize| {
            let (turn, number) = batch[index];
            Ok(self.attempt(task, turn, number))
        };
        let outcomes = parallel::try_map(batch.len(), monitor, attempt)?;
        for (&(turn, _), outcome) in batch.iter().zip(outcomes) {
            self.lanes[turn].outcomes.push_back(outcome);
        }
        Ok(())
    }

    /// The turns to come, each with about as many attempts as it will take, judging by those so far.
    fn batch_sizes(&self, done: usize, missing: usize) -> Vec<(usize, u64)> {
        let threads = parallel::threads() as u64;
        let lanes = self.lanes.len();
        let missing = missing.min(MOST_FORESEEN);
        let affordable = (BATCH_WORK * self.attempts / self.work.max(1))
            .clamp(SMALLEST_BATCH, LARGEST_BATCH)
            * threads;
        // Working ahead can be in vain, which only a second thread makes worth while.
        let turns = if threads == 1 { 1 } else { lanes.min(missing) };
        let mut sizes: Vec<(usize, u64)> = vec![];
        for ahead in 0..turns {
            let turn = (done + ahead) % lanes;
            let puzzles = (missing - ahead).div_ceil(lanes) as u64;
            let likely = puzzles * (self.attempts + 1) / (done as u64 + 1);
            // A quarter short, since an attempt too many is wasted and one too few only waits.
            let wanted = (likely - likely.div_ceil(4)).min(affordable / lanes as u64).max(1);
            sizes.push((turn, wanted.saturating_sub(self.lanes[turn].outcomes.len() as u64)));
        }
        sizes[0].1 += threads.saturating_sub(sizes.iter().map(|&(_, count)| count).sum());
        sizes
    }

    fn attempt(&self, task: &Task, turn: usize, number: u64) -> Outcome {
        let criteria = &task.criteria;
        let mut rng = SeededRng::from_seed(self.key);
        // From a start of its own for each level, so that levels begin on different patterns.
        rng.set_stream(number * self.lanes.len() as u64 + turn as u64 + u64::from(self.key[0]));
        let mut budget = Budget::new(self.attempt_work);
        let made = (task.maker)(criteria.wish(turn), &mut rng, &mut budget).ok().flatten();
        let is_timed = made.is_some() && criteria.limits.is_some();
        let work = budget.spent() + OVERHEAD + if is_timed { EFFORT_WORK } else { 0 };
        let candidate = |puzzle: Puzzle| {
            if criteria.variety.is_some() {
                // Worked out here, in parallel, for the choice that follows.
                puzzle.grade();
            }
            Candidate { signature: Signature::of(&puzzle), puzzle }
        };
        Outcome { work, made: made.filter(|puzzle| criteria.admits(puzzle)).map(candidate) }
    }
}
