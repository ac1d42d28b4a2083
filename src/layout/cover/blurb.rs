//! The blurb's paragraphs and lists, at one size.

use crate::content::{Block, Text};
use crate::draw::{Align, Frame, Length, Point, Size, Style, Type, Typeface};
use crate::layout::set;

// In ems.
const BETWEEN_PARAGRAPHS: f32 = 0.6;
const BETWEEN_ITEMS: f32 = 0.15;
const AFTER_MARKER: f32 = 0.5;

/// More characters than this are hard to read in centred lines.
const LONGEST_CENTRED: usize = 480;

/// Whether it is too long to centre, or has a list, whose markers must stand in line.
pub fn must_be_flush_left(blocks: &[Block]) -> bool {
    let texts = blocks.iter().flat_map(Block::texts);
    texts.map(|text| set::plain(text).chars().count()).sum::<usize>() > LONGEST_CENTRED
        || blocks.iter().any(|block| matches!(block, Block::List { .. }))
}

pub fn set(style: &Style, blocks: &[Block], set: Type, width: Length, align: Align) -> Frame {
    let mut frame = Frame::new(Size::new(width, Length::ZERO));
    let add = |frame: &mut Frame, text: &Text, indent: Length| {
        for line in set::passage(style, set, text).lines(width - indent, align) {
            frame.place(Point::new(indent, frame.size.height), line);
            frame.size.height += set.size * set.leading;
        }
    };
    for (index, block) in blocks.iter().enumerate() {
        if index > 0 {
            frame.size.height += set.size * BETWEEN_PARAGRAPHS;
        }
        let Block::List { lead, items } = block else {
            block.texts().into_iter().for_each(|text| add(&mut frame, text, Length::ZERO));
            continue;
        };
        lead.iter().for_each(|text| add(&mut frame, text, Length::ZERO));
        let marker = style.typeface(Typeface::Bold, set.size, "").coloured(set.colour);
        let widest = items
            .iter()
            .map(|item| marker.width(item.marker.text()))
            .fold(Length::ZERO, Length::max);
        for item in items {
            frame.size.height += set.size * BETWEEN_ITEMS;
            let baseline = Point::new(widest, frame.size.height + set.size * Type::ASCENT);
            frame.write(&marker.line(item.marker.text()), baseline, Align::Right);
            let texts = item.blocks.iter().flat_map(Block::texts);
            texts.for_each(|text| add(&mut frame, text, widest + set.size * AFTER_MARKER));
        }
    }
    frame
}
