//! The user's words, shared over as many puzzles as they need.

use super::super::built_in_topics;
use super::{FARM, KINDS, all_words, records, refusal, text, with_words, words};
use crate::text::Words;
use itertools::Itertools;
use serde_json::Value;
use std::collections::BTreeSet;

/// Familiar words of six and seven letters, of which none lies inside another.
fn long_list(count: usize) -> Vec<String> {
    let english = Words::english();
    let all = built_in_topics(english).iter().flat_map(|topic| topic.words(english));
    let is_plain = |word: &&str| word.chars().all(|letter| letter.is_ascii_lowercase());
    let mut list: Vec<String> = vec![];
    for word in all.filter(is_plain).filter(|word| (6..=7).contains(&word.len())) {
        let (word, backwards) =
            (word.to_uppercase(), String::from_iter(word.to_uppercase().chars().rev()));
        let nests = |other: &String| {
            [&word, &backwards].iter().any(|own| own.contains(other) || other.contains(*own))
        };
        if list.len() < count && !list.iter().any(nests) {
            list.push(word);
        }
    }
    list
}

fn set(list: &[String]) -> BTreeSet<&str> {
    list.iter().map(String::as_str).collect()
}

fn answers(made: &[Value]) -> usize {
    made.iter().map(|puzzle| text(puzzle, "solution")).unique().count()
}

#[test]
fn a_short_list_is_one_puzzle_and_a_long_one_is_shared_evenly_with_each_word_once() {
    let list = long_list(90);
    for kind in KINDS {
        let short = records(&with_words(kind, &FARM));
        assert_eq!((short.len(), words(&short[0])), (1, FARM.into()));
        let made = records(&with_words(kind, &list));
        let lengths = Vec::from_iter(made.iter().map(|puzzle| words(puzzle).len()));
        assert_eq!((all_words(&made), lengths.iter().sum()), (set(&list), 90), "{kind}");
        let (fewest, most) = lengths.iter().minmax().into_option().unwrap();
        assert!(made.len() >= 3 && most - fewest <= 1, "{kind}: {lengths:?}");
    }
}

#[test]
fn a_small_grid_takes_a_list_in_as_many_puzzles_as_it_needs() {
    let list = long_list(60);
    for (kind, size) in itertools::iproduct!(&KINDS[1..], [7, 8, 10]) {
        let made = records(&format!("{}size = {size}", with_words(kind, &list)));
        assert_eq!(all_words(&made), set(&list), "{kind} of {size}");
        let made = records(&format!("{}size = {size}", with_words(kind, &FARM)));
        assert_eq!(all_words(&made), FARM.into(), "{kind} of {size}");
    }
}

#[test]
fn word_count_sets_the_words_of_each_puzzle() {
    let list = long_list(25);
    for kind in KINDS {
        let made = records(&(with_words(kind, &list) + "word_count = 10"));
        assert_eq!((made.len(), all_words(&made)), (3, set(&list)));
        assert!(made.iter().all(|puzzle| words(puzzle).len() == 10));
    }
    for kind in &KINDS[..2] {
        let made =
            records(&format!("kind = '{kind}'\nword_count = 9\nlevel = 'medium'\ncount = 5"));
        assert!(made.iter().all(|puzzle| words(puzzle).len() == 9));
    }
}

#[test]
fn a_count_that_would_leave_words_out_is_refused_with_their_names() {
    let list = long_list(12);
    for kind in KINDS {
        let said = refusal(&(with_words(kind, &list) + "word_count = 4\ncount = 2"));
        let named = Vec::from_iter(list.iter().filter(|word| said.contains(*word)));
        assert!(named.into_iter().eq(&list[8..]) && said.contains("set `count` to 3"), "{said}");
    }
}

