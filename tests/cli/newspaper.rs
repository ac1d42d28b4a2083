//! Kakuro, Calcudoku, Futoshiki and Suguru, through every command.

use crate::{Desk, puzzles};
use serde_json::Value;

const KINDS: [&str; 4] = ["kakuro", "calcudoku", "futoshiki", "suguru"];

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// The record of a medium puzzle, which is left in `p.json`.
pub fn through_every_command(desk: &Desk, flags: &str) -> Value {
    let line = desk.ok(&format!("generate --seed 1 --level medium --kind {flags}"));
    let record = json(&line);
    let solution = record["solution"].as_str().unwrap();
    assert_eq!(plain::solutions(&record), [solution]);
    desk.write("p.json", &line);
    desk.write("p.csv", desk.ok("generate --from p.json --format csv"));
    assert_eq!(desk.ok("solve p.csv").trim(), solution);
    assert!(desk.ok("grade p.json").starts_with("medium"));
    assert!(desk.ok("explain p.json").ends_with(&format!("Solved: {solution}\n")));
    assert_eq!(desk.ok(&format!("hint p.json --progress {solution}")), "The puzzle is solved.\n");
    record
}

#[test]
fn a_generated_puzzle_is_solved_graded_explained_and_hinted_at() {
    let desk = Desk::new();
    for flags in ["kakuro --size 7x9", "calcudoku --operators -+", "futoshiki", "suguru --size 7x5"]
    {
        let record = through_every_command(&desk, flags);
        let solution = record["solution"].as_str().unwrap();

        // Following the hints from the start reaches the solution's digits.
        let mut grid = record["clues"].as_str().unwrap().as_bytes().to_vec();
        let hint = |grid: &[u8]| {
            let rows = grid.chunks(record["size"].as_u64().unwrap() as usize);
            desk.write("grid.txt", rows.collect::<Vec<_>>().join(&b'\n'));
            json(&desk.ok("hint p.json --progress grid.txt --format json"))
        };
        let mut last = 0;
        for _ in 0..3 {
            let advice = hint(&grid);
            let placed = &advice["steps"].as_array().unwrap().last().unwrap()["placements"][0];
            last = placed["cell"].as_u64().unwrap() as usize;
            assert_eq!(grid[last], b'.');
            grid[last] = b'0' + placed["digit"].as_u64().unwrap() as u8;
            assert_eq!(grid[last], solution.as_bytes()[last]);
        }
        grid[last] = if grid[last] == b'9' { b'1' } else { b'9' };
        assert_eq!(hint(&grid)["mistakes"], Value::from(vec![last]));
    }
}

/// For a book of eight puzzles. It gives the report of the book as it is left.
pub fn freeze_replace_and_export(desk: &Desk) -> Value {
    let before = desk.build();
    desk.ok("freeze");
    assert_eq!(puzzles(&desk.build()), puzzles(&before));
    desk.ok("replace b 1 3 5 7");
    let after = desk.build();
    for (index, (old, new)) in puzzles(&before).iter().zip(puzzles(&after)).enumerate() {
        assert_eq!(old["solution"] == new["solution"], index % 2 == 1);
        assert_eq!(plain::solutions(new), [new["solution"].as_str().unwrap()]);
    }
    desk.ok("export --format svg");
    let solutions = desk.ok("solve out/b/index.csv");
    assert!(solutions.lines().eq(puzzles(&after).iter().map(|puzzle| &puzzle["solution"])));
    after
}

#[test]
fn a_frozen_book_keeps_its_puzzles_and_one_can_be_replaced_and_exported() {
    let sections = KINDS.map(|kind| format!("[[book.section]]\nkind = '{kind}'\n")).concat();
    let keys = format!("count = 2\nlevel = 'easy'\n{sections}size = '5x7'");
    let desk = Desk::with_book(&keys);
    freeze_replace_and_export(&desk);

    desk.set_book(&keys.replace("5x7", "7x5"));
    desk.fails("build", 2, "`size` was `5x7`");
    desk.set_book(&keys.replace("'calcudoku'", "'calcudoku'\noperators = '+'"));
    desk.fails("build", 2, "`operators` was not set");
}

#[test]
fn the_table_of_combinations_stands_by_the_rules_or_at_the_back_and_is_no_hint() {
    let kakuro = "kind = 'kakuro'\nsize = 6\n";
    let mixed = format!("[[book.section]]\n[[book.section]]\n{kakuro}");
    for (keys, is_at_the_front) in [(kakuro, true), (&mixed, false)] {
        let desk = Desk::with_book(&format!(
            "count = 40\nlevel = 'easy'\nhints = true\npaper = 'a5'\n{keys}"
        ));
        let report = desk.build();
        let pdf = desk.pdf("out/b.pdf");
        let page_with = |words: &str| {
            1 + pdf.pages.iter().position(|page| page.text().contains(words)).unwrap()
        };
        let first = &puzzles(&report)[0];
        assert_eq!(
            page_with("2 cells") < first["page"].as_u64().unwrap() as usize,
            is_at_the_front
        );
        assert_eq!(first["hint_page"], page_with("Each hint only says"));
    }
}

#[test]
fn every_page_of_combinations_starts_by_saying_how_many_cells() {
    let desk =
        Desk::with_book("kind = 'kakuro'\nsize = 6\ncount = 40\nlevel = 'easy'\npaper = 'a5'");
    desk.build();
    let pdf = desk.pdf("out/b.pdf");
    let texts = pdf.pages.iter().map(|page| page.text());
    let has_totals = |text: &String| text.contains("Combinations") && text.contains(':');
    let pages: Vec<String> = texts.filter(has_totals).collect();
    assert_eq!(pages.len(), 3);
    for text in pages {
        let (above_first_total, _) = text.split_once(':').unwrap();
        assert!(above_first_total.contains(" cells"), "{text}");
    }
}
