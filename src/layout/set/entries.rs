//! Short labelled entries in columns, such as hints. They are measured now, and drawn on demand.

use super::flow::{Flow, Keep};
use super::piece::Piece;
use super::runs;
use super::styles::TextStyle;
use crate::content::Entry;
use crate::draw::{Align, Frame, Length, Point, Size, Style, Type};
use crate::error::Result;
use crate::parallel;
use std::sync::Arc;

// In ems.
const LEAST_COLUMN: f32 = 17.0;
const OVER_COLUMNS: f32 = 0.6;
const BETWEEN_ENTRIES: f32 = 0.45;
/// How much wider the indent is than the longest label, and how much of that stays clear.
const INDENT: f32 = 0.7;
const AFTER_NUMBER: f32 = 0.6;

pub fn set(flow: &mut Flow, entries: &[Entry]) -> Result<()> {
    let setter = flow.setter;
    let Some(role) = entries.first().map(|entry| entry.text.role) else { return Ok(()) };
    let set = setter.type_for(role);
    let em = set.size;
    flow.push(Frame::default(), em * OVER_COLUMNS, Keep::Alone);
    flow.split_columns(em * LEAST_COLUMN);
    let width = flow.width;
    let label = entries.iter().map(|entry| &entry.label).max_by_key(|label| label.len());
    let indent =
        numerals(&setter.book.style, em).width(label.map_or("", |label| label)) + em * INDENT;
    let measure = width - indent;

    let piece = |index: usize| {
        let Entry { label, text } = entries[index].clone();
        let breaks = set.breaks(&runs::plain(&text), measure);
        let size = Size::new(width, set.height(breaks.line_count()));
        let draw = move |style: &Style| {
            let set = TextStyle::of(role).in_fonts(style, em);
            let mut words = set.stack(&set.lines(&breaks), measure, Align::Left);
            runs::draw_symbols(&mut words, &mut runs::symbols(&text));
            let number =
                numerals(style, em).paragraph(&label, indent - em * AFTER_NUMBER, Align::Right);
            let mut entry = Frame::new(size);
            entry.place(Point::ORIGIN, number);
            entry.place(Point::new(indent, Length::ZERO), words);
            entry
        };
        Ok(Piece::OnDemand { size, draw: Arc::new(draw) })
    };
    for piece in parallel::try_map(entries.len(), setter.monitor, piece)? {
        flow.push_entry(piece, em * BETWEEN_ENTRIES);
    }
    Ok(())
}

fn numerals(style: &Style, em: Length) -> Type<'_> {
    style.strong(em).coloured(style.theme.accent)
}
