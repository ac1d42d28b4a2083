//! Attempts at one job: run in parallel, and accepted in order, so that no result depends on the
//! number of threads or on where the batches fall.
//!
//! The puzzles take turns at a few wishes, and each wish has a *lane* of numbered attempts. The
//! next puzzle comes from the shortlist, and until one there will do, from its turn's lane. What
//! is read from the lanes never depends on the count, so a higher count keeps the old puzzles.

use super::seen::{Seen, Signature};
use super::shortlist::{Candidate, Shortlist};
use super::tasks::Task;
use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::kinds::{Budget, KindKey, Method, Puzzle, SeededRng, Symmetry};
use crate::monitor::Monitor;
use crate::named::{Named, counted, list};
use crate::parallel;
use crate::spec::{Section, SectionKey};
use rand::SeedableRng;
use sha2::{Digest, Sha256};
use std::collections::VecDeque;

/// The work after which one attempt is given up.
const ATTEMPT_WORK: u64 = 20_000_000;
/// The work that may go by without a new puzzle before the request is called too rare.
const PATIENCE: u64 = 100_000_000;
/// What an attempt costs before it does anything.
const OVERHEAD: u64 = 30;
/// What working out an attempt's effort costs.
const EFFORT_WORK: u64 = 1000;
/// The work that one puzzle waits for its own effort, before it takes the nearest in the band.
const TURN_PATIENCE: u64 = 5_000_000;
/// The share of the patience after which the band itself is dropped.
const BAND_PATIENCE_SHARE: u64 = 4;
/// The work that a batch aims at for each thread: enough to hide the wait for its last attempt.
const BATCH_WORK: u64 = 600_000;
/// So many repeats in a row mean that few new puzzles are left.
const MANY_REPEATS: u64 = 16;
/// Where puzzles are rare, so many repeats say the same once half the patience is spent.
const MANY_RARE_REPEATS: u64 = 3;

/// The attempts at one wish.
struct Lane {
    /// The number of the first that has not been read.
    next: u64,
    /// Those from there on that have been run: the work of each, and what it made.
    outcomes: VecDeque<(u64, Option<Candidate>)>,
    /// It halves with each puzzle that misses the wish, so that a hopeless wish costs little.
    patience: u64,
}

impl Lane {
    fn new() -> Self {
        Self { next: 0, outcomes: VecDeque::new(), patience: TURN_PATIENCE }
    }
}

pub struct Stream<'a> {
    task: Task,
    section: &'a Section,
    monitor: &'a Monitor,
    can_be_used_up: bool,
    key: [u8; 32],
    lanes: Vec<Lane>,
    shortlist: Shortlist,
    accepted: usize,
    /// The repeats since the last puzzle.
    repeats: u64,
    /// The avoided puzzles since then.
    avoided: u64,
    /// How many puzzles there were when the default criteria had to be given up.
    relaxed_at: Option<usize>,
    /// How many puzzles there were when disguises had to be let in.
    used_up_at: Option<usize>,
    attempts: u64,
    work: u64,
    /// The work since the last puzzle.
    work_in_vain: u64,
    pub(super) patience: u64,
    pub(super) attempt_work: u64,
}

impl<'a> Stream<'a> {
    pub fn new(task: Task, seed: &str, section: &'a Section, monitor: &'a Monitor) -> Self {
        let level = task.job.target.level().map_or("any", Named::name);
        let parts = [seed, &section.id, level].map(|part| format!("{}:{part}", part.len()));
        Self {
            lanes: (0..task.criteria.turns()).map(|_| Lane::new()).collect(),
            shortlist: Shortlist::default(),
            relaxed_at: None,
            task,
            section,
            monitor,
            can_be_used_up: section.offer().can_be_used_up,
            key: Sha256::digest(parts.concat()).into(),
            accepted: 0,
            repeats: 0,
            avoided: 0,
            used_up_at: None,
            attempts: 0,
            work: 0,
            work_in_vain: 0,
            patience: PATIENCE,
            attempt_work: ATTEMPT_WORK,
        }
    }

    /// The next puzzles, at least one; none once there are enough.
    pub fn next_batch(&mut self, seen: &mut Seen) -> Result<Option<Vec<Puzzle>>> {
        let mut puzzles = vec![];
        while self.accepted < self.task.count {
            let turn = self.accepted % self.lanes.len();
            if let Some(puzzle) = self.choose(turn, seen) {
                puzzles.push(puzzle);
            } else if self.work_in_vain > self.patience && puzzles.is_empty() {
                return Err(self.too_rare());
            } else if self.work_in_vain <= self.patience && !self.lanes[turn].outcomes.is_empty() {
                self.read(turn, seen);
            } else if puzzles.is_empty() {
                self.run_batch()?;
            } else {
                break;
            }
        }
        Ok(Some(puzzles).filter(|puzzles| !puzzles.is_empty()))
    }

