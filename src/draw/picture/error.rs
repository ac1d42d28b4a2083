//! Why a picture cannot be used.

use super::decode::MOST_MEGAPIXELS;
use crate::draw::artwork::TooComplex;
use crate::error::Error;

pub enum PictureError {
    NoPicture,
    Heic,
    /// It holds the format's name.
    OtherFormat(String),
    Unreadable(String),
    TooLarge {
        width: u32,
        height: u32,
    },
    TooComplex(TooComplex),
    /// What is wrong with an SVG, and how to mend that.
    Drawing {
        cause: String,
        fix: &'static str,
    },
}

impl<E: std::error::Error> From<E> for PictureError {
    fn from(cause: E) -> Self {
        PictureError::Unreadable(cause.to_string())
    }
}

impl PictureError {
    pub fn in_file(self, name: &str) -> Error {
        let again = "copy it again, or save it again as a JPEG or a PNG";
        let (cause, fix) = match self {
            PictureError::NoPicture => ("it is not a JPEG, PNG, WebP or SVG file".into(), again),
            PictureError::Heic => (
                "it is a HEIC photo, which cannot be read".into(),
                "export it as a JPEG: File > Export in Photos or Preview on a Mac, Save as in Photos on \
                 Windows, or email it to yourself from the phone",
            ),
            PictureError::OtherFormat(format) => (
                format!("it is in the {format} format, which cannot be read"),
                "open it in a picture editor, and save it as a JPEG or a PNG",
            ),
            PictureError::Unreadable(cause) => (cause.trim().into(), again),
            PictureError::TooLarge { width, height } => (
                format!(
                    "it is {width} x {height} pixels, and the limit is {MOST_MEGAPIXELS} million pixels"
                ),
                "scale it down: 300 pixels to the inch are enough",
            ),
            PictureError::TooComplex(TooComplex(excess)) => (excess, TooComplex::FIX),
            PictureError::Drawing { cause, fix } => (cause, fix),
        };
        Error::request(format!("cannot use {name} as a picture: {cause}")).hint(fix)
    }
}
