//! A JSON object: a record, another program's puzzle, or a wrapper around some.

use super::node::{JsonField, JsonNode};
use super::{Unpacked, damaged, grid};
use crate::error::{Error, Result};
use crate::import::cursor::Cursor;
use crate::import::fields;
use crate::import::formats::fpuzzles;
use crate::import::notation::{BLANK, CellToken};
use crate::import::written::{Fault, Written, fault, is_full};
use crate::kinds::{self, Boxes, KindRef, OwnField, Record};
use crate::message::either;
use crate::named::Named;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;
use std::rc::Rc;

/// The longest object that is parsed whole to see whether it is in f-puzzles' format.
const MOST_FPUZZLES_BYTES: usize = 1 << 20;

/// What an object says about the puzzles in it, however deep they lie.
#[derive(Debug, Clone, Default)]
pub struct Context {
    kind: String,
    boxes: Option<String>,
    /// The object's own puzzle. Most of its other values only describe that one.
    neighbour: Option<Rc<Written>>,
    /// Whether the values have keys, as in an object and not in a list.
    pub are_named: bool,
}

impl Context {
    /// Whether a grid is a puzzle of its own, and not its neighbour's answer or progress.
    pub fn admits(&self, grid: &Written) -> bool {
        self.neighbour.as_ref().is_none_or(|neighbour| {
            let is_progress = neighbour.is_within(&grid.tokens) || neighbour.is_apart_from(grid);
            grid.tokens.is_empty() || (grid.is_like_clues() && !is_progress)
        })
    }

    /// Whether a value that cannot be read was meant as a puzzle. Beside one, a list of numbers or
    /// a long code may be anything, unless it is as long as its neighbour and has blanks.
    pub fn must_read(&self, value: &RawValue, fault: &Fault) -> bool {
        let is_label = self.are_named && fault.may_be_label;
        self.neighbour.as_ref().map_or(!is_label, |neighbour| {
            let cells =
                value.get().matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.');
            let blanks = cells.clone().filter(|&cell| cell == "." || cell == "0").count();
            let found = cells.count();
            let wanted = neighbour.tokens.len();
            wanted > 16 && found.abs_diff(wanted) <= wanted.isqrt() && blanks * 3 > found
        })
    }

    pub fn apply_to(&self, mut grids: Vec<Written>) -> Vec<Written> {
        let says_something = !self.kind.is_empty() || self.boxes.is_some();
        for grid in grids.iter_mut().filter(|grid| grid.record.is_none() && says_something) {
            grid.record = Some(Box::new(self.record()));
        }
        grids
    }

    fn record(&self) -> Record {
        Record { kind: self.kind.clone(), boxes: self.boxes.clone(), ..Record::default() }
    }
}

struct JsonObject<'a, 'f> {
    at: Cursor<'a>,
    fields: &'f [JsonField<'a>],
}

pub fn read<'a>(
    at: Cursor<'a>,
    whole: &RawValue,
    fields: &[JsonField<'a>],
    outer: &Context,
) -> Result<Unpacked<'a>, Fault> {
    let object = JsonObject { at, fields };
    let on_line = |error: Error| error.on_line(at.line);
    if object.field("grid").is_some()
        && whole.get().len() < MOST_FPUZZLES_BYTES
        && let Ok(parsed) = serde_json::from_str(whole.get())
        && fpuzzles::recognises(&parsed)
    {
        let puzzle = fpuzzles::puzzle(&parsed).map_err(on_line)?;
        return Ok(Unpacked::of(vec![Written { line: at.line, ..puzzle }]));
    }
    let mut context = object.context(outer);
    let has_rings = object.field(&fields::normalise(kinds::MESSAGE_CELLS)).is_some_and(is_set);
    let names_its_kind =
        object.field("kind").is_some() && (has_rings || fields::has_only_records(&context.kind));
    let is_own = |field: &JsonField| {
        fields::is_record_only(&field.name)
            && field.value.get().starts_with('[')
            && is_set(field.value)
    };
    if names_its_kind || fields.iter().any(is_own) {
        let record = serde_json::from_str(whole.get()).map_err(|cause| on_line(damaged(&cause)))?;
        return Ok(Unpacked::of(vec![Written::from_record(at.line, record)]));
    }
    let record = object.record(&context).map_err(on_line)?;
    let has_constraints =
        fields.iter().any(|field| fields::is_known_constraint(&field.name) && is_set(field.value));
    object.check_constraints(&context.kind).map_err(on_line)?;
    let (mut grids, sources) = object.own_grids(has_constraints)?;
    if grids.is_empty() && !has_constraints && record.clues.is_none() {
        if outer.neighbour.is_none() && object.lacks_its_puzzle() {
            let hint =
                either("give it `clues`, as `generate --format json` does", "give it `clues`");
            return Err(fault(at.line, "this record has no puzzle in it", hint));
        }
        let values = object.others().map(|field| field.value).collect();
        return Ok(Unpacked { puzzles: vec![], values, context });
    }
    if grids.is_empty() {
        // Constraints beside a wrapper would leave the clues in it behind.
        let is_wrapper = |field: &JsonField| {
            field.value.get().starts_with('{') && fields::grid_names().any(|it| it == field.name)
        };
        if object.others().any(is_wrapper) {
            let message = "this record's clues and its constraints are in different objects";
            let hint = either(
                "put `clues` beside them, as `generate --format json` does",
                "put `clues` beside them",
            );
            return Err(fault(at.line, message, hint));
        }
        grids.push(Written::new(at.line, vec![]));
    }
    let is_unread =
        |field: &&JsonField| !sources.iter().any(|&read| std::ptr::eq(read, field.value));
    let unread: Vec<&JsonField> = object.others().filter(is_unread).collect();
    if let [grid] = &mut grids[..] {
        object.remove_progress(grid, &unread);
    }
    let answer = object.answer();
    for grid in &mut grids {
        grid.line = at.line;
        grid.answer = answer.clone();
        grid.record.get_or_insert_with(|| Box::new(record.clone()));
    }
    // Other puzzles may lie beside this one, under any name.
    let values = unread.iter().map(|field| field.value).collect();
    context.neighbour = Some(Rc::new(Written::new(at.line, grids[0].tokens.clone())));
    Ok(Unpacked { puzzles: grids, values, context })
}

