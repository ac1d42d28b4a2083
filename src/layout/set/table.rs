//! Tables: columns as wide as their words need, with rules over and under.

use super::flow::{Flow, Keep};
use super::{pictures, runs};
use crate::content::{Cell, Role, Table, Text};
use crate::draw::{Align, Emphasis, Frame, Length, Point, Size, Type};
use crate::error::{Error, Result};

// In ems.
const BETWEEN_COLUMNS: f32 = 1.3;
const OVER_AND_UNDER: f32 = 0.3;
const OVER_AND_UNDER_WRITING: f32 = 0.6;
/// A longer word is broken, sooner than have its table refused.
const LONGEST_WORD: f32 = 8.0;
/// A picture is reduced to fit its column, but no further than this.
const LEAST_PICTURE: f32 = 3.0;
/// A table that would take more than this share of the column takes all of it.
const NEARLY_FULL: f32 = 0.6;

/// The narrowest that a column may be, and the width at which none of its cells wraps.
#[derive(Clone, Copy, Default)]
struct ColumnWidths {
    least: Length,
    most: Length,
}

pub fn set(flow: &mut Flow, table: &Table, space: Length) -> Result<()> {
    let style = &flow.setter.book.style;
    let body = flow.setter.type_for(Role::Body);
    let heading = style.emphasised(body, Emphasis::Bold);
    let type_of = |row: usize| if row == 0 { heading } else { body };
    let rows = &table.rows;

    let mut ranges = vec![ColumnWidths::default(); table.columns.len()];
    for (index, cells) in rows.iter().enumerate() {
        for (cell, range) in cells.iter().zip(&mut ranges) {
            for picture in &cell.pictures {
                let mut wanted = pictures::wanted_width(picture, flow.width);
                if picture.caption.is_some() {
                    wanted = wanted.max(body.size * LONGEST_WORD);
                }
                range.most = range.most.max(wanted);
                range.least = range.least.max(wanted.min(body.size * LEAST_PICTURE));
            }
            let extent = runs::passage(style, type_of(index), &cell.text).extent(flow.width);
            range.most = range.most.max(extent + Length::HAIR);
            range.least = range.least.max(longest_word(heading, &cell.text)).min(range.most);
        }
    }
    // A column with nothing under its heading is one to write in.
    let mut is_form = false;
    for (column, range) in ranges.iter_mut().enumerate() {
        if rows.len() > 1 && rows[1..].iter().all(|row| row[column].is_blank()) {
            (is_form, range.most) = (true, flow.width);
        }
    }
    let between = body.size * BETWEEN_COLUMNS;
    let gaps = between * (ranges.len() - 1) as f32;
    let widths = shared_out(&ranges, flow.width - gaps).ok_or_else(|| {
        let error = Error::request("this table is too wide for the page").at(&table.origin);
        error.hint("give it fewer columns or shorter words, or use larger paper")
    })?;
    let width = widths.iter().copied().sum::<Length>() + gaps;

    let has_headings =
        table.rows.first().is_some_and(|row| row.iter().any(|cell| !cell.is_blank()));
    let first = usize::from(!has_headings);
    let padding = body.size * if is_form { OVER_AND_UNDER_WRITING } else { OVER_AND_UNDER };
    let mut headings = None;
    for (index, cells) in rows.iter().enumerate().skip(first) {
        let mut row = Frame::new(Size::new(width, body.height(1) + padding * 2.0));
        let mut left = Length::ZERO;
        for ((cell, &width), &align) in cells.iter().zip(&widths).zip(&table.columns) {
            let cell = set_cell(flow, cell, type_of(index), width, align);
            row.size.height = row.size.height.max(cell.size.height + padding * 2.0);
            row.place(Point::new(left, padding), cell);
            left += width + between;
        }
        if row.size.height > flow.page_height() {
            let error = Error::request("this row of the table is taller than the page");
            return Err(error.at(&cells[0].text.origin).hint("split it into several rows"));
        }
        let pen = style.hairline();
        let is_last = index + 1 == rows.len();
        if index == first {
            row.rule(Point::new(Length::ZERO, pen.width / 2.0), width, pen);
        }
        if index == 0 || is_last || is_form {
            row.rule(Point::new(Length::ZERO, row.size.height - pen.width / 2.0), width, pen);
        }
        if index > first {
            flow.push(row, Length::ZERO, Keep::Alone).headings = headings.clone();
        } else {
            headings = has_headings.then(|| row.clone().into());
            let keep = if has_headings && !is_last { Keep::WithNext } else { Keep::Alone };
            flow.push(row, space, keep);
        }
        flow.add_footnotes_of(cells.iter().flat_map(Cell::texts));
    }
    Ok(())
}

/// Sets a cell's pictures, each with its caption, and then its text.
fn set_cell(flow: &Flow, cell: &Cell, set: Type, width: Length, align: Align) -> Frame {
    let mut parts = vec![];
    for picture in &cell.pictures {
        let wanted = pictures::wanted_width(picture, flow.width);
        let align = if picture.caption.is_some() { Align::Centre } else { align };
        parts.push((pictures::within(flow, picture, wanted.min(width)), align));
        parts.extend(
            picture.caption.iter().map(|text| (pictures::caption(flow, text, width), align)),
        );
    }
    if !cell.text.runs.is_empty() {
        parts.push((runs::stacked(&flow.setter.book.style, set, &cell.text, width, align), align));
    }
    let between = set.size * OVER_AND_UNDER;
    let mut frame = Frame::new(Size::new(width, -between));
    for (part, align) in parts {
        let corner =
            Point::new((width - part.size.width) * align.share(), frame.size.height + between);
        frame.size.height = corner.y + part.size.height;
        frame.place(corner, part);
    }
    frame
}

fn longest_word(set: Type, text: &Text) -> Length {
    let plain = runs::plain(text);
    let widths = plain.split_whitespace().map(|word| set.width(word) + Length::HAIR);
    widths.fold(Length::ZERO, Length::max).min(set.size * LONGEST_WORD)
}

/// The columns' widths within `room`; none if even the least are too wide.
fn shared_out(ranges: &[ColumnWidths], room: Length) -> Option<Vec<Length>> {
    let least: Length = ranges.iter().map(|range| range.least).sum();
    let most: Length = ranges.iter().map(|range| range.most).sum();
    if most <= room {
        let stretch = if most > room * NEARLY_FULL { room / most } else { 1.0 };
        return Some(ranges.iter().map(|range| range.most * stretch).collect());
    }
    let share = (least <= room).then(|| (room - least) / (most - least))?;
    Some(ranges.iter().map(|range| range.least + (range.most - range.least) * share).collect())
}
