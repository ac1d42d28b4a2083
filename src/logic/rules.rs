//! The primitives that every variant compiles to: houses, groups and constraints.

use super::{Basis, Calculation, Cell, CellSet, Constraint, Digit, Digits, Grading, GridSize};
use super::{DigitTechnique, Substitution, Sum};

/// Where a cell stands, as a person would name it. Rows and columns count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Site {
    /// The letter printed beside the cell's grid, where grids stand apart.
    pub part: Option<char>,
    pub row: u8,
    pub column: u8,
}

/// How a group lies in the grid, which decides how readily a solver sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Row,
    Column,
    /// Any other straight line.
    Line,
    Box,
    /// Any other compact shape that stands out as a box does.
    Area,
    /// Four cells that meet at a corner, where equal digits may not touch.
    Block,
    Other,
}

impl Role {
    pub fn is_line(self) -> bool {
        matches!(self, Role::Row | Role::Column | Role::Line)
    }
}

/// An index into [`Rules::groups`].
pub type GroupId = usize;

/// Cells in which no digit repeats.
#[derive(Debug, Clone)]
pub struct Group {
    pub role: Role,
    pub cells: Vec<Cell>,
    pub set: CellSet,
    /// A *house* of n cells holds each digit from 1 to n. A group with a cell for every digit is one.
    pub is_house: bool,
}

/// The rows and columns of one square grid; the cells of each run in the order of the other.
#[derive(Debug, Clone)]
pub struct GridLines {
    pub rows: Vec<GroupId>,
    pub columns: Vec<GroupId>,
}

/// A house that shares several cells with another group.
#[derive(Debug, Clone, Copy)]
pub struct Overlap {
    pub house: GroupId,
    pub other: GroupId,
    pub house_is_line: bool,
    /// The shared cells, as places in `house`.
    pub shared: u16,
    /// The rest of `other`, as places in it; none unless it is a house.
    pub beyond: Option<u16>,
}

/// A cell's place in one of its houses.
#[derive(Debug, Clone, Copy)]
pub struct HousePlace {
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
    pub constraints: Vec<Constraint>,
    pub grids: Vec<GridLines>,
    pub grading: &'static Grading,
    /// The techniques that apply, in order.
    pub ladder: Vec<DigitTechnique>,
    pub peers: Vec<CellSet>,
    /// By cell: the digits that its houses have room for.
    pub(super) allowed: Vec<Digits>,
    pub(super) overlaps: Vec<Overlap>,
    house_places: Vec<HousePlace>,
    house_place_starts: Vec<usize>,
    /// Rows, columns and boxes, and nothing else.
    is_classic: bool,
}

impl Rules {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::range(self.sites.len())
    }

    /// A builder with all that these have, to add more to.
    pub fn builder(&self) -> RulesBuilder {
        RulesBuilder {
            size: self.size,
            sites: self.sites.clone(),
            groups: self.groups.clone(),
            constraints: self.constraints.clone(),
            grids: self.grids.clone(),
            grading: self.grading,
        }
    }

    /// A copy with other constraints, which is far quicker than building the rules again.
    pub fn with_constraints(&self, constraints: impl IntoIterator<Item = Constraint>) -> Self {
        Self { constraints: constraints.into_iter().collect(), is_classic: false, ..self.clone() }
    }

    /// Whether one house holds every cell, so that there are no patterns to look for.
    pub fn has_only_sums(&self) -> bool {
        self.ladder.contains(&DigitTechnique::Trial)
    }

    pub fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        1..=self.size as Digit
    }

    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.peers[a].contains(b)
    }

    /// Its sums, each with its index among the constraints.
    pub fn sums(&self) -> impl Iterator<Item = (usize, &Sum)> {
        let numbered = self.constraints.iter().enumerate();
        numbered.filter_map(|(index, constraint)| Some((index, constraint.as_sum()?)))
    }

    /// Its cages that have an operation, each with its index among the constraints.
    pub fn calculations(&self) -> impl Iterator<Item = (usize, &Calculation)> {
        let numbered = self.constraints.iter().enumerate();
        numbered.filter_map(|(index, constraint)| Some((index, constraint.as_calculation()?)))
    }

    pub fn substitution(&self) -> Option<&Substitution> {
        self.constraints.iter().find_map(|constraint| match constraint {
            Constraint::Substitution(substitution) => Some(substitution),
            _ => None,
        })
    }

    /// Whether a cell has a row and a column to be named by. A substitution's images have none.
    pub fn is_in_a_grid(&self, cell: Cell) -> bool {
        self.substitution().is_none_or(|substitution| !substitution.images.contains(&cell))
    }

    /// Whether a full grid breaks no group and no constraint. It searches nothing.
    pub fn are_kept_by(&self, grid: &[Digit]) -> bool {
        let is_full = grid.len() == self.sites.len()
            && self.cells().all(|cell| (1..=self.allowed[cell].highest()).contains(&grid[cell]));
        let has_no_repeat = |group: &Group| {
            let digits = group.cells.iter().fold(0u32, |digits, &cell| digits | 1 << grid[cell]);
            digits.count_ones() as usize == group.cells.len()
        };
        is_full && self.groups.iter().all(has_no_repeat) && self.constraints_hold(grid)
    }

    pub fn constraints_hold(&self, full_grid: &[Digit]) -> bool {
        self.constraints.iter().all(|constraint| constraint.holds(full_grid))
    }

    /// Whether [`super::nine`] covers all of these rules. It would ignore anything more.
    pub fn is_classic_nine(&self) -> bool {
        self.is_classic && self.size == 9
    }

    pub(super) fn house_places(&self, cell: Cell) -> &[HousePlace] {
        &self.house_places
            [self.house_place_starts[cell.index()]..self.house_place_starts[cell.index() + 1]]
    }

    /// The houses that hold `cell`.
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = GroupId> + '_ {
        self.house_places(cell).iter().map(|place| place.house.into())
    }
}

