//! Working with a JPEG that has been read and found sound.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, options::DecoderOptions};

/// High enough that a second saving cannot be seen.
const QUALITY: u8 = 95;

/// The markers of the segments that hold EXIF data and an ICC profile, and of the one that starts
/// the pixels.
const EXIF: u8 = 0xe1;
const ICC: u8 = 0xe2;
const SCAN: u8 = 0xda;

/// It takes any size, since the caller limits that.
pub fn decoder(bytes: &[u8]) -> JpegDecoder<ZCursor<&[u8]>> {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    // Its vector code may round differently, and a book's bytes must not depend on the processor.
    let options = options.set_use_unsafe(false);
    // Padding between the headers is common, and harms nothing.
    JpegDecoder::new_with_options(ZCursor::new(bytes), options.set_strict_mode(false))
}

/// Red, green and blue, as they are stored.
pub fn pixels(bytes: &[u8]) -> Vec<u8> {
    decoder(bytes).decode().expect("it was decoded when it was loaded")
}

/// None if it is too wide or too tall for a JPEG.
pub fn encode(rgb: &[u8], width: u32, height: u32) -> Option<Vec<u8>> {
    let (width, height) = (width.try_into().ok()?, height.try_into().ok()?);
    let mut bytes = vec![];
    let encoder = jpeg_encoder::Encoder::new(&mut bytes, QUALITY);
    encoder.encode(rgb, width, height, jpeg_encoder::ColorType::Rgb).ok()?;
    Some(bytes)
}

/// The same file without the data that tells a viewer to turn it, or to change its colours.
pub fn bare(bytes: &[u8]) -> Vec<u8> {
    let (start, mut rest) = bytes.split_at(2);
    let mut kept = start.to_vec();
    while let [first, marker, high, low, ..] = *rest {
        let is_padding = first != 0xff || matches!(marker, 0 | 0xff);
        let length = if is_padding { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        if !is_padding && marker == SCAN || length > rest.len() {
            break;
        }
        if !is_padding && ![EXIF, ICC].contains(&marker) {
            kept.extend(&rest[..length]);
        }
        rest = &rest[length..];
    }
    kept.extend(rest);
    kept
}
