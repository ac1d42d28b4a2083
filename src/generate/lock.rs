//! Lock files: a book's puzzles, kept whatever later versions would generate.

use super::contents::BookPuzzles;
use super::recipe::LockedRecipe;
use crate::error::{Error, Origin, Result};
use crate::import::lock_file::{self, FORMAT};
use crate::kinds::{self, Grade, Proof, Puzzle, Record, Technique};
use crate::monitor::Monitor;
use crate::named::Named;
use crate::parallel;
use crate::spec::{Book, Section};
use crate::world::{File, LazyDigest, Limit};
use serde::Deserialize;
use toml::Value;

#[derive(Debug, Clone, Deserialize)]
pub struct Lock {
    /// Its path, for messages.
    #[serde(skip)]
    name: String,
    pub(super) seed: String,
    /// What the book avoided when it was frozen.
    pub(super) avoid: Vec<String>,
    /// How many versions a class set has. Each section holds one after another.
    pub(super) versions: Option<usize>,
    /// Where sections alternate, how many puzzles each put on a page, which the numbers depend on.
    #[serde(default)]
    pub(super) per_turn: Vec<usize>,
    #[serde(default)]
    pub(super) replaced: Vec<Record>,
    checksum: String,
    #[serde(rename = "section")]
    pub(super) sections: Vec<LockedSection>,
}

#[derive(Debug, Clone, Deserialize)]
pub(super) struct LockedSection {
    pub recipe: LockedRecipe,
    pub puzzles: Vec<Record>,
}

fn checksum(sections: &[LockedSection]) -> String {
    lock_file::checksum(sections.iter().map(|section| &section.puzzles))
}

impl Lock {
    pub fn of(book: &Book, contents: &BookPuzzles) -> Self {
        let lock = |(section, puzzles): (&Section, &Vec<Puzzle>)| LockedSection {
            recipe: LockedRecipe::of(section, puzzles),
            puzzles: puzzles.iter().map(Puzzle::record).collect(),
        };
        let sections: Vec<LockedSection> =
            book.sections.iter().zip(&contents.sections).map(lock).collect();
        Self {
            name: book.lock_file().to_string(),
            seed: contents.seed.clone(),
            avoid: book.series.avoid.clone(),
            versions: book.numbering.versions,
            per_turn: contents.per_turn.clone(),
            replaced: replaced_before(book).iter().map(Puzzle::record).collect(),
            checksum: checksum(&sections),
            sections,
        }
    }

    /// Its file's text, with a line for each puzzle.
    pub fn text(&self, book: &Book) -> String {
        let mut text = format!(
            "# The puzzles of a frozen book. Keep this file with the spec, and do not edit it.\n\
             format = {FORMAT}\nbook = {}\nseed = {}\navoid = {}\nversion = {}\nchecksum = {}\n",
            Value::from(book.name.as_str()),
            Value::from(self.seed.as_str()),
            Value::from(self.avoid.clone()),
            Value::from(env!("CARGO_PKG_VERSION")),
            Value::from(checksum(&self.sections)),
        );
        text.extend(self.versions.map(|versions| format!("versions = {versions}\n")));
        if !self.per_turn.is_empty() {
            let counts = Value::try_from(&self.per_turn).expect("counts are plain data");
            text += &format!("per_turn = {counts}\n");
        }
        if !self.replaced.is_empty() {
            text += &records_as_toml("replaced", &self.replaced);
        }
        for LockedSection { recipe, puzzles } in &self.sections {
            text += "\n[[section]]\n";
            for (key, table) in toml::Table::try_from(recipe).expect("a recipe is plain data") {
                text += &format!("recipe.{key} = {table}\n");
            }
            text += &records_as_toml("puzzles", puzzles);
        }
        text
    }

