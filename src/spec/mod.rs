//! From TOML as it was typed to a checked [`Book`] with every default resolved.

mod book;
mod choices;
mod clues;
mod inherit;
mod keys;
mod look;
mod measures;
mod mix;
mod node;
mod schema;
mod section;
mod spelling;
mod table;
#[cfg(test)]
mod tests;
mod value;
mod words;

pub use book::{Book, Cover};
pub use choices::{Answers, Fold, FrontMatter, Order};
pub use clues::ClueCount;
pub use measures::{Margins, PerPage};
pub use schema::schema;
pub use section::{Section, Supply};
pub use words::{LANGUAGES, Words};

use crate::error::{Error, Origin, Result, quoted};
use crate::files::{self, Limit};
use crate::named::fold;
use keys::{BookKeys, SectionKeys};
use node::{Entry, Node};
use std::path::{Path, PathBuf};
use table::Keys;

/// A file of books, read and checked for unknown keys and malformed values.
#[derive(Debug, Clone)]
pub struct Spec {
    /// Paths in the spec are relative to this.
    folder: PathBuf,
    defaults: Draft,
    books: Vec<Draft>,
}

/// One table of the spec, as it was written.
#[derive(Debug, Clone, Default)]
struct Draft {
    origin: Origin,
    book: BookKeys,
    section: SectionKeys,
    sections: Vec<(Origin, SectionKeys)>,
}

impl Spec {
    /// Reads a spec. The files that it names are read when one of its books is built.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let text = files::read_text(path, Limit::SPEC).map_err(|error| match path.exists() {
            true => error.into_request(),
            false => error
                .into_request()
                .hint("`puzzlebook init` writes a spec, and `--spec` names another"),
        })?;
        Self::parse(text, path)
    }

    pub(crate) fn parse(text: String, path: &Path) -> Result<Self> {
        let root = Node::parse(path.display().to_string(), text)?;
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        let mut spec = Self { folder, defaults: Draft::default(), books: vec![] };
        for entry in root.entries()? {
            match entry.name().as_str() {
                "defaults" => spec.defaults = Draft::read(&entry.value, false)?,
                "book" => {
                    let books = entry.value.items().iter().map(|book| Draft::read(book, true));
                    spec.books = books.collect::<Result<_>>()?;
                }
                name if BookKeys::has(name) || SectionKeys::has(name) => {
                    return Err(Error::request(format!("`{name}` is outside any table"))
                        .at(&entry.origin)
                        .hint("put it under a `[[book]]` line, or under `[defaults]`"));
                }
                "section" | "sections" => {
                    let error = Error::request("a section must belong to a book");
                    return Err(error.at(&entry.origin).hint("write `[[book.section]]`"));
                }
                _ => return Err(entry.unknown(&["book", "defaults"])),
            }
        }
        spec.check_names(path)?;
        Ok(spec)
    }

    /// A spec of one book, from keys and values as a command line gives them.
    pub(crate) fn from_options(name: &str, options: &[(&str, &str)]) -> Result<Self> {
        let entries = [("name", name)].into_iter().chain(options.iter().copied());
        let book = Draft::read(&Node::from_flags(entries), true)?;
        Ok(Self { folder: PathBuf::new(), defaults: Draft::default(), books: vec![book] })
    }

    /// Book names become file names, and many file systems ignore letter case.
    fn check_names(&self, path: &Path) -> Result<()> {
        if self.books.is_empty() {
            return Err(Error::request(format!("{} has no books", path.display()))
                .hint("add a `[[book]]` line, and under it `name = \"my-book\"`"));
        }
        let mut taken = std::collections::HashMap::new();
        for draft in &self.books {
            let Some(name) = &draft.book.name else {
                let error = Error::request("this book has no `name`").at(&draft.origin);
                return Err(error.hint("add `name = \"my-book\"`; it names the PDF"));
            };
            for suffix in ["", "-answers", "-cover"] {
                if let Some(other) =
                    taken.insert(name.value.0.to_lowercase() + suffix, &name.value.0)
                {
                    let message =
                        format!("this book's files could overwrite those of {}", quoted(other));
                    return Err(Error::request(message)
                        .at(&name.origin)
                        .hint("give it another name"));
                }
            }
        }
        Ok(())
    }

    /// The names of its books, in order.
    pub fn names(&self) -> Vec<&str> {
        self.books
            .iter()
            .filter_map(|draft| Some(draft.book.name.as_ref()?.value.0.as_str()))
            .collect()
    }

    /// The place of the book called `name`, or of the first.
    fn index(&self, name: Option<&str>) -> Result<usize> {
        let (Some(name), names) = (name, self.names()) else { return Ok(0) };
        let exact = names.iter().position(|known| *known == name);
        exact.or_else(|| names.iter().position(|known| fold(known) == fold(name))).ok_or_else(
            || {
                let error = Error::request(format!("the spec has no book {}", quoted(name)));
                match name.ends_with(".toml") {
                    true => error.hint(format!("name a spec with `--spec {name}`")),
                    false => error.suggest(name, &names),
                }
            },
        )
    }

    pub(crate) fn check_name(&self, name: Option<&str>) -> Result<()> {
        self.index(name).map(drop)
    }

    /// A book's tables, with what they inherit filled in.
    fn draft(&self, name: Option<&str>) -> Result<Draft> {
        let mut draft = self.books[self.index(name)?].clone();
        draft.book.inherit(&BookKeys { title: None, ..self.defaults.book.clone() });
        draft.section.inherit_with_rivals(&self.defaults.section);
        for (_, section) in &mut draft.sections {
            section.inherit_with_rivals(&draft.section);
        }
        if draft.sections.is_empty() {
            draft.sections.push((draft.origin.clone(), draft.section.clone()));
        }
        Ok(draft)
    }

    /// Resolves a book; `seed` replaces its own.
    pub(crate) fn book(&self, name: Option<&str>, seed: Option<&str>) -> Result<Book> {
        let mut draft = self.draft(name)?;
        if let Some(seed) = seed {
            draft.book.read(&Node::from_flags([("seed", seed)]))?;
        }
        let mut book = Book::resolve(&draft, &self.folder)?;
        book.later_books =
            self.names()[self.index(name)? + 1..].iter().map(ToString::to_string).collect();
        Ok(book)
    }

    /// Every file that a book names or depends on, whether or not it exists.
    pub(crate) fn files(&self, name: Option<&str>) -> Vec<PathBuf> {
        let Ok(draft) = self.draft(name) else { return vec![] };
        let sections = draft.sections.iter().flat_map(|(_, section)| section.file_names());
        let names = draft.book.file_names().into_iter().chain(sections);
        names.map(|name| value::path_in(&self.folder, &name)).collect()
    }
}

