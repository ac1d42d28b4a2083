//! Work on rayon's threads, with results in order.
//!
//! Every use of a parallel iterator compiles rayon afresh, so all of them go through the one here.

use crate::error::Result;
use crate::monitor::Monitor;
use crate::world::locked;
use rayon::prelude::*;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

/// Items differ widely in cost, so no thread claims more than this many at once.
const MOST_AT_ONCE: usize = 8;

pub fn threads() -> usize {
    rayon::current_num_threads()
}

fn for_each(count: usize, work: &(dyn Fn(usize) + Sync)) {
    (0..count).into_par_iter().with_max_len(MOST_AT_ONCE).for_each(work);
}

/// The result of `work` for each index below `count`.
pub fn map<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let results: Vec<Mutex<Option<T>>> = (0..count).map(|_| Mutex::new(None)).collect();
    for_each(count, &|index| {
        let result = work(index);
        *locked(&results[index]) = Some(result);
    });
    results.iter().filter_map(|result| locked(result).take()).collect()
}

/// A parallel [`map`] that gives up once some work fails or the monitor is cancelled.
pub fn try_map<T: Send>(
    count: usize,
    monitor: &Monitor,
    work: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let has_failed = AtomicBool::new(false);
    let results = map(count, |index| {
        if has_failed.load(Ordering::Relaxed) {
            return None;
        }
        let result = monitor.check().and_then(|()| work(index));
        if result.is_err() {
            has_failed.store(true, Ordering::Relaxed);
        }
        Some(result)
    });
    results.into_iter().flatten().collect()
}

#[cfg(test)]
#[test]
fn results_keep_their_order_and_a_failure_is_never_lost() {
    assert!(map(1000, |index| index).into_iter().eq(0..1000));
    let fail_at = |bad| {
        try_map(1000, &Monitor::new(), |index| {
            if index == bad { Err(crate::Error::failure("bad")) } else { Ok(index) }
        })
    };
    assert!([0, 500, 999].into_iter().all(|bad| fail_at(bad).is_err()));
    assert_eq!(fail_at(1000).unwrap().len(), 1000);
}
