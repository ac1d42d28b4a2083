//! What runs off the pages of a book with bleed.

use crate::draw::{Item, Length, Rect};
use crate::edition::Edition;
use crate::testing::edition;

fn book(keys: &str) -> Edition {
    edition(&format!("printer = 'kdp'\npaper = '6x9in'\ncount = 24\nper_page = 1\n{keys}")).unwrap()
}

/// The boxes of what crosses the trim of a page.
fn bleeding(edition: &Edition, number: usize) -> Vec<Rect> {
    let page = (edition.layout.pages.page)(number);
    page.items.iter().filter_map(Item::bounds).filter(|&ink| !page.area().contains(ink)).collect()
}

#[test]
fn each_level_has_a_tab_in_its_own_place_on_the_open_edge() {
    let edition = book("theme = 'modern'\nbleed = true");
    assert!(!edition.is_rejected(), "{:?}", edition.findings);
    let mut places = vec![];
    for (puzzle, placed) in edition.manuscript.puzzles.iter().zip(&edition.layout.placed) {
        let [tab] = bleeding(&edition, placed.page)[..] else { panic!("one tab") };
        let (found, wanted) =
            if placed.page % 2 == 1 { (tab.right(), 6.125) } else { (tab.x, -0.125) };
        assert!(
            (found - Length::inches(wanted)).abs() < Length::HAIR && !tab.overlaps(placed.area)
        );
        places.push((puzzle.level, tab.y.rounded()));
    }
    places.dedup();
    assert!(places.len() == 4 && places.is_sorted_by(|one, next| one.1 < next.1), "{places:?}");
}

#[test]
fn a_border_fills_the_bleed_and_leaves_blank_pages_blank() {
    let edition =
        book("theme = 'children'\nbleed = true\nink = 'colour'\nfront_matter = ['title']");
    assert!(!edition.is_rejected(), "{:?}", edition.findings);
    let [border] = bleeding(&edition, 3)[..] else { panic!("one border") };
    assert_eq!(
        [border.y, border.right(), border.bottom()].map(Length::rounded),
        [-9.0, 441.0, 657.0]
    );
    assert!((edition.layout.pages.page)(2).items.is_empty());
}

#[test]
fn without_bleed_a_theme_keeps_off_the_edges() {
    for theme in ["modern", "children"] {
        let edition = book(&format!("theme = '{theme}'"));
        assert!(
            (1..=edition.layout.pages.page_count).all(|page| bleeding(&edition, page).is_empty())
        );
    }
}

#[test]
fn margins_that_put_text_on_the_border_get_a_warning() {
    for (margins, is_crowded) in [("0.25in", true), ("0.5in", false)] {
        let edition =
            edition(&format!("theme = 'children'\nbleed = true\ncount = 1\nmargins = '{margins}'"))
                .unwrap();
        assert_eq!(
            edition.findings.iter().any(|found| found.message.contains("crowds")),
            is_crowded
        );
    }
}
