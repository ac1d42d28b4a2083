//! Reading JPEG, PNG and WebP files.

use super::error::PictureError;
use super::jpeg;
use super::orientation::ExifOrientation;
use crate::draw::icc::ColourModel;
use image::ImageFormat;
use std::io::Cursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;

/// A small file can claim a picture that no memory would hold.
pub const MOST_MEGAPIXELS: u64 = 200;
/// What a decoder may use besides the pixels.
const WORKSPACE: usize = 512 << 20;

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
    /// That file with nothing but the picture, if it is a JPEG.
    pub jpeg: Option<Vec<u8>>,
}

impl Decoded {
    /// Upright and opaque, with no profile.
    pub fn new(width: u32, height: u32, model: ColourModel, samples: Vec<u8>) -> Self {
        Self { width, height, model, samples, ..Self::default() }
    }

    /// From samples in which each pixel ends with its opacity.
    fn with_alpha(width: u32, height: u32, model: ColourModel, samples: &[u8]) -> Self {
        let channels = model.channels();
        let pixels = samples.chunks_exact(channels + 1);
        let alpha = Some(pixels.clone().map(|pixel| pixel[channels]).collect());
        let samples = pixels.flat_map(|pixel| &pixel[..channels]).copied().collect();
        Self { alpha, ..Self::new(width, height, model, samples) }
    }
}

pub fn picture(bytes: &[u8]) -> Result<Decoded, PictureError> {
    /// The brands of the files that phones' cameras write.
    const HEIC_BRANDS: [&[u8]; 6] =
        [b"ftypheic", b"ftypheix", b"ftyphevc", b"ftypheim", b"ftypmif1", b"ftypmsf1"];
    match image::guess_format(bytes) {
        Ok(ImageFormat::Jpeg) => jpeg(bytes),
        Ok(ImageFormat::Png) => png(bytes),
        Ok(ImageFormat::WebP) => webp(bytes),
        Ok(
            format @ (ImageFormat::Avif | ImageFormat::Bmp | ImageFormat::Gif | ImageFormat::Tiff),
        ) => Err(PictureError::OtherFormat(format.extensions_str()[0].to_uppercase())),
        _ if bytes.get(4..12).is_some_and(|brand| HEIC_BRANDS.contains(&brand)) => {
            Err(PictureError::Heic)
        }
        _ => Err(PictureError::NoPicture),
    }
}

fn check_size(width: u32, height: u32) -> Result<(), PictureError> {
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        Err(PictureError::TooLarge { width, height })
    } else {
        Ok(())
    }
}

pub fn jpeg(bytes: &[u8]) -> Result<Decoded, PictureError> {
    let mut decoder = jpeg::decoder(bytes);
    decoder.decode_headers()?;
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
        PictureError::Unreadable(format!(
            "it is cut short or damaged ({})",
            cause.to_string().trim()
        ))
    })?;
    if model == ColourModel::Cmyk {
        // A JPEG has full ink at 0.
        samples.iter_mut().for_each(|sample| *sample = !*sample);
    }
    let profile = decoder.icc_profile();
    let jpeg = Some(jpeg::bare(bytes));
    Ok(Decoded {
        profile,
        orientation,
        is_lossy: true,
        jpeg,
        ..Decoded::new(width, height, model, samples)
    })
}

fn png(bytes: &[u8]) -> Result<Decoded, PictureError> {
    let mut decoder =
        png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: WORKSPACE });
    decoder.set_transformations(png::Transformations::EXPAND);
    let (width, height) = decoder.read_header_info()?.size();
    check_size(width, height)?;
    let mut reader = decoder.read_info()?;
    let orientation = ExifOrientation::from_exif(reader.info().exif_metadata.as_deref());
    let profile = reader.info().icc_profile.as_deref().map(Vec::from);
    let mut samples =
        vec![0; reader.output_buffer_size().ok_or(PictureError::TooLarge { width, height })?];
    let frame = reader.next_frame(&mut samples)?;
    if frame.bit_depth == png::BitDepth::Sixteen {
        let nearest_byte =
            |pair: &[u8]| ((u32::from(u16::from_be_bytes([pair[0], pair[1]])) + 128) / 257) as u8;
        samples = samples.chunks_exact(2).map(nearest_byte).collect();
    }
    let stored = frame.color_type.samples();
    let model = if stored < 3 { ColourModel::Grey } else { ColourModel::Rgb };
    let decoded = if stored > model.channels() {
        Decoded::with_alpha(width, height, model, &samples)
    } else {
        Decoded::new(width, height, model, samples)
    };
    Ok(Decoded { profile, orientation, ..decoded })
}

/// The first frame, if it is an animation.
fn webp(bytes: &[u8]) -> Result<Decoded, PictureError> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes))?;
    decoder.set_memory_limit(bytes.len().max(WORKSPACE));
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let mut samples =
        vec![0; decoder.output_buffer_size().ok_or(PictureError::TooLarge { width, height })?];
    decoder.read_image(&mut samples)?;
    let decoded = if decoder.has_alpha() {
        Decoded::with_alpha(width, height, ColourModel::Rgb, &samples)
    } else {
        Decoded::new(width, height, ColourModel::Rgb, samples)
    };
    let exif = decoder.exif_metadata()?;
    // Some programs keep the label that the data has in a JPEG.
    let exif = exif.as_deref().map(|data| data.strip_prefix(b"Exif\0\0").unwrap_or(data));
    let orientation = ExifOrientation::from_exif(exif);
    Ok(Decoded {
        profile: decoder.icc_profile()?,
        orientation,
        is_lossy: decoder.is_lossy(),
        ..decoded
    })
}
