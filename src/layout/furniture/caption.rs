//! What stands with a grid: its number, its level in a word and in pips, and page references.

use super::pips::Pips;
use crate::draw::{
    Align, Colour, Frame, HeadingStyle, Length, Path, Point, Rect, Size, Style, Type,
};
use crate::kinds::Level;
use crate::spec::Book;
use crate::text::{Word, Words};

/// The widest things that a run's captions may have to hold.
#[derive(Debug, Clone)]
pub struct Needs<'a> {
    pub words: &'a Words,
    pub last_number: usize,
    /// Empty for answers, which show no level.
    pub levels: Vec<Level>,
    pub pips: Pips,
    /// The keys of the references' words.
    pub references: Vec<Word>,
    pub last_page: usize,
}

/// A page that a caption points to.
#[derive(Debug, Clone, Copy)]
pub struct Reference {
    pub key: Word,
    pub page: usize,
    /// False for a page of another document.
    pub linked: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum References {
    Beside,
    /// Beside, as a bare page number.
    Brief,
    Below,
    /// Below, one to a line.
    Stacked,
}

/// One arrangement, used for every grid of a run so that they all align.
#[derive(Debug, Clone)]
pub struct Caption {
    size: Length,
    heading: HeadingStyle,
    pips: Pips,
    references: References,
    blanks_per_line: usize,
    /// The heights over and under the grid.
    pub above: Length,
    pub below: Length,
}

/// A caption's type grows with its grid, between two sizes in points.
struct TypeScale {
    ems_across: f32,
    least: f32,
    most: f32,
}

impl TypeScale {
    fn for_width(&self, width: Length) -> Length {
        self.bound(width / self.ems_across)
    }

    fn bound(&self, size: Length) -> Length {
        size.within(self.least, self.most)
    }
}

const ANSWER_TYPE: TypeScale = TypeScale { ems_across: 15.0, least: 6.5, most: 9.0 };
const PUZZLE_TYPE: TypeScale = TypeScale { ems_across: 23.0, least: 9.0, most: 12.0 };
const NARROW_PUZZLE_TYPE: TypeScale = TypeScale { ems_across: 19.0, least: 7.5, most: 12.0 };

// Sizes of type, in ems of the caption's.
const SMALL_TYPE: f32 = 0.82;
const PLAIN_NUMBER: f32 = 1.25;
const LIGHT_NUMBER: f32 = 1.2;
const REVERSED_NUMBER: f32 = 1.1;

// Heights, in ems.
const ROW: f32 = 1.34;
const FILLED_ROW: f32 = 1.7;
const UNDER_ROW: f32 = 0.22;
const OVER_REFERENCES: f32 = 0.2;
const BLANK_PITCH: f32 = 1.9;

// Spaces along a line, in ems.
const AFTER_NUMBER: f32 = 0.65;
const BEFORE_PIPS: f32 = 0.45;
const BEFORE_BARE_PAGE: f32 = 0.6;
const BEFORE_BLANK: f32 = 0.35;
const BADGE_PADDING: f32 = 0.8;
const BAND_PADDING: f32 = 0.55;

/// Lines that are closer cannot be written on.
const LEAST_BLANK_PITCH: Length = Length::mm(7.0);
/// Shorter lines cannot be written on.
const LEAST_BLANK: Length = Length::mm(16.0);

fn reference_text(words: &Words, key: Word, page: usize) -> String {
    words.fill(key, &[("page", &page)])
}

impl Caption {
    /// The most compact arrangement that fits `width`.
    pub fn plan(book: &Book, needs: &Needs, width: Length) -> Option<Self> {
        let style = &book.style;
        let is_answer = needs.levels.is_empty();
        let size = if is_answer {
            ANSWER_TYPE.for_width(width)
        } else {
            // Small grids may go under the usual least size, sooner than have a caption too wide for them.
            NARROW_PUZZLE_TYPE
                .bound(PUZZLE_TYPE.for_width(width).min(width / NARROW_PUZZLE_TYPE.ems_across))
        };
        let mut caption = Self {
            size: size.max(style.least.text),
            heading: match style.theme.heading {
                HeadingStyle::Badge | HeadingStyle::Band if is_answer => HeadingStyle::Plain,
                heading => heading,
            },
            pips: needs.pips,
            references: References::Beside,
            blanks_per_line: 0,
            above: Length::ZERO,
            below: Length::ZERO,
        };
        let size = caption.size;
        let small = caption.small(style);
        let number = caption.number_width(style, needs.last_number) + caption.padding() * 2.0;
        let words =
            needs.levels.iter().map(|&level| style.label(size).width(needs.words.get(level)));
        let level = words
            .reduce(Length::max)
            .map(|word| word + size * (AFTER_NUMBER + BEFORE_PIPS) + needs.pips.width(size));
        let spare = width - number - level.unwrap_or_default();
        let widths = needs
            .references
            .iter()
            .map(|&key| small.width(&reference_text(needs.words, key, needs.last_page)));
        let in_a_row: Length = widths.clone().map(|width| width + size).sum();
        let bare_page = small.width(&reference_text(needs.words, Word::Page, needs.last_page));
        caption.references = if spare < Length::ZERO {
            return None;
        } else if in_a_row <= spare {
            References::Beside
        } else if is_answer && bare_page + size * BEFORE_BARE_PAGE <= spare {
            References::Brief
        } else if in_a_row - size <= width {
            References::Below
        } else if widths.clone().all(|each| each <= width) {
            References::Stacked
        } else {
            return None;
        };
        caption.above = caption.row_height()
            + if caption.heading == HeadingStyle::Band { Length::ZERO } else { size * UNDER_ROW };
        caption.below = caption.reference_lines(style, needs.references.len());
        let blanks = if is_answer { &[][..] } else { &style.theme.blanks };
        if let Some(label) =
            blanks.iter().map(|&blank| small.width(needs.words.get(blank))).reduce(Length::max)
        {
            caption.blanks_per_line = ((width / (label + LEAST_BLANK)) as usize).min(blanks.len());
            if caption.blanks_per_line == 0 {
                return None;
            }
            caption.below +=
                caption.blank_pitch() * blanks.len().div_ceil(caption.blanks_per_line) as f32;
        }
        Some(caption)
    }

