//! For an adapter whose store is only a copy of the files, which it keeps or sends elsewhere afterwards,
//! and which may outlast a session.

use super::{History, Session};
use crate::error::Error;
use crate::named::Named;
use crate::spec::BookKey;
use crate::spec::editing::Form;
use crate::world::locked;

impl Session {
    /// The steps to undo and redo. None in the preview.
    pub fn history(&self) -> Option<History> {
        Some(locked(&self.editing.as_ref()?.history).clone())
    }

    /// Goes back to an earlier `history`, when a change could not be stored.
    pub fn restore(&self, history: History) {
        if let Some(editing) = &self.editing {
            *locked(&editing.history) = history;
        }
    }

    /// Gives a book an error in place of a build, until its files change.
    pub fn fail(&self, book: &str, error: Error) {
        if let Some(build) = self.builds.snapshot(Some(book)).unfinished {
            build.fail(error);
        }
    }

    /// The spec, with the seed that made its puzzles here in each book that has none. None if no
    /// book lacks one, or the spec is too faulty to tell.
    pub fn seeded_spec(&self) -> Option<Vec<u8>> {
        let editing = self.editing.as_ref()?;
        let spec = editing.spec().ok()?;
        let outline = editing.outline(&spec).ok()?;
        let (mut text, key) = (spec.text.clone(), BookKey::Seed.name());
        for book in outline.names() {
            let form = Form::of(&outline, &book)?;
            let has_seed = !form.values[key].is_null() || form.inherited.contains_key(key);
            let is_frozen = editing.lock_file(&outline, &book).is_ok_and(|lock| lock.exists());
            if !(has_seed || is_frozen || form.is_edition) {
                let seed = self.builds.shared.spare_seed(&book);
                text = editing.with_seed(&text, &book, &seed).ok()?;
            }
        }
        (text != spec.text).then(|| spec.with_text(&text, &self.builds.path).ok())?
    }
}
