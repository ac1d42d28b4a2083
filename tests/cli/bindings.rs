//! Bindings, ink, bleed and trims, measured in the written files.

use super::picture::Picture;
use super::printers::{clearances, paperback};
use super::{Desk, number, puzzles};
use serde_json::Value;

/// The messages of the findings that have this rule.
pub fn findings(report: &Value, rule: &str) -> String {
    let own = report["findings"].as_array().unwrap().iter().filter(|found| found["rule"] == rule);
    own.map(|found| {
        format!("{}: {}", found["severity"].as_str().unwrap(), found["message"].as_str().unwrap())
    })
    .collect()
}

#[test]
fn each_binding_s_cover_has_its_printer_s_size() {
    let calculated = "spine = '0.46in'\nfull_size = '14.035x10.417in'";
    for (printer, pages, keys, cover, [width, height], bleed) in [
        ("lulu", 84, "binding = 'hardback'", "", [14.0, 10.75], 0.875),
        ("lulu", 86, "binding = 'hardback'", "", [14.25, 10.75], 0.875),
        ("lulu", 170, "binding = 'hardback'", "", [14.4375, 10.75], 0.875),
        ("lulu", 40, "binding = 'coil'", "", [12.25, 9.25], 0.125),
        ("lulu", 24, "binding = 'stapled'", "", [12.25, 9.25], 0.125),
        ("kdp", 120, "ink = 'colour'", "", [12.25 + 120.0 * 0.002347, 9.25], 0.125),
        ("kdp", 120, "binding = 'hardback'", calculated, [14.035, 10.417], 0.7085),
        ("ingram", 120, "binding = 'hardback'", calculated, [14.035, 10.417], 0.7085),
    ] {
        let desk = paperback(printer, pages, &format!("{keys}\n[book.cover]\n{cover}"));
        let page = &desk.pdf("out/b-cover.pdf").pages[0];
        let wanted = [[0.0, 0.0, width, height], [bleed, bleed, width - bleed, height - bleed]];
        let found = [page.inches("MediaBox"), page.inches("TrimBox")];
        let mut pairs = found.as_flattened().iter().zip(wanted.as_flattened());
        assert!(pairs.all(|(found, wanted)| (found - wanted).abs() < 0.002), "{keys}: {found:?}");
        // Text keeps off a hinge and a coil.
        let hinge = if keys.contains("coil") {
            0.75
        } else if cover == calculated {
            0.23 + 0.635
        } else {
            0.0
        };
        let from_middle = page.glyphs.iter().map(|glyph| (glyph.x - page.width / 2.0).abs() / 72.0);
        assert!(!from_middle.into_iter().any(|away| (0.23..hinge).contains(&away)), "{keys}");
    }
}

#[test]
fn where_a_calculator_is_needed_the_error_says_what_to_type_into_it() {
    let desk = paperback("ingram", 120, "stock = 'cream'");
    let spec = desk.text("books.toml");
    let fails = |more: &str, wanted: &str| {
        desk.write("books.toml", format!("{spec}\n{more}"));
        desk.fails("build", 2, wanted);
    };
    fails("[book.cover]", "120 pages, 6 x 9 in, paperback, black ink on cream paper");
    fails("binding = 'hardback'\n[book.cover]\nspine = '0.5in'", "`full_size = ");
    fails(
        "binding = 'hardback'\n[book.cover]\nspine = '0.5in'\nfull_size = '21x12in'",
        "cannot go round",
    );
}

#[test]
fn a_spine_that_cannot_be_right_gets_a_warning() {
    for (printer, spine, wanted) in [
        ("ingram", "0.27in", ""),
        (
            "ingram",
            "2.7in",
            "warning: `spine` is 2.700 in, and such a book has one of 0.19 to 0.45 in",
        ),
        ("ingram", "0.27mm", "warning: `spine` is 0.011 in"),
        ("kdp", "0.28in", ""),
        ("kdp", "0.5in", "warning: `spine` is 0.500 in, and KDP makes it 0.270 in for 120 pages"),
    ] {
        let cover = format!("[book.cover]\nspine = '{spine}'\nspine_pages = 120");
        let report = paperback(printer, 120, &cover).build();
        let found = findings(&report, "spine");
        assert!(found.starts_with(wanted) && found.is_empty() == wanted.is_empty(), "{found}");
    }
}

