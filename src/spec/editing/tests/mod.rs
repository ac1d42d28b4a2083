mod removals;
mod replaying;
mod sequels;
mod sharing;
mod words;

use super::*;
use crate::error::Result;
use crate::kinds::KindRef;
use crate::named::Named;
use crate::spec::{Overrides, STARTERS, Spec};
use crate::world::File;
use crate::{disk, layout, testing};
use proptest::prelude::*;
use serde_json::{Value as Json, json};

const COMMENTED: &str = r#"# My books
[[book]]
name = "b"          # names the PDF
# The title is provisional.
Title = 'Old'       # keep it short
mix = { easy = 2, hard = 2 }   # weights

# Warm-up
[[book.section]]
title = "One"       # first
# size = 6

# The real thing
[[book.section]]
title = "Two"
count = 3

[book.cover]
design = "bold"
# colour = "red"

[[book]]
name = "other"
"#;

fn file() -> File {
    disk::file("books.toml".as_ref())
}

fn form(text: &str) -> Form {
    let outline = Outline::parse(text, &file()).unwrap();
    Form::of(&outline, &outline.names()[0]).unwrap()
}

/// An edit to the first book by someone who saw `seen`, made when the file holds `text`.
fn late(seen: &str, text: &str, action: Json) -> Result<String> {
    let values = form(seen).values;
    let edit = json!({ "book": values["name"], "seen": values, "action": action });
    serde_json::from_value::<Edit>(edit).unwrap().apply(text, &file()).map(|edited| edited.text)
}

fn edited(text: &str, action: Json) -> String {
    late(text, text, action).unwrap_or_else(|error| panic!("{error}"))
}

fn set(section: Option<usize>, keys: &str, value: Json) -> Json {
    json!({ "set": [{ "section": section, "keys": Vec::from_iter(keys.split('.')), "value": value }] })
}

/// After a change of kind, and with whatever that kind cannot do without.
fn with_kind(text: &str, section: Option<usize>, kind: &str) -> String {
    let text = edited(text, set(section, "kind", json!(kind)));
    let lacking = form(&text).sections[section.unwrap_or(0)].lacking;
    let mut samples = KindRef::named(kind).unwrap().about().sample_settings.iter();
    match samples.find(|(key, _)| Some(*key) == lacking) {
        Some((key, value)) => edited(&text, set(section, key, json!(value))),
        None => text,
    }
}

fn book(keys: &str) -> String {
    format!("[[book]]\nname = 'b'\n{keys}\n")
}

#[test]
fn an_edit_changes_only_its_own_bytes() {
    for (section, keys, value, old, new) in [
        (None, "title", json!("2027"), "'Old'", "\"2027\""),
        (None, "author", json!("A"), "it short\n", "it short\nauthor = \"A\"\n"),
        (None, "title", json!(null), "Title = 'Old'       # keep", "# keep"),
        (None, "mix.medium", json!("5"), "hard = 2 }", "hard = 2, medium = 5 }"),
        (None, "mix", json!({ "hard": "7" }), "easy = 2, hard = 2", "hard = 7"),
        (None, "cover.barcode", json!("true"), "\"bold\"\n", "\"bold\"\nbarcode = true\n"),
        (None, "cover", json!(null), "[book.cover]\ndesign = \"bold\"\n", ""),
        (Some(1), "count", json!("fill"), "count = 3", "count = \"fill\""),
        (
            Some(0),
            "dates.from",
            json!("2027-01-04"),
            "first\n",
            "first\ndates = { from = 2027-01-04 }\n",
        ),
    ] {
        assert_eq!(edited(COMMENTED, set(section, keys, value)), COMMENTED.replace(old, new));
    }
}

#[test]
fn a_whole_number_in_thousands_is_written_plainly_and_a_decimal_comma_is_kept() {
    for (keys, value, line) in [
        ("count", "1,000", "count = 1000"),
        ("max_pages", "1 200", "max_pages = 1200"),
        ("mix.easy", "2'500", "mix = { easy = 2500 }"),
        ("blanks_per_digit", "4,500", "blanks_per_digit = \"4,500\""),
        ("title", "1,000", "title = \"1,000\""),
    ] {
        let text = edited(&book(""), set(None, keys, json!(value)));
        assert!(text.contains(line), "{text}");
    }
}

