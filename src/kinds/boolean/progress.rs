//! A grid that is part-way solved, held against its solution.

use super::logic::{Cell, Setting, State};
use crate::error::{Error, Result};
use crate::kinds::reading::square_name;
use crate::kinds::{Board, GridSize, Mistake};

#[derive(Default)]
pub struct Progress {
    /// The solver's entries that are right.
    pub settings: Vec<Setting>,
    pub mistakes: Vec<Mistake>,
}

impl Progress {
    /// Notes one entry. `mistake` is what it would be if it were wrong.
    pub fn enter(&mut self, setting: Setting, solution: &[State], mistake: Mistake) {
        if solution[setting.variable] == State::of(setting.is_on) {
            self.settings.push(setting);
        } else {
            self.mistakes.push(mistake);
        }
    }
}

pub fn wrong_cell(size: GridSize, cell: Cell, is_given: bool) -> Mistake {
    Mistake { place: cell.index(), name: square_name(size, cell.index()), is_given }
}

/// A symbol for each cell, all of them `allowed`. Spaces, and line breaks or `/` between the rows,
/// are passed over. `form` says how to write one.
pub fn cells(typed: &str, board: Board, allowed: &str, form: &str) -> Result<Vec<char>> {
    let size = board.grid_size();
    let cells: Vec<char> =
        typed.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != '/').collect();
    if cells.len() != size.area() {
        let message =
            format!("this grid has {} cells, and the {board} has {}", cells.len(), size.area());
        return Err(Error::failure(message).hint(form));
    }
    if let Some(cell) = cells.iter().position(|&symbol| !allowed.contains(symbol)) {
        let (name, symbol) = (square_name(size, cell), cells[cell]);
        let message = format!("{name} is {symbol:?}, which means nothing here");
        return Err(Error::failure(message).hint(form));
    }
    Ok(cells)
}
