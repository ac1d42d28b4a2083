//! Errors and findings as data, for the page to word and to link.

use super::state::part_name;
use crate::edition::LaidOut;
use crate::error::Error;
use crate::finding::{Finding, Remedy};
use crate::spec::editing::{KeyPath, Outline};
use serde_json::{Value as Json, json};

/// An error, for the page to set out beside `field`.
pub fn problem(error: &Error, field: Option<KeyPath>) -> Json {
    let (message, hints) = error.in_form();
    json!({
        "message": message,
        "hints": hints,
        "atTerminal": { "message": error.message(), "hints": error.hints() },
        "place": error.place().map(|place| format!("{}, line {}", place.file, place.line)),
        "file": error.place().map(|place| place.file),
        "line": error.quoted_line(),
        "field": field,
    })
}

/// The error that stops `book`. It may lie in another: its original, or any that cannot be read.
pub fn problem_of_book(error: &Error, outline: Option<&Outline>, book: Option<&str>) -> Json {
    let field_in = |book: &str| outline?.field_to_mend(error, book);
    let field = book.and_then(field_in);
    let others = outline.filter(|_| field.is_none()).map(Outline::names).unwrap_or_default();
    let mut problem = problem(error, field);
    problem["elsewhere"] = json!(others.iter().find_map(|book| {
        let KeyPath { section, keys } = field_in(book)?;
        Some(json!({ "book": book, "section": section, "keys": keys }))
    }));
    problem
}

pub fn finding(finding: &Finding, laid_out: &LaidOut) -> Json {
    let place = laid_out.page_of(&finding.subject);
    json!({
        "severity": finding.severity,
        "rule": finding.rule,
        "message": finding.form_message,
        "atTerminal": finding.message,
        "place": place.map(|(part, page)| json!({ "part": part_name(part), "page": page })),
        "remedy": match &finding.remedy {
            Remedy::Setting { section, keys } => {
                let book = &laid_out.manuscript.book.owner_of(*section, keys[0]).name;
                json!({ "book": book, "section": section, "keys": keys })
            }
            Remedy::Freeze => "freeze".into(),
            Remedy::FewerToThePage | Remedy::OutsideTheBook => Json::Null,
        },
    })
}
