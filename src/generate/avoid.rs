//! Reading the books and files that a book avoids.

use super::lock::Lock;
use super::seen::{Seen, Trace};
use super::sources::BATCH;
use crate::error::{Error, Result, quoted};
use crate::import::{Assumed, FilePuzzle, PuzzleFile};
use crate::kinds::{Boxes, default_kind};
use crate::message::either;
use crate::monitor::Monitor;
use crate::parallel;
use crate::spec::{Book, BookKey};

/// The first reading of a file. Tall boxes get a reading of their own, so none is ambiguous.
const USUAL: Assumed = Assumed { kind: None, boxes: Some(Boxes::Wide), option: None };

/// The puzzles of `names`, which are books and files that `book` avoids.
pub fn seen(book: &Book, names: &[String], monitor: &Monitor) -> Result<Seen> {
    let mut seen = Seen::default();
    for name in names {
        avoid(&mut seen, book, name, monitor)
            .map_err(|error| error.at(book.origins.of(&[BookKey::Avoid])))?;
    }
    Ok(seen)
}

fn avoid(seen: &mut Seen, book: &Book, name: &str, monitor: &Monitor) -> Result<()> {
    let file = book.folder.file(name);
    let lock =
        if name.to_lowercase().ends_with(".lock") { file.clone() } else { book.lock_of(name) };
    let is_lock_of = |other: &String| lock.is_same_as(&book.lock_of(other));
    // A series can list all its volumes once, under `[defaults]`: each avoids those before it.
    if is_lock_of(&book.name) || (book.series.later_books.iter().any(is_lock_of) && !lock.exists())
    {
        return Ok(());
    }
    if lock.is_file() {
        let (lock, sections) = Lock::open(&lock, monitor)?;
        let puzzles = [sections.concat(), lock.replaced_puzzles()?].concat();
        seen.avoid(parallel::map(puzzles.len(), |index| Trace::of(&*puzzles[index].solved)));
        return Ok(());
    }
    if !file.is_file() {
        let message = format!("{} is neither a frozen book nor a puzzle file", quoted(name));
        return Err(Error::request(message).hint(either(format!(
            "if it is a book, run `puzzlebook freeze {}` first, or name the original of an edition; if not, mend the name",
            lock.path.file_stem().unwrap_or_default().display()
        ), "if it is a book, go to that book and freeze it first; if not, take it off the list")));
    }
    let puzzles = PuzzleFile::open(&file)?;
    let assumptions = assumptions(book);
    let boards = book.sections.iter().map(|section| section.board);
    let as_grids: Vec<Assumed> = (boards.filter(|board| board.kind.about().grid_format.is_some()))
        .map(|board| Assumed { option: Some(board.option), ..Assumed::of(board.kind) })
        .collect();
    let fields = |&Assumed { kind, boxes, option }: &Assumed| (kind, boxes, option);
    let readings = [&assumptions, &as_grids].map(|all| Vec::from_iter(all.iter().map(fields)));
    seen.avoid(file.world.try_cached(&file.path, &(&puzzles.text, readings), || {
        // A file of plain grids can be read only as the kind of one of the sections.
        let mut all = traces(puzzles.entries(USUAL), monitor).or_else(|error| {
            let read = |&assumed| traces(puzzles.entries(assumed), monitor).ok();
            let all = as_grids.iter().filter_map(read).reduce(|one, other| [one, other].concat());
            // A reading that was cancelled looks like one of the wrong kind.
            monitor.check()?;
            all.ok_or(error)
        })?;
        for &assumed in &assumptions {
            // A grid with square boxes has been solved already, as if they were wide.
            let is_new = |entry: &FilePuzzle| {
                assumed.boxes == Some(Boxes::Wide) || entry.problem.board().has_oblong_boxes()
            };
            let entries = puzzles.entries(assumed).flatten().filter(is_new);
            all.extend(traces(entries.map(Ok), monitor)?);
        }
        Ok::<_, Error>(all)
    })?);
    Ok(())
}

/// The other ways to read a file: a line that names no kind or boxes may have any section's.
fn assumptions(book: &Book) -> Vec<Assumed> {
    let mut all = vec![];
    for section in &book.sections {
        let kind = section.board.kind;
        let is_variant = kind != default_kind() && kind.fits_on_a_line();
        // A section's own file may turn out to have tall boxes.
        let may_be_tall = section.board.boxes == Boxes::Tall || section.selects();
        for &boxes in Boxes::ALL.iter().filter(|&&boxes| boxes == Boxes::Wide || may_be_tall) {
            let assumed = Assumed { kind: is_variant.then_some(kind), boxes: Some(boxes), ..USUAL };
            if assumed != USUAL && !all.contains(&assumed) {
                all.push(assumed);
            }
        }
    }
    all
}

/// Works a batch at a time, since the file may be huge. Improper puzzles are skipped, because no
/// book can contain one.
fn traces(
    mut entries: impl Iterator<Item = Result<FilePuzzle>>,
    monitor: &Monitor,
) -> Result<Vec<Trace>> {
    let mut all = vec![];
    loop {
        monitor.check()?;
        let batch: Vec<FilePuzzle> = entries.by_ref().take(BATCH).collect::<Result<_>>()?;
        if batch.is_empty() {
            return Ok(all);
        }
        let trace = |index: usize| Some(Trace::of(&*batch[index].problem.solve_proper().ok()?));
        all.extend(parallel::map(batch.len(), trace).into_iter().flatten());
    }
}
