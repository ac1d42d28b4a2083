//! A device for hayro to draw on, which only takes notes.

use super::ink::{self, Ink};
use super::{Marks, limits};
use hayro::hayro_interpret::font::Glyph;
use hayro::hayro_interpret::pattern::Pattern;
use hayro::hayro_interpret::{
    BlendMode, CacheKey, ClipPath, Device, GlyphDrawMode, Image, Paint, PathDrawMode, SoftMask,
    StrokeProps,
};
use kurbo::{Affine, BezPath, Rect, Shape};
use std::collections::{HashMap, HashSet};

/// hayro gives glyphs in these units.
const UNITS_PER_EM: f64 = 1000.0;
/// A Type 3 font may have any unit for its em. A size under this is a unit, not a size of type.
const LEAST_TYPE_3_SIZE: f64 = 1.5;
/// How near to a curve its outline must be, in points.
const TOLERANCE: f64 = 0.01;
/// Painting with a gradient takes as long as so many plain coats.
const GRADIENT_COATS: f64 = 20.0;
/// And one dash as long as filling so many square points.
const DASH_AREA: f64 = 200.0;
const LONGEST_STROKE: f64 = 1e5;
const EVERYWHERE: Rect = Rect::new(-1e9, -1e9, 1e9, 1e9);

pub struct Meter {
    page: Rect,
    pub ink: Ink,
    /// All but its ink and colour.
    pub marks: Marks,
    /// A box around each clip, within those before it.
    clips: Vec<Rect>,
    /// That of each open group, times those around it.
    opacities: Vec<f32>,
    /// The area painted so far, in square points.
    painted: f64,
    /// By hayro's keys. A picture that cannot be decoded has none.
    pictures: HashMap<u128, Option<Ink>>,
    outlines: HashMap<u128, Option<Rect>>,
    masks: HashSet<u128>,
}

fn lower(least: &mut Option<f32>, value: f64) {
    *least = Some(least.map_or(value as f32, |least| least.min(value as f32)));
}

/// How much `transform` stretches lengths, on average.
fn scale(transform: Affine) -> f64 {
    transform.determinant().abs().sqrt()
}

/// A box around a stroke, whose ends and corners may reach further than half its width.
fn stroke_bounds(path: &BezPath, pen: &StrokeProps, transform: Affine) -> Rect {
    let width = f64::from(pen.line_width);
    let bounds =
        transform.transform_rect_bbox(path.bounding_box().inflate(width / 2.0, width / 2.0));
    let tolerance = TOLERANCE / scale(transform);
    // An exact outline has more pieces the larger it is, so it is not made for absurd sizes.
    if bounds.size().max_side() > LONGEST_STROKE || !tolerance.is_normal() {
        return bounds;
    }
    let style = kurbo::Stroke::new(width.max(tolerance))
        .with_caps(pen.line_cap)
        .with_join(pen.line_join)
        .with_miter_limit(pen.miter_limit.into());
    (transform * kurbo::stroke(path, &style, &Default::default(), tolerance)).bounding_box()
}

impl Meter {
    pub fn new(page: Rect) -> Self {
        Self {
            page,
            ink: Ink::default(),
            marks: Marks::default(),
            clips: vec![page],
            opacities: vec![],
            painted: 0.0,
            pictures: HashMap::new(),
            outlines: HashMap::new(),
            masks: HashSet::new(),
        }
    }

    pub fn has_unreadable_picture(&self) -> bool {
        self.pictures.values().any(Option::is_none)
    }

    /// Whether more has been painted than the limit allows.
    pub fn is_spent(&self) -> bool {
        self.painted.is_nan() || self.painted > self.page.area() * limits::COATS
    }

    fn opacity(&self) -> f32 {
        self.opacities.last().copied().unwrap_or(1.0)
    }

    /// The part of `area` that shows, if any.
    fn visible(&self, area: Rect) -> Option<Rect> {
        let shown = area.intersect(*self.clips.last()?);
        (shown.area() > 0.0 && self.opacity() > 0.0 && !self.is_spent()).then_some(shown)
    }

    /// Runs `draw` with its ink kept apart from the page's, and returns that.
    fn apart(&mut self, draw: impl FnOnce(&mut Self)) -> Ink {
        let outer = std::mem::take(&mut self.ink);
        draw(self);
        std::mem::replace(&mut self.ink, outer)
    }

    fn add(&mut self, ink: Ink) {
        if let Some(bounds) = ink.bounds {
            self.ink.add(bounds, ink.colour);
        }
    }

    /// Notes that `area` is painted, and says whether that left any ink.
    fn paint(&mut self, area: Rect, paint: &Paint, is_stroke: bool) -> bool {
        let Some(area) = self.visible(area) else { return false };
        let ink = match paint {
            Paint::Color(colour) => {
                let Some(seen) = ink::on_paper(colour.to_rgba().to_rgba8(), self.opacity()) else {
                    return false;
                };
                lower(&mut self.marks.lightest_tint, seen.darkness().into());
                let mut ink = Ink::default();
                ink.add(area, Some(seen));
                ink
            }
            Paint::Pattern(pattern) => self.pattern(pattern, area, is_stroke),
        };
        self.add(ink);
        ink.bounds.is_some()
    }

