//! Removing the parts of a picture that were cropped off or covered up.

use super::Image;
use itertools::Itertools;
use std::sync::Arc;
use tiny_skia::{IntRect, Transform};

/// The image with only its pixels at or beside the `shown` points, which lie on a square grid that
/// `to_image` takes to those pixels. None if there are no such points.
pub fn keeping(
    image: &Image,
    to_image: Transform,
    shown: impl Iterator<Item = (f32, f32)>,
) -> Option<Image> {
    let (width, height) = (image.picture.width, image.picture.height);
    // Each cell is large enough to hold a point of the grid, wherever the picture shows.
    let Transform { sx, kx, ky, sy, .. } = to_image;
    let side = |reach: f32, most: u32| (reach.ceil() as u32).clamp(1, most);
    let (across, down) = (side(sx.abs() + kx.abs(), width), side(ky.abs() + sy.abs(), height));
    let (columns, rows) = (width.div_ceil(across) as usize, height.div_ceil(down) as usize);
    let mut cells = vec![false; columns * rows];
    let to_cells = to_image.post_scale(1.0 / across as f32, 1.0 / down as f32);
    let Transform { sx, kx, ky, sy, tx, ty } = to_cells;
    shown.for_each(|(x, y)| {
        let column = ((sx * x + kx * y + tx) as usize).min(columns - 1);
        let row = ((ky * x + sy * y + ty) as usize).min(rows - 1);
        cells[row * columns + column] = true;
    });
    // A margin, for the smoothing that viewers and printers do at an edge.
    let cells = dilated(&dilated(&cells, columns, 1), columns * rows, columns);
    if cells.iter().all(|&is_kept| is_kept) {
        return Some(image.clone());
    }

    let kept = cells.iter().positions(|&is_kept| is_kept);
    let (top, bottom) = (kept.clone().next()? / columns, kept.clone().next_back()? / columns);
    let (left, right) = kept.map(|at| at % columns).minmax().into_option()?;
    let x = |column: usize| (column as u32 * across).min(width) as i32;
    let y = |row: usize| (row as u32 * down).min(height) as i32;
    let crop = IntRect::from_ltrb(x(left), y(top), x(right + 1), y(bottom + 1))?;
    let is_kept = |x: u32, y: u32| cells[(y / down) as usize * columns + (x / across) as usize];
    let picture = Arc::new(image.picture.redacted(crop, is_kept));
    let transform = image.transform.pre_translate(crop.x() as f32, crop.y() as f32);
    Some(Image { picture, transform, ..image.clone() })
}

/// Each cell is set if it was, or if the one `step` before or after it in the same `run` was.
fn dilated(cells: &[bool], run: usize, step: usize) -> Vec<bool> {
    let mut dilated = cells.to_vec();
    for (new, old) in dilated.chunks_exact_mut(run).zip(cells.chunks_exact(run)) {
        new.iter_mut().zip(&old[step..]).for_each(|(own, after)| *own |= after);
        new[step..].iter_mut().zip(old).for_each(|(own, before)| *own |= before);
    }
    dilated
}
