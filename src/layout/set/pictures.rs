//! The user's pictures: in rows among text, and alone on a page.

use super::flow::Flow;
use crate::content::{Role, SizedPicture, Width};
use crate::draw::{Frame, Item, Length, Picture, Point, Size};
use std::sync::Arc;

/// Pictures with no width of their own are reduced to stand side by side, up to so many.
const MOST_IN_A_ROW: f32 = 4.0;
/// The share of the page's height that a picture may take, which leaves room for a heading.
const MOST_HEIGHT: f32 = 0.8;
/// The same for one with no width of its own, so that a large photo shares its page with text.
const USUAL_HEIGHT: f32 = 0.5;
/// In ems.
const BETWEEN: f32 = 1.2;

/// The whole picture, as large as fits `room`.
pub fn fitted(picture: &Arc<Picture>, room: Size) -> Frame {
    let (columns, rows) = picture.seen_size();
    let pixel = (room.width / columns as f32).min(room.height / rows as f32);
    let mut frame = Frame::new(Size::new(pixel * columns as f32, pixel * rows as f32));
    frame.items.push(Item::Picture(frame.area(), picture.clone()));
    frame
}

/// Adds pictures side by side, in as many rows as they need.
pub fn set(flow: &mut Flow, pictures: &[SizedPicture], space: Length) {
    let column = flow.width;
    let mut rows: Vec<Vec<&SizedPicture>> = vec![];
    let mut left = Length::ZERO;
    for picture in pictures {
        let wanted = wanted_width(picture, column);
        let least =
            if picture.width.is_some() { wanted } else { wanted.min(column / MOST_IN_A_ROW) };
        match rows.last_mut() {
            Some(row) if least <= left + Length::HAIR => row.push(picture),
            _ => {
                rows.push(vec![picture]);
                left = column;
            }
        }
        left -= least;
    }
    for pictures in rows {
        flow.centre(row(flow, &pictures), space);
    }
}

fn wanted_width(SizedPicture { picture, width }: &SizedPicture, column: Length) -> Length {
    let wanted = match *width {
        Some(Width::Exactly(length)) => length,
        Some(Width::Share(share)) => column * share,
        None => picture.natural_width(),
    };
    wanted.min(column)
}

/// They stand on one line, reduced alike if they are too wide together.
fn row(flow: &Flow, pictures: &[&SizedPicture]) -> Frame {
    let em = flow.setter.type_for(Role::Body).size;
    let gaps = (pictures.len() - 1) as f32;
    let between = (em * BETWEEN).min(flow.width / MOST_IN_A_ROW / gaps.max(1.0));
    let wanted: Length = pictures.iter().map(|picture| wanted_width(picture, flow.width)).sum();
    let scale = ((flow.width - between * gaps) / wanted).min(1.0);
    let frame = |sized: &&SizedPicture| {
        let share = if sized.width.is_some() { MOST_HEIGHT } else { USUAL_HEIGHT };
        let room = Size::new(wanted_width(sized, flow.width) * scale, flow.page_height() * share);
        fitted(&sized.picture, room)
    };
    let frames: Vec<Frame> = pictures.iter().map(frame).collect();
    let height = frames.iter().map(|frame| frame.size.height).fold(Length::ZERO, Length::max);
    let mut row = Frame::new(Size::new(-between, height));
    for frame in frames {
        let corner = Point::new(row.size.width + between, height - frame.size.height);
        row.size.width = corner.x + frame.size.width;
        row.place(corner, frame);
    }
    row
}
