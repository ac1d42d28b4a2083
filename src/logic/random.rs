//! Random choices that are the same on every machine.

use rand::RngExt;

/// The one random number generator. Its stream is fixed by its seed, on every machine and in every
/// version.
pub type SeededRng = chacha20::ChaCha8Rng;

/// Scrambles a number (the SplitMix64 finaliser).
pub fn mix(mut value: u64) -> u64 {
    value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

/// A number below `count`; none if that is 0. It is drawn as 32 bits, whatever a machine's word is.
pub fn below(count: usize, rng: &mut SeededRng) -> Option<usize> {
    (count > 0).then(|| rng.random_range(0..count as u32) as usize)
}

/// An index into `weights`, with a chance in proportion to each; none if they are all 0.
pub fn weighted(weights: &[u32], rng: &mut SeededRng) -> Option<usize> {
    let drawn = below(weights.iter().sum::<u32>() as usize, rng)? as u32;
    let mut so_far = 0;
    weights.iter().position(|weight| {
        so_far += weight;
        drawn < so_far
    })
}

/// One of `items` at random; none if there are none.
pub fn pick<T: Copy>(items: &[T], rng: &mut SeededRng) -> Option<T> {
    below(items.len(), rng).map(|index| items[index])
}
