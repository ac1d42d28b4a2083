mod hidden;
mod looks;

use super::testing::{Sample, file, numbers};
use super::*;
use crate::draw::Colour;
use crate::draw::artwork::{FigureKind, Metrics, Paint};
use lopdf::{Dictionary, Object, Stream, dictionary};

const SQUARE: &str = "100 100 50 50 re f";

fn refusal(sample: Sample) -> String {
    refusal_of(sample.bytes())
}

fn refusal_of(bytes: Vec<u8>) -> String {
    let error = PdfPage::load_all(&file("ad.pdf", bytes), Default::default(), false).unwrap_err();
    let text = error.to_string();
    assert!(error.is_bad_request() && text.contains("ad.pdf"), "{text}");
    text
}

#[track_caller]
fn assert_refused(sample: Sample, wanted: &str) {
    let text = refusal(sample);
    assert!(text.contains(wanted), "{text}");
}

/// Left, top, right and bottom, in whole points.
fn ink(sample: Sample) -> Option<[f32; 4]> {
    let ink = sample.first_page().frame().ink()?;
    Some([ink.x, ink.y, ink.right(), ink.bottom()].map(|side| side.to_pt().round()))
}

fn size(sample: Sample) -> [f32; 2] {
    let size = sample.first_page().size();
    [size.width.to_pt(), size.height.to_pt()]
}

fn marks(instructions: &str) -> Metrics {
    Sample::new(&[instructions]).with_fonts().first_page().artwork.measures
}

/// What all its glyphs read as.
fn text(page: &PdfPage) -> String {
    let letters = page.artwork.marks.iter().filter_map(|mark| match &mark.shape.figure.source {
        FigureKind::Glyph(letter) => Some(&letter.text[..]),
        _ => None,
    });
    letters.collect()
}

/// At a place in the page's own points, from its bottom left.
fn colour_at(page: &PdfPage, x: usize, y: usize) -> [u8; 3] {
    page.artwork.rgb(432, 648).as_chunks().0[(647 - y) * 432 + x]
}

fn has_pixels(page: &PdfPage) -> bool {
    page.artwork.marks.iter().any(|mark| matches!(mark.paint, Paint::Image(_)))
}

fn grey_picture(width: i64, height: i64, samples: Vec<u8>) -> Stream {
    let about = dictionary! {
        "Subtype" => "Image",
        "Width" => width,
        "Height" => height,
        "BitsPerComponent" => 8,
        "ColorSpace" => "DeviceGray",
    };
    Stream::new(about, samples)
}

fn tiles(instructions: &str) -> Stream {
    let about = dictionary! {
        "PatternType" => 1,
        "PaintType" => 1,
        "TilingType" => 1,
        "BBox" => numbers([0, 0, 20, 20]),
        "XStep" => 20,
        "YStep" => 20,
    };
    Stream::new(about, instructions.into())
}

#[test]
fn pages_come_in_order_and_can_be_shared_between_threads() {
    fn shared(pages: impl Send + Sync + std::fmt::Debug) -> String {
        format!("{pages:?}")
    }
    let pages = Sample::new(&["", SQUARE]).load().unwrap();
    assert!(pages[0].artwork.measures.ink.is_none() && pages[1].artwork.measures.ink.is_some());
    assert_eq!(shared(pages), "[page 1 of ad.pdf, page 2 of ad.pdf]");
}

#[test]
fn the_size_is_the_trim_or_the_crop_or_the_media_turned_and_in_the_page_s_unit() {
    let cropped = || {
        let mut sample = Sample::new(&[SQUARE]);
        sample.tree.set("CropBox", numbers([410, 620, 10, 20]));
        sample
    };
    assert_eq!(size(Sample::new(&[SQUARE])), [432.0, 648.0]);
    assert_eq!(size(cropped()), [400.0, 600.0]);
    let mut sample = cropped();
    sample.pages[0].set("TrimBox", numbers([50, 50, 150, 250]));
    sample.pages[0].set("UserUnit", 2);
    sample.tree.set("Rotate", -90);
    assert_eq!(size(sample), [400.0, 200.0]);
}

#[test]
fn ink_is_cut_to_the_trim_and_turned_with_the_page() {
    for (degrees, wanted) in [
        (0, [0.0, 180.0, 10.0, 200.0]),
        (90, [0.0, 0.0, 20.0, 10.0]),
        (180, [90.0, 0.0, 100.0, 20.0]),
        (270, [180.0, 90.0, 200.0, 100.0]),
    ] {
        let mut sample = Sample::new(&["0 0 60 70 re f"]);
        sample.pages[0].set("TrimBox", numbers([50, 50, 150, 250]));
        sample.pages[0].set("Rotate", degrees);
        assert_eq!(ink(sample), Some(wanted), "{degrees}");
    }
}