    fn pattern(&mut self, pattern: &Pattern, area: Rect, is_stroke: bool) -> Ink {
        match pattern {
            Pattern::Shading(gradient) => {
                self.painted += (area.area() + ink::mesh_area(gradient)) * GRADIENT_COATS;
                if self.is_spent() { Ink::default() } else { ink::of_gradient(gradient, area) }
            }
            // One tile, wherever it lies, stands for all of them.
            Pattern::Tiling(tiles) => {
                self.clips.push(EVERYWHERE);
                let tile = self.apart(|meter| {
                    tiles.interpret(meter, tiles.matrix, is_stroke);
                });
                self.clips.pop();
                Ink { bounds: tile.bounds.and(Some(area)), ..tile }
            }
        }
    }

    fn cover(&mut self, area: Rect) {
        self.painted += self.visible(area).map_or(0.0, |shown| shown.area().min(self.page.area()));
    }

    /// A mask leaves no ink, but it has to be drawn.
    fn mask(&mut self, mask: Option<SoftMask>) {
        let Some(mask) = mask else { return };
        if self.masks.insert(mask.cache_key()) && !self.is_spent() {
            self.painted += self.page.area();
            let marks = self.marks;
            self.apart(|meter| mask.interpret(meter));
            self.marks = Marks { has_mask: true, ..marks };
        }
    }
}

impl<'a> Device<'a> for Meter {
    fn draw_path(
        &mut self,
        path: &BezPath,
        transform: Affine,
        paint: &Paint<'a>,
        mode: &PathDrawMode,
    ) {
        let PathDrawMode::Stroke(pen) = mode else {
            let area = (transform * path).bounding_box();
            self.cover(area);
            self.paint(area, paint, false);
            return;
        };
        let width = f64::from(pen.line_width) * scale(transform);
        let length = path.perimeter(1.0);
        self.painted += (length * scale(transform) * width).min(self.page.area());
        let period: f32 = pen.dash_array.iter().sum();
        if period > 0.0 {
            self.painted += length / f64::from(period) * pen.dash_array.len() as f64 * DASH_AREA;
        }
        if !self.is_spent() && self.paint(stroke_bounds(path, pen, transform), paint, true) {
            lower(&mut self.marks.thinnest_line, width);
        }
    }

    fn draw_glyph(
        &mut self,
        glyph: &Glyph<'a>,
        transform: Affine,
        glyph_transform: Affine,
        paint: &Paint<'a>,
        mode: &GlyphDrawMode,
    ) {
        let to_page = transform * glyph_transform;
        // The em's height above the baseline, which neither slanting nor narrowing changes.
        let [right_x, right_y, ..] = to_page.as_coeffs();
        let advance = (right_x * right_x + right_y * right_y).sqrt();
        let size = to_page.determinant().abs() / advance * UNITS_PER_EM;
        let is_text = match (glyph, mode) {
            (_, GlyphDrawMode::Invisible) => false,
            (Glyph::Outline(glyph), _) => {
                let known = self.outlines.entry(glyph.identifier().cache_key());
                let bounds = *known.or_insert_with(|| {
                    Some(glyph.outline().bounding_box()).filter(|bounds| bounds.area() > 0.0)
                });
                let Some(bounds) = bounds else { return };
                let spread = match mode {
                    GlyphDrawMode::Stroke(pen) => {
                        f64::from(pen.line_width) * scale(transform) / 2.0
                    }
                    _ => 0.0,
                };
                let area = to_page.transform_rect_bbox(bounds).inflate(spread, spread);
                self.cover(area);
                self.paint(area, paint, spread > 0.0);
                // White letters on a dark ground must be read too.
                self.visible(area).is_some()
            }
            (Glyph::Type3(glyph), _) => {
                let thinnest_line = self.marks.thinnest_line;
                let ink =
                    self.apart(|meter| glyph.interpret(meter, transform, glyph_transform, paint));
                self.marks.thinnest_line = thinnest_line;
                self.add(ink);
                ink.bounds.is_some() && size >= LEAST_TYPE_3_SIZE
            }
        };
        if is_text {
            lower(&mut self.marks.smallest_text, size);
        }
    }

    fn draw_image(&mut self, picture: Image<'a, '_>, transform: Affine) {
        let whole = Rect::new(0.0, 0.0, picture.width().into(), picture.height().into());
        self.cover(transform.transform_rect_bbox(whole));
        // A stencil's key leaves out its paint, so what is known of it cannot be used again.
        let key = picture.cache_key();
        if matches!(picture, Image::Stencil(_)) || !self.pictures.contains_key(&key) {
            self.pictures.insert(key, ink::of_picture(&picture));
        }
        if let Some(Ink { bounds: Some(bounds), colour }) = self.pictures[&key] {
            self.add(Ink { bounds: self.visible(transform.transform_rect_bbox(bounds)), colour });
        }
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        let outer = self.clips.last().copied().unwrap_or(self.page);
        self.clips.push(clip.path.bounding_box().intersect(outer));
    }

    fn pop_clip_path(&mut self) {
        if self.clips.len() > 1 {
            self.clips.pop();
        }
    }

    fn push_transparency_group(&mut self, opacity: f32, mask: Option<SoftMask<'a>>, _: BlendMode) {
        self.mask(mask);
        self.opacities.push(self.opacity() * opacity);
    }

    fn pop_transparency_group(&mut self) {
        self.opacities.pop();
    }

    fn set_soft_mask(&mut self, mask: Option<SoftMask<'a>>) {
        self.mask(mask);
    }

    fn set_blend_mode(&mut self, _: BlendMode) {}
}
