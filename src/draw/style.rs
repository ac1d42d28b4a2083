//! A theme made ready to draw with: its fonts loaded, and held to what the reader and printer need.

use super::theme::Family;
use super::{Colour, Face, Font, Length, Stroke, Theme, Type};
use std::sync::Arc;

/// The least that may be printed.
#[derive(Debug, Clone, Copy)]
pub struct Standards {
    pub text: Length,
    pub line: Length,
    pub tint: f32,
    pub black_only: bool,
    pub sans_only: bool,
}

/// The user's fonts.
#[derive(Debug, Clone, Default)]
pub struct OwnFonts {
    pub regular: Option<Arc<Font>>,
    /// Where the regular font is variable, the same at its bold weight.
    pub regular_made_bold: Option<Arc<Font>>,
    pub bold: Option<Arc<Font>>,
    pub title: Option<Arc<Font>>,
    pub fallback: Vec<Arc<Font>>,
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
}

impl Style {
    pub fn new(mut theme: Theme, own: &OwnFonts, least: Standards) -> Self {
        if least.black_only {
            for colour in [&mut theme.accent, &mut theme.line_colour, &mut theme.cell_line_colour] {
                *colour = colour.greyed();
            }
        }
        let family = |family| match family {
            Family::Serif if !least.sans_only => [Font::serif(), Font::serif_bold()],
            _ => [Font::sans(), Font::sans_bold()],
        };
        // Every face ends in all the other fonts, so that all of them cover the same characters.
        let face = |wanted: Option<&Arc<Font>>, built_in: Arc<Font>| {
            let others = [&own.regular, &own.bold, &own.title].into_iter().flatten();
            let others = others.chain(&own.fallback).cloned().chain([Font::sans(), Font::serif()]);
            Face::new(wanted.cloned().into_iter().chain([built_in]).chain(others).collect())
        };
        let bold = own.bold.as_ref().or(own.regular_made_bold.as_ref()).or(own.regular.as_ref());
        // Answers tell givens by their weight, so digits change font only if both weights do.
        let both = own.regular.as_ref().zip(own.bold.as_ref());
        let digits = both.filter(|(regular, bold)| bold.has_heavier_digits_than(regular));
        let [_, title] = family(theme.title_font);
        let [text, _] = family(theme.text_font);
        let [entry, given] = family(theme.digit_font);
        Self {
            title: face(own.title.as_ref().or(bold), title),
            text: face(own.regular.as_ref(), text),
            label: face(own.regular.as_ref(), Font::sans()),
            strong: face(bold, Font::sans_bold()),
            given: face(digits.map(|(_, bold)| bold), given),
            entry: face(digits.map(|(regular, _)| regular), entry),
            lacks_bold: both.is_some() && digits.is_none(),
            theme,
            least,
        }
    }

    fn set<'a>(&self, face: &'a Face, size: Length, leading: f32) -> Type<'a> {
        Type { face, size: size.max(self.least.text), colour: Colour::BLACK, leading }
    }

    pub fn title(&self, size: Length) -> Type<'_> {
        self.set(&self.title, size, 1.16).coloured(self.theme.accent)
    }

    /// Running text.
    pub fn text(&self, size: Length) -> Type<'_> {
        self.set(&self.text, size, 1.42)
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
