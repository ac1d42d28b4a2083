//! Routes through a puzzle of digits: the few steps that one placement rests on.

use super::arithmetic::settled;
use super::narrator::conjugate_house;
use crate::kinds::Level;
use crate::kinds::digits::logic::route::Replay;
use crate::kinds::digits::logic::{
    self, Budget, Candidate, Cell, DigitStep, Evidence, Position, Rules, ladder,
};

/// Far more than filling any grid by the easy techniques takes.
const FILLING_WORK: u64 = 100_000_000;

/// A step of a route.
#[derive(Clone)]
pub struct Leg {
    pub step: DigitStep,
    /// After it, the reader goes on alone as far as the easy techniques reach.
    pub then_fills_in: bool,
}

impl Leg {
    pub fn alone(step: DigitStep) -> Self {
        Self { step, then_fills_in: false }
    }

    /// Returns whether there was anything to fill in.
    pub fn take(&self, position: &mut Position) -> bool {
        position.apply(&self.step);
        let open = position.open.len();
        if self.then_fills_in {
            fill_in(position);
        }
        position.open.len() < open
    }

    /// This leg as it is found in another position; none if it is not on offer there.
    pub fn found_in(&self, at: &Position) -> Option<Leg> {
        Some(Leg { step: found_again(at, &self.step)?, ..*self })
    }
}

pub fn is_easy(rules: &Rules, step: &DigitStep) -> bool {
    logic::level_of(rules.grading, step.technique) == Level::Easy
}

/// Goes on as far as the easy techniques reach.
pub fn fill_in(position: &mut Position) {
    let (open, easy) = (position.open, logic::aim_of(position.rules.grading, Level::Easy).ceiling);
    // Stopping early would only leave the reader more steps to be told.
    let _ = ladder::advance(position, &open, easy, &mut Budget::new(FILLING_WORK));
}

/// The solving path from `start`, step by step.
pub fn path_from<'r>(start: &Position<'r>) -> impl Iterator<Item = DigitStep> + use<'r> {
    let mut position = start.clone();
    std::iter::from_fn(move || ladder::next_step(&position).inspect(|step| position.apply(step)))
}

/// Those of `legs` without which the last could not place its digit, each as a reader who takes
/// only those would find it.
pub fn trim(start: &Position, legs: Vec<Leg>) -> Vec<Leg> {
    let Some(placed) = legs.last().and_then(|leg| leg.step.placed) else { return legs };
    let mut goal = FillCell(placed.cell);
    let needed = goal.prune(start, &legs, |_| false);
    goal.replay(start.clone(), &needed).unwrap_or(legs)
}

/// The fewest steps from `start` to the next digit in a grid; none if the techniques reach none.
pub fn to_next_placement(start: &Position) -> Option<Vec<Leg>> {
    let mut legs = vec![];
    for step in path_from(start) {
        let is_last = fills_a_cell(start, &step);
        legs.push(Leg::alone(step));
        if is_last {
            return Some(trim(start, legs));
        }
    }
    None
}

/// Whether `step` fills a cell of a grid, and not an entry of a twin's key.
pub fn fills_a_cell(at: &Position, step: &DigitStep) -> bool {
    step.placed.is_some_and(|placed| at.rules.is_in_a_grid(placed.cell))
}

/// The goal of filling one cell.
struct FillCell(Cell);

impl Replay<Position<'_>> for FillCell {
    type Step = Leg;
    const SKIPS_MISSING_STEPS: bool = true;

    fn take(&self, position: &mut Position, leg: &Leg) {
        leg.take(position);
    }

    fn find_again(&mut self, position: &Position, leg: &Leg) -> Option<Leg> {
        leg.found_in(position)
    }

    fn has_reached_goal(&self, position: &Position) -> bool {
        !position.open.contains(self.0)
    }
}

/// The pattern of `step` in another position, where it may have more marks to strike.
fn found_again(at: &Position, step: &DigitStep) -> Option<DigitStep> {
    let is_there = |mark: &Candidate| at.marks(mark.cell).contains(mark.digit);
    let holds = match &step.evidence {
        Evidence::Sum(id) | Evidence::Calculation(id) => {
            let found = ladder::step_in(at, *id, step.technique)?;
            return Some(if step.placed.is_some() { settled(at, found) } else { found });
        }
        Evidence::Inequality | Evidence::Area(_) => {
            let mut steps = ladder::find_all(at, step.technique).into_iter();
            let found = steps.find(|found| found.cells == step.cells)?;
            return Some(if step.placed.is_some() { settled(at, found) } else { found });
        }
        // Searching for chains is slow, and might find another.
        Evidence::Chain(chain) => {
            let is_strong = |link: &[Candidate]| {
                let is_bivalue = link[0].cell == link[1].cell && at.marks(link[0].cell).len() == 2;
                is_bivalue || conjugate_house(at, link[0], link[1]).is_some()
            };
            chain.iter().all(is_there) && chain.chunks_exact(2).all(is_strong)
        }
        Evidence::Contradiction => true,
        evidence => {
            let is_same = |found: &DigitStep| {
                (&found.evidence, found.digits, found.placed)
                    == (evidence, step.digits, step.placed)
                    && (found.cells == step.cells || !evidence.scene().is_empty())
            };
            return ladder::find_all(at, step.technique).into_iter().find(is_same);
        }
    };
    let struck: Vec<Candidate> = step.struck.iter().copied().filter(is_there).collect();
    (holds && !struck.is_empty()).then(|| DigitStep { struck, ..step.clone() })
}
