//! Drawing a planned caption around its grid.

use super::{
    AFTER_NUMBER, BEFORE_PIPS, BEFORE_REFERENCE, Caption, DatePlace, OVER_REFERENCES, OVER_RULES,
    PageReference, ReferenceStyle, UNDER_ROW, reference_text,
};
use crate::draw::{Align, Colour, Frame, HeadingStyle, Length, Path, Point, Rect, Size, Type};
use crate::kinds::Level;
use crate::layout::furniture::qr_code;
use crate::spec::{Book, DateHeading};
use crate::text::Word;

/// In ems.
const BEFORE_BLANK: f32 = 0.35;

/// What one grid's caption says.
pub struct CaptionText<'a> {
    pub label: &'a str,
    pub date: Option<DateHeading>,
    pub level: Option<Level>,
    pub references: &'a [PageReference],
    /// For its QR code.
    pub address: Option<String>,
}

impl Caption {
    /// A frame that holds `grid` with its caption.
    pub fn draw(&self, book: &Book, grid: Frame, text: CaptionText) -> Frame {
        let CaptionText { label, date, level, references, address } = text;
        let style = &book.style;
        let size = self.size;
        let Size { width, height } = grid.size;
        let mut frame = Frame::new(Size::new(width, self.above + height + self.below));
        let row = Rect::new(Length::ZERO, self.over_row(), width, self.row_height());
        let accent = style.theme.accent;
        let (number_type, heading, small) =
            (self.number_type(style), self.date_type(style), self.small(style));
        let number_width = self.number_width(style, label);
        let mut ink = Colour::BLACK;
        let mut baseline = row.bottom() - size * Type::DESCENT;
        if self.is_filled() {
            baseline = row.y + (row.height + number_type.cap_height()) / 2.0;
        }
        match self.heading {
            HeadingStyle::Badge => frame
                .fill(Path::rounded(Rect { width: number_width, ..row }, row.height / 2.0), accent),
            HeadingStyle::Band => {
                frame.fill(Path::rect(row), accent);
                ink = accent.contrast();
            }
            HeadingStyle::Plain | HeadingStyle::Light => {}
        }
        let at = Point::new(self.padding() + number_width / 2.0, baseline);
        frame.write(&number_type.line(label), at, Align::Centre);
        let mut after_number = self.padding() + number_width + size * AFTER_NUMBER;
        if let Some((date, place)) = date.zip(self.date) {
            let text = match place {
                DatePlace::Above => date.long,
                DatePlace::ShortAbove | DatePlace::Beside => date.short,
            };
            let (set, start) = if place == DatePlace::Beside {
                (small, Point::new(number_width + size * AFTER_NUMBER, baseline))
            } else {
                (heading, Point::new(Length::ZERO, heading.size * Type::ASCENT))
            };
            let area = frame.write(&set.line(&text), start, Align::Left);
            if place == DatePlace::Beside {
                after_number = area.right() + size * AFTER_NUMBER;
            }
        }
        if let Some(name) =
            self.kind_name.as_ref().filter(|_| self.is_name_in_row && level.is_some())
        {
            let set =
                if self.heading == HeadingStyle::Band { heading.coloured(ink) } else { heading };
            frame.write(&set.line(name), Point::new(after_number, baseline), Align::Left);
            after_number += self.name_width(style);
        } else if let Some(name) = self.kind_name.as_ref().filter(|_| !self.is_name_in_row) {
            let start = Point::new(Length::ZERO, self.date_height() + heading.size * Type::ASCENT);
            frame.write(&heading.squeezed(name, width, style.least.text), start, Align::Left);
        }

        if let Some(level) = level {
            let word = style.label(size).coloured(ink).line(book.words.get(level));
            // With nothing else on the line, the level goes to the far end to balance the number.
            let x = if self.references == ReferenceStyle::Beside && !references.is_empty() {
                after_number
            } else {
                width - self.padding() - word.width - size * BEFORE_PIPS - self.pips.width(size)
            };
            frame.write(&word, Point::new(x, baseline), Align::Left);
            let colour = if self.heading == HeadingStyle::Band { ink } else { accent };
            let start = Point::new(x + word.width + size * BEFORE_PIPS, baseline);
            self.pips.draw(&mut frame, style, level, start, self.pip_size, colour);
        }

        let under = self.above + height + size * OVER_REFERENCES + small.size * Type::ASCENT;
        let under_row = row.bottom() + size * UNDER_ROW;
        let is_band = self.heading == HeadingStyle::Band;
        let rules_top = if is_band { row.bottom() } else { under_row } + size * OVER_RULES;
        let (mut pen, set) = match self.references {
            ReferenceStyle::AfterRules(down) => (Point::new(width, rules_top + down), small),
            ReferenceStyle::Beside | ReferenceStyle::Brief => {
                (Point::new(width - self.padding(), baseline), small.coloured(ink))
            }
            _ => (Point::new(width, under), small),
        };
        for PageReference { key, folio, link } in references.iter().rev() {
            let key = if self.references == ReferenceStyle::Brief { Word::Page } else { *key };
            let line = set.line(&reference_text(&book.words, key, folio));
            let area = frame.write(&line, pen, Align::Right);
            if let Some(page) = *link {
                frame.link(area, page);
            }
            match self.references {
                ReferenceStyle::Stacked => pen.y += small.size * small.leading,
                _ => pen.x -= line.width + size * BEFORE_REFERENCE,
            }
        }
        if let Some(name) =
            self.kind_name.as_ref().filter(|_| self.is_name_in_row && level.is_none())
        {
            let end = if pen.y == baseline { pen.x } else { width };
            let name = small.line(name);
            if after_number + name.width <= end {
                frame.write(&name, Point::new(after_number, baseline), Align::Left);
            }
        }
        if let Some(rules) = &self.rules {
            if !is_band {
                frame.rule(Point::new(Length::ZERO, under_row), width, style.hairline());
            }
            frame.place(Point::new(Length::ZERO, rules_top), rules.clone());
        }
        if self.blanks_per_line > 0 {
            self.draw_blanks(&mut frame, book);
        }
        if let Some((address, side)) = address.zip(self.code_side) {
            let corner = Point::new(width - side, frame.size.height - side);
            frame.place(corner, qr_code::draw(&address, side));
        }
        frame.place(Point::new(Length::ZERO, self.above), grid);
        frame
    }

    fn draw_blanks(&self, frame: &mut Frame, book: &Book) {
        let style = &book.style;
        let set = self.small(&book.style);
        let lines = self.blanks.chunks(self.blanks_per_line).rev();
        for (up, blanks) in lines.enumerate() {
            let baseline = frame.size.height
                - self.code_height()
                - set.size * Type::DESCENT
                - self.blank_pitch() * up as f32;
            let pitch = (frame.size.width + self.size) / blanks.len() as f32;
            for (column, &blank) in blanks.iter().enumerate() {
                let start = Point::new(pitch * column as f32, baseline);
                let label = set.line(book.words.get(blank));
                frame.write(&label, start, Align::Left);
                let indent = label.width + self.size * BEFORE_BLANK;
                frame.rule(
                    start.shifted(indent, 1.0, 0.0),
                    pitch - self.size - indent,
                    style.hairline(),
                );
            }
        }
    }
}
