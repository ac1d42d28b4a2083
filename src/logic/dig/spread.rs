//! Well-spread clues: what a setter looks for before signing a puzzle.

use crate::{CellSet, Digit, Position, Role, Rules};

/// The sets of cells that must each hold a given.
#[derive(Default)]
pub struct Spread(Vec<CellSet>);

impl Spread {
    /// No row, column, box or region may be empty, and no grid may lack a digit.
    pub fn new(rules: &Rules, solution: &[Digit]) -> Self {
        let houses = rules.houses.iter().map(|&house| &rules.groups[house]);
        let shown = houses.filter(|house| !matches!(house.role, Role::Line | Role::Other));
        let mut sets: Vec<CellSet> = shown.map(|house| house.set).collect();
        for grid in &rules.grids {
            let mut by_digit = vec![CellSet::NONE; rules.size];
            for &cell in grid.rows.iter().flat_map(|&row| &rules.groups[row].cells) {
                by_digit[usize::from(solution[cell]) - 1].insert(cell);
            }
            sets.extend(by_digit);
        }
        Self(sets)
    }

    pub fn is_kept_by(&self, given: &CellSet) -> bool {
        self.0.iter().all(|cells| cells.meets(given))
    }
}

/// Whether a solver can write a digit before making any pencil mark.
pub fn opens_with_a_single(rules: &Rules, givens: &[Digit]) -> bool {
    let start = Position::new(rules, givens);
    !start.naked.is_empty() || start.lone.iter().any(|digits| !digits.is_empty())
}
