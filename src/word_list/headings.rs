//! Which lines of a text are headings.

use super::cell::*;
use super::clues::{self, are_topics, at_mark, separators};
use super::labels::{Label, is_numbered_title, label};
use super::lines::Line;
use super::{Clues, Fault};
use crate::error::quoted;

const RULES: [char; 6] = ['=', '-', '_', '*', '~', '—'];

/// Whether it is a rule, or a title between two, as `--- Animals ---` is.
pub fn is_ruled(text: &str) -> bool {
    ["==", "--", "___", "***", "~~~"].iter().any(|rule| text.starts_with(rule) && text.ends_with(rule))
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

/// Marks the headings, and takes out rules, labels and the document's title.
pub fn find(lines: Vec<Line>, is_column: bool, clues: Clues) -> Result<Vec<Line>, Fault> {
    let mut lines = with_inline_headings(with_marked_headings(lines)?, clues)?;
    // Someone who marks headings marks them all, though perhaps only the document's title.
    if !lines.iter().skip(1).any(|line| line.is_heading) {
        mark_plain_headings(&mut lines, is_column)?;
    }
    if let [first, second, ..] = lines[..] {
        let is_alone = !first.is_heading && second.is_heading && !is_list(first.text);
        let is_title = case(first.text) != Case::Small || weight(first.text) > 1;
        lines[0].is_heading |= is_alone && is_title && at_mark(first.text).is_none();
    }
    // "Words" over a list is a label, and leaves the title as it was.
    let is_label = |line: &Line| label(line.text) == Label::Word && pieces(line.text).len() == 1;
    let has_label = lines.len() > 1
        && is_label(&lines[0])
        && (is_column || lines[0].text != "word");
    lines.drain(..usize::from(has_label));
    lines.retain(|line| !(line.is_heading && is_label(line)));
    Ok(lines)
}

fn with_marked_headings(lines: Vec<Line>) -> Result<Vec<Line>, Fault> {
    let is_rule = |line: &Line| is_ruled(line.text) && marked(line.text).is_none();
    let is_topic = |head: &str| label(head) == Label::Topic || is_numbered_title(head);
    let pairs = lines.iter().filter_map(|line| at_mark(line.text));
    let mut clued = pairs.filter(|(head, tail)| !tail.is_empty() && !is_topic(head));
    let clued_case = clued.find(|(_, tail)| !is_list(tail)).map(|(head, _)| case(head));
    let (mut kept, mut has_heading, mut is_after_rule): (Vec<Line>, _, _) = (vec![], false, false);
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
        let is_item = line.depth.1 > 0 && next.is_none_or(|next| next.depth <= line.depth);
        let title = match (marked(line.text), at_mark(line.text)) {
            (Some(_), Some((_, ""))) if is_like_clues && !line.starts_block && !has_heading => None,
            (Some(_), _) if is_item && (line.depth.1 == 2 || next.is_none_or(|own| own.depth == line.depth)) => None,
            (Some(title), _) => Some(title),
            (_, Some((head, tail))) if is_topic(head) && !is_list(tail) => {
                let is_clue = is_like_clues && (is_prose(tail) || !line.starts_block && !has_heading);
                let has_words = is_numbered_title(head) && pieces(tail).len() > 1;
                (!is_clue && !has_words).then_some(tail)
            }
            _ => is_underlined.then_some(line.text),
        };
        if let Some(title) = title {
            // These marks are also put on words, so such a line must not vanish.
            let may_be_word = at > 0 && line.text.ends_with([':', '*', ']']);
            if may_be_word && next.is_none_or(|next| marked(next.text).is_some() && next.depth <= line.depth) {
                let message = format!("{} looks like a heading, but has no words", quoted(line.text));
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
                    vec![Line { text: title, is_heading: true, ..*line }, Line { text, ..*line }]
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

/// Finds headings that only their layout or their capitals show.
fn mark_plain_headings(lines: &mut [Line], is_column: bool) -> Result<(), Fault> {
    let is_plain = |line: &Line| !line.is_heading && separators(line.text).next().is_none();
    let head = |line: &Line| separators(line.text).next().map_or(line.text.len(), |own| own.0);
    let is_in_other_case = |first: &Line, rest: &[Line]| {
        stands_out(first.text, rest.iter().map(|line| &line.text[..head(line)]))
    };
    let mut starts: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].starts_block).collect();
    starts.push(lines.len());
    // A lone line belongs with the block below it, unless that is a lone word too.
    let blocks = starts.windows(2).enumerate().filter_map(|(at, own)| {
        let is_full = own[1] - own[0] > 1 || is_list(lines[own[0]].text);
        let has_lone_line = at > 0 && starts[at - 1] + 1 == own[0] && is_plain(&lines[own[0] - 1]);
        let has_own = own[1] - own[0] > 1 && is_in_other_case(&lines[own[0]], &lines[own[0] + 1..own[1]]);
        is_full.then(|| own[0] - usize::from(has_lone_line && !has_own)..own[1])
    });
    let blocks: Vec<_> = blocks.filter(|block| block.len() > 1).collect();
    let is_apart = |block: &[Line]| block[1].starts_block && case(block[0].text) != Case::Small;
    let is_regular = blocks.iter().map(|block| &lines[block.clone()]).all(|block| {
        is_plain(&block[0]) && (is_apart(block) || is_in_other_case(&block[0], &block[1..]))
    }) && (blocks.len() > 1 || is_column);
    let mut found = vec![];
    for range in &blocks {
        let block = &lines[range.clone()];
        let (first, rest) = (&block[0], &block[1..]);
        let is_clued = most(rest, |line| !is_plain(line));
        let is_plainer = case(first.text) == Case::Capitals || is_clued || is_apart(block)
            || first.text.split(' ').any(|word| label(word) == Label::Word) && weight(first.text) > 0;
        if is_plain(first) && (is_regular || is_plainer && is_in_other_case(first, rest)) {
            found.push(range.start);
        }
    }
    if let ([0], [_]) = (&found[..], &blocks[..]) {
        found.extend(later_capitals(lines)?);
    }
    let mut is_listed = false;
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| is_plain(line)) {
        let Some(next) = lines.get(at + 1) else { break };
        let is_over = |below: &Line| below.depth > line.depth && !(is_plain(below) && is_prose(below.text));
        let is_set_out = is_over(next) && lines.get(at + 2).is_none_or(|own| is_over(own) || own.starts_block);
        let is_over_list = is_list(next.text)
            && (line.starts_block || is_listed && !next.starts_block && is_list(lines[at - 1].text));
        is_listed |= is_over_list;
        found.extend((is_set_out || is_over_list).then_some(at));
    }
    if !lines.first().is_some_and(|line| line.is_heading) || found.len() > 1 {
        found.into_iter().for_each(|at| lines[at].is_heading = true);
    }
    Ok(())
}

/// In one block under a heading in capitals, the other lines like it.
fn later_capitals(lines: &[Line]) -> Result<Vec<usize>, Fault> {
    let is_capitals = |line: &Line| case(line.text) == Case::Capitals;
    let is_heading = |own: &[Line]| is_capitals(&lines[0]) && is_capitals(&own[0]) && !own[1..].iter().any(is_capitals);
    let found = lines.windows(3).enumerate().skip(1).filter(|(_, own)| is_heading(own));
    let found: Vec<usize> = found.map(|(at, _)| at).collect();
    // A short one may be an abbreviation.
    let Some(line) = found.iter().map(|&at| &lines[at]).find(|own| own.text.chars().count() < 5) else {
        return Ok(found);
    };
    let message = format!("cannot tell whether {} is a heading or a word", quoted(line.text));
    Err(Fault::new(line.number, message, &["put `# ` before each heading"]))
}
