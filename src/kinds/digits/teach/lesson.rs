//! A lesson in one technique: its explanation, and a diagram of a real position that needs it.

use super::names::Names;
use super::narrator::DigitNarrator;
use super::{arithmetic, examples};
use crate::kinds::digits::defaults::sudoku_rules;
use crate::kinds::digits::definition::definition;
use crate::kinds::digits::logic::{
    Candidate, DigitStep, DigitTechnique, Evidence, Grading, Position, Rules, Site, described,
    ladder,
};
use crate::kinds::digits::paint::{self, View};
use crate::kinds::digits::puzzle::DigitPuzzle;
use crate::kinds::digits::words::{DigitWord, StepWord};
use crate::kinds::{Board, Boxes, Example, Lesson, Problem, Symbols, Target, default_kind};
use crate::text::{Phrase, Words};

/// This many positions are compared, and the clearest is shown.
const POSITIONS_COMPARED: usize = 4;

/// A small grid that does not show a technique in this many puzzles gives way to the next grid.
const MOST_SMALL_PUZZLES: usize = 400;
/// A larger grid would be too fine a picture, and teaches nothing more.
pub const LARGEST: usize = 9;

/// The grids that could show a technique, the best first: as like the book's own as can be, but
/// plain, since a variant's shading would be taken for the lesson's.
fn grids(technique: DigitTechnique, own: Board) -> Vec<Board> {
    let usual = examples::plain(LARGEST, Boxes::Wide);
    let is_sudoku_s = sudoku_rules(LARGEST, Boxes::Wide).ladder.contains(&technique);
    let about = own.kind.about();
    if !is_a_sudoku(own) {
        let small = (definition(own.kind).teaching.lesson_size)(own.grid_size());
        let mut grids = vec![own.resized(small), own.resized(about.sizes.usual())];
        // A file's puzzles may need a technique that is too rare in those that are made.
        grids.extend(is_sudoku_s.then_some(usual));
        return grids;
    }
    if !is_sudoku_s {
        return vec![own];
    }
    let mut grids = vec![];
    if own.size < LARGEST && about.sizes.has_square(own.size) {
        if about.has_boxes && usual.kind.about().sizes.has_square(own.size) {
            grids.push(examples::plain(own.size, own.boxes));
        }
        grids.push(own);
    }
    grids.push(usual);
    grids
}

fn is_a_sudoku(board: Board) -> bool {
    *definition(board.kind).variant.grading == Grading::SUDOKU
}

/// The usual explanations speak of rows, columns and boxes. `group` stands in for those.
fn explanation(technique: DigitTechnique, group: Option<DigitWord>, words: &Words) -> String {
    let reworded = match technique {
        DigitTechnique::NakedSingle => Some(DigitWord::NakedSingleIn),
        DigitTechnique::HiddenSingle => Some(DigitWord::HiddenSingleIn),
        DigitTechnique::NakedPair => Some(DigitWord::NakedPairIn),
        DigitTechnique::HiddenPair => Some(DigitWord::HiddenPairIn),
        DigitTechnique::NakedTriple => Some(DigitWord::NakedTripleIn),
        DigitTechnique::HiddenTriple => Some(DigitWord::HiddenTripleIn),
        _ => None,
    };
    // Cells that all touch cannot repeat a digit either, though they need not hold any.
    let group = match (technique, group) {
        (DigitTechnique::NakedPair | DigitTechnique::NakedTriple, Some(DigitWord::InARegion)) => {
            Some(DigitWord::InARegionOrBlock)
        }
        _ => group,
    };
    match reworded.zip(group) {
        Some((key, group)) => words.fill(key, &[("where", &words.get(group))]),
        None => words.explanation(technique).into(),
    }
}

/// `board` and `symbols` are those of a puzzle that needs the technique.
pub fn lesson(
    technique: DigitTechnique,
    board: Board,
    symbols: &Symbols,
    words: &Words,
) -> Option<Lesson> {
    let grids = grids(technique, board);
    let shown = grids.iter().enumerate().find_map(|(index, grid)| {
        let most = if index + 1 < grids.len() { MOST_SMALL_PUZZLES } else { usize::MAX };
        Demonstration::find(technique, *grid, most)
    })?;
    let (kind, grid) = (shown.puzzle.problem.definition(), shown.puzzle.problem.board());
    let symbols = examples::symbols_for(&shown.puzzle, &grid.symbols(symbols), words);
    let note = shown.caption(&symbols, words);
    let view = shown.view();
    let illustration = paint::illustration(&kind.painting, shown.puzzle, view, &symbols);
    Some(Lesson {
        kind: board.kind,
        technique: Some(described(kind.variant.grading, technique)),
        title: words.get(technique).into(),
        text: explanation(technique, kind.teaching.group, words),
        has_boxes: kind.about.has_boxes,
        example: Example { note, size: grid.grid_size(), illustration },
    })
}

/// A real position in which a technique is the next step.
pub struct Demonstration {
    pub puzzle: DigitPuzzle,
    earlier: Vec<DigitStep>,
    step: DigitStep,
}

