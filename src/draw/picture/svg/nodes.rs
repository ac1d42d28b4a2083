//! usvg's tree as the nodes of a scene. Each `transform` here leads to the artwork's units.

use super::effects;
use crate::draw::Colour;
use crate::draw::artwork::{
    Clip, ColourStop, Compositing, Gradient, GradientAxis, Image, Paint, Region, Scene, SceneNode,
    StrokeStyle, Tiles, same_blend_mode,
};
use resvg::usvg::{self, Group, ImageKind, PaintOrder, SpreadMethod};
use std::collections::HashMap;
use tiny_skia::{FillRule, MaskType, Rect, Transform};

pub struct SvgReader<'a> {
    pub scene: &'a Scene,
    /// By the bytes of their files.
    pub images: &'a HashMap<Vec<u8>, Image>,
}

impl SvgReader<'_> {
    pub fn children(&self, group: &Group, transform: Transform, clip: &Clip) -> Vec<SceneNode> {
        self.counted(group).filter_map(|node| self.node(node, transform, clip)).flatten().collect()
    }

    /// A group's children, for as long as the budget lasts.
    fn counted<'g>(&self, group: &'g Group) -> impl Iterator<Item = &'g usvg::Node> {
        group.children().iter().take_while(|_| self.scene.budget.add_parts(1))
    }

    fn node(&self, node: &usvg::Node, transform: Transform, clip: &Clip) -> Option<Vec<SceneNode>> {
        let as_pixels = || Some(vec![effects::drawn(node, transform, self.scene, clip)?]);
        match node {
            usvg::Node::Group(group) if !group.filters().is_empty() => {
                Some(self.scene.group(as_pixels()?, compositing(group, 1.0)))
            }
            usvg::Node::Group(group) => self.group(group, transform, clip),
            usvg::Node::Text(text) => self.group(text.flattened(), transform, clip),
            usvg::Node::Path(path) if has_repeating_gradient(path) => as_pixels(),
            usvg::Node::Path(path) => path.is_visible().then(|| self.path(path, transform, clip)),
            usvg::Node::Image(image) => {
                image.is_visible().then(|| self.image(image, transform, clip))?
            }
        }
    }

    fn group(&self, group: &Group, outer: Transform, clip: &Clip) -> Option<Vec<SceneNode>> {
        let transform = outer.pre_concat(group.transform());
        let parts = self.clips(group.clip_path(), transform, clip);
        let mut nodes: Vec<SceneNode> =
            parts.iter().flat_map(|part| self.children(group, transform, part)).collect();
        // Where two parts overlap, what is see-through would be painted twice.
        if !nodes.iter().all(SceneNode::is_opaque) && may_overlap(&parts) {
            let whole = self.children(group, transform, clip);
            let union = parts.iter().filter_map(|part| self.filled_clip(part)).collect();
            nodes = self.scene.masked(whole, union, MaskType::Alpha);
        }
        if group.should_isolate() {
            nodes = self.scene.isolated(nodes);
        }
        for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
            let within = clip.narrowed(&Region::rect(mask.rect().to_rect(), transform))?;
            let kind = match mask.kind() {
                usvg::MaskType::Luminance => MaskType::Luminance,
                usvg::MaskType::Alpha => MaskType::Alpha,
            };
            nodes = self.scene.masked(nodes, self.children(mask.root(), transform, &within), kind);
        }
        Some(self.scene.group(nodes, compositing(group, group.opacity().get())))
    }

    fn filled_clip(&self, clip: &Clip) -> Option<SceneNode> {
        let shape = Region::rect(clip.area?, Transform::identity());
        self.scene.mark(shape, Paint::Plain(Colour::WHITE.into()), clip)
    }

    /// A clip path of several shapes lets through what any of them does, so each is a clip of its own.
    fn clips(
        &self,
        path: Option<&usvg::ClipPath>,
        transform: Transform,
        outer: &Clip,
    ) -> Vec<Clip> {
        let Some(path) = path else { return vec![outer.clone()] };
        let own = transform.pre_concat(path.transform());
        let outers = self.clips(path.clip_path(), transform, outer);
        outers.iter().flat_map(|outer| self.clip_parts(path.root(), own, outer)).collect()
    }

    fn clip_parts(&self, group: &Group, transform: Transform, outer: &Clip) -> Vec<Clip> {
        let within = |inner: &Group| {
            let transform = transform.pre_concat(inner.transform());
            let outers = self.clips(inner.clip_path(), transform, outer);
            outers.iter().flat_map(|outer| self.clip_parts(inner, transform, outer)).collect()
        };
        let parts = |node: &usvg::Node| match node {
            usvg::Node::Group(inner) => within(inner),
            usvg::Node::Text(text) => within(text.flattened()),
            usvg::Node::Path(path) => {
                let shape = filled(path, transform).filter(|_| path.is_visible());
                Vec::from_iter(shape.and_then(|shape| outer.narrowed(&shape)))
            }
            usvg::Node::Image(_) => vec![],
        };
        self.counted(group).flat_map(parts).collect()
    }

    fn path(&self, path: &usvg::Path, transform: Transform, clip: &Clip) -> Vec<SceneNode> {
        let painted = |shape: Option<Region>, paint, opacity: usvg::Opacity| {
            Some(self.scene.faded(self.painted(shape?, paint, clip)?, opacity.get()))
        };
        let fill = path
            .fill()
            .and_then(|fill| painted(filled(path, transform), fill.paint(), fill.opacity()));
        let stroke = path.stroke().and_then(|stroke| {
            let shape = self.scene.stroke(path.data().clone(), pen(stroke), transform);
            painted(shape, stroke.paint(), stroke.opacity())
        });
        let in_order = match path.paint_order() {
            PaintOrder::FillAndStroke => [fill, stroke],
            PaintOrder::StrokeAndFill => [stroke, fill],
        };
        in_order.into_iter().flatten().flatten().collect()
    }

    fn painted(&self, shape: Region, paint: &usvg::Paint, clip: &Clip) -> Option<Vec<SceneNode>> {
        let paint = match paint {
            usvg::Paint::Color(own) => Paint::Plain(colour(*own).into()),
            usvg::Paint::LinearGradient(line) => {
                let (from, to) = ((line.x1(), line.y1()).into(), (line.x2(), line.y2()).into());
                gradient(line, GradientAxis { from, to, radii: None }, shape.transform)?
            }
            usvg::Paint::RadialGradient(rings) => {
                let (from, to) = ((rings.fx(), rings.fy()).into(), (rings.cx(), rings.cy()).into());
                let radii = Some((rings.fr().get(), rings.r().get()));
                gradient(rings, GradientAxis { from, to, radii }, shape.transform)?
            }
            usvg::Paint::Pattern(pattern) => {
                let tiles = self.tiles(pattern, shape.transform)?;
                return self.scene.tiled(shape, &tiles, clip);
            }
        };
        Some(vec![self.scene.mark(shape, paint, clip)?])
    }

    fn tiles(&self, pattern: &usvg::Pattern, outer: Transform) -> Option<Tiles> {
        let rect = pattern.rect();
        let transform = outer.pre_concat(pattern.transform()).pre_translate(rect.x(), rect.y());
        let cell = Rect::from_xywh(0.0, 0.0, rect.width(), rect.height())?;
        let clip = Clip::default().narrowed(&Region::rect(cell, transform))?;
        let nodes = self.children(pattern.root(), transform, &clip);
        Some(Tiles { nodes, cell, step: (cell.width(), cell.height()), transform })
    }

    fn image(
        &self,
        image: &usvg::Image,
        transform: Transform,
        clip: &Clip,
    ) -> Option<Vec<SceneNode>> {
        let area = image.size().to_rect(0.0, 0.0)?;
        match image.kind() {
            ImageKind::SVG(tree) => {
                let clip = clip.narrowed(&Region::rect(area, transform))?;
                Some(self.children(tree.root(), transform, &clip))
            }
            ImageKind::JPEG(bytes)
            | ImageKind::PNG(bytes)
            | ImageKind::GIF(bytes)
            | ImageKind::WEBP(bytes) => {
                let image = self.images.get(&**bytes)?.placed(area, transform);
                Some(vec![self.scene.mark(image.shape(), Paint::Image(image), clip)?])
            }
        }
    }
}

