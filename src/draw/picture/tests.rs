use super::*;
use crate::draw::artwork::Paint;
use base64::prelude::{BASE64_STANDARD, Engine};

fn read(bytes: &[u8]) -> Result<Picture> {
    Picture::from_bytes(bytes, "a.png".into())
}

fn svg(content: &str) -> Result<Picture> {
    read(
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>{content}</svg>")
            .as_bytes(),
    )
}

fn refusal(content: &str) -> String {
    svg(content).unwrap_err().to_string()
}

/// At a place in the drawing's own units.
fn colour_at(picture: &Picture, x: usize, y: usize) -> [u8; 3] {
    picture.artwork().unwrap().rgb(100, 100).as_chunks().0[y * 100 + x]
}

fn has_pixels(picture: &Picture) -> bool {
    picture.artwork().unwrap().marks.iter().any(|mark| matches!(mark.paint, Paint::Image(_)))
}

#[test]
fn a_jpeg_loses_all_but_its_pixels_wherever_the_rest_stands() {
    let rgb: Vec<u8> = (0..48 * 48 * 3).map(|at: u32| (at * at / 7) as u8).collect();
    let mut clean = vec![];
    let mut encoder = jpeg_encoder::Encoder::new(&mut clean, 80);
    encoder.set_progressive(true);
    encoder.set_restart_interval(2);
    encoder.encode(&rgb, 48, 48, jpeg_encoder::ColorType::Rgb).unwrap();
    let last_scan = clean.windows(2).rposition(|pair| pair == [0xff, 0xda]).unwrap();
    let segment = |marker: u8| [&[0xff, marker, 0, 8][..], b"secret"].concat();
    let before: Vec<u8> = (0xe0..=0xed).chain([0xfe]).flat_map(segment).collect();
    let parts = [
        &clean[..2],
        &before,
        &clean[2..last_scan],
        &segment(0xfe),
        &clean[last_scan..],
        b"secret",
        &clean,
    ];
    let (dirty, clean) = (read(&parts.concat()).unwrap(), read(&clean).unwrap());
    let [Pixels::Jpeg { bytes, .. }, Pixels::Jpeg { bytes: wanted, .. }] =
        [&dirty.pixels, &clean.pixels]
    else {
        panic!("both stay JPEGs")
    };
    assert!(bytes == wanted && !bytes.windows(6).any(|word| word == b"secret"));
    assert_eq!(dirty.rgb(), jpeg::pixels(&parts.concat()));
}

#[test]
fn a_webp_is_laid_on_white_and_turned_upright() {
    let mut bytes = vec![];
    let mut encoder = image_webp::WebPEncoder::new(&mut bytes);
    encoder.set_exif_metadata(
        b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".into(),
    );
    encoder.encode(&[255, 0, 0, 255, 0, 0, 0, 0], 2, 1, image_webp::ColorType::Rgba8).unwrap();
    let picture = read(&bytes).unwrap();
    assert_eq!(
        (&picture.rgb()[..], picture.seen_size()),
        (&[255, 0, 0, 255, 255, 255][..], (1, 2))
    );
    assert!(read(&bytes[..bytes.len() / 2]).is_err());
}

#[test]
fn a_format_that_cannot_be_read_is_named() {
    for (bytes, wanted) in
        [(&b"GIF89a"[..], "GIF"), (b"II*\0", "TIFF"), (b"\0\0\0\x18ftypheic", "HEIC")]
    {
        assert!(
            read(bytes).unwrap_err().to_string().contains(wanted) && Picture::is_recognised(bytes)
        );
    }
    assert!(!Picture::is_recognised(b"%PDF-1.4") && !Picture::is_recognised(b"<html>"));
}

#[test]
fn an_svg_s_shapes_clips_patterns_gradients_and_opacity_stay_vectors() {
    let picture = svg(
        "<clipPath id='c'><circle cx='10' cy='10' r='9'/><circle cx='40' cy='10' r='9'/></clipPath>\
         <mask id='m'><circle cx='75' cy='10' r='9' fill='white'/></mask>\
         <pattern id='p' width='20' height='20' patternUnits='userSpaceOnUse'><rect width='10' height='20'/></pattern>\
         <linearGradient id='g'><stop stop-color='blue'/><stop offset='1' stop-color='blue' stop-opacity='0'/></linearGradient>\
         <rect width='50' height='20' fill='red' clip-path='url(#c)'/><rect x='50' width='50' height='20' mask='url(#m)'/>\
         <rect y='30' width='100' height='20' fill='url(#p)'/><rect y='60' width='100' height='10' fill='url(#g)'/>\
         <g opacity='.5'><path d='M0 90H100' stroke='black' stroke-width='10'/></g>",
    )
    .unwrap();
    assert!(
        !has_pixels(&picture)
            && picture.ppi(Size::new(Length::inches(99.0), Length::inches(99.0))) > 300.0
    );
    let (red, black, white) = ([255, 0, 0], [0; 3], [255; 3]);
    assert_eq!(
        [10, 25, 40, 75, 95].map(|x| colour_at(&picture, x, 10)),
        [red, white, red, black, white]
    );
    assert_eq!([45, 55].map(|x| colour_at(&picture, x, 40)), [black, white]);
    assert!([65, 90].iter().all(|&y| colour_at(&picture, 50, y)[0].abs_diff(128) < 4));
    assert!(picture.greyed().is_grey() && !picture.is_grey());
}

