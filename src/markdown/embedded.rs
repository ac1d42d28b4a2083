//! Pictures that a file holds as `data:` addresses. The parser sees only a short stand-in for each,
//! so that they do not count as text.

use super::rewritten::TextEdit;
use data_url::DataUrl;
use std::ops::Range;

const SCHEME: &str = "data:";
/// Follows the scheme in a stand-in. Unicode keeps this code point for such use inside programs.
pub const STAND_IN: char = '\u{fdd0}';
const BASE64: &str = ";base64,";
const LONGEST_MEDIA_TYPE: usize = 100;
/// Shorter data is left where it is, since it may be an example that is meant to be printed.
const LEAST_DATA: usize = 256;

/// Where the long addresses lie in the file.
pub struct DataUrls(Vec<Range<usize>>);

pub fn is_embedded(address: &str) -> bool {
    address.get(..SCHEME.len()).is_some_and(|start| start.eq_ignore_ascii_case(SCHEME))
}

impl DataUrls {
    pub fn find(file: &str) -> Self {
        let mut spans = vec![];
        let mut from = 0;
        while let Some(start) = file[from..].find(SCHEME).map(|at| from + at) {
            from = start + SCHEME.len();
            let head = &file[from..file.floor_char_boundary(from + LONGEST_MEDIA_TYPE)];
            let Some((media_type, _)) = head.split_once(BASE64) else { continue };
            if media_type.contains([',', ')', '>', '"', '\n']) {
                continue;
            }
            from += media_type.len() + BASE64.len();
            // In HTML's quotes, the data may be wrapped over lines.
            let may_wrap = file[..start].ends_with(['"', '\'']);
            let is_data = |byte: &u8| {
                byte.is_ascii_alphanumeric()
                    || b"+/=%".contains(byte)
                    || (may_wrap && byte.is_ascii_whitespace())
            };
            let length = file[from..].bytes().take_while(is_data).count();
            from += length;
            if length >= LEAST_DATA {
                spans.push(start..from);
            }
        }
        Self(spans)
    }

    pub fn stand_ins(&self) -> Vec<TextEdit> {
        let edit = |(index, span): (usize, &Range<usize>)| TextEdit {
            span: span.clone(),
            text: format!("{SCHEME}{STAND_IN}{index}"),
        };
        self.0.iter().enumerate().map(edit).collect()
    }

    /// The bytes that an address or its stand-in holds; none if they are damaged.
    pub fn bytes(&self, address: &str, file: &str) -> Option<Vec<u8>> {
        let address = match address.split_once(STAND_IN) {
            Some((_, index)) => &file[self.0.get(index.parse::<usize>().ok()?)?.clone()],
            None => address,
        };
        let (bytes, _) = DataUrl::process(address).ok()?.decode_to_vec().ok()?;
        Some(bytes)
    }
}
