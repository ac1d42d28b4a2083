//! Unpacking streams within limits. hayro has none, so it is given only what has passed here.

use super::error::{damaged, too_large, unsupported};
use super::limits;
use super::reading::{as_dictionary, is_over_limit, items, resolved, text};
use crate::draw::MediaError;
use crate::draw::picture::jpeg_decoder;
use flate2::read::ZlibDecoder;
use lopdf::{Dictionary, Document, Object, Stream, dictionary};
use std::io::Read;

/// No producer stacks more.
const MOST_FILTERS: usize = 4;

/// Counts what has been unpacked from one file.
#[derive(Default)]
pub struct Unpacker {
    total: usize,
}

impl Unpacker {
    /// A stream's data, of at most `mebibytes`. A picture's own compression is left on.
    pub fn unpack(
        &mut self,
        file: &Document,
        stream: &Stream,
        mebibytes: usize,
    ) -> Result<Vec<u8>, MediaError> {
        if stream.dict.has(b"F") {
            return Err(unsupported("data in another file"));
        }
        // lopdf takes such a stream to be empty.
        if !stream.dict.has(b"Length") {
            return Err(damaged("a part of it does not say how long it is"));
        }
        let filters = items(file, &stream.dict, b"Filter");
        if filters.len() > MOST_FILTERS {
            return Err(unsupported(&format!("over {MOST_FILTERS} layers of compression")));
        }
        let settings = items(file, &stream.dict, b"DecodeParms");
        let mut data = stream.content.clone();
        self.count(&data, mebibytes)?;
        for (index, filter) in filters.iter().enumerate() {
            let settings = settings.get(index).and_then(|own| as_dictionary(file, own));
            let is_last = index + 1 == filters.len();
            data = match resolved(file, filter)?.as_name()? {
                b"DCTDecode" if is_last => return check_jpeg(&data).map(|()| data),
                b"JPXDecode" if is_last => return check_jpeg_2000(&data).map(|()| data),
                b"JBIG2Decode" | b"CCITTFaxDecode" if is_last => return Ok(data),
                filter => undo(filter, settings, data, mebibytes)?,
            };
            self.count(&data, mebibytes)?;
        }
        Ok(data)
    }

    fn count(&mut self, data: &[u8], mebibytes: usize) -> Result<(), MediaError> {
        self.total += data.len();
        if data.len() > mebibytes << 20 {
            return Err(too_large(mebibytes));
        }
        if self.total > limits::TOTAL_MEBIBYTES << 20 {
            return Err(too_large(limits::TOTAL_MEBIBYTES));
        }
        Ok(())
    }
}

fn undo(
    filter: &[u8],
    settings: Option<&Dictionary>,
    data: Vec<u8>,
    mebibytes: usize,
) -> Result<Vec<u8>, MediaError> {
    let most = mebibytes << 20;
    let unreadable = || damaged("compressed data in it cannot be read");
    match filter {
        b"FlateDecode" if data.is_empty() => return Ok(data),
        // lopdf would keep what it could read of a damaged stream, and say nothing.
        b"FlateDecode" => {
            let mut plain = vec![];
            let mut bounded = ZlibDecoder::new(&data[..]).take(most as u64 + 1);
            bounded.read_to_end(&mut plain).map_err(|_| unreadable())?;
            if settings.is_none() || plain.len() > most {
                return Ok(plain);
            }
        }
        b"LZWDecode" | b"ASCII85Decode" | b"ASCIIHexDecode" | b"RunLengthDecode" => {}
        _ => return Err(unsupported(&format!("the compression {}", text(filter)))),
    }
    let about = dictionary! {
        "Filter" => Object::Name(filter.to_vec()),
        "DecodeParms" => settings.cloned().unwrap_or_default(),
    };
    Stream::new(about, data)
        .decompressed_content_with_limit(most)
        .map_err(|error| if is_over_limit(&error) { too_large(mebibytes) } else { unreadable() })
}

/// The steps that it takes to draw a picture, unless it is too large.
pub fn picture_steps(width: u64, height: u64) -> Result<u64, MediaError> {
    let pixels = width.saturating_mul(height);
    if pixels > limits::MEGAPIXELS * 1_000_000 {
        return Err(MediaError::too_complex(format!(
            "a picture in it is {width} x {height} pixels, and the limit is {} million pixels",
            limits::MEGAPIXELS
        )));
    }
    Ok(pixels / limits::PIXELS_PER_STEP)
}

/// A decoder believes the picture's own header, whatever size the PDF gives it.
fn check_jpeg(data: &[u8]) -> Result<(), MediaError> {
    let mut decoder = jpeg_decoder(data);
    let size = decoder.decode_headers().ok().and(decoder.dimensions());
    let (width, height) = size.ok_or(damaged("a picture in it cannot be read"))?;
    picture_steps(width as u64, height as u64).map(drop)
}

fn check_jpeg_2000(data: &[u8]) -> Result<(), MediaError> {
    /// The marks that start a code stream and its size, which is 4 bytes further on.
    const START: [u8; 4] = [0xff, 0x4f, 0xff, 0x51];
    let side = |at: usize| Some(u32::from_be_bytes(*data.get(at..)?.first_chunk()?));
    let start = data.windows(START.len()).position(|marks| marks == START);
    let size = start.and_then(|start| side(start + 8).zip(side(start + 12)));
    let (width, height) = size.ok_or(damaged("a picture in it cannot be read"))?;
    picture_steps(width.into(), height.into()).map(drop)
}
