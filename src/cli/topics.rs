//! `list topics`.

use super::flags;
use crate::error::{Error, Result, quoted};
use crate::kinds::word_puzzles::{BuiltInTopic, built_in_topics};
use crate::named::normalise;
use crate::spec::Overrides;
use crate::text::Words;
use itertools::Itertools;

/// A language's topics; or, if `name` is one of them, its words as a file that can be edited.
/// `name` may also be the language.
pub fn listing(name: Option<&str>, language: Option<&str>) -> Result<String> {
    let words = load(language.unwrap_or("en"))?;
    let Some(name) = name else { return Ok(table(&words)) };
    let topics = built_in_topics(&words);
    let is_named = |topic: &&BuiltInTopic| {
        [&topic.id, &topic.title].map(|own| normalise(own)).contains(&normalise(name))
    };
    if let Some(topic) = topics.iter().find(is_named) {
        return Ok(format!("# {}\n{}\n", topic.title, topic.words(&words).join("\n")));
    }
    load(name).map(|words| table(&words)).map_err(|_| {
        let ids = Vec::from_iter(topics.iter().map(|topic| topic.id.as_str()));
        Error::request(format!("there is no topic {}", quoted(name))).suggest(name, &ids)
    })
}

fn load(language: &str) -> Result<Words> {
    Ok(flags::spec_of("list", &[("language", language)])?.book(None, Overrides::default())?.words)
}

fn table(words: &Words) -> String {
    let line = |topic: &BuiltInTopic| {
        let (id, title, count) = (&topic.id, &topic.title, topic.words(words).count());
        let mark = if topic.suits_children { ", suits children" } else { "" };
        format!("  {id:<24} {title:<25} {count} words{mark}\n")
    };
    format!("Topics\n{}", String::from_iter(built_in_topics(words).iter().map(line)))
}
