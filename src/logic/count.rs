//! Counting solutions under any rules, by propagation and backtracking.
//!
//! It shares no reasoning with the techniques, [`super::second_solution`] or [`super::nine`], which
//! choose the clues, so it serves as their proof.

use super::{Basis, Budget, Calculation, Cell, Constraint, Digit, Digits, Exhausted, Grid};
use super::{Inequality, Rules, Substitution, nine};
use crate::SeededRng;
use rand::seq::SliceRandom;
use std::mem::take;

/// How many solutions a puzzle has, with the solution if there is just one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solutions<S = Grid> {
    None,
    One(S),
    Many,
}

/// The work after which the 9x9 solver's simple guessing is likely to be lost in a sparse grid.
const QUICK_WORK: u64 = 20_000;

/// Counts up to two solutions with the quickest solver that fits.
pub fn solutions(
    rules: &Rules,
    givens: &[Digit],
    budget: &mut Budget,
) -> Result<Solutions, Exhausted> {
    if rules.is_classic_nine()
        && let Some(found) = budget.within(QUICK_WORK, |share| nine::solutions(givens, share))?
    {
        return Ok(found);
    }
    plain(rules, givens, budget)
}

/// Counts up to two solutions with the general solver.
pub fn plain(rules: &Rules, givens: &[Digit], budget: &mut Budget) -> Result<Solutions, Exhausted> {
    let mut found = Backtracker::new(rules).run(givens, 2, &mut Digits::lowest, budget)?;
    Ok(match (found.pop(), found.is_empty()) {
        (None, _) => Solutions::None,
        (Some(solution), true) => Solutions::One(solution),
        (Some(_), false) => Solutions::Many,
    })
}

/// A random solution, or none if there is none or an unlucky start makes one slow to find.
pub fn random_solution(
    rules: &Rules,
    givens: &[Digit],
    rng: &mut SeededRng,
    budget: &mut Budget,
) -> Result<Option<Grid>, Exhausted> {
    let is_blank_nine = rules.is_classic_nine() && givens.iter().all(|&digit| digit == 0);
    let start = is_blank_nine.then(|| diagonal_boxes(rng));
    let mut pick = |digits: Digits| digits.pick(rng).unwrap_or(1);
    let found = budget.within(givens.len().pow(2) as u64 * 4, |share| {
        if rules.is_classic_nine() {
            let board = nine::BitBoard::from_givens(start.as_deref().unwrap_or(givens));
            Ok(nine::first_solution(board, &mut pick, share)?.map(|board| board.values()))
        } else {
            Ok(Backtracker::new(rules).run(givens, 1, &mut pick, share)?.pop())
        }
    })?;
    Ok(found.flatten())
}

/// A 9x9 grid with three boxes filled. They share no line, so any digits will do, and half of the
/// guessing is saved.
fn diagonal_boxes(rng: &mut SeededRng) -> Grid {
    let mut grid = vec![0; 81];
    let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    for corner in [0, 30, 60] {
        digits.shuffle(rng);
        for (place, &digit) in digits.iter().enumerate() {
            grid[corner + place / 3 * 9 + place % 3] = digit;
        }
    }
    grid
}

/// A printed sum, as the sets of digits that make it.
struct SumCage<'r> {
    cells: &'r [Cell],
    fillings: Vec<Digits>,
}

struct Backtracker<'r> {
    rules: &'r Rules,
    cages: Vec<SumCage<'r>>,
    /// How often each cell has been caught in a contradiction. Branching where the conflicts are
    /// keeps the search from filling unrelated parts of a sparse grid over and over.
    conflicts: Vec<u32>,
    /// Cells just reduced to one digit, which their peers have yet to lose.
    pending: Vec<Cell>,
    changed: bool,
    /// By constraint: its cells' options when it was last looked at, if it is a calculation.
    last_seen: Vec<u128>,
    /// The work on calculations that the budget has yet to be charged.
    choices_tried: usize,
}

/// A calculation with more choices of digits than this waits until it has fewer.
const MOST_CHOICES: usize = 4000;

/// The options left are contradictory.
struct Contradiction;

/// How narrowing some options ended.
type Narrowed = Result<(), Contradiction>;

