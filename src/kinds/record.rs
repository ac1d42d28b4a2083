//! A puzzle as plain data: its kind, and the fields that the kind fills.

use super::{Board, Boxes, Column, GridSize, Level, own_fields};
use crate::hash;
use crate::named::Named;
use serde::Serialize;
use serde::ser::{SerializeStruct, Serializer};
use serde_json::{Value, json};

/// The fields that any kind may have, and those that are its kind's own. [`crate::Record`], which
/// is what the library hands out, describes each.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Record {
    pub kind: String,
    pub size: usize,
    pub height: Option<usize>,
    pub boxes: Option<String>,
    pub clues: Option<String>,
    pub regions: Option<String>,
    /// In the order in which the registry lists them.
    pub own: Vec<OwnField>,
    pub solution: Option<String>,
    pub level: Option<Level>,
    pub hardest: Option<String>,
    pub score: Option<u32>,
    pub effort: Option<f64>,
    pub status: Option<Status>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct OwnField {
    pub name: &'static str,
    pub value: Value,
}

impl OwnField {
    pub fn new(name: &'static str, value: impl Serialize) -> Self {
        Self { name, value: serde_json::to_value(value).expect("a field is plain data") }
    }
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
    /// A record of no clues.
    pub fn of(board: Board) -> Self {
        let boxes = (board.boxes == Boxes::Tall).then(|| board.boxes.name().into());
        let height = (board.height != board.size).then_some(board.height);
        Self { kind: board.kind.id().into(), size: board.size, height, boxes, ..Self::default() }
    }

    pub fn grid_size(&self) -> GridSize {
        GridSize { columns: self.size, rows: self.height.unwrap_or(self.size) }
    }

    fn field_count(&self) -> usize {
        let texts = [&self.boxes, &self.clues, &self.regions, &self.solution, &self.hardest]
            .map(Option::is_some);
        let grade = [
            self.level.is_some(),
            self.score.is_some(),
            self.effort.is_some(),
            self.status.is_some(),
        ];
        let set = texts.into_iter().chain(grade).filter(|&is_set| is_set);
        ["kind", "size"].len() + usize::from(self.height.is_some()) + set.count() + self.own.len()
    }

    /// The boxes that its `regions` are, if they are no more than boxes.
    pub(super) fn outlined_boxes(&self) -> Option<Boxes> {
        Boxes::outlined_by(&self.regions.as_ref()?.chars().collect::<Vec<_>>())
    }

    /// The fields that hold a constraint besides the clues.
    pub(super) fn constraints(&self) -> Vec<&'static str> {
        let has_regions = self.regions.as_ref().is_some_and(|regions| !regions.is_empty());
        let regions = (has_regions && self.outlined_boxes().is_none()).then_some("regions");
        // Other programs write an empty list for a constraint that their puzzle lacks.
        let is_unset = |field: &OwnField| field.value == json!([]) && Column::is_fixed(field.name);
        let own = self.own.iter().filter(|field| !is_unset(field)).map(|field| field.name);
        let own = own.filter(|&name| own_fields().any(|known| known == name));
        regions.into_iter().chain(own).collect()
    }

    /// A field that the kind owns.
    pub fn own_field(&self, name: &str) -> Option<&Value> {
        self.own.iter().find(|field| field.name == name).map(|field| &field.value)
    }

    /// A number that only an equal record shares.
    pub fn hash(&self) -> u64 {
        hash::of_words(hash::words_in(self.to_json().as_bytes()))
    }

    pub fn to_json(&self) -> String {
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
