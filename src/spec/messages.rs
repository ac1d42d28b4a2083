//! The messages that a section's ringed cells spell.

use super::inherit::SYMBOLS;
use super::keys::SectionKey;
use super::section::Section;
use crate::error::{Error, Result};
use crate::finding::{Finding, Subject};
use crate::kinds::{MESSAGE, RingedText, Symbols, typed_messages};
use crate::named::{Named, counted};
use crate::text::Words;

const KEY: SectionKey = SectionKey::Own(&MESSAGE);

/// Reads each section's messages. One that is set for a whole book may be meant for its word
/// searches alone, so a section that cannot hide it then does without.
pub fn resolve(sections: &mut [Section], words: &Words) -> Result<()> {
    let takes_any = |section: &Section| {
        !section.board.kind.rings_messages() && !section.settings.list(&MESSAGE).is_empty()
    };
    let has_other_use = sections.iter().any(takes_any);
    for section in sections.iter_mut().filter(|section| section.board.kind.rings_messages()) {
        let is_inherited = section.origins.is_inherited(KEY);
        if is_inherited
            && section.symbols_key().is_some_and(|key| !section.origins.is_inherited(key))
        {
            continue;
        }
        match section.read_messages(words) {
            Ok(messages) if messages.is_empty() => {}
            // Its own message sets aside any symbols that it inherits.
            Ok(messages) => {
                section.notes.extend(section.unused_messages(messages.len()));
                (section.messages, section.symbols, section.words) =
                    (messages, Symbols::Digits, vec![]);
            }
            Err(error) if is_inherited && has_other_use => {
                let message = format!("this section hides no message, since {}", error.message());
                let note = Finding::note(MESSAGE.name, section.remedy(KEY), message);
                section.notes.push(note.about(Subject::Section(section.index)));
            }
            Err(error) => return Err(section.at_messages(error)),
        }
    }
    Ok(())
}

impl Section {
    /// The key that gives it other symbols than digits, if one does.
    fn symbols_key(&self) -> Option<SectionKey> {
        let is_set = |key: &SectionKey| self.origins.get(*key).is_some();
        SYMBOLS.iter().copied().find(is_set).filter(|_| self.symbols != Symbols::Digits)
    }

    /// A warning, if it has fewer puzzles than its `count` of messages.
    fn unused_messages(&self, count: usize) -> Option<Finding> {
        let puzzles = self.total().filter(|&puzzles| puzzles < count && !self.fills)?;
        let message = format!(
            "this section has {count} messages and only {}, so the rest are left out: raise `count`",
            counted(puzzles, "puzzle")
        );
        let warning = Finding::warning(MESSAGE.name, self.remedy(SectionKey::Count), message);
        Some(warning.about(Subject::Section(self.index)))
    }

    fn read_messages(&self, words: &Words) -> Result<Vec<RingedText>> {
        let typed = typed_messages(&self.settings, words);
        let messages = Vec::from_iter(typed.iter().map(|text| RingedText::new(text, words)));
        let gives_way =
            |&key: &SectionKey| self.origins.is_inherited(key) && !self.origins.is_inherited(KEY);
        if let Some(key) = self.symbols_key().filter(|key| !messages.is_empty() && !gives_way(key))
        {
            let message =
                format!("`message` and `{}` both say what stands in the cells", key.name());
            return Err(
                Error::request(message).hint("keep one of them, or give each a section of its own")
            );
        }
        // A file's sizes are not known yet.
        if !self.prints_a_file() {
            messages.iter().try_for_each(|message| message.check_fits(self.board))?;
        }
        Ok(messages)
    }

    pub fn at_messages(&self, error: Error) -> Error {
        error.at(self.origins.of(&[KEY]))
    }
}
