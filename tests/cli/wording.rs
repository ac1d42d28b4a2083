//! What a book says of itself stays true when its spec is changed.

use super::Desk;
use super::bindings::findings;
use toml_edit::{DocumentMut, Item, Table, value};

const STARTERS: [&str; 12] = [
    "classic",
    "large-print",
    "children",
    "travel",
    "variety",
    "newspaper",
    "teach-yourself",
    "kdp",
    "daily",
    "value",
    "classroom",
    "brain-games",
];

/// The text of all the files of a starter's first book, once `edit` has changed that.
fn edited(starter: &str, edit: impl Fn(&mut Table)) -> String {
    let desk = Desk::new();
    desk.ok(&format!("init {starter}"));
    let mut spec: DocumentMut = desk.text("books.toml").parse().unwrap();
    edit(spec["book"][0].as_table_mut().unwrap());
    desk.write("books.toml", spec.to_string());
    let run = desk.feed("build --seed 1", "");
    assert!(run.status == 0 && !run.err.contains("[wording]"), "{starter}: {}", run.err);
    let files = std::fs::read_dir(desk.path("out")).unwrap();
    let pages = files.flat_map(|file| desk.copied(file.unwrap().path().to_str().unwrap()));
    Vec::from_iter(pages).join(" ").to_lowercase()
}

/// Leaves a book with few puzzles, and so with little of what its starter promised.
fn shorten(book: &mut Table) {
    if let Some(sections) = book.get_mut("section").and_then(Item::as_array_of_tables_mut) {
        (2..sections.len()).rev().for_each(|index| drop(sections.remove(index)));
        sections.iter_mut().for_each(|section| section["count"] = value(3));
        if book.contains_key("dates") {
            book["dates"] = value("2031-03-01/week");
        }
    } else if book.contains_key("dates") {
        book["dates"] = value("2031-03-01..2031-03-13");
    } else {
        book["count"] = value(if book.contains_key("printer") { 26 } else { 6 });
        book["per_page"] = value(1);
    }
    book["front_matter"] =
        value(toml_edit::Array::from_iter(["title", "copyright", "introduction"]));
}

#[test]
fn no_starter_keeps_its_count_its_year_its_levels_or_a_made_up_name() {
    for starter in STARTERS {
        let text = edited(starter, |book| {
            shorten(book);
            if ["mix", "cycle"].map(|key| book.remove(key)).iter().any(Option::is_some) {
                book["level"] = value("easy");
            }
        });
        for claim in [
            "100 sudoku",
            "200 ",
            "1000",
            "1,000",
            "sixty",
            "hundred",
            "thousand",
            "seven",
            "7 kinds",
            "2027",
            "your name",
            "struggle",
            "{",
        ] {
            assert!(!text.contains(claim), "{starter} says {claim}");
        }
        assert_eq!(text.contains("daily sudoku 2031"), starter == "daily", "{starter}");
    }
}

#[test]
fn a_starter_s_title_follows_its_kind_and_its_language() {
    for (starter, title) in [
        ("classic", "6 futoshiki-rätsel"),
        ("large-print", "futoshiki im großdruck"),
        ("travel", "futoshiki für unterwegs"),
        ("kdp", "26 futoshiki"),
        ("daily", "futoshiki für jeden tag"),
        ("value", "26 futoshiki"),
        ("classroom", "futoshiki"),
        ("children", "sudoku für kinder"),
        ("variety", "6 gemischte rätsel 2 rätselarten"),
        ("newspaper", "rätsel für jede woche 2 rätselarten"),
        ("teach-yourself", "sudoku schritt für schritt"),
    ] {
        let text = edited(starter, |book| {
            shorten(book);
            book["language"] = value("de");
            if !book.contains_key("section") {
                (book["kind"], book["size"]) = (value("futoshiki"), value(5));
            }
        });
        assert!(text.contains(title), "{starter}: {text}");
        assert!(!title.contains("futoshiki") || !text.contains("sudoku"), "{starter}");
        let english =
            ["the", "puzzles", "of", "and", "for", "to", "pictures", "shapes", "patterns"];
        assert_eq!(text.split(' ').find(|word| english.contains(word)), None, "{starter}");
    }
}

