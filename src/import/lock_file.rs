//! The format of a lock file: its version, and the checksum of its puzzles.

use crate::error::{Error, Result};
use crate::kinds::{Column, OwnField, Record, fixed_columns};
use crate::message::either;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

/// Every later version must read every format up to its own.
pub const FORMAT: i64 = 1;

/// Reads as much of the lock called `name` as `T` has fields for. An error comes with its line.
pub fn parse<T: DeserializeOwned>(text: &str, name: &str) -> Result<T, (usize, Error)> {
    // Read on its own, since a newer format may not parse at all.
    match text.lines().find_map(format_number) {
        Some(1..=FORMAT) => {}
        Some(newer) if newer > FORMAT => {
            let message =
                format!("{name} is in lock format {newer}, and this version reads up to {FORMAT}");
            return Err((
                1,
                Error::failure(message)
                    .hint(either("install a newer puzzlebook", "open it with a newer version")),
            ));
        }
        _ => return Err((1, damaged(name, "it has no format number"))),
    }
    toml::from_str(text).map_err(|cause| {
        let before = cause.span().map_or(0, |span| text.floor_char_boundary(span.start));
        let line = text[..before].matches('\n').count() + 1;
        (line, damaged(name, cause.message()))
    })
}

/// The number in a line such as `format = 1`.
pub fn format_number(line: &str) -> Option<i64> {
    line.strip_prefix("format")?.trim().strip_prefix('=')?.trim().parse().ok()
}

/// The checksum of a lock's puzzles, which catches one that is lost, moved or regraded. What goes
/// into it for a given record is part of the format, and must never change.
pub fn checksum<'a>(
    sections: impl Iterator<Item = impl IntoIterator<Item = &'a Record>>,
) -> String {
    let mut digest = Sha256::new();
    for section in sections {
        for record in section {
            // The fields that have a fixed column have fixed places here too.
            let mut fixed = (fixed_columns().iter())
                .map(|column| (column.checksummed)(record.own_field(column.field)));
            let problem = (&record.kind, record.size, &record.clues, &record.regions, fixed.next());
            let rest = Vec::from_iter(fixed);
            let hundredths = record.effort.map(|effort| (effort * 100.0).round() as u64);
            let grade = (record.level, &record.hardest, record.score, hundredths);
            digest.update(serde_json::json!([problem, rest, record.solution, grade]).to_string());
            digest.update(record.boxes.as_deref().unwrap_or(""));
            digest.update(record.height.map_or(String::new(), |rows| format!("height={rows}")));
            let others = record.own.iter().filter(|field| !Column::is_fixed(field.name));
            for OwnField { name, value } in others {
                // A lock may list the keys of a table in another order.
                let mut value = value.clone();
                value.sort_all_objects();
                digest.update(format!("{name}={value}"));
            }
        }
        digest.update("\n");
    }
    hex(&digest.finalize())
}

pub fn hex(digest: &[u8]) -> String {
    digest.iter().take(16).map(|byte| format!("{byte:02x}")).collect()
}

pub fn damaged(name: &str, cause: &str) -> Error {
    Error::failure(format!("{name} is damaged: {cause}"))
        .hint(either("restore it from a backup; `puzzlebook freeze BOOK --force` writes a new one, whose puzzles may differ", "restore it from a backup, or press `Unfreeze`, after which the puzzles may differ"))
}