#[test]
fn a_book_for_a_commercial_printer_needs_an_author() {
    for (keys, needs_author) in [
        ("", false),
        ("printer = 'kdp'", true),
        ("printer = 'kdp'\nauthor = ' '", true),
        ("printer = 'kdp'\nauthor = 'Your Name'", true),
        ("printer = 'kdp'\nauthor = 'Ada'", false),
        ("[defaults]\nprinter = 'lulu'", true),
        ("printer = 'kdp'\n[defaults]\nauthor = 'Ada'", false),
        ("printer = 'kdp'\nedition_of = 'c'\n[[book]]\nname = 'c'\nauthor = 'Ada'", false),
    ] {
        assert_eq!(form(&book(keys)).needs_author, needs_author, "{keys}");
    }
}

#[test]
fn a_table_keeps_the_form_that_it_was_written_in() {
    for (before, after) in [
        ("margins.inner = '1in' # wide", "margins.inner = '1in' # wide\nmargins.top = \"2cm\""),
        ("[book.margins]\ninner = '1in'", "[book.margins]\ntop = \"2cm\"\ninner = '1in'"),
        ("Margins = {TOP='1in'}", "Margins = {TOP=\"2cm\"}"),
        (
            "margins = '1in'",
            "margins = { top = \"2cm\", bottom = \"1in\", inner = \"1in\", outer = \"1in\" }",
        ),
    ] {
        assert_eq!(edited(&book(before), set(None, "margins.top", json!("2cm"))), book(after));
    }
}

#[test]
fn comments_inside_a_list_outlive_it() {
    let text = book("front_matter = [\n  'title', # first\n  '#1.md',\n] # all");
    let text = edited(&text, set(None, "front_matter", json!(["rules"])));
    assert_eq!(text, book("# first\nfront_matter = [\"rules\"] # all"));
}

#[test]
fn any_text_is_read_back_as_it_was_typed() {
    for title in ["a\"b'c\\", "x\n[[book]]\nname = 'y'", "\u{27}''\"\"\"", "\u{0}\t # é", " 12 "] {
        let text = edited(COMMENTED, set(None, "title", json!(title)));
        assert_eq!(form(&text).values["title"], title);
        assert_eq!(testing::spec(&text).unwrap().names(), ["b", "other"]);
    }
}

#[test]
fn a_section_moves_and_goes_with_its_comments_and_keeps_its_id() {
    let one = "# Warm-up\n[[book.section]]\ntitle = \"One\"       # first\n# size = 6\n";
    let two = "# The real thing\n[[book.section]]\ntitle = \"Two\"\ncount = 3\n";
    let two_pinned = two.replace("count", "id = \"sudoku-9-2\"\ncount");
    let both = format!("{one}\n{two}");
    let moved = edited(COMMENTED, json!({ "moveSection": { "from": 1, "to": 0 } }));
    // Once the first has the second's id, the second gets its own unasked.
    let expected = COMMENTED.replace(&both, &format!("{two_pinned}\n{one}"));
    assert_eq!(moved, expected);
    assert_eq!(
        edited(COMMENTED, json!({ "removeSection": 0 })),
        COMMENTED.replace(&both, &two_pinned)
    );
}

#[test]
fn a_second_section_inherits_nothing_that_was_chosen_for_the_first() {
    let text = book("title = 'T'\n# Few cells\nsize = 6 # small\nmix.easy = 3\n\n# hints = true");
    assert_eq!(
        edited(&text, json!({ "addSection": { "kind": "suko" } })),
        "[[book]]\nname = 'b'\ntitle = 'T'\n\n# hints = true\n\n[[book.section]]\n# Few cells\nsize = 6 # small\n\
         mix = { easy = 3 }\n\n[[book.section]]\nkind = \"suko\"\n"
    );
}

