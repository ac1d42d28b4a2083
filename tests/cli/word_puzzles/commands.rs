//! The commands that take or give one puzzle at a time.

use super::{KINDS, assert_sound, desk_with, each, parsed, sections, words};
use crate::{Desk, number, puzzles};
use plain::words::{Grid, search};
use serde_json::{Value, json};

/// The record of a medium puzzle, which is left in `p.json`.
fn generated(desk: &Desk, flags: &str) -> Value {
    let line = desk.ok(&format!("generate --seed 1 --level medium --count 1 --kind {flags}"));
    desk.write("p.json", &line);
    parsed(&line)
}

fn on_the_farm(desk: &Desk, kind: &str) -> Value {
    generated(desk, &format!("{kind} --words farm.txt"))
}

#[test]
fn a_puzzle_survives_json_and_csv_and_is_solved_and_graded_from_each() {
    let desk = desk_with("");
    desk.write("bären.txt", "Bären: Sie brummen\nMöwe: Ein Vogel\nRübe: Ein Gemüse\nErbse: Grün");
    let own = KINDS.iter().flat_map(|kind| {
        [
            (format!("{kind} --words farm.txt --size 14x11"), "en"),
            (format!("{kind} --words bären.txt --language de --letters lower"), "de"),
        ]
    });
    let built_in = [
        ("word-search --language es --message ¡Mañana,sí!".into(), "es"),
        ("criss-cross --topics birds --word-count 9".into(), "en"),
    ];
    for (flags, language) in own.chain(built_in) {
        let record = generated(&desk, &flags);
        assert_sound(&record, language);
        desk.write("p.csv", desk.ok("generate --from p.json --format csv"));
        for file in ["p.json", "p.csv"] {
            assert_eq!(parsed(&desk.ok(&format!("generate --from {file}"))), record, "{flags}");
            assert_eq!(desk.ok(&format!("solve {file}")).trim(), record["solution"]);
            assert!(desk.ok(&format!("grade {file}")).starts_with("medium"));
        }
    }
}

#[test]
fn what_does_not_apply_says_so() {
    let desk = desk_with("");
    for kind in KINDS {
        on_the_farm(&desk, kind);
        let run = desk.feed("explain p.json", "");
        assert!(run.status != 0 && run.err.contains("has no steps"), "{}", run.err);
        let generate = format!("generate --kind {kind} --words farm.txt");
        desk.fails(&format!("{generate} --format line"), 2, "--format json");
        desk.fails(&format!("{generate} --symmetry mirror"), 2, "symmetry");
    }
    desk.fails(
        "generate --kind criss-cross --message hello",
        2,
        "it applies to sudoku and word-search",
    );
    desk.fails("generate --words farm.txt", 2, "word-search, criss-cross and crossword");
}

#[test]
fn solve_names_the_word_that_spoils_a_word_search() {
    let desk = Desk::new();
    for (clues, fault) in
        [("CATDOGTAC", "`CAT` is in the grid 2 times"), ("CATDIGQQQ", "`DOG` is not")]
    {
        let record =
            json!({ "kind": "word-search", "size": 3, "clues": clues, "words": ["cat", "dog"] });
        let run = desk.feed("explain -", &record.to_string());
        assert!(run.status == 1 && run.err.contains(fault), "{}", run.err);
        assert_eq!(desk.feed("solve", &record.to_string()).status, 1);
    }
}

fn cell_name(grid: &Grid, cell: usize) -> String {
    format!("r{}c{}", cell / grid.columns + 1, cell % grid.columns + 1)
}

/// Each word's cells, with what a hint must say of it.
fn hinted(record: &Value) -> Vec<(Vec<usize>, String)> {
    let answer = record["solution"].as_str().unwrap().chars().collect();
    let answer = Grid { cells: answer, ..Grid::of(record) };
    let runs = match record["kind"].as_str().unwrap() {
        "word-search" => search::runs(record).unwrap(),
        _ => {
            let slots = answer.slots();
            let place =
                |word: &Vec<char>| slots.iter().find(|slot| answer.takes(slot, word)).cloned();
            plain::words::listed(record).iter().filter_map(place).collect()
        }
    };
    let said = runs.into_iter().zip(words(record)).enumerate().map(|(index, (run, word))| {
        let (start, way) = (
            cell_name(&answer, run.cells[0]),
            ["down", "across"][usize::from(run.direction.1 == 0)],
        );
        let sentence = match record["kind"].as_str().unwrap() {
            "word-search" => format!("{word} starts at {start}."),
            "criss-cross" => format!("{word} goes {way} from {start}."),
            _ => {
                format!("{} {way} starts with {}.", record["entries"][index]["number"], &word[..1])
            }
        };
        (run.cells, sentence.to_lowercase())
    });
    said.collect()
}

