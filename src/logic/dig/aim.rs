//! How hard a puzzle must be, by the techniques that it needs.

use crate::{Budget, CellSet, ClueTester, DigitTechnique, Exhausted};

/// The part of the ladder in which a puzzle's hardest step must lie.
#[derive(Debug, Clone, Copy)]
pub struct Aim {
    /// Techniques up to this one must stall.
    pub floor: Option<DigitTechnique>,
    /// Techniques up to this one must finish.
    pub ceiling: DigitTechnique,
}

impl Aim {
    pub fn technique(technique: DigitTechnique) -> Self {
        Self { floor: technique.previous(), ceiling: technique }
    }

    pub fn up_to(ceiling: DigitTechnique) -> Self {
        Self { floor: None, ceiling }
    }

    /// Whether just one technique will do.
    pub fn is_narrow(self) -> bool {
        self.floor == self.ceiling.previous()
    }

    pub fn is_too_easy(
        self,
        tester: &ClueTester,
        given: &CellSet,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        self.floor.map_or(Ok(false), |floor| tester.finishes(given, floor, budget))
    }

    /// Whether a puzzle with this hardest step meets it.
    pub fn admits(self, hardest: DigitTechnique) -> bool {
        self.floor.is_none_or(|floor| floor < hardest) && hardest <= self.ceiling
    }
}
