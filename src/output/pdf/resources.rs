//! The fonts, pictures and imported pages that pages use, gathered as they are drawn and embedded once.

use super::imports::Imports;
use super::pictures::image;
use super::{failed, through_printpdf};
use crate::draw::{Cluster, Font, Frame, Glyph, Item, Layer, PdfStandard, Picture};
use crate::error::{Error, Result};
use lopdf::{Dictionary, Object, dictionary};
use printpdf::{
    Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem, XObjectId,
};
use sha2::{Digest, Sha256};
use std::sync::Arc;
use subsetter::GlyphRemapper;

pub struct Resources {
    pub standard: PdfStandard,
    subsets: Vec<Subset>,
    pictures: Vec<Arc<Picture>>,
    pub imports: Imports,
}

/// The glyphs of one font that are used, numbered in order of first use.
pub struct Subset {
    /// Named here, since printpdf would take it from a process-wide counter.
    pub id: FontId,
    font: Arc<Font>,
    /// By glyph; 0 if unused.
    numbers: Vec<u16>,
    used: Vec<UsedGlyph>,
}

struct UsedGlyph {
    id: u16,
    /// What the font says that it stands for.
    text: String,
}

impl Resources {
    pub fn new(standard: PdfStandard) -> Self {
        Self { standard, subsets: vec![], pictures: vec![], imports: Imports::default() }
    }

    pub fn gather(&mut self, frame: &Frame) {
        frame.walk(&mut |_, item| match item {
            Item::Text(text) if !text.glyphs.is_empty() => {
                let known =
                    self.subsets.iter().position(|subset| Arc::ptr_eq(&subset.font, &text.font));
                let index = known.unwrap_or_else(|| {
                    let id = FontId(format!("F{}", self.subsets.len() + 1));
                    self.subsets.push(Subset {
                        id,
                        font: text.font.clone(),
                        numbers: vec![0; 1 << 16],
                        used: vec![],
                    });
                    self.subsets.len() - 1
                });
                let Subset { numbers, used, .. } = &mut self.subsets[index];
                for cluster in text.clusters() {
                    for glyph in cluster.iter().filter(|glyph| glyph.id != 0) {
                        if numbers[usize::from(glyph.id)] == 0 {
                            let text = match (&glyph.cluster, cluster.len()) {
                                (Cluster::Start(text), 1) => text.to_string(),
                                _ => glyph.character.into(),
                            };
                            used.push(UsedGlyph { id: glyph.id, text });
                            numbers[usize::from(glyph.id)] = used.len() as u16;
                        }
                    }
                }
            }
            Item::Picture(_, picture) if self.picture_index(picture) == self.pictures.len() => {
                self.pictures.push(picture.clone());
            }
            Item::PdfPage(_, page) => self.imports.gather(page),
            _ => {}
        });
    }

    pub fn subset(&self, font: &Arc<Font>) -> Option<&Subset> {
        self.subsets.iter().find(|subset| Arc::ptr_eq(&subset.font, font))
    }

    /// How many pictures were gathered before this one, or one of the same pixels.
    fn picture_index(&self, picture: &Picture) -> usize {
        self.pictures.iter().take_while(|known| !known.is_same_as(picture)).count()
    }

    pub fn picture_id(&self, picture: &Picture) -> XObjectId {
        XObjectId(format!("P{}", self.picture_index(picture) + 1))
    }

    /// Adds everything to `file`, and returns the dictionary that names it, and the layers in it.
    pub fn embed(&self, file: &mut lopdf::Document) -> Result<(Dictionary, Vec<Layer>)> {
        let mut fonts = Dictionary::new();
        let mut objects = Dictionary::new();
        for subset in &self.subsets {
            let font = subset.embed(file)?;
            fonts.set(subset.id.0.as_str(), font);
        }
        for picture in &self.pictures {
            let image = image(picture, self.standard).map_err(failed)?;
            objects.set(self.picture_id(picture).0, file.add_object(image));
        }
        let layers = self.imports.embed(file, &mut objects).map_err(failed)?;
        if self.standard == PdfStandard::X1a {
            // Many programs make each page a transparency group, though nothing on it is.
            for form in file.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
                form.dict.remove(b"Group");
            }
        }
        Ok((dictionary! { "Font" => fonts, "XObject" => objects }, layers))
    }
}