#[test]
fn sections_can_be_changed_however_they_are_written() {
    for text in [
        "[Book]\nname = 'b'\n[Book.Section]\ntitle = 'One'",
        "[[book]]\nname = 'b'\nsection = [{ title = 'One' }]",
        "[[book]]\nname = 'b'\nsection = { title = 'One' }",
        "book = [{ name = 'b', section = [{ title = 'One' }] }]",
        "book = { name = 'b', section = { title = 'One' } }",
    ] {
        let text = edited(text, set(Some(0), "count", json!("3")));
        let text = edited(&text, json!({ "addSection": { "kind": "suko" } }));
        let text = edited(&text, json!({ "moveSection": { "from": 0, "to": 1 } }));
        let sections = json!([{ "kind": "suko" }, { "title": "One", "count": "3" }]);
        assert_eq!(form(&text).values["section"], sections, "{text}");
        let text = edited(&edited(&text, json!({ "removeSection": 1 })), json!("addBook"));
        assert_eq!(form(&text).values["section"], json!([{ "kind": "suko" }]), "{text}");
        assert_eq!(testing::spec(&text).unwrap().names(), ["b", "b-2"]);
    }
}

#[test]
fn a_key_takes_the_place_of_its_rivals_and_the_section_keeps_its_length() {
    for (before, key, value, after) in [
        ("mix = 'easy=3,hard=4'", "level", "hard", json!({ "level": "hard", "count": "7" })),
        ("requires = 'x-wing'", "mix.easy", "2", json!({ "mix": { "easy": "2" } })),
        ("symbols = 'shapes'", "word", "flamingos", json!({ "word": "flamingos" })),
        (
            "dates = '2027-01-01..2027-01-09'",
            "count",
            "3",
            json!({ "dates": { "from": "2027-01-01" }, "count": "3" }),
        ),
        (
            "mix = { easy = 3, hard = 4 }",
            "size",
            "4",
            json!({ "mix": { "easy": "3" }, "size": "4", "count": "7" }),
        ),
        ("size = 6\nclues = 20\nper_page = 6", "kind", "samurai", json!({ "kind": "samurai" })),
    ] {
        let mut values = form(&edited(&book(before), set(None, key, json!(value)))).values;
        values.as_object_mut().unwrap().remove("name");
        assert_eq!(values, after, "{before}");
    }
}

#[test]
fn any_kind_can_be_chosen_in_the_starters_of_one_section() {
    for (_, text) in STARTERS.iter().filter(|(name, _)| ["classic", "kdp"].contains(name)) {
        for kind in KindRef::names() {
            let book = testing::first_book(&with_kind(text, None, kind)).unwrap();
            layout::check(&book).unwrap_or_else(|error| panic!("{kind}: {error}"));
        }
    }
}

#[test]
fn a_value_that_cannot_be_read_is_not_written_and_an_old_one_stops_no_other_edit() {
    for (key, value) in [
        ("count", json!("lots")),
        ("name", json!("../b")),
        ("name", json!("other")),
        ("name", json!(null)),
        ("nonsense", json!("1")),
        ("section", json!([])),
    ] {
        assert!(late(COMMENTED, COMMENTED, set(None, key, value)).is_err(), "{key}");
    }
    let broken = book("count = 'lots'");
    assert!(edited(&broken, set(None, "title", json!("T"))).contains("title = \"T\""));
    assert!(late(&broken, &broken, set(None, "count", json!("more"))).is_err());
    assert!(testing::spec(&edited(&broken, set(None, "count", json!("3")))).is_ok());
}

#[test]
fn another_program_s_edit_is_kept_or_ours_is_refused() {
    let theirs = COMMENTED.replace("'Old'", "'Theirs'").replace("# My books", "# Mine");
    let merged = late(COMMENTED, &theirs, set(Some(1), "count", json!("4"))).unwrap();
    assert_eq!(merged, theirs.replace("count = 3", "count = 4"));

    let is_refused = |text: &str, action| {
        late(COMMENTED, text, action).is_err_and(|error| error.message().contains("meanwhile"))
    };
    assert!(is_refused(&theirs, set(None, "title", json!("Ours"))));
    let swapped = edited(COMMENTED, json!({ "moveSection": { "from": 1, "to": 0 } }));
    assert!(is_refused(&swapped, set(Some(1), "per_page", json!("2"))));
    assert!(is_refused(&swapped, json!({ "removeSection": 0 })));
    // The mix would give way to the level, and it is no longer the one that was seen.
    assert!(is_refused(
        &COMMENTED.replace("easy = 2", "easy = 9"),
        set(None, "level", json!("easy"))
    ));
    assert!(is_refused(&COMMENTED.replace("\"b\"", "\"c\""), set(None, "author", json!("A"))));
}

