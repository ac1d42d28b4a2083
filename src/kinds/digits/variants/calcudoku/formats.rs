//! A Calcudoku as a game id, and in a link to puzz.link.

use super::{CALCUDOKU, cages};
use crate::error::Result;
use crate::kinds::digits::logic::{Calculation, Cell, Operator};
use crate::kinds::game_ids::{areas_between_walls, damaged_id, leading_number};
use crate::kinds::pzpr::{self, Body, Genre};
use crate::kinds::reading::foreign;
use crate::kinds::{Board, GridSize, Record};

/// Far more than any grid has walls.
const MOST_REPEATS: usize = 1000;

/// A game id of Keen, from Simon Tatham's puzzles: `4:_a_7a_a3,a7m6d2…`.
///
/// Before the colon comes the size. After it come the walls, a comma, and each cage's clue: a
/// letter for its operation, and its result. In the walls, a number repeats the letter before it.
pub fn read_game_id(settings: &str, description: &str) -> Option<Result<Record>> {
    let (size, flags) = leading_number::<u16>(settings)?;
    let (walls, clues) = description.split_once(',').unwrap_or((description, ""));
    let clues = clues.trim_end_matches(',');
    let is_made_of = |text: &str, letters: &str| {
        text.chars().all(|symbol| symbol.is_ascii_digit() || letters.contains(symbol))
    };
    let has_walls = walls.starts_with(|symbol: char| !symbol.is_ascii_digit())
        && is_made_of(walls, "_abcdefghijklmnopqrstuvwxyz");
    let has_clues =
        clues.len() > 1 && clues.starts_with(char::is_alphabetic) && is_made_of(clues, "asmd");
    // The givens of a Sudoku never have two of these together.
    let is_cut_short = walls.contains("__") && walls.contains('a');
    let has_its_flags = flags.is_empty() || flags.starts_with(['d', 'm']);
    (has_its_flags && has_walls && (has_clues || is_cut_short))
        .then(|| decode(size.into(), walls, clues))
}

fn decode(size: usize, walls: &str, mut clues: &str) -> Result<Record> {
    let damaged = |cause| damaged_id("Keen", cause);
    let board = Board::of_size(&CALCUDOKU, GridSize::square(size));
    board.kind.check_readable(board.grid_size())?;
    let areas = areas_between_walls(&unpacked(walls), size)
        .ok_or_else(|| damaged("its walls do not fit the grid"))?;
    let mut read = vec![];
    for area in areas {
        let operator = match clues.chars().next() {
            Some('a') => Operator::Add,
            Some('s') => Operator::Subtract,
            Some('m') => Operator::Multiply,
            Some('d') => Operator::Divide,
            _ => return Err(damaged("a cage has no operation")),
        };
        let (result, rest) =
            leading_number(&clues[1..]).ok_or_else(|| damaged("a cage has no result"))?;
        let cells = area.into_iter().map(Cell::new).collect();
        read.push(Calculation { cells, operator, result });
        clues = rest;
    }
    if !clues.is_empty() {
        return Err(damaged("it has more clues than cages"));
    }
    Ok(Record { own: vec![cages::field(&read)], ..Record::of(board) })
}

/// `a3_` is `aaa_`. The text must be ASCII.
fn unpacked(mut walls: &str) -> String {
    let mut all = String::new();
    while let Some((letter, rest)) = walls.split_at_checked(1) {
        let (count, rest) = leading_number::<usize>(rest).unwrap_or((1, rest));
        all += &letter.repeat(count.min(MOST_REPEATS));
        walls = rest;
    }
    all
}

/// puzz.link's Rooms of Factors, which is a Calcudoku whose cages all multiply.
pub const GENRE: Genre = Genre { names: &["factors"], read: read_link };

/// The walls, and then each cage's product.
fn read_link(size: GridSize, body: &mut Body) -> Result<Record> {
    let areas = body.areas(size)?;
    let products = body.numbers(areas.len())?;
    let cage = |(area, product): (Vec<usize>, Option<u32>)| {
        Ok(Calculation {
            cells: area.into_iter().map(Cell::new).collect(),
            operator: Operator::Multiply,
            result: product.ok_or_else(|| foreign("a cage with no product"))?,
        })
    };
    let cages = areas.into_iter().zip(products).map(cage).collect::<Result<Vec<_>>>()?;
    Ok(Record { own: vec![cages::field(&cages)], ..pzpr::record(size, None) })
}
