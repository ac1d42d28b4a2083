//! Pages of the user's own PDF files, gathered as they are drawn and embedded once.

use crate::draw::{Layer, PdfFile, PdfPage};
use lopdf::{Dictionary, Document, Object, ObjectId};
use printpdf::XObjectId;
use std::collections::HashMap;
use std::sync::Arc;

/// The versions of PDF that a book may be in: the oldest that will do for its imported pages.
const VERSIONS: [&str; 3] = ["1.5", "1.6", "1.7"];

#[derive(Default)]
pub struct Imports {
    /// In order of first use.
    pages: Vec<Arc<PdfPage>>,
}

/// The number that each object of one file has been given in the book.
type Numbers = HashMap<ObjectId, ObjectId>;

impl Imports {
    /// How many pages were gathered before this one, or one of the same bytes.
    fn index(&self, page: &PdfPage) -> usize {
        let is_other = |known: &&Arc<PdfPage>| {
            known.number != page.number || known.file.digest != page.file.digest
        };
        self.pages.iter().take_while(is_other).count()
    }

    pub fn gather(&mut self, page: &Arc<PdfPage>) {
        if self.index(page) == self.pages.len() {
            self.pages.push(page.clone());
        }
    }

    pub fn id(&self, page: &PdfPage) -> XObjectId {
        XObjectId(format!("U{}", self.index(page) + 1))
    }

    pub fn version(&self) -> &'static str {
        let newest = self.pages.iter().map(|page| page.file.objects.version.as_str()).max();
        let [.., last] = VERSIONS;
        VERSIONS.into_iter().find(|&version| Some(version) >= newest).unwrap_or(last)
    }

    /// Adds the pages to `book`, names them in `names`, and returns the layers that they use.
    pub fn embed(&self, book: &mut Document, names: &mut Dictionary) -> lopdf::Result<Vec<Layer>> {
        let mut files: Vec<(&PdfFile, Numbers)> = vec![];
        for page in &self.pages {
            let index =
                files.iter().take_while(|(file, _)| file.digest != page.file.digest).count();
            if index == files.len() {
                files.push((&page.file, Numbers::new()));
            }
            let (file, numbers) = &mut files[index];
            let mut form = Object::Reference(page.form);
            copy(&mut form, &file.objects, book, numbers)?;
            names.set(self.id(page).0, form);
        }
        let layers = files.iter().flat_map(|(file, numbers)| {
            file.layers
                .iter()
                .filter_map(|&layer| Some(Layer { id: *numbers.get(&layer.id)?, ..layer }))
        });
        Ok(layers.collect())
    }
}

/// Copies all that `object` refers to, unless it is in `book` already. Loading limited the depth.
fn copy(
    object: &mut Object,
    source: &Document,
    book: &mut Document,
    numbers: &mut Numbers,
) -> lopdf::Result<()> {
    match object {
        Object::Reference(id) => {
            if !numbers.contains_key(id) {
                let mut referred = source.get_object(*id)?.clone();
                copy(&mut referred, source, book, numbers)?;
                numbers.insert(*id, book.add_object(referred));
            }
            *id = numbers[id];
            Ok(())
        }
        Object::Array(items) => {
            items.iter_mut().try_for_each(|item| copy(item, source, book, numbers))
        }
        Object::Dictionary(entries) | Object::Stream(lopdf::Stream { dict: entries, .. }) => {
            entries.iter_mut().try_for_each(|(_, item)| copy(item, source, book, numbers))
        }
        _ => Ok(()),
    }
}
