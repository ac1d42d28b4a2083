//! The primitives that every variant compiles to: houses, groups, sums and a link.

use super::{Boxes, Cell, CellSet, Digit, Technique};

/// Where a cell stands, as a person would name it. Rows and columns count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Site {
    /// The letter printed beside the cell's grid, where grids stand apart.
    pub part: Option<char>,
    pub row: u8,
    pub column: u8,
}

/// What a group is called.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Row,
    Column,
    Diagonal,
    Box,
    Region,
    Window,
    /// The cells at one place in their boxes.
    Spot,
    Key,
    Grid,
    Cage,
    Quadrant,
}

impl Role {
    pub fn is_line(self) -> bool {
        matches!(self, Role::Row | Role::Column | Role::Diagonal)
    }
}

/// An index into [`Rules::groups`].
pub type GroupId = usize;

/// Cells in which no digit repeats. A *house* is a group large enough to hold every digit.
#[derive(Debug, Clone)]
pub struct Group {
    pub role: Role,
    pub cells: Vec<Cell>,
    pub set: CellSet,
}

/// `added` cells minus `taken` cells make `total`.
#[derive(Debug, Clone)]
pub struct Sum {
    pub added: Vec<Cell>,
    pub taken: Vec<Cell>,
    pub total: i32,
    /// The rung at which a solver may use it.
    pub technique: Technique,
    pub basis: Basis,
}

/// How a solver comes to know a sum.
#[derive(Debug, Clone)]
pub enum Basis {
    /// It is printed for this group.
    Printed(GroupId),
    /// What the cages wholly inside these houses leave over.
    Innies(Vec<GroupId>),
    /// What sticks out of the cages that cover these houses.
    Outies(Vec<GroupId>),
    /// Printed totals, added and subtracted.
    Combined { added: Vec<GroupId>, taken: Vec<GroupId> },
}

/// One substitution turns the first cell of each pair into the second.
#[derive(Debug, Clone)]
pub struct Link {
    pub pairs: Vec<(Cell, Cell)>,
    /// Cells of its own hold the substitution: the first holds what 1 becomes.
    pub key: Vec<Cell>,
}

/// The rows and columns of one square grid; the cells of each run in the order of the other.
#[derive(Debug, Clone)]
pub struct Lattice {
    pub rows: Vec<GroupId>,
    pub columns: Vec<GroupId>,
}

/// A house that shares several cells with another group.
#[derive(Debug, Clone, Copy)]
pub struct Overlap {
    pub house: GroupId,
    pub other: GroupId,
    /// The shared cells, as places in `house`.
    pub shared: u16,
}

/// A cell's place in one of its houses.
#[derive(Debug, Clone, Copy)]
pub struct Seat {
    pub house: u16,
    pub bit: u16,
}

/// A puzzle's constraints, with the tables that solvers look things up in.
#[derive(Debug, Clone)]
pub struct Rules {
    /// How many digits there are.
    pub size: usize,
    pub sites: Vec<Site>,
    pub groups: Vec<Group>,
    pub houses: Vec<GroupId>,
    pub sums: Vec<Sum>,
    pub link: Option<Link>,
    pub lattices: Vec<Lattice>,
    /// The techniques that apply, in order.
    pub ladder: Vec<Technique>,
    pub peers: Vec<CellSet>,
    pub(super) overlaps: Vec<Overlap>,
    seats: Vec<Seat>,
    seat_starts: Vec<usize>,
    /// Rows, columns and boxes, and nothing else.
    plain: bool,
}

impl Rules {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::range(self.sites.len())
    }

    pub fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        1..=self.size as Digit
    }

    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.peers[a].contains(b)
    }

    /// Whether a full grid breaks no group, sum or link. It searches nothing.
    pub fn are_kept_by(&self, grid: &[Digit]) -> bool {
        let is_full = grid.len() == self.sites.len()
            && grid.iter().all(|&digit| (1..=self.size).contains(&usize::from(digit)));
        let has_no_repeat = |group: &Group| {
            let digits = group.cells.iter().fold(0u32, |digits, &cell| digits | 1 << grid[cell]);
            digits.count_ones() as usize == group.cells.len()
        };
        let total = |cells: &[Cell]| cells.iter().map(|&cell| i32::from(grid[cell])).sum::<i32>();
        let follows = |link: &Link| {
            let image = |cell: Cell| grid[link.key[usize::from(grid[cell]) - 1]];
            link.pairs.iter().all(|&(first, second)| image(first) == grid[second])
        };
        is_full
            && self.groups.iter().all(has_no_repeat)
            && self.sums.iter().all(|sum| total(&sum.added) - total(&sum.taken) == sum.total)
            && self.link.iter().all(follows)
    }

    /// Whether these are the rules that [`super::nine`] is wired for.
    pub fn is_classic_nine(&self) -> bool {
        self.plain && self.size == 9
    }

    pub(super) fn seats(&self, cell: Cell) -> &[Seat] {
        &self.seats[self.seat_starts[cell.index()]..self.seat_starts[cell.index() + 1]]
    }

    /// The houses that hold `cell`.
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = GroupId> + '_ {
        self.seats(cell).iter().map(|seat| seat.house.into())
    }
}

/// Collects constraints, then works out the tables.
#[derive(Debug, Clone)]
pub struct RulesBuilder {
    pub size: usize,
    pub sites: Vec<Site>,
    pub groups: Vec<Group>,
    pub sums: Vec<Sum>,
    pub link: Option<Link>,
    pub lattices: Vec<Lattice>,
}

