//! The certificate that ends a children's book.

use super::Setter;
use crate::content::Certificate;
use crate::draw::{Align, Colour, Frame, Length, Path, Point, Rect, Size};
use crate::error::Result;

// Shares of the body's short side.
const CORNER: f32 = 0.05;
const INNER_FRAME: f32 = 0.018;
const MEDAL: f32 = 0.15;

// Shares of the body's width.
const TEXT_WIDTH: f32 = 0.8;
const NAME_WIDTH: f32 = 0.66;
const DATE_WIDTH: f32 = 0.34;

// Shares of its height: where things stand, and the most that a text may take.
const TITLE_AT: f32 = 0.13;
const MEDAL_AT: f32 = 0.34;
const BEFORE_NAME_AT: f32 = 0.57;
const NAME_AT: f32 = 0.69;
const AFTER_NAME_AT: f32 = 0.76;
const DATE_AT: f32 = 0.89;
const TEXT_HEIGHT: f32 = 0.12;

pub fn set(setter: Setter, certificate: &Certificate) -> Result<Frame> {
    let style = &setter.book.style;
    let body = setter.master.body_size();
    let short_side = body.width.min(body.height);
    let mut page = Frame::new(body);
    let heavy = style.stroke(Length::pt(3.0), style.theme.accent);
    let outer = page.area().inset(heavy.width / 2.0);
    let gap = short_side * INNER_FRAME;
    page.stroke(Path::rounded(outer, short_side * CORNER), heavy);
    page.stroke(Path::rounded(outer.inset(gap), short_side * CORNER - gap), style.hairline());

    let middle = |share: f32| Point::new(body.width / 2.0, body.height * share);
    medal(&mut page, setter, middle(MEDAL_AT), (short_side * MEDAL).min(body.height * MEDAL * 0.7));
    let start = |width: Length, at: f32| middle(at).shifted(width, -0.5, 0.0);
    for (share, at) in [(NAME_WIDTH, NAME_AT), (DATE_WIDTH, DATE_AT)] {
        page.rule(start(body.width * share, at), body.width * share, style.hairline());
    }
    let room = Size::new(body.width * TEXT_WIDTH, body.height * TEXT_HEIGHT);
    let Certificate { title, before_name, after_name, date } = certificate;
    for (text, at) in
        [(title, TITLE_AT), (before_name, BEFORE_NAME_AT), (after_name, AFTER_NAME_AT)]
    {
        let frame = setter.fitted(text, room, Align::Centre)?;
        page.place(start(room.width, at).shifted(frame.size.height, 0.0, -0.5), frame);
    }
    page.place(start(room.width, DATE_AT), setter.fitted(date, room, Align::Centre)?);
    Ok(page)
}

/// A star on a disc, with two ribbons.
fn medal(page: &mut Frame, setter: Setter, centre: Point, radius: Length) {
    let style = &setter.book.style;
    for side in [-1.0, 1.0] {
        let corners = [(0.05, 0.6), (0.62, 0.4), (1.0, 1.42), (0.62, 1.32), (0.42, 1.65)];
        let ribbon = Path::polygon(corners.map(|(x, y)| centre.shifted(radius, x * side, y)));
        page.fill(ribbon, style.theme.line_colour);
    }
    page.fill(Path::circle(centre, radius), style.theme.accent);
    let ring = Path::rounded(Rect::around(centre, radius * 1.72), radius * 0.86);
    page.stroke(ring, style.stroke(radius * 0.03, Colour::WHITE));
    page.fill(Path::star(centre.shifted(radius, 0.0, -0.05), radius * 0.66), Colour::WHITE);
}
