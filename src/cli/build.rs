//! `build` and `check`.

use super::console::{Console, Outcome, Stop};
use super::flags::{Format, SpecFlags, chosen_books};
use crate::disk;
use crate::draw::Document;
use crate::edition::{Edition, Part};
use crate::error::Result;
use crate::monitor::Monitor;
use crate::named::{counted, list};
use crate::report::Report;
use crate::spec::Book;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// Books by name [default: the spec's first]
    #[arg(value_name = "BOOK")]
    books: Vec<String>,
    /// Every book in the spec
    #[arg(long, conflicts_with = "books")]
    all: bool,
    #[command(flatten)]
    spec: SpecFlags,
    /// The folder for the PDFs
    #[arg(long, default_value = "out", value_name = "DIR")]
    out_dir: PathBuf,
    /// A summary, or an object for each book with every puzzle and its place
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Write,
    Check,
}

pub fn run(args: &Args, mode: Mode, console: &mut Console) -> Outcome {
    let spec = args.spec.load()?;
    // A fault in the last book should not wait for the first to be made.
    let resolve = |name| {
        let book = spec.book(Some(name), args.spec.overrides())?;
        crate::layout::check(&book).map(|_| book)
    };
    let books = chosen_books(&spec, &args.books, args.all)
        .into_iter()
        .map(resolve)
        .collect::<Result<Vec<_>>>()?;
    let mut status = 0;
    for book in books {
        // A closed pipe ends the reports, but the books are still wanted.
        if let Err(Stop::Failed(error)) = one_book(book, args, mode, console) {
            status = status.max(console.report(&error));
        }
    }
    if status == 0 { Ok(()) } else { Err(Stop::Reported(status)) }
}

pub fn compose(book: Book, console: &Console) -> Result<Edition> {
    let meter = console.meter(&book.name, true);
    let edition = Edition::compose(book, &meter.monitor())?;
    drop(meter);
    console.findings(&edition.findings);
    Ok(edition)
}

pub fn write(edition: &Edition, path: &Path, console: &Console) -> Result<()> {
    console.findings(disk::save(edition, path, &Monitor::new())?.as_slice());
    Ok(())
}

fn one_book(book: Book, args: &Args, mode: Mode, console: &mut Console) -> Outcome {
    let edition = compose(book, console)?;
    let path = edition.path_in(&args.out_dir);
    if mode == Mode::Write && !edition.is_rejected() {
        write(&edition, &path, console)?;
    }
    let printed = match (args.format, mode) {
        (Format::Json, _) => console.print_json(&Report::new(&edition, &path)),
        (Format::Text, Mode::Check) => console.print(&description(&edition)),
        (Format::Text, Mode::Write) => {
            if !edition.is_rejected() {
                console.summary(&summary(&edition, &path));
            }
            Ok(())
        }
    };
    edition.check()?;
    printed
}

fn totals(edition: &Edition) -> String {
    let puzzles = edition.manuscript.puzzles.len();
    let pages = edition.layout.pages.page_count;
    format!(
        "{} on {}, seed {}",
        counted(puzzles, "puzzle"),
        counted(pages, "page"),
        edition.manuscript.seed
    )
}

pub fn summary(edition: &Edition, path: &Path) -> String {
    let paths = edition.parts().map(|part| part.path(path).display().to_string());
    format!("Wrote {}: {}", totals(edition), list(paths, "and"))
}

fn description(edition: &Edition) -> String {
    let manuscript = &edition.manuscript;
    let size = edition.layout.pages.size;
    let mut text = format!("{}: {}\n", manuscript.book.name, totals(edition));
    text += &format!("  pages of {:.0} x {:.0} mm\n", size.width.to_mm(), size.height.to_mm());
    for (run, tiling) in &edition.layout.grids {
        text += &format!(
            "  {}: {}, {} to a page, grids {:.0} mm wide, cells {:.1} mm\n",
            manuscript.section_title(manuscript.printed_section_of(run.puzzles[0])),
            counted(run.puzzles.len(), "puzzle"),
            tiling.count,
            tiling.grid_width().to_mm(),
            tiling.cell().to_mm(),
        );
    }
    if let Some(cover) = edition.document(Part::Cover).map(Document::untrimmed_size) {
        text += &format!(
            "  cover of {:.3} x {:.3} in\n",
            cover.width.to_inches(),
            cover.height.to_inches()
        );
    }
    text
}
