//! Pouring pieces into columns and pages.

use super::footnotes::{self, FootnoteAreas};
use super::piece::Piece;
use super::{Setter, runs};
use crate::content::Text;
use crate::draw::{Frame, Length, Path, Point, Rect, Size, Stroke, Style};
use crate::error::{Error, Result};
use crate::kinds::Technique;
use crate::spec::BookKey;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

/// In points.
const COLUMN_GAP: f32 = 18.0;
const MOST_COLUMNS: usize = 3;

/// Content that has been set.
#[derive(Default)]
pub struct SetPages {
    /// What fills the body of each page.
    pub bodies: Vec<Piece>,
    pub entries: Vec<EntryPlace>,
    /// The chapter titles.
    pub titles: Vec<PlacedTitle>,
    /// The techniques that its first steps teach.
    pub taught: Vec<Technique>,
}

/// Where a labelled entry starts.
#[derive(Clone, Copy)]
pub struct EntryPlace {
    /// Counted from 0.
    pub page: usize,
    /// Its first line, in the page's body.
    pub line: Rect,
    /// Its type size, if that line ends in room for a page number.
    pub reference_type: Option<Length>,
}

pub struct PlacedTitle {
    pub text: String,
    pub page: usize,
    /// False if the end of the chapter before stands above it.
    pub opens_page: bool,
}

/// A piece whose page is wanted afterwards.
pub enum Landmark {
    /// Its place, as if it stood at the top left of the first page.
    Entry(EntryPlace),
    Title(String),
}

/// Whether a column may end after a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    Alone,
    WithNext,
}

/// A piece that waits for its page.
pub struct Queued {
    piece: Piece,
    /// Dropped at the top of a column.
    space_above: Length,
    pub keep: Keep,
    indent: Length,
    starts_page: bool,
    pub landmark: Option<Landmark>,
    /// The headings of its table, which are set again if it starts a column.
    pub headings: Option<Piece>,
    /// The lines of the footnotes whose marks it has.
    footnotes: Vec<Frame>,
}

/// An upright line beside some pieces.
struct Bar {
    pieces: Range<usize>,
    indent: Length,
    stroke: Stroke,
}

/// Where a piece came to stand.
struct PieceExtent {
    page: usize,
    top: Length,
    bottom: Length,
}

pub struct Flow<'a> {
    pub setter: Setter<'a>,
    /// What errors call the chapter.
    pub name: &'a str,
    /// The width of a column, less any indent.
    pub width: Length,
    /// The techniques that its first steps teach.
    pub taught: Vec<Technique>,
    /// The shares of the column for the next figure that is to fill its page, and for later ones.
    figure_shares: [f32; 2],
    indent: Length,
    /// The bullets and numbers that wait for the next piece, each with its own indent.
    markers: Vec<(Length, Frame)>,
    is_at_break: bool,
    columns: usize,
    /// How many of the pieces span all columns, at the start.
    spanning: usize,
    queue: Vec<Queued>,
    bars: Vec<Bar>,
    /// The chapter's footnotes, each of which is taken when its mark first comes.
    footnotes: Vec<Option<&'a Text>>,
}

impl<'a> Flow<'a> {
    /// `footnotes` are the chapter's, in the order of their numbers.
    pub fn new(
        setter: Setter<'a>,
        name: &'a str,
        width: Length,
        figure_shares: [f32; 2],
        footnotes: &'a [Text],
    ) -> Self {
        Self {
            setter,
            name,
            width,
            taught: vec![],
            figure_shares,
            indent: Length::ZERO,
            markers: vec![],
            is_at_break: false,
            columns: 1,
            spanning: 0,
            queue: vec![],
            bars: vec![],
            footnotes: footnotes.iter().map(Some).collect(),
        }
    }

