//! Embedding a font. printpdf takes whatever bytes it is given, so it is given the subset.

use super::through_printpdf;
use lopdf::{Document, Object};
use printpdf::{
    Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem,
};
use sha2::{Digest, Sha256};

/// Its measures are in ems.
#[derive(Clone)]
pub struct EmbeddedGlyph {
    /// What it reads as.
    pub text: String,
    pub advance: f32,
    /// Left, top, right and bottom, with y running down.
    pub extents: Option<[f32; 4]>,
}

/// `bytes` is a font that has just `glyphs`, numbered from 1. Returns its dictionary.
pub fn embed(
    name: &str,
    bytes: Vec<u8>,
    glyphs: &[EmbeddedGlyph],
    file: &mut Document,
) -> lopdf::Result<Object> {
    let id = FontId(name.into());
    let mut scratch = PdfDocument::new("");
    scratch.resources.fonts.map.insert(id.clone(), PdfFont::new(parsed(name, bytes, glyphs)));
    // It describes only the glyphs that it sees on a page.
    let codes = (1..)
        .zip(glyphs)
        .map(|(number, glyph)| Codepoint::with_cid(number, 0.0, glyph.text.clone()));
    let ops = vec![
        Op::StartTextSection,
        Op::SetFont { font: PdfFontHandle::External(id), size: Pt(1.0) },
        Op::ShowText { items: vec![TextItem::GlyphIds(codes.collect())] },
        Op::EndTextSection,
    ];
    let (source, page) = through_printpdf(scratch, ops)?;
    let font = source.get_page_fonts(page)?.into_values().next();
    let mut font = Object::Dictionary(font.ok_or(lopdf::Error::DictKey("Font".into()))?.clone());
    adopt(&mut font, &source, file)?;
    Ok(font)
}

fn parsed(name: &str, bytes: Vec<u8>, glyphs: &[EmbeddedGlyph]) -> ParsedFont {
    let tag: String =
        Sha256::digest(&bytes)[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
    let numbered = (1..).zip(glyphs);
    // In thousandths, exactly as the glyphs were spaced.
    let widths =
        numbered.clone().map(|(number, glyph)| (number, (glyph.advance * 1000.0).round() as u16));
    let characters =
        numbered.filter_map(|(number, glyph)| Some((glyph.text.chars().next()?.into(), number)));
    let metrics = printpdf::FontMetrics { ascent: 980, descent: -300 };
    let mut parsed = ParsedFont::with_glyph_data(
        bytes,
        0,
        Some(format!("{tag}+{name}")),
        characters.collect(),
        widths.collect(),
        1000,
        metrics,
    );
    let extents = glyphs.iter().filter_map(|glyph| glyph.extents);
    let [left, top, right, bottom] = extents.fold([0f32; 4], |all, one| {
        [all[0].min(one[0]), all[1].min(one[1]), all[2].max(one[2]), all[3].max(one[3])]
    });
    let boxed = &mut parsed.pdf_font_metrics;
    [boxed.x_min, boxed.y_min, boxed.x_max, boxed.y_max] =
        [left, -bottom, right, -top].map(|em| (em * 1000.0) as i16);
    boxed.units_per_em = 1000;
    parsed
}

/// Copies everything that `object` refers to from `source` into `file`, compressing streams.
fn adopt(object: &mut Object, source: &Document, file: &mut Document) -> lopdf::Result<()> {
    match object {
        Object::Reference(id) => {
            let mut copy = source.get_object(*id)?.clone();
            adopt(&mut copy, source, file)?;
            *id = file.add_object(copy);
            Ok(())
        }
        Object::Array(items) => items.iter_mut().try_for_each(|item| adopt(item, source, file)),
        Object::Dictionary(entries) => {
            entries.iter_mut().try_for_each(|(_, item)| adopt(item, source, file))
        }
        Object::Stream(stream) => stream.compress(),
        _ => Ok(()),
    }
}
