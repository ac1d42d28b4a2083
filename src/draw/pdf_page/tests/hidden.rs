//! What cannot be seen on a page is left out of it.

use super::*;

const SEEN: &str = "BT /F 20 Tf 50 500 Td (seen) Tj ET";
const SECRET: &str = "BT /F 20 Tf 50 300 Td (secret) Tj ET";
const OVER_SECRET: &str = "40 290 100 30 re f";

fn text_with(instructions: &str) -> String {
    let mut sample = Sample::new(&[&format!("{SEEN} {instructions}")]).with_fonts();
    sample.add("ExtGState", "Clear", dictionary! { "ca" => 0 });
    sample.add("ExtGState", "Half", dictionary! { "ca" => 0.5 });
    sample.add("ExtGState", "Marker", dictionary! { "BM" => "Multiply" });
    sample.add("XObject", "White", grey_picture(1, 1, vec![254]));
    // Each is white under the secret, and darkens to the right of it.
    let fade = dictionary! { "FunctionType" => 2, "Domain" => numbers([0, 1]), "C0" => numbers([1]), "C1" => numbers([0]), "N" => 1 };
    for (name, shading_type, ends) in [
        ("Linear", 2, numbers([200, 0, 900, 0])),
        ("Radial", 3, numbers([70, 300, 99, 70, 300, 900])),
    ] {
        let extend = vec![true.into(), true.into()];
        let shading = dictionary! { "ShadingType" => shading_type, "ColorSpace" => "DeviceGray", "Coords" => ends, "Function" => fade.clone(), "Extend" => extend };
        sample.add("Shading", name, shading);
    }
    text(&sample.first_page())
}

#[test]
fn text_that_is_covered_clipped_clear_off_the_page_or_the_colour_of_its_ground_is_left_out() {
    let picture = "q 100 0 0 30 40 290 cm /White Do Q";
    for instructions in [
        format!("{SECRET} 1 g {OVER_SECRET}"),
        format!("{SECRET} {OVER_SECRET}"),
        format!("{SECRET} 1 g 40 290 100 15.1 re f 40 305.1 100 15 re f"),
        format!("{SECRET} 1 G 40 w 40 305 m 140 305 l S"),
        format!("{SECRET} /Marker gs {OVER_SECRET}"),
        format!("{SECRET} {picture}"),
        format!("{OVER_SECRET} {SECRET}"),
        format!("{picture} 1 g {SECRET}"),
        format!("{OVER_SECRET} 0.05 g {SECRET}"),
        "40 296.5 100 30 re f BT /F 20 Tf 50 300 Td (gypq) Tj ET".into(),
        "BT /F 20 Tf 50 300 Td (gypq) Tj ET 1 g 40 296.5 100 30 re f".into(),
        "BT /F 20 Tf 50 300 Td (gypq) Tj ET q 100 0 0 30 40 296.5 cm /White Do Q".into(),
        format!("1 g {SECRET}"),
        format!("40 299.5 100 1.5 re f 1 g {SECRET}"),
        format!("40 304 m 140 304 l S 1 g {SECRET}"),
        format!("0 0 432 400 re W n /Linear sh 1 g {SECRET}"),
        format!("0 0 432 400 re W n /Radial sh 1 g {SECRET}"),
        format!("40 200 100 100.4 re W n {SECRET}"),
        format!("1 0 0 1 0 347.6 cm {SECRET}"),
        format!("3 Tr {SECRET}"),
        format!("/Clear gs {SECRET}"),
        format!("0 0 m 400 0 l 400 400 l W n {SECRET}"),
        format!("1 0 0 1 500 0 cm {SECRET}"),
    ] {
        assert_eq!(text_with(&instructions), "seen", "{instructions}");
    }
}

