//! Setting single pages: centred display type, and a notice at the foot.

use super::setter::Setter;
use super::styles::{DisplayStyle, Need};
use super::{levels, ornament, runs};
use crate::content::{Block, Role, Text};
use crate::draw::{Align, Frame, Item, Length, Point, Size};
use crate::error::{Error, Origin, Result};

/// The share of the body's width that display type may take.
const TEXT_WIDTH: f32 = 0.92;
/// An ornament may take so many times the share of the width that it takes of the height.
const ORNAMENT_WIDTH: f32 = 1.5;
/// The share of the spare height that goes above: the eye takes the middle to be a little high.
const ABOVE_STACK: f32 = 0.4;
/// In ems.
const NOTICE_MEASURE: f32 = 34.0;

fn style_of(block: &Block) -> DisplayStyle {
    match block {
        Block::Ornament { is_large: true, .. } => DisplayStyle::LARGE_ORNAMENT,
        Block::Ornament { is_large: false, .. } => DisplayStyle::SMALL_ORNAMENT,
        _ => block.first_text().map_or(DisplayStyle::OTHER, |text| DisplayStyle::of(text.role)),
    }
}

/// A block in one frame, at its size for a body of `body`; none if it is optional and cannot be set.
pub fn whole(setter: Setter, block: &Block, body: Size) -> Result<Option<Frame>> {
    let book = setter.book;
    let DisplayStyle { most_height, need, .. } = style_of(block);
    let room = Size::new(body.width * TEXT_WIDTH, body.height * most_height);
    if let Some(Text { role, origin, .. }) = block.first_text() {
        let set = setter.type_for(*role);
        let text = runs::plain_blocks([block]);
        if need == Need::Optional {
            return Ok(set.display(&text, room, book.style.least.text, Align::Centre));
        }
        return runs::fitted(book, set, &text, room, Align::Centre, origin).map(Some);
    }
    Ok(match block {
        Block::Ornament { seed, .. } => {
            let side = (body.width * most_height * ORNAMENT_WIDTH).min(room.height);
            Some(ornament::ornament(side, *seed, &book.style))
        }
        Block::Levels(rows) => Some(levels::table(setter, rows)),
        Block::Picture(picture) => {
            let (columns, rows) = picture.seen_size();
            let pixel = (room.width / columns as f32).min(room.height / rows as f32);
            let mut frame = Frame::new(Size::new(pixel * columns as f32, pixel * rows as f32));
            frame.items.push(Item::Picture(frame.area(), picture.clone()));
            Some(frame)
        }
        Block::Figure { illustration, .. } => {
            let figure = &illustration.figures[0];
            let width = room.width.min(figure.width_at(room.height));
            (width >= figure.least_width(&book.style))
                .then(|| (illustration.draw)(figure, width, &book.style))
        }
        Block::Heading(_) | Block::Paragraph(_) | Block::List { .. } => None,
        Block::Numbered(_) | Block::Contents(_) | Block::Illustrated { .. } => {
            return Err(Error::failure("running text cannot be set on a display page"));
        }
    })
}

/// Blocks one under another, each in the middle of the page's width.
pub fn centred(setter: Setter, blocks: &[Block]) -> Result<Frame> {
    let body = setter.master.body_size();
    let mut reserved = Length::ZERO;
    for block in blocks.iter().filter(|block| style_of(block).need == Need::Closing) {
        let height = whole(setter, block, body)?.unwrap_or_default().size.height;
        reserved += height + body.height * style_of(block).space_above;
    }
    let mut stack: Vec<(Length, Frame)> = vec![];
    let mut used = Length::ZERO;
    for block in blocks {
        let DisplayStyle { space_above, need, .. } = style_of(block);
        let open = if need == Need::Optional {
            Size::new(body.width, body.height - reserved)
        } else {
            body
        };
        let Some(frame) = whole(setter, block, open)? else { continue };
        let space = open.height * space_above;
        let fits =
            space + frame.size.height <= open.height - used && frame.size.width <= open.width;
        if fits || need != Need::Optional {
            used += space + frame.size.height;
            stack.push((space, frame));
        }
    }
    let mut page = Frame::new(body);
    let mut y = (body.height - used) * ABOVE_STACK;
    for (space, frame) in stack {
        let corner = Point::new((body.width - frame.size.width) / 2.0, y + space);
        y = corner.y + frame.size.height;
        page.place(corner, frame);
    }
    Ok(page)
}

/// Small type at the foot of the page, as the trade sets it.
pub fn at_foot(setter: Setter, paragraphs: &[Text]) -> Result<Frame> {
    let body = setter.master.body_size();
    let set = setter.type_for(Role::Notice);
    let room = Size::new(body.width.min(set.size * NOTICE_MEASURE), body.height);
    let origin = paragraphs.first().map_or(&Origin::Nowhere, |text| &text.origin);
    let text = paragraphs.iter().map(runs::plain).collect::<Vec<_>>().join("\n\n");
    let notice = runs::fitted(setter.book, set, &text, room, Align::Left, origin)?;
    let mut page = Frame::new(body);
    page.place(Point::new(Length::ZERO, body.height - notice.size.height), notice);
    Ok(page)
}
