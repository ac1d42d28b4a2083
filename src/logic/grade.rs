//! What a solving path says about a puzzle.

use super::{Digit, Level, Position, Rules, Technique, ladder};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grade {
    pub level: Level,
    /// The highest rung used; none if no step could be taken.
    pub hardest: Option<Technique>,
    pub score: u32,
}

impl Grade {
    /// Grades a proper puzzle.
    pub fn of(rules: &Rules, givens: &[Digit]) -> Self {
        let mut position = Position::new(rules, givens);
        let path = ladder::path(&mut position);
        let hardest = path.iter().map(|step| step.technique).max();
        let level = match position.is_solved() {
            true => hardest.map_or(Level::Easy, Technique::level),
            false => Level::Beyond,
        };
        Self { level, hardest, score: path.iter().map(|step| step.technique.points()).sum() }
    }
}
