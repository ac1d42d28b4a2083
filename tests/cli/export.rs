//! `export`.

use super::picture::Picture;
use super::{Desk, puzzles};

#[test]
fn the_index_is_safe_in_a_spreadsheet_and_reads_back_to_the_book_s_puzzles() {
    let desk = Desk::with_book(
        "count = 2\n[[book.section]]\ntitle = '=1+1, \\\"é\\\"'\n[[book.section]]\nkind = 'suko'",
    );
    desk.ok("export --format svg");
    let index = desk.read("out/b/index.csv");
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_reader(&index[..]).records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), &rows[0][1]), (4, "'=1+1, \"é\""));
    assert!(rows.iter().flatten().all(|field| field.len() < 9 || field.parse::<f64>().is_err()));
    let expected: String = puzzles(&desk.build())
        .iter()
        .map(|puzzle| format!("{}\n", puzzle["solution"].as_str().unwrap()))
        .collect();
    assert_eq!(desk.ok("solve out/b/index.csv"), expected);
    let [puzzle, answer] = [2, 3].map(|column| desk.text(&format!("out/b/{}", &rows[0][column])));
    let clues = rows[0][6].matches(char::is_numeric).count();
    assert_eq!([&puzzle, &answer].map(|svg| svg.matches("<use ").count()), [clues, 81]);
    assert!(!answer.contains("<text") && !answer.contains("font"));
}

#[test]
fn a_png_has_the_pixels_that_its_dpi_calls_for() {
    let desk = Desk::with_book("count = 1\ngrid_width = '3in'");
    for (flag, side) in [("", 900), ("--dpi 100", 300)] {
        desk.ok(&format!("export --format png {flag}"));
        let [puzzle, answer] = ["puzzle", "answer"]
            .map(|name| Picture::read(&desk.read(&format!("out/b/{name}-001.png"))));
        let ink = |picture: &Picture| picture.pixels.iter().filter(|pixel| pixel[1] < 128).count();
        assert!(
            (puzzle.width, puzzle.height) == (side, side)
                && ink(&puzzle) > 0
                && ink(&answer) > ink(&puzzle)
        );
    }
    desk.fails("export --format png --dpi 1000000", 2, "--dpi");
}

#[test]
fn a_failed_export_leaves_the_earlier_one_whole_and_a_shorter_one_names_what_is_left() {
    let desk = Desk::with_book(
        "count = 1\ngrid_width = '1.5in'\n[[book.section]]\n[[book.section]]\ngrid_width = '10in'",
    );
    desk.ok("export --format png --dpi 50");
    let first = desk.read("out/b/puzzle-001.png");
    desk.fails("export --format png --dpi 1500 --seed 2", 2, "dpi");
    assert!(desk.read("out/b/puzzle-001.png") == first);
    assert_eq!(desk.feed("export", "").err, "");
    desk.set_book("count = 1");
    desk.fails("export", 0, "6 files, from");
}

#[test]
fn a_picture_has_the_width_asked_for_even_below_the_least_that_a_book_allows() {
    let desk = Desk::with_book("kind = 'killer'\nlevel = 'easy'\ncount = 1\ngrid_width = '62mm'");
    desk.fails("export", 0, "set grid_width = \"72mm\"");
    for name in ["puzzle", "answer"] {
        assert!(desk.text(&format!("out/b/{name}-001.svg")).contains("width=\"175.75pt\""));
    }
    desk.set_book("kind = 'killer'\nlevel = 'easy'\ncount = 1\ngrid_width = '72mm'");
    assert_eq!(desk.feed("export", "").err, "");
    desk.set_book("grid_width = 0");
    desk.fails("export", 2, "so narrow");
}

