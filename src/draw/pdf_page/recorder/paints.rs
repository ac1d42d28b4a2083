//! Recording colours, gradients, patterns and pictures.

use super::geometry::{point, region, transform};
use super::{Recorder, stripes};
use crate::draw::artwork::{
    Clip, ColourStop, Gradient, GradientAxis, Image, Paint, Region, SceneNode, Tiles,
};
use crate::draw::pdf_page::{images, inks};
use crate::draw::{Colour, Picture};
use hayro_interpret::encode::{EncodedShadingPattern, EncodedShadingType};
use hayro_interpret::gradient::{SvgGradientKind, SvgGradientStop};
use hayro_interpret::kurbo::{self, Affine};
use hayro_interpret::pattern::{Pattern, ShadingPattern, TilingPattern};
use hayro_interpret::{self as hayro, CacheKey, FillRule, LumaData};
use tiny_skia::{MaskType, Rect, Transform};

/// How far a gradient's stops may stray from its true colours, out of 1.
const TOLERANCE: f32 = 0.004;
/// A mesh of colours is smooth, and so needs only this share of the artwork's resolution.
const MESH_RESOLUTION: f32 = 0.5;
/// Working out a mesh takes as long as filling its area so many times.
const MESH_OVERDRAW: f32 = 10.0;
/// A stencil of up to so many pixels, such as a letter of a bitmap font, becomes an outline.
const MOST_TRACED_PIXELS: usize = 1 << 16;

impl Recorder<'_> {
    /// None if that paints nothing.
    pub(super) fn painted(
        &mut self,
        shape: Region,
        paint: &hayro::Paint,
    ) -> Option<Vec<SceneNode>> {
        let clip = self.clip()?;
        match paint {
            hayro::Paint::Color(colour) => {
                let (ink, opacity) = inks::of(colour);
                let mark = self.scene.mark(shape, Paint::Plain(ink), &clip)?;
                Some(self.scene.faded(vec![mark], opacity))
            }
            hayro::Paint::Pattern(pattern) => match &**pattern {
                Pattern::Shading(shading) => Some(vec![self.shaded(shape, shading, clip)?]),
                Pattern::Tiling(tiling) => {
                    let tiles = self.tiles(tiling)?;
                    Some(self.scene.faded(self.scene.tiled(shape, &tiles, &clip)?, tiling.opacity))
                }
            },
        }
    }

    fn shaded(&self, shape: Region, shading: &ShadingPattern, mut clip: Clip) -> Option<SceneNode> {
        if let Some(limit) = &shading.shading.clip_path {
            clip = clip.narrowed(&region(limit, FillRule::NonZero, Affine::IDENTITY)?)?;
        }
        let encoded = shading.encode();
        let paint = match gradient(&encoded) {
            Some(gradient) => Paint::Gradient(gradient),
            None => {
                let area = clip.narrowed(&shape)?.area?.intersect(&self.scene.area())?;
                let pixels = || stripes::of(shading, area).unwrap_or_else(|| mesh(&encoded, area));
                Paint::Image(self.scene.budget.add_overdraw(area, MESH_OVERDRAW).then(pixels)?)
            }
        };
        self.scene.mark(shape, paint, &clip)
    }

    fn tiles(&mut self, tiling: &TilingPattern) -> Option<Tiles> {
        let nodes = self.apart(Clip::default(), |recorder| {
            tiling.interpret(recorder, tiling.matrix);
        });
        let step = (tiling.x_step, tiling.y_step);
        let kurbo::Rect { x0, y0, x1, y1 } = tiling.bbox;
        let cell = Rect::from_points(&[point((x0, y0).into()), point((x1, y1).into())])?;
        Some(Tiles { nodes, cell, step, transform: transform(tiling.matrix) })
    }

    /// `transform` is from the pixels that its file says it has.
    pub(super) fn image(
        &mut self,
        image: &hayro::Image,
        transform: Transform,
    ) -> Option<Vec<SceneNode>> {
        let clip = self.clip()?;
        let area = Rect::from_xywh(0.0, 0.0, image.width() as f32, image.height() as f32)?;
        clip.narrowed(&Region::rect(area, transform))?;
        match image {
            hayro::Image::Raster(raster) => {
                let key = raster.cache_key();
                let decoded = self.images.get(&key).cloned().or_else(|| images::decoded(raster));
                self.has_unreadable_picture |= decoded.is_none();
                let image = self.images.entry(key).or_insert(decoded?).placed(area, transform);
                Some(vec![self.scene.mark(image.shape(), Paint::Image(image), &clip)?])
            }
            hayro::Image::Stencil(stencil) => {
                let mut decoded = None;
                stencil.with_stencil(|mask, paint| decoded = Some((mask, paint.clone())), None);
                self.has_unreadable_picture |= decoded.is_none();
                let (mask, paint) = decoded?;
                self.stencilled(mask, &paint, area, transform)
            }
        }
    }

    fn stencilled(
        &mut self,
        mask: LumaData,
        paint: &hayro::Paint,
        area: Rect,
        transform: Transform,
    ) -> Option<Vec<SceneNode>> {
        let LumaData { data, width, height, .. } = mask;
        if data.len() <= MOST_TRACED_PIXELS {
            let transform =
                transform.pre_scale(area.width() / width as f32, area.height() / height as f32);
            let is_set =
                |column: u32, row: u32| data[(row * width + column) as usize] > u8::MAX / 2;
            return self.painted(Region::cells(width, height, is_set)?.moved(transform), paint);
        }
        let (ink, opacity) = match paint {
            hayro::Paint::Color(colour) => inks::of(colour),
            hayro::Paint::Pattern(_) => (Colour::BLACK.into(), 1.0),
        };
        let picture = Picture::of_rgb(ink.colour.0.repeat(data.len()), width, height, false);
        let image = Image::new(picture, Some(data)).placed(area, transform);
        let nodes = vec![self.scene.mark(image.shape(), Paint::Image(image), &self.clip()?)?];
        if let hayro::Paint::Color(_) = paint {
            return Some(self.scene.faded(nodes, opacity));
        }
        let painted = self.painted(Region::rect(area, transform), paint)?;
        Some(self.scene.masked(painted, nodes, MaskType::Alpha))
    }
}

