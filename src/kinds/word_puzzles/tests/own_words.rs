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
