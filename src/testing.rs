//! What the unit tests share.

#[path = "../tests/cli/plain.rs"]
pub mod plain;

use crate::book::Edition;
use crate::error::Result;
use crate::import::PuzzleFile;
use crate::kinds::{KindRef, Problem, Puzzle};
use crate::named::Named;
use crate::spec::{Book, Spec};
use proptest::test_runner::{Config, RngSeed};
use std::path::Path;

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> Config {
    let cases =
        std::env::var("PROPTEST_CASES").ok().and_then(|more| more.parse().ok()).unwrap_or(cases);
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_shrink_iters: 60,
        ..Config::default()
    }
}

pub fn spec(text: &str) -> Result<Spec> {
    Spec::parse(text.into(), Path::new("books.toml"))
}

/// A seeded book with these further keys.
pub fn book(keys: &str) -> Result<Book> {
    spec(&format!("[[book]]\nname = 'test'\nseed = 1\n{keys}"))?.book(None, None)
}

pub fn edition(keys: &str) -> Result<Edition> {
    Edition::compose(book(keys)?, &|_, _| {})
}

pub fn section_of_each_kind() -> String {
    KindRef::names().iter().map(|kind| format!("[[book.section]]\nkind = '{kind}'\n")).collect()
}

/// The message with which a book is refused.
pub fn refusal(keys: &str) -> String {
    edition(keys).err().unwrap_or_else(|| panic!("accepted: {keys}")).to_string()
}

/// Seeded puzzles, from `generate`'s flags written as `key=value key=value`.
pub fn puzzles(flags: &str) -> Vec<Puzzle> {
    let options =
        [("seed", "1")].into_iter().chain(flags.split(' ').filter_map(|flag| flag.split_once('=')));
    let book = Spec::from_options("test", &options.collect::<Vec<_>>())
        .and_then(|spec| spec.book(None, None));
    let mut puzzles = vec![];
    let made = book.and_then(|book| {
        crate::generate::stream(&book, &|_, _| {}, |batch| {
            puzzles.extend(batch);
            Ok(())
        })
    });
    made.unwrap_or_else(|error| panic!("{flags}: {error}"));
    puzzles
}

pub fn read(text: &str) -> Result<Vec<Problem>> {
    let file = PuzzleFile { name: "in".into(), text: crate::files::decode(text.into()) };
    file.entries(Default::default()).map(|entry| Ok(entry?.problem)).collect()
}

/// Up to two solutions, by a solver that is no part of the product.
pub fn plain_solutions(problem: &Problem) -> Vec<String> {
    plain::solutions(&serde_json::to_value(problem.record()).unwrap())
}

pub fn assert_proper(puzzle: &Puzzle) {
    let problem = &puzzle.problem;
    assert_eq!(
        plain_solutions(problem),
        [problem.line(&puzzle.solution)],
        "{:?}",
        problem.record()
    );
}
