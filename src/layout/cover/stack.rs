//! Fitting a design's rows to a side. Text takes what it needs, and a figure what is left.

use super::Composer;
use super::row::RowSetter;
use crate::draw::{Align, Colour, Frame, Length, Point, Rect, Size};
use crate::error::{Error, Origin, Result};
use crate::layout::matter::SideContent;
use crate::layout::set;
use crate::spec::{Row, Show};
use itertools::Itertools;

/// Between a band's edge and what is on it, in units.
pub const BAND_PADDING: f32 = 4.5;

/// A room wider than this share of its height has the figure beside the text.
const WIDE: f32 = 1.15;
// Beside a figure: the shares of the width for the text, and for the gap between the two.
const TEXT_COLUMN: f32 = 0.52;
const BETWEEN_COLUMNS: f32 = 0.05;

/// The shares of the height that text leaves for a figure, and for a picture, if it can.
const FOR_A_FIGURE: f32 = 0.4;
const FOR_A_PICTURE: f32 = 0.6;
/// Text shrinks by this factor at each step.
const SHRINK: f32 = 0.94;
// The most steps that are taken to leave room for a figure, and to fit at all.
const STEPS_FOR_ROOM: usize = 7;
const STEPS_TO_FIT: usize = 28;
const LEAST_SCALE: f32 = 0.1;
/// The share of the spare height that widens the spaces between rows, and how far they may grow.
const SPARE_FOR_SPACES: f32 = 0.7;
const MOST_STRETCH: f32 = 0.8;

#[derive(Clone)]
pub struct Stack<'a> {
    pub composer: &'a Composer<'a>,
    pub rows: Vec<&'a Row>,
    pub align: Align,
    pub content: &'a SideContent,
    /// What a row with no band stands on.
    pub behind: Colour,
    /// A picture shows between the rows.
    pub shows_picture: bool,
}

pub struct SetRow<'a> {
    pub row: &'a Row,
    pub frame: Frame,
    pub corner: Point,
    /// Rows share it unless an empty space parts them.
    pub group: usize,
}

impl SetRow<'_> {
    pub fn area(&self) -> Rect {
        self.frame.size.at(self.corner)
    }

    pub fn ink(&self) -> Option<Rect> {
        let ink = self.frame.ink()?;
        Some(Rect { x: self.corner.x + ink.x, y: self.corner.y + ink.y, ..ink })
    }
}

pub fn is_figure(row: &Row) -> bool {
    matches!(row.show, Show::Puzzle | Show::Contents)
}

/// What becomes of the rows that hold figures.
#[derive(Clone, Copy, PartialEq)]
enum Figures {
    InPlace,
    AsSpaces,
    /// The rest stands together in the middle.
    Elsewhere,
}

/// A row that waits for its place.
struct PendingRow<'a> {
    row: &'a Row,
    above: Length,
    /// None if it takes a share of what is left.
    frame: Option<Frame>,
}

fn used(pending: &[PendingRow]) -> Length {
    let height =
        |item: &PendingRow| item.frame.as_ref().map_or(Length::ZERO, |frame| frame.size.height);
    pending.iter().map(|item| item.above + height(item)).sum()
}

