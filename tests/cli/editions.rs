//! Replacing a frozen book's puzzles, and other editions of it.

use super::{Desk, number, puzzles, solutions};
use serde_json::Value;

fn report(desk: &Desk, book: &str) -> Value {
    serde_json::from_str(&desk.ok(&format!("build {book} --format json"))).unwrap()
}

fn effort(puzzle: &Value) -> f64 {
    puzzle["effort"].as_f64().unwrap()
}

/// The places, from 0, at which two builds have different puzzles.
fn changed(before: &Value, after: &Value) -> Vec<usize> {
    let pairs = puzzles(before).iter().zip(puzzles(after));
    pairs.enumerate().filter(|(_, (old, new))| old != new).map(|(place, _)| place).collect()
}

#[test]
fn replace_swaps_a_puzzle_for_a_like_one_and_nothing_else_moves() {
    let desk = Desk::with_book("count = 60\nfirst_number = 101");
    desk.fails("replace b 107", 2, "puzzlebook freeze b");
    desk.ok("freeze");
    let before = desk.build();
    let old_pages = desk.pdf("out/b.pdf").pages;
    desk.ok("replace b 101 157 157");
    let after = desk.build();
    assert_eq!(changed(&before, &after), [0, 56]);
    let mut touched = vec![];
    for place in [0, 56] {
        let (old, new) = (&puzzles(&before)[place], &puzzles(&after)[place]);
        for field in ["level", "number", "page", "box", "answer_page", "answer_box"] {
            assert_eq!(old[field], new[field]);
        }
        assert!((effort(new) / effort(old) - 1.0).abs() < 0.04);
        assert_eq!(plain::solutions(new), [new["solution"].as_str().unwrap()]);
        touched.extend([number(&new["page"]), number(&new["answer_page"])]);
    }
    assert!(puzzles(&after).is_sorted_by(|one, next| effort(one) <= effort(next)));
    for ((page, old), new) in (1..).zip(old_pages).zip(desk.pdf("out/b.pdf").pages) {
        let is_same = old.text() == new.text() && old.points == new.points;
        assert_eq!(is_same, !touched.contains(&page), "page {page}");
    }
}

#[test]
fn a_wrong_number_leaves_the_lock_whole() {
    let desk = Desk::with_book("count = 3");
    desk.ok("freeze");
    let lock = desk.read("b.lock");
    for numbers in ["4", "1 0", "one"] {
        desk.fails(&format!("replace b {numbers}"), 2, "its puzzles run from 1 to 3");
    }
    assert!(desk.read("b.lock") == lock);
}

#[test]
fn a_puzzle_from_a_file_is_replaced_from_that_file_and_never_comes_back() {
    let desk = Desk::with_book("from = 'mine.txt'\ncount = 2");
    desk.write("mine.txt", desk.ok("generate --level easy --count 4 --seed 2"));
    desk.ok("freeze");
    let mut printed: Vec<Value> = solutions(&desk.build()).into_iter().cloned().collect();
    for _ in 0..2 {
        desk.ok("replace b 1");
        let report = desk.build();
        assert!(!printed.contains(solutions(&report)[0]));
        assert!(desk.text("mine.txt").contains(puzzles(&report)[0]["clues"].as_str().unwrap()));
        printed.push(solutions(&report)[0].clone());
    }
    desk.fails("replace b 1", 1, "none left");
}

#[test]
fn a_puzzle_that_a_frozen_book_comes_to_avoid_can_be_replaced_alone() {
    let desk = Desk::with_book("count = 8");
    desk.ok("freeze");
    let before = desk.build();
    desk.write("seen.txt", puzzles(&before)[4]["clues"].as_str().unwrap());
    desk.set_book("count = 8\navoid = 'seen.txt'");
    desk.fails("build", 2, "`puzzlebook replace b 5`");
    desk.ok("replace b 5");
    assert_eq!(changed(&before, &desk.build()), [4]);
}

