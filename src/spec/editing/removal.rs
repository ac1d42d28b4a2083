//! Taking a book out of the spec, without breaking the books that name it.

use super::document::TomlText;
use super::edit::overtaken;
use super::editor::Editor;
use super::outline::Outline;
use super::tree::{BOOK, Change, Owner, differences, spelt_out};
use crate::error::{Error, Result};
use crate::named::{Named, list, normalise};
use crate::spec::{BookKey, lock_name};
use crate::world::File;
use serde_json::Value as Json;

/// The spec without one of its books.
pub struct Removal {
    /// The book's name, as the spec spells it.
    pub name: String,
    /// None if it was the only book, since a spec needs one.
    pub text: Option<String>,
    /// The book to show in its place.
    pub neighbour: Option<String>,
    /// Other books avoid its frozen puzzles, and they find those by the lock's name.
    pub is_lock_needed: bool,
    /// A sentence for each thing that the user should know of it.
    pub notes: Vec<String>,
}

impl Removal {
    /// `seen` is the book as the form showed it, and `text` is the spec as it is now.
    pub fn of(name: &str, seen: &Json, text: &str, file: &File) -> Result<Self> {
        let outline = Outline::parse(text, file)?;
        let is_as_seen = |&book: &usize| differences(seen, &outline.tree(book)).is_empty();
        let book = outline.index(name).filter(is_as_seen).ok_or_else(|| overtaken(file))?;
        let name = outline.name(book).unwrap_or(name).to_owned();
        let mut removal =
            Self { name, text: None, neighbour: None, is_lock_needed: false, notes: vec![] };
        if outline.books().len() == 1 {
            let spec = file.path.file_name().unwrap_or_default().display();
            removal.notes.push(format!("As it is the only book, all of {spec} goes with it."));
            return Ok(removal);
        }
        check_has_no_editions(&outline, book)?;
        let mut document = removal.mend_avoiders(TomlText::new(text), &outline, book)?;
        document.remove_table(&[], BOOK, book)?;
        removal.text = Some(document.text);
        let mut others = (book + 1..outline.books().len()).chain((0..book).rev());
        removal.neighbour = others.find_map(|other| outline.name(other)).map(Into::into);
        Ok(removal)
    }

    fn is_named_by(&self, entry: &Json) -> bool {
        let is_ours = |entry: &str| {
            normalise(entry) == normalise(&self.name) || entry == lock_name(&self.name)
        };
        entry.as_str().is_some_and(is_ours)
    }

    /// The books that avoid it go on doing so if it is frozen. If not, it has no puzzles to avoid.
    fn mend_avoiders(
        &mut self,
        mut document: TomlText,
        outline: &Outline,
        book: usize,
    ) -> Result<TomlText> {
        let key = BookKey::Avoid.name();
        let lock = lock_name(&self.name);
        let is_frozen = outline.file.folder().file(&lock).exists();
        let has_shared_list =
            entries(&outline.default_values()[key]).iter().any(|own| !self.is_named_by(own));
        let mut avoiders = vec![];
        for (owner, table) in outline.owners().filter(|&(owner, _)| owner != Owner::Book(book)) {
            let (ours, kept): (Vec<Json>, Vec<Json>) =
                entries(&spelt_out(table)[key]).into_iter().partition(|own| self.is_named_by(own));
            if ours.is_empty() {
                continue;
            }
            avoiders.push(called(owner, outline));
            if !is_frozen {
                // With no list of its own, a book would begin to avoid what the shared one names.
                let value =
                    if kept.is_empty() && !has_shared_list { Json::Null } else { kept.into() };
                let mut editor = Editor::new(&document.text, &outline.file, owner);
                editor.set(&Change::new(None, key, value))?;
                document = editor.document;
            }
        }
        if !avoiders.is_empty() {
            let names = list(avoiders, "and");
            self.is_lock_needed = is_frozen;
            self.notes.push(match is_frozen {
                true => format!("Its puzzles stay in {lock}, for {names} to avoid."),
                false => format!("It is taken out of “Puzzles to avoid” for {names}."),
            });
        }
        Ok(document)
    }
}

fn entries(list: &Json) -> Vec<Json> {
    list.as_array()
        .cloned()
        .unwrap_or_else(|| Vec::from_iter((!list.is_null()).then(|| list.clone())))
}

fn called(owner: Owner, outline: &Outline) -> String {
    match owner {
        Owner::Book(book) => format!("“{}”", outline.name(book).unwrap_or_default()),
        Owner::Defaults => "all books".into(),
    }
}

/// An edition has no puzzles of its own, so it cannot outlast its original.
fn check_has_no_editions(outline: &Outline, book: usize) -> Result<()> {
    let is_its_edition = |&(owner, table): &(Owner, _)| {
        let original = &spelt_out(table)[BookKey::EditionOf.name()];
        owner != Owner::Book(book)
            && original.as_str().and_then(|own| outline.index(own)) == Some(book)
    };
    let editions: Vec<String> =
        outline.owners().filter(is_its_edition).map(|(owner, _)| called(owner, outline)).collect();
    let (verb, them) = match editions.len() {
        0 => return Ok(()),
        1 => ("is an edition", "that book"),
        _ => ("are editions", "those books"),
    };
    let (name, editions) = (called(Owner::Book(book), outline), list(editions, "and"));
    Err(Error::request(format!("{name} cannot be removed, because {editions} {verb} of it"))
        .hint(format!("first remove {them}, or change “Edition of” there")))
}
