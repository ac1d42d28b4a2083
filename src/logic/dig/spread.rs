//! Well-spread clues: what a setter looks for before signing a puzzle.

use crate::{CellSet, Digit, Role, Rules};
use std::collections::BTreeMap;

/// The sets of cells that must each hold a given, and some blanks.
#[derive(Default)]
pub struct Spread {
    sets: Vec<CellSet>,
    fewest_blanks: usize,
}

impl Spread {
    /// Every row, column, box and region, and each digit's cells in each grid.
    pub fn new(rules: &Rules, solution: &[Digit]) -> Self {
        if rules.grids.is_empty() {
            return Self::by_lines(rules);
        }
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
        // In a long row, a lone blank is no puzzle at all.
        Self { sets, fewest_blanks: if rules.size > 6 { 2 } else { 1 } }
    }

    /// The rows and columns of a grid that has no rule for them. Its houses may be of one cell.
    fn by_lines(rules: &Rules) -> Self {
        let mut lines = BTreeMap::<(bool, u8), CellSet>::new();
        for cell in rules.cells() {
            let site = rules.sites[cell];
            lines.entry((true, site.row)).or_default().insert(cell);
            lines.entry((false, site.column)).or_default().insert(cell);
        }
        Self { sets: lines.into_values().collect(), fewest_blanks: 2 }
    }

    pub fn leaves_none_bare(&self, given: &CellSet) -> bool {
        self.sets.iter().all(|cells| cells.meets(given))
    }

    pub fn leaves_none_crowded(&self, given: &CellSet) -> bool {
        self.sets.iter().all(|&cells| (cells - *given).iter().nth(self.fewest_blanks - 1).is_some())
    }
}
