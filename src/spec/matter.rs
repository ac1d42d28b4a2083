//! The pages that a spec names: built-in ones, and the user's own files.

use super::choices::BuiltInPage;
use super::control::{Choices, Control, Files};
use super::node::Node;
use super::page_files::{FileSort, PageFile, PageFiles};
use super::spelling;
use super::value::{Choice, FileName, Value};
use crate::error::{Origin, Result, quoted};
use crate::named::{Named, list, named_enum};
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
    File { name: String, sort: FileSort, origin: Origin },
}

pub type PageName = NameOrFile<BuiltInPage>;
pub type OpeningName = NameOrFile<BuiltInOpening>;

/// The same, with the file read.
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
    /// As a spec has it.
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
            NameOrFile::File { name, sort, origin } => {
                files.page(name, *sort, origin).map(BuiltInOrOwn::Own)
            }
        }
    }
}

impl<T: Named> Value for NameOrFile<T> {
    fn read(node: &Node) -> Result<Self> {
        let endings = list(FileSort::ENDINGS.iter().map(|(ending, _)| format!(".{ending}")), "or");
        let FileName(name) = FileName::read(node)?;
        if let Some(sort) = FileSort::of(&name) {
            return Ok(Self::File { name, sort, origin: node.origin.clone() });
        }
        if name.contains('.') {
            let error = node.fault(format!("{} is not a page file", quoted(&name)));
            return Err(error.hint(format!("save it as Markdown, a picture or a PDF: {endings}")));
        }
        match Choice::<T>::read(node) {
            Ok(Choice(name)) => Ok(Self::Name(name)),
            Err(error) => Err(error.hint(format!("a file of your own ends in {endings}"))),
        }
    }

    fn control() -> Control {
        Control::Choice(Choices::named::<T>().or(Files::Pages))
    }

    fn schema() -> Json {
        let endings = spelling::any_of(FileSort::ENDINGS.map(|(ending, _)| ending));
        let file = json!({ "type": "string", "pattern": format!(r"^[^\x00-\x1f]*\.{endings}$") });
        json!({ "anyOf": [Choice::<T>::schema(), file] })
    }
}
