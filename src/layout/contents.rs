//! The table of contents.

use super::body::Part;
use super::caption::{draw_pips, pips_width};
use super::display;
use super::flow::Flow;
use super::plan::Plan;
use crate::draw::{Align, Frame, Length, Point, Size, Type};
use crate::error::Result;
use crate::spec::Book;

/// With more parts than this, their levels are left to their opening pages.
const MOST_DETAILED_PARTS: usize = 6;

/// The contents, for a body that starts on `first_page`. Their length does not depend on that.
pub fn pages(book: &Book, plan: &Plan, parts: &[Part], first_page: usize) -> Result<Vec<Frame>> {
    let mut flow = Flow::chapter(book, &plan.page, book.words.get("contents"));
    let (main, minor) =
        (book.style.strong(plan.page.pt(12.0)), book.style.label(plan.page.pt(11.0)));
    for part in parts {
        // A part of one level would only be listed twice.
        let is_plain = matches!(&part.parts[..], [only] if only.puzzles == part.puzzles);
        let inner =
            if parts.len() <= MOST_DETAILED_PARTS && !is_plain { &part.parts[..] } else { &[] };
        let line = entry(&flow, plan, part, main, Length::ZERO, first_page);
        flow.push(line, main.size * 0.95, !inner.is_empty());
        for part in inner {
            let line = entry(&flow, plan, part, minor, minor.size, first_page);
            flow.push(line, minor.size * 0.4, false);
        }
    }
    Ok(flow.paginate("contents")?.0)
}

fn entry(
    flow: &Flow,
    plan: &Plan,
    part: &Part,
    set: Type,
    indent: Length,
    first_page: usize,
) -> Frame {
    let (style, width, page) = (&flow.book.style, flow.width, first_page + part.leaf);
    let mut end = width - set.width("8888") - set.size * 0.3;
    let has_pips = part.level.is_some() && width > set.size * 14.0;
    let mut start = indent
        + if has_pips { pips_width(plan.pips, set.size) + set.size * 0.5 } else { Length::ZERO };
    // A long title wraps, and the leader follows its last line.
    let lines = set.wrap(&part.title, (end - start).max(set.size));
    let mut frame = Frame::new(Size::new(width, set.height(lines.len())));
    let baseline = frame.size.height - set.size * Type::DESCENT;
    let at = |x: Length| Point::new(x, baseline);
    if let Some(level) = part.level.filter(|_| has_pips) {
        draw_pips(&mut frame, style, (level, plan.pips), at(indent), set.size, style.theme.accent);
    }
    frame.place(Point::new(start, Length::ZERO), set.stack(&lines, end - start, Align::Left));
    start += lines.last().map_or(Length::ZERO, |line| line.width) + set.size * 0.7;
    let numbers =
        style.label(set.size * 0.85).line(&display::puzzle_range(flow.book, &part.puzzles));
    if part.puzzles.len() > 1
        && (part.level.is_some() || indent == Length::ZERO)
        && start + numbers.width < end
    {
        frame.write(&numbers, at(start), Align::Left);
        start += numbers.width + set.size * 0.6;
    }
    let folio = set.line(&page.to_string());
    end = width - folio.width - set.size * 0.6;
    if end - start > set.size {
        // Drawn from the right, so that the dots of all lines stand in columns.
        let (dot, pitch) =
            (style.stroke(Length::pt(0.9), style.theme.accent).rounded(), plan.page.pt(4.5));
        let last = width - pitch * ((width - end) / pitch).ceil();
        let leader = crate::draw::Path::line(at(last), at(start));
        frame.stroke(leader, dot.dashed(Length::pt(0.01), pitch));
    }
    frame.write(&folio, at(width), Align::Right);
    frame.link(frame.area(), page);
    frame
}
