//! A lesson in one technique: its explanation, and a diagram of a real position that needs it.

use super::{DigitWord, cell_name, cell_names, examples};
use crate::kinds::digits::logic::{
    Evidence, Position, Rules, Site, Step, Technique, described, ladder,
};
use crate::kinds::digits::paint::{self, Arrangement, View};
use crate::kinds::digits::puzzle::DigitPuzzle;
use crate::kinds::digits::{DigitProblem, SUDOKU};
use crate::kinds::{Example, Illustration, Lesson, Purpose, Symbols, Target};
use crate::text::Words;
use std::sync::Arc;

/// The clearest of so many positions is shown.
const POSITIONS_COMPARED: usize = 4;

/// `blank` is the grid of a puzzle that needs the technique.
pub fn lesson(technique: Technique, blank: DigitProblem, words: &Words) -> Option<Lesson> {
    // A technique is shown on a plain grid, unless it belongs to another variant.
    let plain = DigitProblem::blank(&SUDOKU, 9);
    let blank = if plain.rules().ladder.contains(&technique) { plain } else { blank };
    let choices =
        Arrangement::choices(blank.variant(), blank.size, Symbols::Digits, Purpose::Puzzle);
    let choices: Vec<Arrangement> = choices.into_iter().map(Arrangement::for_lesson).collect();
    let shown = Demonstration::find(technique, blank)?;
    let note = outcome(&shown.puzzle.problem.rules(), &shown.step, words);
    let illustration = Illustration {
        figures: Arrangement::figures(&choices),
        draw: Arc::new(move |figure, width, style| {
            let rules = shown.puzzle.problem.rules();
            let view = View::Lesson(&shown.position(&rules), &shown.step);
            paint::draw(&shown.puzzle, view, &choices[figure.index], width, style)
        }),
    };
    Some(Lesson {
        title: words.get(technique).into(),
        text: words.explanation(technique).into(),
        example: Example { note, illustration },
    })
}

/// A real position in which a technique is the next step.
pub struct Demonstration {
    pub puzzle: DigitPuzzle,
    earlier: Vec<Step>,
    pub step: Step,
}

impl Demonstration {
    pub fn find(technique: Technique, blank: DigitProblem) -> Option<Self> {
        let range = blank.variant().range(blank.size);
        let target = if range.techniques.contains(&technique) && !is_rare(technique) {
            Target::Technique(described(technique))
        } else {
            Target::UpTo(range.top_level)
        };
        // Few cells, a mark or two to strike, and few other marks for a link to find its way round.
        let clutter = |shown: &Self| {
            let marks_in_the_way = match shown.step.evidence {
                Evidence::Chain(_) => shown.position(&shown.puzzle.problem.rules()).mark_count(),
                _ => 0,
            };
            shown.step.cells.len() * 4 + shown.step.struck.len().abs_diff(2) + marks_in_the_way / 4
        };
        examples::puzzles(blank, target)
            .filter_map(|puzzle| Self::in_puzzle(puzzle, technique))
            .filter(|shown| draws_well(&shown.step, &shown.puzzle.problem.rules()))
            .take(POSITIONS_COMPARED)
            .min_by_key(clutter)
    }

    fn in_puzzle(puzzle: DigitPuzzle, technique: Technique) -> Option<Self> {
        let rules = puzzle.problem.rules();
        let mut path = puzzle.problem.path(&rules);
        let mut position = Position::new(&rules, &puzzle.problem.givens);
        let uses = path.iter().enumerate().filter_map(|(index, next)| {
            let is_due = next.technique == technique
                || (is_rare(technique) && next.technique > Technique::HiddenSingle);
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

    pub fn position<'r>(&self, rules: &'r Rules) -> Position<'r> {
        let mut position = Position::new(rules, &self.puzzle.problem.givens);
        for step in &self.earlier {
            position.apply(step);
        }
        position
    }
}

/// These are seldom the simplest step on offer, so any position that holds one will do.
fn is_rare(technique: Technique) -> bool {
    matches!(technique, Technique::NakedQuad | Technique::HiddenQuad | Technique::Jellyfish)
}

/// A chain should show a dashed link, keep its links short, and turn at each cell so that they
/// stay apart.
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
    has_dashes && sites.windows(2).all(is_short) && !sites.windows(3).any(in_line)
}

/// What the step in a diagram achieves.
fn outcome(rules: &Rules, step: &Step, words: &Words) -> String {
    if let Some(placed) = step.placed {
        // An entry of a key is named by the pair that shows it.
        let cell = if step.cells.contains(&placed.cell) {
            placed.cell
        } else {
            step.cells[step.cells.len() - 1]
        };
        return words.fill(
            DigitWord::LessonPlaces,
            &[("cell", &cell_name(rules, cell, words)), ("digit", &placed.digit)],
        );
    }
    let marks = step.removals().into_iter().map(|(digits, cells)| {
        let digits = digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(", ");
        words.fill(
            DigitWord::LessonMark,
            &[("digits", &digits), ("cells", &cell_names(rules, cells, words))],
        )
    });
    let marks = marks.collect::<Vec<_>>().join(words.get(DigitWord::LessonMarkSeparator));
    words.fill(
        DigitWord::LessonStrikes,
        &[("cells", &cell_names(rules, step.cells.iter().copied(), words)), ("marks", &marks)],
    )
}
