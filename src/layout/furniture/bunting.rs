//! A theme's decoration: a string of flags across the head of a page, and confetti along its foot.

use crate::draw::{Frame, Length, Path, Point, Rect, Style};

// In heights of the band that they are drawn in.
const FLAG_PITCH: f32 = 1.0;
const FLAG_WIDTH: f32 = 0.76;
const FLAG_LENGTH: f32 = 0.68;
const CONFETTI_PITCH: f32 = 1.9;

const FLAGS_TO_A_SWAG: usize = 7;
/// A swag's string is drawn in so many straight pieces.
const STRING_PIECES: usize = 24;

pub fn flags(frame: &mut Frame, band: Rect, style: &Style) {
    let swags = (band.width / (band.height * FLAG_PITCH * FLAGS_TO_A_SWAG as f32)).round().max(1.0);
    let sag = band.height * (1.0 - FLAG_LENGTH);
    // `along` counts swags from the left.
    let on_string = |along: f32| {
        let within = along.fract();
        Point::new(
            band.x + band.width * (along / swags),
            band.y + sag * (4.0 * within * (1.0 - within)),
        )
    };
    let count = swags as usize * FLAGS_TO_A_SWAG;
    for (flag, &colour) in (0..count).zip(style.theme.bunting.iter().cycle()) {
        let [left, right] = [-0.5, 0.5].map(|side| {
            on_string((flag as f32 + 0.5 + side * FLAG_WIDTH) / FLAGS_TO_A_SWAG as f32)
        });
        let tip = left.towards(right, 0.5).shifted(band.height, 0.0, FLAG_LENGTH);
        frame.fill(Path::polygon([left, right, tip]), colour);
    }
    let pen = style.stroke(Length::pt(0.6), style.theme.line_colour);
    let points = (0..=swags as usize * STRING_PIECES)
        .map(|piece| on_string(piece as f32 / STRING_PIECES as f32));
    let inside = |point: Point| {
        Point::new(point.x.max(band.x + pen.width).min(band.right() - pen.width), point.y)
    };
    frame.stroke(Path::polyline(points.map(inside)), pen.rounded());
}

/// Stars and dots in turn.
pub fn confetti(frame: &mut Frame, band: Rect, style: &Style) {
    // An odd number starts and ends with a star.
    let count = (band.width / (band.height * CONFETTI_PITCH)) as usize | 1;
    for (piece, &colour) in (0..count).zip(style.theme.bunting.iter().cycle()) {
        let centre = Point::new(
            band.x + band.width * ((piece as f32 + 0.5) / count as f32),
            band.centre().y,
        );
        let shape = match piece % 2 {
            0 => Path::star(centre, band.height * 0.5),
            _ => Path::circle(centre, band.height * 0.16),
        };
        frame.fill(shape, colour);
    }
}