#[test]
fn text_that_can_be_made_out_stays_and_is_there_once() {
    for instructions in [
        format!("{OVER_SECRET} 1 g {SECRET}"),
        format!("0.9 g {SECRET}"),
        format!("40 304 m 140 304 l S {SECRET}"),
        format!("{SECRET} 40 304 m 140 304 l S"),
        format!("2 Tr 1 w {SECRET}"),
        format!("40 200 100 105 re W n {SECRET}"),
        format!("0 0 432 400 re W n /Linear sh 1 0 0 1 250 0 cm 1 g {SECRET}"),
        format!("0 0 432 400 re W n /Radial sh 1 0 0 1 250 0 cm 1 g {SECRET}"),
        format!("{SECRET} 1 g 40 290 100 15 re f"),
        format!("{SECRET} /Half gs {OVER_SECRET}"),
        format!("{SECRET} /Half gs 40 290 100 15 re f"),
        format!("{SECRET} /Half gs 40 300.5 100 30 re f"),
        format!("{SECRET} /Marker gs 1 1 0 rg {OVER_SECRET}"),
    ] {
        assert_eq!(text_with(&instructions), "seensecret", "{instructions}");
    }
}

#[test]
fn what_is_marked_for_redaction_is_blacked_out() {
    let mut sample = Sample::new(&[&format!("{SEEN} {SECRET}")]).with_fonts();
    let quad = numbers([40, 320, 140, 320, 40, 290, 140, 290]);
    let marked = dictionary! { "Subtype" => "Redact", "F" => 0, "Rect" => numbers([0, 200, 432, 600]), "QuadPoints" => quad };
    sample.pages[0].set("Annots", vec![marked.into()]);
    let page = sample.first_page();
    assert_eq!((&text(&page)[..], colour_at(&page, 130, 305)), ("seen", [0; 3]));
    assert!(page.artwork.warnings[0].contains("marked for redaction"));
}

#[test]
fn a_hairline_stays_and_so_does_the_white_box_over_a_part_of_it() {
    let page = Sample::new(&["0.05 w 10 100 m 400 100 l S 1 g 90 90 20 20 re f"]).first_page();
    assert_eq!(page.artwork.marks.len(), 2);
}

#[test]
fn a_white_frame_keeps_its_hole_around_a_hairline() {
    let framed =
        "0 0 20 20 re f 0.05 w 100 100 m 200 100 l S 1 g 9 9 300 300 re 50 50 200 200 re f*";
    let page = Sample::new(&[framed]).first_page();
    assert_eq!(page.artwork.marks[2].shape.figure.outline.points().len(), 8);
}

#[test]
fn the_finest_lines_stay_wherever_they_fall() {
    let lines = (0..20).map(|at| format!("10 {0} m 400 {0} l S ", 100.0 + at as f32 * 10.013));
    let page = Sample::new(&[&format!("0.02 w {}", String::from_iter(lines))]).first_page();
    assert_eq!(page.artwork.marks.len(), 20);
}

#[test]
fn the_parts_of_one_shape_that_have_the_colour_of_their_ground_are_left_out() {
    let page = Sample::new(&["40 290 100 30 re f 9 9 9 9 re 50 300 9 9 re f"]).first_page();
    assert_eq!(page.artwork.marks[1].shape.figure.outline.points().len(), 4);
}

#[test]
fn the_covered_parts_of_a_clip_are_left_out() {
    let clipped = "q 9 9 9 9 re 50 300 9 9 re W n 0 0 400 400 re f Q 1 g 40 290 100 30 re f";
    let page = Sample::new(&[clipped]).first_page();
    assert_eq!(page.artwork.marks[0].clip.shapes[0].figure.outline.points().len(), 4);
}

#[test]
fn what_is_cropped_off_is_left_out_even_within_the_trim() {
    let mut sample = Sample::new(&[&format!("{SEEN} {SECRET}")]).with_fonts();
    sample.pages[0].set("TrimBox", numbers([0, 0, 432, 648]));
    sample.pages[0].set("CropBox", numbers([0, 400, 432, 648]));
    assert_eq!(text(&sample.first_page()), "seen");
}

#[test]
fn the_covered_parts_of_one_shape_are_left_out() {
    let page = Sample::new(&["9 9 9 9 re 50 300 9 9 re 900 9 9 9 re f 1 g 40 290 100 30 re f"])
        .first_page();
    assert_eq!(page.artwork.marks[0].shape.figure.outline.points().len(), 4);
}

