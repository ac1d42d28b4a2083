//! Where a word search puts its words, and what it puts around them.

use super::{
    FARM, all_words, attempt, mean, records, records_of, refusal, text, with_words, words,
};
use plain::words::{Grid, search};
use serde_json::Value;
use std::collections::BTreeSet;

fn search_of(words: &[&str], more: &str) -> Vec<Value> {
    records(&(with_words("word-search", words) + more))
}

#[test]
fn each_direction_of_a_level_has_about_its_share_of_the_words() {
    for (level, ways) in [("easy", 2), ("medium", 4), ("hard", 8), ("expert", 8)] {
        let made = records(&format!("kind = 'word-search'\nlevel = '{level}'\ncount = 20"));
        for way in 0..ways {
            let share = |own: &Value| search::directions(own)[way] as f64 / words(own).len() as f64;
            let against_even = mean(&made, share) * ways as f64;
            assert!((0.7..1.3).contains(&against_even), "{level}, {way}: {against_even}");
        }
    }
}

#[test]
fn words_cross_in_every_puzzle_and_many_of_them_do() {
    for level in super::LEVELS {
        let made = records(&format!("kind = 'word-search'\nlevel = '{level}'\ncount = 10"));
        assert!(made.iter().all(|puzzle| search::crossing_words(puzzle) > 0));
        let share = |own: &Value| search::crossing_words(own) as f64 / words(own).len() as f64;
        assert!(mean(&made, share) > 0.35, "{level}: {}", mean(&made, share));
    }
}

#[test]
fn the_filler_has_the_letters_of_the_words() {
    let list = ["BANANA", "CABANA", "BANDANA", "CANADA"];
    for puzzle in search_of(&list, "size = 12\ncount = 5") {
        let letters = text(&puzzle, "clues");
        assert!(
            letters.matches(['A', 'B', 'C', 'D', 'N']).count() * 2 > letters.len(),
            "{letters}"
        );
    }
}

#[test]
fn the_leftover_letters_spell_each_message_in_turn() {
    let messages = "message = ['Well done, Zoë!', 'Try the next one']\ncount = 4";
    for made in [search_of(&FARM, messages), records(&format!("kind = 'word-search'\n{messages}"))]
    {
        for (puzzle, wanted) in made.iter().zip(["WELLDONEZOE", "TRYTHENEXTONE"].iter().cycle()) {
            let cells = text(puzzle, "clues").chars().zip(text(puzzle, "solution").chars());
            let left = cells.filter(|(_, answer)| *answer == '.').map(|(letter, _)| letter);
            assert!(String::from_iter(left).starts_with(wanted), "{puzzle}");
        }
        assert_eq!(made[0]["message"], "WELL DONE, ZOË!");
    }
    let long = format!("kind = 'word-search'\nsize = 6\nmessage = '{}'", "far too long ".repeat(4));
    assert!(refusal(&long).contains("there is room for"));
}

#[test]
fn palindromes_punctuation_and_words_inside_others_are_all_placed() {
    let list = ["LEVEL", "NOON", "RAIN", "RAINBOW", "BOW", "ICE CREAM", "JACK-IN-THE-BOX", "R2-D2"];
    for level in ["easy", "medium", "hard"] {
        for puzzle in search_of(&list, &format!("level = '{level}'\ncount = 8")) {
            assert_eq!(words(&puzzle), list.into());
            let grid = Grid::of(&puzzle);
            let place = |word: &str| grid.find(&Vec::from_iter(word.chars())).remove(0);
            assert!(place("RAIN").is_inside(&place("RAINBOW").cells));
        }
    }
}

#[test]
fn words_that_cannot_both_be_there_once_go_to_different_puzzles_with_a_note() {
    for (clashing, named) in [
        (&["STAR", "RATS"][..], "STAR"),
        (&["RAIN", "RAINBOW", "TRAIN"], "RAIN"),
        (&["TRAP", "PARTY"], "TRAP"),
    ] {
        let list = [clashing, &FARM[..6]].concat();
        let keys = with_words("word-search", &list);
        let made = attempt(&keys).unwrap();
        let puzzles = records_of(&made);
        assert_eq!((puzzles.len(), all_words(&puzzles)), (2, BTreeSet::from_iter(list)));
        assert!(made.findings.iter().any(|note| note.message.contains(named)), "{named}");
        let said = refusal(&(keys + "count = 1"));
        assert!(said.contains(named) && said.contains("set `count` to 2"), "{said}");
    }
    assert!(refusal(&with_words("word-search", &["STAR", "RATS"])).contains("STAR"));
}

#[test]
fn each_language_spells_its_grids_in_its_own_way() {
    for (language, word, printed, in_grid, spelling) in [
        ("en", "café", "CAFÉ", "CAFE", None),
        ("fr", "cœur", "CŒUR", "COEUR", None),
        ("de", "Bären", "BÄREN", "BAEREN", Some("german")),
        ("de", "Straße", "STRASSE", "STRASSE", None),
        ("es", "señal", "SEÑAL", "SEÑAL", Some("spanish")),
        ("es", "árbol", "ÁRBOL", "ARBOL", None),
    ] {
        for kind in super::KINDS {
            let keys = with_words(kind, &[word, "carrot", "parsnip"]);
            let puzzle = records(&format!("language = '{language}'\n{keys}")).remove(0);
            assert!(words(&puzzle).contains(printed), "{puzzle}");
            assert_eq!(puzzle["spelling"].as_str(), spelling, "{puzzle}");
            let answer =
                Grid { cells: text(&puzzle, "solution").chars().collect(), ..Grid::of(&puzzle) };
            assert_eq!(answer.find(&Vec::from_iter(in_grid.chars())).len(), 1, "{puzzle}");
        }
    }
}

#[test]
fn a_grid_keeps_to_the_alphabet_and_the_letter_case_of_its_words() {
    let russian = ["кошка", "собака", "корова", "лошадь", "ёжик", "попугай"];
    let greek = ["σκύλος", "γάτα", "άλογο", "πρόβατο", "λαγός", "κότα"];
    for (list, letters, alphabet) in [
        (&russian[..], "upper", 'Ё'..='Я'),
        (&russian, "lower", 'а'..='ё'),
        (&greek, "upper", 'Α'..='Ω'),
        (&greek, "lower", 'α'..='ω'),
        (&FARM, "lower", 'a'..='z'),
    ] {
        for kind in super::KINDS {
            let keys = format!("{}letters = '{letters}'\ncount = 3", with_words(kind, list));
            for puzzle in records(&keys) {
                assert_eq!(words(&puzzle).len(), list.len());
                let cells = [text(&puzzle, "clues"), text(&puzzle, "solution")].concat();
                let is_right = |cell: char| ".#".contains(cell) || alphabet.contains(&cell);
                assert!(cells.chars().all(is_right), "{puzzle}");
            }
        }
    }
}
