//! Markdown as other programs export it, and quotation marks, as they reach the PDF.

use super::Desk;
use super::pdf::{Glyph, Page};

/// With one of the sample books, whose only page of its own is the Markdown file of its name.
fn with_case(name: &str) -> Desk {
    let desk = Desk::new();
    desk.copy(&format!("tests/data/cases/{name}.toml"), "books.toml");
    desk.copy(&format!("tests/data/cases/{name}.md"), &format!("{name}.md"));
    desk.ok("build");
    desk
}

fn with_page(keys: &str, markdown: &str) -> Desk {
    let desk =
        Desk::with_book(&format!("count = 1\nlevel = 'easy'\nfront_matter = 'a.md'\n{keys}"));
    desk.write("a.md", markdown);
    desk
}

/// The glyphs of the first `words` on a page.
fn glyphs<'a>(page: &'a Page, words: &str) -> &'a [Glyph] {
    let is_it = |own: &&[Glyph]| own.iter().map(|glyph| glyph.character).eq(words.chars());
    page.glyphs.windows(words.chars().count()).find(is_it).expect(words)
}

#[test]
fn a_picture_that_google_docs_embedded_is_printed() {
    let pdf = with_case("embedded-picture").pdf("out/embedded-picture.pdf");
    let [picture] = pdf.images()[..] else { panic!("not one picture") };
    let side = |key: &str| picture.dict.get(key.as_bytes()).unwrap().as_i64().unwrap();
    assert_eq!((side("Width"), side("Height")), (120, 180));
    assert_eq!(pdf.pages[0].text(), "SudokuWelcome1");
    assert!(pdf.pages[0].operators.iter().any(|name| name == "Do"));
}

#[test]
fn anchors_are_left_out_and_strikes_boxes_and_footnotes_are_drawn() {
    let desk = with_case("heading-ids");
    assert_eq!(
        desk.copied("out/heading-ids.pdf")[0],
        "Sudoku Welcome Use a pen pencil. 1 Before you start Find a rubber Make tea 1A soft one is best. 1"
    );
    let page = &desk.pdf("out/heading-ids.pdf").pages[0];
    let [stop, mark] = glyphs(page, ".1") else { unreachable!() };
    assert!(mark.size < stop.size * 0.8 && mark.y < stop.y - 1.0);
    assert!(glyphs(page, "A soft")[0].y > page.height * 0.85);

    // The points of each shape that lies level with some words.
    let beside = |words: &str| {
        let y = glyphs(page, words)[0].y;
        let shapes = page.shapes.iter().map(|shape| &shape.points);
        Vec::from_iter(shapes.filter(|own| own.iter().all(|point| (point.1 - y).abs() < 6.0)))
    };
    let (pen, pencil) = (glyphs(page, "pen"), glyphs(page, "pencil"));
    let [strike] = beside("pen")[..] else { panic!("not one line") };
    assert!(strike[0].0 < pen[0].x && (pen[2].x..pencil[0].x).contains(&strike[1].0));
    assert_eq!((beside("Find").len(), beside("Make").len()), (1, 2));
}

#[test]
fn the_text_in_tags_is_printed_and_no_tag_or_comment_is() {
    let desk = with_case("html-bits");
    let page = &desk.pdf("out/html-bits.pdf").pages[0];
    assert_eq!(
        Vec::from_iter(page.copied.trim().lines()),
        ["Sudoku", "Tips", "Start with the fullest row.", "One line", "and the next.", "1"]
    );
}

#[test]
fn emoji_are_printed_and_one_of_several_parts_is_one_sign() {
    let page = &with_case("emoji").copied("out/emoji.pdf")[0];
    assert!(page.contains("💡 If you liked it, say so: ⭐⭐⭐⭐⭐"), "{page}");

    let desk = with_page("", "👨\u{200d}🚀1\u{fe0f}\u{20e3}🇩🇪");
    desk.ok("build");
    let page = &desk.pdf("out/b.pdf").pages[0];
    assert_eq!(page.glyphs.iter().filter(|glyph| glyph.font.contains("NotoEmoji")).count(), 3);
}

#[test]
fn stars_and_other_ornaments_are_printed() {
    let desk = with_page("", "★★★☆☆ ❦ ☞ ➤");
    desk.ok("build");
    assert_eq!(desk.copied("out/b.pdf")[0], "★★★☆☆ ❦ ☞ ➤");
}

