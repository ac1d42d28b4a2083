//! The opaque paints that look as a see-through group does over other paints.

use super::scene::GroupNode;
use super::{Image, Paint, raster};
use crate::draw::Colour;
use tiny_skia::{IntRect, Pixmap};

impl GroupNode {
    /// `top` as this group lays it on an even colour.
    fn laid_pixels(&self, top: &Pixmap, ground: Colour) -> Option<Pixmap> {
        let mut pixmap = Pixmap::new(top.width(), top.height())?;
        pixmap.fill(raster::color(ground, u8::MAX));
        let all = IntRect::from_xywh(0, 0, top.width(), top.height())?;
        raster::lay(&mut pixmap, top, all, self.opacity, self.blend);
        Some(pixmap)
    }

    fn mixed(&self, top: Colour, opacity: u8, ground: Colour) -> Colour {
        let mut pixel = Pixmap::new(1, 1).expect("one pixel is a size");
        pixel.fill(raster::color(top, opacity));
        let laid = self.laid_pixels(&pixel, ground).expect("one pixel is a size");
        Colour(std::array::from_fn(|channel| laid.data()[channel]))
    }

    /// How any paint of this group looks on an even colour.
    pub(super) fn laid_on(&self, top: &Paint, ground: Colour) -> Option<Paint> {
        Some(match top {
            Paint::Plain(ink) => Paint::Plain(self.mixed(ink.colour, u8::MAX, ground).into()),
            Paint::Gradient(gradient) => Paint::Gradient(
                gradient.recoloured(|stop| self.mixed(stop.colour, stop.opacity, ground)),
            ),
            Paint::Image(image) if image.repeats => return None,
            Paint::Image(image) => {
                let pixmap = self.laid_pixels(&image.pixmap()?, ground)?;
                let picture = Image::of_pixmap(pixmap, image.picture.is_jpeg()).picture;
                Paint::Image(Image { picture, alpha: None, ..*image })
            }
        })
    }

    /// How a paint looks under one colour of this group. None for a picture, which would be copied
    /// whole for each shape over it.
    pub(super) fn seen_through(&self, top: Colour, under: &Paint) -> Option<Paint> {
        let mixed = |ground| self.mixed(top, u8::MAX, ground);
        match under {
            Paint::Plain(ink) => Some(Paint::Plain(mixed(ink.colour).into())),
            Paint::Gradient(gradient) => {
                Some(Paint::Gradient(gradient.recoloured(|stop| mixed(stop.colour))))
            }
            Paint::Image(_) => None,
        }
    }
}