    fn small<'a>(&self, style: &'a Style) -> Type<'a> {
        style.label(self.size * SMALL_TYPE)
    }

    fn number_type<'a>(&self, style: &'a Style) -> Type<'a> {
        match self.heading {
            HeadingStyle::Plain => {
                style.strong(self.size * PLAIN_NUMBER).coloured(style.theme.accent)
            }
            HeadingStyle::Light => style.label(self.size * LIGHT_NUMBER),
            HeadingStyle::Badge | HeadingStyle::Band => {
                style.strong(self.size * REVERSED_NUMBER).coloured(style.theme.accent.contrast())
            }
        }
    }

    fn number_width(&self, style: &Style, number: usize) -> Length {
        let width = self.number_type(style).width(&number.to_string());
        match self.heading {
            HeadingStyle::Badge => (width + self.size * BADGE_PADDING).max(self.row_height()),
            _ => width,
        }
    }

    fn row_height(&self) -> Length {
        self.size
            * if matches!(self.heading, HeadingStyle::Badge | HeadingStyle::Band) {
                FILLED_ROW
            } else {
                ROW
            }
    }

    fn padding(&self) -> Length {
        if self.heading == HeadingStyle::Band { self.size * BAND_PADDING } else { Length::ZERO }
    }

    fn blank_pitch(&self) -> Length {
        (self.size * BLANK_PITCH).max(LEAST_BLANK_PITCH)
    }

    /// The height of the references that stand under the grid.
    fn reference_lines(&self, style: &Style, count: usize) -> Length {
        match self.references {
            References::Beside | References::Brief => Length::ZERO,
            References::Below => self.small(style).height(1) + self.size * OVER_REFERENCES,
            References::Stacked => self.small(style).height(count) + self.size * OVER_REFERENCES,
        }
    }

    /// A frame that holds `grid` with its caption.
    pub fn dress(
        &self,
        book: &Book,
        grid: Frame,
        number: usize,
        level: Option<Level>,
        references: &[Reference],
    ) -> Frame {
        let style = &book.style;
        let size = self.size;
        let Size { width, height } = grid.size;
        let mut frame = Frame::new(Size::new(width, self.above + height + self.below));
        let row = Rect::new(Length::ZERO, Length::ZERO, width, self.row_height());
        let accent = style.theme.accent;
        let number_type = self.number_type(style);
        let number_width = self.number_width(style, number);
        let mut ink = Colour::BLACK;
        let mut baseline = row.height - size * Type::DESCENT;
        if matches!(self.heading, HeadingStyle::Badge | HeadingStyle::Band) {
            baseline = (row.height + number_type.cap_height()) / 2.0;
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
        frame.write(&number_type.line(&number.to_string()), at, Align::Centre);

        if let Some(level) = level {
            let word = style.label(size).coloured(ink).line(book.words.get(level));
            // With nothing else on the line, the level goes to the far end to balance the number.
            let x = if self.references == References::Beside && !references.is_empty() {
                self.padding() + number_width + size * AFTER_NUMBER
            } else {
                width - self.padding() - word.width - size * BEFORE_PIPS - self.pips.width(size)
            };
            frame.write(&word, Point::new(x, baseline), Align::Left);
            let colour = if self.heading == HeadingStyle::Band { ink } else { accent };
            let start = Point::new(x + word.width + size * BEFORE_PIPS, baseline);
            self.pips.draw(&mut frame, style, level, start, size, colour);
        }

        let small = self.small(style);
        let (mut pen, set) = match self.references {
            References::Beside | References::Brief => {
                (Point::new(width - self.padding(), baseline), small.coloured(ink))
            }
            _ => (
                Point::new(
                    width,
                    self.above + height + size * OVER_REFERENCES + small.size * Type::ASCENT,
                ),
                small,
            ),
        };
        for &Reference { key, page, linked } in references.iter().rev() {
            let line = set.line(&reference_text(
                &book.words,
                if self.references == References::Brief { Word::Page } else { key },
                page,
            ));
            let area = frame.write(&line, pen, Align::Right);
            if linked {
                frame.link(area, page);
            }
            match self.references {
                References::Stacked => pen.y += small.size * small.leading,
                _ => pen.x -= line.width + size,
            }
        }
        if self.blanks_per_line > 0 {
            self.draw_blanks(&mut frame, book);
        }
        frame.place(Point::new(Length::ZERO, self.above), grid);
        frame
    }

    fn draw_blanks(&self, frame: &mut Frame, book: &Book) {
        let style = &book.style;
        let set = self.small(&book.style);
        let lines = style.theme.blanks.chunks(self.blanks_per_line).rev();
        for (up, blanks) in lines.enumerate() {
            let baseline =
                frame.size.height - set.size * Type::DESCENT - self.blank_pitch() * up as f32;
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
