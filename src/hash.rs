//! Scrambling numbers, alike on every machine and in every version.

pub use puzzlebook_logic::mix;

/// One number for a run of them.
pub fn of_words(words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(1, |hash, word| mix(hash ^ word).wrapping_add(1))
}

/// Bytes, eight to a word.
pub fn words_in(bytes: &[u8]) -> impl Iterator<Item = u64> + '_ {
    bytes.chunks(8).map(|chunk| chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)))
}
