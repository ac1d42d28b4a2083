//! The built-in fonts, which stand in for those that an SVG's text names.

use crate::draw::{Font, MediaError};
use crate::error::quoted;
use resvg::usvg::{self, FontData, FontFamily, FontKey, FontResolver, FontStyle};
use std::sync::{Arc, OnceLock};

/// A key's bits choose serif, bold and italic.
const FONTS: [fn() -> Arc<Font>; 8] = [
    Font::sans,
    Font::sans_italic,
    Font::sans_bold,
    Font::sans_bold_italic,
    Font::serif,
    Font::serif_italic,
    Font::serif_bold,
    Font::serif_bold_italic,
];
const LEAST_BOLD_WEIGHT: u16 = 600;
const SERIF_FAMILIES: [&str; 6] =
    ["times", "georgia", "garamond", "baskerville", "cambria", "serif"];

#[derive(Default)]
pub struct BuiltInFonts {
    has_text: OnceLock<()>,
    /// The first character that they lack.
    lacking: OnceLock<char>,
}

impl BuiltInFonts {
    pub fn warnings(&self) -> Result<Vec<String>, MediaError> {
        if let Some(character) = self.lacking.get() {
            let character = quoted(&character.to_string());
            let cause = format!("its text has {character}, which the built-in fonts lack");
            return Err(MediaError::new(cause, "convert its text to outlines, and save it again"));
        }
        let warning =
            "has text, which is set in a built-in font: convert it to outlines to keep its own";
        Ok(self.has_text.get().map(|()| warning.into()).into_iter().collect())
    }
}

/// None if its name does not say.
fn has_serifs(family: &FontFamily) -> Option<bool> {
    match family {
        FontFamily::Serif => Some(true),
        FontFamily::Named(name) => {
            let name = name.to_lowercase();
            let is_serif = SERIF_FAMILIES.iter().any(|family| name.contains(family));
            is_serif.then(|| !name.contains("sans"))
        }
        _ => Some(false),
    }
}

impl FontResolver for BuiltInFonts {
    fn select_font(&self, font: &usvg::Font) -> Option<FontKey> {
        self.has_text.get_or_init(|| ());
        let is_serif = font.families().iter().find_map(has_serifs).unwrap_or(false);
        let is_bold = font.weight() >= LEAST_BOLD_WEIGHT;
        let is_italic = font.style() != FontStyle::Normal;
        Some(FontKey(u64::from(is_serif) << 2 | u64::from(is_bold) << 1 | u64::from(is_italic)))
    }

    fn select_fallback(
        &self,
        character: char,
        _: &usvg::Font,
        used: &[FontKey],
    ) -> Option<FontKey> {
        let has_it = |key: &FontKey| {
            !used.contains(key) && FONTS[key.0 as usize]().glyph(character).is_some()
        };
        let other = (0..FONTS.len() as u64).map(FontKey).find(has_it);
        if other.is_none() {
            self.lacking.get_or_init(|| character);
        }
        other
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(FONTS.get(key.0 as usize)?().data().to_vec(), 0))
    }
}
