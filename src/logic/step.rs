//! One move of a solving path, as data. Sentences and diagrams are made from it elsewhere.

use super::{Candidate, Cell, Digit, DigitTechnique, Digits, GroupId, Sum};

#[derive(Debug, Clone)]
pub struct DigitStep {
    pub technique: DigitTechnique,
    pub evidence: Evidence,
    /// The cells of the pattern, in the order that `evidence` describes.
    pub cells: Vec<Cell>,
    /// The digits that the pattern is made of.
    pub digits: Digits,
    pub placed: Option<Candidate>,
    pub struck: Vec<Candidate>,
}

impl DigitStep {
    /// The struck marks, with cells that lose the same digits taken together.
    pub fn removals(&self) -> Vec<(Digits, Vec<Cell>)> {
        let mut by_cell = std::collections::BTreeMap::<Cell, Digits>::new();
        for mark in &self.struck {
            *by_cell.entry(mark.cell).or_default() |= Digits::one(mark.digit);
        }
        let mut removals: Vec<(Digits, Vec<Cell>)> = vec![];
        for (cell, digits) in by_cell {
            match removals.iter_mut().find(|(known, _)| *known == digits) {
                Some((_, cells)) => cells.push(cell),
                None => removals.push((digits, vec![cell])),
            }
        }
        removals
    }
}

/// Why a step holds.
#[derive(Debug, Clone, PartialEq)]
pub enum Evidence {
    /// The cell has one mark left.
    LastMark,
    /// The digit has one place left in the house.
    LastPlace { house: GroupId },
    /// In `house`, the digit is confined to cells that also lie in `other`.
    Confined { house: GroupId, other: GroupId },
    /// The cells can hold nothing but the digits.
    NakedSubset { group: GroupId },
    /// The digits can go nowhere in the house but the cells.
    HiddenSubset { house: GroupId },
    /// In the `base` lines, the digit is confined to as many `cover` lines.
    Fish { base: Vec<GroupId>, cover: Vec<GroupId> },
    /// The cells are a pivot and two pincers; whatever the pivot holds, one of them is `digit`.
    Wing { digit: Digit },
    /// The cells are four corners, of which the first two can hold only the digits.
    Rectangle(Escape),
    /// Strong and weak links in turn, strong at both ends: the first or the last is true.
    Chain(Vec<Candidate>),
    /// No choice of marks that meets this sum, an index into the constraints, uses the struck ones.
    Sum(usize),
    /// No choice of marks that meets this sum uses the struck ones. The sum holds only in this
    /// position, since the runs' filled cells are taken off.
    Area(Box<Sum>),
    /// The cells are the smaller and the larger of an inequality.
    Inequality,
    /// No choice of marks that makes this cage's result uses the struck ones. It is an index into
    /// the constraints.
    Calculation(usize),
    /// Every way to make the cage's result puts the digit in the cells, its part of `line`.
    NeededInLine { cage: usize, line: GroupId },
    /// In `house`, the digit is confined to the cells, and each struck mark sees them all.
    SeenByAll { house: GroupId },
    /// The cells are a pair of a substitution, and `from` becomes `to`.
    Substitution { from: Digit, to: Digit },
    /// Trying the struck mark leads to a contradiction.
    Contradiction,
}

impl Evidence {
    /// Whether it tries the ways to make a total or a result.
    pub fn is_arithmetic(&self) -> bool {
        matches!(self, Self::Sum(_) | Self::Area(_) | Self::Calculation(_))
    }

    /// The groups in which a solver would come upon the pattern.
    pub fn scene(&self) -> &[GroupId] {
        match self {
            Self::LastPlace { house }
            | Self::Confined { house, .. }
            | Self::SeenByAll { house }
            | Self::NeededInLine { line: house, .. }
            | Self::NakedSubset { group: house }
            | Self::HiddenSubset { house } => std::slice::from_ref(house),
            Self::Fish { base, .. } => base,
            _ => &[],
        }
    }
}

/// What keeps a unique rectangle from holding only two digits.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Escape {
    /// Only the last corner can hold anything else.
    Corner,
    /// The last two corners have only this further digit, so one of them holds it.
    Extra(Digit),
    /// One of the last two corners must hold this one of the digits, for the sake of the house.
    Locked(Digit, GroupId),
}
