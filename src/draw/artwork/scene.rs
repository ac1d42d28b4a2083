//! Artwork as its file describes it, with its transparency.

use super::shape::scale_of;
use super::{Clip, Mark, Paint, Region, StrokeStyle, WorkBudget, unit_for};
use crate::draw::{Colour, Size};
use std::rc::Rc;
use tiny_skia::{BlendMode, MaskType, Path, Rect, Transform};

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

#[derive(Clone)]
pub enum SceneNode {
    Mark(Mark),
    Group(GroupNode),
}

/// Nodes that are drawn together, and then laid over what is under them.
#[derive(Clone)]
pub struct GroupNode {
    pub(super) nodes: Vec<SceneNode>,
    pub(super) compositing: Compositing,
    pub(super) bounds: Rect,
    /// How many groups lie within each other, this one included.
    pub(super) depth: usize,
}

/// How a group is laid over what is under it.
#[derive(Clone)]
pub struct Compositing {
    pub opacity: f32,
    pub blend: BlendMode,
    pub mask: Option<Rc<SoftMask>>,
}

impl Compositing {
    pub const PLAIN: Self = Self { opacity: 1.0, blend: BlendMode::SourceOver, mask: None };

    fn is_plain(&self) -> bool {
        self.opacity >= 1.0 && self.blend == BlendMode::SourceOver && self.mask.is_none()
    }
}

/// A drawing that says how much of a group shows at each place.
pub struct SoftMask {
    pub nodes: Vec<SceneNode>,
    pub kind: MaskType,
    /// What the nodes are drawn on, if anything.
    pub backdrop: Option<Colour>,
    /// What each level of the mask becomes.
    pub levels: Option<[u8; 256]>,
}

/// Makes the marks of one piece of artwork, and counts the work of drawing them.
pub struct Scene {
    pub size: Size,
    pub budget: WorkBudget,
}

impl Scene {
    pub fn new(size: Size) -> Self {
        let unit = unit_for(size);
        let area = Rect::from_xywh(0.0, 0.0, size.width / unit, size.height / unit);
        Self { size, budget: WorkBudget::new(area.expect("its sides are finite")) }
    }

    /// In the artwork's units.
    pub fn area(&self) -> Rect {
        self.budget.page
    }

    pub fn clip(&self) -> Clip {
        Clip::to(self.area())
    }

    /// None if it paints nothing.
    pub fn stroke(&self, path: Path, pen: StrokeStyle, transform: Transform) -> Option<Region> {
        let can_be_drawn =
            self.budget.add_points(pen.dash_points(&path)) && scale_of(transform).is_normal();
        can_be_drawn.then(|| Region::stroke(path, pen, transform))?
    }

    pub fn mark(&self, shape: Region, paint: Paint, clip: &Clip) -> Option<SceneNode> {
        self.counted(Mark::new(shape, paint, clip))
    }

    fn counted(&self, mark: Option<Mark>) -> Option<SceneNode> {
        let is_affordable = self.budget.add_parts(1);
        mark.filter(|mark| is_affordable && self.budget.add_mark(mark)).map(SceneNode::Mark)
    }

    /// A copy of `nodes`, with `change` applied to each mark.
    pub(super) fn copied(
        &self,
        nodes: &[SceneNode],
        change: &impl Fn(&Mark) -> Option<Mark>,
    ) -> Vec<SceneNode> {
        let mut copies = vec![];
        for node in nodes.iter().take_while(|_| !self.budget.is_spent()) {
            match node {
                SceneNode::Mark(mark) => copies.extend(self.counted(change(mark))),
                SceneNode::Group(GroupNode { nodes, compositing, .. }) => {
                    let copy = |mask: &Rc<SoftMask>| {
                        Rc::new(SoftMask { nodes: self.copied(&mask.nodes, change), ..**mask })
                    };
                    let how =
                        Compositing { mask: compositing.mask.as_ref().map(copy), ..*compositing };
                    copies.extend(self.group(self.copied(nodes, change), how));
                }
            }
        }
        copies
    }

