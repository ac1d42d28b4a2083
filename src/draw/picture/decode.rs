//! Reading JPEG, PNG and WebP files.

use super::jpeg;
use super::orientation::ExifOrientation;
use crate::draw::MediaError;
use crate::draw::icc::ColourModel;
use image::ImageFormat::{Avif, Bmp, Gif, Jpeg, Png, Tiff, WebP};
use std::io::Cursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;

/// A small file can claim a picture that no memory would hold.
pub const MOST_MEGAPIXELS: u64 = 200;
/// What a decoder may use besides the pixels.
const WORKSPACE: usize = 512 << 20;
pub const SCALE_DOWN: &str = "scale it down: 300 pixels to the inch are enough";

/// A picture as its file has it.
#[derive(Default)]
pub struct Decoded {
    pub width: u32,
    pub height: u32,
    pub model: ColourModel,
    /// Row by row, as they are stored.
    pub samples: Vec<u8>,
    /// The opacity of each pixel, if it has any but the full.
    pub alpha: Option<Vec<u8>>,
    pub profile: Option<Vec<u8>>,
    pub orientation: ExifOrientation,
    /// Its file had lost detail already, as a photo's does.
    pub is_lossy: bool,
    /// Its file with nothing but the picture, if it is a JPEG.
    pub jpeg: Option<Vec<u8>>,
}

impl Decoded {
    /// Upright and opaque, with no profile.
    pub fn new(width: u32, height: u32, model: ColourModel, samples: Vec<u8>) -> Self {
        Self { width, height, model, samples, ..Self::default() }
    }

    /// From grey or RGB pixels of `stored` samples each, of which an extra one is the opacity.
    fn interleaved(width: u32, height: u32, stored: usize, samples: Vec<u8>) -> Self {
        let model = if stored < 3 { ColourModel::Grey } else { ColourModel::Rgb };
        let channels = model.channels();
        if stored == channels {
            return Self::new(width, height, model, samples);
        }
        let pixels = samples.chunks_exact(stored);
        let alpha = Some(pixels.clone().map(|pixel| pixel[channels]).collect());
        let samples = pixels.flat_map(|pixel| &pixel[..channels]).copied().collect();
        Self { alpha, ..Self::new(width, height, model, samples) }
    }
}

/// None if it does not start as any picture of pixels does.
pub fn picture(bytes: &[u8]) -> Option<Result<Decoded, MediaError>> {
    /// The brands of the files that phones' cameras write.
    const HEIC_BRANDS: [&[u8]; 6] =
        [b"ftypheic", b"ftypheix", b"ftyphevc", b"ftypheim", b"ftypmif1", b"ftypmsf1"];
    Some(match image::guess_format(bytes) {
        Ok(Jpeg) => jpeg(bytes),
        Ok(Png) => png(bytes),
        Ok(WebP) => webp(bytes),
        Ok(format @ (Avif | Bmp | Gif | Tiff)) => {
            let name = format.extensions_str()[0].to_uppercase();
            let cause = format!("it is in the {name} format, which cannot be read");
            Err(MediaError::new(
                cause,
                "open it in a picture editor, and save it as a JPEG or a PNG",
            ))
        }
        _ if HEIC_BRANDS.contains(&bytes.get(4..12)?) => Err(MediaError::new(
            "it is a HEIC photo, which cannot be read",
            "export it as a JPEG: File > Export in Photos or Preview on a Mac, Save as in Photos on \
             Windows, or email it to yourself from the phone",
        )),
        _ => return None,
    })
}

pub fn unreadable(cause: impl ToString) -> MediaError {
    MediaError::new(cause.to_string().trim(), "copy it again, or save it again as a JPEG or a PNG")
}

fn too_large(width: u32, height: u32) -> MediaError {
    let limit = format!("the limit is {MOST_MEGAPIXELS} million pixels");
    MediaError::new(format!("it is {width} x {height} pixels, and {limit}"), SCALE_DOWN)
}