#[test]
fn a_clip_of_overlapping_shapes_paints_once_and_an_isolated_group_blends_with_nothing_under_it() {
    let picture = svg(
        "<clipPath id='c'><circle cx='30' cy='25' r='20'/><circle cx='50' cy='25' r='20'/></clipPath>\
         <g clip-path='url(#c)'><rect width='100' height='50' fill-opacity='.4'/></g>\
         <rect y='60' width='100' height='40' fill='#888'/><g style='isolation:isolate'>\
         <rect y='70' width='50' height='20' fill='#ccc' style='mix-blend-mode:difference'/></g>",
    )
    .unwrap();
    assert_eq!([20, 40, 60, 90].map(|x| colour_at(&picture, x, 25)[0]), [153, 153, 153, 255]);
    assert_eq!(colour_at(&picture, 25, 80), [0xcc; 3]);
}

#[test]
fn an_svg_s_css_variables_have_their_values() {
    let picture =
        svg("<style>:root{--ink: #f00; --same: var(--ink)} .a{fill:var(--same, green)}</style>\
         <rect class='a' width='25' height='9'/>\
         <rect x='25' width='25' height='9' fill='var(--none, rgb(0, 0, 255))'/>\
         <rect x='50' width='25' height='9' fill='var(--none, var(--ink, blue))'/>")
        .unwrap();
    let (red, blue) = ([255, 0, 0], [0, 0, 255]);
    assert_eq!([10, 35, 60].map(|x| colour_at(&picture, x, 5)), [red, blue, red]);
}

#[test]
fn a_filled_path_with_no_area_leaves_no_speck() {
    let picture = svg("<rect width='9' height='9'/><path d='m50 50 3 3z'/>").unwrap();
    assert_eq!(picture.artwork().unwrap().marks.len(), 1);
}

#[test]
fn a_blur_becomes_pixels_in_its_place() {
    let blurred = "<filter id='f'><feGaussianBlur stdDeviation='1'/></filter>\
        <g transform='translate(50 20)'><rect transform='scale(2)' width='15' height='15' filter='url(#f)'/></g>";
    let picture = svg(blurred).unwrap();
    let [outside, edge, inside] = [40, 50, 65].map(|x| colour_at(&picture, x, 35)[0]);
    assert!(has_pixels(&picture) && outside == 255 && (60..170).contains(&edge) && inside < 3);
}

#[test]
fn an_svg_s_text_is_set_in_a_built_in_font_with_a_warning() {
    let picture = svg("<text y='50' font-family='Nowhere'>Logo</text>").unwrap();
    assert!(picture.artwork().unwrap().warnings[0].contains("built-in font"));
    assert!(refusal("<text y='50'>数独</text>").contains("`数`"));
}

#[test]
fn an_svg_takes_an_embedded_picture_and_reaches_no_other_file() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/images/classic.png");
    let holding = |address: &str| format!("<image width='100' height='100' href='{address}'/>");
    let embedded =
        format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(std::fs::read(file).unwrap()));
    assert!(has_pixels(&svg(&holding(&embedded)).unwrap()));
    for address in [file, "tests/images/classic.png", "https://example.com/a.png"] {
        assert!(refusal(&holding(address)).contains("may use no other file"));
    }
    assert!(
        refusal(&holding("data:image/png;base64,AAAA")).contains("a picture in it cannot be read")
    );
    let entity = format!(
        "<!DOCTYPE svg [<!ENTITY file SYSTEM '{file}'>]><svg xmlns='http://www.w3.org/2000/svg'><text y='9'>&file;</text></svg>"
    );
    assert!(read(entity.as_bytes()).is_err());
}

#[test]
fn an_svg_that_is_blank_broken_or_past_a_limit_is_refused() {
    let square = "<rect width='100' height='100'/>";
    // Each of twelve levels uses the one below ten times.
    let multiplied = |open: &str, using: &str, close: &str| {
        let level = |at: usize| {
            let (own, below) = (format!("n{}", at + 1), format!("n{at}"));
            let style = format!("<style>.{below} {{ fill: url('#{below}') }}</style>");
            format!(
                "{style}{}{}{close}",
                open.replace("{}", &own),
                using.replace("{}", &below).repeat(10)
            )
        };
        (0..12).map(level).collect::<String>()
    };
    let entities = format!(
        "<!DOCTYPE svg [<!ENTITY e '{}'>]><svg>{}</svg>",
        "x".repeat(7000),
        "&e;".repeat(99_000)
    );
    assert!(read(entities.as_bytes()).unwrap_err().to_string().contains("limit of 32 MiB"));
    for (content, wanted) in [
        ("<rect width='9' height='9' fill='white'/>".into(), "nothing in it would show"),
        ("<rect".into(), "1:"),
        (square.repeat(600), "painted over more than 500 times"),
        (format!("{}{square}{}", "<g>".repeat(70), "</g>".repeat(70)), "nested over 64 deep"),
        (
            format!("{}{square}{}", "<g>".repeat(100_000), "</g>".repeat(100_000)),
            "nested over 64 deep",
        ),
        ("<path d='M0 9H99' stroke='red' stroke-dasharray='.00001'/>".into(), "20000000 points"),
        (multiplied("<g id='{}'>", "<use href='#{}'/>", "</g>"), "500000 parts"),
        (
            multiplied("<mask id='{}'>", "<rect width='9' height='9' mask='url(#{})'/>", "</mask>"),
            "500000 parts",
        ),
        (
            multiplied(
                "<pattern id='{}' width='1' height='1'>",
                "<rect width='9' height='9' class='{}'/>",
                "</pattern>",
            ),
            "500000 parts",
        ),
        (
            format!("{}{}", format!("<g opacity='.9'>{square}").repeat(14), "</g>".repeat(14)),
            "nested over 12 deep",
        ),
        ("<circle r='1e20'/>".into(), "reaches hundreds of times further"),
        (" ".repeat(33 << 20), "limit of 32 MiB"),
    ] {
        let text: String = refusal(&content);
        assert!(text.contains(wanted), "{text}");
    }
}
