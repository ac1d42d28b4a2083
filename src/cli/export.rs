//! `export`: a picture of each puzzle and each answer, and an index of them.

use super::console::{Console, Outcome};
use super::flags::SpecFlags;
use crate::disk::{self, Staged};

use crate::export::{self, Export, PictureFormat};
use crate::kinds::Purpose;
use crate::layout::Manuscript;
use crate::monitor::Monitor;
use crate::named::counted;
use crate::parallel;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

#[derive(clap::Args)]
pub struct Args {
    /// The book [default: the spec's first]
    book: Option<String>,
    #[command(flatten)]
    spec: SpecFlags,
    /// The pictures' format
    #[arg(long, default_value = "svg", ignore_case = true)]
    format: Format,
    /// Pixels to the inch, for PNG
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(18..=2400))]
    dpi: u32,
    /// The pictures go in a folder here, named after the book
    #[arg(long, default_value = "out", value_name = "DIR")]
    out_dir: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Svg,
    Png,
}

const PURPOSES: [Purpose; 2] = [Purpose::Puzzle, Purpose::Answer];

pub fn run(args: &Args, console: &mut Console) -> Outcome {
    let book = args.spec.load()?.book(args.book.as_deref(), args.spec.overrides())?;
    let folder = args.out_dir.join(&book.name);
    let meter = console.meter(&book.name, true);
    let contents = crate::edition::puzzles(&book, &meter.monitor())?;
    let manuscript = &Manuscript::new(book, contents.seed, &contents.sections)?;
    let format = match args.format {
        Format::Svg => PictureFormat::Svg,
        Format::Png => PictureFormat::Png { dpi: args.dpi },
    };
    let export = Export { manuscript, format };

    // Every picture is made before any replaces an earlier one, so a failure leaves those whole.
    let total = manuscript.puzzles.len();
    let done = AtomicUsize::new(0);
    let stage = |puzzle: usize| {
        let [first, second] = PURPOSES.map(|purpose| {
            Staged::bytes(
                &folder.join(export.file_name(puzzle, purpose)),
                &export.picture(puzzle, purpose)?,
            )
        });
        meter.show(done.fetch_add(1, Ordering::Relaxed) + 1, total);
        Ok([first?, second?])
    };
    let pictures = parallel::try_map(total, &Monitor::new(), stage)?;
    drop(meter);
    let path = folder.join("index.csv");
    let index = export.index();
    let earlier = std::fs::read_to_string(&path).ok();
    let staged_index = Staged::bytes(&path, index.as_bytes())?;
    Staged::replace_all(pictures.into_iter().flatten().chain([staged_index]))?;

    console.findings(&contents.findings);
    console.findings(&export.findings());
    // The same book in the other format is no leftover.
    let as_svg = |index: &str| index.replace(".png", ".svg");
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
        let is_picture = name.ends_with(".svg") || name.ends_with(".png");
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
