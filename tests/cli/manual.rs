//! The manual's examples.

use super::{Desk, project};

#[test]
fn every_spec_in_the_manual_builds() {
    let pages = std::fs::read_dir(project("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([project("README.md")]);
    let texts: Vec<String> = pages
        .filter(|path| path.is_file())
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    let specs: Vec<&str> = texts
        .iter()
        .flat_map(|text| text.split("```toml").skip(1))
        .filter_map(|rest| rest.split("```").next())
        .filter(|text| !text.contains("[dependencies]"))
        .collect();
    assert!(specs.len() >= 6);
    for spec in specs {
        // The files that the examples suppose a reader to have.
        let desk = Desk::new();
        desk.write("mine.txt", desk.ok("generate --mix easy=10,hard=10 --seed 1"));
        desk.write("my-theme.toml", desk.ok("list themes modern"));
        desk.copy("fonts/SourceSans3-Regular.ttf", "MyFont-Regular.ttf");
        desk.copy("fonts/SourceSans3-Semibold.ttf", "MyFont-Bold.ttf");
        desk.write("books.toml", spec);
        if spec.contains("avoid") {
            desk.ok("freeze");
        }
        assert!(desk.ok("build --all").starts_with("Wrote"), "{spec}");
    }
}
