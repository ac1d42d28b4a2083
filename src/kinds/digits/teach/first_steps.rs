//! The first lesson: the two ways to fill a cell from the givens alone, with no pencil marks.

use super::examples;
use super::lesson::{LARGEST, lesson};
use crate::kinds::digits::definition::definition;
use crate::kinds::digits::logic::{Cell, CellSet, Role, Rules};
use crate::kinds::digits::paint::{self, Sighting, View};
use crate::kinds::digits::puzzle::DigitPuzzle;
use crate::kinds::digits::words::DigitWord;
use crate::kinds::{Board, FirstStep, Level, Symbols, Target};
use crate::text::Words;

/// This many easy puzzles are searched for one that shows both steps.
const MOST_PUZZLES: usize = 40;
/// More lines than this make a tangle.
const MOST_SIGHT_LINES: usize = 3;

pub fn first_steps(board: Board, symbols: &Symbols, words: &Words) -> Vec<FirstStep> {
    if let Some(technique) = definition(board.kind).teaching.first_technique {
        let marks = words.get(DigitWord::ReadingMarks);
        return FirstStep::from_lesson(lesson(technique, board, symbols, words), marks);
    }
    // A variant's own shading would be taken for the lesson's.
    let has_boxes = board.kind.about().has_boxes;
    let grid =
        if has_boxes { examples::plain(board.size.min(LARGEST), board.boxes) } else { board };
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
        let (painting, view) = (&puzzle.problem.definition().painting, View::FirstStep(sighting));
        FirstStep {
            title: words.get(title).into(),
            text: words.phrase(text, &[("digit", digit.into())]),
            illustration: paint::illustration(painting, puzzle.clone(), view, symbols),
        }
    };
    vec![
        step(DigitWord::Scanning, DigitWord::ScanningText, first),
        step(DigitWord::LastValue, DigitWord::LastValueText, second),
    ]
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
        let is_clear = (1..=MOST_SIGHT_LINES).contains(&ringed.len());
        is_clear.then_some(Sighting { cell, shaded: area, ringed, lines })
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
