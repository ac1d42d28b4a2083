//! Lock files: a book's puzzles, kept whatever later versions would generate.

use super::Contents;
use super::recipe::Recipe;
use super::seen::Seen;
use crate::error::{Error, Origin, Result, quoted};
use crate::files::{self, Limit};
use crate::finding::Finding;
use crate::import::lock_file::{self, FORMAT};
use crate::kinds::{self, Problem, Puzzle, Record};
use crate::logic::{Grade, Technique};
use crate::named::{Named, counted};
use crate::spec::{Book, Section};
use rayon::prelude::*;
use serde::Deserialize;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use toml::Value;

#[derive(Debug, Deserialize)]
pub struct Lock {
    #[serde(skip)]
    path: PathBuf,
    pub(super) seed: String,
    /// What the book avoided when it was frozen.
    avoid: Vec<String>,
    checksum: String,
    #[serde(rename = "section")]
    sections: Vec<LockedSection>,
}

#[derive(Debug, Deserialize)]
struct LockedSection {
    recipe: Recipe,
    puzzles: Vec<Record>,
}

fn checksum(sections: &[LockedSection]) -> String {
    lock_file::checksum(sections.iter().map(|section| &section.puzzles))
}

impl Lock {
    /// The text of a lock for `book`, with a line for each puzzle.
    pub fn text(book: &Book, puzzles: &[Vec<Puzzle>]) -> String {
        let lock = |(section, puzzles): (&Section, &Vec<Puzzle>)| LockedSection {
            recipe: Recipe::of(section),
            puzzles: puzzles.iter().map(Puzzle::record).collect(),
        };
        let sections: Vec<LockedSection> = book.sections.iter().zip(puzzles).map(lock).collect();
        let mut text = format!(
            "# The puzzles of a frozen book. Keep this file with the spec, and do not edit it.\n\
             format = {FORMAT}\nbook = {}\nseed = {}\navoid = {}\nversion = {}\nchecksum = {}\n",
            Value::from(book.name.as_str()),
            Value::from(book.seed.as_str()),
            Value::from(book.avoid.clone()),
            Value::from(env!("CARGO_PKG_VERSION")),
            Value::from(checksum(&sections)),
        );
        for LockedSection { recipe, puzzles } in sections {
            text += "\n[[section]]\n";
            for (key, table) in toml::Table::try_from(recipe).expect("a recipe is plain data") {
                text += &format!("recipe.{key} = {table}\n");
            }
            text += "puzzles = [\n";
            for record in puzzles {
                text +=
                    &format!("  {},\n", Value::try_from(record).expect("a record is plain data"));
            }
            text += "]\n";
        }
        text
    }

    pub fn load(path: &Path) -> Result<Self> {
        Self::parse(&files::read_text(path, Limit::PUZZLES)?, path)
    }

    pub(super) fn parse(text: &str, path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let lock: Lock = lock_file::parse(text, &name)
            .map_err(|(line, error)| error.at(&Origin::line(&name, line)))?;
        Ok(Self { path: path.to_owned(), ..lock })
    }

    /// Its puzzles, each proved again, with the levels that they were frozen with.
    pub fn puzzles(&self) -> Result<Vec<Vec<Puzzle>>> {
        let (mut sections, mut before) = (vec![], 0);
        for section in &self.sections {
            let proved: Vec<Option<Puzzle>> = section.puzzles.par_iter().map(restore).collect();
            if let Some(index) = proved.iter().position(Option::is_none) {
                let number = before + index + 1;
                return Err(damaged(
                    &self.path,
                    &format!("puzzle {number} does not have its stored solution as its only one"),
                ));
            }
            before += proved.len();
            sections.push(proved.into_iter().flatten().collect::<Vec<_>>());
        }
        if checksum(&self.sections) != self.checksum || sections.iter().any(Vec::is_empty) {
            return Err(damaged(&self.path, "its puzzles do not match its checksum"));
        }
        Ok(sections)
    }

