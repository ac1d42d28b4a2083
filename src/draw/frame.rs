//! A size, and the paths, text and pictures placed in it. Every exporter reads only this.

use super::{Cluster, Colour, Font, Length, Path, PdfPage, Picture, Point, Rect, Size};
use std::sync::Arc;

#[derive(Debug, Clone, Default)]
pub struct Frame {
    pub size: Size,
    pub items: Vec<Item>,
}

#[derive(Debug, Clone)]
pub enum Item {
    Shape(Shape),
    Text(Text),
    Picture(Rect, Arc<Picture>),
    /// A page of the user's own PDF, in an area of the same proportions.
    PdfPage(Rect, Arc<PdfPage>),
    Link(Rect, Destination),
    Group(Placement, Arc<Frame>),
}

/// Where a link leads.
#[derive(Debug, Clone)]
pub enum Destination {
    /// Counted from 1.
    Page(usize),
    Web(Arc<str>),
}

#[derive(Debug, Clone)]
pub struct Shape {
    pub path: Path,
    pub fill: Option<Colour>,
    pub stroke: Option<Stroke>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    pub width: Length,
    pub colour: Colour,
    /// Round ends and joins, in place of flat ends and sharp joins.
    pub round: bool,
    /// The lengths of a dash and of a gap.
    pub dash: Option<[Length; 2]>,
}

impl Stroke {
    pub fn new(width: Length, colour: Colour) -> Self {
        Self { width, colour, round: false, dash: None }
    }

    pub fn rounded(self) -> Self {
        Self { round: true, ..self }
    }

    pub fn dashed(self, dash: Length, gap: Length) -> Self {
        Self { dash: Some([dash, gap]), ..self }
    }
}

/// Glyphs of one font, size and colour, each with a place of its own.
#[derive(Debug, Clone)]
pub struct Text {
    pub font: Arc<Font>,
    pub size: Length,
    pub colour: Colour,
    pub glyphs: Vec<Glyph>,
}

#[derive(Debug, Clone)]
pub struct Glyph {
    pub id: u16,
    /// What it reads as when the text is copied or searched, unless its cluster says more.
    pub character: char,
    pub cluster: Cluster,
    /// The left end of its baseline.
    pub at: Point,
}

impl Text {
    /// Its glyphs, in the groups that stand for a piece of text together.
    pub fn clusters(&self) -> impl Iterator<Item = &[Glyph]> {
        self.glyphs.chunk_by(|_, next| next.cluster == Cluster::Continued)
    }

    /// The outlines of all its glyphs.
    pub fn outline(&self) -> Path {
        let placed = |glyph: &Glyph| {
            let outline = self.font.outline(glyph.id, self.size);
            outline.mapped(|point| Point::new(glyph.at.x + point.x, glyph.at.y + point.y))
        };
        self.glyphs.iter().map(placed).collect()
    }

    /// The box around each glyph that has ink.
    pub fn glyph_boxes(&self) -> impl Iterator<Item = Rect> + '_ {
        self.glyphs.iter().filter_map(|glyph| {
            let [left, top, right, bottom] = self.font.extents(glyph.id)?;
            let corner = |x, y| glyph.at.shifted(self.size, x, y);
            Some(Rect::between(corner(left, top), corner(right, bottom)))
        })
    }
}

/// An angle, clockwise.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Turn {
    cos: f32,
    sin: f32,
}

impl Turn {
    pub const NONE: Turn = Turn { cos: 1.0, sin: 0.0 };
    pub const QUARTER: Turn = Turn { cos: 0.0, sin: 1.0 };
    pub const HALF: Turn = Turn { cos: -1.0, sin: 0.0 };

    /// A slight turn, of up to 30 degrees either way. It is for paths and text alone.
    pub fn tilt(degrees: f32) -> Self {
        // A series, since a platform's own sine may round differently.
        let angle = degrees.to_radians();
        let sin = angle - angle * angle * angle / 6.0;
        Self { cos: (1.0 - sin * sin).sqrt(), sin }
    }

    /// The cosine and the sine.
    pub fn ratios(self) -> (f32, f32) {
        (self.cos, self.sin)
    }

    fn then(self, other: Turn) -> Self {
        // Adding zero makes a negative zero plain.
        Self {
            cos: self.cos * other.cos - self.sin * other.sin + 0.0,
            sin: self.sin * other.cos + self.cos * other.sin + 0.0,
        }
    }
}

/// Where a frame's origin goes, and how the frame is turned about it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Placement {
    pub origin: Point,
    pub turn: Turn,
}

impl Placement {
    pub fn point(self, Point { x, y }: Point) -> Point {
        let (cos, sin) = self.turn.ratios();
        Point::new(self.origin.x + x * cos - y * sin, self.origin.y + x * sin + y * cos)
    }

    /// A box around `rect`, once that is placed.
    pub fn rect(self, rect: Rect) -> Rect {
        let diagonal = |from, to| Rect::between(self.point(from), self.point(to));
        let rising = diagonal(Point::new(rect.x, rect.bottom()), Point::new(rect.right(), rect.y));
        diagonal(rect.corner(), rect.far_corner()).union(rising)
    }

    fn around(self, inner: Placement) -> Self {
        Self { origin: self.point(inner.origin), turn: self.turn.then(inner.turn) }
    }
}