impl<'r> Backtracker<'r> {
    fn new(rules: &'r Rules) -> Self {
        let printed =
            rules.sums().map(|(_, sum)| sum).filter(|sum| matches!(sum.basis, Basis::Printed(_)));
        let cages = printed.map(|sum| {
            let sets = (1..=Digits::up_to(rules.size).0).map(Digits);
            let fits = |set: &Digits| {
                set.len() == sum.added.len() && set.iter().map(i32::from).sum::<i32>() == sum.total
            };
            SumCage { cells: &sum.added, fillings: sets.filter(fits).collect() }
        });
        Self {
            rules,
            cages: cages.collect(),
            conflicts: vec![1; rules.sites.len()],
            pending: vec![],
            changed: false,
            last_seen: vec![0; rules.constraints.len()],
            choices_tried: 0,
        }
    }

    fn run(
        &mut self,
        givens: &[Digit],
        wanted: usize,
        pick: &mut impl FnMut(Digits) -> Digit,
        budget: &mut Budget,
    ) -> Result<Vec<Grid>, Exhausted> {
        let options = |(&digit, &allowed)| if digit == 0 { allowed } else { Digits::one(digit) };
        let start: Vec<Digits> = givens.iter().zip(&self.rules.allowed).map(options).collect();
        // A house of one cell is as good as a given.
        self.pending = self.rules.cells().filter(|&cell| !start[cell].has_several()).collect();
        let mut stack = vec![(start, None)];
        let mut found = vec![];
        while found.len() < wanted {
            let Some((mut options, narrowed)) = stack.pop() else { break };
            budget
                .spend(options.len() / 6 + self.cages.len() + take(&mut self.choices_tried) / 8)?;
            self.pending.extend(narrowed.filter(|&cell: &Cell| options[cell].single().is_some()));
            if self.propagate(&mut options).is_err() {
                self.pending.clear();
                continue;
            }
            let Some((cell, among)) = self.branch(&options) else {
                let grid: Grid = options.iter().map(|digits| digits.lowest()).collect();
                // Propagation only saves time: it need not know every constraint.
                if self.rules.are_kept_by(&grid) {
                    found.push(grid);
                }
                continue;
            };
            let guess = Digits::one(pick(among));
            let mut without = options.clone();
            without[cell] = options[cell] - guess;
            options[cell] = guess;
            stack.extend([(without, Some(cell)), (options, Some(cell))]);
        }
        Ok(found)
    }

    /// The cell to guess at, and the digits worth guessing there.
    fn branch(&self, options: &[Digits]) -> Option<(Cell, Digits)> {
        let open = self.rules.cells().filter(|&cell| options[cell].single().is_none());
        let ease =
            |cell: Cell| (options[cell].len() as u64) * (1 << 32) / u64::from(self.conflicts[cell]);
        let cell = open.min_by_key(|&cell| ease(cell))?;
        // A digit with two places in a house splits the search more evenly than a wide cell.
        if options[cell].len() > 2 {
            for house in self.rules.houses_of(cell) {
                let [_, twice, thrice] = tally(&self.rules.groups[house].cells, options);
                let paired = (twice - thrice) & options[cell];
                if !paired.is_empty() {
                    return Some((cell, paired));
                }
            }
        }
        Some((cell, options[cell]))
    }

    fn keep(&mut self, options: &mut [Digits], cell: Cell, allowed: Digits) -> Narrowed {
        let kept = options[cell] & allowed;
        if kept.is_empty() {
            return Err(self.blame(&[cell]));
        }
        if kept != options[cell] {
            options[cell] = kept;
            self.changed = true;
            self.pending.extend(kept.single().map(|_| cell));
        }
        Ok(())
    }

    fn blame(&mut self, cells: &[Cell]) -> Contradiction {
        cells.iter().for_each(|&cell| self.conflicts[cell] += 1);
        Contradiction
    }

    fn propagate(&mut self, options: &mut [Digits]) -> Narrowed {
        let rules = self.rules;
        let all = Digits::up_to(self.rules.size);
        loop {
            while let Some(cell) = self.pending.pop() {
                let others = all - options[cell];
                rules.peers[cell].iter().try_for_each(|peer| self.keep(options, peer, others))?;
            }
            self.changed = false;
            for &house in &rules.houses {
                let cells = &rules.groups[house].cells;
                self.require(options, cells, Digits::up_to(cells.len()))?;
            }
            for cage in 0..self.cages.len() {
                self.fill_cage(options, cage)?;
            }
            for (id, constraint) in rules.constraints.iter().enumerate() {
                match constraint {
                    Constraint::Inequality(sign) => self.order(options, *sign)?,
                    Constraint::Calculation(cage) => self.calculate(options, id, cage)?,
                    Constraint::Substitution(key) => self.substitute(options, key)?,
                    Constraint::Sum(_) => {}
                }
            }
            if !self.changed {
                return Ok(());
            }
        }
    }

