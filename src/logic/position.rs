//! A puzzle part-way through: the digits placed, and the pencil marks of the open cells.

use super::bit_set::bits;
use super::{Candidate, Cell, CellSet, Digit, DigitStep, Digits, Grid, GroupId, Rules};

/// The marks are held three ways, since each technique looks along a different axis.
#[derive(Debug, Clone)]
pub struct Position<'r> {
    pub rules: &'r Rules,
    pub given: CellSet,
    pub open: CellSet,
    pub values: Grid,
    /// By cell; empty once the cell is filled.
    marks: Vec<Digits>,
    /// By house and digit: the places in the house that are marked with the digit.
    pub(super) places: Vec<[u16; 16]>,
    /// By house: the digits with just one place. Singles are most of all solving, so they are
    /// tracked and not searched for.
    pub(super) lone: Vec<Digits>,
    /// The cells with just one mark.
    pub(super) naked: CellSet,
    /// By digit.
    marked: Vec<CellSet>,
    /// By constraint: how many marks its cells had when it last had nothing to strike. Marks only
    /// ever go, so it need not be searched again until that count changes. The top bit is set for
    /// a cage that has something to strike, but only as a large cage.
    pub(super) checked: Vec<std::cell::Cell<u16>>,
}

impl<'r> Position<'r> {
    /// The start of a puzzle: each open cell is marked with the digits that no given rules out.
    pub fn new(rules: &'r Rules, givens: &[Digit]) -> Self {
        let mut marks = rules.allowed.clone();
        for group in &rules.groups {
            let used = group.cells.iter().fold(0u32, |used, &cell| used | 1 << givens[cell]);
            for &cell in &group.cells {
                marks[cell] = marks[cell] - Digits((used >> 1) as u16);
            }
        }
        Self::with_marks(rules, CellSet::filled(givens), givens.to_vec(), marks)
    }

    /// A position in which each cell that has just one option is filled.
    pub(super) fn from_options(rules: &'r Rules, given: CellSet, options: Vec<Digits>) -> Self {
        let values = options.iter().map(|options| options.single().unwrap_or(0)).collect();
        Self::with_marks(rules, given, values, options)
    }

    /// A position whose open cells (the blanks of `values`) have the given marks.
    fn with_marks(rules: &'r Rules, given: CellSet, values: Grid, mut marks: Vec<Digits>) -> Self {
        let mut places = vec![[0; 16]; rules.groups.len()];
        let mut marked = vec![CellSet::NONE; rules.size];
        let mut open = CellSet::NONE;
        let mut naked = CellSet::NONE;
        for cell in rules.cells() {
            if values[cell] != 0 {
                marks[cell] = Digits::NONE;
                continue;
            }
            open.insert(cell);
            naked.set(cell, has_one_bit(marks[cell].0));
            for index in bits(marks[cell].0.into()) {
                marked[index].insert(cell);
                for place in rules.house_places(cell) {
                    places[usize::from(place.house)][index] |= place.bit;
                }
            }
        }
        let lone_in = |places: &[u16; 16]| {
            let digits = places[..rules.size].iter().enumerate();
            Digits(
                digits.fold(0, |lone, (at, &places)| lone | u16::from(has_one_bit(places)) << at),
            )
        };
        let lone = places.iter().map(lone_in).collect();
        let checked = vec![std::cell::Cell::new(0); rules.constraints.len()];
        Self { rules, given, open, values, marks, places, lone, naked, marked, checked }
    }

    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    pub fn has_a_single(&self) -> bool {
        !self.naked.is_empty() || self.lone.iter().any(|digits| !digits.is_empty())
    }

    /// Becomes a copy of another position of the same puzzle, with no memory to allocate.
    pub(super) fn return_to(&mut self, other: &Self) {
        self.open = other.open;
        self.naked = other.naked;
        self.values.copy_from_slice(&other.values);
        self.marks.copy_from_slice(&other.marks);
        self.places.copy_from_slice(&other.places);
        self.lone.copy_from_slice(&other.lone);
        self.marked.copy_from_slice(&other.marked);
        self.checked.clone_from(&other.checked);
    }

