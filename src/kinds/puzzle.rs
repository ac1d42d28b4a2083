//! A problem as it is set, and a puzzle: a problem with its one solution and its level.

use super::KindRef;
use crate::logic::{self, Boxes, Budget, Cell, Exhausted, Grade, Grid, Level, Position, Rules};
use crate::logic::{Solutions, Step, count, ladder, mix};
use std::borrow::Cow;
use std::sync::OnceLock;

/// The work allowed for counting one puzzle's solutions.
pub(super) const COUNTING_WORK: u64 = 200_000_000;

/// Cells with a printed total.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cage {
    pub cells: Vec<Cell>,
    pub total: u32,
}

/// All that a solver is shown. It may have any number of solutions.
#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    pub kind: KindRef,
    pub size: usize,
    pub boxes: Boxes,
    pub givens: Grid,
    /// Each cell's region, where the kind has regions of its own.
    pub regions: Vec<u8>,
    pub cages: Vec<Cage>,
}

impl Problem {
    pub fn blank(kind: KindRef, size: usize) -> Self {
        let givens = vec![0; kind.cell_count(size)];
        Self { kind, size, boxes: Boxes::Wide, givens, regions: vec![], cages: vec![] }
    }

    /// The same with these boxes, if its kind and size leave a choice.
    pub fn with_boxes(self, boxes: Boxes) -> Self {
        if super::has_oblong_boxes(self.kind, self.size) { Self { boxes, ..self } } else { self }
    }

    /// Whether the two have one kind, size and shape of box.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.kind, self.size, self.boxes) == (other.kind, other.size, other.boxes)
    }

    pub fn rules(&self) -> Cow<'static, Rules> {
        self.kind.rules(self)
    }

    /// The cells of one region.
    pub fn region(&self, region: u8) -> impl Iterator<Item = Cell> + '_ {
        Cell::range(self.regions.len()).filter(move |&cell| self.regions[cell] == region)
    }

    pub fn solutions(&self) -> Result<Solutions, Exhausted> {
        count::solutions(&self.rules(), &self.givens, &mut Budget::new(COUNTING_WORK))
    }

    /// Its solving path, as far as the techniques reach. For proper problems only.
    pub fn path(&self, rules: &Rules) -> Vec<Step> {
        ladder::path(&mut Position::new(rules, &self.givens))
    }

    /// A number that only an exact repeat shares.
    pub fn identity(&self) -> u64 {
        let bytes = [self.kind.id().as_bytes(), &self.givens, &self.regions].into_iter();
        let words = bytes
            .flat_map(|bytes| bytes.chunks(8))
            .map(|chunk| chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        let cages = self.cages.iter().flat_map(|cage| {
            cage.cells.iter().map(|cell| cell.index() as u64).chain([u64::from(cage.total) << 32])
        });
        let tall = (self.boxes == Boxes::Tall).then_some(u64::MAX);
        words.chain(cages).chain(tall).fold(1, |hash, word| mix(hash ^ word).wrapping_add(1))
    }
}

#[derive(Debug, Clone)]
pub struct Puzzle {
    pub problem: Problem,
    pub solution: Grid,
    pub level: Level,
    /// Worked out on demand: a stream of plain lines needs neither.
    grade: OnceLock<Grade>,
    effort: OnceLock<f64>,
}

impl Puzzle {
    /// A puzzle whose maker knows its level.
    pub fn new(problem: Problem, solution: Grid, level: Level) -> Self {
        Self { problem, solution, level, grade: OnceLock::new(), effort: OnceLock::new() }
    }

    /// A proper problem, at the level that solving it shows.
    pub fn graded(problem: Problem, solution: Grid) -> Self {
        let mut puzzle = Self::new(problem, solution, Level::Beyond);
        puzzle.level = puzzle.grade().level;
        puzzle
    }

    /// A puzzle with the figures that it was stored with, whatever this version would find.
    pub fn stored(problem: Problem, solution: Grid, grade: Grade, effort: f64) -> Self {
        Self { problem, solution, level: grade.level, grade: grade.into(), effort: effort.into() }
    }

    pub fn grade(&self) -> Grade {
        *self.grade.get_or_init(|| {
            let grade = Grade::of(&self.problem.rules(), &self.problem.givens);
            Grade { level: self.problem.kind.level(&self.problem, grade), ..grade }
        })
    }

    pub fn effort(&self) -> f64 {
        let problem = &self.problem;
        *self.effort.get_or_init(|| logic::effort(&problem.rules(), &problem.givens))
    }

    /// A number that it shares with the puzzles that count as repeats of it.
    pub fn essence(&self) -> u64 {
        let Problem { kind, size, givens, .. } = &self.problem;
        if kind.is_scarce(*size) {
            return self.problem.identity();
        }
        logic::fingerprint(&self.problem.rules(), givens, &self.solution)
    }
}
