//! Artwork as its file describes it, with transparency, and the limits on how much of it there is.

use super::shape::scale_of;
use super::{Clip, Image, Mark, Paint, Pen, Shape, Source, raster, unit_for};
use crate::draw::{Colour, Size};
use std::cell::Cell;
use std::rc::Rc;
use tiny_skia::{BlendMode, MaskType, Path, Pixmap, Rect, Transform};

/// How many times over it may be painted, which bounds the time to draw it.
const MOST_COATS: f32 = 500.0;
/// Each mark is a step, and so is each element of an SVG.
const MOST_STEPS: usize = 500_000;
/// The points of all its outlines. A clip's count again for each mark within it.
const MOST_POINTS: usize = 20_000_000;
const POINTS_IN_A_DASH: f32 = 8.0;
/// A line paints about this share of the box around it.
const STROKE_SHARE: f32 = 0.1;
/// A pattern that would need more marks is drawn as pixels.
const MOST_TILED_MARKS: f32 = 20_000.0;
const LONGEST_TILE_SIDE: f32 = 4096.0;

/// `$mode` as tiny-skia has it. PDF and SVG have the same modes, by the same names.
macro_rules! same_blend_mode {
    ($modes:ty, $mode:expr) => {
        $crate::draw::artwork::same_blend_mode!($modes, $mode; Multiply Screen Overlay Darken Lighten
            ColorDodge ColorBurn HardLight SoftLight Difference Exclusion Hue Saturation Color Luminosity)
    };
    ($modes:ty, $mode:expr; $($name:ident)*) => {
        match $mode {
            $(<$modes>::$name => tiny_skia::BlendMode::$name,)*
            _ => tiny_skia::BlendMode::SourceOver,
        }
    };
}
pub(in crate::draw) use same_blend_mode;

/// What there is too much of, with the limit.
#[derive(Debug)]
pub struct TooComplex(pub String);

impl TooComplex {
    pub const FIX: &str =
        "simplify the artwork, or flatten it to a picture of 300 pixels to the inch";
}

#[derive(Clone)]
pub enum Node {
    Mark(Mark),
    Group(Group),
}

/// Nodes that are drawn together, and then laid over what is under them.
#[derive(Clone)]
pub struct Group {
    pub(super) nodes: Vec<Node>,
    pub(super) opacity: f32,
    pub(super) blend: BlendMode,
    pub(super) mask: Option<Rc<SoftMask>>,
    pub(super) bounds: Rect,
}

/// A drawing that says how much of a group shows at each place.
pub struct SoftMask {
    pub nodes: Vec<Node>,
    pub kind: MaskType,
    /// What the nodes are drawn on, if anything.
    pub backdrop: Option<Colour>,
    /// What each level of the mask becomes.
    pub levels: Option<[u8; 256]>,
}

/// A drawing that is repeated to paint a shape.
pub struct Tiles {
    /// One tile, in the artwork's units.
    pub nodes: Vec<Node>,
    /// That tile in the pattern's own coordinates, and the distances from it to the next ones.
    pub cell: Rect,
    pub step: (f32, f32),
    /// From those coordinates to the artwork's.
    pub transform: Transform,
}

/// Makes the marks of one piece of artwork, and counts the work of drawing them.
pub struct Scene {
    pub(super) size: Size,
    coats: Cell<f32>,
    steps: Cell<usize>,
    points: Cell<usize>,
}

impl Scene {
    pub fn new(size: Size) -> Self {
        Self { size, coats: Cell::new(0.0), steps: Cell::new(0), points: Cell::new(0) }
    }

    /// In the artwork's units.
    pub fn area(&self) -> Rect {
        let unit = unit_for(self.size);
        let area = Rect::from_xywh(0.0, 0.0, self.size.width / unit, self.size.height / unit);
        area.expect("its sides are finite")
    }

    pub fn units_per_point(&self) -> f32 {
        1.0 / unit_for(self.size).to_pt()
    }

    pub fn clip(&self) -> Clip {
        Clip::to(self.area())
    }

