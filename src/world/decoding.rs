//! Bytes as text.

use crate::error::{Error, Result};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use std::borrow::Cow;
use std::path::Path;

/// The detector is slow, so it sees only so many bytes on each side of the first that is not ASCII.
const SAMPLE_BYTES: usize = 4096;
/// The detector leans towards the encodings of a country. All our languages share this one's.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// The text of the file called `name`; an error if it holds something else.
pub fn text_of(bytes: Vec<u8>, name: &Path) -> Result<String> {
    let text = decode(bytes);
    if !text.contains('\0') {
        return Ok(text);
    }
    let message = format!("{} is not text, or is UTF-16 with no byte-order mark", name.display());
    Err(Error::request(message).hint("save it as plain text in UTF-8"))
}

/// Decodes as a browser would, and ends every line with `\n`.
pub fn decode(bytes: Vec<u8>) -> String {
    let first = Encoding::ascii_valid_up_to(&bytes);
    let sample = first.saturating_sub(SAMPLE_BYTES)..bytes.len().min(first + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[sample.clone()], sample.end == bytes.len());
    let text = match detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow).decode(&bytes).0 {
        Cow::Owned(text) => text,
        // A puzzle file may be huge, so bytes that are UTF-8 already are not copied.
        Cow::Borrowed(text) => {
            let mark = bytes.len() - text.len();
            let mut text = String::from_utf8(bytes).expect("the decoder has checked them");
            text.drain(..mark);
            text
        }
    };
    with_plain_line_ends(text)
}

fn with_plain_line_ends(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    let mut bytes = text.into_bytes();
    let mut after_return = false;
    bytes.retain_mut(|byte| {
        let is_second_half = after_return && *byte == b'\n';
        after_return = *byte == b'\r';
        if after_return {
            *byte = b'\n';
        }
        !is_second_half
    });
    String::from_utf8(bytes).expect("only line ends have changed")
}
