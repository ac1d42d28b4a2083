//! The pipeline: spec, generate, layout, press, output.

use crate::draw::Document;
use crate::error::{Error, Result};
use crate::files::Staged;
use crate::finding::{Finding, Severity};
use crate::generate::{self, Progress};
use crate::layout::{self, Layout, Manuscript};
use crate::output;
use crate::press::{self, Printer};
use crate::spec::Book;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A book that is proved, laid out and checked, ready to be written.
pub struct Edition {
    pub manuscript: Arc<Manuscript>,
    pub layout: Layout,
    pub cover: Option<Document>,
    pub findings: Vec<Finding>,
}

impl Edition {
    pub fn compose(mut book: Book, progress: Progress) -> Result<Self> {
        layout::check(&book)?;
        let contents = generate::contents(&mut book, progress)?;
        let manuscript = Arc::new(Manuscript::new(book, contents.sections));
        let (book, layout) = (&manuscript.book, layout::lay_out(&manuscript)?);
        let loads: Vec<usize> =
            layout.placed.chunk_by(|a, b| a.page == b.page).map(<[_]>::len).collect();
        let capacity = layout.grids.iter().map(|grid| grid.per_page).max().unwrap_or(1);
        let mut findings = press::preflight(&layout.pages, book, &loads, capacity);
        findings.extend(layout.findings.iter().cloned().chain(contents.findings));
        let cover = layout::cover(&manuscript, &layout.pages, &mut findings)?;
        if book.printer != Printer::Home && !contents.frozen {
            let advice =
                format!("`puzzlebook freeze {}` keeps these puzzles for reprints", book.name);
            findings.push(Finding::note("frozen", format!("this book is not frozen: {advice}")));
        }
        if book.printer != Printer::Home && layout.answers.is_some() {
            let message = "the separate answers are not checked as a book for the printer: set answers = \"back\" to bind them in";
            findings.push(Finding::note("answers", message.into()));
        }
        Ok(Self { manuscript, layout, cover, findings })
    }

    pub fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{}.pdf", self.manuscript.book.name))
    }

    pub fn is_rejected(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity == Severity::Error)
    }

    /// Each file to write, given the path of the book's own, which comes last.
    pub fn files(&self, path: &Path) -> Vec<(PathBuf, Document)> {
        let fold = self.manuscript.book.fold;
        let answers =
            self.layout.answers.as_ref().map(|answers| ("answers", press::impose(answers, fold)));
        let extras = answers.into_iter().chain(self.cover.clone().map(|cover| ("cover", cover)));
        let extras = extras.map(|(suffix, document)| (companion(path, suffix), document));
        extras.chain([(path.to_owned(), press::impose(&self.layout.pages, fold))]).collect()
    }

    /// Files beside `path` that an earlier build wrote and this one does not.
    pub fn leftovers(&self, path: &Path) -> Vec<PathBuf> {
        let unwanted =
            [("answers", self.layout.answers.is_none()), ("cover", self.cover.is_none())];
        unwanted
            .into_iter()
            .filter(|file| file.1)
            .map(|file| companion(path, file.0))
            .filter(|path| path.exists())
            .collect()
    }

    /// Refuses a book that its printer would reject.
    pub fn check(&self) -> Result<()> {
        let (book, errors) =
            (&self.manuscript.book, self.findings.iter().filter(|f| f.severity == Severity::Error));
        let error = Error::failure(format!(
            "{} would reject `{}`, so it is not written",
            book.printer.profile().name,
            book.name
        ));
        if self.is_rejected() {
            Err(errors.map(Finding::remark).fold(error, Error::hint))
        } else {
            Ok(())
        }
    }

    /// Every file is written in full before any takes the place of an earlier one.
    pub fn write(&self, path: &Path) -> Result<()> {
        self.check()?;
        let files = self
            .files(path)
            .into_iter()
            .map(|(path, document)| Ok((path, output::pdf(&document)?)));
        let files = files.collect::<Result<Vec<_>>>()?;
        let staged = files
            .iter()
            .map(|(path, bytes)| Staged::bytes(path, bytes))
            .collect::<Result<Vec<_>>>()?;
        Staged::replace_all(staged)
    }
}

fn companion(path: &Path, suffix: &str) -> PathBuf {
    path.with_file_name(format!("{}-{suffix}.pdf", path.file_stem().unwrap_or_default().display()))
}
