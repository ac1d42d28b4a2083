//! The example and the first move that go with the rules.

use super::super::example;
use super::super::interlock::Slot;
use super::super::interlock::paint::{self, Painting, Written};
use super::super::word::Word;
use super::super::wording::Wording;
use super::compiler::CrissCrossCompiler;
use super::interface::Fitted;
use crate::kinds::{Aids, Example, FirstStep, Illustration, KindRef, Level, Purpose};
use crate::text::Words;
use itertools::Itertools;
use std::sync::Arc;

fn sample(kind: KindRef, words: &Words) -> Option<Fitted> {
    let compiler = |terms| CrissCrossCompiler { kind, terms };
    example::puzzle(compiler, None, Level::Easy, words)?.downcast().cloned()
}

/// With the word of one slot written in, or else all of them.
fn illustration(puzzle: Fitted, slot: Option<Slot>) -> Illustration {
    let size = puzzle.grid().size();
    Illustration {
        figures: vec![paint::figure(&paint::PLAIN, size, Aids::NONE, Purpose::Puzzle)],
        draw: Arc::new(move |figure, width, style| {
            let written = slot.as_ref().map_or(Written::Everything, Written::Word);
            Painting {
                grid: puzzle.grid(),
                solution: &puzzle.solution,
                has_numbers: false,
                written,
            }
            .draw(figure, width, style)
        }),
    }
}

pub fn example(kind: KindRef, words: &Words) -> Option<Example> {
    let puzzle = sample(kind, words)?;
    let (note, size) = (example::note(&puzzle.grid().contents.words, words), puzzle.grid().size());
    Some(Example { note, size, illustration: illustration(puzzle, None) })
}

/// A slot that only one word suits, by its length and by as many given letters as can be.
pub fn first_step(kind: KindRef, words: &Words) -> Option<FirstStep> {
    let puzzle = sample(kind, words)?;
    let grid = puzzle.grid();
    let given = |slot: &Slot| slot.cells.iter().filter(|&&cell| grid.is_given(cell)).count();
    let only_word = |slot: &Slot| {
        let agrees =
            |(&cell, &letter): (&usize, &char)| !grid.is_given(cell) || grid.cells[cell] == letter;
        let suits = |word: &&Word| {
            word.len() == slot.cells.len() && slot.cells.iter().zip(&word.letters).all(agrees)
        };
        grid.contents.words.iter().filter(suits).exactly_one().ok()
    };
    let open = grid.slots.iter().filter(|slot| given(slot) < slot.cells.len());
    let sure = open.filter_map(|slot| Some((slot, only_word(slot)?)));
    let (slot, word) = sure.max_by_key(|(slot, _)| given(slot))?;
    Some(FirstStep {
        technique: None,
        title: words.get(Wording::FittingMove).into(),
        text: words.fill(Wording::FittingMoveText, &[("word", &word.printed)]).into(),
        illustration: illustration(puzzle.clone(), Some(slot.clone())),
    })
}
