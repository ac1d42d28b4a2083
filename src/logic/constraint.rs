//! What a puzzle may demand besides "no digit repeats in a group".
//!
//! A constraint is data with a plain [`Constraint::holds`]. Every search checks its finds with
//! that, so a new constraint is obeyed before any solver has learnt to reason from it. The
//! fingerprint must take it in too, or different puzzles would count as repeats.

use super::{Calculation, Cell, Digit, DigitTechnique, GroupId};

#[derive(Debug, Clone)]
pub enum Constraint {
    Sum(Sum),
    Substitution(Substitution),
    Inequality(Inequality),
    Calculation(Calculation),
}

impl Constraint {
    /// Whether a full grid keeps it.
    pub fn holds(&self, solution: &[Digit]) -> bool {
        match self {
            Constraint::Sum(sum) => {
                let total = |cells: &[Cell]| -> i32 {
                    cells.iter().map(|&cell| i32::from(solution[cell])).sum()
                };
                total(&sum.added) - total(&sum.taken) == sum.total
            }
            Constraint::Substitution(substitution) => {
                substitution.pairs.iter().all(|&(first, second)| {
                    solution[substitution.image_of(solution[first])] == solution[second]
                })
            }
            Constraint::Inequality(sign) => solution[sign.smaller] < solution[sign.larger],
            Constraint::Calculation(cage) => {
                let digits = cage.cells.iter().map(|&cell| solution[cell]);
                cage.operator.result(digits) == Some(cage.result)
            }
        }
    }

    pub fn as_calculation(&self) -> Option<&Calculation> {
        if let Constraint::Calculation(cage) = self { Some(cage) } else { None }
    }

    pub fn as_sum(&self) -> Option<&Sum> {
        if let Constraint::Sum(sum) = self { Some(sum) } else { None }
    }
}

/// One cell holds less than another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Inequality {
    pub smaller: Cell,
    pub larger: Cell,
}

/// `added` cells minus `taken` cells make `total`.
#[derive(Debug, Clone, PartialEq)]
pub struct Sum {
    pub added: Vec<Cell>,
    pub taken: Vec<Cell>,
    pub total: i32,
    /// The technique that using it counts as.
    pub technique: DigitTechnique,
    pub basis: Basis,
}

/// How a solver comes to know a sum.
#[derive(Debug, Clone, PartialEq)]
pub enum Basis {
    /// The sum is printed for this group.
    Printed(GroupId),
    /// What the cages wholly inside these houses leave over.
    Innies(Vec<GroupId>),
    /// What sticks out of the cages that cover these houses.
    Outies(Vec<GroupId>),
    /// Printed totals, added and subtracted.
    Combined { added: Vec<GroupId>, taken: Vec<GroupId> },
}

impl Basis {
    /// The groups whose printed totals it is made of, where it is made of nothing else.
    pub fn totals(&self) -> Vec<GroupId> {
        match self {
            Basis::Printed(group) => vec![*group],
            Basis::Combined { added, taken } => [&added[..], taken].concat(),
            Basis::Innies(_) | Basis::Outies(_) => vec![],
        }
    }

    /// The houses whose known total it starts from.
    pub fn houses(&self) -> &[GroupId] {
        match self {
            Basis::Innies(houses) | Basis::Outies(houses) => houses,
            Basis::Printed(_) | Basis::Combined { .. } => &[],
        }
    }
}

/// One relabelling of the digits turns the first cell of each pair into the second.
#[derive(Debug, Clone)]
pub struct Substitution {
    pub pairs: Vec<(Cell, Cell)>,
    /// Cells of its own hold the relabelling: the first holds what 1 becomes.
    pub images: Vec<Cell>,
}

impl Substitution {
    /// The cell that holds what `digit` becomes.
    pub fn image_of(&self, digit: Digit) -> Cell {
        self.images[usize::from(digit) - 1]
    }
}
