//! Setting running text, block by block.

use super::flow::{Flow, Keep, Pages};
use super::setter::Setter;
use super::{contents, display, illustrated, numbered, runs};
use crate::content::{Block, Role, Text};
use crate::draw::{Align, Length, Size};
use crate::error::Result;

/// Longer lines are tiring to read, in ems.
const MEASURE: f32 = 36.0;
/// Between paragraphs of body text, and over a picture or a table, in ems.
const BLOCK_SPACE: f32 = 0.8;
/// In points.
const UNDER_HEADING: f32 = 6.0;
/// A heading takes at most one part in so many of a page's height.
const HEADINGS_TO_A_PAGE: f32 = 3.0;

pub fn set(setter: Setter, name: &str, blocks: &[Block]) -> Result<Pages> {
    let body = setter.master.body_size();
    let em = setter.type_for(Role::Body).size;
    let has_columns = blocks.iter().any(|block| matches!(block, Block::Numbered(_)));
    let width = if has_columns { body.width } else { body.width.min(em * MEASURE) };
    let mut flow = Flow::new(setter, name, width);
    for block in blocks {
        let flow = &mut flow;
        match block {
            Block::Heading(text) => heading(flow, text),
            Block::Paragraph(text) => paragraph(flow, text.role, &runs::plain(text)),
            Block::List { lead, items } => {
                let role = items.first().map_or(Role::Body, |item| item.role);
                paragraph(flow, role, &runs::plain_list(lead.as_ref(), items));
            }
            Block::Numbered(entries) => numbered::set(flow, entries)?,
            Block::Contents(entries) => contents::set(flow, entries),
            Block::Figure { caption, illustration } => {
                illustrated::if_room(flow, caption.as_ref(), illustration)
            }
            Block::Illustrated { text, illustration, size } => {
                illustrated::set(flow, text, illustration, *size)?
            }
            Block::Picture(_) | Block::Ornament { .. } | Block::Levels(_) => {
                if let Some(frame) =
                    display::whole(setter, block, Size::new(flow.width, body.height))?
                {
                    flow.centre(frame, em * BLOCK_SPACE);
                }
            }
        }
    }
    flow.paginate()
}

fn heading(flow: &mut Flow, text: &Text) {
    let Setter { book, master, .. } = flow.setter;
    let set = flow.setter.type_for(text.role);
    let text = runs::plain(text);
    let least = book.style.least.text;
    let room = Size::new(flow.width, flow.page_height() / HEADINGS_TO_A_PAGE);
    let cut_short =
        || set.stack(&[set.squeezed(&text, flow.width, least)], flow.width, Align::Left);
    let mut heading = set.display(&text, room, least, Align::Left).unwrap_or_else(cut_short);
    heading.size.height += master.pt(UNDER_HEADING);
    flow.push(heading, Length::ZERO, Keep::Alone);
}

/// Only body text is set apart from what is above it: the other roles follow a heading.
fn paragraph(flow: &mut Flow, role: Role, text: &str) {
    let set = flow.setter.type_for(role);
    let space = if role == Role::Body { set.size * BLOCK_SPACE } else { Length::ZERO };
    flow.paragraph(set, text, space, Keep::Alone);
}
