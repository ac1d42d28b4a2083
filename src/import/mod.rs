//! The one reader of puzzle files. It tells the format from the content.

mod grids;
mod line;
mod structured;
#[cfg(test)]
mod tests;

use crate::error::{Error, Origin, Result};
use crate::files::{self, Limit};
use crate::kinds::{self, KindRef, Problem, Record};
use crate::logic::{CellSet, Digit, Grid};
use crate::named::{Named, list};
use std::path::Path;

/// An `x`: a blank in a puzzle, but a clue in a pattern.
const CROSS: Digit = u8::MAX;

/// A puzzle file, decoded.
pub struct PuzzleFile {
    pub name: String,
    pub text: String,
}

/// One puzzle as a file holds it.
enum Content {
    Cells(Grid),
    Record(Box<Record>),
}

/// A puzzle and its line, or a fault and its line.
type Found = std::result::Result<(usize, Content), (usize, Error)>;

impl PuzzleFile {
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self { name: path.display().to_string(), text: files::read_text(path, Limit::PUZZLES)? })
    }

    pub fn place(&self, line: usize) -> Origin {
        Origin::line(&self.name, line)
    }

    /// Every entry; an error if there are none.
    fn contents(&self) -> impl Iterator<Item = Result<(usize, Content)>> + '_ {
        let found = structured::read(&self.text)
            .unwrap_or_else(|| Box::new(grids::Reader::new(&self.text)));
        let mut found = found.peekable();
        let empty = found.peek().is_none().then(|| {
            Err(Error::failure(format!("found no puzzles in {}", self.name)).hint(
                "write one puzzle a line, row by row, with `.` for a blank; or a grid of rows",
            ))
        });
        let placed = found.map(|found| found.map_err(|(line, error)| error.at(&self.place(line))));
        empty.into_iter().chain(placed)
    }

    /// Its problems and their lines. `kind` is for those that do not name their own; without it,
    /// the number of cells decides. A solution printed after its puzzle is passed over.
    pub fn problems(
        &self,
        kind: Option<KindRef>,
    ) -> impl Iterator<Item = Result<(usize, Problem)>> + '_ {
        let mut contents = self.contents();
        let mut previous = Grid::new();
        std::iter::from_fn(move || {
            loop {
                let (line, content) = match contents.next()? {
                    Ok(entry) => entry,
                    Err(error) => return Some(Err(error)),
                };
                let problem = match content {
                    Content::Record(record) => {
                        Problem::from_record(&record, kind.unwrap_or_else(kinds::default_kind))
                    }
                    Content::Cells(mut cells) => {
                        // A puzzle of two grids may be written one grid at a time.
                        if kind.is_some_and(|kind| {
                            cells.len() * 2 == kind.slots(kind.sizes()[0]).len()
                        }) {
                            match contents.next() {
                                Some(Ok((_, Content::Cells(more)))) => cells.extend(more),
                                Some(Err(error)) => return Some(Err(error)),
                                _ => {}
                            }
                        }
                        blank_crosses(&mut cells);
                        let skip = solves(&cells, &previous);
                        previous.clone_from(&cells);
                        if skip {
                            continue;
                        }
                        problem(&cells, kind)
                    }
                };
                return Some(
                    problem
                        .map(|problem| (line, problem))
                        .map_err(|error| error.at(&self.place(line))),
                );
            }
        })
    }

    /// The clue positions of each grid, with its line and its number of cells.
    pub fn patterns(&self) -> impl Iterator<Item = Result<(usize, usize, CellSet)>> + '_ {
        self.contents().map(|entry| {
            let (line, content) = entry?;
            let mut cells = match content {
                Content::Cells(cells) => cells,
                Content::Record(record) => {
                    let problem = Problem::from_record(&record, kinds::default_kind());
                    problem.map_err(|error| error.at(&self.place(line)))?.givens
                }
            };
            // With no other blank, the crosses are an old file's blanks.
            if !cells.contains(&0) {
                blank_crosses(&mut cells);
            }
            Ok((line, cells.len(), CellSet::filled(&cells[..cells.len().min(256)])))
        })
    }
}

fn blank_crosses(cells: &mut [Digit]) {
    cells.iter_mut().for_each(|cell| *cell = if *cell == CROSS { 0 } else { *cell });
}

/// Whether `grid` is complete, and agrees with a `puzzle` that has clues and blanks.
fn solves(grid: &[Digit], puzzle: &[Digit]) -> bool {
    !grid.contains(&0)
        && grid.len() == puzzle.len()
        && puzzle.contains(&0)
        && puzzle.iter().any(|&clue| clue != 0)
        && puzzle.iter().zip(grid).all(|(&clue, &digit)| clue == 0 || clue == digit)
}

/// Each kind and size that a line of clues can hold, with its number of cells.
fn shapes() -> &'static [(KindRef, usize, usize)] {
    static SHAPES: std::sync::LazyLock<Vec<(KindRef, usize, usize)>> =
        std::sync::LazyLock::new(|| {
            let kinds = KindRef::all().iter().copied().filter(|kind| kind.fits_on_a_line());
            kinds
                .flat_map(|kind| {
                    kind.sizes().iter().map(move |&size| (kind, size, kind.slots(size).len()))
                })
                .collect()
        });
    &SHAPES
}

fn problem(cells: &[Digit], kind: Option<KindRef>) -> Result<Problem> {
    let shapes = shapes().iter().filter(|shape| kind.is_none_or(|kind| kind == shape.0));
    if let Some(&(kind, size, _)) = shapes.clone().find(|shape| shape.2 == cells.len()) {
        return Problem::from_values(kind, size, cells);
    }
    let name = kind.unwrap_or_else(kinds::default_kind).id();
    Err(match shapes.clone().next() {
        None => Error::failure(format!("a {name} is more than its clues"))
            .hint("give it as a JSON record, as `generate` prints it"),
        Some(_) => Error::failure(format!(
            "found {} cells, and {name} has {}",
            cells.len(),
            list(shapes.map(|shape| shape.2), "or")
        )),
    })
}
