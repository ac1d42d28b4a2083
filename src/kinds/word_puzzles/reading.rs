//! Reading what the records of all three kinds have.

use super::orthography::{Orthography, is_letter};
use super::word::{Contents, Spelt};
use crate::draw::printable;
use crate::error::{Error, Result, quoted};
use crate::kinds::reading::{missing, size_with, square_name};
use crate::kinds::{Board, GridSize, KindRef, Record, Sizes};
use crate::named::Named;
use serde::de::DeserializeOwned;
use std::sync::Arc;

pub const READABLE_SIZES: Sizes =
    Sizes::Oblongs { usual: GridSize::square(15), least: 2, most: GridSize::square(40) };
/// A set of words is held in the bits of one number.
pub const MOST_READ_WORDS: usize = 128;
const LONGEST_TEXT: usize = 500;

/// None if the record does not have it.
pub fn field<T: DeserializeOwned>(record: &Record, name: &str, wanted: &str) -> Result<Option<T>> {
    let read = record.own_field(name).map(T::deserialize).transpose();
    read.map_err(|_| Error::failure(format!("`{name}` is not {wanted}")))
}

/// A text of a record, as it can be printed.
pub fn text(typed: &str) -> Result<String> {
    if typed.chars().nth(LONGEST_TEXT).is_some() {
        let message = format!("{} has over {LONGEST_TEXT} characters", quoted(typed));
        return Err(Error::failure(message).hint("shorten it"));
    }
    Ok(printable(typed).replace(char::is_control, " "))
}

/// The board, and a character for each cell: a letter, or one of `signs`.
pub fn grid(record: &Record, kind: KindRef, signs: &str) -> Result<(Board, Vec<char>)> {
    let clues = printable(record.clues.as_ref().ok_or_else(|| missing("clues"))?);
    let cells = Vec::from_iter(clues.chars().filter(|&own| !own.is_whitespace() && own != '/'));
    let size = match record.size {
        0 => size_with(cells.len(), record).ok_or_else(|| missing("size"))?,
        _ => record.grid_size(),
    };
    kind.check_readable(size)?;
    if cells.len() != size.area() {
        let (found, wanted) = (cells.len(), size.area());
        let message = format!("`clues` has {found} cells, and a grid of {size} has {wanted}");
        return Err(Error::failure(message).hint("write a character for each cell, row by row"));
    }
    if let Some(cell) = cells.iter().position(|&own| !is_letter(own) && !signs.contains(own)) {
        let message =
            format!("{} is {:?}, which is no letter", square_name(size, cell), cells[cell]);
        return Err(Error::failure(message).hint("write a character for each cell, row by row"));
    }
    Ok((Board::of_size(kind, size), cells))
}

/// The record's words, spelt in the letter case of its `cells`.
pub fn contents(record: &Record, cells: &[char]) -> Result<Contents> {
    let stated: Option<String> = field(record, "spelling", "text")?;
    let orthography = match stated {
        None => Orthography::Plain,
        Some(name) => Orthography::named(&name).ok_or_else(|| {
            let error = Error::failure(format!("unknown spelling {}", quoted(&name)));
            error.suggest_value::<Orthography>(&name)
        })?,
    };
    let listed: Vec<String> =
        field(record, "words", "a list of texts")?.ok_or_else(|| missing("words"))?;
    let is_lower = match cells.iter().find(|own| own.is_lowercase() || own.is_uppercase()) {
        Some(letter) => letter.is_lowercase(),
        None => listed.iter().any(|word| word.contains(char::is_lowercase)),
    };
    let word = |typed: &String| {
        let typed = text(typed)?;
        let spelt = Spelt::new(
            if is_lower { typed.to_lowercase() } else { typed.to_uppercase() },
            orthography,
        );
        let keeps_capitals = is_lower && typed.contains(char::is_lowercase);
        Ok(Arc::new(if keeps_capitals { Spelt { printed: typed, ..spelt } } else { spelt }))
    };
    if !(1..=MOST_READ_WORDS).contains(&listed.len()) {
        let message =
            format!("`words` has {}, and a puzzle has from 1 to {MOST_READ_WORDS}", listed.len());
        return Err(Error::failure(message));
    }
    let words: Vec<_> = listed.iter().map(word).collect::<Result<_>>()?;
    if let Some(short) = words.iter().find(|word| word.len() < 2) {
        let message = format!("{} has fewer than two letters", quoted(&short.printed));
        return Err(Error::failure(message).hint("leave it out of `words`"));
    }
    let message: Option<String> = field(record, "message", "text")?;
    Ok(Contents {
        topic: text(&field::<String>(record, "topic", "text")?.unwrap_or_default())?,
        words,
        message: message.as_ref().map(word).transpose()?.filter(|own| own.len() > 0),
        orthography,
    })
}
