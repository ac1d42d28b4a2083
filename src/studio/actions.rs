//! What the studio does to the spec and to locks. Each action is one step that can be undone.

use super::Editing;
use super::build::Pages;
use super::history::{History, UndoStep, contents};
use super::spec_file::SpecFile;
use super::store::{FileChange, differ_only_in_case, is_listed};
use crate::edition;
use crate::error::{Error, Result, quoted};
use crate::generate::{Disturbance, Lock};
use crate::monitor::Monitor;
use crate::named::{Named, capitalised};
use crate::spec::editing::{Action, Change, Edit, Form, Outline};
use crate::spec::{BookKey, is_plain_file_name, lock_name, name_for_old_lock};
use crate::world::{File, locked};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct StartRequest {
    starter: String,
}

#[derive(Deserialize)]
pub struct EditRequest {
    #[serde(flatten)]
    edit: Edit,
    /// It goes on with the typing of the last edit, so that the two are undone together.
    #[serde(default)]
    continues: bool,
}

#[derive(Deserialize)]
pub struct BookRequest {
    book: String,
    /// The build whose pages the user has seen.
    made: Option<u64>,
    /// The label of one of its puzzles.
    puzzle: Option<String>,
}

#[derive(Default, Serialize)]
pub struct Done {
    /// The one to show now, if that is known.
    pub book: Option<String>,
    /// What the user should know of what was done.
    pub notice: Option<String>,
    /// What an edit changed in its book, so that those which wait behind it can allow for that.
    pub changes: Vec<Change>,
}

impl Editing {
    pub fn spec(&self) -> Result<SpecFile> {
        SpecFile::read(&self.builds.file())
    }

    pub fn outline(&self, spec: &SpecFile) -> Result<Outline> {
        Outline::parse(&spec.text, &self.builds.file())
    }

    pub fn spec_change(&self, old: SpecFile, text: &str) -> Result<FileChange> {
        let path = self.builds.path.clone();
        Ok(FileChange { after: Some(old.with_text(text, &path)?), before: Some(old.bytes), path })
    }

    /// The lock of `book`, or of its original. It is directly in the spec's folder.
    pub fn lock_file(&self, outline: &Outline, book: &str) -> Result<File> {
        self.lock_called(outline.source_of(book).as_deref().unwrap_or(book))
    }

    pub fn lock_called(&self, book: &str) -> Result<File> {
        let file = self.builds.file().folder().file(&lock_name(book));
        if !is_plain_file_name(book) {
            return Err(Error::request(format!("{} is not a plain file name", quoted(book))));
        }
        Ok(file)
    }

    /// What a lock holds, if it is there and is ours to change.
    pub fn lock_contents(&self, file: &File) -> Result<Option<Vec<u8>>> {
        if self.builds.store().is_link(&file.path) {
            let message =
                format!("{file} is a link, and the studio writes only in the book's folder");
            return Err(Error::failure(message).hint("put the file itself there"));
        }
        contents(file)
    }

    pub fn lock_bytes(&self, book: &str) -> Result<Vec<u8>> {
        let file = self.lock_file(&self.outline(&self.spec()?)?, book)?;
        contents(&file)?.ok_or_else(|| not_frozen(book))
    }

    /// Runs `work` while no other change is made, and then has the books built again.
    pub fn change<T>(&self, work: impl FnOnce(&mut History) -> Result<T>) -> Result<T> {
        let mut history = locked(&self.history);
        self.note_other_saves(&mut history);
        let done = work(&mut history);
        if let Some(spec) = self.changed_spec(&history) {
            history.known_spec = Some(spec.text);
        }
        drop(history);
        self.builds.invalidate();
        done
    }

    pub fn start(&self, StartRequest { starter }: StartRequest) -> Result<Done> {
        let file = self.builds.file();
        let text = self.starter(&starter)?;
        let book = Outline::parse(&text, &file)?.names().into_iter().next();
        self.change(|history| {
            if file.exists() {
                return Err(Error::already_exists(&file.path));
            }
            let files = vec![FileChange::creation(file.path, text)];
            let label = "the choice of a starter".into();
            history.take(UndoStep { label, files, books: [None, book.clone()] }, false)?;
            Ok(Done { book, ..Done::default() })
        })
    }

    pub fn edit(&self, EditRequest { edit, continues }: EditRequest) -> Result<Done> {
        self.change(|history| {
            let spec = self.spec()?;
            let edited = edit.apply(&spec.text, &self.builds.file())?;
            let mut files = vec![self.spec_change(spec, &edited.text)?];
            if matches!(edit.action, Action::Set(_)) && edited.book != edit.book {
                self.move_lock_too(&edit.book, &edited.book, &mut files)?;
                self.builds.shared.carry_seed(&edit.book, &edited.book);
            }
            let books = [Some(edit.book.clone()), Some(edited.book.clone())];
            // The page may not have shown the loss yet, and this step takes its place in the history.
            let loss = history.loss.as_deref().map(capitalised);
            let loss = loss.map(|loss| format!("{loss}. Undo can still bring that back."));
            history.take(UndoStep { label: edit.action.label(), files, books }, continues)?;
            let notice =
                loss.into_iter().chain(edited.notice).reduce(|one, next| one + " " + &next);
            Ok(Done { book: Some(edited.book), notice, changes: edited.changes })
        })
    }

