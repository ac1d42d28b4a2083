//! `export`.

use super::picture::Picture;
use super::{Desk, puzzles};

#[test]
fn the_index_is_safe_in_a_spreadsheet_and_reads_back_to_the_book_s_puzzles() {
    let desk = Desk::with_book(
        "count = 2\n[[book.section]]\ntitle = '=1+1, \"é\"'\n[[book.section]]\nkind = 'suko'",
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
