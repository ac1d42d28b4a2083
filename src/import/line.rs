//! What one line of a text or CSV file is.

use super::{CROSS, shapes};
use crate::error::{Error, quoted};
use crate::kinds::symbol_value;
use crate::logic::{Digit, Grid};

const VALUES_HINT: &str = "write values as 1-9, then A-G, and blanks as `.` or `0`";

pub enum Line {
    Blank,
    /// A comment, or a line ruled between boxes.
    Decoration,
    /// Words: a title, or a table's heading.
    Title,
    Puzzle(Grid),
    Row(Row),
    Damaged(Error),
}

/// A run of cells that may be one row of a grid.
pub struct Row {
    pub cells: Grid,
    pub form: Form,
    /// Whether it uses a dash, an underscore or a star for blanks.
    pub dashed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Typed,
    /// No dot in it: it might be a title such as `2024`.
    Number,
    /// Nothing but dashes: a rule, unless dashes are the file's blanks.
    Dashes,
    /// Spreadsheet cells, with at least one typed in.
    Fields,
    /// Spreadsheet cells, all empty: a row of blanks, or a gap.
    EmptyFields,
}

fn value(symbol: char) -> Option<Digit> {
    if matches!(symbol, 'x' | 'X') { Some(CROSS) } else { symbol_value(symbol) }
}

/// A cell that stands alone, where 10 to 16 may be written as numbers.
fn lone_value(text: &str) -> Option<Digit> {
    let mut symbols = text.chars();
    match (symbols.next(), symbols.next()) {
        (Some(symbol), None) => value(symbol),
        _ => text.strip_suffix(".0").unwrap_or(text).parse().ok().filter(|&number| number <= 16),
    }
}

fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '+' | '!' | '/' | '[' | ']' | '\u{2500}'..='\u{257f}')
}

/// The values of a whole puzzle, if `word` is one.
fn puzzle(word: &str) -> Option<Grid> {
    if let Some(cells) = bare_puzzle(word) {
        return Some(cells);
    }
    let mut cells = Grid::with_capacity(word.len());
    for symbol in word.chars().filter(|&symbol| !is_bar(symbol)) {
        cells.push(value(symbol)?);
    }
    let &(_, size, _) = shapes().iter().find(|shape| shape.2 == cells.len())?;
    let fits = cells.iter().all(|&cell| usize::from(cell) <= size || cell == CROSS);
    (fits && !is_ruled(word)).then_some(cells)
}

fn is_ruled(text: &str) -> bool {
    text.chars()
        .all(|c| is_bar(c) || matches!(c, '-' | '=' | '_' | '*' | '~' | ' ' | ':' | '–' | '—'))
}

/// Why `word`, which is no puzzle, looks like one that has come to harm.
fn damage(word: &str) -> Option<Error> {
    if let Some((number, power)) = word.split_once(['E', 'e'])
        && number.replace(',', ".").parse::<f64>().is_ok()
        && (power.starts_with('+') || number.contains(['.', ',']))
        && power.parse::<u32>().is_ok_and(|power| (12..450).contains(&power))
    {
        return Some(
            Error::failure(format!(
                "a spreadsheet has turned this puzzle into the number {}",
                quoted(word)
            ))
            .hint("its digits are lost: format the column as text and paste the puzzles in again"),
        );
    }
    let symbols: Vec<char> = word.chars().filter(|&symbol| !is_bar(symbol)).collect();
    let count = symbols.len();
    let is_usual = |c: char| c == '…' || (!c.is_lowercase() && symbol_value(c).is_some());
    let unusual: Vec<char> = symbols.iter().copied().filter(|&c| !is_usual(c)).collect();
    let digits = symbols.iter().filter_map(|symbol| symbol.to_digit(10));
    // One symbol over and over, among digits, is someone's way of writing a blank.
    let is_blank = unusual.iter().all(|&c| c == unusual[0]) && digits.clone().count() >= 4;
    if count < 26 || (unusual.len() * 5 > count && !is_blank) || is_ruled(word) {
        return None;
    }
    let largest = digits.max().unwrap_or(0) as usize;
    let possible = shapes().iter().filter(|shape| shape.1 >= largest || shape.2 == count);
    let &(_, size, nearest) = possible.min_by_key(|shape| shape.2.abs_diff(count))?;
    let is_stray = |c: &char| {
        value(*c).is_none_or(|v| count == nearest && v != CROSS && usize::from(v) > size)
    };
    Some(match symbols.iter().position(is_stray) {
        Some(at) if symbols[at] == '…' => {
            Error::failure("a word processor has turned three dots into `…`")
                .hint("replace each `…` with `...`")
        }
        Some(at) => Error::failure(format!(
            "cell {} is {:?}, which is no value in a {size}x{size} grid",
            at + 1,
            symbols[at]
        ))
        .hint(VALUES_HINT),
        None => Error::failure(format!(
            "found {count} cells, and a {size}x{size} puzzle has {nearest}"
        ))
        .hint(
            match count < nearest && word.contains('0') && symbols.iter().all(char::is_ascii_digit)
            {
                true => "a spreadsheet may have dropped leading zeros: format the column as text",
                false => "write every cell, row by row, with `.` for a blank",
            },
        ),
    })
}

