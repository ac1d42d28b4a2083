//! What a new book changes in the settings that it copies, so that it is the next book and not the
//! same one again.

use super::outline::Outline;
use super::sections;
use super::tree::{Change, KeyPath, SECTION};
use crate::named::{Named, list};
use crate::spec::keys::SectionKeys;
use crate::spec::table::get;
use crate::spec::{BookKey, CoverKey, SectionKey, VolumeText, lock_name};
use serde_json::Value as Json;

#[derive(Default)]
pub struct Sequel {
    pub changes: Vec<Change>,
    /// A sentence for each thing that the user should know of them.
    pub notes: Vec<String>,
}

fn cover_path(key: CoverKey) -> KeyPath {
    KeyPath::new(None, BookKey::Cover.name()).joined(key.name())
}

impl Sequel {
    pub fn of(outline: &Outline, model: usize) -> Self {
        let mut sequel = Self::default();
        sequel.leave_out_the_isbn(outline, model);
        // A copy of an edition is one more edition of the same volume.
        if outline.draft(model).book.edition_of.is_none() {
            sequel.number(outline, model);
            sequel.pass_over_used_puzzles(outline, model);
        }
        sequel
    }

    fn set(&mut self, path: KeyPath, value: impl Into<Json>) {
        self.changes.push(Change { path, value: value.into() });
    }

    /// Takes a key out, or sets it to `blank` where `[defaults]` would give it all the same.
    fn unset(&mut self, path: KeyPath, blank: &str, outline: &Outline) {
        let is_inherited = !path.value_in(&outline.default_values()).is_null();
        self.set(path, is_inherited.then_some(blank));
    }

    fn leave_out_the_isbn(&mut self, outline: &Outline, model: usize) {
        let keys = outline.draft(model).book;
        if keys.isbn.is_some() {
            self.unset(KeyPath::new(None, BookKey::Isbn.name()), "", outline);
            self.notes.push("It needs an ISBN of its own.".into());
        }
        // A barcode is made from the ISBN.
        if get(&keys.cover).is_some_and(|cover| get(&cover.barcode) == Some(true)) {
            self.unset(cover_path(CoverKey::Barcode), "false", outline);
        }
    }

    /// Gives the next free number to the cover's volume, and to each title that names the volume.
    fn number(&mut self, outline: &Outline, model: usize) {
        let texts = volume_texts(outline, model);
        let volumes = numbered(&texts);
        let on_cover = cover_path(CoverKey::Volume);
        let word = texts.iter().find(|(path, text)| *path == on_cover && !text.trim().is_empty());
        if let Some((_, word)) = word.filter(|(_, text)| VolumeText::of_cover(text).is_none()) {
            self.unset(on_cover, "", outline);
            self.notes.push(format!("Its cover has no volume yet, in place of “{word}”."));
        }
        let Some(own) = volumes.first().map(|(_, volume)| volume.number) else { return };
        let series = (0..outline.books().len()).filter(|&book| is_of_series(outline, book, model));
        let taken: Vec<usize> = series
            .filter_map(|book| Some(numbered(&volume_texts(outline, book)).first()?.1.number))
            .collect();
        let next = (own + 1..).find(|number| !taken.contains(number)).unwrap_or(own);
        for (path, volume) in volumes.iter().filter(|(_, volume)| volume.number == own) {
            self.set((*path).clone(), volume.renumbered(next));
        }
        self.notes.push(format!("It is volume {next}."));
    }

