//! The example and the first move that go with the rules.

use super::super::example;
use super::super::interlock::Slot;
use super::super::interlock::paint::{self, Painting, Written};
use super::super::wording::Wording;
use super::compiler::CrosswordCompiler;
use super::interface::entry_name;
use super::puzzle::{Answered, Clued, clue_with_lengths};
use crate::kinds::{Aids, Example, FirstStep, Illustration, KindRef, Level, Purpose};
use crate::text::{Phrase, Words};
use std::sync::Arc;

/// Its first word is filled in.
fn sample(kind: KindRef, words: &Words) -> Option<Answered> {
    let compiler = |terms| CrosswordCompiler { kind, terms };
    let Answered { problem: Clued(mut grid), solution } =
        example::puzzle(compiler, None, Level::Medium, words)?.downcast().cloned()?;
    grid.slots[0].cells.iter().for_each(|&cell| grid.cells[cell] = solution[cell]);
    Some(Answered { problem: Clued(grid), solution })
}

/// With the word of one more slot written in, if there is one.
fn illustration(puzzle: Answered, slot: Option<Slot>) -> Illustration {
    let Answered { problem: Clued(grid), solution } = puzzle;
    Illustration {
        figures: vec![paint::figure(&paint::NUMBERED, grid.size(), Aids::NONE, Purpose::Puzzle)],
        draw: Arc::new(move |figure, width, style| {
            let written = slot.as_ref().map_or(Written::Nothing, Written::Word);
            Painting { grid: &grid, solution: &solution, has_numbers: true, written }
                .draw(figure, width, style)
        }),
    }
}

/// A sentence about the entry at `index`, which may give its name, its clue and its answer.
fn about_entry(Clued(grid): &Clued, index: usize, key: Wording, words: &Words) -> Phrase {
    let word = &grid.contents.words[index];
    let (entry, clue) = (entry_name(&grid.slots[index], words), clue_with_lengths(word, grid));
    words.fill(key, &[("entry", &entry), ("clue", &clue), ("word", &word.printed)]).into()
}

pub fn example(kind: KindRef, words: &Words) -> Option<Example> {
    let puzzle = sample(kind, words)?;
    Some(Example {
        note: about_entry(&puzzle.problem, 0, Wording::ExampleClue, words),
        size: puzzle.problem.0.size(),
        illustration: illustration(puzzle, None),
    })
}

/// An answer that crosses the example's.
pub fn first_step(kind: KindRef, words: &Words) -> Option<FirstStep> {
    let puzzle = sample(kind, words)?;
    let Clued(grid) = &puzzle.problem;
    let crosses = |&index: &usize| grid.slots[index].cells.iter().any(|&cell| grid.is_given(cell));
    let index = (1..grid.slots.len()).find(crosses)?;
    Some(FirstStep {
        technique: None,
        title: words.get(Wording::CrossingMove).into(),
        text: about_entry(&puzzle.problem, index, Wording::CrossingMoveText, words),
        illustration: illustration(puzzle.clone(), Some(grid.slots[index].clone())),
    })
}
