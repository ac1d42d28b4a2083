//! The puzzles that must not come again.

use crate::kinds::{Provenance, Puzzle, Solved, UsedMaterial};
use std::collections::HashSet;

/// Recognises a puzzle: `identity` matches only the puzzle itself, and `fingerprint` also matches
/// its disguises, such as the same grid rotated or with its digits swapped.
#[derive(Debug, Clone, Copy)]
pub struct Signature {
    identity: u64,
    fingerprint: u64,
}

impl Signature {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { identity: puzzle.problem().identity(), fingerprint: puzzle.solved.fingerprint() }
    }

    /// The number that two puzzles must share to count as repeats.
    pub fn key(self, disguises_allowed: bool) -> u64 {
        if disguises_allowed { self.identity } else { self.fingerprint }
    }
}

/// The puzzles that a book has used or avoids. The sets are only looked up, never iterated.
#[derive(Debug, Clone, Default)]
pub struct Seen {
    used: HashSet<u64>,
    avoided: HashSet<u64>,
    pub material: UsedMaterial,
}

/// All that is kept of a puzzle that is avoided.
#[derive(Debug, Clone, Copy)]
pub struct Trace {
    fingerprint: u64,
    provenance: Option<Provenance>,
}

impl Trace {
    pub fn of(solved: &dyn Solved) -> Self {
        Self { fingerprint: solved.fingerprint(), provenance: solved.provenance() }
    }
}

/// All that can be learnt of one puzzle by asking a [`Seen`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeenStatus {
    is_avoided: bool,
    is_repeat: bool,
    is_disguise: bool,
}

impl Seen {
    pub fn status(&self, signature: Signature) -> SeenStatus {
        SeenStatus {
            is_avoided: self.avoids(signature),
            is_repeat: self.repeats(signature, true),
            is_disguise: self.repeats(signature, false),
        }
    }

    pub fn avoid(&mut self, traces: impl IntoIterator<Item = Trace>) {
        for Trace { fingerprint, provenance } in traces {
            // A file may be read in several ways, and a topic must count once.
            let is_new = self.avoided.insert(fingerprint);
            provenance.filter(|_| is_new).into_iter().for_each(|own| self.material.note(own));
        }
    }

    pub fn avoids_puzzle(&self, puzzle: &Puzzle) -> bool {
        !self.avoided.is_empty() && self.avoids(Signature::of(puzzle))
    }

    pub fn avoids(&self, signature: Signature) -> bool {
        self.avoided.contains(&signature.fingerprint)
    }

    /// Records a puzzle as used, or returns false if it is avoided or a repeat.
    pub fn admit(&mut self, signature: Signature, disguises_allowed: bool) -> bool {
        if self.avoids(signature) || self.repeats(signature, disguises_allowed) {
            return false;
        }
        self.used.extend([signature.identity, signature.key(disguises_allowed)]);
        true
    }

    /// Notes a puzzle that is in the book already.
    pub fn note(&mut self, puzzle: &Puzzle, signature: Signature) {
        puzzle.solved.provenance().into_iter().for_each(|own| self.material.note(own));
        self.used.extend([signature.identity, signature.fingerprint]);
    }

    pub fn repeats(&self, signature: Signature, disguises_allowed: bool) -> bool {
        self.used.contains(&signature.key(disguises_allowed))
    }
}
