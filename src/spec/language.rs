//! Loading a book's language, and laying its own labels over it.

use super::node::{Entry, Node};
use crate::error::{Error, Result, quoted};
use crate::named::{closest, fold, list};
use crate::text::{LANGUAGES, QUOTED, Words};
use crate::world::Folder;
use icu_locale_core::LanguageIdentifier;

/// The key with which a user's file names its language.
const TAG: &str = "tag";

/// Keys that users' files may hold but that no book prints, each with the key that does its job.
const RETIRED: [(&str, &str); 4] = [
    ("hint_step", "step"),
    ("hint_frees", "step_places"),
    ("lesson_places", "step_places"),
    ("lesson_strikes", "step_removes"),
];

/// A built-in language by tag (`pt-BR` is `pt`) or name, or a file. English fills any gaps.
pub fn load(name: &str, folder: &Folder) -> Result<Words> {
    let mut words = Words::english().clone();
    let folded = fold(name);
    let primary = folded.split('_').next();
    let built_in =
        LANGUAGES.iter().find(|known| primary == Some(known.tag) || fold(known.name) == folded);
    if let Some(file) = folder.own_file(name) {
        (words.tag, words.is_built_in) = (None, false);
        for entry in Node::load(&file)?.entries()? {
            if entry.name() == TAG {
                words.tag = Some(read_tag(&entry.value)?);
            } else {
                set_word(&mut words, entry)?;
            }
        }
    } else if let Some(language) = built_in {
        overlay(&mut words, &Node::parse(language.tag.into(), language.file.into())?)?;
        words.tag = language.tag.parse().ok();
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
    let built_in = LANGUAGES.iter().find(|known| words.language() == Some(known.tag));
    if let Some(language) = built_in.filter(|_| words.is_built_in) {
        overlay(words, &Node::parse(language.tag.into(), language.for_children.into())?)?;
        words.own.clear();
    }
    Ok(())
}

/// Puts the words of `table` in place of those that have the same keys.
pub fn overlay(words: &mut Words, table: &Node) -> Result<()> {
    table.entries()?.iter().try_for_each(|entry| set_word(words, entry))
}

fn set_word(words: &mut Words, entry: &Entry) -> Result<()> {
    let key = fold(&entry.key);
    if let Some(&retired) = RETIRED.iter().find(|(known, _)| *known == key) {
        words.retired.insert(retired);
        return Ok(());
    }
    let model = Words::english().find(&key).ok_or_else(|| unknown_word(entry))?;
    let text = entry.value.text("text in quotes")?;
    let is_stray = |name: &&str| !placeholders(model).any(|known| known == *name);
    if let Some(stray) = placeholders(text).find(is_stray) {
        let error = entry.value.fault(format!("`{key}` has no placeholder {}", quoted(stray)));
        return Err(error.hint(format!("in English it is \"{model}\"")));
    }
    if model.contains(QUOTED) && !text.contains(QUOTED) {
        let error = entry.value.fault(format!("`{key}` needs {QUOTED} between its two marks"));
        return Err(error.hint(format!("in English it is \"{model}\"")));
    }
    words.set(&key, text);
    words.own.push((key, entry.value.origin.clone()));
    Ok(())
}

/// There are too many keys to list.
fn unknown_word(entry: &Entry) -> Error {
    let known: Vec<&str> = Words::english().entries().map(|(key, _)| key.as_str()).collect();
    let hint = match closest(&entry.key, &known) {
        _ if entry.name() == TAG => "put it in a file, and name that as the `language`".into(),
        Some(key) => format!("did you mean `{key}`?"),
        None => "`puzzlebook list languages en` shows every key".into(),
    };
    Error::request(format!("unknown key {}", quoted(&entry.key))).at(&entry.origin).hint(hint)
}

fn read_tag(node: &Node) -> Result<LanguageIdentifier> {
    let wanted = "a language tag, such as \"tr\" or \"pt-BR\"";
    node.text(wanted)?.trim().replace('_', "-").parse().map_err(|_| node.expected(wanted))
}

fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}
