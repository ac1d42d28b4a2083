//! The first moves of How to Play. Most fill a cell from the givens alone, with no pencil marks.

use super::examples;
use super::lesson::{LARGEST, lesson};
use crate::kinds::digits::definition::{FirstMove, definition};
use crate::kinds::digits::logic::{Cell, CellSet, Group, Role, Rules};
use crate::kinds::digits::paint::{self, Sighting, View};
use crate::kinds::digits::puzzle::DigitPuzzle;
use crate::kinds::digits::words::DigitWord;
use crate::kinds::{Board, FirstStep, GridSize, Level, Problem, Symbols, Target};
use crate::text::Words;
use itertools::Itertools;
use std::cell::LazyCell;

/// This many easy puzzles are searched for one that shows a move.
const MOST_PUZZLES: usize = 40;
/// More lines than this make a tangle.
const MOST_SIGHT_LINES: usize = 3;

pub fn first_steps(board: Board, symbols: &Symbols, words: &Words) -> Vec<FirstStep> {
    let sighted = |(puzzle, sighting): (DigitPuzzle, Sighting), title, text| {
        let symbols = puzzle.problem.board().symbols(symbols);
        let symbols = &examples::symbols_for(&puzzle, &symbols, words);
        let digit = symbols.inline(puzzle.solution[sighting.cell]);
        let (painting, view) = (&puzzle.problem.definition().painting, View::FirstStep(sighting));
        FirstStep {
            technique: None,
            title: words.get(title).into(),
            text: words.phrase(text, &[("digit", digit.into())]),
            illustration: paint::illustration(painting, puzzle, view, symbols),
        }
    };
    let plain = LazyCell::new(|| plain_sightings(board));
    let in_plain = |index: usize| plain.clone().map(|(puzzle, both)| (puzzle, both[index].clone()));
    let step = |first_move: &FirstMove| {
        Some(match *first_move {
            FirstMove::Scanning => {
                sighted(in_plain(0)?, DigitWord::Scanning, DigitWord::ScanningText)
            }
            FirstMove::LastValue => {
                sighted(in_plain(1)?, DigitWord::LastValue, DigitWord::LastValueText)
            }
            FirstMove::OwnRule { title, text } => sighted(own_sighting(board)?, title, text),
            FirstMove::Lesson(technique) => FirstStep::from_lesson(
                lesson(technique, board, symbols, words)?,
                words.get(DigitWord::ReadingMarks),
            ),
        })
    };
    definition(board.kind).teaching.first_moves.iter().filter_map(step).collect()
}

fn easy_puzzles(board: Board) -> impl Iterator<Item = DigitPuzzle> {
    examples::puzzles(board, Target::Level(Level::Easy)).take(MOST_PUZZLES)
}

/// One puzzle that shows both scanning and a last value.
fn plain_sightings(board: Board) -> Option<(DigitPuzzle, [Sighting; 2])> {
    // A variant's own shading would be taken for the lesson's.
    let has_boxes = board.kind.about().has_boxes;
    let grid =
        if has_boxes { examples::plain(board.size.min(LARGEST), board.boxes) } else { board };
    easy_puzzles(grid).find_map(|puzzle| {
        let rules = puzzle.problem.rules();
        let both = [scanning(&puzzle, &rules)?, last_value(&puzzle, &rules, |_| true)?];
        (both[0].cell != both[1].cell).then(|| (puzzle.clone(), both))
    })
}

/// A last value that the rows, columns and boxes of one grid would not give.
fn own_sighting(board: Board) -> Option<(DigitPuzzle, Sighting)> {
    let sizes = board.kind.about().sizes;
    let small = (definition(board.kind).teaching.lesson_size)(board.grid_size());
    let is_fit = |size: &GridSize| size.columns <= LARGEST && sizes.contains(*size);
    // The smallest grids may never need their rule so early.
    let sizes = Some(small).filter(is_fit).into_iter().chain([sizes.usual()]);
    sizes.flat_map(|size| easy_puzzles(board.resized(size))).find_map(|puzzle| {
        let rules = puzzle.problem.rules();
        let sighting = last_value(&puzzle, &rules, |cell| needs_own_rule(&puzzle, &rules, cell))?;
        let own = rules.groups.iter().filter(|group| !is_plain(group));
        let shaded = peers_in(own, sighting.cell);
        Some((puzzle.clone(), Sighting { shaded, ..sighting }))
    })
}

fn is_plain(group: &Group) -> bool {
    matches!(group.role, Role::Row | Role::Column | Role::Box)
}

/// The cells of those `groups` that have `cell`.
fn peers_in<'g>(groups: impl Iterator<Item = &'g Group>, cell: Cell) -> CellSet {
    groups.filter(|group| group.set.contains(cell)).fold(CellSet::NONE, |all, own| all | own.set)
}

/// Whether each grid's rows, columns and boxes leave `cell` more than one value.
fn needs_own_rule(puzzle: &DigitPuzzle, rules: &Rules, cell: Cell) -> bool {
    let given = CellSet::filled(&puzzle.problem.givens);
    rules.grids.iter().all(|grid| {
        let cells = grid.rows.iter().fold(CellSet::NONE, |all, &row| all | rules.groups[row].set);
        let inside = |group: &&Group| is_plain(group) && (group.set - cells).is_empty();
        let seen = peers_in(rules.groups.iter().filter(inside), cell) & given;
        seen.iter().map(|peer| puzzle.solution[peer]).unique().count() + 1 < rules.size
    })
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

/// A wanted cell that sees every other value among the givens.
fn last_value(
    puzzle: &DigitPuzzle,
    rules: &Rules,
    is_wanted: impl Fn(Cell) -> bool,
) -> Option<Sighting> {
    let given = CellSet::filled(&puzzle.problem.givens);
    let sight = |cell: Cell| {
        let seen = rules.peers[cell] & given;
        let others = rules.digits().filter(|&digit| digit != puzzle.solution[cell]);
        let ringed: Option<CellSet> =
            others.map(|digit| seen.iter().find(|&peer| puzzle.solution[peer] == digit)).collect();
        Some(Sighting { cell, shaded: rules.peers[cell], ringed: ringed?, lines: vec![] })
    };
    // The fewer givens it sees, the fewer there are that have no ring.
    let empty = rules.cells().filter(|&cell| !given.contains(cell) && is_wanted(cell));
    empty.filter_map(sight).min_by_key(|sighting| (sighting.shaded & given).len())
}
