//! Accepts one task's puzzles in turn, and relaxes the criteria when they cannot be met.
//!
//! Each puzzle is taken from the shortlist. While nothing there fits, more attempts are read from
//! the lane of the puzzle's turn. What is read never depends on the task's count, so raising the
//! count keeps the earlier puzzles.

use super::criteria::Criteria;
use super::lanes::{Attempt, Lanes};
use super::seen::{Seen, Signature};
use super::shortfall;
use super::shortlist::{Shortlist, Shortlisted};
use super::tasks::Task;
use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::kinds::{Method, Puzzle};
use crate::monitor::Monitor;
use crate::named::Named;
use crate::spec::Section;
use sha2::{Digest, Sha256};
use std::hash::Hash;

/// The work that may be spent without finding a new puzzle before the task fails.
const PATIENCE: u64 = 100_000_000;
/// The work that may be spent on one turn's slice of effort before the nearest puzzle is taken.
const TURN_PATIENCE: u64 = 5_000_000;
/// The criteria are relaxed if no puzzle meets them in the patience divided by this.
const STALLED_DIVISOR: u64 = 4;
/// This many repeats in a row mean that few new puzzles are left.
const MANY_REPEATS: u64 = 16;
/// `MANY_REPEATS` count only after the patience divided by this has been spent.
const MANY_REPEATS_DIVISOR: u64 = 20;
/// Where puzzles are slow to make, this many repeats are enough to show that few are left.
const FEW_REPEATS: u64 = 3;
/// `FEW_REPEATS` count only after the patience divided by this has been spent.
const FEW_REPEATS_DIVISOR: u64 = 2;

/// What has happened since the last puzzle was accepted.
#[derive(Default)]
struct Wait {
    work: u64,
    /// The work since the last avoided puzzle. A later volume with the same seed first passes over
    /// all the puzzles of the earlier volumes, which does not mean that its own are rare.
    fresh_work: u64,
    repeats: u64,
    avoided: u64,
}

/// How far a stream has got. Another stream with the same [key](Stream::cache_key) can resume it.
pub struct SearchState {
    pub lanes: Lanes,
    shortlist: Shortlist,
    pub accepted: usize,
    wait: Wait,
    /// Each turn's patience. It halves whenever a puzzle misses the turn's wish, so that a
    /// hopeless wish costs little.
    turn_patience: Vec<u64>,
    /// For each relaxation, how many puzzles had been accepted and what the criteria became.
    relaxations: Vec<(usize, Criteria)>,
    /// How many puzzles had been accepted when disguises of them had to be allowed.
    used_up_at: Option<usize>,
}

impl SearchState {
    /// Whether puzzles are still being made, but all are repeats or avoided.
    pub fn finds_only_repeats(&self) -> bool {
        self.wait.repeats + self.wait.avoided >= MANY_REPEATS
    }
}

/// The puzzles that a stream has looked up in [`Seen`], and those that it has added.
#[derive(Default)]
pub struct Journal {
    pub met: Vec<Signature>,
    pub accepted: Vec<AcceptedPuzzle>,
}

pub struct AcceptedPuzzle {
    pub puzzle: Puzzle,
    pub signature: Signature,
    pub disguises_allowed: bool,
}

pub struct Stream<'a> {
    pub(super) task: Task,
    section: &'a Section,
    monitor: &'a Monitor,
    can_be_used_up: bool,
    pub(super) search: SearchState,
    pub(super) patience: u64,
    /// Optional, because a journal of an endless stream would fill the memory.
    pub(super) journal: Option<Journal>,
}

impl<'a> Stream<'a> {
    pub fn new(task: Task, seed: &str, section: &'a Section, monitor: &'a Monitor) -> Self {
        let level = task.job.target.level().map_or("any", Named::name);
        let parts = [seed, &section.id, level].map(|part| format!("{}:{part}", part.len()));
        // Next month's puzzles must not be this month's, even with the same seed.
        let first_day = section.dates.map(|dates| dates.from.to_string()).unwrap_or_default();
        let turns = task.criteria.turns();
        let search = SearchState {
            lanes: Lanes::new(Sha256::digest(parts.concat() + &first_day).into(), turns),
            shortlist: Shortlist::new(task.criteria.variety),
            accepted: 0,
            wait: Wait::default(),
            turn_patience: vec![TURN_PATIENCE; turns],
            relaxations: vec![],
            used_up_at: None,
        };
        let can_be_used_up = section.offer().can_be_used_up;
        Self { task, section, monitor, can_be_used_up, search, patience: PATIENCE, journal: None }
    }

    /// Everything that a new stream's results depend on, apart from the puzzles already seen.
    pub fn cache_key(&self) -> impl Hash {
        (self.search.lanes.key, &self.task.job, &self.task.criteria)
    }

    pub fn resume(&mut self, search: SearchState) {
        if let Some((_, criteria)) = search.relaxations.last() {
            self.task.criteria = criteria.clone();
        }
        self.search = search;
    }

    /// Hands over the rest of its puzzles in batches, and returns its findings.
    pub fn finish<E: From<Error>>(
        &mut self,
        seen: &mut Seen,
        mut take: impl FnMut(Vec<Puzzle>) -> Result<(), E>,
    ) -> Result<Vec<Finding>, E> {
        while let Some(batch) = self.next_batch(seen)? {
            take(batch)?;
        }
        Ok(self.findings().collect())
    }

