//! Recording text. Each glyph keeps its outline and what it reads as, and nothing else of its font.

use super::Recorder;
use super::geometry::{path, transform};
use crate::draw::Colour;
use crate::draw::artwork::{Clip, FigureKind, Letter, Mark, PathFigure, Region, Scene, SceneNode};
use hayro_interpret::color::{AlphaColor, Color};
use hayro_interpret::font::{Glyph, GlyphId, PositionedGlyph, Type3Glyph};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::kurbo::Affine;
use hayro_interpret::{self as hayro, CacheKey, DrawMode, DrawProps};
use std::sync::Arc;
use tiny_skia::{FillRule, Path};
use unicode_normalization::UnicodeNormalization;

/// A glyph may read as a few letters, as a ligature does. More would be text that nobody can see.
const LONGEST_TEXT: usize = 8;
/// A drawn glyph is tried in this colour, to see whether it takes the colour that it is given.
const TRIAL: [u8; 3] = [1, 2, 3];

fn text_of(glyph: &Glyph) -> String {
    match glyph.as_unicode() {
        // Spelt out, a ligature such as `ﬁ` is found by a search for its letters.
        Some(BfString::Char(ligature @ 'ﬀ'..='ﬆ')) => ligature.nfkc().collect(),
        Some(BfString::Char(letter)) => letter.into(),
        Some(BfString::String(text)) => text.chars().take(LONGEST_TEXT).collect(),
        None => String::new(),
    }
}

impl Recorder<'_> {
    pub(super) fn draw_glyph<'a>(
        &mut self,
        glyph: &PositionedGlyph<'a>,
        props: &DrawProps<'a>,
        mode: &DrawMode,
    ) {
        let figure = self.figure(glyph);
        match (figure, mode, &**glyph) {
            (Some(figure), DrawMode::Stroke(stroke), _) => {
                let outline = figure.outline.clone().transform(transform(glyph.transform()));
                self.stroke(outline, stroke, props);
            }
            (Some(figure), ..) => {
                let transform = transform(props.transform * glyph.transform());
                self.paint(Some(Region { figure, transform }), props);
            }
            (None, _, Glyph::Type3(drawn)) if self.clip().is_some() => {
                drawn.interpret(self, props.transform, glyph.transform(), &props.paint);
            }
            (None, ..) => {}
        }
    }

    /// None for a space, and for a drawn glyph that is more than one outline.
    fn figure(&mut self, glyph: &Glyph) -> Option<Arc<PathFigure>> {
        let outline_key = match glyph {
            Glyph::Outline(own) => own.identifier().cache_key(),
            Glyph::Type3(drawn) => drawn.cache_key(),
        };
        let key = (outline_key, glyph.char_code());
        if let Some(known) = self.glyphs.get(&key) {
            return known.clone();
        }
        let text = text_of(glyph);
        let (outline, advance) = match glyph {
            Glyph::Outline(own) => {
                let is_blank =
                    text.chars().all(|letter| letter.is_whitespace() || letter.is_control());
                self.lacks_glyph |= own.glyph_id() == GlyphId::NOTDEF && !is_blank;
                (path(&own.outline()).zip(Some(FillRule::Winding)), own.advance_width())
            }
            Glyph::Type3(drawn) => (self.drawn_outline(drawn), drawn.advance_width()),
        };
        let figure = outline.map(|(outline, rule)| {
            let advance = advance.unwrap_or(outline.bounds().right());
            let source = FigureKind::Glyph(Letter { text, advance });
            Arc::new(PathFigure { outline, rule, source })
        });
        self.glyphs.insert(key, figure.clone());
        figure
    }

    fn drawn_outline(&self, glyph: &Type3Glyph) -> Option<(Path, FillRule)> {
        let [red, green, blue] = TRIAL;
        let trial = Color::from_rgba(AlphaColor::from_rgba8(red, green, blue, u8::MAX));
        let trial = hayro::Paint::Color(trial);
        // A glyph's own units say nothing of how much of the page it covers, so it is counted apart.
        let scene = Scene::new(self.scene.size);
        let draw = |recorder: &mut Recorder| {
            glyph.interpret(recorder, Affine::IDENTITY, Affine::IDENTITY, &trial)
        };
        let nodes = Recorder::new(&scene).apart(Clip::default(), draw);
        let [SceneNode::Mark(Mark { shape, paint, clip, .. })] = &nodes[..] else { return None };
        let is_plain = *clip == Clip::default() && paint.colour() == Some(Colour(TRIAL));
        (is_plain && !scene.budget.is_spent())
            .then_some((shape.placed_outline()?, shape.figure.rule))
    }
}
