//! A grid that is part-way solved. Its puzzle has said what it is, so only its cells are read.

use super::PuzzleFile;
use super::notation::{self, Notation, Token};
use crate::error::{Error, Result};
use crate::kinds::{Problem, SYMBOLS};

/// The grid in `file`, written as `solution` is. `notation` is the puzzle's.
pub fn progress(
    file: &PuzzleFile,
    problem: &dyn Problem,
    solution: &str,
    notation: Notation,
) -> Result<String> {
    let board = problem.board();
    let bare: Option<Vec<Token>> =
        file.text.chars().filter(|symbol| !symbol.is_whitespace()).map(notation::token).collect();
    let (line, tokens) = match bare {
        Some(tokens)
            if tokens.len() == solution.len()
                || file.text.trim().lines().count() <= 1 && !file.text.trim().contains(' ') =>
        {
            (1, tokens)
        }
        _ => {
            let kind = Some(board.kind).filter(|kind| kind.fits_on_a_line());
            let written = file.written(kind).next().transpose()?;
            written.map_or((1, vec![]), |written| (written.line, written.tokens))
        }
    };
    if tokens.len() != solution.len() {
        let message =
            format!("this grid has {} cells, and the {board} has {}", tokens.len(), solution.len());
        return Err(Error::failure(message)
            .at(&file.place(line))
            .hint("write every cell, row by row, with `.` for an empty one"));
    }
    // A Suko has nine values in a grid of three.
    let values = solution.chars().filter_map(|symbol| symbol.to_digit(17)).max().unwrap_or(1);
    let grid =
        notation.read(&tokens, values as usize).map_err(|error| error.at(&file.place(line)))?;
    Ok(grid.iter().map(|&value| char::from(SYMBOLS[usize::from(value)])).collect())
}
