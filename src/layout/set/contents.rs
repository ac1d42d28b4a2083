//! The lines of a table of contents.

use super::Setter;
use super::flow::{Flow, Keep};
use crate::content::Division;
use crate::draw::{Align, Frame, Length, Path, Point, Size, Type};

// In points.
const MAIN_TYPE: f32 = 12.0;
const MINOR_TYPE: f32 = 11.0;
const DOT_PITCH: f32 = 4.5;
const DOT: Length = Length::pt(0.9);
/// A dash of no length would not be drawn.
const DOT_DASH: Length = Length::pt(0.01);

// In ems of the entry's type.
const OVER_MAIN: f32 = 0.95;
const OVER_MINOR: f32 = 0.4;
const RANGE_TYPE: f32 = 0.85;
const LEAST_WIDTH_FOR_PIPS: f32 = 14.0;
const AFTER_PIPS: f32 = 0.5;
const AFTER_TITLE: f32 = 0.7;
const AROUND_LEADER: f32 = 0.6;
const BEFORE_LONGEST_FOLIO: f32 = 0.3;

/// How many pages they take does not depend on the page numbers in them.
pub fn set(flow: &mut Flow, entries: &[Division]) {
    let Setter { book, master, .. } = flow.setter;
    let main = book.style.strong(master.pt(MAIN_TYPE));
    let minor = book.style.label(master.pt(MINOR_TYPE));
    for entry in entries {
        let keep = if entry.divisions.is_empty() { Keep::Alone } else { Keep::WithNext };
        flow.push(line(flow, entry, main, Length::ZERO), main.size * OVER_MAIN, keep);
        for inner in &entry.divisions {
            flow.push(line(flow, inner, minor, minor.size), minor.size * OVER_MINOR, Keep::Alone);
        }
    }
}

fn line(flow: &Flow, entry: &Division, set: Type, indent: Length) -> Frame {
    let Setter { book, master, pips, .. } = flow.setter;
    let style = &book.style;
    let width = flow.width;
    let em = set.size;
    let text_end = width - set.width("8888") - em * BEFORE_LONGEST_FOLIO;
    let level = entry.level.filter(|_| width > em * LEAST_WIDTH_FOR_PIPS);
    let mut x = indent + level.map_or(Length::ZERO, |_| pips.width(em) + em * AFTER_PIPS);

    // A long title wraps, and the leader follows its last line.
    let lines = set.wrap(&entry.title, (text_end - x).max(em));
    let mut frame = Frame::new(Size::new(width, set.height(lines.len())));
    let baseline = frame.size.height - em * Type::DESCENT;
    let at = |x: Length| Point::new(x, baseline);
    if let Some(level) = level {
        pips.draw(&mut frame, style, level, at(indent), em, style.theme.accent);
    }
    frame.place(Point::new(x, Length::ZERO), set.stack(&lines, text_end - x, Align::Left));
    x += lines.last().map_or(Length::ZERO, |line| line.width) + em * AFTER_TITLE;

    let range = entry.puzzles.as_ref().map(|range| style.label(em * RANGE_TYPE).line(range));
    if let Some(range) = range.filter(|range| x + range.width < text_end) {
        frame.write(&range, at(x), Align::Left);
        x += range.width + em * AROUND_LEADER;
    }

    let folio = set.line(&(entry.page + 1).to_string());
    let leader_end = width - folio.width - em * AROUND_LEADER;
    if leader_end - x > em {
        // Drawn from the right, so that the dots of all lines stand in columns.
        let pitch = master.pt(DOT_PITCH);
        let last_dot = width - pitch * ((width - leader_end) / pitch).ceil();
        let dots = style.stroke(DOT, style.theme.accent).rounded().dashed(DOT_DASH, pitch);
        frame.stroke(Path::line(at(last_dot), at(x)), dots);
    }
    frame.write(&folio, at(width), Align::Right);
    frame.link(frame.area(), entry.page + 1);
    frame
}
