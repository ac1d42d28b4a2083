//! What stands with a grid: its number, its level in a word and in pips, and page references.

use crate::draw::{
    Align, Colour, Frame, HeadingStyle, Length, Path, Pip, Point, Rect, Size, Style, Type,
};
use crate::logic::Level;
use crate::spec::{Book, Words};

/// The widest things that a run's captions may have to hold.
#[derive(Debug, Clone)]
pub struct Needs<'a> {
    pub words: &'a Words,
    pub last_number: usize,
    /// Empty for answers, which show no level.
    pub levels: Vec<Level>,
    /// How many pips each level shows, filled or not.
    pub pips: usize,
    /// The keys of the references' words.
    pub references: Vec<&'static str>,
    pub last_page: usize,
}

/// A page that a caption points to.
#[derive(Debug, Clone, Copy)]
pub struct Reference {
    pub key: &'static str,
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
    pips: usize,
    references: References,
    blanks_per_line: usize,
    /// The heights over and under the grid.
    pub above: Length,
    pub below: Length,
}

/// Shorter lines cannot be written on.
const LEAST_BLANK: Length = Length::mm(16.0);

fn reference_text(words: &Words, key: &str, page: usize) -> String {
    words.fill(key, &[("page", &page)])
}

impl Caption {
    /// The most compact arrangement that fits `width`.
    pub fn plan(book: &Book, needs: &Needs, width: Length) -> Option<Self> {
        let (style, is_answer) = (&book.style, needs.levels.is_empty());
        let size = match is_answer {
            true => (width / 15.0).within(6.5, 9.0),
            false => (width / 23.0).within(9.0, 12.0).min(width / 19.0).within(7.5, 12.0),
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
        let (size, small) = (caption.size, caption.small(style));
        let number = caption.number_width(style, needs.last_number) + caption.padding() * 2.0;
        let words =
            needs.levels.iter().map(|&level| style.label(size).width(needs.words.name(level)));
        let level =
            words.reduce(Length::max).map(|word| word + size * 1.1 + pips_width(needs.pips, size));
        let spare = width - number - level.unwrap_or_default();
        let widths = needs
            .references
            .iter()
            .map(|key| small.width(&reference_text(needs.words, key, needs.last_page)));
        let in_a_row: Length = widths.clone().map(|width| width + size).sum();
        caption.references = match () {
            () if spare < Length::ZERO => return None,
            () if in_a_row <= spare => References::Beside,
            () if is_answer
                && small.width(&reference_text(needs.words, "page", needs.last_page))
                    + size * 0.6
                    <= spare =>
            {
                References::Brief
            }
            () if in_a_row - size <= width => References::Below,
            () if widths.clone().all(|each| each <= width) => References::Stacked,
            () => return None,
        };
        caption.above = caption.row_height()
            + if caption.heading == HeadingStyle::Band { Length::ZERO } else { size * 0.22 };
        caption.below = caption.reference_lines(style, needs.references.len());
        let blanks = if is_answer { &[][..] } else { &style.theme.blanks };
        if let Some(label) =
            blanks.iter().map(|&blank| small.width(needs.words.name(blank))).reduce(Length::max)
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
        style.label(self.size * 0.82)
    }

    fn number_type<'a>(&self, style: &'a Style) -> Type<'a> {
        match self.heading {
            HeadingStyle::Plain => style.strong(self.size * 1.25).coloured(style.theme.accent),
            HeadingStyle::Light => style.label(self.size * 1.2),
            HeadingStyle::Badge | HeadingStyle::Band => {
                style.strong(self.size * 1.1).coloured(style.theme.accent.contrast())
            }
        }
    }

    fn number_width(&self, style: &Style, number: usize) -> Length {
        let width = self.number_type(style).width(&number.to_string());
        match self.heading {
            HeadingStyle::Badge => (width + self.size * 0.8).max(self.row_height()),
            _ => width,
        }
    }

    fn row_height(&self) -> Length {
        self.size
            * if matches!(self.heading, HeadingStyle::Badge | HeadingStyle::Band) {
                1.7
            } else {
                1.34
            }
    }

    fn padding(&self) -> Length {
        if self.heading == HeadingStyle::Band { self.size * 0.55 } else { Length::ZERO }
    }

    fn blank_pitch(&self) -> Length {
        (self.size * 1.9).max(Length::mm(7.0))
    }

    /// The height of the references that stand under the grid.
    fn reference_lines(&self, style: &Style, count: usize) -> Length {
        match self.references {
            References::Beside | References::Brief => Length::ZERO,
            References::Below => self.small(style).height(1) + self.size * 0.2,
            References::Stacked => self.small(style).height(count) + self.size * 0.2,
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
        let (style, size, Size { width, height }) = (&book.style, self.size, grid.size);
        let mut frame = Frame::new(Size::new(width, self.above + height + self.below));
        let (row, accent) =
            (Rect::new(Length::ZERO, Length::ZERO, width, self.row_height()), style.theme.accent);
        let (number_type, number_width) =
            (self.number_type(style), self.number_width(style, number));
        let (mut ink, mut baseline) = (Colour::BLACK, row.height - size * Type::DESCENT);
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
            let word = style.label(size).coloured(ink).line(book.words.name(level));
            // With nothing else on the line, the level goes to the far end to balance the number.
            let x = match self.references == References::Beside && !references.is_empty() {
                true => self.padding() + number_width + size * 0.65,
                false => {
                    width - self.padding() - word.width - size * 0.45 - pips_width(self.pips, size)
                }
            };
            frame.write(&word, Point::new(x, baseline), Align::Left);
            let colour = if self.heading == HeadingStyle::Band { ink } else { accent };
            draw_pips(
                &mut frame,
                style,
                (level, self.pips),
                Point::new(x + word.width + size * 0.45, baseline),
                size,
                colour,
            );
        }

        let small = self.small(style);
        let (mut pen, set) = match self.references {
            References::Beside | References::Brief => {
                (Point::new(width - self.padding(), baseline), small.coloured(ink))
            }
            _ => (
                Point::new(width, self.above + height + size * 0.2 + small.size * Type::ASCENT),
                small,
            ),
        };
        for &Reference { key, page, linked } in references.iter().rev() {
            let line = set.line(&reference_text(
                &book.words,
                if self.references == References::Brief { "page" } else { key },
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
        let (style, set) = (&book.style, self.small(&book.style));
        let lines = style.theme.blanks.chunks(self.blanks_per_line).rev();
        for (up, blanks) in lines.enumerate() {
            let baseline =
                frame.size.height - set.size * Type::DESCENT - self.blank_pitch() * up as f32;
            let pitch = (frame.size.width + self.size) / blanks.len() as f32;
            for (column, &blank) in blanks.iter().enumerate() {
                let (start, label) =
                    (Point::new(pitch * column as f32, baseline), set.line(book.words.name(blank)));
                frame.write(&label, start, Align::Left);
                let indent = label.width + self.size * 0.35;
                frame.rule(
                    start.shifted(indent, 1.0, 0.0),
                    pitch - self.size - indent,
                    style.hairline(),
                );
            }
        }
    }
}

const PIP_PITCH: f32 = 0.74;

pub fn pips_width(count: usize, size: Length) -> Length {
    size * PIP_PITCH * count as f32
}

/// Draws `count` pips to go with type of `size`, filled as far as `level`.
pub fn draw_pips(
    frame: &mut Frame,
    style: &Style,
    (level, count): (Level, usize),
    start: Point,
    size: Length,
    colour: Colour,
) {
    let pen = style.stroke(size * 0.055, colour).rounded();
    let radius = size * 0.27 - pen.width / 2.0;
    let pip = |at: usize| {
        let centre = start.shifted(size, PIP_PITCH * (at as f32 + 0.5), -0.32);
        match style.theme.pips {
            Pip::Circle => Path::circle(centre, radius),
            Pip::Square => Path::rect(Rect::around(centre, radius * 1.85)),
            Pip::Star => Path::star(centre, radius * 1.36),
        }
    };
    let filled = (level as usize + 1).min(count);
    frame.shape((0..filled).map(pip).collect(), Some(colour), Some(pen));
    frame.stroke((filled..count).map(pip).collect(), pen);
}