#[test]
fn the_count_the_year_and_the_levels_are_filled_in_and_other_braces_stay() {
    let desk = Desk::with_book(
        "title = '{count} for {year}'\nsubtitle = '{levels} {as typed} {'\nintroduction = 'All {count}.'
        author = 'The Club'\nyear = 2030\nedition = 'Second edition'\nprinter = 'kdp'\npaper = '6x9in'
        per_page = 1\n[book.cover]\nblurb = 'Just {count}, {levels}.'
        [[book.section]]\ntitle = '{count} in {year}'\nlevel = 'easy'\ndates = '2031-12-25..2032-01-03'
        [[book.section]]\nlevel = 'hard'\ncount = 4",
    );
    assert_eq!(findings(&desk.build(), "wording"), "");
    let [pages, cover] = ["out/b.pdf", "out/b-cover.pdf"].map(|name| desk.copied(name).join(" "));
    let titles = ["14 for 2031–2032", "Easy to Hard {as typed} {"];
    for wanted in titles.into_iter().chain([
        "Second edition",
        "© 2030 The Club.",
        "All 14.",
        "10 in 2031–2032",
    ]) {
        assert!(pages.contains(wanted), "{wanted}: {pages}");
    }
    assert!(
        titles.into_iter().chain(["Just 14, Easy to Hard."]).all(|wanted| cover.contains(wanted)),
        "{cover}"
    );

    desk.set_book("title = 'Sudoku {year}'");
    desk.fails("build", 2, "give the book a `year`");
    desk.set_book("title = 'Sudoku {year}'\nyear = 2030\ncount = 1");
    assert_eq!(findings(&desk.build(), "front-matter"), "");
    assert!(desk.copied("out/b.pdf")[0].contains("Sudoku 2030"));
}

#[test]
fn a_count_or_a_year_of_the_user_s_that_the_book_lacks_gets_a_warning() {
    for (keys, wanted) in [
        ("title = '100 Sudoku'", "starts with 100, and the book has 2 puzzles"),
        ("subtitle = 'Sixty puzzles'", "starts with 60"),
        ("subtitle = 'Seven favourites'", "starts with 7"),
        ("[[book.section]]\ntitle = '50 Easy Puzzles'", "the section has 2 puzzles"),
        ("subtitle = '2000 puzzles for you'", "starts with 2000"),
        ("subtitle = 'Vol. 1, 2027'\ndates = { from = 2028-01-01 }", "another year"),
        ("title = '100+ Sudoku'", "starts with 100"),
        (
            "subtitle = 'Three kinds'\n[[book.section]]\n[[book.section]]\nkind = 'suko'\n[[book.section]]\nkind = 'binary'",
            "",
        ),
        ("introduction = '1,000 puzzles await.'", "starts with 1000"),
        ("[book.cover]\nblurb = 'Two hundred puzzles.'", "starts with 200"),
        ("subtitle = '2027'\ndates = { from = 2028-01-01 }", "another year"),
        ("title = '2 Sudoku'\nsubtitle = '2027 Sudoku'", ""),
        ("title = '16x16 Sudoku'\nsubtitle = '2028'\ndates = { from = 2028-01-01 }", ""),
    ] {
        let found = findings(&Desk::with_book(&format!("count = 2\n{keys}")).build(), "wording");
        assert!(
            found.contains(wanted) && found.starts_with("warning") != wanted.is_empty(),
            "{keys}: {found}"
        );
    }
}

#[test]
fn capitals_follow_the_language_s_tag() {
    let desk = Desk::with_book(
        "language = 'own.toml'\ntitle = 'Zihin için'\nsize = 4\nword = 'sıvi'\ncount = 1\n[book.cover]\ndesign = 'bold'",
    );
    desk.write("own.toml", "tag = 'tr-TR'");
    desk.ok("build");
    assert!(desk.copied("out/b-cover.pdf")[0].contains("ZİHİN İÇİN"));
    assert!(desk.pdf("out/b.pdf").pages[0].text().contains("IİSV"));
    desk.write("own.toml", "easy = 'Kolay'");
    desk.fails("build", 2, "repeats the letter I");
    desk.write("own.toml", "tag = 'Türkçe dili'");
    desk.fails("build", 2, "expected a language tag");
}

#[test]
fn a_title_under_defaults_is_every_book_s_and_an_id_there_gets_a_note() {
    let desk = Desk::new();
    desk.write("books.toml", "[defaults]\ntitle = 'Club Night'\nid = 'x'\ncount = 1\n[[book]]\nname = 'b'\n[[book.section]]\n[[book.section]]\nsize = 4");
    assert!(findings(&desk.build(), "id").contains("has no effect"));
    assert_eq!(desk.copied("out/b.pdf")[0].matches("Club Night").count(), 1);
}

#[test]
fn an_unknown_name_leads_to_the_right_one() {
    let desk = Desk::new();
    for (typed, wanted) in [
        ("hashi", "`bridges`"),
        ("KenKen", "`calcudoku`"),
        ("takuzu", "`binary`"),
        ("wordoku", "`word`"),
    ] {
        desk.fails(&format!("generate --kind {typed}"), 2, wanted);
        desk.fails(&format!("solve --kind {typed}"), 2, wanted);
        desk.set_book(&format!("kind = '{typed}'"));
        desk.fails("build", 2, wanted);
    }
    desk.set_book("zzyzx = 1");
    let said = desk.feed("build", "").err;
    assert!(said.contains("answers_per_page") && !said.contains("languages"), "{said}");
    desk.set_book("labels = { zzyzx = 'x' }");
    desk.fails("build", 2, "list languages en");
}
