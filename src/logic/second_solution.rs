//! A digger's search for a second solution, where no faster solver fits the rules.
//!
//! It guesses among a [`Position`]'s pencil marks, and shares nothing with [`super::count`], which
//! is left to prove what the digger made.

use super::{Budget, Candidate, CellSet, Digit, Exhausted, Position, Rules, Technique, ladder};

/// Whether some solution of `given` differs from `solution` in one of `cells`.
pub fn exists(
    rules: &Rules,
    solution: &[Digit],
    given: &CellSet,
    cells: &CellSet,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let mut agreed = Position::new(rules, &given.keep(solution));
    for cell in cells.iter() {
        if ladder::advance(&mut agreed, cells, Technique::HiddenSingle, budget)? {
            break;
        }
        if agreed.open.contains(cell) {
            let known = Candidate { cell, digit: solution[cell] };
            let mut other = agreed.clone();
            other.strike(known);
            if can_be_completed(other, budget)? {
                return Ok(true);
            }
            agreed.place(known);
        }
    }
    Ok(false)
}

fn can_be_completed(start: Position, budget: &mut Budget) -> Result<bool, Exhausted> {
    let mut untried = vec![start];
    while let Some(mut position) = untried.pop() {
        // Only marks are ever placed, so a full grid repeats no digit in a group.
        let open = position.open;
        if ladder::advance(&mut position, &open, Technique::HiddenSingle, budget)?
            && position.rules.constraints_hold(&position.values)
        {
            return Ok(true);
        }
        let fewest_marks = position.open.iter().min_by_key(|&cell| position.marks(cell).len());
        let Some(cell) = fewest_marks.filter(|_| every_digit_has_a_place(&position)) else {
            continue;
        };
        if let Some(digit) = position.marks(cell).iter().next() {
            let mut guessed = position.clone();
            guessed.place(Candidate { cell, digit });
            position.strike(Candidate { cell, digit });
            untried.extend([position, guessed]);
        }
    }
    Ok(false)
}

fn every_digit_has_a_place(position: &Position) -> bool {
    let rules = position.rules;
    rules.houses.iter().all(|&house| {
        let cells = &rules.groups[house].cells;
        let options = cells.iter().map(|&cell| position.options(cell));
        options.reduce(|all, more| all | more).is_some_and(|all| all.len() == cells.len())
    })
}
