//! Making a Binary: givens are added until the techniques finish it, and then those that it can
//! do without are taken away.

use super::techniques::BinaryPosition;
use super::{Binary, LADDER};
use crate::boolean::ladder::{LadderSolver, Pace};
use crate::boolean::{BooleanAim, Made, Position, Setting, State, Tier, Variable};
use crate::random::below;
use crate::{Budget, Exhausted, GridSize, SeededRng};
use rand::seq::SliceRandom;

/// Published puzzles have givens in at least this percentage of their cells.
const FEWEST_GIVENS: usize = 19;

pub fn make(
    size: GridSize,
    has_distinct_lines: bool,
    aim: &BooleanAim,
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<Made<Binary>>, Exhausted> {
    let blank = Binary { size, givens: vec![State::Open; size.area()], has_distinct_lines };
    let mut order: Vec<Variable> = (0..size.area()).collect();
    let mut solver = LadderSolver::default();
    let (mut clues, solution) = loop {
        order.shuffle(rng);
        let filled = fill(&blank, &order, &mut solver, rng);
        budget.spend(std::mem::take(&mut solver.work))?;
        if let Some(filled) = filled {
            break filled;
        }
    };

    let ladder = aim.most.and_below(LADDER);
    let mut at = BinaryPosition::new(&clues);
    solver.solve(&mut at, ladder, Pace::Quick);
    for &variable in &order {
        if at.states()[variable] == State::Open {
            clues.givens[variable] = solution[variable];
            let given = Setting { variable, is_on: solution[variable] == State::On };
            solver.follow(&mut at, given, ladder, Pace::Quick);
        }
    }

    // The first givens are the likeliest to be spare, as later ones were added for need.
    order.retain(|&variable| clues.givens[variable] != State::Open);
    let mut spare = order.len().saturating_sub((size.area() * FEWEST_GIVENS).div_ceil(100));
    for &variable in &order {
        if spare == 0 {
            break;
        }
        clues.givens[variable] = State::Open;
        let mut at = BinaryPosition::new(&clues);
        solver.solve(&mut at, ladder, Pace::Until(variable));
        if at.states()[variable] == State::Open {
            clues.givens[variable] = solution[variable];
        } else {
            spare -= 1;
        }
    }
    budget.spend(solver.work)?;
    Ok(Made::of(clues, aim))
}

/// Guesses at each cell in `order` that the techniques leave open. It gives the guesses and the
/// full grid; none if neither digit would do somewhere.
fn fill(
    blank: &Binary,
    order: &[Variable],
    solver: &mut LadderSolver,
    rng: &mut SeededRng,
) -> Option<(Binary, Vec<State>)> {
    let ladder = Tier::Hard.and_below(LADDER);
    let mut clues = blank.clone();
    let mut at = BinaryPosition::new(blank);
    for &variable in order {
        if at.states()[variable] != State::Open {
            continue;
        }
        let guess = Setting { variable, is_on: below(2, rng) == Some(1) };
        at = [guess, guess.opposite()].into_iter().find_map(|given| {
            let mut next = at.clone();
            solver.follow(&mut next, given, ladder, Pace::Quick);
            next.dead_end().is_none().then_some(next)
        })?;
        clues.givens[variable] = at.states()[variable];
    }
    Some((clues, at.states().to_vec()))
}
