//! The built-in topics: their files, and how a book takes them.

use super::super::{BuiltInTopic, built_in_topics};
use super::{KINDS, LANGUAGES, LEVELS, all_words, attempt, records, refusal, text, words};
use crate::testing::{book, sweep_cases};
use crate::text::Words;
use itertools::Itertools;
use plain::words::{rude, spelt};
use serde_json::Value;
use std::collections::BTreeSet;

fn language(tag: &str) -> Words {
    book(&format!("language = '{tag}'")).unwrap().words
}

fn titles(made: &[Value]) -> Vec<&str> {
    made.iter().map(|puzzle| text(puzzle, "topic")).collect()
}

fn for_children(words: &Words) -> impl Iterator<Item = &'static BuiltInTopic> + use<> {
    built_in_topics(words).iter().filter(|topic| topic.suits_children)
}

#[test]
fn each_language_has_enough_topics_with_enough_words_and_enough_for_children() {
    for tag in LANGUAGES {
        let words = language(tag);
        let topics = built_in_topics(&words);
        let (least, least_for_children) = if tag.starts_with("en") { (120, 50) } else { (30, 20) };
        assert!(
            topics.len() >= least && for_children(&words).count() >= least_for_children,
            "{tag}"
        );
        assert!(topics.iter().map(|topic| topic.title.to_lowercase()).all_unique(), "{tag}");
        for topic in topics {
            assert!(topic.words(&words).count() >= 35, "{tag}: {}", topic.id);
        }
    }
}

#[test]
fn no_topic_has_a_word_twice_a_rude_word_or_one_that_is_badly_typed() {
    let mut faults = vec![];
    for tag in LANGUAGES {
        let (words, base) = (language(tag), &tag[..2]);
        for topic in built_in_topics(&words) {
            let mut seen = BTreeSet::new();
            for word in topic.words(&words) {
                let letters = spelt(&word.to_lowercase(), rude::spelling_of(base));
                let is_tidy = word.trim() == word
                    && word.chars().all(|own| own.is_alphabetic() || " -'’.".contains(own));
                let is_sound =
                    is_tidy && letters.len() >= 2 && !rude::words(base).contains(&letters);
                if !is_sound || !seen.insert(letters) {
                    faults.push(format!("{tag}, {}: {word}", topic.id));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn plain_english_has_only_what_britain_and_america_share() {
    let [plain, british, american] = ["en", "en-GB", "en-US"].map(|tag| {
        let words = language(tag);
        let of_topic = |topic: &BuiltInTopic| topic.words(&words).map(String::from).collect();
        Vec::<BTreeSet<String>>::from_iter(built_in_topics(&words).iter().map(of_topic))
    });
    for (plain, british, american) in itertools::izip!(&plain, &british, &american) {
        assert!(plain.is_subset(british) && plain.is_subset(american));
    }
    let has = |topics: &[BTreeSet<String>], word: &str| topics.iter().any(|own| own.contains(word));
    for (ours, theirs) in
        [("colour", "color"), ("grey", "gray"), ("tyre", "tire"), ("pyjamas", "pajamas")]
    {
        assert!(!has(&plain, ours) && !has(&plain, theirs), "{ours}");
        assert!(!has(&american, ours) && !has(&british, theirs), "{ours}");
    }
    for (tag, wanted) in [("en", vec![]), ("en-GB", vec!["COCKEREL"]), ("en-US", vec!["ROOSTER"])] {
        let keys = "kind = 'word-search'\ntopics = 'farm-animals'\nlevel = 'hard'\ncount = 12";
        let made = records(&format!("language = '{tag}'\n{keys}"));
        let found =
            all_words(&made).into_iter().filter(|own| ["COCKEREL", "ROOSTER"].contains(own));
        assert_eq!(Vec::from_iter(found), wanted);
    }
}

#[test]
fn no_topic_comes_again_until_all_are_used_even_across_sections_and_no_list_does() {
    let all = built_in_topics(&language("de")).len();
    let section = |kind, count| format!("[[book.section]]\nkind = '{kind}'\ncount = {count}\n");
    let sections = [(KINDS[0], all - 7), (KINDS[1], 12), (KINDS[0], 2 * all - 5)];
    let sections = sections.map(|(kind, count)| section(kind, count)).concat();
    let made = records(&format!("language = 'de'\nlevel = 'easy'\n{sections}"));
    assert!(titles(&made).chunks(all).all(|round| round.iter().unique().count() == all));
    assert!(made.iter().map(words).all_unique());
}

#[test]
fn a_hundred_word_searches_have_a_hundred_topics() {
    assert_eq!(titles(&records("kind = 'word-search'\ncount = 100")).iter().unique().count(), 100);
}

#[test]
fn a_children_s_book_takes_only_the_marked_topics() {
    let marked =
        BTreeSet::from_iter(for_children(&language("fr")).map(|own| own.title.replace('\'', "’")));
    assert!(marked.len() < built_in_topics(&language("fr")).len());
    for keys in ["theme = 'children'", "topics = 'children'"] {
        let keys =
            format!("language = 'fr'\nkind = 'word-search'\nlevel = 'easy'\ncount = 45\n{keys}");
        assert_eq!(
            BTreeSet::from_iter(titles(&records(&keys)).into_iter().map(String::from)),
            marked
        );
    }
}

#[test]
fn named_topics_come_in_their_order_and_an_unknown_one_gets_a_suggestion() {
    let made = records("kind = 'word-search'\ntopics = ['pets', 'Farm Animals', 'birds']");
    assert_eq!(titles(&made), ["Pets", "Farm Animals", "Birds"]);
    assert!(refusal("kind = 'word-search'\ntopics = 'brids'").contains("did you mean `birds`?"));
}

#[test]
fn an_expert_word_search_takes_a_topic_s_longer_words_even_in_its_smallest_grid() {
    for size in ["", "size = 10"] {
        let keys = "language = 'nl'\nkind = 'word-search'\nlevel = 'expert'\ncount = 33";
        assert_eq!(records(&format!("{keys}\n{size}")).len(), 33);
    }
}

#[test]
#[ignore = "slow: every topic at every level"]
fn nearly_every_topic_fills_every_level_of_both_kinds() {
    let mut failures = vec![];
    let mut tried = 0;
    for tag in LANGUAGES.into_iter().filter(|tag| !tag.contains('-')) {
        for topic in sweep_cases(built_in_topics(&language(tag))) {
            for (kind, level) in itertools::iproduct!(&KINDS[..2], LEVELS) {
                let id = &topic.id;
                let keys = format!(
                    "language = '{tag}'\nkind = '{kind}'\nlevel = '{level}'\ntopics = '{id}'"
                );
                failures.extend(attempt(&keys).err().map(|_| (*kind, level, tag, id)));
                tried += 1;
            }
        }
    }
    println!("{} of {tried}: {failures:?}", failures.len());
    // Only these levels ask for many words of one length.
    let is_demanding = |kind: &str, level| kind == "criss-cross" && LEVELS[2..].contains(&level);
    assert!(failures.iter().all(|&(kind, level, ..)| is_demanding(kind, level)), "{failures:?}");
    assert!(failures.len() * 20 <= tried, "{failures:?}");
}

#[test]
fn an_adult_s_book_takes_a_child_s_subjects_last() {
    let made = super::records("kind = 'word-search'\nlevel = 'easy'\ncount = 140");
    let place = |title| made.iter().position(|record| super::text(record, "topic") == title);
    assert!(
        ["Nursery Rhymes", "Bath Time", "Fairy Tales"]
            .map(place)
            .iter()
            .all(|&own| own > Some(100))
    );
}