    /// The last piece shows these texts, so the footnotes that they mark go on its page.
    pub fn add_footnotes_of<'t>(&mut self, texts: impl IntoIterator<Item = &'t Text>) {
        let marks = texts.into_iter().flat_map(runs::footnote_marks);
        self.add_footnotes(marks.map(|(_, number)| number).collect());
    }

    fn add_footnotes(&mut self, numbers: VecDeque<usize>) {
        let width = self.indent + self.width;
        let lines = footnotes::lines(&mut self.footnotes, numbers, self.setter, width);
        if let Some(last) = self.queue.last_mut() {
            last.footnotes.extend(lines);
        }
    }

    /// Runs `set`, and draws a line down the left of all that it adds.
    pub fn beside_bar(
        &mut self,
        stroke: Stroke,
        set: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let first = self.queue.len();
        set(self)?;
        self.bars.push(Bar { pieces: first..self.queue.len(), indent: self.indent, stroke });
        Ok(())
    }

    /// Runs `set` with the column indented. `marker` stands in the indent, beside the first piece.
    pub fn indented(
        &mut self,
        by: Length,
        marker: Option<Frame>,
        set: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let (indent, width) = (self.indent, self.width);
        let line = marker.as_ref().map(|marker| marker.size);
        self.markers.extend(marker.map(|marker| (indent, marker)));
        (self.indent, self.width) = (indent + by, width - by);
        set(self)?;
        // An empty item still has its marker.
        if let Some(size) = line.filter(|_| !self.markers.is_empty()) {
            self.push(Frame::new(size), Length::ZERO, Keep::Alone);
        }
        (self.indent, self.width) = (indent, width);
        Ok(())
    }

    /// The share of the column for the next figure that is to fill its page.
    pub fn next_figure_share(&mut self) -> f32 {
        let [next, later] = &mut self.figure_shares;
        std::mem::replace(next, *later)
    }

    /// The next piece starts a page.
    pub fn break_page(&mut self) {
        self.is_at_break = true;
    }

    /// Adds a piece, and returns it for the caller to say more about.
    pub fn push_piece(&mut self, piece: Piece, space_above: Length, keep: Keep) -> &mut Queued {
        let index = self.queue.len();
        self.queue.push(Queued {
            piece,
            space_above,
            keep,
            indent: self.indent,
            starts_page: std::mem::take(&mut self.is_at_break),
            landmark: None,
            headings: None,
            footnotes: vec![],
        });
        &mut self.queue[index]
    }

    /// From here on, as many columns as are at least `least` wide.
    pub fn split_columns(&mut self, least: Length) {
        if self.spanning > 0 {
            return;
        }
        let gap = self.column_gap();
        self.columns = (((self.width + gap) / (least + gap)) as usize).clamp(1, MOST_COLUMNS);
        self.width = (self.width + gap) / self.columns as f32 - gap;
        self.spanning = self.queue.len();
    }

    fn column_gap(&self) -> Length {
        self.setter.master.pt(COLUMN_GAP)
    }

    pub fn page_height(&self) -> Length {
        self.setter.master.body_size().height
    }

    pub fn push(&mut self, mut frame: Frame, space_above: Length, keep: Keep) -> &mut Queued {
        // A marker goes first, so that copied text reads in order.
        for (indent, marker) in std::mem::take(&mut self.markers).into_iter().rev() {
            frame.place(Point::new(indent - self.indent, Length::ZERO), marker);
            frame.items.rotate_right(1);
        }
        self.push_piece(frame.into(), space_above, keep)
    }

    /// Adds a frame in the middle of the column.
    pub fn centre(&mut self, frame: Frame, space_above: Length) -> &mut Queued {
        let mut wide = Frame::new(Size::new(self.width, frame.size.height));
        wide.place(Point::new((self.width - frame.size.width) / 2.0, Length::ZERO), frame);
        self.push(wide, space_above, Keep::Alone)
    }

    /// What the pieces so far leave of the first column.
    pub fn room_left(&self) -> Length {
        let heights =
            self.queue.iter().map(|queued| queued.space_above + queued.piece.size().height);
        heights.fold(self.page_height(), |left, height| left - height)
    }

    /// What a page has left for the next piece, under the heading that must stand over it.
    pub fn room_for_next(&self, space_above: Length) -> Length {
        let tied = self.queue.iter().rev().take_while(|queued| queued.keep == Keep::WithNext);
        let heights = tied.map(|queued| queued.piece.size().height + space_above);
        heights.fold(self.page_height(), |left, height| left - height)
    }

    /// Adds text that may break between lines, but leaves no single line behind or ahead.
    pub fn paragraph(&mut self, text: &Text, space_above: Length, keep: Keep) {
        let set = self.setter.type_for(text.role);
        let style = &self.setter.book.style;
        let breaks = runs::passage(style, set, text).breaks(self.width);
        let lines = runs::lines(style, set, text, &breaks, self.width);
        let mut marks = runs::footnote_marks(text).peekable();
        let count = lines.len();
        let between_lines = (set.size * set.leading - set.height(1)).max(Length::ZERO);
        for (index, line) in lines.into_iter().enumerate() {
            let keep = if index + 1 == count {
                keep
            } else if index == 0 || index + 2 == count {
                Keep::WithNext
            } else {
                Keep::Alone
            };
            let space = if index == 0 { space_above } else { between_lines };
            self.push(line, space, keep);
            let on_line = || marks.next_if(|&(offset, _)| breaks.line_of(offset) <= index);
            self.add_footnotes(std::iter::from_fn(on_line).map(|(_, number)| number).collect());
        }
    }

    /// For each piece, its height together with its footnotes and all that it is kept with.
    fn tied_heights(&self, note_areas: &FootnoteAreas) -> Vec<Length> {
        let mut tied = vec![Length::ZERO; self.queue.len()];
        for (index, queued) in self.queue.iter().enumerate().rev() {
            let next = self
                .queue
                .get(index + 1)
                .filter(|next| queued.keep == Keep::WithNext && !next.starts_page);
            tied[index] = queued.piece.size().height
                + note_areas.needed_for(&queued.footnotes)
                + next.map_or(Length::ZERO, |next| next.space_above + tied[index + 1]);
        }
        tied
    }

    pub fn paginate(self) -> Result<SetPages> {
        let body = self.setter.master.body_size();
        let pitch = self.width + self.column_gap();
        let left = (body.width + self.column_gap() - pitch * self.columns as f32) / 2.0;
        let mut note_areas = FootnoteAreas::new(self.setter);
        let tied = self.tied_heights(&note_areas);
        let mut places = vec![];
        let mut pages: Vec<Vec<(Point, Piece)>> = vec![vec![]];
        let mut entries = vec![];
        let mut titles = vec![];
        let mut column = 0;
        let mut top = Length::ZERO;
        let mut y = Length::ZERO;
        for (index, queued) in self.queue.into_iter().enumerate() {
            let Queued { piece, space_above, indent, starts_page, landmark, headings, .. } = queued;
            let height = piece.size().height;
            if height > body.height + Length::HAIR {
                return Err(too_small(self.setter, self.name));
            }
            let needed = if tied[index] <= body.height { tied[index] } else { height };
            if starts_page && index > 0 {
                pages.push(vec![]);
                note_areas.turn_page();
                y = Length::ZERO;
            }
            if y > Length::ZERO {
                y += space_above;
            }
            if index == self.spanning {
                top = y;
            }
            let mut starts_column = starts_page;
            while y + needed + note_areas.height() > body.height + Length::HAIR {
                starts_column = true;
                column = if index < self.spanning { 0 } else { (column + 1) % self.columns };
                if column == 0 {
                    pages.push(vec![]);
                    note_areas.turn_page();
                    top = Length::ZERO;
                }
                y = top;
            }
            let page = pages.len() - 1;
            let x = left + pitch * column as f32 + indent;
            let has_room = |headings: &Piece| {
                y + headings.size().height + height + note_areas.height() <= body.height
            };
            if let Some(headings) = headings.filter(|headings| starts_column && has_room(headings))
            {
                let corner = Point::new(x, y);
                y += headings.size().height;
                pages[page].push((corner, headings));
            }
            pages[page].push((Point::new(x, y), piece));
            places.push(PieceExtent { page, top: y, bottom: y + height });
            y += height;
            note_areas.add(queued.footnotes, y);
            match landmark {
                Some(Landmark::Entry(place)) => entries.push(EntryPlace {
                    page,
                    line: Rect { x, y: y - height, ..place.line },
                    ..place
                }),
                Some(Landmark::Title(text)) => {
                    titles.push(PlacedTitle { text, page, opens_page: pages[page].len() == 1 })
                }
                None => {}
            }
        }
        for (page, foot) in note_areas.into_frames().enumerate() {
            pages.resize(pages.len().max(page + 1), vec![]);
            pages[page].extend(foot.map(|(top, foot)| (Point::new(left, top), foot.into())));
        }
        self.bars.iter().for_each(|bar| bar.draw(&places, left, &mut pages));
        let bodies = pages.into_iter().map(|pieces| assembled(body, pieces)).collect();
        Ok(SetPages { bodies, entries, titles, taught: self.taught })
    }
}

