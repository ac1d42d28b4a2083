//! The user's JPEG and PNG pictures, kept at full resolution.

use super::{Colour, Point, Rect};
use crate::error::{Error, Result};
use crate::files::{self, Limit};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use std::io::Cursor;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

/// A small file can claim a picture that no memory would hold.
const MOST_MEGAPIXELS: u64 = 200;

#[derive(Debug)]
pub struct Picture {
    /// As the pixels are stored, which may not be the way up that they are seen.
    pub width: u32,
    pub height: u32,
    pub pixels: Pixels,
    orientation: Orientation,
}

#[derive(Debug)]
pub enum Pixels {
    /// The file's own bytes, which a PDF takes unchanged.
    Jpeg { bytes: Vec<u8>, grey: bool },
    /// Red, green and blue, row by row, and upright.
    Rgb(Vec<u8>),
}

/// Why a picture cannot be used.
enum Flaw {
    Unreadable(String),
    TooLarge { width: u32, height: u32 },
}

impl<E: std::error::Error> From<E> for Flaw {
    fn from(cause: E) -> Self {
        Flaw::Unreadable(cause.to_string())
    }
}

impl Picture {
    pub fn load(path: &std::path::Path) -> Result<Self> {
        let bytes = files::read(path, Limit::MEDIA).map_err(Error::into_request)?;
        let refuse = |cause: &str| {
            Error::request(format!("cannot use {} as a picture: {cause}", path.display()))
        };
        Self::decode(bytes).map_err(|flaw| match flaw {
            Flaw::Unreadable(cause) => {
                refuse(cause.trim()).hint("copy it again, or save it again as a JPEG or a PNG")
            }
            Flaw::TooLarge { width, height } => refuse(&format!(
                "it is {width} x {height} pixels, and the limit is {MOST_MEGAPIXELS} million pixels"
            ))
            .hint("scale it down: 300 pixels to the inch are enough"),
        })
    }

    /// Its width and height in pixels, as it is seen.
    pub fn seen_size(&self) -> (u32, u32) {
        use Orientation::*;
        match self.orientation {
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => (self.height, self.width),
            _ => (self.width, self.height),
        }
    }

    /// Where the stored top left, top right and bottom left corners lie, when the picture is
    /// turned upright, scaled to fill `area`, and centred on it.
    pub fn corners_covering(&self, area: Rect) -> [Point; 3] {
        let (width, height) = self.seen_size();
        let pixel = (area.width / width as f32).max(area.height / height as f32);
        let corner = |right: f32, down: f32| {
            area.centre().shifted(pixel, right * width as f32 / 2.0, down * height as f32 / 2.0)
        };
        let (top_left, top_right) = (corner(-1.0, -1.0), corner(1.0, -1.0));
        let (bottom_left, bottom_right) = (corner(-1.0, 1.0), corner(1.0, 1.0));
        match self.orientation {
            Orientation::NoTransforms => [top_left, top_right, bottom_left],
            Orientation::FlipHorizontal => [top_right, top_left, bottom_right],
            Orientation::Rotate180 => [bottom_right, bottom_left, top_right],
            Orientation::FlipVertical => [bottom_left, bottom_right, top_left],
            Orientation::Rotate90FlipH => [top_left, bottom_left, top_right],
            Orientation::Rotate90 => [top_right, bottom_right, top_left],
            Orientation::Rotate270FlipH => [bottom_right, top_right, bottom_left],
            Orientation::Rotate270 => [bottom_left, top_left, bottom_right],
        }
    }

    fn decode(bytes: Vec<u8>) -> Result<Self, Flaw> {
        let reader = ImageReader::new(Cursor::new(&bytes)).with_guessed_format()?;
        let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
        let mut decoder = reader.into_decoder()?;
        let ((width, height), orientation) = (decoder.dimensions(), decoder.orientation()?);
        if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
            return Err(Flaw::TooLarge { width, height });
        }
        // A PDF would misread CMYK, so that is converted below.
        if is_jpeg && let inks @ (1 | 3) = decode_in_full(&bytes)?.num_components() {
            drop(decoder);
            let pixels = Pixels::Jpeg { bytes, grey: inks == 1 };
            return Ok(Self { width, height, pixels, orientation });
        }
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        let (width, height) = (image.width(), image.height());
        // Printers refuse transparency, so it is flattened onto white.
        let flatten = |pixel: &image::Rgba<u8>| {
            let [red, green, blue, alpha] = pixel.0;
            Colour([red, green, blue]).tint(f32::from(alpha) / 255.0).0
        };
        let pixels = Pixels::Rgb(image.into_rgba8().pixels().flat_map(flatten).collect());
        Ok(Self { width, height, pixels, orientation: Orientation::NoTransforms })
    }
}

/// Decodes a JPEG only to see that all of it is there, and returns the colours that it is stored
/// in. The `image` crate would fill whatever is missing with grey.
fn decode_in_full(bytes: &[u8]) -> Result<ColorSpace, Flaw> {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(bytes), options.set_strict_mode(false));
    // Padding between the headers is common, and harms nothing.
    decoder.decode_headers()?;
    decoder.set_options(decoder.options().set_strict_mode(true));
    decoder.decode().map_err(|cause| {
        Flaw::Unreadable(format!("it is cut short or damaged ({})", cause.to_string().trim()))
    })?;
    Ok(decoder.input_colorspace().unwrap_or(ColorSpace::Unknown))
}
