//! Each requirement of PDF/X-1a:2001, read back from the files. No validator was to be had.

use super::Desk;
use super::pdf::{Pdf, string};
use super::picture::Picture;
use super::printers::paperback;
use lopdf::{Dictionary, Object};

/// Every name and key in an object.
fn names(object: &Object, found: &mut Vec<String>) {
    match object {
        Object::Name(name) => found.push(String::from_utf8_lossy(name).into()),
        Object::Array(items) => items.iter().for_each(|item| names(item, found)),
        Object::Dictionary(entries) | Object::Stream(lopdf::Stream { dict: entries, .. }) => {
            for (key, value) in entries {
                found.push(String::from_utf8_lossy(key).into());
                names(value, found);
            }
        }
        _ => {}
    }
}

fn text(about: &Dictionary, key: &str) -> String {
    string(about.get(key.as_bytes()).unwrap_or_else(|_| panic!("no {key}")))
}

/// Reading it has already shown that every font is embedded.
pub fn assert_is_pdf_x(Pdf { file, pages }: &Pdf) {
    assert_eq!(file.version, "1.3");
    assert!(
        !file.trailer.has(b"Encrypt")
            && file.trailer.get(b"ID").unwrap().as_array().unwrap().len() == 2
    );
    let info = file.trailer.get_deref(b"Info", file).unwrap().as_dict().unwrap();
    assert_eq!(text(info, "GTS_PDFXVersion"), "PDF/X-1:2001");
    assert_eq!(text(info, "GTS_PDFXConformance"), "PDF/X-1a:2001");
    assert!(!text(info, "Title").is_empty());
    for key in ["CreationDate", "ModDate"] {
        assert_eq!(text(info, key), "D:20010101000000Z00'00'");
    }
    assert_eq!(info.get(b"Trapped").unwrap().as_name().unwrap(), b"False");

    // These came with later versions of PDF.
    assert!(
        ["ViewerPreferences", "Lang"]
            .iter()
            .all(|key| !file.catalog().unwrap().has(key.as_bytes()))
    );

    let intents = file.catalog().unwrap().get(b"OutputIntents").unwrap().as_array().unwrap();
    let [Object::Dictionary(intent)] = &intents[..] else { panic!("one output intent") };
    assert_eq!(intent.get(b"S").unwrap().as_name().unwrap(), b"GTS_PDFX");
    assert_eq!(text(intent, "OutputConditionIdentifier"), "CGATS TR 001");
    assert_eq!(text(intent, "RegistryName"), "http://www.color.org");

    let mut found = vec![];
    file.objects.values().for_each(|object| names(object, &mut found));
    let forbidden = "DeviceRGB ICCBased CalRGB Lab DestOutputProfile SMask Group ca CA BM Annots JavaScript OCProperties ObjStm XRef LZWDecode JPXDecode OpenType ArtBox";
    for name in forbidden.split(' ') {
        assert!(!found.iter().any(|own| own == name), "it has /{name}");
    }
    for page in pages {
        let [media, bleed, trim] =
            ["MediaBox", "BleedBox", "TrimBox"].map(|name| page.inches(name));
        assert!((0..2).all(|at| media[at] <= bleed[at] && bleed[at] <= trim[at]));
        assert!((2..4).all(|at| media[at] >= bleed[at] && bleed[at] >= trim[at]));
        for colour in &page.colours {
            assert!(colour.len() != 3 && colour.iter().sum::<f32>() <= 2.4, "{colour:?}");
        }
    }
}

