//! The plates and bands that text stands on.

use super::Composer;
use crate::draw::{Frame, Length, Path, Point, Rect, Segment};
use crate::spec::{BandEdge, Paint, Side};

// In units.
/// Between a band's edge and what is on it.
pub const BAND_PADDING: f32 = 4.5;
const PLATE_CORNER: f32 = 3.0;
/// Each rule of a plate's border: how far in it lies, and its width.
const BORDER_RULES: [(f32, f32); 2] = [(1.5, 0.45), (2.4, 0.15)];
const WAVE_HEIGHT: f32 = 1.6;
/// Crests and troughs across a side.
const HALF_WAVES: usize = 10;

pub fn plate(frame: &mut Frame, composer: &Composer, design: &Side, area: Rect, paint: Paint) {
    let Composer { palette, unit, cover, .. } = composer;
    let fill = palette.colour(paint);
    let Some(border) = design.plate_border else {
        return frame.fill(Path::rounded(area, *unit * PLATE_CORNER), fill);
    };
    frame.fill(Path::rect(area), fill);
    for (inset, width) in BORDER_RULES {
        let pen = cover.style.stroke(*unit * width, palette.on(fill, border));
        frame.stroke(Path::rect(area.inset(*unit * inset)), pen);
    }
}

/// Only an edge that lies within `face` takes the design's shape.
pub fn band(
    frame: &mut Frame,
    composer: &Composer,
    design: &Side,
    area: Rect,
    face: Rect,
    paint: Paint,
) {
    let rise = |is_inside: bool| match design.band_edge {
        BandEdge::Wave if is_inside => composer.unit * WAVE_HEIGHT,
        _ => Length::ZERO,
    };
    let mut path = Path(vec![Segment::Move(area.corner())]);
    wave(&mut path, area.corner(), area.width, -rise(area.y > face.y + Length::HAIR));
    path.0.push(Segment::Line(area.far_corner()));
    wave(
        &mut path,
        area.far_corner(),
        -area.width,
        rise(area.bottom() < face.bottom() - Length::HAIR),
    );
    path.close();
    frame.fill(path, composer.palette.colour(paint));
}

/// Goes level from `start` for `width`, swelling by `height` to one side.
fn wave(path: &mut Path, start: Point, width: Length, height: Length) {
    let step = width / HALF_WAVES as f32;
    let turning_point =
        |at: usize| start.shifted(step, at as f32, 0.0).shifted(height, 0.0, (at % 2) as f32);
    for at in 0..HALF_WAVES {
        let (from, to) = (turning_point(at), turning_point(at + 1));
        path.curve(from.shifted(step, 0.4, 0.0), to.shifted(step, -0.4, 0.0), to);
    }
}
