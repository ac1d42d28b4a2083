//! A kind of the family, as the rest of the program sees it.

use super::canvas;
use super::logic::{self, BooleanAim};
use super::puzzle::{BooleanProblem, BooleanPuzzle};
use super::teach;
use super::variant::{BooleanKind, Order};
use crate::error::{Error, Result};
use crate::kinds::reading::size_with;
use crate::kinds::{
    About, Aids, Board, Example, Extent, Figure, FirstStep, GridSize, Job, Kind, KindRef, Level,
    Maker, Offer, Problem, Purpose, Puzzle, Record, Symbols, Symmetry, Teacher,
};
use crate::text::{Word, Words};
use std::sync::Arc;

/// No puzzle has been seen to take under this share of the least in its band.
const LEAST_OF_BAND: f64 = 0.4;

impl Kind for BooleanKind {
    fn about(&self) -> &'static About {
        self.about
    }

    fn offer(&self, board: Board, _symmetry: Option<Symmetry>) -> Offer {
        let ladder = self.ladder.iter().copied().filter(|&it| !(self.rules.rule_out)(board, it));
        let standards = self.standards(board.grid_size());
        let mut levels: Vec<Level> = standards.iter().map(|standard| standard.level).collect();
        levels.retain(|&level| ladder.clone().any(|technique| logic::level(technique) == level));
        let rare = (self.rare)(board.grid_size());
        let techniques = ladder.filter(|technique| !rare.contains(technique)).map(logic::described);
        Offer {
            techniques: techniques.filter(|technique| levels.contains(&technique.level)).collect(),
            levels,
            fewest_clues: 0,
            can_be_used_up: false,
            standards,
        }
    }

    fn least_effort(&self, size: GridSize, level: Level) -> f64 {
        let standard = self.standards(size).into_iter().find(|standard| standard.level == level);
        standard.map_or(0.0, |standard| standard.share_of_least(LEAST_OF_BAND))
    }

    fn maker(&'static self, job: &Job) -> Result<Maker> {
        let Job { board, symmetry, target, .. } = *job;
        let aim = logic::aim(target, self.ladder)
            .ok_or_else(|| Error::request(format!("no {board} of that level is made")))?;
        Ok(Box::new(move |wish, rng, budget| {
            let order = Order { board, symmetry, aim: BooleanAim { effort: wish.effort, ..aim } };
            let Some(made) = (self.make)(order, rng, budget)? else { return Ok(None) };
            let (grade, minutes) = (logic::grade(&made.outcome), made.outcome.minutes());
            let problem = BooleanProblem { kind: self, clues: made.clues };
            let puzzle = BooleanPuzzle { problem, solution: made.solution };
            Ok(Some(Puzzle::stored(Arc::new(puzzle), grade, minutes)))
        }))
    }

    fn read(&'static self, record: &Record) -> Result<Box<dyn Problem>> {
        let kind: KindRef = self;
        let grid = record.clues.as_ref().or(record.regions.as_ref());
        let fitting = grid.and_then(|grid| size_with(grid.chars().count(), record));
        let size = match record.size {
            0 => fitting.unwrap_or(self.about.sizes.usual()),
            _ => record.grid_size(),
        };
        kind.check_readable(size)?;
        let clues = (self.read)(record, Board::of_size(kind, size))?;
        Ok(Box::new(BooleanProblem { kind: self, clues }))
    }

    fn figures(
        &self,
        board: Board,
        _: Extent,
        _: &Symbols,
        aids: Aids,
        purpose: Purpose,
    ) -> Vec<Figure> {
        vec![canvas::figure(board, &self.look, aids, purpose)]
    }

    fn distinction<'w>(&self, board: Board, words: &'w Words) -> Option<&'w str> {
        (self.rules.distinction)(board).map(|key| words.get(key))
    }

    fn rules(&self, board: Board, _: &Symbols, words: &Words) -> String {
        (self.rules.text)(board, words)
    }

    fn rules_carried(&self, _: Board, _: (Board, &Symbols), words: &Words) -> Option<String> {
        self.rules.carried.map(|key| words.get(key).into())
    }

    fn example(&'static self, board: Board, _: &Symbols, words: &Words) -> Option<Example> {
        teach::example(self, board, words)
    }

    fn first_steps(
        &'static self,
        board: Board,
        symbols: &Symbols,
        words: &Words,
    ) -> Vec<FirstStep> {
        let lesson = self.lesson(logic::described(self.first_technique), board, symbols, words);
        Vec::from_iter(lesson.map(|own| FirstStep::from_lesson(own, words.get(Word::CellsNamed))))
    }

    fn teacher(&'static self) -> Option<&'static dyn Teacher> {
        Some(self)
    }
}

impl std::fmt::Debug for BooleanKind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.about.id)
    }
}
