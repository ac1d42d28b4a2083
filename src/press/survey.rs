//! Measuring one page.

use crate::draw::{Colour, Frame, Item, Length, PdfPage, Picture, Rect, Shape, Size};
use std::sync::Arc;

/// From ink to the top, bottom, inner and outer edges.
pub type Clearances = [Length; 4];

/// The extremes of what the book itself puts on a page, and the user's files on it.
#[derive(Debug, Default)]
pub struct Survey {
    pub has_ink: bool,
    pub clearances: Option<Clearances>,
    pub smallest_text: Option<f32>,
    pub thinnest_line: Option<f32>,
    pub lightest_tint: Option<f32>,
    pub colour: Option<Colour>,
    /// Each with the size of the area that it covers.
    pub pictures: Vec<(Arc<Picture>, Size)>,
    pub imports: Vec<ImportedPage>,
}

/// A page of the user's PDF, where it stands in the book.
#[derive(Debug)]
pub struct ImportedPage {
    pub page: Arc<PdfPage>,
    pub clearances: Option<Clearances>,
    /// How much it is enlarged.
    pub scale: f32,
}

fn lower(least: &mut Option<f32>, value: f32) {
    *least = Some(least.map_or(value, |least| least.min(value)));
}

impl Survey {
    /// With bleed, what runs off the page is meant to, and keeps no margins. Text never may.
    pub fn of(frame: &Frame, number: usize, has_bleed: bool) -> Self {
        let edges = |ink: Rect| {
            let (left, right) = (ink.x, frame.size.width - ink.right());
            let (inner, outer) = if number % 2 == 1 { (left, right) } else { (right, left) };
            [ink.y, frame.size.height - ink.bottom(), inner, outer]
        };
        let mut survey = Self::default();
        let mut own_ink: Option<Rect> = None;
        frame.walk(&mut |placement, item| {
            let bounds = item.bounds().map(|bounds| placement.rect(bounds));
            let bleeds = |area: Rect| has_bleed && !frame.area().contains(area);
            survey.has_ink |= bounds.is_some();
            match item {
                Item::PdfPage(area, page) => {
                    let scale = area.width / page.size().width;
                    let clearances = bounds.filter(|_| !bleeds(placement.rect(*area))).map(edges);
                    survey.imports.push(ImportedPage { page: page.clone(), clearances, scale });
                    return;
                }
                Item::Shape(_) | Item::Picture(..) if bounds.is_some_and(bleeds) => {}
                // White on a border is bare paper.
                Item::Shape(Shape { fill: Some(Colour::WHITE), stroke: None, .. }) if has_bleed => {
                }
                _ => own_ink = own_ink.into_iter().chain(bounds).reduce(Rect::union),
            }
            survey.note(item);
        });
        Self { clearances: own_ink.map(edges), ..survey }
    }

    fn note(&mut self, item: &Item) {
        match item {
            Item::Text(text) => {
                lower(&mut self.smallest_text, text.size.to_pt());
                self.note_ink(text.colour);
            }
            Item::Shape(shape) => {
                if let Some(fill) = shape.fill {
                    self.note_ink(fill);
                }
                if let Some(stroke) = shape.stroke {
                    lower(&mut self.thinnest_line, stroke.width.to_pt());
                    self.note_ink(stroke.colour);
                }
            }
            Item::Picture(area, picture) => self.pictures.push((picture.clone(), area.size())),
            Item::PdfPage(..) | Item::Link(..) | Item::Group(..) => {}
        }
    }

    fn note_ink(&mut self, ink: Colour) {
        if ink != Colour::WHITE {
            lower(&mut self.lightest_tint, ink.darkness());
            self.colour = self.colour.or((!ink.is_grey()).then_some(ink));
        }
    }
}
