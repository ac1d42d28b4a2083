//! Examples and lessons. Their puzzles are made only to be shown, so that none gives away part of
//! an answer in the book.

use super::explain::cells_of;
use super::narrator::SwitchNarrator;
use crate::draw::{Frame, Length, Style};
use crate::kinds::example::attempts;
use crate::kinds::switches::canvas::Ink;
use crate::kinds::switches::logic::{self, Aim, Made, Place, Setting, Spot, Step, Technique, Tier};
use crate::kinds::switches::problem::SwitchProblem;
use crate::kinds::switches::puzzle::SwitchPuzzle;
use crate::kinds::switches::variant::{Order, Variant};
use crate::kinds::{
    Aids, Board, Example, Extent, Figure, FirstStep, GridSize, Illustration, Lesson, Level,
    Problem, Proof, Purpose, RuleOption, Solved, Symbols, Symmetry, Target,
};
use crate::text::{Word, Words};
use std::sync::Arc;

/// The work allowed on one size of grid, before the next larger is tried.
const WORK: u64 = 20_000_000;
/// What an attempt costs before it does anything.
const OVERHEAD: usize = 300;
/// This many puzzles are compared, and the clearest position in them is shown.
const PUZZLES_COMPARED: usize = 6;

/// Puzzles for examples, with the rules of `board`, until the work runs out. The seed is fixed, so
/// every book gets the same ones.
fn puzzles(
    variant: &'static dyn Variant,
    board: Board,
    size: GridSize,
    aim: Aim,
) -> impl Iterator<Item = SwitchPuzzle> {
    let option = if variant.option_suits_any_size() { board.option } else { RuleOption::USUAL };
    let board = Board { option, ..Board::of_size(board.kind, size) };
    let order = Order { board, aim, symmetry: Symmetry::HalfTurn };
    let solved = move |Made { clues, solution, .. }| SwitchPuzzle {
        problem: SwitchProblem { variant, clues },
        solution,
    };
    attempts(WORK, OVERHEAD, move |rng, budget| variant.make(order, rng, budget))
        .map(solved)
        .filter(|puzzle| puzzle.is_proved(Proof::Independent))
}

fn illustration(
    board: Board,
    aids: Aids,
    draw: impl Fn(&Figure, Length, &Style) -> Frame + Send + Sync + 'static,
) -> Illustration {
    let figures = board.figures(Extent::NONE, &Symbols::Digits, aids, Purpose::Puzzle);
    Illustration { figures, draw: Arc::new(draw) }
}

/// A small puzzle with its answer, for the rules page.
pub fn example(variant: &'static dyn Variant, board: Board, words: &Words) -> Option<Example> {
    let aim = logic::aim(Target::Level(Level::Easy), variant.ladder())?;
    let usual = GridSize::square(variant.teaching(board).side);
    let can_be_made = board.option == RuleOption::USUAL || variant.option_suits_any_size();
    let size = if can_be_made { board.example_size(usual) } else { usual };
    let puzzle = puzzles(variant, board, size, aim).next()?;
    let mut note = words.get(Word::ExampleSolved).to_owned();
    // No small grid has the rules of every large one.
    let is_unlike = variant.rules(puzzle.problem.board(), words) != variant.rules(board, words);
    if let Some(key) = variant.rules_carried().filter(|_| is_unlike) {
        note += &format!(" {}", words.get(key));
    }
    let illustration =
        illustration(puzzle.problem.board(), Aids::NONE, move |figure, width, style| {
            puzzle.draw_solved(figure, width, style)
        });
    Some(Example { note: note.into(), size, illustration })
}

/// How to make a start, for someone who has only read the rules.
pub fn first_step(variant: &'static dyn Variant, board: Board, words: &Words) -> Option<FirstStep> {
    let mut step =
        FirstStep::from(lesson(variant, variant.teaching(board).first_technique, board, words)?);
    step.text.push_sentence(words.get(Word::CellsNamed));
    Some(step)
}

