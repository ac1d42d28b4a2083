//! No rude word arises in a word search, and a chosen word is never taken for one.

use super::spoiled::drawn;
use super::{LANGUAGES, LEVELS, records, with_words, words};
use crate::testing::sweep_count;
use plain::words::rude;

#[test]
fn the_plain_search_finds_a_rude_word_unless_it_is_inside_a_chosen_one() {
    for (rows, list, message, language, wanted) in [
        ("CATQQ/QTTUB", "CAT", "", "en", Some("butt")),
        ("catqq/qttub", "cat", "", "de", Some("butt")),
        ("BUTTER/QQQQQQ", "BUTTER", "", "en", None),
        ("BUTTQQ/QQQQQQ", "BUT", "", "en", Some("butt")),
        ("CATQQQ/BUTTER", "CAT", "QQQ BUTTER", "en", None),
        ("CATQQQ/BUTTER", "CAT", "QQQ BUT TER", "en", Some("butt")),
        ("CATQQQ/DOEDEL", "CAT", "", "de", Some("doedel")),
        ("CATQQQ/DOEDEL", "CAT", "", "en", None),
        ("КОТЩЩ/ГОВНО", "КОТ", "", "en", Some("говно")),
    ] {
        let mut puzzle = drawn("word-search", rows, &[list]);
        puzzle["message"] = message.into();
        assert_eq!(rude::arisen(&puzzle, rude::words(language)).as_deref(), wanted, "{rows}");
    }
}

#[test]
fn words_that_hold_a_rude_one_are_placed_though_their_letters_would_make_more() {
    let list = ["GRASS", "BUTTER", "ASSIST", "TITLE", "SUSSEX", "CANAL", "STATUS", "BASS"];
    let keys = with_words("word-search", &list);
    for level in ["easy", "hard"] {
        let more = format!("size = 15\nlevel = '{level}'\ncount = 15\nmessage = 'A class act'");
        assert!(records(&(keys.clone() + &more)).iter().all(|puzzle| words(puzzle) == list.into()));
    }
}

#[test]
fn no_russian_rude_word_arises_in_a_cyrillic_grid() {
    let keys = with_words("word-search", &["ухо", "хвост", "йод", "сухой", "жук", "опал", "рука"]);
    assert_eq!(records(&(keys + "size = 20\nlevel = 'hard'\ncount = 20")).len(), 20);
}

/// The plain checker finds any rude word, and any word that is there twice.
fn assert_clean(language: &str, count: usize, seed: usize) {
    let mix = LEVELS.map(|level| format!("{level} = 1")).join(", ");
    let letters = ["upper", "lower"][seed % 2];
    let keys = format!(
        "language = '{language}'\n[[book.section]]\nid = 'part-{seed}'\nkind = 'word-search'\n\
         letters = '{letters}'\ncount = {count}\nmix = {{ {mix} }}"
    );
    assert_eq!(records(&keys).len(), count);
}

#[test]
fn grids_in_each_language_have_no_rude_word_and_no_word_twice() {
    LANGUAGES.iter().zip(0..).for_each(|(language, seed)| assert_clean(language, 12, seed));
}

#[test]
#[ignore = "slow: 10,000 grids in each language"]
fn ten_thousand_grids_in_each_language_have_no_rude_word_and_no_word_twice() {
    for language in LANGUAGES.into_iter().filter(|language| !language.contains('-')) {
        (0..sweep_count(50)).for_each(|seed| assert_clean(language, 200, seed));
    }
}
