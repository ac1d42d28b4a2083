//! The pictures in a PDF. A JPEG keeps its bytes, and a picture in CMYK its inks, where they can.

use crate::draw::artwork::Image;
use crate::draw::icc::ColourModel::{self, Cmyk, Grey, Rgb};
use crate::draw::picture::{Decoded, decode_jpeg};
use hayro_interpret::hayro_syntax::Filter;
use hayro_interpret::hayro_syntax::object::stream::ImageDecodeParams;
use hayro_interpret::hayro_syntax::object::{Dict, Name, Object, Stream};
use hayro_interpret::{ImageData, LumaData, RasterImage};
use image::imageops::{FilterType, resize};
use image::{ImageBuffer, Luma, Pixel};

/// Entries that change what a picture's samples mean, or where it shows.
const MASKS: [&str; 3] = ["SMask", "Mask", "SMaskInData"];

/// None if it cannot be read.
pub fn decoded(raster: &RasterImage) -> Option<Image> {
    let mut decoded = as_stored(raster).or_else(|| as_hayro_sees(raster))?;
    let filters = raster.stream().filters();
    decoded.is_lossy = filters.contains(&Filter::DctDecode) || filters.contains(&Filter::JpxDecode);
    Some(decoded.into_image())
}

fn as_stored(raster: &RasterImage) -> Option<Decoded> {
    let (stream, width, height) = (raster.stream(), raster.width(), raster.height());
    let about = stream.dict();
    let (model, profile) =
        colour_space(about).filter(|_| !MASKS.iter().any(|key| about.contains_key(key)))?;
    let ranges = about.get::<Vec<f32>>("Decode").unwrap_or_default();
    let runs = |range: [f32; 2]| ranges.chunks(2).all(|own| own == range);
    let decoded = if model == Cmyk {
        let settings = ImageDecodeParams {
            bpc: Some(8),
            num_components: Some(4),
            width,
            height,
            ..Default::default()
        };
        let mut inks = stream.decoded_image(&settings).ok()?.data.into_owned();
        if !runs([0.0, 1.0]) {
            runs([1.0, 0.0]).then(|| inks.iter_mut().for_each(|ink| *ink = !*ink))?;
        }
        (inks.len() == width as usize * height as usize * 4)
            .then(|| Decoded::new(width, height, model, inks))?
    } else {
        let is_plain_jpeg = stream.filters()[..] == [Filter::DctDecode]
            && runs([0.0, 1.0])
            && !has_colour_transform(about);
        is_plain_jpeg.then(|| decode_jpeg(&stream.raw_data()).ok())??
    };
    (decoded.model == model).then_some(Decoded { profile, ..decoded })
}

fn has_colour_transform(about: &Dict) -> bool {
    about.get::<Dict>("DecodeParms").is_some_and(|settings| settings.contains_key("ColorTransform"))
}

/// A picture's colour model and ICC profile; none unless its colour space is a device or ICC one.
fn colour_space(about: &Dict) -> Option<(ColourModel, Option<Vec<u8>>)> {
    let mut parts = match about.get::<Object>("ColorSpace")? {
        Object::Array(parts) => parts.flex_iter(),
        Object::Name(name) if name.as_str() == "DeviceGray" => return Some((Grey, None)),
        Object::Name(name) if name.as_str() == "DeviceRGB" => return Some((Rgb, None)),
        Object::Name(name) if name.as_str() == "DeviceCMYK" => return Some((Cmyk, None)),
        _ => return None,
    };
    parts.next::<Name>().filter(|family| family.as_str() == "ICCBased")?;
    let profile = parts.next::<Stream>()?;
    let channels = profile.dict().get::<usize>("N")?;
    let model = [Grey, Rgb, Cmyk].into_iter().find(|model| model.channels() == channels)?;
    Some((model, Some(profile.decoded_data().ok()?.into_owned())))
}

fn as_hayro_sees(raster: &RasterImage) -> Option<Decoded> {
    let mut found = None;
    raster.with_rgba(|colours, alpha| found = Some((colours, alpha)), None);
    let (colours, alpha) = found?;
    let own = (colours.width(), colours.height());
    // Its mask may have other pixels than it has, and the finer of the two is kept.
    let of_mask = alpha.as_ref().map(|alpha| (alpha.width, alpha.height));
    let area = |&(width, height): &(u32, u32)| u64::from(width) * u64::from(height);
    let size @ (width, height) = of_mask.into_iter().chain([own]).max_by_key(area)?;
    let (model, samples) = match colours {
        ImageData::Luma(grey) => (Grey, resized::<Luma<u8>>(grey.data, own, size)?),
        ImageData::Rgb(rgb) => (Rgb, resized::<image::Rgb<u8>>(rgb.data, own, size)?),
    };
    let alpha = alpha.and_then(|LumaData { data, width, height, .. }| {
        resized::<Luma<u8>>(data, (width, height), size)
    });
    Some(Decoded { alpha, ..Decoded::new(width, height, model, samples) })
}

fn resized<P: Pixel<Subpixel = u8> + 'static>(
    samples: Vec<u8>,
    from: (u32, u32),
    to: (u32, u32),
) -> Option<Vec<u8>> {
    let pixels = ImageBuffer::<P, _>::from_raw(from.0, from.1, samples)?;
    Some(
        if from == to { pixels } else { resize(&pixels, to.0, to.1, FilterType::Triangle) }
            .into_raw(),
    )
}
