//! The user's own puzzles: proved, graded, and chosen from.

use super::seen::{Mark, Seen};
use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::import::{Assumed, Entry, PuzzleFile};
use crate::kinds::make::{Originals, Symmetry};
use crate::kinds::{KindRef, Problem, Puzzle, Record, Status};
use crate::logic::{Boxes, CellSet, Exhausted, Grid, Level, Solutions};
use crate::named::{counted, list};
use crate::spec::{ClueCount, Section, Supply, Words};
use crate::teach::cell_name;
use rayon::prelude::*;

/// Puzzles are proved this many at a time, so that a huge file is read only as far as needed.
pub const BATCH: usize = 512;

impl From<Exhausted> for Error {
    fn from(_: Exhausted) -> Self {
        Error::failure("the work budget ran out before this puzzle's solutions were counted")
            .hint("it has too few clues for its size, or the wrong kind")
    }
}

/// A problem's record, with how many solutions it has and, if it has one, its grade.
pub fn examine(problem: Problem) -> Result<Record> {
    let (status, record) = match problem.solutions()? {
        Solutions::One(solution) => (Status::Unique, Puzzle::graded(problem, solution).record()),
        Solutions::Many => (Status::Multiple, problem.record()),
        Solutions::None => (Status::None, problem.record()),
    };
    Ok(Record { status: Some(status), ..record })
}

/// A proper problem with its solution, ungraded.
pub fn solved(problem: Problem) -> Option<Puzzle> {
    let solution = problem.only_solution().ok()?;
    Some(Puzzle::new(problem, solution, Level::Beyond))
}

impl Problem {
    /// Its solution, or an error that says why it has not just one.
    pub fn only_solution(&self) -> Result<Grid> {
        let name = self.kind.id();
        match self.solutions()? {
            Solutions::One(solution) => Ok(solution),
            Solutions::Many => {
                Err(Error::failure(format!("this {name} has more than one solution")).hint(
                    self.likely_fault().unwrap_or_else(|| {
                        "check for a missing clue, or say which kind it is".into()
                    }),
                ))
            }
            Solutions::None => Err(Error::failure(format!("this {name} has no solution"))
                .hint(self.likely_fault().unwrap_or_else(|| "check for a mistyped clue".into()))),
        }
    }

    /// What may be wrong with an improper problem, if anything shows.
    pub fn likely_fault(&self) -> Option<String> {
        self.better_boxes().or_else(|| self.clash())
    }

    /// Says so if it is proper with its boxes the other way.
    fn better_boxes(&self) -> Option<String> {
        let other = if self.boxes == Boxes::Wide { Boxes::Tall } else { Boxes::Wide };
        let turned = self.clone().with_boxes(other);
        let is_proper =
            turned.boxes == other && matches!(turned.solutions(), Ok(Solutions::One(_)));
        is_proper.then(|| format!(
            "it has exactly one solution with {other} boxes: add `--boxes {other}`, or `boxes = \"{other}\"` in a spec"
        ))
    }

    /// Names two givens that see each other and are equal, if there are any.
    fn clash(&self) -> Option<String> {
        let (rules, given) = (self.rules(), CellSet::filled(&self.givens));
        let (cell, twin) = given.iter().find_map(|cell| {
            let peers = rules.peers[cell] & given;
            Some((cell, peers.iter().find(|&peer| self.givens[peer] == self.givens[cell])?))
        })?;
        let [first, second] = [cell, twin].map(|cell| cell_name(&rules, cell, Words::english()));
        Some(format!("{first} and {second} both hold {}", self.givens[cell]))
    }
}

pub fn open(section: &Section, key: &str, name: &str) -> Result<PuzzleFile> {
    PuzzleFile::open(&section.path(name))
        .map_err(|error| error.into_request().at(section.origins.of(&[key])))
}

/// What a section says of the puzzles that its file does not describe.
pub fn assumed(section: &Section) -> Assumed {
    Assumed { kind: section.origins.has("kind").then_some(section.kind), boxes: section.boxes }
}

/// Proves and grades a file's puzzles in order, until `visit` has had enough.
fn each_proved(
    file: &PuzzleFile,
    section: &Section,
    mut visit: impl FnMut(usize, Puzzle) -> Result<bool>,
) -> Result<()> {
    let mut problems = file.entries(assumed(section));
    loop {
        let batch: Vec<_> = problems.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            return Ok(());
        }
        let prove = |entry: Result<Entry>| {
            let Entry { line, problem, .. } = entry?;
            let solution = problem.only_solution().map_err(|error| error.at(&file.place(line)))?;
            Ok((line, Puzzle::graded(problem, solution)))
        };
        let proved: Vec<Result<_>> = batch.into_par_iter().map(prove).collect();
        // A fault past the last puzzle wanted is no fault, wherever the batch ends.
        for entry in proved {
            let (line, puzzle) = entry?;
            if !visit(line, puzzle)? {
                return Ok(());
            }
        }
    }
}

/// Whether clue positions have a section's symmetry and number of clues, where it sets them.
pub fn suits(section: &Section, kind: KindRef, size: usize, given: &CellSet) -> bool {
    let counted = match section.clues {
        Some(ClueCount::Between(fewest, most)) => (fewest..=most).contains(&given.len()),
        _ => true,
    };
    counted && section.symmetry.is_none_or(|set| Symmetry::holds(&set.orbits(kind, size), given))
}