impl Draft {
    fn read(table: &Node, is_book: bool) -> Result<Self> {
        let mut draft = Self { origin: table.origin.clone(), ..Self::default() };
        for entry in table.entries()? {
            if is_book && entry.name() == "section" {
                draft.sections =
                    entry.value.items().iter().map(read_section).collect::<Result<_>>()?;
            } else if !draft.book.set(entry)? && !draft.section.set(entry)? {
                let mut known = [BookKeys::names(), SectionKeys::names()].concat();
                known.extend(is_book.then_some("section"));
                known.sort_unstable();
                known.dedup();
                return Err(entry.unknown(&known));
            }
        }
        draft.section.check_rivals()?;
        Ok(draft)
    }
}

fn read_section(table: &Node) -> Result<(Origin, SectionKeys)> {
    let mut keys = SectionKeys::default();
    for entry in table.entries()? {
        if !keys.set(entry)? {
            return Err(misplaced(entry).unwrap_or_else(|| entry.unknown(&SectionKeys::names())));
        }
    }
    keys.check_rivals()?;
    Ok((table.origin.clone(), keys))
}

fn misplaced(entry: &Entry) -> Option<Error> {
    BookKeys::has(&entry.name()).then(|| {
        Error::request(format!("`{}` is set for a whole book, not for a section", entry.name()))
            .at(&entry.origin)
            .hint("move it up, above the book's first `[[book.section]]`")
    })
}
