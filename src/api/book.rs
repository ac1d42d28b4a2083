//! A finished book, in memory.

use crate::disk;
use crate::edition::{Edition, Part};
use crate::error::Error;
use crate::finding::Finding;
use crate::monitor::Monitor;
use crate::report::{PrintedPuzzle, Report};
use std::path::Path;

/// A book that is proved, laid out and checked, from [`Spec::make`](crate::Spec::make). Its pages
/// are drawn when they are asked for.
pub struct Book {
    edition: Edition,
}

impl Book {
    pub(super) fn new(edition: Edition) -> Self {
        Self { edition }
    }

    /// The seed that it was made from: the spec's, its lock's, or a fresh one.
    pub fn seed(&self) -> &str {
        &self.edition.manuscript.seed
    }

    /// Notes, warnings and errors about it. With an [`Error`](crate::Severity::Error) among them
    /// its printer would reject it, so it has pages to look at but no PDF.
    pub fn findings(&self) -> &[Finding] {
        &self.edition.findings
    }

    /// Its puzzles and their places, in order.
    pub fn puzzles(&self) -> Vec<PrintedPuzzle> {
        PrintedPuzzle::all_in(&self.edition)
    }

    /// The pages of a part, before any fold; 0 if the book lacks that part.
    pub fn page_count(&self, part: Part) -> usize {
        self.edition.document(part).map_or(0, |document| document.page_count)
    }

    /// One page, counted from 1, as an SVG picture that needs no fonts.
    pub fn page_svg(&self, part: Part, number: usize) -> Result<String, Error> {
        self.edition.svg(part, number)
    }

    /// A part's PDF, byte for byte as `puzzlebook build` writes it.
    pub fn pdf(&self, part: Part) -> Result<Vec<u8>, Error> {
        self.pdf_with(part, &Monitor::new())
    }

    /// A part's PDF, with a monitor that hears of its progress and can cancel it.
    pub fn pdf_with(&self, part: Part, monitor: &Monitor) -> Result<Vec<u8>, Error> {
        self.edition.pdf(part, monitor)
    }

    /// Writes the PDF of each part into `out_dir`: all of them, or none.
    ///
    /// ```
    /// let folder = tempfile::tempdir()?;
    /// let spec = puzzlebook::Spec::parse("[[book]]\nname = 'mine'\ncount = 8")?;
    /// let report = spec.make("mine")?.write(folder.path())?;
    /// assert_eq!(report.puzzles.len(), 8);
    /// assert!(folder.path().join("mine.pdf").exists());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(&self, out_dir: impl AsRef<Path>) -> Result<Report, Error> {
        let path = self.edition.path_in(out_dir.as_ref());
        let leftovers = disk::save(&self.edition, &path, &Monitor::new())?;
        let mut report = Report::new(&self.edition, &path);
        report.findings.extend(leftovers);
        Ok(report)
    }
}

impl std::fmt::Debug for Book {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let name = &self.edition.manuscript.book.name;
        formatter
            .debug_struct("Book")
            .field("name", name)
            .field("seed", &self.seed())
            .finish_non_exhaustive()
    }
}
