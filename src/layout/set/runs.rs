//! Setting the inline runs of a text.

use crate::content::{Role, Text};
use crate::draw::{Align, Breaks, Finish, Frame, Item, Length, Passage, Point, Size, Style, Type};
use crate::error::{Error, Origin, quoted};
use crate::spec::{Book, BookKey};
use crate::text::{Inline, Marks, Script, Symbol};
use std::hash::Hash;

/// Holds a symbol's place in a line, about an em wide.
const STAND_IN: &str = "‰";
// A symbol's centre from the stand-in's origin, and its radius, in ems.
const SYMBOL_ACROSS: f32 = 0.58;
const SYMBOL_RISE: f32 = 0.33;
const SYMBOL_RADIUS: f32 = 0.48;

// In ems of the text around them.
const SCRIPT_SIZE: f32 = 0.7;
const SCRIPT_RISE: f32 = 0.35;
const SCRIPT_DROP: f32 = 0.14;
const STRIKE_WIDTH: f32 = 0.06;
/// The height of a `b` or an `h`, in ems.
const TALL_LETTER: f32 = 0.74;

/// Display text shrinks to fit, but no further than this.
pub const LEAST_DISPLAY_TYPE: Length = Length::pt(8.0);

fn characters(run: &Inline) -> &str {
    match run {
        Inline::Text(words) | Inline::Marked(words, _) => words,
        Inline::Symbol(_) => STAND_IN,
    }
}

/// A text's characters, with a stand-in for each symbol.
pub fn plain(text: &Text) -> String {
    text.runs.iter().map(characters).collect()
}

/// All of a text that decides where its lines break. Every symbol takes the same room.
pub fn wrapping_key(text: &Text) -> impl Hash {
    let runs = text.runs.iter().map(|run| match run {
        Inline::Text(words) => Some((words, None)),
        Inline::Marked(words, marks) => {
            Some((words, Some((marks.emphasis, marks.is_code, marks.script.is_some()))))
        }
        Inline::Symbol(_) => None,
    });
    (text.role, Vec::from_iter(runs))
}

pub fn symbols(text: &Text) -> impl Iterator<Item = &Symbol> {
    text.runs
        .iter()
        .filter_map(|run| if let Inline::Symbol(symbol) = run { Some(symbol) } else { None })
}

/// Puts the next `symbols` in the places of the stand-ins that a frame of text holds.
pub fn draw_symbols<'a>(frame: &mut Frame, symbols: &mut impl Iterator<Item = &'a Symbol>) {
    let mut places = vec![];
    for item in &mut frame.items {
        let Item::Text(set) = item else { continue };
        let em = set.size;
        set.glyphs.retain(|glyph| {
            let symbol = if STAND_IN.contains(glyph.character) { symbols.next() } else { None };
            let centre = glyph.at.shifted(em, SYMBOL_ACROSS, -SYMBOL_RISE);
            places.extend(symbol.map(|symbol| (symbol, centre, em * SYMBOL_RADIUS)));
            symbol.is_none()
        });
    }
    for (symbol, centre, radius) in places {
        symbol(frame, centre, radius);
    }
}

/// A text with each run in its own type.
pub fn passage<'a>(style: &'a Style, set: Type<'a>, text: &Text) -> Passage<'a> {
    let mut passage = Passage::new(set);
    for run in &text.runs {
        match run {
            Inline::Text(words) => passage.push(words, set, Finish::default()),
            Inline::Symbol(_) => passage.push(STAND_IN, set, Finish::default()),
            Inline::Marked(words, marks) => {
                let own = match marks.emphasis {
                    _ if marks.is_code => style.label(set.size),
                    Some(_) if matches!(text.role, Role::Hint | Role::Note) => {
                        style.strong(set.size)
                    }
                    // A heading stands out already.
                    Some(emphasis) if !text.role.is_heading() => style.emphasised(set, emphasis),
                    _ => set,
                };
                let (own, finish) = finished(style, own, marks);
                passage.push(words, own, finish);
            }
        }
    }
    passage
}

/// The type and the finish of words that have these marks, and would otherwise be in `set`.
fn finished<'a>(style: &Style, set: Type<'a>, marks: &Marks) -> (Type<'a>, Finish) {
    let small = (set.size * SCRIPT_SIZE).max(style.least.text).min(set.size);
    let (size, rise) = match marks.script {
        None => (set.size, Length::ZERO),
        // Large print allows no smaller type, which then rises less, to stay within its line.
        Some(Script::Raised) => {
            (small, (set.size * SCRIPT_RISE).min(set.size * Type::ASCENT - small * TALL_LETTER))
        }
        Some(Script::Lowered) => (small, -set.size * SCRIPT_DROP),
    };
    let strike = marks.is_struck.then(|| style.stroke(size * STRIKE_WIDTH, set.colour));
    (set.sized(size), Finish { rise, strike, address: marks.address.clone() })
}

/// Whether it has words that are struck out or off the line, which one plain type cannot show.
pub fn needs_passage(text: &Text) -> bool {
    let is_special = |marks: &Marks| marks.is_struck || marks.script.is_some();
    text.runs.iter().any(|run| matches!(run, Inline::Marked(_, marks) if is_special(marks)))
}

/// The number of each footnote that it marks, after the mark's offset in its [`plain`] text.
pub fn footnote_marks(text: &Text) -> impl Iterator<Item = (usize, usize)> {
    let mut end = 0;
    text.runs.iter().filter_map(move |run| {
        let start = end;
        end += characters(run).len();
        let Inline::Marked(_, marks) = run else { return None };
        Some((start, marks.footnote?))
    })
}

/// A text in one frame of `width`, with each run in its own type.
pub fn stacked(style: &Style, set: Type, text: &Text, width: Length, align: Align) -> Frame {
    let mut frame = Frame::new(Size::new(width, Length::ZERO));
    for (index, line) in passage(style, set, text).lines(width, align).into_iter().enumerate() {
        frame.size.height = set.height(index + 1);
        frame.place(Point::new(Length::ZERO, set.size * set.leading * index as f32), line);
    }
    frame
}

/// Each line of a text, wrapped at `breaks`.
pub fn lines(style: &Style, set: Type, text: &Text, breaks: &Breaks, width: Length) -> Vec<Frame> {
    let mut lines = passage(style, set, text).lines_at(breaks, width, Align::Left);
    let mut symbols = symbols(text);
    lines.iter_mut().for_each(|line| draw_symbols(line, &mut symbols));
    lines
}

/// The error for a text that is too long for its place.
pub fn misfit(book: &Book, text: &str, origin: &Origin) -> Error {
    let why = if book.format.large_print { " at the 18 pt that `large_print` demands" } else { "" };
    Error::request(format!("{} does not fit its place on the page{why}", quoted(text)))
        .at(origin)
        .at(book.origins.of(&[BookKey::LargePrint, BookKey::Paper]))
        .hint("shorten it, or use larger paper")
}
