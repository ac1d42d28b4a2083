//! From a section to the tasks that fill it.

use super::criteria::Criteria;
use super::{patterns, sources};
use crate::error::Result;
use crate::kinds::{Band, ClueCount, Job, Level, Maker, Method, Pattern, Puzzle, Target, Wish};
use crate::monitor::Monitor;
use crate::named::list;
use crate::spec::{Effort, Mix, Section, SectionKey, Supply};
use rand::RngExt;

/// A request for `count` puzzles from one maker.
pub struct Task {
    pub job: Job,
    pub maker: Maker,
    pub criteria: Criteria,
    pub count: usize,
}

/// A task for each level of the section; none if the section prints a file as it is.
pub fn for_mix(section: &Section, monitor: &Monitor) -> Result<Vec<Task>> {
    let Some(loaded) = LoadedSection::new(section, monitor)? else { return Ok(vec![]) };
    loaded.tasks(section.quotas_for_all_copies(loaded.usual_mix()))
}

/// Tasks for `count` puzzles. With no level, mix or range of effort, they take whatever level comes,
/// among those that the techniques finish.
pub fn for_stream(section: &Section, count: usize, monitor: &Monitor) -> Result<Vec<Task>> {
    let Some(loaded) = LoadedSection::new(section, monitor)? else { return Ok(vec![]) };
    if let Some(mix) = &section.mix {
        return loaded.tasks(mix.share(count));
    }
    let top = loaded.levels.last().copied().unwrap_or(Level::Easy);
    match section.effort {
        None if section.leaves_clues_open() => Ok(vec![loaded.task_of_drawn_levels(top, count)?]),
        Some(Effort::Within(_)) => loaded.tasks(loaded.usual_mix().share(count)),
        _ => Ok(vec![loaded.task(Target::UpTo(top), count)?]),
    }
}

/// A task for one puzzle like `old`, with an effort in `band`; none if the section prints a file.
pub fn for_replacement(
    section: &Section,
    old: &Puzzle,
    band: Band,
    monitor: &Monitor,
) -> Result<Option<Task>> {
    // The old puzzle has the pattern, so its file may be gone.
    let loaded = if matches!(section.supply, Supply::Pattern(_)) {
        let pattern = Pattern::of(&old.problem().record());
        Some(LoadedSection::with(section, Method::Patterns([pattern].into()))?)
    } else {
        LoadedSection::new(section, monitor)?
    };
    let Some(loaded) = loaded else { return Ok(None) };
    let Some(task) = loaded.tasks(vec![(old.level, 1)])?.pop() else { return Ok(None) };
    let is_well_spread = task.criteria.is_well_spread;
    let criteria =
        Criteria { limits: Some(band), is_stated: true, is_well_spread, ..Default::default() };
    Ok(Some(Task { criteria, ..task }))
}

/// A section with its files read.
struct LoadedSection<'a> {
    section: &'a Section,
    method: Method,
    clues: Option<ClueCount>,
    /// The levels that it can supply.
    levels: Vec<Level>,
}

impl<'a> LoadedSection<'a> {
    /// None if its puzzles come from a file, or from briefs.
    fn new(section: &'a Section, monitor: &Monitor) -> Result<Option<Self>> {
        let method = match &section.supply {
            Supply::From(_) => return Ok(None),
            _ if section.material.is_some() => return Ok(None),
            Supply::Dig => Method::Fresh,
            Supply::Pattern(names) => Method::Patterns(patterns::resolve(section, names)?.into()),
            Supply::Derive(name) => {
                Method::Derive(sources::originals(section, name, monitor)?.into())
            }
            Supply::DeriveShifted => Method::Shifted,
        };
        Self::with(section, method).map(Some)
    }

    fn with(section: &'a Section, method: Method) -> Result<Self> {
        let offered = section.offer().levels;
        let supplies = |level: &Level| match &method {
            Method::Derive(originals) => {
                originals.has_puzzle_of(*level) || (originals.has_grid() && offered.contains(level))
            }
            _ => offered.contains(level),
        };
        let levels: Vec<Level> = Level::ALL.iter().copied().filter(supplies).collect();
        let mut wanted = section.mix.iter().flat_map(|mix| mix.0.keys());
        if let Some(level) = wanted.find(|level| !levels.contains(level)) {
            let message = format!("deriving keeps a puzzle's level, and no source is {level}");
            let error = section.refusal(&[SectionKey::Level, SectionKey::Mix], message);
            return Err(error.hint(format!("the sources give {}", list(&levels, "and"))));
        }
        let clues = match &method {
            Method::Derive(originals) if originals.has_grid() => section.clues_to_dig()?,
            _ => section.clues,
        };
        Ok(Self { section, method, clues, levels })
    }

    fn tasks(&self, quotas: Vec<(Level, usize)>) -> Result<Vec<Task>> {
        let target = |level| match self.section.requires {
            Some(technique) if technique.level == level => Target::Technique(technique),
            _ => Target::Level(level),
        };
        quotas.into_iter().map(|(level, count)| self.task(target(level), count)).collect()
    }

    fn task(&self, target: Target, count: usize) -> Result<Task> {
        let section = self.section;
        let job = Job {
            board: section.board,
            settings: section.settings.clone(),
            target,
            symmetry: section.symmetry_to_dig(),
            clues: self.clues,
            method: self.method.clone(),
        };
        let blamed = section.origins.of(&[SectionKey::Derive, SectionKey::Requires]);
        let maker = job.board.kind.maker(&job).map_err(|error| error.at(blamed))?;
        Ok(Task { job, maker, criteria: Criteria::of(section, target.level()), count })
    }

    fn usual_mix(&self) -> Mix {
        let section = self.section;
        if section.selects() { section.usual_mix_of(&self.levels) } else { section.usual_mix() }
    }

    /// A task whose every attempt draws a level, and keeps its puzzle if that is in the level's
    /// band. Each level comes half as often as the one below, much as in digging at random.
    fn task_of_drawn_levels(&self, top: Level, count: usize) -> Result<Task> {
        let levels = self.section.possible_levels().into_iter();
        let tasks: Vec<Task> =
            levels.map(|level| self.task(Target::Level(level), 0)).collect::<Result<_>>()?;
        let maker: Maker = Box::new(move |wish, rng, budget| {
            let drawn = rng.random::<u32>().trailing_zeros() as usize;
            let Task { maker, criteria, .. } = &tasks[drawn.min(tasks.len() - 1)];
            let own = criteria.wish(rng.random_range(0..criteria.turns() as u32) as usize);
            let puzzle = maker(Wish { is_well_spread: wish.is_well_spread, ..own }, rng, budget)?;
            Ok(puzzle.filter(|puzzle| criteria.admits(puzzle)))
        });
        Ok(Task { maker, ..self.task(Target::UpTo(top), count)? })
    }
}
