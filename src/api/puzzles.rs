//! Puzzles that the caller already has.

use crate::error::Error;
use crate::import::{Assumed, FilePuzzle, PuzzleFile};
use crate::kinds::{self, Puzzle};
use crate::record::{Explanation, Record};
use crate::world;

/// Counts the solutions of each puzzle in `text`, in any format that `puzzlebook grade` reads,
/// and grades the proper ones.
pub fn grade(text: &str) -> Result<Vec<Record>, Error> {
    let file = PuzzleFile { name: "input".into(), text: world::decode(text.into()) };
    let examine = |FilePuzzle { line, problem, .. }| {
        problem.examine().map(Record::of).map_err(|error| error.at(&file.place(line)))
    };
    file.entries(Assumed::default()).map(|entry| examine(entry?)).collect()
}

/// Solves a puzzle as a person would. It fails unless the puzzle has exactly one solution.
pub fn explain(puzzle: &Record) -> Result<Explanation, Error> {
    let problem = kinds::read(&puzzle.clone().into())?;
    Explanation::of(&Puzzle::graded(problem.solve_proper()?))
}
