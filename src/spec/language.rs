//! Loading a book's language, and laying its own labels over it.

use super::node::Node;
use crate::error::{Error, Result, quoted};
use crate::named::{fold, list};
use crate::text::{LANGUAGES, Words};
use crate::world::Folder;

/// A built-in language by tag (`pt-BR` is `pt`) or name, or a file. English fills any gaps.
pub fn load(name: &str, folder: &Folder) -> Result<Words> {
    let mut words = Words::english().clone();
    let folded = fold(name);
    let primary = folded.split('_').next();
    let built_in =
        LANGUAGES.iter().find(|known| primary == Some(known.tag) || fold(known.name) == folded);
    if let Some(file) = folder.own_file(name) {
        overlay(&mut words, &Node::load(&file)?)?;
        words.tag = None;
    } else if let Some(language) = built_in {
        overlay(&mut words, &Node::parse(language.tag.into(), language.file.into())?)?;
        words.tag = Some(language.tag.into());
        words.own.clear();
    } else {
        let tags = list(LANGUAGES.iter().map(|known| known.tag), "or");
        return Err(Error::request(format!("unknown language {}", quoted(name))).hint(format!(
            "use {tags}, or a .toml file of your own; `puzzlebook list languages en` prints one"
        )));
    }
    Ok(words)
}

/// Puts a built-in language's words for children in place. A user's file is left as it is.
pub fn simplify(words: &mut Words) -> Result<()> {
    if let Some(language) = LANGUAGES.iter().find(|known| words.tag.as_deref() == Some(known.tag)) {
        overlay(words, &Node::parse(language.tag.into(), language.for_children.into())?)?;
        words.own.clear();
    }
    Ok(())
}

/// Puts the words of `table` in place of those that have the same keys.
pub fn overlay(words: &mut Words, table: &Node) -> Result<()> {
    let english = Words::english();
    for entry in table.entries()? {
        let key = fold(&entry.key);
        let Some(model) = english.find(&key) else {
            let known: Vec<&str> = english.entries().map(|(key, _)| key.as_str()).collect();
            return Err(entry.unknown(&known));
        };
        let text = entry.value.text("text in quotes")?;
        let is_stray = |name: &&str| !placeholders(model).any(|known| known == *name);
        if let Some(stray) = placeholders(text).find(is_stray) {
            let error = entry.value.fault(format!("`{key}` has no placeholder {}", quoted(stray)));
            return Err(error.hint(format!("in English it is \"{model}\"")));
        }
        words.set(&key, text);
        words.own.push((key, entry.value.origin.clone()));
    }
    Ok(())
}

fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}
