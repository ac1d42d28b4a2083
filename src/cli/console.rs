//! Results go to standard output; progress, warnings and errors to standard error.

use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::monitor::{Monitor, Stage};
use crate::parallel;
use annotate_snippets::Renderer;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

/// Why a command ends early.
pub enum Stop {
    Failed(Error),
    /// Whatever went wrong has been said; this is the exit status.
    Reported(u8),
    /// The program that reads the output has closed it, as `head` does. That is not an error.
    PipeClosed,
}

pub type Outcome = Result<(), Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Stop::Failed(error)
    }
}

impl From<io::Error> for Stop {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::BrokenPipe => Stop::PipeClosed,
            _ => Stop::Failed(Error::failure(format!("cannot write the output: {cause}"))),
        }
    }
}

pub struct Console {
    quiet: bool,
    out: BufWriter<Stdout>,
}

/// A progress bar, which is cleared from the terminal when it is dropped.
pub struct Meter(ProgressBar);

impl Meter {
    /// Does `work` in parallel for each index below `count`, and shows how many are done.
    pub fn try_map<T: Send>(
        self,
        count: usize,
        work: impl Fn(usize) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        self.0.set_length(count as u64);
        parallel::try_map(count, &Monitor::new(), |index| work(index).inspect(|_| self.0.inc(1)))
    }

    /// Shows the puzzles as they are made.
    pub fn monitor(&self) -> Monitor {
        let bar = self.0.clone();
        Monitor::new().on_progress(move |progress| {
            if progress.stage == Stage::Puzzles {
                bar.set_length(progress.total as u64);
                bar.set_position(progress.done as u64);
            }
        })
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

/// Prints a line on standard error. A failure is ignored, since there is nowhere left to report it.
fn print_to_stderr(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

impl Console {
    pub fn new(quiet: bool) -> Self {
        Self { quiet, out: BufWriter::with_capacity(1 << 16, io::stdout()) }
    }

    pub fn print(&mut self, text: &str) -> Outcome {
        Ok(self.out.write_all(text.as_bytes())?)
    }

    pub fn print_json(&mut self, value: &impl serde::Serialize) -> Outcome {
        serde_json::to_writer(&mut self.out, value).map_err(io::Error::from)?;
        self.print("\n")
    }

    pub fn flush(&mut self) -> Outcome {
        Ok(self.out.flush()?)
    }

    /// Prints the line that says what was done. A closed pipe does not stop the work.
    pub fn summary(&mut self, line: &str) {
        if !self.quiet {
            let _ = writeln!(self.out, "{line}").and_then(|()| self.out.flush());
        }
    }

    pub fn remark(&self, text: &str) {
        if !self.quiet {
            print_to_stderr(text);
        }
    }

    /// Prints notes and warnings. Errors are left out, since the refusal that follows reports them.
    pub fn findings(&self, findings: &[Finding]) {
        let lesser = findings.iter().filter(|finding| finding.severity != crate::Severity::Error);
        lesser.for_each(|finding| self.remark(&finding.to_string()));
    }

    /// Prints an error, and returns the exit status for it.
    pub fn report(&mut self, error: &Error) -> u8 {
        let _ = self.out.flush();
        let is_styled =
            io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none() && !cfg!(windows);
        print_to_stderr(&error.render(&if is_styled {
            Renderer::styled()
        } else {
            Renderer::plain()
        }));
        if error.is_bad_request() { 2 } else { 1 }
    }

    /// A progress bar. It is hidden unless it is `wanted` and standard error is a terminal.
    pub fn meter(&self, what: &str, wanted: bool) -> Meter {
        let is_shown = wanted && !self.quiet && io::stderr().is_terminal();
        let target =
            if is_shown { ProgressDrawTarget::stderr() } else { ProgressDrawTarget::hidden() };
        let style = ProgressStyle::with_template("{spinner} {msg} {bar:30} {pos}/{len}")
            .expect("the template is sound");
        let bar = ProgressBar::with_draw_target(Some(0), target)
            .with_style(style)
            .with_message(what.to_owned());
        if is_shown {
            bar.enable_steady_tick(std::time::Duration::from_millis(120));
        }
        Meter(bar)
    }
}