    /// The next puzzle, if one on the shortlist will do.
    fn choose(&mut self, turn: usize, seen: &mut Seen) -> Option<Puzzle> {
        let disguises_allowed = self.allows_disguises();
        let variety = self.task.criteria.variety;
        let wish = self.task.criteria.wish(turn);
        let lane = &mut self.lanes[turn];
        // Repeats show that there is little to choose from.
        let is_impatient = self.work_in_vain > lane.patience || self.repeats >= MANY_RARE_REPEATS;
        loop {
            let fitting = self.shortlist.best_for(wish, variety);
            let nearest =
                || self.shortlist.nearest_to(wish.effort.filter(|_| is_impatient)?, variety);
            let index = fitting.or_else(nearest)?;
            let Candidate { puzzle, signature } = self.shortlist.remove(index)?;
            // Its like may have been chosen while it waited.
            if seen.admit(signature, disguises_allowed) {
                lane.patience = if fitting.is_some() { TURN_PATIENCE } else { lane.patience / 2 };
                self.shortlist.note(&puzzle, variety);
                self.accepted += 1;
                self.start_afresh();
                return Some(puzzle);
            }
        }
    }

    fn start_afresh(&mut self) {
        self.work_in_vain = 0;
        self.repeats = 0;
        self.avoided = 0;
    }

    /// Reads the next outcome in a lane, and lowers the demands if they are not being met.
    fn read(&mut self, turn: usize, seen: &Seen) {
        let lane = &mut self.lanes[turn];
        let Some((work, made)) = lane.outcomes.pop_front() else { return };
        lane.next += 1;
        self.attempts += 1;
        self.work += work;
        self.work_in_vain += work;
        let disguises_allowed = self.allows_disguises();
        let is_repeat = |signature| {
            seen.repeats(signature, disguises_allowed)
                || self.shortlist.holds(signature, disguises_allowed)
        };
        match made {
            Some(made) if seen.avoids(made.signature) => self.avoided += 1,
            Some(made) if is_repeat(made.signature) => self.repeats += 1,
            Some(made) => self.shortlist.add(made),
            None => {}
        }
        let is_barren = self.work_in_vain > self.patience / BAND_PATIENCE_SHARE;
        if self.task.criteria.can_be_relaxed() && (is_barren || self.is_used_up()) {
            self.relax();
        } else if self.is_used_up() && !self.allows_disguises() {
            self.used_up_at = Some(self.accepted);
            self.work_in_vain = 0;
        }
    }

    /// Goes on with whatever puzzles come, in one lane.
    fn relax(&mut self) {
        self.task.criteria = self.task.criteria.relaxed();
        self.relaxed_at = Some(self.accepted);
        // Past every attempt that the lanes have used.
        let next = self.attempts * self.lanes.len() as u64;
        self.lanes = vec![Lane { next, ..Lane::new() }];
        self.start_afresh();
    }

    /// Derived puzzles are disguises by design.
    fn allows_disguises(&self) -> bool {
        self.used_up_at.is_some()
            || matches!(self.task.job.method, Method::Derive(_) | Method::Shifted)
    }

    /// Whether new forms have stopped coming.
    fn is_used_up(&self) -> bool {
        let only_repeats = (self.repeats >= MANY_REPEATS && self.work_in_vain > self.patience / 10)
            || (self.repeats >= MANY_RARE_REPEATS && self.work_in_vain > self.patience / 2);
        self.can_be_used_up && only_repeats
    }

