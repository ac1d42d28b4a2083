//! Pictures as PDF objects. They are made here because printpdf would downsample them.

use super::deflated;
use crate::draw::{PdfStandard, Picture, Pixels};
use lopdf::{Stream, dictionary};

pub fn image(picture: &Picture, standard: PdfStandard) -> lopdf::Result<Stream> {
    let is_for_press = standard == PdfStandard::X1a;
    let jpeg = |bytes| Stream::new(dictionary! { "Filter" => "DCTDecode" }, bytes);
    let (space, mut image) = match &picture.pixels {
        // Not as a JPEG, whose noise would break the ink limit.
        _ if is_for_press && picture.needs_four_inks() => {
            ("DeviceCMYK", deflated(&picture.inks())?)
        }
        Pixels::Jpeg { bytes, grey: true } => ("DeviceGray", jpeg(bytes.to_vec())),
        Pixels::Jpeg { bytes, grey: false } => ("DeviceRGB", jpeg(bytes.to_vec())),
        Pixels::Grey(samples) => ("DeviceGray", deflated(samples)?),
        Pixels::Rgb(_) | Pixels::Drawn(_) => ("DeviceRGB", deflated(&picture.rgb())?),
    };
    image.dict.extend(&dictionary! {
        "Type" => "XObject",
        "Subtype" => "Image",
        "Width" => picture.width,
        "Height" => picture.height,
        "BitsPerComponent" => 8,
        "ColorSpace" => space,
    });
    Ok(image)
}
