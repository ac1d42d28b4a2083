//! Game ids of Unequal, from Simon Tatham's puzzles: `4:0,2R,0,0D,…`.
//!
//! Before the colon comes the size. After it comes each cell, with a comma: its given or 0, and
//! `U`, `R`, `D` or `L` for each side on which it is greater than its neighbour.

use super::signs;
use crate::error::{Error, Result};
use crate::kinds::digits::FUTOSHIKI;
use crate::kinds::digits::logic::Cell;
use crate::kinds::{GridSize, KindRef, Record, SYMBOLS};

/// Each side's letter, and how far down and right that neighbour is.
const SIDES: [(char, isize, isize); 4] = [('U', -1, 0), ('R', 0, 1), ('D', 1, 0), ('L', 0, -1)];
/// A larger grid with no sign at all is more likely a numbered line of Sudoku.
const LARGEST_WITHOUT_SIGNS: usize = 5;

/// None if it is no id of Unequal.
pub fn read(settings: &str, description: &str) -> Option<Result<Record>> {
    let flags = settings.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let size: usize = settings[..settings.len() - flags.len()].parse::<u16>().ok()?.into();
    let has_signs = description.contains(SIDES.map(|(letter, ..)| letter));
    let is_whole = description.ends_with(',') && description.matches(',').count() == size * size;
    let is_unequal = flags.bytes().all(|flag| flag.is_ascii_lowercase())
        && description.starts_with(|symbol: char| symbol.is_ascii_digit())
        && description.contains(',')
        && (has_signs || is_whole && size <= LARGEST_WITHOUT_SIGNS);
    is_unequal.then(|| decode(GridSize::square(size), flags, description))
}

fn damaged(cause: &str) -> Error {
    Error::failure(format!("this is not a whole game id of Unequal: {cause}"))
        .hint("copy it again, from Game, Specific")
}

fn decode(size: GridSize, flags: &str, description: &str) -> Result<Record> {
    if flags.starts_with('a') {
        let error = Error::failure("this game id is of Unequal's Adjacent mode, and no kind is");
        return Err(error.hint("`puzzlebook list kinds` shows the kinds; leave this puzzle out"));
    }
    let kind: KindRef = &FUTOSHIKI;
    kind.check_size(size, kind.about().readable_sizes).map_err(Error::into_failure)?;
    let cells: Vec<&str> = description.split_terminator(',').collect();
    if cells.len() != size.area() {
        return Err(damaged(&format!("it has {} cells, and not {}", cells.len(), size.area())));
    }
    let mut clues = String::new();
    let mut pairs = vec![];
    for (index, text) in cells.into_iter().enumerate() {
        let fault = |cause: &str| damaged(&format!("cell {} {cause}", index + 1));
        let sides = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let given = text[..text.len() - sides.len()]
            .parse::<usize>()
            .ok()
            .filter(|&given| given <= size.side());
        clues.push(SYMBOLS[given.ok_or_else(|| fault("has no digit of this grid"))?].into());
        for letter in sides.chars() {
            let side = SIDES.iter().find(|side| side.0 == letter);
            let smaller =
                side.and_then(|&(_, down, right)| size.moved(Cell::new(index), down, right));
            pairs.push([
                smaller.ok_or_else(|| fault("has a sign that leads nowhere"))?.index(),
                index,
            ]);
        }
    }
    Ok(Record {
        kind: kind.id().into(),
        size: size.side(),
        clues: Some(clues),
        own: vec![signs::field(pairs.into_iter())],
        ..Record::default()
    })
}
