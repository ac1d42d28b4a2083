//! The maker's quick look for many words at once. A filter on three letters passes over nearly
//! every place.

/// It borders a grid, and matches no letter.
pub const EDGE: char = '\0';

const CODE_BITS: usize = 5;
const CODES: usize = 1 << CODE_BITS;

/// Letters may share a code, which only lets more places through the filter.
pub fn code(letter: char) -> u8 {
    if letter == EDGE { 0 } else { (letter as u32 % (CODES as u32 - 1)) as u8 + 1 }
}

pub fn key(codes: [u8; 3]) -> usize {
    codes.into_iter().fold(0, |key, code| key << CODE_BITS | usize::from(code))
}

#[derive(derive_more::Debug)]
#[debug("Lexicon")]
pub struct Lexicon {
    /// For each pair of codes, a bit for each code that may follow.
    filter: Box<[u32; CODES * CODES]>,
    /// Each word with its key and its index, in order.
    entries: Vec<(usize, usize, Vec<char>)>,
}

impl Lexicon {
    /// Each word has two letters or more.
    pub fn new<'a>(words: impl Iterator<Item = &'a [char]>) -> Self {
        let mut entries = vec![];
        for (index, word) in words.enumerate() {
            let thirds = word.get(2).map_or(0..CODES as u8, |&own| code(own)..code(own) + 1);
            let keys = thirds.map(|third| key([code(word[0]), code(word[1]), third]));
            entries.extend(keys.map(|key| (key, index, word.to_vec())));
        }
        entries.sort_unstable();
        let mut filter = Box::new([0; CODES * CODES]);
        entries.iter().for_each(|(key, ..)| filter[key / CODES] |= 1 << (key % CODES));
        Self { filter, entries }
    }

    pub fn may_start(&self, key: usize) -> bool {
        self.filter[key / CODES % (CODES * CODES)] >> (key % CODES) & 1 == 1
    }

    /// The words with this key, each with its index.
    pub fn with_key(&self, key: usize) -> impl Iterator<Item = (usize, &[char])> {
        let first = if self.may_start(key) {
            self.entries.partition_point(|own| own.0 < key)
        } else {
            self.entries.len()
        };
        let entries = self.entries[first..].iter().take_while(move |own| own.0 == key);
        entries.map(|(_, index, word)| (*index, &word[..]))
    }
}
