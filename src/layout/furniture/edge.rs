//! What a theme runs off the edges of the pages, in a book with bleed.

use super::{PageFurniture, Pips};
use crate::draw::{Colour, Edge, Frame, Length, Path, Point, Rect};
use crate::finding::{Finding, Subject};
use crate::kinds::Level;
use crate::spec::BookKey;
use crate::spec::{Book, Margins};
use std::collections::BTreeSet;

/// How far the decoration reaches in from the trim. A cut may wander by an eighth of an inch.
const DEPTH: Length = Length::inches(0.24);
/// The least space between the decoration and what is printed on the page.
const CLEARANCE: Length = Length::inches(0.22);
const GLUED_STRIP: Length = Length::inches(0.125);

/// The border's strength, as a share of the accent colour.
const BORDER_TINT: f32 = 0.3;
const BORDER_CORNER: Length = Length::inches(0.3);
/// The dots along the border.
const DOT_PITCH: Length = Length::inches(0.3);
const DOT_RADIUS: Length = Length::inches(0.035);
/// From the border's inner edge to their middles.
const DOT_INSET: Length = Length::inches(0.085);

/// The strength of the easiest level's tab. Each harder one is darker.
const LIGHTEST_TAB: f32 = 0.3;
const TAB_STEP: f32 = 0.2;
/// The share of its place that a tab fills.
const TAB_HEIGHT: f32 = 0.92;
const TAB_CORNER: Length = Length::inches(0.08);

fn edge(book: &Book) -> Edge {
    if book.format.has_bleed { book.style.theme.edge } else { Edge::None }
}

/// The margin that the theme's edge needs.
pub fn room(book: &Book) -> Length {
    if edge(book) == Edge::None { Length::ZERO } else { DEPTH + CLEARANCE }
}

/// A warning, if the spec's own margins put text on the theme's edge or right beside it.
pub fn crowded_edge(book: &Book, Margins { top, bottom, outer, .. }: Margins) -> Option<Finding> {
    let narrowest = match edge(book) {
        Edge::None => return None,
        Edge::Border => top.min(bottom).min(outer),
        Edge::Tabs => outer,
    };
    let message = format!(
        "the theme's edge reaches {:.2} in into the page, and crowds the text: make the margins {:.2} in or more, or leave them out",
        DEPTH.to_inches(),
        room(book).to_inches()
    );
    let warning = Finding::warning("margins", BookKey::Margins, message).about(Subject::Puzzle(0));
    (narrowest < DEPTH + CLEARANCE / 2.0).then_some(warning)
}

impl PageFurniture<'_> {
    /// `levels` are those of the page's puzzles. There is a place for a tab for each of the `pips`.
    pub fn draw_edge(&self, frame: &mut Frame, levels: BTreeSet<Level>, pips: Pips) {
        let book = self.book;
        // It is drawn for a recto, and mirrored for a verso.
        let width = frame.size.width;
        let is_recto = self.number % 2 == 1;
        let facing = |path: Path| {
            path.mapped(|point| if is_recto { point } else { Point::new(width - point.x, point.y) })
        };
        let bleed = book.format.bleed();
        let page = frame.area();
        // Where the binding's edge is not trimmed, its glue holds better on bare paper.
        let inner = if bleed.inner > Length::ZERO { -bleed.inner } else { GLUED_STRIP };
        let paper =
            Rect::between(Point::new(inner, -bleed.outer), page.inset(-bleed.outer).far_corner());
        match edge(book) {
            Edge::None => {}
            Edge::Border => {
                let window =
                    Rect::between(Point::new(paper.x, DEPTH), page.inset(DEPTH).far_corner());
                frame.fill(facing(border(paper, window)), book.style.tint(BORDER_TINT));
                frame.fill(facing(dots(window)), Colour::WHITE);
            }
            Edge::Tabs => {
                let body = self.master.body(self.number);
                let pitch = body.height / pips.count() as f32;
                for level in levels {
                    let top = body.y + pitch * level as usize as f32;
                    let tint = book.style.tint(LIGHTEST_TAB + TAB_STEP * level as usize as f32);
                    frame.fill(facing(tab(top, pitch, page, paper)), tint);
                }
            }
        }
    }
}

fn tab(top: Length, pitch: Length, page: Rect, paper: Rect) -> Path {
    let tab = Rect::new(page.right() - DEPTH, top, TAB_CORNER * 3.0, pitch * TAB_HEIGHT);
    let square_end = Rect::between(
        Point::new(tab.x + TAB_CORNER, tab.y),
        Point::new(paper.right(), tab.bottom()),
    );
    [Path::rounded(tab, TAB_CORNER), Path::rect(square_end)].into_iter().collect()
}

/// All of `paper` but `window`, which is open to the left so that facing pages share one frame.
fn border(paper: Rect, window: Rect) -> Path {
    let mut path = Path::polyline([
        Point::new(paper.x, window.bottom()),
        Point::new(paper.x, paper.bottom()),
        paper.far_corner(),
        Point::new(paper.right(), paper.y),
        paper.corner(),
        window.corner(),
    ]);
    let (top, bottom) = (Point::new(window.right(), window.y), window.far_corner());
    let near = |corner: Point, right, down| corner.shifted(BORDER_CORNER, right, down);
    path.round_corner(near(top, -1.0, 0.0), top, near(top, 0.0, 1.0));
    path.round_corner(near(bottom, 0.0, -1.0), bottom, near(bottom, -1.0, 0.0));
    path.close();
    path
}

/// A row of dots along the top, the open edge and the bottom.
fn dots(window: Rect) -> Path {
    let line = window.inset(-DOT_INSET);
    let corners = [
        Point::new(window.x, line.y),
        Point::new(line.right(), line.y),
        line.far_corner(),
        Point::new(window.x, line.bottom()),
    ];
    let along = |ends: &[Point]| {
        let (from, to) = (ends[0], ends[1]);
        let count = (from.distance(to) / DOT_PITCH).round().max(1.0);
        (0..count as usize).map(move |dot| from.towards(to, (dot as f32 + 0.5) / count))
    };
    corners.windows(2).flat_map(along).map(|centre| Path::circle(centre, DOT_RADIUS)).collect()
}
