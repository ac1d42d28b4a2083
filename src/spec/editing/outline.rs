//! A spec's books as they are written, even where a value or a key is wrong: a form must show the
//! very field that needs mending.

use super::material::lacking_key;
use super::tree::{BOOK, DEFAULTS, KeyPath, Owner, SECTION, spelt_out};
use crate::error::{Error, Origin, Result};
use crate::named::{Named, place_among};
use crate::spec::draft::Draft;
use crate::spec::keys::{SectionKey, SectionKeys};
use crate::spec::node::{Node, Raw};
use crate::spec::table::Keys;
use crate::spec::{Files, Spec};
use crate::world::File;
use serde_json::{Map, Value as Json};

pub struct Outline {
    root: Node,
    pub(super) file: File,
}

fn tables<'a>(table: &'a Node, key: &str) -> &'a [Node] {
    table.get(key).map_or(&[], Node::items)
}

impl Outline {
    /// It fails only if the text is not TOML.
    pub fn parse(text: &str, file: &File) -> Result<Self> {
        Ok(Self { root: Node::parse(file.to_string(), text.into())?, file: file.clone() })
    }

    pub(super) fn books(&self) -> &[Node] {
        tables(&self.root, BOOK)
    }

    pub(super) fn defaults(&self) -> Option<&Node> {
        self.root.get(DEFAULTS)
    }

    pub(super) fn name(&self, book: usize) -> Option<&str> {
        self.books()[book].get("name")?.text("").ok()
    }

    pub fn names(&self) -> Vec<String> {
        (0..self.books().len()).filter_map(|book| self.name(book)).map(Into::into).collect()
    }

    pub(super) fn index(&self, name: &str) -> Option<usize> {
        let mut named_books = (0..self.books().len()).filter(|&book| self.name(book).is_some());
        named_books.nth(place_among(&self.names(), name)?)
    }

    /// The name of the book that chooses the puzzles of the one called `name`.
    pub fn source_of(&self, name: &str) -> Option<String> {
        let book = self.index(name)?;
        let original = self.draft(book).book.edition_of.and_then(|name| self.index(&name.value));
        self.name(original.unwrap_or(book)).map(Into::into)
    }

    /// Null if it has no such book.
    pub(super) fn tree(&self, book: usize) -> Json {
        self.books().get(book).map(spelt_out).unwrap_or_default()
    }

    /// An empty table if it has no `[defaults]`.
    pub(super) fn default_values(&self) -> Json {
        self.defaults().map_or_else(|| Json::Object(Map::new()), spelt_out)
    }

    pub(super) fn table(&self, owner: Owner) -> Option<&Node> {
        match owner {
            Owner::Book(book) => self.books().get(book),
            Owner::Defaults => self.defaults(),
        }
    }

    /// Each book, and then `[defaults]` if that is there.
    pub(super) fn owners(&self) -> impl Iterator<Item = (Owner, &Node)> {
        let books = self.books().iter().enumerate().map(|(book, own)| (Owner::Book(book), own));
        books.chain(self.defaults().map(|own| (Owner::Defaults, own)))
    }

    /// All that it says, however that is spelt: its defaults, and each of its books.
    pub(super) fn values(&self) -> (Json, Vec<Json>) {
        (self.default_values(), self.books().iter().map(spelt_out).collect())
    }

    /// The files that the book called `name` names, itself or through `[defaults]`.
    pub fn files_named_by(&self, name: &str) -> Vec<String> {
        let book = self.index(name).map(|book| self.tree(book)).unwrap_or_default();
        let mut inherited = self.default_values().as_object().cloned().unwrap_or_default();
        inherited.retain(|key, value| book[key].is_null() || value.is_object());
        [book, inherited.into()].iter().flat_map(file_names_in).collect()
    }

    pub(super) fn has_sections(&self, book: usize) -> bool {
        !tables(&self.books()[book], SECTION).is_empty()
    }

    /// A book with all that it inherits, and without the entries that cannot be read.
    pub(super) fn draft(&self, book: usize) -> Draft {
        let spec = Spec {
            folder: self.file.folder(),
            defaults: self.default_draft(),
            books: self.books().iter().map(sound_part).collect(),
        };
        // `Spec` knows its books by their places among the names.
        let draft = (spec.names().len() == spec.books.len()).then(|| spec.draft(book).ok());
        draft.flatten().unwrap_or_else(|| spec.inheriting(book))
    }

