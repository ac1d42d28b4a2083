//! Short labelled entries in columns, such as hints. They are measured now, and drawn on demand.

use super::flow::{EntryPlace, Flow, Keep, Landmark};
use super::piece::Piece;
use super::runs;
use super::styles::TextStyle;
use crate::content::{Entry, Text};
use crate::draw::{Align, Frame, Length, Point, Size, Style, Type};
use crate::error::Result;
use crate::parallel;
use crate::text::Word;
use std::sync::Arc;

// In ems.
const HINTS: EntryStyle = EntryStyle { least_column: 19.0, between_entries: 0.6, is_linked: true };
const LOOKUP: EntryStyle =
    EntryStyle { least_column: 13.0, between_entries: 0.25, is_linked: false };
const OVER_HINTS: f32 = 0.6;
/// An entry is not made narrower than this for the sake of a page number.
const LEAST_MEASURE: f32 = 10.0;
/// How much wider the indent is than the longest label, and how much of that stays clear.
const INDENT: f32 = 0.7;
const AFTER_NUMBER: f32 = 0.6;

/// An entry of more lines than this may run on in the next column, a few lines at a time.
const MOST_KEPT_LINES: usize = 8;
const LINES_TO_A_PIECE: usize = 3;

#[derive(Clone, Copy)]
struct EntryStyle {
    least_column: f32,
    between_entries: f32,
    /// Whether each entry belongs to a puzzle, whose caption gives its page.
    is_linked: bool,
}

pub fn hints(flow: &mut Flow, entries: &[Entry]) -> Result<()> {
    let Some(em) = em(flow, entries) else { return Ok(()) };
    flow.push(Frame::default(), em * OVER_HINTS, Keep::WithNext);
    flow.split_columns(em * HINTS.least_column);
    set(flow, entries, HINTS, None)
}

/// The labels mean nothing without the heading, so it stands over each column that they run into.
pub fn lookup(flow: &mut Flow, heading: &Text, entries: &[Entry], above: Length) -> Result<()> {
    let Some(em) = em(flow, entries) else { return Ok(()) };
    flow.split_columns(em * LOOKUP.least_column);
    let heading_type = flow.setter.type_for(heading.role);
    let mut frame = heading_type.paragraph(&runs::plain(heading), flow.width, Align::Left);
    flow.push(frame.clone(), above, Keep::WithNext);
    frame.size.height += em * LOOKUP.between_entries;
    set(flow, entries, LOOKUP, Some(frame.into()))
}

fn em(flow: &Flow, entries: &[Entry]) -> Option<Length> {
    entries.first().map(|entry| flow.setter.type_for(entry.text.role).size)
}

fn set(flow: &mut Flow, entries: &[Entry], look: EntryStyle, heading: Option<Piece>) -> Result<()> {
    let setter = flow.setter;
    let Some(role) = entries.first().map(|entry| entry.text.role) else { return Ok(()) };
    let style = &setter.book.style;
    let set = setter.type_for(role);
    let em = set.size;
    let width = flow.width;
    let labels = entries.iter().map(|entry| numerals(style, em).width(&entry.label));
    let indent = labels.fold(Length::ZERO, Length::max) + em * INDENT;
    let reference = set.width(&setter.book.words.fill(Word::Page, &[("page", &"000")])) + em;
    let pitch = em * set.leading;
    let lines_to_a_page = ((flow.page_height() - set.height(1)) / pitch) as usize + 1;

    let pieces = |index: usize| {
        let entry = &entries[index];
        let refers_on = entry.refers_on && width - indent - reference >= em * LEAST_MEASURE;
        let measure = width - indent - if refers_on { reference } else { Length::ZERO };
        let breaks = setter.wrapped(&entry.text, measure, |set| {
            Arc::new(runs::passage(style, set, &entry.text).breaks(measure))
        });
        let count = breaks.line_count();
        let is_whole = count <= MOST_KEPT_LINES.min(lines_to_a_page / 2);
        let each = if is_whole { count } else { LINES_TO_A_PIECE.min(lines_to_a_page) }.max(1);
        // A last line would look lost at the top of a column, so the first piece takes up the odd ones.
        let starts =
            [0].into_iter().chain((1..count / each).map(|piece| piece * each + count % each));
        let starts: Vec<usize> = if lines_to_a_page >= 2 * each {
            starts.collect()
        } else {
            (0..count).step_by(each).collect()
        };
        let ends = starts.iter().copied().skip(1).chain([count]);
        let piece = |(&first, end): (&usize, usize)| {
            let Entry { label, text, .. } = entry.clone();
            let breaks = breaks.clone();
            let size = Size::new(width, set.height(end - first));
            let draw = move |style: &Style| {
                let mut frame = Frame::new(size);
                if first == 0 {
                    let room = indent - em * AFTER_NUMBER;
                    frame.place(
                        Point::ORIGIN,
                        numerals(style, em).paragraph(&label, room, Align::Right),
                    );
                }
                let lines = runs::lines_at(
                    style,
                    TextStyle::of(role).in_fonts(style, em),
                    &text,
                    &breaks,
                    measure,
                );
                for (row, line) in lines.into_iter().take(end).skip(first).enumerate() {
                    frame.place(Point::new(indent, pitch * row as f32), line);
                }
                frame
            };
            Piece::OnDemand { size, draw: Arc::new(draw) }
        };
        Ok((refers_on, Vec::from_iter(starts.iter().zip(ends).map(piece))))
    };
    let line = Size::new(width, set.height(1)).at(Point::ORIGIN);
    for (refers_on, pieces) in parallel::try_map(entries.len(), setter.monitor, pieces)? {
        let place = EntryPlace { page: 0, line, reference_type: refers_on.then_some(em) };
        for (index, piece) in pieces.into_iter().enumerate() {
            let space = if index == 0 { em * look.between_entries } else { pitch - set.height(1) };
            let queued = flow.push_piece(piece, space, Keep::Alone);
            queued.landmark = (index == 0 && look.is_linked).then_some(Landmark::Entry(place));
            queued.headings = heading.clone();
        }
    }
    Ok(())
}

fn numerals(style: &Style, em: Length) -> Type<'_> {
    style.strong(em).coloured(style.theme.accent)
}
