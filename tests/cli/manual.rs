//! The manual's examples.

use super::{Desk, project};

#[test]
fn every_spec_in_the_manual_builds() {
    let pages = std::fs::read_dir(project("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([project("README.md")]);
    let texts: Vec<String> = pages
        .filter(|path| path.is_file() && !path.ends_with("recipes.md"))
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
        desk.copy("tests/images/classic.png", "logo.png");
        for name in ["dedication.md", "also-by.md", "killer.md"] {
            desk.write(name, "# A title\n\nSome words.");
        }
        desk.write("books.toml", spec);
        if spec.contains("avoid") {
            desk.ok("freeze");
        }
        assert!(desk.ok("build --all").starts_with("Wrote"), "{spec}");
    }
}

/// Follows each recipe as a reader would: saves its files, and runs its commands in turn.
#[test]
fn every_recipe_can_be_followed() {
    let page = std::fs::read_to_string(project("docs/recipes.md")).unwrap();
    let recipes: Vec<&str> = page.split("\n## ").skip(1).collect();
    assert!(recipes.len() >= 9);
    for recipe in recipes {
        let desk = Desk::new();
        desk.copy("tests/images/classic.png", "logo.png");
        let mut commands = 0;
        let pieces: Vec<&str> = recipe.split("```").collect();
        for pair in pieces.chunks_exact(2) {
            let (language, text) = pair[1].split_once('\n').unwrap();
            if language != "sh" {
                // A file's name is the last thing in backticks before its text.
                let name = pair[0].rsplit('`').nth(1).filter(|_| language == "markdown");
                desk.write(name.unwrap_or("books.toml"), text);
                continue;
            }
            for line in text.lines() {
                let command = line.split(" #").next().unwrap().strip_prefix("puzzlebook ").unwrap();
                let run = desk.feed(command, "");
                let is_clean = run.status == 0 && !run.err.contains("warning[cell-size]");
                assert!(is_clean, "{line}: {}", run.err);
                commands += 1;
            }
        }
        assert!(commands > 0, "{recipe}");
    }
}
