//! Handing pages to hayro, and having them back as SVG or pixels.

use super::copier::Form;
use super::flaw::Flaw;
use super::{Layer, PdfFile, PdfPage};
use crate::error::Result;
use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::{Pdf, page::Page};
use lopdf::{Dictionary, Document, Object, Stream, dictionary};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

/// Gives each form a page that draws it, and saves the file.
pub fn clean_file(
    file: &mut Document,
    forms: &[Form],
    layers: &[Layer],
) -> Result<Arc<Vec<u8>>, Flaw> {
    let tree = file.new_object_id();
    let contents = file.add_object(Stream::new(Dictionary::new(), b"/Page Do".to_vec()));
    let mut kids: Vec<Object> = vec![];
    for Form { id, size } in forms {
        let corners = [0.0, 0.0, size.width.to_pt(), size.height.to_pt()];
        let page = dictionary! {
            "Type" => "Page",
            "Parent" => tree,
            "MediaBox" => corners.map(Object::Real).to_vec(),
            "Resources" => dictionary! { "XObject" => dictionary! { "Page" => *id } },
            "Contents" => contents,
        };
        kids.push(file.add_object(page).into());
    }
    let count = kids.len() as i64;
    file.set_object(tree, dictionary! { "Type" => "Pages", "Count" => count, "Kids" => kids });
    let mut catalog = dictionary! { "Type" => "Catalog", "Pages" => tree };
    Layer::declare(layers, &mut catalog);
    let root = file.add_object(catalog);
    file.trailer.set("Root", root);
    let mut bytes = vec![];
    file.save_to(&mut bytes).map_err(|cause| Flaw::Damaged(cause.to_string()))?;
    Ok(Arc::new(bytes))
}

impl PdfFile {
    /// Runs `work` on a page, counted from 1. If hayro panics, the file is blamed.
    pub(super) fn with_page<T>(
        &self,
        number: usize,
        work: impl for<'a> FnOnce(&'a Page<'a>) -> T,
    ) -> Result<T, Flaw> {
        let attempt = || {
            let file = Pdf::new(self.bytes.clone()).ok()?;
            Some(work(file.pages().get(number - 1)?))
        };
        let outcome = catch_unwind(AssertUnwindSafe(attempt));
        outcome.ok().flatten().ok_or(Flaw::damaged("it cannot be drawn"))
    }
}

impl PdfPage {
    /// A whole SVG file, with its text as outlines.
    pub fn svg(&self) -> Result<String> {
        let drawn = self.file.with_page(self.number, |page| {
            let cache = hayro_svg::RenderCache::new();
            hayro_svg::convert(page, &cache, &InterpreterSettings::default(), &Default::default())
        });
        drawn.map_err(|flaw| flaw.error(&self.to_string()))
    }

    /// Premultiplied red, green, blue and alpha, row by row.
    pub fn pixels(&self, width: u16, height: u16) -> Result<Vec<u8>> {
        let settings = hayro::RenderSettings {
            x_scale: f32::from(width) / self.size.width.to_pt(),
            y_scale: f32::from(height) / self.size.height.to_pt(),
            width: Some(width),
            height: Some(height),
            ..Default::default()
        };
        let drawn = self.file.with_page(self.number, |page| {
            let cache = hayro::RenderCache::new();
            let pixmap = hayro::render(page, &cache, &InterpreterSettings::default(), &settings);
            pixmap.data_as_u8_slice().to_vec()
        });
        drawn.map_err(|flaw| flaw.error(&self.to_string()))
    }
}
