//! Records and game ids, whole and damaged.

use super::count;
use crate::kinds::{self, Record};
use crate::testing::{plain_solutions, puzzles, read_records, seeded};
use proptest::prelude::*;

/// As sgt-puzzles printed them, each with the start of its record.
const GAME_IDS: [(&str, &str); 4] = [
    ("8x8u:EdCATHdCbJDa", r#"{"kind":"binary","size":8,"clues":"....1...0..1"#),
    ("6x8:aaGddcGeCBDh", r#"{"kind":"binary","size":6,"height":8,"clues":"00......1..."#),
    (
        "9x7m2:a3d5a32i3a3b4b3k4a4d1d3a23b5a4c",
        r#"{"kind":"bridges","size":9,"height":7,"clues":".3....5.32.."#,
    ),
    (
        "7x5t0:a222b3d22b2a32b3b1d2a332a",
        r#"{"kind":"slitherlink","size":7,"height":5,"clues":".222..3....2"#,
    ),
];

#[test]
fn a_game_id_reads_to_a_proper_puzzle() {
    for (id, start) in GAME_IDS {
        let [record] = &read_records(id).unwrap()[..] else { panic!("{id}") };
        assert!(record.to_json().starts_with(start), "{}", record.to_json());
        assert_eq!(record.own_field("distinct_lines") == Some(&true.into()), id.contains("u:"));
        let problem = kinds::read(record).unwrap();
        assert_eq!(count(&*problem), (1, plain_solutions(&*problem).pop()));
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let stars = r#""kind":"star-battle","size":4,"regions""#;
    for (text, wanted) in [
        (
            r#"{"kind":"binary","size":5,"clues":"........................."}"#.into(),
            "must be even",
        ),
        (r#"{"kind":"binary","size":4,"clues":"..2............."}"#.into(), "'2' at r1c3"),
        (
            r#"{"kind":"binary","size":4,"clues":"..1"}"#.into(),
            "has 3 cells, and 4x4 binary has 16",
        ),
        (r#"{"kind":"binary","size":4}"#.into(), "has no `clues`"),
        (
            r#"{"kind":"binary","size":4,"clues":"................","distinct_lines":"no"}"#.into(),
            "neither true nor false",
        ),
        (r#"{"kind":"binary","size":32,"clues":""}"#.into(), "does not come in size 32"),
        (
            r#"{"variant":"binary","puzzle":"0.1...1.0....0.1.1.0......1.0.1..0.1"}"#.into(),
            "names its `kind`",
        ),
        (format!(r#"{{{stars}:"AAAABBBBCCCCDDDD"}}"#), "has no `stars`"),
        (format!(r#"{{{stars}:"AAAABBBBCCCCDDDD","stars":2}}"#), "from 1 to 1"),
        (format!(r#"{{{stars}:"AAAABBBBAAAACCCD","stars":1}}"#), "has 5 regions"),
        (
            format!(r#"{{{stars}:"AAAABBBBCCCCDDDD","stars":1,"clues":"*..............."}}"#),
            "has only regions",
        ),
        (
            r#"{"kind":"bridges","size":3,"clues":"11......."}"#.into(),
            "r1c1 and r1c2 are side by side",
        ),
        (r#"{"kind":"bridges","size":3,"clues":"........."}"#.into(), "has no island"),
        (r#"{"kind":"bridges","size":3,"clues":"9.1......"}"#.into(), "a number from 1 to 8"),
        (r#"{"kind":"slitherlink","size":2,"clues":"4..."}"#.into(), "a number from 0 to 3"),
        (
            r#"{"kind":"slitherlink","size":2,"clues":"3...","regions":"ABBB"}"#.into(),
            "slitherlink has none",
        ),
        ("7x7m3:2a3c".into(), "a limit of 3 bridges"),
        ("7x7m2L:2a3c".into(), "no rings"),
        ("7x7t2:2a3c".into(), "other tiles than squares"),
        ("7x7t0:2a3c".into(), "it has 6 cells, and not 49"),
        ("6x6u:ABFb".into(), "not a whole game id of Unruly"),
        ("999x999t0:2a3c".into(), "does not come in size 999"),
    ] {
        let refusal = read_records(&text).expect_err(&text).to_string();
        assert!(refusal.contains(wanted), "{text}: {refusal}");
    }
}

#[test]
fn another_program_s_stars_and_titles_are_not_taken_for_ours() {
    let sudoku = puzzles("kind=sudoku")[0].problem().record();
    let clues = sudoku.clues.clone().unwrap();
    for text in [
        format!(r#"{{"puzzle":"{clues}","stars":3}}"#),
        format!(r#"{{"kind":"sudoku","clues":"{clues}","stars":[1,2]}}"#),
        format!("puzzle,stars\n{clues},3"),
        format!("kind,clues,stars\nsudoku,{clues},***"),
        format!("10x10:Easy\n{clues}"),
        format!(r#"{{"type":"binary","puzzle":"{clues}"}}"#),
        format!("6x6:VeryHard\n{clues}"),
        format!("8x8:HARD\n{clues}"),
    ] {
        assert_eq!(read_records(&text).unwrap(), std::slice::from_ref(&sudoku), "{text}");
    }
    for sudoku in ["4x4:DxABxxxDCxxxBAxC", "2x2m4:1_2d3f4b", "2x2m2:1b2d3f4"] {
        assert_eq!(read_records(sudoku).unwrap()[0].kind, "sudoku", "{sudoku}");
    }
    let rated = sudoku.to_json().replacen('{', r#"{"stars":3,"#, 1);
    assert_eq!(serde_json::from_str::<Record>(&rated).unwrap(), sudoku);
}

#[test]
fn a_table_that_has_been_through_a_spreadsheet_still_reads() {
    let table = "kind,size,clues,regions,stars,distinct_lines\n\
        binary,4,0.../..../..../...1,,,FALSE\n\
        Star Battle,4,,AAAABBBBCCCCDDDD,1.0,";
    let records = read_records(table).unwrap();
    assert_eq!(records[0].own_field("distinct_lines"), Some(&false.into()));
    assert_eq!(records[1].own_field("stars"), Some(&1.into()));
}

#[test]
fn an_improper_puzzle_s_likely_fault_is_named() {
    let fault = |text: &str| {
        let record: Record = serde_json::from_str(text).unwrap();
        kinds::read(&record).unwrap().solve_proper().unwrap_err().to_string()
    };
    assert!(
        fault(r#"{"kind":"binary","clues":"0101101001011010"}"#)
            .contains("`distinct_lines` is false")
    );
    assert!(fault(r#"{"kind":"bridges","clues":"2.2...2.1"}"#).contains("add up to 7"));
    assert!(fault(r#"{"kind":"binary","clues":"....000........."}"#).contains("look at row 2"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_game_id_is_read_or_refused(id in "[2-6]x[2-6](u|m2|t0|):[a-dzA-DZ0-48]{0,24}") {
        for record in read_records(&id).into_iter().flatten() {
            let problem = kinds::read(&record).unwrap();
            prop_assert_eq!(count(&*problem).0, plain_solutions(&*problem).len());
        }
    }
}
