//! The puzzles that have been made and not yet used, and the choice of the next among them.
//!
//! A puzzle that misses the effort that it was made for may be just right for a later turn.

use super::criteria::Criteria;
use super::seen::Signature;
use crate::kinds::{Band, Puzzle, Technique};
use std::collections::{HashMap, VecDeque};

/// The oldest make way once there are so many.
const MOST_KEPT: usize = 64;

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
    pub fn add(&mut self, candidate: Candidate) {
        if self.waiting.len() == MOST_KEPT {
            self.waiting.pop_front();
        }
        self.waiting.push_back(candidate);
    }

    /// Where the first that takes the `wanted` time is.
    pub fn first_in(&self, wanted: Option<Band>, criteria: &Criteria) -> Option<usize> {
        self.waiting.iter().position(|Candidate { puzzle, .. }| {
            wanted.is_none_or(|wanted| wanted.contains(puzzle.effort()))
                && self.allows(puzzle, criteria)
        })
    }

    /// Where the one that comes nearest to it is.
    pub fn nearest_to(&self, wanted: Band, criteria: &Criteria) -> Option<usize> {
        let puzzles = self.waiting.iter().map(|candidate| &candidate.puzzle).enumerate();
        let allowed = puzzles.filter(|(_, puzzle)| self.allows(puzzle, criteria));
        let misses = allowed.map(|(index, puzzle)| (index, wanted.distance(puzzle.effort())));
        misses.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(index, _)| index)
    }

    pub fn remove(&mut self, index: usize) -> Option<Candidate> {
        self.waiting.remove(index)
    }

    /// Notes that `puzzle` is the run's next.
    pub fn note(&mut self, puzzle: &Puzzle, criteria: &Criteria) {
        self.chosen += 1;
        if criteria.variety.is_some() {
            *self.by_technique.entry(puzzle.grade().hardest).or_default() += 1;
        }
    }

    fn allows(&self, puzzle: &Puzzle, criteria: &Criteria) -> bool {
        let alike = || self.by_technique.get(&puzzle.grade().hardest).copied().unwrap_or(0);
        criteria.band.is_none_or(|band| band.contains(puzzle.effort()))
            && criteria.variety.is_none_or(|variety| alike() < variety.limit(self.chosen + 1))
    }
}
