//! The printed words: a language file, with the book's own labels over it.

use super::node::Node;
use super::value::path_in;
use crate::error::{Error, Origin, Result, quoted};
use crate::files::{self, Limit};
use crate::kinds::{KindRef, paint::Symbols};
use crate::logic::Digit;
use crate::named::{Named, fold, list};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;
use std::sync::LazyLock;

/// Each language's tag, its name and its words.
pub const LANGUAGES: &[(&str, &str, &str)] = &[
    ("en", "English", include_str!("../../templates/languages/en.toml")),
    ("de", "German", include_str!("../../templates/languages/de.toml")),
    ("fr", "French", include_str!("../../templates/languages/fr.toml")),
    ("es", "Spanish", include_str!("../../templates/languages/es.toml")),
    ("it", "Italian", include_str!("../../templates/languages/it.toml")),
    ("pt", "Portuguese", include_str!("../../templates/languages/pt.toml")),
    ("nl", "Dutch", include_str!("../../templates/languages/nl.toml")),
];

#[derive(Debug, Clone)]
pub struct Words {
    /// The language's tag; none for a user's file.
    pub tag: Option<String>,
    words: BTreeMap<String, String>,
    /// The words that the user wrote, which no one has checked the fonts against.
    pub own: Vec<(String, Origin)>,
}

fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

impl Words {
    pub fn english() -> &'static Words {
        static ENGLISH: LazyLock<Words> = LazyLock::new(|| {
            let words = toml::from_str(LANGUAGES[0].2).expect("the built-in English is sound");
            Words { tag: Some("en".into()), words, own: vec![] }
        });
        &ENGLISH
    }

    /// A built-in language by tag (`pt-BR` is `pt`) or name, or a file. English fills any gaps.
    pub(super) fn load(name: &str, folder: &Path) -> Result<Self> {
        let mut words = Self::english().clone();
        let folded = fold(name);
        let primary = folded.split('_').next();
        let built_in =
            LANGUAGES.iter().find(|known| primary == Some(known.0) || fold(known.1) == folded);
        let path = path_in(folder, name);
        if files::is_own_file(name, &path) {
            let text = files::read_text(&path, Limit::SPEC).map_err(Error::into_request)?;
            words.overlay(&Node::parse(path.display().to_string(), text)?)?;
            words.tag = None;
        } else if let Some(&(tag, _, text)) = built_in {
            words.overlay(&Node::parse(tag.into(), text.into())?)?;
            (words.tag, words.own) = (Some(tag.into()), vec![]);
        } else {
            let tags = list(LANGUAGES.iter().map(|known| known.0), "or");
            return Err(Error::request(format!("unknown language {}", quoted(name)))
                .hint(format!("use {tags}, or a .toml file of your own; `puzzlebook list languages en` prints one")));
        }
        Ok(words)
    }

    pub(super) fn overlay(&mut self, table: &Node) -> Result<()> {
        let english = &Self::english().words;
        for entry in table.entries()? {
            let key = fold(&entry.key);
            let Some(model) = english.get(&key) else {
                return Err(entry.unknown(&english.keys().map(String::as_str).collect::<Vec<_>>()));
            };
            let text = entry.value.text("text in quotes")?;
            if let Some(stray) =
                placeholders(text).find(|name| !placeholders(model).any(|known| known == *name))
            {
                let error =
                    entry.value.fault(format!("`{key}` has no placeholder {}", quoted(stray)));
                return Err(error.hint(format!("in English it is \"{model}\"")));
            }
            self.own.push((key.clone(), entry.value.origin.clone()));
            self.words.insert(key, text.into());
        }
        Ok(())
    }

    /// The same words, but for one.
    pub fn with(&self, key: &str, text: &str) -> Self {
        let mut changed = self.clone();
        changed.words.insert(key.into(), text.into());
        changed
    }

    pub fn entries(&self) -> impl Iterator<Item = (&String, &String)> {
        self.words.iter()
    }

    pub fn get(&self, key: &str) -> &str {
        let word = self.words.get(key);
        debug_assert!(word.is_some(), "no word for `{key}`");
        word.map_or("", String::as_str)
    }

    /// The name of a level, a kind, a technique or the like.
    pub fn name(&self, thing: impl Named) -> &str {
        self.get(&fold(thing.name()))
    }

    pub fn rules(&self, kind: KindRef, size: usize, symbols: Symbols) -> String {
        let last = symbols.text(size as Digit).unwrap_or_default();
        let named = self.fill(symbols.name(), &[("last", &last)]);
        self.fill(&kind.rules_key(size), &[("symbols", &named)])
    }

    /// The word for `key`, with its placeholders filled in.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut pieces = self.get(key).split('{');
        let mut text = pieces.next().unwrap_or("").to_owned();
        for piece in pieces {
            let filled = piece.split_once('}').and_then(|(name, rest)| {
                values
                    .iter()
                    .find(|value| value.0 == name)
                    .map(|value| format!("{}{rest}", value.1))
            });
            text += &filled.unwrap_or_else(|| format!("{{{piece}"));
        }
        text
    }
}
