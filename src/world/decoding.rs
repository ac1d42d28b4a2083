//! Bytes as text, without a second copy of them: a puzzle file may be huge.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Read};

/// Decodes UTF-8, UTF-16 or, failing those, Windows-1252, and ends every line with `\n`.
pub fn decode(bytes: Vec<u8>) -> String {
    let encoding = encoding_of(&bytes);
    decode_as(bytes, encoding)
}

pub(super) fn decode_as(bytes: Vec<u8>, encoding: &'static Encoding) -> String {
    let mut text = if encoding == UTF_8 {
        String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
    } else {
        transcode(&bytes[..], encoding).expect("bytes in memory can be read")
    };
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    with_plain_line_ends(text)
}

pub(super) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(200)];
    let zeros = |from| start.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None if zeros(1) * 4 > start.len() => UTF_16LE,
        None if zeros(0) * 4 > start.len() => UTF_16BE,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => WINDOWS_1252,
    }
}

pub(super) fn transcode(bytes: impl Read, encoding: &'static Encoding) -> io::Result<String> {
    io::read_to_string(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(bytes))
}

pub(super) fn with_plain_line_ends(text: String) -> String {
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
