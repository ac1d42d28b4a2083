//! The first moves of How to Play. Each follows from the printed clues alone.

use super::examples;
use super::lesson::LARGEST;
use crate::kinds::digits::definition::{FirstMove, Sight, definition};
use crate::kinds::digits::logic::{
    Cell, CellSet, Constraint, DigitTechnique, Evidence, Group, Position, Role, Rules, ladder,
    printed_steps,
};
use crate::kinds::digits::paint::{self, Sighting, View};
use crate::kinds::digits::puzzle::DigitPuzzle;
use crate::kinds::{Board, FirstStep, GridSize, Level, Problem, Symbols, Target};
use crate::text::Words;
use itertools::Itertools;
use std::cell::LazyCell;

/// This many easy puzzles are searched for one that shows a move.
const MOST_PUZZLES: usize = 40;
/// More lines than this make a tangle.
const MOST_SIGHT_LINES: usize = 3;

pub fn first_steps(board: Board, symbols: &Symbols, words: &Words) -> Vec<FirstStep> {
    let plain = LazyCell::new(|| plain_sightings(board));
    let in_plain = |index: usize| plain.clone().map(|(puzzle, both)| (puzzle, both[index].clone()));
    let step = |&FirstMove(sight, title, text): &FirstMove| {
        let (puzzle, sighting) = match sight {
            Sight::Scanning => in_plain(0),
            Sight::LastValue => in_plain(1),
            Sight::OwnRule => in_own_kind(board, own_rule),
            Sight::OnlyPair => in_own_kind(board, only_pair),
            Sight::Sign => in_own_kind(board, sign),
            Sight::KeyPair => in_own_kind(board, key_pair),
        }?;
        let symbols = puzzle.problem.board().symbols(symbols);
        let symbols = &examples::symbols_for(&puzzle, &symbols, words);
        let cells = [Some(sighting.cell), sighting.partner].into_iter().flatten();
        let digits = cells.map(|cell| puzzle.solution[cell]).sorted();
        let values =
            ["digit", "other"].into_iter().zip(digits.map(|own| symbols.inline(own).into()));
        let text = words.phrase(text, &Vec::from_iter(values));
        let (painting, view) = (&puzzle.problem.definition().painting, View::FirstStep(sighting));
        let illustration = paint::illustration(painting, puzzle, view, symbols);
        Some(FirstStep { technique: None, title: words.get(title).into(), text, illustration })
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

/// The first easy puzzle in which `look` sees something, on a grid that is small enough to teach on.
fn in_own_kind(
    board: Board,
    look: fn(&DigitPuzzle, &Rules) -> Option<Sighting>,
) -> Option<(DigitPuzzle, Sighting)> {
    let sizes = board.kind.about().sizes;
    let small = (definition(board.kind).teaching.lesson_size)(board.grid_size());
    let is_fit = |size: &GridSize| size.columns <= LARGEST && sizes.contains(*size);
    // The board's own size, or its own choice of rules, may never show the move.
    let own = Some(small).filter(is_fit).map(|size| board.resized(size));
    let boards = own.into_iter().chain([board.resized(sizes.usual()), Board::usual(board.kind)]);
    boards.flat_map(easy_puzzles).find_map(|puzzle| {
        let sighting = look(&puzzle, &puzzle.problem.rules())?;
        Some((puzzle, sighting))
    })
}

/// A cell that follows from the `ringed` givens alone.
fn from_givens(cell: Cell, ringed: impl IntoIterator<Item = Cell>) -> Sighting {
    let ringed = ringed.into_iter().collect();
    Sighting { cell, partner: None, shaded: CellSet::NONE, ringed, lines: vec![] }
}

/// Two neighbours whose printed clue leaves them the same two digits, with no help from any given.
fn only_pair(puzzle: &DigitPuzzle, rules: &Rules) -> Option<Sighting> {
    let blank = Position::new(rules, &vec![0; puzzle.solution.len()]);
    let given = CellSet::filled(&puzzle.problem.givens);
    printed_steps(&blank).find_map(|step| {
        let [cell, partner] = step.cells[..] else { return None };
        let mut after = blank.clone();
        after.apply(&step);
        let pair: CellSet = [cell, partner].into_iter().collect();
        let is_settled = after.marks(cell).len() == 2 && after.marks(cell) == after.marks(partner);
        let has_shading = puzzle.problem.definition().teaching.has_shading;
        let shaded = if has_shading { CellSet::NONE } else { pair };
        let sighting = Sighting { partner: Some(partner), shaded, ..from_givens(cell, []) };
        (is_settled && (pair & given).is_empty()).then_some(sighting)
    })
}

/// A cell that is smaller than a given 2, or larger than the last given but one.
fn sign(puzzle: &DigitPuzzle, rules: &Rules) -> Option<Sighting> {
    let given = |cell: Cell| usize::from(puzzle.problem.givens[cell]);
    rules.constraints.iter().find_map(|constraint| {
        let Constraint::Inequality(sign) = constraint else { return None };
        match (given(sign.smaller), given(sign.larger)) {
            (0, 2) => Some(from_givens(sign.smaller, [sign.larger])),
            (smaller, 0) if smaller + 1 == rules.size => {
                Some(from_givens(sign.larger, [sign.smaller]))
            }
            _ => None,
        }
    })
}

/// The key's entry for a digit whose cell is given in both grids.
fn key_pair(puzzle: &DigitPuzzle, rules: &Rules) -> Option<Sighting> {
    let start = Position::new(rules, &puzzle.problem.givens);
    let step = ladder::find(&start, DigitTechnique::LearnSubstitution)?;
    // That a digit stands for itself would teach nothing.
    let teaches = matches!(step.evidence, Evidence::Substitution { from, to } if from != to);
    let givens = step.cells.iter().copied().filter(|&cell| puzzle.problem.givens[cell] != 0);
    teaches.then_some(from_givens(step.placed?.cell, givens))
}

/// A last value that the rows, columns and boxes of one grid would not give.
fn own_rule(puzzle: &DigitPuzzle, rules: &Rules) -> Option<Sighting> {
    let sighting = last_value(puzzle, rules, |cell| needs_own_rule(puzzle, rules, cell))?;
    let shaded = peers_in(rules.groups.iter().filter(|group| !is_plain(group)), sighting.cell);
    Some(Sighting { shaded, ..sighting })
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
        is_clear.then_some(Sighting { cell, partner: None, shaded: area, ringed, lines })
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
        Some(Sighting {
            cell,
            partner: None,
            shaded: rules.peers[cell],
            ringed: ringed?,
            lines: vec![],
        })
    };
    // The fewer givens it sees, the fewer there are that have no ring.
    let empty = rules.cells().filter(|&cell| !given.contains(cell) && is_wanted(cell));
    empty.filter_map(sight).min_by_key(|sighting| (sighting.shaded & given).len())
}
