//! What all books share, and the files of text that a spec names.

use super::*;

/// An edit to `[defaults]` by someone who saw `seen`, made when `file` holds `text`.
fn share_in(file: &File, seen: &str, text: &str, keys: &str, value: Json) -> Result<edit::Edited> {
    let action = json!({ "setShared": set(None, keys, value)["set"] });
    let edit = json!({ "book": "b", "seen": form(seen).shared.values, "action": action });
    serde_json::from_value::<Edit>(edit).unwrap().apply(text, file)
}

fn shared(text: &str, keys: &str, value: Json) -> String {
    share_in(&file(), text, text, keys, value).unwrap_or_else(|error| panic!("{error}")).text
}

#[test]
fn the_table_comes_with_its_first_value_and_goes_with_its_last() {
    for (text, made) in [
        (COMMENTED, format!("[defaults]\npaper = \"a5\"\n\n{COMMENTED}")),
        (
            "# All\n\n[book]\nname = 'b'\n",
            "# All\n\n[defaults]\npaper = \"a5\"\n\n[book]\nname = 'b'\n".into(),
        ),
        (
            "book = [{ name = 'b' }]\n",
            "book = [{ name = 'b' }]\n\n[defaults]\npaper = \"a5\"\n".into(),
        ),
    ] {
        assert_eq!(shared(text, "paper", json!("a5")), made);
        assert_eq!(shared(&made, "paper", Json::Null), text);
        assert_eq!(shared(text, "paper", Json::Null), text);
    }
    let remarked = format!("[defaults] # ours\npaper = 'a5'\n{}", book(""));
    assert_eq!(shared(&remarked, "paper", Json::Null), remarked.replace("paper = 'a5'\n", ""));
}

#[test]
fn a_shared_value_reaches_the_books_however_the_table_is_written() {
    for defaults in
        ["", "[defaults]", "[defaults.cover]", "defaults = { seed = 1 }", "defaults.seed = 1"]
    {
        let text = shared(&format!("{defaults}\n{}", book("")), "author", json!("Ann"));
        let form = form(&shared(&text, "cover.blurb", json!("Fun")));
        let inherited = json!([form.inherited["author"], form.inherited["cover"]["blurb"]]);
        assert_eq!(inherited, json!(["Ann", "Fun"]), "{defaults}");
    }
}

#[test]
fn a_shared_value_displaces_its_rival_and_one_that_cannot_be_read_is_refused() {
    let text = format!("[defaults]\nmix = {{ easy = 2 }}\ncount = 2\n{}", book(""));
    let edited = share_in(&file(), &text, &text, "level", json!("hard")).unwrap();
    assert_eq!(form(&edited.text).shared.values, json!({ "count": "2", "level": "hard" }));
    assert!(edited.notice.unwrap().contains("Mix of levels"));

    let broken = format!("{text}paper = 'huge'\n");
    for text in [&text, &broken] {
        assert!(share_in(&file(), text, text, "count", json!("lots")).is_err());
        assert!(share_in(&file(), text, text, "count", json!("3")).is_ok());
    }
}

#[test]
fn a_shared_value_that_another_program_has_set_is_kept() {
    let (seen, now) = (book(""), format!("[defaults]\npaper = 'a5'\n{}", book("")));
    let error = share_in(&file(), &seen, &now, "paper", json!("letter")).err().unwrap();
    assert!(error.message().contains("meanwhile"));
    let text = share_in(&file(), &seen, &now, "author", json!("Ann")).unwrap().text;
    assert_eq!(form(&text).shared.values, json!({ "author": "Ann", "paper": "a5" }));
}

#[test]
fn a_change_that_reaches_a_frozen_book_s_puzzles_says_so() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("c.lock"), "").unwrap();
    let file = disk::file(&folder.path().join("books.toml"));
    let text = book("[[book]]\nname = 'c'\nseed = 1");
    let notice = |key, value| share_in(&file, &text, &text, key, json!(value)).unwrap().notice;
    assert!(notice("count", "3").unwrap().contains("frozen puzzles of “c”"));
    assert_eq!([notice("seed", "2"), notice("paper", "a5")], [None, None]);
}

#[test]
fn a_shared_value_is_undone_around_another_change_and_its_loss_is_noticed() {
    let theirs = |text: &str| text.replace("count = 3", "count = 4");
    let ours = shared(COMMENTED, "paper", json!("a5"));
    assert_eq!(replay(&ours, COMMENTED, &theirs(&ours), &file()), Some(theirs(COMMENTED)));
    assert_eq!(replay(&ours, COMMENTED, &ours.replace("a5", "a3"), &file()), None);

    let changes = [[COMMENTED.to_owned(), ours.clone()]].into_iter();
    let dropped = dropped_changes(&ours, &theirs(COMMENTED), changes, &file()).unwrap();
    assert_eq!(dropped.restored, theirs(&ours));
}

/// For each shared value that the first book overrides: its keys, and the paths of what it has instead.
fn overridden(text: &str) -> Vec<String> {
    let form = form(text);
    let own = form.shared.overrides.iter().filter(|own| form.values["name"] == own.book);
    let path = |path: &KeyPath| {
        format!(
            " {}{}",
            path.section.map_or(String::new(), |at| format!("{at}/")),
            path.keys.join(".")
        )
    };
    own.map(|own| {
        format!("{}:{}", own.shared.join("."), String::from_iter(own.own.iter().map(path)))
    })
    .collect()
}

#[test]
fn a_book_overrides_a_value_with_its_own_a_rival_or_a_section_s() {
    for (defaults, own, found) in [
        ("paper = 'a5'\nseed = 1", "paper = 'a4'\nauthor = 'A'", vec!["paper: paper"]),
        ("level = 'easy'", "mix = { hard = 1 }", vec!["level: mix"]),
        ("count = 2", "section = [{}, { count = 3 }]", vec!["count: 1/count"]),
        ("title = 'T'", "section = [{ title = 'Heading' }]", vec![]),
        ("margins = '1in'", "margins.top = '2in'", vec!["margins.top: margins.top"]),
        ("fonts.bold = 'b.ttf'", "fonts.regular = 'r.ttf'", vec!["fonts: fonts"]),
    ] {
        assert_eq!(overridden(&format!("[defaults]\n{defaults}\n{}", book(own))), found, "{own}");
    }
}

#[test]
fn an_edition_overrides_what_it_takes_from_its_original() {
    let keys = |count| {
        format!("author = '{count}'\npaper = 'a{count}'\ncount = {count}\nper_page = {count}")
    };
    let books = book(&format!("edition_of = 'first'\n[[book]]\nname = 'first'\n{}", keys(4)));
    assert_eq!(overridden(&format!("[defaults]\n{}\n{books}", keys(5))), ["author:", "count:"]);
}

#[test]
fn the_text_files_are_those_of_settings_that_take_a_file() {
    let text = book(
        "title = 'notes.txt'\nlogo = 'logo.md'\nfront_matter = ['title', 'a.md', 'b.pdf']\n\
         cover.design = 'd.toml'\nsection = [{ opening = 'parts/one.MD', from = 'p.txt' }]\n\
         [defaults]\nback_matter = 'z.md'",
    );
    assert_eq!(form(&text).text_files, ["a.md", "d.toml", "parts/one.MD", "p.txt", "z.md"]);
}