    /// What the section has had to put up with.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        self.disguise_warning().into_iter().chain(self.relaxing_note())
    }

    fn relaxing_note(&self) -> Option<Finding> {
        let chosen = self.relaxed_at.filter(|_| !self.task.criteria.is_stated)?;
        let message = format!(
            "too few {}{} exist to choose among, so {} of its {} may have any effort and unevenly spread clues",
            self.level_name(),
            self.section.board,
            self.task.count - chosen,
            self.task.count,
        );
        Some(Finding::note("effort", message))
    }

    fn disguise_warning(&self) -> Option<Finding> {
        let distinct = self.used_up_at?;
        let is_symmetric = self.task.job.symmetry != Symmetry::None
            && self.task.job.board.kind.takes(KindKey::Symmetry);
        let can_relax = is_symmetric && matches!(self.task.job.method, Method::Fresh);
        let message = format!(
            "only {distinct} essentially different {}{} turned up, so the rest are disguises of them: ask for fewer{}",
            self.level_name(),
            self.section.board,
            if can_relax { ", or set symmetry = \"none\"" } else { "" },
        );
        Some(Finding::warning("repeats", message))
    }

    /// The level and a space, or nothing where any level will do.
    fn level_name(&self) -> String {
        self.task.job.target.level().map_or(String::new(), |level| format!("{level} "))
    }

    /// Runs the attempts that the coming puzzles are likely to need.
    fn run_batch(&mut self) -> Result<()> {
        let mut batch = vec![];
        for (turn, count) in self.batch_sizes() {
            let lane = &self.lanes[turn];
            let first = lane.next + lane.outcomes.len() as u64;
            batch.extend((first..first + count).map(|number| (turn, number)));
        }
        let attempt = |index: usize| Ok(self.attempt(batch[index].0, batch[index].1));
        let outcomes = parallel::try_map(batch.len(), self.monitor, attempt)?;
        for (&(turn, _), outcome) in batch.iter().zip(outcomes) {
            self.lanes[turn].outcomes.push_back(outcome);
        }
        Ok(())
    }

    /// The turns to come, each with about as many attempts as it will take, judging by those so far.
    fn batch_sizes(&self) -> Vec<(usize, u64)> {
        let threads = parallel::threads() as u64;
        let lanes = self.lanes.len();
        let missing = (self.task.count - self.accepted).min(1 << 20);
        let affordable = (BATCH_WORK * self.attempts / self.work.max(1)).clamp(8, 2048) * threads;
        // Working ahead can be in vain, which only a second thread makes worth while.
        let turns = if threads == 1 { 1 } else { lanes.min(missing) };
        let mut sizes: Vec<(usize, u64)> = vec![];
        for ahead in 0..turns {
            let turn = (self.accepted + ahead) % lanes;
            let puzzles = (missing - ahead).div_ceil(lanes) as u64;
            let likely = puzzles * (self.attempts + 1) / (self.accepted as u64 + 1) * 3 / 4;
            let wanted = likely.min(affordable / lanes as u64).max(1);
            sizes.push((turn, wanted.saturating_sub(self.lanes[turn].outcomes.len() as u64)));
        }
        sizes[0].1 += threads.saturating_sub(sizes.iter().map(|&(_, count)| count).sum());
        sizes
    }

    fn attempt(&self, turn: usize, number: u64) -> (u64, Option<Candidate>) {
        let criteria = &self.task.criteria;
        let mut rng = SeededRng::from_seed(self.key);
        // From a start of its own for each level, so that levels begin on different patterns.
        rng.set_stream(number * self.lanes.len() as u64 + turn as u64 + u64::from(self.key[0]));
        let mut budget = Budget::new(self.attempt_work);
        let made = (self.task.maker)(criteria.wish(turn), &mut rng, &mut budget).ok().flatten();
        let is_timed = made.is_some() && criteria.limits.is_some();
        let work = budget.spent() + OVERHEAD + if is_timed { EFFORT_WORK } else { 0 };
        let candidate = |puzzle: Puzzle| {
            if criteria.variety.is_some() {
                // Worked out here, in parallel, for the choice that follows.
                puzzle.grade();
            }
            Candidate { signature: Signature::of(&puzzle), puzzle }
        };
        (work, made.filter(|puzzle| criteria.admits(puzzle)).map(candidate))
    }

    fn too_rare(&self) -> Error {
        let section = self.section;
        let level = self.level_name();
        let message = format!(
            "the work budget ran out with {} of {} {level}{} made, after {}",
            self.accepted,
            self.task.count,
            section.board,
            counted(self.attempts as usize, "attempt"),
        );
        let remedies = [
            (SectionKey::Effort, "widen `effort`"),
            (SectionKey::Clues, "allow more clues or a wider range"),
            (SectionKey::Blanks, "change `blanks`"),
            (SectionKey::BlanksPerDigit, "change `blanks_per_digit`"),
            (
                SectionKey::Pattern,
                "use a pattern with its clues spread more evenly, about 26 to 32 of them",
            ),
            (SectionKey::Derive, "give `derive` more sources"),
            (SectionKey::Requires, "require a commoner technique"),
            (SectionKey::Symmetry, "set `symmetry` to none"),
        ];
        let is_set = |key| match key {
            SectionKey::Effort => section.effort_range().is_some(),
            _ => section.origins.get(key).is_some(),
        };
        let (mut keys, remedies): (Vec<SectionKey>, Vec<&str>) =
            remedies.into_iter().filter(|&(key, _)| is_set(key)).unzip();
        keys.extend([SectionKey::Level, SectionKey::Mix, SectionKey::Count]);
        let error = Error::failure(message).at(section.origins.of(&keys));
        let remedies = remedies.into_iter();
        if self.repeats + self.avoided >= MANY_REPEATS {
            let remedies = list(["ask for fewer"].into_iter().chain(remedies), "or");
            return error
                .hint(format!("only repeats and avoided puzzles are turning up: {remedies}"));
        }
        let remedies = list(remedies.chain(["choose another level"]), "or");
        let error = error.hint(format!("such puzzles are too rare: {remedies}"));
        let usual =
            section.effort_range().map(|_| section.effort_advice(self.task.job.target.level()));
        usual.into_iter().fold(error, Error::hint)
    }
}
