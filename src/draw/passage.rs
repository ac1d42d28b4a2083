//! A paragraph that changes type as it goes, as for emphasis.

use super::breaking::{Breaker, Stretch};
use super::text::Line;
use super::{Align, Frame, Length, Point, Size, Stroke, Type};
use std::ops::Range;
use std::sync::Arc;

/// How far above the baseline a line strikes words out, in ems: the middle of the small letters.
const STRIKE_RISE: f32 = 0.26;

pub struct Passage<'a> {
    /// Its lines are as tall as this type's, and its words are split by this type's rules.
    base: Type<'a>,
    text: String,
    spans: Vec<StyledSpan<'a>>,
}

/// Where a passage's lines end. Finding that takes far longer than drawing them.
pub struct Breaks(Vec<Stretch>);

impl Breaks {
    pub fn line_count(&self) -> usize {
        self.0.len()
    }

    /// Which line has the byte at `offset` in the passage's text.
    pub fn line_of(&self, offset: usize) -> usize {
        self.0.partition_point(|line| line.range.start <= offset).saturating_sub(1)
    }
}

/// What some words of a passage have besides their type.
#[derive(Default)]
pub struct Finish {
    /// How far above the line they stand.
    pub rise: Length,
    /// The line that is drawn through them.
    pub strike: Option<Stroke>,
    /// The web address that they lead to.
    pub address: Option<Arc<str>>,
}

struct StyledSpan<'a> {
    range: Range<usize>,
    set: Type<'a>,
    finish: Finish,
}

impl<'a> Passage<'a> {
    pub fn new(base: Type<'a>) -> Self {
        Self { base, text: String::new(), spans: vec![] }
    }

    pub fn push(&mut self, text: &str, set: Type<'a>, finish: Finish) {
        let start = self.text.len();
        self.text += text;
        self.spans.push(StyledSpan { range: start..self.text.len(), set, finish });
    }

    /// The part of each span that lies in a line, in the order of the text.
    fn parts(&self, line: &Stretch) -> Vec<(Line, &StyledSpan<'a>)> {
        let first = self.spans.partition_point(|span| span.range.end <= line.range.start);
        let spans = self.spans[first..].iter().take_while(|span| span.range.start < line.range.end);
        let shaped = spans.map(|span| {
            let range = span.range.start.max(line.range.start)..span.range.end.min(line.range.end);
            let has_hyphen = line.has_hyphen && range.end == line.range.end;
            let part = Stretch { range, has_hyphen, direction: line.direction };
            (span.set.directed_line(&part.text(&self.text), Some(line.direction)), span)
        });
        shaped.collect()
    }

    fn width_of(&self, line: &Stretch) -> Length {
        self.parts(line).iter().map(|(part, _)| part.width).sum()
    }

    pub fn breaks(&self, width: Length) -> Breaks {
        let fullness = |line: &Stretch| self.width_of(line) / width.max(Length::HAIR);
        let hyphenation = self.base.hyphenation;
        Breaks(Breaker { text: &self.text, hyphenation, fullness: &fullness }.broken().lines)
    }

    /// The width of its longest line, when it is wrapped to `width`.
    pub fn extent(&self, width: Length) -> Length {
        let Breaks(lines) = self.breaks(width);
        lines.iter().map(|line| self.width_of(line)).fold(Length::ZERO, Length::max)
    }

    /// Each of its lines, in a frame of `width`.
    pub fn lines(&self, width: Length, align: Align) -> Vec<Frame> {
        self.lines_at(&self.breaks(width), width, align)
    }

    /// Each of its lines in a frame of `width`, where `breaks` have been found already.
    pub fn lines_at(&self, breaks: &Breaks, width: Length, align: Align) -> Vec<Frame> {
        breaks.0.iter().map(|line| self.draw(line, width, align)).collect()
    }

    fn draw(&self, line: &Stretch, width: Length, mut align: Align) -> Frame {
        let mut parts = self.parts(line);
        if line.direction.is_rtl() {
            parts.reverse();
            if align == Align::Left {
                align = Align::Right;
            }
        }
        let mut frame = Frame::new(Size::new(width, self.base.height(1)));
        let left = (width - self.width_of(line)) * align.share();
        let mut pen = Point::new(left, self.base.size * Type::ASCENT);
        for (part, span) in parts {
            let start = Point::new(pen.x, pen.y - span.finish.rise);
            let area = frame.write(&part, start, Align::Left);
            if let Some(stroke) = span.finish.strike.filter(|_| part.width > Length::ZERO) {
                frame.rule(start.shifted(span.set.size, 0.0, -STRIKE_RISE), part.width, stroke);
            }
            if let Some(address) = &span.finish.address {
                frame.web_link(area, address.clone());
            }
            pen.x += part.width;
        }
        frame
    }
}
