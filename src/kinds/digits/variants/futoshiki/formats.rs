//! A Futoshiki as a game id, and in a link to puzz.link.

use super::{FUTOSHIKI, signs};
use crate::error::{Error, Result};
use crate::kinds::digits::logic::Cell;
use crate::kinds::game_ids::{check_grid, damaged_id, leading_number};
use crate::kinds::pzpr::{self, Body, Genre};
use crate::kinds::reading::{foreign, no_such_kind};
use crate::kinds::{Board, GridSize, Record, SYMBOLS};

const GAME: &str = "Unequal";
/// Each side's letter, and how far down and right that neighbour is.
const SIDES: [(char, isize, isize); 4] = [('U', -1, 0), ('R', 0, 1), ('D', 1, 0), ('L', 0, -1)];
/// A larger grid with no sign at all is more likely a numbered line of Sudoku.
const LARGEST_WITHOUT_SIGNS: usize = 8;
/// Fewer cells than this may be a time, and some other fields of a table.
const FEWEST_CELLS: usize = 4;

/// A game id of Unequal, from Simon Tatham's puzzles: `4:0,2R,0,0D,…`.
///
/// Before the colon comes the size. After it comes each cell, with a comma: its given or 0, and
/// `U`, `R`, `D` or `L` for each side on which it is greater than its neighbour.
pub fn read_game_id(settings: &str, description: &str) -> Option<Result<Record>> {
    let (side, flags) = leading_number::<u16>(settings)?;
    let size = GridSize::square(side.into());
    let cells = description.split_terminator(',').map(|text| {
        leading_number::<u8>(text)
            .filter(|(_, sides)| sides.chars().all(|letter| side_of(letter).is_some()))
    });
    let cells: Vec<(u8, &str)> = cells.collect::<Option<_>>()?;
    let has_signs = cells.len() >= FEWEST_CELLS && cells.iter().any(|(_, sides)| !sides.is_empty());
    let is_whole = description.ends_with(',') && cells.len() == size.area();
    let is_unequal = flags.bytes().all(|flag| flag.is_ascii_lowercase())
        && (has_signs || is_whole && (3..=LARGEST_WITHOUT_SIGNS).contains(&size.side()));
    is_unequal.then(|| decode(size, flags, &cells))
}

/// How far down and right the neighbour on that side is.
fn side_of(letter: char) -> Option<(isize, isize)> {
    SIDES.iter().find(|side| side.0 == letter).map(|&(_, down, right)| (down, right))
}

fn decode(size: GridSize, flags: &str, cells: &[(u8, &str)]) -> Result<Record> {
    if flags.starts_with('a') {
        let error = Error::failure("this game id is of Unequal's Adjacent mode, and no kind is");
        return Err(error.hint(no_such_kind()));
    }
    check_grid(&FUTOSHIKI, GAME, size, cells.len())?;
    let mut clues = String::new();
    let mut pairs = vec![];
    for (index, &(given, sides)) in cells.iter().enumerate() {
        let fault = |cause: &str| damaged_id(GAME, &format!("cell {} {cause}", index + 1));
        if usize::from(given) > size.side() {
            return Err(fault("has no digit of this grid"));
        }
        clues.push(SYMBOLS[usize::from(given)].into());
        for (down, right) in sides.chars().filter_map(side_of) {
            let smaller = size.moved(Cell::new(index), down, right);
            let smaller = smaller.ok_or_else(|| fault("has a sign that leads nowhere"))?;
            pairs.push([smaller.index(), index]);
        }
    }
    let own = vec![signs::field(pairs.into_iter())];
    Ok(Record { clues: Some(clues), own, ..Record::of(Board::of_size(&FUTOSHIKI, size)) })
}

/// puzz.link's Minarism, which is a Futoshiki where all its clues are signs.
pub const GENRE: Genre = Genre { names: &["minarism"], read: read_link };

/// At each edge, `g` says that the first cell is the smaller and `h` the second. The letters from
/// `i` are runs of edges with no clue.
fn read_link(size: GridSize, body: &mut Body) -> Result<Record> {
    let edges = pzpr::edges(size).concat();
    let mut pairs = vec![];
    let mut edge = 0;
    while let Some(&[first, second]) = edges.get(edge) {
        match body.symbol()? {
            'g' => pairs.push([first, second]),
            'h' => pairs.push([second, first]),
            letter @ 'i'..='z' => edge += pzpr::run(letter, 'i') - 1,
            other => {
                body.number(other)?;
                return Err(foreign("Minarism's differences between cells"));
            }
        }
        edge += 1;
    }
    if edge > edges.len() {
        return Err(pzpr::damaged());
    }
    Ok(Record { own: vec![signs::field(pairs.into_iter())], ..pzpr::record(size, None) })
}
