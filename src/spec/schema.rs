//! The spec's JSON Schema, for editors.

use super::keys::{BookKeys, SectionKeys};
use super::spelling;
use super::table::Keys;
use serde_json::{Value as Json, json};

pub fn schema() -> Json {
    let mut defaults = BookKeys::schema();
    let section = SectionKeys::schema();
    for name in SectionKeys::names().into_iter().filter(|name| !BookKeys::has(name)) {
        defaults["properties"][name] = section["properties"][name].clone();
    }
    let mut book = defaults.clone();
    require(&mut book, "name");
    book["properties"]["section"] =
        tables(section, "The book's runs of puzzles. A book with none is one section.");
    defaults["description"] = "Any book or section key, for every book in the file.".into();
    let mut books = tables(book, "The books.");
    books["minItems"] = 1.into();
    let mut schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "puzzlebook spec",
        "type": "object",
        "properties": { "defaults": defaults, "book": books },
        "required": ["book"],
        "additionalProperties": false,
    });
    allow_other_spellings(&mut schema, "#");
    schema
}

/// A list of tables, or one alone: `[book]` serves for `[[book]]`.
fn tables(table: Json, description: &str) -> Json {
    json!({ "description": description, "type": ["array", "object"], "items": table })
}

/// The pattern of a key in every spelling that is read.
fn key_pattern(key: &str) -> String {
    let american = key.replace("colour", "color");
    let mut names = vec![key, &american, if key == "picture" { "image" } else { key }];
    names.sort_unstable();
    names.dedup();
    spelling::anchored(&spelling::any_of(names))
}

/// Makes `key` required in any spelling, by refusing a table in which no key matches it.
pub fn require(table: &mut Json, key: &str) {
    let others = json!({ "propertyNames": { "not": { "pattern": key_pattern(key) } } });
    table["anyOf"] = json!([{ "required": [key] }, { "not": others }]);
}

/// Adds a `patternProperties` entry for every key, so that its other spellings are checked by the
/// same schema. `path` is the JSON pointer to `schema`.
fn allow_other_spellings(schema: &mut Json, path: &str) {
    let Some(fields) = schema.as_object_mut() else { return };
    let mut patterns = serde_json::Map::new();
    for (keyword, value) in fields.iter_mut() {
        match (keyword.as_str(), value) {
            ("properties", Json::Object(keys)) => {
                for (key, value) in keys {
                    let path = format!("{path}/properties/{key}");
                    allow_other_spellings(value, &path);
                    patterns.insert(key_pattern(key), json!({ "$ref": path }));
                }
            }
            ("anyOf", Json::Array(choices)) => {
                for (index, choice) in choices.iter_mut().enumerate() {
                    allow_other_spellings(choice, &format!("{path}/anyOf/{index}"));
                }
            }
            ("items", item) => allow_other_spellings(item, &format!("{path}/items")),
            _ => {}
        }
    }
    if !patterns.is_empty() {
        fields.insert("patternProperties".into(), patterns.into());
    }
    // A table that stands for a list of one is checked as an item of that list.
    if fields.get("type") == Some(&json!(["array", "object"])) {
        fields.insert("if".into(), json!({ "type": "object" }));
        fields.insert("then".into(), json!({ "$ref": format!("{path}/items") }));
    }
}