#[test]
fn every_kind_in_a_lock_of_format_1_can_be_replaced() {
    let desk = Desk::with_format_1();
    let before = desk.build();
    let is_made = |puzzle: &&Value| puzzle["kind"] != "sudoku";
    let mut numbers: Vec<&Value> = puzzles(&before).iter().filter(is_made).collect();
    numbers.dedup_by_key(|puzzle| &puzzle["kind"]);
    let numbers: Vec<usize> = numbers.iter().map(|puzzle| number(&puzzle["number"])).collect();
    let listed: Vec<String> = numbers.iter().map(usize::to_string).collect();
    desk.ok(&format!("replace every-kind {}", listed.join(" ")));
    let after = desk.build();
    assert!(numbers.len() >= 8);
    for (place, (old, new)) in (1..).zip(puzzles(&before).iter().zip(puzzles(&after))) {
        assert_eq!(plain::solutions(old) != plain::solutions(new), numbers.contains(&place));
        assert_eq!([&old["kind"], &old["level"]], [&new["kind"], &new["level"]]);
    }
}

const EDITIONS: &str = "title = 'Mine'\ncount = 6\nper_page = 6\nfirst_number = 11\n\
    [[book.section]]\ndates = { from = 2027-02-27 }\n[[book.section]]\nsize = 6\n\
    [[book]]\nname = 'large'\nedition_of = 'b'\nlarge_print = true\n\
    [[book]]\nname = 'taste'\nedition_of = 'b'\nonly = '12-13, 16'\n";

#[test]
fn editions_share_one_lock_its_numbers_and_its_replacements() {
    let desk = Desk::with_book(EDITIONS);
    desk.fails("freeze large", 2, "puzzlebook freeze b");
    desk.ok("freeze b");
    desk.fails("replace taste 13", 2, "puzzlebook replace b");
    desk.ok("replace b 13");
    let [whole, large, taste] = ["b", "large", "taste"].map(|book| report(&desk, book));
    let known_by = |puzzle: &Value| ["number", "date", "clues"].map(|field| puzzle[field].clone());
    let all = |report| puzzles(report).iter().map(known_by).collect::<Vec<_>>();
    assert_eq!(all(&whole), all(&large));
    assert_eq!(all(&taste), [1, 2, 5].map(|place| all(&whole)[place].clone()));
    assert_eq!(puzzles(&taste)[1]["date"], "2027-03-01");
    let pages = desk.pdf("out/large.pdf").pages;
    assert!(pages[0].text().contains("Mine"));
    assert!(pages.iter().flat_map(|page| &page.glyphs).all(|glyph| glyph.size >= 18.0));
}

#[test]
fn an_edition_that_could_not_have_its_original_s_puzzles_is_refused() {
    for (keys, cause) in [
        ("edition_of = 'b'\ncount = 3", "cannot have its own `count`"),
        ("edition_of = 'b'\nseed = 3", "cannot have its own `seed`"),
        ("edition_of = 'b'\n[[book.section]]", "sections of its own"),
        ("edition_of = 'c'", "itself an edition"),
        ("edition_of = 'nobody'", "no book `nobody`"),
        ("edition_of = 'b'\nonly = '2-13'", "run from 1 to 12"),
        ("only = 3", "name that book with `edition_of`"),
        ("edition_of = 'd'\n[[book]]\nname = 'd'", "give it a `seed`"),
    ] {
        Desk::with_book(&format!("[[book]]\nname = 'c'\n{keys}")).fails("build c", 2, cause);
    }
}

#[test]
fn a_frozen_book_keeps_its_filled_count_its_weekdays_and_its_versions() {
    let desk = Desk::with_book("count = 'fill'\nmax_pages = 8\nlevel = 'easy'");
    desk.ok("freeze");
    let filled = desk.build();
    desk.set_book("count = 'fill'\nmax_pages = 40\nlevel = 'easy'\npaper = 'a5'");
    assert_eq!(solutions(&filled), solutions(&desk.build()));

    let week = |from| {
        format!("dates.from = {from}\ncount = 7\ncycle = 'hard,easy,easy,easy,easy,easy,easy'")
    };
    desk.set_book(&week("2027-01-04"));
    desk.ok("freeze --force");
    desk.set_book(&week("2027-01-11"));
    assert_eq!(puzzles(&desk.build())[0]["level"], "hard");
    desk.set_book(&week("2027-01-12"));
    desk.fails("build", 2, "`dates` was `2027-01-04`");

    desk.set_book("versions = 3\ncount = 2\nlevel = 'easy'");
    desk.ok("freeze --force");
    let before = desk.build();
    desk.ok("replace b 2:1");
    assert_eq!(changed(&before, &desk.build()), [2]);
    assert_eq!([&puzzles(&before)[2]["version"], &puzzles(&before)[2]["number"]], [2, 1]);
    desk.set_book("versions = 2\ncount = 2\nlevel = 'easy'");
    desk.fails("build", 2, "it had 3 versions");
}

