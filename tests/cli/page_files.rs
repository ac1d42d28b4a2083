//! The user's own pages and logo, as they reach the PDF.

use super::Desk;
use super::pdf::Pdf;
use lopdf::Document;

/// The colour space of each picture that a PDF holds.
fn pictures(bytes: &[u8]) -> Vec<String> {
    let file = Document::load_mem(bytes).unwrap();
    let streams = file.objects.values().filter_map(|object| object.as_stream().ok());
    let name = |stream: &lopdf::Stream, key: &[u8]| {
        Some(String::from_utf8_lossy(stream.dict.get(key).ok()?.as_name().ok()?).into_owned())
    };
    let pictures = streams.filter(|stream| name(stream, b"Subtype").as_deref() == Some("Image"));
    pictures.filter_map(|stream| name(stream, b"ColorSpace")).collect()
}

#[test]
fn a_picture_is_embedded_once_and_in_grey_for_a_book_in_black() {
    let keys = "logo = 'a.png'\nfront_matter = ['title', 'a.png', 'more/b.md']\nback_matter = ['more/b.md', './a.png']\n\
        printer = 'kdp'\npaper = '6x9in'\ncount = 40\nlevel = 'easy'\n[book.cover]";
    let desk = Desk::with_book(keys);
    desk.copy("tests/images/killer-children.png", "a.png");
    std::fs::create_dir(desk.path("more")).unwrap();
    desk.write("more/b.md", "![](../a.png) ![](../a.png)");
    desk.ok("build");
    assert_eq!(pictures(&desk.read("out/b.pdf")), ["DeviceGray"]);
    let draws = |pdf: Pdf| {
        pdf.pages.iter().flat_map(|page| &page.operators).filter(|name| *name == "Do").count()
    };
    assert_eq!(draws(desk.pdf("out/b.pdf")), 7);
    assert_eq!(pictures(&desk.read("out/b-cover.pdf")), ["DeviceRGB"]);
}

#[test]
fn a_pdf_s_pages_count_in_the_book_and_its_spine() {
    let keys = "printer = 'kdp'\npaper = '6x9in'\ncount = 40\nlevel = 'easy'\n";
    let desk = Desk::with_book(&format!("{keys}[book.cover]"));
    let measures =
        || (super::number(&desk.build()["pages"]), desk.pdf("out/b-cover.pdf").pages[0].width);
    let (pages, width) = measures();
    desk.ok(
        "sheet --paper 6x9in --margins 1in --per-page 1 --count 4 --no-small-print -o more.pdf",
    );
    desk.set_book(&format!("{keys}back_matter = 'more.pdf'\n[book.cover]"));
    let (more_pages, more_width) = measures();
    assert!(more_pages == pages + 4 && (more_width - width - 4.0 * 0.002252 * 72.0).abs() < 0.01);

    desk.ok("sheet --paper 6x9in --margins 0.2in --no-small-print -o more.pdf");
    desk.fails("build", 1, "ink on page 1 of more.pdf is too near the edge");
}

#[test]
fn a_page_file_that_is_missing_or_of_no_use_is_refused_at_its_entry() {
    for (name, content, cause) in [
        ("gone.md", None, "cannot read gone.md"),
        ("page.docx", Some("PK".into()), "not a page file"),
        ("tilte", None, "did you mean `title`?"),
        ("page.md", Some(" \n".into()), "nothing to print"),
        ("page.md", Some("a ".repeat(600_000)), "limit of 1 MiB"),
        ("page.md", Some("a\n\n---\n".repeat(1001)), "the limit is 1000"),
        ("page.png", Some("text".into()), "not a JPEG, PNG, WebP or SVG"),
        ("page.pdf", Some("text".into()), "page.pdf"),
    ] {
        let desk = Desk::with_book(&format!("count = 1\nback_matter = [\n'notes',\n'{name}']"));
        content.inspect(|content: &String| desk.write(name, content));
        desk.fails("build", 2, cause);
        desk.fails("build", 2, "books.toml:7:1");
    }
}

#[test]
fn a_link_can_be_clicked_at_home_and_is_only_printed_for_a_printer() {
    for (printer, wanted) in [("home", vec!["https://example.com/a%20b?%C3%A9"]), ("kdp", vec![])] {
        let desk = Desk::with_book(&format!(
            "printer = '{printer}'\ncount = 24\nper_page = 1\nlevel = 'easy'\nfront_matter = 'a.md'"
        ));
        desk.write("a.md", "See [the shop](<https://example.com/a b?é>).");
        desk.ok("build");
        let pdf = desk.pdf("out/b.pdf");
        let page = &pdf.pages[0];
        let links = page.annotations(&pdf);
        let address = |link: &lopdf::Dictionary| {
            let action = link.get(b"A").unwrap().as_dict().unwrap();
            String::from_utf8(action.get(b"URI").unwrap().as_str().unwrap().into()).unwrap()
        };
        assert_eq!(links.map(address).collect::<Vec<_>>(), wanted);
        assert_eq!(page.text(), "See the shop (example.com/a b?é).");
    }
}

#[test]
fn each_version_of_a_class_set_is_a_booklet_of_its_own() {
    let desk = Desk::new();
    desk.ok("sheet --versions 2 --fold booklet --level easy --no-small-print");
    let sides: Vec<String> = desk.pdf("sheet.pdf").pages.iter().map(|page| page.text()).collect();
    let heads = |side: &String| ["Sheet 1", "Sheet 2", "Answers"].map(|head| side.contains(head));
    let found: Vec<[bool; 3]> = sides.iter().map(heads).collect();
    assert_eq!(
        found[..4],
        [[true, false, false], [true, false, false], [false, true, false], [false, true, false]]
    );
    assert!(found[4][2]);
}

#[test]
fn a_book_is_never_written_over_one_of_its_own_pages() {
    let desk = Desk::with_book("count = 1");
    desk.ok("build --out-dir .");
    let page = desk.read("b.pdf");
    desk.set_book("count = 1\nback_matter = ['b.pdf']");
    desk.fails("build --out-dir .", 2, "one of its pages");
    assert!(desk.read("b.pdf") == page);
}
