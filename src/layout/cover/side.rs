//! The front or the back: its rows, and what lies behind them.

use super::band::Band;
use super::measures::CoverPanel;
use super::stack::{BAND_PADDING, SetRow, Stack, is_figure};
use super::{Composer, pattern};
use crate::content::Block;
use crate::draw::{Align, Frame, Length, Path, Point, Rect};
use crate::error::Result;
use crate::layout::matter::SideContent;
use crate::layout::set;
use crate::spec::{self, Paint, Show};

// In units.
/// Between a plate's edge and what is on it.
const PLATE_PADDING: f32 = 6.0;
const PICTURE_PLATE_PADDING: f32 = 4.0;
const PLATE_CORNER: f32 = 3.0;
/// Each rule of a plate's border: how far in it lies, and its width.
const BORDER_RULES: [(f32, f32); 2] = [(1.5, 0.45), (2.4, 0.15)];

/// More characters than this are hard to read in centred lines.
const LONGEST_CENTRED: usize = 480;

pub struct SetSide<'a> {
    pub composer: &'a Composer<'a>,
    pub design: &'a spec::SideDesign,
    pub panel: CoverPanel,
    has_picture: bool,
    plate: Option<Paint>,
    padding: Length,
    stack: Stack<'a>,
    rows: Vec<SetRow<'a>>,
    /// The top of the band at its foot, if that goes round the book and so is not this side's to draw.
    shared_top: Option<Length>,
}

impl<'a> SetSide<'a> {
    pub fn set(
        composer: &'a Composer,
        design: &'a spec::SideDesign,
        content: &'a SideContent,
        panel: CoverPanel,
        has_picture: bool,
    ) -> Result<Self> {
        let palette = &composer.palette;
        let plate = if has_picture { design.picture_plate } else { design.plate };
        let is_tight = has_picture && design.plate.is_none();
        let padding = composer.unit * if is_tight { PICTURE_PLATE_PADDING } else { PLATE_PADDING };
        let unplated = if has_picture { palette.scrim() } else { palette.ground };
        // A side has one alignment.
        let is_flush_left = design.shows(Show::Blurb) && must_be_flush_left(&content.blurb);
        let stack = Stack {
            composer,
            rows: design.rows.iter().collect(),
            align: if is_flush_left { Align::Left } else { design.align },
            content,
            behind: plate.map_or(unplated, |plate| palette.colour(plate)),
            shows_picture: has_picture && content.puzzles.is_empty(),
        };
        // Text that needs all the room takes the plate's padding too.
        let padded = plate.and_then(|_| stack.set(panel.safe.inset(padding)).ok());
        let rows = padded.map_or_else(|| stack.set(panel.safe), Ok)?;
        Ok(Self {
            composer,
            design,
            panel,
            has_picture,
            plate,
            padding,
            stack,
            rows,
            shared_top: None,
        })
    }

    /// The band that runs off its foot, if it has one.
    pub fn foot_band(&self) -> Option<Band> {
        self.bands().pop().filter(|band| band.area.bottom() > self.panel.safe.bottom())
    }

    /// Hands `own`, its foot band, over to one that goes round the book and is at least as tall.
    /// The band's rows stay in its middle, and the other rows are set again in what it leaves.
    /// If they do not fit there, nothing changes.
    pub fn share_band(&mut self, own: Band, top: Length) -> Result<()> {
        if own.area.y - top < Length::HAIR {
            self.shared_top = Some(top);
            return Ok(());
        }
        let is_on_band = |set: &SetRow| set.corner.y > own.area.y;
        let (mut upper, mut lower) = (self.stack.clone(), self.stack.clone());
        (lower.rows, upper.rows) = (self.stack.rows.iter()).partition(|&&row| {
            self.rows.iter().any(|set| is_on_band(set) && std::ptr::eq(set.row, row))
        });
        let room =
            self.panel.safe.inset(if self.plate.is_some() { self.padding } else { Length::ZERO });
        let padding = self.composer.unit * BAND_PADDING;
        let upper = upper.set(Rect { height: top - padding - room.y, ..room })?;
        let mut on_band = std::mem::replace(&mut self.rows, upper);
        on_band.retain(is_on_band);
        self.shared_top = Some(top);

        // They may have shrunk with the rest of the side, and now have room to be their full size.
        let within = Rect { y: top + padding, height: room.bottom() - top - padding, ..room };
        let extent =
            |rows: &[SetRow]| rows.iter().map(SetRow::area).reduce(Rect::union).unwrap_or_default();
        let full_size = lower.set(room).ok().filter(|rows| extent(rows).height <= within.height);
        on_band = full_size.unwrap_or(on_band);
        let taken = extent(&on_band);
        // The band shows down to the trim, but its text must keep to the safe area.
        let middle = (top + self.panel.trim.bottom()) / 2.0;
        let drop = (middle - taken.centre().y).min(within.bottom() - taken.bottom());
        self.rows.extend(on_band.into_iter().map(|set| SetRow {
            corner: set.corner.shifted(drop, 0.0, 1.0),
            group: usize::MAX,
            ..set
        }));
        Ok(())
    }

