//! What stands beside an item of a list.

use crate::content::Marker;
use crate::draw::{Align, Frame, Length, Path, Point, Rect, Size, Style, Type};

// In ems.
const BOX_SIDE: f32 = 0.78;
/// How far the box's middle is above the baseline.
const BOX_RISE: f32 = 0.32;
const BOX_LINE: f32 = 0.055;
const TICK_LINE: f32 = 0.1;
/// The corners of a tick, from the middle of its box.
const TICK: [(f32, f32); 3] = [(-0.21, 0.0), (-0.06, 0.18), (0.22, -0.19)];

/// The marker, flush right in a line of `width`.
pub fn set(marker: &Marker, style: &Style, set: Type, width: Length) -> Frame {
    let &Marker::Box { is_ticked } = marker else {
        return set.stack(&[set.line(marker.text())], width, Align::Right);
    };
    let em = set.size;
    let mut frame = Frame::new(Size::new(width, set.height(1)));
    let centre = Point::new(width - em * BOX_SIDE / 2.0, em * (Type::ASCENT - BOX_RISE));
    let outline = Path::rect(Rect::around(centre, em * BOX_SIDE));
    frame.stroke(outline, style.stroke(em * BOX_LINE, set.colour));
    if is_ticked {
        let tick = Path::polyline(TICK.map(|(right, down)| centre.shifted(em, right, down)));
        frame.stroke(tick, style.stroke(em * TICK_LINE, set.colour).rounded());
    }
    frame
}
