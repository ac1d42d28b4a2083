//! Setting running text, block by block.

use super::flow::{Flow, Keep, Landmark, SetPages};
use super::{Setter, contents, drawings, entries, illustrated, pictures, pieces, runs, table};
use crate::content::{Block, LessonPart, ListItem, Role, Text};
use crate::draw::{Align, Frame, Length, Point, Size};
use crate::error::{Error, Origin, Result};
use itertools::Itertools;

/// Longer lines are tiring to read, in ems.
const MEASURE: f32 = 36.0;
/// A heading takes at most one part in so many of a page's height.
const HEADINGS_TO_A_PAGE: f32 = 3.0;
/// The shares of the column that figures which are to fill their page are tried at.
const FIGURE_SHARES: [f32; 11] = [0.72, 0.64, 0.58, 0.54, 0.51, 0.48, 0.45, 0.42, 0.39, 0.36, 0.33];

/// Pictures and tables keep so many times the usual space from the text.
const AROUND_INSERT: f32 = 1.6;
const DEDICATION_LINES: usize = 4;
/// The share of the spare height that goes above a dedication.
const ABOVE_DEDICATION: f32 = 0.3;

// In ems of the body text.
/// Between paragraphs, and over a picture or a table.
const BLOCK_SPACE: f32 = 0.8;
/// Between the blocks of a list.
const ITEM_SPACE: f32 = 0.35;
const OVER_TITLE: f32 = 2.6;
const OVER_SUBHEADING: f32 = 1.5;
const UNDER_TITLE: f32 = 0.6;
const UNDER_SUBHEADING: f32 = 0.3;
const AFTER_MARKER: f32 = 0.6;
const LEAST_MARKER: f32 = 0.9;
const QUOTATION_INDENT: f32 = 2.5;
const CALLOUT_INDENT: f32 = 1.2;
const CALLOUT_BAR: f32 = 0.15;
/// Text is not indented to less than this.
const LEAST_MEASURE: f32 = 5.0;
const DIVIDER_WIDTH: f32 = 5.0;
const DIVIDER_HEIGHT: f32 = 1.4;

pub fn set(setter: Setter, name: &str, blocks: &[Block]) -> Result<SetPages> {
    if let Some(page) = dedication(setter, blocks) {
        return Ok(SetPages { bodies: vec![page.into()], ..SetPages::default() });
    }
    let set_at = |first, others| set_with(setter, name, blocks, [first, others]);
    let is_filling = |block: &Block| matches!(block, Block::Illustrated { part, .. } if *part != LessonPart::Technique);
    let mut best_share = FIGURE_SHARES[0];
    let mut best = set_at(best_share, best_share)?;
    if !blocks.iter().any(is_filling) {
        return Ok(best);
    }
    for &share in &FIGURE_SHARES[1..] {
        if best.bodies.len() == 1 {
            return Ok(best);
        }
        let pages = set_at(share, share)?;
        if pages.bodies.len() < best.bodies.len() {
            (best, best_share) = (pages, share);
        }
    }
    // Where the first figure has a page to itself, it grows to fill it.
    for &first in FIGURE_SHARES.iter().filter(|&&first| first > best_share && best.bodies.len() > 1)
    {
        let pages = set_at(first, best_share)?;
        if pages.bodies.len() == best.bodies.len() {
            return Ok(pages);
        }
    }
    Ok(best)
}

/// A few lines and nothing else stand in the middle of their page, a little high.
fn dedication(setter: Setter, blocks: &[Block]) -> Option<Frame> {
    let [Block::Paragraph(text)] = blocks else { return None };
    let body = setter.master.body_size();
    let set = setter.type_for(text.role);
    let width = body.width.min(set.size * MEASURE);
    let lines = runs::passage(&setter.book.style, set, text).lines(width, Align::Centre);
    let spare = body.height - set.height(lines.len());
    if lines.len() > DEDICATION_LINES || spare < Length::ZERO || text.role != Role::Body {
        return None;
    }
    let start = Point::new((body.width - width) / 2.0, spare * ABOVE_DEDICATION);
    let mut page = Frame::new(body);
    for (index, line) in lines.into_iter().enumerate() {
        page.place(start.shifted(set.size * set.leading, 0.0, index as f32), line);
    }
    Some(page)
}

fn set_with(setter: Setter, name: &str, blocks: &[Block], shares: [f32; 2]) -> Result<SetPages> {
    let body = setter.master.body_size();
    let em = setter.type_for(Role::Body).size;
    let is_wide = blocks.iter().any(|block| {
        matches!(
            block,
            Block::Entries(_)
                | Block::Lookup { .. }
                | Block::WritingLines(_)
                | Block::Pieces { .. }
        )
    });
    let width = if is_wide { body.width } else { body.width.min(em * MEASURE) };
    let notes = if let Some(Block::Footnotes(own)) = blocks.last() { &own.notes[..] } else { &[] };
    let mut flow = Flow::new(setter, name, width, shares, notes);
    add_all(&mut flow, blocks, em * BLOCK_SPACE, em * BLOCK_SPACE)?;
    flow.paginate()
}

fn em(flow: &Flow) -> Length {
    flow.setter.type_for(Role::Body).size
}

/// Adds blocks with `between` them, and `above` the first.
fn add_all(flow: &mut Flow, blocks: &[Block], above: Length, between: Length) -> Result<()> {
    let mut space = above;
    for block in blocks {
        flow.setter.monitor.check()?;
        add(flow, block, space)?;
        space = match block {
            Block::Heading(text) if text.role != Role::ChapterTitle => em(flow) * UNDER_SUBHEADING,
            Block::Pictures(_) | Block::Table(_) | Block::Callout(_) => between * AROUND_INSERT,
            _ => between,
        };
    }
    Ok(())
}

