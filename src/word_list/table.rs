//! Whether a list is a table, and which sort of table.

use super::cell::*;
use super::clues::at_mark;
use super::labels::{Label, header, is_unknown};
use super::lines::{self, Line};
use super::rows::{self, Row};
use super::{Clues, Fault, Topics, columns, headings, notes, orientation};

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
    // A numbered list may be set in columns.
    let mut wide = text.lines().filter(|line| pieces(line).len() > 1 && !line.contains("__"));
    if lines::has_numbered_columns(text) && wide.all(|line| after_numbering(line.trim()).is_some())
    {
        return Ok(None);
    }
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
    if let Some(topics) = under_header(rows, separator, is_sheet, clues) {
        return topics.map(Some);
    }
    let (above, table) = rows.split_at(top);
    let is_title = |cell: &str| {
        case(cell) != Case::Small && (top == 1 || cell.contains(' ')) || weight(cell) > 1
    };
    let has_title = top <= 3 && above.iter().flat_map(Row::filled).all(is_title);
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
    if let Some(labels) = (top == 1).then(|| header(&rows[0], table, false)).flatten() {
        let clued = guess.ok().flatten().filter(|own| own.contains(&Label::Clue));
        return columns::read(table, &clued.unwrap_or(labels), separator, Topics::default())
            .map(Some);
    }
    if let Some(labels) = guess? {
        let has_capitals = top <= 3 && above.iter().all(|row| case(row.cell(0)) != Case::Small);
        let (above, rows) = rows.split_at(if has_title || has_capitals { top } else { 0 });
        let mut topics = under_title(above, &labels);
        // It may be a word that lacks its clue.
        if let ([.., row], false) = (above, labels.contains(&Label::Topic))
            && title_in(row.cell(0)) == Some(row.cell(0))
        {
            topics.note(notes::AS_TITLE, row.cell(0));
        }
        return columns::read(rows, &labels, separator, topics).map(Some);
    }
    // Lone cells over rows of words are headings, as in a text.
    let is_over_words = |own: &[Row]| own[0].cells.len() == 1 && !own[1].is_lone();
    let is_outline =
        !has_title || table.get(1).is_none_or(Row::is_lone) || table.windows(2).any(is_over_words);
    let topics = if top > 0 && is_outline { None } else { orientation::read(table, source)? };
    let Some(mut topics) = topics else { return as_lines(rows, false, clues).map(Some) };
    topics.note_all(notes::LEFT_OUT, above.iter().flat_map(Row::filled));
    Ok(Some(topics))
}

/// It is `None` if the table has no header. Titles and remarks may stand above one.
fn under_header(
    rows: &[Row],
    separator: char,
    is_sheet: bool,
    clues: Clues,
) -> Option<Result<Topics, Fault>> {
    let top = rows.iter().take(5).position(|row| !row.is_lone() && !row.cell(0).ends_with(':'));
    let (above, table) = rows.split_at(top.unwrap_or(0));
    let [first, below @ ..] = table else { return None };
    let is_word = |cell: &str| case(cell) == Case::Small && weight(cell) < 2;
    if first.is_lone() || below.is_empty() || above.iter().any(|row| row.filled().all(is_word)) {
        return None;
    }
    let labels = header(first, below, is_sheet)?;
    let mut topics = under_title(above, &labels);
    columns::note_unread(table, &labels, clues, &mut topics);
    if first.filled().any(is_unknown) {
        topics.note_all(notes::AS_LABELS, first.filled());
    }
    Some(columns::read(below, &labels, separator, topics))
}

/// The title in a cell above a table. A remark such as `Source: Wikipedia` has none.
fn title_in(cell: &str) -> Option<&str> {
    match cell.split_once(": ") {
        Some((head, title)) => headings::names_topic(head).then_some(title),
        None => headings::marked(cell).or(Some(cell)).filter(|title| !title.ends_with('.')),
    }
}

/// Starts a topic with the last title `above` a table that has no titles, and notes the rest.
fn under_title(above: &[Row], labels: &[Label]) -> Topics {
    let mut texts = Vec::from_iter(above.iter().map(|row| Vec::from_iter(row.filled()).join(" ")));
    let mut topics = Topics::default();
    let at = texts.iter().rposition(|text| title_in(text).is_some());
    if let Some(at) = at.filter(|_| !labels.contains(&Label::Topic)) {
        topics.start(title_in(&texts.remove(at)).unwrap_or(""));
    }
    topics.note_all(notes::LEFT_OUT, texts.iter().map(String::as_str));
    topics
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
