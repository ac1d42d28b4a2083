//! Paragraphs in one type: wrapping them, and stacking their lines.

use super::breaking::{Breaker, Broken, Stretch};
use super::text::Line;
use super::{Align, Frame, Length, Point, Size, Type};

impl Type<'_> {
    /// Breaks `text` into lines no wider than `width`.
    fn broken(self, text: &str, width: Length) -> Broken {
        let fullness = |line: &Stretch| self.width(&line.text(text)) / width.max(Length::HAIR);
        Breaker { text, hyphenation: self.hyphenation, fullness: &fullness }.broken()
    }

    pub fn splits_a_word(self, text: &str, width: Length) -> bool {
        self.broken(text, width).is_split
    }

    pub fn wrap(self, text: &str, width: Length) -> Vec<Line> {
        let lines = self.broken(text, width).lines.into_iter();
        lines.map(|line| self.directed_line(&line.text(text), Some(line.direction))).collect()
    }

    /// Wrapped text in a frame of `width`.
    pub fn paragraph(self, text: &str, width: Length, align: Align) -> Frame {
        self.stack(&self.wrap(text, width), width, align)
    }

    /// Display text: shrunk as far as `least` to fit `room` with no word split, its lines evened
    /// out. None if it does not fit even so.
    pub fn display(self, text: &str, room: Size, least: Length, align: Align) -> Option<Frame> {
        let mut set = Type { hyphenation: None, ..self };
        let count = loop {
            let Broken { lines, is_split: split } = set.broken(text, room.width);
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
            let Broken { lines, is_split: split } = set.broken(text, measure);
            (lines.len(), split) == count
        });
        Some(set.stack(&set.wrap(text, even.last().unwrap_or(room.width)), room.width, align))
    }

    /// Lines that run from right to left are set flush right where others would be flush left.
    pub fn stack(self, lines: &[Line], width: Length, align: Align) -> Frame {
        let mut frame = Frame::new(Size::new(width, self.height(lines.len())));
        for (index, line) in lines.iter().enumerate() {
            let baseline = self.size * (Self::ASCENT + self.leading * index as f32);
            let is_mirrored =
                align == Align::Left && line.direction.is_some_and(|own| own.is_rtl());
            let align = if is_mirrored { Align::Right } else { align };
            frame.write(line, Point::new(width * align.share(), baseline), align);
        }
        frame
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Item;

    /// Each line's characters as they stand from left to right, and where it starts.
    fn lines(text: &str, width: f32) -> Vec<(String, f32)> {
        let style = crate::testing::book("").unwrap().style;
        let frame = style.label(Length::pt(10.0)).paragraph(text, Length::pt(width), Align::Left);
        let texts = frame
            .items
            .iter()
            .filter_map(|item| if let Item::Text(text) = item { Some(text) } else { None });
        let glyphs: Vec<_> = texts.flat_map(|text| &text.glyphs).collect();
        let lines = glyphs.chunk_by(|a, b| a.at.y == b.at.y);
        lines
            .map(|line| (line.iter().map(|glyph| glyph.character).collect(), line[0].at.x.to_pt()))
            .collect()
    }

    #[test]
    fn a_soft_hyphen_prints_only_where_it_breaks_a_word() {
        let texts = |width| {
            lines("Zahlen\u{ad}rätsel\u{ad}buch", width)
                .into_iter()
                .map(|line| line.0)
                .collect::<Vec<_>>()
        };
        assert_eq!(texts(200.0), ["Zahlenrätselbuch"]);
        assert_eq!(texts(60.0), ["Zahlenrätsel-", "buch"]);
        // The word would fit here, but not with its hyphen.
        let style = crate::testing::book("").unwrap().style;
        let word = style.label(Length::pt(10.0)).width("Zahlenrätsel").to_pt();
        assert_eq!(texts(word + 1.0), ["Zahlen-", "rätselbuch"]);
    }

    #[test]
    fn each_paragraph_is_flush_with_the_side_that_it_starts_from() {
        let set = lines("שלום\nHello\nمرحبا", 200.0);
        assert!(set[0].1 > 150.0 && set[1].1 < 1.0 && set[2].1 > 150.0, "{set:?}");
        // A later line keeps its paragraph's direction, even if it starts with a Latin word.
        let set = lines("שלוםשלום Sudoku.", 70.0);
        assert!(set[1].0 == ".Sudoku" && set[1].1 > 20.0, "{set:?}");
    }
}
