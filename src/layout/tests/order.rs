//! Layout places the puzzles in whatever running order it is given.

use super::{assert_well_set, texts, tile};
use crate::edition::{self, Edition, LaidOut};
use crate::layout::{Manuscript, lay_out};
use crate::monitor::Monitor;
use crate::testing::book;
use std::sync::Arc;

const SECTIONS: &str = "level = 'easy'\neffort = 'any'\n\
    [[book.section]]\nsize = 6\ncount = 8\nper_page = 2\n\
    [[book.section]]\nkind = 'futoshiki'\nsize = 4\ncount = 4\nper_page = 1\n";

/// The section of each puzzle, when the two take a page each.
const TURNS: [usize; 12] = [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1];

fn in_turn(keys: &str, turns: &[usize]) -> Edition {
    let (book, monitor) = (book(&format!("{keys}\n{SECTIONS}")).unwrap(), &Monitor::new());
    let contents = edition::puzzles(&book, monitor).unwrap();
    let order = book.numbered_in_turn(turns);
    let puzzles = order.iter().map(|at| contents.sections[at.section][at.index].clone()).collect();
    let manuscript = Arc::new(Manuscript::in_order(book, "1".into(), puzzles, &order).unwrap());
    let layout = lay_out(&manuscript, monitor).unwrap().unwrap();
    Edition::preflight(LaidOut { manuscript, layout, contents }.into(), monitor).unwrap()
}

#[test]
fn sections_that_take_turns_have_each_puzzle_once_in_order_and_at_its_own_size() {
    let keys = "hints = true\nfront_matter = ['title', 'contents']";
    let (mixed, apart) =
        (in_turn(keys, &TURNS), crate::testing::edition(&format!("{keys}\n{SECTIONS}")).unwrap());
    assert_well_set(&mixed);
    let (pages, placed) = (&mixed.layout.pages, &mixed.layout.placed);

    // Where each puzzle is when the sections come one after the other.
    let originals = [0, 1, 8, 2, 3, 9, 4, 5, 10, 6, 7, 11];
    for (at, original) in originals.into_iter().enumerate() {
        let (own, other) = (&placed[at], &apart.layout.placed[original]);
        assert_eq!(own.area.size(), other.area.size(), "puzzle {at}");
        let grid = |words: Vec<String>| {
            Vec::from_iter(words.into_iter().skip(1).filter(|word| !word.contains("p. ")))
        };
        assert_eq!(
            grid(tile(pages, own.page, own.area)),
            grid(tile(&apart.layout.pages, other.page, other.area))
        );
        let ((page, area), (other_page, other_area)) = (own.answer.unwrap(), other.answer.unwrap());
        assert_eq!(
            grid(tile(pages, page, area)),
            grid(tile(&apart.layout.pages, other_page, other_area))
        );
    }
    assert_ne!(placed[0].area.size(), placed[2].area.size());
    assert!(placed.is_sorted_by_key(|placed| (placed.page, placed.answer.unwrap().0)));

    // Only a puzzle's caption refers to an answer.
    let captions =
        |page| texts(pages, page).iter().filter(|text| text.starts_with("Answer p.")).count();
    let loads = Vec::from_iter((1..=pages.page_count).map(captions).filter(|&count| count > 0));
    assert_eq!(loads, [2, 1, 2, 1, 2, 1, 2, 1]);
    for (at, section) in TURNS.into_iter().enumerate() {
        let head = &texts(pages, placed[at].page)[0];
        assert!(head.contains(["Sudoku", "Futoshiki"][section]), "{head}");
    }

    // Each section opens once, and neither its opening nor the contents claim a range of numbers.
    let before = Vec::from_iter((1..=placed[11].page).flat_map(|page| texts(pages, page)));
    assert_eq!(before.iter().filter(|text| text.starts_with("Part ")).count(), 2);
    assert!(!before.iter().any(|text| text.contains('–')), "{before:?}");
}

#[test]
fn references_are_true_in_any_order_wherever_the_answers_are() {
    let uneven = [1, 0, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0];
    for answers in ["back", "section", "overleaf", "footer", "next", "separate"] {
        for (turns, more) in [
            (TURNS, "opening = 'none'"),
            (TURNS, "versions = 2"),
            (uneven, "front_matter = ['title', 'contents']\nhints = true"),
        ] {
            let edition = in_turn(&format!("answers = '{answers}'\n{more}"), &turns);
            assert_well_set(&edition);
            assert!(edition.layout.placed.is_sorted_by_key(|placed| placed.page));
        }
    }
}
