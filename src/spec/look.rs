//! Loading the theme and the fonts that a book names.

use super::format::Format;
use super::keys::{BookKeys, FontKeys};
use super::node::Node;
use super::table::{Setting, get};
use super::template::{self, TableReader, amount, choice, share};
use super::value::{FileName, Value};
use crate::draw::{
    Colour, Family, Font, Hyphenation, Length, OwnFonts, Readers, Standards, Style, THEMES, Theme,
    Weight, printable,
};
use crate::error::{Origin, Result};
use crate::text::Words;
use crate::world::{Folder, World};
use std::sync::Arc;

/// The American Printing House for the Blind's least size for large print.
const LARGE_PRINT: Length = Length::pt(18.0);
/// The thinnest line in large print, in points.
const LARGE_PRINT_LINE: f32 = 0.75;
/// The least darkness of a colour that can be read on white paper.
const LEAST_DARKNESS: f32 = 0.3;

/// What a book has given up to fit its pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plainness {
    /// Larger type, bunting, the name line and an unasked certificate.
    Undecorated,
    /// Its decorations, and also any wide typeface.
    NarrowFace,
}

/// What the styles of the pages and of the cover are made from.
pub struct Look {
    pub theme: Theme,
    fonts: OwnFonts,
    least: Standards,
    hyphenation: Option<Hyphenation>,
    world: Arc<dyn World>,
}

impl Look {
    pub fn resolve(
        keys: &BookKeys,
        format: &Format,
        theme: Theme,
        words: &Words,
        folder: &Folder,
    ) -> Result<Self> {
        let printer = format.profile();
        let large_print = format.large_print;
        let fonts = fonts(&get(&keys.fonts).unwrap_or_default(), folder)?;
        let line = if large_print { printer.line.max(LARGE_PRINT_LINE) } else { printer.line };
        let least = Standards {
            text: if large_print { LARGE_PRINT } else { Length::pt(printer.text) },
            line: Length::pt(line),
            tint: printer.tint,
            black_only: format.is_black_only(),
            only_family: large_print.then_some(Family::Legible),
        };
        let hyphenation = words.language().and_then(Hyphenation::for_language);
        // A split word is hard to follow with low vision, or when learning to read.
        let hyphenation = hyphenation.filter(|_| !large_print && theme.readers == Readers::Adults);
        Ok(Self { theme, fonts, least, hyphenation, world: folder.world.clone() })
    }

    /// Gives up a family that lacks a letter of `text`: a word in two faces looks worse than a
    /// book in a plainer one.
    pub fn covering(mut self, text: &str) -> Self {
        let letters = printable(text);
        let has = |font: Arc<Font>, letter: char| font.glyph(letter).is_some();
        for family in wide_families(&mut self.theme, &mut self.least) {
            let is_lacking = |letter| !has(family.regular(), letter) && has(Font::sans(), letter);
            if letters.chars().filter(|letter| letter.is_alphabetic()).any(is_lacking) {
                *family = Family::Sans;
            }
        }
        self
    }

    /// Reuses an earlier build's style if it can, since a style caches the words that it shapes.
    fn style(
        &self,
        theme: &Theme,
        least: Standards,
        hyphenation: Option<Hyphenation>,
    ) -> Arc<Style> {
        let make = || Arc::new(Style::new(theme.clone(), &self.fonts, least, hyphenation));
        self.world.cached(&(theme, least, hyphenation), &self.fonts, make)
    }

    pub fn page_style(&self) -> Arc<Style> {
        self.style(&self.theme, self.least, self.hyphenation)
    }

    /// Styles that take ever less room, for a book that does not fit in its own.
    pub fn plainer_styles(&self) -> Vec<(Plainness, Arc<Style>)> {
        let style = |theme: &Theme, least| self.style(theme, least, self.hyphenation);
        let mut styles = vec![];
        let mut theme = self.theme.clone();
        if theme.type_scale > 1.0 || !theme.bunting.is_empty() || theme.has_name_line {
            theme = Theme { type_scale: 1.0, bunting: vec![], has_name_line: false, ..theme };
            styles.push((Plainness::Undecorated, style(&theme, self.least)));
        }
        let mut least = self.least;
        let wide = wide_families(&mut theme, &mut least);
        if !wide.is_empty() {
            wide.into_iter().for_each(|family| *family = Family::Sans);
            styles.push((Plainness::NarrowFace, style(&theme, least)));
        }
        styles
    }

