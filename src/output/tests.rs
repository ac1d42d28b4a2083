//! Pictures and the user's PDF pages in each format.

use crate::draw::pdf_testing::{Sample, file, numbers};
use crate::draw::{
    Colour, Document, Frame, Item, Length, Path, PdfPage, Picture, Point, Size, Turn,
};
use crate::printing::Fold;
use base64::prelude::{BASE64_STANDARD, Engine};
use lopdf::{Object, Stream, dictionary};
use std::sync::Arc;

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const BLACK: [u8; 3] = [0; 3];
const WHITE: [u8; 3] = [255; 3];
/// Black at the top left, and red at the top right.
const CORNERS: &str = "0 324 216 324 re f 1 0 0 rg 216 324 216 324 re f";

fn document(pages: Vec<Frame>) -> Document {
    Document::new(pages[0].size, pages.len(), move |number| pages[number - 1].clone())
}

fn pdf(pages: Vec<Frame>) -> Vec<u8> {
    super::pdf(&document(pages), &Default::default()).unwrap()
}

fn count(bytes: &[u8], word: &str) -> usize {
    bytes.windows(word.len()).filter(|part| *part == word.as_bytes()).count()
}

/// The width, and the pixels row by row.
fn decoded(png: &[u8]) -> (usize, Vec<[u8; 3]>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut samples).unwrap().width as usize;
    (width, samples.as_chunks().0.to_vec())
}

/// The middle of each quarter, in reading order.
fn quarters(png: &[u8]) -> [[u8; 3]; 4] {
    let (width, pixels) = decoded(png);
    let height = pixels.len() / width;
    [(1, 1), (3, 1), (1, 3), (3, 3)].map(|(x, y)| pixels[height * y / 4 * width + width * x / 4])
}

fn drawn(frame: &Frame) -> [[u8; 3]; 4] {
    quarters(&super::png(frame, 18).unwrap())
}

/// The first page of a PDF that we wrote, read back.
fn read_back(pdf: Vec<u8>) -> Frame {
    PdfPage::load_all(&file("book.pdf", pdf), Default::default(), false).unwrap()[0].frame()
}

fn turned(frame: Frame, turn: Turn) -> Frame {
    let mut outer =
        Frame::new(if turn == Turn::QUARTER { frame.size.turned() } else { frame.size });
    outer.place_turned(Point::ORIGIN, turn, frame);
    outer
}

fn picture(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 3]) -> Picture {
    let pixels: Vec<u8> =
        (0..width * height).flat_map(|at| colour(at % width, at / width)).collect();
    let png = super::png::encode((width, height), &pixels, None).unwrap();
    Picture::load(&file("photo.png", png)).unwrap()
}

/// Red on the left, and blue on the right.
fn halves() -> Picture {
    picture(40, 40, |x, _| if x < 20 { RED } else { BLUE })
}

/// An inch square, filled with a picture.
fn showing(picture: Picture) -> Frame {
    let mut frame = Frame::new(Size::new(Length::inches(1.0), Length::inches(1.0)));
    frame.items.push(Item::Picture(frame.area(), Arc::new(picture)));
    frame
}

#[test]
fn an_imported_page_is_drawn_and_turned_alike_in_png_and_pdf() {
    let page = Sample::new(&[CORNERS]).first_page();
    for (turn, wanted) in [
        (Turn::NONE, [BLACK, RED, WHITE, WHITE]),
        (Turn::QUARTER, [WHITE, BLACK, WHITE, RED]),
        (Turn::HALF, [WHITE, WHITE, RED, BLACK]),
    ] {
        let frame = turned(page.frame(), turn);
        assert_eq!(drawn(&frame), wanted);
        assert_eq!(drawn(&read_back(pdf(vec![frame]))), wanted);
    }
}

#[test]
fn it_takes_no_colour_from_the_book_and_gives_none_back() {
    let mut frame = Sample::new(&[&format!("Q {CORNERS} q")]).first_page().frame();
    let page = frame.items.remove(0);
    frame.fill(Path::rect(frame.area()), Colour(BLUE));
    frame.items.push(page);
    let corner = crate::draw::Rect::between(frame.area().centre(), frame.area().far_corner());
    frame.fill(Path::rect(corner), Colour::BLACK);
    assert_eq!(drawn(&read_back(pdf(vec![frame]))), [BLACK, RED, BLUE, BLACK]);
}

