//! Trials that a person can follow: suppose a mark, and go on until something breaks.

use super::arithmetic::{Remainder, settled};
use super::route::{self, Leg};
use crate::kinds::digits::logic::{
    Candidate, Cell, Digit, Digits, Evidence, GroupId, Position, Step, Technique, ladder,
};

#[derive(Clone, Copy)]
pub enum DeadEnd {
    /// It has no mark left.
    Cell(Cell),
    /// The digit has no place left in the house.
    Digit(Digit, GroupId),
    /// The marks cannot make this sum, an index into the constraints.
    Sum(usize),
}

impl DeadEnd {
    fn is_reached(self, at: &Position) -> bool {
        match self {
            DeadEnd::Cell(cell) => at.options(cell).is_empty(),
            DeadEnd::Digit(digit, house) => {
                !at.rules.groups[house].cells.iter().any(|&cell| at.options(cell).contains(digit))
            }
            DeadEnd::Sum(id) => {
                let is_missed = |sum| {
                    let rest = Remainder::of(at, sum);
                    rest.open_cells().is_empty() && rest.total != 0
                };
                at.rules.constraints[id].as_sum().is_some_and(is_missed)
                    || ladder::sum_step(at, id).is_some_and(|step| step.digits.is_empty())
            }
        }
    }

    fn find(at: &Position) -> Option<Self> {
        let rules = at.rules;
        let cells = at.open.iter().map(DeadEnd::Cell);
        let houses = rules.houses.iter();
        let digits =
            houses.flat_map(|&house| rules.digits().map(move |digit| DeadEnd::Digit(digit, house)));
        let sums = rules.sums().map(|(id, _)| DeadEnd::Sum(id));
        cells.chain(digits).chain(sums).find(|dead_end| dead_end.is_reached(at))
    }
}

/// What follows from a false mark.
pub struct Refutation {
    pub steps: Vec<Step>,
    pub dead_end: DeadEnd,
}

impl Refutation {
    /// None if the techniques reach no dead end without a second trial.
    pub fn find(at: &Position, supposed: Candidate) -> Option<Self> {
        let mut at = at.clone();
        at.place(supposed);
        let mut steps = vec![];
        loop {
            if let Some(dead_end) = DeadEnd::find(&at) {
                return Some(Self { steps, dead_end });
            }
            let step = ladder::next_step(&at).filter(|step| step.technique != Technique::Trial)?;
            let step = settled(&at, step);
            at.apply(&step);
            steps.push(step);
        }
    }

    /// The same, with only the steps that the dead end rests on.
    pub fn shortest(at: &Position, supposed: Candidate) -> Option<Self> {
        let Self { steps, dead_end } = Self::find(at, supposed)?;
        let mut start = at.clone();
        start.place(supposed);
        let legs = steps.into_iter().map(Leg::alone).collect();
        let legs = route::trim(&start, legs, &|at| dead_end.is_reached(at));
        Some(Self { steps: legs.into_iter().map(|leg| leg.step).collect(), dead_end })
    }
}

/// Of the trials in the cells with fewest marks, the one that fails soonest.
pub fn clearest(at: &Position) -> Option<Step> {
    let tried = |cell: Cell| {
        let marks = at.marks(cell).iter().map(move |digit| Candidate { cell, digit });
        marks.filter_map(|mark| Some((Refutation::shortest(at, mark)?.steps.len(), mark)))
    };
    let with_marks = |count: usize| {
        at.open.iter().filter(|&cell| at.marks(cell).len() == count).flat_map(tried).min()
    };
    let (_, mark) = (2..=at.rules.size).find_map(with_marks)?;
    Some(Step {
        technique: Technique::Trial,
        evidence: Evidence::Contradiction,
        cells: vec![mark.cell],
        digits: Digits::one(mark.digit),
        placed: None,
        struck: vec![mark],
    })
}