fn files(desk: &Desk) -> Vec<String> {
    let entries = std::fs::read_dir(desk.path("out/b")).into_iter().flatten();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_pdf_is_one_page_of_just_the_grid_at_the_width_asked_for() {
    let desk = Desk::with_book("count = 1\ngrid_width = '100mm'");
    assert_eq!(desk.feed("export --format pdf --width 2in --answer-width 1,5in", "").err, "");
    for (name, side) in [("puzzle", 144.0), ("answer", 108.0)] {
        let pdf = desk.pdf(&format!("out/b/{name}-001.pdf"));
        let [page] = &pdf.pages[..] else { panic!("{} pages", pdf.pages.len()) };
        assert_eq!((page.width, page.height), (side, side));
        let rightmost = page.points.iter().map(|point| point.0).fold(0.0, f32::max);
        assert!((side - 2.0..=side).contains(&rightmost), "{rightmost}");
        assert_eq!(page.glyphs.len() == 81, name == "answer");
        let mut dictionaries = pdf.file.objects.values().filter_map(|object| object.as_dict().ok());
        assert!(dictionaries.any(|about| about.has(b"FontFile2") || about.has(b"FontFile3")));
    }
    assert!(desk.text("out/b/index.csv").contains("puzzle-001.pdf,answer-001.pdf"));
    let first = desk.read("out/b/puzzle-001.pdf");
    desk.ok("export --format pdf --width 2in");
    assert!(desk.read("out/b/puzzle-001.pdf") == first);
    assert_eq!(desk.pdf("out/b/answer-001.pdf").pages[0].width, 144.0);
}

#[test]
fn an_answer_is_drawn_for_its_own_width_and_a_warning_names_the_flag() {
    let desk = Desk::with_book("kind = 'killer'\nlevel = 'easy'\ncount = 1");
    let thinnest = || {
        let svg = desk.text("out/b/answer-001.svg");
        let widths = svg.split("stroke-width=\"").skip(1);
        widths.map(|rest| rest.split('"').next().unwrap().parse().unwrap()).fold(9.0, f32::min)
    };
    desk.fails("export --width 35mm", 0, "use --width 72mm");
    let shrunken = thinnest();
    assert_eq!(desk.feed("export --answer-width 35mm", "").err, "");
    assert!(thinnest() > shrunken * 1.2, "{} {shrunken}", thinnest());
    desk.fails("export --answer-width 10mm", 0, "the type in the answers to");
    desk.fails("export --answer-width 10mm", 0, "use --answer-width ");
}

#[test]
fn a_bad_width_is_refused_under_its_flag_s_name() {
    let desk = Desk::with_book("count = 1");
    for flag in ["--width", "--answer-width"] {
        for (typed, cause) in [("62", "add the unit"), ("-3mm", "length"), ("1mm", "so narrow")] {
            desk.fails(&format!("export {flag} {typed}"), 2, cause);
            desk.fails(&format!("export {flag} {typed}"), 2, flag);
        }
    }
    assert_eq!(files(&desk), [""; 0]);
}

#[test]
fn a_png_s_width_is_the_nearest_whole_number_of_pixels() {
    let desk = Desk::with_book("count = 1");
    // 732.3 and 366.1 pixels.
    desk.ok("export --format png --width 62mm --answer-width 31mm");
    let width = |name| Picture::read(&desk.read(&format!("out/b/{name}-001.png"))).width;
    assert_eq!(["puzzle", "answer"].map(width), [732, 366]);
}

#[test]
fn pdfs_from_a_longer_book_are_leftovers_but_not_those_of_the_same_book() {
    let desk = Desk::with_book("count = 2");
    desk.ok("export --format pdf");
    assert_eq!(desk.feed("export", "").err, "");
    desk.set_book("count = 1");
    desk.fails("export", 0, "6 files, from");
}

#[test]
fn pages_are_written_by_number_with_no_index_and_no_word_of_leftovers() {
    let desk = Desk::with_book("paper = '4x6in'\ncount = 3\nper_page = 1");
    assert_eq!(desk.feed("export --pages 1,2-3,2 --dpi 50", "").err, "");
    assert_eq!(files(&desk), ["page-1.png", "page-2.png", "page-3.png"]);
    let page = Picture::read(&desk.read("out/b/page-3.png"));
    assert_eq!((page.width, page.height), (200, 300));
    assert!(desk.read("out/b/page-2.png") != desk.read("out/b/page-3.png"));
    assert_eq!(desk.feed("export", "").err, "");
    assert_eq!(desk.feed("export --pages 1 --format svg", "").err, "");
    assert!(desk.text("out/b/page-1.svg").contains("width=\"288pt\""));
}

#[test]
fn the_front_is_cut_from_the_cover_even_of_a_book_that_the_printer_would_reject() {
    let desk = Desk::with_book("printer = 'kdp'\npaper = '6x9in'\ncount = 2\n[book.cover]");
    desk.fails("export --pages front,COVER --dpi 80", 0, "error[page-count]");
    let [cover, front] =
        ["cover", "front"].map(|name| Picture::read(&desk.read(&format!("out/b/{name}.png"))));
    assert_eq!((front.width, front.height, cover.height), (480, 720, 740));
    let bleed = 10;
    let left = cover.width - bleed - front.width;
    let cut = Picture::from_fn(480, 720, |x, y| cover.pixels[(y + bleed) * cover.width + left + x]);
    let pairs = cut.pixels.iter().zip(&front.pixels);
    let unlike = pairs.filter(|(cut, front)| cut[1].abs_diff(front[1]) > 128).count();
    assert!(unlike < 200 && front.pixels.iter().any(|&pixel| pixel != front.pixels[0]), "{unlike}");
}

#[test]
fn pages_that_cannot_be_had_are_refused_and_nothing_is_written() {
    let desk = Desk::with_book("count = 1");
    for (flags, cause) in [
        ("1,99", "there is no page 99"),
        ("1-99999999999999999999999", "there is no page 99999999999999999999999"),
        ("1-9999999999999", "the pages run from 1 to"),
        ("0-1", "there is no page 0"),
        ("7-5", "write 5-7"),
        ("1,,2", "is not a page"),
        ("back", "is not a page"),
        ("1,cover", "has no cover"),
        ("1,front", "[book.cover]"),
        ("1 --format pdf", "puzzlebook build"),
        ("1 --width 62mm", "--width"),
        ("1 --answer-width 62mm", "--answer-width"),
    ] {
        desk.fails(&format!("export --pages {flags}"), 2, cause);
    }
    assert!(!desk.path("out").exists());
}

#[test]
fn the_index_and_the_files_have_the_book_s_numbers_dates_and_versions() {
    let rows = |keys: &str| {
        let desk = Desk::with_book(&format!("level = 'easy'\n{keys}"));
        desk.ok("export");
        let index = desk.text("out/b/index.csv");
        let ends = |line: &str| {
            let cells: Vec<&str> = line.split(',').collect();
            assert!(cells[2] == "puzzle_file" || desk.path("out/b").join(cells[2]).exists());
            [cells[0], cells[2], cells[cells.len() - 1]].join(" ")
        };
        index.lines().map(ends).collect::<Vec<_>>()
    };
    assert_eq!(
        rows("first_number = 999\ndates = { from = 2027-12-31, to = 2028-01-01 }"),
        [
            "number puzzle_file date",
            "999 puzzle-0999.svg 2027-12-31",
            "1000 puzzle-1000.svg 2028-01-01"
        ]
    );
    assert_eq!(
        rows("versions = 2\ncount = 1"),
        ["number puzzle_file version", "1 puzzle-001-001.svg 1", "1 puzzle-002-001.svg 2"]
    );
}
