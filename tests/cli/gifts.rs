//! Messages in ringed cells, read back from records and PDFs, and dedications.

use super::{Desk, number, puzzles};
use serde_json::Value;
use std::collections::BTreeSet;

fn cells(record: &Value) -> Vec<usize> {
    record["message_cells"].as_array().unwrap().iter().map(number).collect()
}

/// What a line of cells has in a record's rings.
fn ringed(record: &Value, line: &str) -> String {
    cells(record).iter().map(|&cell| line.chars().nth(cell).unwrap()).collect()
}

/// One of a record's grids, as it is printed.
fn printed(record: &Value, field: &str) -> String {
    let symbols = Vec::from_iter(record["message_symbols"].as_str().unwrap().chars());
    let symbol = |value: char| value.to_digit(17).map_or(value, |own| symbols[own as usize - 1]);
    record[field].as_str().unwrap().chars().map(symbol).collect()
}

fn spelt(record: &Value) -> String {
    ringed(record, &printed(record, "solution"))
}

fn records(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn empty_cells_in_reading_order_spell_the_message_and_the_level_stays() {
    let desk = Desk::new();
    for (message, size, wanted) in [
        ("Hannah", 9, "HANNAH"),
        ("14.02.1990", 9, "14021990"),
        ("Happy-80th!", 9, "HAPPY80TH"),
        ("Tom/80", 9, "TOM8O"),
        ("Zoë/9", 6, "ZOË9"),
        ("Анна", 6, "АННА"),
        ("Congratulations", 12, "CONGRATULATIONS"),
    ] {
        let flags = format!("--message {message} --size {size} --level medium --count 3 --seed 1");
        let made = desk.ok(&format!("generate {flags}"));
        for record in records(&made) {
            assert_eq!(spelt(&record), wanted);
            assert!(cells(&record).is_sorted_by(|one, next| one < next));
            let givens = ringed(&record, record["clues"].as_str().unwrap());
            assert_eq!(givens.trim_matches('.'), "", "{message}");
            let bare = desk.feed("grade - --format json", record["clues"].as_str().unwrap()).out;
            let graded = &records(&bare)[0];
            assert!(graded["level"] == "medium" && graded["solution"] == record["solution"]);
        }
    }
}

#[test]
fn a_date_s_digits_are_the_solution_s_own_and_a_name_leaves_the_puzzle_as_it_was() {
    let desk = Desk::new();
    let date = &records(&desk.ok("generate --message 14.02.1987 --seed 1"))[0];
    assert_eq!(ringed(date, date["solution"].as_str().unwrap()), "14621987");
    assert_eq!(date["message_symbols"], "123450789");
    let name = &records(&desk.ok("generate --message Emma --seed 1"))[0];
    assert_eq!(name["clues"], desk.ok("generate --seed 1").trim());
}

#[test]
fn the_page_has_rings_and_blanks_and_only_the_answer_has_the_message() {
    let desk = Desk::with_book(
        "count = 3\nmessage = ['Happy 80th!', '14.02.1990']\nhints = true\nqr = 'https://example.com/{clues}'",
    );
    let report = desk.build();
    let pdf = desk.pdf("out/b.pdf");
    let wanted = [("HAPPY80TH", "HAPPY80TH!", "!"), ("14021990", "14.02.1990", "..")];
    for (puzzle, (rings, whole, signs)) in puzzles(&report).iter().zip(wanted.iter().cycle()) {
        let (page, key) = (pdf.page(&puzzle["page"]), pdf.page(&puzzle["answer_page"]));
        assert_eq!(page.grid(&puzzle["box"], |_| true), printed(puzzle, "clues"));
        assert_eq!(ringed(puzzle, &key.grid(&puzzle["answer_box"], |_| true)), *rings);
        assert!(key.text().replace(' ', "").contains(whole));
        assert!(
            page.text().contains(&format!("the ringed cells spell:{signs}")),
            "{}",
            page.text()
        );
        assert!(!page.text().replace(' ', "").contains(whole));
        for (page, area) in [(page, &puzzle["box"]), (key, &puzzle["answer_box"])] {
            assert_eq!(drawn_rings(page, area), cells(puzzle));
        }
    }
}

/// The cells of a 9x9 grid that have a shape which nearly fills them.
fn drawn_rings(page: &super::pdf::Page, area: &Value) -> Vec<usize> {
    let [left, top, width] = [0, 1, 2].map(|at| area[at].as_f64().unwrap() as f32);
    let cell_of = |shape: &super::pdf::Shape| {
        let place = |&(x, y): &(f32, f32)| [(x - left) / width * 9.0, (y - top) / width * 9.0];
        let span = |axis: usize| {
            let all = shape.points.iter().map(|point| place(point)[axis]);
            let (least, most) =
                (all.clone().fold(f32::MAX, f32::min), all.fold(f32::MIN, f32::max));
            let is_ring = (0.85..0.95).contains(&(most - least)) && least > 0.0 && most < 9.0;
            is_ring.then_some(least.midpoint(most) as usize)
        };
        Some(span(1)? * 9 + span(0)?)
    };
    Vec::from_iter(BTreeSet::from_iter(page.shapes.iter().filter_map(cell_of)))
}

#[test]
fn a_sheet_has_a_puzzle_for_each_message_and_no_small_print() {
    let desk = Desk::new();
    let said = desk.ok("sheet --message Hannah --seed 1 --language de -o s.pdf");
    assert!(said.starts_with("Wrote 1 puzzle on 1 page"), "{said}");
    let text = desk.copied("s.pdf").concat().to_lowercase();
    assert!(text.contains("zeile für zeile") && !text.contains("hannah"), "{text}");
    assert!(!desk.pdf("s.pdf").holds(b"annah"));
}

#[test]
fn a_lock_keeps_the_rings_and_a_replacement_or_an_edition_has_the_same_message() {
    let keys = "count = 3\nlevel = 'easy'\nmessage = ['Emma', '1.1.2001']\n\
        [[book]]\nname = 'large'\nedition_of = 'b'\nlarge_print = true\nonly = '2-3'";
    let desk = Desk::with_book(keys);
    let built = |name: &str| {
        puzzles(&records(&desk.ok(&format!("build {name} --format json")))[0]).to_vec()
    };
    let fresh = built("b");
    desk.ok("freeze b");
    assert_eq!(built("b"), fresh);
    desk.ok("replace b 2");
    let large = built("large");
    assert_ne!(large[0]["clues"], fresh[1]["clues"]);
    assert_eq!(Vec::from_iter(large.iter().map(spelt)), ["112001", "EMMA"]);
    desk.set_book(&keys.replace("Emma", "Anna"));
    desk.fails("build b", 2, "`message` was");
}

#[test]
fn a_file_keeps_its_rings_unless_it_is_given_another_message() {
    let desk = Desk::new();
    let made = desk.ok("generate --message Emma --seed 1");
    for format in ["json", "csv"] {
        let file = format!("mine.{format}");
        desk.write(&file, desk.ok(&format!("generate --message Emma --seed 1 --format {format}")));
        assert_eq!(desk.ok(&format!("generate --from {file}")), made);
    }
    assert_eq!(spelt(&records(&desk.ok("generate --from mine.json --message Otto"))[0]), "OTTO");
    let step = desk.ok("hint mine.json");
    assert!(step.trim_end().trim_end_matches('.').ends_with(char::is_uppercase), "{step}");
    assert!(!desk.ok("generate --format csv").contains("message"));
    for (field, value, wanted) in [
        ("message", "ANNA".into(), "do not spell"),
        ("message", "EMMY LOU".into(), "a cell for each"),
        ("message_symbols", "EMA".into(), "9 different"),
        ("message_cells", serde_json::json!([1, 2, 3, 81]), "below 81"),
    ] {
        let mut record = records(&made).remove(0);
        record[field] = value;
        let run = desk.feed("solve -", &record.to_string());
        assert!(run.status != 0 && run.err.contains(wanted), "{field}: {}", run.err);
    }
}

#[test]
fn a_message_that_cannot_be_hidden_is_refused_with_a_fix() {
    for (keys, wanted) in [
        ("message = 'Will you marry me?'", "has 10 different letters and digits"),
        ("message = 'Will you marry me?'", "or set size = 10"),
        ("message = 'Hannah and Anna had a nap'", "room for 18"),
        ("message = 'Aaaaaaaaaa'", "any 9 letters and digits fit"),
        ("message = '?!'", "no letters or digits"),
        ("message = 'किरण'", "several parts"),
        ("message = '花子'", "no font has"),
        ("message = 'Emma'\npictures = 'fruit'", "`message` and `pictures`"),
        ("message = 'Emma'\nkind = 'killer'", "applies to sudoku and word-search"),
    ] {
        Desk::with_book(&format!("count = 1\n{keys}")).fails("build", 2, wanted);
    }
    Desk::new().fails("generate --message Emma --format line", 2, "--format json");
}

#[test]
fn a_book_s_message_passes_over_the_sections_that_cannot_hide_it() {
    let desk = Desk::with_book(
        "count = 1\nmessage = 'Many thanks'\n[[book.section]]\n[[book.section]]\nsize = 4\n\
        [[book.section]]\nsymbols = 'shapes'\n[[book.section]]\nkind = 'word-search'",
    );
    let report = desk.build();
    let hidden = puzzles(&report).iter().map(|puzzle| puzzle["message"].is_string());
    assert!(hidden.eq([true, false, false, true]));
    assert!(report["findings"].to_string().contains("this section hides no message"));
}

#[test]
fn a_book_that_was_frozen_when_only_word_searches_had_messages_stays_as_it_was() {
    let desk = Desk::with_book(
        "count = 1\nmessage = 'Well done'\n[[book.section]]\n[[book.section]]\nkind = 'word-search'",
    );
    desk.copy("tests/data/word-search-with-message.lock", "b.lock");
    let report = desk.build();
    assert!(puzzles(&report).iter().map(|puzzle| puzzle["message"].is_string()).eq([false, true]));
}

#[test]
fn a_section_s_message_sets_aside_its_book_s_pictures_and_their_pieces() {
    let desk = Desk::with_book("count = 1\npictures = 'fruit'\n[[book.section]]\nmessage = 'Emma'");
    assert_eq!(spelt(&puzzles(&desk.build())[0]), "EMMA");
    assert_eq!(desk.pdf("out/b.pdf").pages.len(), 2);
}

#[test]
fn a_dedication_is_on_a_right_hand_page_and_a_notice_may_back_the_title() {
    for (name, text, before, page) in [
        ("mum.md", "For Mum", "'title'", 3),
        ("mum.md", "For Mum", "'title', 'copyright'", 3),
        ("mum.md", "For Mum", "'title', 'copyright', 'belongs-to'", 5),
        ("My-Dedication.md", "# For Mum\n\nWith love.", "'title'", 3),
        ("notice.md", "© 2027, for Mum", "'title'", 2),
        ("imprint.md", "Printed for Mum", "'title'", 2),
        ("preface.md", "# For Mum\n\nWith love.", "'title'", 2),
    ] {
        let matter = format!("front_matter = [{before}, '{name}']");
        let desk = Desk::with_book(&format!("size = 4\ncount = 60\nper_page = 2\n{matter}"));
        desk.write(name, text);
        desk.ok("build");
        let found = desk.copied("out/b.pdf").iter().position(|text| text.contains("or Mum"));
        assert_eq!(found, Some(page - 1), "{matter}");
    }
}

#[test]
fn messages_that_no_puzzle_is_left_for_get_a_warning() {
    let desk = Desk::with_book("count = 2\nmessage = ['Hannah', 'Emma', '14.02.1990']");
    assert!(desk.feed("build", "").err.contains("3 messages and only 2 puzzles"));
}