    /// The simplest nodes that have the effect of such a group.
    pub fn group(&self, mut nodes: Vec<SceneNode>, mut how: Compositing) -> Vec<SceneNode> {
        if let Some(clip) = how.mask.as_ref().and_then(|mask| mask.as_clip()) {
            nodes = self.copied(&nodes, &|mark| mark.clipped(&clip));
            how.mask = None;
        }
        if how.is_plain() {
            return nodes;
        }
        if let [SceneNode::Group(inner)] = &mut nodes[..]
            && let Compositing { opacity, blend, mask: None } = inner.compositing
            && [how.blend, blend].contains(&BlendMode::SourceOver)
        {
            how.opacity *= opacity;
            how.blend = if how.blend == BlendMode::SourceOver { blend } else { how.blend };
            nodes = std::mem::take(&mut inner.nodes);
        }
        Vec::from_iter(self.layered(nodes, how))
    }

    /// `nodes` as an isolated group: they blend with each other, and not with what lies under them.
    pub fn isolated(&self, nodes: Vec<SceneNode>) -> Vec<SceneNode> {
        let is_on_own_ground = |group: &GroupNode| matches!(&nodes[0], SceneNode::Mark(ground) if ground.paint.is_opaque() && ground.fills(group.bounds));
        if blending(&nodes).all(is_on_own_ground) {
            return nodes;
        }
        Vec::from_iter(self.layered(nodes, Compositing::PLAIN))
    }

    fn layered(&self, nodes: Vec<SceneNode>, compositing: Compositing) -> Option<SceneNode> {
        let bounds =
            nodes.iter().map(SceneNode::bounds).reduce(|all, one| all.join(&one).unwrap_or(all))?;
        let within = nodes.iter().chain(compositing.mask.iter().flat_map(|mask| &mask.nodes));
        let depth = 1 + within.map(SceneNode::depth).max().unwrap_or(0);
        let is_drawn = compositing.opacity > 0.0 && self.budget.add_group(bounds, depth);
        is_drawn.then_some(SceneNode::Group(GroupNode { nodes, compositing, bounds, depth }))
    }

    /// `nodes`, shown only as far as a mask of this `kind` lets them through.
    pub fn masked(
        &self,
        nodes: Vec<SceneNode>,
        mask: Vec<SceneNode>,
        kind: MaskType,
    ) -> Vec<SceneNode> {
        let mask = SoftMask { nodes: mask, kind, backdrop: None, levels: None };
        self.group(nodes, Compositing { mask: Some(Rc::new(mask)), ..Compositing::PLAIN })
    }

    pub fn faded(&self, nodes: Vec<SceneNode>, opacity: f32) -> Vec<SceneNode> {
        self.group(nodes, Compositing { opacity, ..Compositing::PLAIN })
    }
}

/// The groups among `nodes` that blend with what lies under them.
fn blending(nodes: &[SceneNode]) -> impl Iterator<Item = &GroupNode> {
    nodes.iter().filter_map(|node| match node {
        SceneNode::Group(group) if group.compositing.blend != BlendMode::SourceOver => Some(group),
        _ => None,
    })
}

impl GroupNode {
    /// Whether it is only isolated, and in a way that changes nothing on white paper.
    pub(super) fn is_needless_on_white(&self) -> bool {
        let darkens = |blend| matches!(blend, BlendMode::Multiply | BlendMode::Darken);
        self.compositing.is_plain()
            && blending(&self.nodes).all(|own| darkens(own.compositing.blend))
    }
}

impl SceneNode {
    pub fn is_opaque(&self) -> bool {
        matches!(self, SceneNode::Mark(mark) if mark.paint.is_opaque())
    }

    fn depth(&self) -> usize {
        match self {
            SceneNode::Mark(_) => 0,
            SceneNode::Group(group) => group.depth,
        }
    }

    /// Calls `visit` with every mark in it.
    pub(super) fn each_mark(&self, visit: &mut impl FnMut(&Mark)) {
        match self {
            SceneNode::Mark(mark) => visit(mark),
            SceneNode::Group(group) => group.nodes.iter().for_each(|node| node.each_mark(visit)),
        }
    }

    pub(super) fn bounds(&self) -> Rect {
        match self {
            SceneNode::Mark(Mark { bounds, .. }) | SceneNode::Group(GroupNode { bounds, .. }) => {
                *bounds
            }
        }
    }
}

impl SoftMask {
    /// Design programs often write a plain clip as a mask.
    fn as_clip(&self) -> Option<Clip> {
        let [SceneNode::Mark(mark)] = &self.nodes[..] else { return None };
        let colour = mark.paint.colour()?;
        let is_hard = (self.kind == MaskType::Alpha || colour == Colour::WHITE)
            && self.backdrop.is_none_or(|backdrop| backdrop == Colour::BLACK)
            && self.levels.is_none();
        is_hard.then(|| mark.as_clip())?
    }
}
