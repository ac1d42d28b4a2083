//! Small reference pictures of real pages. After a deliberate change to the look, run the tests
//! with `UPDATE_IMAGES=1`, and look at the new pictures before committing them.

use super::{Desk, project};
use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use image::{GrayImage, RgbImage};

pub fn render(pdf: Vec<u8>, page: usize) -> RgbImage {
    let pdf = Pdf::new(pdf).unwrap();
    let settings = hayro::PixmapSettings { x_scale: 0.7, y_scale: 0.7, bg_color: WHITE };
    let pixmap = hayro::render(
        &pdf.pages()[page - 1],
        &Default::default(),
        &Default::default(),
        &Default::default(),
        &settings,
    );
    let channels = pixmap.data().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
    RgbImage::from_raw(pixmap.width().into(), pixmap.height().into(), channels).unwrap()
}

fn green(page: RgbImage) -> GrayImage {
    GrayImage::from_fn(page.width(), page.height(), |x, y| [page.get_pixel(x, y).0[1]].into())
}

#[test]
fn pages_look_as_they_did() {
    // Frozen puzzles, so that only a change to the drawing shows.
    let desk = Desk::with_format_1();
    let own_look = "theme = \"theme.toml\"\nlanguage = \"language.toml\"\nhints = true\n";
    let spec = desk.text("books.toml").replace(own_look, "");
    for (name, keys, puzzle, field) in [
        ("classic", "", 0, "page"),
        ("answers", "", 0, "answer_page"),
        ("suko-modern", "theme = 'modern'", 8, "page"),
        ("killer-children", "theme = 'children'", 16, "page"),
    ] {
        desk.write("books.toml", format!("[defaults]\n{keys}\n{spec}"));
        let page = super::number(&desk.build()["puzzles"][puzzle][field]);
        let (found, path) = (
            green(render(desk.read("out/every-kind.pdf"), page)),
            project(&format!("tests/images/{name}.png")),
        );
        if std::env::var_os("UPDATE_IMAGES").is_some() {
            found.save(&path).unwrap();
        }
        let expected = image::open(&path).unwrap().into_luma8();
        let changed = found
            .pixels()
            .zip(expected.pixels())
            .filter(|(a, b)| a.0[0].abs_diff(b.0[0]) > 24)
            .count();
        assert!(
            found.dimensions() == expected.dimensions() && changed < 20,
            "{name}: {changed} pixels changed"
        );
    }
}