    /// The puzzles for `book`, unless it has been edited in a way that would change them.
    pub(super) fn thaw(&self, book: &Book) -> Result<Contents> {
        let sections = self.puzzles()?;
        let changed = |what: String, origin: &Origin| {
            Err(Error::request(format!("{} is frozen, and {what}", quoted(&book.name))).at(origin).hint(format!(
                "undo the change to keep the puzzles in {}, or replace them with `puzzlebook freeze {} --force`",
                self.path.display(),
                book.name,
            )))
        };
        if book.seed != self.seed {
            return changed(
                format!("its seed was {}", quoted(&self.seed)),
                book.origins.of(&["seed"]),
            );
        }
        if book.sections.len() != self.sections.len() {
            return changed(
                format!("it had {}", counted(self.sections.len(), "section")),
                &book.origins.table,
            );
        }
        for ((now, locked), puzzles) in book.sections.iter().zip(&self.sections).zip(&sections) {
            if let Some((what, origin)) = locked.recipe.change(now, puzzles) {
                return changed(what, origin);
            }
        }
        let mut findings = vec![];
        for name in &book.avoid {
            let seen = Seen::avoiding(book, std::slice::from_ref(name));
            let repeat = seen.map(|seen| seen.first_avoided(&sections));
            let repeat = repeat.map(|number| Some(format!("its puzzle {} is in {name}", number?)));
            // What it avoided when it was frozen may since have gone, or taken in this book.
            if self.avoid.contains(name) {
                let warn = |what| format!("this book is frozen, and {what}, which it avoids");
                findings.extend(
                    repeat.ok().flatten().map(|what| Finding::warning("repeats", warn(what))),
                );
            } else if let Some(what) = repeat? {
                return changed(
                    format!("{what}, which it now avoids"),
                    book.origins.of(&["avoid"]),
                );
            }
        }
        Ok(Contents { sections, findings, frozen: true })
    }

    /// Warns of each other lock beside the spec that has the book's seed and some of its puzzles:
    /// the mark of a book that was copied for the next volume, or renamed without its lock.
    pub(super) fn namesakes(book: &Book, sections: &[Vec<Puzzle>]) -> Vec<Finding> {
        let own = book.lock_path();
        let files = std::fs::read_dir(book.path(".")).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = files
            .map(|file| own.with_file_name(file.file_name()))
            .filter(|path| *path != own && path.extension() == own.extension() && path.is_file())
            .collect();
        paths.sort_unstable();
        let locks = paths.iter().filter_map(|path| Self::load(path).ok());
        let warn = |lock: Self| {
            let records = lock.sections.iter().flat_map(|section| &section.puzzles);
            let problems =
                records.flat_map(|record| Problem::from_record(record, kinds::default_kind()));
            let frozen: HashSet<u64> = problems.map(|problem| problem.identity()).collect();
            let is_shared = |puzzle: &&Puzzle| frozen.contains(&puzzle.problem.identity());
            let shared = sections.iter().flatten().filter(is_shared).count();
            let name = lock.path.file_name()?.display();
            (shared > 0).then(|| Finding::warning("repeats", format!(
                "{name} has the same seed, and {shared} of this book's puzzles: for another volume, add `avoid = [\"{name}\"]`; for the same book, rename the lock {}.lock",
                book.name,
            )))
        };
        locks.filter(|lock| lock.seed == book.seed).filter_map(warn).collect()
    }
}

fn restore(record: &Record) -> Option<Puzzle> {
    let problem = Problem::from_record(record, kinds::default_kind()).ok()?;
    let solution = problem.only_solution().ok()?;
    let hardest = record.hardest.as_deref().and_then(Technique::named);
    let grade = Grade { level: record.level?, hardest, score: record.score? };
    let agrees = record.solution.as_ref() == Some(&problem.line(&solution));
    let puzzle = Puzzle::stored(problem, solution, grade, record.effort?);
    (agrees && puzzle.is_proved()).then_some(puzzle)
}

fn damaged(path: &Path, cause: &str) -> Error {
    lock_file::damaged(&path.display().to_string(), cause)
}
