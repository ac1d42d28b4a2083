//! The words that must not arise by accident.

use super::super::orthography::Orthography;
use super::super::word::Lettering;
use crate::draw::bundled::bundled;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};

/// Readers of any language know the English ones, and the Russian ones can arise only in Cyrillic.
const ALWAYS: [&str; 2] = ["en", "ru"];

#[derive(Deserialize)]
struct List {
    listed: String,
    #[serde(default)]
    added: String,
}

/// As a grid would spell them. A reader sees a word with its accent dropped, too.
pub fn words(lettering: &Lettering) -> Vec<Vec<char>> {
    let lists: BTreeMap<String, List> =
        toml::from_slice(&bundled!("templates/rude-words/words.toml"))
            .expect("the built-in file of rude words is sound");
    let own = match lettering.language() {
        "nb" | "nn" => "no",
        other => other,
    };
    let lists = ALWAYS.into_iter().chain([own]).filter_map(|language| lists.get(language));
    let texts = Vec::from_iter(
        lists.flat_map(|list| [&list.listed, &list.added]).map(|text| lettering.cased(text)),
    );
    let words = texts.iter().flat_map(|text| text.split_whitespace());
    let spellings = words
        .flat_map(|word| [lettering.orthography, Orthography::Plain].map(|own| own.letters(word)));
    BTreeSet::from_iter(spellings).into_iter().collect()
}