impl Item {
    /// A box around the item's ink, before any placement.
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Item::Shape(Shape { path, stroke, .. }) => {
                let spread = stroke.map_or(Length::ZERO, |stroke| stroke.width / 2.0);
                path.bounds(spread, stroke.is_some_and(|stroke| stroke.round))
            }
            Item::Text(text) => text.glyph_boxes().reduce(Rect::union),
            Item::Picture(area, _) => Some(*area),
            Item::PdfPage(area, page) => {
                let ink = page.artwork.measures.ink?;
                let scale = area.width / page.size().width;
                let placed = |at: Point| Point::new(area.x + at.x * scale, area.y + at.y * scale);
                Some(Rect::between(placed(ink.corner()), placed(ink.far_corner())))
            }
            Item::Link(..) => None,
            Item::Group(placement, frame) => Some(placement.rect(frame.ink()?)),
        }
    }
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self { size, items: vec![] }
    }

    pub fn area(&self) -> Rect {
        self.size.at(Point::ORIGIN)
    }

    pub fn shape(&mut self, path: Path, fill: Option<Colour>, stroke: Option<Stroke>) {
        if !path.0.is_empty() {
            self.items.push(Item::Shape(Shape { path, fill, stroke }));
        }
    }

    pub fn fill(&mut self, path: Path, colour: Colour) {
        self.shape(path, Some(colour), None);
    }

    pub fn stroke(&mut self, path: Path, stroke: Stroke) {
        self.shape(path, None, Some(stroke));
    }

    /// A level line, rightwards from `start`.
    pub fn rule(&mut self, start: Point, width: Length, stroke: Stroke) {
        self.stroke(Path::line(start, start.shifted(width, 1.0, 0.0)), stroke);
    }

    pub fn link(&mut self, area: Rect, page: usize) {
        self.items.push(Item::Link(area, Destination::Page(page)));
    }

    pub fn web_link(&mut self, area: Rect, address: Arc<str>) {
        self.items.push(Item::Link(area, Destination::Web(address)));
    }

    /// Removes every link, for a page that will not keep its number.
    pub fn unlink(&mut self) {
        self.items.retain_mut(|item| {
            if let Item::Group(_, frame) = item {
                Arc::make_mut(frame).unlink();
            }
            !matches!(item, Item::Link(..))
        });
    }

    /// Turns all its text into shapes, for a picture of something that is not there to be read.
    pub fn outline_text(&mut self) {
        for item in &mut self.items {
            match item {
                Item::Text(text) => {
                    let fill = Some(text.colour);
                    *item = Item::Shape(Shape { path: text.outline(), fill, stroke: None });
                }
                Item::Group(_, frame) => Arc::make_mut(frame).outline_text(),
                _ => {}
            }
        }
    }

    /// Scales the frame, with its lines and type in proportion.
    pub fn scaled(mut self, factor: f32) -> Self {
        let point = |at: Point| Point::new(at.x * factor, at.y * factor);
        self.size = Size::new(self.size.width * factor, self.size.height * factor);
        for item in &mut self.items {
            match item {
                Item::Shape(Shape { path, stroke, .. }) => {
                    *path = path.mapped(point);
                    if let Some(Stroke { width, dash, .. }) = stroke {
                        *width = *width * factor;
                        *dash = dash.map(|lengths| lengths.map(|length| length * factor));
                    }
                }
                Item::Text(text) => {
                    text.size = text.size * factor;
                    text.glyphs.iter_mut().for_each(|glyph| glyph.at = point(glyph.at));
                }
                Item::Picture(area, _) | Item::PdfPage(area, _) | Item::Link(area, _) => {
                    *area = Rect::between(point(area.corner()), point(area.far_corner()));
                }
                Item::Group(placement, frame) => {
                    placement.origin = point(placement.origin);
                    *frame = Arc::new(Frame::clone(frame).scaled(factor));
                }
            }
        }
        self
    }

    /// Places `frame` with its top left at `corner`.
    pub fn place(&mut self, corner: Point, frame: impl Into<Arc<Frame>>) {
        self.place_turned(corner, Turn::NONE, frame);
    }

    /// Turns `frame`, and places it so that what is then its top left is at `corner`.
    pub fn place_turned(&mut self, corner: Point, turn: Turn, frame: impl Into<Arc<Frame>>) {
        let frame = frame.into();
        let turned = Placement { origin: Point::ORIGIN, turn }.rect(frame.area());
        let origin = Point::new(corner.x - turned.x, corner.y - turned.y);
        self.items.push(Item::Group(Placement { origin, turn }, frame));
    }

    /// Visits everything but groups, in drawing order, with its placement in this frame.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(Placement, &'a Item)) {
        self.walk_from(Placement { origin: Point::ORIGIN, turn: Turn::NONE }, visit);
    }

    fn walk_from<'a>(&'a self, outer: Placement, visit: &mut impl FnMut(Placement, &'a Item)) {
        for item in &self.items {
            match item {
                Item::Group(inner, frame) => frame.walk_from(outer.around(*inner), visit),
                _ => visit(outer, item),
            }
        }
    }

    /// A box around all the ink; none if the frame is blank.
    pub fn ink(&self) -> Option<Rect> {
        self.items.iter().filter_map(Item::bounds).reduce(Rect::union)
    }
}
