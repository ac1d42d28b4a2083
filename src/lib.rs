//! Printable books of Sudoku, its variants and Suko: every puzzle proved, every level honest.
//!
//! ```
//! // Options are the flags of `puzzlebook generate`, without their dashes.
//! let hard = puzzlebook::generate(&[("level", "hard"), ("count", "2"), ("seed", "1")])?;
//! let graded = puzzlebook::grade(hard[0].clues.as_deref().unwrap())?;
//! assert_eq!(graded[0].level, Some(puzzlebook::Level::Hard));
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("books.toml");
//! std::fs::write(&path, "[[book]]\nname = 'mine'\nseed = 1\ncount = 8")?;
//! let report = puzzlebook::Spec::load(&path)?.build("mine", folder.path())?;
//! assert_eq!(report.puzzles.len(), 8);
//! assert!(folder.path().join("mine.pdf").exists());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod cli;
mod draw;
mod error;
mod files;
mod finding;
mod generate;
mod import;
mod kinds;
mod layout;
mod logic;
mod named;
mod output;
mod press;
mod preview;
mod report;
mod spec;
mod teach;
#[cfg(test)]
mod testing;

#[doc(hidden)]
pub use cli::run as run_command_line;
pub use error::Error;
pub use finding::{Finding, Severity};
pub use kinds::{CageRecord, Record, Status};
pub use logic::Level;
pub use report::{PrintedPuzzle, Report};
pub use spec::Spec;

use std::path::Path;

impl Spec {
    /// Builds the book called `name`, and writes its files into `out_dir`.
    pub fn build(&self, name: &str, out_dir: impl AsRef<Path>) -> Result<Report, Error> {
        let edition = book::Edition::compose(self.book(Some(name), None)?, &|_, _| {})?;
        let path = edition.path_in(out_dir.as_ref());
        edition.write(&path)?;
        Ok(Report::new(&edition, &path))
    }
}

/// Makes puzzles as `puzzlebook generate` does, from pairs of a flag's name and its value.
pub fn generate(options: &[(&str, &str)]) -> Result<Vec<Record>, Error> {
    cli::PuzzleFlags::check_keys(options)?;
    let book = Spec::from_options("generate", options)?.book(None, None)?;
    let mut records = vec![];
    generate::stream(&book, &|_, _| {}, |puzzles| {
        records.extend(puzzles.iter().map(kinds::Puzzle::record));
        Ok::<(), Error>(())
    })?;
    Ok(records)
}

/// Counts the solutions of each puzzle in `text`, in any format that `puzzlebook grade` reads,
/// and grades the proper ones.
pub fn grade(text: &str) -> Result<Vec<Record>, Error> {
    let file = import::PuzzleFile { name: "input".into(), text: files::decode(text.into()) };
    let examine = |import::Entry { line, problem, .. }| {
        generate::examine(problem).map_err(|error| error.at(&file.place(line)))
    };
    file.entries(import::Assumed::default()).map(|entry| examine(entry?)).collect()
}
