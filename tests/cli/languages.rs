//! Language files of the user's own: what fills their gaps, their tables, and their forms.

use super::bindings::findings;
use super::{Desk, project};
use std::collections::BTreeSet;

fn with_language(file: &str, keys: &str) -> Desk {
    let desk = Desk::with_book(&format!("language = 'own.toml'\n{keys}"));
    desk.write("own.toml", file);
    desk
}

fn text(desk: &Desk) -> String {
    desk.copied("out/b.pdf").join(" ")
}

/// The keys that a build's warnings say were printed in English.
fn warned_keys(desk: &Desk) -> BTreeSet<String> {
    let warnings = findings(&desk.build(), "language");
    let lists = warnings.split("in English: ").skip(1).filter_map(|rest| rest.split(';').next());
    lists.flat_map(|list| list.split('`').skip(1).step_by(2)).map(String::from).collect()
}

/// Every English word, by its dotted key.
fn english() -> Vec<(String, String)> {
    let file: toml::Table = Desk::new().ok("list languages en").parse().unwrap();
    let entries = file.into_iter().flat_map(|(key, value)| match value {
        toml::Value::Table(table) => {
            table.into_iter().map(|(name, value)| (format!("{key}.{name}"), value)).collect()
        }
        value => vec![(key, value)],
    });
    entries.map(|(key, value)| (key, value.as_str().unwrap().into())).collect()
}

#[test]
fn the_language_that_a_tag_names_fills_the_gaps_with_no_warning() {
    let keys = "count = 1\nsize = 4\nfront_matter = ['rules']";
    let file = "tag = 'de-AT'\nanswers = 'Auflösung'\nexample = 'So geht es.'";
    for (theme, rules) in [("classic", "Füllen Sie"), ("children", "Schaffst du")] {
        let desk = with_language(file, &format!("{keys}\ntheme = '{theme}'"));
        assert_eq!(findings(&desk.build(), "language"), "");
        let text = text(&desk);
        assert!([rules, "Auflösung", "So geht es."].iter().all(|own| text.contains(own)), "{text}");
    }
}

#[test]
fn a_warning_lists_the_english_words_until_the_file_has_them() {
    let keys = "title = 'Time and Notes'\ncount = 2\nlevel = 'easy'\nkind = 'kakuro'";
    let desk = with_language("tag = 'pl'\nanswers = 'Rozwiązania'", keys);
    let warned = warned_keys(&desk);
    assert!(warned.contains("easy") && warned.contains("answer_page"), "{warned:?}");
    for key in ["answers", "time", "notes", "and", "hard", "page", "sudoku.rules"] {
        assert!(!warned.contains(key), "{key}");
    }
    let added: String = warned.iter().map(|key| format!("\n{key} = 'Słowo'")).collect();
    desk.write("own.toml", desk.text("own.toml") + &added);
    assert_eq!(findings(&desk.build(), "language"), "");

    desk.write("own.toml", "answers = 'Solutions'");
    assert!(findings(&desk.build(), "language").contains("give the file a `tag`"));
    desk.write("own.toml", "tag = 'en-US'\nanswers = 'Solutions'");
    assert_eq!(findings(&desk.build(), "language"), "");
}

/// A second build, with a serial number put before each word, shows which words the book prints.
#[test]
fn the_warning_lists_just_the_words_that_are_printed() {
    let has_letters = |text: &str| {
        let mut parts = text.split('{').map(|part| part.split('}').next_back().unwrap());
        parts.any(|part| part.contains(char::is_alphabetic))
    };
    let mut words = english();
    words.retain(|(key, text)| {
        has_letters(text) && !["example_words", "elisions"].contains(&&**key)
    });
    let marked = words.iter().enumerate().map(|(serial, (key, text))| {
        format!("{key} = {}\n", toml::Value::from(format!("§{serial}¶{text}")))
    });
    let marked: String = marked.collect();
    let kinds = ["sudoku", "killer", "kakuro", "futoshiki", "binary", "bridges", "slitherlink"];
    let sections = kinds.map(|kind| format!("[[book.section]]\nkind = '{kind}'\n")).concat();
    let matter = "front_matter = ['title', 'copyright', 'contents', 'rules', 'techniques']";
    for keys in [
        "count = 3\ndates = { from = 2027-01-30 }".into(),
        "count = 2\nsize = 4\ntheme = 'children'\nhints = true\nauto_wording = true".into(),
        format!("count = 2\nlevel = 'medium'\nhints = true\n{matter}\n{sections}"),
    ] {
        let desk =
            with_language(&format!("tag = 'pl'\n{marked}"), &format!("per_page = 1\n{keys}"));
        assert_eq!(findings(&desk.build(), "language"), "");
        let text = text(&desk).replace(' ', "");
        let is_printed = |serial: &usize| text.contains(&format!("§{serial}¶"));
        let printed: Vec<_> = (0..words.len()).filter(is_printed).map(|at| &words[at].1).collect();
        // No page can tell apart two keys that have the same English.
        let expected = words.iter().filter(|(_, text)| printed.contains(&text));
        let expected: BTreeSet<String> = expected.map(|(key, _)| key.clone()).collect();
        desk.write("own.toml", "tag = 'pl'");
        let warned = warned_keys(&desk);
        let wrong = Vec::from_iter(warned.symmetric_difference(&expected));
        assert!(expected.len() > 5 && wrong.is_empty(), "{keys}: {wrong:?} of {expected:?}");
    }
}

