//! A record as the columns of a CSV table.

use super::registry::settings_of;
use super::{Boxes, CageRecord, OwnField, Puzzle, Record, own_fields};
use crate::error::{Error, Result, quoted};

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

/// The columns of one table. Scripts count columns, so `boxes`, `height` and the kinds' own fields
/// come last, and only where a puzzle needs them.
#[derive(Debug, Clone)]
pub struct Columns {
    /// How many of the [`NAMES`] it has.
    named: usize,
    has_height: bool,
    own: Vec<&'static str>,
}

impl Columns {
    pub fn for_puzzles(puzzles: &[Puzzle]) -> Self {
        let mut columns = Self { named: NAMES.len() - 1, has_height: false, own: vec![] };
        for board in puzzles.iter().map(Puzzle::board) {
            if board.boxes == Boxes::Tall {
                columns.named = NAMES.len();
            }
            columns.has_height |= !board.grid_size().is_square();
            for field in board.kind.own_fields().chain(board.kind.about().settings.iter().copied())
            {
                if !columns.own.contains(&field) {
                    columns.own.push(field);
                }
            }
        }
        columns
    }

    pub fn names(&self) -> Vec<String> {
        let height = self.has_height.then_some(&"height");
        NAMES[..self.named].iter().chain(height).chain(&self.own).map(ToString::to_string).collect()
    }

    /// One line of a table, with quotes where a field needs them.
    pub fn line(fields: impl IntoIterator<Item = String>) -> String {
        let mut line = vec![];
        let written = csv::WriterBuilder::new()
            .buffer_capacity(512)
            .from_writer(&mut line)
            .write_record(fields);
        written.expect("memory takes any line");
        String::from_utf8(line).expect("the fields are text")
    }

    /// A kind's own fields are written as JSON.
    pub fn row(&self, record: &Record) -> Vec<String> {
        let own =
            |name: &&str| record.own_field(name).map_or_else(String::new, ToString::to_string);
        let height = self
            .has_height
            .then(|| record.height.as_ref().map_or_else(String::new, ToString::to_string));
        record
            .columns()
            .into_iter()
            .take(self.named)
            .chain(height)
            .chain(self.own.iter().map(own))
            .collect()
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

    /// Reads back the columns that set the problem, but for its clues.
    pub(crate) fn from_columns<'a>(
        kind: String,
        field: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Self> {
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
        let own = |name| {
            // A spreadsheet saves `true` as `TRUE`.
            let value = serde_json::from_str(
                &field(name)?.replace("TRUE", "true").replace("FALSE", "false"),
            );
            let value = value.map_err(|cause| {
                Error::failure(format!("`{name}` is damaged: {cause}"))
                    .hint("`puzzlebook generate --format csv` shows the form")
            });
            Some(value.map(|value| OwnField { name, value }))
        };
        Ok(Self {
            own: own_fields().chain(settings_of(&kind)).filter_map(own).collect::<Result<_>>()?,
            kind,
            size: field("size").map_or(Ok(0), number)?,
            // Another program's table may mean anything by it.
            height: field("height").and_then(|text| number(text).ok()),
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
