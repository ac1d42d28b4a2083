//! Artwork as pixels. Each `transform` here takes the artwork's units to those pixels.

use super::scene::{Compositing, GroupNode, SceneNode, SoftMask};
use super::{Gradient, GradientAxis, Mark, Paint, PathFigure, Region};
use crate::draw::Colour;
use tiny_skia::SpreadMode::{Pad, Repeat};
use tiny_skia::{
    BlendMode, Color, FilterQuality, GradientStop, IntRect, LinearGradient, Mask, Pattern, Pixmap,
    PixmapPaint, RadialGradient, Rect, Shader, Transform,
};

pub fn color(Colour([red, green, blue]): Colour, opacity: u8) -> Color {
    Color::from_rgba8(red, green, blue, opacity)
}

/// The pixels of a canvas that `bounds` touches.
pub fn window(bounds: Rect, transform: Transform, (width, height): (u32, u32)) -> Option<IntRect> {
    let canvas = Rect::from_xywh(0.0, 0.0, width as f32, height as f32)?;
    bounds.transform(transform)?.intersect(&canvas)?.round_out()?.intersect(&canvas.round()?)
}

/// The transform onto a window's own pixels.
pub fn into_window(transform: Transform, window: IntRect) -> Transform {
    transform.post_translate(-window.x() as f32, -window.y() as f32)
}

/// How much of each pixel in `window` is within the mark's shape and its clip.
pub fn coverage(mark: &Mark, transform: Transform, window: IntRect) -> Option<Mask> {
    let transform = into_window(transform, window);
    let mut mask = Mask::new(window.width(), window.height())?;
    let Region { figure, transform: own } = &mark.shape;
    mask.fill_path(&figure.outline, figure.rule, true, own.post_concat(transform));
    for Region { figure, transform: own } in mark.clip.regions() {
        mask.intersect_path(&figure.outline, figure.rule, true, own.post_concat(transform));
    }
    Some(mask)
}

pub fn draw_nodes(pixmap: &mut Pixmap, nodes: &[SceneNode], transform: Transform) {
    for node in nodes {
        match node {
            SceneNode::Mark(mark) => draw_mark(pixmap, mark, transform),
            SceneNode::Group(group) => {
                if let Some(window) = window(group.bounds, transform, size(pixmap))
                    && let Some(layer) = layer(group, transform, window)
                {
                    lay(pixmap, &layer, window, &group.compositing);
                }
            }
        }
    }
}

pub fn draw_mark(pixmap: &mut Pixmap, mark: &Mark, transform: Transform) {
    let Some(window) = window(mark.bounds, transform, size(pixmap)) else { return };
    match &mark.paint {
        // Most marks are such, and need no layer.
        Paint::Plain(ink) if mark.clip == Default::default() => {
            let PathFigure { outline, rule, .. } = &*mark.shape.figure;
            let shader = Shader::SolidColor(color(ink.colour, u8::MAX));
            let paint = tiny_skia::Paint { shader, ..Default::default() };
            let transform = mark.shape.transform.post_concat(transform);
            pixmap.fill_path(outline, &paint, *rule, transform, None);
        }
        _ => {
            if let Some(layer) = mark_layer(mark, transform, window) {
                lay(pixmap, &layer, window, &Compositing::PLAIN);
            }
        }
    }
}

/// Red, green and blue for each pixel of an opaque pixmap.
pub fn opaque_rgb(pixmap: &Pixmap) -> Vec<u8> {
    let pixels = pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
    Vec::from_iter(pixels).into_flattened()
}

pub fn size(pixmap: &Pixmap) -> (u32, u32) {
    (pixmap.width(), pixmap.height())
}

pub fn lay(pixmap: &mut Pixmap, layer: &Pixmap, at: IntRect, how: &Compositing) {
    let paint = PixmapPaint { opacity: how.opacity, blend_mode: how.blend, ..Default::default() };
    pixmap.draw_pixmap(at.x(), at.y(), layer.as_ref(), &paint, Transform::identity(), None);
}

/// A group's nodes through its mask, before its opacity and its blending.
pub fn layer(group: &GroupNode, transform: Transform, window: IntRect) -> Option<Pixmap> {
    let transform = into_window(transform, window);
    let mut layer = Pixmap::new(window.width(), window.height())?;
    draw_nodes(&mut layer, &group.nodes, transform);
    if let Some(mask) = &group.compositing.mask {
        layer.apply_mask(&soft_mask(mask, transform, window)?);
    }
    Some(layer)
}

fn soft_mask(mask: &SoftMask, transform: Transform, window: IntRect) -> Option<Mask> {
    let mut drawing = Pixmap::new(window.width(), window.height())?;
    if let Some(backdrop) = mask.backdrop {
        drawing.fill(color(backdrop, u8::MAX));
    }
    draw_nodes(&mut drawing, &mask.nodes, transform);
    let mut drawn = Mask::from_pixmap(drawing.as_ref(), mask.kind);
    if let Some(levels) = &mask.levels {
        drawn.data_mut().iter_mut().for_each(|level| *level = levels[usize::from(*level)]);
    }
    Some(drawn)
}

fn mark_layer(mark: &Mark, transform: Transform, window: IntRect) -> Option<Pixmap> {
    let own = into_window(transform, window);
    let pixels;
    let shader = match &mark.paint {
        Paint::Plain(ink) => Shader::SolidColor(color(ink.colour, u8::MAX)),
        Paint::Gradient(gradient) => gradient_shader(gradient, own)?,
        Paint::Image(image) => {
            let placing;
            (pixels, placing) = image.reduced(own)?;
            let spread = if image.repeats { Repeat } else { Pad };
            let quality =
                if image.is_blocky() { FilterQuality::Nearest } else { FilterQuality::Bilinear };
            Pattern::new(pixels.as_ref(), spread, quality, 1.0, placing)
        }
    };
    let mut layer = Pixmap::new(window.width(), window.height())?;
    let paint = tiny_skia::Paint { shader, blend_mode: BlendMode::Source, ..Default::default() };
    let all = Rect::from_xywh(0.0, 0.0, window.width() as f32, window.height() as f32)?;
    layer.fill_rect(all, &paint, Transform::identity(), None);
    layer.apply_mask(&coverage(mark, transform, window)?);
    Some(layer)
}

fn gradient_shader(gradient: &Gradient, transform: Transform) -> Option<Shader<'static>> {
    let stops = gradient.stops.iter();
    let stops = stops.map(|stop| GradientStop::new(stop.offset, color(stop.colour, stop.opacity)));
    let (stops, transform) = (stops.collect(), gradient.transform.post_concat(transform));
    let GradientAxis { from, to, radii } = gradient.axis;
    match radii {
        None => LinearGradient::new(from, to, stops, Pad, transform),
        Some((start, end)) => RadialGradient::new(from, start, to, end, stops, Pad, transform),
    }
}
