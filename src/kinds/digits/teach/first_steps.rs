//! The first lesson: the two ways to fill a cell from the givens alone, with no pencil marks.

use super::lesson::{LARGEST, lesson};
use super::{DigitWord, Subject, Taught, examples};
use crate::kinds::digits::logic::{Cell, CellSet, Role, Rules};
use crate::kinds::digits::paint::{self, Arrangement, Sighting, View};
use crate::kinds::digits::puzzle::DigitPuzzle;
use crate::kinds::{FirstStep, Illustration, Level, Purpose, Symbols, Target};
use crate::text::Words;
use std::sync::Arc;

/// This many easy puzzles are searched for one that shows both steps.
const MOST_PUZZLES: usize = 40;
/// More lines than this make a tangle.
const MOST_SIGHT_LINES: usize = 3;

pub fn first_steps(subject: Subject, symbols: &Symbols, words: &Words) -> Vec<FirstStep> {
    if let Some(technique) = subject.teaching().first_technique {
        let mut step = lesson(technique, subject, symbols, words).map(FirstStep::from);
        if let Some(step) = &mut step {
            step.text.push_sentence(words.get(DigitWord::ReadingMarks));
        }
        return step.into_iter().collect();
    }
    let blank = &subject.blank;
    // A variant's own shading would be taken for the lesson's.
    let grid = if blank.variant().about().has_boxes {
        (subject.plain)(blank.size.min(LARGEST), blank.boxes)
    } else {
        subject
    };
    let variant = grid.variant;
    let with_both = |puzzle: DigitPuzzle| {
        let rules = puzzle.problem.rules();
        let both = [scanning(&puzzle, &rules)?, last_value(&puzzle, &rules)?];
        (both[0].cell != both[1].cell).then(|| (puzzle.clone(), both))
    };
    let easy = examples::puzzles(grid, Target::Level(Level::Easy));
    let Some((puzzle, [first, second])) = easy.take(MOST_PUZZLES).find_map(with_both) else {
        return vec![];
    };
    let symbols = &examples::symbols_for(&puzzle, symbols, words);
    let step = |title, text, sighting: Sighting| {
        let digit = symbols.inline(puzzle.solution[sighting.cell]);
        FirstStep {
            title: words.get(title).into(),
            text: words.phrase(text, &[("digit", digit.into())]),
            illustration: illustration(variant, puzzle.clone(), sighting, symbols),
        }
    };
    vec![
        step(DigitWord::Scanning, DigitWord::ScanningText, first),
        step(DigitWord::LastValue, DigitWord::LastValueText, second),
    ]
}

fn illustration(
    variant: &'static dyn Taught,
    puzzle: DigitPuzzle,
    sighting: Sighting,
    symbols: &Symbols,
) -> Illustration {
    let problem = &puzzle.problem;
    let choices = paint::choices(variant, problem.grid_size(), symbols, Purpose::Puzzle);
    Illustration {
        figures: Arrangement::figures(&choices),
        draw: Arc::new(move |figure, width, style| {
            paint::draw(
                variant,
                &puzzle,
                View::FirstStep(&sighting),
                &choices[figure.index],
                width,
                style,
            )
        }),
    }
}

fn are_in_line(rules: &Rules, one: Cell, other: Cell) -> bool {
    let (one, other) = (rules.sites[one], rules.sites[other]);
    one.row == other.row || one.column == other.column
}

/// A box in which givens along rows and columns leave a value one place. The more lines the better.
fn scanning(puzzle: &DigitPuzzle, rules: &Rules) -> Option<Sighting> {
    let given = CellSet::filled(&puzzle.problem.givens);
    let boxes = rules.groups.iter().filter(|group| matches!(group.role, Role::Box | Role::Area));
    let sight = |area: CellSet, cell: Cell| {
        let is_same = |other: &Cell| puzzle.solution[*other] == puzzle.solution[cell];
        let mut lines: Vec<[Cell; 2]> = vec![];
        for empty in (area - given).iter().filter(|&empty| empty != cell) {
            let mut rivals = given.iter().filter(is_same);
            lines.push([rivals.find(|&rival| are_in_line(rules, rival, empty))?, empty]);
        }
        let ringed: CellSet = lines.iter().map(|&[rival, _]| rival).collect();
        (1..=MOST_SIGHT_LINES).contains(&ringed.len()).then_some(Sighting {
            cell,
            shaded: area,
            ringed,
            lines,
        })
    };
    let places = boxes.flat_map(|group| (group.set - given).iter().map(|cell| (group.set, cell)));
    places
        .filter_map(|(area, cell)| sight(area, cell))
        .max_by_key(|sighting| (sighting.ringed.len(), sighting.lines.len()))
}

/// A cell that sees every other value among the givens.
fn last_value(puzzle: &DigitPuzzle, rules: &Rules) -> Option<Sighting> {
    let given = CellSet::filled(&puzzle.problem.givens);
    let sight = |cell: Cell| {
        let seen = rules.peers[cell] & given;
        let others = rules.digits().filter(|&digit| digit != puzzle.solution[cell]);
        let ringed: Option<CellSet> =
            others.map(|digit| seen.iter().find(|&peer| puzzle.solution[peer] == digit)).collect();
        Some(Sighting { cell, shaded: rules.peers[cell], ringed: ringed?, lines: vec![] })
    };
    // The fewer givens it sees, the fewer there are that have no ring.
    let empty = rules.cells().filter(|&cell| !given.contains(cell));
    empty.filter_map(sight).min_by_key(|sighting| (sighting.shaded & given).len())
}
