//! Making a change again, in a text that another program has changed too. Undo needs this.

use super::edit::{Action, Edit};
use super::outline::Outline;
use super::tree::{Change, KeyPath, SECTION, clashes, differences};
use crate::world::File;

/// `now` with what turned `from` into `to`; none if that would take anything of its own away.
pub fn replay(from: &str, to: &str, now: &str, file: &File) -> Option<String> {
    let [from_books, to_books, now_books] =
        [from, to, now].map(|text| Outline::parse(text, file).ok());
    let (from_books, to_books, now_books) = (from_books?, to_books?, now_books?);
    let ours = changes_by_book(&from_books, &to_books);

    // Lines keep their comments, but they know nothing of tables, so the result is checked.
    let merged = diffy::merge(from, now, to).ok().filter(|merged| {
        let is_apart = |(book, changes): &(usize, Vec<Change>)| {
            let paths: Vec<KeyPath> = changes.iter().map(|change| change.path.clone()).collect();
            !clashes(&paths, &from_books.tree(*book), &now_books.tree(*book))
        };
        let does_the_same = |books| changes_by_book(&now_books, &books) == ours;
        ours.iter().all(is_apart) && Outline::parse(merged, file).is_ok_and(does_the_same)
    });
    // Changes to neighbouring lines cannot be merged, but values can still be set one by one.
    merged.or_else(|| {
        let [(book, changes)] = &ours[..] else { return None };
        let are_values =
            |change: &Change| change.path.keys.first().is_some_and(|key| key != SECTION);
        let changes = changes.iter().all(are_values).then(|| changes.clone())?;
        let edit = Edit {
            book: from_books.name(*book)?.into(),
            seen: from_books.tree(*book),
            action: Action::Set(changes),
        };
        Some(edit.apply(now, file).ok()?.text)
    })
}

/// For each book that differs, by its place.
fn changes_by_book(from: &Outline, to: &Outline) -> Vec<(usize, Vec<Change>)> {
    let books = 0..from.books().len().max(to.books().len());
    let changes = books.map(|book| (book, differences(&from.tree(book), &to.tree(book))));
    changes.filter(|(_, changes)| !changes.is_empty()).collect()
}
