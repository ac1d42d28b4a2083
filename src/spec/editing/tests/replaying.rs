//! Undoing around a text editor's changes, and noticing its old copies.

use super::*;

fn replayed(from: &str, to: &str, now: &str) -> Option<String> {
    replay(from, to, now, &file())
}

#[test]
fn every_sort_of_edit_is_undone_and_redone_around_a_change_to_another_section() {
    let theirs =
        |text: &str| text.replace("count = 3", "count = 4").replace("# My books", "# Mine");
    for action in [
        json!({ "removeSection": 0 }),
        json!({ "moveSection": { "from": 0, "to": 1 } }),
        json!({ "addSection": { "kind": "suko" } }),
        set(Some(1), "per_page", json!("2")),
        set(None, "name", json!("c")),
    ] {
        let ours = edited(COMMENTED, action.clone());
        assert_eq!(replayed(&ours, COMMENTED, &theirs(&ours)), Some(theirs(COMMENTED)), "{action}");
        assert_eq!(replayed(COMMENTED, &ours, &theirs(COMMENTED)), Some(theirs(&ours)), "{action}");
    }
}

#[test]
fn a_change_to_comments_alone_is_undone_around_another_or_else_refused() {
    let theirs = |text: &str| text.replace("count = 3", "count = 4");
    let ours = COMMENTED.replace("# My books", "# Mine");
    assert_eq!(replayed(&ours, COMMENTED, &theirs(&ours)), Some(theirs(COMMENTED)));
    assert_eq!(replayed(&ours, COMMENTED, &ours.replace("# Mine", "# Theirs")), None);
}

#[test]
fn a_removed_section_comes_back_among_those_that_an_editor_has_added_or_changed() {
    let titles = |text: &str| {
        let sections = form(text).values["section"].as_array().unwrap().clone();
        String::from_iter(sections.iter().map(|own| own["title"].as_str().unwrap_or("?")))
    };
    let with_headings = |titles: &str| {
        book(&String::from_iter(
            titles.chars().map(|own| format!("[[book.section]]\ntitle = '{own}'\nid = '{own}'\n")),
        ))
    };
    let in_braces = |titles: &str| {
        let tables = titles.chars().map(|own| format!("{{ title = '{own}', id = '{own}' }},"));
        book(&format!("section = [{}]", String::from_iter(tables)))
    };
    for spec in [&with_headings as &dyn Fn(&str) -> String, &in_braces] {
        for (now, undone) in [("XAC", "XABC"), ("CA", "CAB"), ("C", "BC"), ("ABC", "ABC")] {
            assert_eq!(titles(&replayed(&spec("AC"), &spec("ABC"), &spec(now)).unwrap()), undone);
        }
    }
}

#[test]
fn of_two_like_sections_the_one_that_was_left_keeps_the_editor_s_change() {
    let both = book("[[book.section]]\n\n[[book.section]]");
    let removed = edited(&both, json!({ "removeSection": 0 }));
    let undone = replayed(&removed, &both, &format!("{removed}title = 'Second'\n")).unwrap();
    assert_eq!(form(&undone).values["section"], json!([{}, { "title": "Second" }]));
}

#[test]
fn nothing_that_an_editor_has_changed_is_taken_away() {
    let added = edited(COMMENTED, json!({ "addSection": { "kind": "suko" } }));
    assert_eq!(replayed(&added, COMMENTED, &added.replace("suko", "kakuro")), None);
    let copied = edited(COMMENTED, json!("addBook"));
    assert_eq!(replayed(&copied, COMMENTED, &format!("{copied}per_page = 1\n")), None);
    let counted = edited(COMMENTED, set(Some(1), "count", json!("4")));
    assert_eq!(replayed(&counted, COMMENTED, &counted.replace("count = 4", "count = 5")), None);
    // The two cannot both be set.
    let (level, cycle) = (book("level = 'easy'"), book("cycle = 'hard'"));
    assert_eq!(replayed(&book(""), &level, &cycle), None);
}

#[test]
fn an_old_copy_is_told_from_an_ordinary_save() {
    let versions =
        ["title = 'A'", "title = 'B'", "title = 'C'", "title = 'C'\ncount = 4"].map(book);
    let dropped = |saved: &str| {
        let changes = versions.windows(2).rev().map(|pair| [pair[0].clone(), pair[1].clone()]);
        let Dropped { count, restored } =
            dropped_changes(&versions[3], &book(saved), changes, &file())?;
        Some((count, form(&restored).values))
    };
    let values = |keys: &str| form(&book(keys)).values;
    for (saved, count, restored) in [
        ("title = 'C'", 1, "title = 'C'\ncount = 4"),
        ("title = 'A'\nauthor = 'X'", 3, "title = 'C'\ncount = 4\nauthor = 'X'"),
        ("title = 'B'\ncount = 9", 2, "title = 'C'\ncount = 9"),
    ] {
        assert_eq!(dropped(saved), Some((count, values(restored))), "{saved}");
    }
    for saved in ["title = 'C'\ncount = 5", "title = 'C'\ncount = 4\nauthor = 'X'", "count = 4"] {
        assert_eq!(dropped(saved), None, "{saved}");
    }
}

#[test]
fn a_section_or_a_book_that_an_old_copy_lacks_is_restored_with_the_editor_s_change() {
    let saved = COMMENTED.replace("\"One\"", "\"First\"");
    for action in [json!({ "addSection": { "kind": "suko" } }), json!("addBook")] {
        let ours = edited(COMMENTED, action);
        let changes = [[COMMENTED.to_owned(), ours.clone()]].into_iter();
        let dropped = dropped_changes(&ours, &saved, changes, &file()).unwrap();
        assert_eq!(dropped.restored, ours.replacen("\"One\"", "\"First\"", 1));
    }
}

proptest! {
    #![proptest_config(testing::seeded(40))]

    #[test]
    fn any_edit_is_undone_around_an_editor_s_change_to_another_key(
        start in prop::sample::select(vec![COMMENTED.to_owned(), book("size = 6\ncount = 3")]),
        actions in prop::collection::vec(any_action(), 1..4),
    ) {
        let theirs = |text: &str| edited(text, set(None, "author", json!("Theirs")));
        let mut before = start;
        for action in actions {
            let Ok(after) = late(&before, &before, action) else { continue };
            let undone = replayed(&after, &before, &theirs(&after));
            prop_assert_eq!(undone.map(|text| form(&text).values), Some(form(&theirs(&before)).values));
            before = after;
        }
    }
}
