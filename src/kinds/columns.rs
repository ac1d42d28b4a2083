//! A record as the columns of a CSV table.

use super::{CageRecord, Puzzle, Record};
use crate::error::{Error, Result, quoted};
use crate::logic::Boxes;

const NAMES: [&str; 13] = [
    "kind",
    "size",
    "clues",
    "solution",
    "level",
    "hardest",
    "score",
    "effort",
    "regions",
    "cages",
    "region_totals",
    "quadrant_totals",
    "boxes",
];

/// The columns of one table. It has `boxes` only if it needs it, since scripts count columns.
#[derive(Debug, Clone, Copy)]
pub struct Columns(usize);

impl Columns {
    pub fn for_puzzles(puzzles: &[Puzzle]) -> Self {
        let has_tall = puzzles.iter().any(|puzzle| puzzle.problem.boxes == Boxes::Tall);
        Self(if has_tall { NAMES.len() } else { NAMES.len() - 1 })
    }

    pub fn names(self) -> &'static [&'static str] {
        &NAMES[..self.0]
    }

    pub fn row(self, record: &Record) -> Vec<String> {
        record.columns().into_iter().take(self.0).collect()
    }
}

impl Record {
    /// Lists are written with spaces, and cages as `7=0+1`: no spreadsheet takes those for numbers.
    fn columns(&self) -> [String; NAMES.len()] {
        fn cell(value: &Option<impl ToString>) -> String {
            value.as_ref().map_or_else(String::new, ToString::to_string)
        }
        fn joined(items: impl IntoIterator<Item = impl ToString>, joint: &str) -> String {
            items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(joint)
        }
        let cages = self
            .cages
            .iter()
            .flatten()
            .map(|cage| format!("{}={}", cage.sum, joined(&cage.cells, "+")));
        [
            self.kind.clone(),
            self.size.to_string(),
            cell(&self.clues),
            cell(&self.solution),
            cell(&self.level),
            cell(&self.hardest),
            cell(&self.score),
            cell(&self.effort),
            cell(&self.regions),
            joined(cages, " "),
            joined(self.region_totals.iter().flatten(), " "),
            joined(self.quadrant_totals.iter().flatten(), " "),
            cell(&self.boxes),
        ]
    }

    /// Reads back the columns that set the problem, but for its kind and its clues.
    pub(crate) fn from_columns<'a>(field: impl Fn(&str) -> Option<&'a str>) -> Result<Self> {
        fn number<T: std::str::FromStr>(text: &str) -> Result<T> {
            let whole = text.strip_suffix(".0").unwrap_or(text);
            whole.parse().map_err(|_| {
                Error::failure(format!("expected a whole number, found {}", quoted(text)))
            })
        }
        let totals = |name| {
            field(name).map(|text| text.split_whitespace().map(number).collect()).transpose()
        };
        let cage = |text: &str| {
            let (sum, cells) = text.split_once('=').unwrap_or((text, ""));
            Ok(CageRecord {
                sum: number(sum)?,
                cells: cells.split('+').map(number).collect::<Result<_>>()?,
            })
        };
        Ok(Self {
            size: field("size").map_or(Ok(0), number)?,
            boxes: field("boxes").map(Into::into),
            regions: field("regions").map(Into::into),
            cages: field("cages")
                .map(|text| text.split_whitespace().map(cage).collect::<Result<_>>())
                .transpose()?,
            region_totals: totals("region_totals")?,
            quadrant_totals: totals("quadrant_totals")?,
            ..Self::default()
        })
    }
}
