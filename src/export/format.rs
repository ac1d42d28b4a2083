//! The formats that a picture can be exported in.

use crate::draw::{Document, Frame};
use crate::error::Result;
use crate::monitor::Monitor;
use crate::output;

#[derive(Debug, Clone, Copy)]
pub enum PictureFormat {
    Svg,
    Png { dpi: u32 },
    Pdf,
}

impl PictureFormat {
    pub const EXTENSIONS: [&str; 3] = [".svg", ".png", ".pdf"];

    pub fn extension(self) -> &'static str {
        let [svg, png, pdf] = Self::EXTENSIONS;
        match self {
            PictureFormat::Svg => svg,
            PictureFormat::Png { .. } => png,
            PictureFormat::Pdf => pdf,
        }
    }

    /// A file of just the frame's size.
    pub fn file(self, frame: Frame) -> Result<Vec<u8>> {
        match self {
            PictureFormat::Svg => Ok(output::svg(&frame).into_bytes()),
            PictureFormat::Png { dpi } => output::png(&frame, dpi),
            PictureFormat::Pdf => {
                output::pdf(&Document::new(frame.size, 1, move |_| frame.clone()), &Monitor::new())
            }
        }
    }
}