#[test]
fn the_cropped_and_covered_pixels_of_a_picture_are_left_out() {
    // Grey, but for a black square in its middle and a black strip at its right.
    let is_secret = |x, y| (x >= 90) || ((45..55).contains(&x) && (45..55).contains(&y));
    let samples = (0..100 * 100).map(|at| if is_secret(at % 100, at / 100) { 0 } else { 128 });
    let mut sample =
        Sample::new(&["q 0 0 170 200 re W n 200 0 0 200 0 0 cm /P Do Q 1 g 80 80 40 40 re f"]);
    sample.add("XObject", "P", grey_picture(100, 100, samples.collect()));
    let page = sample.first_page();
    let Paint::Image(image) = &page.artwork.marks[0].paint else { panic!() };
    assert!(image.picture.rgb().iter().all(|&level| level == 128));
    assert!((85..90).contains(&image.picture.width) && image.picture.height == 100);
    assert_eq!([20, 100, 165, 175].map(|x| colour_at(&page, x, 100)[0]), [128, 255, 128, 255]);
}

#[test]
fn a_jpeg_keeps_its_pixels_and_loses_its_camera_data() {
    let mut jpeg = vec![];
    let mut encoder = jpeg_encoder::Encoder::new(&mut jpeg, 70);
    encoder.add_app_segment(1, b"Exif\0\0secret".to_vec()).unwrap();
    encoder.encode(&[90; 64], 8, 8, jpeg_encoder::ColorType::Luma).unwrap();
    let mut picture = grey_picture(8, 8, jpeg.clone());
    picture.dict.set("Filter", "DCTDecode");
    let mut sample = Sample::new(&["99 0 0 99 9 9 cm /P Do"]);
    sample.add("XObject", "P", picture);
    let page = sample.first_page();
    let Paint::Image(image) = &page.artwork.marks[0].paint else { panic!() };
    let crate::draw::Pixels::Jpeg { bytes, .. } = &image.picture.pixels else { panic!() };
    assert!(
        !bytes.windows(6).any(|word| word == b"secret")
            && bytes.ends_with(&jpeg[jpeg.len() - 200..])
    );
}

#[test]
fn a_layer_that_would_not_be_printed_is_left_out() {
    let layers = ["Off", "On", "Screen", "NotOn", "OnAndOff", "Either", "Inline", "Unviewed"];
    let line = |(at, layer): (usize, &&str)| {
        format!("/OC /{layer} BDC BT /F 20 Tf 50 {} Td ({layer}) Tj ET EMC ", 50 + at * 50)
    };
    let mut sample =
        Sample::new(&[&layers.iter().enumerate().map(line).collect::<String>()]).with_fonts();
    let [off, on] = ["Off", "On"]
        .map(|name| Object::from(sample.add("Properties", name, dictionary! { "Type" => "OCG" })));
    let usage = dictionary! { "Print" => dictionary! { "PrintState" => "OFF" } };
    sample.add("Properties", "Screen", dictionary! { "Type" => "OCG", "Usage" => usage });
    let both = vec![on.clone(), off.clone()];
    sample.add(
        "Properties",
        "NotOn",
        dictionary! { "Type" => "OCMD", "VE" => vec!["Not".into(), on] },
    );
    sample.add(
        "Properties",
        "OnAndOff",
        dictionary! { "Type" => "OCMD", "OCGs" => both.clone(), "P" => "AllOn" },
    );
    sample.add("Properties", "Either", dictionary! { "Type" => "OCMD", "OCGs" => both.clone() });
    let usage = dictionary! { "View" => dictionary! { "ViewState" => "OFF" } };
    let unviewed =
        sample.add("Properties", "Unviewed", dictionary! { "Type" => "OCG", "Usage" => usage });
    let Ok(Object::Dictionary(properties)) = sample.resources.get_mut(b"Properties") else {
        panic!()
    };
    properties.set("Inline", dictionary! { "Type" => "OCMD", "OCGs" => off.clone() });
    let rule = dictionary! { "Event" => "View", "OCGs" => vec![unviewed.into()] };
    let settings = dictionary! { "OFF" => vec![off], "AS" => vec![rule.into()] };
    sample.catalog.set("OCProperties", dictionary! { "OCGs" => both, "D" => settings });
    assert_eq!(text(&sample.first_page()), "OnEither");
}
