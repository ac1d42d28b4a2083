//! The front or the back: its rows, and what lies behind them.

use super::backing::BAND_PADDING;
use super::measures::CoverPanel;
use super::stack::{SetRow, Stack, is_figure};
use super::{Composer, backing, blurb, pattern};
use crate::draw::{Align, Frame, Length, Point, Rect};
use crate::error::Result;
use crate::layout::matter::SideContent;
use crate::spec::{self, Paint, Show};

/// Between a plate's edge and what is on it, in units.
const PLATE_PADDING: f32 = 6.0;
const PICTURE_PLATE_PADDING: f32 = 4.0;

pub struct SetSide<'a> {
    design: &'a spec::Side,
    pub panel: CoverPanel,
    has_picture: bool,
    plate: Option<Paint>,
    padding: Length,
    rows: Vec<SetRow<'a>>,
}

impl<'a> SetSide<'a> {
    pub fn set(
        composer: &Composer,
        design: &'a spec::Side,
        content: &SideContent,
        panel: CoverPanel,
        has_picture: bool,
    ) -> Result<Self> {
        let palette = &composer.palette;
        let plate = if has_picture { design.picture_plate } else { design.plate };
        let is_tight = has_picture && design.plate.is_none();
        let padding = composer.unit * if is_tight { PICTURE_PLATE_PADDING } else { PLATE_PADDING };
        let unplated = if has_picture { palette.scrim() } else { palette.ground };
        // A side has one alignment.
        let is_flush_left = design.shows(Show::Blurb) && blurb::must_be_flush_left(&content.blurb);
        let stack = Stack {
            composer,
            rows: design.rows.iter().collect(),
            align: if is_flush_left { Align::Left } else { design.align },
            content,
            behind: plate.map_or(unplated, |plate| palette.colour(plate)),
            shows_picture: has_picture && content.puzzle.is_none(),
        };
        // Text that needs all the room takes the plate's padding too.
        let padded = plate.and_then(|_| stack.set(panel.safe.inset(padding)).ok());
        let rows = padded.map_or_else(|| stack.set(panel.safe), Ok)?;
        Ok(Self { design, panel, has_picture, plate, padding, rows })
    }

    /// A box around each run of rows that stand together.
    fn groups(&self) -> impl Iterator<Item = Rect> {
        let groups = self.rows.chunk_by(|one, next| one.group == next.group);
        groups.filter_map(|rows| rows.iter().filter_map(SetRow::ink).reduce(Rect::union))
    }

    /// The strips of a picture that text stands straight on.
    pub fn bare_text(&self) -> Vec<Rect> {
        let CoverPanel { face, safe, .. } = self.panel;
        let strip = |rows: &[SetRow]| {
            let bare = rows.iter().filter(|set| set.row.band.is_none() && self.plate.is_none());
            let text = bare.filter_map(SetRow::ink).reduce(Rect::union)?;
            // A sliver of bright picture between a scrim and the edge would look like a mistake.
            let near = safe.y - face.y;
            let top = if text.y - safe.y < near { face.y } else { text.y };
            let bottom =
                if safe.bottom() - text.bottom() < near { face.bottom() } else { text.bottom() };
            Some(Rect::between(Point::new(face.x, top), Point::new(face.right(), bottom)))
        };
        self.rows.chunk_by(|one, next| one.group == next.group).filter_map(strip).collect()
    }

    fn plates(&self) -> Vec<Rect> {
        let safe = self.panel.safe;
        let around = |text: Rect| text.inset(-self.padding);
        match self.plate {
            None => vec![],
            Some(_) if self.has_picture => self.groups().map(around).collect(),
            Some(_) => vec![self.groups().map(around).fold(safe, Rect::union)],
        }
    }

    /// `foot` is what the foot of the back takes.
    pub fn draw(&self, frame: &mut Frame, composer: &Composer, foot: Option<Rect>) {
        let face = self.panel.face;
        let (plates, bands) = (self.plates(), self.bands(composer));
        if !self.has_picture {
            let rows = self.rows.iter().filter_map(SetRow::ink).chain(plates.iter().copied());
            let taken = rows.chain(bands.iter().map(|&(area, _)| area)).chain(foot);
            let figure = self.rows.iter().find(|set| is_figure(set.row)).and_then(SetRow::ink);
            let focus = figure.unwrap_or(self.panel.safe).centre();
            pattern::draw(frame, composer, self.design, face, focus, &Vec::from_iter(taken));
        }
        if let Some(paint) = self.plate {
            plates
                .into_iter()
                .for_each(|area| backing::plate(frame, composer, self.design, area, paint));
        }
        for (area, paint) in bands {
            backing::band(frame, composer, self.design, area, face, paint);
        }
        for set in &self.rows {
            frame.place(set.corner, set.frame.clone());
        }
    }

    /// A band at the top or the bottom runs on to the edge.
    fn bands(&self, composer: &Composer) -> Vec<(Rect, Paint)> {
        let CoverPanel { face, safe, .. } = self.panel;
        let band = |rows: &[SetRow]| {
            let text = rows.iter().map(SetRow::area).reduce(Rect::union)?;
            let text = text.inset(composer.unit * -BAND_PADDING);
            let top = if text.y < safe.y { face.y } else { text.y };
            let bottom = if text.bottom() > safe.bottom() { face.bottom() } else { text.bottom() };
            Some((Rect { y: top, height: bottom - top, ..face }, rows[0].row.band?))
        };
        let is_same_band =
            |one: &SetRow, next: &SetRow| one.row.band == next.row.band && one.group == next.group;
        self.rows.chunk_by(is_same_band).filter_map(band).collect()
    }
}