/// The cells of a spreadsheet's line; none if the line has no separator.
fn fields(text: &str) -> Option<Vec<String>> {
    let count = |separator: u8| text.bytes().filter(|&byte| byte == separator).count();
    let separator =
        [b',', b';', b'\t'].into_iter().max_by_key(|&s| count(s)).filter(|&s| count(s) > 0)?;
    let tidy = |field: &str| {
        let field = field.trim_matches(|c: char| c.is_whitespace() || matches!(c, '[' | ']'));
        field.trim_start_matches(['\'', '=']).trim_matches('"').to_owned()
    };
    if !text.contains('"') {
        return Some(text.split(char::from(separator)).map(tidy).collect());
    }
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .from_reader(text.as_bytes());
    Some(reader.records().next()?.ok()?.iter().map(tidy).collect())
}

/// The commonest line by far, 81 digits and dots, takes less time to solve than to pick apart.
fn bare_puzzle(text: &str) -> Option<Grid> {
    let (bytes, rest) = text.as_bytes().split_first_chunk::<81>()?;
    // A short column of numbers after it can change nothing.
    if !matches!(rest, [] | [b' ', ..])
        || rest.len() > 12
        || rest.iter().any(u8::is_ascii_alphabetic)
    {
        return None;
    }
    let is_plain =
        bytes.iter().fold(true, |all, &byte| all & (byte.is_ascii_digit() | (byte == b'.')));
    is_plain.then(|| bytes.map(|byte| byte.saturating_sub(b'0')).to_vec())
}

pub fn classify(text: &str) -> Line {
    if let Some(cells) = bare_puzzle(text) {
        return Line::Puzzle(cells);
    }
    if text.trim_start().starts_with("//")
        || text.trim_start_matches([' ', '\t', '"']).starts_with('#')
    {
        return Line::Decoration;
    }
    // Only after a space: in a field of its own, `#N/A` is a spreadsheet's error and no comment.
    let text = text.split_once(" #").map_or(text, |(before, _)| before);
    let is_gap =
        |c: char| c.is_whitespace() || matches!(c, ',' | ';' | ':' | '=' | '"' | '\'' | '\u{feff}');
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    if let Some(line) = whole_puzzle(text, words.clone()) {
        return line;
    }
    match fields(text) {
        Some(fields) => {
            let filled: Vec<&String> = fields.iter().filter(|field| !field.is_empty()).collect();
            match filled[..] {
                [only] if only.chars().count() > 3 => typed(only),
                _ => spreadsheet_row(&fields),
            }
        }
        None => typed(text.trim().trim_matches('"')),
    }
}

/// A line with a puzzle in one of its columns, or with the wreck of one.
fn whole_puzzle<'a>(text: &'a str, words: impl Iterator<Item = &'a str> + Clone) -> Option<Line> {
    let long = words.clone().filter(|word| word.len() >= 16);
    let mut found: Vec<Grid> = long.filter_map(puzzle).collect();
    let is_open = |cells: &Grid| cells.iter().any(|&cell| cell == 0 || cell == CROSS);
    if found.iter().any(is_open) {
        // The others are its solution.
        found.retain(is_open);
    } else {
        let numbers = text.split([';', '\t']).map(|field| field.trim().trim_matches('"'));
        let wrecks = numbers
            .filter(|field| field.len() < 26)
            .chain(words.clone().filter(|word| puzzle(word).is_none()));
        if let Some(error) = wrecks.filter_map(damage).next() {
            return Some(Line::Damaged(error));
        }
    }
    found.dedup();
    // Sixteen cells and nothing else might be a row of a 16x16, which only the next lines can tell.
    if found.first()?.len() == 16 && words.clone().count() == 1 {
        return None;
    }
    if found.len() > 1 {
        let error = Error::failure(format!("this line holds {} puzzles", found.len()));
        return Some(Line::Damaged(error.hint("put each on a line of its own")));
    }
    found.pop().map(Line::Puzzle)
}

