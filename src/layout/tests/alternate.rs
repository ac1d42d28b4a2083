//! Books whose sections take turns.

use super::{assert_well_set, texts, tile};
use crate::edition::Edition;
use crate::kinds::Level;
use crate::testing::edition;
use itertools::Itertools;

const SECTIONS: &str = "arrange = 'alternate'\neffort = 'any'\n\
    [[book.section]]\nsize = 6\nmix = { easy = 4, medium = 4 }\nper_page = 2\n\
    [[book.section]]\nkind = 'futoshiki'\nsize = 4\nmix = { easy = 2, medium = 2 }\nper_page = 1\n";

/// The section of each puzzle on each page, as in `AA B`.
fn turns(edition: &Edition) -> String {
    let letter = |at| char::from(b'A' + edition.manuscript.printed_section_of(at).index as u8);
    let pages = edition.manuscript.all().chunk_by(|&one, &next| {
        edition.layout.placed[one].page == edition.layout.placed[next].page
    });
    pages.map(|page| String::from_iter(page.iter().copied().map(letter))).join(" ")
}

#[test]
fn sections_take_a_page_each_and_the_book_has_a_part_for_each_level() {
    let keys = "hints = true\nfront_matter = ['title', 'contents']";
    let book = edition(&format!("{keys}\n{SECTIONS}")).unwrap();
    assert_well_set(&book);
    assert_eq!(turns(&book), "AA B AA B AA B AA B");
    let levels = Vec::from_iter(book.manuscript.puzzles.iter().map(|puzzle| puzzle.level));
    assert_eq!(levels, [[Level::Easy; 6], [Level::Medium; 6]].concat());

    let (pages, placed) = (&book.layout.pages, &book.layout.placed);
    let opening = texts(pages, placed[6].page - 1);
    assert_eq!(opening[..3], ["Part 2", "Medium", "Puzzles 7–12"]);
    let contents = texts(pages, 3);
    assert!(
        contents.contains(&"Easy".into()) && !contents.concat().contains("Futoshiki"),
        "{contents:?}"
    );
    // Each page says what its puzzles are, and how they are solved.
    assert!(tile(pages, placed[2].page, placed[2].area).contains(&"Futoshiki".into()));
    assert!(texts(pages, placed[2].page).concat().contains("smaller"));
    assert!(texts(pages, placed[0].page).concat().contains("1 to 6"));
}

#[test]
fn the_index_has_each_kind_s_pages_at_the_back_or_at_the_front() {
    for keys in ["front_matter = ['title']", "front_matter = ['title', 'contents', 'index']"] {
        let book = edition(&format!("{keys}\n{SECTIONS}")).unwrap();
        let index = texts(&book.layout.pages, book.layout.matter_pages["index"]);
        let page = |at: usize| book.layout.placed[at].page;
        let pair = |one, other| format!("{}, {}", page(one), page(other));
        let wanted = ["Futoshiki 4×4", "Easy", &pair(2, 5), "Medium", &pair(8, 11)];
        assert_eq!(index[2..7], wanted);
        assert_eq!(index[7..12], ["Sudoku 6×6", "Easy", &pair(0, 3), "Medium", &pair(6, 9)]);
    }
}

#[test]
fn a_turn_is_as_long_as_a_page_holds_and_a_short_one_has_larger_grids() {
    let sections =
        "level = 'easy'\n[[book.section]]\ncount = 6\n[[book.section]]\nkind = 'killer'\ncount = 4";
    let book = edition(&format!("arrange = 'alternate'\n{sections}")).unwrap();
    assert_eq!(turns(&book), "AAAA BB AA BB");
    let width = |at: usize| book.layout.placed[at].area.width;
    assert!(width(6) > width(0) * 1.2);
}

#[test]
fn a_page_budget_chooses_the_turns_too() {
    let sections = "arrange = 'alternate'\nlevel = 'easy'\nsize = 6\ncount = 8\nanswers = 'none'\n\
        [[book.section]]\n[[book.section]]\nkind = 'diagonal'";
    for (pages, wanted) in [(8, "AA BB AA BB AA BB AA BB"), (4, "AAAA BBBB AAAA BBBB")] {
        let book = edition(&format!("max_pages = {pages}\nfront_matter = []\n{sections}"));
        assert_eq!(turns(&book.unwrap()), wanted);
    }
}

#[test]
fn two_tall_puzzles_do_not_stand_side_by_side_over_half_a_page() {
    let book = edition("paper = 'letter'\nkind = 'kakuro'\nlevel = 'easy'\ncount = 2").unwrap();
    assert_eq!(book.layout.placed[0].page, book.layout.placed[1].page);
    assert!(book.layout.placed[1].area.y > book.layout.placed[0].area.bottom());
}

#[test]
fn in_large_print_the_rules_come_before_the_first_puzzle() {
    let book =
        edition(&format!("large_print = true\n{}", SECTIONS.replace("per_page = 2", ""))).unwrap();
    assert!(book.layout.matter_pages["rules"] < book.layout.placed[0].page);
}

#[test]
fn like_sections_climb_as_one_in_every_arrangement() {
    for arrange in ["sections", "alternate", "together"] {
        let sections = "[[book.section]]\n".repeat(3);
        let keys =
            format!("arrange = '{arrange}'\nlevel = 'easy'\ncount = 4\nper_page = 2\n{sections}");
        let book = edition(&keys).unwrap();
        let efforts = Vec::from_iter(book.manuscript.puzzles.iter().map(|puzzle| puzzle.effort()));
        assert!(efforts.is_sorted(), "{arrange}: {efforts:?}");
    }
}

#[test]
fn a_section_with_an_id_keeps_its_puzzles_among_like_ones() {
    let own = "[[book.section]]\nid = 'mine'\n";
    let puzzles = |sections: &str, skipped: usize| {
        let book = edition(&format!("level = 'easy'\ncount = 3\n{sections}")).unwrap();
        Vec::from_iter(
            book.manuscript.puzzles[skipped..].iter().map(|puzzle| puzzle.solved.solution()),
        )
    };
    assert_eq!(puzzles(own, 0), puzzles(&format!("[[book.section]]\n{own}"), 3));
}
