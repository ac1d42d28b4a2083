//! Footnotes: setting each in small type, and sharing their lines among the feet of the pages.

use super::{Setter, runs};
use crate::content::{Role, Text};
use crate::draw::{Align, Frame, Length, Point, Size};
use std::collections::VecDeque;

// In ems of the notes.
/// The room between the text and the first note, which has a short rule in it.
const OVER_NOTES: f32 = 1.9;
const UNDER_RULE: f32 = 0.45;
const RULE_WIDTH: f32 = 6.0;
const AFTER_NUMBER: f32 = 0.6;
const BETWEEN_NOTES: f32 = 0.2;
/// Notes that take more than this share of a page may run on to the next.
const MOST_KEPT_WHOLE: f32 = 0.3;

/// Takes the notes with these `numbers` that are still `pending`, and any that they mark, and
/// returns their lines. Each line's frame includes the space under it.
pub fn lines(
    pending: &mut [Option<&Text>],
    mut numbers: VecDeque<usize>,
    setter: Setter,
    width: Length,
) -> Vec<Frame> {
    let mut lines = vec![];
    while let Some(number) = numbers.pop_front() {
        let Some(note) = pending.get_mut(number - 1).and_then(Option::take) else { continue };
        numbers.extend(runs::footnote_marks(note).map(|(_, number)| number));
        let set = setter.type_for(Role::Footnote);
        let widest = set.width(&pending.len().to_string());
        let indent = widest + set.size * AFTER_NUMBER;
        let (style, measure) = (&setter.book.style, width - indent);
        let breaks = runs::passage(style, set, note).breaks(measure);
        let mut texts = runs::lines(style, set, note, &breaks, measure);
        texts.resize_with(texts.len().max(1), Frame::default);
        for (index, text) in texts.into_iter().enumerate() {
            let top = if index == 0 { set.size * BETWEEN_NOTES } else { Length::ZERO };
            let mut line = Frame::new(Size::new(width, top + set.size * set.leading));
            // The number hangs beside the first line.
            if index == 0 {
                let label = set.stack(&[set.line(&number.to_string())], widest, Align::Right);
                line.place(Point::new(Length::ZERO, top), label);
            }
            line.place(Point::new(indent, top), text);
            lines.push(line);
        }
    }
    lines
}

/// The feet of a chapter's pages, as the pages are filled in turn.
pub struct FootnoteAreas {
    /// What parts the notes from the text.
    separator: Frame,
    page_height: Length,
    /// The lines on each page so far.
    pages: Vec<Vec<Frame>>,
    /// The lines that have found no room yet.
    waiting: VecDeque<Frame>,
}

impl FootnoteAreas {
    pub fn new(setter: Setter) -> Self {
        let em = setter.type_for(Role::Footnote).size;
        let body = setter.master.body_size();
        let mut separator =
            Frame::new(Size::new((em * RULE_WIDTH).min(body.width), em * OVER_NOTES));
        let start = Point::new(Length::ZERO, separator.size.height - em * UNDER_RULE);
        separator.rule(start, separator.size.width, setter.book.style.hairline());
        Self { separator, page_height: body.height, pages: vec![vec![]], waiting: VecDeque::new() }
    }

    /// The room that the lines of some notes must have on the page of their mark.
    pub fn needed_for(&self, lines: &[Frame]) -> Length {
        self.height_of(lines).min(self.page_height * MOST_KEPT_WHOLE)
    }

    fn height_of(&self, lines: &[Frame]) -> Length {
        let separator = (!lines.is_empty()).then_some(&self.separator);
        separator.into_iter().chain(lines).map(|frame| frame.size.height).sum()
    }

    /// What the notes take of the last page.
    pub fn height(&self) -> Length {
        self.pages.last().map_or(Length::ZERO, |lines| self.height_of(lines))
    }

    /// Adds lines to the last page as far as they fit under its text, which ends at `bottom`.
    pub fn add(&mut self, lines: Vec<Frame>, bottom: Length) {
        self.waiting.extend(lines);
        let Some(page) = self.pages.last_mut().filter(|_| !self.waiting.is_empty()) else { return };
        let mut room = self.page_height - bottom - self.separator.size.height + Length::HAIR;
        room -= page.iter().map(|line| line.size.height).sum();
        while let Some(line) = self.waiting.pop_front() {
            // A page with nothing else on it takes a line in any case, so that the notes end.
            if line.size.height > room && !(page.is_empty() && bottom == Length::ZERO) {
                return self.waiting.push_front(line);
            }
            room -= line.size.height;
            page.push(line);
        }
    }

    /// Starts a page, with the lines that run on to it.
    pub fn turn_page(&mut self) {
        self.pages.push(vec![]);
        self.add(vec![], Length::ZERO);
    }

    /// The foot of each page, and how far down its page it starts. Long notes may add pages.
    pub fn into_frames(mut self) -> impl Iterator<Item = Option<(Length, Frame)>> {
        while !self.waiting.is_empty() {
            self.turn_page();
        }
        let Self { separator, page_height, pages, .. } = self;
        pages.into_iter().map(move |lines| {
            let mut foot = Frame::new(Size::new(lines.first()?.size.width, Length::ZERO));
            for frame in [separator.clone()].into_iter().chain(lines) {
                let top = foot.size.height;
                foot.size.height += frame.size.height;
                foot.place(Point::new(Length::ZERO, top), frame);
            }
            Some((page_height - foot.size.height, foot))
        })
    }
}
