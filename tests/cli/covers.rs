//! Covers, as they are printed.

use super::picture::Picture;
use super::printers::paperback;
use super::{Desk, number};
use std::process::Command;

fn front(desk: &Desk, dpi: usize) -> Picture {
    desk.ok(&format!("export --pages front --dpi {dpi}"));
    Picture::read(&desk.read("out/b/front.png"))
}

#[test]
#[ignore = "needs Poppler and zbarimg"]
fn a_scanner_reads_the_isbn_from_the_cover() {
    for (printer, design, isbn, wanted) in [
        ("kdp", "bold", "978-0-306-40615-7", "9780306406157"),
        ("ingram", "playful", "ISBN 0-8044-2957-X", "9780804429573"),
        ("lulu", "literary", "979 8 6024 0545 3", "9798602405453"),
    ] {
        let cover = format!("[book.cover]\ndesign = '{design}'\nbarcode = true\nspine = '0.1in'");
        let desk = paperback(printer, 32, &format!("isbn = '{isbn}'\n{cover}"));
        for dpi in [150, 300] {
            desk.write("cover.png", Picture::rendered_png(&desk, "out/b-cover.pdf", 1, dpi));
            let read = Command::new("zbarimg")
                .args(["-q", "--nodbus"])
                .arg(desk.path("cover.png"))
                .output();
            let read = String::from_utf8(read.expect("zbarimg is installed").stdout).unwrap();
            assert_eq!(read.trim(), format!("EAN-13:{wanted}"));
        }
    }
}

#[test]
fn the_barcode_is_thirty_black_bars_and_its_number() {
    let desk = paperback(
        "ingram",
        20,
        "isbn = '978-0-306-40615-7'\n[book.cover]\nbarcode = true\nspine = '0.05in'",
    );
    let pdf = desk.pdf("out/b-cover.pdf");
    let page = &pdf.pages[0];
    let is_within =
        |x: f32, y: f32| (4.13..5.87).contains(&(x / 72.0)) && (7.88..8.87).contains(&(y / 72.0));
    let glyphs: Vec<_> = page.glyphs.iter().filter(|glyph| is_within(glyph.x, glyph.y)).collect();
    let text: String = glyphs.iter().map(|glyph| glyph.character).collect();
    assert_eq!(text, "ISBN 978-0-306-40615-79780306406157");
    assert!(glyphs.iter().all(|glyph| glyph.colour == [0.0]) && pdf.images().is_empty());
    assert_eq!(page.points.iter().filter(|&&(x, y)| is_within(x, y)).count(), 30 * 4);
}

#[test]
fn a_picture_is_shaded_under_the_title_only_as_much_as_it_needs() {
    let desk = Desk::with_book(
        "paper = 'a6'\ncount = 1\ntitle = 'Title'\n[book.cover]\ndesign = 'picture'\npicture = 'photo.png'",
    );
    // White on a grey of 118 has a contrast of 4.5.
    for (grey, behind_title) in [(255, 95..=118), (160, 95..=118), (60, 60..=60)] {
        desk.write("photo.png", Picture::from_fn(100, 140, |_, _| [grey; 3]).png(1));
        let front = front(&desk, 30);
        assert!(
            behind_title.contains(&front.at(0.1, 0.15)[1]),
            "{grey}: {:?}",
            front.at(0.1, 0.15)
        );
        assert_eq!(front.at(0.5, 0.55), [grey; 3]);
    }
}

#[test]
fn black_text_gets_a_white_shade_and_a_white_logo_a_warning() {
    let cover = "[book.cover]\ndesign = 'picture'\npicture = 'photo.png'\ntext_colour = 'black'";
    let desk = Desk::with_book(&format!("paper = 'a6'\ncount = 1\nlogo = 'logo.png'\n{cover}"));
    desk.write("photo.png", Picture::from_fn(100, 140, |_, _| [20; 3]).png(1));
    desk.write("logo.png", Picture::from_fn(9, 9, |_, _| [255; 3]).png(1));
    desk.fails("build", 0, "logo.png is nearly all white");
    assert!((116..140).contains(&front(&desk, 30).at(0.1, 0.15)[1]));
}