    pub fn check(&self) -> Result<(), TooComplex> {
        let excess = if self.coats.get() > MOST_COATS {
            format!("it is painted over more than {MOST_COATS} times")
        } else if self.steps.get() > MOST_STEPS {
            format!("it has over the limit of {MOST_STEPS} parts")
        } else if self.points.get() > MOST_POINTS {
            format!("its shapes have over the limit of {MOST_POINTS} points")
        } else {
            return Ok(());
        };
        Err(TooComplex(excess))
    }

    /// Once it is over a limit it makes nothing more, and a reader should stop.
    pub fn is_spent(&self) -> bool {
        self.check().is_err()
    }

    /// Counts `area` as painted so many times, and says whether that is within the limits.
    pub fn charge(&self, area: Rect, coats: f32) -> bool {
        let page = self.area();
        let share = (area.width() * area.height() / (page.width() * page.height())).min(1.0);
        self.coats.set(self.coats.get() + share * coats);
        !self.is_spent()
    }

    fn add_points(&self, count: usize) {
        self.points.set(self.points.get().saturating_add(count));
    }

    /// None if it paints nothing.
    pub fn stroke(&self, path: Path, pen: Pen, transform: Transform) -> Option<Shape> {
        self.add_points((pen.dash_count(&path) * POINTS_IN_A_DASH) as usize);
        let can_be_drawn = !self.is_spent() && scale_of(transform).is_normal();
        can_be_drawn.then(|| Shape::stroke(path, pen, transform))?
    }

    pub fn mark(&self, shape: Shape, paint: Paint, clip: &Clip) -> Option<Node> {
        self.counted(Mark::new(shape, paint, clip))
    }

    /// Counts work that may yield no mark, and says whether that is within the limits.
    pub fn count_step(&self) -> bool {
        self.steps.set(self.steps.get() + 1);
        !self.is_spent()
    }

    fn counted(&self, mark: Option<Mark>) -> Option<Node> {
        let mark = self.count_step().then_some(mark)??;
        self.add_points(mark.point_count());
        let is_stroke = matches!(mark.shape.figure.source, Source::Stroke(..));
        let coats = if is_stroke { STROKE_SHARE } else { 1.0 }
            + mark.clip.shapes.len() as f32 * STROKE_SHARE;
        self.charge(mark.bounds, coats).then_some(Node::Mark(mark))
    }

    /// The same nodes, with each mark as `change` makes it.
    fn copied(&self, nodes: &[Node], change: &impl Fn(&Mark) -> Option<Mark>) -> Vec<Node> {
        let mut copies = vec![];
        for node in nodes.iter().take_while(|_| !self.is_spent()) {
            match node {
                Node::Mark(mark) => copies.extend(self.counted(change(mark))),
                Node::Group(Group { nodes, opacity, blend, mask, .. }) => {
                    let copy = |mask: &Rc<SoftMask>| {
                        Rc::new(SoftMask { nodes: self.copied(&mask.nodes, change), ..**mask })
                    };
                    let mask = mask.as_ref().map(copy);
                    copies.extend(self.group(self.copied(nodes, change), *opacity, *blend, mask));
                }
            }
        }
        copies
    }

    /// The simplest nodes that have the effect of such a group.
    pub fn group(
        &self,
        mut nodes: Vec<Node>,
        mut opacity: f32,
        mut blend: BlendMode,
        mut mask: Option<Rc<SoftMask>>,
    ) -> Vec<Node> {
        if let Some(clip) = mask.as_ref().and_then(|mask| mask.as_clip()) {
            nodes = self.copied(&nodes, &|mark| mark.clipped(&clip));
            mask = None;
        }
        if opacity >= 1.0 && blend == BlendMode::SourceOver && mask.is_none() {
            return nodes;
        }
        if let [Node::Group(inner)] = &mut nodes[..]
            && inner.mask.is_none()
            && [blend, inner.blend].contains(&BlendMode::SourceOver)
        {
            opacity *= inner.opacity;
            blend = if blend == BlendMode::SourceOver { inner.blend } else { blend };
            nodes = std::mem::take(&mut inner.nodes);
        }
        let corners = nodes.iter().flat_map(|node| corners(node.bounds()));
        let bounds = Rect::from_points(&corners.collect::<Vec<_>>());
        let Some(bounds) = bounds.filter(|&bounds| opacity > 0.0 && self.charge(bounds, 1.0))
        else {
            return vec![];
        };
        vec![Node::Group(Group { nodes, opacity, blend, mask, bounds })]
    }