    /// Each run of rows that stand together.
    fn groups(&self) -> impl Iterator<Item = &[SetRow<'a>]> {
        self.rows.chunk_by(|one, next| one.group == next.group)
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
        self.groups().filter_map(strip).collect()
    }

    fn plates(&self) -> Vec<Rect> {
        let inks = self
            .groups()
            .filter_map(|rows| rows.iter().filter_map(SetRow::ink).reduce(Rect::union));
        let plates = inks.map(|ink| ink.inset(-self.padding));
        match self.plate {
            None => vec![],
            Some(_) if self.has_picture => plates.collect(),
            Some(_) => vec![plates.fold(self.panel.safe, Rect::union)],
        }
    }

    /// Draws what lies behind its rows. `foot` is what is taken at its foot, by others.
    pub fn draw_ground(&self, frame: &mut Frame, foot: Option<Rect>) {
        let (plates, mut bands) = (self.plates(), self.bands());
        bands.retain(|band| self.shared_top.is_none_or(|top| band.area.centre().y < top));
        if !self.has_picture {
            let rows = self.rows.iter().filter_map(SetRow::ink).chain(plates.iter().copied());
            let taken = rows.chain(bands.iter().map(|band| band.area)).chain(foot);
            let figure = self.rows.iter().find(|set| is_figure(set.row)).and_then(SetRow::ink);
            let focus = figure.unwrap_or(self.panel.safe).centre();
            pattern::draw(frame, self, focus, &Vec::from_iter(taken));
        }
        if let Some(paint) = self.plate {
            plates.into_iter().for_each(|area| self.draw_plate(frame, area, paint));
        }
        bands.into_iter().for_each(|band| band.draw(frame, self));
    }

    pub fn draw_rows(&self, frame: &mut Frame) {
        for set in &self.rows {
            frame.place(set.corner, set.frame.clone());
        }
    }

    /// A band at the top or the bottom runs on to the edge.
    fn bands(&self) -> Vec<Band> {
        let CoverPanel { face, safe, .. } = self.panel;
        let band = |rows: &[SetRow]| {
            let text = rows.iter().map(SetRow::area).reduce(Rect::union)?;
            let text = text.inset(self.composer.unit * -BAND_PADDING);
            let top = if text.y < safe.y { face.y } else { text.y };
            let bottom = if text.bottom() > safe.bottom() { face.bottom() } else { text.bottom() };
            Some(Band {
                area: Rect { y: top, height: bottom - top, ..face },
                paint: rows[0].row.band?,
            })
        };
        let is_same_band =
            |one: &SetRow, next: &SetRow| one.row.band == next.row.band && one.group == next.group;
        self.rows.chunk_by(is_same_band).filter_map(band).collect()
    }

    fn draw_plate(&self, frame: &mut Frame, area: Rect, paint: Paint) {
        let Composer { palette, unit, cover, .. } = self.composer;
        let fill = palette.colour(paint);
        let Some(border) = self.design.plate_border else {
            return frame.fill(Path::rounded(area, *unit * PLATE_CORNER), fill);
        };
        frame.fill(Path::rect(area), fill);
        for (inset, width) in BORDER_RULES {
            let pen = cover.style.stroke(*unit * width, palette.on(fill, border));
            frame.stroke(Path::rect(area.inset(*unit * inset)), pen);
        }
    }
}

/// Whether a blurb is too long to centre, or has a list, whose markers must stand in line.
fn must_be_flush_left(blocks: &[Block]) -> bool {
    let texts = blocks.iter().flat_map(Block::texts);
    texts.map(|text| set::plain(text).chars().count()).sum::<usize>() > LONGEST_CENTRED
        || blocks.iter().any(|block| matches!(block, Block::List { .. }))
}
