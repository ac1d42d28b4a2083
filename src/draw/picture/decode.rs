//! Reading JPEG and PNG files.

use super::jpeg;
use super::orientation::Orientation;
use crate::draw::icc::Model;
use std::io::Cursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;

/// A small file can claim a picture that no memory would hold.
pub const MOST_MEGAPIXELS: u64 = 200;
/// What a PNG's decoder may use besides the pixels.
const PNG_WORKSPACE: usize = 512 << 20;

/// A picture as its file has it.
pub struct Decoded {
    pub width: u32,
    pub height: u32,
    pub model: Model,
    /// Row by row, as they are stored.
    pub samples: Vec<u8>,
    /// The opacity of each pixel, if it has any but the full.
    pub alpha: Option<Vec<u8>>,
    pub profile: Option<Vec<u8>>,
    pub orientation: Orientation,
    pub is_jpeg: bool,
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

pub fn picture(bytes: &[u8]) -> Result<Decoded, Flaw> {
    match bytes {
        [0xff, 0xd8, 0xff, ..] => jpeg(bytes),
        [0x89, b'P', b'N', b'G', ..] => png(bytes),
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

pub fn jpeg(bytes: &[u8]) -> Result<Decoded, Flaw> {
    let mut decoder = jpeg::decoder(bytes);
    decoder.decode_headers()?;
    let (width, height) =
        decoder.info().map_or((0, 0), |info| (info.width.into(), info.height.into()));
    check_size(width, height)?;
    let orientation = Orientation::from_exif(decoder.exif().map(Vec::as_slice));
    let (model, colours) = match decoder.input_colorspace().map(|own| own.num_components()) {
        Some(1) => (Model::Grey, ColorSpace::Luma),
        Some(4) => (Model::Cmyk, ColorSpace::CMYK),
        _ => (Model::Rgb, ColorSpace::RGB),
    };
    // All of it is decoded, to see that all of it is there. A lenient decoder fills gaps with grey.
    decoder.set_options(decoder.options().set_strict_mode(true).jpeg_set_out_colorspace(colours));
    let mut samples = decoder.decode().map_err(|cause| {
        Flaw::Unreadable(format!("it is cut short or damaged ({})", cause.to_string().trim()))
    })?;
    if model == Model::Cmyk {
        // A JPEG has full ink at 0.
        samples.iter_mut().for_each(|sample| *sample = !*sample);
    }
    let profile = decoder.icc_profile();
    Ok(Decoded { width, height, model, samples, alpha: None, profile, orientation, is_jpeg: true })
}

fn png(bytes: &[u8]) -> Result<Decoded, Flaw> {
    let mut decoder =
        png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: PNG_WORKSPACE });
    decoder.set_transformations(png::Transformations::EXPAND);
    let (width, height) = decoder.read_header_info()?.size();
    check_size(width, height)?;
    let mut reader = decoder.read_info()?;
    let orientation = Orientation::from_exif(reader.info().exif_metadata.as_deref());
    let profile = reader.info().icc_profile.as_deref().map(Vec::from);
    let mut samples = vec![0; reader.output_buffer_size().ok_or(Flaw::TooLarge { width, height })?];
    let frame = reader.next_frame(&mut samples)?;
    if frame.bit_depth == png::BitDepth::Sixteen {
        let nearest_byte =
            |pair: &[u8]| ((u32::from(u16::from_be_bytes([pair[0], pair[1]])) + 128) / 257) as u8;
        samples = samples.chunks_exact(2).map(nearest_byte).collect();
    }
    let stored = frame.color_type.samples();
    let model = if stored < 3 { Model::Grey } else { Model::Rgb };
    let mut alpha = None;
    if stored > model.channels() {
        let pixels = samples.chunks_exact(stored);
        alpha = Some(pixels.clone().map(|pixel| pixel[stored - 1]).collect());
        samples = pixels.flat_map(|pixel| &pixel[..stored - 1]).copied().collect();
    }
    Ok(Decoded { width, height, model, samples, alpha, profile, orientation, is_jpeg: false })
}