    pub fn faded(&self, nodes: Vec<Node>, opacity: f32) -> Vec<Node> {
        self.group(nodes, opacity, BlendMode::SourceOver, None)
    }

    /// `shape`, painted with the tiles.
    pub fn tiled(&self, shape: Shape, tiles: &Tiles, clip: &Clip) -> Option<Vec<Node>> {
        let within = clip.narrowed(&shape)?;
        let to_pattern = tiles.transform.invert()?;
        let area = within.area?.transform(to_pattern)?;
        let (cell, across, down) = (tiles.cell, tiles.step.0.abs(), tiles.step.1.abs());
        let reaching =
            |least: f32, most: f32, step: f32| ((least / step).ceil(), (most / step).floor());
        let columns = reaching(area.left() - cell.right(), area.right() - cell.left(), across);
        let rows = reaching(area.top() - cell.bottom(), area.bottom() - cell.top(), down);
        let count = (columns.1 - columns.0 + 1.0) * (rows.1 - rows.0 + 1.0);
        if count * tiles.nodes.len().max(1) as f32 > MOST_TILED_MARKS {
            let tile = tiles.image().filter(|_| self.charge(self.area(), 1.0))?;
            return Some(vec![self.mark(shape, Paint::Image(tile), clip)?]);
        }
        let mut nodes = vec![];
        for row in rows.0 as i32..=rows.1 as i32 {
            for column in columns.0 as i32..=columns.1 as i32 {
                let mut shift =
                    tiny_skia::Point::from_xy(column as f32 * across, row as f32 * down);
                Transform { tx: 0.0, ty: 0.0, ..tiles.transform }.map_point(&mut shift);
                let shift = Transform::from_translate(shift.x, shift.y);
                nodes
                    .extend(self.copied(&tiles.nodes, &|mark| mark.moved(shift)?.clipped(&within)));
            }
        }
        Some(nodes)
    }
}

fn corners(rect: Rect) -> [tiny_skia::Point; 2] {
    [(rect.left(), rect.top()).into(), (rect.right(), rect.bottom()).into()]
}

impl Node {
    pub(super) fn bounds(&self) -> Rect {
        match self {
            Node::Mark(Mark { bounds, .. }) | Node::Group(Group { bounds, .. }) => *bounds,
        }
    }
}

impl SoftMask {
    /// Design programs often write a plain clip as a mask.
    fn as_clip(&self) -> Option<Clip> {
        let [Node::Mark(mark)] = &self.nodes[..] else { return None };
        let colour = mark.paint.colour()?;
        let is_hard = (self.kind == MaskType::Alpha || colour == Colour::WHITE)
            && self.backdrop.is_none_or(|backdrop| backdrop == Colour::BLACK)
            && self.levels.is_none();
        is_hard.then(|| mark.as_clip())?
    }
}

impl Tiles {
    fn image(&self) -> Option<Image> {
        let step =
            Rect::from_xywh(self.cell.x(), self.cell.y(), self.step.0.abs(), self.step.1.abs())?;
        let (across, down) = self.transform.get_scale();
        let side = |length: f32| length.ceil().clamp(1.0, LONGEST_TILE_SIDE) as u32;
        let mut pixmap = Pixmap::new(side(step.width() * across), side(step.height() * down))?;
        let placing = super::image::stretch(pixmap.width(), pixmap.height(), step, self.transform);
        raster::draw_nodes(&mut pixmap, &self.nodes, placing.invert()?);
        Some(Image { transform: placing, repeats: true, ..Image::of_pixmap(pixmap, false) })
    }
}
