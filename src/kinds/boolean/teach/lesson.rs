//! Examples and lessons. Their puzzles are made only to be shown, so that none gives away part of
//! an answer in the book.

use super::explain::cells_of;
use super::narrator::BooleanNarrator;
use crate::draw::{Frame, Length, Style};
use crate::kinds::boolean::canvas::Ink;
use crate::kinds::boolean::logic::{
    self, BooleanStep, BooleanTechnique, GridPlace, Setting, Spot, Tier,
};
use crate::kinds::boolean::puzzle::BooleanPuzzle;
use crate::kinds::boolean::variant::BooleanKind;
use crate::kinds::example;
use crate::kinds::{
    self, Aids, Board, Example, Extent, Figure, GridSize, Illustration, Lesson, Level, Problem,
    Purpose, RuleOption, Symbols, Target, Teacher,
};
use crate::named::Named;
use crate::text::{Phrase, Word, Words};
use itertools::Itertools;
use std::sync::Arc;

/// The work allowed on one size of grid, before the next larger is tried.
const WORK: u64 = 20_000_000;
/// What an attempt costs before it does anything.
const OVERHEAD: usize = 300;
/// This many puzzles are compared, and the clearest position in them is shown.
const PUZZLES_COMPARED: usize = 6;

/// Puzzles for examples, with the rules of `board` if those suit `size`.
fn puzzles(
    kind: &BooleanKind,
    board: Board,
    size: GridSize,
    target: Target,
) -> impl Iterator<Item = BooleanPuzzle> {
    let option = if kind.rules.suit_any_size { board.option } else { RuleOption::USUAL };
    let made = example::puzzles(Board { option, ..board.resized(size) }, target, WORK, OVERHEAD);
    made.filter_map(|puzzle| puzzle.downcast().cloned())
}

fn figures(puzzle: &BooleanPuzzle, aids: Aids) -> Vec<Figure> {
    puzzle.problem.board().figures(Extent::NONE, &Symbols::Digits, aids, Purpose::Puzzle)
}

/// A small puzzle with its answer, for the rules page.
pub fn example(kind: &BooleanKind, board: Board, words: &Words) -> Option<Example> {
    let usual = GridSize::square((kind.lesson_side)(board));
    let can_be_made = board.option == RuleOption::USUAL || kind.rules.suit_any_size;
    let size = if can_be_made { board.example_size(usual) } else { usual };
    let puzzle = puzzles(kind, board, size, Target::Level(Level::Easy)).next()?;
    let mut note = Phrase::from(words.get(Word::ExampleSolved));
    // No small grid has the rules of every large one.
    let rules = |board| (kind.rules.text)(board, words);
    if let Some(key) = kind.rules.carried.filter(|_| rules(puzzle.problem.board()) != rules(board))
    {
        note.push_sentence(words.get(key));
    }
    let illustration = Illustration {
        figures: figures(&puzzle, Aids::NONE),
        draw: Arc::new(move |figure, width, style| {
            puzzle.paint(&[(Ink::Answer, puzzle.entries())], puzzle.canvas(figure, width, style))
        }),
    };
    Some(Example { note, size, illustration })
}

impl Teacher for BooleanKind {
    fn ladder(&self) -> Vec<kinds::Technique> {
        self.ladder.iter().copied().map(logic::described).collect()
    }

    fn lesson(
        &self,
        technique: kinds::Technique,
        board: Board,
        _: &Symbols,
        words: &Words,
    ) -> Option<Lesson> {
        let technique = BooleanTechnique::named(technique.name)?;
        let made = self.about.sizes;
        // A small grid may never need the technique.
        let shown = ((self.lesson_side)(board)..=made.usual().columns)
            .map(GridSize::square)
            .filter(|&size| made.contains(size))
            .filter(|&size| !(self.rules.rule_out)(board.resized(size), technique))
            .find_map(|size| BooleanDemonstration::find(self, technique, board, size))?;
        let note =
            BooleanNarrator { problem: &shown.puzzle.problem, words }.as_caption(&shown.step);
        let size = shown.puzzle.problem.size();
        let illustration = Illustration {
            figures: figures(&shown.puzzle, Aids { coordinates: true, ..Aids::NONE }),
            draw: Arc::new(move |figure, width, style| shown.draw(figure, width, style)),
        };
        Some(Lesson {
            kind: board.kind,
            technique: Some(logic::described(technique)),
            title: words.get(technique).into(),
            text: words.explanation(technique).into(),
            example: Example { note, size, illustration },
            has_boxes: false,
        })
    }
}

