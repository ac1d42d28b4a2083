//! Books whose sections take turns or share their pages, and sheets of several kinds.

use super::{Desk, number, puzzles, solutions};
use serde_json::Value;

const SECTIONS: &str = "mix = { easy = 4, medium = 2 }\n[[book.section]]\n\
    [[book.section]]\nkind = 'kakuro'\nsize = 6\n[[book.section]]\nkind = 'suko'\n";

fn report(desk: &Desk, arguments: &str) -> Value {
    serde_json::from_str(&desk.ok(&format!("build {arguments} --format json"))).unwrap()
}

/// Each puzzle's number with its answer.
fn numbered(report: &Value) -> Vec<(usize, &Value)> {
    puzzles(report).iter().map(|puzzle| (number(&puzzle["number"]), &puzzle["solution"])).collect()
}

/// Reads each Sudoku and its answer from the places that the report gives, and solves it afresh.
fn assert_reads_back(desk: &Desk, file: &str, report: &Value) {
    let pdf = desk.pdf(file);
    for puzzle in puzzles(report) {
        assert_eq!(plain::solutions(puzzle), [puzzle["solution"].as_str().unwrap()]);
    }
    for puzzle in
        puzzles(report).iter().filter(|puzzle| puzzle["kind"] == "sudoku" && puzzle["size"] == 9)
    {
        let digits = |field: &str| puzzle[field].as_str().unwrap().replace('.', "");
        let read = |page: &str, area: &str| {
            pdf.page(&puzzle[page]).grid(&puzzle[area], |_| true).replace('.', "")
        };
        assert_eq!(read("page", "box"), digits("clues"));
        assert_eq!(read("answer_page", "answer_box"), digits("solution"));
    }
}

#[test]
fn a_frozen_book_keeps_its_numbers_on_other_paper_in_an_edition_and_after_a_replacement() {
    for arrange in ["alternate", "together"] {
        let spec = |paper: &str| {
            format!(
                "arrange = '{arrange}'\npaper = '{paper}'\nhints = true\n{SECTIONS}\
                [[book]]\nname = 'small'\nedition_of = 'b'\npaper = 'a4'\nfold = 'booklet'\n\
                [[book]]\nname = 'taste'\nedition_of = 'b'\nonly = '2-3, 8'"
            )
        };
        let desk = Desk::with_book(&spec("a4"));
        let fresh = desk.build();
        assert_reads_back(&desk, "out/b.pdf", &fresh);
        assert_eq!(numbered(&report(&desk, "small")), numbered(&fresh));
        desk.ok("freeze b");
        desk.set_book(&spec("a3"));
        let frozen = desk.build();
        assert_eq!(numbered(&frozen), numbered(&fresh));
        let all = numbered(&fresh);
        assert_eq!(numbered(&report(&desk, "taste")), [all[1], all[2], all[7]]);

        desk.ok("replace b 5");
        let replaced = desk.build();
        let pairs = solutions(&frozen).into_iter().zip(solutions(&replaced));
        let changed = (1..).zip(pairs).filter(|(_, (old, new))| old != new);
        assert_eq!(Vec::from_iter(changed.map(|(number, _)| number)), [5]);
        assert_reads_back(&desk, "out/b.pdf", &replaced);
    }
}

#[test]
fn a_book_that_was_frozen_in_sections_can_alternate() {
    let desk = Desk::with_book(SECTIONS);
    desk.ok("freeze");
    let sorted = |report: &Value| {
        let mut all = Vec::from_iter(solutions(report).into_iter().map(Value::to_string));
        all.sort();
        all
    };
    let before = desk.build();
    desk.set_book(&format!("arrange = 'alternate'\n{SECTIONS}"));
    let after = desk.build();
    assert_eq!(sorted(&after), sorted(&before));
    assert_eq!(puzzles(&after)[4]["kind"], "kakuro");
    desk.ok("replace b 5");
    assert_ne!(puzzles(&desk.build())[4]["solution"], puzzles(&after)[4]["solution"]);
}

#[test]
fn a_count_that_fills_the_pages_and_one_that_overruns_them_work_in_both_arrangements() {
    for arrange in ["alternate", "together"] {
        let keys = format!(
            "arrange = '{arrange}'\nmax_pages = 16\nfront_matter = []\nlevel = 'easy'\nsize = 6"
        );
        let sections = "[[book.section]]\n[[book.section]]\nkind = 'futoshiki'";
        let desk = Desk::with_book(&format!("{keys}\ncount = 'fill'\n{sections}"));
        let pages = number(&desk.build()["pages"]);
        assert!((13..=16).contains(&pages), "{arrange}: {pages}");

        desk.set_book(&format!("{keys}\ncount = 200\n{sections}"));
        let refusal = desk.feed("build", "").err;
        let count = refusal.split("counts of ").nth(1).unwrap().split(' ').next().unwrap();
        desk.set_book(&format!("{keys}\ncount = {count}\n{sections}"));
        assert!(number(&desk.build()["pages"]) <= 16);
    }
}

