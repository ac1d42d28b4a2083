//! Giving a section's puzzles their messages, once their order is known.

use crate::error::Result;
use crate::kinds::Puzzle;
use crate::parallel;
use crate::spec::Section;

/// The puzzle at `place` in its copy of `section`, with the message whose turn it is.
pub fn hidden_in(puzzle: &Puzzle, place: usize, section: &Section) -> Result<Puzzle> {
    let board = puzzle.board();
    if section.messages.is_empty() || !board.kind.rings_messages() {
        return Ok(puzzle.clone());
    }
    let message = &section.messages[place % section.messages.len()];
    let hidden = message
        .check_fits(board)
        .and_then(|()| puzzle.solved.hiding(message).ok_or_else(|| message.misfit(board)));
    let solved = hidden.map_err(|error| section.at_messages(error))?;
    // An effort varies a little with the names of the values, and the order rests on the old one.
    Ok(Puzzle::new(solved, puzzle.level).with_effort(Some(puzzle.effort())))
}

/// `place_of` gives each index its place in its copy of `section`.
pub fn hidden_in_all(
    puzzles: Vec<Puzzle>,
    place_of: impl Fn(usize) -> usize + Sync,
    section: &Section,
) -> Result<Vec<Puzzle>> {
    if section.messages.is_empty() {
        return Ok(puzzles);
    }
    let hide = |index: usize| hidden_in(&puzzles[index], place_of(index), section);
    parallel::map(puzzles.len(), hide).into_iter().collect()
}
