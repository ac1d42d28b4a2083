//! The plainer style of a book that does not fit in its own.

use crate::edition::{self, Edition};
use crate::layout;
use crate::monitor::{Monitor, Stage};
use crate::spec::Plainness;
use crate::testing::{book, edition, edition_with_files, puzzles};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

const WIDE_GRID: &str = "theme = 'children'\npaper = 'a5'\ngrid_width = '120mm'\n";
const FEW_PAGES: &str = "theme = 'children'\nfront_matter = ['title', 'copyright', 'rules']\nmax_pages = 6\ncount = 1\n";

fn plainness(edition: &Edition) -> Option<Plainness> {
    edition.manuscript.book.plainness
}

#[test]
fn the_plan_chooses_the_style_from_the_spec_alone() {
    let chosen = |keys: &str| layout::check(&book(keys).unwrap()).unwrap().plainness;
    assert_eq!(chosen("theme = 'children'\nkind = 'suko'"), None);
    assert_eq!(chosen(&format!("{WIDE_GRID}kind = 'suko'")), Some(Plainness::Undecorated));
    assert_eq!(
        chosen("large_print = true\nkind = 'suko'\nlanguage = 'pt'\nanswers = 'next'\ncount = 1"),
        Some(Plainness::NarrowFace)
    );
}

#[test]
fn a_page_budget_and_a_file_s_grids_have_a_say_in_the_style() {
    assert_eq!(plainness(&edition(FEW_PAGES).unwrap()), Some(Plainness::Undecorated));
    let with_hints = |limit: &str| {
        let keys = format!("{FEW_PAGES}hints = true\nlevel = 'easy'").replace("= 6", limit);
        plainness(&edition(&keys).unwrap())
    };
    assert_eq!(["= 8", "= 9"].map(with_hints), [Some(Plainness::Undecorated), None]);

    let suko = serde_json::to_string(&puzzles("kind=suko count=1")[0].record()).unwrap();
    let brought =
        edition_with_files(&format!("{WIDE_GRID}from = 'in.jsonl'"), &[("in.jsonl", &suko)]);
    assert_eq!(plainness(&brought.unwrap()), Some(Plainness::Undecorated));
}

#[test]
fn a_book_that_fits_only_when_plainer_can_be_frozen_and_exported() {
    let (book, monitor) = (book(FEW_PAGES).unwrap(), &Monitor::new());
    assert_eq!(edition::puzzles_to_freeze(&book, monitor).unwrap().counts(1), [1]);
    assert_eq!(edition::puzzles(&book, monitor).unwrap().counts(1), [1]);
}

#[test]
fn a_refusal_that_no_style_would_mend_costs_one_search() {
    let reports = Arc::new(AtomicUsize::new(0));
    let counter = reports.clone();
    let monitor = Monitor::new().on_progress(move |progress| {
        counter.fetch_add(usize::from(progress.stage == Stage::Puzzles), Ordering::Relaxed);
    });
    // Only the finished book's page count can be given to the printer's calculator.
    let keys = "theme = 'children'\ncount = 1\nprinter = 'kdp'\nbinding = 'hardback'\npaper = '6x9in'\n[book.cover]";
    let book = book(keys).unwrap();
    assert_eq!(book.plainer().count(), 2);
    edition::puzzles(&book, &monitor).unwrap();
    let of_one_search = reports.swap(0, Ordering::Relaxed);
    assert!(of_one_search > 0);
    let error = Edition::compose(book, &monitor).err().unwrap();
    assert!(error.is_bad_request() && error.message().contains("no formula"), "{error}");
    assert_eq!(reports.load(Ordering::Relaxed), of_one_search);
}
