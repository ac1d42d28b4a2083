//! Links to puzz.link, pzv.jp and any other site that runs pzpr: `p?slither/5/5/a8cg7137dg7b0`.
//!
//! After the `?` come the genre, any flags, the columns, the rows and the body, with slashes between.

use super::reading::{areas, foreign, square_name};
use super::{GridSize, KindRef, Record};
use crate::error::{Error, Result, quoted};
use crate::named::Named;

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

/// None if it is no link of pzpr.
pub fn read_link(link: &str) -> Option<Result<Record>> {
    let (page, query) = link.rsplit_once('?')?;
    let (genre, rest) = query.split(['&', '#', ',']).find_map(|part| part.split_once('/'))?;
    // The editor and the player are asked for as `m+slither`, `slither_edit` or `slither_play`.
    let genre = genre.trim_start_matches("m+").split('_').next()?;
    let known = KindRef::all().iter().find_map(|&kind| {
        Some((kind, kind.about().genre.filter(|known| known.names.contains(&genre))?))
    });
    let Some((kind, known)) = known else {
        let is_pzpr = page.ends_with("/p") || page.ends_with("/p.html");
        return is_pzpr.then(|| Err(unknown(genre)));
    };
    Some(size_and_body(kind, rest).and_then(|(size, mut body)| {
        let record = (known.read)(size, &mut body)?;
        // Only a slash, or the end of a sentence, may follow the last cell.
        let is_whole = body.0.trim_matches(['/', '.', '!', ':', '*', '|']).is_empty();
        is_whole.then(|| Record { kind: kind.id().into(), ..record }).ok_or_else(damaged)
    }))
}

/// The error for a saved game, or for a genre whose rules no kind has.
pub fn unknown(genre: &str) -> Error {
    if genre.starts_with("pzprv3") {
        return Error::failure("this is a saved game of pzprv3, which cannot be read")
            .hint("open it at puzz.link, and copy its link from File, Export URL");
    }
    foreign(&format!("the rules of puzz.link's {}", quoted(genre)))
}

fn size_and_body(kind: KindRef, text: &str) -> Result<(GridSize, Body<'_>)> {
    let mut parts = text.trim_start_matches('/').splitn(3, '/');
    let mut side = || match parts.next().ok_or_else(damaged)? {
        flag if flag.starts_with(char::is_alphabetic) => {
            Err(foreign(&format!("the variant rule {}", quoted(flag))))
        }
        side => side.parse().ok().filter(|&side| side > 0).ok_or_else(damaged),
    };
    let size = GridSize { columns: side()?, rows: side()? };
    // A Kakuro's link leaves out a row and a column, so a small size is judged with the record.
    if size.columns.max(size.rows) > 16 {
        kind.check_readable(size)?;
    }
    Ok((size, Body(parts.next().unwrap_or(""))))
}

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
        let mut open = vec![];
        for five in edges(size).iter().flat_map(|half| half.chunks(5)) {
            let walls = self.digit(32)?;
            open.extend((0..five.len()).filter(|at| walls & (16 >> at) == 0).map(|at| five[at]));
        }
        Ok(areas(size.area(), open))
    }
}
