//! Frozen books and series.

use super::{Desk, puzzles, solutions};

/// The files in `tests/data/format-1` are never regenerated: they stand for what users have stored.
#[test]
fn a_lock_of_format_1_with_every_kind_still_builds_the_same_puzzles() {
    let desk = Desk::with_format_1();
    let (report, lock) =
        (desk.build(), toml::from_str::<serde_json::Value>(&desk.text("every-kind.lock")).unwrap());
    let stored: Vec<_> = lock["section"].as_array().unwrap().iter().flat_map(puzzles).collect();
    assert_eq!(stored.len(), puzzles(&report).len());
    for (stored, built) in stored.iter().zip(puzzles(&report)) {
        assert!(
            stored.as_object().unwrap().iter().all(|(field, value)| built[field] == *value),
            "{stored}"
        );
        assert_eq!(plain::solutions(built), [built["solution"].as_str().unwrap()]);
    }
    for kind in
        ["sudoku", "ultimate", "twin", "suko", "diagonal", "windoku", "jigsaw", "killer", "samurai"]
    {
        assert!(stored.iter().any(|record| record["kind"] == kind));
    }
}

#[test]
fn the_estimate_of_effort_is_that_of_the_release_of_format_1() {
    // The bands are to be met by choosing puzzles, never by moving the estimate.
    let released = [
        3.51, 19.36, 42.11, 71.84, 9.43, 4.35, 42.58, 51.0, 1.8, 6.2, 14.36, 17.23, 3.56, 7.4,
        1.83, 3.36, 22.94, 28.57, 21.35, 103.62, 3.05, 14.03, 9.95, 11.33, 9.95, 11.41, 5.16,
        10.78,
    ];
    let graded = Desk::with_format_1().ok("grade every-kind.lock --format json");
    let effort = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["effort"].clone();
    assert_eq!(graded.lines().map(effort).collect::<Vec<_>>(), released);
}

#[test]
fn a_frozen_book_takes_its_puzzles_from_the_lock_and_its_look_from_the_spec() {
    let desk = Desk::with_book("count = 6");
    let other = serde_json::from_str(&desk.ok("build --seed 2 --format json")).unwrap();
    // As if an earlier version had drawn other puzzles from this seed.
    desk.ok("freeze --seed 2");
    desk.write(
        "b.lock",
        desk.text("b.lock").replace("seed = \"2\"", "seed = \"1\"").replace('\n', "\r\n"),
    );
    desk.set_book(
        "count = 6\ntitle = 'New'\npaper = 'a5'\ntheme = 'modern'\nsymmetry = 'half-turn'\nmix = { easy = 1, medium = 1, hard = 1, expert = 1 }",
    );
    assert_eq!(solutions(&desk.build()), solutions(&other));
}

#[test]
fn an_edit_that_would_change_the_puzzles_stops_the_build_and_only_force_replaces_the_lock() {
    let desk = Desk::with_book("count = 6");
    desk.ok("freeze");
    let lock = desk.read("b.lock");
    desk.fails("build --seed 2", 2, "its seed was `1`");
    for (keys, wanted) in [
        ("count = 7", "`count` was `6`"),
        ("count = 6\nlevel = 'hard'", "`mix` was `easy=2,medium=2,hard=1,expert=1`"),
        ("count = 6\norder = 'shuffled'", "`order` was `ramp`"),
        ("count = 6\neffort = [5, 9]", "`effort` was not set"),
        ("count = 6\nclues = 30", "`clues` was not set"),
        ("count = 6\n[[book.section]]\n[[book.section]]", "it had 1 section"),
    ] {
        desk.set_book(keys);
        desk.fails("build", 2, wanted);
        desk.fails("build", 2, "puzzlebook freeze b --force");
    }
    desk.fails("freeze", 1, "already exists");
    assert!(desk.read("b.lock") == lock);
    desk.ok("freeze --force");
    assert_eq!(puzzles(&desk.build()).len(), 12);
}

