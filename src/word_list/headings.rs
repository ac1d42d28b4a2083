//! Which lines of a text are headings.

use super::cell::*;
use super::clues::{self, are_topics, at_mark, separators};
use super::labels::{Label, is_numbered_title, label};
use super::lines::{Line, Marker};
use super::notes::{AS_WORD, LEFT_OUT};
use super::{Clues, Fault, Topics, unmarked};
use crate::error::quoted;

const RULES: [char; 6] = ['=', '-', '_', '*', '~', '—'];

/// Whether it is a rule, or a title between two, as `--- Animals ---` is.
pub fn is_ruled(text: &str) -> bool {
    ["==", "--", "___", "***", "~~~"]
        .iter()
        .any(|rule| text.starts_with(rule) && text.ends_with(rule))
}

/// The title in a line or a cell that is marked as a heading.
pub fn marked(text: &str) -> Option<&str> {
    let text = text.trim();
    let between = |open: &str, close: &str| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains(close))
    };
    let title = if text.starts_with('#') {
        text.trim_matches('#')
    } else if is_ruled(text) {
        text.trim_matches(RULES)
    } else {
        let is_plain = separators(text).next().is_none();
        (between("[", "]").or(between("**", "**")))
            .or(text.strip_suffix([':', '：']).filter(|title| at_mark(title).is_none()))
            .or((is_plain && is_numbered_title(text)).then_some(text))?
    };
    Some(unquoted(title).trim_end_matches([':', '：'])).filter(|title| !title.is_empty())
}

/// Whether `head` is what stands before a title, as in `Topic: Animals`.
pub fn names_topic(head: &str) -> bool {
    label(head) == Label::Topic || is_numbered_title(head)
}

/// Blanks the headings "Across" and "Down" among clues. They are no topics.
pub fn without_directions(lines: Vec<&str>) -> Vec<&str> {
    let is_direction = |line: &str| {
        label(line) == Label::Direction
            && case(line) != Case::Small
            && without_marker(line) == line.trim()
    };
    let filled = lines.iter().copied().filter(|line| label(line) != Label::Blank);
    let (directions, rest): (Vec<_>, Vec<_>) = filled.partition(|line| is_direction(line));
    let has_clue = |line: &str| is_prose(line) || separators(without_marker(line)).next().is_some();
    let are_headings = directions.len() > 1 && most(rest, |line| has_clue(line) && !is_list(line));
    lines
        .into_iter()
        .map(|line| if are_headings && is_direction(line) { "" } else { line })
        .collect()
}

/// Marks the headings, and takes out rules, labels and a form's blanks.
pub fn find<'a>(
    lines: Vec<Line<'a>>,
    mut is_column: bool,
    clues: Clues,
    topics: &mut Topics,
) -> Result<Vec<Line<'a>>, Fault> {
    let lines = with_marked_headings(without_blanks(lines, topics))?;
    let mut lines = with_inline_headings(lines, clues)?;
    // "Words" over a list is a label, and leaves the title as it was.
    let is_label = |line: &Line| label(line.text) == Label::Word && pieces(line.text).len() == 1;
    if let [first, second, ..] = lines[..]
        && !first.is_heading
        && first.depth.1 == Marker::Plain
        && (is_label(&first) || is_column && label(first.text) == Label::Answer)
    {
        let is_sure = first.text.ends_with(['s', 'S']) && is_label(&first)
            || stands_out(first.text, [second.text]);
        let is_dropped = is_sure || is_column && is_label(&first);
        if !is_sure {
            topics.note(if is_dropped { LEFT_OUT } else { AS_WORD }, first.text);
        }
        lines.drain(..usize::from(is_dropped));
        // What follows a label is no title of the column's.
        (lines[0].starts_block, is_column) = (true, false);
    }
    // Someone who marks headings marks them all, though perhaps only the document's title.
    if !lines.iter().skip(1).any(|line| line.is_heading) {
        unmarked::find(&mut lines, is_column, topics)?;
    }
    if let [first, second, ..] = lines[..] {
        let is_alone = !first.is_heading && second.is_heading && !is_list(first.text);
        let is_title = case(first.text) != Case::Small || weight(first.text) > 1;
        lines[0].is_heading |= is_alone && is_title && at_mark(first.text).is_none();
    }
    let mut lines = unmarked::among_items(lines, topics);
    lines.retain(|line| !(line.is_heading && is_label(line)));
    Ok(lines)
}

/// Takes out lines such as `Name: ____`, and the blanks that a list has after its words.
fn without_blanks<'a>(mut lines: Vec<Line<'a>>, topics: &mut Topics) -> Vec<Line<'a>> {
    let is_form = |line: &Line| {
        let mut prompts = line.text.split('_').map(|part| part.trim().trim_end_matches(':'));
        line.text.rsplit_once("__").is_some_and(|(_, end)| !end.contains(char::is_alphabetic))
            && !is_ruled(line.text)
            && prompts.all(|prompt| weight(prompt) < 2 && separators(prompt).next().is_none())
    };
    let are_words = most(&lines, is_form);
    lines.retain_mut(|line| {
        if is_form(line) && !are_words && line.depth.1 == Marker::Plain {
            topics.note(LEFT_OUT, line.text);
            return false;
        } else if is_form(line) {
            line.text = line.text.trim_end_matches(['_', ' ', '\t', ':']);
        }
        true
    });
    lines
}

