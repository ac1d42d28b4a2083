//! A shading whose function changes along one axis only, as a browser writes a repeating gradient.
//! hayro samples a function coarsely, and would lose the thin lines of ruled paper.

use super::geometry::transform;
use crate::draw::artwork::Image;
use hayro_interpret::pattern::ShadingPattern;
use hayro_interpret::shading::ShadingType;
use tiny_skia::Rect;

const SAMPLES_IN_A_UNIT: f32 = 2.0;
const MOST_SAMPLES: u32 = 16_000;
/// The function is tried at these shares of the way down, which are uneven so that no pattern
/// repeats with them.
const TRIED_ROWS: [f32; 4] = [0.02, 0.37, 0.59, 0.97];

/// One row of pixels, stretched over `area`. None for any other shading.
pub fn of(pattern: &ShadingPattern, area: Rect) -> Option<Image> {
    let ShadingType::FunctionBased { domain, matrix, function } = &*pattern.shading.shading_type
    else {
        return None;
    };
    let placing = transform(pattern.matrix * *matrix);
    let [left, right, top, bottom] = *domain;
    let wanted = area.transform(placing.invert()?)?;
    let wanted = wanted.intersect(&Rect::from_ltrb(left, top, right, bottom)?)?;
    let length = wanted.width() * placing.sx.hypot(placing.ky);
    let count = ((length * SAMPLES_IN_A_UNIT).ceil() as u32).clamp(1, MOST_SAMPLES);

    let mut components = vec![0.0; function.num_outputs()];
    let mut row_at = |share: f32| {
        let y = wanted.top() + wanted.height() * share;
        let colour = |column: u32| {
            let x = wanted.left() + wanted.width() * (column as f32 + 0.5) / count as f32;
            function.eval(&[x, y], &mut components)?;
            Some(pattern.shading.color_space.to_rgba(&components, pattern.opacity).to_rgba8())
        };
        (0..count).map(colour).collect::<Option<Vec<[u8; 4]>>>()
    };
    let row = row_at(0.5)?;
    let is_striped = TRIED_ROWS.iter().all(|&share| row_at(share).as_ref() == Some(&row));
    is_striped.then(|| Image::of_rgba(row.as_flattened(), count, 1, false).placed(wanted, placing))
}