#[test]
fn a_frozen_book_outlives_its_source_file_but_notices_a_change_in_it() {
    let desk = Desk::with_book("from = 'own.txt'");
    desk.write("own.txt", desk.ok("generate --count 3 --seed 1"));
    desk.ok("freeze");
    std::fs::rename(desk.path("own.txt"), desk.path("moved.txt")).unwrap();
    desk.set_book("from = 'moved.txt'");
    desk.ok("build");
    desk.write("moved.txt", desk.ok("generate --count 3 --seed 2"));
    desk.fails("build", 2, "`from` was `own.txt`");
    desk.set_book("from = 'own.txt'");
    desk.write("own.txt", desk.ok("generate --count 3 --seed 2"));
    desk.fails("build", 2, "own.txt has changed");
    std::fs::remove_file(desk.path("own.txt")).unwrap();
    assert_eq!(puzzles(&desk.build()).len(), 3);
}

#[test]
fn a_frozen_book_from_a_file_notices_a_kind_or_a_size_that_would_choose_other_puzzles() {
    let desk = Desk::with_book("from = 'own.txt'");
    let made = ["", "--size 6", "--kind killer"]
        .map(|flags| desk.ok(&format!("generate --seed 1 --level easy {flags}")));
    desk.write("own.txt", made.concat());
    for key in ["size = 9", "kind = 'sudoku'"] {
        for (frozen, edited) in [("", key), (key, "")] {
            desk.set_book(&format!("from = 'own.txt'\n{frozen}"));
            desk.ok("freeze --force");
            desk.set_book(&format!("from = 'own.txt'\n{edited}"));
            desk.fails("build", 2, &format!("this section's `{}` was", &key[..4]));
        }
    }
    // Where every puzzle has that size anyway, it is no change.
    desk.write("own.txt", &made[0]);
    desk.ok("freeze --force");
    desk.set_book("from = 'own.txt'\nsize = 9");
    desk.ok("build");
}

#[test]
fn a_damaged_or_newer_lock_is_a_clear_error() {
    let desk = Desk::with_book("count = 4");
    desk.ok("freeze");
    let lock = desk.text("b.lock");
    let clues = lock.split("clues = \"").nth(1).unwrap().split('"').next().unwrap();
    let without_one: Vec<&str> = lock.lines().filter(|line| !line.contains(clues)).collect();
    for (text, wanted) in [
        (lock.replace("format = 1", "format = 2"), "install a newer"),
        (lock[..lock.len() / 2].into(), "is damaged"),
        (String::new(), "is damaged"),
        (lock.replace(clues, &".".repeat(81)), "puzzle 1 does not have"),
        (lock.replace("level = \"easy\"", "level = \"hard\""), "checksum"),
        (without_one.join("\n"), "checksum"),
    ] {
        desk.write("b.lock", text);
        desk.fails("build", 1, wanted);
    }
}

#[test]
fn a_book_with_no_seed_is_frozen_only_with_one_given() {
    let desk = Desk::new();
    desk.write("books.toml", "[[book]]\nname = 'b'");
    desk.fails("freeze", 2, "has no seed");
    desk.ok("freeze --seed kept");
    assert_eq!(desk.build()["seed"], "kept");
}

#[test]
fn a_later_volume_repeats_nothing_even_from_the_same_seed() {
    let desk = Desk::new();
    desk.write(
        "books.toml",
        "[defaults]\nseed = 1\navoid = ['./one.lock', 'two.lock', 'one', 'two']\n[[book]]\nname = 'one'\n[[book]]\nname = 'two'",
    );
    desk.fails("build two", 2, "puzzlebook freeze one");
    desk.ok("freeze one two");
    let second = desk.ok("build two --format json");
    assert!(
        solutions(&desk.build())
            .iter()
            .all(|solution| !second.contains(solution.as_str().unwrap()))
    );
}

#[test]
fn a_later_version_s_defaults_cannot_unfreeze_a_book() {
    let desk = Desk::with_book("kind = 'suko'");
    desk.ok("freeze");
    let (lock, before) = (desk.text("b.lock"), desk.build());
    // As if the version that froze it had had other levels and another way of naming sections.
    let older = lock.replace("easy=4,medium=4,hard=4", "easy=6,medium=6").replace("suko-3", "s");
    assert!(!older.contains("hard=4") && lock.contains("hard=4"));
    desk.write("b.lock", older);
    assert_eq!(solutions(&desk.build()), solutions(&before));
}