impl Bar {
    /// Adds its part to each page that its pieces stand on. `left` is the column's edge.
    fn draw(&self, places: &[PieceExtent], left: Length, pages: &mut [Vec<(Point, Piece)>]) {
        for together in places[self.pieces.clone()].chunk_by(|one, next| one.page == next.page) {
            let (first, last) = (&together[0], &together[together.len() - 1]);
            let size = Size::new(self.stroke.width, last.bottom - first.top);
            let mut frame = Frame::new(size);
            let [top, bottom] =
                [Length::ZERO, size.height].map(|y| Point::new(size.width / 2.0, y));
            frame.stroke(Path::line(top, bottom), self.stroke);
            pages[first.page].push((Point::new(left + self.indent, first.top), frame.into()));
        }
    }
}

/// The error for a chapter that has a piece taller than a page.
fn too_small(setter: Setter, name: &str) -> Error {
    use BookKey::*;
    let keys = [LargePrint, FrontMatter, Hints, Margins, Paper];
    let error = setter.book.refusal(&keys, format!("the {name} cannot be set on pages this small"));
    error.hint(format!("use larger paper or smaller margins, or do without the {name}"))
}

fn assembled(size: Size, pieces: Vec<(Point, Piece)>) -> Piece {
    let draw = move |style: &Style| {
        let mut frame = Frame::new(size);
        for (corner, piece) in &pieces {
            frame.place(*corner, piece.frame(style));
        }
        frame
    };
    Piece::OnDemand { size, draw: Arc::new(draw) }
}