fn spreadsheet_row(fields: &[String]) -> Line {
    let cell = |field: &String| if field.is_empty() { Some(0) } else { lone_value(field) };
    let values: Vec<Option<Digit>> = fields.iter().map(cell).collect();
    let is_empty = fields.iter().all(String::is_empty);
    let longest = values.split(Option::is_none).max_by_key(|run| run.len()).unwrap_or(&[]);
    let cells: Grid = longest.iter().flatten().copied().collect();
    let typed = fields.iter().filter(|field| lone_value(field).is_some()).count();
    if cells.len() > 30 && typed > 3 {
        if shapes().iter().any(|shape| shape.2 == cells.len()) {
            return Line::Puzzle(cells);
        }
        let error = Error::failure(format!(
            "found {} columns of cells, and no puzzle has that many",
            cells.len()
        ));
        return Line::Damaged(
            error.hint("give each of the 81 cells a column, and remove other columns of numbers"),
        );
    }
    match values.iter().position(Option::is_none) {
        None => Line::Row(Row {
            cells,
            form: if is_empty { Form::EmptyFields } else { Form::Fields },
            dashed: false,
        }),
        Some(at)
            if fields.len() >= 9
                && values.iter().flatten().count() + 1 == fields.len()
                && at > 0
                && typed > 0 =>
        {
            Line::Damaged(Error::failure(format!(
                "column {} holds {}, which is no value",
                at + 1,
                quoted(&fields[at])
            )))
        }
        Some(_) => Line::Title,
    }
}

fn typed(text: &str) -> Line {
    if text.is_empty() {
        return Line::Blank;
    }
    let bare: String = text.chars().map(|c| if is_bar(c) { ' ' } else { c }).collect();
    let words: Vec<&str> = bare.split_whitespace().collect();
    let apart = words
        .iter()
        .map(|word| lone_value(word))
        .collect::<Option<Grid>>()
        .filter(|cells| cells.len() > 9);
    let symbols: Vec<char> = words.iter().flat_map(|word| word.chars()).collect();
    let cells = apart.or_else(|| symbols.iter().map(|&symbol| value(symbol)).collect());
    let is_dash = |c: &char| matches!(c, '-' | '_' | '*');
    let dashed = symbols.iter().any(is_dash);
    let has_digit = symbols.iter().any(char::is_ascii_digit);
    let only_dashes = dashed && symbols.iter().all(|&c| c == symbols[0]) && !text.contains('+');
    if !only_dashes
        && !symbols.iter().any(|c| c.is_alphanumeric())
        && (is_ruled(text) || text.contains("--"))
    {
        return Line::Decoration;
    }
    let Some(cells) = cells else {
        let strays: Vec<&char> =
            symbols.iter().filter(|&&symbol| value(symbol).is_none()).collect();
        let Some(&&stray) = strays.first() else { return Line::Title };
        let is_dotted_row = (8..=17).contains(&symbols.len()) && text.matches('.').count() > 2;
        let is_slip = strays.len() == 1 && (is_dotted_row || symbols.len() > 60);
        // Such as the letter O for zero.
        let is_blank = stray.is_alphabetic()
            && (strays.len() > 2 && symbols.len() >= 6)
            && symbols.iter().all(|&symbol| symbol == stray || symbol.is_ascii_digit());
        if !has_digit || !(is_slip || is_blank) {
            return Line::Title;
        }
        let error = Error::failure(format!("this line holds {stray:?}, which is no value"));
        return Line::Damaged(error.hint(VALUES_HINT));
    };
    if cells.len() > 25 && !only_dashes {
        let joined: String = symbols.iter().collect();
        return match shapes().iter().any(|shape| shape.2 == cells.len()) {
            true => Line::Puzzle(cells),
            false => damage(&joined).map_or(Line::Title, Line::Damaged),
        };
    }
    if is_date(text, cells.len()) {
        return Line::Title;
    }
    let form = match text.trim_end_matches('.') {
        _ if only_dashes => Form::Dashes,
        rest if !rest.is_empty() && !rest.contains('.') && !dashed => Form::Number,
        _ => Form::Typed,
    };
    Line::Row(Row { cells, form, dashed: dashed && !only_dashes })
}

/// A date that is written with nothing but the symbols of values, and so looks like a row.
fn is_date(text: &str, cells: usize) -> bool {
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let has_month = text.split_whitespace().any(|word| ["Feb", "Dec"].contains(&word));
    match text.split(['-', '.', '/']).collect::<Vec<_>>()[..] {
        [year, a, b] | [a, b, year] if is_year(year) => a.len() == 2 && b.len() == 2 && cells != 9,
        _ => has_month,
    }
}