fn is_set(value: &RawValue) -> bool {
    serde_json::from_str(value.get()).is_ok_and(|value| fpuzzles::is_set(&value))
}

/// For each cell, whether it is given, if that is what a field says.
fn mask(field: &JsonField) -> Option<Vec<bool>> {
    let (_, marks_givens) = fields::flag(&field.name)?;
    let flags = grid::flags(field.value).filter(|flags| flags.contains(&true))?;
    Some(flags.into_iter().map(|flag| flag == marks_givens).collect())
}

impl<'a> JsonObject<'a, '_> {
    fn field(&self, name: &str) -> Option<&'a RawValue> {
        self.fields.iter().find(|field| field.name == name).map(|field| field.value)
    }

    fn parse<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let parsed = self.field(name).map(|value| serde_json::from_str::<Option<T>>(value.get()));
        parsed.unwrap_or(Ok(None)).map_err(|cause| damaged(&cause))
    }

    /// Parses a field, and ignores one of the wrong type: another program may use the name differently.
    fn try_parse<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.parse(name).ok().flatten()
    }

    /// The fields that may hold puzzles.
    fn others(&self) -> impl Iterator<Item = &JsonField<'a>> {
        use fields::{is_answer, is_known_constraint, is_progress};
        let is_taken = |name| is_answer(name) || is_progress(name) || is_known_constraint(name);
        self.fields.iter().filter(move |field| !is_taken(&field.name))
    }

    fn context(&self, outer: &Context) -> Context {
        let kind = fields::stated_kind(|name| self.try_parse::<String>(name));
        let side = |names: [&str; 3]| names.iter().find_map(|name| self.try_parse::<usize>(name));
        let rows = side(["boxheight", "boxrows", "blockheight"]);
        let columns = side(["boxwidth", "boxcols", "blockwidth"]);
        let boxes_of = |(rows, columns)| if rows > columns { Boxes::Tall } else { Boxes::Wide };
        let measured = rows.zip(columns).map(boxes_of);
        let boxes = self.try_parse("boxes").or(measured.map(|boxes| boxes.name().into()));
        Context {
            kind: kind.unwrap_or_else(|| outer.kind.clone()),
            boxes: boxes.or_else(|| outer.boxes.clone()),
            ..outer.clone()
        }
    }

    /// The record without its grid. A stored solution or grade is ignored, since both are recomputed.
    fn record(&self, context: &Context) -> Result<Record> {
        // Other programs mean other things by `size`, but they do not say `kind`.
        let size = if self.field("kind").is_some() { self.try_parse("size") } else { None };
        let mut own = vec![];
        for name in kinds::fixed_columns().iter().map(|column| column.field) {
            own.extend(self.parse(&fields::normalise(name))?.map(|value| OwnField { name, value }));
        }
        Ok(Record {
            size: size.unwrap_or(0),
            clues: self.try_parse("clues"),
            regions: self.regions()?,
            own,
            ..context.record()
        })
    }

    /// The `regions` field as letters. It may hold letters, or numbers in one list or in rows.
    fn regions(&self) -> Result<Option<String>> {
        let rows = self.try_parse::<Vec<Vec<usize>>>("regions").map(|rows| rows.concat());
        match rows.or_else(|| self.try_parse("regions")) {
            Some(numbers) => Ok(Some(kinds::region_letters(numbers))),
            None => self.parse("regions"),
        }
    }

    fn check_constraints(&self, kind: &str) -> Result<()> {
        let foreign = self.fields.iter().filter(|field| fields::is_foreign_constraint(&field.name));
        // `"killer": [...]` in a wrapper is a list of such puzzles, which name their own rules.
        let holds_records = |field: &JsonField| {
            let first = JsonNode::open(field.value).into_items().first().copied();
            let first = first.and_then(|item| serde_json::from_str::<Value>(item.get()).ok());
            first.is_some_and(|item| item.get("kind").is_some())
        };
        let mut used = foreign.filter(|field| !holds_records(field) && is_set(field.value));
        used.try_for_each(|field| fields::check_constraint(&field.key, kind))
    }

    fn grids_in(&self, field: &JsonField<'a>) -> Result<Vec<Written>, Fault> {
        if mask(field).is_some() {
            return Ok(vec![]);
        }
        let grids = grid::read(self.at.advance_to(field.value.get()), &JsonNode::open(field.value));
        let is_own = fields::PUZZLE.contains(&field.name.as_str());
        if is_own { grids } else { grids.or_else(Fault::unless_label) }
    }

    /// The object's own puzzles, and the values that they were read from. Fields are tried in the order
    /// of [`fields::grid_names`]. Any other field is tried if those hold only an answer, or if there
    /// are constraints that still lack their clues.
    fn own_grids(&self, has_constraints: bool) -> Result<(Vec<Written>, Vec<&'a RawValue>), Fault> {
        let is_open = |grid: &Written| !is_full(&grid.tokens);
        let mut full = vec![];
        let mut sources = vec![];
        for name in fields::grid_names() {
            let mut grids = vec![];
            for field in self.fields.iter().filter(|field| field.name == name) {
                let found = self.grids_in(field)?;
                sources.extend(found.first().map(|_| field.value));
                grids.extend(found);
            }
            if grids.iter().any(is_open) {
                return Ok((grids, sources));
            }
            full.extend(grids);
        }
        let mut open = vec![];
        for field in self.others().filter(|_| has_constraints || !full.is_empty()) {
            let found = self.grids_in(field)?;
            sources.extend(found.first().map(|_| field.value));
            open.extend(found.into_iter().filter(is_open));
        }
        Ok((if open.is_empty() { full } else { open }, sources))
    }

    /// Blanks a player's digits, where another field holds the grid as it began or marks its givens.
    fn remove_progress(&self, grid: &mut Written, others: &[&JsonField<'a>]) {
        for field in others {
            if let Some(mask) = mask(field).filter(|mask| mask.len() == grid.tokens.len()) {
                let keep =
                    |(&token, is_given): (&CellToken, bool)| if is_given { token } else { BLANK };
                grid.tokens = grid.tokens.iter().zip(mask).map(keep).collect();
            } else if let Ok([earlier]) = self.grids_in(field).as_deref()
                && earlier.is_like_clues()
                && earlier.is_within(&grid.tokens)
            {
                grid.tokens = earlier.tokens.clone();
            }
        }
    }

    fn answer(&self) -> Option<Vec<CellToken>> {
        let answers = self.fields.iter().filter(|field| fields::is_answer(&field.name));
        let grids = answers.filter_map(|field| self.grids_in(field).ok()).flatten();
        grids.map(|grid| grid.tokens).find(|tokens| is_full(tokens))
    }

    /// Whether the object names a puzzle, a kind or an answer, but no field could hold a puzzle.
    fn lacks_its_puzzle(&self) -> bool {
        let is_named = |field: &JsonField| {
            let is_number = field.value.get().starts_with(|symbol: char| symbol.is_ascii_digit());
            fields::PUZZLE.contains(&field.name.as_str())
                && (!is_number || field.value.get().len() > 12)
        };
        let has_kind =
            self.try_parse::<String>("kind").is_some_and(|kind| KindRef::named(&kind).is_some());
        let may_hold = |field: &JsonField<'a>| {
            field.value.get().starts_with(['{', '['])
                || !self.grids_in(field).is_ok_and(|grids| grids.is_empty())
        };
        (self.fields.iter().any(is_named) || has_kind || self.answer().is_some())
            && !self.others().any(may_hold)
    }
}
