//! Filling a book's sections: seeds, parallel attempts, no repeats, imports and lock files.

mod lock;
mod patterns;
mod recipe;
mod seen;
mod sources;
mod stream;
mod supplier;
#[cfg(test)]
mod tests;

pub use lock::Lock;
pub use patterns::PATTERNS;
pub use sources::examine;

use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::kinds::{Puzzle, make::Job};
use crate::logic::mix;
use crate::named::list;
use crate::spec::{Book, Order, Section, Supply};
use rayon::prelude::*;
use seen::Seen;
use stream::Stream;
use supplier::Supplier;

/// Told how many puzzles are made, and how many are wanted.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// A book's puzzles, section by section, each proved.
#[derive(Debug, Default)]
pub struct Contents {
    pub sections: Vec<Vec<Puzzle>>,
    pub findings: Vec<Finding>,
    pub frozen: bool,
}

/// The puzzles of the book's lock if it has one, else new ones. A book with no seed of its own
/// takes its lock's.
pub fn contents(book: &mut Book, progress: Progress) -> Result<Contents> {
    if !book.is_frozen() {
        return fresh_contents(book, progress);
    }
    let lock = Lock::load(&book.lock_path())?;
    if book.fresh_seed {
        book.seed.clone_from(&lock.seed);
    }
    lock.thaw(book)
}

pub fn fresh_contents(book: &Book, progress: Progress) -> Result<Contents> {
    let mut contents = Contents::default();
    let mut seen = Seen::avoiding(book, &book.avoid)?;
    // Patterns and sources are read before any search starts, so that a fault in one shows at once.
    let suppliers = book.sections.iter().map(Supplier::new).collect::<Result<Vec<_>>>()?;
    let (mut made, mut wanted) = (0, 0usize);
    for section in &book.sections {
        wanted = wanted.saturating_add(section.total().unwrap_or(0));
        Book::check_length(wanted, section)?;
    }
    for (section, supplier) in book.sections.iter().zip(suppliers) {
        let mut puzzles =
            sources::select(section, Book::MOST_PUZZLES, &mut seen, &mut contents.findings)?;
        if section.total().is_none() {
            wanted += puzzles.len();
            Book::check_length(wanted, section)?;
        }
        let take = |batch| {
            puzzles.extend(batch);
            progress(made + puzzles.len(), wanted);
            Ok::<(), Error>(())
        };
        contents.findings.extend(run(supplier.jobs(), &book.seed, section, &mut seen, take)?);
        puzzles.par_iter().try_for_each(prove)?;
        arrange(&mut puzzles, section, &book.seed);
        made += puzzles.len();
        contents.sections.push(puzzles);
        if !section.dropped_levels.is_empty() {
            let levels = list(&section.dropped_levels, "or");
            let message = format!(
                "there is no {levels} {}, so its section leaves that out of the mix",
                section.grid_name()
            );
            contents.findings.push(Finding::note("mix", message));
        }
    }
    if book.can_freeze {
        contents.findings.extend(Lock::namesakes(book, &contents.sections));
    }
    Ok(contents)
}

/// Hands over a section's puzzles as they come, each proved, with no limit on their number. Unlike
/// a book, it makes one puzzle unless told, and of any level.
pub fn stream<E: From<Error>>(
    book: &Book,
    progress: Progress,
    mut take: impl FnMut(Vec<Puzzle>) -> Result<(), E>,
) -> Result<Vec<Finding>, E> {
    let mut section = book.sections[0].clone();
    let mut seen = Seen::avoiding(book, &book.avoid)?;
    if matches!(section.supply, Supply::From(_)) {
        let mut findings = vec![];
        let puzzles = sources::select(&section, usize::MAX, &mut seen, &mut findings)?;
        puzzles.par_iter().try_for_each(prove)?;
        take(puzzles)?;
        return Ok(findings);
    }
    let (mut made, wanted) = (0, *section.count.get_or_insert(1));
    let supplier = Supplier::new(&section)?;
    let jobs =
        if section.mix.is_some() { supplier.jobs() } else { vec![(supplier.any_level(), wanted)] };
    run(jobs, &book.seed, &section, &mut seen, |batch| {
        if let Some(puzzle) = batch.par_iter().find_first(|puzzle| !puzzle.is_proved_quickly()) {
            return Err(failed_proof(puzzle).into());
        }
        made += batch.len();
        take(batch)?;
        progress(made, wanted);
        Ok(())
    })
}

/// Makes so many puzzles for each job, in turn, and hands them over in batches.
fn run<E: From<Error>>(
    jobs: Vec<(Job, usize)>,
    seed: &str,
    section: &Section,
    seen: &mut Seen,
    mut take: impl FnMut(Vec<Puzzle>) -> Result<(), E>,
) -> Result<Vec<Finding>, E> {
    let mut findings = vec![];
    for (job, count) in jobs {
        let mut stream = Stream::new(job, seed, section, count);
        while let Some(batch) = stream.next_batch(seen)? {
            take(batch)?;
        }
        findings.extend(stream.finding());
    }
    Ok(findings)
}

/// Checks a puzzle with solvers that had no part in making it.
fn prove(puzzle: &Puzzle) -> Result<()> {
    if puzzle.is_proved() && puzzle.grade().level == puzzle.level {
        puzzle.effort();
        return Ok(());
    }
    Err(failed_proof(puzzle))
}

fn failed_proof(puzzle: &Puzzle) -> Error {
    let record = serde_json::to_string(&puzzle.problem.record()).unwrap_or_default();
    Error::failure(format!("a puzzle failed its proof, so the work stops here: {record}"))
        .hint("this is a fault in puzzlebook; another seed will avoid it")
}

fn arrange(puzzles: &mut [Puzzle], section: &Section, seed: &str) {
    match section.order {
        Order::Ramp => {
            puzzles.sort_by(|a, b| a.level.cmp(&b.level).then(a.effort().total_cmp(&b.effort())))
        }
        Order::Shuffled => {
            let salt = seed.bytes().fold(0, |salt, byte| mix(salt ^ u64::from(byte)));
            puzzles.sort_by_cached_key(|puzzle| mix(salt ^ puzzle.problem.identity()));
        }
        Order::File => {}
    }
}
