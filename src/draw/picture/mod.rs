//! The user's JPEG and PNG pictures, kept at full resolution.

mod convert;
mod decode;
mod jpeg;
mod orientation;
mod retouch;

use super::{Colour, Point, Rect, Size, icc};
use crate::error::{Error, Result};
use crate::world::{Contents, File, Limit};
use convert::{Converted, convert};
use decode::{Decoded, Flaw, MOST_MEGAPIXELS};
use orientation::Orientation;
use sha2::{Digest, Sha256};
use std::borrow::Cow;
use std::sync::Arc;

/// Its copies share their pixels.
#[derive(Clone)]
pub struct Picture {
    /// Its file's, for messages.
    pub name: String,
    /// As the pixels are stored, which may not be the way up that they are seen.
    pub width: u32,
    pub height: u32,
    pub pixels: Pixels,
    /// Its file has a colour profile that had to be ignored.
    pub has_unreadable_profile: bool,
    /// What a press prints it with, if its file has inks of its own.
    inks: Option<Arc<Vec<u8>>>,
    orientation: Orientation,
    /// Of its file's bytes.
    digest: [u8; 32],
}

/// In sRGB, whatever profile the file had.
#[derive(Debug, Clone)]
pub enum Pixels {
    /// A JPEG file, which a PDF takes unchanged. It is the user's own, unless its colours changed.
    Jpeg { bytes: Arc<Vec<u8>>, grey: bool },
    /// Red, green and blue, row by row.
    Rgb(Arc<Vec<u8>>),
    /// A byte for each pixel, row by row, from black at 0.
    Grey(Arc<Vec<u8>>),
}

/// Enough to tell it from any other, without its pixels.
impl std::fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { name, digest, .. } = self;
        (name, digest, self.is_grey(), self.needs_four_inks()).fmt(formatter)
    }
}

impl Picture {
    pub fn load(file: &File) -> Result<Self> {
        let bytes = file.read(Limit::MEDIA).map_err(Error::into_request)?;
        let contents = Contents::new(&bytes);
        file.world
            .try_remember(&file.path, &contents, || Self::from_bytes(&bytes, file.to_string()))
    }

    /// Messages call it by `name`.
    pub fn from_bytes(bytes: &[u8], name: String) -> Result<Self> {
        let digest = Sha256::digest(bytes).into();
        let refuse =
            |cause: &str| Error::request(format!("cannot use {name} as a picture: {cause}"));
        let decoded = decode::picture(bytes).map_err(|flaw| match flaw {
            Flaw::Unreadable(cause) => {
                refuse(cause.trim()).hint("copy it again, or save it again as a JPEG or a PNG")
            }
            Flaw::TooLarge { width, height } => refuse(&format!(
                "it is {width} x {height} pixels, and the limit is {MOST_MEGAPIXELS} million pixels"
            ))
            .hint("scale it down: 300 pixels to the inch are enough"),
        })?;
        let Decoded { width, height, orientation, .. } = decoded;
        let Converted { pixels, inks, has_unreadable_profile } = convert(decoded, bytes.to_vec());
        Ok(Self { name, width, height, pixels, has_unreadable_profile, inks, orientation, digest })
    }

    fn is_jpeg(&self) -> bool {
        matches!(self.pixels, Pixels::Jpeg { .. })
    }

    pub fn is_grey(&self) -> bool {
        matches!(self.pixels, Pixels::Grey(_) | Pixels::Jpeg { grey: true, .. })
    }

    /// Whether a press needs more than black ink for it.
    pub fn needs_four_inks(&self) -> bool {
        self.inks.is_some() || !self.is_grey()
    }

    /// The same picture in grey, for a book that is printed in black.
    pub fn greyed(&self) -> Picture {
        if self.is_grey() {
            return Picture { inks: None, ..self.clone() };
        }
        let grey = |pixel: &[u8]| Colour([pixel[0], pixel[1], pixel[2]]).greyed().0[0];
        let greys = self.rgb().chunks_exact(3).map(grey).collect();
        Picture { pixels: Pixels::Grey(Arc::new(greys)), inks: None, ..self.clone() }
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

    /// Cyan, magenta, yellow and black for each pixel, as they are stored.
    pub fn inks(&self) -> Cow<'_, [u8]> {
        match &self.inks {
            Some(own) => own[..].into(),
            None => icc::separate(&self.rgb()).into(),
        }
    }

    /// If it is a JPEG, a file that every viewer shows as it is stored, without turning it.
    pub fn bare_jpeg(&self) -> Option<Vec<u8>> {
        let Pixels::Jpeg { bytes, .. } = &self.pixels else { return None };
        Some(jpeg::bare(bytes))
    }

    /// Its width and height in pixels, as it is seen.
    pub fn seen_size(&self) -> (u32, u32) {
        self.orientation.seen_size(self.width, self.height)
    }

    /// Its pixels to the inch, when it covers an area of `size`.
    pub fn ppi(&self, size: Size) -> f32 {
        let (columns, rows) = self.seen_size();
        (columns as f32 / size.width.to_inches()).min(rows as f32 / size.height.to_inches()).round()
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

/// The samples of a JPEG in CMYK, just as they are stored. None if it is no such file.
pub(super) fn stored_inks(jpeg: &[u8]) -> Option<Vec<u8>> {
    let decoded = decode::jpeg(jpeg).ok().filter(|decoded| decoded.model == icc::Model::Cmyk)?;
    Some(decoded.samples.into_iter().map(|sample| !sample).collect())
}
