//! A table whose columns each hold one thing: titles, words or clues.

use super::cell::*;
use super::clues::{self, are_clued, are_topics, outweigh};
use super::headings::marked;
use super::labels::Label::{self, Blank, Clue, Topic, Word};
use super::labels::{header, label};
use super::orientation::MANY_WORDS;
use super::rows::{Row, repeats};
use super::{Clues, Fault, Topics, notes};

/// The labels that a table with no header would have. It is `None` for one of titles and words in
/// columns or rows. Its first row must have two cells or more.
pub fn guess(table: &[Row], clues: Clues) -> Result<Option<Vec<Label>>, Fault> {
    let wide = table.iter().filter(|row| !row.is_lone());
    let rows: Vec<Vec<&str>> = wide.map(|row| row.filled().collect()).collect();
    let column = |at: usize| rows.iter().filter_map(|row| row.get(at).copied()).collect::<Vec<_>>();
    let (first, second, third) = (column(0), column(1), column(2));
    let unsure = || {
        let hint = "if not, put `# ` before each title, or with no titles, add a first row that \
                    says only `Words`";
        clues::unsure(table[0].line, &rows[0].join(", "), hint)
    };
    let is_second_prose = most(&second, |own| is_prose(own));
    if repeats(table, 0) && !is_second_prose {
        let has_clues = most(&rows, |row| row.len() == 3) && clues == Clues::Needed
            || most(&third, |own| is_prose(own));
        return Ok(Some(if has_clues { vec![Topic, Word, Clue] } else { vec![Topic, Word] }));
    }
    let pairs: Vec<_> = first.iter().copied().zip(second.iter().copied()).collect();
    let is_over_lists =
        first.get(1).is_some_and(|cell| is_list(cell)) && !is_list(second[0]) && is_list(second[1]);
    let has_marks = rows[0].iter().chain(first.last()).any(|cell| cell.starts_with("# "));
    if has_marks && !is_second_prose || marked(first[0]).is_some() || is_over_lists {
        return Ok(None);
    } else if third.is_empty() && are_topics(&pairs, clues).ok_or_else(unsure)? {
        return Ok(Some(vec![Topic, Word]));
    } else if third.is_empty() && repeats(table, 1) && !is_second_prose {
        return Ok(Some(vec![Word, Topic]));
    }
    // A clue's own separator has a space after it, so any other cell is a further column.
    if most(table, |row| row.cells.iter().skip(2).any(|cell| !cell.starts_with(' '))) {
        let has_prose = |at: usize| {
            rows[0].get(at).is_some_and(|cell| is_prose(cell)) && most(column(at), is_prose)
        };
        let may_have_clues =
            rows.len() > 1 && most(&rows, |row| row.len() <= 4) && (0..4).any(has_prose);
        return if may_have_clues { Err(unsure()) } else { Ok(None) };
    }
    let is_titled = |cells: &[&str]| rows.len() > 2 && stands_out(cells[0], cells[1..].to_vec());
    let has_header = (is_titled(&first) || is_titled(&second))
        && [first[0], second[0]].iter().all(|cell| case(cell) != Case::Small);
    let is_over_clues =
        is_titled(&first) && weight(second[0]) == 0 && most(&second[1..], |own| is_prose(own));
    if has_header
        && (is_over_clues || clues == Clues::Needed && is_titled(&first) && is_titled(&second))
    {
        return Err(unsure());
    }
    let is_ragged = !third.is_empty()
        || table.iter().any(|row| row.cell(0).is_empty())
        || table.iter().rev().take(2).all(Row::is_lone);
    let last: Vec<&str> = rows.iter().map(|row| row[row.len() - 1]).collect();
    match are_clued(&rows, clues) {
        Some(true) if outweigh(&first, &last) => Ok(Some(vec![Clue, Word])),
        Some(true) => Ok(Some(vec![Word, Clue])),
        // Two long columns of single words are more likely two topics.
        None if !has_header && !is_ragged && rows.len() <= MANY_WORDS => Err(unsure()),
        _ => Ok(None),
    }
}

