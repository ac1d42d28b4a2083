//! The reasons for which a PDF cannot be used.

use super::limits;
use crate::draw::MediaError;
use crate::error::quoted;

pub const EXPORT_AGAIN: &str = "export it again from the program that made it";

impl From<lopdf::Error> for MediaError {
    fn from(cause: lopdf::Error) -> Self {
        match cause {
            lopdf::Error::ObjectNotFound(_) => damaged("a part of it is missing"),
            _ => damaged(&cause.to_string()),
        }
    }
}

pub fn damaged(how: &str) -> MediaError {
    MediaError::new(format!("it is damaged ({})", plain(how)), EXPORT_AGAIN)
}

pub fn undrawable() -> MediaError {
    damaged("it cannot be drawn")
}

/// A sound feature that cannot be carried into a book.
pub fn unsupported(what: &str) -> MediaError {
    let cause = format!("it uses {}, which is not supported", plain(what));
    MediaError::new(cause, "export it again as PDF/X or PDF/A, or print it to a new PDF")
}

pub fn not_embedded(font: &str) -> MediaError {
    let font = quoted(font);
    let cause = format!("the font {font} is not embedded, and no standard font has its letters");
    MediaError::new(cause, "export it again with all fonts embedded, as PDF/X and PDF/A do")
}

pub fn too_deep() -> MediaError {
    let most = limits::NESTING;
    MediaError::too_complex(format!("its parts contain themselves, or are nested over {most} deep"))
}

pub fn too_large(mebibytes: usize) -> MediaError {
    MediaError::too_complex(format!("its data unpacks to over the limit of {mebibytes} MiB"))
}

pub fn too_many_steps(most: u64) -> MediaError {
    MediaError::too_complex(format!("drawing it takes over the limit of {most} steps"))
}

/// Words from the file, made safe for a terminal.
pub fn plain(text: &str) -> String {
    const LONGEST: usize = 120;
    text.chars().filter(|character| !character.is_control()).take(LONGEST).collect()
}
