//! The user's PDF pages, as they reach the book.

use super::Desk;
use super::pdf::Pdf;
use super::pdf_x::assert_is_pdf_x;
use super::picture::Picture;
use lopdf::Document;
use std::process::Command;

/// Builds a case, and returns its book and what was said about it.
fn built(name: &str) -> (Pdf, String) {
    let desk = Desk::with_case(name);
    let run = desk.feed("build", "");
    assert_eq!(run.status, 0, "{}", run.err);
    (desk.pdf(&format!("out/{name}.pdf")), run.err)
}

fn glyph_count(pdf: &Pdf) -> usize {
    let shown = pdf.form_operations().into_iter().filter(|operation| operation.operator == "TJ");
    let parts = shown.flat_map(|operation| operation.operands[0].as_array().unwrap().clone());
    parts.filter_map(|part| Some(part.as_str().ok()?.len() / 2)).sum()
}

#[test]
fn only_the_text_that_can_be_seen_goes_in() {
    let (pdf, _) = built("hidden-text");
    assert_eq!(glyph_count(&pdf), "Visible".len());
    assert!(!pdf.holds(b"PRIVATE") && !pdf.holds(b"OCG"));
}

#[test]
fn a_scan_needs_no_font_for_its_invisible_text() {
    let (pdf, said) = built("scan");
    assert!(glyph_count(&pdf) == 0 && !said.contains("font"), "{said}");
    assert_eq!(pdf.images()[0].dict.get(b"Filter").unwrap().as_name().unwrap(), b"DCTDecode");
}

#[test]
fn a_standard_font_need_not_be_embedded() {
    let (pdf, said) = built("standard-font");
    assert_eq!(glyph_count(&pdf), "For everyone who uses a pencil.".replace(' ', "").len());
    assert!(!said.contains("font `") && !pdf.holds(b"Times"), "{said}");
}

#[test]
fn any_black_is_black_ink_alone_in_a_black_book() {
    for name in ["rgb-black", "four-ink-black"] {
        let (pdf, _) = built(name);
        assert_is_pdf_x(&pdf);
        assert_eq!(pdf.form_colours(), [[0.0]], "{name}");
    }
}

#[test]
fn registration_ink_is_reported_and_brought_within_the_limit() {
    let (pdf, said) = built("registration");
    assert!(said.contains("warning[ink]") && said.contains("400% of ink"), "{said}");
    assert_is_pdf_x(&pdf);
    assert!((2.3..=2.4).contains(&pdf.form_colours()[0].iter().sum::<f32>()));
}

#[test]
fn a_soft_picture_is_reported() {
    let (_, said) = built("low-resolution");
    assert!(said.contains("low-resolution.pdf prints at 25 ppi, under 300 ppi"), "{said}");
}

#[test]
fn a_page_of_another_size_is_fitted_with_a_note_and_clear_of_the_margins() {
    let desk = Desk::with_book(
        "printer = 'kdp'\npaper = '8.5x11in'\ncount = 24\nper_page = 1\nlevel = 'easy'\nfront_matter = 'own.pdf'",
    );
    // The first is limited by the paper, and the second by its ink.
    for (margins, wanted) in [("1in", 94..=94), ("0.2in", 80..=93)] {
        desk.ok(&format!(
            "sheet --paper a4 --margins {margins} --level easy --no-small-print -o own.pdf"
        ));
        let run = desk.feed("build", "");
        let note = "own.pdf is 210 x 297 mm (8.27 x 11.69 in), and the book's pages are 216 x 279 mm (8.50 x 11.00 in), so it is printed at ";
        let scale = run.err.split_once(note).unwrap_or_else(|| panic!("{}", run.err)).1[..2]
            .parse()
            .unwrap();
        assert!(
            run.status == 0 && wanted.contains(&scale) && !run.err.contains("[margins]"),
            "{}",
            run.err
        );
    }
}

