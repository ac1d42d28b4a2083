//! Figures in running text: choosing their size, and setting text beside them or over them.

use super::flow::{Flow, Keep};
use super::runs;
use crate::content::{FigureSize, Role, Text};
use crate::draw::{Align, Frame, Length, Point, Size, Type};
use crate::error::{Error, Result};
use crate::kinds::{Figure, Illustration};
use crate::message::either;
use crate::spec::BookKey;

// A figure's share of the column. With the page to itself, it can be nearly as large as a puzzle.
const DIAGRAM_SHARE: f32 = 0.51;
const LARGE_SHARE: f32 = 0.72;
// A figure's least and greatest width, as multiples of the width at which it is comfortable to solve.
const LEAST_OF_COMFORTABLE: f32 = 0.52;
const MOST_OF_COMFORTABLE: f32 = 1.4;
/// A figure's greatest width, as a share of the width at which it would fill the page.
const MOST_OF_PAGE: f32 = 0.9;

/// A diagram shrinks to no less than this, so that three stand on a page where two would.
const LEAST_SHRUNK: f32 = 0.88;

// Shares of the page's height.
/// A diagram under its text that is taller than this leaves no room for a second.
const LONE_DIAGRAM: f32 = 0.38;
/// A diagram that is alone on its page grows to this height.
const GROWN_DIAGRAM: f32 = 0.55;
/// Text and figure are kept in one piece up to this height.
const TALLEST_PIECE: f32 = 0.8;

/// Text that runs further than this multiple of its figure's height is better set across the page.
const LONGEST_BESIDE: f32 = 1.35;

// In ems of the instructions.
const LEAST_MEASURE: f32 = 12.5;
const BESIDE_FIGURE: f32 = 1.3;
const OVER_FIGURE: f32 = 0.8;
const OVER_BLOCK: f32 = 1.8;
const OVER_INSTRUCTION: f32 = 0.25;
const OVER_NOTE: f32 = 0.55;
/// A figure that ends a page: the space over its caption, that over itself, and both with some slack.
const OVER_CAPTION: f32 = 0.5;
const UNDER_CAPTION: f32 = 0.6;
const AROUND_CAPTION: f32 = 1.2;

/// From the top of a heading's line to its capitals, in its own ems.
const CAPITALS_DROP: f32 = 0.3;

fn em(flow: &Flow) -> Length {
    flow.setter.type_for(Role::Instruction).size
}

/// Adds a figure in what is left of the first page, unless it would be illegible there.
pub fn if_room(flow: &mut Flow, caption: Option<&Text>, illustration: &Illustration) {
    let style = &flow.setter.book.style;
    let em = em(flow);
    let caption = caption.map(|text| paragraph(flow, text, flow.width)).unwrap_or_default();
    let room = flow.room_left() - caption.size.height - em * AROUND_CAPTION;
    let figure = &illustration.figures[0];
    let width = figure.width_at(room).min(flow.width * LARGE_SHARE);
    if width >= figure.least_width(style) {
        flow.push(caption, em * OVER_CAPTION, Keep::WithNext);
        flow.centre((illustration.draw)(figure, width, style), em * UNDER_CAPTION);
    }
}

/// Adds text with its figure beside it if there is room, else under it.
pub fn set(
    flow: &mut Flow,
    texts: &[Text],
    illustration: &Illustration,
    size: FigureSize,
) -> Result<()> {
    let (figure, width) = choose(flow, &illustration.figures, size).ok_or_else(|| no_room(flow))?;
    let picture = (illustration.draw)(figure, width, &flow.setter.book.style);
    let em = em(flow);
    let tallest = flow.page_height() * TALLEST_PIECE;
    if let Some(measure) = measure_beside(flow, picture.size.width) {
        let mut block = text_block(flow, texts, measure);
        // The picture's top is level with the heading's capitals.
        let drop = flow.setter.type_for(Role::Subheading).size * CAPITALS_DROP;
        let corner = Point::new(flow.width - picture.size.width, drop);
        block.size.height = block.size.height.max(corner.y + picture.size.height);
        if block.size.height <= tallest.min(picture.size.height * LONGEST_BESIDE) {
            block.place(corner, picture);
            flow.push(block, em * OVER_BLOCK, Keep::Alone);
            return Ok(());
        }
    }
    let across = text_block(flow, texts, flow.width);
    if across.size.height + picture.size.height <= tallest {
        flow.push(across, em * OVER_BLOCK, Keep::WithNext);
    } else {
        for (index, text) in texts.iter().enumerate() {
            let space = if index == 0 { OVER_BLOCK } else { space_over(text.role) };
            // Tied to the picture, the instructions' last lines would be torn off to the next page.
            let is_followed = text.role == Role::Instruction && index + 1 < texts.len();
            let keep = if is_followed { Keep::Alone } else { Keep::WithNext };
            flow.paragraph(text, em * space, keep);
        }
    }
    flow.centre(picture, em * OVER_FIGURE);
    Ok(())
}

