//! The puzzles that have been made and not yet used, and the choice of the next among them.
//!
//! A puzzle that misses the effort that it was made for may be just right for a later turn.

use super::seen::Signature;
use crate::kinds::{Band, Puzzle, Technique, Variety, Wish};
use std::collections::{HashMap, VecDeque};

/// The oldest make way once there are so many.
const MOST_KEPT: usize = 96;

pub struct Candidate {
    pub puzzle: Puzzle,
    pub signature: Signature,
}

#[derive(Default)]
pub struct Shortlist {
    waiting: VecDeque<Candidate>,
    chosen: usize,
    /// How many of the chosen have each hardest step, if variety counts. It is only looked up.
    by_technique: HashMap<Option<Technique>, usize>,
}

impl Shortlist {
    /// Whether a puzzle like this one is waiting already.
    pub fn holds(&self, signature: Signature, disguises_allowed: bool) -> bool {
        let key = signature.key(disguises_allowed);
        self.waiting.iter().any(|other| other.signature.key(disguises_allowed) == key)
    }

    pub fn add(&mut self, candidate: Candidate) {
        if self.waiting.len() == MOST_KEPT {
            self.waiting.pop_front();
        }
        self.waiting.push_back(candidate);
    }

    /// Where the first is that meets `wish`, or with a rule of variety, the one whose technique has
    /// been chosen least.
    pub fn best_for(&self, wish: Wish, variety: Option<Variety>) -> Option<usize> {
        let limit = self.limit(variety);
        // An uncommon turn leaves the common techniques to the turns that can find no other.
        let limit = if wish.is_uncommon { limit.div_ceil(2) } else { limit };
        let fits = |puzzle: &Puzzle| wish.effort.is_none_or(|band| band.contains(puzzle.effort()));
        let fitting = self.puzzles().filter(|(_, puzzle)| fits(puzzle));
        let uses = fitting.map(|(index, puzzle)| (self.uses(puzzle), index));
        uses.min().filter(|&(uses, _)| uses < limit).map(|(_, index)| index)
    }

    /// Where the one is that comes nearest to the `wanted` effort.
    pub fn nearest_to(&self, wanted: Band, variety: Option<Variety>) -> Option<usize> {
        let allowed = self.puzzles().filter(|(_, puzzle)| self.uses(puzzle) < self.limit(variety));
        let misses = allowed.map(|(index, puzzle)| (index, wanted.distance(puzzle.effort())));
        misses.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(index, _)| index)
    }

    pub fn remove(&mut self, index: usize) -> Option<Candidate> {
        self.waiting.remove(index)
    }

    /// Notes that `puzzle` is the run's next.
    pub fn note(&mut self, puzzle: &Puzzle, variety: Option<Variety>) {
        self.chosen += 1;
        if variety.is_some() {
            *self.by_technique.entry(puzzle.grade().hardest).or_default() += 1;
        }
    }

    fn puzzles(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        self.waiting.iter().map(|candidate| &candidate.puzzle).enumerate()
    }

    /// How many of the chosen share its hardest step, where that is counted.
    fn uses(&self, puzzle: &Puzzle) -> usize {
        if self.by_technique.is_empty() {
            return 0;
        }
        self.by_technique.get(&puzzle.grade().hardest).copied().unwrap_or(0)
    }

    /// How many may share one, once the next has been chosen.
    fn limit(&self, variety: Option<Variety>) -> usize {
        variety.map_or(usize::MAX, |variety| variety.limit(self.chosen + 1))
    }
}
