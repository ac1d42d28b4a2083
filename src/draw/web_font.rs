//! WOFF and WOFF2, the packed forms of a font that websites use.

use crate::error::{Error, Result};
use crate::world::{File, Limit};

// Where the formats keep their sizes, in bytes.
const WOFF2_TOTAL_SIZE: usize = 16;
const WOFF_TABLE_COUNT: usize = 12;
const WOFF_DIRECTORY: usize = 44;
const WOFF_ENTRY: usize = 20;
/// A table's sizes when packed and unpacked, from the start of its entry.
const WOFF_TABLE_SIZES: [usize; 2] = [8, 12];

/// The TrueType or OpenType font that `data` is or holds.
pub fn unpacked(data: &[u8], file: &File) -> Result<Vec<u8>> {
    let font = match data.first_chunk() {
        Some(b"wOF2") => {
            // wuff has the same limit, for a file whose header understates its size.
            check_size(number::<4>(data, WOFF2_TOTAL_SIZE), file)?;
            wuff::decompress_woff2(data)
        }
        Some(b"wOFF") => {
            check_size(size_of_woff_tables(data), file)?;
            wuff::decompress_woff1(data)
        }
        _ => return Ok(data.to_vec()),
    };
    font.map_err(|_| {
        Error::request(format!("{file} is a web font that cannot be unpacked"))
            .hint("download it again, or use its .ttf or .otf file")
    })
}

fn check_size(bytes: u64, file: &File) -> Result<()> {
    if bytes <= Limit::MEDIA.bytes() {
        return Ok(());
    }
    let limit = Limit::MEDIA.mebibytes;
    let message = format!("{file} unpacks to more than the limit of {limit} MiB for a font");
    Err(Error::request(message).hint("download it again, or use a smaller font"))
}

/// wuff sets aside as much memory as a WOFF's directory asks for, with no limit.
fn size_of_woff_tables(data: &[u8]) -> u64 {
    let size = |table: u64| {
        let entry = WOFF_DIRECTORY + table as usize * WOFF_ENTRY;
        let [packed, whole] = WOFF_TABLE_SIZES.map(|field| number::<4>(data, entry + field));
        packed.max(whole)
    };
    (0..number::<2>(data, WOFF_TABLE_COUNT)).map(size).sum()
}

/// The big-endian number at an offset, or 0 past the end of the data.
fn number<const BYTES: usize>(data: &[u8], at: usize) -> u64 {
    let bytes = data.get(at..at + BYTES).unwrap_or_default();
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
