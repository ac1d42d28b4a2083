//! Doing a task by going on from where an earlier build left it, in a world that keeps results.
//!
//! A stream's course depends on its task, its seed, and what it is told of the puzzles that it
//! meets. Where all three are as they were, it would take the same course again.

use super::seen::{Seen, Signature, Standing};
use super::stream::{Journal, Paused, Stream, Taken};
use crate::error::Error;
use crate::kinds::Puzzle;
use crate::world::{Memo, lock};

/// A book with a page budget is made at several lengths, and each may give a task other repeats.
const MOST_COURSES: usize = 4;

/// How a task went, as far as it has gone.
struct Course {
    paused: Paused,
    /// Each puzzle that turned up, and how it stood before the task began.
    met: Vec<(Signature, Standing)>,
    taken: Vec<Taken>,
}

/// Hands over all of a stream's puzzles in batches, and makes only those that are not known.
pub fn finish<E: From<Error>>(
    stream: &mut Stream,
    memo: &Memo,
    seen: &mut Seen,
    mut take: impl FnMut(Vec<Puzzle>) -> Result<(), E>,
) -> Result<(), E> {
    let slot = memo.slot::<Vec<Course>>(&stream.origin());
    let still_holds = |course: &mut Course| {
        course.met.iter().all(|&(signature, standing)| seen.standing(signature) == standing)
    };
    let earlier = lock(&slot).extract_if(.., still_holds).next();
    let (mut met, mut taken) = match earlier {
        Some(Course { paused, met, taken }) => {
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
        met.extend(
            journal.met.into_iter().map(|signature| (signature, before.standing(signature))),
        );
        taken.extend(journal.taken);
    }
    let mut courses = lock(&slot);
    courses.insert(0, Course { paused: stream.pause(), met, taken });
    courses.truncate(MOST_COURSES);
    outcome
}