#[test]
fn lulu_s_gutter_is_what_it_recommends_and_a_coil_s_clears_the_holes() {
    for (pages, keys, least) in [
        (150, "", 0.7),
        (152, "", 1.0),
        (402, "", 1.125),
        (602, "", 1.25),
        (40, "binding = 'coil'", 0.75),
    ] {
        let pdf = paperback("lulu", pages, keys).pdf("out/b.pdf");
        let (recto, verso) = (clearances(&pdf.pages[0]).0, clearances(&pdf.pages[1]).1);
        assert!(
            [recto, verso].iter().all(|inner| (least..least + 0.25).contains(inner)),
            "{pages}: {recto}"
        );
    }
}

#[test]
fn a_book_with_no_room_for_the_recommended_gutter_is_still_written() {
    for keys in ["margins = { inner = '0.75in' }", "grid_width = '4.5in'"] {
        let found = findings(&paperback("lulu", 152, keys).build(), "margins");
        assert!(
            found.starts_with("warning") && found.contains("recommends 1 for 152 pages"),
            "{found}"
        );
    }
}

#[test]
fn nor_does_the_recommended_gutter_make_a_book_too_thick_or_leave_its_pages_unfilled() {
    let lulu = "printer = 'lulu'\npaper = '6x9in'\nlevel = 'easy'\neffort = 'any'";
    let report = |keys: &str| -> Value {
        serde_json::from_str(&Desk::with_book(&format!("{lulu}\n{keys}")).ok("check --format json"))
            .unwrap()
    };
    assert!(number(&report("count = 1200")["pages"]) <= 800);
    let filled = report(
        "count = 'fill'\nmax_pages = 170\nper_page = 1\ngrid_width = '4.5in'\nanswers = 'none'",
    );
    assert_eq!(filled["pages"], 170);
}

#[test]
fn each_binding_has_its_own_limits_on_pages() {
    let with = |keys: &str| {
        Desk::with_book(&format!(
            "paper = '6x9in'\nsize = 4\nlevel = 'easy'\nper_page = 1\nanswers = 'none'\nfront_matter = []\n{keys}"
        ))
    };
    for printer in ["lulu", "home"] {
        assert_eq!(
            with(&format!("printer = '{printer}'\nbinding = 'stapled'\ncount = 9")).build()["pages"],
            12
        );
    }
    with("printer = 'lulu'\nbinding = 'stapled'\ncount = 49").fails(
        "build",
        1,
        "52 pages, and with binding = \"stapled\" Lulu takes 48",
    );
    with("printer = 'kdp'\nbinding = 'hardback'\ncount = 74").fails("build", 1, "KDP needs 76");
}

#[test]
fn a_trim_that_is_not_known_to_be_offered_gets_a_warning_with_the_nearest() {
    for (keys, wanted) in [
        ("printer = 'lulu'\npaper = 'a3'", "8.27x11.69in"),
        ("printer = 'lulu'\npaper = '5.25x8in'", "5x8in"),
        ("printer = 'lulu'\npaper = 'a5'", ""),
        ("printer = 'lulu'\npaper = 'a4'\norientation = 'landscape'", ""),
        ("printer = 'ingram'\npaper = 'a3'", "4 to 8.25 by 6 to 11"),
        ("printer = 'ingram'\npaper = '5.25x8in'", ""),
        ("printer = 'ingram'\npaper = 'a4'", ""),
        ("printer = 'kdp'\npaper = '5x8in'\nbinding = 'hardback'", "5.5x8.5in"),
    ] {
        let run = Desk::with_book(&format!("count = 1\n{keys}")).feed("check --format json", "");
        let found = findings(&serde_json::from_str(&run.out).unwrap(), "trim");
        assert!(
            found.contains(wanted) && found.starts_with("warning") != wanted.is_empty(),
            "{keys}: {found}"
        );
    }
}

#[test]
fn a_theme_keeps_its_colours_only_with_colour_ink_and_a_note_says_so() {
    for (keys, has_colour, has_note) in [
        ("theme = 'children'", false, true),
        ("theme = 'children'\nink = 'black'", false, false),
        ("theme = 'children'\nink = 'colour'", true, false),
        ("", false, false),
    ] {
        let desk = paperback("kdp", 24, keys);
        assert_eq!(findings(&desk.build(), "ink").contains("ink = \"colour\""), has_note);
        let colours = &desk.pdf("out/b.pdf").pages[0].colours;
        assert_eq!(colours.iter().any(|colour| colour.len() == 3), has_colour, "{keys}");
    }
    let at_home = Desk::with_book("theme = 'children'\nink = 'black'\ncount = 1");
    at_home.ok("build");
    assert!(at_home.pdf("out/b.pdf").pages[0].colours.iter().all(|colour| colour.len() == 1));
}