#[test]
fn white_clipped_and_invisible_things_are_no_ink() {
    let square = Some([100.0, 498.0, 150.0, 548.0]);
    for instructions in [
        "1 g 0 0 432 648 re f 0 g 100 100 50 50 re f",
        "0 0 0 0 k 0 0 432 648 re f 0 g 100 100 50 50 re f",
        "100 100 50 50 re W n 0 0 432 648 re f",
        "BT /F 9 Tf 3 Tr (unseen) Tj ET 100 100 50 50 re f",
        "50 w 100 125 m 150 125 l S",
        // A picture with a white border.
        "150 0 0 150 50 50 cm /P Do",
        "/Pattern cs /T scn 100 100 50 50 re f",
    ] {
        let mut sample = Sample::new(&[instructions]).with_fonts();
        sample.add("XObject", "P", grey_picture(3, 3, [&[252; 4][..], &[0], &[255; 4]].concat()));
        sample.add("Pattern", "T", tiles("0 0 15 15 re f"));
        assert_eq!(ink(sample), square, "{instructions}");
    }
}

#[test]
fn text_lines_tints_and_colour_are_measured_as_they_print() {
    let found =
        marks("0.5 0 0 0.5 0 0 cm 0.95 G 0.5 w 9 9 m 99 9 l S BT /F 12 Tf 9 50 Td (a) Tj ET");
    assert!((found.smallest_text.unwrap() - 6.0).abs() < 0.001);
    assert!((found.thinnest_line.unwrap() - 0.25).abs() < 0.001 && found.colour.is_none());
    assert!((found.lightest_tint.unwrap() - 0.05).abs() < 0.005);
    assert_eq!(marks("0 w 9 9 m 99 9 l S").thinnest_line, Some(0.0));
    assert_eq!(marks("1 0 0 rg 9 9 9 9 re f").colour, Some(Colour([255, 0, 0])));
    assert_eq!(marks("0 0 0 1 k 9 9 9 9 re f 0 0 0 0.5 k 9 9 9 9 re f").colour, None);
    let inline = "9 0 0 9 9 9 cm BI /W 1 /H 1 /BPC 8 /CS /RGB /F /AHx ID 0000ff> EI";
    assert_eq!(marks(inline).colour, Some(Colour([0, 0, 255])));
}

#[test]
fn a_standard_font_stands_in_for_a_missing_one_which_is_named_unless_it_is_standard_or_unseen() {
    let with_font = |name: &str, instructions: &str| {
        let mut sample = Sample::new(&[instructions]).with_fonts();
        let Ok(Object::Dictionary(fonts)) = sample.resources.get(b"Font") else { panic!() };
        let id = fonts.get(b"H").unwrap().as_reference().unwrap();
        sample.file.get_dictionary_mut(id).unwrap().set("BaseFont", name);
        sample.add_form("X", "BT /H 12 Tf 9 9 Td (ab) Tj ET");
        sample.add_form("Y", "BT 9 9 Td [(a) 5 (b)] TJ ET");
        sample.first_page()
    };
    for instructions in ["BT /H 12 Tf 9 9 Td (ab) Tj ET", "/X Do", "/H 9 Tf /Y Do"] {
        for name in ["Helvetica", "ArialMT", "TimesNewRomanPS-BoldMT", "Calibri", "ArialRounded"] {
            let page = with_font(name, instructions);
            assert_eq!(text(&page), "ab");
            let is_standard = !["Calibri", "ArialRounded"].contains(&name);
            assert_ne!(page.artwork.warnings.concat().contains(name), is_standard);
        }
    }
    for instructions in ["BT /H 12 Tf 3 Tr (ab) Tj ET", "BT /H 12 Tf (  ) Tj ET"] {
        let page = with_font("Calibri", instructions);
        assert!(page.artwork.marks.is_empty() && page.artwork.warnings.is_empty());
    }
}

#[test]
fn a_missing_font_is_refused_if_its_letters_would_be_lost_or_wrong() {
    let letter = dictionary! { "Differences" => vec![97.into(), "afii10017".into()] };
    let simple =
        dictionary! { "Subtype" => "Type1", "BaseFont" => "Helvetica", "Encoding" => letter };
    let numbered = dictionary! {
        "Subtype" => "Type0",
        "BaseFont" => "Helvetica",
        "Encoding" => "Identity-H",
        "DescendantFonts" => vec![dictionary! { "Subtype" => "CIDFontType2" }.into()],
    };
    for font in [simple, numbered] {
        let mut sample = Sample::new(&[SQUARE, "BT /M 12 Tf 9 9 Td (aa) Tj ET"]);
        sample.add("Font", "M", font);
        assert_refused(sample, "page 2 of ad.pdf: the font `Helvetica` is not embedded");
    }
}

