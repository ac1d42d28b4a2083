//! What to tell the user when a task cannot be done just as asked.

use super::criteria::Criteria;
use super::tasks::Task;
use crate::error::Error;
use crate::finding::Finding;
use crate::kinds::{Job, Method, SharedKey, Symmetry};
use crate::named::{counted, list};
use crate::spec::{Section, SectionKey};

/// For each key that can make puzzles rare, the way to ease it.
const REMEDIES: [(SectionKey, &str); 8] = [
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

/// `hard 6x6 sudoku`, or only the board where any level will do.
fn puzzles_of(task: &Task) -> String {
    let board = task.job.board;
    task.job.target.level().map_or(board.to_string(), |level| format!("{level} {board}"))
}

/// Whether more puzzles would be found with no symmetry.
fn is_held_by_symmetry(job: &Job) -> bool {
    let is_symmetric = job.symmetry != Symmetry::None && job.board.kind.takes(SharedKey::Symmetry);
    is_symmetric && matches!(job.method, Method::Fresh)
}

/// The ways to have enough puzzles.
fn ways_to_enough(job: &Job) -> &'static str {
    if is_held_by_symmetry(job) {
        "ask for fewer, or set symmetry = \"none\""
    } else {
        "ask for fewer"
    }
}

/// Only the first `chosen` puzzles are held to all of the criteria, of which `criteria` are left.
pub fn criteria_relaxed(task: &Task, criteria: &Criteria, chosen: usize) -> Finding {
    let message = format!(
        "too few {} turned up to choose among, so {} of the {} {}: {}",
        puzzles_of(task),
        task.count - chosen,
        task.count,
        match criteria.limits {
            Some(_) => "are chosen by effort alone, and may have unevenly spread clues",
            None => "may have unevenly spread clues, and any effort",
        },
        if criteria.is_stated { "widen `effort`" } else { ways_to_enough(&task.job) },
    );
    Finding::note("effort", message)
}

/// Only the first `distinct` puzzles differ in more than disguise.
pub fn disguises_used(task: &Task, distinct: usize) -> Finding {
    let message = format!(
        "only {distinct} essentially different {} turned up, so the rest are disguises of them: {}",
        puzzles_of(task),
        ways_to_enough(&task.job),
    );
    Finding::warning("repeats", message)
}

/// How far a task got before its work ran out.
pub struct Halt {
    pub made: usize,
    pub attempts: u64,
    /// Whether puzzles were still turning up, but none that could be used.
    pub had_only_repeats: bool,
}

pub fn too_rare(task: &Task, section: &Section, halt: Halt) -> Error {
    let message = format!(
        "the work budget ran out with {} of {} {} made, after {}",
        halt.made,
        task.count,
        puzzles_of(task),
        counted(halt.attempts as usize, "attempt"),
    );
    // With a range of effort, it is the range that puzzles fail to meet.
    if section.effort_range().is_some() && !halt.had_only_repeats {
        let advice = if section.leaves_clues_open() {
            section.effort_advice(task.job.target.level())
        } else {
            "too few of the puzzles that the other keys give take that long: widen `effort`, set it to \"any\", or leave those keys out".into()
        };
        return Error::failure(message).at(section.origins.of(&[SectionKey::Effort])).hint(advice);
    }
    let is_set = |key| match key {
        SectionKey::Effort => section.effort_range().is_some(),
        _ => section.origins.get(key).is_some(),
    };
    let (mut keys, remedies): (Vec<SectionKey>, Vec<&str>) =
        REMEDIES.into_iter().filter(|&(key, _)| is_set(key)).unzip();
    keys.extend([SectionKey::Level, SectionKey::Mix, SectionKey::Count]);
    let error = Error::failure(message).at(section.origins.of(&keys));
    let remedies = remedies.into_iter();
    if halt.had_only_repeats {
        let remedies = list(["ask for fewer"].into_iter().chain(remedies), "or");
        return error.hint(format!("only repeats and avoided puzzles are turning up: {remedies}"));
    }
    let remedies = list(remedies.chain(["choose another level"]), "or");
    error.hint(format!("such puzzles are too rare: {remedies}"))
}