    /// `[defaults]`, without the entries that cannot be read.
    pub(super) fn default_draft(&self) -> Draft {
        self.defaults().map(sound_part).unwrap_or_default()
    }

    /// The value that was read from `origin`.
    pub(super) fn node_at(&self, origin: &Origin) -> Option<&Node> {
        fn search<'a>(node: &'a Node, is_it: &dyn Fn(&Node) -> bool) -> Option<&'a Node> {
            match &node.raw {
                _ if is_it(node) => Some(node),
                Raw::Scalar(_) => None,
                Raw::List(items) => items.iter().find_map(|item| search(item, is_it)),
                Raw::Table(entries) => entries.iter().find_map(|entry| search(&entry.value, is_it)),
            }
        }
        let Origin::Span(_, wanted) = origin else { return None };
        search(&self.root, &|node| matches!(&node.origin, Origin::Span(_, span) if span == wanted))
    }

    /// The field of the book called `name` that an error about this same text points at. What is
    /// wrong under `[defaults]` can be overridden in the book's own field.
    pub fn place_of(&self, error: &Error, name: &str) -> Option<KeyPath> {
        let start = self.start_of(error)?;
        let book = &self.books()[self.index(name)?];
        let sections = tables(book, SECTION).iter().enumerate();
        let own = sections.map(|(index, table)| (Some(index), table)).chain([(None, book)]);
        own.chain(self.defaults().map(|table| (None, table)))
            .find_map(|(section, table)| Some(KeyPath { section, keys: keys_to(table, start)? }))
    }

    /// As [`Self::place_of`], but a kind that lacks a setting is mended in that setting's field.
    pub fn field_to_mend(&self, error: &Error, name: &str) -> Option<KeyPath> {
        let (place, book) = (self.place_of(error, name)?, self.index(name)?);
        if place.keys != [SectionKey::Kind.name()] {
            return Some(place);
        }
        let sections = self.draft(book).sections;
        let lacking = sections.iter().find_map(|(_, keys)| {
            let origin = &keys.kind.as_ref()?.origin;
            let is_at_fault =
                matches!(origin, Origin::Span(_, span) if Some(span.start) == self.start_of(error));
            lacking_key(keys).filter(|_| is_at_fault)
        });
        Some(lacking.map(|key| KeyPath::new(place.section, key)).unwrap_or(place))
    }

    /// The key under `[defaults]` that an error about this same text points at.
    pub(super) fn shared_place_of(&self, error: &Error) -> Option<KeyPath> {
        Some(KeyPath { section: None, keys: keys_to(self.defaults()?, self.start_of(error)?)? })
    }

    fn start_of(&self, error: &Error) -> Option<usize> {
        let Origin::Span(source, span) = error.origin() else { return None };
        (source.name == self.file.to_string()).then_some(span.start)
    }
}

fn file_names_in(value: &Json) -> Vec<String> {
    match value {
        Json::String(text) if Files::limit_for(text).is_some() => vec![text.clone()],
        Json::Array(items) => items.iter().flat_map(file_names_in).collect(),
        Json::Object(entries) => entries.values().flat_map(file_names_in).collect(),
        _ => vec![],
    }
}

/// The keys that lead from `node` to the byte at `place`.
fn keys_to(node: &Node, place: usize) -> Option<Vec<String>> {
    let holds = |origin: &Origin| matches!(origin, Origin::Span(_, span) if span.contains(&place));
    let entries = node.entries().unwrap_or_default().iter();
    let inner = entries.filter(|entry| entry.name() != SECTION).find_map(|entry| {
        let rest = keys_to(&entry.value, place).or_else(|| holds(&entry.origin).then(Vec::new))?;
        Some([vec![entry.name()], rest].concat())
    });
    inner.or_else(|| holds(&node.origin).then(Vec::new))
}

fn sound_part(table: &Node) -> Draft {
    let mut draft = Draft { origin: table.origin.clone(), ..Draft::default() };
    for entry in table.entries().unwrap_or_default() {
        if draft.book.set(entry).is_ok_and(|is_its_own| !is_its_own) {
            let _ = draft.section.set(entry);
        }
    }
    for section in tables(table, SECTION) {
        let mut keys = SectionKeys::default();
        for entry in section.entries().unwrap_or_default() {
            let _ = keys.set(entry);
        }
        draft.sections.push((section.origin.clone(), keys));
    }
    draft
}
