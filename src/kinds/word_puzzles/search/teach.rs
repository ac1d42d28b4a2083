//! The rules, and the example and the first move that go with them.

use super::super::example;
use super::super::wording::Wording;
use super::compiler::SearchCompiler;
use super::paint;
use super::puzzle::{Found, Line};
use crate::kinds::{
    Aids, Board, Example, Extent, FirstStep, GridSize, Illustration, Level, Purpose, RuleOption,
};
use crate::text::Words;
use itertools::Itertools;
use std::sync::Arc;

// Rules that speak only of some directions. No puzzle's own board has them.
const ACROSS_AND_DOWN: RuleOption = RuleOption(1);
const FORWARDS: RuleOption = RuleOption(2);

const EXAMPLE_SIZE: GridSize = GridSize::square(7);

pub fn option_up_to(hardest: Level) -> RuleOption {
    match hardest {
        Level::Easy => ACROSS_AND_DOWN,
        Level::Medium => FORWARDS,
        _ => RuleOption::USUAL,
    }
}

pub fn rules(board: Board, words: &Words) -> String {
    let directions = words.get(match board.option {
        ACROSS_AND_DOWN => Wording::DirectionsEasy,
        FORWARDS => Wording::DirectionsMedium,
        _ => Wording::DirectionsByLevel,
    });
    words.kind_rules(board.kind.id(), &[("directions", &directions)])
}

fn sample(board: Board, words: &Words) -> Option<Found> {
    let level = if board.option == ACROSS_AND_DOWN { Level::Easy } else { Level::Medium };
    let compiler = |terms| SearchCompiler::new(board.kind, terms);
    let made = |level| example::puzzle(compiler, Some(EXAMPLE_SIZE), level, words);
    // A user's own words for it may fit only with diagonals.
    made(level).or_else(|| made(Level::Medium))?.downcast().cloned()
}

fn illustration(found: Found, lines: Vec<Line>) -> Illustration {
    Illustration {
        figures: vec![paint::figure(EXAMPLE_SIZE, Extent::NONE, Aids::NONE, Purpose::Puzzle)],
        draw: Arc::new(move |figure, width, style| {
            paint::draw_begun(&found, &lines, figure, width, style)
        }),
    }
}

pub fn example(board: Board, words: &Words) -> Option<Example> {
    let found = sample(board, words)?;
    let (note, lines) = (example::note(&found.letters.contents.words, words), found.lines.clone());
    Some(Example { note, size: EXAMPLE_SIZE, illustration: illustration(found, lines) })
}

/// A word in its loop, and a ring round each other cell that has its first letter.
pub fn first_step(board: Board, words: &Words) -> Option<FirstStep> {
    /// Enough false starts to show a search, and too few to crowd the grid.
    const BEST_RINGS: usize = 3;
    let found = sample(board, words)?;
    let cells = &found.letters.cells;
    let false_starts = |line: Line| {
        let alike = cells.iter().positions(move |&letter| letter == cells[line.start]);
        alike.filter(move |&cell| !line.cells(EXAMPLE_SIZE).contains(&cell))
    };
    let listed = found.letters.contents.words.iter().zip(&found.lines);
    let (word, &line) =
        listed.min_by_key(|&(_, &line)| false_starts(line).count().abs_diff(BEST_RINGS))?;
    let rings = false_starts(line).map(|start| Line { start, length: 1, ..line });
    let text = words.fill(
        Wording::FirstLetterMoveText,
        &[("word", &word.printed), ("first", &word.letters[0]), ("second", &word.letters[1])],
    );
    Some(FirstStep {
        technique: None,
        title: words.get(Wording::FirstLetterMove).into(),
        text: text.into(),
        illustration: illustration(found.clone(), rings.chain([line]).collect()),
    })
}