#[test]
fn a_blurb_that_needs_the_logo_s_room_gets_it() {
    let blurb = "Some words. ".repeat(120);
    let desk = Desk::with_book(&format!(
        "printer = 'lulu'\npaper = '4.25x6.875in'\ncount = 40\nlevel = 'easy'\nlogo = 'logo.png'\n[book.cover]\nblurb = '{blurb}'"
    ));
    desk.write("logo.png", Picture::from_fn(900, 300, |_, _| [0; 3]).png(1));
    desk.fails("build", 0, "no room for the logo");
    assert_eq!(desk.pdf("out/b-cover.pdf").pages[0].text().matches("words.").count(), 120);
}

#[test]
fn each_picture_goes_where_its_key_says() {
    let [red, blue] = [[120, 0, 0], [0, 0, 120]];
    let desk = Desk::new();
    desk.write("red.png", Picture::from_fn(9, 9, |_, _| red).png(1));
    desk.write("blue.png", Picture::from_fn(9, 9, |_, _| blue).png(1));
    desk.write(
        "both.png",
        Picture::from_fn(120, 90, |x, _| if x < 60 { red } else { blue }).png(1),
    );
    for (keys, spine) in [
        ("back_picture = 'red.png'\npicture = 'blue.png'", [0, 90, 0]),
        ("wrap_picture = 'both.png'", blue),
    ] {
        desk.set_book(&format!("printer = 'kdp'\npaper = '6x9in'\ncount = 1\n[book.cover]\ncolour = '#005a00'\nspine = '1in'\n{keys}"));
        desk.ok("export --pages cover --dpi 20");
        let cover = Picture::read(&desk.read("out/b/cover.png"));
        assert_eq!([0.01, 0.52, 0.99].map(|across| cover.at(across, 0.99)), [red, spine, blue]);
    }
    // At home there is only the front, whichever way up the picture is stored.
    let sideways = Picture::from_fn(90, 120, |_, y| if y < 60 { blue } else { red });
    desk.write("turned.png", sideways.png(6));
    for name in ["both", "turned"] {
        desk.set_book(&format!(
            "paper = '6x9in'\ncount = 1\n[book.cover]\nwrap_picture = '{name}.png'"
        ));
        assert_eq!([0.1, 0.9].map(|across| front(&desk, 20).at(across, 0.6)), [blue; 2], "{name}");
    }
}

#[test]
fn at_home_the_cover_can_be_the_first_page() {
    let desk = Desk::with_book(
        "title = 'Mine'\ncount = 2\nfront_matter = ['cover', 'title']\n[book.cover]\ndesign = 'bold'",
    );
    let run = desk.feed("build --format json", "");
    assert_eq!(run.err, "");
    let report: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    let pdf = desk.pdf("out/b.pdf");
    assert!(pdf.pages[0].text().contains("MINE") && pdf.pages[1].text().is_empty());
    assert!(pdf.pages[2].text().contains("Mine") && number(&report["puzzles"][0]["page"]) == 5);
    assert!(!desk.path("out/b-cover.pdf").exists());
}

#[test]
fn a_listed_design_saved_as_a_file_makes_the_same_cover() {
    let desk = Desk::new();
    let listed = desk.ok("list covers");
    let names: Vec<&str> =
        listed.lines().skip(1).filter_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(names, ["classic", "bold", "literary", "playful", "picture"]);
    let mut covers = vec![];
    for name in names {
        desk.write("mine.toml", desk.ok(&format!("list covers {name}")));
        let [built_in, own] = [name, "mine.toml"].map(|design| {
            desk.set_book(&format!("count = 1\n[book.cover]\ndesign = '{design}'"));
            desk.ok("build");
            desk.read("out/b-cover.pdf")
        });
        assert!(built_in == own && !covers.contains(&own));
        covers.push(own);
    }
}
