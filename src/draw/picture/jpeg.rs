//! Working with a JPEG that has been read and found sound.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, options::DecoderOptions};

/// High enough that a second saving cannot be seen.
const QUALITY: u8 = 95;

/// The markers of the segments that say whether the samples are RGB, YCbCr or inks.
const JFIF: u8 = 0xe0;
const ADOBE: u8 = 0xee;
/// The markers of the segment that pixels follow, and of the file's end.
const SCAN: u8 = 0xda;
const END: u8 = 0xd9;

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

/// The picture alone. Camera data, comments, thumbnails and whatever follows its end may be
/// private, and would also tell a viewer to turn it or to change its colours.
pub fn bare(bytes: &[u8]) -> Vec<u8> {
    let (start, mut rest) = bytes.split_at(2);
    let mut kept = start.to_vec();
    while let [first, marker, high, low, ..] = *rest {
        if first != 0xff || !is_marker(marker) {
            rest = &rest[1..];
            continue;
        }
        let length = 2 + usize::from(u16::from_be_bytes([high, low]));
        let Some((segment, after)) = rest.split_at_checked(length).filter(|_| marker != END) else {
            break;
        };
        rest = after;
        match (marker, segment.get(4..16)) {
            (JFIF, Some(header)) if header.starts_with(b"JFIF\0") => {
                // The zeros are the size of its thumbnail.
                kept.extend([&[0xff, JFIF, 0, 16], header, &[0, 0]].concat());
            }
            (ADOBE, Some(header)) if header.starts_with(b"Adobe") => {
                kept.extend([&[0xff, ADOBE, 0, 14], header].concat());
            }
            (SCAN, _) => {
                let next = rest.windows(2).position(|pair| pair[0] == 0xff && is_marker(pair[1]));
                let pixels;
                (pixels, rest) = rest.split_at(next.unwrap_or(rest.len()));
                kept.extend(segment.iter().chain(pixels));
            }
            // The frame's header, and the tables for decoding.
            (0xc0..=0xcf | 0xdb..=0xdf, _) => kept.extend(segment),
            _ => {}
        }
    }
    kept.extend([0xff, END]);
    kept
}

/// Whether this byte, after a 0xff, starts a segment. The others are padding or part of the pixels.
fn is_marker(byte: u8) -> bool {
    !matches!(byte, 0 | 1 | 0xd0..=0xd8 | 0xff)
}
