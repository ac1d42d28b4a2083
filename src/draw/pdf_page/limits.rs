//! The most that a PDF may ask for. A small file can describe more work than any machine could do.

pub const PAGES: usize = 200;
/// How deep the page tree, forms, patterns and other objects may lie within each other.
pub const NESTING: usize = 32;
/// The sides of a page in points, as the PDF standard limits them.
pub const SIDES: std::ops::RangeInclusive<f32> = 3.0..=14_400.0;

// Sizes after decompression, in MiB.
/// All object streams together. Each byte of them can become a hundred in memory.
pub const OBJECT_MEBIBYTES: usize = 8;
/// The drawing instructions of one page or form.
pub const CONTENT_MEBIBYTES: usize = 16;
/// One stream that holds neither objects nor instructions, such as a picture.
pub const STREAM_MEBIBYTES: usize = 256;
/// All the streams that the pages use, and again all that is kept of them.
pub const TOTAL_MEBIBYTES: usize = 1024;

pub const MEGAPIXELS: u64 = 80;

/// A step is about the work of one drawing instruction. What is drawn twice counts twice.
pub const PAGE_STEPS: u64 = 2_000_000;
pub const FILE_STEPS: u64 = 10_000_000;
pub const BYTES_PER_STEP: u64 = 256;
pub const PIXELS_PER_STEP: u64 = 100;
