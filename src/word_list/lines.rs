//! A list that is written as lines of text.

use super::cell::*;
use super::clues::{self, Layout, MARKS, at_mark, separators};
use super::labels::{Label, label};
use super::notes::{AS_PHRASE, AS_SEVERAL, NO_CLUE};
use super::{Clues, Fault, Topics, headings, unmarked};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Marker {
    Plain,
    Number,
    Bullet,
}

#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    /// Without its bullet or numbering. For a heading, it is the title alone.
    pub text: &'a str,
    /// How far it is set in, by its indent and then by its marker.
    pub depth: (usize, Marker),
    pub starts_block: bool,
    pub is_heading: bool,
    /// It came after its title on one line, so it is words and has no clue.
    pub is_inline: bool,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, whole: &'a str, starts_block: bool) -> Self {
        let spaces = whole.chars().take_while(|symbol| symbol.is_whitespace());
        // One stray space is no indent.
        let indent = spaces.map(|space| if space == '\t' { 4 } else { 1 }).sum::<usize>() / 2;
        let whole = whole.trim();
        let text = if headings::is_ruled(whole) { whole } else { without_marker(whole) };
        let marker = match &whole[..whole.len() - text.len()] {
            "" => Marker::Plain,
            marker if marker.contains(char::is_numeric) => Marker::Number,
            _ => Marker::Bullet,
        };
        let text = text.trim_end_matches(|own: char| LIST_SEPARATORS.contains(&own) || own == ' ');
        Self {
            number,
            text,
            depth: (indent, marker),
            starts_block,
            is_heading: false,
            is_inline: false,
        }
    }
}

/// The lines that are not blank. A lone line is broken into its entries.
pub fn of_text(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = vec![];
    let has_columns = has_numbered_columns(text);
    for (number, whole) in (1..).zip(text.lines()) {
        for part in numbered_parts(whole).filter(|_| has_columns).unwrap_or(vec![whole]) {
            let starts_block = lines.last().is_none_or(|last| last.number + 1 < number);
            lines.extend(
                Some(Line::new(number, part, starts_block)).filter(|own| !own.text.is_empty()),
            );
        }
    }
    if let [line] = lines[..] {
        let entries = entries(line.text).into_iter().map(without_marker);
        return entries.filter(|text| !text.is_empty()).map(|text| Line { text, ..line }).collect();
    }
    // Numbering without a stop can be told from "7 seas" only by its counting up.
    let mut counted = 0;
    let mut recounted = lines.clone();
    for line in &mut recounted {
        let Some((number, rest)) = line.text.split_once([' ', '\t']) else { continue };
        if number == "1" || number.parse() == Ok(counted + 1) {
            counted = if number == "1" { 1 } else { counted + 1 };
            (line.text, line.depth.1) = (rest.trim_start(), Marker::Number);
        }
    }
    if counted >= 3 { recounted } else { lines }
}

/// Breaks `1. cat  6. dog` before each number. It is `None` for a line with no numbering.
fn numbered_parts(line: &str) -> Option<Vec<&str>> {
    let line = line.trim();
    let is_numbered = |text: &str| {
        let rest = text.trim_start_matches(char::is_numeric);
        rest.starts_with(['.', ')'])
            && after_numbering(text)
                .is_some_and(|word| word.trim_start().starts_with(char::is_alphabetic))
    };
    let ends = line.match_indices([' ', '\t', ',', ';']).map(|(at, _)| at + 1);
    let ends = ends.filter(|&at| is_numbered(&line[at..]));
    let mut start = 0;
    let parts = ends.chain([line.len()]).map(|end| &line[std::mem::replace(&mut start, end)..end]);
    is_numbered(line).then(|| parts.collect())
}

pub fn has_numbered_columns(text: &str) -> bool {
    let parts = Vec::from_iter(text.lines().filter_map(numbered_parts));
    !parts.is_empty() && !most(parts, |parts| parts.len() == 1)
}

/// What parts the words of these lines, if only spaces do. Phrases would vary in their length and
/// their case, and have short words such as "of".
fn spacing(lines: &[&str]) -> Option<&'static str> {
    let (last, others) = lines.split_last()?;
    let words = Vec::from_iter(lines.iter().flat_map(|line| line.split_whitespace()));
    let is_word = |word: &&str| {
        case(word) == case(last) && word.len() > 2 && !word.eq_ignore_ascii_case("the")
    };
    let is_long = |line: &&str| line.split_whitespace().count() >= 3;
    let is_in_columns =
        |line: &&str| line.rsplit_once("  ").is_some_and(|(_, end)| weight(end) == 0);
    if lines.iter().any(|line| separators(line).next().is_some() || unquoted(line) != *line) {
        None
    } else if most(lines, is_in_columns) {
        Some("  ")
    } else {
        let are_many = words.len() >= 5 && others.iter().all(is_long);
        (are_many && case(last) != Case::Initial && words.iter().all(is_word)).then_some(" ")
    }
}

