//! The formats of the user's pictures, and what of their files reaches the book.

use super::Desk;
use super::picture::Picture;

#[test]
fn nothing_of_a_photo_but_its_pixels_is_published() {
    let desk = Desk::with_case("photo");
    assert!(desk.read("photo-with-gps.jpg").windows(7).any(|word| word == b"PRIVATE"));
    desk.write(
        "books.toml",
        desk.text("books.toml") + "[book.cover]\npicture = 'photo-with-gps.jpg'",
    );
    desk.ok("build");
    for pdf in ["out/photo.pdf", "out/photo-cover.pdf"].map(|name| desk.pdf(name)) {
        assert_eq!(pdf.images()[0].dict.get(b"Filter").unwrap().as_name().unwrap(), b"DCTDecode");
        assert!(!pdf.holds(b"PRIVATE") && !pdf.holds(b"Exif"));
    }
}

#[test]
fn a_picture_is_told_by_its_content_whatever_it_is_called() {
    let first_page = |desk: &Desk, name: &str| {
        desk.ok("export --pages 1 --dpi 30");
        Picture::read(&desk.read(&format!("out/{name}/page-1.png")))
    };
    let webp = first_page(&Desk::with_case("webp"), "webp");
    let desk = Desk::with_case("jfif");
    let jfif = first_page(&desk, "jfif");
    assert!(
        (60..200).contains(&jfif.at(0.52, 0.5)[0]) && jfif.pixels.iter().any(|pixel| pixel[0] < 60)
    );
    assert!(
        webp.pixels.iter().zip(&jfif.pixels).all(|(one, other)| one[0].abs_diff(other[0]) < 16)
    );
    for name in ["download.bin", "photo.png", "scan.pdf"] {
        desk.write(name, desk.read("picture.webp"));
        desk.set_book(&format!("count = 1\nlevel = 'easy'\npaper = 'a5'\nfront_matter = '{name}'"));
        assert!(first_page(&desk, "b").pixels == webp.pixels, "{name}");
    }
}

#[test]
fn a_heic_photo_is_refused_by_name_with_the_way_to_get_a_jpeg() {
    let desk = Desk::with_case("heic");
    desk.fails("build", 2, "it is a HEIC photo");
    desk.fails("build", 2, "export it as a JPEG");
}

#[test]
fn an_svg_logo_is_vectors_at_the_foot_of_the_title_page() {
    let desk = Desk::with_case("svg");
    desk.ok("build");
    let pdf = desk.pdf("out/svg.pdf");
    let count = |operator: &str| {
        pdf.form_operations().iter().filter(|own| own.operator == operator).count()
    };
    assert!(pdf.images().is_empty() && count("S") == 1 && count("c") >= 4);
    desk.ok("export --pages 1 --dpi 50");
    let page = Picture::read(&desk.read("out/svg/page-1.png"));
    let foot = &page.pixels[page.pixels.len() * 2 / 3..];
    assert!(foot.iter().filter(|pixel| pixel[0] < 60).count() > 30);
}

#[test]
fn an_svg_serves_on_a_cover_in_cells_and_in_markdown_and_is_grey_in_a_black_book() {
    let desk = Desk::new();
    let colours = ["red", "green", "blue", "orange"];
    for colour in colours {
        let shape = format!("<circle cx='48' cy='48' r='40' fill='{colour}'/>");
        desk.write(
            &format!("{colour}.svg"),
            format!("<svg xmlns='http://www.w3.org/2000/svg' width='96' height='96'>{shape}</svg>"),
        );
    }
    desk.write("page.md", "![](red.svg)");
    let files = colours.map(|colour| format!("{colour}.svg"));
    desk.set_book(&format!(
        "printer = 'kdp'\npaper = '6x9in'\nsize = 4\ncount = 24\nper_page = 1\nlevel = 'easy'\npictures = {files:?}\n\
         front_matter = 'page.md'\n[book.cover]\npicture = 'blue.svg'"
    ));
    assert!(!desk.feed("build", "").err.contains("ppi"));
    let inside = desk.pdf("out/b.pdf");
    assert!(inside.images().is_empty() && inside.form_colours().iter().map(Vec::len).eq([1; 4]));
    desk.ok("export --pages cover --dpi 20");
    let cover = Picture::read(&desk.read("out/b/cover.png"));
    assert!(cover.pixels.iter().filter(|[red, _, blue]| *red < 60 && *blue > 200).count() > 1000);
}
