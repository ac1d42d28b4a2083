//! Records and game ids, whole and damaged.

use crate::kinds::Status;
use crate::testing::{edition_with_files, read_records};

const KAKURO: &str = r#####"{"kind":"kakuro","size":3,"clues":"####..#..","runs":[{"sum":3,"cells":[4,5]},{"sum":7,"cells":[7,8]},{"sum":4,"cells":[4,7]},{"sum":6,"cells":[5,8]}]}"#####;
const CALCUDOKU: &str = r#"{"kind":"calcudoku","size":3,"operations":[{"op":"=","result":1,"cells":[0]},{"op":"*","result":6,"cells":[1,2]},{"op":"-","result":1,"cells":[3,6]},{"op":"/","result":3,"cells":[4,5]},{"op":"=","result":1,"cells":[7]},{"op":"=","result":2,"cells":[8]}]}"#;
const FUTOSHIKI: &str =
    r#"{"kind":"futoshiki","size":3,"clues":".........","less":[[0,1],[1,2],[3,6]]}"#;
const SUGURU: &str =
    r#"{"kind":"suguru","size":4,"height":3,"clues":"121.3....2..","regions":"AABBAABBBBBA"}"#;

#[test]
fn a_damaged_record_gets_its_line_and_the_cause() {
    for (record, old, new, cause) in [
        (KAKURO, "[4,5]", "[4,8]", "run 1 is not a whole line"),
        (KAKURO, r#"{"sum":3,"cells":[4,5]},"#, "", "the run across from r2c2 has no total"),
        (KAKURO, "[7,8]", "[4,5]", "the run across from r2c2 has two totals"),
        (KAKURO, ":7,", ":18,", "totals 18, which no 2 different digits do"),
        (KAKURO, ":7,", ":-7,", "item 2 of `runs` is damaged"),
        (KAKURO, "####..", "###...", "r2c1 is white"),
        (KAKURO, "####..", "###..", "found 8 cells, and 3x3 kakuro has 9"),
        (KAKURO, "runs", "rungs", "has no `runs`"),
        (CALCUDOKU, "[1,2]", "[1,9]", "cage 2 holds cell 9, which is outside"),
        (CALCUDOKU, "[1,2]", "[0,1,2]", "cage 2 holds r1c1, which is in a cage already"),
        (CALCUDOKU, "[3,6]", "[3,7]", "cage 3 is not 1 to 10 connected cells"),
        (CALCUDOKU, "[3,6]", "[3]", "cage 3 has 1 cell and the operation -"),
        (CALCUDOKU, r#""*""#, r#""^""#, "unknown operation"),
        (CALCUDOKU, r#"{"op":"=","result":1,"cells":[0]},"#, "", "r1c1 is in no cage"),
        (FUTOSHIKI, "[1,2]", "[2,3]", "sign 2 joins r1c3 and r2c1, which are not neighbours"),
        (FUTOSHIKI, "[1,2]", "[1,0]", "sign 2 turns round"),
        (FUTOSHIKI, "[1,2]", "[1,2,5]", "item 2 of `less` is damaged"),
        (FUTOSHIKI, "\"...", "\"4..", "3x3 futoshiki stops at 3"),
        (SUGURU, "BBBA\"", "BBB\"", "`regions` has 11 letters, and 4x3 suguru has 12"),
        (SUGURU, "AABBAABB", "BBBBBBBB", "the region at r1c1 has 11 cells"),
        (SUGURU, "121.3", "521.3", "r1c1 holds 5, and its region stops at 4"),
    ] {
        let text = format!("{FUTOSHIKI}\n{}\n", record.replacen(old, new, 1));
        let error = read_records(&text).unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains("in:2"), "{error}");
    }
}

#[test]
fn the_smallest_records_are_solved_and_printed_with_their_hints() {
    let solutions = [(KAKURO, "####12#34"), (CALCUDOKU, "123231312"), (FUTOSHIKI, "123231312")];
    for (record, solution) in solutions {
        assert_eq!(crate::grade(record).unwrap()[0].solution.as_deref(), Some(solution));
    }
    let file = solutions.map(|(record, _)| record).join("\n");
    let keys = "from = 'in.jsonl'\nhints = true\nfront_matter = ['rules', 'techniques']";
    assert_eq!(
        edition_with_files(keys, &[("in.jsonl", &file)]).unwrap().manuscript.puzzles.len(),
        3
    );
}

#[test]
fn game_ids_of_keen_and_unequal_are_read() {
    let keen = "3:_aa__a_4,a1m6s1d3a1a2";
    let unequal = "3:0,0L,0L,0,0,0,0U,0,0,";
    for (id, record) in [(keen, CALCUDOKU), (unequal, FUTOSHIKI)] {
        let link = format!("https://example.org/puzzle.html#{id}");
        for written in [id, &id.replace("3:", "3de:"), &link] {
            assert_eq!(read_records(written).unwrap(), read_records(record).unwrap(), "{written}");
        }
    }
    for (id, cause) in [
        ("3:_aa__a_4,a1m6s1d3", "Keen: a cage has no operation"),
        ("3:_aa__a_4,a1m6s1d3a1a2a4", "more clues than cages"),
        ("3:_aa__a_3,a1m6s1d3a1a2", "walls do not fit"),
        ("12:_aa__a_4,a1m6", "calcudoku does not come in size 12"),
        ("3:0,0L,0L,0,0,0,0U,0,", "Unequal: it has 8 cells"),
        ("3:0L,0L,0L,0,0,0,0U,0,0,", "cell 1 has a sign that leads nowhere"),
        ("3a:0R,0L,0,0,0,0,0,0,0,", "Adjacent"),
    ] {
        let error = read_records(id).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_record_that_has_been_through_a_table_of_mixed_kinds_is_read() {
    let saved = SUGURU.replace(r#""height":3"#, r#""height":3.0,"runs":null"#);
    assert_eq!(read_records(&saved).unwrap(), read_records(SUGURU).unwrap());
}

#[test]
fn another_program_s_unused_field_of_the_same_name_changes_nothing() {
    let line = "1.3..4.2.1.34.2.";
    for text in [
        format!(r#"{{"puzzle":"{line}","runs":0,"height":40}}"#),
        format!("puzzle,runs\n{line},0\n"),
    ] {
        assert_eq!(read_records(&text).unwrap(), read_records(line).unwrap(), "{text}");
    }
}

#[test]
fn two_regions_of_one_cell_that_touch_leave_a_suguru_no_solution() {
    let record = r#"{"kind":"suguru","size":3,"regions":"ABCDEFGHI"}"#;
    assert_eq!(crate::grade(record).unwrap()[0].status, Some(Status::None));
}

#[test]
fn a_time_or_a_numbered_line_is_no_game_id() {
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
        .replace('.', "0");
    for text in [
        format!("puzzle,date,source\n{line},2024-01-05 10:30,Daily"),
        format!("7:{line},Level 3"),
        format!("1:{line},m2.5"),
        format!("{line} # solved in 4:35,Ralph"),
    ] {
        assert_eq!(read_records(&text).unwrap(), read_records(&line).unwrap(), "{text}");
    }
    let error = read_records(&format!(r#"{{"puzzle":"{line}","runs":3}}"#)).unwrap_err();
    assert!(error.to_string().contains("has the constraint `runs`"), "{error}");
}
