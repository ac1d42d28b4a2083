//! What a task's puzzles are chosen by, beyond their level.

use crate::kinds::{Band, Level, Puzzle, Variety, Wish};
use crate::spec::{Effort, Section};

/// A band is cut into sixteen slices, and a run of puzzles takes them in this order, over and over.
/// So a run of any length is spread across the band, and a longer one starts with the same puzzles.
/// Every other one is low: those turns may ask for an uncommon technique, and such puzzles are
/// rarer still when they must be long.
const SLICES: [usize; 16] = [4, 12, 7, 14, 0, 9, 3, 11, 6, 13, 1, 8, 2, 10, 5, 15];
/// How far a level's puzzles commonly reach, as shares of the two ends of its band.
const REACH: (f64, f64) = (0.75, 1.5);

#[derive(Debug, Clone, Default)]
pub struct Criteria {
    /// No puzzle may lie outside it: the section's own range, or else the level's band.
    pub limits: Option<Band>,
    /// Whether the section itself has set those, so that they hold whatever else is given up.
    pub is_stated: bool,
    /// The efforts that the puzzles are spread across, as far as such puzzles turn up.
    pub span: Option<Band>,
    pub variety: Option<Variety>,
    pub is_well_spread: bool,
}

impl Criteria {
    /// For the puzzles of `level` in a section, or for those of any level.
    pub fn of(section: &Section, level: Option<Level>) -> Self {
        let standard = level.and_then(|level| section.offer().standard(level));
        let band = standard.map(|standard| standard.band);
        let is_open = section.leaves_clues_open();
        match section.effort {
            None if is_open => Self {
                limits: band,
                is_stated: false,
                span: band,
                variety: standard.and_then(|standard| standard.variety),
                is_well_spread: true,
            },
            Some(Effort::Within(range)) => Self {
                limits: Some(range),
                is_stated: true,
                span: band.filter(|_| is_open).and_then(|band| span_in(range, band, section)),
                is_well_spread: is_open,
                ..Self::default()
            },
            _ => Self::default(),
        }
    }

    /// Whether there is anything to give up, short of what the section itself asks for.
    pub fn can_be_relaxed(&self) -> bool {
        self.span.is_some() || self.is_well_spread
    }

    pub fn relaxed(&self) -> Self {
        Self {
            limits: self.limits.filter(|_| self.is_stated),
            is_stated: self.is_stated,
            ..Self::default()
        }
    }

    pub fn admits(&self, puzzle: &Puzzle) -> bool {
        self.limits.is_none_or(|limits| limits.contains(puzzle.effort()))
    }

    /// How many different wishes the puzzles take turns at.
    pub fn turns(&self) -> usize {
        if self.span.is_some() { SLICES.len() } else { 1 }
    }

    pub fn wish(&self, turn: usize) -> Wish {
        Wish {
            effort: self.span.map(|span| window(span, SLICES[turn])).or(self.limits),
            is_well_spread: self.is_well_spread,
            is_uncommon: self.variety.is_some_and(|variety| turn.is_multiple_of(variety.period())),
        }
    }
}

/// The part of a section's `range` that falls to the level whose own is `band`.
fn span_in(range: Band, band: Band, section: &Section) -> Option<Band> {
    // Levels that the range itself has chosen share it out, so that the book still climbs.
    let is_shared = section.mix.is_none() && section.usual_levels().len() > 1;
    // Below the easiest band, a grid is nearly full.
    let quickest = section.offer().standards.first()?.band.least;
    let reach = Band::new((band.least * REACH.0).max(quickest), band.most * REACH.1);
    range.overlap(if is_shared { band } else { reach })
}

/// A slice of `span`, and half of each slice beside it. That is twice as easy to hit, and still
/// leaves no gap of more than three slices between the puzzles of neighbouring slices.
fn window(span: Band, slice: usize) -> Band {
    let halves = 2 * SLICES.len();
    let first = span.slice((2 * slice).saturating_sub(1), halves);
    let last = span.slice((2 * slice + 2).min(halves - 1), halves);
    Band::new(first.least, last.most)
}
