//! One font made of all the glyphs that show in the user's pages, so that their text is still text.

use crate::draw::artwork::{FigureKind, GLYPH_UNITS, Letter, PathFigure};
use crate::output::pdf::font::EmbeddedGlyph;
use kurbo::{BezPath, CubicBez, Point};
use std::collections::HashMap;
use std::sync::Arc;
use tiny_skia::{FillRule, Path, PathSegment};
use write_fonts::FontBuilder;
use write_fonts::tables::glyf::{Bbox, GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::{head::Head, hhea::Hhea, maxp::Maxp};

/// A multiple of what most TrueType fonts have, so that their points stay where they were.
const UNITS_PER_EM: u16 = 4096;
/// A glyph that reaches further from its origin, in ems, would overflow, and is drawn as a shape.
const MOST_REACH: f32 = 3.9;
/// A glyph with more points than this is no letter, and is drawn as a shape.
const MOST_POINTS: usize = 4000;
/// How near a cubic curve's stand-in must be, in the font's units.
const TOLERANCE: f64 = 1.0;
const UNKNOWN_TEXT: &str = "\u{fffd}";

#[derive(Default)]
pub struct Glyphs {
    /// In order of first use.
    used: Vec<(SimpleGlyph, EmbeddedGlyph)>,
    by_address: HashMap<*const PathFigure, Option<u16>>,
    /// Each page has figures of its own for the same glyphs.
    by_content: HashMap<(Vec<[u32; 2]>, String, u32), u16>,
}

impl Glyphs {
    /// None if it is no glyph, or one that a font cannot hold.
    pub fn number(&mut self, figure: &Arc<PathFigure>) -> Option<u16> {
        let FigureKind::Glyph(letter) = &figure.source else { return None };
        if let Some(&known) = self.by_address.get(&Arc::as_ptr(figure)) {
            return known;
        }
        let number = self.add(&figure.outline, figure.rule, letter);
        self.by_address.insert(Arc::as_ptr(figure), number);
        number
    }

    fn add(&mut self, outline: &Path, rule: FillRule, letter: &Letter) -> Option<u16> {
        let bounds = outline.bounds();
        let extents = [bounds.left(), -bounds.bottom(), bounds.right(), -bounds.top()]
            .map(|side| side / GLYPH_UNITS);
        let advance = letter.advance.round() / GLYPH_UNITS;
        let fits = extents.iter().all(|side| side.abs() < MOST_REACH)
            && (0.0..MOST_REACH).contains(&advance);
        if !fits || rule != FillRule::Winding || outline.points().len() > MOST_POINTS {
            return None;
        }
        let points = outline.points().iter().map(|point| [point.x.to_bits(), point.y.to_bits()]);
        let key = (points.collect(), letter.text.clone(), advance.to_bits());
        if let Some(&known) = self.by_content.get(&key) {
            return Some(known);
        }
        let number = u16::try_from(self.used.len() + 2).ok()? - 1;
        let glyph = SimpleGlyph::from_bezpath(&quadratic(outline)).ok()?;
        let text = if letter.text.is_empty() { UNKNOWN_TEXT } else { &letter.text }.into();
        self.used.push((glyph, EmbeddedGlyph { text, advance, extents: Some(extents) }));
        self.by_content.insert(key, number);
        Some(number)
    }

    /// A TrueType file with just the tables that a PDF needs.
    pub fn font(self) -> Result<(Vec<u8>, Vec<EmbeddedGlyph>), Box<dyn std::error::Error>> {
        let (glyphs, described): (Vec<SimpleGlyph>, Vec<EmbeddedGlyph>) =
            self.used.into_iter().unzip();
        let mut outlines = GlyfLocaBuilder::new();
        outlines.add_glyph(&SimpleGlyph::default())?;
        let mut metrics = vec![LongMetric::new(0, 0)];
        for (glyph, about) in glyphs.iter().zip(&described) {
            outlines.add_glyph(glyph)?;
            let advance = (about.advance * f32::from(UNITS_PER_EM)).round() as u16;
            metrics.push(LongMetric::new(advance, glyph.bbox.x_min));
        }
        let (glyf, loca, format) = outlines.build();
        let Bbox { x_min, y_min, x_max, y_max } =
            glyphs.iter().fold(Bbox::default(), |all, glyph| all.union(glyph.bbox));
        let count = metrics.len() as u16;
        let most = |measure: fn(&SimpleGlyph) -> usize| {
            Some(glyphs.iter().map(measure).max().unwrap_or(0) as u16)
        };
        let head = Head {
            units_per_em: UNITS_PER_EM,
            x_min,
            y_min,
            x_max,
            y_max,
            index_to_loc_format: format as i16,
            ..Default::default()
        };
        let hhea = Hhea {
            ascender: y_max.into(),
            descender: y_min.into(),
            caret_slope_rise: 1,
            number_of_h_metrics: count,
            ..Default::default()
        };
        let none = Some(0);
        let maxp = Maxp {
            num_glyphs: count,
            max_points: most(|glyph| glyph.contours.iter().map(|contour| contour.len()).sum()),
            max_contours: most(|glyph| glyph.contours.len()),
            max_composite_points: none,
            max_composite_contours: none,
            max_zones: Some(1),
            max_twilight_points: none,
            max_storage: none,
            max_function_defs: none,
            max_instruction_defs: none,
            max_stack_elements: none,
            max_size_of_instructions: none,
            max_component_elements: none,
            max_component_depth: none,
        };
        let mut font = FontBuilder::new();
        font.add_table(&head)?
            .add_table(&hhea)?
            .add_table(&maxp)?
            .add_table(&Hmtx::new(metrics, vec![]))?;
        Ok((font.add_table(&loca)?.add_table(&glyf)?.build(), described))
    }
}

/// In the font's units, with only the curves that TrueType has.
fn quadratic(outline: &Path) -> BezPath {
    let scale = f64::from(UNITS_PER_EM) / f64::from(GLYPH_UNITS);
    let point = |at: tiny_skia::Point| Point::new(f64::from(at.x) * scale, f64::from(at.y) * scale);
    let mut path = BezPath::new();
    for segment in outline.segments() {
        match segment {
            PathSegment::MoveTo(to) => path.move_to(point(to)),
            PathSegment::LineTo(to) => path.line_to(point(to)),
            PathSegment::QuadTo(by, to) => path.quad_to(point(by), point(to)),
            PathSegment::CubicTo(first, second, to) => {
                let from = path.current_position().unwrap_or_default();
                let curve = CubicBez::new(from, point(first), point(second), point(to));
                match curve.approx_spline(TOLERANCE) {
                    Some(spline) => {
                        spline.to_quads().for_each(|quad| path.quad_to(quad.p1, quad.p2))
                    }
                    None => path.line_to(curve.p3),
                }
            }
            PathSegment::Close => path.close_path(),
        }
    }
    path
}
