//! f-puzzles' JSON, and the packed form of it in links. Every constraint is used or refused.

use crate::error::{Error, Result};
use crate::import::written::Written;
use crate::import::{fields, notation};
use crate::kinds::digits::CageRecord;
use crate::kinds::{self, Boxes, Kind, OwnField, Record, digits};
use itertools::Itertools;
use serde_json::{Map, Value};

type JsonMap = Map<String, Value>;

/// Packed text can unpack to the square of its length, so longer links are refused.
const MOST_PACKED_BYTES: usize = 1 << 14;

/// The keys that set no rule.
const HARMLESS: &[&str] = &[
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
];
const CELL_KEYS: &[&str] = &[
    "value",
    "given",
    "region",
    "c",
    "cArray",
    "highlight",
    "centerPencilMarks",
    "cornerPencilMarks",
    "givenPencilMarks",
    "candidates",
];

pub fn unpack(packed: &str) -> Result<Written> {
    let object = || {
        let units = lz_str::decompress_from_base64(packed)?;
        serde_json::from_str::<JsonMap>(&String::from_utf16(&units).ok()?).ok()
    };
    let damaged = Error::failure("this f-puzzles link is cut short or damaged");
    let object = (packed.len() <= MOST_PACKED_BYTES).then(object).flatten();
    puzzle(&object.ok_or(damaged.hint("copy all of it again"))?)
}

/// Whether an object is f-puzzles', and not another program's grid of objects.
pub fn recognises(object: &JsonMap) -> bool {
    let Some(cells) = cells(object) else { return false };
    let is_own = |cell: &&JsonMap| {
        cell.is_empty() || cell.contains_key("given") || cell.contains_key("region")
    };
    cells.iter().any(is_own)
        && cells.iter().flat_map(|cell| cell.keys()).all(|key| CELL_KEYS.contains(&key.as_str()))
}

fn cells(object: &JsonMap) -> Option<Vec<&JsonMap>> {
    let rows: Option<Vec<&Vec<Value>>> =
        object.get("grid")?.as_array()?.iter().map(Value::as_array).collect();
    rows?.into_iter().flatten().map(Value::as_object).collect()
}

/// Whether a key's value asks for anything.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => fields.values().any(is_set),
        Value::Bool(flag) => *flag,
    }
}

fn damaged(cause: &str) -> Error {
    Error::failure(format!("this f-puzzles puzzle is damaged: {cause}")).hint("export it again")
}

fn refused(name: &str, unless: &str) -> Error {
    Error::failure(format!(
        "this puzzle has the constraint `{name}`, which can be read only {unless}"
    ))
    .hint("leave this puzzle out")
}

/// A whole number, in quotes or not.
fn number(value: &Value) -> Option<usize> {
    let Value::String(text) = value else { return value.as_u64()?.try_into().ok() };
    text.trim().parse().ok()
}

pub fn puzzle(object: &JsonMap) -> Result<Written> {
    let cells = cells(object).unwrap_or_default();
    let size = object.get("size").and_then(number).unwrap_or(cells.len().isqrt());
    let is_square = |row: &Value| row.as_array().is_some_and(|row| row.len() == size);
    if !(1..=16).contains(&size)
        || cells.len() != size * size
        || !object["grid"].as_array().into_iter().flatten().all(is_square)
    {
        return Err(damaged("its `grid` is not as wide and as tall as its `size`"));
    }
    let mut tokens = vec![];
    let mut regions = vec![];
    for (cell, usual_box) in cells.iter().zip(Boxes::Wide.numbers(size)) {
        if cell.get("givenPencilMarks").is_some_and(is_set) {
            fields::check_constraint("givenPencilMarks", "")?;
        }
        // A value that is not given is a player's.
        let given = cell.get("value").filter(|_| cell.get("given").is_some_and(is_set));
        let token = |value| notation::number_token(number(value).filter(|&value| value > 0)?);
        let token = given.map_or(Some(notation::BLANK), token);
        tokens.push(token.ok_or_else(|| damaged("a given is no value"))?);
        let region = cell.get("region").map_or(Some(usual_box), number);
        regions.push(region.ok_or_else(|| refused("region", "if every cell has one"))?);
    }
    let mut record = Record { size, ..Record::default() };
    let mut variants = vec![];
    let boxes = Boxes::outlined_by(&regions);
    if boxes.is_none() {
        variants.push("jigsaw");
        record.regions = Some(kinds::region_letters(regions));
    }
    let has = |key: &str| object.get(key).is_some_and(is_set);
    for (key, value) in
        object.iter().filter(|(key, _)| has(key) && !HARMLESS.contains(&key.as_str()))
    {
        match key.as_str() {
            "diagonal+" if has("diagonal-") => variants.push("diagonal"),
            "diagonal-" if has("diagonal+") => {}
            "diagonal+" | "diagonal-" => return Err(refused(key, "with the other diagonal")),
            "disjointgroups" => variants.push("ultimate"),
            "extraregion" if are_windows(value, size) => variants.push("windoku"),
            "extraregion" => return Err(refused(key, "as Windoku's four windows")),
            "killercage" => {
                variants.push("killer");
                record.own.push(OwnField::new(digits::CAGES, cages(value, size)?));
            }
            _ => fields::check_constraint(key, "")?,
        }
    }
    record.kind = kinds::only_kind(&variants)?;
    Ok(Written { boxes, record: Some(Box::new(record)), ..Written::new(0, tokens) })
}

/// The cells of a cage or a region, in order, from names such as `R1C2`.
fn area(constraint: &Value, size: usize) -> Option<Vec<usize>> {
    let cell = |name: &Value| {
        let name = name.as_str()?.to_uppercase();
        let (row, column) = name.strip_prefix('R')?.split_once('C')?;
        let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < size);
        Some(index(row)? * size + index(column)?)
    };
    constraint["cells"].as_array()?.iter().map(cell).sorted_unstable().collect()
}

fn cages(list: &Value, size: usize) -> Result<Vec<CageRecord>> {
    let cage = |cage: &Value| {
        let cells = area(cage, size)
            .ok_or_else(|| damaged("a cage names a cell that is not in the grid"))?;
        let sum = number(&cage["value"]).and_then(|sum| u32::try_from(sum).ok());
        let sum = sum.ok_or_else(|| refused("killercage", "if every cage has a total"))?;
        Ok(CageRecord { cells, sum })
    };
    let cages: Vec<CageRecord> =
        list.as_array().into_iter().flatten().map(cage).collect::<Result<_>>()?;
    if cages.iter().map(|cage| cage.cells.len()).sum::<usize>() != size * size {
        return Err(refused("killercage", "if every cell is in one cage"));
    }
    Ok(cages)
}

fn are_windows(list: &Value, size: usize) -> bool {
    let found = list.as_array().into_iter().flatten().map(|region| area(region, size));
    digits::WINDOKU.about().sizes.has_square(size)
        && found.sorted_unstable().eq(digits::windows().into_iter().map(Some).sorted_unstable())
}
