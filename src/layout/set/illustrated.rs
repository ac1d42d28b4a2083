//! Figures in running text: choosing their size, and setting text beside them or over them.

use super::flow::{Flow, Keep};
use super::{Setter, runs};
use crate::content::{Block, LessonPart, Role, Text};
use crate::draw::{Align, Frame, Length, Point, Size, Type};
use crate::error::{Error, Result};
use crate::kinds::{Figure, Illustration};
use crate::message::either;
use crate::spec::BookKey;

// A figure's share of the column. With the page to itself, it can be nearly as large as a puzzle.
const DIAGRAM_SHARE: f32 = 0.51;
const LARGE_SHARE: f32 = 0.72;
/// The shares that are tried for the figures of a page that opens a section.
const ROW_SHARES: [f32; 7] = [0.5, 0.47, 0.44, 0.41, 0.38, 0.35, 0.32];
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

/// Adds text with its figure beside it if there is room, else under it, and both on one page.
pub fn set(
    flow: &mut Flow,
    texts: &[Text],
    illustration: &Illustration,
    part: LessonPart,
) -> Result<()> {
    let Some((figure, width)) = choose(flow, &illustration.figures, part) else {
        return if let LessonPart::FirstStep(_) = part { Ok(()) } else { Err(no_room(flow)) };
    };
    let (em, style) = (em(flow), &flow.setter.book.style);
    let draw = |width| (illustration.draw)(figure, width, style);
    if let Some(block) = on_one_page(flow, texts, (figure, width), draw) {
        flow.push(block, em * OVER_BLOCK, Keep::Alone);
        if let LessonPart::FirstStep(technique) = part {
            flow.taught.extend(technique);
        }
        return Ok(());
    }
    if let LessonPart::FirstStep(_) = part {
        return Ok(());
    }
    // Rules cannot do without their example, so it follows them with its own caption.
    let has_figure = part == LessonPart::Rules;
    for (index, text) in texts.iter().enumerate() {
        let space = if index == 0 { OVER_BLOCK } else { space_over(text.role) };
        let keep = if text.role == Role::Instruction { Keep::Alone } else { Keep::WithNext };
        if has_figure || text.role != Role::Note {
            flow.paragraph(text, em * space, keep);
        }
    }
    if has_figure {
        flow.centre(draw(width), em * OVER_FIGURE);
    }
    Ok(())
}

/// The texts and a figure of at most `width`, in one frame. None if no page has room for them.
fn on_one_page(
    flow: &Flow,
    texts: &[Text],
    (figure, width): (&Figure, Length),
    draw: impl Fn(Length) -> Frame,
) -> Option<Frame> {
    let em = em(flow);
    let room = flow.room_for_next(em * OVER_BLOCK) - Length::HAIR;
    let least = figure.least_width(&flow.setter.book.style);
    let tallest = room.min(figure.size(width).height * LONGEST_BESIDE);
    if let Some(block) = beside(flow, texts, width, &draw).filter(|own| own.size.height <= tallest)
    {
        return Some(block);
    }
    let mut block = text_block(flow, texts, flow.width);
    let top = block.size.height + em * OVER_FIGURE;
    let fitted = width.min(figure.width_at(room - top));
    if fitted < least {
        return beside(flow, texts, least, &draw).filter(|block| block.size.height <= room);
    }
    let picture = draw(fitted);
    block.size.height = top + picture.size.height;
    block.place(Point::new((flow.width - picture.size.width) / 2.0, top), picture);
    Some(block)
}

/// The texts with a picture of `width` on their right, if that leaves them a measure.
fn beside(
    flow: &Flow,
    texts: &[Text],
    width: Length,
    draw: impl Fn(Length) -> Frame,
) -> Option<Frame> {
    let mut block = text_block(flow, texts, measure_beside(flow, width)?);
    let picture = draw(width);
    // The picture's top is level with the heading's capitals.
    let drop = flow.setter.type_for(Role::Subheading).size * CAPITALS_DROP;
    let corner = Point::new(flow.width - picture.size.width, drop);
    block.size.height = block.size.height.max(corner.y + picture.size.height);
    block.place(corner, picture);
    Some(block)
}

/// The lessons among `blocks` one under another, each beside its figure, with the figures as large
/// as `room` allows. None if they cannot be legible there.
pub fn rows(setter: Setter, blocks: &[Block], room: Size) -> Option<Frame> {
    let flow = Flow::new(setter, "", room.width, [0.0; 2], &[]);
    let style = &setter.book.style;
    let at_share = |&share: &f32| {
        let mut all = Frame::new(Size::new(room.width, Length::ZERO));
        for block in blocks {
            let Block::Illustrated { text, illustration, .. } = block else { continue };
            let figure = &illustration.figures[0];
            let width = usual_width(&flow, figure, share).max(figure.least_width(style));
            let row =
                beside(&flow, text, width, |width| (illustration.draw)(figure, width, style))?;
            let gap = if all.items.is_empty() { Length::ZERO } else { em(&flow) * OVER_BLOCK };
            let top = all.size.height + gap;
            all.size.height = top + row.size.height;
            all.place(Point::new(Length::ZERO, top), row);
        }
        (all.size.height <= room.height).then_some(all)
    };
    ROW_SHARES.iter().find_map(at_share)
}

/// A figure's `share` of the column, unless that is far from a comfortable size.
fn usual_width(flow: &Flow, figure: &Figure, share: f32) -> Length {
    let comfortable = figure.comfortable_width();
    (flow.width * share)
        .max(comfortable * LEAST_OF_COMFORTABLE)
        .min(comfortable * MOST_OF_COMFORTABLE)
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
    part: LessonPart,
) -> Option<(&'f Figure, Length)> {
    let style = &flow.setter.book.style;
    let body = flow.setter.master.body_size();
    let most = |figure: &Figure| body.width.min(figure.width_at(body.height));
    let figure = figures.iter().find(|figure| figure.least_width(style) <= most(figure))?;
    let share = match part {
        LessonPart::Technique => DIAGRAM_SHARE,
        _ => flow.next_figure_share(),
    };
    let width = usual_width(flow, figure, share)
        .min(most(figure) * MOST_OF_PAGE)
        .max(figure.least_width(style));
    let is_alone = measure_beside(flow, width).is_none()
        && figure.size(width).height > body.height * LONE_DIAGRAM;
    if part == LessonPart::Technique && is_alone {
        return Some((
            figure,
            width.max(flow.width.min(figure.width_at(body.height * GROWN_DIAGRAM))),
        ));
    }
    let third = figure.width_at((flow.page_height() - em(flow) * OVER_BLOCK * 3.0) / 3.0);
    let least = (width * LEAST_SHRUNK).max(figure.least_width(style));
    let makes_room = part == LessonPart::Technique && (least..width).contains(&third);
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
