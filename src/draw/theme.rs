//! A theme file: the look of a book, apart from its paper and its words.

use super::Colour;
use crate::named::named_enum;
use std::hash::{Hash, Hasher};

/// The built-in themes. The first is the default, and supplies what a user's theme leaves out.
pub const THEMES: &[(&str, &str)] = &[
    ("classic", include_str!("../../templates/themes/classic.toml")),
    ("modern", include_str!("../../templates/themes/modern.toml")),
    ("children", include_str!("../../templates/themes/children.toml")),
    ("ink-saving", include_str!("../../templates/themes/ink-saving.toml")),
];

#[derive(Debug, Clone)]
pub struct Theme {
    pub title_font: Family,
    pub text_font: Family,
    pub digit_font: Family,
    pub accent: Colour,
    pub cover_colour: Colour,
    pub line_colour: Colour,
    pub cell_line_colour: Colour,
    /// In points, for cells of 10 mm.
    pub cell_line: f32,
    pub box_line: f32,
    pub border_line: f32,
    /// Shares of the accent colour.
    pub tint: f32,
    pub box_tint: f32,
    pub heading: HeadingStyle,
    pub pips: Pip,
    pub blanks: Vec<Blank>,
    pub has_name_line: bool,
    pub type_scale: f32,
    /// With no colours, the pages are not decorated.
    pub bunting: Vec<Colour>,
    pub readers: Readers,
    pub edge: Edge,
}

/// Floats have no `Hash` to derive it from. The pattern names every field, so none can be missed.
impl Hash for Theme {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self {
            title_font,
            text_font,
            digit_font,
            accent,
            cover_colour,
            line_colour,
            cell_line_colour,
            cell_line,
            box_line,
            border_line,
            tint,
            box_tint,
            heading,
            pips,
            blanks,
            has_name_line,
            type_scale,
            bunting,
            readers,
            edge,
        } = self;
        [title_font, text_font, digit_font].hash(state);
        [accent, cover_colour, line_colour, cell_line_colour].hash(state);
        let floats = [cell_line, box_line, border_line, tint, box_tint, type_scale];
        floats.map(|float| float.to_bits()).hash(state);
        (heading, pips, blanks, has_name_line, bunting, readers, edge).hash(state);
    }
}

impl Theme {
    /// Whether its pages have any ink but black.
    pub fn is_colourful(&self) -> bool {
        [self.accent, self.line_colour, self.cell_line_colour]
            .iter()
            .chain(&self.bunting)
            .any(|ink| !ink.is_grey())
    }
}

named_enum! {
    /// What runs off the edges of the pages, in a book with bleed.
    pub enum Edge {
        None = "none",
        Border = "border",
        /// A thumb index, with a place for each level.
        Tabs = "tabs",
    }
}

named_enum! {
    pub enum Family {
        Serif = "serif",
        Sans = "sans",
        Round = "round",
        /// Made for readers with low vision.
        Legible = "legible",
    }
}

named_enum! {
    pub enum Readers {
        Adults = "adults",
        /// They get simpler words, and a certificate.
        Children = "children",
    }
}

named_enum! {
    /// How a puzzle's number and level are set.
    pub enum HeadingStyle {
        Plain = "plain",
        Badge = "badge",
        Band = "band",
        Light = "light",
    }
}

named_enum! {
    /// The shape of the marks that show a level.
    pub enum Pip {
        Circle = "circle",
        Square = "square",
        Star = "star",
    }
}

named_enum! {
    /// A line under a puzzle for the solver to fill in.
    pub enum Blank {
        Name = "name",
        Date = "date",
        Time = "time",
    }
}
