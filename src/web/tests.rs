use super::{SPEC, Tab, project};
use serde_json::{Value as Json, json};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Arc;

thread_local! {
    /// Work on this thread pauses once it has made so many puzzles.
    static PAUSE_AT: Cell<usize> = const { Cell::new(usize::MAX) };
    /// It also pauses once it has asked so many times.
    static CHECKS_LEFT: Cell<usize> = const { Cell::new(usize::MAX) };
}

pub fn should_pause(done: usize, _total: usize) -> bool {
    let checks_left = CHECKS_LEFT.replace(CHECKS_LEFT.get().saturating_sub(1));
    checks_left == 0 || done >= PAUSE_AT.get()
}

const BOOK: &str = "[[book]]\nname = 'b'\ncount = 2\nsize = 4\n";

fn tab_with(spec: &str) -> Tab {
    let tab = Tab::new("en-GB");
    tab.load(SPEC, Some(spec.into()));
    tab
}

/// Asks and works in turn, as the page does.
fn reply(tab: &mut Tab, address: &str, body: Option<Vec<u8>>) -> (u16, Vec<u8>) {
    loop {
        match tab.ask(address, body.clone()) {
            Some(reply) => return (reply.status(), reply.into_body()),
            None => assert!(tab.work(), "{address} waits for nothing"),
        }
    }
}

fn get(tab: &mut Tab, address: &str) -> Vec<u8> {
    let (status, body) = reply(tab, address, None);
    assert_eq!(status, 200, "{}", String::from_utf8_lossy(&body));
    body
}

fn state(tab: &mut Tab) -> Json {
    serde_json::from_slice(&get(tab, "/state")).unwrap()
}

fn set(tab: &mut Tab, key: &str, value: &str) {
    let state = state(tab);
    let action = json!({ "set": [{ "section": null, "keys": [key], "value": value }] });
    let seen = &state["editor"]["form"]["values"];
    let edit = json!({ "book": state["book"], "seen": seen, "action": action });
    assert_eq!(reply(tab, "/edit", Some(edit.to_string().into())).0, 200);
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let files = files.iter().map(|&(name, text)| (name.into(), Arc::from(text.as_bytes())));
    project::pack(&files.collect()).unwrap()
}

fn refusal_of(zip: &[u8]) -> String {
    project::unpack("mine.zip", zip).unwrap_err().message().into()
}

#[test]
fn a_saved_project_makes_the_same_book_elsewhere_even_with_no_seed() {
    let mut tab = tab_with(&format!("{BOOK}front_matter = ['pages/caf\u{e9}.md']"));
    tab.load("pages/cafe\u{301}.md", Some("# Hello".into()));
    let pdf = get(&mut tab, "/book.pdf?book=b");
    let zip = get(&mut tab, "/project.zip");

    let mut other = Tab::new("");
    assert_eq!(reply(&mut other, "/open?name=b.zip", Some(zip.clone())).0, 200);
    assert_eq!(other.changed(), [SPEC, "pages/caf\u{e9}.md"]);
    assert!(get(&mut other, "/book.pdf?book=b") == pdf);
    assert_eq!(reply(&mut other, "/open?name=b.zip", Some(zip)).0, 409);
}

#[test]
fn a_zip_of_a_folder_opens_as_each_system_makes_one() {
    let wanted = BTreeMap::from([(SPEC.into(), BOOK.into()), ("a/b.md".into(), "B".into())]);
    for files in [
        vec![("My book/books.toml", BOOK), ("My book/a/b.md", "B"), ("__MACOSX/My book/._a", "")],
        vec![("book\\books.toml", BOOK), ("book\\a\\b.md", "B"), ("book\\a\\", "")],
        vec![("./holiday.toml", BOOK), ("./a/b.md", "B"), (".DS_Store", "")],
    ] {
        assert_eq!(project::unpack("mine.zip", &zip_of(&files)).unwrap(), wanted);
    }
    assert_eq!(project::unpack("Holiday.TOML", BOOK.as_bytes()).unwrap()[SPEC], BOOK.as_bytes());
}

#[test]
fn a_zip_that_is_no_project_is_refused_with_the_cause() {
    for (files, cause) in [
        (vec![("notes.md", "")], "has no books.toml"),
        (vec![("a/books.toml", BOOK), ("b/books.toml", BOOK)], "more than one project"),
        (vec![(SPEC, BOOK), ("../x.md", "")], "leads out of the project"),
        (vec![(SPEC, BOOK), ("/x.md", "")], "leads out of the project"),
        (vec![("a/books.toml", BOOK), ("x.md", "")], "lies outside the folder"),
    ] {
        let refusal = refusal_of(&zip_of(&files));
        assert!(refusal.contains(cause), "{refusal}");
    }
    let whole = zip_of(&[(SPEC, BOOK)]);
    assert!(refusal_of(&whole[..whole.len() / 2]).contains("cannot be read as a zip"));
}

