//! A list that is a table: what its columns hold, by their labels or by their looks.

use super::cell::*;
use super::clues::{self, are_clued, are_topics, at_mark, outweigh};
use super::headings::marked;
use super::labels::{Label, header};
use super::lines::{self, Line};
use super::rows::{self, Row};
use super::{Clues, Fault, Topics, orientation};
use std::collections::BTreeSet;

/// How sure it is that a text is a table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    File,
    /// It has tabs, as cells that are copied from a spreadsheet do.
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

fn of_rows(rows: &[Row], separator: char, source: Source, clues: Clues) -> Result<Option<Topics>, Fault> {
    let is_sheet = source != Source::Typed;
    let Some(top) = rows.iter().position(|row| !row.is_lone()) else {
        return is_sheet.then(|| as_lines(rows, true, clues)).transpose();
    };
    let (above, table) = rows.split_at(top);
    let is_title = |row: &Row| row.filled().all(|cell| case(cell) != Case::Small || weight(cell) > 1);
    let has_title = top <= 3 && above.iter().all(is_title);
    // A header may be one cell, such as `Title` or `Words`.
    let lone_header = above.last().filter(|row| is_sheet && !row.cell(0).ends_with(':'));
    let lone_header = lone_header.and_then(|row| header(&row.cells, false));
    if let Some(labels) = header(&table[0].cells, is_sheet).filter(|_| has_title && table.len() > 1) {
        let title = above.last().filter(|_| !labels.contains(&Label::Topic));
        let title = title.and_then(|row| row.filled().next()).unwrap_or("");
        return labelled(&table[1..], &labels, marked(title).unwrap_or(title), separator).map(Some);
    }
    let has_marks = most(table, |row| at_mark(row.cell(0)).is_some_and(|own| !own.1.is_empty()));
    if !is_sheet || has_marks {
        // Commas with no space after them may be a CSV file's, pasted.
        let is_tight = table.iter().all(|row| row.cells.iter().all(|cell| !cell.starts_with(' ')));
        let is_csv = is_tight && top == 0 && table.len() > 1 && !has_marks;
        return if is_csv { orientation::read(table, source) } else { Ok(None) };
    }
    let guess = guess_labels(table, separator, clues);
    if let Some(labels) = lone_header.filter(|_| top == 1) {
        let labels = match guess {
            Ok(Some(guess)) if labels == [Label::Word] && guess.contains(&Label::Clue) => guess,
            _ => labels,
        };
        return labelled(table, &labels, "", separator).map(Some);
    }
    if let Some(labels) = guess? {
        let rows = if has_title && labels.contains(&Label::Topic) { table } else { rows };
        return labelled(rows, &labels, "", separator).map(Some);
    }
    // Lone cells over rows of words are headings, as in a text.
    let is_over_words = |own: &[Row]| own[0].cells.len() == 1 && !own[1].is_lone();
    if top > 0 && (!has_title || table.len() == 1 || table.windows(2).any(is_over_words)) {
        return as_lines(rows, false, clues).map(Some);
    }
    match orientation::read(table, source)? {
        None => as_lines(rows, false, clues).map(Some),
        topics => Ok(topics),
    }
}

fn as_lines(rows: &[Row], is_column: bool, clues: Clues) -> Result<Topics, Fault> {
    // "Washington, D.C." in a cell of its own is one word.
    let is_name = |cell: &str| {
        matches!(pieces(cell)[..], [_, last] if !is_prose(last)) && at_mark(cell).is_none()
    };
    let cell = |cell: &str| if is_name(cell) { format!("\"{cell}\"") } else { cell.into() };
    let texts = rows.iter().map(|row| row.filled().map(cell).collect::<Vec<_>>().join("\t"));
    let texts: Vec<String> = texts.collect();
    let lines = rows.iter().zip(&texts).map(|(row, text)| Line::new(row.line, text, row.is_after_gap));
    lines::read(lines.collect(), is_column, clues)
}

