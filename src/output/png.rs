//! A frame as PNG, on white.

use super::raster;
use crate::draw::{Colour, Frame, Item, Path, Picture, Placement, Point, Rect, Stroke};
use crate::error::{Error, Result};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, StrokeDash, Transform};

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
        .hint("lower `--dpi`, or export SVG")
    })?;
    pixmap.fill(tiny_skia::Color::WHITE);
    // The frame fills the whole pixels, so that a line at its edge is as thick as the others.
    let scale = Transform::from_scale(width / size.width.to_pt(), height / size.height.to_pt());
    let mut canvas = PngCanvas { pixmap, scale };
    frame.walk(&mut |placement, item| match item {
        Item::Shape(shape) => canvas.path(&shape.path, placement, shape.fill, shape.stroke),
        Item::Text(text) => text.glyphs.iter().for_each(|glyph| {
            let at = Placement { origin: placement.point(glyph.at), ..placement };
            canvas.path(&text.font.outline(glyph.id, text.size), at, Some(text.colour), None);
        }),
        Item::Picture(area, picture) => canvas.picture(picture, *area, placement),
        Item::PdfPage(area, page) => canvas.picture(&page.picture, *area, placement),
        Item::Link(..) | Item::Group(..) => {}
    });
    let pixmap = canvas.pixmap;
    let mut pixels = Vec::with_capacity(pixmap.pixels().len() * 3);
    for pixel in pixmap.data().chunks_exact(4) {
        pixels.extend_from_slice(&pixel[..3]);
    }
    encode((pixmap.width(), pixmap.height()), &pixels, Some(dpi))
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
    fn picture(&mut self, picture: &Picture, area: Rect, placement: Placement) {
        raster::picture(&mut self.pixmap, picture, area, |point| {
            let Point { x, y } = placement.point(point);
            (x.to_pt() * self.scale.sx, y.to_pt() * self.scale.sy).into()
        });
    }

    fn path(
        &mut self,
        path: &Path,
        placement: Placement,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    ) {
        let Self { pixmap, scale } = self;
        let Some(path) = trace(&path.mapped(|point| placement.point(point))) else { return };
        if let Some(fill) = fill {
            pixmap.fill_path(&path, &paint(fill), FillRule::Winding, *scale, None);
        }
        if let Some(stroke) = stroke {
            pixmap.stroke_path(&path, &paint(stroke.colour), &pen(stroke), *scale, None);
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

fn paint(Colour([red, green, blue]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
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
    tiny_skia::Stroke {
        width: stroke.width.to_pt(),
        line_cap,
        line_join,
        dash,
        ..Default::default()
    }
}
