//! The user's fonts, and text as it is copied from the PDF.

use super::Desk;
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

/// Its digits are upright bars. They are 40 units wide at its default weight of 100, and 40 wider
/// for each 100 more.
const VARIABLE: &str = "tests/data/variable-bars.ttf";

#[test]
fn one_variable_font_is_embedded_at_a_regular_and_at_a_bold_weight() {
    let desk = Desk::with_book("count = 1\nfonts = { regular = 'v.ttf', bold = 'v.ttf' }");
    desk.copy(VARIABLE, "v.ttf");
    assert_eq!(desk.feed("build", "").err, "");
    let file = desk.pdf("out/b.pdf").file;
    let descriptors = file.objects.values().filter_map(|object| object.as_dict().ok());
    let bar_width = |descriptor: &lopdf::Dictionary| {
        let name = descriptor.get(b"FontName").ok()?.as_name().unwrap();
        let bytes = descriptor
            .get_deref(b"FontFile2", &file)
            .unwrap()
            .as_stream()
            .unwrap()
            .get_plain_content()
            .unwrap();
        let font = FontRef::new(&bytes).unwrap();
        let ink =
            font.glyph_metrics(Size::unscaled(), LocationRef::default()).bounds(1u16.into())?;
        name[7..].starts_with(b"Bars").then_some((ink.x_max - ink.x_min) as i32)
    };
    let mut widths: Vec<i32> = descriptors.filter_map(bar_width).collect();
    widths.sort_unstable();
    assert_eq!(widths, [160, 280]);
}

#[test]
fn a_bold_font_that_is_no_heavier_leaves_the_givens_in_the_built_in_bold() {
    let desk = Desk::with_book("count = 1\nfonts = { regular = 'f.ttf', bold = 'f.ttf' }");
    desk.copy("fonts/SourceSerif4-Regular.ttf", "f.ttf");
    desk.fails("build", 0, "no heavier than the regular one");
    let (report, pdf) = (desk.build(), desk.pdf("out/b.pdf"));
    let puzzle = &report["puzzles"][0];
    let bold = pdf
        .page(&puzzle["answer_page"])
        .grid(&puzzle["answer_box"], |glyph| glyph.font.contains("Semibold"));
    assert_eq!(puzzle["clues"], bold);
}

#[test]
fn a_font_is_refused_if_its_licence_forbids_what_a_pdf_needs() {
    let desk = Desk::with_book("count = 1\nfonts = { fallback = 'f.ttf' }");
    desk.copy(VARIABLE, "f.ttf");
    let mut font = desk.read("f.ttf");
    let entry = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(font[entry + 8..][..4].try_into().unwrap()) as usize;
    for (fs_type, is_allowed) in
        [(0u16, true), (4, true), (8, true), (6, true), (2, false), (0x100, false), (0x208, false)]
    {
        font[table + 8..][..2].copy_from_slice(&fs_type.to_be_bytes());
        desk.write("f.ttf", &font);
        let run = desk.feed("build", "");
        assert_eq!(
            (run.status == 0, run.err.contains("forbids embedding")),
            (is_allowed, !is_allowed)
        );
    }
}

#[test]
fn text_is_copied_as_it_was_typed() {
    // An accent with a glyph of its own; two of them; and characters that share a glyph.
    for text in [
        "Судо\u{301}ку оно",
        "q\u{323}\u{307} i\u{304}\u{301}x ij",
        "Δ∆ µμ a\u{a0}b c-d‐e",
        "g\u{303} g",
    ] {
        let text: String = unicode_normalization::UnicodeNormalization::nfc(text).collect();
        let desk =
            Desk::with_book(&format!("count = 1\ntitle = '{text}'\nintroduction = '{text}'"));
        desk.ok("build");
        for page in &desk.pdf("out/b.pdf").pages[..2] {
            assert!(page.copied.contains(&text), "{text}: {}", page.copied);
        }
    }
}

/// With one of the sample books, and the font that it names in each of its forms.
fn with_case(name: &str) -> Desk {
    let desk = Desk::new();
    desk.copy(&format!("tests/data/cases/{name}.toml"), "books.toml");
    desk.copy("tests/data/cases/blocks.ttf", "blocks.ttf");
    desk.copy("tests/data/cases/blocks.woff2", "blocks.woff2");
    desk.copy("tests/data/blocks.woff", "blocks.woff");
    desk
}

#[test]
fn a_font_s_wide_space_for_tables_is_not_used_between_words() {
    let desk = with_case("font-spaces");
    desk.ok("build");
    let page = &desk.pdf("out/font-spaces.pdf").pages[0];
    let [before, space, after] = &page.glyphs[3..6] else { unreachable!() };
    assert_eq!([before.character, space.character, after.character], ['e', ' ', 'C']);
    // Each letter is half an em wide.
    let width = (after.x - before.x) / space.size - 0.5;
    assert!((width - 0.25).abs() < 0.005, "{width}");
}

#[test]
fn a_web_font_prints_as_its_ttf_does_whatever_it_is_called() {
    let desk = with_case("woff2");
    let glyphs = |font: &str| {
        desk.write("blocks.woff2", desk.read(font));
        desk.ok("build");
        let pdf = desk.pdf("out/woff2.pdf");
        let glyphs = pdf.pages.iter().flat_map(|page| &page.glyphs);
        Vec::from_iter(glyphs.map(|own| (own.character, own.x, own.y, own.font[7..].to_owned())))
    };
    let [woff2, woff, ttf] = ["blocks.woff2", "blocks.woff", "blocks.ttf"].map(glyphs);
    assert!(ttf.iter().any(|(.., font)| font.starts_with("Blocks")));
    assert!(woff2 == ttf && woff == ttf);
}

#[test]
fn a_web_font_is_refused_if_it_is_damaged_or_would_unpack_past_the_limit() {
    // Where each format gives the size of all its tables, or of the first.
    for (font, size) in [("blocks.woff2", 16), ("blocks.woff", 56)] {
        let desk = with_case("woff2");
        let mut bytes = desk.read(font);
        desk.write("blocks.woff2", &bytes[..bytes.len() / 2]);
        desk.fails("build", 2, "cannot be unpacked");
        bytes[size] = 0xf0;
        desk.write("blocks.woff2", bytes);
        desk.fails("build", 2, "more than the limit of 128 MiB");
    }
}
