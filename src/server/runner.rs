//! Gives a session threads and a clock: each build runs on a thread of its own, and a request waits
//! until there is something to tell.

use super::STACK_BYTES;
use crate::error::Error;
use crate::studio::{Answer, Build, Call, Readiness, Reply, Session};
use crate::world::locked;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// How often files are looked at while a request waits.
const TICK: Duration = Duration::from_millis(100);
/// A build that no one has asked about for so long gives way to another book's.
const ABANDONED: Duration = Duration::from_millis(600);
/// Preflight takes every core, so it waits this long for the pages in view to be drawn.
const HEAD_START: Duration = Duration::from_millis(30);

// How long a page that follows a book is kept waiting for news: while it is being built, and after.
// A browser has few connections to one server, so no page may hold one for long.
const BETWEEN_REPORTS: Duration = Duration::from_millis(200);
const LONGEST_WAIT: Duration = Duration::from_secs(1);

pub struct Runner {
    session: Session,
    /// One for each book at most.
    running: Mutex<Vec<Running>>,
    news: Arc<News>,
}

struct Running {
    build: Arc<Build>,
    asked_at: Instant,
    thread: JoinHandle<()>,
}

/// It counts the times that a build has got further or a file has been changed, and wakes those who wait for that.
#[derive(Default)]
struct News {
    count: Mutex<u64>,
    signal: Condvar,
}

impl News {
    fn announce(&self) {
        *locked(&self.count) += 1;
        self.signal.notify_all();
    }
}

impl Runner {
    pub fn new(session: Session) -> Self {
        Self { session, running: Mutex::default(), news: Arc::default() }
    }

    /// None if the call is cancelled before there is a reply.
    pub fn reply(&self, call: &Call) -> Option<Reply> {
        let start = Instant::now();
        while call.monitor.check().is_ok() {
            let heard = *locked(&self.news.count);
            let Answer { readiness, build } = self.session.answer(call);
            let patience = if build.is_some() { BETWEEN_REPORTS } else { LONGEST_WAIT };
            if build.is_some() || call.path == "/state" {
                self.attend_to(build);
            }
            if call.body.is_some() {
                self.news.announce();
            }
            match readiness {
                Readiness::Ready(reply) => return Some(reply),
                Readiness::Unchanged(reply) if start.elapsed() >= patience => return Some(reply),
                Readiness::Unchanged(_) | Readiness::Later => {}
            }
            let count = locked(&self.news.count);
            drop(self.news.signal.wait_timeout_while(count, TICK, |count| *count == heard));
        }
        None
    }

    /// Sees that `wanted` is running, and stops the builds that no one is waiting for.
    fn attend_to(&self, wanted: Option<Arc<Build>>) {
        let mut running = locked(&self.running);
        if let Some(build) = wanted.filter(|build| !build.is_over()) {
            let old = running.extract_if(.., |own| own.build.book() == build.book()).next();
            running.extend(match old {
                Some(old) if Arc::ptr_eq(&old.build, &build) => {
                    Some(Running { asked_at: Instant::now(), ..old })
                }
                old => self.start(build, old.map(|old| old.thread)),
            });
        }
        running.retain(|own| !own.thread.is_finished());
        for Running { build, asked_at, .. } in running.iter() {
            if asked_at.elapsed() > ABANDONED && !build.is_over() {
                build.cancel();
            }
        }
    }

    fn start(&self, build: Arc<Build>, predecessor: Option<JoinHandle<()>>) -> Option<Running> {
        let (own, news) = (build.clone(), self.news.clone());
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            // The last build has been cancelled. Once it ends, what it has made is in the cache.
            drop(predecessor.map(JoinHandle::join));
            loop {
                if catch_unwind(AssertUnwindSafe(|| own.advance(|_| false))).is_err() {
                    own.fail(Error::failure("this is a fault in puzzlebook"));
                }
                news.announce();
                if own.is_over() {
                    break;
                }
                std::thread::sleep(HEAD_START);
            }
        });
        let failed =
            |cause: &_| build.fail(Error::failure(format!("cannot start a thread: {cause}")));
        let thread = thread.inspect_err(failed).ok()?;
        Some(Running { build, asked_at: Instant::now(), thread })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::disk::Disk;
    use crate::monitor::Monitor;
    use serde_json::Value as Json;

    /// It would take hours.
    fn endless(name: &str) -> String {
        format!("[[book]]\nname = '{name}'\nkind = 'samurai'\nlevel = 'expert'\ncount = 20000\n")
    }

    fn state(runner: &Runner, query: &str) -> Json {
        let (path, query, monitor) = ("/state".into(), query.into(), Monitor::new());
        let call = Call { path, query, is_trusted: false, body: None, monitor };
        serde_json::from_slice(&runner.reply(&call).unwrap().body).unwrap()
    }

    fn running(spec: &str) -> (tempfile::NamedTempFile, Runner, Arc<Build>) {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, spec).unwrap();
        let runner = Runner::new(Session::preview(Arc::new(Disk), file.path().into(), None, None));
        while state(&runner, "follow")["progress"].is_null() {
            std::thread::sleep(HEAD_START);
        }
        let build = locked(&runner.running)[0].build.clone();
        assert!(!build.is_over());
        (file, runner, build)
    }

    #[test]
    fn an_outdated_build_gives_way_and_a_book_is_built_once_however_it_is_asked_for() {
        let (file, runner, _) = running(&endless("b"));
        std::fs::write(&file, "[[book]]\nname = 'b'\ncount = 1").unwrap();
        let states = ["", "book=b", "book=B", ""].map(|query| state(&runner, query));
        assert!(states.iter().all(|state| state["build"] == states[0]["build"]));
        assert_eq!(states[0]["view"]["puzzles"].as_array().unwrap().len(), 1);
    }

    #[test]
    fn a_book_that_leaves_the_spec_is_no_longer_built() {
        let (file, runner, build) = running(&endless("old"));
        std::fs::write(&file, endless("new")).unwrap();
        state(&runner, "book=old");
        assert!(build.is_over());
    }

    #[test]
    fn a_book_that_no_one_asks_about_gives_way_to_another() {
        let (_file, runner, build) =
            running(&(endless("long") + "[[book]]\nname = 'b'\ncount = 1"));
        std::thread::sleep(ABANDONED);
        state(&runner, "book=b");
        assert!(build.is_over());
    }
}
