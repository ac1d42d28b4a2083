//! Other puzzles in some places of a frozen book, with all the rest left as they are.

use super::lock::Lock;
use super::seen::{Seen, Signature};
use super::stream::Stream;
use super::{avoid, frozen, prove_all, sources, tasks};
use crate::error::{Error, Result, quoted};
use crate::kinds::{Band, Puzzle};
use crate::monitor::Monitor;
use crate::parallel;
use crate::spec::{Book, Label, Mix, Numbered, Order, Section};

/// How far the new effort may be from the old, as a share of it. Each is tried in turn.
const TOLERANCES: [f64; 3] = [0.03, 0.08, 0.2];
/// Efforts are kept to a hundredth of a minute.
const ROUNDING: f64 = 0.004;
/// A search for a close match gives up after one part in so many of the usual patience.
const HASTE: u64 = 8;

#[derive(Debug)]
pub struct Replacement {
    pub label: Label,
    pub old: Puzzle,
    pub new: Puzzle,
}

/// The book's lock with other puzzles at `places`, which are numbers as the book prints them.
pub fn replace(
    book: &Book,
    places: &[String],
    monitor: &Monitor,
) -> Result<(Lock, Vec<Replacement>)> {
    let (mut lock, mut contents) = frozen::open(book, monitor)?;
    let places = found(places, &book.numbered(&contents.lengths()), book)?;
    let mut seen = taken(book, &lock, &contents.sections, monitor)?;
    let mut replacements = vec![];
    for Numbered { section, index, label } in places {
        let puzzles = &mut contents.sections[section];
        let old = puzzles[index].clone();
        let own = &book.sections[section];
        // Another seed for each puzzle that goes, so that no search starts where an earlier one did.
        let seed = format!("{} without {}", lock.seed, old.problem().identity());
        let search = Search { section: own, old: &old, seed: &seed, monitor };
        let new = search.run(between_neighbours(puzzles, index, own), &mut seen)?.ok_or_else(|| {
            let message = format!("no other {} {} of about {} minutes was found for puzzle {label}, so the lock is left as it is", old.level, old.board(), old.effort());
            let hint = if own.selects() { "the section's file has none left" } else { "such puzzles are too rare" };
            Error::failure(message).hint(format!("{hint}; `puzzlebook freeze {} --force` makes the whole book again", book.name))
        })?;
        prove_all(std::slice::from_ref(&new), monitor)?;
        let record = &mut lock.sections[section].puzzles[index];
        lock.replaced.push(std::mem::replace(record, new.record()));
        puzzles[index] = new.clone();
        replacements.push(Replacement { label, old, new });
    }
    Ok((lock, replacements))
}

/// The places that were typed, each once.
fn found(typed: &[String], all: &[Numbered], book: &Book) -> Result<Vec<Numbered>> {
    let mut places: Vec<Numbered> = vec![];
    for text in typed {
        let place = all.iter().find(|place| place.label.to_string() == text.trim());
        let place = place.ok_or_else(|| {
            let (first, last) = (all[0].label, all[all.len() - 1].label);
            let form = if first.version.is_some() { ", as VERSION:NUMBER" } else { "" };
            Error::request(format!("`{}` has no puzzle {}", book.name, quoted(text)))
                .hint(format!("its puzzles run from {first} to {last}{form}"))
        })?;
        if places.iter().all(|known| known.label != place.label) {
            places.push(*place);
        }
    }
    Ok(places)
}

/// All that a new puzzle must differ from: the book's own, past and present, and what it avoids.
fn taken(book: &Book, lock: &Lock, sections: &[Vec<Puzzle>], monitor: &Monitor) -> Result<Seen> {
    let is_there = |name: &&String| {
        !lock.avoid.contains(name) || book.folder.file(name).exists() || book.lock_of(name).exists()
    };
    // A later volume may have taken the very puzzles that this one left.
    let later = book.series.later_books.iter().filter(|name| book.lock_of(name).exists());
    let avoided: Vec<String> =
        book.series.avoid.iter().filter(is_there).chain(later).cloned().collect();
    let mut seen = avoid::seen(book, &avoided, monitor)?;
    let own = [sections.concat(), lock.replaced_puzzles()?].concat();
    for signature in parallel::map(own.len(), |index| Signature::of(&own[index])) {
        seen.note(signature);
    }
    Ok(seen)
}

/// The efforts that keep the section's own range and, in a ramp, its climb.
fn between_neighbours(puzzles: &[Puzzle], index: usize, section: &Section) -> Band {
    let count = puzzles.len() / section.copies;
    let copy = &puzzles[index / count * count..][..count];
    let (before, after) = (&copy[..index % count], &copy[index % count + 1..]);
    let is_neighbour =
        |other: &&Puzzle| section.order == Order::Ramp && other.level == puzzles[index].level;
    let least = before.iter().rfind(is_neighbour).map_or(0.0, Puzzle::effort);
    let most = after.iter().find(is_neighbour).map_or(f64::MAX, Puzzle::effort);
    Band::new(least - ROUNDING, most + ROUNDING)
}

struct Search<'a> {
    section: &'a Section,
    old: &'a Puzzle,
    seed: &'a str,
    monitor: &'a Monitor,
}

impl Search<'_> {
    /// The closest match that turns up, if possible within `in_order`.
    fn run(&self, in_order: Band, seen: &mut Seen) -> Result<Option<Puzzle>> {
        let effort = self.old.effort();
        let near =
            TOLERANCES.map(|share| Band::new(effort * (1.0 - share), effort * (1.0 + share)));
        let bands = near[0].overlap(in_order).into_iter().chain(near);
        let within_range = |band: Band| {
            self.section.effort_range().map_or(Some(band), |range| range.overlap(band))
        };
        let bands: Vec<Band> = bands.filter_map(within_range).collect();
        for (index, &band) in bands.iter().enumerate() {
            let Some(task) = tasks::for_replacement(self.section, self.old, band, self.monitor)?
            else {
                return self.nearest_in_file(seen);
            };
            let mut stream = Stream::new(task, self.seed, self.section, self.monitor);
            if index + 1 < bands.len() {
                stream.patience /= HASTE;
            }
            match stream.next_batch(seen) {
                Ok(batch) => return Ok(batch.and_then(|mut batch| batch.pop())),
                Err(error) if error.is_cancelled() => return Err(error),
                // None came in this band, so a wider one is tried.
                Err(_) => {}
            }
        }
        Ok(None)
    }

    /// A file may have nothing close, and then its nearest of the same level is the best there is.
    fn nearest_in_file(&self, seen: &mut Seen) -> Result<Option<Puzzle>> {
        let mix = Some(Mix::even([self.old.level]));
        let all = Section { count: None, cycle: None, copies: 1, mix, ..self.section.clone() };
        let mut candidates = sources::select(
            &all,
            Book::MOST_PUZZLES,
            &mut Seen::default(),
            &mut vec![],
            self.monitor,
        )?;
        candidates.retain(|puzzle| puzzle.board() == self.old.board());
        let efforts = parallel::map(candidates.len(), |index| candidates[index].effort());
        let miss = |&index: &usize| (efforts[index] - self.old.effort()).abs();
        let mut order: Vec<usize> = (0..candidates.len()).collect();
        order.sort_by(|one, other| miss(one).total_cmp(&miss(other)));
        let mut nearest_first = order.into_iter().map(|index| &candidates[index]);
        Ok(nearest_first.find(|puzzle| seen.admit(Signature::of(puzzle), false)).cloned())
    }
}
