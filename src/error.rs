//! Errors that name the place, the cause and the fix.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::fmt;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

/// The result of anything that can fail in this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something could not be done. It displays as a whole diagnostic, over several lines.
#[derive(Debug, Clone)]
pub struct Error(Box<Diagnostic>);

#[derive(Debug, Clone)]
struct Diagnostic {
    bad_request: bool,
    message: String,
    origin: Origin,
    hints: Vec<String>,
}

/// A text file that errors can point into.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

/// Where a value came from.
#[derive(Debug, Clone, Default)]
pub enum Origin {
    #[default]
    Nowhere,
    Span(Arc<Source>, Range<usize>),
    /// A command-line flag, or a line of a file that is too large to quote.
    Named(String),
}

impl Origin {
    pub fn line(file: &str, line: usize) -> Self {
        Origin::Named(format!("{file}:{line}"))
    }
}

impl Error {
    /// The spec or the flags are wrong.
    pub(crate) fn request(message: impl Into<String>) -> Self {
        let (message, origin) = (message.into(), Origin::Nowhere);
        Self(Box::new(Diagnostic { bad_request: true, message, origin, hints: vec![] }))
    }

    /// The request was sound, but the work failed.
    pub(crate) fn failure(message: impl Into<String>) -> Self {
        Self::request(message).into_failure()
    }

    /// Blames the work, as when the fault is in an input puzzle.
    pub(crate) fn into_failure(mut self) -> Self {
        self.0.bad_request = false;
        self
    }

    pub(crate) fn io(action: &str, path: &Path, cause: impl fmt::Display) -> Self {
        Self::failure(format!("cannot {action} {}: {cause}", path.display()))
    }

    /// Blames the request for a failure, as when it names a file that is not there.
    pub(crate) fn into_request(mut self) -> Self {
        self.0.bad_request = true;
        self
    }

    /// Points at `origin`, unless the error already points somewhere more exact.
    pub(crate) fn at(mut self, origin: &Origin) -> Self {
        if let Origin::Nowhere = self.0.origin {
            self.0.origin = origin.clone();
        }
        self
    }

    pub(crate) fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hints.push(hint.into());
        self
    }

    /// Suggests the option that `typed` misspells, or else lists them all.
    pub(crate) fn suggest(self, typed: &str, options: &[&str]) -> Self {
        match crate::named::closest(typed, options) {
            Some(option) => self.hint(format!("did you mean `{option}`?")),
            None => self.hint(format!("use {}", crate::named::list(options, "or"))),
        }
    }

    /// Whether the spec or the options are at fault, rather than the work that they asked for.
    pub fn is_bad_request(&self) -> bool {
        self.0.bad_request
    }

    pub(crate) fn render(&self, renderer: &Renderer) -> String {
        let Diagnostic { message, origin, hints, .. } = &*self.0;
        let title = match origin {
            Origin::Named(place) => format!("{place}: {message}"),
            _ => message.clone(),
        };
        let mut group = Group::with_title(Level::ERROR.primary_title(title));
        if let Origin::Span(source, span) = origin {
            let text = &source.text;
            let start = text.floor_char_boundary(span.start);
            // The first line of a long value is enough to find it by.
            let line_end = text[start..].find(['\r', '\n']).map_or(text.len(), |at| start + at);
            let end = text.floor_char_boundary(span.end.clamp(start, line_end));
            let snippet = Snippet::source(text).path(&source.name);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(start..end)));
        }
        renderer.render(&[group.elements(hints.iter().map(|hint| Level::HELP.message(hint)))])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(&Renderer::plain()))
    }
}

impl std::error::Error for Error {}

/// A user's text, cut short and made safe to quote in a message.
pub fn quoted(text: &str) -> String {
    let shown = text.chars().take(40).map(|c| if c.is_control() { ' ' } else { c });
    let more = if text.chars().nth(40).is_some() { "…" } else { "" };
    format!("`{}{more}`", shown.collect::<String>())
}