    pub fn marks(&self, cell: Cell) -> Digits {
        self.marks[cell]
    }

    /// How many marks are left in all.
    pub fn mark_count(&self) -> usize {
        self.marked.iter().map(CellSet::len).sum()
    }

    /// What a cell may hold: its digit if it is filled, else its marks.
    pub fn options(&self, cell: Cell) -> Digits {
        match self.values[cell] {
            0 => self.marks[cell],
            digit => Digits::one(digit),
        }
    }

    /// The cells marked with `digit`.
    pub fn marked(&self, digit: Digit) -> CellSet {
        self.marked[usize::from(digit) - 1]
    }

    /// For each digit, the places in `house` that are marked with it.
    pub(super) fn places(&self, house: GroupId) -> &[u16] {
        &self.places[house][..self.rules.size]
    }

    /// How many digits `house` still lacks.
    pub(super) fn open_digits(&self, house: GroupId) -> u32 {
        self.places[house].iter().map(|&places| u16::from(places != 0)).sum::<u16>().into()
    }

    pub(super) fn places_of(&self, house: GroupId, digit: Digit) -> u16 {
        self.places[house][usize::from(digit) - 1]
    }

    /// The cells at `places` in a group.
    pub(super) fn cells_at(&self, group: GroupId, places: u16) -> impl Iterator<Item = Cell> + 'r {
        let cells = &self.rules.groups[group].cells;
        bits(places.into()).map(|place| cells[place])
    }

    /// The two cells of `house` that are marked with `digit`, if there are just two.
    pub(super) fn conjugates(&self, house: GroupId, digit: Digit) -> Option<[Cell; 2]> {
        let places = self.places_of(house, digit);
        let cell = |place: u16| self.rules.groups[house].cells[place.trailing_zeros() as usize];
        let second = places & places.wrapping_sub(1);
        has_one_bit(second).then(|| [cell(places), cell(second)])
    }

    /// The marks of `digits` that stand in `cells`.
    pub(super) fn candidates(&self, cells: CellSet, digits: Digits) -> Vec<Candidate> {
        let mut found = vec![];
        for digit in digits.iter() {
            let cells = cells & self.marked(digit);
            if !cells.is_empty() {
                found.extend(cells.iter().map(|cell| Candidate { cell, digit }));
            }
        }
        found
    }

    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.marked[usize::from(digit) - 1].remove(cell);
        self.unmark(cell, digit);
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.values[cell] = digit;
        self.open.remove(cell);
        for digit in self.marks[cell].iter() {
            self.strike(Candidate { cell, digit });
        }
        let marked = &mut self.marked[usize::from(digit) - 1];
        let peers = self.rules.peers[cell] & *marked;
        *marked = *marked - peers;
        peers.iter().for_each(|cell| self.unmark(cell, digit));
    }

    /// Strikes a mark everywhere but in `marked`.
    #[inline(always)]
    fn unmark(&mut self, cell: Cell, digit: Digit) {
        // The remainder spares the checks of bounds below.
        let index = usize::from(digit - 1) % 16;
        let marks = self.marks[cell] - Digits(1 << index);
        self.marks[cell] = marks;
        self.naked.set(cell, has_one_bit(marks.0));
        for place in self.rules.house_places(cell) {
            let house = usize::from(place.house);
            let places = &mut self.places[house][index];
            let lone = &mut self.lone[house].0;
            *places &= !place.bit;
            *lone = *lone & !(1 << index) | u16::from(has_one_bit(*places)) << index;
        }
    }

    pub fn apply(&mut self, step: &DigitStep) {
        step.struck.iter().for_each(|&candidate| self.strike(candidate));
        if let Some(candidate) = step.placed {
            self.place(candidate);
        }
    }
}

/// Without a branch, which would be mispredicted half the time.
fn has_one_bit(bits: u16) -> bool {
    (bits ^ bits.wrapping_sub(1)) > bits.wrapping_sub(1)
}
