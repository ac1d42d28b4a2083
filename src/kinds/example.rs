//! Puzzles that are made only to be shown, so that none gives away part of an answer in the book.

use super::{
    Board, Budget, Example, Job, Method, Proof, Purpose, Puzzle, SeededRng, Settings, Symbols,
    Symmetry, Target, Wish,
};
use crate::text::{Word, Words};
use rand::SeedableRng;

/// Far more than a kind's easiest puzzle needs.
const WORK: u64 = 100_000_000;
/// What an attempt costs before it does anything.
const OVERHEAD: usize = 1000;

/// Proved puzzles, until `work` is spent. Each try costs `overhead` besides what it charges. The
/// seed is fixed and the settings are the defaults, so every book gets the same ones.
pub fn puzzles(
    board: Board,
    target: Target,
    work: u64,
    overhead: usize,
) -> impl Iterator<Item = Puzzle> {
    let (settings, symmetry) = (Settings::default(), Symmetry::HalfTurn);
    let job = Job { board, settings, target, symmetry, clues: None, method: Method::Fresh };
    let maker = board.kind.maker(&job).ok();
    let (mut rng, mut budget) = (SeededRng::seed_from_u64(1), Budget::new(work));
    let attempt = move || {
        budget.spend(overhead).ok()?;
        maker.as_ref()?(Wish::default(), &mut rng, &mut budget).ok()
    };
    std::iter::from_fn(attempt).flatten().filter(|made| made.solved.is_proved(Proof::Independent))
}

/// The example of a kind that has none of its own: the answer to a puzzle of the easiest level.
pub fn solved(board: Board, symbols: &Symbols, words: &Words) -> Option<Example> {
    let easiest = Target::Level(*board.offer().levels.first()?);
    let puzzle = puzzles(board, easiest, WORK, OVERHEAD).next()?;
    Some(Example {
        note: words.get(Word::ExampleSolved).into(),
        size: board.grid_size(),
        illustration: puzzle.illustration(symbols.clone(), Purpose::Answer),
    })
}
