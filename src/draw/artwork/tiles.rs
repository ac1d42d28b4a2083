//! Patterns, which are drawn tile by tile.

use super::{Clip, Image, Paint, Region, Scene, SceneNode, raster};
use tiny_skia::{Pixmap, Rect, Transform};

/// A pattern that would need more marks, or repeat more of a picture's pixels, becomes one picture.
const MOST_MARKS: f32 = 20_000.0;
const MOST_PIXELS: f32 = 50e6;
const LONGEST_TILE_SIDE: f32 = 4096.0;

/// A drawing that is repeated to paint a shape.
pub struct Tiles {
    /// One tile, in the artwork's units.
    pub nodes: Vec<SceneNode>,
    /// A tile's box in the pattern's own coordinates, and the distances from it to the next ones.
    pub cell: Rect,
    pub step: (f32, f32),
    /// From those coordinates to the artwork's.
    pub transform: Transform,
}

impl Scene {
    /// `shape`, painted with the tiles.
    pub fn tiled(&self, shape: Region, tiles: &Tiles, clip: &Clip) -> Option<Vec<SceneNode>> {
        let within = clip.narrowed(&shape)?;
        let to_pattern = tiles.transform.invert()?;
        let area = within.area?.transform(to_pattern)?;
        let (cell, across, down) = (tiles.cell, tiles.step.0.abs(), tiles.step.1.abs());
        let reaching =
            |least: f32, most: f32, step: f32| ((least / step).ceil(), (most / step).floor());
        let columns = reaching(area.left() - cell.right(), area.right() - cell.left(), across);
        let rows = reaching(area.top() - cell.bottom(), area.bottom() - cell.top(), down);
        let count = (columns.1 - columns.0 + 1.0) * (rows.1 - rows.0 + 1.0);
        let (mut marks, mut pixels) = (0, 0);
        for node in &tiles.nodes {
            node.each_mark(&mut |mark| (marks, pixels) = (marks + 1, pixels + mark.pixel_count()));
        }
        if count * marks.max(1) as f32 > MOST_MARKS || (count - 1.0) * pixels as f32 > MOST_PIXELS {
            let tile = tiles.image().filter(|_| self.budget.add_overdraw(self.area(), 1.0))?;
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
