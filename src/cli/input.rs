//! The puzzles that `solve`, `grade`, `explain` and `hint` are given.

use super::console::Console;
use crate::disk;
use crate::error::{Origin, Result};
use crate::import::{self, Assumed, FilePuzzle, PuzzleFile};
use crate::kinds::Puzzle;
use crate::named::{self, Named};
use crate::world::{self, Limit};
use std::io::IsTerminal;
use std::path::Path;

#[derive(clap::Args)]
pub struct ReadingFlags {
    /// The kind of any puzzle that does not name its own
    #[arg(long)]
    kind: Option<String>,
    /// wide or tall: the boxes of any puzzle of size 6, 8, 10 or 12 that does not show its own
    #[arg(long, value_name = "WAY")]
    boxes: Option<String>,
}

impl ReadingFlags {
    pub fn assumed(&self) -> Result<Assumed> {
        let (kind, boxes) = (choice("kind", &self.kind)?, choice("boxes", &self.boxes)?);
        Ok(Assumed { kind, boxes, option: None })
    }
}

fn choice<T: Named>(flag: &str, typed: &Option<String>) -> Result<Option<T>> {
    let Some(name) = typed else { return Ok(None) };
    named::parse(flag, name).map(Some).map_err(|error| error.at(&Origin::flag(flag)))
}

/// Reads a file, standard input, or a puzzle typed in place of a file's name.
pub fn open(path: &Path, console: &Console) -> Result<PuzzleFile> {
    let typed = path.to_string_lossy();
    if import::looks_like_a_puzzle(&typed) && !path.exists() {
        return Ok(PuzzleFile { name: "the argument".into(), text: typed.into() });
    }
    if path != Path::new("-") {
        return PuzzleFile::open(&disk::file(path));
    }
    if std::io::stdin().is_terminal() {
        console
            .remark("Type or paste puzzles, then end the input with Ctrl-D (Ctrl-Z on Windows).");
    }
    let name = "standard input";
    let bytes = Limit::PUZZLES.read(std::io::stdin().lock(), Path::new(name))?;
    Ok(PuzzleFile { name: name.into(), text: world::text_of(bytes, Path::new(name))? })
}

/// Solves and grades one of a file's puzzles, which must have exactly one solution.
pub fn solved(file: &PuzzleFile, entry: &FilePuzzle, console: &Console) -> Result<Puzzle> {
    entry.remark_on_boxes().inspect(|remark| console.remark(remark));
    let solved = entry.problem.solve_proper().map_err(|error| error.at(&file.place(entry.line)))?;
    Ok(Puzzle::graded(solved))
}
