//! Small reference pictures of real pages. After a deliberate change to the look, run
//! `UPDATE_IMAGES=1 cargo test --test cli -- --ignored`,
//! and look at the new pictures before committing them.

use super::picture::Picture;
use super::{Desk, project};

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
        let path = project(&format!("tests/images/{name}.png"));
        if std::env::var_os("UPDATE_IMAGES").is_some() {
            std::fs::write(&path, found.png(1)).unwrap();
        }
        let expected = Picture::read(&std::fs::read(&path).unwrap());
        let changed = found
            .pixels
            .iter()
            .zip(&expected.pixels)
            .filter(|(a, b)| a[1].abs_diff(b[1]) > 24)
            .count();
        assert!(
            found.pixels.len() == expected.pixels.len() && changed < 20,
            "{name}: {changed} pixels changed"
        );
    }
}
