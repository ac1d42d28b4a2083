//! What other programs write.

use super::{FIRST, SECOND, apart, lines, refusal, rows};
use crate::CageRecord;
use crate::kinds::digits::DigitPuzzle;
use crate::kinds::{Boxes, Problem};
use crate::testing::{digit_puzzles, plain_solutions, read};
use serde_json::{Value, json};

fn answer(puzzle: &str) -> String {
    plain_solutions(&read(puzzle).unwrap()[0]).remove(0)
}

fn nested(puzzle: &str, cell: impl Fn(u32) -> Value) -> Value {
    let cells: Vec<Value> =
        puzzle.chars().map(|symbol| cell(symbol.to_digit(10).unwrap_or(0))).collect();
    cells.chunks(9).map(|row| json!(row)).collect()
}

/// The puzzle with its first three rows solved.
fn played(puzzle: &str) -> String {
    answer(puzzle)[..27].to_owned() + &puzzle[27..]
}

/// Only the digits that were played.
fn entries(puzzle: &str) -> String {
    let played = played(puzzle);
    let cells = puzzle.chars().zip(played.chars());
    cells.map(|(clue, digit)| if clue == '.' { digit } else { '.' }).collect()
}

#[test]
fn json_gives_up_its_puzzles_however_they_are_held_and_wrapped() {
    let forms: [&dyn Fn(&str) -> Value; 19] = [
        &|puzzle| json!(puzzle),
        &|puzzle| nested(puzzle, |value| json!(value)),
        &|puzzle| nested(puzzle, |value| json!(Some(value).filter(|&value| value > 0))),
        &|puzzle| nested(puzzle, |value| json!(value.to_string().replace('0', ""))),
        &|puzzle| nested(puzzle, |value| json!({ "value": value.max(1), "isGiven": value > 0 })),
        &|puzzle| puzzle.chars().map(|symbol| symbol.to_digit(10).unwrap_or(0)).collect(),
        &|puzzle| rows(puzzle, |_, row| row.into()).lines().collect(),
        &|puzzle| json!({ "solution": answer(puzzle), "Puzzle": puzzle, "clues": 28, "level": 2.5 }),
        &|puzzle| json!({ "id": "550e8400-e29b-41d4-a716-446655440000", "start": puzzle, "full": answer(puzzle) }),
        &|puzzle| json!({ "grid": answer(puzzle), "masked": puzzle }),
        &|puzzle| json!({ "board": puzzle.replacen('.', "1", 1), "initial": puzzle }),
        &|puzzle| json!({ "puzzle": { "rows": nested(puzzle, |value| json!(value)) }, "times": [1, 2, 3, 4] }),
        &|puzzle| json!({ "board": played(puzzle), "startingBoard": puzzle }),
        &|puzzle| json!({ "board": played(puzzle), "givens": nested(puzzle, |value| json!(value.min(1))) }),
        &|puzzle| json!({ "grid": answer(puzzle), "hidden": nested(puzzle, |value| json!(value == 0)) }),
        &|puzzle| {
            nested(
                puzzle,
                |value| json!({ "value": value.max(1), "is_clue": value > 0, "disabled": true }),
            )
        },
        &|puzzle| json!({ "puzzle": puzzle, "saved": played(puzzle), "about": { "kind": "sudoku" } }),
        &|puzzle| json!({ "puzzle": puzzle, "entries": entries(puzzle), "times": vec![5; 30] }),
        &|puzzle| json!({ "clues": puzzle, "source": "https://sudokupad.app/abc", "id": "1".repeat(40) }),
    ];
    for form in forms {
        let both = [form(FIRST), form(SECOND)];
        for document in [
            json!(both),
            json!({ "data": { "count": 2, "items": both } }),
            json!({ "easy": both[0], "hard": both[1] }),
        ] {
            for text in [format!("{document}"), format!("{document:#}")] {
                assert_eq!(lines(&text), [FIRST, SECOND], "{text}");
            }
        }
    }
    for beside in [json!(SECOND), json!([{ "puzzle": SECOND }]), json!({ "grid": SECOND })] {
        let text = json!({ "puzzle": FIRST, "yesterday": beside }).to_string();
        assert_eq!(lines(&text), [FIRST, SECOND], "{text}");
        assert!(refusal(&text.replace(SECOND, &SECOND[1..])).contains("found 80 cells"));
    }
    let short = json!([
        nested(FIRST, |value| json!(value)),
        [[1, 2, 3, 4], [0, 0, 0, 0], [0, 0, 0], [0, 0, 0, 0]]
    ]);
    assert!(refusal(&format!("{short:#}")).contains("in:116: a row of this grid has 3 cells"));
    assert!(
        refusal(&format!("[{{\"puzzle\":\"{FIRST}\"}},\n{{\"puzzle\":null}}]"))
            .contains("in:2: this record has no puzzle")
    );
}