/// Whether a file's puzzle meets every key that the section sets, but for its levels.
fn admits(section: &Section, puzzle: &Puzzle) -> bool {
    let Problem { kind, size, ref givens, .. } = puzzle.problem;
    (kind == section.kind || !section.origins.has("kind"))
        && (size == section.size || !section.origins.has("size"))
        && suits(section, kind, size, &CellSet::filled(givens))
        && section.requires.is_none_or(|technique| puzzle.grade().hardest == Some(technique))
}

pub const FILTER_HINT: &str = "`kind`, `size`, `symmetry`, `clues`, `blanks` and `requires` choose among them; leave those out to use them all";

/// The puzzles that a `from` section prints, in the file's order. It stops once past `limit`.
pub fn select(
    section: &Section,
    limit: usize,
    seen: &mut Seen,
    findings: &mut Vec<Finding>,
) -> Result<Vec<Puzzle>> {
    let Supply::From(name) = &section.supply else { return Ok(vec![]) };
    let file = open(section, "from", name)?;
    // Without a count, a level takes all that there are of it.
    let mut quotas = section.mix.as_ref().map(|mix| mix.share(section.count.unwrap_or(usize::MAX)));
    let (mut chosen, mut repeats, mut held) = (vec![], vec![], [0; Level::ALL.len()]);
    each_proved(&file, section, |line, puzzle| {
        if !puzzle.problem.givens.contains(&0) {
            let error = Error::failure("this grid is complete, so there is nothing to solve");
            return Err(error
                .at(&file.place(line))
                .hint("`derive` digs puzzles from completed grids"));
        }
        if !admits(section, &puzzle) {
            return Ok(true);
        }
        held[puzzle.level as usize] += 1;
        let mut unlimited = usize::MAX;
        let room = match &mut quotas {
            Some(quotas) => {
                quotas.iter_mut().find(|quota| quota.0 == puzzle.level).map(|quota| &mut quota.1)
            }
            None => Some(&mut unlimited),
        };
        match room.filter(|room| **room > 0) {
            Some(room) if seen.admit(Mark::of(&puzzle), false) => {
                *room -= 1;
                chosen.push(puzzle);
            }
            Some(_) => repeats.push(line),
            None => {}
        }
        Ok(Some(chosen.len()) != section.count && chosen.len() <= limit)
    })?;
    let skipped = repeats.first().map(|line| {
        format!("left out {} of {}, from line {line} on, that would repeat another, perhaps in disguise", counted(repeats.len(), "puzzle"), file.name)
    });
    if chosen.len() < section.count.unwrap_or(1) {
        let levels = Level::ALL.iter().zip(held).filter(|level| level.1 > 0);
        let message = match chosen.len() {
            0 => format!("{} has no puzzle for this section", file.name),
            few => format!("{} has only {} for this section", file.name, counted(few, "puzzle")),
        };
        let error = section.refusal(&["count", "mix", "level", "from"], message).hint(
            match held.iter().sum() {
                0 => FILTER_HINT.into(),
                _ => format!(
                    "ask for what it holds: {}",
                    list(levels.map(|(level, count)| format!("{count} {level}")), "and")
                ),
            },
        );
        return Err(skipped.into_iter().fold(error, Error::hint));
    }
    findings.extend(skipped.map(|message| Finding::warning("repeats", message)));
    Ok(chosen)
}

/// What a `derive` section works from. Every source is proved before any is used.
pub fn derivable(section: &Section, name: &str) -> Result<Originals> {
    let file = open(section, "derive", name)?;
    let mut sources = Originals::like(section.blank());
    each_proved(&file, section, |line, puzzle| {
        let Problem { kind, size, boxes, .. } = puzzle.problem;
        if (kind, size) != (section.kind, section.size) {
            let message = format!(
                "this is {size}x{size} {}, and the section is {}",
                kind.id(),
                section.grid_name()
            );
            return Err(Error::request(message)
                .at(&file.place(line))
                .hint("set `kind` and `size` to match the file"));
        }
        if boxes != section.boxes.unwrap_or_default() {
            let error = Error::request(format!("this has {boxes} boxes, and the section has not"));
            return Err(error.at(&file.place(line)).hint(format!("set boxes = \"{boxes}\"")));
        }
        if !puzzle.problem.givens.contains(&0) {
            if section.requires.is_some_and(|technique| !kind.practice(size).contains(&technique)) {
                let error =
                    section.refusal(&["requires"], "that technique is too rare to dig for".into());
                return Err(
                    error.hint("`puzzlebook list techniques` shows those that can be found")
                );
            }
            sources.add_grid(&puzzle.solution);
        } else if section.clues == Some(ClueCount::Minimal) {
            return Err(section.nothing_to_dig());
        } else if puzzle.level != Level::Beyond && admits(section, &puzzle) {
            sources.add_puzzle(&puzzle);
        }
        Ok(true)
    })?;
    if sources.is_empty() {
        let error =
            section.refusal(&["derive"], format!("no puzzle in {} suits this section", file.name));
        return Err(error
            .hint(FILTER_HINT)
            .hint("puzzles that are beyond the techniques are never used"));
    }
    Ok(sources)
}
