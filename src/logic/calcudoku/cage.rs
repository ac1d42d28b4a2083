//! A cage of up to four cells, with every way to make its result.
//!
//! A way and the cage's marks are each packed into one number, with sixteen bits for each cell:
//!
//! ```text
//! marks   ........ 00110100 | ........ 00010011      the second cell | the first
//! a way   ........ 00000100 | ........ 00000010      3               | 2
//! ```
//!
//! So the marks allow a way if it has no bit that they lack.

use crate::latin::LatinSolver;
use crate::techniques::calculations::FEW_WAYS;
use crate::{Calculation, Cell, Digit, DigitTechnique, Digits, Operator, Polyomino};

pub const LARGEST: usize = 4;
const LANE: usize = 16;

pub struct PackedCage {
    pub shape: Polyomino,
    pub clue: Calculation,
    pub ways: Vec<u64>,
    /// The lines that hold several of its cells.
    crossings: Vec<Crossing>,
}

struct Crossing {
    line: usize,
    /// The lanes of the cells that are in it.
    lanes: u64,
}

impl PackedCage {
    pub fn new(size: usize, shape: Polyomino, operator: Operator, result: u32) -> Self {
        let cells: Vec<Cell> = shape.cells().collect();
        let mut crossings: Vec<Crossing> = vec![];
        let lines_of = |cell: Cell| [cell.index() / size, size + cell.index() % size];
        for (place, &cell) in cells.iter().enumerate() {
            for line in lines_of(cell) {
                let inside = (0..cells.len()).filter(|&at| lines_of(cells[at]).contains(&line));
                let lanes = inside.fold(0, |lanes, at| lanes | 0xffff << (at * LANE));
                // Each line is noted at the first of its cells.
                if u64::trailing_zeros(lanes) as usize == place * LANE && lanes.count_ones() > 16 {
                    crossings.push(Crossing { line, lanes });
                }
            }
        }
        let clue = Calculation { cells, operator, result };
        let mut cage = Self { shape, clue, ways: Vec::with_capacity(16), crossings };
        cage.find_ways(size, 0, 0, result);
        cage
    }

    /// `way` has digits for the cells before `place`, and `rest` is what they leave of a sum or a
    /// product. In any other cage of two, it is the first digit.
    fn find_ways(&mut self, size: usize, place: usize, way: u64, rest: u32) {
        let lane = 0xffff << (place * LANE);
        let crossings = self.crossings.iter().filter(|crossing| crossing.lanes & lane != 0);
        let seen = crossings.fold(0, |seen, crossing| seen | way & crossing.lanes);
        let free = Digits::up_to(size) - merged(seen);
        let with = |digit: Digit| way | u64::from(Digits::one(digit).0) << (place * LANE);
        if place + 1 == self.clue.cells.len() {
            let last = free & self.clue.operator.last_digits(self.clue.result, rest);
            return self.ways.extend(last.iter().map(with));
        }
        for digit in free.iter() {
            if let Some(rest) = self.clue.operator.rest_after(rest, digit) {
                self.find_ways(size, place + 1, with(digit), rest);
            }
        }
    }

    #[inline]
    fn marks(&self, solver: &LatinSolver) -> u64 {
        let cells = self.clue.cells.iter().rev();
        cells.fold(0, |all, &cell| all << LANE | u64::from(solver.marks[cell].0))
    }

    /// Strikes the marks that are in no way. Returns whether there were any. `last_seen` is for
    /// the marks that it left the last time.
    #[inline]
    pub fn keep_to_result(
        &self,
        solver: &mut LatinSolver,
        ceiling: DigitTechnique,
        last_seen: &mut u64,
    ) -> bool {
        let marks = self.marks(solver);
        if marks == *last_seen {
            return false;
        }
        if ceiling < DigitTechnique::LargeCage && self.is_large(solver, marks) {
            *last_seen = marks;
            return false;
        }
        let used = |used: u64, &way: &u64| used | if way & !marks == 0 { way } else { 0 };
        *last_seen = self.ways.iter().fold(0, used);
        solver.work += self.ways.len() / 64;
        for (place, &cell) in self.clue.cells.iter().enumerate() {
            solver.keep(cell, Digits((*last_seen >> (place * LANE)) as u16));
        }
        *last_seen != marks
    }

    fn is_large(&self, solver: &LatinSolver, marks: u64) -> bool {
        self.clue.cells.iter().filter(|&&cell| solver.marks[cell].has_several()).count() > 2
            && self.ways.iter().filter(|&way| way & !marks == 0).count() > FEW_WAYS
    }

    /// Strikes from the rest of a line the digits that every way puts in the cage's part of it.
    pub fn point(&self, solver: &mut LatinSolver) -> bool {
        let marks = self.marks(solver);
        if marks.count_ones() as usize == self.clue.cells.len() {
            return false;
        }
        let mut has_struck = false;
        for &Crossing { line, lanes } in &self.crossings {
            let ways = self.ways.iter().filter(|&way| way & !marks == 0);
            let needed = ways.fold(merged(marks), |needed, way| needed & merged(way & lanes));
            solver.work += 1;
            for cell in solver.cells_of(line).filter(|_| !needed.is_empty()) {
                if !self.shape.contains(cell) {
                    has_struck |= solver.keep(cell, solver.marks[cell] - needed);
                }
            }
        }
        has_struck
    }
}

/// The digits that are in any lane.
#[inline]
fn merged(lanes: u64) -> Digits {
    let halves = lanes | lanes >> (2 * LANE);
    Digits((halves | halves >> LANE) as u16)
}
