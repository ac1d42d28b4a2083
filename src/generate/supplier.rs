//! From a section to the jobs that fill it.

use super::{patterns, sources};
use crate::error::Result;
use crate::kinds::Problem;
use crate::kinds::make::{Aim, Job, Method, Source, shifted_grid};
use crate::logic::Level;
use crate::named::list;
use crate::spec::{ClueCount, Section, Supply};

/// A section with its files read.
pub struct Supplier<'a> {
    section: &'a Section,
    method: Method,
    clues: Option<ClueCount>,
    /// The levels that it can supply.
    levels: Vec<Level>,
}

impl<'a> Supplier<'a> {
    pub fn new(section: &'a Section) -> Result<Self> {
        let method = match &section.supply {
            Supply::Dig => Method::Dig,
            Supply::From(_) => {
                return Ok(Self { section, method: Method::Dig, clues: None, levels: vec![] });
            }
            Supply::Pattern(names) => Method::Fit(patterns::resolve(section, names)?.into()),
            Supply::Derive(name) => Method::Derive(sources::derivable(section, name)?.into()),
            Supply::DeriveShifted => {
                let problem = Problem {
                    givens: shifted_grid(section.size),
                    ..Problem::blank(section.kind, section.size)
                };
                let source = Source::Grid(problem.givens.clone());
                if problem.only_solution().is_err() {
                    let message =
                        format!("the shifted grid is not a solution of {}", section.grid_name());
                    return Err(section
                        .refusal(&["derive"], message)
                        .hint("derive from a file of its own puzzles"));
                }
                Method::Derive([source].into())
            }
        };
        let diggable = section.kind.levels(section.size);
        let supplies = |level: &Level| match &method {
            Method::Derive(sources) => sources.iter().any(|source| match source {
                Source::Puzzle(puzzle) => puzzle.level == *level,
                Source::Grid(_) => diggable.contains(level),
            }),
            _ => diggable.contains(level),
        };
        let levels: Vec<Level> = Level::ALL.iter().copied().filter(supplies).collect();
        if let Some(level) =
            section.mix.iter().flat_map(|mix| mix.0.keys()).find(|level| !levels.contains(level))
        {
            let message = format!("deriving keeps a puzzle's level, and no source is {level}");
            let error = section.refusal(&["level", "mix"], message);
            return Err(error.hint(format!("the sources give {}", list(&levels, "and"))));
        }
        let is_grid = |source: &Source| matches!(source, Source::Grid(_));
        let clues = match &method {
            Method::Derive(sources) if sources.iter().any(is_grid) => section.clues_to_dig()?,
            _ => section.clues,
        };
        Ok(Self { section, method, clues, levels })
    }

    /// A job for each level of the section, with the number wanted of it; none if the section
    /// prints a file as it is.
    pub fn jobs(&self) -> Vec<(Job, usize)> {
        if self.levels.is_empty() {
            return vec![];
        }
        let quotas = self.section.quotas(Level::usual(&self.levels));
        let aim = |level| match self.section.requires {
            Some(technique) if technique.level() == level => Aim::technique(technique),
            _ => Aim::level(level),
        };
        quotas.into_iter().map(|(level, count)| (self.job(aim(level)), count)).collect()
    }

    /// A job that takes whatever level comes, among those that the techniques finish.
    pub fn any_level(&self) -> Job {
        self.job(Aim::up_to(self.levels.last().copied().unwrap_or(Level::Easy)))
    }

    fn job(&self, aim: Aim) -> Job {
        let section = self.section;
        let mut job = Job::new(section.kind, section.size, aim);
        if let Some(symmetry) = section.symmetry {
            job.orbits = symmetry.orbits(section.kind, section.size).into();
        }
        match self.clues {
            Some(ClueCount::Minimal) => job.clues = None,
            Some(ClueCount::Between(fewest, most)) => job.clues = Some((fewest, most)),
            None => {}
        }
        job.method = match &self.method {
            Method::Derive(sources) => {
                let suits = |source: &&Source| match source {
                    Source::Puzzle(puzzle) => aim.level.is_none_or(|level| level == puzzle.level),
                    Source::Grid(_) => true,
                };
                Method::Derive(sources.iter().filter(suits).cloned().collect())
            }
            other => other.clone(),
        };
        job
    }
}
