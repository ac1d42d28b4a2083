//! The front or the back: its rows, and what lies behind them.

use super::measures::CoverPanel;
use super::stack::{BAND_PADDING, SetRow, Stack, is_figure};
use super::{Composer, pattern};
use crate::content::Block;
use crate::draw::{Align, Frame, Length, Path, Point, Rect, Segment};
use crate::error::Result;
use crate::layout::matter::SideContent;
use crate::layout::set;
use crate::spec::{self, BandEdge, Paint, Show};

// In units.
/// Between a plate's edge and what is on it.
const PLATE_PADDING: f32 = 6.0;
const PICTURE_PLATE_PADDING: f32 = 4.0;
const PLATE_CORNER: f32 = 3.0;
/// Each rule of a plate's border: how far in it lies, and its width.
const BORDER_RULES: [(f32, f32); 2] = [(1.5, 0.45), (2.4, 0.15)];
const WAVE_HEIGHT: f32 = 1.6;
/// Crests and troughs across a side.
const HALF_WAVES: usize = 10;

/// More characters than this are hard to read in centred lines.
const LONGEST_CENTRED: usize = 480;

pub struct SetSide<'a> {
    pub composer: &'a Composer<'a>,
    pub design: &'a spec::SideDesign,
    pub panel: CoverPanel,
    has_picture: bool,
    plate: Option<Paint>,
    padding: Length,
    rows: Vec<SetRow<'a>>,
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
            shows_picture: has_picture && content.puzzle.is_none(),
        };
        // Text that needs all the room takes the plate's padding too.
        let padded = plate.and_then(|_| stack.set(panel.safe.inset(padding)).ok());
        let rows = padded.map_or_else(|| stack.set(panel.safe), Ok)?;
        Ok(Self { composer, design, panel, has_picture, plate, padding, rows })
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

    /// `foot` is what the foot of the back takes.
    pub fn draw(&self, frame: &mut Frame, foot: Option<Rect>) {
        let (plates, bands) = (self.plates(), self.bands());
        if !self.has_picture {
            let rows = self.rows.iter().filter_map(SetRow::ink).chain(plates.iter().copied());
            let taken = rows.chain(bands.iter().map(|&(area, _)| area)).chain(foot);
            let figure = self.rows.iter().find(|set| is_figure(set.row)).and_then(SetRow::ink);
            let focus = figure.unwrap_or(self.panel.safe).centre();
            pattern::draw(frame, self, focus, &Vec::from_iter(taken));
        }
        if let Some(paint) = self.plate {
            plates.into_iter().for_each(|area| self.draw_plate(frame, area, paint));
        }
        for (area, paint) in bands {
            self.draw_band(frame, area, paint);
        }
        for set in &self.rows {
            frame.place(set.corner, set.frame.clone());
        }
    }

    /// A band at the top or the bottom runs on to the edge.
    fn bands(&self) -> Vec<(Rect, Paint)> {
        let CoverPanel { face, safe, .. } = self.panel;
        let band = |rows: &[SetRow]| {
            let text = rows.iter().map(SetRow::area).reduce(Rect::union)?;
            let text = text.inset(self.composer.unit * -BAND_PADDING);
            let top = if text.y < safe.y { face.y } else { text.y };
            let bottom = if text.bottom() > safe.bottom() { face.bottom() } else { text.bottom() };
            Some((Rect { y: top, height: bottom - top, ..face }, rows[0].row.band?))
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

    /// Only an edge that lies within the side's face takes the design's shape.
    pub fn draw_band(&self, frame: &mut Frame, area: Rect, paint: Paint) {
        let (composer, face) = (self.composer, self.panel.face);
        let rise = |is_inside: bool| match self.design.band_edge {
            BandEdge::Wave if is_inside => composer.unit * WAVE_HEIGHT,
            _ => Length::ZERO,
        };
        let mut path = Path(vec![Segment::Move(area.corner())]);
        wave(&mut path, area.corner(), area.width, -rise(area.y > face.y + Length::HAIR));
        path.0.push(Segment::Line(area.far_corner()));
        let lower_rise = rise(area.bottom() < face.bottom() - Length::HAIR);
        wave(&mut path, area.far_corner(), -area.width, lower_rise);
        path.close();
        frame.fill(path, composer.palette.colour(paint));
    }
}

/// Goes level from `start` for `width`, swelling by `height` to one side.
fn wave(path: &mut Path, start: Point, width: Length, height: Length) {
    let step = width / HALF_WAVES as f32;
    let turning_point =
        |at: usize| start.shifted(step, at as f32, 0.0).shifted(height, 0.0, (at % 2) as f32);
    for at in 0..HALF_WAVES {
        let (from, to) = (turning_point(at), turning_point(at + 1));
        path.curve(from.shifted(step, 0.4, 0.0), to.shifted(step, -0.4, 0.0), to);
    }
}

/// Whether a blurb is too long to centre, or has a list, whose markers must stand in line.
fn must_be_flush_left(blocks: &[Block]) -> bool {
    let texts = blocks.iter().flat_map(Block::texts);
    texts.map(|text| set::plain(text).chars().count()).sum::<usize>() > LONGEST_CENTRED
        || blocks.iter().any(|block| matches!(block, Block::List { .. }))
}
