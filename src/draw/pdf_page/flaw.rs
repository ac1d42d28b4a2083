//! Why a PDF cannot be used.

use super::limits;
use crate::draw::artwork::TooComplex;
use crate::error::{Error, quoted};

#[derive(Debug)]
pub enum Flaw {
    NotPdf,
    Damaged(String),
    Encrypted,
    NoPages,
    TooManyPages,
    /// What there is too much of, with the limit.
    OverLimit(String),
    /// A font's name.
    FontNotEmbedded(String),
    /// A sound feature that cannot be carried into a book.
    Unsupported(String),
    /// With the page's number.
    OnPage(usize, Box<Flaw>),
}

impl From<TooComplex> for Flaw {
    fn from(TooComplex(excess): TooComplex) -> Self {
        Flaw::OverLimit(excess)
    }
}

impl From<lopdf::Error> for Flaw {
    fn from(cause: lopdf::Error) -> Self {
        match cause {
            lopdf::Error::ObjectNotFound(_) => Flaw::damaged("a part of it is missing"),
            _ => Flaw::Damaged(cause.to_string()),
        }
    }
}

impl Flaw {
    pub fn damaged(how: &str) -> Self {
        Flaw::Damaged(how.into())
    }

    pub fn undrawable() -> Self {
        Flaw::damaged("it cannot be drawn")
    }

    pub fn on(self, page: usize) -> Self {
        Flaw::OnPage(page, Box::new(self))
    }

    pub fn too_deep() -> Self {
        let most = limits::NESTING;
        Flaw::OverLimit(format!("its parts contain themselves, or are nested over {most} deep"))
    }

    pub fn too_large(mebibytes: usize) -> Self {
        Flaw::OverLimit(format!("its data unpacks to over the limit of {mebibytes} MiB"))
    }

    pub fn too_many_steps(most: u64) -> Self {
        Flaw::OverLimit(format!("drawing it takes over the limit of {most} steps"))
    }

    /// `place` names the file.
    pub fn error(self, place: &str) -> Error {
        let again = "export it again from the program that made it";
        let (cause, fix) = match self {
            Flaw::NotPdf => ("it is not a PDF".into(), "export or print it as a PDF"),
            Flaw::Damaged(how) => (format!("it is damaged ({})", plain(&how)), again),
            Flaw::Encrypted => {
                ("it is encrypted".into(), "save a copy with no password and no restrictions")
            }
            Flaw::NoPages => ("it has no pages".into(), again),
            Flaw::TooManyPages => (
                format!("it has more than the limit of {} pages", limits::PAGES),
                "save only the pages that the book needs",
            ),
            Flaw::OverLimit(what) => (what, TooComplex::FIX),
            Flaw::FontNotEmbedded(name) => (
                format!(
                    "the font {} is not embedded, and no standard font has its letters",
                    quoted(&name)
                ),
                "export it again with all fonts embedded, as PDF/X and PDF/A do",
            ),
            Flaw::Unsupported(what) => (
                format!("it uses {}, which is not supported", plain(&what)),
                "export it again as PDF/X or PDF/A, or print it to a new PDF",
            ),
            Flaw::OnPage(page, flaw) => return flaw.error(&format!("page {page} of {place}")),
        };
        Error::request(format!("cannot use {place}: {cause}")).hint(fix)
    }
}

/// Words from the file, made safe for a terminal.
pub fn plain(text: &str) -> String {
    const LONGEST: usize = 120;
    text.chars().filter(|character| !character.is_control()).take(LONGEST).collect()
}
