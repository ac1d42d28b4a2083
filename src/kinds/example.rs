//! The example beside the rules, for a kind that has none of its own.

use super::{
    Board, Budget, Example, Job, Method, Proof, Purpose, SeededRng, Settings, Symbols, Symmetry,
    Target, Wish,
};
use crate::text::{Word, Words};
use rand::SeedableRng;

/// Far more than a kind's easiest puzzle needs.
const WORK: u64 = 100_000_000;
/// What an attempt costs before it does anything.
const OVERHEAD: usize = 1000;

/// The answer to a puzzle of the easiest level. It has the kind's default settings, so it shows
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
    let (mut rng, mut budget) = (SeededRng::seed_from_u64(1), Budget::new(WORK));
    let attempt = || {
        budget.spend(OVERHEAD).ok()?;
        maker(Wish::default(), &mut rng, &mut budget).ok()
    };
    let mut made = std::iter::from_fn(attempt).flatten();
    let puzzle = made.find(|puzzle| puzzle.solved.is_proved(Proof::Independent))?;
    Some(Example {
        note: words.get(Word::ExampleSolved).into(),
        size: board.grid_size(),
        illustration: puzzle.illustration(symbols.clone(), Purpose::Answer),
    })
}
