//! A band of colour across one side, or round the whole book.

use super::side::SetSide;
use crate::draw::{Frame, Length, Path, Point, Rect, Segment};
use crate::spec::{BandEdge, Paint};

/// In units.
const WAVE_HEIGHT: f32 = 1.6;
/// Crests across a side.
const WAVES: f32 = 5.0;

#[derive(Clone, Copy)]
pub struct Band {
    pub area: Rect,
    pub paint: Paint,
}

impl Band {
    /// Only an edge that lies within the face of `side` takes the shape of its design.
    pub fn draw(self, frame: &mut Frame, side: &SetSide) {
        let (composer, face, area) = (side.composer, side.panel.face, self.area);
        let rise = |is_inside: bool| match side.design.band_edge {
            BandEdge::Wave if is_inside => composer.unit * WAVE_HEIGHT,
            _ => Length::ZERO,
        };
        let crests = (area.width / face.width * WAVES).round() as usize;
        let mut path = Path(vec![Segment::Move(area.corner())]);
        wave(&mut path, area.corner(), area.width, -rise(area.y > face.y + Length::HAIR), crests);
        path.0.push(Segment::Line(area.far_corner()));
        let lower_rise = rise(area.bottom() < face.bottom() - Length::HAIR);
        wave(&mut path, area.far_corner(), -area.width, lower_rise, crests);
        path.close();
        frame.fill(path, composer.palette.colour(self.paint));
    }
}

/// Goes level from `start` for `width`, swelling by `height` to one side.
fn wave(path: &mut Path, start: Point, width: Length, height: Length, crests: usize) {
    let step = width / (crests * 2) as f32;
    let turning_point =
        |at: usize| start.shifted(step, at as f32, 0.0).shifted(height, 0.0, (at % 2) as f32);
    for at in 0..crests * 2 {
        let (from, to) = (turning_point(at), turning_point(at + 1));
        path.curve(from.shifted(step, 0.4, 0.0), to.shifted(step, -0.4, 0.0), to);
    }
}
