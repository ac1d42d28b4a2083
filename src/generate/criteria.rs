//! What a task's puzzles are chosen by, beyond their level.

use crate::kinds::{Band, Level, Puzzle, Standard, Variety, Wish};
use crate::spec::{Effort, Section};

/// The order in which puzzles take the sixteen slices of a band, over and over. Any number of
/// puzzles is then spread across the band, and a longer section starts with the same puzzles.
///
/// The even turns take low slices, because they may also ask for an uncommon technique, and long
/// puzzles with one are very rare. Turns 0, 4, 8 and 12 descend, so that each can use the near
/// misses of the one before.
const SLICES: [usize; 16] = [6, 12, 1, 14, 4, 9, 7, 11, 2, 13, 5, 8, 0, 10, 3, 15];

#[derive(Debug, Clone, Default, Hash)]
pub struct Criteria {
    /// The efforts allowed: the section's own range, or else the level's band.
    pub limits: Option<Band>,
    /// Whether `limits` come from the section, in which case they are never relaxed.
    pub is_stated: bool,
    /// The efforts that the puzzles are spread across, as far as such puzzles turn up.
    pub span: Option<Band>,
    pub variety: Option<Variety>,
    pub is_well_spread: bool,
    /// The turn that the first puzzle takes.
    pub first_turn: usize,
}

impl Criteria {
    /// For the puzzles of `level` in a section, or for those of any level.
    pub fn of(section: &Section, level: Option<Level>) -> Self {
        let standard = level.and_then(|level| section.offer().standard(level));
        let is_open = section.leaves_clues_open();
        match section.effort {
            None if is_open => Self {
                limits: standard.map(|standard| standard.band),
                is_stated: false,
                span: standard.map(|standard| standard.band),
                variety: standard.and_then(|standard| standard.variety),
                is_well_spread: true,
                first_turn: 0,
            },
            Some(Effort::Within(range)) => {
                let standard = standard.filter(|_| is_open);
                // Far from its band, a level has too few uncommon puzzles.
                let near = standard.filter(|standard| standard.band.overlap(range).is_some());
                Self {
                    limits: Some(range),
                    is_stated: true,
                    span: standard.and_then(|standard| span_in(range, standard, section)),
                    variety: near.and_then(|standard| standard.variety),
                    is_well_spread: is_open,
                    first_turn: 0,
                }
            }
            _ => Self::default(),
        }
    }

    /// Looser criteria, or `None` if nothing is left to give up. The first step keeps only the
    /// limits. The second drops those too, unless the section stated them.
    pub fn relaxed(&self) -> Option<Self> {
        if self.is_well_spread {
            return Some(Self { span: None, variety: None, is_well_spread: false, ..*self });
        }
        (self.limits.is_some() && !self.is_stated).then(Self::default)
    }

    pub fn admits(&self, puzzle: &Puzzle) -> bool {
        self.limits.is_none_or(|limits| limits.contains(puzzle.effort()))
    }

    /// How many different wishes the puzzles cycle through.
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

/// The part of a section's `range` that falls to one of its levels. They share it out in order, so
/// that the book still climbs.
fn span_in(range: Band, standard: Standard, section: &Section) -> Option<Band> {
    let offer = section.offer();
    let mix = section.mix.clone().unwrap_or_else(|| section.usual_mix());
    let levels: Vec<Level> = mix.0.into_keys().collect();
    let place = levels.iter().position(|&level| level == standard.level)?;
    let has_a_part =
        |&level: &Level| offer.standard(level).and_then(|own| own.band.overlap(range)).is_some();
    let part = if levels.iter().all(has_a_part) {
        // Each keeps its band, and the outer two also take what lies beyond.
        let least = if place == 0 { range.least } else { standard.band.least };
        let most = if place + 1 == levels.len() { range.most } else { standard.band.most };
        Band::new(least, most)
    } else {
        range.slice(place, levels.len())
    };
    part.overlap(range)?.overlap(offer.reach(standard.level)?)
}

/// A slice of `span`, and half of each slice beside it. That is twice as easy to hit, and still
/// leaves no gap of more than three slices between the puzzles of neighbouring slices.
fn window(span: Band, slice: usize) -> Band {
    let halves = 2 * SLICES.len();
    let first = span.slice((2 * slice).saturating_sub(1), halves);
    let last = span.slice((2 * slice + 2).min(halves - 1), halves);
    Band::new(first.least, last.most)
}
