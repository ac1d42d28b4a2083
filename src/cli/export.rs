//! `export`: a picture of each puzzle and each answer, and an index of them; or of its pages.

use super::console::{Console, Outcome};
use super::flags::SpecFlags;
use crate::disk::{self, Staged};
use crate::edition::{self, Edition};
use crate::error::{Error, Origin, Result};
use crate::export::{self, BookPages, Export, PageSelection, PictureFormat};
use crate::kinds::Purpose;
use crate::layout::Manuscript;
use crate::named::counted;
use crate::spec::{self, Book};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// The book [default: the spec's first]
    book: Option<String>,
    #[command(flatten)]
    spec: SpecFlags,
    /// The pictures' format [default: svg, or png with --pages]
    #[arg(long, ignore_case = true)]
    format: Option<FileFormat>,
    /// The width of every puzzle, as in 62mm [default: its grid_width, or a comfortable one]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    width: Option<String>,
    /// The width of every answer [default: its puzzle's]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    answer_width: Option<String>,
    /// Whole pages in place of the puzzles, as in 1,5-7,cover,front
    #[arg(long, value_name = "LIST", allow_negative_numbers = true)]
    pages: Option<String>,
    /// Pixels to the inch, for PNG
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(18..=2400))]
    dpi: u32,
    /// The pictures go in a folder here, named after the book
    #[arg(long, default_value = "out", value_name = "DIR")]
    out_dir: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FileFormat {
    Svg,
    Png,
    Pdf,
}

impl Args {
    fn book(&self) -> Result<Book> {
        self.spec.load()?.book(self.book.as_deref(), self.spec.overrides())
    }

    fn format_or(&self, default: FileFormat) -> PictureFormat {
        match self.format.unwrap_or(default) {
            FileFormat::Svg => PictureFormat::Svg,
            FileFormat::Png => PictureFormat::Png { dpi: self.dpi },
            FileFormat::Pdf => PictureFormat::Pdf,
        }
    }

    /// What was typed after each flag that sets a width.
    fn widths(&self) -> [(&str, Option<&str>); 2] {
        [("width", self.width.as_deref()), ("answer_width", self.answer_width.as_deref())]
    }
}

const PURPOSES: [Purpose; 2] = [Purpose::Puzzle, Purpose::Answer];

pub fn run(args: &Args, console: &mut Console) -> Outcome {
    match &args.pages {
        Some(list) => pages(args, list, console),
        None => puzzles(args, console),
    }
}

fn pages(args: &Args, list: &str, console: &mut Console) -> Outcome {
    let selection = PageSelection::parse(list)?;
    let format = page_format(args)?;
    let book = args.book()?;
    let meter = console.meter(&book.name, true);
    let edition = Edition::compose(book, &meter.monitor())?;
    drop(meter);
    let name = &edition.manuscript.book.name;
    let folder = args.out_dir.join(name);
    let pages =
        BookPages { name, interior: &edition.layout.pages, cover: edition.layout.cover.as_ref() };
    let views = pages.views(&selection)?;

    let pictures = console.meter(name, true).try_map(views.len(), |index| {
        let path = folder.join(views[index].stem() + format.extension());
        Staged::bytes(&path, &format.file(pages.frame(views[index])?)?)
    })?;
    Staged::replace_all(pictures)?;

    // No refusal follows, so the printer's errors are printed with the rest.
    edition.findings.iter().for_each(|finding| console.remark(&finding.to_string()));
    console.summary(&format!(
        "Wrote {}, seed {}: {}",
        counted(views.len(), "picture"),
        edition.manuscript.seed,
        folder.display()
    ));
    Ok(())
}

/// The format for `--pages`, unless a flag is given that is only for puzzles.
fn page_format(args: &Args) -> Result<PictureFormat> {
    if let Some((flag, _)) = args.widths().iter().find(|(_, typed)| typed.is_some()) {
        return Err(Error::request("a page keeps its own size, so --pages takes no width")
            .at(&Origin::flag(flag))
            .hint("leave it out; `--dpi` sets how many pixels a PNG has"));
    }
    match args.format_or(FileFormat::Png) {
        PictureFormat::Pdf => Err(Error::request("--pages writes PNG or SVG, not PDF")
            .at(&Origin::flag("format"))
            .hint("`puzzlebook build` writes the pages and the cover as PDF")),
        format => Ok(format),
    }
}

fn puzzles(args: &Args, console: &mut Console) -> Outcome {
    let [width, answer_width] = args
        .widths()
        .map(|(flag, typed)| typed.map(|typed| spec::length_flag(flag, typed)).transpose());
    let (width, answer_width) = (width?, answer_width?);
    let book = args.book()?;
    let folder = args.out_dir.join(&book.name);
    let contents = edition::puzzles(&book, &console.meter(&book.name, true).monitor())?;
    let manuscript = &Manuscript::new(book, contents.seed, &contents.sections, &contents.per_turn)?;
    let export =
        Export { manuscript, format: args.format_or(FileFormat::Svg), width, answer_width };

    // Every picture is made before any replaces an earlier one, so a failure leaves those whole.
    let total = manuscript.puzzles.len();
    let pictures = console.meter(&manuscript.book.name, true).try_map(total, |puzzle| {
        let [first, second] = PURPOSES.map(|purpose| {
            let path = folder.join(export.file_name(puzzle, purpose));
            Staged::bytes(&path, &export.picture(puzzle, purpose)?)
        });
        Ok([first?, second?])
    })?;
    let path = folder.join("index.csv");
    let index = export.index();
    let earlier = std::fs::read_to_string(&path).ok();
    let staged_index = Staged::bytes(&path, index.as_bytes())?;
    Staged::replace_all(pictures.into_iter().flatten().chain([staged_index]))?;

    console.findings(&contents.findings);
    console.findings(&export.findings());
    // Pictures of this book in another format are not leftovers.
    let as_svg = |index: &str| {
        PictureFormat::EXTENSIONS
            .iter()
            .fold(index.to_owned(), |index, extension| index.replace(extension, ".svg"))
    };
    if earlier.is_none_or(|earlier| as_svg(&earlier) != as_svg(&index)) {
        let names = |puzzle| PURPOSES.map(|purpose| export.file_name(puzzle, purpose));
        let stale = stale_pictures(&folder, &(0..total).flat_map(names).collect());
        console.findings(disk::leftovers(&stale).as_slice());
    }
    console.summary(&format!(
        "Wrote {} with answers, seed {}: {}",
        counted(total, "puzzle"),
        manuscript.seed,
        path.display()
    ));
    Ok(())
}

/// The pictures that an earlier export wrote, and this one did not.
fn stale_pictures(folder: &Path, written: &HashSet<String>) -> Vec<PathBuf> {
    let is_stale = |name: &str| {
        let is_picture =
            PictureFormat::EXTENSIONS.iter().any(|extension| name.ends_with(extension));
        is_picture
            && PURPOSES.iter().any(|&purpose| name.starts_with(export::stem(purpose)))
            && !written.contains(name)
    };
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries
        .filter(|entry| entry.file_name().to_str().is_some_and(is_stale))
        .map(|entry| entry.path())
        .collect();
    paths.sort_unstable();
    paths
}
