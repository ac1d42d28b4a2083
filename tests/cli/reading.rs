//! Puzzle files as people bring them.

use super::{Desk, project, puzzles, solutions};

#[test]
fn every_file_that_people_reported_solves_to_its_answers() {
    let desk = Desk::new();
    let expected = std::fs::read_to_string(project("tests/data/reports/EXPECTED.txt")).unwrap();
    let cases: Vec<_> = expected.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(cases.len(), 25);
    for (name, answers) in cases.iter().filter_map(|case| case.split_once(' ')) {
        desk.copy(&format!("tests/data/reports/{name}"), name);
        assert_eq!(desk.ok(&format!("solve {name}")), answers.replace(' ', "\n") + "\n", "{name}");
        if answers.starts_with("586427931") {
            let clues =
                "5....79....2.1.654....36...64..81.29....9....92.65..13...94....798.6.5....42....8";
            assert!(desk.ok(&format!("grade {name} --format json")).contains(clues), "{name}");
        }
    }
}

#[test]
fn a_bare_line_that_is_proper_only_with_tall_boxes_is_read_with_them() {
    let (desk, line) = (Desk::new(), "2..63.3...64............42...1.52..3");
    for command in ["solve", "grade", "explain"] {
        let told = desk.ok(&format!("{command} {line} --boxes tall"));
        assert_eq!(desk.ok(&format!("{command} {line}")), told);
        assert!(desk.feed(&format!("{command} {line}"), "").err.contains("read with tall boxes"));
        desk.fails(&format!("{command} {line} --boxes wide"), 1, "add `--boxes tall`");
    }
    desk.write("own.txt", line);
    desk.set_book("derive = 'own.txt'\nsize = 6");
    desk.fails("build", 2, "boxes = \"tall\"");
    for keys in ["from = 'own.txt'", "derive = 'own.txt'\nsize = 6\nboxes = 'tall'"] {
        desk.set_book(keys);
        assert!(
            puzzles(&desk.build())
                .iter()
                .all(|puzzle| puzzle["boxes"] == "tall" && plain::solutions(puzzle).len() == 1)
        );
    }
}

#[test]
fn a_file_of_lines_takes_the_boxes_that_suit_it_all_and_one_that_suits_both_gets_a_question() {
    let desk = Desk::new();
    let flags = "--size 6 --boxes tall --count 300 --effort any --seed 1";
    let records = desk.ok(&format!("generate {flags} --format json"));
    let records: Vec<serde_json::Value> =
        records.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let has_another_answer = |record: &&serde_json::Value| {
        let wide = serde_json::json!({ "kind": "sudoku", "size": 6, "clues": record["clues"] });
        matches!(&plain::solutions(&wide)[..], [only] if *only != record["solution"])
    };
    let doubtful = records.iter().find(has_another_answer).unwrap();
    let line =
        |record: &serde_json::Value, field: &str| format!("{}\n", record[field].as_str().unwrap());
    let all = |field: &str| -> String {
        [doubtful].into_iter().chain(&records).map(|record| line(record, field)).collect()
    };
    assert_eq!(desk.feed("solve", &all("clues")).out, all("solution"));

    desk.write("one.txt", line(doubtful, "clues"));
    desk.fails("solve one.txt", 1, "one solution with wide boxes, and another with tall ones");
    assert_eq!(desk.ok("solve one.txt --boxes tall"), line(doubtful, "solution"));
    desk.set_book("from = 'one.txt'");
    desk.fails("build", 1, "`boxes` in a spec");
    desk.set_book("size = 6\ncount = 1\navoid = ['one.txt']");
    desk.ok("build");
}

#[test]
fn tall_boxes_survive_every_format_a_lock_and_avoid() {
    let desk = Desk::with_book("size = 6\nboxes = 'tall'\nlevel = 'easy'\ncount = 3");
    desk.ok("freeze");
    desk.ok("export");
    let built = desk.build();
    let answers: String =
        solutions(&built).iter().map(|answer| format!("{}\n", answer.as_str().unwrap())).collect();
    for file in ["b.lock", "out/b/index.csv"] {
        assert_eq!(desk.ok(&format!("solve {file}")), answers);
    }
    for format in ["grid", "csv", "json"] {
        let text = desk.ok(&format!("generate --from b.lock --format {format}"));
        assert_eq!(desk.feed("solve", &text).out, answers, "{text}");
    }
    desk.write("used.txt", desk.ok("generate --from b.lock"));
    std::fs::remove_file(desk.path("b.lock")).unwrap();
    desk.set_book("size = 6\nboxes = 'tall'\nlevel = 'easy'\ncount = 3\navoid = 'used.txt'");
    assert!(solutions(&desk.build()).iter().all(|answer| !solutions(&built).contains(answer)));
    desk.fails("generate --boxes tall", 2, "no oblong boxes");
}

#[test]
fn from_takes_a_lock_s_puzzles_and_refuses_a_damaged_lock() {
    let desk = Desk::with_format_1();
    let frozen = desk.build();
    desk.set_book("from = 'every-kind.lock'\norder = 'file'");
    let lock = desk.text("every-kind.lock");
    let expected: String =
        solutions(&frozen).iter().map(|answer| format!("{}\n", answer.as_str().unwrap())).collect();
    assert_eq!(desk.ok("solve every-kind.lock"), expected);
    assert_eq!(solutions(&desk.build())[0], solutions(&frozen)[0]);
    let record = lock.lines().find(|line| line.contains("solution =")).unwrap();
    desk.write("every-kind.lock", lock.replacen(record, "", 1));
    desk.fails("build", 1, "do not match its checksum");
}

#[test]
fn an_argument_may_be_a_game_id_or_a_link() {
    let desk = Desk::new();
    let line = desk.ok("generate --seed 1").trim().replace('.', "0");
    assert_eq!(
        desk.ok(&format!("solve https://example.org/play/?s={line}")),
        desk.ok(&format!("solve {line}"))
    );
    assert_eq!(
        desk.ok("solve 2x3:b3_1a5d4c2b6_6b5c2d5a1_6b"),
        "243165165243352416614532426351531624\n"
    );
    desk.fails("solve https://sudokupad.app/a1b2c3", 1, "never fetched");
    desk.fails("solve puzzles/2026-12-25.txt", 1, "cannot read");
}

/// The limit on its data has the system refuse any more memory.
#[cfg(target_os = "linux")]
#[test]
fn avoid_and_derive_keep_no_more_than_a_few_bytes_for_each_puzzle_of_a_file() {
    let desk = Desk::new();
    desk.write(
        "own.txt",
        desk.ok("generate --count 1000 --seed 2 --level easy --clues 70").repeat(100),
    );
    for key in ["avoid", "derive"] {
        desk.set_book(&format!("{key} = 'own.txt'\nlevel = 'easy'"));
        // The file is 8 MB, and its puzzles unpacked would be over 50.
        let mut shell = std::process::Command::new("sh");
        shell.args([
            "-c",
            "ulimit -d 36000; exec \"$0\" check --jobs 1",
            env!("CARGO_BIN_EXE_puzzlebook"),
        ]);
        let output = shell.current_dir(desk.path("")).output().unwrap();
        assert!(output.status.success(), "{key}: {}", String::from_utf8_lossy(&output.stderr));
    }
}
