//! The user's pictures: in rows among text, and alone on a page.

use super::flow::{Flow, Keep};
use super::runs;
use crate::content::{Role, SizedPicture, Text, Width};
use crate::draw::{Align, Frame, Item, Length, Picture, Point, Size};
use std::sync::Arc;

/// Pictures with no width of their own are reduced to stand side by side, up to so many.
const MOST_IN_A_ROW: f32 = 4.0;
/// The share of the page's height that a picture may take, which leaves room for a heading.
const MOST_HEIGHT: f32 = 0.8;
/// The most of the page's height for a picture with no width, so that a photo leaves room for text.
const USUAL_HEIGHT: f32 = 0.5;
// In ems.
const BETWEEN: f32 = 1.2;
const OVER_CAPTION: f32 = 0.5;
const CAPTION_MEASURE: f32 = 22.0;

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
        add_row(flow, &pictures, space);
    }
}

pub fn wanted_width(SizedPicture { picture, width, .. }: &SizedPicture, column: Length) -> Length {
    let wanted = match *width {
        Some(Width::Exactly(length)) => length,
        Some(Width::Share(share)) => column * share,
        None => picture.natural_width(),
    };
    wanted.min(column)
}

/// Adds pictures that stand on one line, reduced alike if they are too wide together.
fn add_row(flow: &mut Flow, pictures: &[&SizedPicture], space: Length) {
    let em = flow.setter.type_for(Role::Body).size;
    let gaps = (pictures.len() - 1) as f32;
    let between = (em * BETWEEN).min(flow.width / MOST_IN_A_ROW / gaps.max(1.0));
    let room = flow.width - between * gaps;
    let wanted: Length = pictures.iter().map(|picture| wanted_width(picture, flow.width)).sum();
    let scale = (room / wanted).min(1.0);
    let frame = |own: &&SizedPicture| within(flow, own, wanted_width(own, flow.width) * scale);
    let frames: Vec<Frame> = pictures.iter().map(frame).collect();
    let height = frames.iter().map(|frame| frame.size.height).fold(Length::ZERO, Length::max);
    let spare = (room - frames.iter().map(|frame| frame.size.width).sum()) / pictures.len() as f32;

    let mut row = Frame::new(Size::new(-between, height));
    let mut captions = Frame::default();
    for (picture, frame) in pictures.iter().zip(frames) {
        let left = row.size.width + between;
        let mut width = frame.size.width;
        if let Some(text) = &picture.caption {
            // A caption may be wider than a small picture, as far as the row has room.
            width = width.max((width + spare).min(em * CAPTION_MEASURE));
            let caption = caption(flow, text, width);
            captions.size.height = captions.size.height.max(caption.size.height);
            captions.place(Point::new(left, Length::ZERO), caption);
        }
        let corner =
            Point::new(left + (width - frame.size.width) / 2.0, height - frame.size.height);
        row.place(corner, frame);
        row.size.width = left + width;
    }
    captions.size.width = row.size.width;
    let row = flow.centre(row, space);
    if !captions.items.is_empty() {
        row.keep = Keep::WithNext;
        flow.centre(captions, em * OVER_CAPTION);
        flow.add_footnotes_of(pictures.iter().flat_map(|picture| &picture.caption));
    }
}

/// The picture, no wider than `width` and no taller than its share of the page.
pub fn within(flow: &Flow, sized: &SizedPicture, width: Length) -> Frame {
    let share = if sized.width.is_some() { MOST_HEIGHT } else { USUAL_HEIGHT };
    fitted(&sized.picture, Size::new(width, flow.page_height() * share))
}

pub fn caption(flow: &Flow, text: &Text, width: Length) -> Frame {
    let set = flow.setter.type_for(text.role);
    runs::stacked(&flow.setter.book.style, set, text, width, Align::Centre)
}
