//! Whoever gets the puzzles without the answers must not be told how to make those.

use super::Desk;

const SEED: &str = "hushhush";

/// The pages, from 1, that print the seed.
fn pages_with_seed(desk: &Desk, name: &str) -> Vec<usize> {
    let pages = (1..).zip(desk.copied(name));
    pages.filter_map(|(number, text)| text.contains(SEED).then_some(number)).collect()
}

#[test]
fn a_sheet_s_command_is_only_on_its_key_and_the_terminal() {
    for (flags, on_sheets, has_key) in [
        ("--versions 3 --answers separate", &[][..], true),
        ("--answers separate", &[], true),
        ("--answers separate --fold pocket", &[], true),
        ("--versions 3", &[4], false),
        ("--versions 3 --hints", &[5], false),
        ("--versions 3 --answers none", &[], false),
    ] {
        let desk = Desk::new();
        let run = desk.feed(&format!("sheet --count 2 --level easy --seed {SEED} {flags}"), "");
        assert!(run.err.contains("run: puzzlebook sheet") && run.err.contains(SEED), "{flags}");
        assert_eq!(pages_with_seed(&desk, "sheet.pdf"), on_sheets, "{flags}");
        if has_key {
            assert_eq!(pages_with_seed(&desk, "sheet-answers.pdf"), [1], "{flags}");
        }
    }
}

#[test]
fn a_book_s_seed_goes_with_its_answers() {
    let build = |keys: &str| {
        let desk = Desk::with_book(&format!("count = 2\nfront_matter = ['copyright']\n{keys}"));
        assert!(desk.ok(&format!("build --seed {SEED}")).contains(SEED));
        desk
    };
    assert_eq!(pages_with_seed(&build(""), "out/b.pdf"), [1]);
    assert_eq!(pages_with_seed(&build("versions = 2"), "out/b.pdf"), [5]);
    let apart = build("answers = 'separate'");
    assert_eq!(pages_with_seed(&apart, "out/b.pdf"), [0; 0]);
    assert_eq!(pages_with_seed(&apart, "out/b-answers.pdf"), [1]);
}