#[test]
fn a_record_s_constraints_set_its_kind_and_none_is_ignored() {
    let record =
        |keys: &str| serde_json::to_value(crate::testing::puzzles(keys)[0].record()).unwrap();
    for kind in ["jigsaw", "killer", "suko"] {
        let mut record = record(&format!("kind={kind} level=easy"));
        record["kind"] = "sudoku".into();
        assert!(refusal(&record.to_string()).contains(&format!("set its `kind` to {kind}")));
        record.as_object_mut().unwrap().retain(|key, _| key != "kind" && key != "size");
        assert_eq!(read(&record.to_string()).unwrap()[0].board().kind.id(), kind);
    }
    let mut both = record("kind=killer level=easy");
    both["regions"] = record("kind=jigsaw level=easy")["regions"].clone();
    assert!(refusal(&both.to_string()).contains("has `regions`, and killer has none"));
    for (field, value) in
        [("thermos", json!([[0, 1]])), ("anti_knight", json!(true)), ("diagonal", json!(true))]
    {
        assert!(refusal(&json!({ "clues": FIRST, field: value }).to_string()).contains(field));
    }
    assert_eq!(
        lines(&json!({ "clues": FIRST, "cages": [], "antiknight": false }).to_string()),
        [FIRST]
    );
    assert_eq!(
        read(&json!({ "variant": "Sudoku X", "puzzles": [FIRST] }).to_string()).unwrap()[0]
            .board()
            .kind
            .id(),
        "diagonal"
    );
    assert!(refusal(&format!("Puzzle,Anti Knight\n{FIRST},no\n{SECOND},yes")).contains("in:3:"));
    assert_eq!(
        read(&format!("Kind;Puzzle\n\nWindoku;{FIRST}")).unwrap()[0].board().kind.id(),
        "windoku"
    );
    let jigsaw = digit_puzzles("kind=jigsaw level=easy").remove(0).problem;
    let clues = jigsaw.record().clues.unwrap();
    let regions = jigsaw.record().regions.unwrap();
    assert_eq!(read(&format!("{clues} {regions}")).unwrap(), [jigsaw]);
}

#[test]
fn a_player_s_digits_and_marks_are_no_part_of_the_puzzle() {
    let solution = answer(FIRST);
    // Every third blank is filled in.
    let cells = || {
        FIRST
            .chars()
            .zip(solution.chars())
            .enumerate()
            .map(|(at, (clue, digit))| (clue != '.', at % 3 == 0, digit))
    };
    let spell = |placed: &str, open: &str| -> Vec<String> {
        let spell = |(is_given, is_placed, digit)| match (is_given, is_placed) {
            (true, _) => format!("{digit}"),
            (_, true) => format!("{placed}{digit}"),
            _ => open.into(),
        };
        cells().map(spell).collect()
    };
    let grid = |cells: Vec<String>, joint: &str| {
        cells.chunks(9).map(|row| row.join(joint) + "\n").collect::<String>()
    };
    let saved = |version: u8, notes: &str| {
        let cell = |(is_given, is_placed, digit): (bool, bool, char)| {
            format!(
                "{}|{notes}|{}|",
                if is_given || is_placed { digit } else { '0' },
                u8::from(!is_given)
            )
        };
        format!(
            "<opensudoku version='2'><game data='version: {version}&#10;{}'/></opensudoku>",
            cells().map(cell).collect::<String>()
        )
    };
    let given = rows(FIRST, |_, row| row.into());
    let marks = grid(spell("", "123456789"), "   ");
    for text in [
        spell("+", ".").concat(),
        format!(":0000:1:{}:112 113::182:", spell("+", ".").concat()),
        grid(spell("+", "."), " "),
        grid(spell("u", "1259"), " "),
        format!("{given}\n{marks}"),
        format!("{given}\n{}\n{marks}", grid(spell("", "."), "")),
        format!("{given}\nI018\nE04002\n"),
        saved(1, "1,2,"),
        saved(1, "-"),
        saved(2, "384|"),
        saved(4, "0|12"),
    ] {
        assert_eq!(lines(&text), [FIRST], "{text}");
    }
    assert_eq!(lines(&rows(FIRST, |_, row| row.into()).trim().replace('\n', "+")), [FIRST]);
    assert!(refusal(&marks).contains("in:1: these pencil marks follow no puzzle"));
    assert!(refusal(&format!("{SECOND}\n{marks}")).contains("in:2: these pencil marks"));
    assert!(refusal(&saved(2, "0").replacen("|0|1|", "|", 1)).contains("81 whole cells"));
}

