//! From a section to the jobs that fill it.

use super::{patterns, sources};
use crate::error::Result;
use crate::kinds::make::{Aim, Job, Method, Originals, shifted_grid};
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
            Supply::Derive(name) => deriving(sources::derivable(section, name)?),
            Supply::DeriveShifted => {
                let blank = section.blank();
                let grid = shifted_grid(blank.size, blank.boxes);
                if !blank.rules().are_kept_by(&grid) {
                    let message =
                        format!("the shifted grid is not a solution of {}", section.grid_name());
                    return Err(section
                        .refusal(&["derive"], message)
                        .hint("derive from a file of its own puzzles"));
                }
                let mut originals = Originals::like(blank);
                originals.add_grid(&grid);
                deriving(originals)
            }
        };
        let diggable = section.kind.levels(section.size);
        let supplies = |level: &Level| match &method {
            Method::Derive(originals, _) => {
                originals.has_puzzle_of(*level)
                    || (originals.has_grid() && diggable.contains(level))
            }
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
        let clues = match &method {
            Method::Derive(originals, _) if originals.has_grid() => section.clues_to_dig()?,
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
        let quotas = self.section.quotas(match self.section.selects() {
            true => Level::usual(&self.levels),
            false => self.section.usual_levels(),
        });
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
        job.boxes = section.boxes.unwrap_or_default();
        if let Some(symmetry) = section.symmetry {
            job.orbits = symmetry.orbits(section.kind, section.size).into();
        }
        match self.clues {
            Some(ClueCount::Minimal) => job.clues = None,
            Some(ClueCount::Between(fewest, most)) => job.clues = Some((fewest, most)),
            None => {}
        }
        job.method = match &self.method {
            Method::Derive(originals, _) => {
                Method::Derive(originals.clone(), originals.suitable(aim.level).collect())
            }
            other => other.clone(),
        };
        job
    }
}

/// Each job then picks the originals that suit it.
fn deriving(originals: Originals) -> Method {
    Method::Derive(originals.into(), [].into())
}