fn add(flow: &mut Flow, block: &Block, space: Length) -> Result<()> {
    let (em, style) = (em(flow), &flow.setter.book.style);
    match block {
        Block::Heading(text) => heading(flow, text),
        // A lead follows its heading as closely as that allows.
        Block::Paragraph(text) if matches!(text.role, Role::Body | Role::Code) => {
            flow.paragraph(text, space, Keep::Alone)
        }
        Block::Paragraph(text) => flow.paragraph(text, Length::ZERO, Keep::Alone),
        Block::List { lead: None, items } => list(flow, items, space)?,
        Block::List { lead: Some(lead), items } => {
            flow.paragraph(lead, space, Keep::WithNext);
            list(flow, items, em * ITEM_SPACE)?;
        }
        Block::Quotation(blocks) => {
            indented(flow, em * QUOTATION_INDENT, None, blocks, [space, em * BLOCK_SPACE])?
        }
        Block::Callout(blocks) => {
            let bar = style.stroke(em * CALLOUT_BAR, style.theme.accent);
            let spaces = [em * BLOCK_SPACE * AROUND_INSERT, em * BLOCK_SPACE];
            flow.beside_bar(bar, |flow| indented(flow, em * CALLOUT_INDENT, None, blocks, spaces))?
        }
        // Each is set with the line that has its mark.
        Block::Footnotes(_) => {}
        Block::Table(content) => table::set(flow, content, space)?,
        Block::Pictures(row) => pictures::set(flow, row, space * AROUND_INSERT),
        Block::Divider => {
            let mut divider =
                Frame::new(Size::new((em * DIVIDER_WIDTH).min(flow.width), em * DIVIDER_HEIGHT));
            let middle = Point::new(Length::ZERO, divider.size.height / 2.0);
            divider.rule(middle, divider.size.width, style.hairline());
            flow.centre(divider, space);
        }
        Block::PageBreak => flow.break_page(),
        Block::WritingLines(count) => {
            let lines = drawings::writing_lines(
                flow.setter,
                *count,
                Size::new(flow.width, flow.room_left()),
            );
            flow.push(lines, Length::ZERO, Keep::Alone);
        }
        Block::Entries(all) => entries::set(flow, None, all)?,
        Block::Lookup { heading, entries } => {
            entries::set(flow, Some((heading, em * OVER_SUBHEADING)), entries)?
        }
        Block::Pieces { symbols, values, cell } => pieces::set(flow, symbols, *values, *cell),
        Block::Contents(entries) => contents::set(flow, entries),
        Block::Figure { caption, illustration } => {
            illustrated::if_room(flow, caption.as_ref(), illustration)
        }
        Block::Illustrated { text, illustration, part } => {
            illustrated::set(flow, text, illustration, *part)?
        }
        Block::Picture(_) | Block::Ornament { .. } | Block::Levels(_) | Block::Lessons(_) => {
            return Err(Error::failure("a display page's block cannot be set in running text"));
        }
    }
    Ok(())
}

fn heading(flow: &mut Flow, text: &Text) {
    let em = em(flow);
    if text.role != Role::ChapterTitle {
        return flow.paragraph(text, em * OVER_SUBHEADING, Keep::WithNext);
    }
    let set = flow.setter.type_for(text.role);
    let style = &flow.setter.book.style;
    let plain = runs::plain(text);
    let least = style.least.text;
    let room = Size::new(flow.width, flow.page_height() / HEADINGS_TO_A_PAGE);
    let cut_short =
        || set.stack(&[set.squeezed(&plain, flow.width, least)], flow.width, Align::Left);
    let mut heading = if runs::needs_passage(text) {
        runs::stacked(style, set, text, flow.width, Align::Left)
    } else {
        set.display(&plain, room, least, Align::Left).unwrap_or_else(cut_short)
    };
    heading.size.height += em * UNDER_TITLE;
    let title = text.words().split(' ').filter(|word| !word.is_empty()).join(" ");
    flow.push(heading, em * OVER_TITLE, Keep::WithNext).landmark = Some(Landmark::Title(title));
    flow.add_footnotes_of([text]);
}

/// Adds a list, whose markers hang in the indent, flush right.
fn list(flow: &mut Flow, items: &[ListItem], above: Length) -> Result<()> {
    let set = flow.setter.type_for(Role::Body);
    let between = set.size * ITEM_SPACE;
    let widths = items.iter().map(|item| set.width(item.marker.text()));
    let widest = widths.fold(set.size * LEAST_MARKER, Length::max);
    let indent = widest + set.size * AFTER_MARKER;
    for (index, item) in items.iter().enumerate() {
        let marker = drawings::marker(&item.marker, &flow.setter.book.style, set, widest);
        let space = if index == 0 { above } else { between };
        indented(flow, indent, Some(marker), &item.blocks, [space, between])?;
    }
    Ok(())
}

fn indented(
    flow: &mut Flow,
    by: Length,
    marker: Option<Frame>,
    blocks: &[Block],
    [above, between]: [Length; 2],
) -> Result<()> {
    let first = blocks.iter().flat_map(Block::texts).next();
    if flow.width - by < em(flow) * LEAST_MEASURE {
        let origin = first.map_or(&Origin::Nowhere, |text| &text.origin);
        let error = Error::request("this is indented too far for a page so narrow").at(origin);
        let hint = "put fewer lists and quotations inside each other, or use larger paper";
        return Err(error.hint(hint));
    }
    flow.indented(by, marker, |flow| add_all(flow, blocks, above, between))
}
