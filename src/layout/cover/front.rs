//! The front: the titles, over a picture or over one of the book's puzzles.

use super::design::{Design, Panel, centre, height};
use crate::content::{Block, Role};
use crate::draw::{Frame, Item, Length, Path, Picture, Point, Rect, Size, Type};
use crate::error::Result;
use crate::finding::Finding;
use crate::hash::mix;

/// Pictures print soft below this many pixels to the inch.
const SHARP_PPI: f32 = 300.0;

// Sizes of type, in the design's units.
const TITLE_TYPE: f32 = 19.0;
const SUBTITLE_TYPE: f32 = 4.8;
const AUTHOR_TYPE: f32 = 4.6;
const BADGE_TYPE: f32 = 3.9;
const TITLE_LEADING: f32 = 1.04;

// The most that each takes of the safe height. A picture is there to be seen.
const TITLE_ROOM: f32 = 0.32;
const TITLE_ROOM_OVER_PICTURE: f32 = 0.18;
const SUBTITLE_ROOM: f32 = 0.12;
const AUTHOR_ROOM: f32 = 0.1;
/// And of the safe width.
const CARD_ROOM: f32 = 0.9;

// Spaces, in units.
const UNDER_TITLES: f32 = 5.0;
const OVER_AUTHOR: f32 = 4.0;
const UNDER_CARD: f32 = 4.5;
const AROUND_CARD_AND_BADGE: f32 = 14.0;

// The badge, in its own ems.
const BADGE_HEIGHT: f32 = 2.1;
const BADGE_PADDING: f32 = 2.0;

// The field of tiles.
const TILES_ACROSS: usize = 12;
/// Its share of the height.
const FIELD_HEIGHT: f32 = 0.52;
/// The shares of the text's colour in its two sorts of tile.
const TILE_TINTS: [f32; 2] = [0.05, 0.11];
/// In pitches.
const TILE_SIDE: f32 = 0.88;
const TILE_CORNER: f32 = 0.1;

/// `face` is the front out to the edge of the colour. Returns a warning if a picture will be soft.
pub fn draw(
    frame: &mut Frame,
    design: &Design,
    panel: Panel,
    face: Rect,
) -> Result<Option<Finding>> {
    let Design { book, cover, unit } = *design;
    let picture = panel.blocks.iter().find_map(|block| match block {
        Block::Picture(picture) => Some(picture),
        _ => None,
    });
    let style = &book.style;
    let safe = design.safe(panel);
    let text = |role, set, share: f32| {
        design.text(panel, role, set, Size::new(safe.width, safe.height * share))
    };
    let title_type = Type { leading: TITLE_LEADING, ..style.title(unit * TITLE_TYPE) };
    let title = text(
        Role::BookTitle,
        title_type,
        if picture.is_some() { TITLE_ROOM_OVER_PICTURE } else { TITLE_ROOM },
    )?;
    let subtitle = text(Role::Subtitle, style.label(unit * SUBTITLE_TYPE), SUBTITLE_ROOM)?;
    let author = text(Role::Author, style.strong(unit * AUTHOR_TYPE), AUTHOR_ROOM)?;
    let titles_end = safe.y + height(&title) + height(&subtitle);
    let author_top = safe.bottom() - height(&author);

    if let Some(picture) = picture {
        frame.items.push(Item::Picture(face, picture.clone()));
        // Solid bands, so that the type reads on any picture.
        if title.is_some() {
            let band = Rect { height: titles_end + unit * UNDER_TITLES - face.y, ..face };
            frame.fill(Path::rect(band), cover.colour);
        }
        if author.is_some() {
            let band = Rect::between(
                Point::new(face.x, author_top - unit * OVER_AUTHOR),
                face.far_corner(),
            );
            frame.fill(Path::rect(band), cover.colour);
        }
    } else {
        tiles(frame, design, face);
    }
    let under_title = centre(frame, safe, safe.y, title);
    centre(frame, safe, under_title, subtitle);
    centre(frame, safe, author_top, author);

    let badge = badge(design, panel, safe.width);
    let room = author_top - titles_end - height(&badge) - unit * AROUND_CARD_AND_BADGE;
    let card = design.card(panel, Size::new(safe.width * CARD_ROOM, room));
    let mut y = titles_end + unit * UNDER_TITLES + (room - height(&card)).max(Length::ZERO) / 2.0;
    if card.is_some() {
        y = centre(frame, safe, y, card) + unit * UNDER_CARD;
    }
    if y + height(&badge) <= author_top {
        centre(frame, safe, y, badge);
    }
    Ok(picture.and_then(|picture| soft_picture(picture, face.size())))
}

/// The summary on a bright ground, after the book's feature if both fit.
fn badge(design: &Design, panel: Panel, width: Length) -> Option<Frame> {
    let style = &design.book.style;
    let set = style.strong(design.unit * BADGE_TYPE).coloured(design.highlight().contrast());
    let room = width - set.size * BADGE_PADDING;
    let summary = panel.text(Role::Summary)?;
    let with_feature = panel.text(Role::Feature).map(|feature| format!("{feature}  ·  {summary}"));
    let text = with_feature.filter(|text| set.width(text) <= room).unwrap_or(summary);
    let line = set.squeezed(&text, room, style.least.text);
    let mut badge =
        Frame::new(Size::new(line.width + set.size * BADGE_PADDING, set.size * BADGE_HEIGHT));
    badge.fill(Path::rounded(badge.area(), badge.size.height / 2.0), design.highlight());
    badge.write_centred(&line, badge.area().centre());
    Some(badge)
}

/// A faint field of tiles behind the lower half, like a grid seen from afar.
fn tiles(frame: &mut Frame, Design { cover, .. }: &Design, face: Rect) {
    let pitch = face.width / TILES_ACROSS as f32;
    let rows = ((face.height * FIELD_HEIGHT) / pitch) as usize;
    // The higher its row, the likelier a tile is to be missing.
    let is_there =
        |&at: &usize| mix(at as u64 + 7) % (rows as u64 + 1) > (at / TILES_ACROSS) as u64;
    let tile = |at: usize| {
        let across = (at % TILES_ACROSS) as f32 + 0.5;
        let up = (at / TILES_ACROSS) as f32 + 0.5;
        let centre = Point::new(face.x, face.bottom()).shifted(pitch, across, -up);
        Path::rounded(Rect::around(centre, pitch * TILE_SIDE), pitch * TILE_CORNER)
    };
    for (sort, tint) in (0..).zip(TILE_TINTS) {
        let places =
            (0..rows * TILES_ACROSS).filter(is_there).filter(|&at| mix(at as u64) % 2 == sort);
        frame.fill(places.map(tile).collect(), cover.colour.blend(cover.text_colour, tint));
    }
}

fn soft_picture(picture: &Picture, area: Size) -> Option<Finding> {
    let across = area.width.to_inches();
    let down = area.height.to_inches();
    let (columns, rows) = picture.seen_size();
    let ppi = (columns as f32 / across).min(rows as f32 / down);
    (ppi.round() < SHARP_PPI).then(|| {
let width = (across * SHARP_PPI).ceil();
let height = (down * SHARP_PPI).ceil();
        let message = format!("the cover's picture prints at {ppi:.0} ppi, under 300 ppi: use one of {width} x {height} pixels or more");
        Finding::warning("picture", message)
    })
}