fn may_overlap(parts: &[Clip]) -> bool {
    /// More than these would take too long to compare in pairs.
    const MOST_COMPARED: usize = 1000;
    let meets_earlier =
        |at: usize| parts[..at].iter().any(|earlier| earlier.and(&parts[at]).is_some());
    parts.len() > MOST_COMPARED || (1..parts.len()).any(meets_earlier)
}

fn filled(path: &usvg::Path, transform: Transform) -> Option<Region> {
    let rule = match path.fill()?.rule() {
        usvg::FillRule::NonZero => FillRule::Winding,
        usvg::FillRule::EvenOdd => FillRule::EvenOdd,
    };
    Some(Region::fill(path.data().clone(), rule, transform))
}

fn pen(stroke: &usvg::Stroke) -> StrokeStyle {
    let dashes = stroke.dasharray().unwrap_or_default().into();
    StrokeStyle { solid: stroke.to_tiny_skia(), dashes, dash_offset: stroke.dashoffset() }
}

fn colour(usvg::Color { red, green, blue }: usvg::Color) -> Colour {
    Colour([red, green, blue])
}

fn gradient(base: &usvg::BaseGradient, axis: GradientAxis, outer: Transform) -> Option<Paint> {
    let stop = |stop: &usvg::Stop| ColourStop {
        offset: stop.offset().get(),
        colour: colour(stop.color()),
        opacity: stop.opacity().to_u8(),
    };
    let stops: Vec<ColourStop> = base.stops().iter().map(stop).collect();
    Gradient::new(axis, &stops, outer.pre_concat(base.transform())).map(Paint::Gradient)
}

/// A PDF has no such gradient.
fn has_repeating_gradient(path: &usvg::Path) -> bool {
    let paints = [path.fill().map(usvg::Fill::paint), path.stroke().map(usvg::Stroke::paint)];
    paints.into_iter().flatten().any(|paint| match paint {
        usvg::Paint::LinearGradient(line) => line.spread_method() != SpreadMethod::Pad,
        usvg::Paint::RadialGradient(rings) => rings.spread_method() != SpreadMethod::Pad,
        _ => false,
    })
}

fn compositing(group: &Group, opacity: f32) -> Compositing {
    let blend = same_blend_mode!(usvg::BlendMode, group.blend_mode());
    Compositing { opacity, blend, mask: None }
}
