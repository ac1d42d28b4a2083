//! Copying fonts, and telling which are embedded.

use super::content;
use super::copier::{Copied, Copier, Cost, Role, Scope};
use super::flaw::Flaw;
use super::reading::{dictionary, entry, items, name, number, resolved, text};
use lopdf::{Dictionary, Document, Object, Stream, dictionary};

const SPACE: u8 = b' ';
const FONT_FILES: [&[u8]; 3] = [b"FontFile", b"FontFile2", b"FontFile3"];

/// A font that drawing instructions have chosen.
#[derive(Clone, Copy)]
pub struct Chosen<'a> {
    file: &'a Document,
    font: &'a Dictionary,
    is_embedded: bool,
    /// The most that it takes to draw one glyph.
    pub glyph_steps: u64,
}

impl<'a> Chosen<'a> {
    pub fn new(file: &'a Document, font: &'a Object, cost: Cost) -> Result<Self, Flaw> {
        let font = resolved(file, font)?.as_dict()?;
        let glyph_steps = if is_type_3(file, font) { cost.steps } else { 1 };
        Ok(Self { file, font, is_embedded: is_embedded(file, font), glyph_steps })
    }

    /// Refuses a font that is not embedded, unless `codes` are known to be spaces.
    pub fn check(&self, codes: Option<&[u8]>) -> Result<(), Flaw> {
        let is_blank = |codes: &[u8]| {
            codes.iter().all(|&code| code == SPACE)
                && (codes.is_empty() || space_width(self.file, self.font).is_some())
        };
        if self.is_embedded || codes.is_some_and(is_blank) {
            return Ok(());
        }
        let name = name(self.file, self.font, b"BaseFont").unwrap_or(b"with no name");
        Err(Flaw::FontNotEmbedded(text(name)))
    }
}

/// Such a font draws its glyphs with instructions of its own.
fn is_type_3(file: &Document, font: &Dictionary) -> bool {
    name(file, font, b"Subtype") == Some(b"Type3")
}

fn is_embedded(file: &Document, font: &Dictionary) -> bool {
    let descendant = items(file, font, b"DescendantFonts").first();
    let descendant = descendant.and_then(|font| resolved(file, font).ok()?.as_dict().ok());
    let has_file = |descriptor: &Dictionary| {
        let mut files = FONT_FILES.iter().filter_map(|key| entry(file, descriptor, key));
        files.any(|data| data.as_stream().is_ok())
    };
    is_type_3(file, font)
        || dictionary(file, descendant.unwrap_or(font), b"FontDescriptor").is_some_and(has_file)
}

/// In thousandths of an em, if the font gives it and its code 32 is surely a space.
fn space_width(file: &Document, font: &Dictionary) -> Option<f32> {
    if dictionary(file, font, b"Encoding").is_some() {
        return None;
    }
    let first = number(file, font, b"FirstChar")? as usize;
    let width = items(file, font, b"Widths").get(usize::from(SPACE).checked_sub(first)?)?;
    resolved(file, width).ok()?.as_float().ok()
}

impl<'a> Copier<'a> {
    pub fn font(&mut self, object: &'a Object, scope: Scope<'a>) -> Result<Copied, Flaw> {
        self.once(object, Role::Font, |copier, original| {
            let file = copier.source;
            let font = original.as_dict()?;
            if is_type_3(file, font) {
                return copier.type_3(font, scope);
            }
            if !is_embedded(file, font) {
                return Ok(copier.blank_font(space_width(file, font).unwrap_or(0.0)));
            }
            // hayro is built without the large tables of Chinese, Japanese and Korean encodings.
            let encoding = name(file, font, b"Encoding").filter(|_| font.has(b"DescendantFonts"));
            match encoding {
                Some(b"Identity-H" | b"Identity-V") | None => copier.contents(original),
                Some(other) => Err(Flaw::Unsupported(format!("the encoding {}", text(other)))),
            }
        })
    }

    /// Its cost is that of its costliest glyph.
    fn type_3(&mut self, font: &'a Dictionary, outer: Scope<'a>) -> Result<Copied, Flaw> {
        let file = self.source;
        let scope = dictionary(file, font, b"Resources").or(outer);
        let mut cost = Cost::default();
        let mut about = self.entries(font, &[b"Resources", b"CharProcs"], &mut cost)?;
        cost.steps = 0;
        let mut glyphs = Dictionary::new();
        let mut resources = Dictionary::new();
        for (glyph, drawing) in dictionary(file, font, b"CharProcs").into_iter().flatten() {
            let instructions = self.instructions(resolved(file, drawing)?.as_stream()?)?;
            let reading = content::read(self, &instructions, scope)?;
            if reading.cost.glyphs > 0 {
                return Err(Flaw::damaged("it has text with no font"));
            }
            cost.steps = cost.steps.max(reading.cost.steps);
            cost.height = cost.height.max(reading.cost.height);
            for (category, used) in &reading.resources {
                for (name, object) in used.as_dict()? {
                    content::list(&mut resources, category, name, object.clone());
                }
            }
            let mut stream = Stream::new(Dictionary::new(), instructions);
            stream.compress()?;
            glyphs.set(glyph.clone(), self.target.add_object(stream));
        }
        about.set("CharProcs", glyphs);
        about.set("Resources", resources);
        Ok(Copied { object: about.into(), cost })
    }

    /// Stands in for a font that is not embedded but draws nothing. Instructions still name it,
    /// and a printer's check would object to the original.
    fn blank_font(&mut self, space_width: f32) -> Copied {
        let space = Stream::new(Dictionary::new(), format!("{space_width} 0 d0").into_bytes());
        let font = dictionary! {
            "Type" => "Font",
            "Subtype" => "Type3",
            "FontBBox" => [0, 0, 1000, 1000].map(Object::Integer).to_vec(),
            "FontMatrix" => [0.001, 0.0, 0.0, 0.001, 0.0, 0.0].map(Object::Real).to_vec(),
            "Encoding" => dictionary! { "Differences" => vec![SPACE.into(), "space".into()] },
            "CharProcs" => dictionary! { "space" => self.target.add_object(space) },
            "FirstChar" => SPACE,
            "LastChar" => SPACE,
            "Widths" => vec![space_width.into()],
        };
        Copied { object: font.into(), cost: Cost::default() }
    }
}
