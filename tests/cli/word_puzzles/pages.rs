//! Books of word puzzles in every theme, language and layout, read back from their PDFs.

use super::printed::{assert_answer_reads_back, assert_puzzle_reads_back};
use super::{KINDS, assert_sound, desk_with, each, sections};
use crate::{Desk, number, puzzles};
use serde_json::Value;

const BUILT_IN: &str = "[[book.section]]\nkind = 'word-search'\nmix = { easy = 1, hard = 1 }\n\
                        [[book.section]]\nkind = 'criss-cross'\nmix = { easy = 1, hard = 1 }\n";

/// Builds the book, and reads back each of its puzzles and answers.
fn read_back_despite(warnings: &[&str], desk: &Desk) -> Value {
    let report = desk.build();
    let pdf = desk.pdf("out/b.pdf");
    for puzzle in puzzles(&report) {
        assert_puzzle_reads_back(&pdf, puzzle);
        assert_answer_reads_back(&pdf, puzzle);
    }
    let findings = report["findings"].as_array().unwrap();
    let is_expected =
        |own: &Value| own["severity"] == "note" || warnings.iter().any(|rule| own["rule"] == *rule);
    assert!(findings.iter().all(is_expected), "{findings:?}");
    report
}

fn read_back(desk: &Desk) -> Value {
    read_back_despite(&[], desk)
}

fn least_type(desk: &Desk, file: &str) -> f32 {
    let pdf = desk.pdf(file);
    pdf.pages.iter().flat_map(|page| &page.glyphs).map(|glyph| glyph.size).fold(f32::MAX, f32::min)
}

#[test]
fn letters_lists_clues_numbers_and_answers_read_back_in_every_theme() {
    for theme in ["classic", "modern", "children", "ink-saving"] {
        read_back(&desk_with(&format!("theme = '{theme}'\n{}{BUILT_IN}", sections())));
    }
}

#[test]
fn oblongs_the_largest_grids_given_letters_and_messages_read_back() {
    let more = "[[book.section]]\nkind = 'word-search'\nsize = 25\nlevel = 'expert'\ncount = 1\n\
                message = 'Well done, you have found them all!'\nletters = 'lower'";
    let desk = desk_with(&format!("size = '11x14'\nlevel = 'easy'\n{}{more}", sections()));
    let report = read_back(&desk);
    let page = &desk.copied("out/b.pdf")[number(&puzzles(&report)[3]["page"]) - 1];
    let english: toml::Table = toml::from_str(&desk.ok("list languages en")).unwrap();
    let label = english["word_search"]["hidden_message"].as_str().unwrap();
    assert!(page.contains(label) && !page.contains("well done"), "{page}");
}

#[test]
fn cyrillic_and_greek_read_back() {
    let desk = desk_with(&sections());
    for list in [
        "# Звери\nкошка: Мурлычет\nсобака: Лает\nкорова: Мычит\nёжик: Колется\nпопугай: Говорит",
        "# Ζώα\nσκύλος: Γαβγίζει\nγάτα: Νιαουρίζει\nάλογο: Καλπάζει\nπρόβατο: Βελάζει",
    ] {
        desk.write("farm.txt", list);
        read_back(&desk);
    }
}

#[test]
fn every_language_has_its_own_rules_topics_and_hints() {
    for language in ["de", "fr", "es", "it", "pt", "nl"] {
        let keys =
            format!("language = '{language}'\nhints = true\nfront_matter = ['title', 'rules']");
        let desk = desk_with(&format!(
            "{keys}\n{BUILT_IN}[[book.section]]\nkind = 'crossword'\nwords = 'farm.txt'"
        ));
        let report = desk.build();
        puzzles(&report).iter().for_each(|puzzle| assert_sound(puzzle, language));
        let text = desk.copied("out/b.pdf").join(" ");
        for english in
            ["{", "Across", " letters of", "Find each", "goes ", "In this example", "Word Search"]
        {
            assert!(!text.contains(english), "{language} has {english}");
        }
        desk.set_book(&format!("language = '{language}'\n{BUILT_IN}"));
        read_back(&desk);
    }
}

