//! `build`, checked against what the written PDF holds.

use super::{Desk, number, pdf, puzzles, solutions};
use serde_json::json;

#[test]
fn all_100_puzzles_read_back_from_the_pdf_have_one_solution_and_it_is_the_printed_answer() {
    let desk = Desk::new();
    desk.copy("books.toml", "books.toml");
    let (report, pdf) = (desk.build(), desk.pdf("out/classic-100.pdf"));
    assert!(desk.read("out/classic-100.pdf").len() < 150_000);
    assert_eq!((puzzles(&report).len(), number(&report["pages"])), (100, pdf.pages.len()));
    for puzzle in puzzles(&report) {
        let (page, key) = (pdf.page(&puzzle["page"]), pdf.page(&puzzle["answer_page"]));
        let clues = page.grid(&puzzle["box"], |_| true);
        assert_eq!(
            plain::solutions(&json!({ "kind": "sudoku", "size": 9, "clues": clues })),
            [key.grid(&puzzle["answer_box"], |_| true)]
        );
        assert_eq!(
            key.grid(&puzzle["answer_box"], |glyph| glyph.font.ends_with("Semibold")),
            clues
        );
        assert_eq!(puzzle["clues"], clues);
        assert!(page.text().contains(&format!("Answer p. {}", puzzle["answer_page"])));
        assert!(
            page.links(&pdf).contains(&number(&puzzle["answer_page"]))
                && key.links(&pdf).contains(&number(&puzzle["page"]))
        );
    }
    let count = |level| puzzles(&report).iter().filter(|puzzle| puzzle["level"] == level).count();
    assert_eq!(["easy", "medium", "hard", "expert"].map(count), [30, 30, 25, 15]);
    assert!(pdf.bookmarks().contains(&(2, "Hard".into(), number(&puzzles(&report)[60]["page"]))));
    let preferences =
        pdf.file.catalog().unwrap().get(b"ViewerPreferences").unwrap().as_dict().unwrap();
    assert_eq!(preferences.get(b"PrintScaling").unwrap().as_name().unwrap(), b"None");
    assert!(!String::from_utf8_lossy(&desk.read("out/classic-100.pdf")).contains("GTS_PDFX"));
}

#[test]
fn the_same_spec_gives_the_same_bytes_on_any_number_of_threads() {
    let desk = Desk::new();
    desk.copy("books.toml", "books.toml");
    for jobs in [1, 8] {
        desk.ok(&format!("build classic-100 tough-60 variety --jobs {jobs} --out-dir {jobs}"));
    }
    for name in ["classic-100", "tough-60", "variety"] {
        assert!(
            desk.read(&format!("1/{name}.pdf")) == desk.read(&format!("8/{name}.pdf")),
            "{name}"
        );
    }
}

#[test]
fn a_new_title_paper_or_theme_changes_no_puzzle_and_a_new_seed_does() {
    let desk = Desk::with_book("");
    let before = desk.build();
    desk.set_book("title = 'Other'\npaper = 'a5'\ntheme = 'modern'\nper_page = 2\nlanguage = 'fr'");
    assert_eq!(solutions(&desk.build()), solutions(&before));
    assert!(
        !desk.ok("build --seed 2 --format json").contains(solutions(&before)[0].as_str().unwrap())
    );
}

#[test]
fn a_book_with_no_seed_prints_the_one_that_remakes_it() {
    let desk = Desk::new();
    desk.write("books.toml", "[[book]]\nname = 'b'");
    let (summary, first) = (desk.ok("build"), desk.read("out/b.pdf"));
    assert!(summary.lines().count() == 1 && summary.trim_end().ends_with("b.pdf"), "{summary}");
    desk.ok("build");
    assert!(desk.read("out/b.pdf") != first);
    desk.ok(&format!("build --seed {}", &summary.split("seed ").nth(1).unwrap()[..6]));
    assert!(desk.read("out/b.pdf") == first);
}

