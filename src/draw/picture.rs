//! The user's JPEG and PNG pictures, kept at full resolution.

use super::{Colour, Rect};
use crate::error::{Error, Result};
use crate::files::{self, Limit};
use image::metadata::Orientation;
use image::{DynamicImage, ExtendedColorType, ImageDecoder, ImageFormat, ImageReader};
use std::io::Cursor;

#[derive(Debug)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub pixels: Pixels,
}

#[derive(Debug)]
pub enum Pixels {
    /// The file's own bytes, which a PDF takes unchanged.
    Jpeg { bytes: Vec<u8>, grey: bool },
    /// Red, green and blue, row by row.
    Rgb(Vec<u8>),
}

impl Picture {
    pub fn load(path: &std::path::Path) -> Result<Self> {
        let bytes = files::read(path, Limit::MEDIA).map_err(Error::into_request)?;
        Self::decode(bytes).map_err(|cause| {
            Error::request(format!("cannot use {} as a picture: {cause}", path.display()))
                .hint("save it again as a JPEG or a PNG")
        })
    }

    /// Where the whole picture lies when it is scaled to fill `area` and centred on it.
    pub fn covering(&self, area: Rect) -> Rect {
        let pixel = (area.width / self.width as f32).max(area.height / self.height as f32);
        let (across, down) = (self.width as f32 / 2.0, self.height as f32 / 2.0);
        Rect::between(
            area.centre().shifted(pixel, -across, -down),
            area.centre().shifted(pixel, across, down),
        )
    }

    fn decode(bytes: Vec<u8>) -> image::ImageResult<Self> {
        let reader = ImageReader::new(Cursor::new(&bytes)).with_guessed_format()?;
        let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
        let mut decoder = reader.into_decoder()?;
        image::Limits::default().reserve(decoder.total_bytes())?;
        let (orientation, stored_as) = (decoder.orientation()?, decoder.original_color_type());
        // Decoded even when the bytes pass through, so that a damaged file is caught here.
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        let (width, height) = (image.width(), image.height());
        let grey = stored_as == ExtendedColorType::L8;
        let passes = is_jpeg && orientation == Orientation::NoTransforms;
        if passes && jpeg_components(&bytes) == Some(if grey { 1 } else { 3 }) {
            return Ok(Self { width, height, pixels: Pixels::Jpeg { bytes, grey } });
        }
        // Printers refuse transparency, so it is flattened onto white.
        let flatten = |pixel: &image::Rgba<u8>| {
            let [red, green, blue, alpha] = pixel.0;
            Colour([red, green, blue]).tint(f32::from(alpha) / 255.0).0
        };
        let pixels = Pixels::Rgb(image.into_rgba8().pixels().flat_map(flatten).collect());
        Ok(Self { width, height, pixels })
    }
}

/// How many inks a JPEG stores. The decoder reports CMYK as RGB, which a PDF would misread.
fn jpeg_components(bytes: &[u8]) -> Option<u8> {
    let mut rest = bytes.get(2..)?;
    while let [0xff, marker, high, low, body @ ..] = rest {
        if (0xc0..=0xc2).contains(marker) {
            return body.get(5).copied();
        }
        rest = rest.get(2 + usize::from(u16::from_be_bytes([*high, *low]))..)?;
    }
    None
}
