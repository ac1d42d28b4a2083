//! Taking a book out of a spec.

use super::*;

fn removal_in(file: &File, text: &str, name: &str) -> Result<Removal> {
    let seen = Form::of(&Outline::parse(text, file).unwrap(), name).unwrap().values;
    Removal::of(name, &seen, text, file)
}

fn without(text: &str, name: &str) -> String {
    removal_in(&file(), text, name).unwrap().text.unwrap()
}

#[test]
fn a_book_goes_with_its_sections_its_cover_and_its_comments_and_nothing_else() {
    let (first, last) = COMMENTED.split_once("\n[[book]]\nname = \"other\"").unwrap();
    assert_eq!(without(COMMENTED, "other"), first);
    assert_eq!(without(COMMENTED, "b"), format!("[[book]]\nname = \"other\"{last}"));
    assert_eq!(
        without("book = [{ name = 'a' }, { name = 'b' }]", "a"),
        "book = [{ name = 'b' }]\n"
    );
}

#[test]
fn the_next_book_is_shown_or_else_the_one_before() {
    let text = "book = [{ name = 'a' }, { name = 'b' }, { name = 'c' }]";
    let neighbour = |name| removal_in(&file(), text, name).unwrap().neighbour.unwrap();
    assert_eq!(["a", "b", "c"].map(neighbour), ["b", "c", "b"]);
}

#[test]
fn the_only_book_takes_the_spec_with_it() {
    let removal = removal_in(&file(), "[defaults]\nseed = 1\n[book]\nname = 'b'", "b").unwrap();
    assert!(removal.text.is_none() && removal.notes[0].contains("all of books.toml"));
}

#[test]
fn a_book_that_another_program_has_changed_or_removed_is_not_removed() {
    let seen = form(COMMENTED).values;
    for now in [COMMENTED.replace("count = 3", "count = 4"), without(COMMENTED, "b")] {
        let error = Removal::of("b", &seen, &now, &file()).err().unwrap();
        assert!(error.message().contains("meanwhile"), "{error}");
    }
}

#[test]
fn an_original_is_not_removed_before_its_editions() {
    let text = book("[[book]]\nname = 'large'\nedition_of = 'B'");
    let error = removal_in(&file(), &text, "b").err().unwrap();
    assert_eq!(error.message(), "“b” cannot be removed, because “large” is an edition of it");
    assert_eq!(without(&text, "large"), "[[book]]\nname = 'b'\n");
}

#[test]
fn a_book_that_is_not_frozen_leaves_every_list_of_puzzles_to_avoid() {
    for (shared, own, left) in [
        ("", "avoid = 'b'", json!([null, null])),
        ("", "avoid = ['b.lock', 'x.txt']", json!([null, ["x.txt"]])),
        ("avoid = ['b', 'c']", "", json!([["c"], null])),
        ("avoid = ['b', 'x.txt']", "avoid = ['b']", json!([["x.txt"], []])),
    ] {
        let text =
            format!("[defaults]\n{shared}\n{}", book(&format!("[[book]]\nname = 'c'\n{own}")));
        let form = form(&without(&text, "b"));
        assert_eq!(json!([form.shared.values["avoid"], form.values["avoid"]]), left, "{text}");
    }
}

#[test]
fn a_frozen_book_s_puzzles_are_still_avoided() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("b.lock"), "").unwrap();
    let file = disk::file(&folder.path().join("books.toml"));
    let avoider = "[[book]]\nname = 'c'\navoid = 'b'\n";
    let removal = removal_in(&file, &(book("") + avoider), "b").unwrap();
    assert!(removal.is_lock_needed && removal.text.unwrap() == avoider);
    let unwanted = removal_in(&file, &book("avoid = 'b'\n[[book]]\nname = 'c'"), "b").unwrap();
    assert!(!unwanted.is_lock_needed);
}

#[test]
fn a_removed_book_comes_back_around_a_change_to_another() {
    let theirs = |text: &str| format!("{text}title = 'Theirs'\n");
    let ours = without(COMMENTED, "b");
    assert_eq!(replay(&ours, COMMENTED, &theirs(&ours), &file()), Some(theirs(COMMENTED)));
}
