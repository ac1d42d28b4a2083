//! The topics that a form offers.

use super::super::Crossword;
use super::super::keys::WORDS;
use super::built_in::{FOR_CHILDREN, built_in_topics};
use super::{is_any, own_lists};
use crate::kinds::{Enquiry, Kind, Suggestion};
use crate::word_list::Clues;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

/// The headings of the user's own words, in their order, or else the built-in topics by title.
pub fn suggested_topics(Enquiry { kind, settings, folder, words }: Enquiry) -> Vec<Suggestion> {
    let needs_clues = kind.id() == Crossword.about().id;
    let topic = |value: String, title: &str| Suggestion {
        value,
        label: words.curled(title),
        is_alone: false,
    };
    let own = settings.list(&WORDS);
    if !is_any(own) {
        let clues = if needs_clues { Clues::Needed } else { Clues::Unused };
        let headings = own_lists::headings(own, folder, clues);
        // A comma would part one name into two, and a topic is found without it.
        return headings.iter().map(|title| topic(title.replace(',', ""), title)).collect();
    }
    let built_in = if needs_clues { &[] } else { built_in_topics(words) };
    let for_children = built_in.iter().any(|own| own.suits_children).then(|| Suggestion {
        is_alone: true,
        ..topic(FOR_CHILDREN.into(), "All that suit children")
    });
    let by_title = built_in
        .iter()
        .sorted_by_cached_key(|own| String::from_iter(own.title.to_lowercase().nfd()));
    for_children.into_iter().chain(by_title.map(|own| topic(own.id.clone(), &own.title))).collect()
}
