//! The maker's quick look for many words at once. A filter on four letters passes over nearly every
//! place.

/// It borders a grid, and matches no letter.
pub const EDGE: char = '\0';
/// The letters that the filter goes by.
pub const KEY_LENGTH: usize = 4;

const CODE_BITS: usize = 5;
const CODES: u32 = 1 << CODE_BITS;
const FILTER_BITS: usize = 16;

/// Letters may share a code, which only lets more places through the filter.
pub fn code(letter: char) -> u8 {
    (letter as u32 % CODES) as u8
}

pub fn key(codes: impl IntoIterator<Item = u8>) -> u32 {
    codes.into_iter().fold(0, |key, code| key << CODE_BITS | u32::from(code))
}

fn bit_for(key: u32) -> usize {
    (key.wrapping_mul(0x9e37_79b1) >> (32 - FILTER_BITS)) as usize
}

/// The part of a key that is its first two letters.
fn first_pair(key: u32) -> u32 {
    key >> ((KEY_LENGTH - 2) * CODE_BITS)
}

/// A bit for each hash of a key that some word starts with.
#[derive(Clone)]
pub struct Filter(Box<[u64; (1 << FILTER_BITS) / 64]>);

impl Filter {
    pub fn passes(&self, key: u32) -> bool {
        self.0[bit_for(key) / 64] >> (bit_for(key) % 64) & 1 == 1
    }

    /// A short word may be followed by anything.
    pub fn add(&mut self, word: &[char]) {
        let open_bits = KEY_LENGTH.saturating_sub(word.len()) * CODE_BITS;
        let first = key(word.iter().take(KEY_LENGTH).copied().map(code)) << open_bits;
        for bit in (first..first + (1 << open_bits)).map(bit_for) {
            self.0[bit / 64] |= 1 << (bit % 64);
        }
    }
}

#[derive(derive_more::Debug)]
#[debug("Lexicon")]
pub struct Lexicon {
    pub filter: Filter,
    /// The words that start with each pair of codes.
    by_first_pair: Vec<Vec<Vec<char>>>,
}

impl Lexicon {
    /// Each word has two letters or more.
    pub fn new(words: &[Vec<char>]) -> Self {
        let mut filter = Filter(Box::new([0; _]));
        let mut by_first_pair = vec![vec![]; (CODES * CODES) as usize];
        for word in words {
            filter.add(word);
            by_first_pair[key([code(word[0]), code(word[1])]) as usize].push(word.clone());
        }
        Self { filter, by_first_pair }
    }

    /// The words that may start where a line has this key.
    pub fn candidates(&self, key: u32) -> impl Iterator<Item = &[char]> {
        let words = if self.filter.passes(key) {
            &self.by_first_pair[first_pair(key) as usize][..]
        } else {
            &[]
        };
        words.iter().map(|word| &word[..])
    }
}
