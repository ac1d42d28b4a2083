//! Small reference pictures of real pages, and of every kind. After a deliberate change to the
//! look, run `UPDATE_IMAGES=1 cargo test --release --test cli look:: -- --include-ignored`, and look at the
//! new pictures before committing them.

use super::picture::Picture;
use super::{Desk, project};
use serde_json::Value;

/// Compares `found` with a file in `tests/images`. `encode` gives that file's new content.
fn assert_looks_like(name: &str, found: &Picture, encode: impl Fn(&Picture) -> Vec<u8>) {
    let path = project(&format!("tests/images/{name}.png"));
    if std::env::var_os("UPDATE_IMAGES").is_some() {
        std::fs::write(&path, encode(found)).unwrap();
    }
    let png = std::fs::read(&path).unwrap_or_else(|_| panic!("{name} has no reference picture"));
    let expected = Picture::read(&png);
    assert_eq!((found.width, found.height), (expected.width, expected.height), "{name}");
    let pairs = found.pixels.iter().zip(&expected.pixels);
    let changed = pairs.filter(|(a, b)| a[1].abs_diff(b[1]) > 24).count();
    assert!(changed < 20, "{name}: {changed} pixels changed");
}

#[test]
fn every_kind_s_puzzle_and_answer_look_as_they_did() {
    let desk = Desk::with_book("from = 'puzzle.json'");
    // Frozen puzzles, so that only a change to the drawing shows.
    let frozen = std::fs::read_to_string(project("tests/data/one-of-each-kind.jsonl")).unwrap();
    let listed = desk.ok("list kinds");
    let kinds = listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let kinds = Vec::from_iter(kinds.filter(|kind| !kind.is_empty()));
    for kind in &kinds {
        let is_of_kind =
            |line: &&str| serde_json::from_str::<Value>(line).unwrap()["kind"] == *kind;
        let record = frozen.lines().find(is_of_kind);
        desk.write("puzzle.json", record.unwrap_or_else(|| panic!("no frozen {kind} puzzle")));
        desk.ok("export --format png --dpi 72");
        let [puzzle, answer] = ["puzzle", "answer"]
            .map(|name| Picture::read(&desk.read(&format!("out/b/{name}-001.png"))));
        assert_looks_like(&format!("kinds/{kind}"), &puzzle.beside(&answer), Picture::grey_png);
    }
    assert_eq!(kinds.len(), frozen.lines().count(), "a frozen puzzle is of no listed kind");
}

#[test]
#[ignore = "needs Poppler's pdftoppm"]
fn pages_look_as_they_did() {
    // Frozen puzzles, so that only a change to the drawing shows.
    let desk = Desk::with_format_1();
    let own_look = "theme = \"theme.toml\"\nlanguage = \"language.toml\"\nhints = true\n";
    let spec = desk.text("books.toml").replace(own_look, "");
    for (name, keys, puzzle, field) in [
        ("classic", "", 0, "page"),
        ("answers", "", 0, "answer_page"),
        ("suko-modern", "theme = 'modern'", 8, "page"),
        ("killer-children", "theme = 'children'", 16, "page"),
    ] {
        desk.write("books.toml", format!("[defaults]\n{keys}\n{spec}"));
        let page = super::number(&desk.build()["puzzles"][puzzle][field]);
        let found = Picture::render(&desk, "out/every-kind.pdf", page);
        assert_looks_like(name, &found, |picture| picture.png(1));
    }
}