/// The labels that a table with no header would have, unless it is titles and words alone.
fn guess_labels(table: &[Row], separator: char, clues: Clues) -> Result<Option<Vec<Label>>, Fault> {
    use Label::*;
    let wide = table.iter().filter(|row| !row.is_lone());
    let rows: Vec<Vec<&str>> = wide.map(|row| row.filled().collect()).collect();
    let column = |at: usize| rows.iter().filter_map(|row| row.get(at).copied()).collect::<Vec<_>>();
    let (first, second, third) = (column(0), column(1), column(2));
    let unsure = || {
        let hint = "if not, put `# ` before each title, or add the first row `Words` if there are none";
        clues::unsure(table[0].line, &rows[0].join(", "), hint)
    };
    if marked(first[0]).is_some() {
        return Ok(None);
    }
    if repeats(table, 0) && !outweigh(&second, &first) {
        let has_clues = outweigh(&third, &second) || clues == Clues::Needed && most(&rows, |row| row.len() == 3);
        return Ok(Some(if has_clues { vec![Topic, Word, Clue] } else { vec![Topic, Word] }));
    }
    let pairs: Vec<_> = first.iter().copied().zip(second.iter().copied()).collect();
    if third.is_empty() && are_topics(&pairs, clues).ok_or_else(unsure)? {
        return Ok(Some(vec![Topic, Word]));
    }
    if third.is_empty() && repeats(table, 1) {
        return Ok(Some(vec![Word, Topic]));
    }
    // A clue's own separator has a space after it, so any other cell is a further column.
    let is_wide = most(table, |row| row.cells.iter().skip(2).any(|cell| !cell.starts_with(' ')));
    let has_header = table.len() > 2
        && weight(second[0]) < 2
        && stands_out(first[0], first[1..].to_vec())
        && case(second[0]) != Case::Small;
    let is_prose_below = outweigh(&second[1..], &first[1..]);
    if is_wide {
        let has_prose = |at: usize| rows[0].get(at).is_some_and(|cell| is_prose(cell)) && most(column(at), is_prose);
        let is_narrow = most(&rows, |row| row.len() <= 4) && rows.len() > 1;
        return match is_narrow && (0..4).any(has_prose) {
            true if separator == ',' && !rows.iter().all(|row| row.len() == rows[0].len()) && has_prose(1) => Ok(Some(vec![Word, Clue])),
            true => Err(unsure()),
            false => Ok(None),
        };
    }
    if has_header && (is_prose_below && weight(second[0]) == 0 || clues == Clues::Needed && case(second[1]) == Case::Small) {
        return Err(unsure());
    }
    let has_gaps = table.iter().any(|row| row.cell(0).is_empty());
    let last: Vec<&str> = rows.iter().map(|row| row[row.len() - 1]).collect();
    match are_clued(&rows, clues) {
        Some(true) if outweigh(&first, &last) => Ok(Some(vec![Clue, Word])),
        Some(true) => Ok(Some(vec![Word, Clue])),
        None if !has_header && !has_gaps && table.iter().rev().take(2).any(|row| !row.is_lone()) => Err(unsure()),
        _ => Ok(None),
    }
}

/// Whether a column names topics, each for several rows, or with blank cells under it.
fn repeats(table: &[Row], column: usize) -> bool {
    let cells: Vec<&str> = table.iter().filter(|row| row.cells.len() > 1).map(|row| row.cell(column)).collect();
    let count = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |at| at + 1);
    let distinct: BTreeSet<_> = cells.iter().filter(|cell| !cell.is_empty()).map(|cell| cell.to_lowercase()).collect();
    count > 0 && distinct.len() * 3 <= count * 2
}

/// Reads rows whose columns are known.
fn labelled(rows: &[Row], labels: &[Label], title: &str, separator: char) -> Result<Topics, Fault> {
    let topic_column = labels.iter().rposition(|&label| label == Label::Topic);
    let clue_column = labels.iter().position(|&label| label == Label::Clue);
    let word_column = labels.iter().position(|&label| label == Label::Word).unwrap_or(labels.len());
    let has_lists = clue_column.is_none() && most(rows, |row| pieces(row.cell(word_column)).len() > 1);
    let mut topics = Topics::default();
    topics.start(title);
    for (at, row) in rows.iter().enumerate() {
        // Among words with clues, a lone cell is a heading if anything sets it apart.
        let next = rows.get(at + 1).filter(|next| clue_column.is_some() && !next.is_lone());
        let first = row.cell(0);
        let is_apart = next.is_some_and(|next| {
            stands_out(first, [next.cell(word_column)])
                || row.is_after_gap && case(first) != Case::Small && (at > 0 || next.is_after_gap || weight(first) > 0)
        });
        let heading = marked(first).or(is_apart.then_some(first));
        if let Some(title) = heading.filter(|_| row.cells.len() == 1) {
            topics.start(title);
            continue;
        }
        if row.cells.len() == labels.len() && labels.len() > 1 && header(&row.cells, false).as_deref() == Some(labels) && (row.is_after_gap || at > 0 && rows[at - 1].is_lone()) {
            continue;
        }
        let mut cells = row.cells.clone();
        if let Some(at) = clue_column.filter(|_| cells.len() > labels.len()) {
            // The clue holds the separator, and was not quoted.
            let end = at + cells.len() - labels.len();
            let clue = cells[at..=end].join(&separator.to_string());
            cells.splice(at..=end, [clue]);
        }
        let title = topic_column.and_then(|at| cells.get(at)).filter(|title| !title.is_empty());
        title.inspect(|title| topics.start(marked(title).unwrap_or(title)));
        let (mut words, mut clues) = (vec![], vec![]);
        for (at, cell) in cells.iter().enumerate() {
            match labels.get(at).unwrap_or(&Label::Blank) {
                Label::Clue => clues.push(cell.as_str()),
                Label::Word => words.push(cell.as_str()),
                Label::Blank if !is_number(cell) && !cell.is_empty() => words.push(cell),
                _ => {}
            }
        }
        words.resize(words.len().max(1), "");
        for (at, word) in words.into_iter().enumerate() {
            match clues.get(at).filter(|clue| !clue.is_empty()) {
                Some(clue) => topics.add(word, clue, row.line)?,
                None if has_lists => topics.add_words(pieces(word), row.line)?,
                None => topics.add_words(words_in_cell(word), row.line)?,
            }
        }
    }
    Ok(topics)
}