#[test]
fn bleed_is_on_the_edges_that_each_printer_trims() {
    for (printer, width, recto_trim) in
        [("kdp", 6.125, 0.0), ("ingram", 6.125, 0.0), ("lulu", 6.25, 0.125)]
    {
        let desk = paperback(printer, 32, "bleed = true\ntheme = 'modern'");
        let (report, pdf) = (desk.build(), desk.pdf("out/b.pdf"));
        for (page, left) in [(&pdf.pages[0], recto_trim), (&pdf.pages[1], 0.125)] {
            assert_eq!(
                [page.inches("MediaBox"), page.inches("BleedBox")],
                [[0.0, 0.0, width, 9.25]; 2]
            );
            assert_eq!(page.inches("TrimBox"), [left, 0.125, left + 6.0, 9.125]);
        }
        // The tabs reach the paper's edge, and the reported boxes still hold the grids.
        assert!(
            clearances(&pdf.pages[0]).1.abs() < 0.001 && clearances(&pdf.pages[1]).0.abs() < 0.001
        );
        for puzzle in &puzzles(&report)[..2] {
            assert_eq!(pdf.page(&puzzle["page"]).grid(&puzzle["box"], |_| true), puzzle["clues"]);
        }
    }
    Desk::with_book(
        "printer = 'kdp'\npaper = '6x9in'\ncount = 50\nbleed = true\nmargins = { outer = '0.3in' }",
    )
    .fails("build", 1, "(it needs 0.375)");
}

#[test]
fn the_user_s_pictures_and_pdf_pages_can_fill_the_bleed() {
    let desk = paperback("kdp", 24, "bleed = true\ntheme = 'children'");
    desk.write("own.pdf", desk.read("out/b.pdf"));
    desk.write("full.png", Picture::from_fn(60, 90, |_, _| [90; 3]).png(1));
    desk.write("wide.png", Picture::from_fn(90, 60, |_, _| [90; 3]).png(1));
    desk.set_book("printer = 'kdp'\npaper = '6x9in'\nbleed = true\ncount = 1\nfront_matter = ['full.png', 'wide.png', 'own.pdf']");
    assert!(number(&desk.build()["pages"]) >= 28);
    let pdf = desk.pdf("out/b.pdf");
    assert_eq!(clearances(&pdf.pages[0]), (0.0, 0.0));
    assert!(clearances(&pdf.pages[1]).0 >= 0.375);
    // Each imported page keeps all its bleed, and lies just as it did.
    assert!(!desk.feed("build", "").err.contains("[size]"));
    desk.ok("export --pages 3,4 --dpi 60");
    let [recto, verso] =
        [3, 4].map(|page| Picture::read(&desk.read(&format!("out/b/page-{page}.png"))));
    assert!(recto.at(0.99, 0.5)[0] < 240 && recto.at(0.945, 0.12)[0] > 250);
    assert!(verso.at(0.01, 0.5)[0] < 240 && verso.at(0.055, 0.12)[0] > 250);
}

#[test]
fn folded_sheets_say_how_they_are_to_be_printed() {
    for (fold, wanted) in
        [("booklet", Some("DuplexFlipShortEdge")), ("pocket", Some("Simplex")), ("none", None)]
    {
        let desk = Desk::with_book(&format!("count = 2\nfold = '{fold}'"));
        desk.ok("build");
        let file = desk.pdf("out/b.pdf").file;
        let preferences =
            file.catalog().unwrap().get(b"ViewerPreferences").unwrap().as_dict().unwrap();
        let found = preferences.get(b"Duplex").ok().map(|name| name.as_name().unwrap());
        assert_eq!(found, wanted.map(str::as_bytes));
        assert_eq!(file.version == "1.7", wanted.is_some());
    }
}

#[test]
fn a_spine_from_a_calculator_holds_only_for_the_pages_that_it_was_given_for() {
    for printer in ["ingram", "kdp"] {
        let cover = "[book.cover]\nspine = '0.29in'";
        let desk = paperback(printer, 124, cover);
        assert!(findings(&desk.build(), "spine").contains("add `spine_pages = 124`"));
        let tied = desk.text("books.toml") + "\nspine_pages = 124";
        desk.write("books.toml", &tied);
        assert_eq!(findings(&desk.build(), "spine"), "");

        let longer = paperback(printer, 146, cover);
        let before = longer.read("out/b-cover.pdf");
        longer.write("books.toml", longer.text("books.toml") + "\nspine_pages = 124");
        longer.fails("build --seed 2", 1, "for 124 pages, and the book now has 146");
        assert!(longer.read("out/b-cover.pdf") == before);
    }
}