fn space_over(role: Role) -> f32 {
    match role {
        Role::Subheading => 0.0,
        Role::Note => OVER_NOTE,
        _ => OVER_INSTRUCTION,
    }
}

/// A text wrapped to `measure`, in one frame and one type.
fn paragraph(flow: &Flow, text: &Text, measure: Length) -> Frame {
    let wrap = |set: Type| set.paragraph(&runs::plain(text), measure, Align::Left);
    let mut frame = flow.setter.wrapped(text, measure, wrap);
    runs::draw_symbols(&mut frame, &mut runs::symbols(text));
    frame
}

/// The texts one under another, wrapped to `measure`, in a frame as wide as the column.
fn text_block(flow: &Flow, texts: &[Text], measure: Length) -> Frame {
    let mut block = Frame::new(Size::new(flow.width, Length::ZERO));
    for text in texts {
        let paragraph = paragraph(flow, text, measure);
        let top = block.size.height + em(flow) * space_over(text.role);
        block.size.height = top + paragraph.size.height;
        block.place(Point::new(Length::ZERO, top), paragraph);
    }
    block
}

/// The first figure that fits the page legibly, and its width.
fn choose<'f>(
    flow: &mut Flow,
    figures: &'f [Figure],
    size: FigureSize,
) -> Option<(&'f Figure, Length)> {
    let style = &flow.setter.book.style;
    let body = flow.setter.master.body_size();
    let most = |figure: &Figure| body.width.min(figure.width_at(body.height));
    let figure = figures.iter().find(|figure| figure.least_width(style) <= most(figure))?;
    let share = match size {
        FigureSize::Diagram => DIAGRAM_SHARE,
        FigureSize::Filling => flow.next_figure_share(),
    };
    let width = (flow.width * share)
        .max(figure.comfortable_width() * LEAST_OF_COMFORTABLE)
        .min(figure.comfortable_width() * MOST_OF_COMFORTABLE)
        .min(most(figure) * MOST_OF_PAGE)
        .max(figure.least_width(style));
    let is_alone = measure_beside(flow, width).is_none()
        && figure.size(width).height > body.height * LONE_DIAGRAM;
    if size == FigureSize::Diagram && is_alone {
        return Some((
            figure,
            width.max(flow.width.min(figure.width_at(body.height * GROWN_DIAGRAM))),
        ));
    }
    let third = figure.width_at((flow.page_height() - em(flow) * OVER_BLOCK * 3.0) / 3.0);
    let least = (width * LEAST_SHRUNK).max(figure.least_width(style));
    let makes_room = size == FigureSize::Diagram && (least..width).contains(&third);
    Some((figure, if makes_room { third } else { width }))
}

/// The measure that a picture leaves beside it, if that is enough for text.
fn measure_beside(flow: &Flow, picture: Length) -> Option<Length> {
    let em = em(flow);
    Some(flow.width - picture - em * BESIDE_FIGURE).filter(|&measure| measure >= em * LEAST_MEASURE)
}

fn no_room(flow: &Flow) -> Error {
    let book = flow.setter.book;
    let chapter = flow.name;
    let why = if book.format.large_print {
        " with every mark at 18 pt, as `large_print` demands"
    } else {
        ""
    };
    let message = format!("the pictures of the {chapter} chapter do not fit the page{why}");
    book.refusal(&[BookKey::FrontMatter, BookKey::LargePrint, BookKey::Paper], message).hint(
        either(
            format!("use larger paper, or set `front_matter` without \"{chapter}\""),
            format!("use larger paper, or take \"{chapter}\" out of `front_matter`"),
        ),
    )
}
