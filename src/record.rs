//! A puzzle as the library hands it out, with typed fields for cages, Suko's totals and words.

use crate::kinds::digits::{CAGES, CageRecord, QUADRANT_TOTALS, REGION_TOTALS};
use crate::kinds::{self, Level, OwnField, Status, Step};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const WORDS: &str = "words";
const TOPIC: &str = "topic";
const MESSAGE: &str = "message";

/// A puzzle as `generate` and `grade` print it. Grids run row by row, with `.` for a blank and
/// `1`-`9`, then `A`-`G`, for values. A puzzle of words has a letter of any alphabet to a cell.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "kinds::Record", into = "kinds::Record")]
#[non_exhaustive]
pub struct Record {
    /// `sudoku`, `killer` and so on.
    pub kind: String,
    /// The side of one grid, or its columns if it has a `height`.
    pub size: usize,
    /// The rows, where they are not as many as the columns.
    pub height: Option<usize>,
    /// `tall` where the boxes have more rows than columns.
    pub boxes: Option<String>,
    /// The givens, and `#` for a square that is no cell. Suko and Star Battle have none.
    pub clues: Option<String>,
    /// Jigsaw, Suko, Suguru and Star Battle: a letter for each cell.
    pub regions: Option<String>,
    /// Killer's cages.
    pub cages: Option<Vec<CageRecord>>,
    /// Suko: in the order of the letters.
    pub region_totals: Option<Vec<u32>>,
    /// Suko: top left, top right, bottom left, bottom right.
    pub quadrant_totals: Option<Vec<u32>>,
    /// Word search, criss-cross and crossword: the words as they are printed.
    pub words: Option<Vec<String>>,
    /// The heading of those words. It is empty if they have none.
    pub topic: Option<String>,
    /// What a Sudoku's ringed cells or a word search's leftover letters spell.
    pub message: Option<String>,
    /// Present if there is exactly one, as are `level`, `score` and `effort`.
    pub solution: Option<String>,
    /// The level that its hardest technique sets.
    pub level: Option<Level>,
    /// The hardest technique on the solving path.
    pub hardest: Option<String>,
    /// The points of the path's steps, added up.
    pub score: Option<u32>,
    /// An estimate of a person's solving time, in minutes.
    pub effort: Option<f64>,
    /// How many solutions grading found.
    pub status: Option<Status>,
    /// The other fields of its kind, which reach a program through serde.
    own: Vec<OwnField>,
}

/// A puzzle and its solving path, as `explain --format json` prints them.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The puzzle, solved and graded.
    #[serde(flatten)]
    pub record: Record,
    /// They reach the solution, unless its level is [`Beyond`](crate::Level::Beyond).
    pub steps: Vec<Step>,
}

impl Record {
    /// For the record of a puzzle that has been read or made, whose fields are sound.
    pub(crate) fn of(record: kinds::Record) -> Self {
        record.try_into().expect("a kind writes its fields as they are documented")
    }
}

impl TryFrom<kinds::Record> for Record {
    type Error = serde_json::Error;

    fn try_from(mut record: kinds::Record) -> Result<Self, Self::Error> {
        fn take<T: DeserializeOwned>(
            record: &mut kinds::Record,
            name: &str,
        ) -> serde_json::Result<Option<T>> {
            let field = record.own.extract_if(.., |field| field.name == name).next();
            field.map(|field| serde_json::from_value(field.value)).transpose()
        }
        Ok(Self {
            cages: take(&mut record, CAGES)?,
            region_totals: take(&mut record, REGION_TOTALS)?,
            quadrant_totals: take(&mut record, QUADRANT_TOTALS)?,
            words: take(&mut record, WORDS)?,
            topic: take(&mut record, TOPIC)?,
            message: take(&mut record, MESSAGE)?,
            own: record.own,
            kind: record.kind,
            size: record.size,
            height: record.height,
            boxes: record.boxes,
            clues: record.clues,
            regions: record.regions,
            solution: record.solution,
            level: record.level,
            hardest: record.hardest,
            score: record.score,
            effort: record.effort,
            status: record.status,
        })
    }
}

impl From<Record> for kinds::Record {
    fn from(record: Record) -> Self {
        let typed = [
            record.cages.map(|cages| OwnField::new(CAGES, cages)),
            record.region_totals.map(|totals| OwnField::new(REGION_TOTALS, totals)),
            record.quadrant_totals.map(|totals| OwnField::new(QUADRANT_TOTALS, totals)),
            record.words.map(|words| OwnField::new(WORDS, words)),
            record.topic.map(|topic| OwnField::new(TOPIC, topic)),
            record.message.map(|message| OwnField::new(MESSAGE, message)),
        ];
        Self {
            own: typed.into_iter().flatten().chain(record.own).collect(),
            kind: record.kind,
            size: record.size,
            height: record.height,
            boxes: record.boxes,
            clues: record.clues,
            regions: record.regions,
            solution: record.solution,
            level: record.level,
            hardest: record.hardest,
            score: record.score,
            effort: record.effort,
            status: record.status,
        }
    }
}

impl Explanation {
    pub(crate) fn of(puzzle: &kinds::Puzzle) -> crate::error::Result<Self> {
        let steps = puzzle.solved.require_tutor()?.steps();
        Ok(Self { record: Record::of(puzzle.record()), steps })
    }
}
