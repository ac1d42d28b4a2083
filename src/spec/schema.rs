//! The spec's JSON Schema, for editors.

use super::keys::{BookKeys, SectionKeys};
use super::table::Keys;
use serde_json::{Value as Json, json};

pub fn schema() -> Json {
    let mut defaults = BookKeys::schema();
    for (name, property) in
        SectionKeys::properties().into_iter().filter(|key| !BookKeys::has(&key.0))
    {
        defaults["properties"][name] = property;
    }
    let mut book = defaults.clone();
    book["required"] = json!(["name"]);
    book["properties"]["section"] = json!({
        "description": "The book's runs of puzzles. A book with none is one section.",
        "type": "array",
        "items": SectionKeys::schema(),
    });
    defaults["description"] = "Any book or section key, for every book in the file.".into();
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "puzzlebook spec",
        "type": "object",
        "properties": {
            "defaults": defaults,
            "book": { "description": "The books.", "type": "array", "minItems": 1, "items": book },
        },
        "required": ["book"],
        "additionalProperties": false,
    })
}