/// Collects constraints, then works out the tables.
#[derive(Debug, Clone)]
pub struct RulesBuilder {
    pub size: usize,
    pub sites: Vec<Site>,
    pub groups: Vec<Group>,
    pub constraints: Vec<Constraint>,
    pub grids: Vec<GridLines>,
    pub grading: &'static Grading,
}

impl RulesBuilder {
    pub fn new(size: usize, sites: Vec<Site>) -> Self {
        let grading = &Grading::SUDOKU;
        Self { size, sites, groups: vec![], constraints: vec![], grids: vec![], grading }
    }

    pub fn graded_by(self, grading: &'static Grading) -> Self {
        Self { grading, ..self }
    }

    /// The sites of a square grid, row by row.
    pub fn square(side: usize, part: Option<char>) -> impl Iterator<Item = Site> {
        let size = GridSize::square(side);
        size.cells().map(move |cell| Site { part, ..size.site(cell) })
    }

    /// One grid with rows and columns only.
    pub fn latin(size: usize) -> Self {
        let mut builder = Self::new(size, Self::square(size, None).collect());
        builder.lines(|row, column| Cell::new(row * size + column));
        builder
    }

    /// One grid with rows, columns, and boxes of `tall` rows and `wide` columns. A box that would
    /// be a whole line is left out.
    pub fn classic(size: usize, (tall, wide): (usize, usize)) -> Self {
        let mut builder = Self::latin(size);
        if tall > 1 && wide > 1 {
            builder.boxes((tall, wide), |row, column| Cell::new(row * size + column));
        }
        builder
    }

    /// Adds a group, unless it is there already (as a box that two grids share is).
    pub fn group(&mut self, role: Role, cells: impl IntoIterator<Item = Cell>) -> GroupId {
        let cells: Vec<Cell> = cells.into_iter().collect();
        let set = cells.iter().copied().collect();
        let known = self.groups.iter().position(|group| group.role == role && group.set == set);
        known.unwrap_or_else(|| {
            let is_house = cells.len() == self.size;
            self.groups.push(Group { role, cells, set, is_house });
            self.groups.len() - 1
        })
    }

    /// Adds a house that may have fewer cells than there are digits.
    pub fn house(&mut self, role: Role, cells: impl IntoIterator<Item = Cell>) {
        let id = self.group(role, cells);
        self.groups[id].is_house = true;
    }

    /// Adds the rows and columns of the grid whose cells `at` gives by row and column.
    pub fn lines(&mut self, at: impl Fn(usize, usize) -> Cell) {
        let all = 0..self.size;
        let rows = all.clone().map(|r| self.group(Role::Row, all.clone().map(|c| at(r, c))));
        let rows = rows.collect();
        let columns = all.clone().map(|c| self.group(Role::Column, all.clone().map(|r| at(r, c))));
        let columns = columns.collect();
        self.grids.push(GridLines { rows, columns });
    }

    /// Adds the boxes of the grid whose cells `at` gives by row and column.
    pub fn boxes(&mut self, (tall, wide): (usize, usize), at: impl Fn(usize, usize) -> Cell) {
        for number in 0..self.size {
            let top = number / tall * tall;
            let left = number % tall * wide;
            self.group(Role::Box, (0..self.size).map(|i| at(top + i / wide, left + i % wide)));
        }
    }

    /// Adds a group with a printed total.
    pub fn total(&mut self, role: Role, cells: &[Cell], total: u32, technique: DigitTechnique) {
        let basis = Basis::Printed(self.group(role, cells.iter().copied()));
        let added = cells.to_vec();
        let total = total as i32;
        self.add_sum(Sum { added, taken: vec![], total, technique, basis });
    }

    pub fn add_sum(&mut self, sum: Sum) {
        self.constraints.push(Constraint::Sum(sum));
    }

