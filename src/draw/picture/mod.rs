//! The user's JPEG and PNG pictures, kept at full resolution.

mod decode;
mod jpeg;
mod orientation;

use super::{Colour, Point, Rect};
use crate::error::{Error, Result};
use crate::world::{File, Limit};
use decode::{Decoded, Flaw, MOST_MEGAPIXELS};
use orientation::Orientation;
use sha2::{Digest, Sha256};
use std::borrow::Cow;
use std::sync::Arc;

/// Its copies share their pixels.
#[derive(Debug, Clone)]
pub struct Picture {
    /// Its file's, for messages.
    pub name: String,
    /// As the pixels are stored, which may not be the way up that they are seen.
    pub width: u32,
    pub height: u32,
    pub pixels: Pixels,
    orientation: Orientation,
    /// Of its file's bytes.
    digest: [u8; 32],
}

#[derive(Debug, Clone)]
pub enum Pixels {
    /// The file's own bytes, which a PDF takes unchanged.
    Jpeg { bytes: Arc<Vec<u8>>, grey: bool },
    /// Red, green and blue, row by row.
    Rgb(Arc<Vec<u8>>),
    /// A byte for each pixel, row by row, from black at 0.
    Grey(Arc<Vec<u8>>),
}

impl Picture {
    pub fn load(file: &File) -> Result<Self> {
        let bytes = file.read(Limit::MEDIA).map_err(Error::into_request)?;
        let digest = Sha256::digest(&bytes).into();
        let refuse =
            |cause: &str| Error::request(format!("cannot use {file} as a picture: {cause}"));
        let decoded = decode::picture(bytes).map_err(|flaw| match flaw {
            Flaw::Unreadable(cause) => {
                refuse(cause.trim()).hint("copy it again, or save it again as a JPEG or a PNG")
            }
            Flaw::TooLarge { width, height } => refuse(&format!(
                "it is {width} x {height} pixels, and the limit is {MOST_MEGAPIXELS} million pixels"
            ))
            .hint("scale it down: 300 pixels to the inch are enough"),
        })?;
        let Decoded { width, height, pixels, orientation } = decoded;
        Ok(Self { name: file.to_string(), width, height, pixels, orientation, digest })
    }

    pub fn is_grey(&self) -> bool {
        matches!(self.pixels, Pixels::Grey(_) | Pixels::Jpeg { grey: true, .. })
    }

    /// The same picture in grey, for a book that is printed in black.
    pub fn greyed(&self) -> Picture {
        if self.is_grey() {
            return self.clone();
        }
        let grey = |pixel: &[u8]| Colour([pixel[0], pixel[1], pixel[2]]).greyed().0[0];
        let greys = self.rgb().chunks_exact(3).map(grey).collect();
        Picture { pixels: Pixels::Grey(Arc::new(greys)), ..self.clone() }
    }

    /// Whether both have the same pixels, even if they were loaded apart.
    pub fn is_same_as(&self, other: &Picture) -> bool {
        self.digest == other.digest && self.is_grey() == other.is_grey()
    }

    /// Red, green and blue for each pixel, as they are stored.
    pub fn rgb(&self) -> Cow<'_, [u8]> {
        match &self.pixels {
            Pixels::Jpeg { bytes, .. } => jpeg::pixels(bytes).into(),
            Pixels::Rgb(samples) => samples[..].into(),
            Pixels::Grey(samples) => samples.iter().flat_map(|&grey| [grey; 3]).collect(),
        }
    }

    /// If it is a JPEG, a file that every viewer shows as it is stored, without turning it.
    pub fn unturned_jpeg(&self) -> Option<Vec<u8>> {
        let Pixels::Jpeg { bytes, .. } = &self.pixels else { return None };
        Some(jpeg::without_exif(bytes))
    }

    /// Its width and height in pixels, as it is seen.
    pub fn seen_size(&self) -> (u32, u32) {
        self.orientation.seen_size(self.width, self.height)
    }

    /// Where the stored top left, top right and bottom left corners lie, when the picture is
    /// turned upright, scaled to fill `area`, and centred on it.
    pub fn corners_covering(&self, area: Rect) -> [Point; 3] {
        let (width, height) = self.seen_size();
        let pixel = (area.width / width as f32).max(area.height / height as f32);
        let corner = |(is_right, is_bottom): (bool, bool)| {
            let half = |side: u32, is_far: bool| {
                if is_far { side as f32 / 2.0 } else { -(side as f32) / 2.0 }
            };
            area.centre().shifted(pixel, half(width, is_right), half(height, is_bottom))
        };
        let seen = |column, row| {
            let (x, y) = self.orientation.seen_place(column, row, 2, 2);
            corner((x == 1, y == 1))
        };
        [seen(0, 0), seen(1, 0), seen(0, 1)]
    }
}
