//! Runs a task. In a world with a cache, it resumes the search that an earlier build left.
//!
//! A stream's results depend on its task, its seed, and whether each puzzle that it meets has been
//! seen before. If all three are unchanged, running it again would give the same puzzles.

use super::seen::{Seen, SeenStatus, Signature};
use super::stream::{AcceptedPuzzle, Journal, SearchState, Stream};
use crate::error::Error;
use crate::finding::Finding;
use crate::kinds::Puzzle;
use crate::world::{Cache, locked};

/// The searches kept for one task. A book with a page budget is made at several lengths, and at
/// each length other puzzles may count as repeats.
const MOST_SAVED: usize = 4;

struct SavedSearch {
    state: SearchState,
    /// Each puzzle that the search met, with its status before the task began.
    met: Vec<(Signature, SeenStatus)>,
    accepted: Vec<AcceptedPuzzle>,
}

/// Hands over all of a stream's puzzles in batches, and makes only those that are not cached.
pub fn finish<E: From<Error>>(
    mut stream: Stream,
    cache: Option<&Cache>,
    seen: &mut Seen,
    mut take: impl FnMut(Vec<Puzzle>) -> Result<(), E>,
) -> Result<Vec<Finding>, E> {
    let Some(cache) = cache else { return stream.finish(seen, take) };
    let searches = cache.entry::<Vec<SavedSearch>>(&stream.cache_key());
    let is_still_valid = |saved: &mut SavedSearch| {
        saved.met.iter().all(|&(signature, status)| seen.status(signature) == status)
    };
    let (mut met, mut accepted) = (vec![], vec![]);
    if let Some(saved) = locked(&searches).extract_if(.., is_still_valid).next() {
        stream.resume(saved.state);
        (met, accepted) = (saved.met, saved.accepted);
    }

    let before = (accepted.len() < stream.task.count).then(|| seen.clone());
    let mut cached = vec![];
    for earlier in accepted.iter().take(stream.task.count) {
        seen.admit(earlier.signature, earlier.disguises_allowed);
        cached.push(earlier.puzzle.clone());
    }
    stream.journal = Some(Journal::default());
    let outcome = take(cached).and_then(|()| stream.finish(seen, take));

    // The search is saved even if the build was cancelled or has failed.
    if let Some((journal, before)) = stream.journal.zip(before) {
        met.extend(journal.met.into_iter().map(|signature| (signature, before.status(signature))));
        accepted.extend(journal.accepted);
    }
    let mut searches = locked(&searches);
    searches.insert(0, SavedSearch { state: stream.search, met, accepted });
    searches.truncate(MOST_SAVED);
    outcome
}
