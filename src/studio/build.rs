//! One build of one book, which an adapter advances a stage at a time.

use super::builds::Reading;
use super::watched::Watched;
use crate::edition::{Edition, LaidOut};
use crate::error::{Error, Result};
use crate::monitor::{Monitor, Progress};
use crate::spec::{Given, Overrides};
use crate::world::{File, locked};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

pub struct Build {
    pub(super) book: String,
    pub(super) number: u64,
    pub(super) reading: Arc<Reading>,
    pub(super) spec_path: PathBuf,
    /// It takes the place of the book's own.
    pub(super) seed: Option<String>,
    pub(super) world: Arc<Watched>,
    pub(super) monitor: Monitor,
    pub(super) status: Mutex<BuildStatus>,
}

/// How far a build has got.
#[derive(Clone, Default)]
pub struct BuildStatus {
    pub progress: Option<Progress>,
    /// The pages come before preflight, which takes longer than all the rest of a small change.
    /// Until this build has its own, they are an earlier one's.
    pub pages: Option<Pages>,
    pub outcome: Option<Result<Arc<Edition>>>,
}

#[derive(Clone)]
pub struct Pages {
    /// The number of the build that made them.
    pub made: u64,
    pub laid_out: Arc<LaidOut>,
}

impl Build {
    pub fn book(&self) -> &str {
        &self.book
    }

    /// Whether it has an outcome, or has been cancelled.
    pub fn is_over(&self) -> bool {
        locked(&self.status).outcome.is_some() || self.monitor.check().is_err()
    }

    /// Ends it for good. Its book gets another build when it is next asked for.
    pub fn cancel(&self) {
        self.monitor.cancel();
    }

    /// Ends it with an error that it could not report itself.
    pub fn fail(&self, error: Error) {
        locked(&self.status).outcome = Some(Err(error));
    }

    /// Does its next stage: the pages, and then preflight. It stops early once `should_pause`, which
    /// hears the progress. The next call then starts that stage again, with the puzzles made so far.
    pub fn advance(
        self: &Arc<Self>,
        should_pause: impl Fn(Option<Progress>) -> bool + Send + Sync + 'static,
    ) {
        let (told, asked) = (self.clone(), self.clone());
        let monitor = (self.monitor.clone())
            .on_progress(move |progress| locked(&told.status).progress = Some(progress))
            .stopping_when(move || should_pause(locked(&asked.status).progress));
        let pages = locked(&self.status).pages.clone().filter(|pages| pages.made == self.number);
        let done = match pages {
            None => self.lay_out(&monitor),
            Some(pages) => self.preflight(pages.laid_out, &monitor),
        };
        if let Some(error) = done.err().filter(|error| !error.is_cancelled()) {
            self.fail(error);
        }
    }

    fn lay_out(&self, monitor: &Monitor) -> Result<()> {
        monitor.check()?;
        let file = File { world: self.world.clone(), path: self.spec_path.clone() };
        let seed = self.seed.as_deref();
        let overrides = Overrides { seed, given: Given::AsFlags, sheet: None };
        let book = self.reading.parse(&file)?.book(Some(&self.book), overrides)?;
        let laid_out = Arc::new(LaidOut::new(book, monitor)?);
        locked(&self.status).pages = Some(Pages { made: self.number, laid_out });
        Ok(())
    }

    fn preflight(&self, laid_out: Arc<LaidOut>, monitor: &Monitor) -> Result<()> {
        let edition = Edition::preflight(laid_out, monitor)?;
        self.world.shared.cache.end_build();
        locked(&self.status).outcome = Some(Ok(Arc::new(edition)));
        Ok(())
    }

    pub(super) fn is_current(&self, reading: &Reading) -> bool {
        self.reading.number == reading.number
            && self.monitor.check().is_ok()
            && !self.world.has_changed()
    }
}