#[test]
fn a_new_puzzle_s_techniques_move_no_page() {
    let keys = "count = 4\nlevel = 'expert'\npaper = 'a5'\nhints = true\nfront_matter = ['title', 'techniques']";
    let desk = Desk::with_book(keys);
    desk.ok("freeze");
    let pages = || {
        let report = desk.build();
        let of = |puzzle: &Value| ["page", "answer_page"].map(|field| number(&puzzle[field]));
        puzzles(&report).iter().map(of).collect::<Vec<_>>()
    };
    let before = pages();
    // Over several rounds, some first choice needs a lesson that the book lacks.
    for _ in 0..4 {
        desk.ok("replace b 1,2,3,4");
        assert_eq!(pages(), before);
    }
}

#[test]
fn a_withdrawn_puzzle_stays_out_of_a_book_that_is_frozen_again() {
    let desk = Desk::with_book("level = 'easy'\ndates = { from = 2027-03-01, to = 2027-03-03 }");
    desk.ok("freeze");
    let before = desk.build();
    desk.ok("replace b 2027-03-02");
    assert_eq!(changed(&before, &desk.build()), [1]);
    for _ in 0..2 {
        desk.ok("freeze --force");
        assert!(!solutions(&desk.build()).contains(&solutions(&before)[1]));
    }
    desk.set_book("level = 'easy'\ndates = { from = 2027-03-01, to = 2027-03-02 }");
    desk.fails("build", 2, "`dates` was");
}

#[test]
fn replace_needs_no_pattern_file() {
    let desk = Desk::with_book("level = 'easy'\ncount = 1\npattern = 'mine.txt'");
    desk.write("mine.txt", desk.ok("generate --level easy --clues 36 --seed 1"));
    desk.ok("freeze");
    let before = desk.build();
    std::fs::remove_file(desk.path("mine.txt")).unwrap();
    desk.ok("replace b 1");
    assert_eq!(changed(&before, &desk.build()), [0]);
}

#[test]
fn a_book_that_cannot_fit_its_pages_is_not_frozen() {
    let desk = Desk::with_book("level = 'easy'\ncount = 40\nmax_pages = 4\nhints = true");
    desk.fails("freeze", 2, "cannot be set in 4 pages");
    assert!(!desk.path("b.lock").exists());
    desk.set_book(
        "per_page = 1\nanswers = 'none'\nmax_pages = 4\ndates = '2027-03-01..2027-03-08'",
    );
    desk.fails("freeze", 2, "end the dates on 2027-03-04");
}

#[test]
fn an_edition_keeps_the_notice_and_only_a_whole_one_the_other_pages() {
    let desk = Desk::with_book(
        "count = 2\nlevel = 'easy'\ncopyright = 'Ours alone'\nintroduction = 'Welcome'\nhints = true\n\
         [[book]]\nname = 'whole'\nedition_of = 'b'\n[[book]]\nname = 'taste'\nedition_of = 'b'\nonly = 1",
    );
    desk.ok("build whole taste");
    for (name, wanted) in [("whole", [true; 3]), ("taste", [true, false, false])] {
        let pages = desk.pdf(&format!("out/{name}.pdf")).pages;
        let has = |word| pages.iter().any(|page| page.text().contains(word));
        assert_eq!(["Ours", "Welcome", "Hints"].map(has), wanted);
    }
}

#[test]
fn a_class_set_from_a_file_gives_each_version_the_same_mix() {
    let desk = Desk::with_book("from = 'mine.txt'\nversions = 3\ncount = 2");
    let made =
        |level, count| desk.ok(&format!("generate --level {level} --count {count} --seed 1"));
    desk.write("mine.txt", made("easy", 5) + &made("hard", 1));
    desk.fails("build", 2, "too few puzzles to give 3 versions the same mix");
    desk.write("mine.txt", made("easy", 5) + &made("hard", 3));
    let report = desk.build();
    let levels: Vec<&Value> = puzzles(&report).iter().map(|puzzle| &puzzle["level"]).collect();
    assert_eq!(levels, ["easy", "hard"].repeat(3));
}