#[test]
fn ingram_gets_pdf_x_inside_and_out_with_black_text_and_no_more_than_its_ink() {
    let desk = Desk::new();
    // Its darkest corner would take nearly 300% from a usual profile.
    let photo = Picture::from_fn(64, 64, |x, y| [x as u8 * 4, y as u8 * 4, (x * y % 64) as u8]);
    desk.write("photo.jpg", photo.jpeg(1));
    desk.write("logo.png", photo.png(1));
    desk.write("inks.jpg", super::colour::cmyk_jpeg([255; 4], None));
    desk.write("links.md", "[A shop](https://example.com)\n\n![](photo.jpg)");
    let book = "printer = 'ingram'\npaper = '6x9in'\ncount = 30\ntheme = 'modern'\nisbn = '9780306406157'\nlogo = 'logo.png'\nback_matter = 'links.md'";
    let cover = "[book.cover]\ndesign = 'literary'\nspine = '0.1in'\nbarcode = true\npicture = 'photo.jpg'\nback_picture = 'inks.jpg'";
    for ink in ["black", "colour"] {
        desk.set_book(&format!("{book}\nink = '{ink}'\n{cover}"));
        desk.ok("build");
        let (inside, cover) = (desk.pdf("out/b.pdf"), desk.pdf("out/b-cover.pdf"));
        for (pdf, images, has_colour) in [(&inside, 2, ink == "colour"), (&cover, 3, true)] {
            assert_is_pdf_x(pdf);
            assert_eq!(pdf.pages[0].colours.iter().any(|colour| colour.len() == 4), has_colour);
            assert_eq!(pdf.images().len(), images);
            for image in pdf.images() {
                let space = image.dict.get(b"ColorSpace").unwrap().as_name().unwrap();
                assert_eq!(space, if has_colour { b"DeviceCMYK" } else { b"DeviceGray" });
                let samples = image.decompressed_content().unwrap();
                let total =
                    |pixel: &[u8]| pixel.iter().map(|&ink| f32::from(ink) / 2.55).sum::<f32>();
                assert!(!has_colour || samples.chunks(4).all(|pixel| total(pixel) <= 240.0));
            }
            // Running text and the puzzles' digits are in black ink alone.
            let glyphs = pdf.pages.iter().flat_map(|page| &page.glyphs);
            let is_dark = |colour: &[f32]| colour.len() == 4 && colour[3] > 0.9;
            assert!(glyphs.clone().filter(|glyph| glyph.colour == [0.0]).count() > 100);
            assert!(!glyphs.into_iter().any(|glyph| is_dark(&glyph.colour)));
        }
    }
    let before = desk.read("out/b-cover.pdf");
    desk.ok("build");
    assert!(desk.read("out/b-cover.pdf") == before);
}

#[test]
fn any_book_can_ask_for_it_or_do_without() {
    let desk = Desk::with_book(
        "pdf = 'x-1a'\ntheme = 'children'\ncount = 4\nanswers = 'separate'\n[book.cover]",
    );
    desk.ok("build");
    for name in ["b", "b-answers", "b-cover"] {
        assert_is_pdf_x(&desk.pdf(&format!("out/{name}.pdf")));
    }
    let desk = paperback("ingram", 20, "pdf = 'plain'");
    desk.fails("build", 0, "warning[pdf-x]: IngramSpark requires PDF/X");
    assert!(!desk.pdf("out/b.pdf").file.catalog().unwrap().has(b"OutputIntents"));
}

#[test]
fn a_user_s_page_is_converted_to_it() {
    let desk = Desk::new();
    let with_page = |keys: &str| {
        desk.set_book(&format!(
            "paper = '6x9in'\nmargins = '1in'\ncount = 1\nanswers = 'none'\n{keys}"
        ));
        desk.ok("build");
        desk.write("own.pdf", desk.read("out/b.pdf"));
        desk.set_book("printer = 'ingram'\npaper = '6x9in'\ncount = 30\nink = 'colour'\nback_matter = 'own.pdf'");
    };
    for keys in ["theme = 'children'", "theme = 'children'\npdf = 'x-1a'"] {
        with_page(keys);
        desk.ok("build");
        let pdf = desk.pdf("out/b.pdf");
        assert_is_pdf_x(&pdf);
        let colours = pdf.form_colours();
        assert!(
            colours.iter().any(|colour| colour.len() == 4)
                && colours.iter().all(|colour| colour.len() != 3)
        );
    }
}

#[test]
fn files_that_differ_anywhere_have_different_ids() {
    let desk = Desk::new();
    let mut ids = vec![];
    // These change only a picture's pixels, only the metadata, and only the boxes.
    for (grey, keys) in [(0, ""), (1, ""), (1, "author = 'Me'"), (1, "bleed = true"), (0, "")] {
        desk.write("page.png", Picture::from_fn(4, 4, |_, _| [grey; 3]).png(1));
        desk.set_book(&format!("count = 1\nfront_matter = 'page.png'\n{keys}"));
        desk.ok("build");
        ids.push(desk.pdf("out/b.pdf").file.trailer.get(b"ID").unwrap().clone());
    }
    assert!((0..4).all(|at| !ids[..at].contains(&ids[at])) && ids[4] == ids[0]);
}