#[test]
fn a_spec_builds_the_same_book_however_it_was_saved() {
    let desk = Desk::with_book("title = 'Café'\nintroduction = '''\nOne.\n\nTwo.'''\ncount = 2");
    let (text, _, clean) =
        (desk.text("books.toml").replace('\n', "\r\n"), desk.ok("build"), desk.read("out/b.pdf"));
    let marked = format!("\u{feff}{text}");
    let latin = text.chars().map(|character| character as u8).collect();
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    for bytes in
        [marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin]
    {
        desk.write("books.toml", bytes);
        desk.ok("build");
        assert!(desk.read("out/b.pdf") == clean);
    }
}

#[test]
fn a_spec_past_the_size_limit_is_refused() {
    Desk::with_book(&"# padding\n".repeat(110_000)).fails("build", 2, "limit of 1 MiB");
}

#[test]
fn the_user_s_text_stays_text_in_pages_bookmarks_and_metadata() {
    let title = r"Σ(Ж)) \n <b> %fi {page}";
    let desk = Desk::with_book(&format!(
        "title = '{title}'\nauthor = '{title}'\nfront_matter = ['title']\n[[book.section]]\ntitle = '{title}'"
    ));
    desk.ok("build");
    let pdf = desk.pdf("out/b.pdf");
    let info = pdf.file.trailer.get_deref(b"Info", &pdf.file).unwrap().as_dict().unwrap();
    assert_eq!(
        [b"Title".as_slice(), b"Author"].map(|key| pdf::string(info.get(key).unwrap())),
        [title; 2]
    );
    assert!(pdf.bookmarks().iter().any(|bookmark| bookmark.1 == title));
    assert!(pdf.pages[0].text().ends_with(title) && pdf.pages[2].text().contains(title));
}

#[test]
fn text_is_kerned() {
    let desk = Desk::with_book("title = 'AVAHA'\ncount = 1");
    desk.ok("build");
    let pdf = desk.pdf("out/b.pdf");
    let x = |at: usize| pdf.pages[0].glyphs[at].x;
    assert!(x(2) - x(0) < (x(4) - x(2)) * 0.85);
}

#[test]
fn answers_go_where_they_are_sent() {
    let places = |answers: &str| {
        let desk = Desk::with_book(&format!(
            "answers = '{answers}'\ncount = 5\nper_page = 4\n[[book.section]]\n[[book.section]]"
        ));
        let report = desk.build();
        let last = &puzzles(&report)[4];
        if answers != "none" {
            let key =
                desk.pdf(if answers == "separate" { "out/b-answers.pdf" } else { "out/b.pdf" });
            let mut printed = key.page(&last["answer_page"]).grid(&last["answer_box"], |_| true);
            if answers == "footer" {
                printed = printed.chars().rev().collect();
            }
            assert_eq!(last["solution"], printed);
        }
        (number(&last["page"]), last["answer_page"].as_u64(), number(&report["pages"]))
    };
    assert_eq!(places("back"), (2, Some(5), 5));
    assert_eq!(places("section"), (2, Some(3), 6));
    assert_eq!(places("overleaf"), (3, Some(4), 8));
    assert_eq!(places("footer"), (2, Some(2), 4));
    assert_eq!(places("next"), (2, Some(3), 5));
    assert_eq!(places("separate"), (2, Some(1), 4));
    assert_eq!(places("none"), (2, None, 4));
}

#[test]
fn a_user_s_theme_fonts_and_files_are_found_beside_the_spec() {
    let desk = Desk::new();
    std::fs::create_dir_all(desk.path("project/fonts")).unwrap();
    desk.write(
        "project/mine.toml",
        desk.ok("list themes modern").replace("blanks = []", "blanks = ['time']"),
    );
    desk.copy("fonts/SourceSerif4-Regular.ttf", "project/fonts/own.ttf");
    desk.write("project/books.toml", "[[book]]\nname = 'b'\ntheme = 'mine.toml'\nfonts = 'fonts\\own.ttf'\nlabels = { time = 'Minutes' }");
    desk.ok("build --spec project/books.toml");
    let pdf = desk.pdf("out/b.pdf");
    assert!(
        pdf.pages[0].text().contains("Minutes")
            && pdf.pages[0].glyphs[0].font.ends_with("SourceSerif4-Regular")
    );
    desk.write("project/mine.toml", "acent = 'black'");
    desk.fails("build --spec project/books.toml", 2, "mine.toml:1:1");
}

