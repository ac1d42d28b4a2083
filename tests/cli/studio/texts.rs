//! Editing the spec and its text files, and writing a page.

use super::*;

fn saving(name: Option<&str>, seen: Option<&str>, text: &str) -> String {
    json!({ "name": name, "seen": seen, "text": text, "book": "b" }).to_string()
}

fn read(studio: &Served, query: &str) -> (u16, Value) {
    let (status, body) = studio.ask_as_the_page(&format!("GET /text{query}"), &[], b"");
    (status, serde_json::from_slice(&body).unwrap())
}

fn with_page(text: &str) -> Desk {
    let desk = Desk::new();
    desk.write("books.toml", "[[book]]\nname = 'b'\nseed = 1\ncount = 1\nfront_matter = 'a.md'\n");
    desk.write("a.md", text);
    desk
}

#[test]
fn only_a_text_that_a_book_names_within_the_folder_is_read_or_written() {
    let desk = Desk::new();
    std::fs::create_dir_all(desk.path("book/parts")).unwrap();
    let outside = desk.path("outside.md").display().to_string();
    let keys = format!(
        "title = 'title.md'\nlogo = 'logo.svg'\ntheme = 'books.toml'\navoid = 'b.lock'\n\
         front_matter = ['./parts/a.md', '../outside.md', '{outside}', 'link.md', 'up/outside.md']"
    );
    desk.write("book/books.toml", format!("[[book]]\nname = 'b'\n{keys}\n"));
    let unnamed = ["title.md", "logo.svg", "other.md", "b.lock"];
    for name in unnamed.iter().chain(&["parts/a.md", "../outside.md"]) {
        desk.write(&format!("book/{name}"), "Kept");
    }
    let mut refused = [&unnamed[..], &["books.toml", "../outside.md", &outside]].concat();
    #[cfg(unix)]
    for (target, link) in [("../outside.md", "book/link.md"), ("..", "book/up")] {
        std::os::unix::fs::symlink(target, desk.path(link)).unwrap();
    }
    refused.extend(["link.md", "up/outside.md"].iter().filter(|_| cfg!(unix)));
    let studio = Served::start(&desk, "studio --no-open --spec book/books.toml");
    for name in refused {
        assert_eq!(read(&studio, &format!("?name={name}")).0, 409, "{name}");
        for path in ["/save-text", "/check-text"] {
            assert_eq!(studio.post(path, saving(Some(name), Some("Kept"), "New")).0, 409, "{name}");
        }
    }
    assert_eq!(desk.text("outside.md"), "Kept");
    assert_eq!(read(&studio, "?name=parts/a.md"), (200, json!("Kept")));
    assert_eq!(studio.post("/save-text", saving(Some("./parts/a.md"), Some("Kept"), "New")).0, 200);
    assert_eq!(desk.text("book/parts/a.md"), "New");
}

#[test]
fn no_text_is_read_or_written_without_the_secret() {
    let desk = with_page("Private");
    let studio = studio(&desk);
    let origin = format!("http://{}", studio.address);
    let headers = [("Host", studio.address.as_str()), ("Origin", origin.as_str())];
    for path in ["/text", "/text?name=a.md"] {
        assert_eq!(studio.ask(&format!("GET {path}"), &headers, b"").0, 404);
    }
    let body = saving(Some("a.md"), Some("Private"), "New");
    for path in ["/save-text", "/check-text", "/write-page", "/removal", "/remove"] {
        assert_eq!(studio.ask(&format!("POST {path}"), &headers, body.as_bytes()).0, 403);
    }
    assert_eq!(desk.text("a.md"), "Private");
}

