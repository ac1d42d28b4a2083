//! A theme made ready to draw with: its fonts loaded, and held to what the reader and printer need.

use super::theme::Family;
use super::{Colour, Face, Font, Hyphenation, Length, Stroke, Theme, Type, printable};
use crate::named::named_enum;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

/// The least that may be printed.
#[derive(Debug, Clone, Copy)]
pub struct Standards {
    pub text: Length,
    pub line: Length,
    pub tint: f32,
    pub black_only: bool,
    /// The only family that large print may use, whatever the theme says.
    pub only_family: Option<Family>,
}

impl Hash for Standards {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { text, line, tint, black_only, only_family } = self;
        (text, line, tint.to_bits(), black_only, only_family).hash(state);
    }
}

/// The user's fonts.
#[derive(Debug, Clone, Default, Hash)]
pub struct OwnFonts {
    pub regular: Option<Arc<Font>>,
    /// Where the regular font is variable, that font at its bold weight.
    pub regular_made_bold: Option<Arc<Font>>,
    pub bold: Option<Arc<Font>>,
    pub italic: Option<Arc<Font>>,
    pub title: Option<Arc<Font>>,
    pub fallback: Vec<Arc<Font>>,
}

impl OwnFonts {
    fn bold(&self) -> Option<&Arc<Font>> {
        self.bold.as_ref().or(self.regular_made_bold.as_ref())
    }

    /// Every face ends in all the other fonts, so that all of them cover the same characters.
    fn face(
        &self,
        wanted: Option<&Arc<Font>>,
        built_in: impl IntoIterator<Item = Arc<Font>>,
    ) -> Face {
        let others = [&self.regular, &self.bold, &self.title].into_iter().flatten();
        let last = [Font::sans(), Font::serif(), Font::pictures()];
        let others = others.chain(&self.fallback).cloned().chain(last);
        Face::new(wanted.cloned().into_iter().chain(built_in).chain(others).collect())
    }
}

impl Family {
    /// Its regular font.
    pub fn regular(self) -> Arc<Font> {
        match self {
            Family::Serif => Font::serif(),
            Family::Sans => Font::sans(),
            Family::Round => Font::round(),
            Family::Legible => Font::legible(),
        }
    }

    /// Its heavy font, and one as heavy for the alphabets that it lacks.
    fn bold(self) -> Vec<Arc<Font>> {
        match self {
            Family::Serif => vec![Font::serif_display()],
            Family::Sans => vec![Font::sans_bold()],
            Family::Round => vec![Font::round_bold(), Font::sans_bold()],
            Family::Legible => vec![Font::legible_bold(), Font::sans_bold()],
        }
    }
}

/// How words stand out from running text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Emphasis {
    Italic,
    Bold,
    BoldItalic,
}

impl Emphasis {
    pub fn of(is_italic: bool, is_bold: bool) -> Option<Self> {
        match (is_italic, is_bold) {
            (false, false) => None,
            (true, false) => Some(Emphasis::Italic),
            (false, true) => Some(Emphasis::Bold),
            (true, true) => Some(Emphasis::BoldItalic),
        }
    }
}

named_enum! {
    /// The faces that a cover's design can name.
    pub enum Typeface {
        Title = "title",
        Text = "text",
        Italic = "italic",
        Sans = "sans",
        Bold = "bold",
        Heavy = "heavy",
        Round = "round",
    }
}

#[derive(Debug)]
pub struct Style {
    pub theme: Theme,
    pub least: Standards,
    /// The user named two weights, but they cannot be told apart.
    pub lacks_bold: bool,
    title: Face,
    text: Face,
    label: Face,
    strong: Face,
    given: Face,
    entry: Face,
    /// For each [`Emphasis`]. Most books have none, so these fonts are not loaded until asked for.
    emphasised: [OnceLock<Face>; 3],
    /// Only covers use these.
    heavy: OnceLock<Face>,
    round: OnceLock<Face>,
    own: OwnFonts,
    hyphenation: Option<Hyphenation>,
}

/// The arguments of [`Style::new`] decide all its other fields.
impl Hash for Style {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.theme, &self.own, self.least, self.hyphenation).hash(state);
    }
}

impl Style {
    pub fn new(
        mut theme: Theme,
        own: &OwnFonts,
        least: Standards,
        hyphenation: Option<Hyphenation>,
    ) -> Self {
        if least.black_only {
            let inks = [&mut theme.accent, &mut theme.line_colour, &mut theme.cell_line_colour];
            for colour in inks.into_iter().chain(&mut theme.bunting) {
                *colour = colour.greyed();
            }
        }
        for family in [&mut theme.title_font, &mut theme.text_font, &mut theme.digit_font] {
            *family = least.only_family.unwrap_or(*family);
        }
        let bold = own.bold().or(own.regular.as_ref());
        // Answers tell givens by their weight, so digits change font only if both weights do.
        let both = own.regular.as_ref().zip(own.bold.as_ref());
        let digits = both.filter(|(regular, bold)| bold.has_heavier_digits_than(regular));
        let label = if theme.text_font == Family::Serif { Family::Sans } else { theme.text_font };
        Self {
            title: own.face(own.title.as_ref().or(bold), theme.title_font.bold()),
            text: own.face(own.regular.as_ref(), [theme.text_font.regular()]),
            label: own.face(own.regular.as_ref(), [label.regular()]),
            strong: own.face(bold, label.bold()),
            given: own.face(digits.map(|(_, bold)| bold), theme.digit_font.bold()),
            entry: own.face(digits.map(|(regular, _)| regular), [theme.digit_font.regular()]),
            lacks_bold: both.is_some() && digits.is_none(),
            emphasised: Default::default(),
            heavy: OnceLock::new(),
            round: OnceLock::new(),
            own: own.clone(),
            hyphenation,
            theme,
            least,
        }
    }

