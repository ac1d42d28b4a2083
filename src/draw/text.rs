//! Setting text: choosing a font for each character, then measuring and placing lines.

use super::breaking::longest_start;
use super::shaping::Shaped;
use super::{Colour, Font, Frame, Glyph, Hyphenation, Item, Length, Point, Rect, Text};
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, PoisonError, RwLock};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// A face clears its cache of shaped texts once that holds so many. Hints are nearly all different.
const MOST_CACHED: usize = 2048;

/// Every face ends in these. Few books need them, so they are not read until one does.
static LAST_RESORTS: [LazyLock<Arc<Font>>; 2] =
    [LazyLock::new(Font::emoji), LazyLock::new(Font::symbols)];

/// A font, and those that stand in for the characters it lacks.
#[derive(Debug)]
pub struct Face {
    fonts: Vec<Arc<Font>>,
    /// Books repeat their few words thousands of times. There is a map for each direction.
    shaped: [RwLock<HashMap<String, Arc<[ShapedRun]>>>; 3],
}

#[derive(Debug)]
struct ShapedRun {
    font: Arc<Font>,
    glyphs: Vec<Shaped>,
}

/// `text` as it is printed: composed, on one line, and without invisible formatting marks.
pub fn printable(text: &str) -> String {
    let invisible = |c: &char| {
        matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}')
    };
    let breaks = |c| matches!(c, '\n' | '\r' | '\t' | '\u{2028}' | '\u{2029}');
    text.nfc().filter(|c| !invisible(c)).map(|c| if breaks(c) { ' ' } else { c }).collect()
}

impl Face {
    pub fn new(fonts: Vec<Arc<Font>>) -> Self {
        Self { fonts, shaped: Default::default() }
    }

    fn all_fonts(&self) -> impl Iterator<Item = &Arc<Font>> {
        self.fonts.iter().chain(LAST_RESORTS.iter().map(|font| &**font))
    }

    fn font_for(&self, character: char) -> Option<&Arc<Font>> {
        self.all_fonts().find(|font| !character.is_control() && font.glyph(character).is_some())
    }

    /// Each character with its font. Those that make one sign, such as a letter and its accent or
    /// the parts of an emoji, share a font if any has them all.
    fn with_fonts<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (char, &'a Arc<Font>)> {
        text.graphemes(true).flat_map(move |sign| {
            let has_all = |font: &&Arc<Font>| sign.chars().all(|part| font.glyph(part).is_some());
            let shared = self.all_fonts().find(has_all);
            let font = move |part| shared.or_else(|| self.font_for(part)).unwrap_or(&self.fonts[0]);
            sign.chars().map(move |part| (part, font(part)))
        })
    }

    /// The first character of `text` that none of the fonts has.
    pub fn missing(&self, text: &str) -> Option<char> {
        printable(text).chars().find(|&character| self.font_for(character).is_none())
    }

    fn runs(&self, text: &str, direction: Option<Level>) -> Arc<[ShapedRun]> {
        let shaped = &self.shaped[direction.map_or(2, |level| usize::from(level.is_rtl()))];
        if let Some(runs) = shaped.read().unwrap_or_else(PoisonError::into_inner).get(text) {
            return runs.clone();
        }
        let runs: Arc<[ShapedRun]> = self.shape(&printable(text), direction).into();
        let mut shaped = shaped.write().unwrap_or_else(PoisonError::into_inner);
        if shaped.len() >= MOST_CACHED {
            shaped.clear();
        }
        shaped.insert(text.to_owned(), runs.clone());
        runs
    }

    fn shape(&self, text: &str, direction: Option<Level>) -> Vec<ShapedRun> {
        if text.is_empty() {
            return vec![];
        }
        let (levels, spans) = ParagraphBidiInfo::new(text, direction).visual_runs(0..text.len());
        let mut runs = vec![];
        for span in spans {
            let right_to_left = levels[span.start].is_rtl();
            let first = runs.len();
            let characters = Vec::from_iter(self.with_fonts(&text[span]));
            for piece in characters.chunk_by(|(_, one), (_, next)| Arc::ptr_eq(one, next)) {
                let (text, font) = (String::from_iter(piece.iter().map(|own| own.0)), piece[0].1);
                let glyphs = font.shape(&text, right_to_left);
                runs.push(ShapedRun { font: font.clone(), glyphs });
            }
            if right_to_left {
                runs[first..].reverse();
            }
        }
        runs
    }
}

/// Which part of a line stands at the point given for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// How far across a width the alignment lies.
    pub fn share(self) -> f32 {
        match self {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        }
    }
}

