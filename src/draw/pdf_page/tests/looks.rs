//! Transparency, patterns, form fields and comments look as a viewer shows them.

use super::*;

#[track_caller]
fn assert_near(found: [u8; 3], wanted: [u8; 3]) {
    assert!(found.iter().zip(wanted).all(|(own, other)| own.abs_diff(other) <= 2), "{found:?}");
}

fn with_half(instructions: &str) -> Sample {
    let mut sample = Sample::new(&[instructions]);
    sample.add("ExtGState", "Half", dictionary! { "ca" => 0.5 });
    sample
}

#[test]
fn see_through_shapes_over_shapes_stay_vectors() {
    let page = with_half(
        "1 0 0 rg 0 0 100 100 re f /Half gs 0 0 1 rg 50 50 100 100 re f 0 g 75 75 100 100 re f",
    )
    .first_page();
    assert!(!has_pixels(&page));
    let wanted = [[255, 0, 0], [128, 0, 128], [64, 0, 64], [64, 64, 128], [128; 3]];
    for (at, wanted) in [25, 60, 90, 125, 160].into_iter().zip(wanted) {
        assert_near(colour_at(&page, at, at), wanted);
    }
}

#[test]
fn a_group_is_faded_as_one() {
    let mut sample = with_half("/Half gs /X Do");
    let form = sample.add_form("X", "0 0 100 100 re f 1 0 0 rg 50 50 100 100 re f");
    let form = sample.file.get_object_mut(form).unwrap().as_stream_mut().unwrap();
    form.dict.set("Group", dictionary! { "S" => "Transparency" });
    let page = sample.first_page();
    assert!(!has_pixels(&page));
    assert_near(colour_at(&page, 25, 25), [128; 3]);
    assert_near(colour_at(&page, 75, 75), [255, 128, 128]);
}

#[test]
fn an_isolated_group_blends_only_within_itself_and_stays_vectors_on_white_paper() {
    let on = |ground: &str| {
        let mut sample = Sample::new(&[&format!("{ground} /X Do")]);
        sample.add("ExtGState", "Marker", dictionary! { "BM" => "Multiply" });
        let form = sample.add_form("X", "0.5 g 0 0 100 100 re f /Marker gs 50 50 100 100 re f");
        let form = sample.file.get_object_mut(form).unwrap().as_stream_mut().unwrap();
        form.dict.set("Group", dictionary! { "S" => "Transparency", "I" => true });
        sample.first_page()
    };
    let (on_white, on_red) = (on(""), on("1 0 0 rg 0 0 200 200 re f"));
    assert!(!has_pixels(&on_white));
    for page in [on_white, on_red] {
        assert_near(colour_at(&page, 75, 75), [64; 3]);
        assert_near(colour_at(&page, 125, 125), [128; 3]);
    }
}

#[test]
fn every_thin_line_of_a_repeating_gradient_is_drawn() {
    let mut sample = Sample::new(&["/Ruled sh"]);
    let about = dictionary! { "FunctionType" => 4, "Domain" => numbers([0, 432, 0, 648]), "Range" => numbers([0, 1]) };
    let function = Stream::new(about, b"{ pop cvi 18 mod 0 eq { 0 } { 1 } ifelse }".into());
    let function = sample.file.add_object(function);
    let shading = dictionary! { "ShadingType" => 1, "ColorSpace" => "DeviceGray", "Domain" => numbers([0, 432, 0, 648]), "Function" => function };
    sample.add("Shading", "Ruled", shading);
    let pixels = sample.first_page().artwork.rgb(432 * 5, 3);
    let row = &pixels.as_chunks::<3>().0[432 * 5..];
    let dark: Vec<usize> = (0..432).filter(|&x| row[x * 5 + 2][0] < 64).collect();
    assert_eq!(dark, Vec::from_iter((0..432).step_by(18)));
}

#[test]
fn a_field_is_turned_as_its_file_says() {
    let ink = |degrees: i64| {
        let value = Object::string_literal("Joanna");
        let field = dictionary! { "Subtype" => "Widget", "FT" => "Tx", "V" => value, "MK" => dictionary! { "R" => degrees } };
        let marks = &annotated(field, None).artwork.marks;
        let (first, last) = (marks[0].bounds, marks[5].bounds);
        [last.left() > first.right(), last.bottom() < first.top()]
    };
    assert_eq!([ink(0), ink(90), ink(180)], [[true, false], [false, true], [false, false]]);
}

#[test]
fn text_under_the_clear_part_of_a_picture_stays_text() {
    let mut sample = Sample::new(&[
        "BT /F 20 Tf 50 500 Td (top) Tj 0 -400 Td (foot) Tj ET 432 0 0 648 0 0 cm /P Do",
    ])
    .with_fonts();
    let mask = sample.file.add_object(grey_picture(1, 2, vec![0, 128]));
    let mut picture = grey_picture(1, 1, vec![0]);
    picture.dict.set("SMask", mask);
    sample.add("XObject", "P", picture);
    let page = sample.first_page();
    assert_eq!(text(&page), "top");
    assert_near(colour_at(&page, 300, 500), [255; 3]);
    assert_near(colour_at(&page, 300, 100), [127; 3]);
}