fn check_size(width: u32, height: u32) -> Result<(), MediaError> {
    let fits = u64::from(width) * u64::from(height) <= MOST_MEGAPIXELS * 1_000_000;
    if fits { Ok(()) } else { Err(too_large(width, height)) }
}

pub fn jpeg(bytes: &[u8]) -> Result<Decoded, MediaError> {
    let mut decoder = jpeg::decoder(bytes);
    decoder.decode_headers().map_err(unreadable)?;
    let (width, height) =
        decoder.info().map_or((0, 0), |info| (info.width.into(), info.height.into()));
    check_size(width, height)?;
    let orientation = ExifOrientation::from_exif(decoder.exif().map(Vec::as_slice));
    let (model, colours) = match decoder.input_colorspace().map(|own| own.num_components()) {
        Some(1) => (ColourModel::Grey, ColorSpace::Luma),
        Some(4) => (ColourModel::Cmyk, ColorSpace::CMYK),
        _ => (ColourModel::Rgb, ColorSpace::RGB),
    };
    // All of it is decoded, to see that all of it is there. A lenient decoder fills gaps with grey.
    decoder.set_options(decoder.options().set_strict_mode(true).jpeg_set_out_colorspace(colours));
    let mut samples = decoder.decode().map_err(|cause| {
        unreadable(format!("it is cut short or damaged ({})", cause.to_string().trim()))
    })?;
    if model == ColourModel::Cmyk {
        // A JPEG has full ink at 0.
        samples.iter_mut().for_each(|sample| *sample = !*sample);
    }
    let (profile, jpeg) = (decoder.icc_profile(), Some(jpeg::bare(bytes)));
    let decoded = Decoded::new(width, height, model, samples);
    Ok(Decoded { profile, orientation, is_lossy: true, jpeg, ..decoded })
}

fn png(bytes: &[u8]) -> Result<Decoded, MediaError> {
    let mut decoder =
        png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: WORKSPACE });
    decoder.set_transformations(png::Transformations::EXPAND);
    let (width, height) = decoder.read_header_info().map_err(unreadable)?.size();
    check_size(width, height)?;
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let orientation = ExifOrientation::from_exif(reader.info().exif_metadata.as_deref());
    let profile = reader.info().icc_profile.as_deref().map(Vec::from);
    let mut samples = vec![0; reader.output_buffer_size().ok_or(too_large(width, height))?];
    let frame = reader.next_frame(&mut samples).map_err(unreadable)?;
    if frame.bit_depth == png::BitDepth::Sixteen {
        let nearest_byte =
            |pair: &[u8]| ((u32::from(u16::from_be_bytes([pair[0], pair[1]])) + 128) / 257) as u8;
        samples = samples.chunks_exact(2).map(nearest_byte).collect();
    }
    let decoded = Decoded::interleaved(width, height, frame.color_type.samples(), samples);
    Ok(Decoded { profile, orientation, ..decoded })
}

/// The first frame, if it is an animation.
fn webp(bytes: &[u8]) -> Result<Decoded, MediaError> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(unreadable)?;
    decoder.set_memory_limit(bytes.len().max(WORKSPACE));
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let mut samples = vec![0; decoder.output_buffer_size().ok_or(too_large(width, height))?];
    decoder.read_image(&mut samples).map_err(unreadable)?;
    let decoded =
        Decoded::interleaved(width, height, 3 + usize::from(decoder.has_alpha()), samples);
    let exif = decoder.exif_metadata().map_err(unreadable)?;
    // Some programs keep the label that the data has in a JPEG.
    let exif = exif.as_deref().map(|data| data.strip_prefix(b"Exif\0\0").unwrap_or(data));
    let orientation = ExifOrientation::from_exif(exif);
    let profile = decoder.icc_profile().map_err(unreadable)?;
    Ok(Decoded { profile, orientation, is_lossy: decoder.is_lossy(), ..decoded })
}
