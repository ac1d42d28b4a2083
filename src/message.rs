//! What an error or a finding says, at a terminal and in the studio's form.
//!
//! Most messages are the same in both. They name a setting as `key` or `key = value`, and the
//! studio's page puts the form's labels in their place. A key of a table may be given in full, as in
//! `cover.title`. In an error that points into a puzzle file, a bare key is that file's own, and a
//! setting is `section.kind`. A button is `Freeze` or `Unfreeze`.

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    pub at_terminal: String,
    /// It is empty for a hint that is of no use there.
    pub in_form: String,
}

/// For a message that names a command, a flag or some TOML, none of which a form has.
pub fn either(at_terminal: impl Into<String>, in_form: impl Into<String>) -> Message {
    Message { at_terminal: at_terminal.into(), in_form: in_form.into() }
}

impl Message {
    /// Makes the same change to both wordings.
    pub fn map(&self, change: impl Fn(&str) -> String) -> Self {
        either(change(&self.at_terminal), change(&self.in_form))
    }
}

impl<T: Into<String>> From<T> for Message {
    fn from(text: T) -> Self {
        let text = text.into();
        either(text.clone(), text)
    }
}