#[test]
fn a_saved_text_keeps_its_line_ends_and_another_program_s_change() {
    let seen = "One\n\nTwo\n\nThree\n";
    let theirs = "One\r\n\r\nTwo\r\n\r\nTheirs\r\n";
    let desk = with_page(theirs);
    let studio = studio(&desk);
    let save = |seen, text: &str| studio.post("/save-text", saving(Some("a.md"), seen, text));
    for (seen, text) in
        [(Some(seen), &*seen.replace("Three", "Ours")), (None, "Ours"), (Some(seen), "\0")]
    {
        assert_eq!(save(seen, text).0, 409, "{text}");
        assert_eq!(desk.text("a.md"), theirs);
    }
    let notice = &save(Some(seen), &seen.replace("One", "Ours")).1["notice"];
    assert!(notice.as_str().unwrap().contains("both changes"));
    assert_eq!(desk.text("a.md"), theirs.replace("One", "Ours"));
    studio.done("/undo", json!({}));
    assert_eq!(desk.text("a.md"), theirs);
}

#[test]
fn two_changes_that_break_the_spec_only_together_are_not_merged() {
    let desk = with_page("Words");
    let seen = desk.text("books.toml");
    desk.write("books.toml", format!("{seen}title = 'Theirs'\n"));
    let ours = seen.replace("[[book]]\n", "[[book]]\ntitle = 'Ours'\n");
    assert_eq!(studio(&desk).post("/save-text", saving(None, Some(&seen), &ours)).0, 409);
    assert!(!desk.text("books.toml").contains("Ours"));
}

#[test]
fn a_broken_spec_is_read_and_mended_and_a_renamed_book_stays_in_view() {
    let desk = Desk::new();
    let (broken, mended) = ("[[book]\n", "[[book]]\nname = 'a'\n[[book]]\nname = 'b'\n");
    desk.write("books.toml", broken);
    let studio = studio(&desk);
    assert_eq!(read(&studio, ""), (200, json!(broken)));
    assert_eq!(studio.post("/save-text", saving(None, Some(broken), mended)).1["book"], "b");
    let renamed = mended.replace("'b'", "'c'");
    assert_eq!(studio.post("/save-text", saving(None, Some(mended), &renamed)).1["book"], "c");
    assert_eq!(desk.text("books.toml"), renamed);
}

#[test]
fn a_check_finds_the_place_of_an_error_in_that_text_alone_and_writes_nothing() {
    let desk = with_page("Words");
    let (spec, studio) = (desk.text("books.toml"), studio(&desk));
    let check = |name, text: &str| studio.post("/check-text", saving(name, None, text)).1;
    assert_eq!(check(None, &spec), Value::Null);
    assert_eq!(
        check(None, &format!("{spec}paper = 'huge'"))["at"],
        json!({ "line": 6, "column": 9 })
    );
    assert!(check(None, "")["message"].as_str().unwrap().contains("no books"));
    assert_eq!(check(Some("a.md"), "Words\n\n![](gone.png)")["at"]["line"], 3);
    assert!(desk.text("books.toml") == spec && desk.text("a.md") == "Words");

    desk.write("books.toml", format!("{spec}paper = 'huge'"));
    assert_eq!(check(Some("a.md"), "Words"), Value::Null);
}

#[test]
fn a_new_page_takes_a_free_name_and_is_one_step_with_its_setting() {
    let desk = with_page("Words");
    desk.write("Thanks.md", "Another's");
    let (spec, before, studio) = (desk.text("books.toml"), files(&desk), studio(&desk));
    let seen = studio.state()["editor"]["form"]["values"].take();
    let write = |key: &str, after: Value, text: &str| {
        let path = json!({ "section": null, "keys": [key] });
        let request = json!({ "book": "b", "seen": seen, "isShared": false, "path": path, "after": after, "text": text });
        studio.post("/write-page", request.to_string()).0
    };
    assert_eq!(
        [write("title", Value::Null, "# Thanks"), write("opening", Value::Null, " ")],
        [409; 2]
    );
    assert_eq!(write("front_matter", json!(["a.md"]), "# Thanks"), 200);
    assert!(desk.text("books.toml").contains(r#"front_matter = ["a.md", "thanks-2.md"]"#));
    assert!(desk.text("thanks-2.md") == "# Thanks" && desk.text("Thanks.md") == "Another's");
    assert_eq!(write("front_matter", json!(["a.md"]), "# Late"), 409);

    studio.done("/undo", json!({}));
    assert!(desk.text("books.toml") == spec && files(&desk) == before);
}
