//! The user's plain text as blocks.

use crate::content::{Block, ListItem, Marker, Role, Text};
use crate::spec::Wording;
use crate::text::Inline;

/// A blank line ends a paragraph, and a dash, a star, a bullet or a number starts an item of a list.
/// Other line breaks are only where the typist's line ended. `runs` reads a paragraph's words.
pub fn blocks(wording: &Wording, runs: fn(&str) -> Vec<Inline>) -> Vec<Block> {
    let text =
        |lines: &[&str]| Text::of_runs(Role::Body, runs(&lines.join(" "))).at(&wording.origin);
    let mut last_number = 0;
    let block = |lines: &[&str]| {
        let mut lead = vec![];
        let mut items: Vec<(Marker, Vec<&str>)> = vec![];
        for (index, &line) in lines.iter().enumerate() {
            let (start, rest) = line.split_once([' ', '\t']).unwrap_or(("", line));
            // A sentence may end with a number, which then only happens to start a line.
            let is_due = |&number: &u16| index == 0 || number == 1 || number == last_number + 1;
            if let Some(number) = item_number(start).filter(is_due) {
                last_number = number;
                items.push((Marker::Number(start.into()), vec![rest.trim_start()]));
            } else if ["-", "*", Marker::Bullet.text()].contains(&start) {
                items.push((Marker::Bullet, vec![rest.trim_start()]));
            } else {
                items.last_mut().map_or(&mut lead, |(_, lines)| lines).push(line);
            }
        }
        if items.is_empty() {
            return Block::Paragraph(text(&lead));
        }
        let item = |(marker, lines): &(Marker, Vec<&str>)| ListItem {
            marker: marker.clone(),
            blocks: vec![Block::Paragraph(text(lines))],
        };
        Block::List {
            lead: (!lead.is_empty()).then(|| text(&lead)),
            items: items.iter().map(item).collect(),
        }
    };
    let lines: Vec<&str> = wording.text.lines().map(str::trim).collect();
    lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).map(block).collect()
}

/// The number in `12.` or `12)`. A year is too long to be one.
fn item_number(word: &str) -> Option<u16> {
    let digits = word.strip_suffix(['.', ')'])?;
    let is_plain = digits.len() <= 3 && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| is_plain)
}

#[cfg(test)]
#[test]
fn a_list_keeps_its_lines_where_other_text_runs_on() {
    let set = |text: &str| {
        let wording = Wording { text: text.into(), origin: Default::default() };
        let blocks = blocks(&wording, |words| vec![words.into()]);
        let item = |item: &ListItem| {
            format!("{}_{}", item.marker.text(), item.blocks[0].texts()[0].words())
        };
        let block = |block: &Block| match block {
            Block::List { lead, items } => {
                Vec::from_iter(lead.iter().map(Text::words).chain(items.iter().map(item)))
                    .join("\n")
            }
            _ => block.texts()[0].words(),
        };
        Vec::from_iter(blocks.iter().map(block)).join("\n\n")
    };
    assert_eq!(
        set("Inside,\nyou find:\n- one\n* two\n  lines\n\n- three"),
        "Inside, you find:\n•_one\n•_two lines\n\n•_three"
    );
    assert_eq!(
        set("Do this:\n1. *look*\n2) count to\n9. Then stop."),
        "Do this:\n1._*look*\n2)_count to 9. Then stop."
    );
    assert_eq!(set("It began in\n1979. Enjoy."), "It began in 1979. Enjoy.");
}