/// Notes the columns under a header that may hold words, and are not read.
pub fn note_unread(table: &[Row], labels: &[Label], clues: Clues, topics: &mut Topics) {
    for (at, &own) in labels.iter().enumerate() {
        let cells = || table[1..].iter().map(|row| row.cell(at)).filter(|cell| !cell.is_empty());
        let is_unread = match own {
            Label::Other => true,
            Topic => labels[at + 1..].contains(&Topic),
            Clue => clues == Clues::Unused && !most(cells(), is_phrase),
            _ => false,
        };
        if is_unread && !cells().all(is_number) {
            topics.note(notes::UNREAD, table[0].cell(at));
        }
    }
}

pub fn read(
    rows: &[Row],
    labels: &[Label],
    separator: char,
    mut topics: Topics,
) -> Result<Topics, Fault> {
    let topic_column = labels.iter().rposition(|&label| label == Topic);
    let clue_column = labels.iter().position(|&label| label == Clue);
    let word_column = labels.iter().position(|&label| label == Word).unwrap_or(labels.len());
    let has_lists =
        clue_column.is_none() && most(rows, |row| pieces(row.cell(word_column)).len() > 1);
    for (at, row) in rows.iter().enumerate() {
        let next_word = rows.get(at + 1).filter(|next| clue_column.is_some() && !next.is_lone());
        if let Some(title) = heading(row, at > 0, next_word.map(|next| next.cell(word_column))) {
            topics.start(title);
            continue;
        }
        // Each part of a sheet may have the header again.
        let starts_part = row.is_after_gap || at > 0 && rows[at - 1].is_lone();
        if starts_part && !row.is_lone() && header(row, &[], false).as_deref() == Some(labels) {
            continue;
        }
        let mut cells = row.cells.clone();
        if let Some(at) = clue_column.filter(|_| cells.len() > labels.len()) {
            // The clue holds the separator, and was not quoted.
            let end = at + cells.len() - labels.len();
            let clue = cells[at..=end].join(&separator.to_string());
            cells.splice(at..=end, [clue]);
        }
        let is_title = |cell: &&String| {
            !cell.is_empty() && (clue_column.is_none() || label(cell) != Label::Direction)
        };
        if let Some(title) = topic_column.and_then(|at| cells.get(at)).filter(is_title) {
            topics.start(marked(title).unwrap_or(title));
        }
        for (word, clue) in entries(&cells, labels) {
            match clue {
                "" if has_lists => topics.add_words(pieces(word), row.line)?,
                "" => topics.add_words(words_in_cell(word), row.line)?,
                _ => topics.add(word, clue, row.line)?,
            }
        }
    }
    Ok(topics)
}

/// A lone cell is a heading if it is marked, or is set apart from a word with a clue below it.
fn heading<'a>(row: &'a Row, is_later: bool, next_word: Option<&str>) -> Option<&'a str> {
    let cell = Some(row.cell(0)).filter(|_| row.cells.len() == 1)?;
    let is_spaced = is_later && row.is_after_gap && case(cell) != Case::Small;
    let is_apart = next_word.is_some_and(|word| is_spaced || stands_out(cell, [word]));
    marked(cell).or(is_apart.then_some(cell))
}

/// A row's words, each with the clue of the same rank. Either may be empty.
fn entries<'a>(cells: &'a [String], labels: &[Label]) -> Vec<(&'a str, &'a str)> {
    let (mut words, mut clues) = (vec![], vec![]);
    for (at, cell) in cells.iter().map(String::as_str).enumerate() {
        match labels.get(at).unwrap_or(&Blank) {
            Clue => clues.push(cell),
            Word => words.push(cell),
            Blank if !cell.is_empty() && !is_number(cell) => words.push(cell),
            _ => {}
        }
    }
    words.resize(words.len().max(1), "");
    words.into_iter().zip(clues.into_iter().chain(std::iter::repeat(""))).collect()
}
