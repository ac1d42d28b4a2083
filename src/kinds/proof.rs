//! The proof that a puzzle passes before it is printed, stored or returned.

use super::Puzzle;
use super::puzzle::COUNTING_WORK;
use crate::logic::{Budget, Digit, Exhausted, Rules, Solutions, count};

type Counter = fn(&Rules, &[Digit], &mut Budget) -> Result<Solutions, Exhausted>;

impl Puzzle {
    /// Whether its solution keeps the rules, and the general counter finds no other. No maker asks
    /// that counter whether its clues are enough.
    pub fn is_proved(&self) -> bool {
        self.is_proved_by(count::plain)
    }

    /// The same, but with the fast counter for classic 9x9, to keep up with a stream of them.
    pub fn is_proved_quickly(&self) -> bool {
        self.is_proved_by(count::solutions)
    }

    fn is_proved_by(&self, counter: Counter) -> bool {
        let rules = self.problem.rules();
        // The counters also fill the makers' grids, so the solution is checked without them.
        if !rules.are_kept_by(&self.solution) {
            return false;
        }
        let found = counter(&rules, &self.problem.givens, &mut Budget::new(COUNTING_WORK));
        matches!(found, Ok(Solutions::One(only)) if only == self.solution)
    }
}