    /// A lock is found by its book's name, so a new name would otherwise unfreeze the book.
    pub fn move_lock_too(&self, old: &str, new: &str, files: &mut Vec<FileChange>) -> Result<()> {
        let Ok(old) = self.lock_called(old) else { return Ok(()) };
        let Some(bytes) = self.lock_contents(&old)? else { return Ok(()) };
        let new = self.lock_called(new)?;
        // Where letter case is ignored, the old lock answers to such a new name already.
        let is_taken =
            if differ_only_in_case(&old.path, &new.path) { is_listed(&new) } else { new.exists() };
        if is_taken {
            let error = Error::request(format!("this book is frozen, and {new} is another's lock"));
            return Err(error.hint("choose another name"));
        }
        files.insert(0, FileChange::creation(new.path, bytes.clone()));
        files.push(FileChange::removal(old.path, bytes));
        Ok(())
    }

    /// The spec's `text`, with a seed for one of its books.
    pub fn with_seed(&self, text: &str, book: &str, seed: &str) -> Result<String> {
        let file = self.builds.file();
        let seen = Form::of(&Outline::parse(text, &file)?, book).map(|form| form.values);
        let action = Action::Set(vec![Change::new(None, BookKey::Seed.name(), seed)]);
        let edit = Edit { book: book.into(), seen: seen.unwrap_or_default(), action };
        Ok(edit.apply(text, &file)?.text)
    }

    /// The pages that the user has seen, if they are still the book's.
    fn seen_pages(&self, request: &BookRequest) -> Result<Pages> {
        let snapshot = self.builds.snapshot(Some(&request.book));
        let pages = snapshot.own_pages().filter(|pages| Some(pages.made) == request.made);
        pages.cloned().ok_or_else(|| {
            Error::failure("the book has changed since these pages were drawn")
                .hint("look at the new ones, and try again")
        })
    }

    /// Keeps the very puzzles that are on the screen. A book with no seed gets the one that made them.
    pub fn freeze(&self, request: BookRequest) -> Result<Done> {
        self.change(|history| {
            let spec = self.spec()?;
            let Pages { laid_out, .. } = self.seen_pages(&request)?;
            let book = laid_out.manuscript.book.source();
            let file = self.lock_called(&book.name)?;
            if file.exists() {
                return Err(Error::already_exists(&file.path));
            }
            let mut files = vec![];
            if book.seed.is_none() {
                let text = self.with_seed(&spec.text, &book.name, &laid_out.contents.seed)?;
                files.push(self.spec_change(spec, &text)?);
            }
            let text = Lock::of(book, &laid_out.contents).text(book);
            files.push(FileChange::creation(file.path.clone(), text));
            let notice = format!("Frozen. Its puzzles are kept in {file}.");
            request.finish(history, "the freezing".into(), files, notice)
        })
    }

    /// The lock is set aside under another name, since it may hold a book that is on sale.
    pub fn unfreeze(&self, request: BookRequest) -> Result<Done> {
        self.change(|history| {
            let file = self.lock_file(&self.outline(&self.spec()?)?, &request.book)?;
            let bytes = self.lock_contents(&file)?.ok_or_else(|| not_frozen(&request.book))?;
            let aside = name_for_old_lock(&file);
            let notice = format!("No longer frozen. The old puzzles are in {}.", aside.display());
            let files = vec![
                FileChange::creation(aside, bytes.clone()),
                FileChange::removal(file.path, bytes),
            ];
            request.finish(history, "the unfreezing".into(), files, notice)
        })
    }

    pub fn replace(&self, request: BookRequest) -> Result<Done> {
        let Pages { laid_out, .. } = self.seen_pages(&request)?;
        let book = laid_out.manuscript.book.source();
        let file = self.lock_called(&book.name)?;
        let before = self.lock_contents(&file)?.ok_or_else(|| not_frozen(&book.name))?;
        let puzzle = request.puzzle.clone().unwrap_or_default();
        // The search may take seconds, and edits need not wait for it.
        let (new_lock, replacements) =
            edition::replace(book, std::slice::from_ref(&puzzle), &Monitor::new())?;
        let after = Some(new_lock.text(book).into());
        let mut notice = format!("Puzzle {puzzle} is a new one.");
        if replacements.iter().any(|own| own.disturbance == Disturbance::PagesMove) {
            notice += " Its hint takes other room, so some pages have moved.";
        }
        let files = vec![FileChange { path: file.path, before: Some(before), after }];
        let label = format!("the replacing of puzzle {puzzle}");
        self.change(|history| request.finish(history, label, files, notice))
    }
}

impl BookRequest {
    fn finish(
        &self,
        history: &mut History,
        label: String,
        files: Vec<FileChange>,
        notice: String,
    ) -> Result<Done> {
        let book = Some(self.book.clone());
        history.take(UndoStep { label, files, books: [book.clone(), book.clone()] }, false)?;
        Ok(Done { book, notice: Some(notice), ..Done::default() })
    }
}

fn not_frozen(book: &str) -> Error {
    Error::request(format!("{} is not frozen", quoted(book))).hint("freeze it first")
}
