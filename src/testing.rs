//! What the unit tests share.

use crate::edition::Edition;
use crate::error::Result;
use crate::import::PuzzleFile;
use crate::kinds::digits::{DigitProblem, DigitPuzzle};
use crate::kinds::{GridSize, KindRef, Level, Problem, Puzzle, Record, Solved};
use crate::monitor::Monitor;
use crate::named::Named;
use crate::spec::{Book, Given, Overrides, Spec};
use crate::world::WithFile;
use crate::{disk, generate, world};
use proptest::test_runner::{Config, RngSeed};
use std::any::Any;
use std::path::Path;
use std::sync::{Arc, LazyLock};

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

/// How many of a slow sweep's `full` cases to run: all, or `SWEEP_PERCENT` of them, rounded up.
pub fn sweep_count(full: usize) -> usize {
    let percent = std::env::var("SWEEP_PERCENT").map_or(Ok(100), |text| text.parse());
    let Ok(percent @ 1..=100) = percent else { panic!("SWEEP_PERCENT must be from 1 to 100") };
    assert!(full > 0, "the sweep has no cases");
    (full * percent).div_ceil(100)
}

/// The cases of a slow sweep to run: [`sweep_count`] of them, evenly spaced.
pub fn sweep_cases<T: Clone>(all: impl IntoIterator<Item = T>) -> Vec<T> {
    let all = Vec::from_iter(all);
    let count = sweep_count(all.len());
    (0..count).map(|index| all[(2 * index + 1) * all.len() / (2 * count)].clone()).collect()
}

pub fn spec(text: &str) -> Result<Spec> {
    Spec::parse(text.into(), &disk::file(Path::new("books.toml")))
}

pub fn first_book(text: &str) -> Result<Book> {
    spec(text)?.book(None, Overrides::default())
}

/// A seeded book with these further keys.
pub fn book(keys: &str) -> Result<Book> {
    first_book(&format!("[[book]]\nname = 'test'\nseed = 1\n{keys}"))
}

pub fn edition(keys: &str) -> Result<Edition> {
    Edition::compose(book(keys)?, &Monitor::new())
}

/// A finished book of these keys, with some files of text beside its spec.
pub fn edition_with_files(keys: &str, files: &[(&str, &str)]) -> Result<Edition> {
    let mut spec = spec(&format!("[[book]]\nname = 'test'\nseed = 1\n{keys}"))?;
    for &(name, text) in files {
        let rest = spec.folder.world;
        spec.folder.world = Arc::new(WithFile { rest, path: name.into(), bytes: text.into() });
    }
    Edition::compose(spec.book(None, Overrides::default())?, &Monitor::new())
}

pub fn section_of_each_kind() -> String {
    KindRef::all().iter().map(|&kind| format!("[[book.section]]\n{}", keys_of(kind))).collect()
}

/// The keys that ask for a kind, with any that it cannot do without.
pub fn keys_of(kind: KindRef) -> String {
    let own =
        kind.about().sample_settings.iter().map(|(key, value)| format!("{key} = {value:?}\n"));
    format!("kind = '{}'\n{}", kind.id(), String::from_iter(own))
}

/// The message with which a book is refused.
pub fn refusal(keys: &str) -> String {
    edition(keys).err().unwrap_or_else(|| panic!("accepted: {keys}")).to_string()
}

/// Seeded puzzles, from `generate`'s flags written as `key=value key=value`.
pub fn puzzles(flags: &str) -> Vec<Puzzle> {
    let typed = Vec::from_iter(flags.split(' ').filter_map(|flag| flag.split_once('=')));
    let kind = typed.iter().find(|(key, _)| *key == "kind").and_then(|own| KindRef::named(own.1));
    let needed = kind.map_or(&[][..], |kind| kind.about().sample_settings);
    let needed = needed.iter().filter(|(key, _)| typed.iter().all(|own| own.0 != *key));
    let options = Vec::from_iter([("seed", "1")].iter().chain(needed).chain(&typed).copied());
    let spec = Spec::from_options("test", &options, Given::AsFlags, disk::current_folder());
    let mut puzzles = vec![];
    let made = spec.and_then(|spec| spec.book(None, Overrides::default())).and_then(|book| {
        generate::stream(&book, &Monitor::new(), |batch| {
            puzzles.extend(batch);
            Ok(())
        })
    });
    made.unwrap_or_else(|error| panic!("{flags}: {error}"));
    puzzles
}

pub fn digits(puzzle: &Puzzle) -> &DigitPuzzle {
    DigitPuzzle::of(puzzle).unwrap()
}

pub fn digit_puzzles(flags: &str) -> Vec<DigitPuzzle> {
    puzzles(flags).iter().map(digits).cloned().collect()
}

/// Each kind, at each of its listed sizes and its levels.
pub fn offers() -> Vec<(KindRef, GridSize, Level)> {
    let mut offers = vec![];
    for &kind in KindRef::all() {
        for size in kind.about().sizes.listed() {
            offers.extend(
                crate::kinds::Board::of_size(kind, size)
                    .offer()
                    .levels
                    .into_iter()
                    .map(|level| (kind, size, level)),
            );
        }
    }
    offers
}

const SHORT_WORDS: &str = "words=cat\tPurrs\nant\tToils\ntern\tDives\nhare\tLeaps\nrat\tGnaws";

pub fn make((kind, size, level): (KindRef, GridSize, Level), more: &str) -> Vec<Puzzle> {
    // The smallest crossword cannot hold its kind's own sample.
    let is_cramped = kind.id() == "crossword" && size.area() < 100;
    let words = if is_cramped { SHORT_WORDS } else { "" };
    let made = puzzles(&format!("kind={} size={size} level={level} {words} {more}", kind.id()));
    assert!(made.iter().all(|puzzle| puzzle.level == level && puzzle.board().grid_size() == size));
    made
}

/// Two puzzles of each offer.
pub static SAMPLES: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| offers().into_iter().flat_map(|offer| make(offer, "count=2")).collect());

fn problems(text: &str) -> Result<Vec<Box<dyn Problem>>> {
    let file = PuzzleFile { name: "in".into(), text: world::decode(text.into()) };
    file.entries(Default::default()).map(|entry| Ok(entry?.problem)).collect()
}

pub fn read_records(text: &str) -> Result<Vec<Record>> {
    Ok(problems(text)?.iter().map(|problem| problem.record()).collect())
}

pub fn read(text: &str) -> Result<Vec<DigitProblem>> {
    Ok(problems(text)?
        .into_iter()
        .map(|problem| *(problem as Box<dyn Any>).downcast().unwrap())
        .collect())
}

impl PartialEq for DigitProblem {
    fn eq(&self, other: &Self) -> bool {
        self.record() == other.record()
    }
}

/// Up to two solutions, by a solver that is no part of the product.
pub fn plain_solutions(problem: &dyn Problem) -> Vec<String> {
    plain::solutions(&serde_json::to_value(problem.record()).unwrap())
}

pub fn assert_proper(puzzle: &Puzzle) {
    assert_solved(&*puzzle.solved);
}

pub fn assert_solved(solved: &dyn Solved) {
    assert_eq!(
        plain_solutions(solved.problem()),
        [solved.solution()],
        "{:?}",
        solved.problem().record()
    );
}