#[test]
fn check_reports_and_writes_nothing() {
    let desk = Desk::with_book("per_page = 4");
    assert!(desk.ok("check").contains("12 puzzles, 4 to a page, grids 85 mm wide"));
    assert!(!desk.path("out").exists());
}

#[test]
fn an_answer_key_left_by_an_earlier_build_is_pointed_out() {
    let desk = Desk::with_book("answers = 'separate'");
    desk.ok("build");
    desk.set_book("");
    assert!(desk.feed("build", "").err.contains("b-answers.pdf is from an earlier run"));
}

const FILES: [&str; 3] = ["out/b.pdf", "out/b-cover.pdf", "b.lock"];

#[test]
fn a_build_that_cannot_write_one_file_replaces_none() {
    let desk = Desk::with_book("[book.cover]");
    desk.ok("freeze");
    desk.ok("build");
    let before = FILES.map(|name| desk.read(name));
    std::fs::create_dir(desk.path("out/b-answers.pdf")).unwrap();
    desk.set_book("title = 'New'\nanswers = 'separate'\n[book.cover]");
    desk.fails("build", 1, "cannot write");
    assert!(FILES.map(|name| desk.read(name)) == before);
    assert_eq!(std::fs::read_dir(desk.path("out")).unwrap().count(), 3);
}

/// A limit on file size has the system kill the program in the very middle of a write.
#[cfg(unix)]
#[test]
fn a_build_or_a_freeze_that_is_killed_while_writing_leaves_the_earlier_files_whole() {
    let desk = Desk::with_book("count = 60\n[book.cover]");
    desk.ok("freeze");
    desk.ok("build");
    let before = FILES.map(|name| desk.read(name));
    desk.set_book("title = 'New'\ncount = 60\n[book.cover]");
    for arguments in ["build", "freeze --force --seed 2"] {
        let script = format!("ulimit -c 0; ulimit -f 8; exec \"$0\" {arguments}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_puzzlebook")]).current_dir(desk.path(""));
        assert!(!shell.output().unwrap().status.success());
        assert!(FILES.map(|name| desk.read(name)) == before);
    }
}

#[test]
fn the_user_s_file_wins_over_a_built_in_of_a_like_name() {
    let desk = Desk::with_book("language = 'de-mine.txt'\ntheme = 'modern'");
    desk.write("de-mine.txt", "easy = 1 1");
    desk.fails("build", 2, "de-mine.txt");
    desk.write("de-mine.txt", "");
    desk.write("modern", "colour = 1");
    desk.fails("build", 2, "`colour`");
}

#[test]
fn books_are_still_written_when_no_one_reads_the_report() {
    let desk = Desk::with_book(
        "count = 100\nlevel = 'easy'\n[[book.section]]\n[[book.section]]\n[[book]]\nname = 'c'",
    );
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert!(desk.command("build --all --format json").stdout(writer).status().unwrap().success());
    assert!(desk.path("out/c.pdf").exists());
}

#[test]
fn an_isbn_is_printed_once_labelled_and_is_checked_however_it_was_pasted() {
    for (typed, printed, is_sound) in [
        ("ISBN-13: 978-0-306-40615-7", "978-0-306-40615-7", true),
        ("isbn 13 9780306406157", "9780306406157", true),
        ("ISBN-10: 0-8044-2957-x", "0-8044-2957-X", true),
        ("ISBN 1306406153", "1306406153", true),
        ("978-0-306-40615-7 (boxed)", "978-0-306-40615-7 (boxed)", true),
        ("ISBN: 978-0-306-40615-8", "978-0-306-40615-8", false),
    ] {
        let desk = Desk::with_book(&format!("count = 1\nisbn = '{typed}'"));
        assert_eq!(desk.feed("build", "").err.contains("warning[isbn]"), !is_sound, "{typed}");
        assert!(
            desk.pdf("out/b.pdf").pages[0].copied.contains(&format!("\nISBN {printed}\n")),
            "{typed}"
        );
    }
}
