//! The fonts and pictures that pages use, gathered as they are drawn and embedded once.

use super::artwork::Embedder;
use super::failed;
use super::font::{self, EmbeddedGlyph};
use crate::draw::{Cluster, Font, Frame, Glyph, Item, PdfStandard, Picture, Text};
use crate::error::{Error, Result};
use lopdf::{Dictionary, Object, dictionary};
use printpdf::{FontId, XObjectId};
use std::sync::Arc;
use subsetter::GlyphRemapper;

pub struct Resources {
    pub standard: PdfStandard,
    subsets: Vec<Subset>,
    pictures: Vec<Arc<Picture>>,
}

/// The glyphs of one font that are used, numbered in order of first use.
pub struct Subset {
    /// Named here, since printpdf would take it from a process-wide counter.
    pub id: FontId,
    font: Arc<Font>,
    /// By glyph; 0 if unused.
    numbers: Vec<u16>,
    /// Each with its id in the whole font.
    used: Vec<(u16, EmbeddedGlyph)>,
}

impl Resources {
    pub fn new(standard: PdfStandard) -> Self {
        Self { standard, subsets: vec![], pictures: vec![] }
    }

    pub fn gather(&mut self, frame: &Frame) {
        frame.walk(&mut |_, item| match item {
            Item::Text(text) if !text.glyphs.is_empty() => self.add_text(text),
            Item::Picture(_, picture) => self.add_picture(picture),
            Item::PdfPage(_, page) => self.add_picture(&page.picture),
            _ => {}
        });
    }

    fn add_text(&mut self, text: &Text) {
        let known = self.subsets.iter().position(|subset| Arc::ptr_eq(&subset.font, &text.font));
        let index = known.unwrap_or_else(|| {
            let (id, font) = (FontId(format!("F{}", self.subsets.len() + 1)), text.font.clone());
            self.subsets.push(Subset { id, font, numbers: vec![0; 1 << 16], used: vec![] });
            self.subsets.len() - 1
        });
        let Subset { font, numbers, used, .. } = &mut self.subsets[index];
        for cluster in text.clusters() {
            for &Glyph { id, character, cluster: ref shared, .. } in cluster {
                if id == 0 || numbers[usize::from(id)] != 0 {
                    continue;
                }
                let text = match (shared, cluster.len()) {
                    (Cluster::Start(text), 1) => text.to_string(),
                    _ => character.into(),
                };
                let (advance, extents) = (font.advance(id), font.extents(id));
                used.push((id, EmbeddedGlyph { text, advance, extents }));
                numbers[usize::from(id)] = used.len() as u16;
            }
        }
    }

    fn add_picture(&mut self, picture: &Arc<Picture>) {
        if self.picture_index(picture) == self.pictures.len() {
            self.pictures.push(picture.clone());
        }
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

    /// Adds everything to `file`, and returns the dictionary that names it.
    pub fn embed(&self, file: &mut lopdf::Document) -> Result<Dictionary> {
        let mut fonts = Dictionary::new();
        let mut objects = Dictionary::new();
        for subset in &self.subsets {
            let font = subset.embed(file)?;
            fonts.set(subset.id.0.as_str(), file.add_object(font));
        }
        let mut embedder = Embedder::new(file, self.standard);
        for picture in &self.pictures {
            objects.set(self.picture_id(picture).0, embedder.picture(picture).map_err(failed)?);
        }
        embedder.finish().map_err(failed)?;
        Ok(dictionary! { "Font" => fonts, "XObject" => objects })
    }
}

impl Subset {
    pub fn number(&self, glyph: u16) -> u16 {
        self.numbers[usize::from(glyph)]
    }

    /// The text of a cluster, where the font's own map would give another or split it up.
    pub fn actual_text(&self, cluster: &[Glyph]) -> Option<String> {
        let first = &cluster[0];
        let mapped = &self.used.get(usize::from(self.number(first.id)).checked_sub(1)?)?.1.text;
        match &first.cluster {
            Cluster::Start(text) => {
                (cluster.len() > 1 || **text != *mapped).then(|| text.to_string())
            }
            _ => (!mapped.chars().eq([first.character])).then(|| first.character.into()),
        }
    }

    fn embed(&self, file: &mut lopdf::Document) -> Result<Object> {
        let font = &self.font;
        let (ids, glyphs): (Vec<u16>, Vec<EmbeddedGlyph>) = self.used.iter().cloned().unzip();
        let remapper = GlyphRemapper::new_from_glyphs(&ids);
        let weight = font.variable_weight.map(|weight| (subsetter::Tag::new(b"wght"), weight));
        let bytes = subsetter::subset_with_variations(font.data(), 0, weight.as_slice(), &remapper)
            .map_err(|cause| {
                Error::request(format!("the font {} cannot be embedded: {cause}", font.name))
                    .hint("name another TrueType or OpenType file in `fonts`")
            })?;

        font::embed(&font.name, bytes, &glyphs, file).map_err(failed)
    }
}
