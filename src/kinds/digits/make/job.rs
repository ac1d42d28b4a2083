//! A job in the family's own terms: rungs of the ladder, and sets of cells.

use super::derive::shifted_grid;
use crate::error::{Error, Result};
use crate::kinds::digits::DigitProblem;
use crate::kinds::digits::logic::{
    self, Cell, CellSet, ClueTester, Rungs, Site, Technique, rungs_of,
};
use crate::kinds::{
    Budget, ClueCount, Exhausted, Job, Level, Method, Originals, Pattern, Problem, Symmetry, Target,
};
use crate::named::Named;
use std::sync::Arc;

/// The part of the ladder in which a puzzle's hardest step must lie.
#[derive(Debug, Clone, Copy)]
pub struct Aim {
    /// None where any level will do.
    pub level: Option<Level>,
    /// Techniques up to this one must stall.
    pub floor: Option<Technique>,
    /// Techniques up to this one must finish.
    pub ceiling: Technique,
}

impl Aim {
    pub fn level(level: Level) -> Self {
        let Rungs { first, last: ceiling } = rungs_of(level);
        Self { level: Some(level), floor: first.previous(), ceiling }
    }

    pub fn technique(technique: Technique) -> Self {
        Self {
            level: Some(logic::level_of(technique)),
            floor: technique.previous(),
            ceiling: technique,
        }
    }

    pub fn up_to(top: Level) -> Self {
        Self { level: None, floor: None, ceiling: rungs_of(top).last }
    }

    /// Whether just one technique will do.
    pub(super) fn is_narrow(self) -> bool {
        self.floor == self.ceiling.previous()
    }

    pub(super) fn is_too_easy(
        self,
        tester: &ClueTester,
        given: &CellSet,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        self.floor.map_or(Ok(false), |floor| tester.finishes(given, floor, budget))
    }
}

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
    pub aim: Aim,
    /// The sets of cells that are given or blank together.
    pub orbits: Vec<CellSet>,
    /// The fewest and the most clues; none to dig fully.
    pub clues: Option<(usize, usize)>,
    pub source: Source,
}

impl DigitJob {
    /// Plain digging, with the variant's usual number of clues.
    pub fn new(blank: DigitProblem, aim: Aim, symmetry: Symmetry) -> Self {
        let easy_clues = blank.variant().range(blank.size).easy_clues;
        let clues = easy_clues.filter(|_| aim.level == Some(Level::Easy));
        Self { orbits: orbits(&blank, symmetry), blank, aim, clues, source: Source::Dig }
    }

    pub fn for_job(blank: DigitProblem, job: &Job) -> Result<Self> {
        let aim = match job.target {
            Target::Level(level) => Aim::level(level),
            Target::UpTo(level) => Aim::up_to(level),
            Target::Technique(wanted) => Aim::technique(
                Technique::named(wanted.name)
                    .ok_or_else(|| Error::request(format!("no {} needs `{wanted}`", job.board)))?,
            ),
        };
        let derive = |originals: Arc<Originals>| Source::Derive {
            suitable: originals.suitable(aim.level).collect(),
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
        let usual = Self::new(blank, aim, job.symmetry);
        let clues = match job.clues {
            Some(ClueCount::Minimal) => None,
            Some(ClueCount::Between(fewest, most)) => Some((fewest, most)),
            None => usual.clues,
        };
        Ok(Self { clues, source, ..usual })
    }
}

fn cells_of(pattern: &Pattern, blank: &DigitProblem) -> CellSet {
    let slots = blank.kind.slots(blank.size).iter().enumerate();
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
    let mut free: CellSet = blank.kind.slots(blank.size).iter().flatten().copied().collect();
    let mut orbits = vec![];
    while let Some(first) = free.iter().next() {
        let images: Vec<Site> = std::iter::successors(Some(sites[first]), turn).take(4).collect();
        let orbit = free.iter().filter(|&cell: &Cell| images.contains(&sites[cell])).collect();
        free = free - orbit;
        orbits.push(orbit);
    }
    orbits
}
