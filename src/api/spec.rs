//! A spec, from a file or from text.

use super::Book;
use crate::edition::Edition;
use crate::error::Error;
use crate::monitor::Monitor;
use crate::spec::Overrides;
use crate::world::{self, File, FileStatus, Limit, WithFile, World};
use crate::{disk, spec};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

/// A file of books, read and checked for unknown keys and malformed values.
#[derive(Debug, Clone)]
pub struct Spec {
    books: spec::Spec,
    seed: Option<String>,
}

impl Spec {
    /// Reads a spec. The files that it names, and its books' locks, are read from its folder when
    /// one of its books is made.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(Self { books: spec::Spec::load(&disk::file(path.as_ref()))?, seed: None })
    }

    /// Reads a spec from its text, which errors call `books.toml`. It reads nothing from the disk:
    /// any file that it names must be given to [`with_file`](Self::with_file).
    pub fn parse(text: &str) -> Result<Self, Error> {
        let file = File { world: Arc::new(NoFiles), path: "books.toml".into() };
        Limit::SPEC.check(&file.path, text.len() as u64)?;
        Ok(Self { books: spec::Spec::parse(world::decode(text.into()), &file)?, seed: None })
    }

    /// Supplies a theme, font, picture, puzzle file or lock from memory, under the name that the
    /// spec has for it. It hides any file of that name on the disk.
    ///
    /// ```
    /// use puzzlebook::{Part, Spec};
    ///
    /// let spec = Spec::parse("[[book]]\nname = 'red'\ntheme = 'red.toml'")?;
    /// let book = spec.with_file("red.toml", "accent = '#a00000'").make("red")?;
    /// assert!(book.page_svg(Part::Interior, 1)?.contains("#a00000"));
    /// # Ok::<(), puzzlebook::Error>(())
    /// ```
    #[must_use]
    pub fn with_file(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let File { world: rest, path } = self.books.folder.file(name);
        self.books.folder.world = Arc::new(WithFile { rest, path, bytes: bytes.into() });
        self
    }

    /// Gives each of its books this seed, in place of its own. A blank one counts as none.
    #[must_use]
    pub fn with_seed(self, seed: impl Into<String>) -> Self {
        Self { seed: Some(seed.into()), ..self }
    }

    /// The names of its books, in order.
    pub fn names(&self) -> Vec<&str> {
        self.books.names()
    }

    /// Makes the book called `name`, in memory.
    pub fn make(&self, name: &str) -> Result<Book, Error> {
        self.make_with(name, &Monitor::new())
    }

    /// Makes the book called `name`, with a monitor that hears of its progress and can cancel it.
    pub fn make_with(&self, name: &str, monitor: &Monitor) -> Result<Book, Error> {
        let book = self
            .books
            .book(Some(name), Overrides { seed: self.seed.as_deref(), ..Overrides::default() })?;
        Ok(Book::new(Edition::compose(book, monitor)?))
    }
}

/// The world of a spec that came as text.
#[derive(Debug)]
struct NoFiles;

impl World for NoFiles {
    fn open(&self, _path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Err(io::Error::other("a spec from text has only the files given to `Spec::with_file`"))
    }

    fn entry(&self, _path: &Path) -> FileStatus {
        FileStatus::Missing
    }

    fn list(&self, _folder: &Path) -> Vec<PathBuf> {
        vec![]
    }

    fn is_same_path(&self, one: &Path, other: &Path) -> bool {
        let matters = |part: &Component| *part != Component::CurDir;
        one.components().filter(matters).eq(other.components().filter(matters))
    }

    fn fresh_seed(&self) -> String {
        disk::fresh_seed()
    }
}
