//! Results that a world keeps from one build to the next, so that an edit costs only what it changes.

use super::{Digest, World};
use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::convert::Infallible;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A result is evicted once this many builds have finished without using it.
const BUILDS_KEPT: u64 = 32;

#[derive(Debug, Default)]
pub struct Cache(Mutex<CacheState>);

#[derive(Debug, Default)]
struct CacheState {
    slots: HashMap<(TypeId, Digest), CacheSlot>,
    builds: u64,
}

#[derive(Debug)]
struct CacheSlot {
    value: Arc<dyn Any + Send + Sync>,
    last_build: u64,
}

/// Locks a mutex even if it is poisoned. No holder of a lock leaves its data half changed.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Cache {
    /// The `T` that is kept under `key`. It starts as the default.
    pub fn entry<T: Default + Send + 'static>(&self, key: &impl Hash) -> Arc<Mutex<T>> {
        let key = (TypeId::of::<T>(), Digest::of(key));
        let mut all = locked(&self.0);
        let last_build = all.builds;
        let empty = || CacheSlot { value: Arc::new(Mutex::new(T::default())), last_build };
        let slot = all.slots.entry(key).or_insert_with(empty);
        slot.last_build = last_build;
        slot.value.clone().downcast().expect("its type is part of its key")
    }

    /// Counts a finished build, and evicts what has long gone unused.
    pub fn end_build(&self) {
        let mut all = locked(&self.0);
        all.builds += 1;
        let oldest = all.builds.saturating_sub(BUILDS_KEPT);
        all.slots.retain(|_, slot| slot.last_build >= oldest);
    }
}

impl dyn World {
    /// The result of `work`, which may depend on nothing but `key` and `inputs`. A world with a
    /// cache keeps one result for each key and type, until the inputs change. Errors are not kept.
    pub fn try_cached<T: Clone + Send + 'static, E>(
        &self,
        key: &impl Hash,
        inputs: &impl Hash,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let Some(cache) = self.cache() else { return work() };
        let slot = cache.entry::<Option<(Digest, T)>>(key);
        let inputs = Digest::of(inputs);
        if let Some((_, known)) = locked(&slot).as_ref().filter(|(digest, _)| *digest == inputs) {
            return Ok(known.clone());
        }
        // The slot is not held meanwhile: a thread that waits on rayon takes up other work.
        let result = work()?;
        *locked(&slot) = Some((inputs, result.clone()));
        Ok(result)
    }

    /// [`try_cached`](Self::try_cached) for work that cannot fail.
    pub fn cached<T: Clone + Send + 'static>(
        &self,
        key: &impl Hash,
        inputs: &impl Hash,
        work: impl FnOnce() -> T,
    ) -> T {
        let Ok(result) = self.try_cached(key, inputs, || Ok::<_, Infallible>(work()));
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Font, Length, Picture};
    use crate::world::WithCache;

    #[test]
    fn what_is_in_use_stays_and_the_rest_is_evicted() {
        let cache = Cache::default();
        for key in ["used", "unused"] {
            *locked(&cache.entry::<u8>(&key)) = 1;
        }
        for _ in 0..=BUILDS_KEPT {
            cache.entry::<u8>(&"used");
            cache.end_build();
        }
        assert_eq!(["used", "unused"].map(|key| *locked(&cache.entry::<u8>(&key))), [1, 0]);
    }

    #[test]
    fn work_is_done_again_only_for_another_key_or_other_inputs() {
        let world = WithCache::over(Arc::new(crate::disk::Disk));
        let calls = [("a", 1.0), ("a", 1.0), ("b", 1.0), ("a", 1.0), ("a", 1.001)];
        let results = calls
            .iter()
            .enumerate()
            .map(|(call, &(key, points))| world.cached(&key, &Length::pt(points), || call));
        assert_eq!(Vec::from_iter(results), [0, 0, 2, 0, 4]);
    }

    #[test]
    fn pictures_and_fonts_are_keyed_by_their_contents() {
        let picture = |colour: &str| {
            let rect = format!("<rect width='9' height='9' fill='{colour}'/>");
            let svg = format!("<svg xmlns='http://www.w3.org/2000/svg'>{rect}</svg>");
            Picture::from_bytes(svg.as_bytes(), "a.svg".into()).unwrap()
        };
        let red = Digest::of(&picture("red"));
        assert_eq!(red, Digest::of(&picture("red")));
        assert_ne!(red, Digest::of(&picture("blue")));
        assert_ne!(red, Digest::of(&picture("red").greyed()));
        assert_ne!(Digest::of(&Font::sans()), Digest::of(&Font::sans_bold()));
    }
}
