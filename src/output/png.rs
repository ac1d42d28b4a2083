//! A frame as PNG, on white.

use crate::draw::artwork::{color, opaque_rgb};
use crate::draw::{Frame, Item, Path, Picture, Placement, Point, Rect, Shape, Stroke};
use crate::error::{Error, Result};
use crate::message::either;
use image::imageops::{FilterType, resize};
use image::{ImageBuffer, Rgb};
use tiny_skia::Shader::SolidColor;
use tiny_skia::{
    FillRule, FilterQuality, IntSize, LineCap, LineJoin, Paint, PathBuilder, Pattern, Pixmap,
    SpreadMode, StrokeDash, Transform,
};

const LONGEST_SIDE: f32 = 10_000.0;

/// Pixels, and how a frame's points map onto them.
struct PngCanvas {
    pixmap: Pixmap,
    scale: Transform,
}

pub fn png(frame: &Frame, dpi: u32) -> Result<Vec<u8>> {
    let size = frame.size;
    let [width, height] =
        [size.width, size.height].map(|side| (side.to_inches() * dpi as f32).round().max(1.0));
    let pixmap =
        (width.max(height) <= LONGEST_SIDE).then(|| Pixmap::new(width as u32, height as u32));
    let mut pixmap = pixmap.flatten().ok_or_else(|| {
        Error::request(format!(
            "a picture would be {width} x {height} pixels, and the limit is {LONGEST_SIDE} a side"
        ))
        .hint(either("lower `--dpi`, or export SVG", ""))
    })?;
    pixmap.fill(tiny_skia::Color::WHITE);
    // The frame fills the whole pixels, so that a line at its edge is as thick as the others.
    let scale = Transform::from_scale(width / size.width.to_pt(), height / size.height.to_pt());
    let mut canvas = PngCanvas { pixmap, scale };
    frame.walk(&mut |placement, item| match item {
        Item::Shape(shape) => canvas.shape(shape, placement),
        Item::Text(text) => text.glyphs.iter().for_each(|glyph| {
            let at = Placement { origin: placement.point(glyph.at), ..placement };
            let path = text.font.outline(glyph.id, text.size);
            canvas.shape(&Shape { path, fill: Some(text.colour), stroke: None }, at);
        }),
        Item::Picture(area, picture) => _ = canvas.picture(picture, *area, placement),
        Item::PdfPage(area, page) => _ = canvas.picture(&page.picture, *area, placement),
        Item::Link(..) | Item::Group(..) => {}
    });
    encode((width as u32, height as u32), &opaque_rgb(&canvas.pixmap), Some(dpi))
        .map_err(|cause| Error::failure(format!("cannot make a PNG: {cause}")))
}

/// Encodes red, green and blue. With `dpi`, a layout program places it at its true size.
pub fn encode(
    (width, height): (u32, u32),
    pixels: &[u8],
    dpi: Option<u32>,
) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = vec![];
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_pixel_dims(dpi.map(|dpi| {
        let per_metre = (f64::from(dpi) / 0.0254).round() as u32;
        png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(bytes)
}

impl PngCanvas {
    /// Covers `area` with `picture`. Returns none if there was nothing to paint.
    fn picture(&mut self, picture: &Picture, area: Rect, placement: Placement) -> Option<()> {
        let to_pixels = |point| {
            let Point { x, y } = placement.point(point);
            tiny_skia::Point::from_xy(x.to_pt() * self.scale.sx, y.to_pt() * self.scale.sy)
        };
        let target =
            tiny_skia::Rect::from_points(&[area.corner(), area.far_corner()].map(to_pixels))?;
        let [top_left, top_right, bottom_left] = picture.corners_covering(area).map(to_pixels);
        let (across, down) = (top_right - top_left, bottom_left - top_left);
        let from_unit_square =
            Transform::from_row(across.x, across.y, down.x, down.y, top_left.x, top_left.y);
        let from_size =
            |(width, height): (f32, f32)| from_unit_square.pre_scale(1.0 / width, 1.0 / height);
        if let Some(artwork) = picture.artwork() {
            artwork.draw(&mut self.pixmap, from_size(artwork.extent()), target);
            return Some(());
        }

        // tiny-skia looks only at the nearest pixels, so it would turn fine detail into patterns.
        let side = |shown: tiny_skia::Point, stored: u32| {
            (shown.length().round() as u32).max(1).min(stored)
        };
        let (width, height) = (side(across, picture.width), side(down, picture.height));
        let rgb = picture.rgb();
        let whole = ImageBuffer::<Rgb<u8>, _>::from_raw(picture.width, picture.height, &*rgb)?;
        let reduced = resize(&whole, width, height, FilterType::Triangle);
        let rgba = reduced.pixels().flat_map(|&Rgb([red, green, blue])| [red, green, blue, 255]);
        let source = Pixmap::from_vec(rgba.collect(), IntSize::from_wh(width, height)?)?;

        let transform = from_size((width as f32, height as f32));
        let shader =
            Pattern::new(source.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, transform);
        let paint = Paint { shader, ..Paint::default() };
        self.pixmap.fill_rect(target, &paint, Transform::identity(), None);
        Some(())
    }

    fn shape(&mut self, Shape { path, fill, stroke }: &Shape, placement: Placement) {
        let Self { pixmap, scale } = self;
        let Some(path) = trace(&path.mapped(|point| placement.point(point))) else { return };
        let solid =
            |colour| Paint { shader: SolidColor(color(colour, u8::MAX)), ..Paint::default() };
        if let Some(fill) = *fill {
            pixmap.fill_path(&path, &solid(fill), FillRule::Winding, *scale, None);
        }
        if let Some(stroke) = *stroke {
            pixmap.stroke_path(&path, &solid(stroke.colour), &pen(stroke), *scale, None);
        }
    }
}

fn trace(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    path.commands(|letter, points| {
        let at = |index: usize| (points[index].x.to_pt(), points[index].y.to_pt());
        match letter {
            'M' => builder.move_to(at(0).0, at(0).1),
            'L' => builder.line_to(at(0).0, at(0).1),
            'C' => builder.cubic_to(at(0).0, at(0).1, at(1).0, at(1).1, at(2).0, at(2).1),
            _ => builder.close(),
        }
    });
    builder.finish()
}

fn pen(stroke: Stroke) -> tiny_skia::Stroke {
    let (line_cap, line_join) = if stroke.round {
        (LineCap::Round, LineJoin::Round)
    } else {
        (LineCap::Butt, LineJoin::Miter)
    };
    let dash = stroke
        .dash
        .and_then(|dash| StrokeDash::new(dash.map(|length| length.to_pt()).to_vec(), 0.0));
    let width = stroke.width.to_pt();
    tiny_skia::Stroke { width, line_cap, line_join, dash, ..Default::default() }
}