#[test]
fn each_footnote_starts_on_the_page_of_its_mark_and_under_all_the_text() {
    let paragraph = |n: usize| {
        format!(
            "{} mark{n}x[^{n}]\n\n[^{n}]: note{n}x {}\n\n",
            "text ".repeat(40),
            "small ".repeat(n * n)
        )
    };
    let markdown: String = (1..=20).map(paragraph).collect();
    for keys in ["paper = 'a5'", "large_print = true"] {
        let desk = with_page(keys, &format!("# Title\n\n{markdown}"));
        assert_eq!(desk.feed("build", "").err, "");
        let (pdf, pages) = (desk.pdf("out/b.pdf"), desk.copied("out/b.pdf"));
        let page_of = |word: String| pages.iter().position(|page| page.contains(&word)).unwrap();
        for n in 1..=20 {
            assert_eq!(page_of(format!("mark{n}x")), page_of(format!("note{n}x")), "{n}");
        }
        assert_eq!(pages.concat().matches("small").count(), (1..=20).map(|n| n * n).sum::<usize>());
        for page in pdf.pages.iter().filter(|page| page.text().contains("small")) {
            let top = glyphs(page, "small")[0].y;
            let text = page
                .glyphs
                .windows(2)
                .filter(|own| own[0].character == 'x' && own[1].character == 't');
            assert!(text.into_iter().all(|own| own[0].y < top - own[0].size));
        }
    }
}

#[test]
fn a_footnote_with_no_mark_gets_a_warning() {
    let desk = with_page("", "# Title\n\nText.\n\n[^old]: Forgotten words.");
    desk.fails("build", 0, "put `[^old]` in its text");
    assert!(!desk.copied("out/b.pdf").concat().contains("Forgotten"));
}

#[test]
fn a_caption_stays_under_its_picture_and_an_alert_is_in_the_book_s_language() {
    let pictures = "![](a.png \"Caption\"){width=60%}\n\n".repeat(7);
    let desk = with_page("language = 'de'", &format!("> [!TIP]\n> Text\n\n{pictures}"));
    desk.copy("tests/images/classic.png", "a.png");
    desk.ok("build");
    let pdf = desk.pdf("out/b.pdf");
    assert!(pdf.pages[0].text().contains("TippText"));
    for page in &pdf.pages {
        let pictures = page.operators.iter().filter(|name| *name == "Do").count();
        assert_eq!(page.text().matches("Caption").count(), pictures);
    }
}

#[test]
fn quotes_follow_the_language_in_every_text_of_a_spec() {
    let keys = r#"language = 'de'
        title = '"Titel"'
        subtitle = "Geht's"
        author = "O'Neil"
        introduction = '"Vorwort" 6\"'
        labels = { answers = '"Lösung"' }
        printer = 'kdp'
        paper = '6x9in'
        front_matter = ['title', 'introduction', 'a.md']
        cover = { blurb = '*"Klappe"*' }
        section = [{ title = '"Teil"', count = 40, level = 'easy' }]"#;
    let desk = Desk::with_book(keys);
    desk.write("a.md", "Für \"dich\"");
    desk.ok("build");
    let inside = desk.copied("out/b.pdf").concat();
    for text in ["„Titel“", "Geht’s", "O’Neil", "„Vorwort“ 6\"", "„Lösung“", "„Teil“", "„dich“"]
    {
        assert!(inside.contains(text), "{text}");
    }
    let cover = desk.copied("out/b-cover.pdf").concat().to_lowercase();
    assert!(["„titel“", "o’neil", "„klappe“"].iter().all(|text| cover.contains(text)), "{cover}");
}

#[test]
fn a_language_file_has_its_own_marks_or_those_of_its_tag_or_none() {
    for (file, wanted) in [
        ("double_quotes = '»{text}«'", "»it’s«"),
        ("tag = 'de-AT'", "„it’s“"),
        ("tag = 'pl'", "\"it’s\""),
    ] {
        let desk = with_page("language = 'own.toml'", "\"it's\"");
        desk.write("own.toml", file);
        desk.ok("build");
        assert_eq!(desk.copied("out/b.pdf")[0], wanted);
    }
    with_page("labels = { double_quotes = '»«' }", "a").fails("build", 2, "needs {text}");
}
