//! A grid of letters, and the lines that can be read in it.

use serde_json::Value;

/// A step to the right and a step down.
pub type Direction = (isize, isize);

pub const ACROSS: Direction = (1, 0);
pub const DOWN: Direction = (0, 1);
/// Across and down, the two forward diagonals, and then the four that run backwards.
pub const DIRECTIONS: [Direction; 8] =
    [ACROSS, DOWN, (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];

/// A place where a word can be read, or written.
#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    pub direction: Direction,
    pub cells: Vec<usize>,
}

impl Run {
    pub fn is_inside(&self, cells: &[usize]) -> bool {
        self.cells.iter().all(|cell| cells.contains(cell))
    }
}

#[derive(Clone)]
pub struct Grid {
    pub columns: usize,
    pub cells: Vec<char>,
}

impl Grid {
    /// A record's `clues`.
    pub fn of(record: &Value) -> Self {
        let columns = record["size"].as_u64().unwrap() as usize;
        let rows = record["height"].as_u64().map_or(columns, |rows| rows as usize);
        let cells = Vec::from_iter(record["clues"].as_str().unwrap().chars());
        assert_eq!(cells.len(), columns * rows, "{record}");
        Self { columns, cells }
    }

    fn step(&self, cell: usize, (right, down): Direction) -> Option<usize> {
        let column = (cell % self.columns).checked_add_signed(right)?;
        let next = (cell / self.columns).checked_add_signed(down)? * self.columns + column;
        (column < self.columns && next < self.cells.len()).then_some(next)
    }

    /// The cells from `start` to the edge.
    pub fn ray(&self, start: usize, direction: Direction) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(start), move |&cell| self.step(cell, direction))
    }

    /// Everywhere that `word` can be read. A palindrome's two readings are one, the forward one.
    pub fn find(&self, word: &[char]) -> Vec<Run> {
        let is_palindrome = word.iter().eq(word.iter().rev());
        let mut runs = vec![];
        for start in (0..self.cells.len()).filter(|&cell| self.cells[cell] == word[0]) {
            for &direction in &DIRECTIONS[..if is_palindrome { 4 } else { 8 }] {
                let cells = || self.ray(start, direction).take(word.len());
                if cells().map(|cell| &self.cells[cell]).eq(word) {
                    runs.push(Run { direction, cells: cells().collect() });
                }
            }
        }
        runs
    }

    fn is_open(&self, cell: usize) -> bool {
        self.cells[cell] != '#'
    }

    /// Every unbroken run of two cells or more, across or down, in the order of their first cells.
    pub fn slots(&self) -> Vec<Run> {
        let mut slots = vec![];
        for start in 0..self.cells.len() {
            for direction in [ACROSS, DOWN] {
                let before = self.step(start, (-direction.0, -direction.1));
                let run = self.ray(start, direction).take_while(|&cell| self.is_open(cell));
                let cells = Vec::from_iter(run);
                if cells.len() > 1 && !before.is_some_and(|cell| self.is_open(cell)) {
                    slots.push(Run { direction, cells });
                }
            }
        }
        slots
    }

    /// Whether every open cell can be reached from every other.
    pub fn is_in_one_piece(&self) -> bool {
        let open = Vec::from_iter((0..self.cells.len()).filter(|&cell| self.is_open(cell)));
        let (mut reached, mut next) = (vec![], Vec::from_iter(open.first().copied()));
        while let Some(cell) = next.pop() {
            if self.is_open(cell) && !reached.contains(&cell) {
                reached.push(cell);
                let sides = [ACROSS, DOWN, (-1, 0), (0, -1)];
                next.extend(sides.into_iter().filter_map(|side| self.step(cell, side)));
            }
        }
        reached.len() == open.len()
    }

    /// Whether `word` is as long as the slot, and agrees with the letters that are there.
    pub fn takes(&self, slot: &Run, word: &[char]) -> bool {
        let agrees = |(&cell, &letter): (&usize, &char)| ['.', letter].contains(&self.cells[cell]);
        slot.cells.len() == word.len() && slot.cells.iter().zip(word).all(agrees)
    }

    pub fn write(&mut self, slot: &Run, word: &[char]) {
        slot.cells.iter().zip(word).for_each(|(&cell, &letter)| self.cells[cell] = letter);
    }

    /// How many of a slot's cells have a letter.
    pub fn letters_in(&self, slot: &Run) -> usize {
        slot.cells.iter().filter(|&&cell| self.cells[cell] != '.').count()
    }

    pub fn text(&self) -> String {
        self.cells.iter().collect()
    }
}
