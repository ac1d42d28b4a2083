//! The command on a sheet: read it from the PDF, run it, and get the same bytes.
#![cfg(unix)]

use super::Desk;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::process::Command;

fn assert_remade(flags: &[String]) {
    let desk = Desk::new();
    let output = desk.command("sheet --count 1").args(flags).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !said.contains("warning[command]"), "{flags:?}: {said}");
    // As a viewer copies it: any run of spaces or line breaks comes out as one space.
    let text = desk
        .pdf("sheet.pdf")
        .pages
        .pop()
        .unwrap()
        .copied
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    let (_, command) = text.split_once("· puzzlebook sheet").unwrap();
    let command = command.rsplit_once("· for the answers").map_or(command, |(command, _)| command);
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        &format!("\"$0\" sheet {command} -o again.pdf"),
        env!("CARGO_BIN_EXE_puzzlebook"),
    ]);
    let output = shell.current_dir(desk.path("")).output().unwrap();
    assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    assert!(desk.read("again.pdf") == desk.read("sheet.pdf"), "{flags:?} printed {command}");
}

#[test]
fn an_empty_seed_two_spaces_and_a_leading_dash_all_come_back() {
    for flag in [
        "--seed=",
        "--seed= ",
        "--seed=a  b",
        "--seed=-a",
        "--title=-Mine-",
        "--title=--hints",
        "--title=",
        "--seed=e\u{301}\t\u{ad}",
    ] {
        assert_remade(&[flag.into()]);
    }
}

#[test]
fn a_sheet_with_no_small_print_has_its_command_on_the_terminal() {
    for flag in ["--large-print", "--no-small-print"] {
        let desk = Desk::new();
        let said = desk.feed(&format!("sheet --kind diagonal {flag}"), "").err;
        let text: String = desk.pdf("sheet.pdf").pages.iter().map(|page| page.text()).collect();
        assert!(!text.contains("puzzlebook") && text.contains("both shaded diagonals"), "{text}");
        let (_, command) = said.split_once("run: puzzlebook ").unwrap();
        desk.ok(&format!("{} -o again.pdf", command.lines().next().unwrap()));
        assert!(desk.read("again.pdf") == desk.read("sheet.pdf"));
    }
}

#[test]
fn a_word_too_long_for_the_line_gets_a_warning() {
    Desk::new().fails(
        &format!("sheet --paper a6 --seed {}", "m".repeat(100)),
        0,
        "too long for one line",
    );
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, max_shrink_iters: 60, ..Config::default() })]

    #[test]
    fn any_seed_and_title_come_back(
        seed in "([ -~]|[- '\"\n\u{a0}\u{301}\u{2060}éЖ·]| ){0,16}",
        title in "([ -~]|[- '\"\t\u{ad}\u{301}ΩµЖ·]| ){0,24}",
        page in "--paper=a[456]|--versions=2|--dates=2027-03-01|--kind=suko|--mix=easy=1, hard=1|--margins=12,5 mm",
    ) {
        assert_remade(&[format!("--seed={seed}"), format!("--title={title}"), page]);
    }
}
