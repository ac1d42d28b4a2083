//! Colours, against those that Little CMS works out. Its `transicc` and the profiles come from
//! Debian's `liblcms2-utils` and `libgs-common`.

use super::Desk;
use super::picture::Picture;
use std::io::Write;
use std::process::{Command, Stdio};

/// Ghostscript's profile for SWOP had no part in making ours.
const SWOP: &str = "/usr/share/color/icc/ghostscript/default_cmyk.icc";
const ADOBE_RGB: &str = "/usr/share/color/icc/ghostscript/a98.icc";
const PRO_PHOTO: &str = "/usr/share/color/icc/ghostscript/rommrgb.icc";
const SRGB: &str = "/usr/share/color/icc/ghostscript/srgb.icc";

/// 80% cyan and full yellow.
const GREEN_INKS: [u8; 4] = [204, 0, 255, 0];

fn flat_jpeg(pixel: &[u8], sort: jpeg_encoder::ColorType, profile: Option<&[u8]>) -> Vec<u8> {
    let mut bytes = vec![];
    let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 100);
    profile.iter().for_each(|profile| encoder.add_icc_profile(profile).unwrap());
    encoder.encode(&pixel.repeat(16 * 16), 16, 16, sort).unwrap();
    bytes
}

pub fn cmyk_jpeg(inks: [u8; 4], profile: Option<&[u8]>) -> Vec<u8> {
    flat_jpeg(&inks, jpeg_encoder::ColorType::Cmyk, profile)
}

fn rgb_jpeg(colour: [u8; 3], profile: &[u8]) -> Vec<u8> {
    flat_jpeg(&colour, jpeg_encoder::ColorType::Rgb, Some(profile))
}

fn rgb_png(colour: [u8; 3], profile: &[u8]) -> Vec<u8> {
    let mut info = png::Info::with_size(1, 1);
    info.color_type = png::ColorType::Rgb;
    info.icc_profile = Some(profile.to_vec().into());
    let mut bytes = vec![];
    let mut writer = png::Encoder::with_info(&mut bytes, info).unwrap().write_header().unwrap();
    writer.write_image_data(&colour).unwrap();
    writer.finish().unwrap();
    bytes
}

fn with_picture(bytes: &[u8], keys: &str) -> Desk {
    let desk = Desk::with_book(&format!(
        "paper = 'a6'\ncount = 1\n{keys}\n[book.cover]\ntitle = ''\npicture = 'photo'"
    ));
    desk.write("photo", bytes);
    desk
}

/// The colour of a picture's file in an exported PNG.
fn exported(bytes: &[u8]) -> [f32; 3] {
    let desk = with_picture(bytes, "");
    desk.ok("export --pages front --dpi 20");
    Picture::read(&desk.read("out/b/front.png")).at(0.5, 0.5).map(f32::from)
}

/// The colour of a picture in the PDF, as Poppler draws it.
fn printed(bytes: &[u8]) -> [f32; 3] {
    let desk = with_picture(bytes, "");
    desk.ok("build");
    Picture::render(&desk, "out/b-cover.pdf", 1).at(0.5, 0.5).map(f32::from)
}

/// The inks of a picture in a PDF/X file, as percentages.
fn inks(bytes: &[u8]) -> Vec<f32> {
    let desk = with_picture(bytes, "pdf = 'x-1a'");
    desk.ok("build");
    let samples = desk.pdf("out/b-cover.pdf").images()[0].decompressed_content().unwrap();
    samples[..4].iter().map(|&ink| f32::from(ink) / 2.55).collect()
}

/// The same CMYK profile, with its first and third inks in each other's places.
fn with_inks_swapped(profile: &[u8]) -> Vec<u8> {
    let number = |at: usize| u32::from_be_bytes(profile[at..at + 4].try_into().unwrap()) as usize;
    let mut swapped = profile.to_vec();
    for tag in (0..number(128))
        .map(|index| 132 + index * 12)
        .filter(|&tag| profile[tag..].starts_with(b"A2B"))
    {
        // A table of 16-bit Lab, after a header and a curve for each ink.
        let start = number(tag + 4);
        assert_eq!(&profile[start..start + 4], b"mft2");
        let (points, table) =
            (usize::from(profile[start + 10]), start + 52 + (number(start + 48) >> 16) * 8);
        for entry in 0..points.pow(4) {
            let ink = |place: u32| entry / points.pow(3 - place) % points;
            let other = [2, 1, 0, 3].into_iter().fold(0, |sum, place| sum * points + ink(place));
            swapped[table + entry * 6..][..6].copy_from_slice(&profile[table + other * 6..][..6]);
        }
    }
    swapped
}

/// Relative colorimetric with black point compensation, as design programs convert.
fn little_cms(values: &[f32], from: &str, to: &str) -> Vec<f32> {
    let mut command = Command::new("transicc");
    command.args(["-n", "-t1", "-b", "-i", from, "-o", to]);
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = piped.spawn().expect("transicc is installed");
    let line: Vec<String> = values.iter().map(f32::to_string).collect();
    writeln!(child.stdin.take().unwrap(), "{}", line.join(" ")).unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    output.split_whitespace().map(|value| value.parse().unwrap()).collect()
}

