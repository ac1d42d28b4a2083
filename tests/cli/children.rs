//! Hidden words, pictures, and the children's theme.

use super::picture::Picture;
use super::{Desk, puzzles};
use serde_json::Value;

/// Every row, every column and the falling diagonal of a square grid.
fn lines(grid: &str, size: usize) -> Vec<String> {
    let cells: Vec<char> = grid.chars().collect();
    let line = |start: usize, step: usize| (0..size).map(|at| cells[start + at * step]).collect();
    (0..size)
        .flat_map(|at| [line(at * size, 1), line(at, size)])
        .chain([line(0, size + 1)])
        .collect()
}

/// Whether `printed` is `digits` with one symbol for each digit, and blanks in the same places.
fn is_relabelling(printed: &str, digits: &str) -> bool {
    let pairs: Vec<(char, char)> = printed.chars().zip(digits.chars()).collect();
    let agree = |one: &(char, char), other: &(char, char)| (one.0 == other.0) == (one.1 == other.1);
    pairs.len() == digits.len()
        && pairs.iter().all(|one| pairs.iter().all(|other| agree(one, other)))
}

#[test]
fn a_line_of_each_answer_spells_its_word() {
    let desk = Desk::with_book("word = ['Répondais', 'flamingos']\ncount = 5");
    let report = desk.build();
    let pdf = desk.pdf("out/b.pdf");
    for (puzzle, word) in
        puzzles(&report).iter().zip(["RÉPONDAIS", "FLAMINGOS"].into_iter().cycle())
    {
        let answer = pdf.page(&puzzle["answer_page"]).grid(&puzzle["answer_box"], |_| true);
        assert!(lines(&answer, 9).contains(&word.into()), "{answer}");
        assert!(is_relabelling(&answer, puzzle["solution"].as_str().unwrap()));
        // The puzzle has the same letters, and then all of them in order.
        let clues = puzzle["clues"].as_str().unwrap().chars().zip(answer.chars());
        let givens: String =
            clues.filter(|&(clue, _)| clue != '.').map(|(_, letter)| letter).collect();
        let mut legend: Vec<char> = word.chars().collect();
        legend.sort_by_key(|&letter| if letter == 'É' { 'E' } else { letter });
        let page: String =
            pdf.page(&puzzle["page"]).glyphs.iter().map(|glyph| glyph.character).collect();
        assert!(page.contains(&(givens + &String::from_iter(legend))), "{page}");
    }
    let curves = |pdf: &super::pdf::Pdf| {
        pdf.pages.last().unwrap().operators.iter().filter(|op| *op == "c").count()
    };
    assert_eq!(curves(&pdf), 5 * 2 * 4, "each word is shaded and ringed, with four corners");
}

#[test]
fn words_and_pictures_that_do_not_fit_are_refused_with_the_cause() {
    for (keys, wanted) in [
        ("word = 'bookshelf'", "repeats the letter O"),
        ("word = 'Planet'", "has 6 letters, and a 9x9 sudoku needs 9"),
        ("word = 'ice cream'", "which is no letter"),
        ("word = []", "a word"),
        ("word = 'fish'\nfrom = 'nine.txt'", "has 4 letters"),
        ("word = 'flamingos'\npictures = 'fruit'", "cannot both be set"),
        ("pictures = 'animal'", "animals"),
        ("pictures = 'fruit'\nsize = 12", "has 9 pictures"),
        ("pictures = ['0.png', '1.png']\nsize = 4", "lists 2 files"),
        ("pictures = ['0.png', '1.png', '2.png', '0.png']\nsize = 4", "the same picture"),
        ("pictures = ['0.png', 'gone.png']", "gone.png"),
        ("[[book.section]]\nkind = 'killer'\nword = 'flamingos'", "means nothing for killer"),
    ] {
        let desk = with_pictures(keys);
        desk.write("nine.txt", desk.ok("generate --seed 1"));
        desk.fails("build", 2, wanted);
    }
}

fn with_pictures(keys: &str) -> Desk {
    let desk = Desk::with_book(keys);
    for shade in 0..4 {
        desk.write(&format!("{shade}.png"), Picture::from_fn(8, 8, |_, _| [shade * 60; 3]).png(1));
    }
    desk
}

