//! A free-form grid as it is printed, and the places that it has for words.

use super::super::help::EMPTY;
use super::super::reading;
use super::super::word::Contents;
use crate::error::Result;
use crate::kinds::{Board, DARK, GridSize, KindRef, Record};

#[derive(Debug, Clone)]
pub struct Interlock {
    pub board: Board,
    /// For each square: no cell, an empty one, or a given letter.
    pub cells: Vec<char>,
    pub contents: Contents,
    /// In the order of their numbers, those across before those down.
    pub slots: Vec<Slot>,
}

/// Two or more cells in a line, with none before or after them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slot {
    pub number: usize,
    pub is_across: bool,
    pub cells: Vec<usize>,
}

impl Slot {
    pub fn read(&self, letters: &[char]) -> Vec<char> {
        self.cells.iter().map(|&cell| letters[cell]).collect()
    }
}

impl Interlock {
    pub fn new(board: Board, cells: Vec<char>, contents: Contents) -> Self {
        Self { slots: slots(board.grid_size(), &cells), board, cells, contents }
    }

    /// The empty grid for a solution.
    pub fn blank(board: Board, solution: &[char], contents: Contents) -> Self {
        let cells = solution.iter().map(|&own| if own == DARK { DARK } else { EMPTY });
        Self::new(board, cells.collect(), contents)
    }

    pub fn read(record: &Record, kind: KindRef) -> Result<Self> {
        let (board, cells) = reading::grid(record, kind, &String::from_iter([DARK, EMPTY]))?;
        let contents = reading::contents(record, &cells)?;
        Ok(Self::new(board, cells, contents))
    }

    pub fn size(&self) -> GridSize {
        self.board.grid_size()
    }

    pub fn record(&self) -> Record {
        let clues = Some(self.cells.iter().collect());
        Record { clues, own: self.contents.fields(), ..Record::of(self.board) }
    }

    pub fn is_given(&self, cell: usize) -> bool {
        ![DARK, EMPTY].contains(&self.cells[cell])
    }

    /// Whether some cell is in no slot, so that nothing says what goes in it.
    pub fn has_a_stray_cell(&self) -> bool {
        let mut is_stray = Vec::from_iter(self.cells.iter().map(|&own| own != DARK));
        self.slots.iter().flat_map(|slot| &slot.cells).for_each(|&cell| is_stray[cell] = false);
        is_stray.contains(&true)
    }
}

fn slots(GridSize { columns, rows }: GridSize, cells: &[char]) -> Vec<Slot> {
    let mut slots: Vec<Slot> = vec![];
    for start in (0..cells.len()).filter(|&cell| cells[cell] != DARK) {
        let (row, column) = (start / columns, start % columns);
        let number = slots.last().map_or(1, |slot| slot.number + 1);
        for (is_across, step, before, room) in
            [(true, 1, column, columns - column), (false, columns, row, rows - row)]
        {
            if before == 0 || cells[start - step] == DARK {
                let line = (0..room).map(|index| start + index * step);
                let cells = line.take_while(|&cell| cells[cell] != DARK);
                if cells.clone().nth(1).is_some() {
                    slots.push(Slot { number, is_across, cells: cells.collect() });
                }
            }
        }
    }
    slots.sort_by_key(|slot| !slot.is_across);
    slots
}
