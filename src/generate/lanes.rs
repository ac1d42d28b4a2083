//! Runs a task's numbered attempts ahead in parallel, and reads them in order, so that no result
//! depends on the number of threads or on the size of a batch.
//!
//! A task's puzzles cycle through a few wishes. Each place in that cycle is a *turn*, and has its
//! own sequence of attempts, called a *lane*.

use super::seen::Signature;
use super::shortlist::Shortlisted;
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
/// The limits on the attempts in a full batch for each thread, however long an attempt takes.
const BATCH_SIZES: (u64, u64) = (8, 2048);
/// This many missing puzzles fill a batch anyway, and more could overflow the estimate.
const MOST_FORESEEN: usize = 1 << 20;

pub struct Attempt {
    pub work: u64,
    /// None unless it made a puzzle within the task's limits of effort.
    pub made: Option<Shortlisted>,
}

#[derive(Default)]
struct Lane {
    /// The number of the first attempt that has not been read.
    next: u64,
    /// The attempts that have been run but not yet read, starting with number `next`.
    unread: VecDeque<Attempt>,
}

pub struct Lanes {
    pub key: [u8; 32],
    lanes: Vec<Lane>,
    /// How many attempts have been read, in all lanes.
    pub attempts: u64,
    /// The work of all the attempts that have been read.
    work: u64,
    pub attempt_work: u64,
}

impl Lanes {
    pub fn new(key: [u8; 32], count: usize) -> Self {
        let lanes = (0..count).map(|_| Lane::default()).collect();
        Self { key, lanes, attempts: 0, work: 0, attempt_work: ATTEMPT_WORK }
    }

    /// The next attempt in a lane, if it has been run.
    pub fn read(&mut self, turn: usize) -> Option<Attempt> {
        let lane = &mut self.lanes[turn];
        let attempt = lane.unread.pop_front()?;
        lane.next += 1;
        self.attempts += 1;
        self.work += attempt.work;
        Some(attempt)
    }

    /// Discards the unread attempts, and continues in one lane, after the last that was read.
    pub fn merge(&mut self) {
        let furthest = self.lanes.iter().map(|lane| lane.next).max().unwrap_or(0);
        let next = furthest * self.lanes.len() as u64;
        self.lanes = vec![Lane { next, ..Lane::default() }];
    }

    /// Runs the attempts that the puzzles after the first `done` are likely to need.
    pub fn run_ahead(&mut self, task: &Task, done: usize, monitor: &Monitor) -> Result<()> {
        let mut batch = vec![];
        for (turn, count) in self.batch_sizes(task, done) {
            let lane = &self.lanes[turn];
            let first = lane.next + lane.unread.len() as u64;
            batch.extend((first..first + count).map(|number| (turn, number)));
        }
        let attempt = |index: usize| {
            let (turn, number) = batch[index];
            Ok(self.attempt(task, turn, number))
        };
        let finished = parallel::try_map(batch.len(), monitor, attempt)?;
        for (&(turn, _), attempt) in batch.iter().zip(finished) {
            self.lanes[turn].unread.push_back(attempt);
        }
        Ok(())
    }

    /// The coming turns, each with an estimate of the attempts that it needs.
    fn batch_sizes(&self, task: &Task, done: usize) -> Vec<(usize, u64)> {
        let threads = parallel::threads() as u64;
        let lanes = self.lanes.len();
        let missing = (task.count - done).min(MOST_FORESEEN);
        let affordable = (BATCH_WORK * self.attempts / self.work.max(1))
            .clamp(BATCH_SIZES.0, BATCH_SIZES.1)
            * threads;
        // Work for later turns may be wasted, so it is done only if there are threads to spare.
        let turns = if threads == 1 { 1 } else { lanes.min(missing) };
        let mut sizes: Vec<(usize, u64)> = vec![];
        for ahead in 0..turns {
            let turn = (task.criteria.first_turn + done + ahead) % lanes;
            let puzzles = (missing - ahead).div_ceil(lanes) as u64;
            let likely = puzzles * (self.attempts + 1) / (done as u64 + 1);
            // Aim a quarter low: a surplus attempt is wasted, but a missing one is only delayed.
            let wanted = (likely - likely.div_ceil(4)).min(affordable / lanes as u64).max(1);
            sizes.push((turn, wanted.saturating_sub(self.lanes[turn].unread.len() as u64)));
        }
        sizes[0].1 += threads.saturating_sub(sizes.iter().map(|&(_, count)| count).sum());
        sizes
    }

    fn attempt(&self, task: &Task, turn: usize, number: u64) -> Attempt {
        let criteria = &task.criteria;
        let mut rng = SeededRng::from_seed(self.key);
        // The key differs by level, so this offset starts each level on a different pattern.
        rng.set_stream(number * self.lanes.len() as u64 + turn as u64 + u64::from(self.key[0]));
        let mut budget = Budget::new(self.attempt_work);
        let made = (task.maker)(criteria.wish(turn), &mut rng, &mut budget).ok().flatten();
        let is_timed = made.is_some() && criteria.limits.is_some();
        let work = budget.spent() + OVERHEAD + if is_timed { EFFORT_WORK } else { 0 };
        let candidate = |puzzle: Puzzle| {
            if criteria.variety.is_some() {
                // The shortlist needs the grade. Computing it here does so in parallel.
                puzzle.grade();
            }
            Shortlisted { signature: Signature::of(&puzzle), puzzle }
        };
        Attempt { work, made: made.filter(|puzzle| criteria.admits(puzzle)).map(candidate) }
    }
}
