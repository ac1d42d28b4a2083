//! The formats that name their parts: JSON records, CSV of records, and OpenSudoku's XML.

use super::line::{Line, classify};
use super::{Content, Found};
use crate::error::Error;
use crate::kinds::Record;
use quick_xml::events::Event;
use serde_json::Value;

/// The file's entries, if it is in one of these formats.
pub(super) fn read(text: &str) -> Option<Box<dyn Iterator<Item = Found> + '_>> {
    let mut offset = 0;
    // A title or comments may come first, but no puzzle of another format.
    for (index, line) in text.split_inclusive('\n').enumerate().take(200) {
        let (rest, start) = (&text[offset..], line.trim_start());
        let is_array =
            start.starts_with('[') && rest.trim_start()[1..].trim_start().starts_with('{');
        if start.starts_with('{') || is_array {
            return Some(Box::new(json(rest, index + 1)));
        }
        if start.starts_with("<?xml") || start.starts_with("<opensudoku") {
            return Some(Box::new(xml(rest, index + 1).into_iter()));
        }
        if let Some(separator) = record_heading(line) {
            return Some(Box::new(table(rest, separator, index + 1)));
        }
        if matches!(classify(line.trim_end()), Line::Puzzle(..)) {
            break;
        }
        offset += line.len();
    }
    None
}

/// Records one after another or in an array, on one line each or spread over many.
fn json(mut rest: &str, mut line: usize) -> impl Iterator<Item = Found> {
    std::iter::from_fn(move || {
        loop {
            let start = rest.trim_start_matches(|c: char| c.is_whitespace() || "[],".contains(c));
            line += rest[..rest.len() - start.len()].matches('\n').count();
            rest = start;
            if !rest.starts_with('#') && !rest.starts_with("//") {
                break;
            }
            rest = &rest[rest.find('\n')?..];
        }
        let (text, first_line) = (std::mem::take(&mut rest), line);
        let mut records = serde_json::Deserializer::from_str(text).into_iter();
        Some(match records.next()?.and_then(ungraded) {
            Ok(record) => {
                let (read, after) = text.split_at(records.byte_offset());
                (rest, line) = (after, line + read.matches('\n').count());
                Ok((first_line, Content::Record(Box::new(record))))
            }
            Err(cause) => {
                let message = cause.to_string();
                let message = message.split(" at line ").next().unwrap_or("");
                let error = Error::failure(format!("this JSON record is damaged: {message}"));
                Err((
                    first_line + cause.line().saturating_sub(1),
                    error.hint("`puzzlebook generate --format json` shows the form"),
                ))
            }
        })
    })
}

/// Every puzzle is solved and graded afresh, so another program's opinion may take any form.
fn ungraded(mut fields: serde_json::Map<String, Value>) -> serde_json::Result<Record> {
    for field in ["solution", "level", "hardest", "score", "effort", "status"] {
        fields.remove(field);
    }
    serde_json::from_value(fields.into())
}

/// The separator, if `line` is the heading of a table that this program wrote.
fn record_heading(line: &str) -> Option<u8> {
    [b',', b';', b'\t'].into_iter().find(|&separator| {
        let names = line
            .split(char::from(separator))
            .map(|name| name.trim().trim_matches('"').to_lowercase());
        names.filter(|name| ["kind", "size", "clues", "cages"].contains(&name.as_str())).count()
            == 4
    })
}

fn table(text: &str, separator: u8, first_line: usize) -> impl Iterator<Item = Found> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).flexible(true).trim(csv::Trim::All).comment(Some(b'#'));
    let mut reader = builder.from_reader(text.as_bytes());
    let names: Vec<String> =
        reader.headers().into_iter().flatten().map(str::to_lowercase).collect();
    let rows = reader
        .into_records()
        .flatten()
        .filter(|row| row.iter().filter(|field| !field.is_empty()).count() > 1);
    rows.map(move |row| {
        let line = first_line + row.position().map_or(1, |place| place.line() as usize) - 1;
        let field = |name: &str| {
            row.get(names.iter().position(|known| known == name)?).filter(|text| !text.is_empty())
        };
        if let Some(Line::Damaged(error)) = field("clues").map(classify) {
            return Err((line, error));
        }
        let record = Record::from_columns(field).map_err(|error| (line, error))?;
        Ok((line, Content::Record(Box::new(record))))
    })
}

fn xml(text: &str, first_line: usize) -> Vec<Found> {
    let mut reader = quick_xml::Reader::from_str(text);
    let (mut found, mut counted, mut line) = (vec![], 0, first_line);
    loop {
        let event = reader.read_event();
        let end = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..end].iter().filter(|&&byte| byte == b'\n').count();
        counted = end;
        match event {
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.name().as_ref() == "game" => {
                let data = tag.try_get_attribute("data").ok().flatten();
                found.push(match data.map(|data| classify(&data.value)) {
                    Some(Line::Puzzle(cells)) => Ok((line, Content::Cells(cells))),
                    Some(Line::Damaged(error)) => Err((line, error)),
                    _ => {
                        Err((line, Error::failure("this game's `data` is not a line of 81 cells")))
                    }
                });
            }
            Ok(Event::Eof) => return found,
            Ok(_) => {}
            Err(cause) => {
                found.push(Err((line, Error::failure(format!("this XML is damaged: {cause}")))));
                return found;
            }
        }
    }
}