#[test]
fn it_is_in_the_svg_with_its_placement() {
    let svg = super::svg(&turned(Sample::new(&[CORNERS]).first_page().frame(), Turn::HALF));
    assert!(svg.contains("transform=\"matrix(-1 0 0 -1 216 324)\""), "{svg}");
    let inner = svg.split("svg+xml;base64,").nth(1).unwrap().split('"').next().unwrap();
    assert_eq!(count(&BASE64_STANDARD.decode(inner).unwrap(), "#ff0000"), 1);
}

#[test]
fn gradients_masks_strokes_and_pictures_look_alike_in_every_format() {
    let mut sample =
        Sample::new(&["q /M gs 1 0 0 rg 0 0 432 648 re f Q q 216 324 216 324 re W n /G sh Q \
         q 216 0 0 324 0 0 cm BI /W 1 /H 2 /BPC 8 /CS /G /F /AHx ID 4040> EI Q \
         200 w 216 162 m 432 162 l S"]);
    let group = dictionary! { "S" => "Transparency", "CS" => "DeviceGray" };
    let about =
        dictionary! { "Subtype" => "Form", "BBox" => numbers([0, 0, 432, 648]), "Group" => group };
    let form =
        sample.file.add_object(Stream::new(about, "0 324 216 162 re f 0 486 216 162 re f".into()));
    sample.add(
        "ExtGState",
        "M",
        dictionary! { "SMask" => dictionary! { "S" => "Alpha", "G" => form } },
    );
    let ramp = dictionary! {
        "FunctionType" => 2, "Domain" => numbers([0, 1]), "N" => 1, "C0" => numbers([1, 0, 0]), "C1" => numbers([0, 0, 1]),
    };
    let gradient = dictionary! {
        "ShadingType" => 2, "ColorSpace" => "DeviceRGB", "Coords" => numbers([220, 0, 260, 0]),
        "Function" => ramp, "Extend" => vec![true.into(), true.into()],
    };
    sample.add("Shading", "G", gradient);
    let frame = sample.first_page().frame();
    let from_svg = Picture::load(&file("page.svg", super::svg(&frame).into())).unwrap();
    let mut through_svg = Frame::new(frame.size);
    through_svg.items.push(Item::Picture(frame.area(), Arc::new(from_svg)));
    for shown in [read_back(pdf(vec![frame.clone()])), through_svg, frame] {
        assert_eq!(drawn(&shown), [RED, BLUE, [64; 3], BLACK]);
    }
}

#[test]
fn a_page_and_its_glyphs_are_embedded_once_and_nothing_else_of_its_file_is() {
    let sample = || {
        let text = "BT /F 12 Tf 99 99 Td (a) Tj ET /X Do";
        let mut sample = Sample::new(&[text, text, "/Unused Do"]).with_fonts();
        let script = dictionary! { "S" => "JavaScript", "JS" => Object::string_literal("secret") };
        let form = sample.add_form("X", "% secret");
        let metadata = sample.file.add_object(Stream::new(dictionary! {}, "secret".into()));
        let form = sample.file.get_object_mut(form).unwrap().as_stream_mut().unwrap();
        form.dict.set("Metadata", metadata);
        sample.add_form("Unused", "% secret");
        sample.catalog.set("OpenAction", script.clone());
        let link =
            dictionary! { "Subtype" => "Link", "Rect" => numbers([0, 0, 9, 9]), "A" => script };
        sample.pages[0].set("Annots", vec![link.into()]);
        sample.load().unwrap()
    };
    let book = || {
        let (once, again) = (sample(), sample());
        pdf([&once[0], &again[1], &once[0], &again[0]].map(PdfPage::frame).to_vec())
    };
    let bytes = book();
    assert!(bytes == book() && bytes.len() < 4000, "{}", bytes.len());
    let mut file = lopdf::Document::load_mem(&bytes).unwrap();
    file.decompress();
    let mut plain = vec![];
    file.save_to(&mut plain).unwrap();
    let words = ["FontFile2", "/Form", "<0061>", "secret", "SourceSans", "Annots"];
    assert_eq!(words.map(|word| count(&plain, word)), [1, 2, 1, 0, 0, 0]);
}

