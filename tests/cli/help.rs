//! Help for the solver: printed hints, `hint`, pencil marks, coordinates, QR codes and tablets.

use super::picture::Picture;
use super::{Desk, number, puzzles};
use serde_json::{Value, json};
use std::process::Command;

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn advice(desk: &Desk, progress: &str) -> Value {
    serde_json::from_str(&desk.ok(&format!("hint p.json --progress {progress} --format json")))
        .unwrap()
}

#[test]
fn hint_solves_each_kind_one_cell_at_a_time() {
    for flags in [
        "--size 6 --level hard",
        "--kind suko --level hard",
        "--kind killer --size 6",
        "--kind twin --level easy",
    ] {
        let desk = Desk::new();
        desk.write("p.json", desk.ok(&format!("generate {flags} --seed 1 --format json")));
        let record: Value = serde_json::from_str(&desk.text("p.json")).unwrap();
        let solution = text(&record["solution"]).as_bytes();
        let mut grid = record["clues"].as_str().unwrap_or(".........").as_bytes().to_vec();
        while grid != solution {
            let advice = advice(&desk, str::from_utf8(&grid).unwrap());
            let steps = advice["steps"].as_array().unwrap();
            let placed = steps.iter().flat_map(|step| step["placements"].as_array().unwrap());
            // A twin's key is not in the grid.
            let cells: Vec<&Value> =
                placed.filter(|mark| number(&mark["cell"]) < grid.len()).collect();
            assert!(
                cells == [&steps[steps.len() - 1]["placements"][0]]
                    && advice["mistakes"] == json!([])
            );
            let cell = number(&cells[0]["cell"]);
            assert_eq!(
                (grid[cell], solution[cell]),
                (b'.', b'0' + number(&cells[0]["digit"]) as u8)
            );
            grid[cell] = solution[cell];
        }
        assert_eq!(
            desk.ok(&format!("hint p.json --progress {}", text(&record["solution"]))),
            "The puzzle is solved.\n"
        );
    }
}

