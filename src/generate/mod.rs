//! Filling a book's sections: seeds, parallel attempts, no repeats, imports and lock files.

mod avoid;
mod contents;
mod criteria;
mod frozen;
mod lanes;
mod lock;
mod order;
mod patterns;
mod recipe;
mod replace;
mod resume;
mod seen;
mod shortfall;
mod shortlist;
mod sources;
mod stream;
mod tasks;
#[cfg(test)]
mod tests;

pub use contents::BookPuzzles;
pub use frozen::{contents as frozen_contents, open as open_lock};
pub use lock::Lock;
pub use replace::{Disturbance, Replacement, replace};

use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::kinds::{Proof, Puzzle};
use crate::monitor::{Monitor, Stage};
use crate::named::list;
use crate::parallel;
use crate::spec::{Book, Section, Supply};
use seen::{Seen, Signature};
use stream::Stream;
use tasks::Task;

/// New puzzles, as many as each section counts.
pub fn fresh_contents(book: &Book, monitor: &Monitor) -> Result<BookPuzzles> {
    let mut run = Run::new(book, monitor)?;
    // Patterns and sources are read before any search starts, so that a fault in one shows at once.
    let tasks = book
        .sections
        .iter()
        .map(|section| tasks::for_mix(section, monitor))
        .collect::<Result<Vec<_>>>()?;
    let mut wanted = 0usize;
    for section in &book.sections {
        wanted = wanted.saturating_add(section.total_for_all_copies().unwrap_or(0));
        Book::check_length(wanted, section)?;
    }
    let mut made = 0;
    let mut sections = vec![];
    for (section, tasks) in book.sections.iter().zip(tasks) {
        let mut puzzles = run.select(section, Book::MOST_PUZZLES)?;
        if section.total().is_none() {
            wanted += puzzles.len();
            Book::check_length(wanted, section)?;
        }
        run.make(tasks, section, |batch| {
            puzzles.extend(batch);
            monitor.report(Stage::Puzzles, made + puzzles.len(), wanted)
        })?;
        let puzzles = proved(&puzzles, book, monitor)?;
        made += puzzles.len();
        sections.push(order::arranged(puzzles, section, &run.seed));
        run.findings.extend(dropped_levels(section));
        run.findings.extend(dropped_effort(section));
        monitor.report(Stage::Puzzles, made, wanted)?;
    }
    let Run { seed, mut findings, .. } = run;
    if !book.is_sheet {
        findings.extend(frozen::look_alikes(book, &seed, &sections));
    }
    Ok(BookPuzzles { seed, sections, findings, is_frozen: false })
}

/// What is left to say when a stream of puzzles has ended.
#[derive(Debug)]
pub struct Streamed {
    pub seed: String,
    pub findings: Vec<Finding>,
}

/// Hands over a section's puzzles as they come, each proved, with no limit on their number. Unlike
/// a book, it makes one puzzle unless told, and of any level.
pub fn stream<E: From<Error>>(
    book: &Book,
    monitor: &Monitor,
    mut take: impl FnMut(Vec<Puzzle>) -> Result<(), E>,
) -> Result<Streamed, E> {
    let mut run = Run::new(book, monitor)?;
    let section = &book.sections[0];
    if matches!(section.supply, Supply::From(_)) {
        let puzzles = run.select(section, usize::MAX)?;
        take(proved(&puzzles, book, monitor)?)?;
    } else {
        let wanted = section.count.unwrap_or(1);
        let mut made = 0;
        run.make(
            tasks::for_stream(section, wanted, monitor)?,
            section,
            |batch| -> Result<(), E> {
                let proofs =
                    parallel::map(batch.len(), |index| batch[index].solved.is_proved(Proof::Quick));
                if let Some(index) = proofs.iter().position(|is_proved| !is_proved) {
                    return Err(failed_proof(&batch[index]).into());
                }
                made += batch.len();
                take(batch)?;
                Ok(monitor.report(Stage::Puzzles, made, wanted)?)
            },
        )?;
    }
    Ok(Streamed { seed: run.seed, findings: run.findings })
}

/// What the sections of one book share as they are filled.
struct Run<'a> {
    seed: String,
    seen: Seen,
    findings: Vec<Finding>,
    monitor: &'a Monitor,
}

impl<'a> Run<'a> {
    fn new(book: &Book, monitor: &'a Monitor) -> Result<Self> {
        let mut seen = avoid::seen(book, &book.series.avoid, monitor)?;
        lock::withdrawn(book).iter().for_each(|puzzle| seen.note(Signature::of(puzzle)));
        Ok(Self { seed: book.seed_or_fresh(), seen, findings: vec![], monitor })
    }

    /// The puzzles that a section takes from a file, if it does.
    fn select(&mut self, section: &Section, limit: usize) -> Result<Vec<Puzzle>> {
        sources::select(section, limit, &mut self.seen, &mut self.findings, self.monitor)
    }

    /// Does each task in turn, and hands over its puzzles in batches.
    fn make<E: From<Error>>(
        &mut self,
        tasks: Vec<Task>,
        section: &Section,
        mut take: impl FnMut(Vec<Puzzle>) -> Result<(), E>,
    ) -> Result<(), E> {
        for task in tasks {
            let mut stream = Stream::new(task, &self.seed, section, self.monitor);
            match section.folder.world.cache() {
                Some(cache) => resume::finish(&mut stream, cache, &mut self.seen, &mut take)?,
                None => stream.finish(&mut self.seen, &mut take)?,
            }
            self.findings.extend(stream.findings());
        }
        Ok(())
    }
}

fn dropped_levels(section: &Section) -> Option<Finding> {
    if section.dropped_levels.is_empty() {
        return None;
    }
    let levels = list(&section.dropped_levels, "or");
    Some(Finding::note(
        "mix",
        format!(
            "there is no {levels} {}, so its section leaves that out of the mix",
            section.board
        ),
    ))
}

fn dropped_effort(section: &Section) -> Option<Finding> {
    let message = format!(
        "{} does not take {} minutes, so its section leaves that `effort` aside",
        section.board, section.dropped_effort?
    );
    Some(Finding::note("effort", message))
}

/// Checks each puzzle with solvers that had no part in making it.
fn proved(puzzles: &[Puzzle], book: &Book, monitor: &Monitor) -> Result<Vec<Puzzle>> {
    let prove = |puzzle: &Puzzle| {
        if !puzzle.solved.is_proved(Proof::Independent) || puzzle.grade().level != puzzle.level {
            return Err(failed_proof(puzzle));
        }
        // Worked out here, in parallel, for the sort that follows.
        puzzle.effort();
        Ok(puzzle.clone())
    };
    parallel::try_map(puzzles.len(), monitor, |index| {
        let puzzle = &puzzles[index];
        book.folder.world.try_cached(puzzle, &puzzle.level, || prove(puzzle))
    })
}

fn failed_proof(puzzle: &Puzzle) -> Error {
    let record = puzzle.problem().record().to_json();
    Error::failure(format!("a puzzle failed its proof, so the work stops here: {record}"))
        .hint("this is a fault in puzzlebook; another seed will avoid it")
}
