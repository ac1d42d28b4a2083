//! The topics that come with the program.

use super::super::word::Lettering;
use super::{Topic, find_topic, is_any};
use crate::draw::bundled::bundled;
use crate::error::{Error, Result};
use crate::message::either;
use crate::named::normalise;
use crate::text::Words;
use serde::Deserialize;
use std::sync::{Arc, OnceLock};

/// What `topics` calls all those that suit a child.
pub const FOR_CHILDREN: &str = "children";
const BRITISH_REGIONS: [&str; 5] = ["GB", "IE", "AU", "NZ", "ZA"];
const AMERICAN_REGION: &str = "US";

#[derive(Debug, Deserialize)]
pub struct BuiltInTopic {
    #[serde(skip)]
    pub id: String,
    pub title: String,
    #[serde(default, rename = "children")]
    pub suits_children: bool,
    /// An adult's book takes it only after the others.
    #[serde(default)]
    mainly_children: bool,
    /// Parted by commas. `colour/color` gives the British form and the American one.
    words: String,
}

impl BuiltInTopic {
    /// With no region, only the words that are right on both sides of the Atlantic.
    pub fn words(&self, language: &Words) -> impl Iterator<Item = &str> {
        let region = language.tag.as_ref().and_then(|tag| tag.region);
        let is_in =
            move |regions: &[&str]| region.is_some_and(|own| regions.contains(&own.as_str()));
        let forms = self.words.split(", ").map(move |word| match word.split_once('/') {
            None => word,
            Some((british, _)) if is_in(&BRITISH_REGIONS) => british,
            Some((_, american)) if is_in(&[AMERICAN_REGION]) => american,
            Some(_) => "",
        });
        forms.filter(|word| !word.is_empty())
    }
}

/// None in a language that is not built in. A language file that names none is taken for English.
pub fn built_in_topics(words: &Words) -> &'static [BuiltInTopic] {
    macro_rules! by_language {
        ($($tag:literal)*) => {
            match words.language().unwrap_or("en") {
                $($tag => {
                    static TOPICS: OnceLock<Vec<BuiltInTopic>> = OnceLock::new();
                    TOPICS.get_or_init(|| parse(&bundled!(concat!("templates/topics/", $tag, ".toml"))))
                })*
                _ => &[],
            }
        };
    }
    by_language!("en" "de" "fr" "es" "it" "pt" "nl")
}

fn parse(file: &[u8]) -> Vec<BuiltInTopic> {
    const SOUND: &str = "a built-in file of topics is sound";
    let topic =
        |(id, table): (String, toml::Value)| BuiltInTopic { id, ..table.try_into().expect(SOUND) };
    toml::from_slice::<toml::Table>(file).expect(SOUND).into_iter().map(topic).collect()
}

/// The topics that a section asks for.
#[derive(Debug)]
pub struct Chosen {
    pub topics: Vec<Topic>,
    /// Whether it has named them.
    pub is_in_order: bool,
    /// So many of them, from the first, are to be used before the rest.
    pub favoured: usize,
}

pub fn chosen(
    names: &[String],
    is_for_children: bool,
    words: &Words,
    lettering: &Lettering,
) -> Result<Chosen> {
    let all = built_in_topics(words);
    if all.is_empty() {
        let error = Error::request("there are no built-in topics in this book's language");
        return Err(error.hint("give it your own `words`"));
    }
    let spelt = |topic: &BuiltInTopic| {
        let spelt = |word: &str| {
            Arc::new(lettering.listed(&word.replace('\'', "’"), lettering.language() == "de"))
        };
        Topic { title: words.curled(&topic.title), words: topic.words(words).map(spelt).collect() }
    };
    let asks_for_children = matches!(names, [only] if normalise(only) == FOR_CHILDREN);
    if is_any(names) || asks_for_children {
        let is_for_children = is_for_children || asks_for_children;
        let suited = all.iter().filter(|topic| topic.suits_children || !is_for_children);
        let (last, first): (Vec<_>, Vec<_>) =
            suited.partition(|topic| topic.mainly_children && !is_for_children);
        let favoured = first.len();
        return Ok(Chosen {
            topics: first.into_iter().chain(last).map(spelt).collect(),
            is_in_order: false,
            favoured,
        });
    }
    let known = Vec::from_iter(all.iter().map(|topic| vec![&*topic.id, &*topic.title]));
    let named = |name: &String| match find_topic(name, &known) {
        Ok(index) => Ok(spelt(&all[index])),
        Err(error) => Err(error.hint(either("`puzzlebook list topics` shows them all", ""))),
    };
    Ok(Chosen {
        topics: names.iter().map(named).collect::<Result<_>>()?,
        is_in_order: true,
        favoured: names.len(),
    })
}
