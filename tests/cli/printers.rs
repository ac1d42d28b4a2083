//! Files for commercial printers, measured as written.

use super::pdf::Page;
use super::picture::Picture;
use super::{Desk, number};

/// A 6 x 9 in book of exactly `pages` pages, with a cover.
pub fn paperback(printer: &str, pages: usize, more: &str) -> Desk {
    let count = pages - usize::from(printer == "ingram");
    let desk = Desk::with_book(&format!(
        "printer = '{printer}'\ntitle = 'SUDOKU'\npaper = '6x9in'\ncount = {count}\nlevel = 'easy'\nper_page = 1\nanswers = 'none'\nfront_matter = []\n{more}"
    ));
    assert_eq!(number(&desk.build()["pages"]), pages);
    desk
}

/// From the drawing to the left and right edges, in inches.
pub fn clearances(page: &Page) -> (f32, f32) {
    let across = page.points.iter().map(|point| point.0);
    (
        across.clone().fold(f32::MAX, f32::min) / 72.0,
        (page.width - across.fold(0.0, f32::max)) / 72.0,
    )
}

#[test]
fn the_gutter_follows_the_page_count_on_both_sides_of_each_step() {
    let mut narrower = 0.0;
    for (pages, least) in [
        (150, 0.375),
        (152, 0.5),
        (300, 0.5),
        (302, 0.625),
        (500, 0.625),
        (502, 0.75),
        (700, 0.75),
        (702, 0.875),
    ] {
        let pdf = paperback("kdp", pages, "").pdf("out/b.pdf");
        assert_eq!(
            (pdf.pages.len(), pdf.pages[0].width, pdf.pages[0].height),
            (pages, 432.0, 648.0)
        );
        let ((inner, outer), (verso_outer, verso_inner)) =
            (clearances(&pdf.pages[0]), clearances(&pdf.pages[1]));
        assert!(inner >= least && verso_inner >= least && outer >= 0.25 && verso_outer >= 0.25);
        assert_eq!(inner > narrower + 0.01, pages % 10 == 2 || pages == 150, "{pages} pages");
        narrower = inner;
    }
}

#[test]
fn margins_that_the_final_page_count_outgrows_stop_the_book_from_being_written() {
    let desk = paperback("kdp", 150, "margins = '0.4in'");
    let before = desk.read("out/b.pdf");
    desk.write("books.toml", desk.text("books.toml").replace("150", "152"));
    for command in ["build", "check"] {
        desk.fails(command, 1, "inner = \"0.5in\", outer = \"0.4in\" }");
    }
    assert!(desk.read("out/b.pdf") == before);
}

#[test]
fn an_interior_has_black_ink_alone_and_none_of_what_printers_forbid() {
    for printer in ["kdp", "ingram", "lulu"] {
        let desk = Desk::with_book(&format!(
            "printer = '{printer}'\npaper = '6x9in'\ncount = 61\ntheme = 'modern'\nink = 'black'"
        ));
        assert_eq!(desk.feed("build", "").err.matches("not frozen").count(), 1);
        let pdf = desk.pdf("out/b.pdf");
        assert!(
            pdf.pages.len().is_multiple_of(2)
                // PDF/X demands a title.
                && pdf.file.trailer.has(b"Info") == (printer == "ingram")
                && !pdf.file.catalog().unwrap().has(b"Outlines")
        );
        for page in &pdf.pages {
            assert!(
                !page.dictionary.has(b"Annots")
                    && !page
                        .operators
                        .iter()
                        .any(|name| ["rg", "RG", "k", "K", "gs"].contains(&name.as_str()))
            );
            assert!(printer != "kdp" || page.glyphs.iter().all(|glyph| glyph.size >= 7.0));
        }
        assert!(printer != "ingram" || pdf.pages.last().unwrap().operators.is_empty());
        desk.ok("freeze");
        assert_eq!(desk.feed("build", "").err, "");
    }
}

