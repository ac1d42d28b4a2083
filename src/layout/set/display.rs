//! Setting single pages: centred display type, and a notice at the foot.

use super::styles::{DisplayStyle, Need, OVER_FIGURE, OVER_LESSONS};
use super::{Setter, drawings, illustrated, pictures, runs};
use crate::content::{Block, Text};
use crate::draw::{Align, Frame, Length, Point, Size};
use crate::error::{Error, Result};
use crate::kinds::Illustration;

/// The share of the body's width that display type may take.
const TEXT_WIDTH: f32 = 0.92;
/// An ornament may take so many times the share of the width that it takes of the height.
const ORNAMENT_WIDTH: f32 = 1.5;
/// The share of the spare height that goes above: the eye takes the middle to be a little high.
const ABOVE_STACK: f32 = 0.4;
/// In ems, for any text of several sentences.
const NOTICE_MEASURE: f32 = 34.0;
// Shares of the body's width.
const LOGO_WIDTH: f32 = 0.4;
const WRITING_WIDTH: f32 = 0.7;
const FIGURE_WIDTH: f32 = 0.6;
/// A wide figure may take more, to reach this share of a comfortable width.
const LEAST_OF_COMFORTABLE: f32 = 0.8;
const MOST_OF_COMFORTABLE: f32 = 1.3;
/// The share of its height that a figure and the text around it may take together.
const WITH_FIGURE: f32 = 0.95;

/// A block in one frame, at its size for a body of `body`; none if it is optional and cannot be set.
fn whole(setter: Setter, block: &Block, body: Size) -> Result<Option<Frame>> {
    let book = setter.book;
    let DisplayStyle { most_height, need, .. } = DisplayStyle::of(block);
    let room = Size::new(body.width * TEXT_WIDTH, body.height * most_height);
    Ok(Some(match block {
        Block::Heading(text) | Block::Paragraph(text) => {
            let set = setter.type_for(text.role);
            let room = Size::new(room.width.min(set.size * NOTICE_MEASURE), room.height);
            if need == Need::Optional {
                return Ok(set.display(
                    &runs::plain(text),
                    room,
                    book.style.least.text,
                    Align::Centre,
                ));
            }
            setter.fitted(text, room, Align::Centre)?
        }
        Block::Ornament { ornament, .. } => {
            let side = (body.width * most_height * ORNAMENT_WIDTH).min(room.height);
            drawings::ornament(ornament, Size::new(room.width, side), &book.style)
        }
        Block::Levels(rows) => drawings::levels(setter, rows),
        Block::Picture(logo) => {
            pictures::fitted(logo, Size::new(body.width * LOGO_WIDTH, room.height))
        }
        Block::WritingLines(count) => drawings::writing_lines(
            setter,
            *count,
            Size::new(body.width * WRITING_WIDTH, room.height),
        ),
        _ => return Err(Error::failure("running text cannot be set on a display page")),
    }))
}

/// The height that `blocks` leave for their figure or their lessons.
fn height_left(setter: Setter, blocks: &[Block]) -> Result<Length> {
    let body = setter.master.body_size();
    let mut height = body.height * (WITH_FIGURE - OVER_FIGURE);
    for block in
        blocks.iter().filter(|block| !matches!(block, Block::Figure { .. } | Block::Lessons(_)))
    {
        let frame = whole(setter, block, body)?.unwrap_or_default();
        height -= frame.size.height + body.height * DisplayStyle::of(block).space_above;
    }
    Ok(height)
}

/// Lessons beside their figures, in what the other `blocks` leave of the page.
fn lessons(setter: Setter, lessons: &[Block], blocks: &[Block]) -> Result<Frame> {
    let body = setter.master.body_size();
    let extra_space = body.height * (OVER_LESSONS - OVER_FIGURE);
    let room = Size::new(body.width, height_left(setter, blocks)? - extra_space);
    illustrated::rows(setter, lessons, room)
        .ok_or_else(|| Error::failure("the lessons do not fit their page"))
}

/// A figure in what the other `blocks` leave of the page.
fn figure(setter: Setter, illustration: &Illustration, blocks: &[Block]) -> Result<Frame> {
    let (body, height) = (setter.master.body_size(), height_left(setter, blocks)?);
    let style = &setter.book.style;
    let figure = &illustration.figures[0];
    let least = figure.least_width(style);
    let most = body.width.min(figure.width_at(height));
    if most < least {
        return Err(Error::failure("a figure does not fit its page"));
    }
    let comfortable = figure.comfortable_width();
    let width = (body.width * FIGURE_WIDTH)
        .max(comfortable * LEAST_OF_COMFORTABLE)
        .min(comfortable * MOST_OF_COMFORTABLE);
    Ok((illustration.draw)(figure, width.max(least).min(most), style))
}

/// Blocks one under another, each in the middle of the page's width.
pub fn centred(setter: Setter, blocks: &[Block]) -> Result<Frame> {
    let body = setter.master.body_size();
    let mut reserved = Length::ZERO;
    for block in blocks.iter().filter(|block| DisplayStyle::of(block).need == Need::Closing) {
        let height = whole(setter, block, body)?.unwrap_or_default().size.height;
        reserved += height + body.height * DisplayStyle::of(block).space_above;
    }
    let mut stack: Vec<(Length, Frame)> = vec![];
    let mut used = Length::ZERO;
    for block in blocks {
        let DisplayStyle { space_above, need, .. } = DisplayStyle::of(block);
        let open = if need == Need::Optional {
            Size::new(body.width, body.height - reserved)
        } else {
            body
        };
        let frame = match block {
            Block::Figure { illustration, .. } => Some(figure(setter, illustration, blocks)?),
            Block::Lessons(own) => Some(lessons(setter, own, blocks)?),
            _ => whole(setter, block, open)?,
        };
        let Some(frame) = frame else { continue };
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
pub fn at_foot(setter: Setter, text: &Text) -> Result<Frame> {
    let body = setter.master.body_size();
    let set = setter.type_for(text.role);
    let room = Size::new(body.width.min(set.size * NOTICE_MEASURE), body.height);
    let notice = setter.fitted(text, room, Align::Left)?;
    let mut page = Frame::new(body);
    page.place(Point::new(Length::ZERO, body.height - notice.size.height), notice);
    Ok(page)
}
