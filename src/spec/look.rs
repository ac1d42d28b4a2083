//! Loading the theme and the fonts that a book names.

use super::format::Format;
use super::keys::{BookKeys, FontKeys, ThemeKey, ThemeKeys};
use super::node::Node;
use super::table::{Keys, Setting, chosen, get};
use super::value::FileName;
use crate::draw::{
    Family, Font, Hyphenation, Length, OwnFonts, Readers, Standards, Style, THEMES, Theme, Weight,
    printable,
};
use crate::error::{Error, Result, quoted};
use crate::named::{Named, fold};
use crate::text::Words;
use crate::world::{Folder, World};
use std::sync::Arc;

/// The American Printing House for the Blind's least size for large print.
const LARGE_PRINT: Length = Length::pt(18.0);
/// The thinnest line in large print, in points.
const LARGE_PRINT_LINE: f32 = 0.75;

/// What a book has given up to fit its pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plainness {
    /// Larger type, bunting, the name line and an unasked certificate.
    Undecorated,
    /// Those, and any wide face.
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
        let Theme { title_font, text_font, digit_font, .. } = &mut self.theme;
        for family in
            [title_font, text_font, digit_font].into_iter().chain(&mut self.least.only_family)
        {
            let is_lacking = |letter: char| {
                letter.is_alphabetic()
                    && !has(family.regular(), letter)
                    && has(Font::sans(), letter)
            };
            if matches!(family, Family::Round | Family::Legible) && letters.chars().any(is_lacking)
            {
                *family = Family::Sans;
            }
        }
        self
    }

    /// A style keeps the words that it has shaped, so an earlier build's is better than a new one.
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
        let Theme { title_font, text_font, digit_font, .. } = &mut theme;
        let families =
            [title_font, text_font, digit_font].into_iter().chain(&mut least.only_family);
        let wide: Vec<&mut Family> =
            families.filter(|family| matches!(family, Family::Round | Family::Legible)).collect();
        if !wide.is_empty() {
            wide.into_iter().for_each(|family| *family = Family::Sans);
            styles.push((Plainness::NarrowFace, style(&theme, least)));
        }
        styles
    }

    /// In colour, whatever the pages are printed in.
    pub fn cover_style(&self, theme: Theme) -> Arc<Style> {
        self.style(&theme, Standards { black_only: false, ..self.least }, None)
    }
}

/// The keys of a file of the user's, or else of one of `built_in`, whose first supplies what they
/// leave out. `what` says what sort of thing it is.
pub fn template<K: Keys>(
    what: &str,
    name: &str,
    built_in: &[(&str, &str)],
    folder: &Folder,
) -> Result<K> {
    let mut keys = K::from_table(&find(what, name, built_in, folder)?)?;
    let (default, text) = built_in[0];
    keys.inherit(&K::from_table(&Node::parse(default.into(), text.into())?)?);
    Ok(keys)
}

fn find(what: &str, name: &str, built_in: &[(&str, &str)], folder: &Folder) -> Result<Node> {
    if let Some(file) = folder.own_file(name) {
        return Node::load(&file);
    }
    let folded = fold(name).replace(['\'', '’'], "");
    match built_in.iter().find(|(known, _)| [fold(known), fold(known) + "s"].contains(&folded)) {
        Some(&(name, text)) => Node::parse(name.into(), text.into()),
        None => {
            let names: Vec<&str> = built_in.iter().map(|&(name, _)| name).collect();
            Err(Error::request(format!("unknown {what} {}", quoted(name))).suggest(name, &names))
        }
    }
}

/// A built-in theme, or a file.
pub fn theme(name: &str, folder: &Folder) -> Result<Theme> {
    let keys: ThemeKeys = template("theme", name, THEMES, folder)?;
    let theme = resolve(&keys).expect("the default theme sets every key");
    for (colour, key) in
        [(theme.accent, ThemeKey::Accent), (theme.line_colour, ThemeKey::LineColour)]
    {
        if colour.darkness() < 0.3 {
            let error =
                Error::request(format!("`{}` is too pale to read on white paper", key.name()));
            return Err(error
                .at(keys.origins(&Default::default()).of(&[key]))
                .hint("choose a darker colour"));
        }
    }
    if theme.type_scale < 1.0 {
        let error = Error::request("`type_scale` would make the text too small to read");
        let origins = keys.origins(&Default::default());
        return Err(error.at(origins.of(&[ThemeKey::TypeScale])).hint("use a number from 1 to 2"));
    }
    Ok(theme)
}

fn resolve(keys: &ThemeKeys) -> Option<Theme> {
    Some(Theme {
        title_font: chosen(&keys.title_font)?,
        text_font: chosen(&keys.text_font)?,
        digit_font: chosen(&keys.digit_font)?,
        accent: get(&keys.accent)?,
        cover_colour: get(&keys.cover_colour)?,
        line_colour: get(&keys.line_colour)?,
        cell_line_colour: get(&keys.cell_line_colour)?,
        cell_line: get(&keys.cell_line)?.0 as f32,
        box_line: get(&keys.box_line)?.0 as f32,
        border_line: get(&keys.border_line)?.0 as f32,
        tint: get(&keys.tint)?.0 as f32,
        box_tint: get(&keys.box_tint)?.0 as f32,
        heading: chosen(&keys.heading)?,
        pips: chosen(&keys.pips)?,
        blanks: get(&keys.blanks)?.into_iter().map(|blank| blank.0).collect(),
        has_name_line: get(&keys.name_line)?,
        type_scale: get(&keys.type_scale)?.0 as f32,
        bunting: get(&keys.bunting)?,
        readers: chosen(&keys.readers)?,
        edge: chosen(&keys.edge)?,
    })
}

fn fonts(keys: &FontKeys, folder: &Folder) -> Result<OwnFonts> {
    let load = |name: &FileName, origin, weight| {
        Font::load(&folder.file(&name.0), weight).map_err(|error| error.at(origin))
    };
    let one = |key, weight| {
        let key: Option<&Setting<FileName>> = Option::as_ref(key);
        key.map(|key| load(&key.value, &key.origin, weight)).transpose()
    };
    let fallback = keys
        .fallback
        .iter()
        .flat_map(|key| key.value.iter().map(|name| load(name, &key.origin, Weight::Regular)));
    let regular = one(&keys.regular, Weight::Regular)?;
    let is_variable = regular.as_ref().is_some_and(|font| font.variable_weight.is_some());
    Ok(OwnFonts {
        regular_made_bold: if is_variable { one(&keys.regular, Weight::Bold)? } else { None },
        regular,
        bold: one(&keys.bold, Weight::Bold)?,
        italic: one(&keys.italic, Weight::Regular)?,
        title: one(&keys.title, Weight::Bold)?,
        fallback: fallback.collect::<Result<_>>()?,
    })
}