#[test]
fn a_larger_count_gives_other_grids_of_the_same_lists() {
    let lists = format!("words = {{ Fields = {:?}, Yard = {:?} }}", &FARM[..6], &FARM[6..]);
    for kind in &KINDS[..2] {
        let made = records(&format!("kind = '{kind}'\n{lists}\ncount = 6"));
        assert_eq!(answers(&made), 6);
        let wanted = [("Fields", &FARM[..6]), ("Yard", &FARM[6..])];
        for (puzzle, (topic, list)) in made.iter().zip(wanted.into_iter().cycle()) {
            assert_eq!(
                (text(puzzle, "topic"), words(puzzle)),
                (topic, list.iter().copied().collect())
            );
        }
    }
}

#[test]
fn each_pupil_gets_the_same_words_in_another_grid() {
    let own = KINDS.map(|kind| with_words(kind, &FARM));
    for keys in own {
        let made = records(&(keys + "versions = 12"));
        assert_eq!((made.len(), answers(&made)), (12, 12));
        assert!(made.iter().all(|puzzle| words(puzzle) == FARM.into()));
    }
    let shared =
        records(&(with_words("word-search", &long_list(30)) + "word_count = 10\nversions = 4"));
    assert_eq!((answers(&shared), shared.iter().map(words).unique().count()), (12, 3));
}

#[test]
fn a_word_that_cannot_be_placed_is_refused_by_name_with_the_way_to_mend_it() {
    for (kinds, word, keys, advice) in [
        (&KINDS[..], "HIPPOPOTAMUS", "size = 10", "set `size` to 12"),
        (&KINDS, "PNEUMONOULTRAMICROSCOPICSILICO", "", "shorten it"),
        (&KINDS, "Q", "", "leave it out"),
        (&KINDS[1..], "JUJU", "", "add a word"),
    ] {
        for kind in kinds {
            let said = refusal(&(with_words(kind, &[&FARM[..4], &[word]].concat()) + keys));
            assert!(said.contains(word) && said.contains(advice), "{kind}: {said}");
        }
    }
    assert!(refusal("kind = 'crossword'").contains("needs your own words"));
    let said = refusal("kind = 'crossword'\nwords = ['cat: It purrs', 'goat', 'hen: It lays']");
    assert!(said.contains("goat"), "{said}");
}

#[test]
fn a_word_and_its_clue_are_parted_where_the_spec_parts_them() {
    let pairs = "[['ANT', 'Toils'], ['CAT', 'Purrs'], ['RAT', 'Gnaws'], ['A1', 'Tops'], ['TEA', 'UK drink']]";
    let made = records(&format!("kind = 'crossword'\nwords = {pairs}"));
    assert_eq!(words(&made[0]), ["ANT", "CAT", "RAT", "A1", "TEA"].into());
}

#[test]
fn each_clue_stays_with_its_word() {
    for puzzle in records(&(with_words("crossword", &FARM) + "count = 5")) {
        let entries = puzzle["entries"].as_array().unwrap();
        for (entry, word) in entries.iter().zip(puzzle["words"].as_array().unwrap()) {
            let index = FARM.iter().position(|own| word == own).unwrap();
            assert_eq!(entry["clue"], format!("Clue {index}"));
        }
    }
}

#[test]
fn a_topic_is_found_by_its_exact_title_before_any_that_is_nearly_it() {
    let lists = "{ Sea = ['wave', 'salt'], Birds = ['wren', 'lark'], Seabirds = ['gull', 'tern'], \
        'Unit 1.1' = ['one', 'two'], 'Unit 11' = ['six', 'nine'], 'Salt, Pepper' = ['mill', 'pot'] }";
    let titles = |topics: &str| {
        let made = records(&format!("kind = 'word-search'\nwords = {lists}\ntopics = '{topics}'"));
        made.iter().map(|record| text(record, "topic")).join("|")
    };
    assert_eq!(titles("Sea,Birds"), "Sea|Birds");
    assert_eq!(titles("unit 11"), "Unit 11");
    assert_eq!(titles("Salt, Pepper"), "Salt, Pepper");
}

#[test]
fn a_list_is_dealt_again_if_one_of_its_parts_cannot_join_up() {
    let list = ["CAT", "HAT", "DOG", "DOT", "PIG", "TAP"];
    let made = records(&(with_words("criss-cross", &list) + "word_count = 3"));
    assert_eq!(all_words(&made), BTreeSet::from(list));
}

