//! `export`: a picture of each puzzle and each answer, and an index of them.

use super::console::{Console, Outcome};
use super::flags::SpecFlags;
use crate::draw::Length;
use crate::error::{Error, Result};
use crate::files::Staged;
use crate::finding::Finding;
use crate::kinds::paint::{self, Figure, Purpose, View};
use crate::kinds::{Columns, Puzzle, Record, row_length};
use crate::layout::Manuscript;
use crate::named::counted;
use crate::spec::{Section, Spec};
use crate::{generate, output};
use rayon::prelude::*;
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

/// How the names of a puzzle's picture and its answer's start.
const STEMS: [&str; 2] = ["puzzle", "answer"];

const NARROWEST: Length = Length::mm(5.0);

pub fn run(args: &Args, console: &mut Console) -> Outcome {
    let mut book =
        Spec::load(&args.spec.spec)?.book(args.book.as_deref(), args.spec.seed.as_deref())?;
    let meter = console.meter(&book.name, true);
    let mut contents = generate::contents(&mut book, &|done, total| meter.show(done, total))?;
    let (folder, manuscript) =
        (args.out_dir.join(&book.name), Manuscript::new(book, contents.sections));
    let (total, done) = (manuscript.puzzles.len(), AtomicUsize::new(0));
    // Every picture is made before any replaces an earlier one, so a failure leaves those whole.
    let mut staged = vec![];
    let names = |number| STEMS.map(|stem| file_name(stem, number, total, args.format));
    let columns = Columns::for_puzzles(&manuscript.puzzles);
    let mut index = csv::Writer::from_writer(vec![]);
    let mut add = |row: Vec<String>| {
        index.write_record(row).map_err(|cause| Error::io("write", &folder, cause))
    };
    add(["number", "section", "puzzle_file", "answer_file"]
        .iter()
        .chain(columns.names())
        .map(ToString::to_string)
        .collect())?;
    for (section, range) in manuscript.sections.iter().enumerate() {
        let title = inert(manuscript.section_title(section));
        let pictures = |puzzle: usize| {
            let [first, second] = [Purpose::Puzzle, Purpose::Answer]
                .map(|purpose| picture(&manuscript, section, puzzle, purpose, args, &folder));
            meter.show(done.fetch_add(1, Ordering::Relaxed) + 1, total);
            Ok([first?, second?])
        };
        let pictures = range.clone().into_par_iter().map(pictures).collect::<Result<Vec<_>>>()?;
        staged.extend(pictures.into_iter().flatten());
        for puzzle in range.clone() {
            let record = manuscript.puzzles[puzzle].record();
            let record = Record {
                clues: in_rows(&record.clues, record.size),
                solution: in_rows(&record.solution, record.size),
                ..record
            };
            let start = [(puzzle + 1).to_string(), title.clone()];
            add(start.into_iter().chain(names(puzzle + 1)).chain(columns.row(&record)).collect())?;
        }
        contents.findings.extend(small_type(&manuscript, section));
    }
    drop(meter);
    let table = index.into_inner().map_err(|cause| Error::io("write", &folder, cause))?;
    // Without the mark, a spreadsheet takes UTF-8 for its own code page.
    let mark = if table.is_ascii() { "" } else { "\u{feff}" };
    let (path, index) = (folder.join("index.csv"), [mark.as_bytes(), &table].concat());
    let earlier = std::fs::read(&path).ok();
    staged.push(Staged::bytes(&path, &index)?);
    Staged::replace_all(staged)?;
    let written: HashSet<String> = (1..=total).flat_map(names).collect();
    console.findings(&contents.findings);
    // The same book in the other format is no leftover.
    let as_svg = |index: &[u8]| String::from_utf8_lossy(index).replace(".png", ".svg");
    if earlier.is_none_or(|earlier| as_svg(&earlier) != as_svg(&index)) {
        console.leftovers(&leftovers(&folder, &written));
    }
    console.summary(&format!(
        "Wrote {} with answers, seed {}: {}",
        counted(total, "puzzle"),
        manuscript.book.seed,
        path.display()
    ));
    Ok(())
}

