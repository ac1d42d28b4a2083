//! The source, held against what `docs/architecture.md` says of it.

use super::project;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const FRONT_ENDS: [&str; 4] = ["cli", "server", "api", "disk"];

/// The product's code under `folder`, by path from there, without its tests and comments.
pub fn code(folder: &Path) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if ["testing.rs", "contract.rs", "anagrams.rs"].contains(&name.as_str())
            || name.trim_end_matches(".rs").ends_with("tests")
        {
            continue;
        }
        if entry.path().is_dir() {
            files.extend(
                code(&entry.path())
                    .into_iter()
                    .map(|(path, text)| (format!("{name}/{path}"), text)),
            );
        } else if name.ends_with(".rs") {
            let text = std::fs::read_to_string(entry.path()).unwrap().replace('\r', "");
            let starts_tests = ["#[cfg(test)]\nmod tests {", "#[cfg(test)]\n#[test]"];
            let end = starts_tests
                .iter()
                .filter_map(|start| text.find(start))
                .min()
                .unwrap_or(text.len());
            let lines = text[..end].lines().filter(|line| !line.trim_start().starts_with("//"));
            files.insert(name, lines.collect::<Vec<_>>().join("\n"));
        }
    }
    files
}

fn first_word(text: &str) -> &str {
    text.trim_start()
        .split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
        .next()
        .unwrap()
}

/// The names that follow `prefix`, alone or in braces.
fn names_after<'a>(text: &'a str, prefix: &str) -> Vec<&'a str> {
    let names = |rest: &'a str| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').map(first_word).collect(),
        None => vec![first_word(rest)],
    };
    text.split(prefix).skip(1).flat_map(names).collect()
}

/// For each module directly under `folder`, the others there that its code names.
fn uses(folder: &str, prefix: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut files = code(&project(folder));
    files.retain(|path, _| !["lib.rs", "main.rs", "mod.rs"].contains(&path.as_str()));
    let mut uses: BTreeMap<String, BTreeSet<String>> =
        files.keys().map(|path| (first_word(path).into(), BTreeSet::new())).collect();
    for (path, text) in &files {
        let module = first_word(path);
        let mut named = names_after(text, prefix);
        named.extend(text.contains("puzzlebook_logic::").then_some("logic"));
        if !path.contains('/') || path.ends_with(&format!("{module}/mod.rs")) {
            named.extend(names_after(text, "super::"));
        }
        named.retain(|&name| name != module && uses.contains_key(name));
        uses.get_mut(module).unwrap().extend(named.into_iter().map(String::from));
    }
    uses
}

/// The rows of the table under `heading`: each module, and those in its last column.
fn documented(heading: &str) -> Vec<(String, BTreeSet<String>)> {
    let page = std::fs::read_to_string(project("docs/architecture.md")).unwrap();
    let section = page.split(heading).nth(1).unwrap().split("\n## ").next().unwrap();
    let quoted =
        |cell: &str| cell.split('`').skip(1).step_by(2).map(String::from).collect::<BTreeSet<_>>();
    let row = |line: &str| {
        let cells: Vec<&str> = line.trim().trim_matches('|').split('|').collect();
        (quoted(cells[0]).pop_first().unwrap(), quoted(cells[cells.len() - 1]))
    };
    section.lines().filter(|line| line.starts_with("| `")).map(row).collect()
}

fn assert_arrows_run_down(rows: &[(String, BTreeSet<String>)]) {
    for (index, (module, used)) in rows.iter().enumerate() {
        for (above, _) in &rows[..index] {
            assert!(!used.contains(above), "`{module}` uses `{above}`, which stands above it");
        }
    }
}

#[test]
fn the_modules_use_just_what_the_architecture_page_says_and_never_in_a_cycle() {
    let foundations = documented("## Foundations");
    let upper = documented("## Modules");
    let mut found = uses("src", "crate::");
    // Any module may use a foundation, so the page does not list those uses.
    for (module, used) in &mut found {
        if upper.iter().any(|(name, _)| name == module) {
            used.retain(|name| foundations.iter().all(|(foundation, _)| foundation != name));
        }
    }
    let rows = [upper, foundations].concat();
    assert_eq!(found, rows.iter().cloned().collect());
    assert_arrows_run_down(&rows);
}

#[test]
fn so_do_the_folders_of_layout() {
    let rows = documented("## Layout");
    assert_eq!(uses("src/layout", "crate::layout::"), rows.iter().cloned().collect());
    assert_arrows_run_down(&rows);
}

#[test]
fn the_modules_of_each_family_of_kinds_form_no_cycle() {
    for family in ["digits", "boolean"] {
        let mut left = uses(&format!("src/kinds/{family}"), &format!("crate::kinds::{family}::"));
        assert!(left["teach"].contains("puzzle"), "{left:?}");
        while let Some(leaf) = left.keys().find(|&module| left[module].is_empty()).cloned() {
            left.remove(&leaf);
            left.values_mut().for_each(|used| used.retain(|module| *module != leaf));
        }
        assert!(left.is_empty(), "{family}: {left:?}");
    }
}

#[test]
fn the_core_touches_no_file_system_clock_terminal_or_socket() {
    let outside = [
        "fs::",
        "env::",
        "net::",
        "process::",
        "std::time",
        "Instant",
        "SystemTime",
        "now_utc",
        "io::std",
        "stdin",
        "stdout",
        "stderr",
        "println!",
        "RandomState",
        "tempfile",
        "path::absolute",
        ".metadata()",
        "path.exists()",
        "path.is_file()",
        ".is_dir()",
        ".read_dir()",
        ".canonicalize()",
    ];
    for (path, text) in code(&project("src")) {
        let is_core = !FRONT_ENDS.contains(&first_word(&path)) && path != "main.rs";
        assert_eq!(outside.iter().find(|word| is_core && text.contains(*word)), None, "{path}");
    }
}

#[test]
fn only_the_registry_the_reader_of_grids_and_the_library_s_record_know_the_family_of_digits() {
    for (path, text) in code(&project("src")) {
        let may_know = path.starts_with("kinds/digits/")
            || path.starts_with("import/")
            || ["kinds/registry.rs", "record.rs", "lib.rs"].contains(&path.as_str());
        assert!(may_know || !text.contains("digits::"), "{path}");
        let may_solve = path.starts_with("kinds/") || path == "hash.rs";
        assert!(may_solve || !text.contains("puzzlebook_logic"), "{path}");
    }
}

#[test]
fn only_the_registry_knows_the_boolean_family_and_its_kinds() {
    for (path, text) in code(&project("src")) {
        let may_know = ["kinds/boolean/", "logic/", "kinds/registry.rs"];
        if !may_know.iter().any(|start| path.starts_with(start)) {
            let names =
                ["boolean::", "\"binary", "star-battle", "star_battle", "bridges", "slitherlink"];
            assert_eq!(
                names.iter().find(|name| text.to_lowercase().contains(*name)),
                None,
                "{path}"
            );
        }
    }
}
