//! A reader is told which rules apply, and the rules and examples agree with the puzzles.

use super::bindings::findings;
use super::{Desk, puzzles};

fn sections(kinds: &[&str]) -> String {
    kinds.iter().map(|kind| format!("[[book.section]]\nkind = '{kind}'\n")).collect()
}

fn pages(keys: &str) -> Vec<String> {
    let desk = Desk::with_book(&format!("level = 'easy'\ncount = 1\n{keys}"));
    desk.ok("build");
    desk.copied("out/b.pdf")
}

#[test]
fn a_caption_names_its_kind_wherever_no_heading_does() {
    let three = sections(&["sudoku", "ultimate", "sudoku"]);
    let titled = "[[book.section]]\n[[book.section]]\nkind = 'ultimate'\ntitle = 'Harder'";
    for (keys, wanted) in [
        (format!("opening = 'none'\n{three}"), &["Sudoku", "Ultimate Sudoku", "Sudoku"][..]),
        (format!("versions = 2\n{three}"), &["Sudoku", "Ultimate Sudoku", "Sudoku"]),
        (titled.into(), &["", "Ultimate Sudoku"]),
        (three.clone(), &["", "", ""]),
    ] {
        let desk =
            Desk::with_book(&format!("level = 'easy'\ncount = 1\nfront_matter = []\n{keys}"));
        let (report, pdf) = (desk.build(), desk.pdf("out/b.pdf"));
        for (puzzle, name) in puzzles(&report).iter().zip(wanted) {
            let [left, top, width] = [0, 1, 2].map(|at| puzzle["box"][at].as_f64().unwrap() as f32);
            // The line over the one that has the number.
            let line = pdf.page(&puzzle["page"]).glyphs.iter().filter(|glyph| {
                (left..left + width).contains(&glyph.x)
                    && (top - 30.0..top - 15.0).contains(&glyph.y)
            });
            assert_eq!(String::from_iter(line.map(|glyph| glyph.character)), *name, "{keys}");
        }
    }
}

#[test]
fn a_short_book_gives_the_rules_of_every_unfamiliar_kind() {
    let rules = [
        ("kakuro", "Each run of white cells"),
        ("killer", "dashed cage"),
        ("bridges", "Join the islands"),
    ];
    for keys in ["", "versions = 2", "large_print = true\npaper = 'a3'", "fold = 'booklet'"] {
        for count in 1..=rules.len() {
            let kinds = Vec::from_iter(rules[..count].iter().map(|&(kind, _)| kind));
            let text = pages(&format!("{keys}\n{}", sections(&kinds))).join(" ");
            assert!(
                rules[..count].iter().all(|(_, rule)| text.contains(rule)),
                "{keys} {count}: {text}"
            );
        }
    }
    assert!(pages("size = 4\nword = 'fish'")[0].contains("spells a word"));
    assert!(!pages("").concat().contains("Fill the grid"));
}

#[test]
fn the_rules_at_a_page_s_foot_are_those_of_its_own_puzzles() {
    let section = |keys: &str| format!("[[book.section]]\n{keys}\n");
    for (book, first, second, rules) in [
        ("versions = 2", "kind = 'killer'", "kind = 'kakuro'", ["dashed cage", "Each run"]),
        ("kind = 'star-battle'", "size = 6", "size = 9", ["Place one star", "Place 2 stars"]),
        (
            "kind = 'calcudoku'",
            "size = 4\noperators = '+-'",
            "operators = '*/'",
            ["To subtract", "To divide"],
        ),
        ("size = 4", "", "word = 'fish'", ["", "spells a word"]),
    ] {
        let pages = pages(&format!("{book}\n{}{}", section(first), section(second)));
        let told = |page: &String| rules.map(|rule| !rule.is_empty() && page.contains(rule));
        assert_eq!(told(&pages[0]), [!rules[0].is_empty(), false], "{book}");
        assert_eq!(told(&pages[1]), [false, true], "{book}");
        assert_eq!(told(&pages[pages.len() - 1]), [false, false], "{book}");
    }
    let shared = &pages(&format!("opening = 'none'\n{}", sections(&["diagonal", "windoku"])))[0];
    assert!(
        shared.contains("Diagonal Sudoku: Fill") && shared.contains("Windoku: Fill"),
        "{shared}"
    );
}

#[test]
fn a_pocket_book_of_a_variant_has_its_rules_and_is_still_one_sheet() {
    let desk = Desk::with_book("fold = 'pocket'\nkind = 'diagonal'\nlevel = 'easy'\ncount = 6");
    assert_eq!(desk.build()["pages"], 8);
    assert!(desk.copied("out/b.pdf")[0].contains("shaded diagonals"));
}

#[test]
fn an_example_has_the_size_in_its_heading_or_says_which_it_has() {
    let desk =
        Desk::with_book("kind = 'star-battle'\nsize = 5\ncount = 1\nfront_matter = ['rules']");
    desk.ok("build");
    let page = &desk.pdf("out/b.pdf").pages[0];
    assert!(page.text().contains("Star Battle 5×5"));
    assert!(desk.copied("out/b.pdf")[0].contains("The star under a grid"));
    // One in each row of the example, and one under each of the two grids.
    assert_eq!(page.shapes.iter().filter(|shape| shape.points.len() == 10).count(), 5 + 2);

    let large = &pages("kind = 'kakuro'\nsize = '9x9'\nfront_matter = ['rules']")[0];
    assert!(!large.contains("9×9") && large.contains("Its grid is 6×6."), "{large}");
}