impl Demonstration {
    /// The clearest that it comes upon in `most_puzzles`.
    pub fn find(technique: DigitTechnique, board: Board, most_puzzles: usize) -> Option<Self> {
        use DigitTechnique::*;
        let kind = definition(board.kind);
        let range = (kind.making.range)(board.grid_size());
        let is_offered = range.techniques.contains(&technique);
        let is_small_and_plain = board.size < LARGEST && board.kind == default_kind();
        // A technique that is seldom the simplest step on offer is shown wherever it is found.
        let is_rare = matches!(technique, NakedQuad | HiddenQuad | Jellyfish)
            || ((is_small_and_plain || !is_a_sudoku(board))
                && !is_offered
                && technique > SumLimits);
        let described = described(kind.variant.grading, technique);
        let target = if is_offered && !is_rare {
            Target::Technique(described)
        } else if is_a_sudoku(board) {
            Target::UpTo(range.top_level)
        } else {
            Target::Level(described.level.min(range.top_level))
        };
        examples::puzzles(board, target)
            .take(most_puzzles)
            .filter_map(|puzzle| Self::in_puzzle(puzzle, technique, is_rare))
            .filter(|shown| draws_well(&shown.step, &shown.puzzle.problem.rules()))
            .take(POSITIONS_COMPARED)
            .min_by_key(Self::clutter)
    }

    /// Few cells, a mark or two to strike, and little else to look at or to read.
    fn clutter(&self) -> usize {
        let rules = self.puzzle.problem.rules();
        let step = &self.step;
        let more = match (&step.evidence, arithmetic::sum_of(&rules, step)) {
            (_, Some(sum)) => arithmetic::working(&rules, &sum.basis).concat().len() * 3,
            // A lone cell, or a cage with one empty cell, would teach nothing.
            (Evidence::Calculation(_), _) => {
                usize::from(arithmetic::cells_worked_on(&self.position(&rules), step).len() < 2)
                    * 10
            }
            (Evidence::NeededInLine { cage, .. }, _) => {
                rules.constraints[*cage].as_calculation().map_or(0, |cage| cage.cells.len() * 4)
            }
            (Evidence::Chain(_), _) => self.position(&rules).mark_count() / 4,
            // That a digit stands for itself would teach nothing.
            (Evidence::Substitution { from, to }, _) => usize::from(from == to),
            _ => 0,
        };
        // A caption that cannot list the ways to make a total shows the reader nothing.
        let caption = self.caption(&Symbols::Digits, Words::english()).to_string();
        let is_vague = caption.contains(Words::english().get(StepWord::SumManyWays));
        step.cells.len() * 4 + step.struck.len().abs_diff(2) + more + usize::from(is_vague) * 20
    }

    fn caption(&self, symbols: &Symbols, words: &Words) -> Phrase {
        let rules = self.puzzle.problem.rules();
        let names = Names { kind: self.puzzle.problem.definition(), rules: &rules, symbols, words };
        DigitNarrator { names, at: &self.position(&rules), step: &self.step }.as_caption()
    }

    fn in_puzzle(puzzle: DigitPuzzle, technique: DigitTechnique, is_rare: bool) -> Option<Self> {
        let rules = puzzle.problem.rules();
        let mut path = puzzle.problem.path(&rules);
        let mut position = Position::new(&rules, &puzzle.problem.givens);
        let uses = path.iter().enumerate().filter_map(|(index, next)| {
            let is_due = next.technique == technique
                || (is_rare && next.technique > DigitTechnique::HiddenSingle);
            let step = is_due.then(|| ladder::find(&position, technique)).flatten();
            let open = position.open.len();
            position.apply(next);
            Some((index, open, step?))
        });
        // Late enough that few marks crowd the pattern, early enough to look like a puzzle.
        let ideal_open = puzzle.solution.len() * 2 / 5;
        let (index, _, step) = uses.min_by_key(|(_, open, _)| open.abs_diff(ideal_open))?;
        path.truncate(index);
        Some(Self { puzzle, earlier: path, step })
    }

    fn position<'r>(&self, rules: &'r Rules) -> Position<'r> {
        self.puzzle.problem.position_after(rules, &self.earlier)
    }

    pub fn view(&self) -> View {
        View::Lesson(self.earlier.clone(), self.step.clone())
    }
}

/// A chain should show a dashed link, keep its links short, and turn at each cell so that they
/// stay apart. No two may cross.
fn draws_well(step: &DigitStep, rules: &Rules) -> bool {
    let Evidence::Chain(chain) = &step.evidence else { return true };
    let mut sites: Vec<Site> = chain.iter().map(|mark| rules.sites[mark.cell]).collect();
    let has_dashes = sites[1..].chunks_exact(2).any(|link| link[0] != link[1]);
    sites.dedup();
    let in_line = |three: &[Site]| {
        three.iter().all(|site| site.row == three[0].row)
            || three.iter().all(|site| site.column == three[0].column)
    };
    let is_short = |link: &[Site]| {
        usize::from(link[0].row.abs_diff(link[1].row) + link[0].column.abs_diff(link[1].column))
            <= rules.size / 2
    };
    has_dashes
        && sites.windows(2).all(is_short)
        && !sites.windows(3).any(in_line)
        && !crosses_itself(chain, rules)
}

/// Whether two links that share no mark meet, as straight lines between their marks.
fn crosses_itself(chain: &[Candidate], rules: &Rules) -> bool {
    let spot = |mark: &Candidate| {
        let Site { row, column, .. } = rules.sites[mark.cell];
        let place = mark.digit - 1;
        (i32::from(column * 3 + place % 3), i32::from(row * 3 + place / 3))
    };
    let drawn = chain.windows(2).filter(|link| link[0].cell != link[1].cell);
    let links: Vec<_> = drawn.map(|link| [spot(&link[0]), spot(&link[1])]).collect();
    // The two ends of `other` are on different sides of `link`, or on it.
    let parts = |[from, to]: [(i32, i32); 2], other: [(i32, i32); 2]| {
        let [one, two] =
            other.map(|(x, y)| (to.0 - from.0) * (y - from.1) - (to.1 - from.1) * (x - from.0));
        one * two <= 0
    };
    links.iter().enumerate().any(|(index, &link)| {
        links[..index]
            .iter()
            .any(|&other| other[1] != link[0] && parts(link, other) && parts(other, link))
    })
}