#[test]
fn a_row_that_holds_a_constraint_s_name_is_not_taken_for_a_heading() {
    let heading = "section,kind,size,clues\n";
    let row = |title| format!("{title},sudoku,4,1.../..2./.3../...4\n");
    let table = [heading, &row("Start"), &row("Cages"), heading, &row("Runs")].concat();
    assert_eq!(crate::testing::read_records(&table).unwrap().len(), 3);
}

#[test]
fn a_markdown_table_may_have_any_heading_or_none() {
    let body = |label: &dyn Fn(usize) -> String| {
        rows(FIRST, |at, row| {
            format!("|{} {} |", label(at), apart(row, " | ", " ").replace('5', "**5**"))
        })
    };
    let plain = body(&|_| String::new());
    let rule = "|:-:".repeat(9) + "|\n";
    for text in [
        plain.replacen('\n', &format!("\n{rule}"), 1),
        format!("|{}|\n{rule}{plain}", apart("123456789", "|", "")),
        format!("|{}|\n{rule}{plain}", apart("ABCDEFGHI", "|", "")),
        format!(
            "| |{}|\n|-{rule}{}",
            apart("123456789", "|", ""),
            body(&|at| format!("r{} |", at + 1))
        ),
        format!("| No. | Puzzle | Level |\n|---|---|---|\n| 1 | `{FIRST}` | easy |"),
    ] {
        assert_eq!(lines(&text), [FIRST], "\n{text}");
    }
}

/// Ids that Solo made, by `sgt-solo --generate 1 SETTINGS#1`.
#[test]
fn solo_s_game_ids_are_proper_puzzles_of_their_own_kind_size_and_boxes() {
    for (id, kind, size, boxes) in [
        ("2x3:b3_1a5d4c2b6_6b5c2d5a1_6b", "sudoku", 6, Boxes::Wide),
        ("3x2:2a3_1c3b1_4l4_1b5c6_4a1", "sudoku", 6, Boxes::Tall),
        ("3x3x:b2d9c7a3c4_1a6_8g1e5_6b3_7_9b2_4e7g3_8a1_3c2a5c5d9b", "diagonal", 9, Boxes::Wide),
        ("2x2x:1_3l4_2", "diagonal", 4, Boxes::Wide),
        ("5j:b4a2_1_2k4_3_3a1b,c___c_cda_a___a___ac_", "jigsaw", 5, Boxes::Wide),
        ("6j:3_1d6c2b2h1b3c1d6_4,adaa__b_a_a_cadbdd____baab", "jigsaw", 6, Boxes::Wide),
        ("2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a", "killer", 4, Boxes::Wide),
    ] {
        for text in
            [id.to_owned(), format!("https://example.org/solo.html#{}", id.replace(':', "%3A"))]
        {
            let problem = read(&text).unwrap().remove(0);
            assert_eq!(
                (problem.board().kind.id(), problem.size, problem.boxes),
                (kind, size, boxes)
            );
            assert_eq!(plain_solutions(&problem).len(), 1, "{id}");
        }
        assert!(refusal(&id[..id.len() - 2]).contains("in:1: this is not a whole game id"));
    }
    assert!(
        refusal("4jk:p,a_a__abab_bc,b______aaa_a_aaa,9b3_4_6_4d9_5c")
            .contains("jigsaw and killer at once")
    );
    assert!(refusal("3x3db#529619113385357").contains("a seed"));
}