#[test]
fn a_plain_spine_s_note_gives_the_length_from_which_it_has_text() {
    for printer in ["kdp", "lulu"] {
        let note = |pages: usize| {
            let keys = "[book.cover]\ntitle = 'Mighty Puzzles'";
            findings(&paperback(printer, pages, keys).build(), "spine")
        };
        let thin = note(76);
        let enough: usize = thin.rsplit(' ').next().unwrap().parse().unwrap();
        assert!(
            enough > 84 && note(enough - 2).ends_with(&format!("fits from {enough}")),
            "{thin}"
        );
        assert_eq!(note(enough), "");
    }
}

#[test]
fn kdp_has_groundwood_and_standard_colour_and_lulu_s_landscape_books_are_shorter() {
    let desk = paperback("kdp", 120, "stock = 'groundwood'\n[book.cover]");
    let [.., width, _] = desk.pdf("out/b-cover.pdf").pages[0].inches("MediaBox");
    assert_eq!(width, 12.532);

    let refused = |keys: &str, status: i32, wanted: &str| {
        Desk::with_book(&format!("level = 'easy'\nper_page = 1\nanswers = 'none'\n{keys}"))
            .fails("check", status, wanted);
    };
    let standard = "printer = 'kdp'\nink = 'standard-colour'\ncount = 30";
    refused(&format!("{standard}\npaper = '6x9in'"), 1, "KDP needs 72");
    refused(&format!("{standard}\npaper = 'a4'"), 2, "no standard-colour paperback of this size");
    refused(&format!("{standard}\npaper = '6x9in'\n[book.cover]"), 2, "its cover calculator");
    refused("printer = 'lulu'\nstock = 'groundwood'", 2, "no groundwood paperback");
    refused("printer = 'kdp'\nstock = 'groundwood'\nink = 'colour'", 2, "only black ink");
    let notes = |pages: usize| format!("count = 1\nback_matter = {:?}", vec!["notes"; pages]);
    refused(&format!("printer = 'lulu'\npaper = '9x7in'\n{}", notes(250)), 1, "Lulu takes 250");
    refused(
        &format!("printer = 'kdp'\npaper = '6x9in'\nstock = 'groundwood'\n{}", notes(810)),
        1,
        "KDP takes 812",
    );
}

#[test]
fn a_printer_that_adds_no_barcode_gets_ours_unasked_and_a_missing_author_is_reported() {
    let isbn = "isbn = '978-0-306-40615-7'\nauthor = 'The Puzzle Club'";
    for (printer, keys, cover, has_barcode, remark) in [
        ("ingram", isbn, "", true, ""),
        ("lulu", isbn, "", true, ""),
        ("kdp", isbn, "", false, ""),
        ("ingram", isbn, "barcode = false", false, "note: the back has an empty space"),
        ("ingram", "", "", false, "warning: the back has an empty space"),
        ("kdp", "", "", false, ""),
    ] {
        let desk =
            paperback(printer, 40, &format!("{keys}\n[book.cover]\nspine = '0.1in'\n{cover}"));
        let report = desk.build();
        let text = desk.pdf("out/b-cover.pdf").pages[0].text();
        assert_eq!(text.contains("9780306406157"), has_barcode, "{printer}: {text}");
        let found = findings(&report, "barcode");
        assert!(found.starts_with(remark) && found.is_empty() == remark.is_empty(), "{found}");
        assert_eq!(findings(&report, "author").contains("names no author"), keys.is_empty());
    }
}

#[test]
fn a_kdp_hardback_is_white_wherever_its_barcode_may_go() {
    let cover = "[book.cover]\nspine = '0.46in'\nfull_size = '14.035x10.417in'";
    let desk = paperback("kdp", 120, &format!("binding = 'hardback'\n{cover}"));
    desk.ok("export --pages cover --dpi 50");
    let picture = Picture::read(&desk.read("out/b/cover.png"));
    // The hinge and the barcode's margin lie between it and the spine.
    let right = (14.035 - 0.46) / 2.0 - 0.4 - 0.25;
    let is_white = |left: f32, up: f32| picture.at(left / 14.035, 1.0 - up / 10.417) == [255; 3];
    for up in [0.79, 0.97, 2.14] {
        assert!(is_white(right - 0.03, up) && is_white(right - 1.97, up), "{up}");
    }
    assert!(!is_white(right - 1.0, 0.7) && !is_white(right - 1.0, 2.23));
}
