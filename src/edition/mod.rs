//! The pipeline: spec, generate, layout, press, output.

mod contents;
mod laid_out;
mod length;
mod links;
mod overrun;
mod puzzles;
mod replace;
mod sheet;

pub use laid_out::LaidOut;
pub use puzzles::{puzzles, puzzles_to_freeze};
pub use replace::replace;
pub use sheet::filling_count;

use crate::error::{Error, Result};
use crate::finding::{Finding, Remedy, Severity, Subject};
use crate::message::either;
use crate::monitor::Monitor;
use crate::printing::Printer;
use crate::spec::{Book, BookKey};
use crate::{output, press};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// One of the files that a book is printed from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The book's own pages.
    Interior,
    /// The answers, where the spec has `answers = "separate"`.
    Answers,
    /// The cover, where the spec asks for one.
    Cover,
}

impl Part {
    /// In the order in which they are written: a new interior is the sign that all are there.
    pub(crate) const ALL: [Part; 3] = [Part::Answers, Part::Cover, Part::Interior];

    /// Its path, given the interior's.
    pub(crate) fn path(self, interior: &Path) -> PathBuf {
        let suffix = match self {
            Part::Interior => return interior.to_owned(),
            Part::Answers => "answers",
            Part::Cover => "cover",
        };
        interior.with_file_name(format!(
            "{}-{suffix}.pdf",
            interior.file_stem().unwrap_or_default().display()
        ))
    }
}

/// A book that is proved, laid out and checked, ready to be written.
pub struct Edition {
    laid_out: Arc<LaidOut>,
    pub findings: Vec<Finding>,
}

impl Deref for Edition {
    type Target = LaidOut;

    fn deref(&self) -> &LaidOut {
        &self.laid_out
    }
}

impl Edition {
    pub fn compose(book: Book, monitor: &Monitor) -> Result<Self> {
        Self::preflight(LaidOut::new(book, monitor)?.into(), monitor)
    }

    pub fn preflight(laid_out: Arc<LaidOut>, monitor: &Monitor) -> Result<Self> {
        let LaidOut { manuscript, layout, contents } = &*laid_out;
        let book = &manuscript.book;
        let loads: Vec<usize> =
            layout.placed.chunk_by(|a, b| a.page == b.page).map(<[_]>::len).collect();
        let capacity = layout.grids.iter().map(|(_, tiling)| tiling.count).max().unwrap_or(1);
        let found =
            press::preflight(&layout.pages_within_cover(book), book, &loads, capacity, monitor)?;
        let mut findings =
            Vec::from_iter(found.into_iter().map(|own| laid_out.with_known_grids(own)));
        findings.extend(layout.findings.iter().chain(&contents.findings).cloned());
        if let Some(answers) = &layout.answers {
            findings.extend(press::preflight_answers(answers, book, monitor)?);
        }
        findings.extend(
            layout.cover.iter().flat_map(|cover| press::preflight_cover(&cover.document, book)),
        );
        if book.format.printer != Printer::Home && !contents.is_frozen {
            let advice = either(
                format!(
                    "`puzzlebook freeze {}` keeps these puzzles for reprints",
                    book.source().name
                ),
                "press `Freeze` to keep these puzzles for reprints",
            );
            let message = advice.map(|advice| format!("this book is not frozen: {advice}"));
            findings.push(Finding::note("frozen", Remedy::Freeze, message));
        }
        if book.format.printer != Printer::Home && layout.answers.is_some() {
            let message = "the separate answers are not checked as a book for the printer: set answers = \"back\" to bind them in";
            findings
                .push(Finding::note("answers", BookKey::Answers, message).about(Subject::Answers));
        }
        Ok(Self { laid_out, findings })
    }

    pub fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{}.pdf", self.manuscript.book.name))
    }

    pub fn is_rejected(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity == Severity::Error)
    }

    /// Refuses a book that its printer would reject.
    pub fn check(&self) -> Result<()> {
        if !self.is_rejected() {
            return Ok(());
        }
        let book = &self.manuscript.book;
        let errors = self.findings.iter().filter(|f| f.severity == Severity::Error);
        let error = Error::failure(format!(
            "{} would reject `{}`, so it is not written",
            book.format.profile().name,
            book.name
        ));
        Err(errors.map(Finding::remark).fold(error, Error::hint))
    }

    /// A part as it goes to the printer, unless the printer would reject the book.
    pub fn pdf(&self, part: Part, monitor: &Monitor) -> Result<Vec<u8>> {
        let document = self.needed(part)?;
        self.check()?;
        let fold = self.manuscript.book.format.fold;
        match part {
            Part::Cover => output::pdf(document, monitor),
            Part::Answers => output::pdf(&press::impose(document, fold, &[]), monitor),
            Part::Interior => {
                output::pdf(&press::impose(document, fold, &self.layout.copy_ends), monitor)
            }
        }
    }
}
