//! A variant, as the rest of the program sees it: a kind like any other.

use super::canvas;
use super::logic::{self, Aim, Technique};
use super::problem::SwitchProblem;
use super::puzzle::SwitchPuzzle;
use super::teach;
use super::variant::{Order, Variant};
use crate::error::{Error, Result};
use crate::kinds::reading::size_with;
use crate::kinds::{
    self, About, Aids, Board, Example, Extent, Figure, FirstStep, GridSize, Job, Kind, KindRef,
    Lesson, Level, Maker, Offer, Problem, Purpose, Record, Symbols, Symmetry, Teacher,
};
use crate::named::Named;
use crate::text::Words;

/// No puzzle has been seen to take under this share of the least in its band.
const LEAST_OF_BAND: f64 = 0.4;

pub struct SwitchKind(pub(super) &'static dyn Variant);

impl SwitchKind {
    /// The size that a record gives, or else the one that has as many cells.
    fn size_in(&self, record: &Record) -> GridSize {
        let grid = record.clues.as_ref().or(record.regions.as_ref());
        let fitting = grid.and_then(|grid| size_with(grid.chars().count(), record));
        match record.size {
            0 => fitting.unwrap_or(self.about().sizes.usual()),
            _ => record.grid_size(),
        }
    }
}

impl Kind for SwitchKind {
    fn about(&self) -> &'static About {
        self.0.about()
    }

    fn offer(&self, board: Board, _symmetry: Option<Symmetry>) -> Offer {
        let possible = |techniques: Vec<Technique>| {
            let possible = techniques.into_iter().filter(|&it| !self.0.rules_out(board, it));
            Vec::from_iter(possible.map(logic::described))
        };
        let ladder = possible(self.0.ladder().into());
        let standards = self.0.standards(board.grid_size());
        let mut levels: Vec<Level> = standards.iter().map(|standard| standard.level).collect();
        levels.retain(|&level| ladder.iter().any(|technique| technique.level == level));
        let techniques = possible(self.0.offered(board.grid_size())).into_iter();
        Offer {
            techniques: techniques.filter(|technique| levels.contains(&technique.level)).collect(),
            levels,
            fewest_clues: 0,
            can_be_used_up: false,
            standards,
        }
    }

    fn least_effort(&self, size: GridSize, level: Level) -> f64 {
        let standard = self.0.standards(size).into_iter().find(|standard| standard.level == level);
        standard.map_or(0.0, |standard| standard.share_of_least(LEAST_OF_BAND))
    }

    fn maker(&'static self, job: &Job) -> Result<Maker> {
        let Job { board, symmetry, target, .. } = *job;
        let aim = logic::aim(target, self.0.ladder())
            .ok_or_else(|| Error::request(format!("no {board} of that level is made")))?;
        Ok(Box::new(move |wish, rng, budget| {
            let order = Order { board, symmetry, aim: Aim { effort: wish.effort, ..aim } };
            let made = self.0.make(order, rng, budget)?;
            Ok(made.map(|made| SwitchPuzzle::from_maker(self.0, made)))
        }))
    }

    fn read(&'static self, record: &Record) -> Result<Box<dyn Problem>> {
        let kind: KindRef = self;
        let size = self.size_in(record);
        kind.check_size(size, self.about().readable_sizes).map_err(Error::into_failure)?;
        let clues = self.0.read(record, Board::of_size(kind, size))?;
        Ok(Box::new(SwitchProblem { variant: self.0, clues }))
    }

    fn figures(
        &self,
        board: Board,
        _: Extent,
        _: &Symbols,
        aids: Aids,
        purpose: Purpose,
    ) -> Vec<Figure> {
        vec![canvas::figure(board, &self.0.look(), aids, purpose)]
    }

    fn distinction<'w>(&self, board: Board, words: &'w Words) -> Option<&'w str> {
        self.0.distinction(board).map(|key| words.get(key))
    }

    fn rules(&self, board: Board, _: &Symbols, words: &Words) -> String {
        self.0.rules(board, words)
    }

    fn rules_carried(
        &self,
        _: (Board, &Symbols),
        _: (Board, &Symbols),
        words: &Words,
    ) -> Option<String> {
        self.0.rules_carried().map(|key| words.get(key).into())
    }

    fn example(&'static self, board: Board, _: &Symbols, words: &Words) -> Option<Example> {
        teach::example(self.0, board, words)
    }

    fn teacher(&'static self) -> Option<&'static dyn Teacher> {
        Some(self)
    }
}

impl Teacher for SwitchKind {
    fn ladder(&self) -> Vec<kinds::Technique> {
        self.0.ladder().iter().copied().map(logic::described).collect()
    }

    fn first_steps(&'static self, board: Board, _: &Symbols, words: &Words) -> Vec<FirstStep> {
        teach::first_step(self.0, board, words).into_iter().collect()
    }

    fn lesson(
        &'static self,
        technique: kinds::Technique,
        board: Board,
        _: &Symbols,
        words: &Words,
    ) -> Option<Lesson> {
        teach::lesson(self.0, Technique::named(technique.name)?, board, words)
    }
}

impl std::fmt::Debug for SwitchKind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.about().id)
    }
}
