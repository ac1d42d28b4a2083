//! What a build has to say about a book, short of failing to make it.

use crate::named::named_enum;
use serde::Serialize;

named_enum! {
    /// How much a finding matters.
    #[non_exhaustive]
    pub enum Severity {
        /// Worth knowing.
        Note = "note",
        /// The book is written, but could be better.
        Warning = "warning",
        /// The printer would reject the book, so it is not written.
        Error = "error",
    }
}

/// One remark on a book.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// How much it matters.
    pub severity: Severity,
    /// The rule's short name, such as `margins`.
    pub rule: &'static str,
    /// The first page that it applies to, if it is about a page.
    pub page: Option<usize>,
    /// What was measured, and the setting that mends it.
    pub message: String,
}

impl Finding {
    pub(crate) fn note(rule: &'static str, message: String) -> Self {
        Self { severity: Severity::Note, rule, page: None, message }
    }

    pub(crate) fn warning(rule: &'static str, message: String) -> Self {
        Self { severity: Severity::Warning, ..Self::note(rule, message) }
    }

    pub(crate) fn error(rule: &'static str, message: String) -> Self {
        Self { severity: Severity::Error, ..Self::note(rule, message) }
    }

    /// The page and the message.
    pub(crate) fn remark(&self) -> String {
        self.page.map_or(String::new(), |page| format!("page {page}: ")) + &self.message
    }

    pub(crate) fn on(self, page: usize) -> Self {
        Self { page: Some(page), ..self }
    }
}

impl std::fmt::Display for Finding {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}[{}]: {}", self.severity, self.rule, self.remark())
    }
}
