//! Undo and redo, in files that other programs may have changed meanwhile.

use super::Editing;
use super::actions::Done;
use super::history::{History, UndoOrRedo, UndoStep};
use super::spec_file::SpecFile;
use crate::error::{Error, Result};
use crate::spec::editing::{Dropped, dropped_changes, replay};
use crate::world::decode;

impl Editing {
    /// Reverses the last step that was taken the other way.
    pub fn go(&self, way: UndoOrRedo) -> Result<Done> {
        self.change(|history| {
            while let Some(last) = history.next(way) {
                let label = last.label.clone();
                let step = match last.reversed() {
                    step if step.overtaken_file(self.builds.store())?.is_none() => Some(step),
                    step => self.around_other_changes(step),
                };
                match step {
                    Some(step) if step.changes_nothing() => history.pass_over(way),
                    Some(step) => {
                        let [_, book] = step.books.clone();
                        history.reverse(way, step)?;
                        return Ok(Done { book, ..Done::default() });
                    }
                    None => {
                        // A step is not given up for a slip in a text editor.
                        self.outline(&self.spec()?)?;
                        if history.refused.replace(way) != Some(way) {
                            return Err(refusal(&label, way));
                        }
                        history.pass_over(way);
                    }
                }
            }
            Ok(Done::default())
        })
    }

    /// `step`, adapted to a spec in which another program has changed something else.
    fn around_other_changes(&self, mut step: UndoStep) -> Option<UndoStep> {
        let file = self.builds.file();
        let [before, after] = self.spec_texts(&step)?;
        let now = self.spec().ok()?;
        let text = replay(&before, &after, &now.text, &file)?;
        let change = step.files.iter_mut().find(|change| change.path == file.path)?;
        *change = self.spec_change(now, &text).ok()?;
        matches!(step.overtaken_file(self.builds.store()), Ok(None)).then_some(step)
    }

    /// The spec before and after a step, if the step changed it.
    fn spec_texts(&self, step: &UndoStep) -> Option<[String; 2]> {
        let change = step.files.iter().find(|change| change.path == self.builds.path)?;
        Some([change.before.clone()?, change.after.clone()?].map(decode))
    }

    /// The spec, if it is not as `history` last knew it. None while it is not TOML or has no books,
    /// as in the middle of another program's save.
    pub fn changed_spec(&self, history: &History) -> Option<SpecFile> {
        let has_changed = |spec: &SpecFile| history.known_spec.as_ref() != Some(&spec.text);
        let has_books = |spec: &_| self.outline(spec).is_ok_and(|own| !own.names().is_empty());
        self.spec().ok().filter(has_changed).filter(has_books)
    }

    /// Looks at what another program has saved. If that lacks our latest changes, their loss becomes
    /// a step, so that Undo brings them back and then goes on as before.
    ///
    /// They are not put back unasked, since taking a change back by hand looks just the same.
    pub fn note_other_saves(&self, history: &mut History) {
        let Some(saved) = self.changed_spec(history) else { return };
        let Some(known) = history.known_spec.replace(saved.text.clone()) else { return };
        let loss = history.next(UndoOrRedo::Undo).filter(|_| history.loss.is_some());
        let restoring = loss.and_then(|step| self.around_other_changes(step.reversed()));
        if restoring.is_some_and(|step| step.changes_nothing()) {
            return history.pass_over(UndoOrRedo::Undo);
        }

        let file = self.builds.file();
        let changes = history.latest_first().filter_map(|step| self.spec_texts(step));
        let Some(Dropped { count, restored }) =
            dropped_changes(&known, &saved.text, changes, &file)
        else {
            return;
        };
        let Some(last) = history.latest_first().find(|step| self.spec_texts(step).is_some()) else {
            return;
        };
        let Ok(restoring) = self.spec_change(saved, &restored) else { return };
        let what =
            if count == 1 { last.label.clone() } else { format!("your last {count} changes") };
        let [_, book] = last.books.clone();
        let files = vec![restoring.reversed()];
        history.note(UndoStep { label: format!("the loss of {what}"), files, books: [book, None] });
        history.loss = Some(format!("another program has saved {file} without {what}"));
    }
}

fn refusal(label: &str, way: UndoOrRedo) -> Error {
    let (done, button) = match way {
        UndoOrRedo::Undo => ("undone", "Undo"),
        UndoOrRedo::Redo => ("redone", "Redo"),
    };
    Error::failure(format!(
        "{label} cannot be {done} without losing another program's later change"
    ))
    .hint(format!("take that change back first, or press {button} again to pass over this step"))
}
