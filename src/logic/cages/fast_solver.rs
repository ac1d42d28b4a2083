//! A quick, weak solver that tells the search how near a set of cages is to being a puzzle.
//!
//! It knows singles, cage combinations and the rule of 45, and builds no tables for the cages.
//! Whatever it finishes, the ladder finishes with the same techniques. Only the ladder says the level.

use crate::bit_set::bits;
use crate::const_table::const_table;
use crate::{Cell, Digit, DigitTechnique, Digits, GroupId, Polyomino, Rules, combinations, totals};
use arrayvec::ArrayVec;

pub(super) struct KillerSolver<'a> {
    plain: &'a Rules,
    solution: &'a [Digit],
    /// By cell: all that shares a house with it.
    peers: Vec<Polyomino>,
    /// By cell: its houses, a bit each.
    houses_of: Vec<u32>,
    areas: Vec<Polyomino>,
}

/// Cells with a known total.
struct KnownTotal {
    cells: ArrayVec<Cell, 9>,
    sum: usize,
    /// Whether it holds no digit twice: a cage, or cells left over that all see each other.
    is_distinct: bool,
    /// Its cells' marks, added up as numbers, when it was last used. That only ever falls.
    last_seen: u32,
}

impl<'a> KillerSolver<'a> {
    pub fn new(plain: &'a Rules, solution: &'a [Digit]) -> Self {
        let side = plain.size;
        let peers = |cell: Cell| Polyomino::of(side, plain.peers[cell].iter()).with(cell);
        let houses_of = |cell| plain.houses_of(cell).fold(0, |all, house| all | 1 << house);
        let area = |houses: &Vec<GroupId>| {
            Polyomino::of(side, houses.iter().flat_map(|&house| plain.groups[house].set.iter()))
        };
        Self {
            plain,
            solution,
            peers: plain.cells().map(peers).collect(),
            houses_of: plain.cells().map(houses_of).collect(),
            areas: totals::areas(side, &plain.groups, &plain.grids).iter().map(area).collect(),
        }
    }

    pub fn finishes(&self, cages: &[Polyomino], ceiling: DigitTechnique) -> bool {
        self.run(cages, ceiling).1 == 0
    }

    /// The cells that it leaves open, and how many marks it leaves beyond one for each cell.
    pub fn run(&self, cages: &[Polyomino], ceiling: DigitTechnique) -> (Polyomino, usize) {
        let mut marks = vec![Digits::up_to(self.plain.size); self.solution.len()];
        let mut totals = Vec::from_iter(cages.iter().map(|&cage| self.total(cage, true)));
        if ceiling >= DigitTechnique::RuleOf45 {
            let leftovers = self.leftovers(cages, ceiling);
            totals.extend(leftovers.into_iter().map(|cells| self.total(cells, false)));
        }
        loop {
            let mut unsettled = 0;
            for total in &mut totals {
                unsettled |= self.use_total(total, &mut marks);
            }
            if unsettled == 0 {
                break;
            }
            while unsettled != 0 {
                let house = unsettled.trailing_zeros() as usize;
                unsettled &= unsettled - 1;
                unsettled |= self.use_singles(house, &mut marks);
            }
        }
        let open = Cell::range(marks.len()).filter(|&cell| marks[cell].single().is_none());
        (Polyomino::of(self.plain.size, open), marks.iter().map(|marks| marks.len() - 1).sum())
    }

    fn total(&self, shape: Polyomino, is_cage: bool) -> KnownTotal {
        let cells: ArrayVec<Cell, 9> = shape.cells().collect();
        let sum = cells.iter().map(|&cell| usize::from(self.solution[cell])).sum();
        let is_distinct = is_cage || cells.iter().all(|&at| (shape - self.peers[at]).is_empty());
        KnownTotal { cells, sum, is_distinct, last_seen: 0 }
    }

    /// The sets of cells whose totals the rule of 45 gives, up to `ceiling`.
    fn leftovers(&self, cages: &[Polyomino], ceiling: DigitTechnique) -> Vec<Polyomino> {
        let mut found = vec![];
        for &area in &self.areas {
            let crosses = |cage: &&Polyomino| cage.meets(area) & !(**cage - area).is_empty();
            let crossing = cages.iter().filter(crosses).copied().reduce(|all, cage| all | cage);
            for cells in crossing.iter().flat_map(|&all| [all & area, all - area]) {
                let technique = totals::technique_for_leftover(cells.len());
                if technique.is_some_and(|technique| technique <= ceiling)
                    && !found.contains(&cells)
                {
                    found.push(cells);
                }
            }
        }
        found
    }

    /// Strikes marks that cannot help to make the total. Returns the houses that lost any.
    fn use_total(&self, total: &mut KnownTotal, marks: &mut [Digits]) -> u32 {
        let cells = &total.cells[..];
        let seen = cells.iter().map(|&cell| u32::from(marks[cell].0)).sum();
        if seen == total.last_seen {
            return 0;
        }
        let mut options = [Digits::NONE; 9];
        options.iter_mut().zip(cells).for_each(|(option, &cell)| *option = marks[cell]);
        let usable = match &options[..cells.len()] {
            options if !total.is_distinct => usable_with_repeats(options, total.sum),
            &[a, b] => usable_in_pair([a, b], total.sum),
            &[a, b, c] => usable_in_triple([a, b, c], total.sum),
            options => usable_without_repeats(options, total.sum),
        };
        total.last_seen = seen;
        let changes =
            cells.iter().zip(usable).map(|(&cell, usable)| self.keep(cell, usable, marks));
        changes.fold(0, |all, houses| all | houses)
    }