/// A face at a size, in a colour.
#[derive(Debug, Clone, Copy)]
pub struct Type<'a> {
    pub face: &'a Face,
    pub size: Length,
    pub colour: Colour,
    /// The distance between baselines, as a multiple of the size.
    pub leading: f32,
    /// None keeps words whole.
    pub hyphenation: Option<Hyphenation>,
}

/// One line of shaped text.
#[derive(Debug, Clone)]
pub struct Line {
    /// Includes any ink that overhangs the ends, so that aligned text never leaves its box.
    pub width: Length,
    pub(super) direction: Option<Level>,
    overhang: f32,
    size: Length,
    colour: Colour,
    runs: Arc<[ShapedRun]>,
}

impl<'a> Type<'a> {
    /// How far accented capitals rise above the baseline, and tails fall below it, in ems.
    pub const ASCENT: f32 = 0.98;
    pub const DESCENT: f32 = 0.3;

    pub fn sized(self, size: Length) -> Self {
        Self { size, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn cap_height(self) -> Length {
        self.size * self.face.fonts[0].cap_height
    }

    /// The height of a box that holds `lines` lines.
    pub fn height(self, lines: usize) -> Length {
        self.size * (Self::ASCENT + Self::DESCENT + self.leading * (lines as f32 - 1.0))
    }

    pub fn line(self, text: &str) -> Line {
        self.directed_line(text, None)
    }

    /// `direction` is that of the line's paragraph. With none, its own first letter decides.
    pub(super) fn directed_line(self, text: &str, direction: Option<Level>) -> Line {
        let runs = self.face.runs(text, direction);
        let mut pen = 0f32;
        let mut left = 0f32;
        let mut right = 0f32;
        for (font, glyph) in runs.iter().flat_map(|run| run.glyphs.iter().map(|g| (&run.font, g))) {
            if let Some([from, _, to, _]) = font.extents(glyph.id) {
                left = left.min(pen + glyph.offset.0 + from);
                right = right.max(pen + glyph.offset.0 + to);
            }
            pen += glyph.advance;
        }
        let width = self.size * (right.max(pen) - left);
        Line { width, direction, overhang: -left, size: self.size, colour: self.colour, runs }
    }

    pub fn width(self, text: &str) -> Length {
        self.line(text).width
    }

    /// One line no wider than `width`: shrunk as far as `least`, then cut short with an ellipsis.
    pub fn squeezed(self, text: &str, width: Length, least: Length) -> Line {
        let natural = self.width(text);
        let shrunk = self.sized((self.size * (width / natural).min(1.0)).max(least.min(self.size)));
        if shrunk.width(text) <= width + Length::HAIR / 2.0 {
            return shrunk.line(text);
        }
        let room = width - shrunk.width("…") * 1.2;
        let kept = &text[..longest_start(text, |end| shrunk.width(&text[..end]) <= room)];
        let cut = shrunk.line(&format!("{}…", kept.trim_end()));
        if cut.width <= width { cut } else { shrunk.line("") }
    }
}

impl Frame {
    /// Sets `line` on the baseline through `at`, and returns the box that it takes.
    pub fn write(&mut self, line: &Line, at: Point, align: Align) -> Rect {
        let start = at.shifted(line.width, -align.share(), 0.0);
        let mut pen = line.overhang;
        for run in line.runs.iter() {
            let glyphs =
                run.glyphs.iter().map(|&Shaped { id, character, ref cluster, advance, offset }| {
                    let at = start.shifted(line.size, pen + offset.0, offset.1);
                    pen += advance;
                    Glyph { id, character, cluster: cluster.clone(), at }
                });
            let size = line.size;
            let colour = line.colour;
            match self.items.last_mut() {
                Some(Item::Text(last))
                    if Arc::ptr_eq(&last.font, &run.font)
                        && (last.size, last.colour) == (size, colour) =>
                {
                    last.glyphs.extend(glyphs);
                }
                _ => {
                    let font = run.font.clone();
                    let glyphs = glyphs.collect();
                    self.items.push(Item::Text(Text { font, size, colour, glyphs }));
                }
            }
        }
        Rect::new(start.x, start.y - line.size * 0.8, line.width, line.size * 1.05)
    }

    /// Centres digits or capitals on `centre` by their own height, not by the font's line box.
    pub fn write_centred(&mut self, line: &Line, centre: Point) {
        let Some(ShapedRun { font, glyphs }) = line.runs.first() else { return };
        let is_figure = glyphs.first().is_some_and(|glyph| glyph.character.is_ascii_digit());
        let height = if is_figure { font.figure_height() } else { font.cap_height };
        self.write(line, centre.shifted(line.size, 0.0, height / 2.0), Align::Centre);
    }
}
