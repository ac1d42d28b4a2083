//! Accepting one task's puzzles in turn, and lowering the demands when they cannot be met.
//!
//! The next puzzle comes from the shortlist. Until one there will do, the attempts of its turn's
//! lane are read onto it. What is read never depends on the count, so a higher count keeps the old
//! puzzles.

use super::lanes::{Lanes, Outcome};
use super::seen::Seen;
use super::shortfall::{self, Halt};
use super::shortlist::{Candidate, Shortlist};
use super::tasks::Task;
use crate::error::Result;
use crate::finding::Finding;
use crate::kinds::{Method, Puzzle};
use crate::monitor::Monitor;
use crate::named::Named;
use crate::spec::Section;
use sha2::{Digest, Sha256};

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

pub struct Stream<'a> {
    task: Task,
    section: &'a Section,
    monitor: &'a Monitor,
    can_be_used_up: bool,
    pub(super) lanes: Lanes,
    shortlist: Shortlist,
    accepted: usize,
    wait: Wait,
    pub(super) patience: u64,
    /// By turn. It halves with each puzzle that misses the wish, so a hopeless wish costs little.
    turn_patience: Vec<u64>,
    /// How many puzzles there were when the criteria first had to be relaxed.
    relaxed_at: Option<usize>,
    /// How many puzzles there were when disguises had to be let in.
    used_up_at: Option<usize>,
}

impl<'a> Stream<'a> {
    pub fn new(task: Task, seed: &str, section: &'a Section, monitor: &'a Monitor) -> Self {
        let level = task.job.target.level().map_or("any", Named::name);
        let parts = [seed, &section.id, level].map(|part| format!("{}:{part}", part.len()));
        // Next month's puzzles must not be this month's, even with the same seed.
        let first_day = section.dates.map(|dates| dates.from.to_string()).unwrap_or_default();
        let turns = task.criteria.turns();
        Self {
            shortlist: Shortlist::new(task.criteria.variety),
            task,
            section,
            monitor,
            can_be_used_up: section.offer().can_be_used_up,
            lanes: Lanes::new(Sha256::digest(parts.concat() + &first_day).into(), turns),
            accepted: 0,
            wait: Wait::default(),
            patience: PATIENCE,
            turn_patience: vec![TURN_PATIENCE; turns],
            relaxed_at: None,
            used_up_at: None,
        }
    }

    /// The next puzzles, at least one; none once there are enough.
    pub fn next_batch(&mut self, seen: &mut Seen) -> Result<Option<Vec<Puzzle>>> {
        let mut puzzles = vec![];
        while self.accepted < self.task.count {
            let turn = self.accepted % self.task.criteria.turns();
            if let Some(puzzle) = self.choose(turn, seen) {
                puzzles.push(puzzle);
                continue;
            }
            let has_patience = self.wait.work <= self.patience;
            match has_patience.then(|| self.lanes.read(turn)).flatten() {
                Some(outcome) => self.consider(outcome, seen),
                // What is ready is handed over before a wait or an error.
                None if !puzzles.is_empty() => break,
                None if has_patience => {
                    self.lanes.run_ahead(&self.task, self.accepted, self.monitor)?
                }
                None => return Err(shortfall::too_rare(&self.task, self.section, self.halt())),
            }
        }
        Ok(Some(puzzles).filter(|puzzles| !puzzles.is_empty()))
    }

    /// What the section has had to put up with.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        let task = &self.task;
        let disguises = self.used_up_at.map(|distinct| shortfall::disguises_used(task, distinct));
        disguises
            .into_iter()
            .chain(self.relaxed_at.map(|chosen| shortfall::criteria_relaxed(task, chosen)))
    }

    /// The next puzzle, if one on the shortlist will do.
    fn choose(&mut self, turn: usize, seen: &mut Seen) -> Option<Puzzle> {
        let wish = self.task.criteria.wish(turn);
        let patience = self.turn_patience[turn];
        // Repeats show that there is little to choose from.
        let is_impatient =
            self.wait.fresh_work > patience || self.wait.repeats >= MANY_RARE_REPEATS;
        loop {
            let fitting = self.shortlist.take_for(wish);
            let is_hit = fitting.is_some();
            let Candidate { puzzle, signature } = match (fitting, wish.effort) {
                (Some(fitting), _) => fitting,
                (None, Some(wanted)) if is_impatient => self.shortlist.take_nearest_to(wanted)?,
                _ => return None,
            };
            if seen.admit(signature, self.allows_disguises()) {
                self.turn_patience[turn] = if is_hit { TURN_PATIENCE } else { patience / 2 };
                self.shortlist.note(&puzzle);
                self.accepted += 1;
                self.wait = Wait::default();
                return Some(puzzle);
            }
        }
    }

    /// Shortlists an attempt's puzzle if it is new, and lowers the demands if the wait is too long.
    fn consider(&mut self, Outcome { work, made }: Outcome, seen: &Seen) {
        self.wait.work += work;
        self.wait.fresh_work += work;
        let disguises_allowed = self.allows_disguises();
        let is_repeat = |signature| {
            seen.repeats(signature, disguises_allowed)
                || self.shortlist.holds(signature, disguises_allowed)
        };
        match made {
            Some(made) if seen.avoids(made.signature) => {
                self.wait.avoided += 1;
                self.wait.fresh_work = 0;
            }
            Some(made) if is_repeat(made.signature) => self.wait.repeats += 1,
            Some(made) => self.shortlist.add(made),
            None => {}
        }
        if !self.is_barren() && !self.is_used_up() {
            return;
        }
        if let Some(relaxed) = self.task.criteria.relaxed() {
            self.task.criteria = relaxed;
            self.lanes.merge();
            self.shortlist.drop_variety();
            self.relaxed_at.get_or_insert(self.accepted);
            self.wait = Wait::default();
        } else if self.is_used_up() && !disguises_allowed {
            self.used_up_at = Some(self.accepted);
            self.wait = Wait::default();
        }
    }

    /// Derived puzzles are disguises by design.
    fn allows_disguises(&self) -> bool {
        self.used_up_at.is_some()
            || matches!(self.task.job.method, Method::Derive(_) | Method::Shifted)
    }

    /// Whether puzzles that meet the criteria have stopped coming.
    fn is_barren(&self) -> bool {
        self.wait.fresh_work > self.patience / BARREN_SHARE || self.wait.work > self.patience
    }

    /// Whether new forms have stopped coming.
    fn is_used_up(&self) -> bool {
        let Wait { work, repeats, .. } = self.wait;
        let only_repeats = (repeats >= MANY_REPEATS && work > self.patience / MANY_REPEATS_SHARE)
            || (repeats >= MANY_RARE_REPEATS && work > self.patience / RARE_REPEATS_SHARE);
        self.can_be_used_up && only_repeats
    }

    fn halt(&self) -> Halt {
        Halt {
            made: self.accepted,
            attempts: self.lanes.attempts,
            had_only_repeats: self.wait.repeats + self.wait.avoided >= MANY_REPEATS,
        }
    }
}
