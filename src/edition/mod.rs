//! The pipeline: spec, generate, layout, press, output.

mod fresh;
mod length;
mod overrun;
mod replace;

pub use fresh::puzzles_to_freeze;
pub use replace::replace;

use crate::draw::Document;
use crate::error::{Error, Result};
use crate::finding::{Finding, Severity};
use crate::generate::{self, BookPuzzles};
use crate::layout::{self, Layout, Manuscript};
use crate::monitor::Monitor;
use crate::printing::Printer;
use crate::spec::{Book, BookKey};
use crate::{output, press};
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

/// A book's puzzles: those of its lock if it has one, else new ones. An edition has its original's.
pub fn puzzles(book: &Book, monitor: &Monitor) -> Result<BookPuzzles> {
    let source = book.source();
    if source.is_frozen() {
        return generate::frozen_contents(source, monitor);
    }
    if book.original.is_some() && source.seed.is_none() {
        let message = format!(
            "`{}` has other puzzles in each build, so no edition can share them",
            source.name
        );
        let hint =
            format!("give it a `seed`, and keep them with `puzzlebook freeze {}`", source.name);
        return Err(book.refusal(&[BookKey::EditionOf], message).hint(hint));
    }
    fresh::fresh_puzzles(source, monitor)
}

/// Does `work` on a book, or on a plainer one if that is refused. A theme's or a face's need for
/// room is no reason to print nothing.
pub fn or_plainer<T>(book: Book, work: impl Fn(Book) -> Result<T>) -> Result<T> {
    let plainer: Vec<Book> = book.plainer().collect();
    let refusal = match work(book) {
        Err(error) if error.is_bad_request() => error,
        outcome => return outcome,
    };
    for book in plainer {
        match work(book) {
            Err(error) if !error.is_cancelled() => {}
            outcome => return outcome,
        }
    }
    Err(refusal)
}

/// A book that is proved, laid out and checked, ready to be written.
pub struct Edition {
    pub manuscript: Arc<Manuscript>,
    pub layout: Layout,
    pub findings: Vec<Finding>,
}

impl Edition {
    pub fn compose(book: Book, monitor: &Monitor) -> Result<Self> {
        or_plainer(book, |book| Self::compose_as_it_is(book, monitor))
    }

    fn compose_as_it_is(book: Book, monitor: &Monitor) -> Result<Self> {
        layout::check(&book)?;
        let contents = puzzles(&book, monitor)?;
        let manuscript =
            Arc::new(Manuscript::new(book, contents.seed.clone(), &contents.sections)?);
        let book = &manuscript.book;
        let Some(layout) = layout::lay_out(&manuscript, monitor)? else {
            return Err(overrun::too_long(book, &contents, monitor)?);
        };
        let loads: Vec<usize> =
            layout.placed.chunk_by(|a, b| a.page == b.page).map(<[_]>::len).collect();
        let capacity = layout.grids.iter().map(|grid| grid.per_page).max().unwrap_or(1);
        let mut findings =
            press::preflight(&layout.pages_within_cover(book), book, &loads, capacity, monitor)?;
        findings.extend(layout.findings.iter().cloned().chain(contents.findings));
        findings.extend(
            layout.cover.iter().flat_map(|cover| press::preflight_cover(&cover.document, book)),
        );
        if book.format.printer != Printer::Home && !contents.is_frozen {
            let advice = format!(
                "`puzzlebook freeze {}` keeps these puzzles for reprints",
                book.source().name
            );
            findings.push(Finding::note("frozen", format!("this book is not frozen: {advice}")));
        }
        if book.format.printer != Printer::Home && layout.answers.is_some() {
            let message = "the separate answers are not checked as a book for the printer: set answers = \"back\" to bind them in";
            findings.push(Finding::note("answers", message.into()));
        }
        Ok(Self { manuscript, layout, findings })
    }

    pub fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{}.pdf", self.manuscript.book.name))
    }

    pub fn is_rejected(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity == Severity::Error)
    }

    /// A part's pages, before any fold; none if the book lacks that part.
    pub fn document(&self, part: Part) -> Option<&Document> {
        match part {
            Part::Interior => Some(&self.layout.pages),
            Part::Answers => self.layout.answers.as_ref(),
            Part::Cover if self.manuscript.book.parts.starts_with_cover() => None,
            Part::Cover => self.layout.cover.as_ref().map(|cover| &cover.document),
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = Part> + '_ {
        Part::ALL.into_iter().filter(|&part| self.document(part).is_some())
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

    fn needed(&self, part: Part) -> Result<&Document> {
        self.document(part).ok_or_else(|| {
            if part == Part::Cover && self.layout.cover.is_some() {
                return Error::request("the cover is the book's first page")
                    .hint("leave \"cover\" out of `front_matter` to have it as a file of its own");
            }
            let (what, setting) = if part == Part::Cover {
                ("cover", "a `[book.cover]` line")
            } else {
                ("separate answers", "`answers = \"separate\"`")
            };
            Error::request(format!("`{}` has no {what}", self.manuscript.book.name))
                .hint(format!("add {setting} to the book"))
        })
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

    /// One page of a part, counted from 1.
    pub fn svg(&self, part: Part, number: usize) -> Result<String> {
        let document = self.needed(part)?;
        if !(1..=document.page_count).contains(&number) {
            let error = Error::request(format!("there is no page {number}"));
            return Err(error.hint(format!("the pages run from 1 to {}", document.page_count)));
        }
        // Pages are shown as they will be cut, and the cover as a printer's previewer shows it.
        let frame =
            if part == Part::Cover { document.untrimmed(number) } else { (document.page)(number) };
        Ok(output::svg(&frame))
    }
}
