//! A Kakuro as a plain grid, and in a link to puzz.link. Both put the totals in the dark squares.

use super::runs;
use crate::error::{Error, Result};
use crate::kinds::digits::KAKURO;
use crate::kinds::digits::regions::CageRecord;
use crate::kinds::pzpr::{self, Body, Genre};
use crate::kinds::reading::square_name;
use crate::kinds::text_grid::is_blank;
use crate::kinds::{Board, DARK, GridFormat, GridSize, Record, TextGrid};

pub const GRID: GridFormat = GridFormat {
    is_cell: |cell| square(cell).is_some(),
    form: r"write totals as `down\across`, such as `16\` or `7\23`, with `#` for any other dark cell, `.` for a white one, and spaces between",
    read: read_grid,
    grids_share_an_option: false,
};

pub const GENRE: Genre = Genre { names: &["kakuro"], read: read_link };

#[derive(Clone, Copy, PartialEq)]
enum Square {
    /// Its symbol in `clues`.
    White(char),
    /// Its totals down and across, with 0 for none.
    Dark([u32; 2]),
}

const EMPTY: Square = Square::White('.');
const PLAIN_DARK: Square = Square::Dark([0, 0]);

fn square(cell: &str) -> Option<Square> {
    let total = |text: &str| match text {
        "" | "-" | "x" | "X" => Some(0),
        _ => text.parse::<u8>().ok().map(u32::from),
    };
    match cell {
        "-" | "#" | "*" | "x" | "X" | "b" | "B" | "■" => Some(PLAIN_DARK),
        _ if is_blank(cell) || matches!(cell, "0" | "w" | "W") => Some(EMPTY),
        _ => match cell.split_once(['\\', ',', '/']) {
            Some((down, across)) => Some(Square::Dark([total(down)?, total(across)?])),
            None => cell.parse().ok().filter(char::is_ascii_digit).map(Square::White),
        },
    }
}

fn read_grid(grid: &TextGrid) -> Result<Record> {
    // The corner is always dark, so it shows how this grid writes a dark cell.
    let corner = &grid.cells[0];
    let read = |cell: &String| match square(cell) {
        Some(square) if square != EMPTY || cell != corner => square,
        _ => PLAIN_DARK,
    };
    let mut squares: Vec<Square> = grid.cells.iter().map(read).collect();
    // With no other sign for a white cell, a dash is one.
    if !squares.contains(&EMPTY) && corner != "-" {
        let dashes = squares.iter_mut().zip(&grid.cells).filter(|(_, cell)| *cell == "-");
        dashes.for_each(|(square, _)| *square = EMPTY);
    }
    record(grid.size, &squares)
}

/// The link's size leaves out the top row and the left column, whose totals come last. The letters
/// from `k` are runs of white squares, `.` is a dark one, and any other dark one is its two totals.
fn read_link(inner: GridSize, body: &mut Body) -> Result<Record> {
    let mut cells = vec![];
    while cells.len() < inner.area() {
        match body.symbol()? {
            letter @ 'k'..='z' => cells.resize(cells.len() + pzpr::run(letter, 'k'), EMPTY),
            '.' => cells.push(PLAIN_DARK),
            down => cells.push(Square::Dark([total(down)?, total(body.symbol()?)?])),
        }
    }
    if cells.len() > inner.area() {
        return Err(pzpr::damaged());
    }
    let mut total_before = |first| if first == EMPTY { total(body.symbol()?) } else { Ok(0) };
    let mut squares = vec![PLAIN_DARK];
    for &first in &cells[..inner.columns] {
        squares.push(Square::Dark([total_before(first)?, 0]));
    }
    for row in cells.chunks(inner.columns) {
        squares.push(Square::Dark([0, total_before(row[0])?]));
        squares.extend(row);
    }
    record(GridSize { columns: inner.columns + 1, rows: inner.rows + 1 }, &squares)
}

/// A total in a link: `a` to `j` are 10 to 19, and `A` to `Z` are 20 to 45.
fn total(symbol: char) -> Result<u32> {
    let total = match symbol {
        '-' => Some(0),
        'A'..='Z' => symbol.to_digit(36).map(|value| value + 10),
        _ => symbol.to_digit(20),
    };
    total.ok_or_else(pzpr::damaged)
}

fn record(size: GridSize, squares: &[Square]) -> Result<Record> {
    let symbol = |&square: &Square| if let Square::White(symbol) = square { symbol } else { DARK };
    let mut clues: Vec<char> = squares.iter().map(symbol).collect();
    let mut written = vec![];
    for (start, &square) in squares.iter().enumerate() {
        let Square::Dark([down, across]) = square else { continue };
        let row_end = (start + 1).next_multiple_of(size.columns);
        for (way, sum, step, end) in
            [("down", down, size.columns, size.area()), ("across", across, 1, row_end)]
        {
            let line = (start + step..end).step_by(step);
            let cells: Vec<usize> = line.take_while(|&cell| clues[cell] != DARK).collect();
            let fault = |cause: &str| {
                let message = format!("{} has {cause}", square_name(size, start));
                Error::failure(message)
                    .hint("a dark cell's total down comes before its total across")
            };
            match (sum, &cells[..]) {
                (0, [] | [_]) => {}
                (0, _) => return Err(fault(&format!("no total for the run {way} from it"))),
                // The total of one cell is a given.
                (1..=9, &[cell]) if [b'.', b'0' + sum as u8].contains(&(clues[cell] as u8)) => {
                    clues[cell] = char::from(b'0' + sum as u8);
                }
                (_, [] | [_]) => {
                    return Err(fault(&format!("the total {sum} {way}, and no run to make it")));
                }
                _ => written.push(CageRecord { sum, cells }),
            }
        }
    }
    Ok(Record {
        clues: Some(clues.into_iter().collect()),
        own: vec![runs::field(written)],
        ..Record::of(Board::of_size(&KAKURO, size))
    })
}
