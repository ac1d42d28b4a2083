//! Cutting part of a Latin square into cages, and giving each an operation.

use super::Calcudoku;
use super::cage::{self, PackedCage};
use crate::random::weighted;
use crate::{Operator, Polyomino, SeededRng};
use std::rc::Rc;

/// An operation that a puzzle does not have yet is this many times as likely.
const MISSING_FACTOR: u32 = 4;

/// What the cages of a puzzle are to be like.
#[derive(Debug, Clone, Copy)]
pub struct Recipe<'a> {
    pub size: usize,
    /// The operations that are allowed. A lone cell may always have `Equal`.
    pub operators: &'a [Operator],
    /// How often a cage is meant to have one cell, two, and so on. Lack of room leaves some smaller.
    pub cage_weights: [u32; cage::LARGEST],
    pub most_lone_cells: usize,
}

/// How readily each operation is given to a cage that can have it. Few pairs divide. A
/// difference says little, so the search for a harder puzzle keeps more than it is given.
fn weight(operator: Operator) -> u32 {
    match operator {
        Operator::Divide => 7,
        Operator::Subtract => 3,
        _ => 5,
    }
}

impl Calcudoku<'_> {
    /// Adds cages that cover `patch`.
    pub(super) fn cut(&mut self, mut patch: Polyomino, rng: &mut SeededRng) {
        // Starting from a corner of what is left strands the fewest cells.
        while let Some(start) = patch.most_exposed().pick(rng) {
            let cells = 1 + weighted(&self.recipe.cage_weights, rng).unwrap_or(0);
            let lone = Polyomino::of(self.recipe.size, [start]);
            let mut shape = lone;
            for _ in 1..cells {
                let Some(next) = (patch.touching(shape) - shape).pick(rng) else { break };
                shape = shape.with(next);
            }
            let cage = self.cage(shape, None, &self.cages, rng);
            let Some(cage) = cage.or_else(|| self.cage(lone, None, &[], rng)) else { return };
            patch = patch - cage.shape;
            self.cages.push(cage.into());
        }
    }

    /// A cage of this shape, with an operation other than `old`; none if no other suits it. An
    /// operation that the `others` lack is preferred.
    pub(super) fn cage(
        &self,
        shape: Polyomino,
        old: Option<Operator>,
        others: &[Rc<PackedCage>],
        rng: &mut SeededRng,
    ) -> Option<PackedCage> {
        let result =
            |operator: Operator| operator.result(shape.cells().map(|cell| self.solution[cell]));
        let cells = shape.len();
        let weights = Operator::ALL.map(|operator| {
            let is_allowed =
                operator == Operator::Equal || self.recipe.operators.contains(&operator);
            let fits = is_allowed && old != Some(operator) && operator.suits(cells);
            if !fits || result(operator).is_none() {
                return 0;
            }
            let is_missing = others.iter().all(|other| other.clue.operator != operator);
            weight(operator) * if is_missing { MISSING_FACTOR } else { 1 }
        });
        let operator = Operator::ALL[weighted(&weights, rng)?];
        Some(PackedCage::new(self.recipe.size, shape, operator, result(operator)?))
    }
}
