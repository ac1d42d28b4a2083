//! What the studio's server does to files, and what it refuses. `tests/browser` tests its page.

mod removal;
mod texts;

use super::server::Served;
use super::{Desk, solutions};
use serde_json::{Value, json};

fn studio(desk: &Desk) -> Served {
    Served::start(desk, "studio --no-open")
}

fn files(desk: &Desk) -> Vec<String> {
    let entries = std::fs::read_dir(desk.path("")).unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

impl Served {
    fn done(&self, path: &str, body: Value) {
        let (status, reply) = self.post(path, body.to_string());
        assert_eq!(status, 200, "{path}: {reply}");
    }

    fn setting(&self, key: &str, value: &str) -> Value {
        let state = self.state();
        let action = json!({ "set": [{ "section": null, "keys": [key], "value": value }] });
        json!({ "book": state["book"], "seen": state["editor"]["form"]["values"], "action": action })
    }

    fn set(&self, key: &str, value: &str) {
        self.done("/edit", self.setting(key, value));
    }

    /// A request about the pages that are there now.
    fn about_pages(&self) -> Value {
        let state = self.state();
        json!({ "book": state["book"], "made": state["made"], "puzzle": "2" })
    }
}

#[test]
fn nothing_is_written_until_a_starter_is_chosen_and_its_book_is_the_command_s() {
    let desk = Desk::new();
    let studio = studio(&desk);
    assert_eq!(studio.state()["editor"]["hasSpec"], false);
    let pictured = studio.get("/samples/starter/travel-1.svg");
    assert!(files(&desk).is_empty());

    studio.done("/start", json!({ "starter": "travel" }));
    let page = &studio.state()["view"]["puzzles"][0]["page"];
    assert!(studio.get(&format!("/page.svg?book=travel&page={page}")) == pictured);
    assert_eq!(studio.post("/start", r#"{ "starter": "kdp" }"#).0, 409);
    assert_eq!(files(&desk), ["books.toml"]);
    desk.ok("build");
    assert!(studio.get("/book.pdf?book=travel") == (200, desk.read("out/travel.pdf")));
}

#[test]
fn a_change_needs_this_run_s_secret_and_our_own_origin() {
    let desk = Desk::with_book("count = 1");
    let before = desk.text("books.toml");
    let (other_run, studio) = (studio(&desk), studio(&desk));
    let body = studio.setting("title", "T").to_string();
    let host = ("Host", studio.address.as_str());
    let origins = [&studio.address, &other_run.address].map(|address| format!("http://{address}"));
    let origin = ("Origin", origins[0].as_str());
    let secret = ("X-Puzzlebook-Secret", studio.secret.as_str());
    for headers in [
        vec![host, origin],
        vec![host, origin, (secret.0, &other_run.secret)],
        vec![host, secret],
        vec![host, secret, ("Origin", "null")],
        vec![host, secret, ("Origin", &origins[1])],
        vec![("Host", "example.test"), origin, secret],
    ] {
        for path in ["/edit", "/upload?name=a.md", "/undo", "/freeze"] {
            assert_eq!(studio.ask(&format!("POST {path}"), &headers, body.as_bytes()).0, 403);
        }
    }
    assert_eq!(studio.ask_as_the_page("GET /edit", &[], body.as_bytes()).0, 404);
    assert_eq!(Served::start(&desk, "preview").post("/edit", &body).0, 405);
    for path in ["/", "/state", "/catalogue.json", "/spec"] {
        let reply = String::from_utf8(studio.ask(&format!("GET {path}"), &[host], b"").1).unwrap();
        assert!(!reply.contains(&studio.secret) && !reply.contains("seed = 1"), "{path}");
    }
    assert!(desk.text("books.toml") == before && files(&desk) == ["books.toml"]);
    assert_eq!(studio.post("/edit", &body).0, 200);
}

#[test]
fn an_upload_stays_in_the_folder_within_its_limit_and_over_no_other_file() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("book")).unwrap();
    desk.write("book/a.md", "Mine");
    #[cfg(unix)]
    std::os::unix::fs::symlink("../outside.md", desk.path("book/link.md")).unwrap();
    let studio = Served::start(&desk, "studio --no-open --spec book/books.toml");
    for (given, stored) in [
        ("a.md", "a-2.md"),
        ("a.md", "a-2.md"),
        ("../../b.md", "b.md"),
        ("..%5Cc.md", "c.md"),
        (".hidden.md", "hidden.md"),
        ("nul.md", "file-nul.md"),
        ("link.md", if cfg!(unix) { "link-2.md" } else { "link.md" }),
    ] {
        assert_eq!(studio.post(&format!("/upload?name={given}"), "New").1["name"], stored);
        assert_eq!(desk.text(&format!("book/{stored}")), "New");
    }
    for name in ["b.lock", "run.sh", "md"] {
        assert_eq!(studio.post(&format!("/upload?name={name}"), "").0, 400, "{name}");
    }
    let too_long = [("Content-Length", "67108865")];
    assert_eq!(studio.ask_as_the_page("POST /upload?name=long.md", &too_long, b"").0, 413);
    assert!(files(&desk) == ["book"] && desk.text("book/a.md") == "Mine");
}

#[test]
fn a_new_version_of_a_file_is_written_through_no_link_and_nowhere_outside_the_folder() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("book")).unwrap();
    desk.write("outside.md", "Theirs");
    desk.write("book/page.md", "![](../photo.png) ![](linked/map.png)");
    let keys = "front_matter = ['../outside.md', 'page.md']\ntheme = 'books.toml'";
    let spec = format!("[[book]]\nname = 'b'\n{keys}\n");
    desk.write("book/books.toml", &spec);
    let studio = Served::start(&desk, "studio --no-open --spec book/books.toml");
    let add = |query: &str| studio.post(&format!("/upload?book=b&name={query}"), "New").1;

    let added = add("outside.md&held=../outside.md");
    assert!(added["name"] == "outside.md" && added["supersedes"] == "../outside.md");
    assert_eq!(add("books.toml&held=books.toml")["name"], "books-2.toml");
    assert_eq!(add("photo.png")["isInAPage"], true);
    assert_eq!(desk.text("book/page.md"), "![](photo.png) ![](linked/map.png)");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("..", desk.path("book/linked")).unwrap();
        assert_eq!(add("map.png")["name"], "map.png");
    }
    assert_eq!(files(&desk), ["book", "outside.md"]);
    assert!(desk.text("outside.md") == "Theirs" && desk.text("book/books.toml") == spec);
}

