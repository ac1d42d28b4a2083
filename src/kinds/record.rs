//! A puzzle as plain data: its kind, and the fields that the kind fills.

use super::{Board, Boxes, GridSize, Level, own_fields};
use crate::hash;
use crate::named::Named;
use serde::ser::{SerializeStruct, Serializer};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A puzzle as `generate` and `grade` print it. Grids run row by row, with `.` for a blank and
/// `1`-`9`, then `A`-`G`, for values.
#[derive(Debug, Clone, Default, PartialEq)]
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
    /// The givens, and `#` for a Kakuro's dark cells. Suko and Star Battle have none.
    pub clues: Option<String>,
    /// Jigsaw, Suko, Suguru and Star Battle: a letter for each cell.
    pub regions: Option<String>,
    /// Killer's cages.
    pub cages: Option<Vec<CageRecord>>,
    /// Suko: in the order of the letters.
    pub region_totals: Option<Vec<u32>>,
    /// Suko: top left, top right, bottom left, bottom right.
    pub quadrant_totals: Option<Vec<u32>>,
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
    /// The fields of its kind that have no place above. A new kind keeps its clues here, in the
    /// order of their names.
    pub(crate) own: Vec<OwnField>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct OwnField {
    pub name: &'static str,
    pub value: Value,
}

/// One cage of a killer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CageRecord {
    /// What its digits add up to.
    pub sum: u32,
    /// Its cells, counted row by row from 0.
    pub cells: Vec<usize>,
}

crate::named::named_enum! {
    /// How many solutions a puzzle has.
    #[non_exhaustive]
    pub enum Status {
        /// Exactly one: it is proper.
        Unique = "unique",
        /// Two or more.
        Multiple = "multiple",
        /// Its clues contradict each other.
        None = "none",
    }
}

/// What stands for each value in a line of clues, from the blank up.
pub const SYMBOLS: &[u8; 17] = b".123456789ABCDEFG";

/// What stands there for a cell that is part of the grid, but takes no value.
pub const DARK: char = '#';

/// The cells in a row of a line of clues, which holds one grid of `size`, or several in turn, or
/// else one larger square.
pub fn row_length(cells: usize, size: GridSize) -> usize {
    let side = Some(cells.isqrt()).filter(|side| side * side == cells && size.is_square());
    side.unwrap_or(size.columns)
}

impl Record {
    /// The fields that a kind may list and that have a place of their own.
    pub(crate) const NAMED_FIELDS: &[&str] =
        &["regions", "cages", "region_totals", "quadrant_totals"];

    /// A record of no clues.
    pub(crate) fn of(board: Board) -> Self {
        let boxes = (board.boxes == Boxes::Tall).then(|| board.boxes.name().into());
        let height = (board.height != board.size).then_some(board.height);
        Self { kind: board.kind.id().into(), size: board.size, height, boxes, ..Self::default() }
    }

    pub(crate) fn grid_size(&self) -> GridSize {
        GridSize { columns: self.size, rows: self.height.unwrap_or(self.size) }
    }

    fn field_count(&self) -> usize {
        let texts = [&self.boxes, &self.clues, &self.regions, &self.solution, &self.hardest]
            .map(Option::is_some);
        let lists =
            [self.cages.is_some(), self.region_totals.is_some(), self.quadrant_totals.is_some()];
        let grade = [
            self.level.is_some(),
            self.score.is_some(),
            self.effort.is_some(),
            self.status.is_some(),
        ];
        let set = texts.into_iter().chain(lists).chain(grade).filter(|&is_set| is_set);
        ["kind", "size"].len() + usize::from(self.height.is_some()) + set.count() + self.own.len()
    }

    /// The boxes that its `regions` are, if they are no more than boxes.
    pub(super) fn outlined_boxes(&self) -> Option<Boxes> {
        Boxes::outlined_by(&self.regions.as_ref()?.chars().collect::<Vec<_>>())
    }

    /// The fields that hold a constraint besides the clues.
    pub(super) fn constraints(&self) -> Vec<&'static str> {
        fn holds<T>(list: &Option<Vec<T>>) -> bool {
            list.as_ref().is_some_and(|list| !list.is_empty())
        }
        let regions = self.regions.as_ref().is_some_and(|regions| !regions.is_empty());
        let fields = [
            ("regions", regions && self.outlined_boxes().is_none()),
            ("cages", holds(&self.cages)),
            ("region_totals", holds(&self.region_totals)),
            ("quadrant_totals", holds(&self.quadrant_totals)),
        ];
        let named = fields.into_iter().filter_map(|(field, is_set)| is_set.then_some(field));
        let own = self.own.iter().map(|field| field.name);
        named.chain(own.filter(|&name| own_fields().any(|known| known == name))).collect()
    }

    /// A field that the kind owns.
    pub(crate) fn own_field(&self, name: &str) -> Option<&Value> {
        self.own.iter().find(|field| field.name == name).map(|field| &field.value)
    }

    /// A number that only an equal record shares.
    pub(crate) fn hash(&self) -> u64 {
        hash::of_words(hash::words_in(self.to_json().as_bytes()))
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a record is plain data")
    }
}

/// By hand, since a flattened map for the kind's own fields would make the record a map, which
/// some formats cannot write.
impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Record", self.field_count())?;
        fields.serialize_field("kind", &self.kind)?;
        fields.serialize_field("size", &self.size)?;
        optional(&mut fields, "height", &self.height)?;
        optional(&mut fields, "boxes", &self.boxes)?;
        optional(&mut fields, "clues", &self.clues)?;
        optional(&mut fields, "regions", &self.regions)?;
        optional(&mut fields, "cages", &self.cages)?;
        optional(&mut fields, "region_totals", &self.region_totals)?;
        optional(&mut fields, "quadrant_totals", &self.quadrant_totals)?;
        for OwnField { name, value } in &self.own {
            fields.serialize_field(name, value)?;
        }
        optional(&mut fields, "solution", &self.solution)?;
        optional(&mut fields, "level", &self.level)?;
        optional(&mut fields, "hardest", &self.hardest)?;
        optional(&mut fields, "score", &self.score)?;
        optional(&mut fields, "effort", &self.effort)?;
        optional(&mut fields, "status", &self.status)?;
        fields.end()
    }
}

fn optional<S: SerializeStruct>(
    fields: &mut S,
    name: &'static str,
    value: &Option<impl Serialize>,
) -> Result<(), S::Error> {
    match value {
        Some(_) => fields.serialize_field(name, value),
        None => fields.skip_field(name),
    }
}
