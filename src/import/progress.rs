//! A grid that is part-way solved. Its puzzle has said what it is, so only its cells are read.

use super::notation::{self, Notation};
use super::{Assumed, PuzzleFile};
use crate::error::{Error, Result};
use crate::kinds::{Board, DARK, Problem, default_kind};
use itertools::Itertools;

/// Stands for a letter of a word puzzle that is nowhere in the grid yet.
pub const UNSEEN_LETTER: char = '?';

pub struct PartialGrid {
    /// A symbol for each cell, in the form of the puzzle's solution.
    pub grid: String,
    /// The letter that the person writes for each value, or `None` if they write numbers.
    pub letters: Option<Vec<char>>,
}

impl PartialGrid {
    /// A grid with no entries yet.
    pub fn none(solution: &str, notation: Notation) -> Self {
        let symbols = || notation.symbols(value_count(solution)).chars().collect();
        let letters = (notation != Notation::Standard).then(symbols);
        Self { grid: ".".repeat(solution.len()), letters }
    }

    /// Reads the grid in `file`. `notation` is the one that its puzzle was written in.
    pub fn read(
        file: &PuzzleFile,
        problem: &dyn Problem,
        solution: &str,
        notation: Notation,
    ) -> Result<Self> {
        let board = problem.board();
        let (line, cells) = cells(file, board, solution.len())?;
        let located = |error: Error| error.at(&file.place(line));
        if cells.len() != solution.len() {
            let (found, wanted) = (cells.len(), solution.len());
            let message = format!("this grid has {found} cells, and the {board} has {wanted}");
            let hint = "write every cell, row by row, with `.` for an empty one";
            return Err(located(Error::failure(message).hint(hint)));
        }
        // A dark cell may be written as the record has it, or as an empty one.
        let unless_dark = |(cell, right)| if cell == DARK && right == DARK { '.' } else { cell };
        let cells: Vec<char> = cells.into_iter().zip(solution.chars()).map(unless_dark).collect();
        let givens = problem.record().clues.unwrap_or_default().replace(DARK, ".");
        let is_lettered = cells.iter().any(|&cell| cell.is_alphabetic() && !"xXoO".contains(cell))
            && !cells.iter().any(|cell| ('1'..='9').contains(cell));
        let progress = if is_lettered && notation == Notation::Standard {
            Self::by_the_givens(&cells, &givens, value_count(solution))
        } else {
            Self::in_notation(&cells, board, solution, notation)
        };
        let progress = progress.map_err(located)?;
        let is_stray = |(entry, right): (char, char)| entry != '.' && ['.', DARK].contains(&right);
        let stray = progress.grid.chars().zip(solution.chars()).position(is_stray);
        let Some(place) = stray else { return Ok(progress) };
        let (cause, hint) = if solution[place..].starts_with(DARK) {
            ("is dark", "write `#` for each dark cell, those of the top row and left column too")
        } else {
            ("lies outside the grids", "write `.` for each place between the grids too")
        };
        let message = format!("cell {} has an entry, but {cause}", place + 1);
        Err(located(Error::failure(message).hint(hint)))
    }

    fn in_notation(
        cells: &[char],
        board: Board,
        solution: &str,
        notation: Notation,
    ) -> Result<Self> {
        let token = |(place, &cell): (usize, &char)| {
            notation::token(cell).ok_or_else(|| {
                Error::failure(format!("cell {} is {cell:?}, which is no value", place + 1))
                    .hint(notation::VALUES_HINT)
            })
        };
        let tokens: Vec<_> = cells.iter().enumerate().map(token).collect::<Result<_>>()?;
        // A digit that no cell holds is only a mistake, where the grid's size does not forbid it.
        let least = if board.kind.about().has_foreign_formats { 0 } else { 9 };
        let values = notation.read(&tokens, value_count(solution).max(least))?;
        Ok(Self { grid: notation::standard_line(&values), ..Self::none(solution, notation) })
    }

    /// Reads a grid in any letters, such as a hidden word's. The givens show the value of each letter.
    fn by_the_givens(cells: &[char], givens: &str, count: usize) -> Result<Self> {
        let letter = |cell: &char| cell.to_uppercase().next().filter(|it| it.is_alphabetic());
        let cells: Vec<Option<char>> = cells.iter().map(letter).collect();
        let mut letters = vec![UNSEEN_LETTER; count];
        for (&cell, given) in cells.iter().zip(givens.chars()) {
            if let Some((letter, value)) =
                cell.zip(given.to_digit(17)).filter(|(letter, _)| !letters.contains(letter))
            {
                let known = &mut letters[value as usize - 1];
                *known = if *known == UNSEEN_LETTER { letter } else { *known };
            }
        }
        // Where the letters so far fit A for 1, B for 2 and so on, the unseen ones do too.
        let alphabet: Vec<char> = ('A'..).take(count).collect();
        let fits = |(&letter, &usual): (&char, &char)| letter == usual || letter == UNSEEN_LETTER;
        if letters.iter().zip(&alphabet).all(fits)
            && cells.iter().flatten().all(|letter| alphabet.contains(letter))
        {
            letters = alphabet;
        }
        let mut values = vec![];
        for cell in cells {
            let Some(letter) = cell else {
                values.push(0);
                continue;
            };
            // One value may have no given, and is then the letter that is left.
            let left = letters.iter().positions(|&it| it == UNSEEN_LETTER).exactly_one().ok();
            let Some(index) = letters.iter().position(|&known| known == letter).or(left) else {
                let message = format!("the givens do not tell which value {letter} stands for");
                let hint = "write the givens too, and check that this grid is of this puzzle";
                return Err(Error::failure(message).hint(hint));
            };
            letters[index] = letter;
            values.push(index as u8 + 1);
        }
        Ok(Self { grid: notation::standard_line(&values), letters: Some(letters) })
    }
}

/// The highest value in a solution. It is not always the grid's size: a 3x3 Suko has nine values.
fn value_count(solution: &str) -> usize {
    solution.chars().filter_map(|symbol| symbol.to_digit(17)).max().unwrap_or(1) as usize
}

/// The line that the grid starts on, and its cells. There should be `count` of them.
fn cells(file: &PuzzleFile, board: Board, count: usize) -> Result<(usize, Vec<char>)> {
    let bare = |line: &str| {
        Vec::from_iter(line.chars().filter(|&cell| !cell.is_whitespace() && cell != '|'))
    };
    let rows: Vec<Vec<char>> = file.text.lines().map(bare).filter(|row| !row.is_empty()).collect();
    let size = board.size;
    // Two grids side by side, as a book prints a twin.
    if board.grid_size().is_square()
        && count == 2 * size * size
        && rows.len() == size
        && rows.iter().all(|row| row.len() == 2 * size)
    {
        let half =
            |start: usize| rows.iter().flat_map(move |row| row[start..start + size].to_vec());
        return Ok((1, half(0).chain(half(size)).collect()));
    }
    let cells = rows.concat();
    let is_one_word =
        file.text.split_whitespace().count() <= 1 && !file.text.contains([',', ';', '{', '[', ':']);
    if cells.len() == count || is_one_word || !board.kind.about().has_foreign_formats {
        return Ok((1, cells));
    }
    // Rules, numbers past 9 and the like are for the reader of puzzle files.
    let kind = if board.kind.fits_on_a_line() { board.kind } else { default_kind() };
    let written = file.written(Assumed::of(kind)).next().transpose()?;
    Ok(written.map_or((1, vec![]), |written| {
        (written.line, written.tokens.into_iter().map(char::from).collect())
    }))
}
