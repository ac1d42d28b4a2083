//! A lesson in one technique: its explanation, and a diagram of a real position that needs it.

use super::names::Names;
use super::narrator::DigitNarrator;
use super::{DigitWord, StepWord, Subject, Taught, arithmetic, examples};
use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::logic::{
    Candidate, Evidence, Grading, Position, Rules, Site, Step, Technique, described, ladder,
};
use crate::kinds::digits::paint::{self, Arrangement, View};
use crate::kinds::digits::puzzle::DigitPuzzle;
use crate::kinds::{
    Boxes, Example, Illustration, Lesson, Problem, Purpose, Symbols, Target, default_kind,
};
use crate::text::Words;
use std::sync::Arc;

/// This many positions are compared, and the clearest is shown.
const POSITIONS_COMPARED: usize = 4;

/// A small grid that does not show a technique in this many puzzles gives way to the next grid.
const MOST_SMALL_PUZZLES: usize = 400;
/// A larger grid would be too fine a picture, and teaches nothing more.
pub const LARGEST: usize = 9;

/// The grids that could show a technique, the best first: as like the book's own as can be, but
/// plain, since a variant's shading would be taken for the lesson's.
fn grids(technique: Technique, own: Subject) -> Vec<Subject> {
    let usual = (own.plain)(LARGEST, Boxes::Wide);
    let is_sudoku_s = usual.blank.rules().ladder.contains(&technique);
    let about = own.blank.variant().about();
    if !is_a_sudoku(&own.blank) {
        let sizes = [own.teaching().lesson_size, about.sizes.usual()];
        let mut grids: Vec<Subject> = sizes.map(|size| own.at_size(size)).into();
        // A file's puzzles may need a technique that is too rare in those that are made.
        grids.extend(is_sudoku_s.then_some(usual));
        return grids;
    }
    if !is_sudoku_s {
        return vec![own];
    }
    let mut grids = vec![];
    let DigitProblem { size, boxes, .. } = own.blank;
    if size < LARGEST && about.sizes.has_square(size) {
        if about.has_boxes && usual.variant.about().sizes.has_square(size) {
            grids.push((own.plain)(size, boxes));
        }
        grids.push(own);
    }
    grids.push(usual);
    grids
}

fn is_a_sudoku(problem: &DigitProblem) -> bool {
    *problem.variant().grading() == Grading::SUDOKU
}

/// The usual explanations speak of rows, columns and boxes. `group` stands in for those.
fn explanation(technique: Technique, group: Option<DigitWord>, words: &Words) -> String {
    let reworded = match technique {
        Technique::NakedSingle => Some(DigitWord::NakedSingleIn),
        Technique::HiddenSingle => Some(DigitWord::HiddenSingleIn),
        Technique::NakedPair => Some(DigitWord::NakedPairIn),
        Technique::HiddenPair => Some(DigitWord::HiddenPairIn),
        Technique::NakedTriple => Some(DigitWord::NakedTripleIn),
        Technique::HiddenTriple => Some(DigitWord::HiddenTripleIn),
        _ => None,
    };
    // Cells that all touch cannot repeat a digit either, though they need not hold any.
    let group = match (technique, group) {
        (Technique::NakedPair | Technique::NakedTriple, Some(DigitWord::InARegion)) => {
            Some(DigitWord::InARegionOrBlock)
        }
        _ => group,
    };
    match reworded.zip(group) {
        Some((key, group)) => words.fill(key, &[("where", &words.get(group))]),
        None => words.explanation(technique).into(),
    }
}

/// `subject` is like a puzzle that needs the technique, and `symbols` are that puzzle's.
pub fn lesson(
    technique: Technique,
    subject: Subject,
    symbols: &Symbols,
    words: &Words,
) -> Option<Lesson> {
    let kind = subject.blank.board().kind;
    let grids = grids(technique, subject);
    let shown = grids.iter().enumerate().find_map(|(index, grid)| {
        let most = if index + 1 < grids.len() { MOST_SMALL_PUZZLES } else { usize::MAX };
        Demonstration::find(technique, grid.clone(), most)
    })?;
    let (variant, problem) = (shown.variant, &shown.puzzle.problem);
    let symbols = examples::symbols_for(&shown.puzzle, &problem.board().symbols(symbols), words);
    let size = problem.grid_size();
    let choices = paint::choices(variant, problem.grid_size(), &symbols, Purpose::Puzzle);
    let choices: Vec<Arrangement> = choices.into_iter().map(Arrangement::for_lesson).collect();
    let rules = problem.rules();
    let names = Names { variant, rules: &rules, symbols: &symbols, words };
    let note = DigitNarrator { names, at: &shown.position(&rules), step: &shown.step }.as_caption();
    let text = explanation(technique, variant.teaching(problem.grid_size()).group, words);
    let has_boxes = variant.about().has_boxes;
    let illustration = Illustration {
        figures: Arrangement::figures(&choices),
        draw: Arc::new(move |figure, width, style| {
            let rules = shown.puzzle.problem.rules();
            let view = View::Lesson(&shown.position(&rules), &shown.step);
            paint::draw(variant, &shown.puzzle, view, &choices[figure.index], width, style)
        }),
    };
    Some(Lesson {
        kind,
        title: words.get(technique).into(),
        text,
        has_boxes,
        example: Example { note, size, illustration },
    })
}

