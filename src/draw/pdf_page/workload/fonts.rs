//! The work of drawing with a font, and whether it is embedded.

use super::{Cost, CostRole, Scope, Workload};
use crate::draw::MediaError;
use crate::draw::pdf_page::reading::{
    as_dictionary, dictionary, entry, items, name, resolved, text,
};
use lopdf::{Dictionary, Document, Object};
use std::collections::BTreeMap;

const FONT_FILES: [&[u8]; 3] = [b"FontFile", b"FontFile2", b"FontFile3"];

/// The fonts that are not embedded, by name, and whether each is seen. One that serves only for
/// spaces, or for the invisible text of a scan, is not.
pub type MissingFonts = BTreeMap<String, bool>;

/// A font that drawing instructions have chosen.
#[derive(Clone, Copy)]
pub(super) struct Chosen<'a> {
    /// The most that it takes to draw one glyph.
    pub glyph_steps: u64,
    /// Its name, if it is not embedded.
    pub missing: Option<&'a [u8]>,
    /// Whether its codes say nothing of which letters they are.
    pub is_cryptic: bool,
}

impl<'a> Workload<'a> {
    /// The font that `object` is, and the cost of loading it.
    pub(super) fn font(
        &mut self,
        object: &'a Object,
        outer: Scope<'a>,
    ) -> Result<(Chosen<'a>, Cost), MediaError> {
        let file = self.file;
        let font = resolved(file, object)?.as_dict()?;
        let mut chosen = Chosen { glyph_steps: 1, missing: None, is_cryptic: false };
        if name(file, font, b"Subtype") == Some(b"Type3") {
            let cost = self.type_3(object, dictionary(file, font, b"Resources").or(outer))?;
            return Ok((Chosen { glyph_steps: cost.steps, ..chosen }, cost));
        }
        let mut cost = self.data(object)?;
        if !is_embedded(file, font) {
            let own_name = name(file, font, b"BaseFont").unwrap_or(b"with no name");
            cost.missing_fonts.entry(text(own_name)).or_default();
            chosen.missing = Some(own_name);
            chosen.is_cryptic = font.has(b"DescendantFonts") && !font.has(b"ToUnicode");
        }
        Ok((chosen, cost))
    }

    /// Such a font draws its glyphs with instructions of its own. Its cost is its costliest glyph's.
    fn type_3(&mut self, object: &'a Object, scope: Scope<'a>) -> Result<Cost, MediaError> {
        self.once(object, CostRole::Drawing(scope.map(std::ptr::from_ref)), |workload, font| {
            let font = font.as_dict()?;
            let mut cost = workload.entries(font, &[b"Resources", b"CharProcs"])?;
            let mut most_steps = 0;
            for (_, glyph) in dictionary(workload.file, font, b"CharProcs").into_iter().flatten() {
                let glyph = workload.drawing(glyph, scope)?;
                most_steps = most_steps.max(glyph.steps);
                cost.add_part(&glyph);
            }
            Ok(Cost { steps: most_steps, ..cost })
        })
    }
}

fn is_embedded(file: &Document, font: &Dictionary) -> bool {
    let descendant = items(file, font, b"DescendantFonts").first();
    let descendant = descendant.and_then(|font| as_dictionary(file, font));
    let has_file = |descriptor: &Dictionary| {
        let mut files = FONT_FILES.iter().filter_map(|key| entry(file, descriptor, key));
        files.any(|data| data.as_stream().is_ok())
    };
    dictionary(file, descendant.unwrap_or(font), b"FontDescriptor").is_some_and(has_file)
}
