//! The covers of books that mix kinds.

use super::cover::{parts, said, whites};
use super::words;
use crate::draw::{Frame, Length, Point, Rect};
use crate::layout::cover::cover;
use crate::layout::manuscript::Manuscript;
use crate::layout::matter::CoverContent;
use crate::spec::COVER_DESIGNS;
use crate::testing::{book, edition, edition_with_files};
use itertools::Itertools;

const KINDS: [&str; 12] = [
    "sudoku",
    "word-search",
    "kakuro",
    "criss-cross",
    "suko",
    "futoshiki",
    "bridges",
    "windoku",
    "star-battle",
    "calcudoku",
    "binary",
    "suguru",
];

/// The keys of a paperback that has one easy puzzle of each of `kinds`.
fn mixed(keys: &str, kinds: &[&str]) -> String {
    let sections = kinds.iter().map(|kind| format!("[[book.section]]\nkind = '{kind}'")).join("\n");
    format!("printer = 'kdp'\ncount = 1\nlevel = 'easy'\nauto_wording = true\n{keys}\n{sections}")
}

/// The white cards on a side, but not the barcode's space.
fn cards(frame: &Frame, side: Rect) -> Vec<Rect> {
    let is_card = |white: &Rect| side.contains(*white) && white.width < white.height * 1.5;
    let all = Vec::from_iter(whites(frame).into_iter().filter(is_card));
    // A puzzle may have white shapes of its own.
    let is_inner =
        |white: &Rect| all.iter().any(|card| card.width > white.width && card.contains(*white));
    all.iter().copied().filter(|white| !is_inner(white)).collect()
}

#[test]
fn every_design_pictures_and_names_several_kinds_at_every_trim() {
    let made = edition(&mixed("paper = 'letter'", &KINDS)).unwrap();
    let sections = Vec::from_iter(made.manuscript.puzzles.iter().map(|own| vec![own.clone()]));
    let papers = ["5x8in", "6x9in", "8.5x8.5in", "letter"];
    for ((design, _), paper, count) in itertools::iproduct!(COVER_DESIGNS, papers, [2, 3, 6, 12]) {
        let keys = format!("paper = '{paper}'\nauthor = 'Me'\ncover.design = '{design}'");
        let book = book(&mixed(&keys, &KINDS[..count])).unwrap();
        let manuscript = Manuscript::new(book, "1".into(), &sections[..count], &[]).unwrap();
        let sheet = cover(&manuscript, 40, &mut vec![]).unwrap().unwrap();
        let frame = (sheet.document.page)(1);
        let back = sheet.front.size().at(Point::ORIGIN);
        for (side, pictured, named) in [(sheet.front, 6, 6), (back, 4, 12)] {
            let case = format!("{count} kinds, {keys}");
            let cards = cards(&frame, side);
            // A crowded side may leave out the last.
            let wanted = count.min(pictured - 1)..=count.min(pictured);
            assert!(wanted.contains(&cards.len()), "{} cards: {case}", cards.len());
            let safe = side.inset(Length::inches(0.37));
            assert!(cards.iter().all(|&card| safe.contains(card)), "{case}");
            for (word, place) in words(&frame).iter().filter(|word| word.0.contains(' ')) {
                let is_astride = |card: &Rect| card.overlaps(*place) && !card.contains(*place);
                assert!(!cards.iter().any(is_astride), "{word}: {case}");
            }
            let text = said(&frame, side).replace('-', "");
            let times = |kind: &&str| text.matches(&kind.replace('-', "").to_uppercase()).count();
            assert!(KINDS.iter().all(|kind| times(kind) <= 1), "{text}: {case}");
            assert_eq!(KINDS.iter().map(times).sum::<usize>(), count.min(named), "{text}: {case}");
            for partial in ["ANDMORE", "KINDSOFPUZZLE"] {
                assert_eq!(text.contains(partial), count > named, "{text}: {case}");
            }
        }
    }
}

fn content(keys: &str, kinds: &[&str]) -> CoverContent {
    let edition = edition(&mixed(&format!("paper = 'letter'\n{keys}"), kinds)).unwrap();
    CoverContent::new(&edition.manuscript, edition.manuscript.book.cover.as_ref().unwrap())
}

#[test]
fn a_kind_that_the_title_or_the_blurb_names_is_not_listed_again() {
    let kinds = ["sudoku", "diagonal", "suko"];
    let partly = content("title = 'Diagonal Sudoku and Co'\ncover.blurb = 'With *Suko*.'", &kinds);
    assert_eq!(partly.front.kinds, ["+ Sudoku", "Suko"]);
    assert_eq!(partly.back.kinds, ["+ Sudoku"]);
    let wholly = content("title = 'Suko and Sudoku'\ncover.design = 'bold'", &["sudoku", "suko"]);
    assert!(wholly.front.kinds.is_empty() && wholly.back.kinds.is_empty());
}

#[test]
fn unlike_kinds_come_first_on_the_front() {
    let kinds = ["sudoku", "diagonal", "windoku", "binary", "word-search"];
    let front = content("cover.design = 'classic'", &kinds).front;
    assert_eq!(front.kinds[..3], ["Sudoku", "Binary", "Word Search"]);
}

#[test]
fn a_design_that_asks_for_no_more_has_one_puzzle_and_its_kinds_in_the_blurb() {
    let design = "front.rows = [{ show = 'puzzle' }]\nback.rows = [{ show = 'blurb' }, { show = 'contents' }]";
    let keys = mixed("paper = '6x9in'\ncover.design = 'mine.toml'", &["sudoku", "suko"]);
    let (frame, [back, _, front]) =
        parts(&edition_with_files(&keys, &[("mine.toml", design)]).unwrap());
    assert_eq!([back, front].map(|side| cards(&frame, side).len()), [1, 1]);
    assert!(said(&frame, back).starts_with("SUDOKU,SUKO"));
}
