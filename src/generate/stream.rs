//! Accepting one task's puzzles in turn, and lowering the demands when they cannot be met.
//!
//! The next puzzle comes from the shortlist. Until one there will do, the attempts of its turn's
//! lane are read onto it. What is read never depends on the count, so a higher count keeps the old
//! puzzles.

use super::criteria::Criteria;
use super::lanes::{Lanes, Outcome};
use super::seen::{Seen, Signature};
use super::shortfall::{self, Halt};
use super::shortlist::{Candidate, Shortlist};
use super::tasks::Task;
use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::kinds::{Method, Puzzle};
use crate::monitor::Monitor;
use crate::named::Named;
use crate::spec::Section;
use sha2::{Digest, Sha256};
use std::hash::Hash;

/// The work that may go by without a new puzzle before the request is called too rare.
const PATIENCE: u64 = 100_000_000;
/// The work that one puzzle waits for its own effort, before it takes the nearest in the band.
const TURN_PATIENCE: u64 = 5_000_000;
// A demand is given up once one part in so many of the patience has gone by:
/// with no puzzle that meets it,
const BARREN_SHARE: u64 = 4;
/// with many repeats,
const MANY_REPEATS_SHARE: u64 = 20;
/// or with a few repeats.
const RARE_REPEATS_SHARE: u64 = 2;
/// So many repeats in a row mean that few new puzzles are left.
const MANY_REPEATS: u64 = 16;
/// Where puzzles are rare, so many repeats say the same once half the patience is spent.
const MANY_RARE_REPEATS: u64 = 3;

/// What has gone by since the last puzzle.
#[derive(Default)]
struct Wait {
    work: u64,
    /// The part of that since the last avoided puzzle. A later volume with the same seed passes
    /// over all of the earlier ones first, which says nothing of how rare its puzzles are.
    fresh_work: u64,
    repeats: u64,
    avoided: u64,
}

/// All that changes as a stream goes on, but for its criteria.
#[derive(Default)]
pub(super) struct Search {
    pub lanes: Lanes,
    shortlist: Shortlist,
    accepted: usize,
    wait: Wait,
    /// By turn. It halves with each puzzle that misses the wish, so a hopeless wish costs little.
    turn_patience: Vec<u64>,
}

/// A stream's state, for another with the same [origin](Stream::origin) to go on from.
pub struct Paused {
    search: Search,
    criteria: Criteria,
    concessions: Concessions,
}

/// How many puzzles there were when each demand was first given up.
#[derive(Clone, Default)]
struct Concessions {
    /// Each time that the criteria were relaxed, and what they became.
    relaxed: Vec<(usize, Criteria)>,
    /// Disguises had to be let in.
    used_up_at: Option<usize>,
}

/// What a stream has had to do with the puzzles already seen.
#[derive(Default)]
pub struct Journal {
    pub met: Vec<Signature>,
    pub taken: Vec<Taken>,
}

pub struct Taken {
    pub puzzle: Puzzle,
    pub signature: Signature,
    pub disguises_allowed: bool,
}

pub struct Stream<'a> {
    task: Task,
    section: &'a Section,
    monitor: &'a Monitor,
    can_be_used_up: bool,
    pub(super) search: Search,
    pub(super) patience: u64,
    concessions: Concessions,
    /// Kept only if it is asked for, since a stream may have no end.
    pub(super) journal: Option<Journal>,
}

impl<'a> Stream<'a> {
    pub fn new(task: Task, seed: &str, section: &'a Section, monitor: &'a Monitor) -> Self {
        let level = task.job.target.level().map_or("any", Named::name);
        let parts = [seed, &section.id, level].map(|part| format!("{}:{part}", part.len()));
        // Next month's puzzles must not be this month's, even with the same seed.
        let first_day = section.dates.map(|dates| dates.from.to_string()).unwrap_or_default();
        let turns = task.criteria.turns();
        let search = Search {
            lanes: Lanes::new(Sha256::digest(parts.concat() + &first_day).into(), turns),
            shortlist: Shortlist::new(task.criteria.variety),
            accepted: 0,
            wait: Wait::default(),
            turn_patience: vec![TURN_PATIENCE; turns],
        };
        Self {
            task,
            section,
            monitor,
            can_be_used_up: section.offer().can_be_used_up,
            search,
            patience: PATIENCE,
            concessions: Concessions::default(),
            journal: None,
        }
    }

    /// All that a new stream's course depends on, besides the puzzles already seen.
    pub fn origin(&self) -> impl Hash {
        (self.search.lanes.key, &self.task.job, &self.task.criteria)
    }

    /// How many puzzles it is to make.
    pub fn count(&self) -> usize {
        self.task.count
    }

