//! Books that come in numbers: volumes, days, and the versions of a class set.

use super::{assert_well_set, texts};
use crate::kinds::Level::{self, *};
use crate::testing::{edition, refusal};
use std::collections::HashSet;

#[test]
fn the_volumes_of_a_series_have_grids_of_one_size() {
    for language in ["en", "de", "fr"] {
        let width = |keys: &str| {
            let page = "large_print = true\npaper = 'letter'\nper_page = 2\nprinter = 'kdp'";
            let book =
                crate::testing::book(&format!("{page}\nlanguage = '{language}'\n{keys}")).unwrap();
            crate::layout::plan::from_spec(&book).unwrap().runs[0].1.puzzles.width.to_mm().round()
        };
        let volumes = [
            "level = 'easy'\ncount = 60",
            "level = 'medium'\ncount = 100",
            "level = 'hard'\ncount = 400",
            "level = 'master'",
        ];
        let widths = volumes.map(width);
        assert!(widths == [widths[0]; 4] && (language != "en" || widths[0] == 101.0), "{widths:?}");
    }
}

#[test]
fn a_year_has_each_day_s_level_and_its_months_in_the_heads_and_the_contents() {
    let keys = "paper = '6x9in'\nper_page = 2\nlanguage = 'de'\neffort = 'any'\nfirst_number = 366\n\
        dates = { from = 2028-01-01, to = 2028-12-31 }\ncycle = 'hard, easy, easy, easy, easy, easy, medium'";
    let year = edition(keys).unwrap();
    let pages = &year.layout.pages;
    assert!(year.manuscript.puzzles.len() == 366 && pages.page_count < 240);
    // 1 January 2028 is a Saturday.
    let week = [Easy, Medium, Hard, Easy, Easy, Easy, Easy];
    let levels = year.manuscript.puzzles.iter().map(|puzzle| puzzle.level);
    assert!(levels.eq(week.into_iter().cycle().take(366)));
    let leap_day = texts(pages, year.layout.placed[59].page);
    for wanted in ["Dienstag, 29. Februar 2028", "Februar 2028", "425"] {
        assert!(leap_day.iter().any(|text| text == wanted), "{wanted}: {leap_day:?}");
    }
    let months = &pages
        .bookmarks
        .iter()
        .find(|mark| mark.title == "Sudoku" && mark.page > 1)
        .unwrap()
        .children;
    assert_eq!(
        (months.len(), months[2].title.as_str(), months[2].page),
        (12, "März 2028", year.layout.placed[60].page)
    );
    assert!(texts(pages, 3).contains(&"Dezember 2028".into()));
}

#[test]
fn monthly_puzzles_are_headed_by_their_months_and_listed_by_their_years() {
    let keys = "size = 4\nper_page = 1\nlanguage = 'fr'\nfront_matter = ['contents']\n\
        dates = { from = 2027-11-30, to = 2028-02-29, every = 'month' }";
    let book = edition(keys).unwrap();
    let (pages, placed) = (&book.layout.pages, &book.layout.placed);
    let last = texts(pages, placed[3].page);
    assert_eq!(last.iter().filter(|text| text.to_lowercase().contains("février")).count(), 1);
    assert!(last.contains(&"Février 2028".into()) && last.contains(&"2028".into()), "{last:?}");
    let contents = texts(pages, 1);
    assert!(contents.contains(&"2027".into()) && contents.contains(&"2028".into()), "{contents:?}");
    assert!(!contents.concat().contains("Novembre"));
}

#[test]
fn an_automatic_title_says_how_often_the_puzzles_come_only_if_that_is_true_of_all() {
    for (periods, title) in [
        (&["week", "sunday"][..], "Weekly Sudoku"),
        (&["month"], "Monthly Sudoku"),
        (&["mon,tue,wed,thu,fri"], "Daily Sudoku"),
        (&["mon,fri"], "2 Sudoku"),
        (&["day", "month"], "4 Sudoku"),
    ] {
        let section = |every| format!("[[book.section]]\ndates = '2027-01-01/{every}'\n");
        let sections = String::from_iter(periods.iter().map(section));
        let book = edition(&format!("auto_wording = true\nsize = 4\ncount = 2\n{sections}"));
        assert_eq!(book.unwrap().manuscript.title.text, title);
    }
}