/// A real position in which a technique is the next step.
struct BooleanDemonstration {
    puzzle: BooleanPuzzle,
    earlier: Vec<Setting>,
    step: BooleanStep,
}

impl BooleanDemonstration {
    fn find(
        kind: &BooleanKind,
        technique: BooleanTechnique,
        board: Board,
        size: GridSize,
    ) -> Option<Self> {
        // An easy technique is seldom the hardest that a puzzle needs, but most puzzles use it.
        let target = match technique.tier() {
            Tier::Easy => Target::Level(Level::Easy),
            _ => Target::Technique(logic::described(technique)),
        };
        let puzzles = puzzles(kind, board, size, target);
        let clearest = puzzles.filter_map(|puzzle| Self::clearest_in(puzzle, technique));
        clearest.take(PUZZLES_COMPARED).min_by_key(Self::clutter)
    }

    fn clearest_in(puzzle: BooleanPuzzle, technique: BooleanTechnique) -> Option<Self> {
        let path = puzzle.path();
        let at = |index: usize| Self {
            puzzle: puzzle.clone(),
            earlier: path[..index].iter().flat_map(|earlier| earlier.settings.clone()).collect(),
            step: path[index].clone(),
        };
        path.iter().positions(|step| step.technique == technique).map(at).min_by_key(Self::clutter)
    }

    /// The best has few marks to look past, and two to four that follow: one alone shows little of
    /// a pattern.
    fn clutter(&self) -> usize {
        let BooleanStep { technique, reason, settings } = &self.step;
        let size = self.puzzle.problem.size();
        let is_poor = match (technique, self.puzzle.clues().spot(settings[0].variable)) {
            // A chain of one cell is no chain to look at.
            (BooleanTechnique::CornerChain, _) => reason.other == GridPlace::Nowhere,
            // Its cross is drawn next to its first island, and must not fall on the other bridge.
            (BooleanTechnique::NoCrossing, Spot::Bridge { from, .. }) => {
                let end = cells_of(&self.puzzle.problem, reason.place)[0];
                let (from, end) = (size.site(from), size.site(end));
                from.row + 1 == end.row || from.column + 1 == end.column
            }
            _ => false,
        };
        let count = settings.len();
        self.earlier.len() + 6 * count.abs_diff(count.clamp(2, 4)) + if is_poor { 1000 } else { 0 }
    }

    fn draw(&self, figure: &Figure, width: Length, style: &Style) -> Frame {
        let problem = &self.puzzle.problem;
        let mut canvas = self.puzzle.canvas(figure, width, style);
        let logic::Reason { place, other, .. } = self.step.reason;
        if let GridPlace::Corner(cell, corner) = place {
            canvas.picked_corner = Some((cell, corner));
        }
        // These name a cell only to say which dot they mean.
        if !matches!(self.step.technique, BooleanTechnique::DotCount | BooleanTechnique::EarlyLoop)
        {
            canvas.picked = cells_of(problem, place);
        }
        match other {
            // A wider area round the picked cells, or a line to compare them with, is paler.
            GridPlace::Lines(_) | GridPlace::Regions(_) => {
                canvas.shade(cells_of(problem, other).into_iter(), style.theme.tint * 0.45)
            }
            _ => canvas.picked.extend(cells_of(problem, other)),
        }
        let layers = [(Ink::Earlier, self.earlier.clone()), (Ink::New, self.step.settings.clone())];
        self.puzzle.paint(&layers, canvas)
    }
}