    /// After this it can only give its findings.
    pub fn pause(&mut self) -> Paused {
        Paused {
            search: std::mem::take(&mut self.search),
            criteria: self.task.criteria.clone(),
            concessions: self.concessions.clone(),
        }
    }

    pub fn resume(&mut self, paused: Paused) {
        self.search = paused.search;
        self.task.criteria = paused.criteria;
        self.concessions = paused.concessions;
    }

    /// Hands over the rest of its puzzles in batches.
    pub fn finish<E: From<Error>>(
        &mut self,
        seen: &mut Seen,
        mut take: impl FnMut(Vec<Puzzle>) -> Result<(), E>,
    ) -> Result<(), E> {
        while let Some(batch) = self.next_batch(seen)? {
            take(batch)?;
        }
        Ok(())
    }

    /// The next puzzles, at least one; none once there are enough.
    pub fn next_batch(&mut self, seen: &mut Seen) -> Result<Option<Vec<Puzzle>>> {
        let mut puzzles = vec![];
        while self.search.accepted < self.task.count {
            let turn = self.search.accepted % self.task.criteria.turns();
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
                None => return Err(shortfall::too_rare(&self.task, self.section, self.halt())),
            }
        }
        Ok(Some(puzzles).filter(|puzzles| !puzzles.is_empty()))
    }

    /// What the section has had to put up with.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        let task = &self.task;
        // A resumed stream may once have gone further than this task does.
        let used_up_at = self.concessions.used_up_at.filter(|&made| made < task.count);
        let relaxed = &self.concessions.relaxed;
        let relaxed = &relaxed[..relaxed.partition_point(|&(made, _)| made < task.count)];
        let disguises = used_up_at.map(|made| shortfall::disguises_used(task, made));
        let relaxed = (relaxed.first().zip(relaxed.last()))
            .map(|((made, _), (_, criteria))| shortfall::criteria_relaxed(task, criteria, *made));
        disguises.into_iter().chain(relaxed)
    }

    /// The next puzzle, if one on the shortlist will do.
    fn choose(&mut self, turn: usize, seen: &mut Seen) -> Option<Puzzle> {
        let wish = self.task.criteria.wish(turn);
        let patience = self.search.turn_patience[turn];
        // Repeats show that there is little to choose from.
        let is_impatient =
            self.search.wait.fresh_work > patience || self.search.wait.repeats >= MANY_RARE_REPEATS;
        loop {
            let fitting = self.search.shortlist.take_for(wish);
            let is_hit = fitting.is_some();
            let Candidate { puzzle, signature } = match (fitting, wish.effort) {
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
                    journal.taken.push(Taken { puzzle, signature, disguises_allowed });
                }
                self.search.turn_patience[turn] = if is_hit { TURN_PATIENCE } else { patience / 2 };
                self.search.shortlist.note(&puzzle);
                self.search.accepted += 1;
                self.search.wait = Wait::default();
                return Some(puzzle);
            }
        }
    }

    /// Shortlists an attempt's puzzle if it is new, and lowers the demands if the wait is too long.
    fn consider(&mut self, Outcome { work, made }: Outcome, seen: &Seen) {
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
        if !self.is_barren() && !self.is_used_up() {
            return;
        }
        if let Some(relaxed) = self.task.criteria.relaxed() {
            self.concessions.relaxed.push((self.search.accepted, relaxed.clone()));
            self.task.criteria = relaxed;
            self.search.lanes.merge();
            self.search.shortlist.drop_variety();
            self.search.wait = Wait::default();
        } else if self.is_used_up() && !disguises_allowed {
            self.concessions.used_up_at = Some(self.search.accepted);
            self.search.wait = Wait::default();
        }
    }

    /// Derived puzzles are disguises by design.
    fn allows_disguises(&self) -> bool {
        self.concessions.used_up_at.is_some()
            || matches!(self.task.job.method, Method::Derive(_) | Method::Shifted)
    }

    /// Whether puzzles that meet the criteria have stopped coming.
    fn is_barren(&self) -> bool {
        self.search.wait.fresh_work > self.patience / BARREN_SHARE
            || self.search.wait.work > self.patience
    }

    /// Whether new forms have stopped coming.
    fn is_used_up(&self) -> bool {
        let Wait { work, repeats, .. } = self.search.wait;
        let only_repeats = (repeats >= MANY_REPEATS && work > self.patience / MANY_REPEATS_SHARE)
            || (repeats >= MANY_RARE_REPEATS && work > self.patience / RARE_REPEATS_SHARE);
        self.can_be_used_up && only_repeats
    }

    fn halt(&self) -> Halt {
        Halt {
            made: self.search.accepted,
            attempts: self.search.lanes.attempts,
            had_only_repeats: self.search.wait.repeats + self.search.wait.avoided >= MANY_REPEATS,
        }
    }
}
