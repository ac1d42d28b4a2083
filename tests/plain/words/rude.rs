//! A naive search for the rude words that have arisen by accident.

use super::grid::{Grid, Run};
use super::search;
use super::spelling::spelt;
use serde_json::Value;
use std::collections::HashMap;
use std::sync::LazyLock;

/// How a language's grids are spelt, as a record names it.
pub fn spelling_of(language: &str) -> &'static str {
    match language {
        "de" => "german",
        "es" => "spanish",
        "en" | "fr" | "it" | "pt" | "nl" => "plain",
        _ => "exact",
    }
}

/// The rude words for a book in `language`, in small letters: its own, English and Russian ones.
pub fn words(language: &str) -> &'static [Vec<char>] {
    static BY_LANGUAGE: LazyLock<HashMap<String, Vec<Vec<char>>>> = LazyLock::new(|| {
        let file = include_str!("../../../templates/rude-words/words.toml");
        let file: HashMap<String, HashMap<String, String>> = toml::from_str(file).unwrap();
        let for_language = |language: &String| {
            let lists = [language, "en", "ru"].into_iter().flat_map(|own| file[own].values());
            let words = lists.flat_map(|list| list.split(' '));
            let mut words = Vec::from_iter(words.map(|word| spelt(word, spelling_of(language))));
            words.sort();
            words.dedup();
            (language.clone(), words)
        };
        file.keys().map(for_language).collect()
    });
    BY_LANGUAGE.get(language).unwrap_or(&BY_LANGUAGE["en"])
}

/// One of `rude` that can be read in a word search, other than wholly inside a listed word or a
/// word of the message.
pub fn arisen(record: &Value, rude: &[Vec<char>]) -> Option<String> {
    let (mut grid, runs) = (Grid::of(record), search::runs(record).unwrap());
    grid.cells.iter_mut().for_each(|letter| *letter = letter.to_lowercase().next().unwrap());
    let mut leftover = search::leftover(&grid, &runs).into_iter();
    let mut meant = Vec::from_iter(runs.into_iter().map(|run| run.cells));
    for word in search::message(record) {
        meant.push(leftover.by_ref().take(word.len()).collect());
    }
    let is_meant = |run: &Run| meant.iter().any(|cells| run.is_inside(cells));
    let has_arisen = |word: &&Vec<char>| grid.find(word).iter().any(|run| !is_meant(run));
    rude.iter().find(has_arisen).map(String::from_iter)
}
