//! The spine: the titles and the author, running down it.

use super::design::{Design, Panel};
use crate::content::Role;
use crate::draw::{Align, Frame, Length, Point, Size, Turn};
use crate::printing::CoverRules;

const LEAST_TYPE: Length = Length::pt(7.0);
/// In the design's units.
const LARGEST_TYPE: f32 = 4.5;
/// Type is set a little under the size that would just fit, for rounding.
const UNDER_FULL_SIZE: f32 = 0.995;
/// The clear space at the head and at the foot.
const END_CLEARANCE: Length = Length::inches(0.5);
/// The share of the length that the author may take.
const AUTHOR_ROOM: f32 = 0.38;
/// In ems.
const BEFORE_AUTHOR: f32 = 2.0;

/// Sets the spine of a book of `pages`, or says why not.
pub fn draw(
    frame: &mut Frame,
    design: &Design,
    panel: Panel,
    rules: &CoverRules,
    pages: usize,
) -> Result<(), String> {
    let area = panel.area;
    if pages < rules.spine_text_from {
        return Err(format!(
            "{pages} pages, and {} allows text on it from {}",
            design.book.format.profile().name,
            rules.spine_text_from
        ));
    }
    let room =
        Size::new(area.height - END_CLEARANCE * 2.0, area.width - rules.spine_clearance() * 2.0);
    let least = LEAST_TYPE.max(design.book.style.least.text);
    let line_at = |size| line(design, panel, room, size, least);
    // Sized by its ink, since only a line with no tails or accents fits the narrowest spines.
    let ink_height = |line: &Frame| line.ink().map_or(room.height, |ink| ink.height);
    let smallest = line_at(least);
    if room.height < ink_height(&smallest) {
        return Err(format!(
            "it is {:.3} in wide, too narrow for {} pt type",
            area.width.to_inches(),
            least.to_pt()
        ));
    }
    let size = (least * (room.height / ink_height(&smallest))).min(design.unit * LARGEST_TYPE);
    let line = Some(line_at(size * UNDER_FULL_SIZE))
        .filter(|line| ink_height(line) <= room.height)
        .unwrap_or(smallest);
    let ink = line.ink().unwrap_or_default();
    let mut centred = Frame::new(room);
    centred.place(Point::new(Length::ZERO, (room.height - ink.height) / 2.0 - ink.y), line);
    frame.place_turned(
        Point::new(area.x + rules.spine_clearance(), area.y + END_CLEARANCE),
        Turn::QUARTER,
        centred,
    );
    Ok(())
}

/// The spine's text at `size`, on a baseline through the top of `room`.
fn line(design: &Design, panel: Panel, room: Size, size: Length, least: Length) -> Frame {
    let style = &design.book.style;
    let colour = design.cover.text_colour;
    let set = style.strong(size).coloured(colour);
    let author = panel.text(Role::Author).map(|author| {
        style.label(size).coloured(colour).squeezed(&author, room.width * AUTHOR_ROOM, least)
    });
    let spare = room.width
        - author.as_ref().map_or(Length::ZERO, |author| author.width + size * BEFORE_AUTHOR);
    let title = panel.text(Role::BookTitle).unwrap_or_default();
    // The subtitle is often all that tells the volumes of a series apart on a shelf.
    let full = panel.text(Role::Subtitle).map(|subtitle| format!("{title}  ·  {subtitle}"));
    let title = full.filter(|full| set.width(full) <= spare).unwrap_or(title);
    let align = if author.is_some() { Align::Left } else { Align::Centre };
    let mut line = Frame::new(room);
    line.write(
        &set.squeezed(&title, spare, least),
        Point::new(room.width * align.share(), Length::ZERO),
        align,
    );
    if let Some(author) = author {
        line.write(&author, Point::new(room.width, Length::ZERO), Align::Right);
    }
    line
}
