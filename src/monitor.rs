//! Watching long work, and stopping it.

use crate::error::{Error, Result};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Hears how far some work has got, and can cancel it. A clone cancels the same work, so another
/// thread can hold one.
///
/// ```
/// use puzzlebook::{Monitor, Request};
///
/// let stopper = Monitor::new();
/// let monitor = stopper.clone().on_progress(move |progress| {
///     if progress.done >= 10 {
///         stopper.cancel();
///     }
/// });
/// let error = Request::new().count(1_000_000).generate_with(&monitor).unwrap_err();
/// assert!(error.is_cancelled());
/// ```
#[derive(Clone, Default)]
pub struct Monitor {
    is_cancelled: Arc<AtomicBool>,
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    should_stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

/// How far one stage of the work has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being counted.
    pub stage: Stage,
    /// How many are finished.
    pub done: usize,
    /// How many are wanted. It grows when a section takes all of a file.
    pub total: usize,
}

/// A part of the work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Making puzzles, which are counted.
    Puzzles,
    /// Writing a PDF, whose pages are counted.
    Pdf,
}

impl Monitor {
    /// A monitor with no listener.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the function that is told of progress. It runs on the thread that asked for the work.
    #[must_use]
    pub fn on_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// Makes the work end soon, with an error that [is cancelled](Error::is_cancelled). Any later
    /// work with this monitor ends so too.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    /// A monitor whose work also ends once `test` says so. That serves where no other thread could cancel it.
    pub(crate) fn stopping_when(self, test: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { should_stop: Some(Arc::new(test)), ..self }
    }

    /// Fails if the work has been cancelled.
    pub(crate) fn check(&self) -> Result<()> {
        let is_cancelled = self.is_cancelled.load(Ordering::Relaxed)
            || self.should_stop.as_ref().is_some_and(|test| test());
        if is_cancelled { Err(Error::cancelled()) } else { Ok(()) }
    }

    pub(crate) fn report(&self, stage: Stage, done: usize, total: usize) -> Result<()> {
        if let Some(listener) = &self.listener {
            listener(Progress { stage, done, total });
        }
        self.check()
    }
}

impl std::fmt::Debug for Monitor {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter
            .debug_struct("Monitor")
            .field("is_cancelled", &self.is_cancelled)
            .finish_non_exhaustive()
    }
}
