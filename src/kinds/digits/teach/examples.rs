//! Puzzles made only to be shown, so that no example gives away part of an answer in the book.

use super::{DigitWord, Taught, Teaching};
use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::make::{DigitJob, Range};
use crate::kinds::digits::paint::{self, Arrangement, View};
use crate::kinds::digits::puzzle::DigitPuzzle;
use crate::kinds::example::attempts;
use crate::kinds::{
    Boxes, Example, Exhausted, GridSize, Illustration, Level, Problem, Proof, Purpose, RuleOption,
    Solved, Symbols, Symmetry, Target, Wish,
};
use crate::text::{Word, Words};
use std::sync::Arc;

/// Far more than any offered level or technique needs.
const WORK: u64 = 1_000_000_000;
/// What an attempt costs before it does anything.
const OVERHEAD: usize = 30;

/// The sort of puzzle that is being taught.
#[derive(Clone)]
pub struct Subject {
    pub variant: &'static dyn Taught,
    pub blank: DigitProblem,
    /// A book for those who can only add shows no other cages.
    pub option: RuleOption,
    /// Gives plain Sudoku of a size, for a lesson that a variant's own marks would muddle.
    pub plain: fn(usize, Boxes) -> Subject,
}

impl Subject {
    pub fn teaching(&self) -> Teaching {
        self.variant.teaching(self.blank.grid_size())
    }

    pub fn range(&self) -> Range {
        self.variant.range(self.blank.grid_size())
    }

    pub fn at_size(&self, size: GridSize) -> Self {
        let blank =
            DigitProblem::blank_of_size(self.blank.member, size).with_boxes(self.blank.boxes);
        Self { blank, ..*self }
    }
}

/// Puzzles for examples, until the work runs out. The seed is fixed, so every book gets the same ones.
pub fn puzzles(subject: Subject, target: Target) -> impl Iterator<Item = DigitPuzzle> {
    let (variant, range) = (subject.variant, subject.range());
    let job = DigitJob::new(subject.blank, range, target, Symmetry::HalfTurn)
        .map(|job| job.with_option(subject.option));
    let made = attempts(WORK, OVERHEAD, move |rng, budget| {
        variant.attempt(job.as_ref().ok_or(Exhausted)?, Wish::default(), rng, budget)
    });
    made.filter_map(|puzzle| DigitPuzzle::of(&puzzle).cloned())
        .filter(|puzzle| puzzle.is_proved(Proof::Independent))
}

/// An easy puzzle.
pub fn sample(subject: Subject) -> Option<DigitPuzzle> {
    puzzles(subject, Target::Level(Level::Easy)).next()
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
pub fn example(subject: Subject, symbols: &Symbols, words: &Words) -> Option<Example> {
    let variant = subject.variant;
    let Teaching { example_size, has_walls, .. } = subject.teaching();
    let mut size = subject.blank.board().example_size(example_size);
    if let Symbols::Word(_) = symbols {
        // Few words are as long as the largest grids, with no letter twice.
        let sizes = example_words(words).map(|word| GridSize::square(word.len()));
        let smaller = sizes.filter(|&own| own <= size && variant.about().sizes.contains(own));
        size = smaller.max().unwrap_or(size);
    }
    let puzzle = sample(subject.at_size(size))?;
    let framed = variant.example_cells(&puzzle.problem.rules(), &puzzle.solution);
    let plain = match framed[..] {
        [] => words.get(Word::ExampleSolved),
        _ if has_walls => words.get(DigitWord::ExampleShaded),
        _ => words.get(DigitWord::Example),
    };
    let (spelling, word) = spelt(&puzzle, symbols, words).unzip();
    let symbols = spelling.as_ref().unwrap_or(symbols);
    let note = match &word {
        Some(word) => words.fill(DigitWord::ExampleSpells, &[("word", word)]),
        None => plain.into(),
    };
    let choices = paint::choices(variant, size, symbols, Purpose::Puzzle);
    let illustration = Illustration {
        figures: Arrangement::figures(&choices),
        draw: Arc::new(move |figure, width, style| {
            let view = if word.is_some() { View::Answer } else { View::Example };
            paint::draw(variant, &puzzle, view, &choices[figure.index], width, style)
        }),
    };
    Some(Example { note: note.into(), size, illustration })
}
