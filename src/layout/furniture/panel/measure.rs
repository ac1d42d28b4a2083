//! A panel's text, measured in ems of its list's type.

use crate::draw::{Length, Style, Type};
use crate::kinds::{Blanks, Panel, PanelItem};
use std::ops::Range;

/// Larger than any least size, so that nothing is rounded up to one.
const NOMINAL: Length = Length::pt(100.0);
/// Between a clue's number and its text.
pub const AFTER_NUMBER: f32 = 0.55;

pub struct Measured {
    pub heading: Option<(String, f32)>,
    pub rows: Vec<Row>,
    /// The room that the numbers take. It is 0 in a list of words.
    pub indent: f32,
    /// With the width of their label.
    pub blanks: Option<(Blanks, f32)>,
}

/// A group's heading, or one of its items.
pub struct Row {
    pub is_heading: bool,
    pub number: Option<usize>,
    pub text: String,
    /// The pieces between which a line may break.
    pieces: Vec<Piece>,
}

struct Piece {
    end: usize,
    width: f32,
    /// Of the space that follows it, unless the line ends there.
    space: f32,
}

pub fn row_type(style: &Style, size: Length, is_heading: bool) -> Type<'_> {
    if is_heading { style.strong(size).coloured(style.theme.accent) } else { style.label(size) }
}

impl Measured {
    pub fn new(Panel { heading, groups, blanks }: Panel, style: &Style) -> Self {
        let mut rows = vec![];
        for group in groups {
            rows.extend(
                group.heading.map(|text| Row::new(PanelItem { number: None, text }, true, style)),
            );
            rows.extend(group.items.into_iter().map(|item| Row::new(item, false, style)));
        }
        let ems = |set: Type, text: &str| set.width(text) / NOMINAL;
        let numbers = rows.iter().filter_map(|row| row.number);
        let indents =
            numbers.map(|own| ems(style.strong(NOMINAL), &own.to_string()) + AFTER_NUMBER);
        let indent = indents.fold(0.0, f32::max);
        Self {
            heading: heading.map(|text| (text.clone(), ems(style.title(NOMINAL), &text))),
            rows,
            indent,
            blanks: blanks.map(|own| (own.clone(), ems(style.strong(NOMINAL), &own.label))),
        }
    }

    /// Whether its items are sentences, which wrap.
    pub fn is_prose(&self) -> bool {
        self.indent > 0.0
    }
}

impl Row {
    fn new(PanelItem { number, text }: PanelItem, is_heading: bool, style: &Style) -> Self {
        let set = row_type(style, NOMINAL, is_heading);
        let ends = match number {
            Some(_) => unicode_linebreak::linebreaks(&text).map(|(end, _)| end).collect(),
            None => vec![text.len()],
        };
        let space =
            if number.is_some() { (set.width("n n") - set.width("nn")) / NOMINAL } else { 0.0 };
        let mut start = 0;
        let piece = |end: usize| {
            let whole = &text[std::mem::replace(&mut start, end)..end];
            let spaces = whole.len() - whole.trim_end().len();
            Piece {
                end,
                width: set.width(whole.trim_end()) / NOMINAL,
                space: space * spaces as f32,
            }
        };
        let pieces = ends.into_iter().map(piece).collect();
        Self { is_heading, number, text, pieces }
    }

    /// The least width that it can be set in.
    pub fn least_width(&self) -> f32 {
        self.pieces.iter().map(|piece| piece.width).fold(0.0, f32::max)
    }

    /// The part of its text that each line has, in a column of `width`.
    pub fn lines(&self, width: f32) -> Vec<Range<usize>> {
        let mut lines: Vec<Range<usize>> = vec![];
        let mut used = 0.0;
        for piece in &self.pieces {
            match lines.last_mut() {
                Some(line) if used + piece.width <= width => line.end = piece.end,
                last => {
                    let start = last.map_or(0, |line| line.end);
                    lines.push(start..piece.end);
                    used = 0.0;
                }
            }
            used += piece.width + piece.space;
        }
        lines
    }
}
