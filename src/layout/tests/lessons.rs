//! How to Play and the techniques: each lesson is whole, and is printed once.

use super::texts;
use crate::testing::edition;

/// The text of each page, on one line.
fn pages(keys: &str, kinds: &[&str]) -> Vec<String> {
    let section = |kind| format!("\n[[book.section]]\nkind = '{kind}'\ncount = 1\nlevel = 'easy'");
    let edition = edition(&format!("{keys}{}", String::from_iter(kinds.iter().map(section))));
    let document = &edition.as_ref().unwrap().layout.pages;
    (1..=document.page_count).map(|page| texts(document, page).join(" ")).collect()
}

fn times(pages: &[String], text: &str) -> usize {
    pages.iter().map(|page| page.matches(text).count()).sum()
}

#[test]
fn each_kind_s_first_move_follows_its_rules_and_a_shared_one_is_shown_once() {
    let kinds = ["diagonal", "sudoku", "binary", "word-search"];
    let pages = pages("front_matter = ['rules']\nopening = 'none'", &kinds);
    for title in ["Use the diagonal", "Look for the only place", "Two alike", "the first letter"] {
        assert_eq!(times(&pages, title), 1, "{title}");
    }
}

#[test]
fn the_techniques_refer_to_a_lesson_that_came_with_the_rules() {
    for opening in ["page", "none"] {
        let keys =
            format!("front_matter = ['title', 'techniques', 'rules']\nopening = '{opening}'");
        let pages = pages(&keys, &["sudoku", "binary"]);
        assert_eq!(times(&pages, "When two of the same"), 1, "{opening}");
        assert_eq!(times(&pages, "Two alike."), 1, "{opening}");
        let on_opening = |page: &String| page.contains("Part 2") && page.contains("Two alike");
        assert_eq!(pages.iter().any(on_opening), opening == "page");
    }
    let pages = pages("front_matter = ['techniques']", &["binary"]);
    assert_eq!(times(&pages, "When two of the same"), 1);
}

#[test]
fn openings_do_not_repeat_a_how_to_play_that_was_asked_for() {
    let pages = pages("front_matter = ['title', 'rules']", &["binary", "bridges"]);
    assert_eq!([times(&pages, "Write 0 or 1"), times(&pages, "Join the islands")], [1, 1]);
}

#[test]
fn in_large_print_a_lesson_is_on_the_page_of_its_diagram() {
    let keys = "large_print = true\npaper = 'letter'\nfront_matter = ['rules']\nopening = 'none'";
    let pages = pages(keys, &["kakuro", "calcudoku"]);
    let page = pages.iter().find(|page| page.contains("so that every row")).unwrap();
    // Only the diagram has a sign for multiplying.
    assert!(page.contains("In the example") && page.contains('×'), "{page}");
    assert_eq!([times(&pages, "Kakuro: Start"), times(&pages, "Calcudoku: Work")], [1, 1]);
}

#[test]
fn a_word_search_s_rules_have_only_the_book_s_directions() {
    let rules = |levels: &str| {
        let keys = format!("kind = 'word-search'\ncount = 2\nfront_matter = ['rules']\n{levels}");
        let first = pages(&keys, &[]).remove(0).replace("- ", "");
        ["diagonally", "backwards too"].map(|words| first.contains(words))
    };
    assert_eq!(rules("level = 'easy'"), [false, false]);
    assert_eq!(rules("level = 'medium'"), [true, false]);
    assert_eq!(rules("mix = { easy = 1, hard = 1 }"), [true, true]);
}

#[test]
fn an_example_says_how_its_cells_are_picked_out() {
    for (kind, word) in [("sudoku", "shaded"), ("jigsaw", "shaded"), ("windoku", "framed")] {
        let pages = pages("front_matter = ['rules']", &[kind]);
        assert_eq!(times(&pages, &format!("In the example, the {word}")), 1, "{kind}");
    }
}
