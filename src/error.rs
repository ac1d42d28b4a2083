//! Errors that name the place, the cause and the fix.

use crate::message::{Message, either};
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
    cause: Cause,
    message: String,
    origin: Origin,
    hints: Vec<String>,
    form_message: String,
    form_hints: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Cause {
    Request,
    Work,
    Cancellation,
}

/// Where in a file the cause of an error lies.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The file's name, as it was given.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1, where it is known.
    pub column: Option<usize>,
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
    /// A line of a file that may be too large to quote.
    Line {
        file: String,
        line: usize,
    },
    /// A command-line flag, or a setting of a request.
    Option {
        key: String,
        spelling: String,
    },
}

impl Origin {
    pub fn flag(key: &str) -> Self {
        Origin::Option { key: key.into(), spelling: format!("--{}", key.replace('_', "-")) }
    }

    pub fn line(file: &str, line: usize) -> Self {
        Origin::Line { file: file.into(), line }
    }

    /// Whether `other` is all or part of the same text.
    pub fn contains(&self, other: &Origin) -> bool {
        matches!((self, other), (Origin::Span(source, span), Origin::Span(others, part))
            if Arc::ptr_eq(source, others) && span.start <= part.start && part.end <= span.end)
    }

    /// The first `character` in it, or else all of it.
    pub fn narrowed_to(&self, character: char) -> Self {
        let Origin::Span(source, span) = self else { return self.clone() };
        let found = source.text.get(span.clone()).and_then(|text| text.find(character));
        let Some(start) = found.map(|at| span.start + at) else { return self.clone() };
        Origin::Span(source.clone(), start..start + character.len_utf8())
    }
}

impl Error {
    /// The spec or the flags are wrong.
    pub(crate) fn request(message: impl Into<Message>) -> Self {
        let Message { at_terminal, in_form } = message.into();
        Self(Box::new(Diagnostic {
            cause: Cause::Request,
            message: at_terminal,
            origin: Origin::Nowhere,
            hints: vec![],
            form_message: in_form,
            form_hints: vec![],
        }))
    }

    /// The request was sound, but the work failed.
    pub(crate) fn failure(message: impl Into<Message>) -> Self {
        Self::request(message).into_failure()
    }

    pub(crate) fn cancelled() -> Self {
        let mut error = Self::request("the work was cancelled");
        error.0.cause = Cause::Cancellation;
        error
    }

    /// Blames the work, as when the fault is in an input puzzle.
    pub(crate) fn into_failure(mut self) -> Self {
        self.0.cause = Cause::Work;
        self
    }

    pub(crate) fn io(action: &str, path: &Path, cause: impl fmt::Display) -> Self {
        let whole = format!("cannot {action} {}: {cause}", path.display());
        let without_number = whole.rsplit_once(" (os error ").map_or(&*whole, |(start, _)| start);
        Self::failure(either(&whole, without_number))
    }

    pub(crate) fn already_exists(path: &Path) -> Self {
        Self::failure(format!("{} already exists, and is left as it is", path.display()))
    }

    /// Blames the request for a failure, as when it names a file that is not there.
    pub(crate) fn into_request(mut self) -> Self {
        self.0.cause = Cause::Request;
        self
    }

    /// Points at `origin`, unless the error already points somewhere more exact.
    pub(crate) fn at(mut self, origin: &Origin) -> Self {
        if matches!(self.0.origin, Origin::Nowhere) && !self.is_cancelled() {
            self.0.origin = origin.clone();
        }
        self
    }

    pub(crate) fn hint(mut self, hint: impl Into<Message>) -> Self {
        let Message { at_terminal, in_form } = hint.into();
        self.0.hints.push(at_terminal);
        self.0.form_hints.extend(Some(in_form).filter(|hint| !hint.is_empty()));
        self
    }

    /// Whether the spec or the options are at fault, rather than the work that they asked for.
    pub fn is_bad_request(&self) -> bool {
        self.0.cause == Cause::Request
    }

    /// Whether the work was stopped by [`Monitor::cancel`](crate::Monitor::cancel).
    pub fn is_cancelled(&self) -> bool {
        self.0.cause == Cause::Cancellation
    }

    /// What is wrong, in one line.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Ways to mend it.
    pub fn hints(&self) -> &[String] {
        &self.0.hints
    }

    /// The message and the hints as the studio's form gives them.
    pub(crate) fn in_form(&self) -> (&str, &[String]) {
        (&self.0.form_message, &self.0.form_hints)
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.0.origin
    }

    /// The text of the line that it points at, where that is known.
    pub(crate) fn quoted_line(&self) -> Option<&str> {
        let Origin::Span(source, _) = &self.0.origin else { return None };
        source.text.lines().nth(self.place()?.line - 1)
    }

    /// The option at fault, by the name of its key, if that came from a request and not from a file.
    pub fn option(&self) -> Option<&str> {
        match &self.0.origin {
            Origin::Option { key, .. } => Some(key),
            _ => None,
        }
    }

    /// Where it is wrong, if that is in a spec or another file.
    pub fn place(&self) -> Option<Place> {
        match &self.0.origin {
            Origin::Span(source, span) => {
                let before = &source.text[..source.text.floor_char_boundary(span.start)];
                let line = before.matches('\n').count() + 1;
                let column = before.chars().rev().take_while(|&symbol| symbol != '\n').count() + 1;
                Some(Place { file: source.name.clone(), line, column: Some(column) })
            }
            Origin::Line { file, line } => {
                Some(Place { file: file.clone(), line: *line, column: None })
            }
            Origin::Option { .. } | Origin::Nowhere => None,
        }
    }

    pub(crate) fn render(&self, renderer: &Renderer) -> String {
        let Diagnostic { message, origin, hints, .. } = &*self.0;
        let title = match origin {
            Origin::Line { file, line } => format!("{file}:{line}: {message}"),
            Origin::Option { spelling, .. } => format!("{spelling}: {message}"),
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
