//! Frozen books, their editions, and later volumes.

use super::{FARM, assert_sound, desk_with, each, parsed, sections, words};
use crate::{Desk, puzzles, solutions};
use std::collections::HashSet;

#[test]
fn a_frozen_book_notices_a_change_to_its_words_but_not_their_removal_or_a_move() {
    let desk = desk_with(&sections());
    let before = desk.build();
    desk.ok("freeze");
    for changed in [FARM.replace("goose", "geese"), FARM.replace("It honks", "It hisses")] {
        desk.write("farm.txt", changed);
        desk.fails("build", 2, "farm.txt");
    }
    std::fs::remove_file(desk.path("farm.txt")).unwrap();
    assert_eq!(puzzles(&desk.build()), puzzles(&before));
    desk.write("moved.txt", FARM.replace('\n', "\r\n"));
    desk.set_book(&sections().replace("farm.txt", "moved.txt"));
    assert_eq!(puzzles(&desk.build()), puzzles(&before));
}

#[test]
fn a_frozen_book_notices_a_change_to_each_of_the_keys() {
    let keys = "kind = 'word-search'\ncount = 1\n";
    let desk = Desk::with_book(keys);
    desk.ok("freeze");
    for (key, value) in [
        ("words", "'cat, dog'"),
        ("topics", "'birds'"),
        ("word_count", "8"),
        ("message", "'Hello'"),
        ("letters", "'lower'"),
    ] {
        desk.set_book(&format!("{keys}{key} = {value}"));
        desk.fails("build", 2, &format!("`{key}`"));
    }
}

#[test]
fn replace_gives_the_user_s_words_another_grid_and_a_chance_topic_another_topic() {
    let built_in = "[[book.section]]\nkind = 'word-search'\ncount = 3\nmessage = 'Well done'";
    let desk = desk_with(&(sections() + built_in));
    desk.ok("freeze");
    let before = desk.build();
    desk.ok("replace b 1 2 3 5");
    let after = desk.build();
    for (index, (old, new)) in puzzles(&before).iter().zip(puzzles(&after)).enumerate() {
        assert_sound(new, "en");
        assert_eq!(old["solution"] == new["solution"], [3, 5].contains(&index));
        assert!(["level", "page", "message"].iter().all(|field| old[field] == new[field]));
        let [old, new] = [old, new].map(|own| HashSet::<_>::from_iter(words(own)));
        assert_eq!(old == new, index != 4);
    }
    assert!(!each(&before, "topic").contains(&each(&after, "topic")[4]));
}

#[test]
fn an_edition_has_the_same_puzzles_whatever_its_page_and_its_language() {
    let built_in = "[[book.section]]\nkind = 'word-search'\nlevel = 'easy'\ncount = 2\n";
    let edition = "[[book]]\nname = 'large'\nedition_of = 'b'\nlarge_print = true\nlanguage = 'de'";
    let desk = desk_with(&format!("{}{built_in}{edition}", sections()));
    for _ in ["fresh", "frozen"] {
        let [original, large] =
            ["b", "large"].map(|name| parsed(&desk.ok(&format!("build {name} --format json"))));
        assert_eq!(solutions(&large), solutions(&original));
        assert_eq!(each(&large, "words"), each(&original, "words"));
        desk.feed("freeze b", "");
    }
    assert!(desk.path("b.lock").is_file());
}

#[test]
fn volumes_that_avoid_each_other_use_every_topic_before_any_again_and_repeat_no_list() {
    let desk = Desk::new();
    let topics = desk.ok("list topics nl").lines().count() - 1;
    let defaults = format!(
        "[defaults]\nseed = 1\nkind = 'word-search'\nlanguage = 'nl'\nlevel = 'easy'\nsize = 8\n\
         count = {}\navoid = ['one', 'two', 'three']\n",
        topics / 2
    );
    let names = ["one", "two", "three"];
    desk.write(
        "books.toml",
        defaults + &names.map(|name| format!("[[book]]\nname = '{name}'\n")).concat(),
    );
    let printed = names.map(|name| {
        desk.ok(&format!("freeze {name}"));
        Vec::from_iter(desk.ok(&format!("generate --from {name}.lock")).lines().map(parsed))
    });
    let count = |volumes: usize, field: &str| {
        let puzzles = printed[..volumes].iter().flatten();
        HashSet::<_>::from_iter(puzzles.map(|puzzle| puzzle[field].to_string())).len()
    };
    assert_eq!((count(2, "topic"), count(3, "topic")), (topics / 2 * 2, topics));
    assert_eq!(count(3, "words"), topics / 2 * 3);
}

#[test]
fn a_frozen_book_notices_a_change_that_makes_its_words_unusable() {
    let desk = desk_with("kind = 'word-search'\nwords = 'farm.txt'\ncount = 1");
    desk.ok("freeze");
    for more in ["\n# More\nlaugh: Ha\nanswer: Reply", "\nx: One letter"] {
        desk.write("farm.txt", format!("{FARM}{more}"));
        desk.fails("build", 2, "farm.txt has changed");
    }
}

#[test]
fn a_volume_that_repeats_the_user_s_own_list_is_warned_of_it() {
    let keys = "kind = 'word-search'\nwords = 'farm.txt'\n";
    let desk = desk_with(&format!("{keys}[[book]]\nname = 'second'\navoid = 'b'\n{keys}"));
    desk.ok("freeze b");
    assert!(desk.feed("build second", "").err.contains("the words of 1 puzzle are also in a book"));
    assert!(!desk.feed("build b", "").err.contains("are also in a book"));
}
