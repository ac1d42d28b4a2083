//! The parts of an SVG that vectors cannot hold, such as a blur, as pixels.

use crate::draw::artwork::{Clip, Image, Paint, Scene, SceneNode};
use resvg::usvg;
use tiny_skia::{Pixmap, Transform};

/// One step of a filter takes about as long as filling its area so many times.
const OVERDRAW_PER_STEP: f32 = 4.0;
/// resvg works out a filter over at most so many times the width and the height that are wanted.
const MOST_SPILL: f32 = 5.0;
/// An effect is soft, and so needs only this share of the artwork's resolution.
const RESOLUTION: f32 = 0.5;

/// `transform` is that of the node's parent.
pub fn drawn(
    node: &usvg::Node,
    transform: Transform,
    scene: &Scene,
    clip: &Clip,
) -> Option<SceneNode> {
    let bounds = match node {
        usvg::Node::Group(group) => {
            group.layer_bounding_box()?.to_rect().transform(group.transform())?
        }
        other => other.stroke_bounding_box()?,
    };
    let whole = bounds.transform(transform)?;
    let area = whole.intersect(&clip.area?)?.round_out()?.to_rect();
    let spill = (whole.width() / area.width()).min(MOST_SPILL)
        * (whole.height() / area.height()).min(MOST_SPILL);
    if !scene.budget.add_overdraw(area, overdraw(node) * spill) {
        return None;
    }
    let side = |length: f32| (length * RESOLUTION).ceil() as u32;
    let mut pixmap = Pixmap::new(side(area.width()), side(area.height()))?;
    let to_pixels = transform
        .post_translate(-area.x(), -area.y())
        .post_scale(pixmap.width() as f32 / area.width(), pixmap.height() as f32 / area.height());
    // resvg moves the node to the origin, which this undoes.
    let corner = node.abs_layer_bounding_box()?;
    resvg::render_node(
        node,
        to_pixels.pre_translate(corner.x(), corner.y()),
        &mut pixmap.as_mut(),
    )?;
    let image = Image::of_pixmap(pixmap, false).placed(area, Transform::identity());
    scene.mark(image.shape(), Paint::Image(image), clip)
}

/// About how many plain fills of its area take as long as drawing it.
fn overdraw(node: &usvg::Node) -> f32 {
    /// A shape that is drawn with the effect is seldom as large as it.
    const OVERDRAW_PER_SHAPE: f32 = 0.02;
    let usvg::Node::Group(group) = node else { return OVERDRAW_PER_SHAPE };
    let own = group.filters().iter().map(|filter| filter.nodes().len()).sum::<usize>() as f32;
    own * OVERDRAW_PER_STEP + group.children().iter().map(overdraw).sum::<f32>()
}
