//! The user's JPEG and PNG pictures, kept at full resolution.

mod decode;
mod orientation;

use super::{Point, Rect};
use crate::error::{Error, Result};
use crate::world::{File, Limit};
use decode::{Flaw, MOST_MEGAPIXELS};
use orientation::Orientation;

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

impl Picture {
    pub fn load(file: &File) -> Result<Self> {
        let bytes = file.read(Limit::MEDIA).map_err(Error::into_request)?;
        let refuse =
            |cause: &str| Error::request(format!("cannot use {file} as a picture: {cause}"));
        decode::picture(bytes).map_err(|flaw| match flaw {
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
