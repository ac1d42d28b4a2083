//! The formats that a picture can be exported in.

use crate::draw::{Document, Frame, Length};
use crate::error::Result;
use crate::monitor::Monitor;
use crate::output;
use std::sync::Arc;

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
            PictureFormat::Pdf => output::pdf(&one_page(frame), &Monitor::new()),
        }
    }
}

fn one_page(frame: Frame) -> Document {
    Document {
        size: frame.size,
        page_count: 1,
        page: Arc::new(move |_| frame.clone()),
        bleed: Length::ZERO,
        navigable: false,
        bookmarks: vec![],
        title: String::new(),
        author: None,
        language: None,
    }
}