#[test]
fn a_cycle_without_dates_starts_at_its_first_level_and_a_longer_run_keeps_its_start() {
    let run = |count: usize| {
        let book = edition(&format!("cycle = ['hard', 'easy', 'easy']\ncount = {count}")).unwrap();
        let describe = |puzzle: &crate::kinds::Puzzle| (puzzle.level, puzzle.solved.solution());
        book.manuscript.puzzles.iter().map(describe).collect::<Vec<_>>()
    };
    let (short, long) = (run(4), run(8));
    assert_eq!(
        short.iter().map(|(level, _)| *level).collect::<Vec<Level>>(),
        [Hard, Easy, Easy, Hard]
    );
    assert_eq!(short, long[..4]);
}

#[test]
fn each_page_has_the_answers_of_the_page_before_beside_or_under_its_puzzles() {
    for (per_page, is_beside) in [(2, true), (4, false)] {
        let book =
            edition(&format!("answers = 'next'\nper_page = {per_page}\ncount = 9\nlevel = 'easy'"))
                .unwrap();
        assert_well_set(&book);
        let placed = &book.layout.placed;
        assert_eq!(book.layout.pages.page_count, 9usize.div_ceil(per_page) + 1);
        assert_eq!(placed[0].answer.unwrap().1.x > placed[per_page].area.right(), is_beside);
    }
}

#[test]
fn the_versions_of_a_class_set_differ_but_have_one_mix_one_name_line_and_one_key() {
    let set =
        edition("versions = 30\nsize = 6\nmix = { easy = 3, medium = 1 }\ntheme = 'children'")
            .unwrap();
    assert_well_set(&set);
    let manuscript = &set.manuscript;
    let clues: HashSet<_> = manuscript.puzzles.iter().map(|puzzle| puzzle.record().clues).collect();
    assert_eq!(clues.len(), 120);
    let mut minutes = vec![];
    for (version, puzzles) in (1..).zip(manuscript.puzzles.chunks(4)) {
        assert!(puzzles.iter().map(|puzzle| puzzle.level).eq([Easy, Easy, Easy, Medium]));
        minutes.push(puzzles.iter().map(|puzzle| puzzle.effort()).sum::<f64>());
        let sheet = texts(&set.layout.pages, version);
        assert_eq!(sheet.iter().filter(|text| *text == "Name").count(), 1);
        assert!(sheet.contains(&format!("Sheet {version}")));
    }
    minutes.sort_by(f64::total_cmp);
    assert!(minutes[29] < minutes[0] * 1.15, "{minutes:?}");
    assert!(set.layout.placed.iter().all(|placed| placed.answer.unwrap().0 > 30));
    assert!(texts(&set.layout.pages, set.layout.pages.page_count).contains(&"Sheet 30: 4".into()));
}

#[test]
fn versions_of_several_pages_never_share_a_sheet_of_paper() {
    let set = edition("versions = 3\ncount = 3\nper_page = 1\nlevel = 'easy'").unwrap();
    let firsts: Vec<usize> =
        set.layout.placed.iter().step_by(3).map(|placed| placed.page).collect();
    assert_eq!(firsts, [1, 5, 9]);
    assert!(refusal("versions = 2\nfront_matter = 'contents'").contains("no page numbers"));
    assert!(refusal("versions = 2000").contains("limit of 20,000"));
}

#[test]
fn separate_answers_have_folios_that_are_none_of_the_book_s() {
    let book = edition("answers = 'separate'\ncount = 14\nlevel = 'easy'").unwrap();
    assert_well_set(&book);
    assert_eq!(texts(book.layout.answers.as_ref().unwrap(), 2).last().unwrap(), "K2");
}

#[test]
fn other_dates_give_other_puzzles_from_the_same_seed() {
    let clues = |from: &str| {
        let edition = edition(&format!("level = 'easy'\ncount = 6\ndates.from = {from}")).unwrap();
        edition.manuscript.puzzles.iter().map(|puzzle| puzzle.record().clues).collect::<Vec<_>>()
    };
    let march = clues("2027-03-01");
    assert_eq!(march, clues("2027-03-01"));
    assert!(clues("2027-04-01").iter().all(|april| !march.contains(april)));
}

#[test]
fn a_label_rewords_or_removes_the_reference_to_separate_answers() {
    let first_page = |label: &str| {
        let keys = format!("count = 1\nanswers = 'separate'\nlabels.key_page = '{label}'");
        texts(&edition(&keys).unwrap().layout.pages, 1).join(" ")
    };
    assert!(first_page("See {page}").contains("See K1"));
    assert!(!first_page("").contains("K1"));
}