/// Writes one picture, ready to take its place.
fn picture(
    manuscript: &Manuscript,
    section: usize,
    index: usize,
    purpose: Purpose,
    args: &Args,
    folder: &Path,
) -> Result<Staged> {
    let (book, puzzle) = (&manuscript.book, &manuscript.puzzles[index]);
    let figure = |purpose| figure(puzzle, &book.sections[section], purpose);
    let full = figure(Purpose::Puzzle);
    let least = full.least_width(&book.style);
    let usual = (full.comfortable_cell * full.width * 1.25).max(least);
    let width = book.sections[section].grid_width.unwrap_or(usual);
    if width < NARROWEST {
        let message = "no picture of a grid can be so narrow".into();
        let hint = format!("set grid_width = \"{}mm\", or leave it out", least.to_mm().ceil());
        return Err(book.sections[section].refusal(&["grid_width"], message).hint(hint));
    }
    let (stem, view) =
        if purpose == Purpose::Puzzle { (STEMS[0], View::Clues) } else { (STEMS[1], View::Answer) };
    // Below its least width a grid's lines and totals would collide, so it is reduced as a whole.
    let drawn = width.max(least);
    let frame =
        paint::draw(puzzle, view, &figure(purpose), drawn, &book.style).scaled(width / drawn);
    let bytes = match args.format {
        Format::Svg => output::svg(&frame).into_bytes(),
        Format::Png => output::png(&frame, args.dpi)?,
    };
    let name = file_name(stem, index + 1, manuscript.puzzles.len(), args.format);
    Staged::bytes(&folder.join(&name), &bytes)
}

fn figure(puzzle: &Puzzle, section: &Section, purpose: Purpose) -> Figure {
    Figure::choices(&puzzle.problem, section.symbols, purpose).swap_remove(0)
}

/// A warning, if `grid_width` is less than the section's type needs.
fn small_type(manuscript: &Manuscript, index: usize) -> Option<Finding> {
    let (book, section) = (&manuscript.book, &manuscript.book.sections[index]);
    let least_width = |puzzle| figure(puzzle, section, Purpose::Puzzle).least_width(&book.style);
    let width = section.grid_width?;
    let puzzles = &manuscript.puzzles[manuscript.sections[index].clone()];
    let least =
        puzzles.iter().map(least_width).reduce(Length::max).filter(|&least| least > width)?;
    let message = format!(
        "at {:.0} mm, the type in {} is {:.0}% of its least legible size: set grid_width = \"{}mm\" if there is room",
        width.to_mm(),
        manuscript.section_title(index),
        width / least * 100.0,
        least.to_mm().ceil(),
    );
    Some(Finding::warning("text", message))
}

/// Numbered to one width, so that the files sort in order.
fn file_name(stem: &str, number: usize, total: usize, format: Format) -> String {
    let (digits, extension) =
        (total.to_string().len().max(3), if let Format::Svg = format { "svg" } else { "png" });
    format!("{stem}-{number:0digits$}.{extension}")
}

/// The pictures that an earlier export wrote, and this one did not.
fn leftovers(folder: &Path, written: &HashSet<String>) -> Vec<PathBuf> {
    let is_stale = |name: &str| {
        let is_picture = name.ends_with(".svg") || name.ends_with(".png");
        is_picture && STEMS.iter().any(|stem| name.starts_with(stem)) && !written.contains(name)
    };
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries
        .filter(|entry| entry.file_name().to_str().is_some_and(is_stale))
        .map(|entry| entry.path())
        .collect();
    paths.sort_unstable();
    paths
}

/// Slashes between the rows keep a spreadsheet from reading a grid as a number.
fn in_rows(line: &Option<String>, size: usize) -> Option<String> {
    let cells = line.as_ref()?.as_bytes();
    let side = row_length(cells.len(), size);
    Some(cells.chunks(side).map(String::from_utf8_lossy).collect::<Vec<_>>().join("/"))
}

/// An apostrophe keeps a spreadsheet from running a title as a formula.
fn inert(title: String) -> String {
    if title.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{title}") } else { title }
}