fn f_puzzles(DigitPuzzle { problem, solution, .. }: &DigitPuzzle) -> Value {
    let size = problem.size;
    let name = |cell: usize| format!("R{}C{}", cell / size + 1, cell % size + 1);
    let record = problem.record();
    let regions = record.regions.unwrap_or_default().into_bytes();
    let boxes: Vec<usize> = problem.boxes.numbers(size).collect();
    let cell = |cell: usize| {
        let mut fields = match problem.givens[cell] {
            0 if cell.is_multiple_of(5) => json!({ "value": solution[cell] }),
            0 => json!({}),
            value => json!({ "value": value, "given": true }),
        };
        if !regions.is_empty() || problem.boxes == Boxes::Tall {
            fields["region"] =
                regions.get(cell).map_or(boxes[cell], |letter| (letter - b'A').into()).into();
        }
        fields
    };
    let cells: Vec<Value> = (0..size * size).map(cell).collect();
    let cage = |cage: &CageRecord| json!({ "value": cage.sum.to_string(), "cells": cage.cells.iter().map(|&cell| name(cell)).collect::<Vec<_>>() });
    let window = |start: usize| json!({ "cells": (0..9).map(|at| name(start + at / 3 * 9 + at % 3)).collect::<Vec<_>>() });
    let is = |kind| problem.board().kind.id() == kind;
    json!({
        "size": size, "title": "Mine", "grid": cells.chunks(size).collect::<Vec<_>>(), "solution": solution,
        "diagonal+": is("diagonal"), "diagonal-": is("diagonal"), "disjointgroups": is("ultimate"),
        "killercage": crate::Record::of(problem.record()).cages.iter().flatten().map(cage).collect::<Vec<_>>(),
        "extraregion": is("windoku").then(|| [10, 14, 46, 50].map(window)),
    })
}

#[test]
fn f_puzzles_json_and_links_are_read_where_we_have_the_kind_and_else_refused_by_name() {
    let forms = |json: &Value| {
        let packed = lz_str::compress_to_base64(&json.to_string());
        [
            format!("{json:#}"),
            format!("https://www.f-puzzles.com/?load={packed}"),
            format!(
                "https://sudokupad.app/fpuzzles{}",
                packed.replace('+', "%2B").replace('/', "%2F")
            ),
        ]
    };
    for keys in [
        "",
        "size=6 boxes=tall",
        "kind=diagonal",
        "kind=ultimate",
        "kind=windoku",
        "kind=jigsaw",
        "kind=killer",
        "kind=killer size=6 boxes=tall",
    ] {
        let puzzle = digit_puzzles(&format!("level=easy {keys}")).remove(0);
        for text in forms(&f_puzzles(&puzzle)) {
            assert_eq!(read(&text).unwrap(), std::slice::from_ref(&puzzle.problem), "{text}");
        }
    }
    let plain = f_puzzles(&digit_puzzles("level=easy")[0]);
    for (key, value) in [
        ("antiknight", json!(true)),
        ("diagonal+", json!(true)),
        ("thermometer", json!([{ "lines": [["R1C1", "R1C2"]] }])),
        ("killercage", json!([{ "cells": ["R1C1", "R1C2"], "value": "3" }])),
        ("extraregion", json!([{ "cells": ["R1C1"] }])),
        ("newlyinvented", json!([1])),
    ] {
        let mut json = plain.clone();
        json[key] = value;
        for text in forms(&json) {
            assert!(
                refusal(&text).contains(&format!("in:1: this puzzle has the constraint `{key}`"))
            );
        }
    }
    assert!(refusal(&forms(&plain)[1][..200]).contains("cut short"));
}

#[test]
fn a_link_gives_the_puzzle_in_its_address_or_says_that_it_has_none() {
    let digits = FIRST.replace('.', "0");
    for text in [
        format!("https://example.org/sudoku.htm?bd={digits}&x=1"),
        format!("[Play](https://example.org/en/solver/{digits})"),
        format!(
            "From https://example.org/puzzles/2026/12\n{FIRST} https://example.org/?s={digits}"
        ),
    ] {
        assert_eq!(lines(&text), [FIRST]);
    }
    let kinds = |text: &str| {
        read(text).unwrap().iter().map(|problem| problem.board().kind.id()).collect::<Vec<_>>()
    };
    assert_eq!(kinds(&format!("https://example.org/sudokux.htm?bd={digits}")), ["diagonal"]);
    assert!(
        refusal(&format!("{FIRST}\nhttps://sudokupad.app/a1b2c3"))
            .contains("in:2: this link does not hold")
    );
}