fn with_marked_headings(lines: Vec<Line>) -> Result<Vec<Line>, Fault> {
    let is_rule = |line: &Line| is_ruled(line.text) && marked(line.text).is_none();
    let pairs = lines.iter().filter_map(|line| at_mark(line.text));
    let mut clued = pairs.filter(|(head, tail)| !tail.is_empty() && !names_topic(head));
    let clued_case = clued.find(|(_, tail)| !is_list(tail)).map(|(head, _)| case(head));
    let (mut kept, mut has_heading, mut is_after_rule): (Vec<Line>, _, _) = (vec![], false, false);
    // Whether a heading so far was written as `Topic: Animals`.
    let mut labels_headings = false;
    for (at, mut line) in lines.iter().copied().enumerate() {
        line.starts_block |= std::mem::replace(&mut is_after_rule, is_rule(&line));
        if is_after_rule {
            continue;
        }
        let next = lines.get(at + 1);
        let is_underlined = next.is_some_and(|next| is_rule(next) && !next.starts_block)
            && (line.starts_block || has_heading && case(line.text) != Case::Small)
            && !is_list(line.text);
        // Among clues, `cat:` may lack its clue, and `theme: A main idea` may be one.
        let is_like_clues = clued_case == Some(case(line.text.split(':').next().unwrap_or("")));
        let is_item = match line.depth.1 {
            Marker::Plain => false,
            Marker::Number => next.is_none_or(|next| next.depth == line.depth),
            Marker::Bullet => next.is_none_or(|next| next.depth <= line.depth),
        };
        let title = match (marked(line.text), at_mark(line.text)) {
            (Some(_), Some((_, ""))) if is_like_clues && !line.starts_block && !has_heading => None,
            (Some(_), _) if is_item => None,
            (Some(title), _) => Some(title),
            (_, Some((head, tail))) if names_topic(head) && !is_list(tail) => {
                let is_clue =
                    is_like_clues && (is_prose(tail) || !line.starts_block && !labels_headings);
                let has_words = is_numbered_title(head) && pieces(tail).len() > 1;
                labels_headings |= !is_clue && !has_words;
                (!is_clue && !has_words).then_some(tail)
            }
            _ => is_underlined.then_some(line.text),
        };
        if let Some(title) = title {
            // These marks are also put on words, so such a line must not vanish.
            let may_be_word = at > 0 && line.text.ends_with([':', '*', ']']);
            if may_be_word
                && next.is_none_or(|next| marked(next.text).is_some() && next.depth <= line.depth)
            {
                let message =
                    format!("{} looks like a heading, but has no words", quoted(line.text));
                let hint = "put words under it, take it out, or if it is a word, write it plainly";
                return Err(Fault::new(line.number, message, &[hint]));
            }
            (line.text, line.is_heading, has_heading) = (title, true, true);
        }
        kept.push(line);
    }
    Ok(kept)
}

/// Makes two lines of each such as `Animals: cat, dog, cow`, unless those are clues.
fn with_inline_headings<'a>(lines: Vec<Line<'a>>, clues: Clues) -> Result<Vec<Line<'a>>, Fault> {
    let pair = |line: &Line<'a>| at_mark(line.text).filter(|_| !line.is_heading);
    let pairs: Vec<_> = lines.iter().filter_map(pair).collect();
    let Some(first) = lines.iter().find(|line| pair(line).is_some()) else { return Ok(lines) };
    let may_be_spaced = clues == Clues::Unused
        && pairs.iter().all(|(head, tail)| {
            let is_short = |word: &str| word.chars().count() < 3;
            is_spaced_list(tail) && stands_out(head, [*tail]) && !tail.split(' ').any(is_short)
        });
    match are_topics(&pairs, clues).filter(|_| !may_be_spaced) {
        Some(false) => Ok(lines),
        Some(true) => {
            let parts = |line: &Line<'a>| match pair(line) {
                Some((title, text)) => {
                    vec![
                        Line { text: title, is_heading: true, ..*line },
                        Line { text, is_inline: true, ..*line },
                    ]
                }
                None => vec![*line],
            };
            Ok(lines.iter().flat_map(parts).collect())
        }
        None => {
            let list = lines.iter().find(|line| pair(line).is_some_and(|own| is_list(own.1)));
            let line = list.unwrap_or(first);
            let hint = "if it is a topic, write `# Animals`, and under that its words, with commas";
            Err(clues::unsure(line.number, line.text, hint))
        }
    }
}
