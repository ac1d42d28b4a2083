//! Attempts at one job: run in parallel, and accepted in order, so that no result depends on the
//! number of threads or on where the batches fall.

use super::seen::{Seen, Signature};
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

/// The work after which one attempt is given up.
const ATTEMPT_WORK: u64 = 20_000_000;
/// The work that may go by without a new puzzle before the request is called too rare.
const PATIENCE: u64 = 100_000_000;
/// What an attempt costs before it does anything.
const OVERHEAD: u64 = 30;
/// The work that a batch aims at for each thread: enough to hide the wait for its last attempt.
const BATCH_WORK: u64 = 600_000;
/// So many repeats in a row mean that few new puzzles are left.
const MANY_REPEATS: u64 = 16;
/// Where puzzles are rare, so many repeats say the same once half the patience is spent.
const MANY_RARE_REPEATS: u64 = 3;

pub struct Stream<'a> {
    task: Task,
    section: &'a Section,
    monitor: &'a Monitor,
    can_be_used_up: bool,
    key: [u8; 32],
    accepted: usize,
    /// The repeats since the last puzzle.
    repeats: u64,
    /// The avoided puzzles since then.
    avoided: u64,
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
        let is_derived = matches!(self.task.job.method, Method::Derive(_) | Method::Shifted);
        let mut puzzles = vec![];
        while puzzles.is_empty() && self.accepted < self.task.count {
            if self.work_in_vain > self.patience {
                return Err(self.too_rare());
            }
            let first = self.attempts;
            let attempt = |offset: usize| Ok(self.attempt(first + offset as u64));
            let outcomes = parallel::try_map(self.batch_size(), self.monitor, attempt)?;
            for (work, made) in outcomes {
                if self.accepted == self.task.count || self.work_in_vain > self.patience {
                    break;
                }
                self.attempts += 1;
                self.work += work;
                self.work_in_vain += work;
                if !is_derived && self.is_just_used_up() {
                    self.used_up_at = Some(self.accepted);
                    self.work_in_vain = 0;
                }
                match made {
                    Some((_, signature)) if seen.avoids(signature) => self.avoided += 1,
                    Some((puzzle, signature))
                        if seen.admit(signature, is_derived || self.used_up_at.is_some()) =>
                    {
                        puzzles.push(puzzle);
                        self.accepted += 1;
                        self.work_in_vain = 0;
                        self.repeats = 0;
                        self.avoided = 0;
                    }
                    Some(_) => self.repeats += 1,
                    None => {}
                }
            }
        }
        Ok(Some(puzzles).filter(|puzzles| !puzzles.is_empty()))
    }

    /// Whether new forms have stopped coming, so that disguises of old ones must now do.
    fn is_just_used_up(&self) -> bool {
        let only_repeats = (self.repeats >= MANY_REPEATS && self.work_in_vain > self.patience / 10)
            || (self.repeats >= MANY_RARE_REPEATS && self.work_in_vain > self.patience / 2);
        self.can_be_used_up && self.used_up_at.is_none() && only_repeats
    }

    /// A warning, if the section holds disguised repeats.
    pub fn finding(&self) -> Option<Finding> {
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

    /// About as many attempts as are likely to be needed, judging by those so far.
    fn batch_size(&self) -> usize {
        let threads = parallel::threads() as u64;
        let missing = (self.task.count - self.accepted).min(1 << 20) as u64;
        let likely = missing * (self.attempts + 1) / (self.accepted as u64 + 1) * 3 / 4;
        let affordable = (BATCH_WORK * self.attempts / self.work.max(1)).clamp(8, 2048) * threads;
        likely.min(affordable).max(threads) as usize
    }

    fn attempt(&self, number: u64) -> (u64, Option<(Puzzle, Signature)>) {
        let mut rng = SeededRng::from_seed(self.key);
        // From a start of its own for each level, so that levels begin on different patterns.
        rng.set_stream(number + u64::from(self.key[0]));
        let mut budget = Budget::new(self.attempt_work);
        let puzzle = (self.task.maker)(&mut rng, &mut budget).ok().flatten();
        let made = puzzle.map(|puzzle| {
            let signature = Signature::of(&puzzle);
            (puzzle, signature)
        });
        (budget.spent() + OVERHEAD, made)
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
        let (mut keys, remedies): (Vec<SectionKey>, Vec<&str>) =
            remedies.into_iter().filter(|&(key, _)| section.origins.get(key).is_some()).unzip();
        keys.extend([SectionKey::Level, SectionKey::Mix, SectionKey::Count]);
        let error = Error::failure(message).at(section.origins.of(&keys));
        let remedies = remedies.into_iter();
        if self.repeats + self.avoided >= MANY_REPEATS {
            let remedies = list(["ask for fewer"].into_iter().chain(remedies), "or");
            return error
                .hint(format!("only repeats and avoided puzzles are turning up: {remedies}"));
        }
        error.hint(format!(
            "such puzzles are too rare: {}",
            list(remedies.chain(["choose another level"]), "or")
        ))
    }
}