    /// The cover's style, which is in colour even if the pages are not.
    pub fn cover_style(&self, theme: Theme) -> Arc<Style> {
        self.style(&theme, Standards { black_only: false, ..self.least }, None)
    }
}

/// The families in use that take more room than the sans, and have fewer letters.
fn wide_families<'a>(theme: &'a mut Theme, least: &'a mut Standards) -> Vec<&'a mut Family> {
    let Theme { title_font, text_font, digit_font, .. } = theme;
    let families = [title_font, text_font, digit_font].into_iter().chain(&mut least.only_family);
    families.filter(|family| matches!(family, Family::Round | Family::Legible)).collect()
}

/// Loads a built-in theme or the user's file. `templates/themes/classic.toml` explains the keys.
pub fn theme(name: &str, folder: &Folder) -> Result<Theme> {
    let [own, defaults] = template::load("theme", name, THEMES, folder)?;
    let mut table = TableReader::new(&own, Some(&defaults))?;
    let theme = Theme {
        title_font: table.value("title_font", choice)?,
        text_font: table.value("text_font", choice)?,
        digit_font: table.value("digit_font", choice)?,
        accent: table.value("accent", |node| dark_colour("accent", node))?,
        cover_colour: table.value("cover_colour", Colour::read)?,
        line_colour: table.value("line_colour", |node| dark_colour("line_colour", node))?,
        cell_line_colour: table.value("cell_line_colour", Colour::read)?,
        cell_line: table.value("cell_line", amount::<4>)?,
        box_line: table.value("box_line", amount::<4>)?,
        border_line: table.value("border_line", amount::<4>)?,
        tint: table.value("tint", share)?,
        box_tint: table.value("box_tint", share)?,
        heading: table.value("heading", choice)?,
        pips: table.value("pips", choice)?,
        blanks: table.value("blanks", |node| node.items().iter().map(choice).collect())?,
        has_name_line: table.value("name_line", bool::read)?,
        type_scale: table.value("type_scale", type_scale)?,
        bunting: table.value("bunting", Vec::read)?,
        readers: table.value("readers", choice)?,
        edge: table.value("edge", choice)?,
    };
    table.finish().map(|()| theme)
}

fn dark_colour(key: &str, node: &Node) -> Result<Colour> {
    let colour = Colour::read(node)?;
    if colour.darkness() < LEAST_DARKNESS {
        let message = format!("`{key}` is too pale to read on white paper");
        return Err(node.fault(message).hint("choose a darker colour"));
    }
    Ok(colour)
}

fn type_scale(node: &Node) -> Result<f32> {
    let scale = amount::<2>(node)?;
    if scale < 1.0 {
        let error = node.fault("`type_scale` would make the text too small to read");
        return Err(error.hint("use a number from 1 to 2"));
    }
    Ok(scale)
}

fn fonts(keys: &FontKeys, folder: &Folder) -> Result<OwnFonts> {
    let load = |name: &FileName, origin: &Origin, weight| {
        Font::load(&folder.file(&name.0), weight).map_err(|error| error.at(origin))
    };
    let one = |key: &Option<Setting<FileName>>, weight| {
        key.as_ref().map(|key| load(&key.value, &key.origin, weight)).transpose()
    };
    let each = |key: &Setting<Vec<FileName>>| {
        key.value.iter().map(|name| load(name, &key.origin, Weight::Regular)).collect()
    };
    let regular = one(&keys.regular, Weight::Regular)?;
    let is_variable = regular.as_ref().is_some_and(|font| font.variable_weight.is_some());
    Ok(OwnFonts {
        regular_made_bold: if is_variable { one(&keys.regular, Weight::Bold)? } else { None },
        regular,
        bold: one(&keys.bold, Weight::Bold)?,
        italic: one(&keys.italic, Weight::Regular)?,
        title: one(&keys.title, Weight::Bold)?,
        fallback: keys.fallback.as_ref().map_or(Ok(vec![]), each)?,
    })
}