#[test]
fn a_sheet_of_several_kinds_is_one_page_and_has_its_answers_on_the_back() {
    let desk = Desk::new();
    let sheet = "sheet --kind sudoku,kakuro,suko,futoshiki --paper letter --seed 1";
    desk.ok(sheet);
    let alone = desk.pdf("sheet.pdf").pages;
    desk.ok(&format!("{sheet} --answers overleaf"));
    let both = desk.copied("sheet.pdf");
    assert_eq!((alone.len(), both.len()), (1, 2));
    for name in ["Sudoku", "Kakuro", "Suko", "Futoshiki"] {
        assert!(both.iter().all(|page| page.contains(name)), "{name}: {both:?}");
    }
    desk.fails("sheet --kind sudoku,kakkuro", 2, "kakuro");
    desk.fails("sheet --kind samurai,killer,twin --paper a5", 2, "cannot share a page");
}

#[test]
fn a_few_more_puzzles_than_usual_still_fill_one_sheet() {
    let desk = Desk::new();
    for paper in ["a4", "letter"] {
        desk.ok(&format!("sheet --mix easy=2,medium=2,hard=2 --paper {paper}"));
        assert_eq!(desk.pdf("sheet.pdf").pages.len(), 1);
    }
}

#[test]
fn kakuro_and_killer_take_a_size_that_fits_a_pocket_book_and_keep_it_once_frozen() {
    for (kind, size) in [("kakuro", 9), ("killer", 6)] {
        let keys = format!("kind = '{kind}'\nlevel = 'easy'\ncount = 4");
        let desk = Desk::with_book(&format!("{keys}\nfold = 'pocket'"));
        assert!(puzzles(&desk.build()).iter().all(|puzzle| puzzle["size"] == size));
        desk.ok("freeze");
        desk.set_book(&keys);
        desk.ok("replace b 2");
        assert!(puzzles(&desk.build()).iter().all(|puzzle| puzzle["size"] == size));
    }
}

#[test]
fn a_file_of_mixed_sizes_fills_its_pages_in_its_own_order() {
    let desk = Desk::with_book("from = 'mine.txt'\norder = 'file'");
    let sizes = [4, 9, 6, 9, 9, 4, 6, 9, 4, 6, 9, 6];
    let made =
        |(seed, size)| desk.ok(&format!("generate --size {size} --level easy --seed {seed}"));
    desk.write("mine.txt", String::from_iter(sizes.iter().enumerate().map(made)));
    let report = desk.build();
    assert_eq!(
        Vec::from_iter(puzzles(&report).iter().map(|puzzle| number(&puzzle["size"]))),
        sizes
    );
    assert!(number(&puzzles(&report)[11]["page"]) <= 3);
    assert_reads_back(&desk, "out/b.pdf", &report);
}

#[test]
fn puzzles_of_one_size_and_two_rules_have_their_answers_overleaf() {
    let desk = Desk::with_book("from = 'mine.jsonl'\narrange = 'alternate'\nanswers = 'overleaf'");
    let made = |distinct| {
        desk.ok(&format!(
            "generate --kind binary --size 6 --level easy --distinct-lines {distinct} --format json"
        ))
    };
    desk.write("mine.jsonl", made(true) + &made(false));
    let report = desk.build();
    let is_overleaf =
        |puzzle: &Value| number(&puzzle["answer_page"]) == number(&puzzle["page"]) + 1;
    assert!(puzzles(&report).len() == 2 && puzzles(&report).iter().all(is_overleaf));
}

#[test]
fn a_size_that_followed_the_page_is_no_change_to_a_frozen_book() {
    let keys = "kind = 'kakuro'\ncount = 2";
    let desk = Desk::with_book(&format!("{keys}\nlevel = 'easy'\nfold = 'pocket'"));
    desk.ok("freeze");
    let before = desk.build();
    desk.set_book(&format!("{keys}\nmix = {{ easy = 2 }}"));
    assert_eq!(solutions(&desk.build()), solutions(&before));
}

#[test]
fn a_crowded_page_still_builds_whatever_replace_makes_of_its_words() {
    let kinds = ["sudoku", "criss-cross", "word-search", "slitherlink"];
    let sections =
        String::from_iter(kinds.map(|kind| format!("[[book.section]]\nkind = '{kind}'\n")));
    let keys = "arrange = 'together'\npaper = 'a5'\nanswers = 'next'\nlevel = 'easy'\ncount = 3";
    let desk = Desk::with_book(&format!("{keys}\n{sections}"));
    desk.ok("freeze");
    for number in [6, 7, 10, 11] {
        let before = desk.build();
        let is_replaced = desk.feed(&format!("replace b {number}"), "").status == 0;
        assert_eq!(solutions(&desk.build()) != solutions(&before), is_replaced);
    }
}
