//! What a level's puzzles are chosen by, unless their section says otherwise.

use super::{Band, Level};
use itertools::Itertools;

/// The standard that one level of one kind and size is held to.
#[derive(Debug, Clone, Copy)]
pub struct Standard {
    pub level: Level,
    /// The puzzles are spread evenly across it.
    pub band: Band,
    pub variety: Option<Variety>,
}

/// No technique may be the hardest step of more than `most` puzzles in every `of`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variety {
    pub most: usize,
    pub of: usize,
}

impl Standard {
    /// One for each level from easy up. Each band starts where the one before it ends.
    pub fn climbing(edges: &[f64]) -> Vec<Self> {
        Self::for_bands(edges.iter().copied().tuple_windows())
    }

    /// Climbing bands for a kind of many sizes. Each edge is `base` minutes, so many more, and so many
    /// more for each of the grid's `cells`.
    pub fn for_area(base: f64, cells: usize, edges: &[(f64, f64)]) -> Vec<Self> {
        let minutes = edges.iter().map(|(more, each)| base + more + each * cells as f64);
        Self::climbing(&Vec::from_iter(minutes.map(|minutes| (minutes * 10.0).round() / 10.0)))
    }

    /// Climbing bands, with a rule of variety for the expert and the master.
    pub fn climbing_and_varied(edges: &[f64]) -> Vec<Self> {
        let variety = |level| match level {
            Level::Expert => Some(Variety { most: 3, of: 4 }),
            Level::Master => Some(Variety { most: 1, of: 3 }),
            _ => None,
        };
        let standards = Self::climbing(edges).into_iter();
        standards.map(|standard| Self { variety: variety(standard.level), ..standard }).collect()
    }

    /// A `share` of the least effort in its band, rounded down to a tenth of a minute.
    pub fn share_of_least(self, share: f64) -> f64 {
        (self.band.least * share * 10.0).floor() / 10.0
    }

    /// One for each level from easy up, from the least and the most of its band.
    pub fn for_bands(bands: impl IntoIterator<Item = (f64, f64)>) -> Vec<Self> {
        let levels =
            Level::ALL.iter().zip(bands.into_iter().map(|(least, most)| Band::new(least, most)));
        levels.map(|(&level, band)| Self { level, band, variety: None }).collect()
    }
}

impl Variety {
    /// How often a puzzle must be of an uncommon technique: at most 3 in 4 alike means every
    /// fourth. `most` must be less than `of`.
    pub fn period(self) -> usize {
        self.of.div_ceil(self.of - self.most)
    }

    /// How many of a run's first `count` puzzles may share their hardest step.
    pub fn limit(self, count: usize) -> usize {
        (count * self.most / self.of).max(1)
    }
}
