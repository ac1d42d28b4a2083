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
    /// None where there is no rule of variety.
    tally: Option<Tally>,
}

/// The hardest steps of the puzzles chosen so far.
struct Tally {
    rule: Variety,
    chosen: usize,
    /// Only ever looked up, so its order reaches no result.
    by_technique: HashMap<Option<Technique>, usize>,
}

impl Tally {
    fn uses(&self, puzzle: &Puzzle) -> usize {
        self.by_technique.get(&puzzle.grade().hardest).copied().unwrap_or(0)
    }

    /// An uncommon turn has half the limit. That leaves the common techniques to the turns that
    /// can find no other.
    fn allows(&self, puzzle: &Puzzle, is_uncommon: bool) -> bool {
        let limit = self.rule.limit(self.chosen + 1);
        self.uses(puzzle) < if is_uncommon { limit.div_ceil(2) } else { limit }
    }
}

impl Shortlist {
    pub fn new(variety: Option<Variety>) -> Self {
        let tally = variety.map(|rule| Tally { rule, chosen: 0, by_technique: HashMap::new() });
        Self { waiting: VecDeque::new(), tally }
    }

    pub fn drop_variety(&mut self) {
        self.tally = None;
    }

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

    /// Takes the first that meets `wish`, among those whose technique has been chosen least.
    pub fn take_for(&mut self, wish: Wish) -> Option<Candidate> {
        let fits = |puzzle: &Puzzle| wish.effort.is_none_or(|band| band.contains(puzzle.effort()));
        let uses = |puzzle: &Puzzle| self.tally.as_ref().map_or(0, |tally| tally.uses(puzzle));
        let fitting = self.allowed(wish.is_uncommon).filter(|(_, puzzle)| fits(puzzle));
        let (index, _) = fitting.min_by_key(|(_, puzzle)| uses(puzzle))?;
        self.waiting.remove(index)
    }

    /// Takes the one that comes nearest to the `wanted` effort.
    pub fn take_nearest_to(&mut self, wanted: Band) -> Option<Candidate> {
        let miss = |puzzle: &Puzzle| wanted.distance(puzzle.effort());
        let (index, _) =
            self.allowed(false).min_by(|(_, a), (_, b)| miss(a).total_cmp(&miss(b)))?;
        self.waiting.remove(index)
    }

    /// Notes that `puzzle` is the run's next.
    pub fn note(&mut self, puzzle: &Puzzle) {
        if let Some(tally) = &mut self.tally {
            tally.chosen += 1;
            *tally.by_technique.entry(puzzle.grade().hardest).or_default() += 1;
        }
    }

    /// Those that the rule of variety allows next, each with its index.
    fn allowed(&self, is_uncommon: bool) -> impl Iterator<Item = (usize, &Puzzle)> {
        let puzzles = self.waiting.iter().map(|candidate| &candidate.puzzle).enumerate();
        puzzles.filter(move |(_, puzzle)| {
            self.tally.as_ref().is_none_or(|tally| tally.allows(puzzle, is_uncommon))
        })
    }
}
