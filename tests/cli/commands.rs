//! The commands that need no spec.

use super::Desk;
use serde_json::Value;
use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

fn records(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn what_generate_prints_in_any_format_solve_reads_back() {
    let desk = Desk::new();
    for (kind, size) in [
        ("sudoku", 9),
        ("sudoku", 4),
        ("sudoku", 16),
        ("windoku", 9),
        ("twin", 9),
        ("samurai", 9),
        ("killer", 6),
        ("suko", 3),
    ] {
        let generate =
            format!("generate --kind {kind} --size {size} --count 2 --seed 1 --level easy");
        let expected: String = records(&desk.ok(&format!("{generate} --format json")))
            .iter()
            .map(|record| plain::solutions(record).concat() + "\n")
            .collect();
        let formats: &[&str] = if ["killer", "suko"].contains(&kind) {
            &["", "--format csv"]
        } else {
            &["", "--format csv", "--format grid"]
        };
        for format in formats {
            let run = desk
                .feed(&format!("solve --kind {kind}"), &desk.ok(&format!("{generate} {format}")));
            assert_eq!((run.out, run.err), (expected.clone(), String::new()), "{kind} {format}");
        }
    }
    desk.fails("generate --kind killer --format line", 2, "--format json");
}

#[test]
fn solve_and_grade_report_every_puzzle_in_order_and_fail_if_any_is_improper() {
    let desk = Desk::new();
    let good = desk.ok("generate --level hard --seed 1");
    let input = format!("{}\n{good}11{}\n", ".".repeat(81), ".".repeat(79));
    let solved = desk.feed("solve -", &input);
    assert_eq!(
        (solved.status, solved.out.lines().map(str::len).collect::<Vec<_>>()),
        (1, vec![8, 81, 4])
    );
    let graded = records(&desk.feed("grade --format json", &input).out);
    assert_eq!(
        graded.iter().map(|record| record["status"].as_str().unwrap()).collect::<Vec<_>>(),
        ["multiple", "unique", "none"]
    );
    assert!(graded[1]["level"] == "hard" && graded[1]["effort"].is_number());
    assert!(desk.feed("grade", &good).out.starts_with("hard "));
}

#[test]
fn explain_s_steps_fill_the_grid() {
    let desk = Desk::new();
    let line = desk.ok("generate --requires x-wing --seed 1");
    let explained = &records(&desk.ok(&format!("explain {line} --format json")))[0];
    let mut grid: Vec<u8> = line.trim().into();
    for mark in explained["steps"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|step| step["placements"].as_array().unwrap())
    {
        grid[(super::number(&mark["row"]) - 1) * 9 + super::number(&mark["column"]) - 1] =
            b'0' + super::number(&mark["digit"]) as u8;
    }
    assert_eq!(plain::solutions(explained), [String::from_utf8(grid).unwrap()]);
    let text = desk.ok(&format!("explain {line}"));
    assert!(
        text.lines().any(|line| line.contains("have room for") && line.contains("Remove")),
        "{text}"
    );
    desk.fails(&format!("explain {}", ".".repeat(81)), 1, "more than one solution");
}

#[test]
fn a_sheet_is_one_page_that_carries_the_command_for_its_answers() {
    let desk = Desk::new();
    desk.ok("sheet");
    let sheet = desk.pdf("sheet.pdf");
    let text = sheet.pages[0].text();
    let [version, command, _] =
        text.rsplit("puzzlebook 0").next().unwrap().split('·').collect::<Vec<_>>()[..]
    else {
        panic!("{text}")
    };
    assert!(sheet.pages.len() == 1 && env!("CARGO_PKG_VERSION").ends_with(version.trim()));
    let command = command.trim().strip_prefix("puzzlebook ").unwrap();
    desk.ok(&format!("{command} -o again.pdf"));
    assert!(desk.read("again.pdf") == desk.read("sheet.pdf"));
    desk.ok(&format!("{command} --answers back -o answers.pdf"));
    let digits = |pdf: &super::pdf::Pdf| {
        pdf.pages[0]
            .glyphs
            .iter()
            .filter(|glyph| glyph.size > 15.0)
            .map(|glyph| glyph.character)
            .collect::<String>()
    };
    let answers = desk.pdf("answers.pdf");
    assert_eq!((answers.pages.len(), digits(&answers)), (2, digits(&sheet)));
}

#[test]
fn a_variant_s_sheet_carries_its_rules_and_no_sheet_replaces_a_file_that_is_no_pdf() {
    let desk = Desk::new();
    for flags in ["", "--fold booklet", "--large-print"] {
        desk.ok(&format!("sheet --kind suko {flags}"));
        let text = desk.pdf("sheet.pdf").pages[0].text();
        assert!(text.contains("Place the numbers 1 to 9"), "{flags}");
    }
    desk.write("b.lock", "format = 1");
    desk.fails("sheet -o b.lock", 2, "is not a PDF");
    assert_eq!(desk.text("b.lock"), "format = 1");
}

#[test]
fn a_folded_sheet_fills_one_piece_of_paper() {
    let desk = Desk::new();
    for (flags, sides) in [
        ("--fold pocket", 1),
        ("--fold pocket --kind jigsaw --answers back", 1),
        ("--fold pocket --answers back", 1),
        ("--fold booklet --answers back", 2),
    ] {
        desk.ok(&format!("sheet {flags}"));
        assert_eq!(desk.pdf("sheet.pdf").pages.len(), sides, "{flags}");
    }
}

#[test]
fn sheet_and_init_follow_the_locale_s_paper() {
    let desk = Desk::new();
    for command in ["sheet", "init"] {
        assert!(
            desk.command(command).env("LC_ALL", "en_US.UTF-8").output().unwrap().status.success()
        );
    }
    assert_eq!(desk.pdf("sheet.pdf").pages[0].width, 612.0);
    assert!(desk.text("books.toml").contains("paper = \"letter\""));
}

#[test]
fn every_starter_builds_with_a_fresh_seed_and_init_never_overwrites() {
    for line in Desk::new().ok("list starters").lines().skip(1) {
        let desk = Desk::new();
        desk.ok(&format!("init {}", line.split_whitespace().next().unwrap()));
        let spec = desk.text("books.toml");
        assert!(spec.contains("seed = \"") && !spec.contains("\"starter\""));
        desk.fails("init", 1, "already exists");
        assert_eq!(desk.text("books.toml"), spec);
        desk.ok("build --all");
    }
}

#[test]
fn wrong_flags_and_impossible_requests_exit_with_2() {
    let desk = Desk::new();
    desk.fails("generate --clues 16", 2, "--clues: no proper");
    desk.fails("generate --size 4 --level expert", 2, "it comes in easy");
    desk.fails("generate --count -3", 2, "1 or more");
    desk.fails("sheet --paper a6 --per-page 40", 2, "per_page");
    desk.fails("build", 2, "puzzlebook init");
    desk.fails("build --jobs 0", 2, "--jobs");
    desk.fails("solve missing.txt", 1, "cannot read missing.txt");
    desk.fails("solve PUZZLES/2026-12.TXT", 1, "cannot read PUZZLES");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    let mut child = desk
        .command("generate --count 1000000000000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    assert_eq!(
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap().len(),
        81
    );
    let mut complaints = String::new();
    child.stderr.take().unwrap().read_to_string(&mut complaints).unwrap();
    assert!(child.wait().unwrap().success() && complaints.is_empty(), "{complaints}");
}

#[test]
fn every_command_has_an_example_and_a_place_in_the_manuals_and_the_completions() {
    let desk = Desk::new();
    let (help, man, completions) = (desk.ok("--help"), desk.ok("man"), desk.ok("completions zsh"));
    let manual = std::fs::read_to_string(super::project("docs/commands.md")).unwrap();
    let listed =
        help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed
        .filter_map(|line| line.split_whitespace().next())
        .filter(|&name| name != "help")
        .collect();
    assert_eq!(commands.len(), 18);
    for command in commands {
        assert!(
            desk.ok(&format!("{command} --help"))
                .split("Example:")
                .nth(1)
                .unwrap()
                .contains(&format!("puzzlebook {command}"))
        );
        assert!(
            man.contains(&format!(".SH {}", command.to_uppercase()))
                && completions.contains(command),
            "{command}"
        );
        assert!(manual.contains(&format!("| `{command}")), "{command}");
    }
    assert!(desk.ok("list").contains("    4x4               easy\n"));
    assert_eq!(serde_json::from_str::<Value>(&desk.ok("schema")).unwrap()["required"][0], "book");
}

#[test]
fn belize_uses_letter_and_the_dominican_republic_a4() {
    for (locale, paper) in [("en_BZ.UTF-8", "letter"), ("es_DO.UTF-8", "a4")] {
        let desk = Desk::new();
        assert!(desk.command("init").env("LC_ALL", locale).output().unwrap().status.success());
        assert!(desk.text("books.toml").contains(&format!("paper = \"{paper}\"")));
    }
}