#[test]
fn large_print_has_nothing_under_18_points() {
    let keys = "large_print = true\npaper = 'letter'\nfront_matter = ['title', 'rules']";
    let sections = format!(
        "{}{BUILT_IN}[[book.section]]\nkind = 'word-search'\ncount = 1\nmessage = 'Well done'",
        sections()
    );
    let desk = desk_with(&format!("{keys}\n{sections}"));
    read_back(&desk);
    assert!(least_type(&desk, "out/b.pdf") >= 17.99);
    desk.set_book(&format!("{keys}\nhints = true\n{sections}"));
    desk.build();
    assert!(least_type(&desk, "out/b.pdf") >= 17.99);
}

#[test]
fn small_papers_get_puzzles_that_fit_them() {
    let on = |paper: &str| desk_with(&format!("paper = '{paper}'\n{}{BUILT_IN}", sections()));
    for paper in ["a5", "6x9in", "5x8in"] {
        read_back(&on(paper));
    }
    // A postcard has no room for a grid and its list at the size that a pencil needs.
    read_back_despite(&["cell-size"], &on("a6"));
}

#[test]
fn several_puzzles_share_a_page_and_too_many_are_refused() {
    for per_page in [2, 4] {
        let keys = format!("count = 4\nlevel = 'easy'\nper_page = {per_page}\n{}", sections());
        let report = read_back(&desk_with(&keys));
        let pages = each(&report, "page");
        assert!(
            pages.chunks(per_page).all(|own| own.iter().all(|page| *page == own[0])),
            "{pages:?}"
        );
    }
    desk_with(&format!("count = 30\nper_page = 30\n{}", sections())).fails("build", 2, "per_page");
}

#[test]
fn answers_go_wherever_they_are_asked_for() {
    let desk = desk_with("");
    for answers in ["back", "section", "overleaf", "next", "footer", "separate", "none"] {
        desk.set_book(&format!("answers = '{answers}'\ncount = 2\n{}", sections()));
        let report = desk.build();
        let pdf = desk.pdf("out/b.pdf");
        for puzzle in puzzles(&report) {
            assert_puzzle_reads_back(&pdf, puzzle);
            match answers {
                "none" => assert!(puzzle["answer_page"].is_null()),
                "footer" => assert_eq!(puzzle["answer_page"], puzzle["page"]),
                "separate" => assert_answer_reads_back(&desk.pdf("out/b-answers.pdf"), puzzle),
                _ => assert_answer_reads_back(&pdf, puzzle),
            }
        }
    }
}

#[test]
fn every_cover_design_names_each_kind() {
    let desk = desk_with("");
    desk.copy("tests/images/classic.png", "picture.png");
    for (kind, name) in KINDS.into_iter().zip(["word search", "criss-cross", "crossword"]) {
        for design in ["bold", "classic", "literary", "playful", "picture"] {
            let picture = if design == "picture" { "picture = 'picture.png'" } else { "" };
            let keys = format!("kind = '{kind}'\nwords = 'farm.txt'\ncount = 2");
            desk.set_book(&format!("{keys}\n[book.cover]\ndesign = '{design}'\n{picture}"));
            desk.ok("build");
            let text = desk.copied("out/b-cover.pdf").join(" ").to_lowercase();
            assert!(text.contains(name) && !text.contains("sudoku"), "{design}: {text}");
        }
    }
}

#[test]
fn the_starter_for_a_class_has_one_list_as_all_three_kinds() {
    let desk = Desk::new();
    desk.ok("init word-puzzles");
    let report = desk.build();
    assert_eq!(each(&report, "kind"), KINDS);
    for puzzle in puzzles(&report) {
        assert_sound(puzzle, "en");
        assert_eq!(super::words(puzzle).len(), 12);
        assert_puzzle_reads_back(&desk.pdf("out/word-puzzles.pdf"), puzzle);
    }
}

#[test]
fn the_starter_for_a_shop_has_100_topics_in_large_print_and_every_word_can_be_found() {
    let desk = Desk::new();
    desk.ok("init word-search");
    let report = desk.build();
    let pdf = desk.pdf("out/word-search.pdf");
    for puzzle in puzzles(&report) {
        assert_sound(puzzle, "en");
        assert_puzzle_reads_back(&pdf, puzzle);
        assert_answer_reads_back(&pdf, puzzle);
    }
    let topics = each(&report, "topic").into_iter().map(Value::as_str);
    assert_eq!(std::collections::HashSet::<_>::from_iter(topics).len(), 100);
    assert!(least_type(&desk, "out/word-search.pdf") >= 17.99);
    assert!(desk.path("out/word-search-cover.pdf").is_file());
}
