//! The most that one piece of artwork may ask for. A small file can describe more work than any
//! machine could do. Each method that adds work says whether all is still within the limits.

use super::{FigureKind, Mark, Region};
use std::cell::{Cell, OnceCell};
use tiny_skia::Rect;

/// How many times over the whole page may be painted (its overdraw), which bounds drawing time.
const MOST_OVERDRAW: f32 = 500.0;
/// Each mark is a part, and so is each clip and each element of an SVG.
pub const MOST_PARTS: usize = 500_000;
/// The points of all its outlines. A clip's count again for each mark within it.
const MOST_POINTS: usize = 20_000_000;
/// The pixels of its pictures, which count again each time that they are drawn.
const MOST_MEGAPIXELS: usize = 400;
/// Each see-through group within another needs pixels of its own at the same time.
const MOST_DEPTH: usize = 12;
/// How far a shape may reach, in the artwork's units. Further out, its edges cannot be computed.
const MOST_REACH: f32 = 1e6;

/// A line takes about this share of the time that filling the box around it would.
const STROKE_SHARE: f32 = 0.1;
/// Following edges over so many rows of pixels, or past so many other edges, takes as long as filling the page.
const EDGE_STEPS_PER_PAGE: f32 = 2e6;

pub fn too_many_parts() -> String {
    format!("it has over the limit of {MOST_PARTS} parts")
}

pub struct WorkBudget {
    pub(super) page: Rect,
    overdraw: Cell<f32>,
    parts: Cell<usize>,
    points: Cell<usize>,
    pixels: Cell<usize>,
    /// The first limit that was passed.
    pub(super) excess: OnceCell<String>,
}

fn added(count: &Cell<usize>, more: usize) -> usize {
    count.set(count.get().saturating_add(more));
    count.get()
}

impl WorkBudget {
    pub(super) fn new(page: Rect) -> Self {
        let (overdraw, parts, points, pixels, excess) = Default::default();
        Self { page, overdraw, parts, points, pixels, excess }
    }

    /// Whether a limit has been passed. A reader should then stop.
    pub fn is_spent(&self) -> bool {
        self.excess.get().is_some()
    }

    fn require(&self, is_within: bool, excess: impl FnOnce() -> String) -> bool {
        if !is_within {
            self.excess.get_or_init(excess);
        }
        !self.is_spent()
    }

    /// Counts `area` as painted `overdraw` times.
    pub fn add_overdraw(&self, area: Rect, overdraw: f32) -> bool {
        let share = area.width() * area.height() / (self.page.width() * self.page.height());
        self.overdraw.set(self.overdraw.get() + share.min(1.0) * overdraw);
        self.require(self.overdraw.get() <= MOST_OVERDRAW, || {
            format!("it is painted over more than {MOST_OVERDRAW} times")
        })
    }

    pub fn add_parts(&self, count: usize) -> bool {
        self.require(added(&self.parts, count) <= MOST_PARTS, too_many_parts)
    }

    pub(super) fn add_points(&self, count: usize) -> bool {
        self.require(added(&self.points, count) <= MOST_POINTS, || {
            format!("its shapes have over the limit of {MOST_POINTS} points")
        })
    }

    pub(super) fn add_group(&self, bounds: Rect, depth: usize) -> bool {
        self.require(depth <= MOST_DEPTH, || {
            format!("its see-through parts are nested over {MOST_DEPTH} deep")
        }) && self.add_overdraw(bounds, 1.0)
    }

    pub(super) fn add_mark(&self, mark: &Mark) -> bool {
        let is_stroke = matches!(mark.shape.figure.source, FigureKind::Stroke(..));
        let own = if is_stroke { STROKE_SHARE } else { 1.0 };
        self.require(added(&self.pixels, mark.pixel_count()) <= MOST_MEGAPIXELS * 1_000_000, || {
            format!(
                "its pictures are drawn with over the limit of {MOST_MEGAPIXELS} million pixels"
            )
        }) && self.add_overdraw(mark.bounds, own + mark.clip.shapes.len() as f32 * STROKE_SHARE)
            && mark
                .clip
                .shapes
                .iter()
                .chain([&mark.shape])
                .all(|shape| self.add_edges(shape, mark.bounds))
    }

    /// Counts the tracing of a shape `within` a box.
    fn add_edges(&self, Region { figure, transform }: &Region, within: Rect) -> bool {
        let mut points = figure.outline.points().to_vec();
        transform.map_points(&mut points);
        let is_near = points.iter().all(|point| point.x.abs().max(point.y.abs()) < MOST_REACH);
        let row = |at: usize| points[at].y.clamp(within.top(), within.bottom());
        let rows: f32 = (1..points.len()).map(|at| (row(at) - row(at - 1)).abs()).sum();
        // Each edge may cross all those that share its rows.
        let side_by_side = rows / within.height();
        self.require(is_near, || {
            "a shape in it reaches hundreds of times further than its edge".into()
        }) && self.add_points(points.len())
            && self
                .add_overdraw(self.page, (rows + side_by_side * side_by_side) / EDGE_STEPS_PER_PAGE)
    }
}
