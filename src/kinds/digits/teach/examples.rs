//! Puzzles made only to be shown, so that no example gives away part of an answer in the book.

use crate::kinds::digits::definition::definition;
use crate::kinds::digits::paint::{self, View};
use crate::kinds::digits::puzzle::DigitPuzzle;
use crate::kinds::digits::words::DigitWord;
use crate::kinds::{
    Board, Boxes, Example, GridSize, Level, Solved, Symbols, Target, default_kind, example,
};
use crate::text::{Word, Words};

/// Far more than any offered level or technique needs.
const WORK: u64 = 1_000_000_000;
/// What an attempt costs before it does anything.
const OVERHEAD: usize = 30;

/// Plain Sudoku, for a lesson that a variant's own marks would muddle.
pub fn plain(size: usize, boxes: Boxes) -> Board {
    Board::of_size(default_kind(), GridSize::square(size)).with_boxes(boxes)
}

pub fn puzzles(board: Board, target: Target) -> impl Iterator<Item = DigitPuzzle> {
    example::puzzles(board, target, WORK, OVERHEAD).filter_map(|puzzle| puzzle.downcast().cloned())
}

/// An easy puzzle.
pub fn sample(board: Board) -> Option<DigitPuzzle> {
    puzzles(board, Target::Level(Level::Easy)).next()
}

/// The words that examples hide.
fn example_words(words: &Words) -> impl Iterator<Item = Vec<char>> {
    let letters = |word: &str| Vec::from_iter(words.in_capitals(word).chars());
    let all = words.get(Word::ExampleWords).split_whitespace().map(letters);
    all.filter(|word| (1..word.len()).all(|index| !word[..index].contains(&word[index])))
}

/// In place of a word's letters, those with which `puzzle` spells a word that is only for examples.
fn spelt(puzzle: &DigitPuzzle, symbols: &Symbols, words: &Words) -> Option<(Symbols, String)> {
    let Symbols::Word(_) = symbols else { return None };
    let word = example_words(words).find(|word| word.len() == puzzle.problem.size)?;
    Some((Symbols::Word(puzzle.spelling(&word)?.into()), word.into_iter().collect()))
}

/// The symbols to show `puzzle` in, where the book's puzzles have `symbols`.
pub fn symbols_for(puzzle: &DigitPuzzle, symbols: &Symbols, words: &Words) -> Symbols {
    spelt(puzzle, symbols, words).map_or_else(|| symbols.clone(), |(symbols, _)| symbols)
}

/// An easy puzzle for the rules page: with a few groups filled in, or solved to show a hidden word.
pub fn example(board: Board, symbols: &Symbols, words: &Words) -> Option<Example> {
    let kind = definition(board.kind);
    let mut size = board.example_size((kind.teaching.example_size)(board.grid_size()));
    if let Symbols::Word(_) = symbols {
        // Few words are as long as the largest grids, with no letter twice.
        let sizes = example_words(words).map(|word| GridSize::square(word.len()));
        let smaller = sizes.filter(|&own| own <= size && kind.about.sizes.contains(own));
        size = smaller.max().unwrap_or(size);
    }
    let puzzle = sample(board.resized(size))?;
    let framed = (kind.painting.example_cells)(&puzzle.problem.rules(), &puzzle.solution);
    let plain = match framed[..] {
        [] => words.get(Word::ExampleSolved),
        _ if kind.teaching.has_shading => words.get(DigitWord::Example),
        _ => words.refined(DigitWord::ExampleShaded, DigitWord::Example),
    };
    let (spelling, word) = spelt(&puzzle, symbols, words).unzip();
    let symbols = spelling.as_ref().unwrap_or(symbols);
    let (note, view) = match word {
        Some(word) => (words.fill(DigitWord::ExampleSpells, &[("word", &word)]), View::Answer),
        None => (plain.into(), View::Example),
    };
    let illustration = paint::illustration(&kind.painting, puzzle, view, symbols);
    Some(Example { note: note.into(), size, illustration })
}
