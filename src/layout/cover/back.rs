//! The back: the title, the blurb, a table of what is inside, and room for the barcode.

use super::design::{Design, Panel, centre};
use crate::content::{Block, Role};
use crate::draw::{Align, Colour, Frame, Length, Path, Point, Rect, Size, Type};
use crate::error::Result;
use crate::kinds::Level;
use crate::layout::furniture::Pips;
use crate::layout::set;
use crate::printing::CoverRules;

/// How far the barcode keeps from the spine and the trim.
const BARCODE_CLEARANCE: Length = Length::inches(0.25);

// Sizes of type, in the design's units.
const TITLE_TYPE: f32 = 7.5;
const BLURB_TYPE: f32 = 3.1;
const TABLE_TYPE: f32 = 3.3;
const BLURB_LEADING: f32 = 1.36;

// The most that each takes of the height over the barcode.
const TITLE_ROOM: f32 = 0.22;
const BLURB_ROOM: f32 = 0.68;
/// The share of the spare height that goes above the table.
const ABOVE_TABLE: f32 = 0.3;

// In units.
const OVER_TITLE: f32 = 2.0;
const UNDER_TITLE: f32 = 3.5;
const UNDER_BLURB: f32 = 7.0;
const OVER_BARCODE: f32 = 5.0;
const BESIDE_CARD: f32 = 7.0;
const WIDEST_CARD: f32 = 46.0;

// The logo's white card, in heights of the barcode.
const LOGO_HEIGHT: f32 = 0.7;
const LOGO_WIDTH: f32 = 1.4;
const LOGO_BORDER: f32 = 0.06;

// The table, in its own ems.
const ROW_PITCH: f32 = 1.75;
const FIRST_BASELINE: f32 = 1.1;
const AFTER_PIPS: f32 = 0.7;

pub fn draw(frame: &mut Frame, design: &Design, panel: Panel, rules: &CoverRules) -> Result<()> {
    let unit = design.unit;
    let style = &design.book.style;
    let safe = design.safe(panel);
    let barcode = rules.barcode();
    let corner = Point::new(
        panel.area.right() - BARCODE_CLEARANCE - barcode.width,
        panel.area.bottom() - BARCODE_CLEARANCE - barcode.height,
    );
    frame.fill(Path::rect(barcode.at(corner)), Colour::WHITE);
    let beside_barcode = Point::new(corner.x - BARCODE_CLEARANCE, safe.bottom());
    logo(frame, panel, Rect::between(Point::new(safe.x, corner.y), beside_barcode), barcode.height);

    let bottom = corner.y - unit * OVER_BARCODE;
    let text = |role, set, share: f32| {
        design.text(panel, role, set, Size::new(safe.width, (bottom - safe.y) * share))
    };
    let title = text(Role::BookTitle, style.title(unit * TITLE_TYPE), TITLE_ROOM)?;
    let blurb = text(
        Role::Body,
        Type { leading: BLURB_LEADING, ..style.text(unit * BLURB_TYPE) },
        BLURB_ROOM,
    )?;
    let mut y = centre(frame, safe, safe.y + unit * OVER_TITLE, title) + unit * UNDER_TITLE;
    y = centre(frame, safe, y, blurb) + unit * UNDER_BLURB;

    let table = table(design, panel);
    let Size { width, height } = table.size;
    if height > bottom - y || width > safe.width {
        return Ok(());
    }
    let card_width = (safe.width - width - unit * BESIDE_CARD).min(unit * WIDEST_CARD);
    let card = design.card(panel, Size::new(card_width, bottom - y));
    let beside = card.as_ref().map_or(Length::ZERO, |card| card.size.width + unit * BESIDE_CARD);
    let tallest = card.as_ref().map_or(height, |card| card.size.height.max(height));
    let left = safe.centre().x - (beside + width) / 2.0;
    let middle = y + (bottom - y - tallest) * ABOVE_TABLE + tallest / 2.0;
    frame.place(Point::new(left + beside, middle - height / 2.0), table);
    if let Some(card) = card {
        frame.place(Point::new(left, middle - card.size.height / 2.0), card);
    }
    Ok(())
}

/// Draws the logo, if there is one, at the bottom left of `room`. It is on white, as it was made
/// to be: the title page has it too.
fn logo(frame: &mut Frame, panel: Panel, room: Rect, unit: Length) {
    let Some(Block::Picture(logo)) =
        panel.blocks.iter().find(|block| matches!(block, Block::Picture(_)))
    else {
        return;
    };
    let border = unit * LOGO_BORDER;
    let most = Rect {
        width: room.width.min(unit * LOGO_WIDTH),
        height: room.height.min(unit * LOGO_HEIGHT),
        ..room
    };
    let logo = set::fitted_picture(logo, most.inset(border).size());
    let corner = Point::new(room.x + border, room.bottom() - border - logo.size.height);
    frame.fill(Path::rounded(logo.size.at(corner).inset(-border), border), Colour::WHITE);
    frame.place(corner, logo);
}

/// A row for each level, with its pips, and one for each of the book's features.
fn table(design: &Design, panel: Panel) -> Frame {
    let Design { book, cover, unit } = *design;
    let set = book.style.label(unit * TABLE_TYPE).coloured(cover.text_colour);
    let em = set.size;
    let mut rows = vec![];
    for block in panel.blocks {
        match block {
            Block::Levels(levels) => rows.extend(levels.iter().map(|row| {
                (
                    Some(row.level),
                    set.line(&format!("{}  {}", row.count, book.words.get(row.level))),
                )
            })),
            Block::Paragraph(text) if text.role == Role::Feature => {
                rows.push((None, set.line(&set::plain(text))))
            }
            _ => {}
        }
    }
    let pips = Pips::for_levels(rows.iter().filter_map(|&(level, _)| level));
    let indent =
        |level: Option<Level>| level.map_or(Length::ZERO, |_| pips.width(em) + em * AFTER_PIPS);
    let width = rows
        .iter()
        .map(|(level, line)| indent(*level) + line.width)
        .fold(Length::ZERO, Length::max);
    let mut table = Frame::new(Size::new(width, em * ROW_PITCH * rows.len() as f32));
    for (index, (level, line)) in rows.into_iter().enumerate() {
        let baseline = em * (FIRST_BASELINE + ROW_PITCH * index as f32);
        if let Some(level) = level {
            pips.draw(
                &mut table,
                &book.style,
                level,
                Point::new(Length::ZERO, baseline),
                em,
                design.highlight(),
            );
        }
        table.write(&line, Point::new(indent(level), baseline), Align::Left);
    }
    table
}