#[test]
fn a_fitted_page_goes_into_the_margins_if_its_text_would_be_too_small() {
    let desk = Desk::with_book(
        "printer = 'kdp'\npaper = '6x9in'\ncount = 24\nper_page = 1\nlevel = 'easy'\nfront_matter = 'own.pdf'",
    );
    let with_text_of = |size: &str| {
        let mut file =
            Document::load(super::project("tests/data/cases/standard-font.pdf")).unwrap();
        let page = file.page_iter().next().unwrap();
        let drawing = format!("9 9 400 9 re f BT /tiro {size} Tf 99 99 Td (a) Tj ET");
        file.change_page_content(page, drawing.into()).unwrap();
        file.save(desk.path("own.pdf")).unwrap();
    };
    with_text_of("7.6");
    desk.fails("build", 0, "it is printed at 92% of its size");
    with_text_of("6");
    desk.fails("build", 1, "once it is fitted to the page, and KDP needs 7 pt");
}

#[test]
#[ignore = "needs Chromium and Poppler"]
fn a_page_that_a_browser_printed_looks_as_poppler_shows_the_original() {
    let desk = Desk::new();
    desk.copy("tests/data/flyer.html", "flyer.html");
    desk.write("photo.jpg", Picture::from_fn(300, 300, |x, y| [x as u8, y as u8, 90]).jpeg(1));
    let mut browser = Command::new("chromium");
    browser
        .current_dir(desk.path(""))
        .arg(format!("--user-data-dir={}", desk.path("profile").display()));
    browser.args([
        "--headless",
        "--disable-gpu",
        "--disable-background-networking",
        "--disable-component-update",
    ]);
    // Chromium does not start as root with its sandbox on.
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
    browser.args(is_root.then_some("--no-sandbox"));
    browser
        .args(["--no-pdf-header-footer", "--print-to-pdf=own.pdf", "flyer.html"])
        .output()
        .unwrap();
    desk.set_book("paper = '6x9in'\ncount = 1\nlevel = 'easy'\nfront_matter = 'own.pdf'");
    desk.ok("build");

    let [original, ours] = ["own.pdf", "out/b.pdf"]
        .map(|name| Picture::read(&Picture::rendered_png(&desk, name, 1, 200)));
    // Squares of about a millimetre, so that an edge may fall in the next pixel.
    let square = |picture: &Picture, x: usize, y: usize, channel: usize| {
        (0..64)
            .map(|at| {
                i32::from(
                    picture.pixels[(y * 8 + at / 8) * picture.width + x * 8 + at % 8][channel],
                )
            })
            .sum::<i32>()
            / 64
    };
    let squares =
        (0..original.width / 8).flat_map(|x| (0..original.height / 8).map(move |y| (x, y)));
    let differs = |&(x, y): &(usize, usize)| {
        (0..3).any(|at| (square(&original, x, y, at) - square(&ours, x, y, at)).abs() > 48)
    };
    assert!(squares.clone().filter(|&(x, y)| square(&original, x, y, 1) < 200).count() > 3000);
    assert_eq!(squares.filter(differs).collect::<Vec<_>>(), []);

    let text = Command::new("pdftotext")
        .args(["-l", "1"])
        .arg(desk.path("out/b.pdf"))
        .arg("-")
        .output()
        .unwrap();
    // Where a line breaks depends on the installed fonts.
    let text = String::from_utf8(text.stdout).unwrap().replace('\n', " ");
    assert!(
        text.contains("Every grid is proved, and the office’s first flyer says so.")
            && !text.contains("PRIVATE"),
        "{text}"
    );

    desk.set_book("printer = 'ingram'\nink = 'colour'\npaper = '6x9in'\ncount = 24\nper_page = 1\nlevel = 'easy'\nback_matter = 'own.pdf'");
    desk.ok("build");
    assert_is_pdf_x(&desk.pdf("out/b.pdf"));
}
