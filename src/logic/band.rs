//! A range of effort.

/// From `least` to `most` minutes, both included.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Band {
    pub least: f64,
    pub most: f64,
}

impl std::hash::Hash for Band {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        [self.least, self.most].map(f64::to_bits).hash(state);
    }
}

impl Band {
    pub const fn new(least: f64, most: f64) -> Self {
        Self { least, most }
    }

    pub fn width(self) -> f64 {
        self.most - self.least
    }

    pub fn contains(self, minutes: f64) -> bool {
        (self.least..=self.most).contains(&minutes)
    }

    /// By how many minutes an effort misses it.
    pub fn distance(self, minutes: f64) -> f64 {
        (self.least - minutes).max(minutes - self.most).max(0.0)
    }

    /// What it shares with `other`, unless that is nothing or only an end.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let shared = Self::new(self.least.max(other.least), self.most.min(other.most));
        (shared.least < shared.most).then_some(shared)
    }

    /// One of `count` equal parts, numbered from 0 at the quick end.
    pub fn slice(self, index: usize, count: usize) -> Self {
        let edge = |index: usize| self.least + self.width() * index as f64 / count as f64;
        Self::new(edge(index), edge(index + 1).min(self.most))
    }
}

/// `7-11`.
impl std::fmt::Display for Band {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}-{}", self.least, self.most)
    }
}
