//! `max_pages`, `count = "fill"`, and pages of answers.

use super::assert_well_set;
use crate::edition::Edition;
use crate::testing::{edition, refusal};

/// Puzzles that are quick to make.
const QUICK: &str = "level = 'easy'\neffort = 'any'\n";

fn quick(keys: &str) -> Edition {
    edition(&format!("{QUICK}{keys}")).unwrap_or_else(|error| panic!("{keys}: {error}"))
}

fn pages(edition: &Edition) -> usize {
    edition.layout.pages.page_count
}

/// How many answers each page of them has.
fn key_loads(edition: &Edition) -> Vec<usize> {
    let pages: Vec<usize> =
        edition.layout.placed.iter().map(|placed| placed.answer.unwrap().0).collect();
    pages.chunk_by(|one, other| one == other).map(<[_]>::len).collect()
}

#[test]
fn a_lower_limit_gives_smaller_grids_and_each_is_the_largest_that_fits() {
    let chosen = |limit: usize| {
        let edition = quick(&format!("count = 60\nmax_pages = {limit}"));
        assert_well_set(&edition);
        edition.layout.grids[0].1.count
    };
    assert_eq!([80, 50, 30, 19].map(chosen), [1, 2, 4, 6]);
    for (limit, roomier) in [(50, 1), (30, 2), (19, 4)] {
        let keys = format!("{QUICK}count = 60\nmax_pages = {limit}\nper_page = {roomier}");
        assert!(refusal(&keys).contains("without `per_page`, more may fit"), "{keys}");
    }
}

#[test]
fn a_limit_changes_only_what_is_unset_and_says_what_it_chose() {
    let set = "per_page = 4\nmargins = '20mm'\nopening = 'page'\ncount = 60\n";
    let tight = quick(&format!("{set}max_pages = 23"));
    let layout = &tight.layout;
    assert_eq!((layout.grids[0].1.count, layout.master.margins.outer.to_mm().round()), (4, 20.0));
    assert!(pages(&tight) < pages(&quick(set)));
    let note = &tight.findings.iter().find(|finding| finding.rule == "max-pages").unwrap().message;
    assert!(note.contains(&format!("{} answers to a page", key_loads(&tight)[0])), "{note}");
    assert!(!note.contains("puzzles to a page") && !note.contains("margins"), "{note}");
}

#[test]
fn a_thousand_puzzles_and_their_answers_fit_200_letter_pages_at_kdp_with_room_for_pencil_marks() {
    let value = quick("count = 1000\nprinter = 'kdp'\npaper = 'letter'\nmax_pages = 200");
    assert!(pages(&value) <= 200 && !value.is_rejected());
    assert!(value.layout.grids[0].1.cell().to_mm() >= 7.0);
    let loads = key_loads(&value);
    assert!(loads[..loads.len() - 1].iter().all(|&load| load == loads[0]), "{loads:?}");
}

#[test]
fn the_count_that_a_refusal_names_fits_and_one_more_does_not() {
    for keys in
        ["paper = 'a5'\nmax_pages = 20", "max_pages = 14\nhints = true\nfront_matter = 'title'"]
    {
        let error = refusal(&format!("{QUICK}count = 300\n{keys}"));
        let (_, rest) = error.split_once("set count = ").unwrap_or_else(|| panic!("{error}"));
        let most: usize = rest.split(',').next().unwrap().parse().unwrap();
        quick(&format!("count = {most}\n{keys}"));
        assert!(
            refusal(&format!("{QUICK}count = {}\n{keys}", most + 1)).contains("cannot be set in")
        );
    }
    assert!(refusal("max_pages = 2\nprinter = 'kdp'").contains("not even one puzzle"));
}

#[test]
fn fill_gives_the_most_puzzles_that_keep_the_usual_layout_within_the_limit() {
    for keys in [
        "printer = 'kdp'\npaper = '6x9in'",
        "hints = true\nfront_matter = 'title'",
        "answers = 'next'",
    ] {
        let filled = quick(&format!("count = 'fill'\nmax_pages = 30\n{keys}"));
        let count = filled.manuscript.puzzles.len();
        let [same, more] =
            [count, count + 1].map(|count| quick(&format!("count = {count}\n{keys}")));
        assert!(
            pages(&filled) == pages(&same) && pages(&same) <= 30 && pages(&more) > 30,
            "{keys}"
        );
    }
    assert!(refusal("count = 'fill'").contains("max_pages = 120"));
}

#[test]
fn a_section_that_fills_leaves_the_others_their_counts() {
    let edition =
        quick("max_pages = 12\n[[book.section]]\ncount = 5\n[[book.section]]\ncount = 'fill'");
    let counts: Vec<usize> =
        edition.manuscript.sections.iter().map(|section| section.puzzles.len()).collect();
    assert!(counts[0] == 5 && counts[1] > 12 && pages(&edition) <= 12, "{counts:?}");
}

#[test]
fn answers_of_several_sections_and_sizes_follow_each_other_with_no_holes() {
    let sections = "[[book.section]]\ncount = 5\n[[book.section]]\nkind = 'suko'\ncount = 9\n[[book.section]]\nsize = 4\ncount = 13";
    assert_eq!(key_loads(&quick(sections)), [22, 5]);
    // Ten do not go in three columns of four, with two places left empty on every page.
    let ten = quick("count = 20\nanswers_per_page = 10");
    let lefts: Vec<f32> =
        ten.layout.placed.iter().map(|placed| placed.answer.unwrap().1.x.rounded()).collect();
    assert_eq!(lefts[..8], lefts[2..10]);
}

#[test]
fn a_budget_is_met_even_where_narrower_margins_would_add_pages() {
    let keys = "level = 'easy'\npaper = 'a6'\nanswers = 'next'\ncount = 8\nmax_pages = 22\n\
        [[book.section]]\nkind = 'twin'\n[[book.section]]\nkind = 'diagonal'";
    assert_eq!(edition(keys).unwrap().layout.pages.page_count, 22);
}
