//! Painting pictures and the user's PDF pages onto pixels.

use crate::draw::{self, PdfPage, Picture, Placement, Rect};
use crate::error::Result;
use image::imageops::{FilterType, resize};
use image::{ImageBuffer, Rgb};
use tiny_skia::{FilterQuality, IntSize, Paint, Pattern, Pixmap, Point, SpreadMode, Transform};

/// Pixels, and how a frame's points map onto them.
pub struct Canvas {
    pub pixmap: Pixmap,
    pub scale: Transform,
}

impl Canvas {
    fn point(&self, placement: Placement, point: draw::Point) -> Point {
        let placed = placement.point(point);
        let mut point = Point::from_xy(placed.x.to_pt(), placed.y.to_pt());
        self.scale.map_point(&mut point);
        point
    }

    pub fn picture(&mut self, picture: &Picture, area: Rect, placement: Placement) {
        let corners = picture.corners_covering(area).map(|corner| self.point(placement, corner));
        let [across, down] = sides(corners);
        let size = (across.min(picture.width), down.min(picture.height));
        let rgb = picture.rgb();
        let Some(whole) = ImageBuffer::<Rgb<u8>, _>::from_raw(picture.width, picture.height, &*rgb)
        else {
            return;
        };
        // tiny-skia looks only at the nearest pixels, so it would turn fine detail into patterns.
        let reduced = resize(&whole, size.0, size.1, FilterType::Triangle);
        let rgba = reduced.pixels().flat_map(|&Rgb([red, green, blue])| [red, green, blue, 255]);
        self.stretch(rgba.collect(), size, corners, area, placement);
    }

    pub fn pdf_page(&mut self, page: &PdfPage, area: Rect, placement: Placement) -> Result<()> {
        let top_right = draw::Point::new(area.right(), area.y);
        let bottom_left = draw::Point::new(area.x, area.bottom());
        let corners =
            [area.corner(), top_right, bottom_left].map(|corner| self.point(placement, corner));
        let longest = self.pixmap.width().max(self.pixmap.height());
        let [width, height] = sides(corners).map(|side| side.min(longest));
        let rgba = page.pixels(width as u16, height as u16)?;
        self.stretch(rgba, (width, height), corners, area, placement);
        Ok(())
    }

    /// Fills `area` from pixels whose top left, top right and bottom left go to `corners`.
    fn stretch(
        &mut self,
        rgba: Vec<u8>,
        (width, height): (u32, u32),
        [top_left, top_right, bottom_left]: [Point; 3],
        area: Rect,
        placement: Placement,
    ) {
        let source = IntSize::from_wh(width, height).and_then(|size| Pixmap::from_vec(rgba, size));
        let ends = [area.corner(), area.far_corner()].map(|corner| self.point(placement, corner));
        let (Some(source), Some(target)) = (source, tiny_skia::Rect::from_points(&ends)) else {
            return;
        };
        let (across, down) = (top_right - top_left, bottom_left - top_left);
        let transform =
            Transform::from_row(across.x, across.y, down.x, down.y, top_left.x, top_left.y)
                .pre_scale(1.0 / width as f32, 1.0 / height as f32);
        let shader =
            Pattern::new(source.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, transform);
        let paint = Paint { shader, ..Default::default() };
        self.pixmap.fill_rect(target, &paint, Transform::identity(), None);
    }
}

/// The whole pixels from the first corner to each of the others.
fn sides([top_left, top_right, bottom_left]: [Point; 3]) -> [u32; 2] {
    [top_right, bottom_left].map(|corner| (top_left.distance(corner).round() as u32).max(1))
}
