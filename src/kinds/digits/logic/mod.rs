//! The solvers, which are the crate in `src/logic`, with the names and levels of their techniques.

#[cfg(test)]
mod tests;

pub use puzzlebook_logic::*;

use crate::kinds::{self, Grade, Level};
use crate::named::Named;
use crate::text::WordKey;

impl Named for DigitTechnique {
    fn all() -> &'static [Self] {
        Self::ALL
    }

    fn name(self) -> &'static str {
        self.name()
    }
}

impl WordKey for DigitTechnique {}

/// The level of a puzzle whose hardest step is `technique`.
pub fn level_of(grading: &Grading, technique: DigitTechnique) -> Level {
    Level::ALL[grading.levels_above_easy(technique)]
}

/// Nothing beyond the techniques is made, so that level has the master's aim.
pub fn aim_of(grading: &Grading, level: Level) -> dig::Aim {
    grading.aim(level.min(Level::Master) as usize)
}

/// Outside the family, a technique is only a name and a level.
pub fn described(grading: &Grading, technique: DigitTechnique) -> kinds::Technique {
    kinds::Technique { name: technique.name(), level: level_of(grading, technique) }
}

/// Grades a proper puzzle.
pub fn grade(rules: &Rules, givens: &[Digit]) -> Grade {
    let mut position = Position::new(rules, givens);
    let path = ladder::path(&mut position);
    let hardest = path.iter().map(|step| step.technique).max();
    let hardest = hardest.map(|technique| described(rules.grading, technique));
    let level = if position.is_solved() {
        hardest.map_or(Level::Easy, |hardest| hardest.level)
    } else {
        Level::Beyond
    };
    let score = path.iter().map(|step| step.technique.points()).sum();
    Grade { level, hardest, score }
}

/// What each printed total, result or sign rules out on its own.
pub fn printed_steps<'p>(at: &'p Position) -> impl Iterator<Item = DigitStep> + 'p {
    let is_printed = |&id: &usize| {
        at.rules.constraints[id].as_sum().is_none_or(|sum| matches!(sum.basis, Basis::Printed(_)))
    };
    let printed = (0..at.rules.constraints.len()).filter(is_printed);
    printed.filter_map(|id| ladder::constraint_step(at, id))
}
