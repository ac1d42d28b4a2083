//! What a build has to say about a book, short of failing to make it.

use crate::message::{Message, either};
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
    #[serde(skip)]
    pub(crate) form_message: String,
    #[serde(skip)]
    pub(crate) remedy: Remedy,
    #[serde(skip)]
    pub(crate) subject: Subject,
}

/// Where a finding is mended. A `BookKey` or a `CoverKey` is one, and a `Section` gives its own.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Remedy {
    /// Its keys are outermost first, as in `cover`, `spine`.
    Setting {
        section: Option<usize>,
        keys: Vec<&'static str>,
    },
    /// The number to a page of whichever grids are on the finding's page.
    FewerToThePage,
    Freeze,
    /// It is about a run of the command or the library, so no form shows it.
    OutsideTheBook,
}

/// What a finding is about. Most are made before the pages are numbered.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Subject {
    /// No one page.
    Book,
    Page(usize),
    /// A page of answers that are a file of their own.
    AnswerPage(usize),
    Cover,
    /// The first place to show the title.
    Title,
    /// A built-in page or a page file, by the name that a spec gives it.
    Matter(String),
    /// The first puzzle of the section with this index.
    Section(usize),
    /// The puzzle at this position in the running order.
    Puzzle(usize),
    /// The puzzle with this label, which is the same in every edition.
    Labelled(String),
    Hints,
    Answers,
}

impl Finding {
    pub(crate) fn note(
        rule: &'static str,
        remedy: impl Into<Remedy>,
        message: impl Into<Message>,
    ) -> Self {
        let Message { at_terminal, in_form } = message.into();
        Self {
            severity: Severity::Note,
            rule,
            page: None,
            message: at_terminal,
            form_message: in_form,
            remedy: remedy.into(),
            subject: Subject::Book,
        }
    }

    pub(crate) fn warning(
        rule: &'static str,
        remedy: impl Into<Remedy>,
        message: impl Into<Message>,
    ) -> Self {
        Self { severity: Severity::Warning, ..Self::note(rule, remedy, message) }
    }

    pub(crate) fn error(
        rule: &'static str,
        remedy: impl Into<Remedy>,
        message: impl Into<Message>,
    ) -> Self {
        Self { severity: Severity::Error, ..Self::note(rule, remedy, message) }
    }

    /// The page and the message.
    pub(crate) fn remark(&self) -> Message {
        let page = self.page.map_or(String::new(), |page| format!("page {page}: "));
        either(&self.message, &self.form_message).map(|message| format!("{page}{message}"))
    }

    pub(crate) fn on(self, page: usize) -> Self {
        Self { page: Some(page), subject: Subject::Page(page), ..self }
    }

    /// Gives it a page to lead to. Unlike [`Self::on`], this adds nothing to what it says.
    pub(crate) fn about(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    /// The same finding for another section that is set alike.
    pub(crate) fn for_section(mut self, index: usize) -> Self {
        if let Remedy::Setting { section: Some(section), .. } = &mut self.remedy {
            *section = index;
        }
        self
    }
}

impl std::fmt::Display for Finding {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}[{}]: {}", self.severity, self.rule, self.remark().at_terminal)
    }
}
