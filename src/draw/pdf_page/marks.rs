//! Measuring a page for preflight.

use super::flaw::Flaw;
use super::meter::Meter;
use super::{PdfFile, limits};
use crate::draw::{self, Colour, Length};
use hayro::hayro_interpret::font::FontQuery;
use hayro::hayro_interpret::{
    Context, InterpreterCache, InterpreterSettings, TransformExt, interpret_page,
};
use kurbo::Rect;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The extremes of what is on a page. Sizes are in points.
#[derive(Debug, Clone, Copy, Default)]
pub struct Marks {
    /// A box around all that is not white; none on a blank page.
    pub ink: Option<draw::Rect>,
    pub smallest_text: Option<f32>,
    pub thinnest_line: Option<f32>,
    /// From 0 to 1, among plain colours.
    pub lightest_tint: Option<f32>,
    /// The most vivid ink that is not grey.
    pub colour: Option<Colour>,
    /// Whether anything fades through a soft mask.
    pub has_mask: bool,
}

pub fn measure(file: &PdfFile, number: usize) -> Result<Marks, Flaw> {
    // Every font is embedded by now, so hayro asks for another only if it cannot read one.
    let lacks_font = Arc::new(AtomicBool::new(false));
    let noted = lacks_font.clone();
    let font_resolver = Arc::new(move |_: &FontQuery| {
        noted.store(true, Ordering::Relaxed);
        None
    });
    let meter = file.with_page(number, |page| {
        let (width, height) = page.render_dimensions();
        let area = Rect::new(0.0, 0.0, width.into(), height.into());
        let cache = InterpreterCache::new();
        let settings = InterpreterSettings { font_resolver, ..Default::default() };
        let upright = page.initial_transform(true).to_kurbo();
        let mut context = Context::new(upright, area, &cache, page.xref(), settings);
        let mut meter = Meter::new(area);
        interpret_page(page, &mut context, &mut meter);
        meter
    })?;
    if lacks_font.load(Ordering::Relaxed) {
        return Err(Flaw::damaged("a font in it cannot be read"));
    }
    if meter.has_unreadable_picture() {
        return Err(Flaw::damaged("a picture in it cannot be read"));
    }
    if meter.is_spent() {
        let most = limits::COATS;
        return Err(Flaw::OverLimit(format!("it is painted over more than {most} times")));
    }
    let point = |x: f64, y: f64| draw::Point::new(Length::pt(x as f32), Length::pt(y as f32));
    let rect = |ink: Rect| draw::Rect::between(point(ink.x0, ink.y0), point(ink.x1, ink.y1));
    Ok(Marks { ink: meter.ink.bounds.map(rect), colour: meter.ink.colour, ..meter.marks })
}
