//! The volume, the edition and the year, on the title page and the copyright page.

use super::{assert_well_set, texts};
use crate::edition::Edition;
use crate::monitor::Monitor;
use crate::spec::Overrides;
use crate::testing::{edition, spec};

const BOOK: &str = "count = 1\nsize = 4\nfront_matter = ['title', 'copyright']\nyear = 2031";

fn assert_each_once(edition: &Edition, wanted: &[&str]) {
    for page in [1, 2] {
        let text = texts(&edition.layout.pages, page).join(" ");
        for once in wanted {
            assert_eq!(text.matches(once).count(), 1, "{once} on page {page}: {text}");
        }
    }
}

#[test]
fn both_pages_have_them_in_every_language_and_in_large_print() {
    let languages = ["en", "de", "es", "fr", "it", "nl", "pt"];
    let volumes = ["Volume", "Band", "Volumen", "Volume", "Volume", "Deel", "Volume"];
    for (language, volume) in languages.into_iter().zip(volumes) {
        for format in ["paper = 'a6'", "paper = 'a5'\nlarge_print = true"] {
            let edition = edition(&format!(
                "{BOOK}\n{format}\nlanguage = '{language}'\nsubtitle = 'For quiet hours'
                 author = 'An Author'\nedition = 'Revised'\ncover.volume = 7"
            ))
            .unwrap();
            // That check reads the references in English.
            if language == "en" {
                assert_well_set(&edition);
            }
            assert_each_once(&edition, &[&format!("{volume} 7"), "Revised", "2031"]);
        }
    }
}

#[test]
fn what_another_line_says_is_not_said_again() {
    for (keys, wanted) in [
        ("title = 'Sudoku, Vol. 7'\ncover.volume = 7", &["7"][..]),
        ("title = 'Winter Sudoku'\ncover.volume = 'Winter'", &["Winter"]),
        ("subtitle = 'The revised text'\nedition = 'revised'", &["revised"]),
        ("edition = 'Edition of {year}'\ncopyright = 'Ours.'", &["2031"]),
        ("copyright = 'Ours.'", &["2031"]),
        ("copyright = 'Ours, {year}.'", &["2031"]),
    ] {
        assert_each_once(&edition(&format!("{BOOK}\n{keys}")).unwrap(), wanted);
    }
}

#[test]
fn an_edition_has_its_original_s_unless_it_sets_its_own() {
    for (keys, wanted) in [
        ("", ["Volume 7", "Revised", "2031"]),
        ("cover.design = 'bold'", ["Volume 7", "Revised", "2031"]),
        ("cover.volume = 8\nedition = 'Larger'\nyear = 2032", ["Volume 8", "Larger", "2032"]),
    ] {
        let text = format!(
            "[[book]]\nname = 'a'\nseed = 1\n{BOOK}\nedition = 'Revised'\ncover.volume = 7
             [[book]]\nname = 'b'\nedition_of = 'a'\nfront_matter = ['title', 'copyright']\n{keys}"
        );
        let book = spec(&text).unwrap().book(Some("b"), Overrides::default()).unwrap();
        assert_each_once(&Edition::compose(book, &Monitor::new()).unwrap(), &wanted);
    }
}

#[test]
fn a_title_page_is_place_enough_for_the_edition_and_the_year() {
    let notes = |pages: &str| {
        let keys = format!("count = 1\nyear = 2031\nedition = 'Revised'\nfront_matter = [{pages}]");
        let findings = edition(&keys).unwrap().findings;
        findings.iter().filter(|finding| finding.rule == "front-matter").count()
    };
    assert_eq!(["", "'title'", "'copyright'"].map(notes), [2, 0, 0]);
}
