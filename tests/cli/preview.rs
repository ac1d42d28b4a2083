//! The preview's server. `tests/browser` tests its page.

use super::Desk;
use super::server::Served;

#[test]
fn it_serves_the_very_pdf_that_build_writes_and_nothing_but_the_book() {
    let desk = Desk::with_book("");
    let preview = Served::start(&desk, "preview");
    assert!(preview.address.starts_with("127.0.0.1:") && preview.state()["view"]["pages"] == 4);
    desk.ok("build");
    assert!(preview.get("/book.pdf?book=b") == (200, desk.read("out/b.pdf")));
    assert!(preview.get("/page.svg?book=b&page=4").1.starts_with(b"<svg"));
    for path in [
        "/books.toml",
        "/../books.toml",
        "/out/b.pdf",
        "/page.svg?book=b&page=0",
        "/page.svg?book=b&page=5",
        "/book.pdf?book=../b",
    ] {
        assert_eq!(preview.get(path).0, 404, "{path}");
    }
    for host in ["example.test", "localhost.example.test", "127.0.0.1:1"] {
        assert_eq!(preview.ask("GET /state", &[("Host", host)], b"").0, 403, "{host}");
    }
}

#[test]
fn it_follows_the_files_that_the_spec_names_and_keeps_the_last_good_view_through_an_error() {
    let desk = Desk::with_book("theme = 'mine.toml'");
    desk.write("mine.toml", "accent = '#a00000'");
    let preview = Served::start(&desk, "preview");
    let shows = |colour| {
        String::from_utf8(preview.get("/page.svg?book=b&page=1").1).unwrap().contains(colour)
    };
    assert!(preview.state()["error"].is_null() && shows("#a00000"));
    desk.write("mine.toml", "accent = 'reddish'\n\n");
    assert!(
        preview.state()["error"].as_str().unwrap().contains("mine.toml:1:10") && shows("#a00000")
    );
    desk.write("mine.toml", "accent = '#00a'");
    assert!(preview.state()["error"].is_null() && shows("#0000aa"));
}

#[test]
fn it_follows_a_page_file_and_the_pictures_that_it_names() {
    let desk = Desk::with_book("count = 1\nback_matter = 'more/also.md'");
    std::fs::create_dir(desk.path("more")).unwrap();
    desk.write("more/also.md", "# Also\n\n![](cover.png)");
    let preview = Served::start(&desk, "preview");
    assert!(preview.state()["error"].as_str().unwrap().contains("also.md:3"));
    desk.copy("tests/images/classic.png", "more/cover.png");
    assert_eq!(preview.state()["view"]["pages"], 3);
    desk.write("more/also.md", "# Also\n\n---\n\nAnd more.");
    assert_eq!(preview.state()["view"]["pages"], 4);
}

#[test]
fn two_pages_on_two_books_do_not_make_each_other_s_afresh() {
    let desk = Desk::with_book("[[book]]\nname = 'c'");
    let preview = Served::start(&desk, "preview");
    let both = || ["b", "c"].map(|book| preview.get(&format!("/state?book={book}")));
    assert!(both() == both());
}

#[test]
fn a_download_is_of_the_spec_as_it_now_is_or_else_refused() {
    let desk = Desk::with_book("count = 1");
    let preview = Served::start(&desk, "preview");
    preview.state();
    desk.set_book("count = 9");
    desk.ok("build");
    assert!(preview.get("/book.pdf?book=b") == (200, desk.read("out/b.pdf")));
    desk.set_book("cuont = 9");
    assert_eq!(preview.get("/book.pdf?book=b").0, 409);
}

#[test]
fn a_book_that_is_not_there_is_an_error_and_the_list_outlasts_a_slip() {
    let desk = Desk::with_book("count = 1\n[[book]]\nname = 'c'\nsize = 7");
    let preview = Served::start(&desk, "preview");
    preview.state();
    for (book, error) in [("nonsense", "no book `nonsense`"), ("c", "size 7")] {
        let state = preview.json(&format!("/state?book={book}"));
        assert!(state["book"] == book && state["view"].is_null() && state["check"].is_null());
        assert!(state["error"].as_str().unwrap().contains(error));
    }
    desk.set_book("count = ");
    let state = preview.state();
    assert_eq!(state["books"], serde_json::json!(["b", "c"]));
    assert!(state["view"]["pages"] == 2 && state["check"].is_null());
}

#[test]
fn the_guides_have_the_limits_that_preflight_holds_the_pages_to() {
    let desk = Desk::with_book("printer = 'kdp'\npaper = '6x9in'\nmargins = '0.1in'\n[book.cover]");
    let guides = Served::start(&desk, "preview").state()["view"]["guides"].clone();
    // KDP needs 0.375 in at the binding of a thin book, and 0.25 in elsewhere.
    let limit =
        |left: f64| serde_json::json!({ "line": "limit", "area": [left, 18.0, 387.0, 612.0] });
    assert_eq!([&guides["recto"][0], &guides["verso"][0]], [&limit(27.0), &limit(18.0)]);
    let spine = guides["cover"].as_array().unwrap().iter().find(|guide| guide["line"] == "spine");
    // After the bleed and the back: 6.125 in.
    assert_eq!(spine.unwrap()["area"][0], 441.0);
}
