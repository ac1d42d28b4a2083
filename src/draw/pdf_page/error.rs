//! Why a PDF cannot be used.

use super::limits;
use crate::draw::artwork::TooComplex;
use crate::error::{Error, quoted};

#[derive(Debug)]
pub enum PdfError {
    NotPdf,
    Damaged(String),
    Encrypted,
    NoPages,
    TooManyPages,
    /// What there is too much of, with the limit.
    OverLimit(String),
    /// It holds the font's name.
    FontNotEmbedded(String),
    /// A sound feature that cannot be carried into a book.
    Unsupported(String),
    /// A page's number, and what is wrong on that page.
    OnPage(usize, Box<PdfError>),
}

impl From<TooComplex> for PdfError {
    fn from(TooComplex(excess): TooComplex) -> Self {
        PdfError::OverLimit(excess)
    }
}

impl From<lopdf::Error> for PdfError {
    fn from(cause: lopdf::Error) -> Self {
        match cause {
            lopdf::Error::ObjectNotFound(_) => PdfError::damaged("a part of it is missing"),
            _ => PdfError::Damaged(cause.to_string()),
        }
    }
}

impl PdfError {
    pub fn damaged(how: &str) -> Self {
        PdfError::Damaged(how.into())
    }

    pub fn undrawable() -> Self {
        PdfError::damaged("it cannot be drawn")
    }

    pub fn on(self, page: usize) -> Self {
        PdfError::OnPage(page, Box::new(self))
    }

    pub fn too_deep() -> Self {
        let most = limits::NESTING;
        PdfError::OverLimit(format!("its parts contain themselves, or are nested over {most} deep"))
    }

    pub fn too_large(mebibytes: usize) -> Self {
        PdfError::OverLimit(format!("its data unpacks to over the limit of {mebibytes} MiB"))
    }

    pub fn too_many_steps(most: u64) -> Self {
        PdfError::OverLimit(format!("drawing it takes over the limit of {most} steps"))
    }

    /// `place` names the file.
    pub fn in_file(self, place: &str) -> Error {
        let again = "export it again from the program that made it";
        let (cause, fix) = match self {
            PdfError::NotPdf => ("it is not a PDF".into(), "export or print it as a PDF"),
            PdfError::Damaged(how) => (format!("it is damaged ({})", plain(&how)), again),
            PdfError::Encrypted => {
                ("it is encrypted".into(), "save a copy with no password and no restrictions")
            }
            PdfError::NoPages => ("it has no pages".into(), again),
            PdfError::TooManyPages => (
                format!("it has more than the limit of {} pages", limits::PAGES),
                "save only the pages that the book needs",
            ),
            PdfError::OverLimit(what) => (what, TooComplex::FIX),
            PdfError::FontNotEmbedded(name) => (
                format!(
                    "the font {} is not embedded, and no standard font has its letters",
                    quoted(&name)
                ),
                "export it again with all fonts embedded, as PDF/X and PDF/A do",
            ),
            PdfError::Unsupported(what) => (
                format!("it uses {}, which is not supported", plain(&what)),
                "export it again as PDF/X or PDF/A, or print it to a new PDF",
            ),
            PdfError::OnPage(page, error) => {
                return error.in_file(&format!("page {page} of {place}"));
            }
        };
        Error::request(format!("cannot use {place}: {cause}")).hint(fix)
    }
}

/// Words from the file, made safe for a terminal.
pub fn plain(text: &str) -> String {
    const LONGEST: usize = 120;
    text.chars().filter(|character| !character.is_control()).take(LONGEST).collect()
}
