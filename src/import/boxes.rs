//! Which way the boxes lie, in a file whose grids do not show them.

use super::{Assumed, FilePuzzle, PuzzleFile};
use crate::error::{Error, Result};
use crate::kinds::digits::DigitProblem;
use crate::kinds::{Boxes, Problem};
use crate::message::either;
use std::any::Any;

/// Wide or tall boxes win once they make this many more puzzles proper: too many to be typing errors.
const DECISIVE_LEAD: usize = 4;
/// The most puzzles that are solved to choose the boxes, so that a huge file stays fast.
const MOST_TRIED: usize = 1000;

fn digits(entry: &FilePuzzle) -> Option<&DigitProblem> {
    (&*entry.problem as &dyn Any).downcast_ref()
}

pub fn turned(entry: FilePuzzle, boxes: Boxes) -> FilePuzzle {
    match digits(&entry).filter(|problem| problem.boxes != boxes) {
        Some(problem) => {
            FilePuzzle { problem: Box::new(problem.clone().with_boxes(boxes)), ..entry }
        }
        None => entry,
    }
}

/// The boxes with which the most puzzles have one solution. If both ways serve as well, and give
/// different answers, only the user can say.
pub fn infer(file: &PuzzleFile, assumed: Assumed) -> Result<Boxes> {
    let open = file.entries_as_written(assumed).flatten().filter(|entry| entry.has_open_boxes);
    let (mut only_wide, mut only_tall) = (0usize, 0usize);
    let mut first_in_doubt = None;
    for entry in open.take(MOST_TRIED) {
        let solution = |boxes| {
            let problem: &dyn Problem = &digits(&entry)?.clone().with_boxes(boxes);
            Some(problem.solve_proper().ok()?.solution())
        };
        match (solution(Boxes::Wide), solution(Boxes::Tall)) {
            (Some(_), None) => only_wide += 1,
            (None, Some(_)) => only_tall += 1,
            (wide, tall) if wide != tall => first_in_doubt = first_in_doubt.or(Some(entry.line)),
            _ => {}
        }
        if only_wide.abs_diff(only_tall) >= DECISIVE_LEAD {
            break;
        }
    }
    match first_in_doubt.filter(|_| only_wide == only_tall) {
        Some(line) => Err(Error::failure(
            "this puzzle has one solution with wide boxes, and another with tall ones",
        )
        .at(&file.place(line))
        .hint(either(
            "say which it has: add `--boxes wide` or `--boxes tall`, or `boxes` in a spec",
            "say which it has under `section.boxes`",
        ))),
        None if only_tall > only_wide => Ok(Boxes::Tall),
        None => Ok(Boxes::Wide),
    }
}
