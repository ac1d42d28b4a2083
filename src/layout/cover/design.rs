//! What the front, the spine and the back share.

use crate::content::{Block, Role};
use crate::draw::{Align, Colour, Frame, Length, Path, Point, Rect, Size, Type};
use crate::error::Result;
use crate::layout::set;
use crate::spec::{Book, Cover};

/// A front that is wider than this share of its height is measured as if it were not.
const WIDEST_FRONT: f32 = 0.72;
const UNITS_ACROSS: f32 = 100.0;

// Text keeps this far inside the trim: so many units, between a length and a share of the width.
const SAFETY: f32 = 9.0;
const LEAST_SAFETY: Length = Length::inches(0.375);
const MOST_SAFETY: f32 = 0.15;

const WARM_YELLOW: Colour = Colour([255, 209, 102]);

/// A card's white border, as a share of its room, and its corners' radius as a share of that.
const CARD_BORDER: f32 = 0.05;
const CARD_CORNER: f32 = 0.7;

/// One side of a cover, or its spine, and what it says.
#[derive(Clone, Copy)]
pub struct Panel<'a> {
    /// Within the trim.
    pub area: Rect,
    pub blocks: &'a [Block],
}

impl<'a> Panel<'a> {
    /// The blocks of text that have this role.
    pub fn with_role(self, role: Role) -> impl Iterator<Item = &'a Block> + Clone {
        self.blocks
            .iter()
            .filter(move |block| block.first_text().is_some_and(|text| text.role == role))
    }

    /// The first text that has this role.
    pub fn text(self, role: Role) -> Option<String> {
        self.with_role(role).find_map(Block::first_text).map(set::plain)
    }
}

pub struct Design<'a> {
    pub book: &'a Book,
    pub cover: &'a Cover,
    /// A hundredth of the front's width, or less if the front is squat.
    pub unit: Length,
}

impl<'a> Design<'a> {
    pub fn new(book: &'a Book, cover: &'a Cover, trim: Size) -> Self {
        Self { book, cover, unit: trim.width.min(trim.height * WIDEST_FRONT) / UNITS_ACROSS }
    }

    /// The part of a panel that text may stand in.
    pub fn safe(&self, Panel { area, .. }: Panel) -> Rect {
        area.inset((self.unit * SAFETY).max(LEAST_SAFETY).min(area.width * MOST_SAFETY))
    }

    /// A warm yellow on a dark ground; on a light one, the text's own colour.
    pub fn highlight(&self) -> Colour {
        if self.cover.colour.contrast() == Colour::WHITE {
            WARM_YELLOW
        } else {
            self.cover.text_colour
        }
    }

    /// All of a panel's text that has `role`, fitted into `room`; none if it has none.
    pub fn text(&self, panel: Panel, role: Role, set: Type, room: Size) -> Result<Option<Frame>> {
        let mut blocks = panel.with_role(role);
        let Some(first) = blocks.clone().find_map(Block::first_text) else { return Ok(None) };
        let text = set::plain_blocks(blocks.clone());
        // The bullets of a list must stand in line.
        let has_list = blocks.any(|block| matches!(block, Block::List { .. }));
        let align = if has_list { Align::Left } else { Align::Centre };
        set::fitted(
            self.book,
            set.coloured(self.cover.text_colour),
            &text,
            room,
            align,
            &first.origin,
        )
        .map(Some)
    }

    /// A panel's figure on a white card that fits `room`; none if it would be illegible.
    pub fn card(&self, panel: Panel, room: Size) -> Option<Frame> {
        let illustration = panel.blocks.iter().find_map(|block| match block {
            Block::Figure { illustration, .. } => Some(illustration),
            _ => None,
        })?;
        let figure = &illustration.figures[0];
        let border = room.width.min(room.height) * CARD_BORDER;
        let width = (room.width - border * 2.0).min(figure.width_at(room.height - border * 2.0));
        if width < figure.least_width(&self.cover.style) {
            return None;
        }
        let grid = (illustration.draw)(figure, width, &self.cover.style);
        let mut card = Frame::new(Size::new(width + border * 2.0, grid.size.height + border * 2.0));
        card.fill(Path::rounded(card.area(), border * CARD_CORNER), Colour::WHITE);
        card.place(Point::new(border, border), grid);
        Some(card)
    }
}

pub fn height(frame: &Option<Frame>) -> Length {
    frame.as_ref().map_or(Length::ZERO, |frame| frame.size.height)
}

/// Places `item`, if there is one, across the middle of `area`. Returns its bottom.
pub fn centre(frame: &mut Frame, area: Rect, top: Length, item: Option<Frame>) -> Length {
    let Some(item) = item else { return top };
    let size = item.size;
    frame.place(Point::new(area.centre().x - size.width / 2.0, top), item);
    top + size.height
}