#[test]
fn a_killer_frozen_when_it_ignored_an_inherited_symmetry_takes_a_harmless_edit() {
    let keys = "count = 1\nsymmetry = 'mirror'\n[[book.section]]\nkind = 'killer'";
    let desk = Desk::with_book(keys);
    desk.ok("freeze");
    let (lock, before) = (desk.text("b.lock"), desk.build());
    let as_in_format_1 = |line: &str| match line.starts_with("recipe.settings") {
        true => line.replace(", symmetry = \"mirror\"", "").replace("-mirror", "") + "\n",
        false => format!("{line}\n"),
    };
    let older: String = lock.lines().map(as_in_format_1).collect();
    assert_eq!(older.matches("mirror").count(), 1);
    desk.write("b.lock", older);
    desk.set_book(&format!("{keys}\nsize = 9"));
    assert_eq!(solutions(&desk.build()), solutions(&before));
    desk.set_book(&keys.replace("mirror", "flip"));
    desk.fails("build", 2, "`symmetry` was");
}

#[test]
fn a_frozen_book_outlives_what_it_avoided_but_not_a_new_clash() {
    let desk = Desk::with_book("avoid = 'used.txt'");
    desk.write("used.txt", desk.ok("generate --seed 2"));
    desk.ok("freeze");
    let own = puzzles(&desk.build())[1]["clues"].as_str().unwrap().to_owned();
    desk.write("used.txt", &own);
    desk.fails("build", 0, "its puzzle 2 is in used.txt");
    std::fs::rename(desk.path("used.txt"), desk.path("new.txt")).unwrap();
    desk.ok("build");
    desk.set_book("avoid = ['used.txt', 'new.txt']");
    desk.fails("build", 2, "its puzzle 2 is in new.txt, which it now avoids");
}

#[test]
fn a_copy_of_a_frozen_book_is_warned_of_and_force_does_not_guess_between_two() {
    let desk = Desk::with_book("[[book]]\nname = 'next'\nseed = 1");
    desk.ok("freeze b");
    desk.fails("freeze next", 0, "b.lock has the same seed, and 12 of this book's puzzles");
    desk.fails("freeze --force", 2, "names none of them");
    desk.fails("freeze next --force --seed 2", 0, "`build` will stop");
}

#[cfg(unix)]
#[test]
fn a_lock_that_is_a_broken_link_is_not_passed_over() {
    let desk = Desk::with_book("");
    std::os::unix::fs::symlink("gone", desk.path("b.lock")).unwrap();
    desk.fails("build", 1, "cannot read b.lock");
}

#[test]
fn force_keeps_each_old_lock_even_one_that_it_cannot_read() {
    let desk = Desk::with_book("count = 2");
    desk.ok("freeze");
    let first = desk.text("b.lock");
    assert!(desk.ok("freeze --force --seed 2").contains("b.lock.old-1"));
    let newer = desk.text("b.lock").replace("format = 1", "format = 99");
    desk.write("b.lock", &newer);
    desk.ok("freeze --force");
    assert_eq!(
        ["b.lock.old-1", "b.lock.old-2", "b.lock"].map(|name| desk.text(name)),
        [first.clone(), newer, first]
    );
}

#[test]
fn replacements_that_run_at_once_are_all_kept() {
    let desk = Desk::with_book("count = 24\nlevel = 'easy'");
    desk.ok("freeze");
    let before = desk.build();
    let numbers = [2, 9, 15, 22];
    let runs =
        numbers.map(|number| desk.command(&format!("replace b {number} --quiet")).spawn().unwrap());
    assert!(runs.into_iter().all(|mut run| run.wait().unwrap().success()));
    let after = desk.build();
    let pairs = super::solutions(&before).into_iter().zip(super::solutions(&after));
    let changed =
        (1..).zip(pairs).filter_map(|(number, (old, new))| (old != new).then_some(number));
    assert_eq!(Vec::from_iter(changed), numbers);
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 3);
}