#[test]
fn a_zip_past_the_limits_is_refused_before_it_is_unpacked() {
    let names = Vec::from_iter((0..2001).map(|number| format!("{number}.md")));
    let many = Vec::from_iter(names.iter().map(|name| (name.as_str(), "")));
    assert!(refusal_of(&zip_of(&many)).contains("at most 2000 files"));

    // The size that the zip's directory claims for its only file.
    let claiming = |size: u32| {
        let mut zip = zip_of(&[(SPEC, BOOK)]);
        let entry = zip.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
        zip[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
        refusal_of(&zip)
    };
    assert!(claiming(300 << 20).contains("at most 256 MiB"));
    assert!(claiming(5).contains("cannot be read as a zip"));
}

#[test]
fn a_change_that_is_taken_back_leaves_no_trace() {
    let mut tab = tab_with(BOOK);
    set(&mut tab, "title", "Stored");
    let stored = tab.file(SPEC);
    set(&mut tab, "author", "Lost");
    assert_eq!(tab.changed(), [SPEC]);
    tab.take_back();
    assert_eq!(tab.file(SPEC), stored);
    let editor = &state(&mut tab)["editor"];
    assert_eq!([&editor["undo"], &editor["loss"]], [&json!("the change to “Title”"), &Json::Null]);
}

#[test]
fn a_frozen_book_keeps_its_lock_under_each_new_name_but_another_book_does_not_get_it() {
    let mut tab = tab_with(&format!("{BOOK}seed = 1\n"));
    let freezing = json!({ "book": "b", "made": state(&mut tab)["made"] });
    assert_eq!(reply(&mut tab, "/freeze", Some(freezing.to_string().into())).0, 200);
    let names = |tab: &Tab| Vec::from_iter(tab.store.all().into_keys());
    set(&mut tab, "name", "B");
    assert_eq!(names(&tab), ["B.lock", SPEC]);

    for (name, seed, lock) in [("c", 1, "c.lock"), ("other", 2, "c.lock")] {
        let seen = String::from_utf8(tab.file(SPEC).unwrap()).unwrap();
        let text = format!("{}seed = {seed}\n", BOOK.replace("'b'", &format!("'{name}'")));
        let saving = json!({ "text": text, "seen": seen });
        assert_eq!(reply(&mut tab, "/save-text", Some(saving.to_string().into())).0, 200);
        assert_eq!(names(&tab), [SPEC, lock]);
    }
}

#[test]
fn a_paused_build_goes_on_and_ends_the_same() {
    let spec = "[[book]]\nname = 'b'\nseed = 1\ncount = 60\nlevel = 'hard'";
    let mut tab = tab_with(spec);
    assert!(tab.ask("/state", None).is_none());
    PAUSE_AT.set(1);
    assert!(tab.work());
    PAUSE_AT.set(usize::MAX);
    let paused: Json = serde_json::from_slice(&get(&mut tab, "/state?follow")).unwrap();
    assert!((1..60).contains(&paused["progress"]["done"].as_u64().unwrap()));
    assert!(get(&mut tab, "/book.pdf?book=b") == get(&mut tab_with(spec), "/book.pdf?book=b"));
}

#[test]
fn a_pause_at_any_moment_gives_no_error_and_no_avoided_puzzle() {
    let book =
        "[[book]]\nname = 'b'\nseed = 1\nkind = 'binary'\nsize = 6\ncount = 1\nlevel = 'easy'";
    let made = crate::Spec::parse(book).unwrap().make("b").unwrap();
    let clues: Vec<char> = made.puzzles()[0].record.clues.as_deref().unwrap().chars().collect();
    let grid: String = clues.chunks(6).flat_map(|row| row.iter().chain(&['\n'])).collect();
    let avoiding = || {
        let tab = tab_with(&format!("{book}\navoid = ['used.txt']"));
        tab.load("used.txt", Some(grid.clone().into()));
        tab
    };
    let wanted = get(&mut avoiding(), "/book.pdf?book=b");
    assert!(wanted != get(&mut tab_with(book), "/book.pdf?book=b"));
    for checks in 0..8 {
        let mut tab = avoiding();
        assert!(tab.ask("/state", None).is_none());
        CHECKS_LEFT.set(checks);
        tab.work();
        CHECKS_LEFT.set(usize::MAX);
        assert!(get(&mut tab, "/book.pdf?book=b") == wanted, "{checks}");
    }
}

#[test]
fn a_build_that_brought_the_worker_down_is_tried_again_only_after_a_change() {
    let mut tab = tab_with(BOOK);
    assert!(tab.ask("/state", None).is_none());
    tab.give_up(&tab.next_book().unwrap());
    assert_eq!(state(&mut tab)["stage"], "failed");
    set(&mut tab, "count", "1");
    assert_eq!(state(&mut tab)["stage"], "ready");
}

#[test]
fn each_tab_has_fresh_seeds_and_its_region_s_paper() {
    let started = |locale| {
        let mut tab = Tab::new(locale);
        reply(&mut tab, "/start", Some(r#"{"starter":"classic"}"#.into()));
        String::from_utf8(tab.file(SPEC).unwrap()).unwrap()
    };
    assert_ne!(started("de-DE"), started("de-DE"));
    assert!(started("de-DE").contains("\"a4\"") && started("en-US").contains("\"letter\""));
}

#[test]
fn a_quick_sheet_is_one_full_page_and_stores_nothing() {
    let mut tab = Tab::new("en-US");
    let sheet: Json = serde_json::from_slice(&get(&mut tab, "/sheet?seed=1&level=easy")).unwrap();
    assert_eq!([&sheet["pages"], &sheet["paper"]], [&json!(1), &json!("letter")]);
    assert!(sheet["puzzles"].as_u64().unwrap() > 1);
    assert!(get(&mut tab, "/sheet.pdf?seed=1&level=easy").starts_with(b"%PDF"));
    assert!(tab.store.all().is_empty());
}