#[test]
fn a_type_3_font_counts_as_embedded() {
    let mut sample = Sample::new(&["BT /T 10 Tf 100 100 Td (a) Tj ET"]);
    let glyph = Stream::new(Dictionary::new(), "1 0 d0 0 0 1 1 re f".into());
    let font = dictionary! {
        "Type" => "Font",
        "Subtype" => "Type3",
        "FontMatrix" => numbers([1, 0, 0, 1, 0, 0]),
        "FontBBox" => numbers([0, 0, 1, 1]),
        "Encoding" => dictionary! { "Differences" => vec![97.into(), "a".into()] },
        "CharProcs" => dictionary! { "a" => sample.file.add_object(glyph) },
    };
    sample.add("Font", "T", font);
    assert_eq!(ink(sample), Some([100.0, 538.0, 110.0, 548.0]));
}

#[test]
fn what_is_no_pdf_or_is_empty_or_encrypted_is_refused() {
    assert!(refusal_of(vec![]).contains("not a PDF"));
    assert_refused(Sample::new(&[]), "no pages");
    for user_password in ["", "secret"] {
        let mut document = Sample::new(&[SQUARE]).document();
        document.trailer.set("ID", vec![Object::string_literal("id"); 2]);
        let version = lopdf::EncryptionVersion::V1 {
            document: &document,
            owner_password: "owner",
            user_password,
            permissions: lopdf::Permissions::all(),
        };
        let state = lopdf::EncryptionState::try_from(version).unwrap();
        document.encrypt(&state).unwrap();
        let mut bytes = vec![];
        document.save_to(&mut bytes).unwrap();
        assert!(refusal_of(bytes).contains("it is encrypted"));
    }
}

#[test]
fn damage_is_refused() {
    let whole = Sample::new(&[SQUARE, SQUARE]).bytes();
    for tenths in 1..10 {
        assert!(refusal_of(whole[..whole.len() * tenths / 10].to_vec()).contains("damaged"));
    }
    let mut unmeasured = whole.clone();
    let at = unmeasured.windows(7).position(|key| key == b"/Length").unwrap();
    unmeasured[at + 1] = b'X';
    assert!(refusal_of(unmeasured).contains("does not say how long it is"));
    assert_refused(Sample::new(&["/Lost Do"]), "its XObject /Lost is missing");
    assert_refused(Sample::new(&["(unclosed 0 0 9 9 re f"]), "instructions cannot be read");
    let with_contents = |contents: Object| {
        let mut sample = Sample::new(&[SQUARE]);
        let id = sample.file.add_object(contents);
        sample.pages[0].set("Contents", id);
        sample
    };
    assert_refused(with_contents((99, 0).into()), "a part of it is missing");
    let mut cut = Stream::new(Dictionary::new(), format!("{SQUARE}\n").repeat(99).into());
    cut.compress().unwrap();
    cut.set_content(cut.content[..cut.content.len() - 8].to_vec());
    assert_refused(with_contents(cut.into()), "compressed data in it cannot be read");

    let mut sample = Sample::new(&["BT /F 9 Tf (a) Tj ET"]).with_fonts();
    let streams = sample.file.objects.values_mut().filter_map(|object| object.as_stream_mut().ok());
    streams.max_by_key(|stream| stream.content.len()).unwrap().set_content(vec![7; 99]);
    assert_refused(sample, "a font in it cannot be read");
}

#[test]
fn a_small_file_cannot_ask_for_endless_work() {
    assert_refused(Sample::new(&[""; limits::PAGES + 1]), "limit of 200 pages");

    let mut looped = Sample::new(&["/X Do"]);
    looped.add_form("X", "/X Do");
    assert_refused(looped, "contain themselves");

    let mut tree = Sample::new(&[SQUARE]);
    let branch = tree.file.new_object_id();
    tree.file.set_object(branch, dictionary! { "Kids" => vec![branch.into()] });
    tree.pages[0].set("Kids", vec![branch.into()]);
    assert_refused(tree, "contain themselves");

    let mut multiplied = Sample::new(&["/X0 Do"]);
    for level in 0..20 {
        multiplied.add_form(&format!("X{level}"), &format!("/X{} Do ", level + 1).repeat(10));
    }
    multiplied.add_form("X20", "");
    assert_refused(multiplied, "limit of 2000000 steps");

    assert_refused(Sample::new(&[&"0 0 432 648 re f ".repeat(600)]), "painted over");
    assert_refused(Sample::new(&["[0.00001] 0 d 0 9 m 400 9 l S"]), "20000000 points");
}

