//! Painting pictures onto pixels.

use crate::draw::{self, Picture, Rect};
use image::imageops::{FilterType, resize};
use image::{ImageBuffer, Rgb};
use tiny_skia::{FilterQuality, IntSize, Paint, Pattern, Pixmap, Point, SpreadMode, Transform};

/// Covers `area` with `picture`. Returns none if there was nothing to paint.
pub fn picture(
    pixmap: &mut Pixmap,
    picture: &Picture,
    area: Rect,
    to_pixels: impl Fn(draw::Point) -> Point,
) -> Option<()> {
    let target = tiny_skia::Rect::from_points(&[area.corner(), area.far_corner()].map(&to_pixels))?;
    let [top_left, top_right, bottom_left] = picture.corners_covering(area).map(&to_pixels);
    let (across, down) = (top_right - top_left, bottom_left - top_left);
    let from_unit_square =
        Transform::from_row(across.x, across.y, down.x, down.y, top_left.x, top_left.y);
    let from_size =
        |(width, height): (f32, f32)| from_unit_square.pre_scale(1.0 / width, 1.0 / height);
    if let Some(artwork) = picture.artwork() {
        artwork.draw(pixmap, from_size(artwork.extent()), target);
        return Some(());
    }

    // tiny-skia looks only at the nearest pixels, so it would turn fine detail into patterns.
    let side = |shown: Point, stored: u32| (shown.length().round() as u32).max(1).min(stored);
    let (width, height) = (side(across, picture.width), side(down, picture.height));
    let rgb = picture.rgb();
    let whole = ImageBuffer::<Rgb<u8>, _>::from_raw(picture.width, picture.height, &*rgb)?;
    let reduced = resize(&whole, width, height, FilterType::Triangle);
    let rgba = reduced.pixels().flat_map(|&Rgb([red, green, blue])| [red, green, blue, 255]);
    let source = Pixmap::from_vec(rgba.collect(), IntSize::from_wh(width, height)?)?;

    let transform = from_size((width as f32, height as f32));
    let shader =
        Pattern::new(source.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, transform);
    pixmap.fill_rect(target, &Paint { shader, ..Default::default() }, Transform::identity(), None);
    Some(())
}
