//! Setting text: choosing a font for each character, then measuring, wrapping and placing lines.

use super::font::Shaped;
use super::{Colour, Font, Frame, Glyph, Item, Length, Point, Rect, Size, Text};
use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};
use unicode_bidi::ParagraphBidiInfo;
use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_normalization::UnicodeNormalization;

/// A font, and those that stand in for the characters it lacks.
#[derive(Debug)]
pub struct Face {
    fonts: Vec<Arc<Font>>,
    /// Books repeat their few words thousands of times.
    shaped: RwLock<HashMap<String, Arc<[Run]>>>,
}

#[derive(Debug)]
struct Run {
    font: Arc<Font>,
    glyphs: Vec<Shaped>,
}

/// `text` as it is printed: composed, on one line, and without invisible formatting marks.
fn printable(text: &str) -> String {
    let invisible =
        |c: &char| matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' | '\u{fe0f}');
    let breaks = |c| matches!(c, '\n' | '\r' | '\t' | '\u{2028}' | '\u{2029}');
    text.nfc().filter(|c| !invisible(c)).map(|c| if breaks(c) { ' ' } else { c }).collect()
}

impl Face {
    pub fn new(fonts: Vec<Arc<Font>>) -> Self {
        Self { fonts, shaped: RwLock::default() }
    }

    fn font_for(&self, character: char) -> Option<&Arc<Font>> {
        self.fonts.iter().find(|font| !character.is_control() && font.has(character))
    }

    /// The first character of `text` that none of the fonts has.
    pub fn missing(&self, text: &str) -> Option<char> {
        printable(text).chars().find(|&character| self.font_for(character).is_none())
    }

    fn runs(&self, text: &str) -> Arc<[Run]> {
        if let Some(runs) = self.shaped.read().unwrap_or_else(PoisonError::into_inner).get(text) {
            return runs.clone();
        }
        let runs: Arc<[Run]> = self.shape(&printable(text)).into();
        let mut shaped = self.shaped.write().unwrap_or_else(PoisonError::into_inner);
        shaped.insert(text.to_owned(), runs.clone());
        runs
    }

