//! A digger's search for a second solution, where no faster solver fits the rules.
//!
//! It guesses among a [`Position`]'s pencil marks, and shares nothing with [`super::count`], which
//! is left to prove what the digger made.

use super::{
    Budget, Candidate, Cell, CellSet, Digit, DigitTechnique, Exhausted, Position, Rules, ladder,
};

/// The most cells in a swap that is kept. Larger ones nearly always hold a clue anyway.
const MOST_SWAPPED: usize = 12;

/// The commonest second solutions: the sets of cells within which two digits of `solution` can be
/// swapped, breaking no group.
pub(crate) fn swaps(rules: &Rules, solution: &[Digit]) -> Vec<CellSet> {
    let mut by_digit = vec![CellSet::NONE; rules.size];
    rules.cells().for_each(|cell| by_digit[usize::from(solution[cell]) - 1].insert(cell));
    let mut sets = vec![];
    for (index, &one) in by_digit.iter().enumerate() {
        let larger = index as Digit + 1;
        for &other in &by_digit[..index] {
            let mut unseen = one | other;
            while let Some(start) = unseen.lowest() {
                // Swapping a cell forces a swap of every cell of the two digits that it sees.
                let set = unseen.flood(start, |cell| rules.peers[cell]);
                unseen = unseen - set;
                let has_room = |cell: Cell| rules.allowed[cell].contains(larger);
                if set.iter().nth(MOST_SWAPPED).is_none() && set.iter().all(has_room) {
                    sets.push(set);
                }
            }
        }
    }
    sets
}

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
        if ladder::advance(&mut agreed, cells, DigitTechnique::HiddenSingle, budget)? {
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
        if ladder::advance(&mut position, &open, DigitTechnique::HiddenSingle, budget)?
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
