//! Small PDF files for tests.

use super::PdfPage;
use crate::error::Result;
use crate::world::{File, WithFile};
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};
use std::sync::Arc;

/// A file that is only in memory.
pub fn file(name: &str, bytes: Vec<u8>) -> File {
    let rest = crate::disk::current_folder().world;
    File { world: Arc::new(WithFile { rest, path: name.into(), bytes }), path: name.into() }
}

pub fn numbers<const N: usize>(values: [i64; N]) -> Object {
    values.map(Object::Integer).to_vec().into()
}

/// A PDF in the making. Its pages are 6 x 9 in, and inherit `tree`'s entries.
pub struct Sample {
    pub file: Document,
    pub tree: Dictionary,
    pub catalog: Dictionary,
    pub resources: Dictionary,
    pub pages: Vec<Dictionary>,
}

impl Sample {
    /// With a page for each set of drawing instructions.
    pub fn new(pages: &[&str]) -> Self {
        let mut file = Document::with_version("1.4");
        let page = |instructions: &&str| {
            let contents = Stream::new(Dictionary::new(), instructions.as_bytes().to_vec());
            dictionary! { "Type" => "Page", "Contents" => file.add_object(contents) }
        };
        let pages = pages.iter().map(page).collect();
        let tree = dictionary! { "Type" => "Pages", "MediaBox" => numbers([0, 0, 432, 648]) };
        let catalog = dictionary! { "Type" => "Catalog" };
        Self { file, tree, catalog, resources: Dictionary::new(), pages }
    }

    /// Adds a resource that all pages and forms may use.
    pub fn add(&mut self, category: &str, name: &str, object: impl Into<Object>) -> ObjectId {
        let id = self.file.add_object(object);
        let mut named = self
            .resources
            .get(category.as_bytes())
            .and_then(Object::as_dict)
            .cloned()
            .unwrap_or_default();
        named.set(name, id);
        self.resources.set(category, named);
        id
    }

    pub fn add_form(&mut self, name: &str, instructions: &str) -> ObjectId {
        let about = dictionary! { "Subtype" => "Form", "BBox" => numbers([0, 0, 432, 648]) };
        self.add("XObject", name, Stream::new(about, instructions.into()))
    }

    /// `/F` is embedded, and `/H` is not.
    pub fn with_fonts(mut self) -> Self {
        let font = |name: &str| {
            dictionary! {
                "Type" => "Font",
                "Subtype" => "TrueType",
                "BaseFont" => name,
                "Encoding" => "WinAnsiEncoding",
                "FirstChar" => 32,
                "LastChar" => 126,
                "Widths" => numbers([500; 95]),
            }
        };
        let data = include_bytes!("../../../fonts/SourceSans3-Regular.ttf");
        let data = self.file.add_object(Stream::new(Dictionary::new(), data.to_vec()));
        let mut embedded = font("SourceSans3");
        let descriptor =
            dictionary! { "Type" => "FontDescriptor", "Flags" => 32, "FontFile2" => data };
        embedded.set("FontDescriptor", descriptor);
        self.add("Font", "F", embedded);
        self.add("Font", "H", font("Helvetica"));
        self
    }

    pub fn document(mut self) -> Document {
        let tree = self.file.new_object_id();
        let mut kids: Vec<Object> = vec![];
        for mut page in self.pages {
            page.set("Parent", tree);
            kids.push(self.file.add_object(page).into());
        }
        self.tree.set("Count", kids.len() as i64);
        self.tree.set("Kids", kids);
        self.tree.set("Resources", self.resources);
        self.file.set_object(tree, self.tree);
        self.catalog.set("Pages", tree);
        let root = self.file.add_object(self.catalog);
        self.file.trailer.set("Root", root);
        self.file
    }

    pub fn bytes(self) -> Vec<u8> {
        let mut bytes = vec![];
        self.document().save_to(&mut bytes).unwrap();
        bytes
    }

    /// As `ad.pdf`.
    pub fn load(self) -> Result<Vec<Arc<PdfPage>>> {
        PdfPage::load_all(&file("ad.pdf", self.bytes()), Default::default(), false)
    }

    pub fn first_page(self) -> Arc<PdfPage> {
        self.load().unwrap().remove(0)
    }
}