/// CIE76's difference between two colours, each with its profile. About 2 can just be seen.
fn difference(one: (&[f32], &str), other: (&[f32], &str)) -> f32 {
    let [one, other] = [one, other].map(|(values, profile)| little_cms(values, profile, "*Lab"));
    assert_eq!((one.len(), other.len()), (3, 3));
    one.iter().zip(other).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

#[test]
fn a_cmyk_green_is_no_neon_and_adobe_rgb_is_not_dulled() {
    let adobe = moxcms::ColorProfile::new_adobe_rgb().encode().unwrap();
    // What Little CMS gives, through SWOP and through Adobe RGB.
    for (file, wanted) in [
        (cmyk_jpeg(GREEN_INKS, None), [2.0, 177.0, 75.0]),
        (rgb_jpeg([200, 60, 50], &adobe), [231.0, 57.0, 46.0]),
        (rgb_png([200, 60, 50], &adobe), [231.0, 57.0, 46.0]),
    ] {
        let found = exported(&file);
        let [red, green, blue] = [0, 1, 2].map(|at| (found[at] - wanted[at]).abs());
        // Near nought, sRGB's steep curve makes much of little.
        assert!(
            red <= if wanted[0] < 9.0 { 25.0 } else { 3.0 } && green.max(blue) <= 4.0,
            "{found:?}"
        );
    }
}

#[test]
fn an_srgb_profile_leaves_a_jpeg_as_it_is_and_a_damaged_one_gets_a_warning() {
    let srgb = moxcms::ColorProfile::new_srgb().encode().unwrap();
    for (profile, is_damaged) in [(&srgb[..], false), (&srgb[..140], true), (b"no profile", true)] {
        let file = rgb_jpeg([200, 60, 50], profile);
        let desk = with_picture(&file, "");
        assert_eq!(desk.feed("build", "").err.contains("cannot be used"), is_damaged);
        assert!(
            desk.pdf("out/b-cover.pdf").images()[0]
                .content
                .ends_with(super::picture::from_its_tables(&file))
        );
    }
}

#[test]
fn inks_with_no_profile_go_to_the_press_as_they_are() {
    let found = inks(&cmyk_jpeg(GREEN_INKS, None));
    assert_eq!(Vec::from_iter(found.iter().map(|ink| ink.round())), [80.0, 0.0, 100.0, 0.0]);
}

#[test]
#[ignore = "needs Poppler and Little CMS"]
fn a_picture_s_profile_gives_the_colours_that_little_cms_finds() {
    let read = |path| std::fs::read(path).unwrap();
    let mut cases = vec![];
    for profile in [ADOBE_RGB, PRO_PHOTO] {
        for colour in [[170, 90, 70], [90, 140, 90], [80, 80, 150], [60, 55, 50]] {
            let values = colour.map(f32::from).to_vec();
            cases.push((rgb_jpeg(colour, &read(profile)), values.clone(), profile));
            cases.push((rgb_png(colour, &read(profile)), values, profile));
        }
    }
    for inks in
        [GREEN_INKS, [130, 110, 110, 240], [0, 200, 180, 0], [150, 110, 0, 20], [20, 40, 90, 0]]
    {
        let values = inks.map(|ink| f32::from(ink) / 2.55).to_vec();
        cases.push((cmyk_jpeg(inks, Some(&read(SWOP))), values.clone(), SWOP));
        cases.push((cmyk_jpeg(inks, None), values, SWOP));
    }
    // Inks for quite another press: Ghostscript's profile with cyan and yellow changed over.
    let other = Desk::new();
    other.write("other.icc", with_inks_swapped(&read(SWOP)));
    let other_path = other.path("other.icc").display().to_string();
    for inks in [[150, 30, 90, 10], [20, 160, 120, 0]] {
        let values = inks.map(|ink| f32::from(ink) / 2.55).to_vec();
        cases.push((cmyk_jpeg(inks, Some(&other.read("other.icc"))), values, &other_path));
    }
    // A profile for SWOP changes no ink.
    assert_eq!(inks(&cmyk_jpeg(GREEN_INKS, Some(&read(SWOP)))), inks(&cmyk_jpeg(GREEN_INKS, None)));
    let mut worst = [0f32; 2];
    for (file, values, profile) in cases {
        let wanted = (&values[..], profile);
        let found =
            [difference((&printed(&file), SRGB), wanted), difference((&inks(&file), SWOP), wanted)];
        assert!(found[0] < 3.5 && found[1] < 3.5, "{profile} {values:?}: {found:?}");
        worst = [0, 1].map(|at| worst[at].max(found[at]));
    }
    println!("the greatest differences, in RGB and in CMYK: {worst:?}");
}

#[test]
#[ignore = "needs Little CMS"]
fn a_cover_s_colour_is_separated_into_inks_that_print_as_it() {
    let mut worst = 0f32;
    for colour in
        [[23, 54, 93], [200, 32, 43], [36, 72, 60], [18, 135, 201], [246, 239, 221], [200, 96, 42]]
    {
        let hex: String = colour.iter().map(|channel| format!("{channel:02x}")).collect();
        let desk =
            Desk::with_book(&format!("count = 1\npdf = 'x-1a'\n[book.cover]\ncolour = '#{hex}'"));
        desk.ok("build");
        let ground = &desk.pdf("out/b-cover.pdf").pages[0].colours[0];
        let inks: Vec<f32> = ground.iter().map(|ink| ink * 100.0).collect();
        let found =
            difference((&inks, SWOP), (&colour.map(|channel: u8| f32::from(channel)), SRGB));
        assert!(found < 3.5, "#{hex}: {inks:?} is {found} away");
        worst = worst.max(found);
    }
    println!("the greatest difference: {worst}");
}
