//! The cover's picture.

use super::Desk;
use super::picture::Picture;

const QUARTERS: [[u8; 3]; 4] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]];

fn desk() -> Desk {
    Desk::with_book("paper = 'a6'\ncount = 1\n[book.cover]\ntitle = ''\npicture = 'photo'")
}

fn photo() -> Picture {
    Picture::from_fn(320, 240, |x, y| QUARTERS[x / 160 + y / 120 * 2])
}

#[test]
fn a_picture_that_is_cut_short_anywhere_is_refused() {
    let desk = desk();
    let jpeg = photo().jpeg(1);
    let png = photo().png(1);
    for tenths in 1..10 {
        let [cut_jpeg, cut_png] = [&jpeg, &png].map(|whole| &whole[..whole.len() * tenths / 10]);
        // A repair tool may have added the mark that ends a JPEG.
        for bytes in [cut_jpeg, &[cut_jpeg, b"\xff\xd9"].concat(), cut_png] {
            desk.write("photo", bytes);
            desk.fails("build", 2, "as a picture");
        }
    }
    // Phones put more data after the end.
    desk.write("photo", [&jpeg[..], b"more"].concat());
    desk.ok("build");
}

#[test]
fn a_picture_of_too_many_pixels_is_refused_with_the_limit() {
    let (desk, mut bytes) = (desk(), photo().jpeg(1));
    let frame = bytes.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    bytes[frame + 5..][..4].copy_from_slice(&[0x80, 0, 0x80, 0]);
    desk.write("photo", bytes);
    desk.fails("build", 2, "32768 x 32768 pixels, and the limit is 200 million");
}

#[test]
fn a_photo_keeps_its_own_bytes_whichever_way_up_it_is() {
    let desk = desk();
    let bytes = photo().jpeg(6);
    desk.write("photo", &bytes);
    desk.ok("build");
    assert!(
        desk.pdf("out/b-cover.pdf").images()[0]
            .content
            .ends_with(super::picture::from_its_tables(&bytes))
    );
}

#[test]
#[ignore = "needs Poppler's pdftoppm"]
fn a_photo_stands_upright_in_each_orientation() {
    assert_upright(|desk| {
        desk.ok("build");
        Picture::render(desk, "out/b-cover.pdf", 1)
    });
}

#[test]
fn so_it_does_in_an_exported_png() {
    assert_upright(|desk| {
        desk.ok("export --pages front --dpi 20");
        Picture::read(&desk.read("out/b/front.png"))
    });
}

fn assert_upright(render: impl Fn(&Desk) -> Picture) {
    // The stored quarters as they are seen, in reading order, for EXIF's orientations 1 to 8.
    let seen = [
        [0, 1, 2, 3],
        [1, 0, 3, 2],
        [3, 2, 1, 0],
        [2, 3, 0, 1],
        [0, 2, 1, 3],
        [2, 0, 3, 1],
        [3, 1, 2, 0],
        [1, 3, 0, 2],
    ];
    let desk = desk();
    for (orientation, quarters) in (1..).zip(seen) {
        for encode in [Picture::jpeg, Picture::cmyk_jpeg, Picture::png] {
            desk.write("photo", encode(&photo(), orientation));
            let Picture { width, height, pixels } = render(&desk);
            let found = [(1, 1), (3, 1), (1, 3), (3, 3)].map(|(across, down)| {
                pixels[height * down / 4 * width + width * across / 4].map(|channel| channel > 128)
            });
            assert_eq!(
                found,
                quarters.map(|quarter| QUARTERS[quarter].map(|channel| channel > 128)),
                "{orientation}"
            );
        }
    }
}
