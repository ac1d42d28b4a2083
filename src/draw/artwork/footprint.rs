//! The pixels that marks reach on the map of what can be seen.

use super::{Clip, Mark, PathFigure, Region, raster};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use tiny_skia::{FillRule, IntRect, Mask, Rect, Stroke, Transform};

/// The map's pixels are about a third of a point on A4.
pub const TO_MAP: Transform = Transform { sx: 0.7, kx: 0.0, ky: 0.0, sy: 0.7, tx: 0.0, ty: 0.0 };
/// A glyph of up to so many pixels is kept, to be used again.
const MOST_KEPT_PIXELS: u32 = 4096;
const MOST_KEPT: usize = 10_000;
/// The least width that always leaves a trace on the map, in the artwork's units.
const HAIRLINE: f32 = 0.4;
/// The side of the largest letter that counts as text, in pixels: that of about 100 pt type on A4.
const LARGEST_LETTER: u32 = 256;

#[derive(Clone)]
pub struct Footprint {
    pub window: IntRect,
    /// How much of each pixel in the window is covered.
    pub coverage: Rc<Mask>,
}

impl Footprint {
    pub fn ink(&self) -> u32 {
        self.coverage.data().iter().map(|&covered| u32::from(covered)).sum()
    }
}

/// A glyph, and how it is sized and turned.
type GlyphKey = (*const PathFigure, [u32; 4]);

pub struct Footprints {
    map: IntRect,
    /// Each with its origin at the map's. Tracing every letter anew would take most of a page's time.
    glyphs: RefCell<HashMap<GlyphKey, Footprint>>,
}

impl Footprints {
    pub fn new(map: IntRect) -> Self {
        Self { map, glyphs: RefCell::default() }
    }

    /// None if it is off the map.
    pub fn of(&self, mark: &Mark) -> Option<Footprint> {
        let window = self.window(mark.bounds)?;
        let is_plain_letter = mark.shape.is_glyph() && mark.clip == Clip::default();
        let is_small = window.width() * window.height() <= MOST_KEPT_PIXELS;
        let known = (is_plain_letter && is_small).then(|| self.of_glyph(mark)).flatten();
        let found = known.or_else(|| traced(mark, TO_MAP, window))?;
        let may_be_line = mark.shape.pen_width().is_some() || mark.shape.as_rect().is_some();
        if !may_be_line || found.coverage.data().iter().any(|&covered| covered > 0) {
            return Some(found);
        }
        // A hairline can fall between the places that are sampled, and is printed all the same.
        let stroke = Stroke { width: HAIRLINE, ..Stroke::default() };
        let outline = mark.shape.placed_outline()?.stroke(&stroke, 1.0)?;
        let shape = Region::fill(outline, FillRule::Winding, Transform::identity());
        let window = self.window(mark.bounds.outset(HAIRLINE, HAIRLINE)?)?;
        traced(&Mark { shape, ..mark.clone() }, TO_MAP, window)
    }

    pub fn window(&self, bounds: Rect) -> Option<IntRect> {
        raster::window(bounds, TO_MAP, (self.map.width(), self.map.height()))
    }

    /// How much ink a letter has with no clip. None if it is so large that any part of it is artwork.
    pub fn whole_ink(letter: &Mark) -> Option<u32> {
        let window = letter.shape.bounds()?.transform(TO_MAP)?.round_out()?;
        let whole = Mark { clip: Clip::default(), ..letter.clone() };
        let is_text = window.width().max(window.height()) <= LARGEST_LETTER;
        Some(is_text.then(|| traced(&whole, TO_MAP, window))??.ink())
    }

    /// It is moved to the nearest whole pixel.
    fn of_glyph(&self, mark: &Mark) -> Option<Footprint> {
        let Transform { sx, kx, ky, sy, tx, ty } = mark.shape.transform;
        let key = (Arc::as_ptr(&mark.shape.figure), [sx, kx, ky, sy].map(f32::to_bits));
        let mut glyphs = self.glyphs.borrow_mut();
        if !glyphs.contains_key(&key) && glyphs.len() < MOST_KEPT {
            let to_origin = TO_MAP.pre_translate(-tx, -ty);
            glyphs.insert(
                key,
                traced(mark, to_origin, mark.bounds.transform(to_origin)?.round_out()?)?,
            );
        }
        let Footprint { window, coverage } = glyphs.get(&key)?.clone();
        let window =
            window.translate((tx * TO_MAP.sx).round() as i32, (ty * TO_MAP.sy).round() as i32)?;
        self.map.contains(&window).then_some(Footprint { window, coverage })
    }
}

fn traced(mark: &Mark, transform: Transform, window: IntRect) -> Option<Footprint> {
    Some(Footprint { window, coverage: Rc::new(raster::coverage(mark, transform, window)?) })
}
