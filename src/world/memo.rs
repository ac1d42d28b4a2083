//! The cache for callers whose keys have only `Debug`. New code uses `cached` and `try_cached`.

use super::{Cache, Contents, Digest, WithCache, World};
use std::fmt::{self, Debug};
use std::sync::{Arc, Mutex};

pub type Memo = Cache;
pub type WithMemo = WithCache;

pub struct Key;

impl Key {
    pub fn of(value: &dyn Debug) -> Digest {
        Digest::of(&format!("{value:?}"))
    }
}

impl Debug for Contents<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Digest::of(self).fmt(formatter)
    }
}

impl Cache {
    pub fn slot<T: Default + Send + 'static>(&self, subject: &dyn Debug) -> Arc<Mutex<T>> {
        self.entry(&Key::of(subject))
    }
}

impl dyn World {
    pub fn memo(&self) -> Option<&Cache> {
        self.cache()
    }

    pub fn try_remember<T: Clone + Send + 'static, E>(
        &self,
        subject: &dyn Debug,
        inputs: &dyn Debug,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let Some(_) = self.cache() else { return work() };
        self.try_cached(&Key::of(subject), &Key::of(inputs), work)
    }

    pub fn remember<T: Clone + Send + 'static>(
        &self,
        subject: &dyn Debug,
        inputs: &dyn Debug,
        work: impl FnOnce() -> T,
    ) -> T {
        let Some(_) = self.cache() else { return work() };
        self.cached(&Key::of(subject), &Key::of(inputs), work)
    }
}
