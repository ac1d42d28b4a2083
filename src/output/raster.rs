//! Painting pictures and the user's PDF pages onto pixels.

use crate::draw::artwork::Artwork;
use crate::draw::{self, Picture, Placement, Rect};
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
        let corners = picture.corners_covering(area);
        if let Some(artwork) = picture.artwork() {
            return self.artwork(artwork, corners, area, placement);
        }
        let corners = corners.map(|corner| self.point(placement, corner));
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

    /// Draws it within `area`, with its top left, top right and bottom left at `corners`.
    pub fn artwork(
        &mut self,
        artwork: &Artwork,
        corners: [draw::Point; 3],
        area: Rect,
        placement: Placement,
    ) {
        let Some(target) = self.rect(area, placement) else { return };
        let transform = onto(corners.map(|corner| self.point(placement, corner)), artwork.extent());
        artwork.draw(&mut self.pixmap, transform, target);
    }

    fn rect(&self, area: Rect, placement: Placement) -> Option<tiny_skia::Rect> {
        tiny_skia::Rect::from_points(
            &[area.corner(), area.far_corner()].map(|corner| self.point(placement, corner)),
        )
    }

    /// Fills `area` from pixels whose top left, top right and bottom left go to `corners`.
    fn stretch(
        &mut self,
        rgba: Vec<u8>,
        (width, height): (u32, u32),
        corners: [Point; 3],
        area: Rect,
        placement: Placement,
    ) {
        let source = IntSize::from_wh(width, height).and_then(|size| Pixmap::from_vec(rgba, size));
        let (Some(source), Some(target)) = (source, self.rect(area, placement)) else { return };
        let transform = onto(corners, (width as f32, height as f32));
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

/// What takes the top left, top right and bottom left of something so wide and tall to these.
fn onto([top_left, top_right, bottom_left]: [Point; 3], (width, height): (f32, f32)) -> Transform {
    let (across, down) = (top_right - top_left, bottom_left - top_left);
    Transform::from_row(across.x, across.y, down.x, down.y, top_left.x, top_left.y)
        .pre_scale(1.0 / width, 1.0 / height)
}
