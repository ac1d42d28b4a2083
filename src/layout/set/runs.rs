//! Setting the inline runs of a text.

use crate::content::{Block, Text};
use crate::draw::{Align, Colour, Frame, Item, Length, Size, Type};
use crate::error::{Error, Origin, Result, quoted};
use crate::spec::{Book, BookKey};
use crate::text::Inline;

/// Holds a symbol's place in a line, about an em wide.
const STAND_IN: char = '‰';
// A symbol's centre from the stand-in's origin, and its radius, in ems.
const SYMBOL_ACROSS: f32 = 0.58;
const SYMBOL_RISE: f32 = 0.33;
const SYMBOL_RADIUS: f32 = 0.48;

const BULLET: &str = "•\u{a0}";
/// Display text shrinks to fit, but no further than this.
const LEAST_DISPLAY_TYPE: Length = Length::pt(8.0);

/// A text's characters, with a stand-in for each symbol.
pub fn plain(text: &Text) -> String {
    let mut plain = String::new();
    for run in &text.runs {
        match run {
            Inline::Text(words) => plain += words,
            Inline::Symbol(_) => plain.push(STAND_IN),
        }
    }
    plain
}

/// A list as one paragraph, with a line for its lead and for each item.
pub fn plain_list(lead: Option<&Text>, items: &[Text]) -> String {
    let items = items.iter().map(|item| format!("{BULLET}{}", plain(item)));
    lead.map(plain).into_iter().chain(items).collect::<Vec<_>>().join("\n")
}

/// The text of several blocks, to be set as one, with an empty line between them.
pub fn plain_blocks<'a>(blocks: impl IntoIterator<Item = &'a Block>) -> String {
    let text = |block: &Block| match block {
        Block::Heading(text) | Block::Paragraph(text) => Some(plain(text)),
        Block::List { lead, items } => Some(plain_list(lead.as_ref(), items)),
        _ => None,
    };
    blocks.into_iter().filter_map(text).collect::<Vec<_>>().join("\n\n")
}

/// Puts a text's symbols in the places of their stand-ins, in a frame that holds that text.
pub fn draw_symbols(frame: &mut Frame, text: &Text) {
    for run in &text.runs {
        let Inline::Symbol(symbol) = run else { continue };
        let place = frame.items.iter_mut().find_map(|item| {
            let Item::Text(set) = item else { return None };
            let index = set.glyphs.iter().position(|glyph| glyph.character == STAND_IN)?;
            Some((set.glyphs.remove(index).at, set.size))
        });
        if let Some((at, em)) = place {
            frame.fill(
                symbol(at.shifted(em, SYMBOL_ACROSS, -SYMBOL_RISE), em * SYMBOL_RADIUS),
                Colour::BLACK,
            );
        }
    }
}

/// A text wrapped to `width`, in one frame.
pub fn paragraph(set: Type, text: &Text, width: Length) -> Frame {
    let mut frame = set.paragraph(&plain(text), width, Align::Left);
    draw_symbols(&mut frame, text);
    frame
}

/// Display text that fits `room`, or an error that points at it.
pub fn fitted(
    book: &Book,
    set: Type,
    text: &str,
    room: Size,
    align: Align,
    origin: &Origin,
) -> Result<Frame> {
    let least = book.style.least.text.max(set.size.min(LEAST_DISPLAY_TYPE));
    set.display(text, room, least, align).ok_or_else(|| {
        let why =
            if book.format.large_print { " at the 18 pt that `large_print` demands" } else { "" };
        Error::request(format!("{} does not fit its place on the page{why}", quoted(text)))
            .at(origin)
            .at(book.origins.of(&[BookKey::LargePrint, BookKey::Paper]))
            .hint("shorten it, or use larger paper")
    })
}
