//! What to tell the user when a task cannot be done just as asked.

use super::criteria::Criteria;
use super::stream::SearchState;
use super::tasks::Task;
use crate::error::Error;
use crate::finding::{Finding, Subject};
use crate::kinds::{Job, Method, SharedKey, Symmetry};
use crate::message::either;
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
    (SectionKey::Symmetry, "set `symmetry` to \"none\""),
];

/// `hard 6x6 sudoku`, or only the board where any level will do.
fn puzzles_of(task: &Task) -> String {
    let board = task.job.board;
    task.job.target.level().map_or(board.to_string(), |level| format!("{level} {board}"))
}

/// Advice for a job that has too few different puzzles.
fn shortage_advice(job: &Job) -> &'static str {
    let is_symmetric = job.symmetry != Symmetry::None && job.board.kind.takes(SharedKey::Symmetry);
    if is_symmetric && matches!(job.method, Method::Fresh) {
        "ask for fewer, or set symmetry = \"none\""
    } else {
        "ask for fewer"
    }
}

/// The note for a task whose puzzles, after the first `chosen`, meet only the relaxed `criteria`.
pub fn criteria_relaxed(
    task: &Task,
    section: &Section,
    criteria: &Criteria,
    chosen: usize,
) -> Finding {
    let message = format!(
        "too few {} turned up to choose among, so {} of the {} {}: {}",
        puzzles_of(task),
        task.count - chosen,
        task.count,
        match criteria.limits {
            Some(_) => "are chosen by effort alone, and may have unevenly spread clues",
            None => "may have unevenly spread clues, and any effort",
        },
        if criteria.is_stated { "widen `effort`" } else { shortage_advice(&task.job) },
    );
    let remedy = if criteria.is_stated {
        section.remedy(SectionKey::Effort)
    } else {
        section.length_remedy()
    };
    Finding::note("effort", remedy, message).about(Subject::Section(section.index))
}

/// The warning for a task whose puzzles, after the first `distinct`, are disguises of those.
pub fn disguises_used(task: &Task, section: &Section, distinct: usize) -> Finding {
    let message = format!(
        "only {distinct} essentially different {} turned up, so the rest are disguises of them: {}",
        puzzles_of(task),
        shortage_advice(&task.job),
    );
    Finding::warning("repeats", section.length_remedy(), message)
        .about(Subject::Section(section.index))
}

/// The error for a task whose work budget has run out.
pub fn too_rare(task: &Task, section: &Section, search: &SearchState) -> Error {
    let outcome = format!(
        "with {} of {} {} made, after {}",
        search.accepted,
        task.count,
        puzzles_of(task),
        counted(search.lanes.attempts as usize, "attempt"),
    );
    let message = either(
        format!("the work budget ran out {outcome}"),
        format!("the search stopped {outcome}"),
    );
    // With a range of effort, it is the range that puzzles fail to meet.
    if section.effort_range().is_some() && !search.finds_only_repeats() {
        let advice = if section.leaves_clues_open() {
            section.effort_advice(task.job.target.level())
        } else {
            "too few of the puzzles that the other settings give take that long: widen `effort`, set it to \"any\", or leave those settings out".into()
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
    if search.finds_only_repeats() {
        let remedies = list([vec!["ask for fewer"], remedies].concat(), "or");
        return error.hint(format!("only repeats and avoided puzzles are turning up: {remedies}"));
    }
    let remedies = list([remedies, vec!["choose another level"]].concat(), "or");
    error.hint(format!("such puzzles are too rare: {remedies}"))
}