    /// Applies the singles of one house. Returns the houses that lost a mark.
    fn use_singles(&self, house: usize, marks: &mut [Digits]) -> u32 {
        let cells = &self.plain.groups[house].cells;
        let singles = Singles::among(cells.iter().map(|&cell| marks[cell]));
        if singles.naked == singles.hidden {
            return 0;
        }
        cells.iter().fold(0, |all, &cell| all | self.keep(cell, singles.narrow(marks[cell]), marks))
    }

    /// Sets a cell's marks, and returns its houses if that changes them.
    fn keep(&self, cell: Cell, kept: Digits, marks: &mut [Digits]) -> u32 {
        let houses = if kept == marks[cell] { 0 } else { self.houses_of[cell] };
        marks[cell] = kept;
        houses
    }
}

/// By set of digits: the set with 1 and 9 exchanged, 2 and 8, and so on.
static REVERSED: [u16; 512] = const_table!([0; 512], |digits| (digits as u16).reverse_bits() >> 7);

/// The digits that make `sum` with a different digit from `digits`.
fn partners(digits: Digits, sum: usize) -> Digits {
    // Reversing turns each digit d into 10 - d, and the shifts add `sum` - 10 to that.
    let partners = (u64::from(REVERSED[usize::from(digits.0) % 512]) << sum >> 10) as u16;
    // Half of the sum would be its own partner.
    let half = if sum.is_multiple_of(2) { (1u32 << (sum / 2) >> 1) as u16 } else { 0 };
    Digits(partners & !half)
}

fn usable_in_pair([a, b]: [Digits; 2], sum: usize) -> [Digits; 9] {
    let mut usable = [Digits::NONE; 9];
    usable[0] = a & partners(b, sum);
    usable[1] = b & partners(a, sum);
    usable
}

fn usable_in_triple([a, b, c]: [Digits; 3], sum: usize) -> [Digits; 9] {
    let mut usable = [Digits::NONE; 9];
    for digit in a.iter() {
        let first = Digits::one(digit);
        let [b, c, ..] = usable_in_pair([b - first, c - first], sum.saturating_sub(digit.into()));
        usable[0] |= if b.is_empty() { Digits::NONE } else { first };
        usable[1] |= b;
        usable[2] |= c;
    }
    usable
}

/// For each cell, the options that some combination of different digits has a place for.
fn usable_without_repeats(options: &[Digits], sum: usize) -> [Digits; 9] {
    let mut usable = [Digits::NONE; 9];
    for &combination in combinations::making(sum as i32, options.len()) {
        let adds =
            |(&usable, &option): (&Digits, &Digits)| !((option & combination) - usable).is_empty();
        if !usable.iter().zip(options).any(adds) {
            continue;
        }
        let mut fitted = [Digits::NONE; 9];
        let fitted = &mut fitted[..options.len()];
        fitted.iter_mut().zip(options).for_each(|(fit, &option)| *fit = option & combination);
        let singles = Singles::among(fitted.iter().copied());
        fitted.iter_mut().for_each(|fit| *fit = singles.narrow(*fit));
        let all = fitted.iter().fold(Digits::NONE, |all, &fit| all | fit);
        if all == combination && !fitted.contains(&Digits::NONE) {
            usable.iter_mut().zip(fitted).for_each(|(usable, fit)| *usable |= *fit);
        }
    }
    usable
}

/// For each cell, the options that the other cells can make up to `sum`.
fn usable_with_repeats(options: &[Digits], sum: usize) -> [Digits; 9] {
    let mut usable = [Digits::NONE; 9];
    for (index, usable) in usable.iter_mut().enumerate().take(options.len()) {
        // Bit n is set if the other cells can make n.
        let mut reachable = 1u64;
        for other in options[..index].iter().chain(&options[index + 1..]) {
            reachable = other.iter().fold(0, |all, digit| all | reachable << digit);
        }
        for digit in bits(reachable).filter_map(|rest| sum.checked_sub(rest)) {
            if (1..=9).contains(&digit) {
                *usable |= Digits::one(digit as Digit) & options[index];
            }
        }
    }
    usable
}

/// The singles among cells that hold each of their digits once.
struct Singles {
    /// The digits that are some cell's only option.
    naked: Digits,
    /// The digits that only one cell can hold.
    hidden: Digits,
}

impl Singles {
    fn among(cells: impl Iterator<Item = Digits>) -> Self {
        let mut naked = Digits::NONE;
        let mut once = Digits::NONE;
        let mut twice = Digits::NONE;
        for options in cells {
            naked |= if options.has_several() { Digits::NONE } else { options };
            twice |= once & options;
            once |= options;
        }
        Self { naked, hidden: once - twice }
    }

    /// What is left of one of those cells' options.
    fn narrow(&self, options: Digits) -> Digits {
        let rest = if options.has_several() { options - self.naked } else { options };
        let hidden = options & self.hidden;
        if hidden.is_empty() { rest } else { hidden }
    }
}
