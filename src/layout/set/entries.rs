//! Short labelled entries in columns, such as hints. They are measured now, and drawn on demand.

use super::flow::{EntryPlace, Flow, Keep, Landmark};
use super::piece::Piece;
use super::{runs, styles};
use crate::content::{LabelledEntry, Text};
use crate::draw::{Align, Frame, Length, Point, Size, Style, Type};
use crate::error::Result;
use crate::parallel;
use crate::text::Word;
use std::sync::Arc;

// In ems.
const LEAST_HINT_COLUMN: f32 = 19.0;
const LEAST_LOOKUP_COLUMN: f32 = 13.0;
const BETWEEN_HINTS: f32 = 0.6;
const BETWEEN_LOOKUPS: f32 = 0.25;
const OVER_HINTS: f32 = 0.6;
/// An entry is not made narrower than this for the sake of a page number.
const LEAST_MEASURE: f32 = 10.0;
/// How much wider the indent is than the longest label, and how much of that stays clear.
const INDENT: f32 = 0.7;
const AFTER_NUMBER: f32 = 0.6;

/// An entry of more lines than this may run on in the next column, a few lines at a time.
const MOST_KEPT_LINES: usize = 8;
const LINES_TO_A_PIECE: usize = 3;

/// A part of a reference table has a `heading`, with the space over it. Hints have none.
pub fn set(
    flow: &mut Flow,
    heading: Option<(&Text, Length)>,
    entries: &[LabelledEntry],
) -> Result<()> {
    let setter = flow.setter;
    let Some(role) = entries.first().map(|entry| entry.text.role) else { return Ok(()) };
    let style = &setter.book.style;
    let set = setter.type_for(role);
    let em = set.size;
    let between = em * if heading.is_some() { BETWEEN_LOOKUPS } else { BETWEEN_HINTS };
    let heading = start_columns(flow, heading, em);
    let (width, point) = (flow.width, setter.master.pt(1.0));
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
            let LabelledEntry { label, text, .. } = entry.clone();
            let breaks = breaks.clone();
            let size = Size::new(width, set.height(end - first));
            let draw = move |style: &Style| {
                let mut frame = Frame::new(size);
                if first == 0 {
                    let room = indent - em * AFTER_NUMBER;
                    let label = numerals(style, em).paragraph(&label, room, Align::Right);
                    frame.place(Point::ORIGIN, label);
                }
                let set = styles::type_of(role, style, point);
                let lines = runs::lines(style, set, &text, &breaks, measure);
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
            let space = if index == 0 { between } else { pitch - set.height(1) };
            let queued = flow.push_piece(piece, space, Keep::Alone);
            // A hint belongs to a puzzle, whose caption gives its page.
            queued.landmark = (index == 0 && heading.is_none()).then_some(Landmark::Entry(place));
            queued.headings = heading.clone();
        }
    }
    Ok(())
}

/// Returns what stands over each later column: labels mean nothing without their heading.
fn start_columns(flow: &mut Flow, heading: Option<(&Text, Length)>, em: Length) -> Option<Piece> {
    let Some((heading, above)) = heading else {
        flow.push(Frame::default(), em * OVER_HINTS, Keep::WithNext);
        flow.split_columns(em * LEAST_HINT_COLUMN);
        return None;
    };
    flow.split_columns(em * LEAST_LOOKUP_COLUMN);
    let set = flow.setter.type_for(heading.role);
    let mut frame = set.paragraph(&runs::plain(heading), flow.width, Align::Left);
    flow.push(frame.clone(), above, Keep::WithNext);
    frame.size.height += em * BETWEEN_LOOKUPS;
    Some(frame.into())
}

fn numerals(style: &Style, em: Length) -> Type<'_> {
    style.strong(em).coloured(style.theme.accent)
}