pub fn lesson(
    variant: &'static dyn Variant,
    technique: Technique,
    board: Board,
    words: &Words,
) -> Option<Lesson> {
    let smallest = variant.teaching(board).side;
    let made = board.kind.about().sizes;
    // A small grid may never need the technique.
    let sides = (smallest..=made.usual().columns).filter(|&side| made.has_square(side));
    let mut sides = sides
        .filter(|&side| !variant.rules_out(Board { size: side, height: side, ..board }, technique));
    let shown =
        sides.find_map(|side| SwitchDemonstration::find(variant, technique, board, side))?;
    let note = SwitchNarrator { problem: &shown.puzzle.problem, words }.as_caption(&shown.step);
    let size = shown.puzzle.problem.size();
    let aids = Aids { coordinates: true, ..Aids::NONE };
    let illustration =
        illustration(shown.puzzle.problem.board(), aids, move |figure, width, style| {
            shown.draw(figure, width, style)
        });
    Some(Lesson {
        kind: board.kind,
        title: words.get(technique).into(),
        text: words.explanation(technique).into(),
        example: Example { note, size, illustration },
        has_boxes: false,
    })
}

/// A real position in which a technique is the next step.
struct SwitchDemonstration {
    puzzle: SwitchPuzzle,
    earlier: Vec<Setting>,
    step: Step,
}

impl SwitchDemonstration {
    fn find(
        variant: &'static dyn Variant,
        technique: Technique,
        board: Board,
        side: usize,
    ) -> Option<Self> {
        // An easy technique is seldom the hardest that a puzzle needs, but most puzzles use it.
        let target = match technique.tier() {
            Tier::Easy => Target::Level(Level::Easy),
            _ => Target::Technique(logic::described(technique)),
        };
        let aim = logic::aim(target, variant.ladder())?;
        let puzzles = puzzles(variant, board, GridSize::square(side), aim);
        let clearest = puzzles.filter_map(|puzzle| Self::clearest_in(puzzle, technique));
        clearest.take(PUZZLES_COMPARED).min_by_key(Self::clutter)
    }

    fn clearest_in(puzzle: SwitchPuzzle, technique: Technique) -> Option<Self> {
        let path = puzzle.path();
        let at = |(index, step): (usize, &Step)| Self {
            puzzle: puzzle.clone(),
            earlier: path[..index].iter().flat_map(|earlier| earlier.settings.clone()).collect(),
            step: step.clone(),
        };
        path.iter()
            .enumerate()
            .filter(|(_, step)| step.technique == technique)
            .map(at)
            .min_by_key(Self::clutter)
    }

    /// The best has few marks to look past, and two to four that follow: one alone shows little of
    /// a pattern.
    fn clutter(&self) -> usize {
        let Step { technique, reason, settings } = &self.step;
        let size = self.puzzle.problem.size();
        let is_poor = match (technique, self.puzzle.clues().spot(settings[0].switch)) {
            // A chain of one cell is no chain to look at.
            (Technique::CornerChain, _) => reason.other == Place::Nowhere,
            // Its cross is drawn next to its first island, and must not fall on the other bridge.
            (Technique::NoCrossing, Spot::Bridge { from, .. }) => {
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
        if let Place::Corner(cell, corner) = place {
            canvas.picked_corner = Some((cell, corner));
        }
        // These name a cell only to say which dot they mean.
        if !matches!(self.step.technique, Technique::DotCount | Technique::EarlyLoop) {
            canvas.picked = cells_of(problem, place);
        }
        match other {
            // A wider area round the picked cells, or a line to compare them with, is paler.
            Place::Lines(_) | Place::Regions(_) => {
                canvas.shade(cells_of(problem, other).into_iter(), style.theme.tint * 0.45)
            }
            _ => canvas.picked.extend(cells_of(problem, other)),
        }
        let layers = [(Ink::Earlier, self.earlier.clone()), (Ink::New, self.step.settings.clone())];
        problem.clues.paint(&mut canvas, &layers);
        canvas.finish()
    }
}
