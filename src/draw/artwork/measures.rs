//! What preflight needs to know of artwork.

use super::mark::overlap;
use super::shape::scale_of;
use super::{FigureKind, GLYPH_UNITS, Image, Mark, Paint};
use crate::draw::{self, Colour, Length};
use std::collections::HashMap;
use std::sync::Arc;
use tiny_skia::Rect;

/// A plain colour this light in every channel is white that a colour profile has rounded.
const PAPER: u8 = 254;
/// Compression leaves specks this light in the white of a picture.
const PAPER_IN_PICTURES: u8 = 248;
/// Greys differ by so much between channels once they are scanned, or converted from inks.
const GREY_CHROMA: u8 = 12;
/// A font of drawn glyphs may have any unit. If a glyph is over so many high, that is no em.
const TALLEST_GLYPH: f32 = 4.0;

/// The extremes of what can be seen, at the artwork's own size. Sizes are in points.
#[derive(Debug, Clone, Copy, Default)]
pub struct Metrics {
    /// A box around all that is not white; none if it is blank.
    pub ink: Option<draw::Rect>,
    pub smallest_text: Option<f32>,
    pub thinnest_line: Option<f32>,
    /// From 0 to 1, among plain colours.
    pub lightest_tint: Option<f32>,
    /// The most vivid colour that is not grey.
    pub colour: Option<Colour>,
    /// In the heaviest plain mix of inks, as the sum of four percentages.
    pub most_ink: f32,
    /// Pixels to the inch, in the softest picture.
    pub least_ppi: Option<f32>,
}

fn lower(least: &mut Option<f32>, value: f32) {
    *least = Some(least.map_or(value, |least| least.min(value)));
}

/// How far a colour is from grey.
fn chroma(Colour([red, green, blue]): Colour) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

fn is_darker(colour: &[u8], paper: u8) -> bool {
    colour.iter().any(|&channel| channel < paper)
}

impl Metrics {
    /// `unit` is the length of one of the marks' units.
    pub(super) fn of(marks: &[Mark], unit: Length) -> Self {
        let mut measures = Self::default();
        let mut pictures = HashMap::new();
        for mark in marks {
            let inked = match &mark.paint {
                Paint::Plain(ink) => {
                    let total: f32 = ink.mix.into_iter().flatten().map(f32::from).sum();
                    measures.most_ink = measures.most_ink.max(total / 2.55);
                    let is_ink = measures.note_colour(ink.colour);
                    if is_ink {
                        lower(&mut measures.lightest_tint, ink.colour.darkness());
                    }
                    is_ink.then_some(mark.bounds)
                }
                Paint::Gradient(gradient) => {
                    let inks =
                        gradient.stops.iter().filter(|stop| measures.note_colour(stop.colour));
                    (inks.count() > 0).then_some(mark.bounds)
                }
                Paint::Image(image) => {
                    if let Some(source_pixel) = image.source_pixel_size() {
                        lower(&mut measures.least_ppi, 1.0 / (unit * source_pixel).to_inches());
                    }
                    let known = pictures.entry(Arc::as_ptr(&image.picture));
                    let inked = *known.or_insert_with(|| measures.note_picture(image));
                    inked.and_then(|inked| overlap(inked.transform(image.transform)?, mark.bounds))
                }
            };
            measures.note_size(mark, unit, inked.is_some());
            let point = |x: f32, y: f32| draw::Point::new(unit * x, unit * y);
            let placed = |ink: Rect| {
                draw::Rect::between(point(ink.left(), ink.top()), point(ink.right(), ink.bottom()))
            };
            measures.ink =
                measures.ink.into_iter().chain(inked.map(placed)).reduce(draw::Rect::union);
        }
        measures
    }

    /// Says whether it leaves ink on paper.
    fn note_colour(&mut self, colour: Colour) -> bool {
        if chroma(colour) > self.colour.map_or(GREY_CHROMA, chroma) {
            self.colour = Some(colour);
        }
        is_darker(&colour.0, PAPER)
    }

    /// Returns a box around its pixels that are not white.
    fn note_picture(&mut self, image: &Image) -> Option<Rect> {
        let rgb = image.picture.rgb();
        let mut inked: Option<Rect> = None;
        for (y, row) in rgb.chunks_exact(image.picture.width as usize * 3).enumerate() {
            let pixels = row.as_chunks::<3>().0;
            let is_ink = |pixel: &[u8; 3]| is_darker(pixel, PAPER_IN_PICTURES);
            let Some((first, last)) =
                pixels.iter().position(is_ink).zip(pixels.iter().rposition(is_ink))
            else {
                continue;
            };
            let span = Rect::from_ltrb(first as f32, y as f32, (last + 1) as f32, (y + 1) as f32)?;
            inked = inked.unwrap_or(span).join(&span);
            if self.colour.is_none() && !image.picture.is_grey() {
                let colours = pixels.iter().map(|&pixel| Colour(pixel));
                self.note_colour(colours.max_by_key(|&colour| chroma(colour))?);
            }
        }
        inked
    }

    fn note_size(&mut self, mark: &Mark, unit: Length, is_ink: bool) {
        let transform = mark.shape.transform;
        let scale = scale_of(transform);
        match &mark.shape.figure.source {
            FigureKind::Stroke(_, pen) if is_ink => {
                lower(&mut self.thinnest_line, pen.solid.width * scale * unit.to_pt());
            }
            // White letters on a dark ground must be read too.
            FigureKind::Glyph(_)
                if mark.shape.figure.outline.bounds().height() < TALLEST_GLYPH * GLYPH_UNITS =>
            {
                // The em's height above the baseline, which neither slanting nor narrowing changes.
                let along = (transform.sx * transform.sx + transform.ky * transform.ky).sqrt();
                let size = scale * scale / along * GLYPH_UNITS * unit.to_pt();
                lower(&mut self.smallest_text, size);
            }
            _ => {}
        }
    }
}
