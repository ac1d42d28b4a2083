//! The pages that a spec names: built-in ones, and the user's own files.

use super::choices::BuiltInPage;
use super::control::{Choices, Control, Files};
use super::node::Node;
use super::page_files::{PageFile, PageFiles};
use super::value::{Choice, FileName, Value};
use crate::error::{Origin, Result};
use crate::named::{Named, named_enum};
use serde_json::{Value as Json, json};
use std::sync::Arc;

named_enum! {
    pub enum BuiltInOpening {
        Page = "page" as "A page of its own",
        /// A title above its first puzzles.
        Heading = "heading" as "A heading over its puzzles",
        /// Its puzzles follow straight on from those before.
        None = "none" as "Straight on",
    }
}

/// Something built in, or a page file, as the spec has it.
#[derive(Debug, Clone)]
pub enum NameOrFile<T> {
    Name(T),
    File { name: String, origin: Origin },
}

pub type PageName = NameOrFile<BuiltInPage>;
pub type OpeningName = NameOrFile<BuiltInOpening>;

/// Something built in, or a page file that has been read.
#[derive(Debug, Clone)]
pub enum BuiltInOrOwn<T> {
    BuiltIn(T),
    Own(Arc<PageFile>),
}

/// An entry of the front or the back matter.
pub type Matter = BuiltInOrOwn<BuiltInPage>;
/// How a section starts.
pub type Opening = BuiltInOrOwn<BuiltInOpening>;

impl<T: Copy + PartialEq> BuiltInOrOwn<T> {
    pub fn is(&self, built_in: T) -> bool {
        matches!(self, BuiltInOrOwn::BuiltIn(own) if *own == built_in)
    }

    pub fn file(&self) -> Option<&Arc<PageFile>> {
        match self {
            BuiltInOrOwn::BuiltIn(_) => None,
            BuiltInOrOwn::Own(file) => Some(file),
        }
    }
}

impl<T: Named> BuiltInOrOwn<T> {
    /// The name that a spec uses for it.
    pub fn name(&self) -> &str {
        match self {
            BuiltInOrOwn::BuiltIn(built_in) => built_in.name(),
            BuiltInOrOwn::Own(file) => &file.name,
        }
    }
}

impl<T: Copy> NameOrFile<T> {
    pub fn load(&self, files: &mut PageFiles) -> Result<BuiltInOrOwn<T>> {
        match self {
            NameOrFile::Name(name) => Ok(BuiltInOrOwn::BuiltIn(*name)),
            NameOrFile::File { name, origin } => files.page(name, origin).map(BuiltInOrOwn::Own),
        }
    }
}

impl<T: Named> Value for NameOrFile<T> {
    fn read(node: &Node) -> Result<Self> {
        let FileName(name) = FileName::read(node)?;
        if name.contains('.') {
            return Ok(Self::File { name, origin: node.origin.clone() });
        }
        let hint = "a file of your own has an ending, such as .md, .jpg or .pdf";
        Choice::read(node).map(|name| Self::Name(name.0)).map_err(|error| error.hint(hint))
    }

    fn control() -> Control {
        Control::Choice(Choices::named::<T>().or(Files::Pages))
    }

    fn schema() -> Json {
        let file = json!({ "type": "string", "pattern": r"^[^\x00-\x1f]*\.[^\x00-\x1f]*$" });
        json!({ "anyOf": [Choice::<T>::schema(), file] })
    }
}