#[test]
fn a_hidden_word_s_example_spells_a_word_of_the_book_s_language() {
    for (language, size, own, spelt) in [
        ("en", 4, "fish", "WORD"),
        ("en", 4, "word", "GAME"),
        ("en", 12, "ambidextrous", "DISCOVERY"),
        ("de", 6, "wolken", "ZAHLEN"),
        ("fr", 9, "plombiers", "CHAMPIONS"),
    ] {
        let keys = format!("language = '{language}'\nsize = {size}\nword = '{own}'");
        let desk = Desk::with_book(&format!(
            "{keys}\nlevel = 'easy'\ncount = 1\nfront_matter = ['rules']"
        ));
        desk.ok("build");
        let page = &desk.pdf("out/b.pdf").pages[0];
        // The example is the first grid, and its letters are larger than any text beside it.
        let is_letter = |glyph: &&super::pdf::Glyph| {
            spelt.contains(glyph.character) && glyph.size > 11.0 && glyph.font.contains("Sans")
        };
        let mut cells = Vec::from_iter(page.glyphs.iter().filter(is_letter));
        cells.sort_by(|one, other| one.y.total_cmp(&other.y));
        let side = spelt.len();
        let rows = Vec::from_iter(cells[..side * side].chunks(side).map(|row| {
            let mut row = row.to_vec();
            row.sort_by(|one, other| one.x.total_cmp(&other.x));
            Vec::from_iter(row.iter().map(|glyph| glyph.character))
        }));
        let line = |cell: &dyn Fn(usize) -> char| String::from_iter((0..side).map(cell));
        let is_spelt = line(&|at| rows[at][at]) == spelt
            || (0..side).any(|own| {
                line(&|at| rows[own][at]) == spelt || line(&|at| rows[at][own]) == spelt
            });
        assert!(is_spelt, "{rows:?}");
    }
}

#[test]
fn calcudoku_s_rules_allow_repeats_and_teach_only_the_book_s_operations() {
    for (theme, subtract) in [("classic", "subtract"), ("children", "take away")] {
        for (operators, wanted) in
            [("+", [false, false]), ("+-", [true, false]), ("+-*/", [true, true])]
        {
            let keys = format!(
                "kind = 'calcudoku'\nsize = 4\ntheme = '{theme}'\noperators = '{operators}'"
            );
            for matter in ["", "front_matter = ['rules']"] {
                let text = &pages(&format!("{keys}\n{matter}"))[0];
                assert_eq!([subtract, "divide"].map(|word| text.contains(word)), wanted, "{text}");
                assert!(text.contains("in a cage, but"), "{text}");
            }
        }
    }
}

#[test]
fn a_qr_code_never_holds_a_line_that_is_another_puzzle() {
    let addresses = |keys: &str, query: &str| {
        let desk =
            Desk::with_book(&format!("count = 1\nqr = 'https://example.com/?{query}'\n{keys}"));
        let report = desk.build();
        let bytes = String::from_utf8_lossy(&desk.read("out/b.pdf")).into_owned();
        let address = bytes
            .split_once("https://example.com/?")
            .map(|(_, rest)| rest.split(')').next().unwrap().to_owned());
        (address, findings(&report, "qr"))
    };
    for (keys, field, value) in [
        ("kind = 'diagonal'", "{kind}", "diagonal"),
        ("kind = 'windoku'", "{kind}", "windoku"),
        ("kind = 'ultimate'", "{kind}", "ultimate"),
        ("size = 6\nboxes = 'tall'", "{boxes}", "tall"),
    ] {
        let (address, warning) = addresses(keys, "p={clues}");
        assert!(address.is_none() && warning.contains(&format!("add {field}")), "{warning}");
        let (address, warning) = addresses(keys, &format!("is={field}&p={{clues}}"));
        assert!(address.unwrap().starts_with(&format!("is={value}&p=")) && warning.is_empty());
    }
    assert!(
        ["size = 6", "kind = 'twin'"].iter().all(|keys| addresses(keys, "p={clues}").0.is_some())
    );
}

#[test]
fn a_record_s_box_is_its_grid_without_coordinates_or_letters() {
    let desk = Desk::with_book("count = 1\ncoordinates = true\nword = 'discovery'");
    let report = desk.build();
    let puzzle = &puzzles(&report)[0];
    let grid = desk.pdf("out/b.pdf").page(&puzzle["page"]).grid(&puzzle["box"], |_| true);
    let blanks = |line: &str| Vec::from_iter(line.chars().map(|cell| cell == '.'));
    assert_eq!(blanks(&grid), blanks(puzzle["clues"].as_str().unwrap()));
}

#[test]
fn grids_that_only_just_fit_keep_their_size_and_the_rules_move_to_a_page_of_their_own() {
    let samurai = pages("kind = 'samurai'\nlanguage = 'nl'\nopening = 'heading'\nper_page = 6");
    assert!(samurai[0].contains("Vijf") && !samurai[1].contains("Vijf"), "{samurai:?}");

    let keys = "level = 'easy'\ncount = 1\npaper = 'a6'\nopening = 'none'\nper_page = 6";
    let desk = Desk::with_book(&format!("{keys}\n{}", sections(&["sudoku", "ultimate"])));
    let report = desk.build();
    assert!(findings(&report, "rules").contains("each kind starts a page"));
    assert_ne!(puzzles(&report)[0]["page"], puzzles(&report)[1]["page"]);
}
