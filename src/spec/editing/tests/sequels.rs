//! What a new book does not take over from the one that it copies.

use super::*;
use crate::world::WithFile;
use std::sync::Arc;

/// The values of a new copy of the book `b`, in a folder where `frozen` have locks.
fn copy_of(keys: &str, frozen: &[&str]) -> Json {
    let mut file = file();
    for name in frozen {
        let path = format!("{name}.lock").into();
        file.world = Arc::new(WithFile { rest: file.world, path, bytes: vec![] });
    }
    let edit = Edit { book: "b".into(), seen: Json::Null, action: Action::AddBook };
    let edited = edit.apply(&book(keys), &file).unwrap();
    Form::of(&Outline::parse(&edited.text, &file).unwrap(), &edited.book).unwrap().values
}

#[test]
fn the_volume_is_the_next_and_a_word_is_not_repeated() {
    for (volume, next) in [
        ("1", Some("2")),
        ("9", Some("10")),
        ("07", Some("08")),
        ("I", Some("II")),
        ("VIII", Some("IX")),
        ("XXXIX", Some("XL")),
        ("iv", Some("v")),
        ("Book 2", Some("Book 3")),
        ("No. 12", Some("No. 13")),
        ("Winter", None),
        ("Winter 2027", None),
        ("MIX", None),
        ("IIII", None),
    ] {
        let copy = copy_of(&format!("cover.volume = '{volume}'"), &[]);
        assert_eq!(copy["cover"]["volume"].as_str(), next, "{volume}");
        assert!(copy["cover"].is_object());
    }
    assert_eq!(copy_of("[defaults.cover]\nvolume = 'Winter'", &[])["cover"]["volume"], "");
    assert_eq!(copy_of("[defaults.cover]\nvolume = 1", &[])["cover"]["volume"], "2");
}

#[test]
fn a_volume_that_the_series_has_already_is_passed_over() {
    for (other, next) in
        [("name = 'b-2'", "3"), ("name = 'c'\ntitle = 'T'", "3"), ("name = 'c'", "2")]
    {
        let keys = format!("title = 'T'\ncover.volume = 1\n[[book]]\n{other}\ncover.volume = 2");
        assert_eq!(copy_of(&keys, &[])["cover"]["volume"], next, "{other}");
    }
}

#[test]
fn a_title_that_names_the_volume_follows_and_no_other_number_does() {
    for (title, next) in [
        ("Sudoku, Volume 1", "Sudoku, Volume 2"),
        ("Rätsel Band II: Leicht", "Rätsel Band III: Leicht"),
        ("100 Sudoku (Vol. 3)", "100 Sudoku (Vol. 4)"),
    ] {
        assert_eq!(copy_of(&format!("subtitle = '{title}'"), &[])["subtitle"], next);
    }
    for title in ["Big Book 200 Puzzles", "Big Book 1,000", "Puzzle Book 2027", "The Book I Love"] {
        assert_eq!(copy_of(&format!("title = '{title}'"), &[])["title"], title);
    }
}

#[test]
fn an_edition_s_copy_is_the_same_volume() {
    let copy = copy_of("edition_of = 'c'\ncover.volume = 1\n[[book]]\nname = 'c'", &[]);
    assert_eq!(copy["cover"]["volume"], "1");
}

#[test]
fn neither_an_isbn_nor_its_barcode_is_taken_over_even_from_the_defaults() {
    let own = copy_of("isbn = '1'\ncover.barcode = true", &[]);
    assert_eq!([&own["isbn"], &own["cover"]], [&Json::Null, &json!({})]);
    let inherited = copy_of("[defaults]\nisbn = '1'\ncover.barcode = true", &[]);
    assert_eq!([&inherited["isbn"], &inherited["cover"]["barcode"]], ["", "false"]);
}

#[test]
fn a_file_of_puzzles_is_gone_on_with_only_past_the_books_that_print_from_it() {
    let some = "from = 'a.txt'\ncount = 2";
    let two_books = format!("{some}\navoid = 'old.txt'\n[[book]]\nname = 'c'\n{some}");
    for (keys, frozen, from, avoid) in [
        (some, &["b"][..], json!("a.txt"), json!(["b"])),
        (some, &[], Json::Null, Json::Null),
        ("from = 'a.txt'", &["b"], Json::Null, Json::Null),
        (&two_books, &["b", "c"], json!("a.txt"), json!(["old.txt", "b", "c"])),
        (&two_books, &["b"], Json::Null, json!("old.txt")),
        ("count = 2\n[defaults]\nfrom = 'a.txt'", &[], Json::Null, json!(["b"])),
    ] {
        let copy = copy_of(keys, frozen);
        assert_eq!((&copy["from"], &copy["avoid"]), (&from, &avoid), "{keys}");
    }
    let sections =
        copy_of("[[book.section]]\nkind = 'suko'\n[[book.section]]\nfrom = 'a.txt'", &[]);
    assert_eq!(sections["section"], json!([{ "kind": "suko" }, {}]));
}
