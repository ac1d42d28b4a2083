//! Doing a task by going on from where an earlier build left it, in a world that keeps results.
//!
//! A stream's course depends on its task, its seed, and what it is told of the puzzles that it
//! meets. Where all three are as they were, it would take the same course again.

use super::seen::{Seen, SeenStatus, Signature};
use super::stream::{Journal, Paused, Stream, Taken};
use crate::error::Error;
use crate::kinds::Puzzle;
use crate::world::{Cache, locked};

/// A book with a page budget is made at several lengths, and each may give a task other repeats.
const MOST_SAVED: usize = 4;

/// How a task went, as far as it has gone.
struct SavedSearch {
    paused: Paused,
    /// Each puzzle that turned up, and how it stood before the task began.
    met: Vec<(Signature, SeenStatus)>,
    taken: Vec<Taken>,
}

/// Hands over all of a stream's puzzles in batches, and makes only those that are not known.
pub fn finish<E: From<Error>>(
    stream: &mut Stream,
    cache: &Cache,
    seen: &mut Seen,
    mut take: impl FnMut(Vec<Puzzle>) -> Result<(), E>,
) -> Result<(), E> {
    let slot = cache.entry::<Vec<SavedSearch>>(&stream.origin());
    let still_holds = |saved: &mut SavedSearch| {
        saved.met.iter().all(|&(signature, status)| seen.status(signature) == status)
    };
    let earlier = locked(&slot).extract_if(.., still_holds).next();
    let (mut met, mut taken) = match earlier {
        Some(SavedSearch { paused, met, taken }) => {
            stream.resume(paused);
            (met, taken)
        }
        None => (vec![], vec![]),
    };

    let before = (taken.len() < stream.count()).then(|| seen.clone());
    let known = &taken[..taken.len().min(stream.count())];
    for Taken { signature, disguises_allowed, .. } in known {
        seen.admit(*signature, *disguises_allowed);
    }
    stream.journal = Some(Journal::default());
    let known = known.iter().map(|known| known.puzzle.clone()).collect();
    let outcome = take(known).and_then(|()| stream.finish(seen, take));

    // What a cancelled or a failed build has made is kept too.
    if let Some((journal, before)) = stream.journal.take().zip(before) {
        met.extend(journal.met.into_iter().map(|signature| (signature, before.status(signature))));
        taken.extend(journal.taken);
    }
    let mut all = locked(&slot);
    all.insert(0, SavedSearch { paused: stream.pause(), met, taken });
    all.truncate(MOST_SAVED);
    outcome
}
