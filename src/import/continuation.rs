//! Grids that belong to the one before them: a twin's second grid, an answer, or pencil marks.

use super::formats::Reader;
use super::written::{Found, Written};
use crate::kinds::KindRef;
use crate::kinds::digits::DigitKind;
use std::collections::VecDeque;

/// A file's puzzles, each joined with the grids that continue it.
pub struct JoinedPuzzles<'a> {
    reader: std::iter::Peekable<Reader<'a>>,
    /// Where a puzzle has two grids, the cells of one.
    half: Option<usize>,
    ahead: VecDeque<Found>,
}

impl<'a> JoinedPuzzles<'a> {
    pub fn new(reader: Reader<'a>, kind: Option<KindRef>) -> Self {
        let half = kind.and_then(|kind| {
            let size = kind.usual_size().side();
            (DigitKind::of(kind)?.slots(size).len() == 2 * size * size).then_some(size * size)
        });
        Self { reader: reader.peekable(), half, ahead: VecDeque::new() }
    }

    /// The next grid; both of them, where a puzzle of two is written one grid at a time.
    fn read(&mut self) -> Option<Found> {
        let is_half = |found: &Found| {
            found.as_ref().is_ok_and(|written| Some(written.tokens.len()) == self.half)
        };
        let mut first = self.reader.next()?;
        if is_half(&first)
            && let Ok(first @ Written { record: None, .. }) = &mut first
            && let Some(Ok(second)) = self.reader.next_if(is_half)
        {
            first.tokens.extend(second.tokens);
        }
        Some(first)
    }

    /// The grid that is `places` ahead, unless it is an error or has a record.
    fn peek(&mut self, places: usize) -> Option<&Written> {
        while self.ahead.len() <= places {
            let found = self.read()?;
            self.ahead.push_back(found);
        }
        self.ahead[places].as_ref().ok().filter(|written| written.record.is_none())
    }

    /// Whether the grid that is `places` ahead is `puzzle` part-way through, with or without marks.
    fn continues(&mut self, puzzle: &Written, places: usize, is_candidates: bool) -> bool {
        self.peek(places).is_some_and(|later| {
            later.is_candidates == is_candidates && puzzle.is_within(&later.tokens)
        })
    }
}

impl Iterator for JoinedPuzzles<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let mut puzzle = match self.ahead.pop_front().or_else(|| self.read())? {
            Ok(puzzle) if !puzzle.is_candidates => puzzle,
            other => return Some(other),
        };
        loop {
            let is_answer =
                self.peek(0).is_some_and(|next| puzzle.completion(&next.tokens).is_some());
            // Simple Sudoku copies three grids: the puzzle, the digits so far, and the pencil marks.
            let is_progress = self.continues(&puzzle, 0, true)
                || (self.continues(&puzzle, 0, false) && self.continues(&puzzle, 1, true));
            if !is_answer && !is_progress {
                return Some(Ok(puzzle));
            }
            if let Some(Ok(continuation)) = self.ahead.pop_front()
                && is_answer
            {
                puzzle.boxes = puzzle.boxes.or(continuation.boxes);
                puzzle.answer = Some(continuation.tokens);
            }
        }
    }
}