    /// Each of `needed` must go somewhere in `cells`.
    fn require(&mut self, options: &mut [Digits], cells: &[Cell], needed: Digits) -> Narrowed {
        let [once, twice, _] = tally(cells, options);
        if !(needed - once).is_empty() {
            return Err(self.blame(cells));
        }
        for &cell in cells {
            let lone = options[cell] & (needed - twice);
            if !lone.is_empty() {
                // Two lone digits in one cell: keeping one makes the next pass miss the other.
                self.keep(options, cell, Digits::one(lone.lowest()))?;
            }
        }
        Ok(())
    }

    fn fill_cage(&mut self, options: &mut [Digits], cage: usize) -> Narrowed {
        let SumCage { cells, ref fillings } = self.cages[cage];
        let [present, ..] = tally(cells, options);
        let mut possible = Digits::NONE;
        let mut needed = present;
        for &filling in fillings {
            let reaches = |&cell: &Cell| !(options[cell] & filling).is_empty();
            if (filling - present).is_empty() && cells.iter().all(reaches) {
                possible |= filling;
                needed &= filling;
            }
        }
        if possible.is_empty() {
            return Err(self.blame(cells));
        }
        cells.iter().try_for_each(|&cell| self.keep(options, cell, possible))?;
        self.require(options, cells, needed)
    }

    fn order(&mut self, options: &mut [Digits], sign: Inequality) -> Narrowed {
        let Inequality { smaller, larger } = sign;
        self.keep(options, smaller, Digits::up_to(usize::from(options[larger].highest()) - 1))?;
        let too_small = Digits::up_to(options[smaller].lowest().into());
        self.keep(options, larger, options[larger] - too_small)
    }

    fn calculate(&mut self, options: &mut [Digits], id: usize, cage: &Calculation) -> Narrowed {
        let summary = |options: &[Digits]| {
            cage.cells.iter().fold(0, |all: u128, &cell| all << 9 | u128::from(options[cell].0))
        };
        if self.last_seen[id] == summary(options) {
            return Ok(());
        }
        let choices: usize = cage.cells.iter().map(|&cell| options[cell].len()).product();
        if choices > MOST_CHOICES {
            return Ok(());
        }
        self.choices_tried += choices;
        let mut used = [Digits::NONE; Calculation::MOST_CELLS];
        let mut chosen = [0; Calculation::MOST_CELLS];
        self.try_digits(options, cage, 0, &mut chosen, &mut used);
        if used[0].is_empty() {
            return Err(self.blame(&cage.cells));
        }
        cage.cells.iter().zip(used).try_for_each(|(&cell, used)| self.keep(options, cell, used))?;
        self.last_seen[id] = summary(options);
        Ok(())
    }

    /// Tries every option in the cage's cells from `place` on, and notes those that make its result.
    fn try_digits(
        &self,
        options: &[Digits],
        cage: &Calculation,
        place: usize,
        chosen: &mut [Digit],
        used: &mut [Digits],
    ) {
        let cell = cage.cells[place];
        let mut free = options[cell];
        for (&other, &digit) in cage.cells[..place].iter().zip(chosen.iter()) {
            if self.rules.sees(cell, other) {
                free = free - Digits::one(digit);
            }
        }
        for digit in free.iter() {
            chosen[place] = digit;
            if place + 1 < cage.cells.len() {
                self.try_digits(options, cage, place + 1, chosen, used);
            } else if cage.operator.result(chosen[..=place].iter().copied()) == Some(cage.result) {
                (0..=place).for_each(|place| used[place] |= Digits::one(chosen[place]));
            }
        }
    }

    fn substitute(&mut self, options: &mut [Digits], substitution: &Substitution) -> Narrowed {
        for &(first, second) in &substitution.pairs {
            let mut sources = Digits::NONE;
            let mut images = Digits::NONE;
            for digit in options[first].iter() {
                let image = options[substitution.image_of(digit)] & options[second];
                if !image.is_empty() {
                    sources |= Digits::one(digit);
                    images |= image;
                }
            }
            self.keep(options, first, sources)?;
            self.keep(options, second, images)?;
            if let Some(digit) = sources.single() {
                self.keep(options, substitution.image_of(digit), images)?;
            }
        }
        Ok(())
    }
}

fn tally(cells: &[Cell], options: &[Digits]) -> [Digits; 3] {
    Digits::tally(cells.iter().map(|&cell| options[cell]))
}
