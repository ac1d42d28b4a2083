//! Results that a world keeps from one build to the next, so that an edit costs only what it changes.

use super::World;
use sha2::{Digest, Sha256};
use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::convert::Infallible;
use std::fmt::{self, Debug, Write};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

/// A result is forgotten once this many builds have finished without using it.
const BUILDS_KEPT: u64 = 32;

/// A digest of all that a value's `Debug` shows. Where that is derived, a new field cannot be
/// left out of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u128);

impl Key {
    pub fn of(value: &dyn Debug) -> Self {
        struct Sink(Sha256);
        impl Write for Sink {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                self.0.update(text);
                Ok(())
            }
        }
        let mut sink = Sink(Sha256::new());
        write!(sink, "{value:?}").expect("a digest takes any text");
        Self::shortened(sink.0.finalize().into())
    }

    fn shortened(digest: [u8; 32]) -> Self {
        Self(u128::from_le_bytes(std::array::from_fn(|index| digest[index])))
    }
}

/// A file's bytes as part of a key. They are digested once, and only if a key is made.
pub struct Contents<'a> {
    bytes: &'a [u8],
    key: OnceLock<Key>,
}

impl<'a> Contents<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, key: OnceLock::new() }
    }
}

impl Debug for Contents<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.key.get_or_init(|| Key::shortened(Sha256::digest(self.bytes).into())).fmt(formatter)
    }
}

#[derive(Default)]
pub struct Memo(Mutex<Slots>);

#[derive(Default)]
struct Slots {
    slots: HashMap<(TypeId, Key), Slot>,
    builds: u64,
}

struct Slot {
    value: Arc<dyn Any + Send + Sync>,
    last_build: u64,
}

/// A thread that panicked has left nothing half done here.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Memo {
    /// The place for a `T` about `subject`. It starts empty.
    pub fn slot<T: Default + Send + 'static>(&self, subject: &dyn Debug) -> Arc<Mutex<T>> {
        let key = (TypeId::of::<T>(), Key::of(subject));
        let mut all = locked(&self.0);
        let last_build = all.builds;
        let empty = || Slot { value: Arc::new(Mutex::new(T::default())), last_build };
        let slot = all.slots.entry(key).or_insert_with(empty);
        slot.last_build = last_build;
        slot.value.clone().downcast().expect("its type is part of its key")
    }

    /// Counts a finished build, and forgets what has long gone unused.
    pub fn end_build(&self) {
        let mut all = locked(&self.0);
        all.builds += 1;
        let oldest = all.builds.saturating_sub(BUILDS_KEPT);
        all.slots.retain(|_, slot| slot.last_build >= oldest);
    }
}

impl Debug for Memo {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Memo").finish_non_exhaustive()
    }
}

impl dyn World {
    /// The result of `work`, which may depend on nothing but `subject` and `inputs`. A world with a
    /// memo keeps the latest for each subject, unless it is an error.
    pub fn try_remember<T: Clone + Send + 'static, E>(
        &self,
        subject: &dyn Debug,
        inputs: &dyn Debug,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let Some(memo) = self.memo() else { return work() };
        let slot = memo.slot::<Option<(Key, T)>>(subject);
        let inputs = Key::of(inputs);
        if let Some((_, known)) = locked(&slot).as_ref().filter(|(key, _)| *key == inputs) {
            return Ok(known.clone());
        }
        // The slot is not held meanwhile: a thread that waits on rayon takes up other work.
        let result = work()?;
        *locked(&slot) = Some((inputs, result.clone()));
        Ok(result)
    }

    /// The same, for work that cannot fail.
    pub fn remember<T: Clone + Send + 'static>(
        &self,
        subject: &dyn Debug,
        inputs: &dyn Debug,
        work: impl FnOnce() -> T,
    ) -> T {
        let Ok(result) = self.try_remember(subject, inputs, || Ok::<_, Infallible>(work()));
        result
    }
}

#[cfg(test)]
#[test]
fn what_is_in_use_stays_and_the_rest_is_forgotten() {
    let memo = Memo::default();
    for subject in ["used", "unused"] {
        *locked(&memo.slot::<u8>(&subject)) = 1;
    }
    for _ in 0..=BUILDS_KEPT {
        memo.slot::<u8>(&"used");
        memo.end_build();
    }
    assert_eq!(["used", "unused"].map(|subject| *locked(&memo.slot::<u8>(&subject))), [1, 0]);
}
