//! Findings about the user's language file and labels.

use super::transcript::{TemplatePattern, Transcript};
use crate::content::{Block, Text};
use crate::finding::Finding;
use crate::named::{Named, list};
use crate::spec::{Book, FileContent};
use crate::text::{Word, WordPath, Words};
use std::cmp::Reverse;
use std::collections::HashSet;

/// A note that the user wrote words which no book prints.
pub fn retired_keys(words: &Words) -> Option<Finding> {
    let pairs = words.retired.iter().map(|(key, heir)| format!("`{key}` (see `{heir}`)"));
    let message = format!(
        "hints and lessons always give their reasons, so these words are not printed and can be deleted: {}",
        list(pairs, "and")
    );
    (!words.retired.is_empty()).then(|| Finding::note("language", message))
}

/// A warning that lists the keys which the language file lacks, and whose English is in `text`.
/// That is the text of `part`, such as "the cover".
pub fn english_words(text: &str, part: &str, book: &Book) -> Option<Finding> {
    let words = &book.words;
    if !words.has_foreign_base() {
        return None;
    }
    let own: HashSet<&str> =
        words.own.iter().filter_map(|(key, _)| key.split('.').next()).collect();
    let gaps: Vec<(&WordPath, &str)> = (WordPath::all().iter())
        .filter(|path| !own.contains(&*path.flat_key()))
        .filter_map(|path| Some((path, words.find(&path.flat_key())?)))
        .collect();
    let printed = printed_templates(text, gaps.iter().map(|&(_, template)| template), book);
    let keys = gaps.iter().filter(|(_, template)| printed.contains(template));
    let keys = list(keys.map(|(path, _)| format!("`{path}`")), "and");
    let or_tag =
        if words.tag.is_none() { ", or give the file a `tag`, such as \"en\"" } else { "" };
    let message = format!(
        "the language file lacks some words, so {part} has them in English: {keys}; translate them from `puzzlebook list languages en`{or_tag}"
    );
    (!printed.is_empty()).then(|| Finding::warning("language", message))
}

/// Those of `templates` that are in `text`, other than as part of something that the user wrote.
fn printed_templates<'a>(
    text: &str,
    templates: impl Iterator<Item = &'a str>,
    book: &Book,
) -> HashSet<&'a str> {
    let mut patterns: Vec<(TemplatePattern, Option<&str>)> = vec![];
    let mut add = |text: &str, template| {
        patterns.push((TemplatePattern::of(text), template));
        // Covers may be in capitals. A lone capital, as for `r2c3`, would be found in a grid.
        let pattern = TemplatePattern::of(&book.words.in_capitals(text));
        patterns.extend(pattern.has_long_word().then_some((pattern, template)));
    };
    own_texts(book).iter().for_each(|text| add(text, None));
    for template in templates {
        // An example spells only one of these words.
        match Some(template) == book.words.find(Word::ExampleWords.name()) {
            true => template.split_whitespace().for_each(|word| add(word, Some(template))),
            false => add(template, Some(template)),
        }
    }
    patterns.sort_by_cached_key(|(pattern, _)| Reverse(pattern.specificity()));
    let mut transcript = Transcript::new(text);
    // Templates that read alike cannot be told apart, so all of them count as printed.
    let found: HashSet<&TemplatePattern> = (patterns.iter())
        .filter(|(pattern, template)| transcript.take(pattern) && template.is_some())
        .map(|(pattern, _)| pattern)
        .collect();
    let printed = patterns.iter().filter(|(pattern, _)| found.contains(pattern));
    printed.filter_map(|&(_, template)| template).collect()
}

/// Everything that the user wrote for the book to print.
fn own_texts(book: &Book) -> Vec<String> {
    let Book { texts, words, .. } = book;
    let on_cover = book.cover.iter().flat_map(|cover| [&cover.author, &cover.volume]);
    let credits = [&texts.author, &texts.copyright, &texts.edition].into_iter().chain(on_cover);
    let settings = book.claims().chain(credits.flatten()).map(|wording| wording.text.clone());
    let headings = book.sections.iter().filter_map(|section| section.title.clone());
    let labels = words.own.iter().filter_map(|(key, _)| words.find(key).map(String::from));
    let blocks = book.page_files().flat_map(|file| match &file.content {
        FileContent::Text(blocks) => &blocks[..],
        _ => &[],
    });
    let pages = blocks.flat_map(Block::texts).map(Text::words);
    settings.chain(headings).chain(labels).chain(pages).collect()
}