#[test]
fn a_new_page_s_picture_gets_another_name_if_its_own_is_taken() {
    let desk = Desk::with_book("count = 1\nlogo = 'photo.png'");
    desk.write("photo.png", "The logo");
    let studio = studio(&desk);
    studio.post("/upload?book=b&name=page.md", "# Me\n\n![](photo.png)");
    let (_, added) = studio.post("/upload?book=b&name=photo.png&with=page.md", "Me");
    assert!(added["name"] == "photo-2.png" && added["isInAPage"] == true);
    assert_eq!(desk.text("page.md"), "# Me\n\n![](photo-2.png)");
    assert!(desk.text("photo.png") == "The logo" && desk.text("photo-2.png") == "Me");
}

#[test]
fn every_replaced_version_of_a_file_is_kept_and_an_edition_gets_the_new_one() {
    let edition = "[[book]]\nname = 'e'\nedition_of = 'b'\nback_matter = 'pages/Intro.md'";
    let desk = Desk::with_book(&format!("count = 1\nback_matter = 'pages/Intro.md'\n{edition}"));
    std::fs::create_dir(desk.path("pages")).unwrap();
    desk.write("pages/Intro.md", "First");
    let studio = studio(&desk);
    for text in ["Second", "Third"] {
        let (_, added) = studio.post("/upload?book=b&name=intro.md&held=pages/Intro.md", text);
        assert_eq!(added["name"], "pages/Intro.md");
    }
    let texts =
        ["Intro.old-1", "Intro.old-2", "Intro"].map(|own| desk.text(&format!("pages/{own}.md")));
    assert_eq!(texts, ["First", "Second", "Third"]);
}

#[test]
fn a_loss_is_reported_until_the_editor_itself_puts_the_change_back() {
    let desk = Desk::with_book("count = 1");
    let old_copy = desk.text("books.toml");
    let studio = studio(&desk);
    studio.set("title", "T");
    let ours = desk.text("books.toml");
    for (text, is_lost) in [("", false), (&old_copy, true), ("[[book", true), (&ours, false)] {
        desk.write("books.toml", text);
        assert_eq!(studio.state()["editor"]["loss"].is_string(), is_lost, "{text}");
    }
    studio.done("/undo", json!({}));
    assert_eq!(desk.text("books.toml"), old_copy);
}

#[test]
fn a_loss_that_an_edit_is_the_first_to_meet_is_reported_and_can_be_undone() {
    let desk = Desk::with_book("count = 1");
    let old_copy = desk.text("books.toml");
    let studio = studio(&desk);
    studio.set("title", "T");
    let (ours, edit) = (desk.text("books.toml"), studio.setting("author", "A"));
    desk.write("books.toml", old_copy);
    let (_, done) = studio.post("/edit", edit.to_string());
    assert!(done["notice"].as_str().unwrap().contains("without the change to “Title”"));
    (0..2).for_each(|_| studio.done("/undo", json!({})));
    assert_eq!(desk.text("books.toml"), ours);
}