#[test]
fn an_error_is_placed_at_its_field() {
    for (keys, section, field) in [
        ("paper = 'huge'", None, vec!["paper"]),
        ("[book.cover]\ncolour = 'reddish'", None, vec!["cover", "colour"]),
        ("[[book.section]]\n[[book.section]]\nSize = 7", Some(1), vec!["size"]),
        ("front_matter = ['title', 'gone.md']", None, vec!["front_matter"]),
        ("[defaults]\ntheme = 'gothic'", None, vec!["theme"]),
    ] {
        let error = testing::first_book(&book(keys)).unwrap_err();
        let place = Outline::parse(&book(keys), &file()).unwrap().place_of(&error, "b").unwrap();
        assert_eq!(
            (place.section, place.keys),
            (section, field.iter().map(|key| key.to_string()).collect())
        );
    }
}

#[test]
fn a_form_has_the_counts_that_the_book_gets_and_what_each_section_inherits() {
    let form = form(&format!("[defaults]\npaper = 'a5'\ncount = 10\n{COMMENTED}"));
    assert_eq!(form.inherited["paper"], "a5");
    let [first, second] = &form.sections[..] else { panic!("two sections") };
    assert_eq!(json!(first.counts), json!({ "easy": 5, "hard": 5 }));
    assert_eq!(json!(second.counts), json!({ "easy": 2, "hard": 1 }));
    assert_eq!(json!(second.inherited), json!({ "mix": { "easy": "2", "hard": "2" } }));
    assert!(first.keys.contains(&"symmetry") && !first.keys.contains(&"operators"));
}

#[test]
fn a_form_offers_and_sets_the_keys_that_a_kind_defines_for_itself() {
    let text = "[[book]]\nname = 'b'\nkind = 'anagrams'\n";
    assert!(["animals", "initials"].iter().all(|key| form(text).sections[0].keys.contains(key)));
    assert!(!form("[[book]]\nname = 'b'").sections[0].keys.contains(&"initials"));
    let field = section_definitions().into_iter().find(|field| field.key == "initials").unwrap();
    assert_eq!(
        (field.label.as_str(), &json!(field.control)["type"]),
        ("Initials", &json!("switch"))
    );
    let text = edited(text, set(None, "animals", json!(["OAK", "YEW"])));
    let text = edited(&text, set(None, "initials", json!(true)));
    assert!(
        text.contains("animals = [\"OAK\", \"YEW\"]") && text.contains("initials = true"),
        "{text}"
    );
    let sudoku = edited(&text, set(None, "kind", json!("sudoku")));
    assert!(!sudoku.contains("animals") && !sudoku.contains("initials"), "{sudoku}");
}

#[test]
fn a_new_book_is_a_copy_that_can_become_an_edition() {
    let text = COMMENTED.replace("Title =", "seed = 1\nisbn = '1'\nTitle =");
    let text = edited(&text, json!("addBook"));
    let outline = Outline::parse(&text, &file()).unwrap();
    let (model, copy) = (outline.tree(0), outline.tree(2));
    let differing = tree::differences(&model, &copy).into_iter().map(|own| own.path.keys.concat());
    assert_eq!(Vec::from_iter(differing), ["name", "seed", "isbn"]);

    let action = serde_json::from_value(set(None, "edition_of", json!("b"))).unwrap();
    let text = Edit { book: "b-2".into(), seen: copy, action }.apply(&text, &file()).unwrap().text;
    let edition = testing::spec(&text).unwrap().book(Some("b-2"), Overrides::default()).unwrap();
    assert_eq!(edition.source().name, "b");
}

