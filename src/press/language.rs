//! Findings about the user's language file and labels.

use super::transcript::{TemplatePattern, Transcript};
use crate::content::{Block, Text};
use crate::error::quoted;
use crate::finding::{Finding, Subject};
use crate::message::either;
use crate::named::{Named, list};
use crate::spec::{Book, BookKey, FileContent};
use crate::text::{Word, WordPath};
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::HashSet;

const MOST_NAMED: usize = 6;

/// A note that the user wrote words which no book prints.
pub fn retired_keys(book: &Book) -> Option<Finding> {
    let words = &book.words;
    let pairs = words.retired.iter().map(|(key, heir)| format!("`{key}` (see `{heir}`)"));
    let message = format!(
        "no book prints these words any longer, so they can be deleted: {}",
        list(pairs, "and")
    );
    let key = if book.origins.get(BookKey::Labels).is_some() {
        BookKey::Labels
    } else {
        BookKey::Language
    };
    (!words.retired.is_empty()).then(|| Finding::note("language", key, message))
}

/// A warning that lists the keys which the language file lacks, and whose English is on `pages`.
/// Those are the texts of `part`, such as "the cover", and `subject` names one by its number.
pub fn english_words(
    pages: &[String],
    part: &str,
    subject: fn(usize) -> Subject,
    book: &Book,
) -> Option<Finding> {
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
    let printed =
        printed_templates(&pages.concat(), gaps.iter().map(|&(_, template)| template), book);
    if printed.is_empty() {
        return None;
    }
    let gaps = gaps.iter().filter(|(_, template)| printed.contains(template));
    let keys = list(gaps.clone().map(|(path, _)| format!("`{path}`")), "and");
    let or_tag =
        if words.tag.is_none() { ", or give the file a `tag`, such as \"en\"" } else { "" };
    let advice = either(
        format!("{keys}; translate them from `puzzlebook list languages en`{or_tag}"),
        format!("{}; translate them under `labels`", first_few(gaps.map(|&(_, text)| text))),
    );
    let message = advice.map(|advice| {
        format!("the language file lacks some words, so {part} has them in English: {advice}")
    });
    let has_some =
        |page: &String| !printed_templates(page, printed.iter().copied(), book).is_empty();
    let page = pages.iter().position(has_some).unwrap_or(0) + 1;
    Some(Finding::warning("language", BookKey::Labels, message).about(subject(page)))
}

/// Enough of `texts` to search for. The next are named once those are translated.
fn first_few<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    let mut texts = texts.unique();
    let start = |text| format!("“{}”", quoted(text).trim_matches('`'));
    let mut named = Vec::from_iter(texts.by_ref().take(MOST_NAMED).map(start));
    if let more @ 1.. = texts.count() {
        named.push(format!("{more} more"));
    }
    list(named, "and")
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
    let on_cover = book.cover.iter().map(|cover| &cover.author);
    let credits = [&texts.author, &texts.volume, &texts.copyright, &texts.edition]
        .into_iter()
        .chain(on_cover);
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