#[test]
#[ignore = "needs Poppler's pdftotext"]
fn imported_text_can_be_copied_from_a_folded_sheet() {
    let page = Sample::new(&["BT /F 30 Tf 99 99 Td (mine) Tj ET"]).with_fonts().first_page();
    let sheets = crate::press::impose(&document(vec![page.frame(); 8]), Fold::Pocket, &[]);
    let saved = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&saved, super::pdf(&sheets, &Default::default()).unwrap()).unwrap();
    let read = std::process::Command::new("pdftotext").arg(saved.path()).arg("-").output().unwrap();
    assert_eq!((count(&read.stdout, "mine"), &read.stderr[..]), (8, &[][..]));
}

#[test]
fn a_picture_is_embedded_once_and_a_grey_one_as_grey() {
    let bytes =
        pdf([halves(), halves(), halves().greyed(), halves().greyed()].map(showing).to_vec());
    assert_eq!(["/DeviceRGB", "/DeviceGray"].map(|word| count(&bytes, word)), [1, 1]);
    assert_eq!(count(&pdf(vec![showing(picture(9, 9, |x, _| [x as u8; 3]))]), "/DeviceGray"), 1);
    let grey = showing(halves().greyed());
    assert_eq!(drawn(&grey)[..2], [[76; 3], [29; 3]]);
    assert_eq!(drawn(&read_back(pdf(vec![grey])))[..2], [[76; 3], [29; 3]]);
}

#[test]
fn a_jpeg_keeps_its_orientation_when_it_is_greyed_and_in_svg() {
    // Stored with black on the left, and to be turned a quarter clockwise.
    let exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let rgb = picture(64, 64, |x, _| if x < 32 { BLACK } else { WHITE }).rgb().to_vec();
    let load = |colours, samples: &[u8]| {
        let mut bytes = vec![];
        let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 100);
        encoder.add_app_segment(1, exif.to_vec()).unwrap();
        encoder.encode(samples, 64, 64, colours).unwrap();
        Picture::load(&file("photo.jpg", bytes)).unwrap()
    };
    let greys: Vec<u8> = rgb.iter().copied().step_by(3).collect();
    let coloured = load(jpeg_encoder::ColorType::Rgb, &rgb);
    for photo in [coloured.greyed(), load(jpeg_encoder::ColorType::Luma, &greys).greyed()] {
        assert!(photo.is_grey() && photo.name == "photo.jpg");
        assert_eq!(drawn(&showing(photo)), [BLACK, BLACK, WHITE, WHITE]);
    }
    let svg = super::svg(&showing(coloured));
    assert!(svg.contains("matrix(0 1 -1 0 36 36)"), "{svg}");
    let inner = svg.split("jpeg;base64,").nth(1).unwrap().split('"').next().unwrap();
    let unturned = Picture::load(&file("inner", BASE64_STANDARD.decode(inner).unwrap())).unwrap();
    assert_eq!(drawn(&showing(unturned)), [BLACK, WHITE, BLACK, WHITE]);
}

#[test]
fn a_picture_in_a_png_is_cropped_turned_and_smoothly_reduced() {
    assert_eq!(drawn(&turned(showing(halves()), Turn::QUARTER)), [RED, RED, BLUE, BLUE]);
    let wide = showing(picture(120, 40, |x, _| if (30..90).contains(&x) { RED } else { BLUE }));
    let mut page = Frame::new(Size::new(Length::inches(2.0), Length::inches(2.0)));
    page.place(Point::ORIGIN, wide);
    let (_, pixels) = decoded(&super::png(&page, 18).unwrap());
    let share = |colour| pixels.iter().filter(|&&pixel| pixel == colour).count();
    assert_eq!([RED, WHITE].map(share), [18 * 18, 18 * 18 * 3]);

    let stripes = showing(picture(500, 500, |x, _| if x % 2 == 0 { BLACK } else { WHITE }));
    let (_, pixels) = decoded(&super::png(&stripes, 37).unwrap());
    assert!(pixels.iter().all(|pixel| pixel[0].abs_diff(128) < 8));
}