#[test]
fn undo_and_redo_give_back_the_very_bytes_and_go_around_a_text_editor_s_edit() {
    let desk = Desk::new();
    let first = "\u{feff}[[book]]\r\nname = 'b' # mine\r\ntitle = 'Old'\r\ncount = 1\r\n";
    desk.write("books.toml", first);
    let studio = studio(&desk);
    studio.set("title", "New");
    let second = first.replace("'Old'", "\"New\"");
    assert_eq!(desk.text("books.toml"), second);
    studio.done("/undo", json!({}));
    assert_eq!(desk.text("books.toml"), first);
    studio.done("/redo", json!({}));

    desk.write("books.toml", second.replace("count = 1", "count = 2"));
    studio.done("/undo", json!({}));
    assert!(desk.text("books.toml").ends_with("title = \"Old\"\r\ncount = 2\r\n"));
    studio.set("count", "3");
    let theirs = desk.text("books.toml").replace("count = 3", "count = 4");
    desk.write("books.toml", &theirs);
    assert_eq!(studio.post("/undo", "").0, 409);
    assert_eq!(desk.text("books.toml"), theirs);
    desk.write("books.toml", theirs.replace("count = 4", "count = 3"));
    studio.done("/undo", json!({}));
    assert!(desk.text("books.toml").ends_with("count = 2\r\n"));
}

#[test]
fn a_spec_in_an_older_encoding_keeps_its_letters() {
    let desk = Desk::new();
    desk.write("books.toml", b"[[book]]\nname = 'b'\ncount = 1\ntitle = 'R\xe4tsel'\n");
    let studio = studio(&desk);
    studio.set("author", "Łucja");
    let values = &studio.state()["editor"]["form"]["values"];
    assert!(values["title"] == "Rätsel" && values["author"] == "Łucja");
}

#[test]
fn an_unseeded_book_is_frozen_with_the_puzzles_that_were_seen() {
    let desk = Desk::new();
    desk.write("books.toml", "[[book]]\nname = 'b'\ncount = 4\n");
    let studio = studio(&desk);
    let outdated = studio.about_pages();
    studio.set("title", "T");
    let seen = studio.get("/book.pdf?book=b").1;
    assert_eq!(studio.post("/freeze", outdated.to_string()).0, 409);
    studio.done("/freeze", studio.about_pages());
    desk.ok("build");
    assert!(desk.read("out/b.pdf") == seen && desk.text("books.toml").contains("seed = "));
    assert_eq!(studio.get("/lock?book=b").1, desk.read("b.lock"));
}

#[test]
fn a_replaced_puzzle_is_the_only_change_and_outlasts_a_new_name() {
    let desk = Desk::with_book("count = 4");
    desk.ok("freeze");
    let (before, first_lock) = (desk.build(), desk.text("b.lock"));
    let studio = studio(&desk);
    studio.done("/replace", studio.about_pages());
    studio.set("name", "c");
    let after = desk.build();
    let are_alike =
        solutions(&before).into_iter().zip(solutions(&after)).map(|(old, new)| old == new);
    assert_eq!(Vec::from_iter(are_alike), [true, false, true, true]);

    let second_lock = desk.text("c.lock");
    studio.done("/unfreeze", json!({ "book": "c" }));
    assert_eq!(files(&desk), ["books.toml", "c.lock.old-1", "out"]);
    assert_eq!(desk.text("c.lock.old-1"), second_lock);
    (0..3).for_each(|_| studio.done("/undo", json!({})));
    assert!(files(&desk) == ["b.lock", "books.toml", "out"] && desk.text("b.lock") == first_lock);
}

#[test]
fn a_book_s_name_leads_to_no_lock_outside_the_folder() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("book")).unwrap();
    desk.write("book/books.toml", "[[book]]\nname = '../theirs'");
    desk.write("theirs.lock", "Theirs");
    let studio = Served::start(&desk, "studio --no-open --spec book/books.toml");
    assert_eq!(studio.post("/unfreeze", r#"{ "book": "../theirs" }"#).0, 409);
    assert_eq!(studio.get("/lock?book=../theirs").0, 409);
    studio.set("name", "mine");
    assert_eq!(files(&desk), ["book", "theirs.lock"]);
}

#[test]
fn each_unseeded_book_has_a_seed_of_its_own_which_outlasts_a_new_name() {
    let desk = Desk::new();
    desk.write("books.toml", "[defaults]\ncount = 1\n[[book]]\nname = 'a'\n[[book]]\nname = 'b'\n");
    let studio = studio(&desk);
    let seed = |book: &str| studio.json(&format!("/state?book={book}"))["view"]["seed"].clone();
    let first = seed("a");
    studio.set("name", "c");
    assert!(first.is_string() && first == seed("c") && first != seed("b"));
}

#[test]
fn a_lock_that_appears_beside_the_book_brings_the_warning_that_a_build_gives() {
    let desk = Desk::with_book("count = 1\n[[book]]\nname = 'twin'\nseed = 1\ncount = 1");
    let studio = studio(&desk);
    assert_eq!(studio.state()["check"]["findings"], json!([]));
    desk.ok("freeze twin");
    assert_eq!(studio.state()["check"]["findings"][0]["rule"], "repeats");
}
