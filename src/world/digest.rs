//! Digests that stand for values in a cache's keys.

use sha2::{Digest as _, Sha256};
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

/// The SHA-256 of all that a value's `Hash` writes. `Hash` differs between platforms and
/// compilers, so a digest must never be stored or printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Digest([u8; 32]);

impl Digest {
    pub fn of(value: &(impl Hash + ?Sized)) -> Self {
        let mut hasher = Sha256Hasher(Sha256::new());
        value.hash(&mut hasher);
        Self(hasher.0.finalize().into())
    }
}

struct Sha256Hasher(Sha256);

impl Hasher for Sha256Hasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        let digest = self.0.clone().finalize();
        u64::from_le_bytes(std::array::from_fn(|index| digest[index]))
    }
}

/// A file's bytes, for use in many keys. They are digested once, and only if a key is made.
pub struct LazyDigest<'a> {
    bytes: &'a [u8],
    digest: OnceLock<Digest>,
}

impl<'a> LazyDigest<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, digest: OnceLock::new() }
    }
}

impl Hash for LazyDigest<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.get_or_init(|| Digest::of(self.bytes)).hash(state);
    }
}
