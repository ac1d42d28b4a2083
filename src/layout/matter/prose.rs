//! The user's plain text as blocks.

use crate::content::{Block, Role, Text};
use crate::spec::Wording;

/// One text, just as it was written.
pub fn text(role: Role, wording: &Wording) -> Text {
    Text::new(role, &wording.text).at(&wording.origin)
}

/// A blank line ends a paragraph, and a dash, a star or a bullet starts an item of a list. Other
/// line breaks are only where the typist's line ended.
pub fn blocks(wording: &Wording) -> Vec<Block> {
    let text = |lines: &[&str]| Text::new(Role::Body, lines.join(" ")).at(&wording.origin);
    let block = |lines: &[&str]| {
        let mut lead = vec![];
        let mut items: Vec<Vec<&str>> = vec![];
        for &line in lines {
            match line.split_once(' ') {
                Some(("-" | "*" | "•", item)) => items.push(vec![item.trim_start()]),
                _ => items.last_mut().unwrap_or(&mut lead).push(line),
            }
        }
        if items.is_empty() {
            return Block::Paragraph(text(&lead));
        }
        Block::List {
            lead: (!lead.is_empty()).then(|| text(&lead)),
            items: items.iter().map(|item| text(item)).collect(),
        }
    };
    let lines: Vec<&str> = wording.text.lines().map(str::trim).collect();
    lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).map(block).collect()
}

#[cfg(test)]
#[test]
fn a_list_keeps_its_lines_where_other_text_runs_on() {
    let text = "Inside,\nyou find:\n- one\n* two\n  lines\n\n- three".into();
    let blocks = blocks(&Wording { text, origin: Default::default() });
    assert!(matches!(
        &blocks[..],
        [Block::List { lead: Some(_), .. }, Block::List { lead: None, .. }]
    ));
    assert_eq!(
        crate::layout::set::plain_blocks(&blocks),
        "Inside, you find:\n•\u{a0}one\n•\u{a0}two lines\n\n•\u{a0}three"
    );
}