#[test]
fn labels_that_hold_tables_are_changed_word_by_word_and_copied_whole() {
    for labels in [
        "labels = { part = { one = 'A', other = 'B' }, kakuro = { rules = 'C' } }",
        "labels = { kakuro.rules = 'C', part.one = 'A', part.other = 'B' }",
        "labels.kakuro.rules = 'C'\nlabels.part.one = 'A'\nlabels.part.other = 'B'",
        "[book.labels]\npart = { one = 'A', other = 'B' }\n[book.labels.kakuro]\nrules = 'C'",
        "[book.labels.part]\none = 'A'\nother = 'B'\n[book.labels.kakuro]\nrules = 'C'",
    ] {
        let text = book(labels);
        let before = form(&text).values["labels"].clone();
        for keys in ["answers", "part.one", "kakuro.name", "star_battle.rules.other"] {
            let mut wanted = before.clone();
            *keys.split('.').fold(&mut wanted, |table, key| &mut table[key]) = json!("New");
            let after = edited(&text, set(None, &format!("labels.{keys}"), json!("New")));
            assert_eq!(form(&after).values["labels"], wanted, "{after}");
        }
        let after = edited(&text, set(None, "labels.kakuro.rules", json!(null)));
        assert_eq!(form(&after).values["labels"], json!({ "part": before["part"] }), "{after}");
        let both = Outline::parse(&edited(&text, json!("addBook")), &file()).unwrap();
        assert_eq!(both.tree(1)["labels"], before);
    }
}

#[test]
fn other_books_follow_a_new_name() {
    let text = |name: &str| {
        format!(
            "[[book]]\nname = \"{name}\"\n[[book]]\nname = 'e'\nedition_of = \"{name}\" # same\n\
             [defaults]\navoid = [\"{name}.lock\", \"b.txt\"]\n"
        )
    };
    assert_eq!(edited(&text("b"), set(None, "name", json!("c"))), text("c"));
}

fn any_action() -> impl Strategy<Value = Json> {
    let values = [
        ("title", json!("T")),
        ("title", json!(null)),
        ("count", json!("5")),
        ("count", json!(null)),
        ("kind", json!("kakuro")),
        ("size", json!("6")),
        ("level", json!("easy")),
        ("mix", json!({ "easy": "1", "medium": "2" })),
        ("mix.easy", json!(null)),
        ("cover", json!({})),
        ("cover", json!(null)),
        ("cover.blurb", json!("a\n# b\n")),
        ("labels.answers", json!("Key")),
        ("front_matter", json!(["title"])),
    ];
    let sets = (prop::option::of(0..3usize), prop::sample::select(values.to_vec()));
    prop_oneof![
        4 => sets.prop_map(|(section, (keys, value))| set(section, keys, value)),
        1 => Just(json!({ "addSection": { "kind": "sudoku" } })),
        1 => (0..4usize, 0..4usize).prop_map(|(from, to)| json!({ "moveSection": { "from": from, "to": to } })),
    ]
}

proptest! {
    #![proptest_config(testing::seeded(60))]

    #[test]
    fn no_run_of_edits_loses_a_comment_breaks_the_spec_or_touches_another_book(
        start in prop::sample::select(Vec::from_iter(STARTERS.iter().map(|(_, text)| *text).chain([COMMENTED]))),
        actions in prop::collection::vec(any_action(), 1..6),
    ) {
        let mut text = start.to_owned();
        for action in actions {
            text = late(&text, &text, action).unwrap_or(text);
            prop_assert!(Spec::parse(text.clone(), &file()).is_ok(), "{text}");
        }
        for comment in start.lines().filter_map(|line| Some(&line[line.find("# ")?..])) {
            prop_assert!(text.contains(comment), "{comment} is not in {text}");
        }
        let [before, after] = [start, &text].map(|text| Outline::parse(text, &file()).unwrap());
        for other in 1..before.books().len() {
            prop_assert_eq!(before.tree(other), after.tree(other));
        }
    }
}

#[test]
fn moving_a_section_moves_its_puzzles() {
    let puzzles = |text: &str| {
        let book = testing::spec(text).unwrap().book(None, Overrides::default()).unwrap();
        let made = crate::generate::fresh_contents(&book, &Default::default()).unwrap();
        Vec::from_iter(made.sections.iter().map(|puzzles| puzzles[0].solved.solution()))
    };
    let text = book(&format!("seed = 1\ncount = 1\n{}", "[[book.section]]\n".repeat(3)));
    let mut expected = puzzles(&text);
    expected.rotate_left(1);
    assert_eq!(puzzles(&edited(&text, json!({ "moveSection": { "from": 0, "to": 2 } }))), expected);
}
