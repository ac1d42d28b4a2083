//! The cover's picture.

use super::Desk;
use image::metadata::Orientation;
use image::{DynamicImage, ImageEncoder, Rgb, RgbImage};

const QUARTERS: [[u8; 3]; 4] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]];

fn desk() -> Desk {
    Desk::with_book("paper = 'a6'\ncount = 1\n[book.cover]\ntitle = ''\npicture = 'photo'")
}

fn photo() -> RgbImage {
    RgbImage::from_fn(320, 240, |x, y| Rgb(QUARTERS[(x / 160 + y / 120 * 2) as usize]))
}

fn jpeg(orientation: u8) -> Vec<u8> {
    let mut bytes = vec![];
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut bytes);
    let tag =
        [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], &[0; 6]].concat();
    encoder.set_exif_metadata(tag).unwrap();
    encoder.encode_image(&photo()).unwrap();
    bytes
}

#[test]
fn a_picture_that_is_cut_short_anywhere_is_refused() {
    let (desk, jpeg) = (desk(), jpeg(1));
    let mut png = vec![];
    photo().write_to(&mut std::io::Cursor::new(&mut png), image::ImageFormat::Png).unwrap();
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
    let (desk, mut bytes) = (desk(), jpeg(1));
    let frame = bytes.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    bytes[frame + 5..][..4].copy_from_slice(&[0x80, 0, 0x80, 0]);
    desk.write("photo", bytes);
    desk.fails("build", 2, "32768 x 32768 pixels, and the limit is 200 million");
}

#[test]
fn a_photo_stands_upright_in_each_orientation_and_keeps_its_own_bytes() {
    let desk = desk();
    for orientation in 1..=8 {
        let bytes = jpeg(orientation);
        desk.write("photo", &bytes);
        desk.ok("build");
        let cover = desk.read("out/b-cover.pdf");
        assert!(cover.windows(bytes.len()).any(|part| part == bytes));
        let mut upright = DynamicImage::from(photo());
        upright.apply_orientation(Orientation::from_exif(orientation).unwrap());
        let (seen, upright) = (super::look::render(cover, 1), upright.into_rgb8());
        for (across, down) in [(1, 1), (3, 1), (1, 3), (3, 3)] {
            let [found, wanted] = [&seen, &upright].map(|picture| {
                picture.get_pixel(picture.width() * across / 4, picture.height() * down / 4).0
            });
            assert_eq!(
                found.map(|channel| channel > 128),
                wanted.map(|channel| channel > 128),
                "{orientation}"
            );
        }
    }
}