#[test]
fn a_small_file_cannot_ask_for_endless_memory() {
    let mut huge = Sample::new(&["/P Do"]);
    huge.add("XObject", "P", grey_picture(60_000, 60_000, vec![0]));
    assert_refused(huge, "60000 x 60000 pixels");

    let spaces = |about, mebibytes: usize| {
        let mut stream = Stream::new(about, vec![b' '; mebibytes << 20]);
        stream.compress().unwrap();
        stream
    };
    let mut packed = Sample::new(&[""]);
    let contents = packed.file.add_object(spaces(Dictionary::new(), 17));
    packed.pages[0].set("Contents", contents);
    assert_refused(packed, "limit of 16 MiB");

    // Each is within the limit, but not both. lopdf would not write them under their true type.
    let mut objects = Sample::new(&[""]);
    for _ in 0..2 {
        objects
            .file
            .add_object(spaces(dictionary! { "Type" => "ObjXtm", "N" => 0, "First" => 0 }, 5));
    }
    let mut bytes = objects.bytes();
    while let Some(at) = bytes.windows(6).position(|name| name == b"ObjXtm") {
        bytes[at + 3] = b'S';
    }
    assert!(refusal_of(bytes).contains("limit of 8 MiB"));
}

#[test]
fn inks_are_kept_within_the_limit_and_a_rich_black_is_solid_in_a_black_book() {
    let ink_of = |page: &Artwork| match page.marks[0].paint {
        Paint::Plain(ink) => ink,
        _ => panic!("a plain colour"),
    };
    let painted = |colour: &str, separation: &str| {
        let mut sample = Sample::new(&[&format!("{colour} {SQUARE}")]);
        let tints = dictionary! {
            "FunctionType" => 2, "Domain" => numbers([0, 1]), "N" => 1,
            "C0" => numbers([0; 4]), "C1" => numbers([0, 0, 0, 1]),
        };
        let space = vec!["Separation".into(), separation.into(), "DeviceCMYK".into(), tints.into()];
        sample.add("ColorSpace", "S", space);
        sample.first_page().artwork.clone()
    };
    let rich = painted("0.6 0.4 0.4 1 k", "");
    assert_eq!(
        (rich.measures.most_ink.round(), ink_of(&rich).mix),
        (240.0, Some([153, 102, 102, 255]))
    );
    assert_eq!(ink_of(&rich.greyed()), Colour::BLACK.into());
    let registration = painted("/S cs 1 scn", "All");
    assert_eq!(registration.measures.most_ink.round(), 400.0);
    assert_eq!(ink_of(&registration).inks(), [118, 118, 118, 255]);
    for black in
        [painted("/S cs 1 scn", "Black"), painted("0 0 0 1 k", ""), painted("0 0 0 rg", "")]
    {
        assert_eq!((ink_of(&black), black.measures.most_ink), (Colour::BLACK.into(), 0.0));
    }

    let mut sample = Sample::new(&["99 0 0 99 9 9 cm /Picture Do"]);
    let about = dictionary! {
        "Subtype" => "Image", "Width" => 2, "Height" => 1, "BitsPerComponent" => 8, "ColorSpace" => "DeviceCMYK",
    };
    sample.add("XObject", "Picture", Stream::new(about, vec![0, 0, 0, 255, 255, 255, 0, 255]));
    let page = sample.first_page();
    let Paint::Image(image) = &page.artwork.marks[0].paint else { panic!() };
    assert_eq!(image.picture.inks()[..], [0, 0, 0, 255, 178, 178, 0, 255]);
}

#[test]
fn a_page_keeps_its_trim_in_the_middle_however_much_bleed_it_has() {
    for (media, width) in
        [([0, 0, 432, 648], 432.0), ([0, -9, 441, 657], 450.0), ([-5, -5, 437, 653], 450.0)]
    {
        let mut sample = Sample::new(&["206 314 20 20 re f"]);
        sample.tree.set("MediaBox", numbers(media));
        sample.pages[0].set("TrimBox", numbers([0, 0, 432, 648]));
        let pages =
            PdfPage::load_all(&file("ad.pdf", sample.bytes()), crate::draw::Length::pt(9.0), false)
                .unwrap();
        let middle = pages[0].artwork.measures.ink.unwrap().centre().x.rounded();
        assert_eq!((pages[0].size().width.rounded(), middle), (width, width / 2.0));
    }
}