    fn shape(&self, text: &str) -> Vec<Run> {
        if text.is_empty() {
            return vec![];
        }
        let (levels, spans) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        let mut runs = vec![];
        for span in spans {
            let right_to_left = levels[span.start].is_rtl();
            let mut pieces: Vec<(&Arc<Font>, String)> = vec![];
            for character in text[span].chars() {
                let font = self.font_for(character).unwrap_or(&self.fonts[0]);
                match pieces.last_mut() {
                    Some((last, piece)) if Arc::ptr_eq(last, font) => piece.push(character),
                    _ => pieces.push((font, character.into())),
                }
            }
            if right_to_left {
                pieces.reverse();
            }
            runs.extend(pieces.into_iter().map(|(font, piece)| Run {
                font: font.clone(),
                glyphs: font.shape(&piece, right_to_left),
            }));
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
}

/// One line of shaped text.
#[derive(Debug, Clone)]
pub struct Line {
    /// Includes any ink that overhangs the ends, so that aligned text never leaves its box.
    pub width: Length,
    overhang: f32,
    size: Length,
    colour: Colour,
    runs: Arc<[Run]>,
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
        let runs = self.face.runs(text);
        let (mut pen, mut left, mut right) = (0f32, 0f32, 0f32);
        for (font, glyph) in runs.iter().flat_map(|run| run.glyphs.iter().map(|g| (&run.font, g))) {
            if let Some([from, _, to, _]) = font.extents(glyph.id) {
                (left, right) =
                    (left.min(pen + glyph.offset.0 + from), right.max(pen + glyph.offset.0 + to));
            }
            pen += glyph.advance;
        }
        let width = self.size * (right.max(pen) - left);
        Line { width, overhang: -left, size: self.size, colour: self.colour, runs }
    }

    pub fn width(self, text: &str) -> Length {
        self.line(text).width
    }

    /// How many bytes of `text` fit in `width`; at least one character.
    fn fitting(self, text: &str, width: Length) -> usize {
        // No line holds more than a few hundred characters, so a huge word is not all shaped.
        let ends: Vec<usize> =
            text.char_indices().take(400).map(|(at, c)| at + c.len_utf8()).collect();
        let fit = ends.partition_point(|&end| self.width(&text[..end]) <= width);
        ends.get(fit.saturating_sub(1)).copied().unwrap_or(0)
    }

    /// One line no wider than `width`: shrunk as far as `least`, then cut short with an ellipsis.
    pub fn squeezed(self, text: &str, width: Length, least: Length) -> Line {
        let natural = self.width(text);
        let shrunk = self.sized((self.size * (width / natural).min(1.0)).max(least.min(self.size)));
        if shrunk.width(text) <= width + Length::HAIR / 2.0 {
            return shrunk.line(text);
        }
        let kept = &text[..shrunk.fitting(text, width - shrunk.width("…") * 1.2)];
        let cut = shrunk.line(&format!("{}…", kept.trim_end()));
        if cut.width <= width { cut } else { shrunk.line("") }
    }

    /// Breaks `text` into lines no wider than `width`. Also says whether a word had to be split.
    fn broken(self, text: &str, width: Length) -> (Vec<&str>, bool) {
        let (mut lines, mut split) = (vec![], false);
        let (mut start, mut end) = (0, 0);
        let fits = |line: &str| line.len() < 2000 && self.width(line.trim_end()) <= width;
        for (next, opportunity) in linebreaks(text) {
            if end > start && !fits(&text[start..next]) {
                lines.push(text[start..end].trim_end());
                start = end;
            }
            while start < next && !fits(&text[start..next]) {
                let cut = start + self.fitting(&text[start..next], width);
                lines.push(&text[start..cut]);
                (start, split) = (cut, true);
            }
            end = next;
            if opportunity == BreakOpportunity::Mandatory {
                lines.push(text[start..end].trim_end());
                start = end;
            }
        }
        (lines, split)
    }

    pub fn wrap(self, text: &str, width: Length) -> Vec<Line> {
        self.broken(text, width).0.into_iter().map(|line| self.line(line)).collect()
    }

    /// Wrapped text in a frame of `width`.
    pub fn paragraph(self, text: &str, width: Length, align: Align) -> Frame {
        self.stack(&self.wrap(text, width), width, align)
    }

    /// Display text: shrunk as far as `least` to fit `room` with no word split, its lines evened
    /// out. None if it does not fit even so.
    pub fn display(self, text: &str, room: Size, least: Length, align: Align) -> Option<Frame> {
        let mut set = self;
        let count = loop {
            let (lines, split) = set.broken(text, room.width);
            let smallest = set.size <= least;
            if set.height(lines.len()) <= room.height && (!split || smallest) {
                break (lines.len(), split);
            }
            if smallest {
                return None;
            }
            set.size = (set.size * 0.92).max(least);
        };
        let measures = (0..12).map(|step| room.width * (1.0 - 0.04 * step as f32));
        let even = measures.take_while(|&measure| {
            let (lines, split) = set.broken(text, measure);
            (lines.len(), split) == count
        });
        Some(set.stack(&set.wrap(text, even.last().unwrap_or(room.width)), room.width, align))
    }

    pub fn stack(self, lines: &[Line], width: Length, align: Align) -> Frame {
        let mut frame = Frame::new(Size::new(width, self.height(lines.len())));
        for (index, line) in lines.iter().enumerate() {
            let baseline = self.size * (Self::ASCENT + self.leading * index as f32);
            frame.write(line, Point::new(width * align.share(), baseline), align);
        }
        frame
    }
}

impl Frame {
    /// Sets `line` on the baseline through `at`, and returns the box that it takes.
    pub fn write(&mut self, line: &Line, at: Point, align: Align) -> Rect {
        let start = at.shifted(line.width, -align.share(), 0.0);
        let mut pen = line.overhang;
        for run in line.runs.iter() {
            let glyphs = run.glyphs.iter().map(|&Shaped { id, character, advance, offset }| {
                let at = start.shifted(line.size, pen + offset.0, offset.1);
                pen += advance;
                Glyph { id, character, at }
            });
            let (size, colour) = (line.size, line.colour);
            match self.items.last_mut() {
                Some(Item::Text(last))
                    if Arc::ptr_eq(&last.font, &run.font)
                        && (last.size, last.colour) == (size, colour) =>
                {
                    last.glyphs.extend(glyphs);
                }
                _ => {
                    let (font, glyphs) = (run.font.clone(), glyphs.collect());
                    self.items.push(Item::Text(Text { font, size, colour, glyphs }));
                }
            }
        }
        Rect::new(start.x, start.y - line.size * 0.8, line.width, line.size * 1.05)
    }

    /// Centres digits or capitals on `centre` by their own height, not by the font's line box.
    pub fn write_centred(&mut self, line: &Line, centre: Point) {
        let Some(Run { font, glyphs }) = line.runs.first() else { return };
        let is_figure = glyphs.first().is_some_and(|glyph| glyph.character.is_ascii_digit());
        let height = if is_figure { font.figure_height() } else { font.cap_height };
        self.write(line, centre.shifted(line.size, 0.0, height / 2.0), Align::Centre);
    }
}
