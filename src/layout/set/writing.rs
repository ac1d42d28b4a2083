//! Lines to write on.

use super::setter::Setter;
use crate::draw::{Frame, Length, Point, Size};

const PITCH: Length = Length::mm(9.0);
/// For a name, and for the larger hand that goes with large print.
const WIDE_PITCH: Length = Length::mm(13.0);

/// `count` lines across `room`, or else as many as fit in it.
pub fn lines(setter: Setter, count: Option<usize>, room: Size) -> Frame {
    let pen = setter.book.style.hairline();
    let pitch = if count.is_some() || setter.book.format.large_print { WIDE_PITCH } else { PITCH };
    let fitting = ((room.height - pen.width) / pitch) as usize;
    let count = count.unwrap_or(fitting).min(fitting);
    let mut frame = Frame::new(Size::new(room.width, pitch * count as f32 + pen.width));
    for line in 1..=count {
        frame.rule(Point::new(Length::ZERO, pitch * line as f32), room.width, pen);
    }
    frame
}