#[test]
fn a_shadow_that_is_clipped_to_the_outside_of_its_box_leaves_no_seam() {
    let mut sample = Sample::new(&["q 50 50 200 200 re 100.05 100.05 99.9 99.9 re W* n \
         /Soft gs 50 50 200 200 re f Q BT /F 20 Tf 120 140 Td (inside) Tj ET"])
    .with_fonts();
    let form = sample.add_form("X", "0.5 g 0 0 300 300 re f");
    let stream = sample.file.get_object_mut(form).unwrap().as_stream_mut().unwrap();
    stream.dict.set("Group", dictionary! { "S" => "Transparency" });
    let mask = dictionary! { "S" => "Luminosity", "G" => form };
    sample.add("ExtGState", "Soft", dictionary! { "SMask" => mask });
    let page = sample.first_page();
    assert_near(colour_at(&page, 75, 75), [127; 3]);
    assert_near(colour_at(&page, 110, 110), [255; 3]);
    assert_eq!(text(&page), "inside");
    // At ten pixels to the point, the shadow is as dark at the edge of the box as anywhere.
    let pixels = page.artwork.rgb(4320, 6480);
    assert_near(pixels.as_chunks().0[(6480 - 1100) * 4320 + 999], [127; 3]);
}

#[test]
fn a_pattern_stays_vectors_unless_it_has_very_many_tiles() {
    for (scale, is_pixels) in [(1.0, false), (0.0005, true)] {
        let mut sample = Sample::new(&["/Pattern cs /T scn 100 100 100 100 re f"]);
        let mut pattern = tiles("0 0 10 20 re f");
        pattern.dict.set("Matrix", [1.0, 0.0, 0.0, scale, 0.0, 0.0].map(Object::Real).to_vec());
        sample.add("Pattern", "T", pattern);
        let page = sample.first_page();
        assert_eq!(has_pixels(&page), is_pixels);
        let shades = [85, 145, 155, 205].map(|x| colour_at(&page, x, 150)[0] < 128);
        assert_eq!(shades, [false, true, false, false], "{scale}");
    }
}

#[test]
fn a_picture_s_resolution_is_measured_as_it_is_placed_and_a_swatch_has_none() {
    for (side, wanted) in [(50, Some(25.0)), (2, None)] {
        let mut sample = Sample::new(&["144 0 0 144 9 9 cm /P Do"]);
        sample.add("XObject", "P", grey_picture(side, side, vec![0; (side * side) as usize]));
        assert_eq!(sample.first_page().artwork.measures.least_ppi.map(f32::round), wanted);
    }
}

fn annotated(mut annotation: Dictionary, look: Option<&str>) -> Arc<PdfPage> {
    let mut sample = Sample::new(&[""]).with_fonts();
    if let Some(instructions) = look {
        annotation.set("AP", dictionary! { "N" => sample.add_form("Look", instructions) });
    }
    annotation.set("Rect", numbers([100, 100, 300, 160]));
    sample.pages[0].set("Annots", vec![annotation.into()]);
    sample.first_page()
}

#[test]
fn a_comment_is_drawn_and_reported_but_its_note_and_a_hidden_one_are_left_out() {
    let look = Some("BT /F 99 Tf 9 99 Td (Yes) Tj ET");
    let comment = |flags: i64| {
        dictionary! { "Subtype" => "Stamp", "F" => flags, "Contents" => Object::string_literal("secret") }
    };
    let shown = annotated(comment(4), look);
    assert_eq!(text(&shown), "Yes");
    assert!(shown.artwork.warnings[0].starts_with("has 1 comment that will be printed"));
    assert!(annotated(comment(4), None).artwork.warnings[0].contains("left out"));
    for unseen in [
        annotated(comment(6), look),
        annotated(comment(0), look),
        annotated(dictionary! { "Subtype" => "Link" }, None),
    ] {
        assert!(unseen.artwork.marks.is_empty() && unseen.artwork.warnings.is_empty());
    }
}

#[test]
fn a_field_with_no_stored_look_shows_its_value_unless_that_is_a_password() {
    let field = |shading_type: &str, flags: i64| {
        let options = vec![
            Object::string_literal("Al"),
            ["Jo", "Joanna"].map(Object::string_literal).to_vec().into(),
        ];
        let value = Object::string_literal("Jo");
        let about = dictionary! { "Subtype" => "Widget", "FT" => shading_type, "Ff" => flags, "V" => value, "Opt" => options };
        text(&annotated(about, None))
    };
    assert_eq!([field("Tx", 0), field("Tx", 1 << 13)], ["Jo", ""]);
    assert_eq!([field("Ch", 1 << 17), field("Ch", 0)], ["Joanna", "Al•Joanna"]);
    let tick = |state: &str| {
        annotated(dictionary! { "Subtype" => "Widget", "FT" => "Btn", "AS" => state }, None)
            .artwork
            .marks
            .len()
    };
    assert_eq!([tick("Yes"), tick("Off")], [1, 0]);
}