/// A real position in which a technique is the next step.
pub struct Demonstration {
    variant: &'static dyn Taught,
    pub puzzle: DigitPuzzle,
    earlier: Vec<Step>,
    pub step: Step,
}

impl Demonstration {
    /// The clearest that it comes upon in `most_puzzles`.
    pub fn find(technique: Technique, subject: Subject, most_puzzles: usize) -> Option<Self> {
        let blank = &subject.blank;
        let (variant, range) = (subject.variant, subject.range());
        let is_rare = is_rare(technique, &subject);
        let described = described(blank.variant().grading(), technique);
        let target = if range.techniques.contains(&technique) && !is_rare {
            Target::Technique(described)
        } else if is_a_sudoku(blank) {
            Target::UpTo(range.top_level)
        } else {
            Target::Level(described.level.min(range.top_level))
        };
        examples::puzzles(subject, target)
            .take(most_puzzles)
            .filter_map(|puzzle| Self::in_puzzle(variant, puzzle, technique, is_rare))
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
        step.cells.len() * 4 + step.struck.len().abs_diff(2) + more + self.vagueness(&rules)
    }

    /// A caption that cannot list the ways to make a total shows the reader nothing.
    fn vagueness(&self, rules: &Rules) -> usize {
        let words = Words::english();
        let names = Names { variant: self.variant, rules, symbols: &Symbols::Digits, words };
        let caption =
            DigitNarrator { names, at: &self.position(rules), step: &self.step }.as_caption();
        usize::from(caption.to_string().contains(words.get(StepWord::SumManyWays))) * 20
    }

    fn in_puzzle(
        variant: &'static dyn Taught,
        puzzle: DigitPuzzle,
        technique: Technique,
        is_rare: bool,
    ) -> Option<Self> {
        let rules = puzzle.problem.rules();
        let mut path = puzzle.problem.path(&rules);
        let mut position = Position::new(&rules, &puzzle.problem.givens);
        let uses = path.iter().enumerate().filter_map(|(index, next)| {
            let is_due = next.technique == technique
                || (is_rare && next.technique > Technique::HiddenSingle);
            let step = is_due.then(|| ladder::find(&position, technique)).flatten();
            let open = position.open.len();
            position.apply(next);
            Some((index, open, step?))
        });
        // Late enough that few marks crowd the pattern, early enough to look like a puzzle.
        let ideal_open = puzzle.solution.len() * 2 / 5;
        let (index, _, step) = uses.min_by_key(|(_, open, _)| open.abs_diff(ideal_open))?;
        path.truncate(index);
        Some(Self { variant, puzzle, earlier: path, step })
    }

    pub fn position<'r>(&self, rules: &'r Rules) -> Position<'r> {
        let mut position = Position::new(rules, &self.puzzle.problem.givens);
        for step in &self.earlier {
            position.apply(step);
        }
        position
    }
}

/// Whether a technique is seldom the simplest step on offer, so that any position with it will do.
fn is_rare(technique: Technique, subject: &Subject) -> bool {
    use Technique::*;
    let grid = &subject.blank;
    let is_offered = subject.range().techniques.contains(&technique);
    let is_small_and_plain = grid.size < LARGEST && grid.board().kind == default_kind();
    matches!(technique, NakedQuad | HiddenQuad | Jellyfish)
        || ((is_small_and_plain || !is_a_sudoku(grid)) && !is_offered && technique > SumLimits)
}

/// A chain should show a dashed link, keep its links short, and turn at each cell so that they
/// stay apart. No two may cross.
fn draws_well(step: &Step, rules: &Rules) -> bool {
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