#[test]
fn each_set_of_pictures_prints_its_puzzles_and_pieces_enough_to_finish_one() {
    for set in ["animals", "fruit", "vehicles"] {
        let desk = Desk::with_book(&format!("pictures = '{set}'\ncount = 1\nlevel = 'easy'"));
        let report = desk.build();
        let puzzle: &Value = &puzzles(&report)[0];
        let pdf = desk.pdf("out/b.pdf");
        let answer = pdf.page(&puzzle["answer_page"]).grid(&puzzle["answer_box"], |_| true);
        assert!(
            is_relabelling(&answer, puzzle["solution"].as_str().unwrap())
                && !answer.contains(|c: char| c.is_ascii())
        );
        let pieces: String = pdf.pages[2..].iter().map(|page| page.text()).collect();
        assert!(answer.chars().all(|picture| pieces.matches(picture).count() >= 9), "{pieces}");
    }
}

#[test]
fn a_user_s_pictures_are_stored_once_and_drawn_in_every_cell() {
    let desk =
        with_pictures("size = 4\ncount = 1\npictures = ['0.png', '1.png', '2.png', '3.png']");
    let givens = puzzles(&desk.build())[0]["clues"].as_str().unwrap().replace('.', "").len();
    let pdf = desk.pdf("out/b.pdf");
    let drawn = |page: usize| pdf.pages[page].operators.iter().filter(|op| *op == "Do").count();
    assert_eq!((pdf.images().len(), drawn(0), drawn(1)), (4, givens + 4, 16));
}

#[test]
fn a_children_s_book_speaks_to_a_child_and_ends_with_a_certificate() {
    let matter = "front_matter = ['title', 'rules', 'techniques']\nhints = true";
    for (language, formal, certificate) in
        [("en", "exactly once", "Well Done!"), ("de", " Sie ", "Datum"), ("fr", "ez ", "Date")]
    {
        let desk = Desk::with_book(&format!(
            "theme = 'children'\nlanguage = '{language}'\nsize = 6\ncount = 4\nper_page = 4\n{matter}"
        ));
        let report = desk.build();
        let pdf = desk.pdf("out/b.pdf");
        assert!(pdf.pages.iter().all(|page| !page.text().contains(formal)), "{language}");
        assert!(pdf.pages.last().unwrap().text().contains(certificate) && pdf.pages.len() % 2 == 1);
        let page = pdf.page(&puzzles(&report)[0]["page"]);
        assert!(page.glyphs.iter().all(|glyph| glyph.font.contains("Fredoka")));
        assert_eq!(page.text().matches(if language == "fr" { "Nom" } else { "Name" }).count(), 1);
    }
}

#[test]
fn french_says_chiffres_up_to_nine() {
    for (size, wanted) in [(9, "chiffres de 1 à 9"), (12, "nombres de 1 à 12")] {
        let desk = Desk::with_book(&format!(
            "language = 'fr'\nsize = {size}\ncount = 1\nfront_matter = ['rules']"
        ));
        desk.build();
        let text = desk.pdf("out/b.pdf").pages[0].text().replace(' ', "");
        assert!(text.contains(&wanted.replace(' ', "")), "{text}");
    }
}

#[test]
fn the_letters_under_a_grid_never_spell_its_word() {
    for (word, listed) in [("almost", "TSOMLA"), ("fêtard", "ADÊFRT")] {
        let desk = Desk::with_book(&format!("word = '{word}'\nsize = 6\ncount = 1"));
        desk.ok("build");
        let page: String =
            desk.pdf("out/b.pdf").pages[0].glyphs.iter().map(|glyph| glyph.character).collect();
        assert!(page.contains(listed), "{page}");
    }
}

#[test]
fn a_book_gives_up_its_bunting_or_its_face_sooner_than_not_fit() {
    for (keys, given_up) in [
        (
            "theme = 'children'\npaper = 'a5'\nkind = 'suko'\ngrid_width = '120mm'\ncount = 1",
            "bunting",
        ),
        (
            "theme = 'children'\nfront_matter = ['title', 'copyright', 'rules']\nmax_pages = 6\ncount = 1",
            "certificate",
        ),
        (
            "large_print = true\nkind = 'suko'\nlanguage = 'pt'\nanswers = 'next'\ncount = 1",
            "Source Sans",
        ),
    ] {
        let findings = Desk::with_book(keys).build()["findings"].to_string();
        assert!(findings.contains(given_up), "{keys}: {findings}");
    }
}

#[test]
fn a_sheet_s_small_print_does_not_give_its_word_away() {
    let desk = Desk::new();
    desk.ok("sheet --word fish --size 4 --seed 1");
    let text = desk.pdf("sheet.pdf").pages[0].text();
    assert!(text.contains("word") && !text.contains("fish"), "{text}");
}
