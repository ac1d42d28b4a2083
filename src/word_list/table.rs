//! Whether a list is a table, and which sort of table.

use super::cell::{Case, case, is_prose, is_spaced_list, most, pieces, weight, without_marker};
use super::clues::at_mark;
use super::labels::{Label, header};
use super::lines::{self, Line};
use super::rows::{self, Row};
use super::{Clues, Fault, Topics, columns, orientation};

/// How sure it is that a text is a table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    File,
    /// It has tabs, as cells that are copied from a spreadsheet do, or is Markdown's table.
    Pasted,
    Typed,
}

/// It is `None` if the text is better read as lines.
pub fn read(text: &str, is_table: bool, clues: Clues) -> Result<Option<Topics>, Fault> {
    let declared = rows::declared_separator(text);
    let separator = declared.unwrap_or_else(|| rows::likely_separator(text));
    let has_cells = |line: &str| without_marker(line).contains('\t');
    let source = match separator {
        _ if is_table || declared.is_some() => Source::File,
        '\t' if text.lines().any(has_cells) => Source::Pasted,
        '|' if text.trim_start().starts_with('|') => Source::Pasted,
        _ => Source::Typed,
    };
    let mut rows = rows::parse(text, separator);
    rows::drop_numbering(&mut rows);
    let topics = of_rows(&rows, separator, source, clues);
    if !matches!(topics, Ok(None)) {
        rows::check_quotes(text, &rows)?;
    }
    topics
}

fn of_rows(
    rows: &[Row],
    separator: char,
    source: Source,
    clues: Clues,
) -> Result<Option<Topics>, Fault> {
    let is_sheet = source != Source::Typed;
    let Some(top) = rows.iter().position(|row| !row.is_lone()) else {
        // One line with no separator may be words with spaces between them.
        let is_line = matches!(rows, [row] if row.filled().all(is_spaced_list));
        return (is_sheet && !is_line).then(|| as_lines(rows, true, clues)).transpose();
    };
    let (above, table) = rows.split_at(top);
    let above: Vec<&str> = above.iter().flat_map(Row::filled).collect();
    let is_title = |cell: &&str| {
        case(cell) != Case::Small && (top == 1 || cell.contains(' ')) || weight(cell) > 1
    };
    let has_title = top <= 3 && above.iter().all(is_title);
    if let Some(labels) = header(&table[0].cells, is_sheet).filter(|_| has_title && table.len() > 1)
    {
        let title = above.last().filter(|_| !labels.contains(&Label::Topic)).unwrap_or(&"");
        return columns::read(&table[1..], &labels, title, separator).map(Some);
    }
    // Lines such as `cat: A pet, often striped` are text, whatever the file's name.
    let has_mark = |row: &Row| at_mark(row.cell(0)).is_some_and(|(_, tail)| !tail.is_empty());
    let has_marks = most(table, has_mark)
        || table.iter().filter(|row| row.is_lone() && has_mark(row)).count() * 2 >= table.len();
    if !is_sheet || has_marks {
        // Commas with no space after them may be a CSV file's, pasted.
        let is_tight = table.iter().all(|row| row.cells.iter().all(|cell| !cell.starts_with(' ')));
        let is_csv = is_tight && top == 0 && table.len() > 1 && !has_marks;
        return match is_csv.then(|| columns::guess(table, clues)) {
            Some(Ok(None)) => orientation::read(table, source),
            _ => Ok(None),
        };
    }
    let guess = columns::guess(table, clues);
    // A header may be one cell, such as `Title` or `Words`.
    if let Some(labels) = (top == 1).then(|| header(&rows[0].cells, false)).flatten() {
        let clued = guess.ok().flatten().filter(|own| own.contains(&Label::Clue));
        return columns::read(table, &clued.unwrap_or(labels), "", separator).map(Some);
    }
    if let Some(labels) = guess? {
        let rows = if has_title && labels.contains(&Label::Topic) { table } else { rows };
        return columns::read(rows, &labels, "", separator).map(Some);
    }
    // Lone cells over rows of words are headings, as in a text.
    let is_over_words = |own: &[Row]| own[0].cells.len() == 1 && !own[1].is_lone();
    let is_outline =
        !has_title || table.get(1).is_none_or(Row::is_lone) || table.windows(2).any(is_over_words);
    let topics = if top > 0 && is_outline { None } else { orientation::read(table, source)? };
    topics.map_or_else(|| as_lines(rows, false, clues), Ok).map(Some)
}

fn as_lines(rows: &[Row], is_column: bool, clues: Clues) -> Result<Topics, Fault> {
    // "Washington, D.C." in a cell of its own is one word.
    let is_name = |cell: &str| {
        matches!(pieces(cell)[..], [_, last] if !is_prose(last)) && at_mark(cell).is_none()
    };
    let cell = |cell: &str| if is_name(cell) { format!("\"{cell}\"") } else { cell.into() };
    let texts = rows.iter().map(|row| row.filled().map(cell).collect::<Vec<_>>().join("\t"));
    let texts: Vec<String> = texts.collect();
    let lines =
        rows.iter().zip(&texts).map(|(row, text)| Line::new(row.line, text, row.is_after_gap));
    lines::read(lines.collect(), is_column, clues)
}
