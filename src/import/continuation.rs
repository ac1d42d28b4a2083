//! Grids that belong to the one before them: a twin's second grid, an answer, or pencil marks.

use super::formats::Reader;
use super::written::{Found, Written};
use crate::kinds::KindRef;
use crate::kinds::digits::DigitKind;
use itertools::{Itertools, PeekNth, peek_nth};

/// A file's puzzles, each joined with the grids that continue it.
pub fn joined(reader: Reader, kind: Option<KindRef>) -> impl Iterator<Item = Found> {
    // Where a puzzle has two grids, the cells of one. They may be written one at a time.
    let half = kind.and_then(|kind| {
        let size = kind.usual_size().side();
        (DigitKind::of(kind)?.slots(size).len() == 2 * size * size).then_some(size * size)
    });
    let is_half = move |found: &Found| found.as_ref().is_ok_and(|it| Some(it.tokens.len()) == half);
    let grids = reader.peekable().batching(move |reader| {
        let mut first = reader.next()?;
        if is_half(&first)
            && let Ok(first @ Written { record: None, .. }) = &mut first
            && let Some(Ok(second)) = reader.next_if(is_half)
        {
            first.tokens.extend(second.tokens);
        }
        Some(first)
    });
    peek_nth(grids).batching(next_puzzle)
}

/// The grid that is `places` ahead, unless it is an error or has a record.
fn peek(grids: &mut PeekNth<impl Iterator<Item = Found>>, places: usize) -> Option<&Written> {
    grids.peek_nth(places)?.as_ref().ok().filter(|written| written.record.is_none())
}

fn next_puzzle(grids: &mut PeekNth<impl Iterator<Item = Found>>) -> Option<Found> {
    let mut puzzle = match grids.next()? {
        Ok(puzzle) if !puzzle.is_candidates => puzzle,
        other => return Some(other),
    };
    loop {
        let is_answer =
            peek(grids, 0).is_some_and(|next| puzzle.completion(&next.tokens).is_some());
        // Whether a grid ahead is the puzzle part-way through, with or without marks.
        let mut continues = |places, is_candidates| {
            peek(grids, places).is_some_and(|later| {
                later.is_candidates == is_candidates && puzzle.is_within(&later.tokens)
            })
        };
        // Simple Sudoku copies three grids: the puzzle, the digits so far, and the pencil marks.
        let is_progress = continues(0, true) || (continues(0, false) && continues(1, true));
        if !is_answer && !is_progress {
            return Some(Ok(puzzle));
        }
        if let Some(Ok(continuation)) = grids.next()
            && is_answer
        {
            puzzle.boxes = puzzle.boxes.or(continuation.boxes);
            puzzle.answer = Some(continuation.tokens);
        }
    }
}