impl RulesBuilder {
    pub fn new(size: usize, sites: Vec<Site>) -> Self {
        Self { size, sites, groups: vec![], sums: vec![], link: None, lattices: vec![] }
    }

    /// The sites of a square grid, row by row.
    pub fn square(side: usize, part: Option<char>) -> impl Iterator<Item = Site> {
        (0..side * side).map(move |at| Site {
            part,
            row: (at / side) as u8,
            column: (at % side) as u8,
        })
    }

    /// One grid with rows and columns only.
    pub fn latin(size: usize) -> Self {
        let mut builder = Self::new(size, Self::square(size, None).collect());
        builder.lines(|row, column| Cell::new(row * size + column));
        builder
    }

    /// One grid with rows, columns and, where its size has them, boxes.
    pub fn classic(size: usize, boxes: Boxes) -> Self {
        let mut builder = Self::latin(size);
        if Boxes::exist(size) {
            builder.boxes(boxes, |row, column| Cell::new(row * size + column));
        }
        builder
    }

    /// Adds a group, unless it is there already (as a box that two grids share is).
    pub fn group(&mut self, role: Role, cells: impl IntoIterator<Item = Cell>) -> GroupId {
        let cells: Vec<Cell> = cells.into_iter().collect();
        let set = cells.iter().copied().collect();
        let known = self.groups.iter().position(|group| group.role == role && group.set == set);
        known.unwrap_or_else(|| {
            self.groups.push(Group { role, cells, set });
            self.groups.len() - 1
        })
    }

    /// Adds the rows and columns of the grid whose cells `at` gives by row and column.
    pub fn lines(&mut self, at: impl Fn(usize, usize) -> Cell) {
        let all = 0..self.size;
        let rows = all.clone().map(|r| self.group(Role::Row, all.clone().map(|c| at(r, c))));
        let rows = rows.collect();
        let columns = all.clone().map(|c| self.group(Role::Column, all.clone().map(|r| at(r, c))));
        let columns = columns.collect();
        self.lattices.push(Lattice { rows, columns });
    }

    /// Adds the boxes of such a grid.
    pub fn boxes(&mut self, boxes: Boxes, at: impl Fn(usize, usize) -> Cell) {
        let (tall, wide) = boxes.shape(self.size);
        for number in 0..self.size {
            let (top, left) = (number / tall * tall, number % tall * wide);
            self.group(Role::Box, (0..self.size).map(|i| at(top + i / wide, left + i % wide)));
        }
    }

    /// Adds a group with a printed total.
    pub fn total(&mut self, role: Role, cells: &[Cell], total: u32, technique: Technique) {
        let basis = Basis::Printed(self.group(role, cells.iter().copied()));
        let (added, total) = (cells.to_vec(), total as i32);
        self.sums.push(Sum { added, taken: vec![], total, technique, basis });
    }

    pub fn build(self) -> Rules {
        let Self { size, sites, groups, sums, link, lattices } = self;
        let houses: Vec<GroupId> =
            (0..groups.len()).filter(|&id| groups[id].cells.len() == size).collect();
        let mut peers = vec![CellSet::NONE; sites.len()];
        for group in &groups {
            group.cells.iter().for_each(|&cell| peers[cell] |= group.set);
        }
        Cell::range(sites.len()).for_each(|cell| peers[cell].remove(cell));

        let (mut seats, mut seat_starts) = (vec![], vec![0]);
        for cell in Cell::range(sites.len()) {
            for &house in houses.iter().filter(|&&house| groups[house].set.contains(cell)) {
                let bit = places_in(&groups[house], |other| other == cell);
                seats.push(Seat { house: house as u16, bit });
            }
            seat_starts.push(seats.len());
        }

        let mut overlaps = vec![];
        for &house in &houses {
            for (other, group) in groups.iter().enumerate().filter(|&(other, _)| other != house) {
                if !(groups[house].set & group.set).is_empty() {
                    let shared = places_in(&groups[house], |cell| group.set.contains(cell));
                    if shared.count_ones() > 1 {
                        overlaps.push(Overlap { house, other, shared });
                    }
                }
            }
        }

        let is_plain = |group: &Group| matches!(group.role, Role::Row | Role::Column | Role::Box);
        let plain = groups.len() == 3 * size && groups.iter().all(is_plain);
        let applies = |technique: &Technique| {
            use Technique::*;
            let summed = |technique| sums.iter().any(|sum: &Sum| sum.technique == technique);
            match *technique {
                NakedSingle | HiddenSingle => true,
                KeyMatch | KeyCopy => link.is_some(),
                CageCombination | SumCombination | RuleOf45 | RuleOf45Pair | RuleOf45Several
                | CombinedTotals => summed(*technique),
                // Any further constraint may forbid the swap that the rectangle argues from.
                UniqueRectangle => plain,
                // With no rows and columns there are no patterns, so trial is all that is left.
                Trial => lattices.is_empty(),
                _ => !lattices.is_empty(),
            }
        };
        let ladder = Technique::ALL.iter().copied().filter(applies).collect();
        Rules {
            size,
            sites,
            groups,
            houses,
            sums,
            link,
            lattices,
            ladder,
            peers,
            overlaps,
            seats,
            seat_starts,
            plain,
        }
    }
}

fn places_in(house: &Group, wanted: impl Fn(Cell) -> bool) -> u16 {
    let places = house.cells.iter().enumerate().filter(|&(_, &cell)| wanted(cell));
    places.fold(0, |mask, (place, _)| mask | 1 << place)
}