    /// The next one or more puzzles, or `None` once there are enough.
    pub fn next_batch(&mut self, seen: &mut Seen) -> Result<Option<Vec<Puzzle>>> {
        let mut puzzles = vec![];
        while self.search.accepted < self.task.count {
            let criteria = &self.task.criteria;
            let turn = (criteria.first_turn + self.search.accepted) % criteria.turns();
            if let Some(puzzle) = self.choose(turn, seen) {
                puzzles.push(puzzle);
                continue;
            }
            let has_patience = self.search.wait.work <= self.patience;
            match has_patience.then(|| self.search.lanes.read(turn)).flatten() {
                Some(outcome) => self.consider(outcome, seen),
                // What is ready is handed over before a wait or an error.
                None if !puzzles.is_empty() => break,
                None if has_patience => {
                    self.search.lanes.run_ahead(&self.task, self.search.accepted, self.monitor)?
                }
                None => return Err(shortfall::too_rare(&self.task, self.section, &self.search)),
            }
        }
        Ok(Some(puzzles).filter(|puzzles| !puzzles.is_empty()))
    }

    /// A warning if disguises were used, and a note if the criteria were relaxed.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        let task = &self.task;
        // A resumed stream may once have gone further than this task does.
        let used_up_at = self.search.used_up_at.filter(|&made| made < task.count);
        let relaxed = &self.search.relaxations;
        let relaxed = &relaxed[..relaxed.partition_point(|&(made, _)| made < task.count)];
        let disguises = used_up_at.map(|made| shortfall::disguises_used(task, self.section, made));
        let relaxed = (relaxed.first().zip(relaxed.last())).map(|((made, _), (_, criteria))| {
            shortfall::criteria_relaxed(task, self.section, criteria, *made)
        });
        disguises.into_iter().chain(relaxed)
    }

    /// The next puzzle, if one on the shortlist will do.
    fn choose(&mut self, turn: usize, seen: &mut Seen) -> Option<Puzzle> {
        let wish = self.task.criteria.wish(turn);
        let patience = self.search.turn_patience[turn];
        // Repeats show that there is little to choose from.
        let is_impatient =
            self.search.wait.fresh_work > patience || self.search.wait.repeats >= FEW_REPEATS;
        loop {
            let fitting = self.search.shortlist.take_for(wish);
            let is_hit = fitting.is_some();
            let Shortlisted { puzzle, signature } = match (fitting, wish.effort) {
                (Some(fitting), _) => fitting,
                (None, Some(wanted)) if is_impatient => {
                    self.search.shortlist.take_nearest_to(wanted)?
                }
                _ => return None,
            };
            let disguises_allowed = self.allows_disguises();
            if seen.admit(signature, disguises_allowed) {
                if let Some(journal) = &mut self.journal {
                    let puzzle = puzzle.clone();
                    journal.accepted.push(AcceptedPuzzle { puzzle, signature, disguises_allowed });
                }
                self.search.turn_patience[turn] = if is_hit { TURN_PATIENCE } else { patience / 2 };
                self.search.shortlist.note(&puzzle);
                self.search.accepted += 1;
                self.search.wait = Wait::default();
                return Some(puzzle);
            }
        }
    }

    /// Shortlists an attempt's puzzle if it is new, and relaxes the criteria if the wait is too long.
    fn consider(&mut self, Attempt { work, made }: Attempt, seen: &Seen) {
        self.search.wait.work += work;
        self.search.wait.fresh_work += work;
        if let Some(journal) = &mut self.journal {
            journal.met.extend(made.as_ref().map(|made| made.signature));
        }
        let disguises_allowed = self.allows_disguises();
        let is_repeat = |signature| {
            seen.repeats(signature, disguises_allowed)
                || self.search.shortlist.holds(signature, disguises_allowed)
        };
        match made {
            Some(made) if seen.avoids(made.signature) => {
                self.search.wait.avoided += 1;
                self.search.wait.fresh_work = 0;
            }
            Some(made) if is_repeat(made.signature) => self.search.wait.repeats += 1,
            Some(made) => self.search.shortlist.add(made),
            None => {}
        }
        if !self.is_stalled() && !self.is_used_up() {
            return;
        }
        if let Some(relaxed) = self.task.criteria.relaxed() {
            self.search.relaxations.push((self.search.accepted, relaxed.clone()));
            self.task.criteria = relaxed;
            self.search.lanes.merge();
            self.search.shortlist.drop_variety();
            self.search.wait = Wait::default();
        } else if self.is_used_up() && !disguises_allowed {
            self.search.used_up_at = Some(self.search.accepted);
            self.search.wait = Wait::default();
        }
    }

    /// Derived puzzles are disguises by design.
    fn allows_disguises(&self) -> bool {
        self.search.used_up_at.is_some()
            || matches!(self.task.job.method, Method::Derive(_) | Method::Shifted)
    }

    /// Whether puzzles that meet the criteria have stopped coming.
    fn is_stalled(&self) -> bool {
        self.search.wait.fresh_work > self.patience / STALLED_DIVISOR
            || self.search.wait.work > self.patience
    }

    /// Whether puzzles that are essentially different from the earlier ones have stopped coming.
    fn is_used_up(&self) -> bool {
        let Wait { work, repeats, .. } = self.search.wait;
        let only_repeats = (repeats >= MANY_REPEATS && work > self.patience / MANY_REPEATS_DIVISOR)
            || (repeats >= FEW_REPEATS && work > self.patience / FEW_REPEATS_DIVISOR);
        self.can_be_used_up && only_repeats
    }
}