#[test]
fn hint_names_the_wrong_entries_and_no_more() {
    let desk = Desk::new();
    desk.write("p.json", r#"{"kind":"sudoku","size":4,"clues":"12.4.4.22.4.4.21"}"#);
    assert_eq!(advice(&desk, "1214.4.22.414.21"), json!({ "mistakes": [2, 11], "steps": [] }));
    desk.write("grid.txt", "1 2 | 1 4\n. 4 | . 2\n----+----\n2 . | 4 .\n4 . | 2 1\n");
    assert_eq!(
        desk.ok("hint p.json --progress grid.txt"),
        "r1c3 is wrong. Rub it out, and ask again.\n"
    );
    // The givens may be left out.
    assert_eq!(advice(&desk, "..3............."), advice(&desk, "1234.4.22.4.4.21"));
    desk.fails(
        "hint p.json --progress 1234.4.22.4.4.2",
        1,
        "this grid has 15 cells, and the 4x4 sudoku has 16",
    );
    desk.fails("hint p.json --progress 1294.4.22.4.4.21", 1, "9");
    desk.fails("hint - --progress -", 2, "standard input");
}

#[test]
fn each_hint_names_its_chapter_s_technique_apart_from_its_nudge() {
    let desk =
        Desk::with_book("hints = true\nfront_matter = ['title']\nrequires = 'xy-wing'\ncount = 8");
    let report = desk.build();
    let pdf = desk.pdf("out/b.pdf");
    let nudges = number(&puzzles(&report)[0]["hint_page"]);
    let answers = number(&puzzles(&report)[0]["answer_page"]);
    let full: String = pdf.pages[nudges..answers - 1].iter().map(|page| page.text()).collect();
    assert!(full.matches("XY-wing:").count() >= 8 && !full.contains('…'));
    let page = &pdf.pages[nudges - 1];
    assert!(!page.text().contains("Remove") && page.text().contains(&format!("p. {}", nudges + 1)));
    let links = page.links(&pdf);
    assert!(
        links.contains(&(nudges + 1))
            && puzzles(&report).iter().all(|puzzle| links.contains(&number(&puzzle["page"])))
    );
}

#[test]
fn a_folded_sheet_keeps_room_for_its_hints() {
    let desk = Desk::new();
    desk.ok("sheet --fold pocket --hints --level expert --seed 1");
    assert_eq!(desk.pdf("sheet.pdf").pages.len(), 1);
}

#[test]
fn candidates_are_the_digits_that_no_given_rules_out() {
    let desk = Desk::with_book("candidates = true\ncount = 1\nanswers = 'none'");
    let report = desk.build();
    let puzzle = &puzzles(&report)[0];
    let clues = text(&puzzle["clues"]).as_bytes();
    let [left, top, width, _] = [0, 1, 2, 3].map(|at| puzzle["box"][at].as_f64().unwrap() as f32);
    let mut printed = vec![String::new(); 81];
    for glyph in
        desk.pdf("out/b.pdf").pages[0].glyphs.iter().filter(|glyph| glyph.size < width / 20.0)
    {
        let [column, row] =
            [glyph.x - left, glyph.y - top].map(|offset| (offset / width * 9.0).floor());
        if (0.0..9.0).contains(&row) && (0.0..9.0).contains(&column) {
            printed[row as usize * 9 + column as usize].push(glyph.character);
        }
    }
    for (cell, printed) in printed.iter().enumerate() {
        let sees = |other: &usize| {
            other / 9 == cell / 9
                || other % 9 == cell % 9
                || (other / 27, other % 9 / 3) == (cell / 27, cell % 9 / 3)
        };
        let is_open = |digit: &char| {
            clues[cell] == b'.' && (0..81).filter(sees).all(|other| clues[other] != *digit as u8)
        };
        assert_eq!(*printed, ('1'..='9').filter(is_open).collect::<String>(), "cell {cell}");
    }
    desk.set_book("candidates = true\nper_page = 6\npaper = 'a5'");
    let findings = desk.build()["findings"].to_string();
    assert!(findings.contains("too small for its pencil marks, which are left out"), "{findings}");
}

#[test]
fn a_samurai_with_hints_has_its_rows_and_columns_numbered() {
    for (keys, is_numbered) in [
        ("hints = true", true),
        ("", false),
        ("hints = true\ncoordinates = false", false),
        ("coordinates = true", true),
    ] {
        let desk = Desk::with_book(&format!("kind = 'samurai'\nlevel = 'easy'\ncount = 1\n{keys}"));
        desk.build();
        // No cell holds a 0, and it is in the numbers of two rows and two columns.
        let zeros = desk.pdf("out/b.pdf").pages[0].text().matches('0').count();
        assert_eq!(zeros, if is_numbered { 4 } else { 0 }, "{keys}");
    }
}

#[test]
#[ignore = "needs Poppler and zbarimg"]
fn a_scanner_reads_each_puzzle_s_address() {
    for keys in [
        "paper = 'a6'\ncount = 1",
        "count = 6\nper_page = 6",
        "kind = 'samurai'\ncount = 1",
        "count = 2\ntheme = 'children'",
    ] {
        let address = "qr = 'https://example.com/é/play?n={number}&p={clues}'";
        let desk = Desk::with_book(&format!("{address}\nlevel = 'easy'\n{keys}"));
        let report = desk.build();
        desk.write("page.png", Picture::rendered_png(&desk, "out/b.pdf", 1, 300));
        let read = Command::new("zbarimg")
            .args(["-q", "--nodbus", "-Sdisable", "-Sqrcode.enable"])
            .arg(desk.path("page.png"))
            .output();
        let read = String::from_utf8(read.expect("zbarimg is installed").stdout).unwrap();
        let mut read: Vec<&str> = read.lines().collect();
        read.sort_unstable();
        let wanted = puzzles(&report).iter().filter(|puzzle| puzzle["page"] == 1).map(|puzzle| {
            format!(
                "QR-Code:https://example.com/%C3%A9/play?n={}&p={}",
                puzzle["number"],
                text(&puzzle["clues"])
            )
        });
        assert_eq!(read, Vec::from_iter(wanted), "{keys}");
    }
}

#[test]
fn an_address_that_cannot_serve_is_reported() {
    for (address, wanted) in [
        ("example.com/{number}", "does not start with https://"),
        ("https://example.com/{clue}", "{clue}"),
        ("https://example.com/{number", "{number"),
        ("https://example.com/", "the same for every puzzle"),
    ] {
        Desk::with_book(&format!("qr = '{address}'")).fails("build", 2, wanted);
    }
    let killer =
        Desk::with_book("qr = 'https://example.com/{clues}'\nkind = 'killer'\nsize = 6\ncount = 1");
    assert_eq!(killer.build()["findings"][0]["rule"], "qr");
}

#[test]
fn a_tablet_s_book_has_its_screen_s_size_no_blank_page_and_links_that_arrive() {
    let sections = "[[book.section]]\ntitle = 'One'\n[[book.section]]\ntitle = 'Two'";
    let desk = Desk::with_book(&format!(
        "paper = 'Kindle Scribe'\nhints = true\nlevel = 'easy'\ncount = 5\nper_page = 1\n{sections}"
    ));
    let report = desk.build();
    let pdf = desk.pdf("out/b.pdf");
    assert_eq!(
        pdf.pages[0].inches("MediaBox").map(|side| (side * 300.0).round()),
        [0.0, 0.0, 1860.0, 2480.0]
    );
    assert!(pdf.pages.iter().all(|page| !page.glyphs.is_empty()));
    for puzzle in puzzles(&report) {
        let [page, hint, answer] =
            ["page", "hint_page", "answer_page"].map(|field| number(&puzzle[field]));
        let links = |from: usize| pdf.pages[from - 1].links(&pdf);
        assert!(links(page).contains(&hint) && links(page).contains(&answer));
        assert!(links(hint).contains(&page) && links(answer).contains(&page));
    }
    Desk::with_book("paper = 'kindle'").fails("build", 2, "kindle-scribe");
}

#[test]
fn hint_reads_a_grid_as_a_book_prints_it() {
    let desk = Desk::new();
    desk.write("p.json", r#"{"kind":"sudoku","size":4,"clues":"12.4.4.22.4.4.21"}"#);
    // In the letters of a hidden word, one of which no given shows.
    assert!(
        desk.ok("hint p.json --progress ma.s.s.aa.s.s.am").contains("So r1c3 is ?.\n? stands for")
    );
    assert!(desk.ok("hint p.json --progress MAUS.S.AA.S.S.AM").ends_with("So r2c1 is U.\n"));
    assert!(desk.ok("hint p.json --progress AB.D.D.BB.D.D.BA").ends_with("So r1c3 is C.\n"));
    assert!(
        desk.ok("hint p.json --progress 32.4.4.22.4.4.21").contains("does not match the givens")
    );

    desk.write("p.json", desk.ok("generate --kind twin --level easy --seed 1 --format json"));
    let record: Value = serde_json::from_str(&desk.text("p.json")).unwrap();
    let clues = text(&record["clues"]);
    let row = |row: usize| format!("{}  {}\n", &clues[row * 9..][..9], &clues[81 + row * 9..][..9]);
    desk.write("twin.txt", (0..9).map(row).collect::<String>());
    assert_eq!(advice(&desk, "twin.txt"), advice(&desk, clues));
}
