//! Removing a book.

use super::*;

const TWO: &str =
    "[[book]]\nname = 'a'\nseed = 1\ncount = 2\n\n[[book]]\nname = 'b'\nseed = 2\ncount = 1\n";

/// A request about the first book, as it is now.
fn about_book(studio: &Served) -> Value {
    let state = studio.state();
    json!({ "book": state["book"], "seen": state["editor"]["form"]["values"] })
}

#[test]
fn a_removed_book_s_lock_is_set_aside_and_one_undo_brings_both_back() {
    let desk = Desk::new();
    desk.write("books.toml", TWO);
    desk.ok("freeze a");
    let (lock, studio) = (desk.text("a.lock"), studio(&desk));
    let (request, before) = (about_book(&studio), files(&desk));
    let notes = studio.post("/removal", request.to_string()).1;
    assert_eq!(notes, json!(["Its frozen puzzles are kept in a.lock.old-1."]));
    assert_eq!(files(&desk), before);

    assert_eq!(studio.post("/remove", request.to_string()).1["book"], "b");
    assert!(!desk.path("a.lock").exists() && desk.text("a.lock.old-1") == lock);
    assert_eq!(studio.post("/undo", "{}").1["book"], "a");
    assert!(
        files(&desk) == before && desk.text("books.toml") == TWO && desk.text("a.lock") == lock
    );
}

#[test]
fn a_book_that_avoids_a_removed_one_keeps_its_puzzles() {
    let desk = Desk::new();
    desk.write("books.toml", TWO.replace("seed = 2", "seed = 1\navoid = 'a'"));
    desk.ok("freeze a");
    let studio = studio(&desk);
    let pdf = studio.get("/book.pdf?book=b");
    studio.done("/remove", about_book(&studio));
    assert_eq!(studio.state()["books"], json!(["b"]));
    assert!(pdf.0 == 200 && studio.get("/book.pdf?book=b") == pdf);
}

#[test]
fn the_only_book_gives_way_to_the_starters_and_undo_restores_every_byte() {
    let desk = Desk::new();
    let spec = "\u{feff}# Mine\r\n[defaults]\r\nseed = 1\r\n[[book]]\r\nname = 'a'\r\ncount = 1";
    desk.write("books.toml", spec);
    let studio = studio(&desk);
    studio.done("/remove", about_book(&studio));
    assert!(files(&desk).is_empty() && studio.state()["editor"]["hasSpec"] == false);
    studio.done("/start", json!({ "starter": "travel" }));
    for _ in 0..2 {
        studio.done("/undo", json!({}));
    }
    assert_eq!(desk.read("books.toml"), spec.as_bytes());
}

#[cfg(unix)]
#[test]
fn a_link_to_the_spec_is_not_removed_with_the_only_book() {
    let desk = Desk::new();
    desk.write("real.toml", "[[book]]\nname = 'a'\ncount = 1\n");
    std::os::unix::fs::symlink("real.toml", desk.path("books.toml")).unwrap();
    let studio = studio(&desk);
    assert_eq!(studio.post("/remove", about_book(&studio).to_string()).0, 409);
    assert!(desk.path("books.toml").is_symlink());
}