#[test]
fn following_hint_finishes_a_puzzle_and_a_wrong_letter_is_named() {
    let desk = desk_with("");
    for kind in KINDS {
        let record = on_the_farm(&desk, kind);
        let (answer, mut left) = (record["solution"].as_str().unwrap().as_bytes(), hinted(&record));
        let mut grid = vec![b'.'; answer.len()];
        let hint = |grid: &[u8], flags: &str| {
            desk.write(
                "grid.txt",
                Vec::from_iter(grid.chunks(number(&record["size"]))).join(&b'\n'),
            );
            desk.ok(&format!("hint p.json --progress grid.txt {flags}")).trim().to_lowercase()
        };
        while let Some(said) = Some(hint(&grid, "")).filter(|said| said != "the puzzle is solved.")
        {
            let index = left.iter().position(|(_, sentence)| *sentence == said).expect(&said);
            left.remove(index).0.into_iter().for_each(|cell| grid[cell] = answer[cell]);
        }
        assert_eq!(
            grid,
            Vec::from_iter(answer.iter().map(|&own| if own == b'#' { b'.' } else { own }))
        );
        let cell = grid.iter().position(u8::is_ascii_alphabetic).unwrap();
        grid[cell] = b'Q';
        assert_eq!(parsed(&hint(&grid, "--format json"))["mistakes"], json!([cell]));
        assert!(desk.ok("hint p.json").ends_with(".\n"));
    }
}

#[test]
fn a_book_s_hints_tell_the_truth() {
    let desk = desk_with(&format!("hints = true\nlevel = 'medium'\n{}", sections()));
    let report = desk.build();
    let pages = desk.copied("out/b.pdf");
    for puzzle in puzzles(&report) {
        let page = pages[number(&puzzle["hint_page"]) - 1].to_lowercase();
        let printed =
            hinted(puzzle).into_iter().filter(|(_, sentence)| match puzzle["kind"].as_str() {
                Some("criss-cross") => page.contains(sentence),
                _ => page.contains(
                    sentence
                        .replace(" starts at", "")
                        .replace(" starts with", "")
                        .trim_end_matches('.'),
                ),
            });
        let wanted = if puzzle["kind"] == "criss-cross" { 2 } else { 8 };
        assert_eq!(printed.count(), wanted, "{page}");
    }
}

#[test]
fn a_book_prints_the_puzzles_of_a_file_and_exports_them() {
    let desk = desk_with("from = 'all.json'\norder = 'file'");
    let records = KINDS.map(|kind| on_the_farm(&desk, kind));
    desk.write("all.json", records.each_ref().map(Value::to_string).join("\n"));
    let report = desk.build();
    for field in ["clues", "words", "topic", "entries", "solution"] {
        assert_eq!(each(&report, field), records.each_ref().map(|record| &record[field]));
    }
    desk.ok("export --format pdf");
    assert!(desk.ok("solve out/b/index.csv").lines().eq(each(&report, "solution")));
    for (number, wanted) in [(1, "HAY BALE"), (2, "7 letters"), (3, "It honks (5)")] {
        assert!(desk.copied(&format!("out/b/puzzle-00{number}.pdf"))[0].contains(wanted));
        assert!(desk.path(&format!("out/b/answer-00{number}.pdf")).is_file());
    }
    desk.ok("export --format svg");
    desk.ok("export --format png --dpi 40");
}

#[test]
fn a_listed_topic_is_a_file_of_words_that_can_be_used_as_it_is() {
    let desk = Desk::new();
    assert!(desk.ok("list topics").lines().count() > 120);
    let marked = desk.ok("list topics de").matches("suits children").count();
    assert!((20..desk.ok("list topics de").lines().count()).contains(&marked));
    let listed = desk.ok("list topics birds");
    desk.write("birds.txt", &listed);
    let made = Vec::from_iter(
        desk.ok("generate --kind word-search --words birds.txt").lines().map(parsed),
    );
    assert!(made.iter().all(|puzzle| puzzle["topic"] == "Birds"));
    assert_eq!(made.iter().flat_map(words).count(), listed.lines().count() - 1);
    desk.fails("list topics brids", 2, "birds");
}

#[test]
fn a_sheet_gives_a_class_its_different_grids() {
    let desk = desk_with("");
    for kind in KINDS {
        desk.ok(&format!("sheet --kind {kind} --words farm.txt --versions 3 --answers none"));
        let pdf = desk.pdf("sheet.pdf");
        assert!(
            pdf.pages.len() == 3
                && pdf.pages.iter().all(|page| page.text().contains("On the Farm"))
        );
    }
}