#[test]
fn english_on_a_cover_gets_a_warning_even_in_capitals() {
    let keys = "count = 2\nauto_wording = true\nlarge_print = true\n[book.cover]\ndesign = 'bold'";
    let desk = with_language("tag = 'pl'", keys);
    let warnings = findings(&desk.build(), "language");
    assert!(desk.copied("out/b-cover.pdf")[0].contains("LARGE"));
    let (_, cover) = warnings.split_once("the cover has").unwrap();
    assert!(cover.contains("`title_large_print`") && !cover.contains("`answers`"), "{cover}");
}

#[test]
fn english_in_separate_answers_gets_a_warning_until_the_file_has_it() {
    let desk = with_language("tag = 'pl'", "count = 2\nsize = 4\nanswers = 'separate'");
    let warnings = findings(&desk.build(), "language");
    let (book, answers) = warnings.split_once("the answers file has").unwrap();
    for key in ["`answers`", "`puzzle_page`"] {
        assert!(answers.contains(key) && !book.contains(key), "{key}: {warnings}");
    }
    let added: String = warned_keys(&desk).iter().map(|key| format!("\n{key} = 'Słowo'")).collect();
    desk.write("own.toml", desk.text("own.toml") + &added);
    assert_eq!(findings(&desk.build(), "language"), "");
}

#[test]
fn the_word_beside_a_covers_count_takes_that_counts_plural() {
    let file = "tag = 'pl'
        puzzle_count = { one = '{count} zagadka', few = '{count} zagadki', many = '{count} zagadek', other = '{count} zagadki' }";
    for (title, count, noun) in
        [("Na urlop", 2, Some("zagadki")), ("Na urlop", 5, Some("zagadek")), ("Zagadki", 5, None)]
    {
        let keys = format!("title = '{title}'\nsize = 4\ncount = {count}");
        let desk = with_language(file, &format!("{keys}\n[book.cover]\ndesign = 'bold'"));
        desk.ok("build");
        let cover = desk.copied("out/b-cover.pdf")[0].to_lowercase();
        let cover = cover.replacen(&title.to_lowercase(), "", 1);
        let printed = ["zagadki", "zagadek"].into_iter().find(|form| cover.contains(form));
        assert_eq!(printed, noun, "{cover}");
    }
}

#[test]
fn a_polish_file_prints_polish_plurals_and_months() {
    let file = "tag = 'pl'
        title_counted = { one = '{count} zagadka', few = '{count} zagadki', many = '{count} zagadek', other = '{count} zagadki' }
        january = { alone = 'styczeń', in_date = 'stycznia' }
        friday = 'piątek,'";
    for title in ["2 zagadki", "5 zagadek", "22 zagadki", "112 zagadek"] {
        let count = title.split(' ').next().unwrap();
        let keys =
            format!("size = 4\ncount = {count}\nauto_wording = true\nfront_matter = 'title'");
        let desk = with_language(file, &keys);
        desk.ok("build");
        assert!(text(&desk).starts_with(title), "{title}");
    }
    let dates = "[[book.section]]\ndates = '2027-01-01..2027-01-31'\nsize = 4\nopening = 'page'";
    let desk = with_language(file, &format!("per_page = 1\n{dates}"));
    desk.ok("build");
    let text = text(&desk);
    assert!(text.contains("Styczeń 2027") && text.contains("Piątek, 1 stycznia 2027"), "{text}");
}

#[test]
fn a_file_with_flat_and_retired_keys_builds_and_says_what_it_cannot_print() {
    let file = std::fs::read_to_string(project("tests/data/format-1/language.toml")).unwrap();
    let desk = with_language(&file, "count = 1\nhints = true\nfront_matter = 'rules'");
    let found = findings(&desk.build(), "language");
    assert!(found.contains("`hint_frees` (see `step_places`) and `hint_step`"), "{found}");
    assert!(text(&desk).contains("Füllen Sie das Gitter"));
}

#[test]
fn a_copy_of_the_listed_english_changes_nothing() {
    let keys = "count = 1\nkind = 'bridges'\nhints = true\nfront_matter = 'rules'";
    let usual = Desk::with_book(keys);
    // A key that is added at the end falls in the last table.
    let own = with_language(&(usual.ok("list languages en") + "tag = 'en'"), keys);
    assert_eq!(usual.build()["findings"], own.build()["findings"]);
    assert_eq!(text(&usual), text(&own));
}
