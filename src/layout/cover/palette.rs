//! A cover's colours, which all follow from its ground.

use crate::draw::Colour;
use crate::spec::{Book, Cover, Paint};

/// WCAG's least contrast for large type.
const READABLE: f32 = 3.0;
/// A badge or a disc still stands out at this.
const VISIBLE: f32 = 2.0;

/// The shares of black in the deep tone, and of the ground in the pale one.
const DEEP: f32 = 0.5;
const PALE: f32 = 0.12;
/// A ground is deepened by so much black at a time.
const DEEPENING: f32 = 0.02;
/// The shares of another colour in the two tones of a pattern.
const FAINT_TONES: [f32; 2] = [0.06, 0.12];

/// White or black, whichever suits `behind` and can be read on it.
fn plain_on(behind: Colour) -> Colour {
    let usual = behind.contrast();
    if usual.contrast_with(behind) >= READABLE { usual } else { usual.contrast() }
}

pub struct Palette {
    pub ground: Colour,
    pub text: Colour,
    /// Where a picture hides the ground, the text may have a colour like it.
    text_shows_on_ground: bool,
    highlight: Colour,
}

impl Palette {
    pub fn new(book: &Book, cover: &Cover) -> Self {
        let asked = cover.ground();
        let mut ground = asked;
        // The volumes of a series must not differ in the colour of their type.
        let is_in_series =
            book.texts.volume.is_some() && cover.colour.is_some() && cover.text_colour.is_none();
        if is_in_series {
            let mut shades = (0..).map(|step| asked.blend(Colour::BLACK, DEEPENING * step as f32));
            let is_readable = |shade: &Colour| shade.contrast_with(Colour::WHITE) >= READABLE;
            ground = shades.find(is_readable).unwrap_or(Colour::BLACK);
        }
        let text = cover.text_colour.unwrap_or(if is_in_series {
            Colour::WHITE
        } else {
            plain_on(ground)
        });
        Self {
            ground,
            text,
            text_shows_on_ground: !cover.is_text_lost_on_ground(),
            highlight: cover.design.highlight,
        }
    }

    pub fn colour(&self, paint: Paint) -> Colour {
        match paint {
            Paint::Cover => self.ground,
            Paint::Text => self.text,
            Paint::Highlight => self.highlight,
            Paint::Deep => self.ground.blend(Colour::BLACK, DEEP),
            Paint::Pale => self.ground.tint(PALE),
            Paint::Own(colour) => colour,
        }
    }

    /// `paint`, unless it would be lost on `behind`.
    pub fn on(&self, behind: Colour, paint: Paint) -> Colour {
        let wanted = self.colour(paint);
        if wanted.contrast_with(behind) >= READABLE {
            wanted
        } else if behind == self.ground && self.text_shows_on_ground {
            self.text
        } else {
            plain_on(behind)
        }
    }

    /// For a badge or a disc. Only the highlight has to stand out from what is `behind` it.
    pub fn fill_on(&self, behind: Colour, paint: Paint) -> Colour {
        let wanted = self.colour(paint);
        let is_lost = paint == Paint::Highlight && wanted.contrast_with(behind) < VISIBLE;
        if is_lost { self.on(behind, paint) } else { wanted }
    }

    /// For small type on a badge or a disc.
    pub fn type_on(fill: Colour) -> Colour {
        let is_light = fill.contrast_with(Colour::BLACK) > fill.contrast_with(Colour::WHITE) * 1.5;
        if is_light { Colour::BLACK } else { Colour::WHITE }
    }

    /// Two faint tones of the ground, for a pattern. They tend towards the text's colour, or away from
    /// it if type that can be read on the ground would be lost on them.
    pub fn faint_tones(&self) -> [Colour; 2] {
        let tones = |towards| FAINT_TONES.map(|share| self.ground.blend(towards, share));
        let inks = [Paint::Text, Paint::Highlight].map(|paint| self.on(self.ground, paint));
        let [_, furthest] = tones(self.text);
        let is_readable = inks.iter().all(|ink| ink.contrast_with(furthest) >= READABLE);
        tones(if is_readable { self.text } else { self.text.contrast() })
    }

    /// What a picture is shaded with, for the text to be read over it.
    pub fn scrim(&self) -> Colour {
        /// The share of black in a dark scrim.
        const DARK: f32 = 0.8;
        if self.text.contrast() == Colour::BLACK {
            self.ground.blend(Colour::BLACK, DARK)
        } else {
            Colour::WHITE
        }
    }
}
