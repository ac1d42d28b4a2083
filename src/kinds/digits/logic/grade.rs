//! Grading a puzzle by its solving path.

use super::{Digit, Position, Rules, Technique, ladder};
use crate::kinds::{Grade, Level};

/// Grades a proper puzzle.
pub fn grade(rules: &Rules, givens: &[Digit]) -> Grade {
    let mut position = Position::new(rules, givens);
    let path = ladder::path(&mut position);
    let hardest = path.iter().map(|step| step.technique).max();
    let level = if position.is_solved() {
        hardest.map_or(Level::Easy, Technique::level)
    } else {
        Level::Beyond
    };
    let score = path.iter().map(|step| step.technique.points()).sum();
    Grade { level, hardest: hardest.map(Into::into), score }
}