impl<'a> Stack<'a> {
    pub fn set(&self, room: Rect) -> Result<Vec<SetRow<'a>>> {
        let figure = self.rows.iter().copied().find(|row| is_figure(row));
        let is_wide = room.width > room.height * WIDE && !self.content.puzzles.is_empty();
        if let Some(figure) = figure.filter(|_| is_wide)
            && let Some(rows) = self.in_columns(figure, room)
        {
            return Ok(rows);
        }
        let wanted = match figure {
            _ if self.shows_picture => FOR_A_PICTURE,
            Some(_) => FOR_A_FIGURE,
            None => 0.0,
        };
        let size = room.size();
        // Tried first, so that a text that can never fit is refused at once.
        let tightest = self.pending(size, LEAST_SCALE, false);
        if used(&tightest) > room.height {
            return Err(self.misfit());
        }
        let tries = [(wanted, STEPS_FOR_ROOM), (wanted / 2.0, STEPS_FOR_ROOM), (0.0, STEPS_TO_FIT)];
        let pending = tries
            .into_iter()
            .find_map(|(spare, steps)| self.fitting(size, room.height * spare, steps));
        Ok(self.placed(pending.unwrap_or(tightest), room, Figures::InPlace))
    }

    /// Text on the left and the figure on the right, between any bands. None if the text needs more room.
    fn in_columns(&self, figure: &'a Row, room: Rect) -> Option<Vec<SetRow<'a>>> {
        let only = |keeps: fn(&Row) -> bool| Stack {
            rows: self.rows.iter().copied().filter(|row| keeps(row)).collect(),
            ..self.clone()
        };
        let across = only(|row| row.band.is_some() || is_figure(row));
        let pending = across.fitting(room.size(), room.height * FOR_A_PICTURE, STEPS_FOR_ROOM)?;
        let mut rows = across.placed(pending, room, Figures::AsSpaces);
        let (mut top, mut bottom) = (room.y, room.bottom());
        for band in &rows {
            let area = band.area().inset(self.composer.unit * BAND_PADDING * -2.0);
            if band.group == 0 {
                top = top.max(area.bottom());
            } else {
                bottom = bottom.min(area.y);
            }
        }
        let column = Rect::new(room.x, top, room.width * TEXT_COLUMN, bottom - top);
        let text = only(|row| row.band.is_none());
        let pending = text.fitting(column.size(), Length::ZERO, STEPS_FOR_ROOM)?;
        let mut beside = text.placed(pending, column, Figures::Elsewhere);
        let left = column.right() + room.width * BETWEEN_COLUMNS;
        if let Some(frame) =
            self.set_row(figure, Size::new(room.right() - left, column.height), 1.0)
        {
            let corner = Point::new(left, top + (column.height - frame.size.height) / 2.0);
            beside.push(SetRow { row: figure, frame, corner, group: 0 });
        }
        // One plate or scrim goes behind both columns.
        let group = self.rows.len();
        rows.extend(beside.into_iter().map(|set| SetRow { group, ..set }));
        Some(rows)
    }

    /// The rows at the largest scale that leaves `spare` of the room's height.
    fn fitting(&self, room: Size, spare: Length, steps: usize) -> Option<Vec<PendingRow<'a>>> {
        let scales = std::iter::successors(Some(1.0), |scale| Some(scale * SHRINK)).take(steps);
        let mut tries = scales.map(|scale| self.pending(room, scale, true));
        tries.find(|pending| used(pending) + spare <= room.height)
    }

    /// Without its extras, a side keeps only what the user wrote for it.
    fn pending(&self, room: Size, scale: f32, has_extras: bool) -> Vec<PendingRow<'a>> {
        let unit = self.composer.unit;
        let is_sealed = self.rows.iter().any(|row| row.show == Show::Puzzle && row.seal.is_some())
            && !self.content.puzzles.is_empty()
            && self.content.volume.as_ref().is_some_and(|volume| volume.number.is_some());
        let has_blurb = self.rows.iter().any(|row| row.show == Show::Blurb);
        let mut pending: Vec<PendingRow> = vec![];
        for &row in &self.rows {
            let frame = match row.show {
                Show::Puzzle | Show::Contents | Show::Space => None,
                Show::Volume if is_sealed => continue,
                Show::Summary | Show::Kinds | Show::Rule | Show::Volume if !has_extras => continue,
                Show::Title if !has_extras && has_blurb => continue,
                _ => {
                    let Some(frame) = self.set_row(row, room, scale) else { continue };
                    Some(frame)
                }
            };
            let above = match pending.last() {
                None => Length::ZERO,
                Some(last) if last.row.band == row.band => unit * row.above * scale,
                Some(_) => unit * (row.above * scale + BAND_PADDING),
            };
            pending.push(PendingRow { row, above, frame });
        }
        pending
    }

    fn set_row(&self, row: &Row, room: Size, scale: f32) -> Option<Frame> {
        let &Self { composer, content, align, .. } = self;
        let behind = row.band.map_or(self.behind, |band| composer.palette.colour(band));
        RowSetter { composer, row, content, align, behind, room, scale }.set()
    }

    fn placed(
        &self,
        mut pending: Vec<PendingRow<'a>>,
        room: Rect,
        figures: Figures,
    ) -> Vec<SetRow<'a>> {
        let is_open: Vec<bool> = pending.iter().map(|item| item.frame.is_none()).collect();
        let sharers = pending.iter().filter(|item| is_figure(item.row)).count();
        let each = Size::new(room.width, (room.height - used(&pending)) / sharers.max(1) as f32);
        for item in
            pending.iter_mut().filter(|item| figures == Figures::InPlace && item.frame.is_none())
        {
            item.frame = self.set_row(item.row, each, 1.0);
        }
        let spaces: Length = pending.iter().map(|item| item.above).sum();
        let stretch = ((room.height - used(&pending)) * SPARE_FOR_SPACES
            / spaces.max(Length::HAIR))
        .min(MOST_STRETCH);
        let stretch = if self.shows_picture { 0.0 } else { stretch };
        let spare = room.height - used(&pending) - spaces * stretch;

        // What is still spare goes round the open rows. With none, or beside a figure, round them all.
        let open = is_open.iter().filter(|&&is_open| is_open).count();
        let is_centred = open == 0 || figures == Figures::Elsewhere;
        let mut y = room.y + if is_centred { spare / 2.0 } else { Length::ZERO };
        let around = if is_centred { Length::ZERO } else { spare / open as f32 / 2.0 };
        let mut group = 0;
        let mut rows = vec![];
        for (PendingRow { row, above, frame }, is_open) in pending.into_iter().zip(is_open) {
            let around = if is_open { around } else { Length::ZERO };
            y += above * (1.0 + stretch) + around;
            match frame {
                Some(frame) => {
                    let corner = Point::new(room.x, y);
                    y += frame.size.height;
                    rows.push(SetRow { row, frame, corner, group });
                }
                None => group += 1,
            }
            y += around;
        }
        rows
    }

    /// The error for a side that is too full. It blames the longest text.
    fn misfit(&self) -> Error {
        let SideContent { title, subtitle, author, blurb, .. } = self.content;
        let lines = [(Show::Title, title), (Show::Subtitle, subtitle), (Show::Author, author)];
        let lines = lines.into_iter().filter_map(|(show, wording)| {
            wording.as_ref().map(|wording| (show, wording.text.clone(), &wording.origin))
        });
        let paragraphs = blurb.iter().flat_map(|block| block.texts());
        let blurb = paragraphs
            .clone()
            .next()
            .map(|first| (Show::Blurb, paragraphs.map(set::plain).join(" "), &first.origin));
        let shown =
            lines.chain(blurb).filter(|(show, ..)| self.rows.iter().any(|row| row.show == *show));
        let Some((_, text, origin)) = shown.max_by_key(|(_, text, _)| text.len()) else {
            return set::misfit(self.composer.book, "the cover", &Origin::Nowhere);
        };
        set::misfit(self.composer.book, &text, origin)
    }
}
