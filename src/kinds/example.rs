//! Puzzles that are made only to be shown, so that none gives away part of an answer in the book.

use super::{
    Board, Budget, Example, Exhausted, Job, Method, Proof, Purpose, SeededRng, Settings, Symbols,
    Symmetry, Target, Wish,
};
use crate::text::{Word, Words};
use rand::SeedableRng;

/// Far more than a kind's easiest puzzle needs.
const WORK: u64 = 100_000_000;
/// What an attempt costs before it does anything.
const OVERHEAD: usize = 1000;

/// What `attempt` makes, which is the same in every book, until `work` is spent. Each try costs
/// `overhead` besides what it charges.
pub fn attempts<T>(
    work: u64,
    overhead: usize,
    attempt: impl Fn(&mut SeededRng, &mut Budget) -> Result<Option<T>, Exhausted>,
) -> impl Iterator<Item = T> {
    let (mut rng, mut budget) = (SeededRng::seed_from_u64(1), Budget::new(work));
    let next = move || budget.spend(overhead).and_then(|()| attempt(&mut rng, &mut budget)).ok();
    std::iter::from_fn(next).flatten()
}

/// The example of a kind that has none of its own: the answer to a puzzle of the easiest level. It has the kind's default settings, so it shows
/// nothing of the user's own.
pub fn solved(board: Board, symbols: &Symbols, words: &Words) -> Option<Example> {
    let job = Job {
        board,
        settings: Settings::default(),
        target: Target::Level(*board.offer().levels.first()?),
        symmetry: Symmetry::HalfTurn,
        clues: None,
        method: Method::Fresh,
    };
    let maker = board.kind.maker(&job).ok()?;
    let mut made = attempts(WORK, OVERHEAD, |rng, budget| maker(Wish::default(), rng, budget));
    let puzzle = made.find(|puzzle| puzzle.solved.is_proved(Proof::Independent))?;
    Some(Example {
        note: words.get(Word::ExampleSolved).into(),
        size: board.grid_size(),
        illustration: puzzle.illustration(symbols.clone(), Purpose::Answer),
    })
}
