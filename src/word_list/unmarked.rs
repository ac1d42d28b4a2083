//! Headings that only their layout or their capitals show.

use super::cell::*;
use super::clues::separators;
use super::labels::{Label, is_numbered_title, label};
use super::lines::{Line, Marker};
use super::notes::{AS_TITLE, AS_WORD, LEFT_OUT};
use super::{Fault, Topics};
use crate::error::quoted;
use std::ops::Range;

pub fn find(lines: &mut [Line], is_column: bool, topics: &mut Topics) -> Result<(), Fault> {
    let blocks = blocks(lines);
    // A capital letter alone is a weak sign, unless every block has it.
    let has_sign =
        |block: &[Line]| is_plain(&block[0]) && (is_apart(block) || is_in_other_case(block));
    let is_regular =
        (blocks.len() > 1 || is_column) && blocks.iter().all(|own| has_sign(&lines[own.clone()]));
    let headed = blocks.iter().filter(|&own| is_regular || is_plainly_headed(&lines[own.clone()]));
    let mut found: Vec<usize> = headed.map(|block| block.start).collect();
    if found == [0] && blocks.len() == 1 && case(lines[0].text) == Case::Capitals {
        found.extend(later_capitals(lines)?);
    }
    let by_layout = over_lists(lines);
    if found == [0] && by_layout.is_empty() && !is_apart(lines) {
        topics.note(AS_TITLE, lines[0].text);
    }
    found.extend(by_layout);
    found.sort();
    found.dedup();
    // One such line under a marked heading is more likely that heading's first word.
    if found.len() > 1 || !lines.first().is_some_and(|line| line.is_heading) {
        found.into_iter().for_each(|at| lines[at].is_heading = true);
    }
    Ok(())
}

/// Where the words are numbered or bulleted, a line that is not is a heading, or is left out.
pub fn among_items<'a>(lines: Vec<Line<'a>>, topics: &mut Topics) -> Vec<Line<'a>> {
    let is_item = |line: &Line| line.depth.1 != Marker::Plain && !line.is_heading;
    let first = lines.iter().position(is_item).unwrap_or(0);
    if !most(lines[first..].iter().filter(|line| !line.is_heading), is_item) {
        return lines;
    }
    let mut kept: Vec<Line> = vec![];
    for (at, mut line) in lines.into_iter().enumerate() {
        // One in small letters is more likely a word that was added, or the rest of a clue.
        let is_stray = !(is_item(&line) || line.is_heading || line.is_inline || is_list(line.text))
            && case(line.text) != Case::Small
            && (at < first || is_plain(&line));
        line.is_heading |= is_stray;
        if is_stray && kept.last().is_some_and(|last| last.is_heading) {
            topics.note(LEFT_OUT, line.text);
        } else {
            kept.push(line);
        }
    }
    kept
}

/// Notes the words that start a block as a heading might.
pub fn note_doubts(lines: &[Line], topics: &mut Topics) {
    // A title may follow `Puzzle 1`, but no other heading.
    let blocks = lines.chunk_by(|last, next| match last.is_heading {
        true => !is_numbered_title(last.text),
        false => !next.starts_block,
    });
    let blocks = Vec::from_iter(blocks.filter(|block| block.len() > 2));
    for block in blocks.iter().filter(|own| is_plain(&own[0]) && own[0].depth.1 == Marker::Plain) {
        let first = block[0].text;
        let is_only_phrase = is_phrase(first) && !block[1..].iter().any(|own| is_phrase(own.text));
        let is_like_title = case(first) != Case::Small && (blocks.len() > 1 || is_only_phrase);
        if is_like_title || is_in_other_case(block) {
            topics.note(AS_WORD, first);
        }
    }
}

fn is_plain(line: &Line) -> bool {
    !line.is_heading && separators(line.text).next().is_none()
}

fn is_apart(block: &[Line]) -> bool {
    block[1].starts_block && case(block[0].text) != Case::Small
}

fn is_in_other_case(block: &[Line]) -> bool {
    let end = |text: &str| separators(text).next().map_or(text.len(), |(at, _)| at);
    stands_out(block[0].text, block[1..].iter().map(|line| &line.text[..end(line.text)]))
}

fn is_plainly_headed(block: &[Line]) -> bool {
    let title = block[0].text;
    let is_plainer = case(title) == Case::Capitals
        || is_apart(block)
        || most(&block[1..], |line| !is_plain(line));
    // Such as "Sight Words", or in another case than its words, "Week 3 spellings".
    let labels = Vec::from_iter(title.split(' ').map(label));
    let names_words = case(title) != Case::Small
        && title.ends_with(['s', 'S'])
        && matches!(labels[..], [_, .., Label::Word]);
    let names_list = labels.len() > 1
        && labels.iter().any(|own| matches!(own, Label::Part | Label::Word | Label::Answer));
    is_plain(&block[0]) && (names_words || (is_plainer || names_list) && is_in_other_case(block))
}

/// The runs of two or more lines. A lone line joins the run below, if that has no heading.
fn blocks(lines: &[Line]) -> Vec<Range<usize>> {
    let (mut blocks, mut start, mut is_after_lone) = (vec![], 0, false);
    for run in lines.chunk_by(|_, next| !next.starts_block) {
        let is_full = run.len() > 1 || is_list(run[0].text);
        let joins = is_after_lone && is_full && !is_in_other_case(run);
        if joins || run.len() > 1 {
            blocks.push(start - usize::from(joins)..start + run.len());
        }
        (start, is_after_lone) = (start + run.len(), run.len() == 1 && is_plain(&run[0]));
    }
    blocks
}

/// The lines over words that are indented, bulleted, or parted by commas.
fn over_lists(lines: &[Line]) -> Vec<usize> {
    let mut found = vec![];
    for (at, line) in
        lines.iter().enumerate().filter(|(_, line)| is_plain(line) && !line.text.ends_with('.'))
    {
        let Some(next) = lines.get(at + 1) else { break };
        let is_under =
            |own: &Line| own.depth > line.depth && !(is_plain(own) && is_prose(own.text));
        let is_set_out =
            is_under(next) && lines.get(at + 2).is_none_or(|own| is_under(own) || own.starts_block);
        let follows_topic =
            || !found.is_empty() && !next.starts_block && is_list(lines[at - 1].text);
        if is_set_out || is_list(next.text) && (line.starts_block || follows_topic()) {
            found.push(at);
        }
    }
    found
}

/// In one block under a heading in capitals, the other lines like it.
fn later_capitals(lines: &[Line]) -> Result<Vec<usize>, Fault> {
    let is_capitals = |line: &Line| case(line.text) == Case::Capitals;
    let is_heading = |own: &[Line]| is_capitals(&own[0]) && !own[1..].iter().any(is_capitals);
    let found = lines.windows(3).enumerate().skip(1).filter(|(_, own)| is_heading(own));
    let found: Vec<usize> = found.map(|(at, _)| at).collect();
    // A short one may be an abbreviation.
    match found.iter().map(|&at| &lines[at]).find(|line| line.text.chars().count() < 5) {
        Some(line) => {
            let message =
                format!("cannot tell whether {} is a heading or a word", quoted(line.text));
            Err(Fault::new(line.number, message, &["put `# ` before each heading"]))
        }
        None => Ok(found),
    }
}
