//! A job in the family's own terms: rungs of the ladder, and sets of cells.

use super::derive::shifted_grid;
use super::range::Range;
use crate::error::{Error, Result};
use crate::kinds::digits::logic::dig::{Aim, Brief, Depth};
use crate::kinds::digits::logic::draft::Goal;
use crate::kinds::digits::logic::{Cell, CellSet, DigitTechnique, Site, aim_of};
use crate::kinds::digits::puzzle::{DigitProblem, DigitPuzzle};
use crate::kinds::{
    ClueCount, GridSize, Job, Level, Method, Originals, Pattern, Problem, Puzzle, RuleOption,
    SharedKey, Symmetry, Target, Wish,
};
use crate::named::Named;
use std::sync::Arc;

/// Where a puzzle's givens come from.
#[derive(Debug)]
pub enum Source {
    Dig,
    /// Clue positions, to be used in turn.
    Fit(Vec<CellSet>),
    /// `suitable` holds the indices of the originals that can give the level.
    Derive {
        originals: Arc<Originals>,
        suitable: Vec<u32>,
    },
}

/// What one attempt is to make.
#[derive(Debug)]
pub struct DigitJob {
    /// Its grid, with nothing in it.
    pub blank: DigitProblem,
    pub range: Range,
    pub aim: Aim,
    /// None where any level will do.
    pub level: Option<Level>,
    pub symmetry: Symmetry,
    /// The sets of cells that are given or blank together.
    pub orbits: Vec<CellSet>,
    pub option: RuleOption,
    /// None leaves it to the effort wished for, or else to the variant.
    clues: Option<ClueCount>,
    pub source: Source,
}

impl DigitJob {
    pub fn new(blank: DigitProblem, range: Range, job: &Job) -> Result<Self> {
        let derive = |originals: Arc<Originals>| Source::Derive {
            suitable: originals.suitable(job.target.level()).collect(),
            originals,
        };
        let source = match &job.method {
            Method::Fresh => Source::Dig,
            Method::Patterns(patterns) => {
                Source::Fit(patterns.iter().map(|pattern| cells_of(pattern, &blank)).collect())
            }
            Method::Derive(originals) => derive(originals.clone()),
            Method::Shifted => derive(shifted(&blank)?.into()),
        };
        let Job { board, target, clues, .. } = *job;
        let grading = blank.variant.grading;
        let foreign = || Error::request(format!("no {board} needs that technique"));
        let aim = match target {
            Target::Level(level) => aim_of(grading, level),
            Target::UpTo(level) => Aim::up_to(aim_of(grading, level).ceiling),
            Target::Technique(it) => {
                Aim::technique(DigitTechnique::named(it.name).ok_or_else(foreign)?)
            }
        };
        let has_symmetry = blank.board().kind.takes(SharedKey::Symmetry);
        let symmetry = if has_symmetry { job.symmetry } else { Symmetry::None };
        let (level, orbits) = (target.level(), orbits(&blank, symmetry));
        Ok(Self { blank, range, aim, level, symmetry, orbits, option: board.option, clues, source })
    }

    /// How to dig for it, and for one attempt's `wish`.
    pub fn brief(&self, wish: Wish) -> Brief<'_> {
        let easy_clues = self.range.easy_clues.filter(|_| self.level == Some(Level::Easy));
        let depth = match (self.clues, wish.effort) {
            (Some(ClueCount::Minimal), _) => Depth::Full,
            (Some(ClueCount::Between(fewest, most)), _) => Depth::Clues(fewest, most),
            (None, Some(band)) => Depth::Effort(band),
            (None, None) => easy_clues.map_or(Depth::Full, |(few, many)| Depth::Clues(few, many)),
        };
        let mut aim = self.aim;
        // Nine experts in ten turn on an XY-wing, unless it is withheld.
        if wish.is_uncommon && self.level == Some(Level::Expert) {
            aim.ceiling = DigitTechnique::XyWing.previous().unwrap_or(aim.ceiling);
        }
        Brief { aim, orbits: &self.orbits, depth, is_well_spread: wish.is_well_spread }
    }

    /// What to aim for where the clues are drafted, and not dug.
    pub fn goal(&self, wish: Wish) -> Goal {
        Goal { aim: self.aim, effort: wish.effort }
    }

    /// The level whose look a draft should have. Nothing above expert is drafted.
    pub fn level_or(&self, usual: Level) -> Level {
        self.level.unwrap_or(usual).min(Level::Expert)
    }

    /// A finished draft, unless the full ladder finds that it has missed the aim.
    pub fn graded(&self, puzzle: DigitPuzzle, minutes: Option<f64>) -> Option<Puzzle> {
        let puzzle = Puzzle::graded(Arc::new(puzzle)).with_effort(minutes);
        let name = puzzle.grade().hardest.filter(|_| puzzle.level != Level::Beyond)?.name;
        let hardest = DigitTechnique::ALL.iter().find(|technique| technique.name() == name)?;
        self.aim.admits(*hardest).then_some(puzzle)
    }
}

/// For each cell of a square grid, the cell that `symmetry` takes it to.
pub fn images(side: usize, symmetry: Symmetry) -> Vec<Cell> {
    let image = |at: usize| Cell::new(symmetry.image_of(GridSize::square(side), at));
    (0..side * side).map(image).collect()
}

fn cells_of(pattern: &Pattern, blank: &DigitProblem) -> CellSet {
    let slots = blank.slots().iter().enumerate();
    slots.filter_map(|(place, slot)| slot.filter(|_| pattern.has(place))).collect()
}

/// The shifted grid, as the only original.
fn shifted(blank: &DigitProblem) -> Result<Originals> {
    let grid = shifted_grid(blank.size, blank.boxes);
    if !blank.allows(&grid) {
        let message = format!("the shifted grid is not a solution of {}", blank.board());
        return Err(Error::request(message).hint("derive from a file of its own puzzles"));
    }
    let mut originals = Originals::new(blank.size);
    originals.add(&blank.line(&grid), None);
    Ok(originals)
}

/// The sets of cells that `symmetry` maps onto each other. Grids that stand apart each turn alone.
pub fn orbits(blank: &DigitProblem, symmetry: Symmetry) -> Vec<CellSet> {
    let sites = &blank.rules().sites;
    let last = sites.iter().map(|site| usize::from(site.row)).max().unwrap_or(0);
    let turn = |site: &Site| {
        let (row, column) = symmetry.image((site.row.into(), site.column.into()), last);
        Some(Site { row: row as u8, column: column as u8, ..*site })
    };
    let mut free: CellSet = blank.slots().iter().flatten().copied().collect();
    let mut orbits = vec![];
    while let Some(first) = free.iter().next() {
        let images: Vec<Site> = std::iter::successors(Some(sites[first]), turn).take(4).collect();
        let orbit = free.iter().filter(|&cell: &Cell| images.contains(&sites[cell])).collect();
        free = free - orbit;
        orbits.push(orbit);
    }
    orbits
}
