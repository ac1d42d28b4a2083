//! Reading JPEG and PNG files.

use super::orientation::Orientation;
use super::{Pixels, jpeg};
use crate::draw::Colour;
use std::io::Cursor;
use std::sync::Arc;

/// A small file can claim a picture that no memory would hold.
pub const MOST_MEGAPIXELS: u64 = 200;
/// What a PNG's decoder may use besides the pixels.
const PNG_WORKSPACE: usize = 512 << 20;

pub struct Decoded {
    pub width: u32,
    pub height: u32,
    pub pixels: Pixels,
    pub orientation: Orientation,
}

/// Why a picture cannot be used.
pub enum Flaw {
    Unreadable(String),
    TooLarge { width: u32, height: u32 },
}

impl<E: std::error::Error> From<E> for Flaw {
    fn from(cause: E) -> Self {
        Flaw::Unreadable(cause.to_string())
    }
}

pub fn picture(bytes: Vec<u8>) -> Result<Decoded, Flaw> {
    match bytes[..] {
        [0xff, 0xd8, 0xff, ..] => jpeg(bytes),
        [0x89, b'P', b'N', b'G', ..] => png(&bytes),
        _ => Err(Flaw::Unreadable("it is neither a JPEG nor a PNG".into())),
    }
}

fn check_size(width: u32, height: u32) -> Result<(), Flaw> {
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        Err(Flaw::TooLarge { width, height })
    } else {
        Ok(())
    }
}

fn jpeg(bytes: Vec<u8>) -> Result<Decoded, Flaw> {
    let mut decoder = jpeg::decoder(&bytes);
    decoder.decode_headers()?;
    let (width, height) =
        decoder.info().map_or((0, 0), |info| (info.width.into(), info.height.into()));
    check_size(width, height)?;
    let orientation = Orientation::from_exif(decoder.exif().map(Vec::as_slice));
    // All of it is decoded, to see that all of it is there. A lenient decoder fills gaps with grey.
    decoder.set_options(decoder.options().set_strict_mode(true));
    let rgb = decoder.decode().map_err(|cause| {
        Flaw::Unreadable(format!("it is cut short or damaged ({})", cause.to_string().trim()))
    })?;
    match decoder.input_colorspace().map(|colours| colours.num_components()) {
        Some(inks @ (1 | 3)) => Ok(Decoded {
            width,
            height,
            pixels: Pixels::Jpeg { bytes: Arc::new(bytes), grey: inks == 1 },
            orientation,
        }),
        // A PDF would misread CMYK, so its converted pixels are used.
        _ => Ok(upright(
            rgb.chunks_exact(3).map(|pixel| [pixel[0], pixel[1], pixel[2]]),
            width,
            height,
            orientation,
        )),
    }
}

fn png(bytes: &[u8]) -> Result<Decoded, Flaw> {
    let mut decoder =
        png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: PNG_WORKSPACE });
    decoder.set_transformations(png::Transformations::EXPAND);
    let (width, height) = decoder.read_header_info()?.size();
    check_size(width, height)?;
    let mut reader = decoder.read_info()?;
    let orientation = Orientation::from_exif(reader.info().exif_metadata.as_deref());
    let mut samples = vec![0; reader.output_buffer_size().ok_or(Flaw::TooLarge { width, height })?];
    let frame = reader.next_frame(&mut samples)?;
    if frame.bit_depth == png::BitDepth::Sixteen {
        let nearest_byte =
            |pair: &[u8]| ((u32::from(u16::from_be_bytes([pair[0], pair[1]])) + 128) / 257) as u8;
        samples = samples.chunks_exact(2).map(nearest_byte).collect();
    }
    // Printers refuse transparency, so it is flattened onto white.
    let on_white = |colour: [u8; 3], alpha: u8| Colour(colour).tint(f32::from(alpha) / 255.0).0;
    let rgb = |pixel: &[u8]| match *pixel {
        [grey] => [grey; 3],
        [grey, alpha] => on_white([grey; 3], alpha),
        [red, green, blue, alpha] => on_white([red, green, blue], alpha),
        _ => [pixel[0], pixel[1], pixel[2]],
    };
    Ok(upright(
        samples.chunks_exact(frame.color_type.samples()).map(rgb),
        width,
        height,
        orientation,
    ))
}

/// A picture of the `stored` pixels, turned so that it needs no more turning.
fn upright(
    stored: impl Iterator<Item = [u8; 3]>,
    width: u32,
    height: u32,
    orientation: Orientation,
) -> Decoded {
    let (seen_width, seen_height) = orientation.seen_size(width, height);
    let mut pixels = vec![[0; 3]; width as usize * height as usize];
    let places = (0..height).flat_map(|row| (0..width).map(move |column| (column, row)));
    for ((column, row), pixel) in places.zip(stored) {
        let (x, y) = orientation.seen_place(column, row, width, height);
        pixels[y as usize * seen_width as usize + x as usize] = pixel;
    }
    let pixels = if pixels.iter().all(|&pixel| Colour(pixel).is_grey()) {
        Pixels::Grey(Arc::new(pixels.iter().map(|pixel| pixel[0]).collect()))
    } else {
        Pixels::Rgb(Arc::new(pixels.into_flattened()))
    };
    Decoded { width: seen_width, height: seen_height, pixels, orientation: Orientation::default() }
}