/// None unless it runs along a line or from circle to circle.
fn gradient(encoded: &EncodedShadingPattern) -> Option<Gradient> {
    let EncodedShadingType::RadialAxial(shading) = &encoded.shading_type else { return None };
    let found = shading.as_svg_gradient(encoded, TOLERANCE)?;
    let (from, to, radii) = match found.kind {
        SvgGradientKind::Linear { start, end } => (start, end, None),
        SvgGradientKind::Radial { start_center, start_radius, end_center, end_radius } => {
            (start_center, end_center, Some((start_radius, end_radius)))
        }
    };
    let axis = GradientAxis { from: point(from), to: point(to), radii };
    let stop = |&SvgGradientStop { offset, color }: &SvgGradientStop| {
        let [red, green, blue, opacity] = color.map(|share| (share * 255.0).round() as u8);
        ColourStop { offset, colour: Colour([red, green, blue]), opacity }
    };
    let stops: Vec<ColourStop> = found.stops.iter().map(stop).collect();
    Gradient::new(axis, &stops, transform(found.transform))
}

fn mesh(encoded: &EncodedShadingPattern, area: Rect) -> Image {
    let [left, top, right, bottom] =
        [area.left(), area.top(), area.right(), area.bottom()].map(f64::from);
    let texture =
        encoded.render_texture(kurbo::Rect::new(left, top, right, bottom), MESH_RESOLUTION);
    let mut image = Image::of_rgba(&texture.data, texture.width, texture.height, false);
    image.transform = transform(texture.transform);
    image
}
