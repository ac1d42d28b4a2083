//! The puzzles that have been made and not yet used, and the choice of the next among them.
//!
//! A puzzle that misses the effort that it was made for may be just right for a later turn.

use super::seen::Signature;
use crate::kinds::{Band, Puzzle, Technique, Variety, Wish};
use std::collections::{HashMap, VecDeque};

/// The most puzzles that wait. The oldest is dropped to make room for another.
const MOST_KEPT: usize = 96;

pub struct Shortlisted {
    pub puzzle: Puzzle,
    pub signature: Signature,
}

pub struct Shortlist {
    waiting: VecDeque<Shortlisted>,
    variety: Option<Variety>,
    /// How many puzzles have been chosen under the rule of variety.
    chosen: usize,
    /// How many chosen puzzles have each hardest technique. It is only looked up, never iterated.
    by_technique: HashMap<Option<Technique>, usize>,
}

impl Shortlist {
    pub fn new(variety: Option<Variety>) -> Self {
        Self { waiting: VecDeque::new(), variety, chosen: 0, by_technique: HashMap::new() }
    }

    pub fn drop_variety(&mut self) {
        self.variety = None;
    }

    /// Whether a puzzle like this one is waiting already.
    pub fn holds(&self, signature: Signature, disguises_allowed: bool) -> bool {
        let key = signature.key(disguises_allowed);
        self.waiting.iter().any(|other| other.signature.key(disguises_allowed) == key)
    }

    pub fn add(&mut self, candidate: Shortlisted) {
        if self.waiting.len() == MOST_KEPT {
            self.waiting.pop_front();
        }
        self.waiting.push_back(candidate);
    }

    /// Takes the first that meets `wish`, among those whose technique has been chosen least.
    pub fn take_for(&mut self, wish: Wish) -> Option<Shortlisted> {
        let fits = |puzzle: &Puzzle| wish.effort.is_none_or(|band| band.contains(puzzle.effort()));
        let fitting = self.allowed(wish.is_uncommon).filter(|(_, puzzle)| fits(puzzle));
        let (index, _) = fitting.min_by_key(|(_, puzzle)| self.uses(puzzle))?;
        self.waiting.remove(index)
    }

    /// Takes the one that comes nearest to the `wanted` effort.
    pub fn take_nearest_to(&mut self, wanted: Band) -> Option<Shortlisted> {
        let miss = |puzzle: &Puzzle| wanted.distance(puzzle.effort());
        let (index, _) =
            self.allowed(false).min_by(|(_, a), (_, b)| miss(a).total_cmp(&miss(b)))?;
        self.waiting.remove(index)
    }

    /// Counts `puzzle` as chosen, for the rule of variety.
    pub fn note(&mut self, puzzle: &Puzzle) {
        if self.variety.is_some() {
            self.chosen += 1;
            *self.by_technique.entry(puzzle.grade().hardest).or_default() += 1;
        }
    }

    /// How many chosen puzzles share the hardest technique of `puzzle`; 0 with no rule of variety.
    fn uses(&self, puzzle: &Puzzle) -> usize {
        let uses = self.variety.and_then(|_| self.by_technique.get(&puzzle.grade().hardest));
        uses.copied().unwrap_or(0)
    }

    /// The waiting puzzles that the rule of variety allows next, each with its index.
    fn allowed(&self, is_uncommon: bool) -> impl Iterator<Item = (usize, &Puzzle)> {
        let limit = self.variety.map_or(usize::MAX, |rule| rule.limit(self.chosen + 1));
        // Halving the limit on some turns leaves the common techniques for the other turns.
        let limit = if is_uncommon { limit.div_ceil(2) } else { limit };
        let puzzles = self.waiting.iter().map(|candidate| &candidate.puzzle).enumerate();
        puzzles.filter(move |(_, puzzle)| self.uses(puzzle) < limit)
    }
}