#[test]
fn a_word_count_that_the_grid_cannot_hold_is_refused() {
    let keys = with_words("word-search", &long_list(12)) + "size = 7\nword_count = 12";
    assert!(refusal(&keys).contains("lower `word_count`"));
}

#[test]
fn words_that_clash_are_shared_evenly() {
    let list = ["RAIN", "TRAIN", "BRAIN", "CLOUD", "WIND", "STORM", "SNOW", "MIST"];
    let made = records(&with_words("word-search", &list));
    assert_eq!(Vec::from_iter(made.iter().map(|record| words(record).len())), [4, 4]);
}

#[test]
fn small_letters_keep_the_capitals_of_names_and_german_nouns_in_the_list_alone() {
    for (language, typed, printed) in [
        ("en", ["February", "letter", "people"], ["February", "letter", "people"]),
        ("en", ["February", "Letter", "People"], ["february", "letter", "people"]),
        ("de", ["Bär", "Straße", "Katze"], ["Bär", "Straße", "Katze"]),
    ] {
        for kind in KINDS {
            let keys = format!("letters = 'lower'\nlanguage = '{language}'");
            let made = records(&(with_words(kind, &typed) + &keys));
            assert_eq!(words(&made[0]), BTreeSet::from(printed), "{kind}");
            assert!(!text(&made[0], "solution").contains(char::is_uppercase));
            let record: crate::kinds::Record = serde_json::from_value(made[0].clone()).unwrap();
            let read = crate::kinds::read(&record).unwrap().solve_proper().unwrap();
            assert_eq!(Some(read.solution()), record.solution);
        }
    }
}

#[test]
fn a_typed_record_s_words_may_be_in_any_letter_case() {
    for words in [r#"["Owl", "Goat"]"#, r#"["OWL", "goat"]"#] {
        let json = format!(
            r#"{{"kind": "criss-cross", "size": 4, "height": 3, "clues": "....#.###.##", "words": {words}}}"#
        );
        let problem = crate::kinds::read(&serde_json::from_str(&json).unwrap()).unwrap();
        assert_eq!(problem.solve_proper().unwrap().solution(), "goat#w###l##");
    }
}

#[test]
fn an_example_word_that_no_grid_could_hold_is_refused() {
    let list = "pneumonoultramicroscopicsilicovolcanoconiosis: A disease; lung: It breathes";
    let keys = format!(
        "kind = 'criss-cross'\ncount = 1\nfront_matter = ['rules']\nlabels.example_list = '{list}'"
    );
    assert!(crate::testing::refusal(&keys).contains("an example of criss-cross"));
}

#[test]
fn a_gift_s_title_may_count_years() {
    let has_warning = |title: &str| {
        let keys = with_words("crossword", &FARM) + &format!("title = '{title}'");
        let findings = crate::testing::edition(&keys).unwrap().findings;
        findings.iter().any(|finding| finding.rule == "wording")
    };
    assert!(
        !has_warning("Forty Years") && !has_warning("80 Today!") && has_warning("40 Crosswords")
    );
}

#[test]
fn two_columns_of_a_spreadsheet_are_two_topics_in_any_letter_case() {
    let table =
        "Pets,Fruit\nCat,Apple\nDog,Pear\nHamster,Plum\nMouse,Cherry\nParrot,Lemon\nRabbit,Mango";
    for table in [table.into(), table.to_uppercase(), table.to_lowercase()] {
        let keys = "kind = 'word-search'\nwords = 'list.csv'";
        let edition = crate::testing::edition_with_files(keys, &[("list.csv", &table)]).unwrap();
        let made = Vec::from_iter(edition.manuscript.puzzles.iter().map(super::record));
        let topics = made.iter().map(|own| (text(own, "topic").to_lowercase(), words(own).len()));
        assert_eq!(Vec::from_iter(topics), [("pets".into(), 6), ("fruit".into(), 6)]);
    }
}