#[test]
fn the_cover_has_the_size_of_each_printer_s_formula_and_a_clear_barcode_space() {
    for (printer, more, spine) in [
        ("kdp", "[book.cover]", 120.0 * 0.002252),
        ("kdp", "stock = 'cream'\n[book.cover]", 120.0 * 0.0025),
        ("lulu", "[book.cover]", 120.0 / 444.0 + 0.06),
        ("ingram", "[book.cover]\nspine = '0.3in'", 0.3),
    ] {
        let cover =
            paperback(printer, 120, &format!("{more}\nblurb = '{}'", "Many words. ".repeat(90)))
                .pdf("out/b-cover.pdf");
        let [page] = &cover.pages[..] else { panic!("one page") };
        assert!(
            (page.width / 72.0 - (12.25 + spine)).abs() < 0.0005 && page.height == 9.25 * 72.0,
            "{printer}"
        );
        let (across, down) =
            if printer == "lulu" { (2.005..5.62, 7.38..8.62) } else { (4.13..5.87, 7.9..8.87) };
        let in_barcode =
            |(x, y): (f32, f32)| across.contains(&(x / 72.0)) && down.contains(&(y / 72.0));
        assert!(
            !page
                .glyphs
                .iter()
                .map(|glyph| (glyph.x, glyph.y))
                .chain(page.points.iter().copied())
                .any(in_barcode)
        );
        let is_safe = |at: f32, side: f32| (0.375..side / 72.0 - 0.375).contains(&(at / 72.0));
        assert!(
            page.glyphs
                .iter()
                .all(|glyph| is_safe(glyph.x, page.width) && is_safe(glyph.y, page.height))
        );
    }
}

#[test]
fn the_spine_has_text_only_where_it_is_allowed_and_fits() {
    for (printer, pages, spine, has_text) in [
        ("kdp", 78, "spine = '0.4in'", false),
        ("kdp", 80, "spine = '0.4in'", true),
        ("kdp", 80, "", false),
        ("kdp", 100, "", true),
        ("lulu", 80, "spine = '0.4in'", false),
        ("lulu", 82, "spine = '0.4in'", true),
        ("lulu", 100, "", false),
        ("lulu", 120, "", true),
        ("ingram", 46, "spine = '0.4in'", false),
        ("ingram", 48, "spine = '0.4in'", true),
    ] {
        let cover =
            paperback(printer, pages, &format!("[book.cover]\n{spine}")).pdf("out/b-cover.pdf");
        let page = &cover.pages[0];
        let clearance = if printer == "lulu" { 0.125 } else { 0.0625 };
        let room = page.width / 2.0 - (6.125 + clearance) * 72.0;
        let glyphs: Vec<_> =
            page.glyphs.iter().filter(|glyph| (glyph.x - page.width / 2.0).abs() < 20.0).collect();
        assert_eq!(!glyphs.is_empty(), has_text, "{printer}, {pages} pages");
        assert!(glyphs.iter().all(|glyph| glyph.size >= 7.0
            && (glyph.x - page.width / 2.0).abs() + glyph.size * 0.32 <= room));
    }
}

#[test]
fn a_cover_picture_keeps_its_resolution_and_a_soft_one_gets_a_warning() {
    let desk = Desk::new();
    for (name, width, height, is_soft) in
        [("sharp.jpg", 1120, 1630, false), ("soft.png", 300, 400, true)]
    {
        let photo = Picture::from_fn(width, height, |x, y| [x as u8, y as u8, 90]);
        desk.write(name, if is_soft { photo.png(1) } else { photo.jpeg(1) });
        desk.set_book(&format!("paper = 'a6'\ncount = 1\n[book.cover]\npicture = '{name}'"));
        assert_eq!(desk.feed("build", "").err.contains("under 300 ppi"), is_soft);
        let cover = desk.pdf("out/b-cover.pdf");
        let picture = cover.images()[0];
        assert_eq!(picture.dict.get(b"Width").unwrap().as_i64().unwrap(), width as i64);
        assert!(
            is_soft || picture.content.ends_with(super::picture::from_its_tables(&desk.read(name)))
        );
        // At home the cover is a front page of the book's own size.
        assert_eq!(cover.pages[0].width, desk.pdf("out/b.pdf").pages[0].width);
    }
    desk.write("soft.png", &desk.read("soft.png")[..200]);
    desk.fails("build", 2, "as a picture");
}