impl Subset {
    pub fn number(&self, glyph: u16) -> u16 {
        self.numbers[usize::from(glyph)]
    }

    /// The text of a cluster, where the font's own map would give another or split it up.
    pub fn actual_text(&self, cluster: &[Glyph]) -> Option<String> {
        let first = &cluster[0];
        let mapped = &self.used.get(usize::from(self.number(first.id)).checked_sub(1)?)?.text;
        match &first.cluster {
            Cluster::Start(text) => {
                (cluster.len() > 1 || **text != *mapped).then(|| text.to_string())
            }
            _ => (!mapped.chars().eq([first.character])).then(|| first.character.into()),
        }
    }

    /// printpdf embeds whatever bytes it is given, so it is given the subset in the font's place.
    fn parsed(&self) -> Result<ParsedFont> {
        let font = &self.font;
        let unusable = |cause: String| {
            Error::request(format!("the font {} cannot be embedded: {cause}", font.name))
                .hint("name another TrueType or OpenType file in `fonts`")
        };
        let remapper = GlyphRemapper::new_from_glyphs(
            &self.used.iter().map(|used| used.id).collect::<Vec<_>>(),
        );
        let weight = font.variable_weight.map(|weight| (subsetter::Tag::new(b"wght"), weight));
        let bytes = subsetter::subset_with_variations(font.data(), 0, weight.as_slice(), &remapper)
            .map_err(|cause| unusable(cause.to_string()))?;
        let tag: String =
            Sha256::digest(&bytes)[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        let numbered = (1..).zip(&self.used);
        // In thousandths, exactly as the glyphs were spaced.
        let widths = numbered
            .clone()
            .map(|(number, used)| (number, (font.advance(used.id) * 1000.0).round() as u16));
        let characters =
            numbered.filter_map(|(number, used)| Some((used.text.chars().next()?.into(), number)));
        let metrics = printpdf::FontMetrics { ascent: 980, descent: -300 };
        let name = Some(format!("{tag}+{}", font.name));
        let mut parsed = ParsedFont::with_glyph_data(
            bytes,
            0,
            name,
            characters.collect(),
            widths.collect(),
            1000,
            metrics,
        );
        let extents = self.used.iter().filter_map(|used| font.extents(used.id));
        let [left, top, right, bottom] = extents.fold([0f32; 4], |all, one| {
            [all[0].min(one[0]), all[1].min(one[1]), all[2].max(one[2]), all[3].max(one[3])]
        });
        let boxed = &mut parsed.pdf_font_metrics;
        [boxed.x_min, boxed.y_min, boxed.x_max, boxed.y_max] =
            [left, -bottom, right, -top].map(|em| (em * 1000.0) as i16);
        boxed.units_per_em = 1000;
        Ok(parsed)
    }

    fn embed(&self, file: &mut lopdf::Document) -> Result<Object> {
        let mut scratch = PdfDocument::new("");
        scratch.resources.fonts.map.insert(self.id.clone(), PdfFont::new(self.parsed()?));
        // It describes only the glyphs that it sees on a page.
        let glyphs = (1..)
            .zip(&self.used)
            .map(|(number, used)| Codepoint::with_cid(number, 0.0, used.text.clone()));
        let ops = vec![
            Op::StartTextSection,
            Op::SetFont { font: PdfFontHandle::External(self.id.clone()), size: Pt(1.0) },
            Op::ShowText { items: vec![TextItem::GlyphIds(glyphs.collect())] },
            Op::EndTextSection,
        ];
        let (source, page) = through_printpdf(scratch, ops).map_err(failed)?;
        let fonts = source.get_page_fonts(page).map_err(failed)?;
        let font = fonts.into_values().next().ok_or_else(|| failed("a font was not embedded"))?;
        let mut font = Object::Dictionary(font.clone());
        adopt(&mut font, &source, file).map_err(failed)?;
        Ok(file.add_object(font).into())
    }
}

/// Copies everything that `object` refers to from `source` into `file`, compressing streams.
fn adopt(
    object: &mut Object,
    source: &lopdf::Document,
    file: &mut lopdf::Document,
) -> lopdf::Result<()> {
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