    pub fn sums(&self) -> impl Iterator<Item = &Sum> {
        self.constraints.iter().filter_map(Constraint::as_sum)
    }

    /// Whether it has one grid's rows, columns and boxes, and nothing else. The cells are
    /// compared, since a group's role does not say where it lies.
    fn is_classic(&self) -> bool {
        let has_the_groups_of = |tall: usize| {
            let classic = Self::classic(self.size, (tall, self.size / tall));
            self.groups.iter().zip(&classic.groups).all(|(own, usual)| own.set == usual.set)
        };
        let is_usual = |group: &Group| matches!(group.role, Role::Row | Role::Column | Role::Box);
        self.constraints.is_empty()
            && self.sites.len() == self.size * self.size
            && self.groups.len() == 3 * self.size
            && self.groups.iter().all(is_usual)
            && (2..self.size).filter(|&tall| self.size.is_multiple_of(tall)).any(has_the_groups_of)
    }

    /// Whether these rules give a technique anything to work on. Sudoku's variants share one
    /// grading, and each can use only a part of it.
    fn can_use(&self, technique: DigitTechnique, is_classic: bool) -> bool {
        use DigitTechnique::*;
        match technique {
            _ if *self.grading != Grading::SUDOKU => true,
            NakedSingle | HiddenSingle => true,
            LearnSubstitution | ApplySubstitution => {
                self.constraints.iter().any(|it| matches!(it, Constraint::Substitution(_)))
            }
            CageCombination | SumCombination | RuleOf45 | RuleOf45Pair | RuleOf45Several
            | CombinedTotals => self.sums().any(|sum| sum.technique == technique),
            // Any further constraint may forbid the swap that the rectangle argues from.
            UniqueRectangle => is_classic,
            // With no rows and columns there are no patterns, so trial is all that is left.
            Trial => self.grids.is_empty(),
            _ => !self.grids.is_empty(),
        }
    }

    pub fn build(self) -> Rules {
        let is_classic = self.is_classic();
        let mut ladder = self.grading.techniques.to_vec();
        ladder.retain(|&technique| self.can_use(technique, is_classic));
        let Self { size, sites, groups, constraints, grids, grading } = self;
        let houses: Vec<GroupId> = (0..groups.len()).filter(|&id| groups[id].is_house).collect();
        let mut peers = vec![CellSet::NONE; sites.len()];
        let mut allowed = vec![Digits::up_to(size); sites.len()];
        for group in &groups {
            let digits = Digits::up_to(if group.is_house { group.cells.len() } else { size });
            for &cell in &group.cells {
                peers[cell] |= group.set;
                allowed[cell] &= digits;
            }
        }
        Cell::range(sites.len()).for_each(|cell| peers[cell].remove(cell));

        let (house_places, house_place_starts) = house_places(&groups, &houses, sites.len());
        let uses_overlaps = ladder.contains(&DigitTechnique::Pointing);
        let overlaps = if uses_overlaps { overlaps(&groups, &houses) } else { vec![] };
        Rules {
            size,
            sites,
            groups,
            houses,
            constraints,
            grids,
            grading,
            ladder,
            peers,
            allowed,
            overlaps,
            house_places,
            house_place_starts,
            is_classic,
        }
    }
}

/// Every cell's places in its houses, cell by cell, and where each cell's start.
fn house_places(
    groups: &[Group],
    houses: &[GroupId],
    cells: usize,
) -> (Vec<HousePlace>, Vec<usize>) {
    let mut starts = vec![0; cells + 1];
    for &cell in houses.iter().flat_map(|&house| &groups[house].cells) {
        starts[cell.index() + 1] += 1;
    }
    for cell in 0..cells {
        starts[cell + 1] += starts[cell];
    }
    let mut places = vec![HousePlace { house: 0, bit: 0 }; starts[cells]];
    let mut next = starts.clone();
    for &house in houses {
        for (place, &cell) in groups[house].cells.iter().enumerate() {
            places[next[cell]] = HousePlace { house: house as u16, bit: 1 << place };
            next[cell] += 1;
        }
    }
    (places, starts)
}

fn overlaps(groups: &[Group], houses: &[GroupId]) -> Vec<Overlap> {
    let mut overlaps = vec![];
    for &house in houses {
        let here = &groups[house];
        for (other, there) in groups.iter().enumerate() {
            let common = here.set & there.set;
            if other != house && common.has_several() {
                overlaps.push(Overlap {
                    house,
                    other,
                    house_is_line: here.role.is_line(),
                    shared: places_in(here, &common),
                    beyond: there.is_house.then(|| !places_in(there, &common)),
                });
            }
        }
    }
    overlaps
}

fn places_in(group: &Group, cells: &CellSet) -> u16 {
    let places = group.cells.iter().enumerate();
    places.fold(0, |mask, (place, &cell)| mask | u16::from(cells.contains(cell)) << place)
}