    /// The puzzles that `replace` has taken out. They were printed once, so none may come again.
    pub(super) fn replaced_puzzles(&self) -> Result<Vec<Puzzle>> {
        let puzzles: Option<Vec<Puzzle>> = self.replaced.iter().map(restore).collect();
        puzzles.ok_or_else(|| self.damaged("a puzzle under `replaced` cannot be read"))
    }

    pub fn load(file: &File) -> Result<Self> {
        let text = file.read_text(Limit::PUZZLES)?;
        Self::parse_cached(&text, &LazyDigest::new(text.as_bytes()), file)
    }

    /// The lock in a file, and its [puzzles](Self::puzzles).
    pub(super) fn open(file: &File, monitor: &Monitor) -> Result<(Self, Vec<Vec<Puzzle>>)> {
        let text = file.read_text(Limit::PUZZLES)?;
        let contents = LazyDigest::new(text.as_bytes());
        let lock = Self::parse_cached(&text, &contents, file)?;
        let puzzles = file.world.try_cached(&file.path, &contents, || lock.puzzles(monitor))?;
        Ok((lock, puzzles))
    }

    fn parse_cached(text: &str, contents: &LazyDigest, file: &File) -> Result<Self> {
        file.world.try_cached(&file.path, contents, || Self::parse(text, file.to_string()))
    }

    pub(super) fn parse(text: &str, name: String) -> Result<Self> {
        let mut lock: Lock = lock_file::parse(text, &name)
            .map_err(|(line, error)| error.at(&Origin::line(&name, line)))?;
        lock.sections.iter_mut().for_each(|section| section.recipe.migrate());
        Ok(Self { name, ..lock })
    }

    /// Its puzzles, each proved again, with the levels that they were frozen with.
    pub fn puzzles(&self, monitor: &Monitor) -> Result<Vec<Vec<Puzzle>>> {
        let mut sections = vec![];
        let mut before = 0;
        for section in &self.sections {
            let records = &section.puzzles;
            let proved =
                parallel::try_map(records.len(), monitor, |index| Ok(restore(&records[index])))?;
            if let Some(index) = proved.iter().position(Option::is_none) {
                let number = before + index + 1;
                return Err(self.damaged(&format!(
                    "puzzle {number} does not have its stored solution as its only one"
                )));
            }
            before += proved.len();
            sections.push(proved.into_iter().flatten().collect::<Vec<_>>());
        }
        if checksum(&self.sections) != self.checksum || sections.iter().any(Vec::is_empty) {
            return Err(self.damaged("its puzzles do not match its checksum"));
        }
        if self.per_turn.contains(&0) || ![0, sections.len()].contains(&self.per_turn.len()) {
            return Err(self.damaged("its `per_turn` does not give a count for each section"));
        }
        Ok(sections)
    }

    fn damaged(&self, cause: &str) -> Error {
        lock_file::damaged(&self.name, cause)
    }
}

/// The puzzles that `replace` took out of the book's lock, if it has one. Errors are ignored, so
/// that a book with a damaged lock can be frozen again.
pub(super) fn replaced_before(book: &Book) -> Vec<Puzzle> {
    let puzzles = || Lock::load(&book.lock_file())?.replaced_puzzles();
    if book.is_frozen() { puzzles().unwrap_or_default() } else { vec![] }
}

fn records_as_toml(key: &str, records: &[Record]) -> String {
    let line =
        |record| format!("  {},\n", Value::try_from(record).expect("a record is plain data"));
    format!("{key} = [\n{}]\n", records.iter().map(line).collect::<String>())
}

fn restore(record: &Record) -> Option<Puzzle> {
    let solved = kinds::read(record).ok()?.solve_proper().ok()?;
    let hardest = record.hardest.as_deref().and_then(Technique::named);
    let grade = Grade { level: record.level?, hardest, score: record.score? };
    let is_sound =
        record.solution == Some(solved.solution()) && solved.is_proved(Proof::Independent);
    is_sound.then_some(Puzzle::stored(solved, grade, record.effort?))
}