    /// A seed does not choose among a file's puzzles. The new book goes on through the file by
    /// avoiding the books that print from it, which they must be frozen for. Otherwise it makes its own.
    fn pass_over_used_puzzles(&mut self, outline: &Outline, model: usize) {
        let draft = outline.draft(model);
        let tree = outline.tree(model);
        let folder = outline.file.folder();
        let from = SectionKey::From.name();
        let mut avoid: Vec<String> =
            get(&draft.book.avoid).into_iter().flatten().map(|name| name.0).collect();
        let already_avoided = avoid.len();
        for (index, (_, keys)) in draft.sections.iter().enumerate() {
            let Some(file) = puzzle_file(keys) else { continue };
            let users = books_that_print(outline, &file);
            let names = list(users.iter().map(|name| format!("“{name}”")), "and");
            let are_frozen = users.iter().all(|name| folder.file(&lock_name(name)).exists());
            let takes_all = sections::resolved_alone(keys, &folder)
                .is_some_and(|section| section.total().is_none() && !section.fills);
            // What `[defaults]` sets cannot be taken out of one book.
            let must_stay = !outline.default_values()[from].is_null();
            let note = if must_stay || (are_frozen && !takes_all) {
                avoid.extend(Vec::from_iter(users.into_iter().filter(|own| !avoid.contains(own))));
                let first = if are_frozen {
                    ""
                } else {
                    " Freeze that first: until then, this book cannot be made."
                };
                format!("It takes those puzzles of {file} that are not in {names}.{first}")
            } else {
                if !tree[SECTION][index][from].is_null() {
                    self.set(KeyPath::new(Some(index), from), Json::Null);
                }
                if tree[from] == file {
                    self.set(KeyPath::new(None, from), Json::Null);
                }
                let advice = format!(" To go on through that file instead, first freeze {names}.");
                let advice = if takes_all { "" } else { &advice };
                format!("It makes its own puzzles, so as not to repeat those of {file}.{advice}")
            };
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
        if avoid.len() > already_avoided {
            self.set(KeyPath::new(None, BookKey::Avoid.name()), avoid);
        }
    }
}

fn puzzle_file(keys: &SectionKeys) -> Option<String> {
    get(&keys.from).map(|name| name.0)
}

/// The names of those books, other than editions, that take puzzles from `file`.
fn books_that_print(outline: &Outline, file: &str) -> Vec<String> {
    let prints = |&book: &usize| {
        let draft = outline.draft(book);
        let mut files = draft.sections.iter().filter_map(|(_, keys)| puzzle_file(keys));
        draft.book.edition_of.is_none() && files.any(|own| own == file)
    };
    let books = (0..outline.books().len()).filter(prints);
    books.filter_map(|book| outline.name(book)).map(Into::into).collect()
}

/// Each text that may give a book's volume, whether its own or inherited. The cover's `volume` is first.
fn volume_texts(outline: &Outline, book: usize) -> Vec<(KeyPath, String)> {
    let on_cover = [CoverKey::Volume, CoverKey::Title, CoverKey::Subtitle, CoverKey::SpineText];
    let inside = [BookKey::Title, BookKey::Subtitle].map(|key| KeyPath::new(None, key.name()));
    let (own, defaults) = (outline.tree(book), outline.default_values());
    let text = |path: KeyPath| {
        let text = path.value_in(&own).as_str().or(path.value_in(&defaults).as_str())?.to_owned();
        Some((path, text))
    };
    on_cover.map(cover_path).into_iter().chain(inside).filter_map(text).collect()
}

fn numbered(texts: &[(KeyPath, String)]) -> Vec<(&KeyPath, VolumeText<'_>)> {
    let on_cover = cover_path(CoverKey::Volume);
    let volumes = texts.iter().filter_map(|(path, text)| {
        let read = if *path == on_cover { VolumeText::of_cover } else { VolumeText::in_title };
        Some((path, read(text)?))
    });
    volumes.collect()
}

/// Books are of one series if their file names differ only in a last number, or they share a title.
fn is_of_series(outline: &Outline, one: usize, other: usize) -> bool {
    let stem = |book| {
        outline.name(book).map(|name| name.trim_end_matches(|own: char| !own.is_alphabetic()))
    };
    let title = |book| outline.tree(book)[BookKey::Title.name()].take();
    stem(one) == stem(other) || (!title(one).is_null() && title(one) == title(other))
}