/// Breaks `cat: A pet; dog: It barks` before each word, and `cat dog cow pig hen` at each space.
fn entries(text: &str) -> Vec<&str> {
    let marks = separators(text).filter(|(_, symbol)| MARKS.contains(symbol)).count();
    let is_clued = || Layout::of_lines(&[text], Clues::Unused) != Some(Layout::Words);
    if marks == 0 && is_spaced_list(text) && !is_clued() {
        return split(text, &[' ', '\u{a0}', '\u{3000}']);
    }
    let dashed = split(text, &['-', '–', '—']);
    if marks > 1
        && dashed.len() == marks + 1
        && dashed.iter().all(|part| weight(part) < 2 && pieces(part).len() == 1)
    {
        return dashed;
    }
    let has_entries = |parts: &Vec<&str>| parts.iter().filter_map(|own| at_mark(own)).count() > 1;
    if let Some(parts) = Some(split(text, &[';', '|', '\t', '；', '؛'])).filter(has_entries) {
        return parts;
    }
    // A clue's own commas have a space after them, and no mark.
    let (mut parts, mut start) = (vec![], 0);
    let mut found = separators(text).peekable();
    let is_clued = at_mark(text)
        .is_some_and(|(_, tail)| pieces(tail).first().is_some_and(|own| weight(own) > 0));
    while let Some((at, symbol)) = found.next() {
        let end = at + symbol.len_utf8();
        let is_before_mark = found.peek().is_some_and(|(_, next)| MARKS.contains(next));
        let is_tight = symbol == ',' && text[end..].starts_with(char::is_alphabetic);
        if marks > 1 && !MARKS.contains(&symbol) && (is_before_mark || is_tight && is_clued) {
            parts.push(text[start..at].trim());
            start = end;
        }
    }
    parts.push(text[start..].trim());
    parts
}

/// `is_column` is for the cells of a spreadsheet, whose first is more likely a title.
pub fn read(lines: Vec<Line>, is_column: bool, clues: Clues) -> Result<Topics, Fault> {
    let mut topics = Topics::default();
    let lines = headings::find(lines, is_column, clues, &mut topics)?;
    unmarked::note_doubts(&lines, &mut topics);
    let body: Vec<&Line> =
        lines.iter().filter(|line| !line.is_heading && !line.is_inline).collect();
    let texts: Vec<&str> = body.iter().map(|line| line.text).collect();
    let unsure = |number: usize, text: &str| {
        let hint = "if not, write one word on each line, and put any long phrase in quotes";
        clues::unsure(number, text, hint)
    };
    let are_items = is_column || body.iter().any(|line| line.depth.1 != Marker::Plain);
    let spacing = spacing(&texts).filter(|_| clues == Clues::Unused && !are_items);
    let Some(layout) =
        spacing.map_or_else(|| Layout::of_lines(&texts, clues), |_| Some(Layout::Words))
    else {
        let doubtful = body.iter().find(|line| pieces(line.text).len() > 1 || is_prose(line.text));
        let line = doubtful.unwrap_or(&body[0]);
        return Err(unsure(line.number, line.text));
    };
    let is_labelled =
        |line: &&Line| at_mark(line.text).is_some_and(|(head, _)| label(head) == Label::Clue);
    let labelled: Vec<&Line> = body.iter().copied().filter(is_labelled).collect();
    if let [line, _, ..] = labelled[..]
        && labelled.len() * 3 >= body.len()
    {
        let hint = "write each clue on its word's line, as in `cat: A small pet`";
        return Err(Fault::new(line.number, "the clues are on lines of their own", &[hint]));
    }
    let has_clues = layout.has_clues(&texts, clues);
    let is_long =
        |text: &str| weight(text) > 0 && unquoted(text) == text && pieces(text).len() == 1;
    let may_be_fused = !are_items && most(&texts, |text| is_long(text));
    let mut is_first = true;
    for &Line { text, number, is_heading, is_inline, .. } in &lines {
        match (layout.split(text), spacing) {
            _ if is_heading => topics.start(text),
            _ if is_inline => topics.add_words(pieces(text), number)?,
            (_, Some(" ")) => topics.note(AS_SEVERAL, text).add_words(text.split(' '), number)?,
            (_, Some(spaces)) => topics.add_words(text.split(spaces), number)?,
            (Some((word, clue)), _) if is_first && is_header(word, clue) => {}
            (Some((word, clue)), _) if has_clues => topics.add(word, clue, number)?,
            (Some(_), _) => topics.note(NO_CLUE, text).add_words(pieces(text), number)?,
            // It may be the rest of a clue, or a clue whose word is not marked off.
            _ if has_clues
                && layout != Layout::Words
                && unquoted(text) == text
                && pieces(text).into_iter().any(is_prose) =>
            {
                return Err(unsure(number, text));
            }
            _ if may_be_fused && is_long(text) => {
                topics.note(AS_PHRASE, text).add(text, "", number)?
            }
            _ => topics.add_words(pieces(text), number)?,
        }
        is_first = is_heading;
    }
    Ok(topics)
}

fn is_header(word: &str, clue: &str) -> bool {
    matches!((label(word), label(clue)), (Label::Word | Label::Answer, Label::Clue))
}
