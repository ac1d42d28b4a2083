//! Pixels within artwork.

use super::Region;
use crate::draw::Picture;
use image::imageops::{FilterType, resize};
use image::{ImageBuffer, Rgba};
use itertools::Itertools;
use std::sync::Arc;
use tiny_skia::{ColorU8, IntSize, Pixmap, Rect, Transform};

/// Viewers show a picture's pixels as squares once it is enlarged so much, as a QR code needs.
const BLOCKY: f32 = 4.0;
/// A picture with fewer pixels on a side is a swatch or a stripe, whose sharpness is of no concern.
const LEAST_DETAILED_SIDE: u32 = 24;

#[derive(Clone)]
pub struct Image {
    pub picture: Arc<Picture>,
    /// The opacity of each pixel, if any is not full.
    pub(super) alpha: Option<Arc<Vec<u8>>>,
    /// From its pixels, counted from the top left, to the artwork's units.
    pub transform: Transform,
    /// Whether it is a tile, which goes on in every direction.
    pub(super) repeats: bool,
    /// The size of the largest source pixel that went into it, in its own pixels. Preflight judges
    /// sharpness by this. None if it has no detail.
    pub(super) source_pixel: Option<f32>,
}

/// What takes so many pixels to `area`, and then on through `transform`.
pub(super) fn stretch(width: u32, height: u32, area: Rect, transform: Transform) -> Transform {
    let (across, down) = (area.width() / width as f32, area.height() / height as f32);
    transform.pre_translate(area.x(), area.y()).pre_scale(across, down)
}

impl Image {
    /// `alpha` has a byte for each pixel.
    pub fn new(picture: Picture, alpha: Option<Vec<u8>>) -> Self {
        let has_detail = picture.width.min(picture.height) >= LEAST_DETAILED_SIDE;
        let alpha = alpha.filter(|alpha| alpha.iter().any(|&opacity| opacity < u8::MAX));
        // A soft shadow is one colour, and is meant to be blurred.
        let is_shadow = alpha.as_ref().is_some_and(|alpha| {
            let rgb = picture.rgb();
            let shown = rgb.chunks_exact(3).zip(alpha).filter(|(_, opacity)| **opacity > 0);
            shown.map(|(colour, _)| colour).all_equal()
        });
        Self {
            picture: Arc::new(picture),
            alpha: alpha.map(Arc::new),
            transform: Transform::identity(),
            repeats: false,
            source_pixel: (has_detail && !is_shadow).then_some(1.0),
        }
    }

    /// Pixels that were drawn here, and so are as sharp as they need be.
    pub fn of_rgba(rgba: &[u8], width: u32, height: u32, is_photo: bool) -> Self {
        let pixels = rgba.as_chunks::<4>().0;
        let rgb: Vec<[u8; 3]> =
            pixels.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        let picture = Picture::of_rgb(rgb.into_flattened(), width, height, is_photo);
        let alpha = pixels.iter().map(|pixel| pixel[3]).collect();
        Self { source_pixel: None, ..Self::new(picture, Some(alpha)) }
    }

    pub fn of_pixmap(pixmap: Pixmap, is_photo: bool) -> Self {
        let (width, height) = (pixmap.width(), pixmap.height());
        Self::of_rgba(&pixmap.take_demultiplied(), width, height, is_photo)
    }

    /// Stretched over `area`, which `transform` takes to the artwork's units.
    pub fn placed(&self, area: Rect, transform: Transform) -> Self {
        Self {
            transform: stretch(self.picture.width, self.picture.height, area, transform),
            ..self.clone()
        }
    }

    pub fn shape(&self) -> Region {
        let Picture { width, height, .. } = *self.picture;
        let extent = Rect::from_xywh(0.0, 0.0, width as f32, height as f32);
        Region::rect(extent.expect("its sides are finite"), self.transform)
    }

    pub fn is_blocky(&self) -> bool {
        let (across, down) = self.transform.get_scale();
        across.min(down) >= BLOCKY
    }

    /// The size of its largest source pixel, in the artwork's units.
    pub(super) fn source_pixel_size(&self) -> Option<f32> {
        let (across, down) = self.transform.get_scale();
        Some(self.source_pixel? * across.max(down))
    }

    pub(super) fn pixmap(&self) -> Option<Pixmap> {
        let mut pixmap = Pixmap::new(self.picture.width, self.picture.height)?;
        let rgb = self.picture.rgb();
        for (at, (pixel, own)) in
            pixmap.pixels_mut().iter_mut().zip(rgb.chunks_exact(3)).enumerate()
        {
            let opacity = self.alpha.as_ref().map_or(u8::MAX, |alpha| alpha[at]);
            *pixel = ColorU8::from_rgba(own[0], own[1], own[2], opacity).premultiply();
        }
        Some(pixmap)
    }

    /// Its pixels for drawing through `transform`, and the transform from those.
    pub(super) fn reduced(&self, transform: Transform) -> Option<(Pixmap, Transform)> {
        let whole = self.pixmap()?;
        let transform = self.transform.post_concat(transform);
        let (across, down) = transform.get_scale();
        // tiny-skia looks only at the nearest pixels, so it would turn fine detail into patterns.
        if across.min(down) > 0.5 {
            return Some((whole, transform));
        }
        let (own_width, own_height) = (whole.width(), whole.height());
        let side = |own: u32, scale: f32| ((own as f32 * scale).ceil() as u32).clamp(1, own);
        let (width, height) = (side(own_width, across), side(own_height, down));
        let pixels = ImageBuffer::<Rgba<u8>, _>::from_raw(own_width, own_height, whole.take())?;
        let pixels = resize(&pixels, width, height, FilterType::Triangle).into_raw();
        let transform =
            transform.pre_scale(own_width as f32 / width as f32, own_height as f32 / height as f32);
        Some((Pixmap::from_vec(pixels, IntSize::from_wh(width, height)?)?, transform))
    }
}
