//! Unpacks the program in the browser. Brotli makes it a quarter smaller than gzip, but few file
//! hosts send that, some compress nothing at all, and not every browser offers it to a script.
//!
//! The worker fills the room that `reserve` gives, calls `unpack`, and reads what is at `start`.

use std::sync::Mutex;

static BYTES: Mutex<Vec<u8>> = Mutex::new(vec![]);

#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    let mut bytes = BYTES.lock().unwrap();
    bytes.resize(length, 0);
    bytes.as_mut_ptr()
}

/// The unpacked length. It traps if the bytes are damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> usize {
    let mut bytes = BYTES.lock().unwrap();
    let mut unpacked = Vec::with_capacity(4 * bytes.len());
    brotli_decompressor::BrotliDecompress(&mut bytes.as_slice(), &mut unpacked).unwrap();
    *bytes = unpacked;
    bytes.len()
}

#[unsafe(no_mangle)]
pub extern "C" fn start() -> *const u8 {
    BYTES.lock().unwrap().as_ptr()
}