    fn set<'a>(&self, face: &'a Face, size: Length, leading: f32) -> Type<'a> {
        Type {
            face,
            size: size.max(self.least.text),
            colour: Colour::BLACK,
            leading,
            hyphenation: None,
        }
    }

    pub fn title(&self, size: Length) -> Type<'_> {
        self.set(&self.title, size, 1.16).coloured(self.theme.accent)
    }

    /// Running text.
    pub fn text(&self, size: Length) -> Type<'_> {
        Type { hyphenation: self.hyphenation, ..self.set(&self.text, size, 1.42) }
    }

    /// `set` in a face that stands out from running text.
    pub fn emphasised<'a>(&'a self, set: Type<'a>, emphasis: Emphasis) -> Type<'a> {
        let face = self.emphasised[emphasis as usize].get_or_init(|| self.face_for(emphasis));
        Type { face, ..set }
    }

    fn face_for(&self, emphasis: Emphasis) -> Face {
        let own = &self.own;
        let family = self.theme.text_font;
        if matches!(family, Family::Round | Family::Legible) {
            // These have no italics, and another family's would not match.
            let italic = own
                .italic
                .as_ref()
                .filter(|_| emphasis == Emphasis::Italic && !self.is_large_print());
            return own.face(italic.or(own.bold()), family.bold());
        }
        // Italics are hard to read with low vision, and another family's would not match.
        let is_upright = self.is_large_print() || (own.bold().is_some() && own.italic.is_none());
        let emphasis = if is_upright { Emphasis::Bold } else { emphasis };
        let is_serif = family == Family::Serif;
        let built_in = match (emphasis, is_serif) {
            (Emphasis::Italic, true) => Font::serif_italic(),
            (Emphasis::Italic, false) => Font::sans_italic(),
            (Emphasis::Bold, true) => Font::serif_bold(),
            (Emphasis::Bold, false) => Font::sans_bold(),
            (Emphasis::BoldItalic, true) => Font::serif_bold_italic(),
            (Emphasis::BoldItalic, false) => Font::sans_bold_italic(),
        };
        let wanted = if emphasis == Emphasis::Italic { own.italic.as_ref() } else { own.bold() };
        own.face(wanted, [built_in])
    }

    pub fn is_large_print(&self) -> bool {
        self.least.only_family.is_some()
    }

    /// Type to set `text` in, with no word split.
    pub fn typeface(&self, typeface: Typeface, size: Length, text: &str) -> Type<'_> {
        let display = |face, font: Arc<Font>| {
            // A word in two faces looks worse than a title in a plainer one.
            let is_covered = printable(text).chars().all(|letter| font.glyph(letter).is_some());
            let face: &OnceLock<Face> = face;
            let face = face.get_or_init(|| self.own.face(self.own.title.as_ref(), [font]));
            if is_covered || self.own.title.is_some() { face } else { &self.strong }
        };
        let plain = self.label(size);
        match typeface {
            Typeface::Title => Type { face: &self.title, ..plain },
            Typeface::Text => Type { face: &self.text, ..plain },
            Typeface::Italic if self.is_large_print() => plain,
            Typeface::Italic => self.emphasised(plain, Emphasis::Italic),
            Typeface::Sans => plain,
            Typeface::Bold => self.strong(size),
            Typeface::Heavy => Type { face: display(&self.heavy, Font::heavy()), ..plain },
            Typeface::Round => Type { face: display(&self.round, Font::round_bold()), ..plain },
        }
    }

    /// Captions, running heads and folios.
    pub fn label(&self, size: Length) -> Type<'_> {
        self.set(&self.label, size, 1.3)
    }

    pub fn strong(&self, size: Length) -> Type<'_> {
        self.set(&self.strong, size, 1.3)
    }

    /// A grid's digits: bold if given, regular if worked out.
    pub fn digit(&self, size: Length, given: bool) -> Type<'_> {
        self.set(if given { &self.given } else { &self.entry }, size, 1.0)
    }

    /// The first character of `text` that cannot be printed.
    pub fn missing(&self, text: &str) -> Option<char> {
        self.label.missing(text)
    }

    pub fn stroke(&self, width: Length, colour: Colour) -> Stroke {
        Stroke::new(width.max(self.least.line), colour)
    }

    pub fn hairline(&self) -> Stroke {
        self.stroke(Length::pt(0.4), self.theme.accent)
    }

    /// The accent colour at `share` of its strength, or darker if the printer would lose that.
    pub fn tint(&self, share: f32) -> Colour {
        let lightest = (self.least.tint + 0.004) / self.theme.accent.darkness().max(0.05);
        self.theme.accent.tint(share.max(lightest).min(1.0))
    }
}
