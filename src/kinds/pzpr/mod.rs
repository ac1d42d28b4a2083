//! The codes in which puzz.link, and the other sites that run pzpr, pack a puzzle into a link.

mod address;

pub use address::{read_link, unknown};

use super::reading::{foreign, square_name};
use super::{GridSize, Record};
use crate::error::{Error, Result};
use puzzlebook_logic::UnionFind;

/// How a kind reads the links of a genre that has its rules.
#[derive(Debug)]
pub struct Genre {
    /// What links call it.
    pub names: &'static [&'static str],
    /// The record for a link's size and body. Its `kind` is filled in afterwards.
    pub read: fn(GridSize, &mut Body) -> Result<Record>,
}

/// The part of a link after its size, as far as it is still unread.
pub struct Body<'a>(pub &'a str);

pub fn damaged() -> Error {
    Error::failure("this puzz.link address is cut short or damaged").hint("copy all of it again")
}

/// A record with a symbol for each cell.
pub fn record(size: GridSize, clues: Option<String>) -> Record {
    let height = (!size.is_square()).then_some(size.rows);
    Record { size: size.columns, height, clues, ..Record::default() }
}

/// Numbers as a record's `clues` holds them. They must be from `least` to `most`.
pub fn clues(size: GridSize, numbers: &[Option<u32>], least: u32, most: u32) -> Result<Record> {
    let symbol = |(cell, number): (usize, &Option<u32>)| match *number {
        None => Ok('.'),
        Some(number) => char::from_digit(number, 17)
            .filter(|_| (least..=most).contains(&number))
            .map(|symbol| symbol.to_ascii_uppercase())
            .ok_or_else(|| foreign(&format!("the clue {number} at {}", square_name(size, cell)))),
    };
    Ok(record(size, Some(numbers.iter().enumerate().map(symbol).collect::<Result<_>>()?)))
}

/// The two cells at each edge: those side by side, row by row, and then those one above the other.
pub fn edges(size: GridSize) -> [Vec<[usize; 2]>; 2] {
    let across = (0..size.area()).filter(|cell| (cell + 1) % size.columns != 0);
    let down = 0..size.area() - size.columns;
    [
        across.map(|cell| [cell, cell + 1]).collect(),
        down.map(|cell| [cell, cell + size.columns]).collect(),
    ]
}

/// How many places a letter passes over, where `first` is the letter for one.
pub fn run(letter: char, first: char) -> usize {
    letter as usize - first as usize + 1
}

impl Body<'_> {
    pub fn symbol(&mut self) -> Result<char> {
        let symbol = self.0.chars().next().ok_or_else(damaged)?;
        self.0 = &self.0[symbol.len_utf8()..];
        Ok(symbol)
    }

    fn digit(&mut self, base: u32) -> Result<u32> {
        self.symbol()?.to_digit(base).ok_or_else(damaged)
    }

    /// The number that starts with `first`: one hex digit, or a sign that says how many follow and
    /// what is added to them.
    pub fn number(&mut self, first: char) -> Result<u32> {
        let (digits, added) = match first {
            '.' => return Err(foreign("a `?` for a clue")),
            '-' => (2, 0),
            '+' => (3, 0),
            '=' => (3, 4096),
            '%' | '@' => (3, 8192),
            '*' => (4, 12240),
            '$' => (5, 77776),
            _ => return first.to_digit(16).ok_or_else(damaged),
        };
        let number =
            (0..digits).try_fold(0, |number, _| Ok::<_, Error>(number * 16 + self.digit(16)?));
        Ok(number? + added)
    }

    /// A number or none for each of `count` places. The letters from `g` are runs of blanks.
    pub fn numbers(&mut self, count: usize) -> Result<Vec<Option<u32>>> {
        let mut numbers = vec![];
        while numbers.len() < count {
            match self.symbol()? {
                letter @ 'g'..='z' => numbers.resize(numbers.len() + run(letter, 'g'), None),
                first => numbers.push(Some(self.number(first)?)),
            }
        }
        if numbers.len() > count { Err(damaged()) } else { Ok(numbers) }
    }

    /// The cells of each walled area, in the order of their first cells. A digit in base 32 holds
    /// five edges, from its highest bit down, and each half of the [`edges`] starts a new digit.
    pub fn areas(&mut self, size: GridSize) -> Result<Vec<Vec<usize>>> {
        let mut groups = UnionFind::new(size.area());
        for five in edges(size).iter().flat_map(|half| half.chunks(5)) {
            let walls = self.digit(32)?;
            for (place, &[one, other]) in five.iter().enumerate() {
                if walls & (16 >> place) == 0 {
                    groups.join(one, other);
                }
            }
        }
        let mut areas = vec![vec![]; size.area()];
        (0..size.area()).for_each(|cell| areas[groups.root(cell)].push(cell));
        areas.retain(|cells| !cells.is_empty());
        areas.sort_unstable();
        Ok(areas)
    }
}
