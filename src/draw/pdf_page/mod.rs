//! Pages of the user's own PDF files.
//!
//! lopdf reads the file, and only what its pages draw is copied into a clean one, each page as a
//! form XObject. hayro measures and renders the clean file, and the book takes its objects from
//! there too, so what is checked and previewed is what is printed.

mod content;
mod copier;
mod filters;
mod flaw;
mod fonts;
mod ink;
mod layers;
mod limits;
mod marks;
mod meter;
mod press_check;
mod reading;
mod render;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tree;

pub use layers::Layer;
pub use marks::Marks;

use super::{Frame, Item, Length, Size};
use crate::error::{Error, Result};
use crate::world::{Contents, File, Limit};
use copier::Copier;
use flaw::Flaw;
use lopdf::{Document, ObjectId};
use sha2::{Digest, Sha256};
use std::sync::Arc;

/// What the pages of one file share.
pub struct PdfFile {
    /// For messages.
    pub name: String,
    /// The same for two files of the same bytes.
    pub digest: [u8; 32],
    /// The pages' forms and all that they use, with no cycles, under the file's own PDF version.
    pub objects: Document,
    pub layers: Vec<Layer>,
    /// `objects` as a file, for hayro.
    bytes: Arc<Vec<u8>>,
}

pub struct PdfPage {
    pub file: Arc<PdfFile>,
    /// Its place in the file, from 1.
    pub number: usize,
    /// The form XObject that draws it upright, in points from its bottom left corner.
    pub form: ObjectId,
    pub marks: Marks,
    size: Size,
}

impl PdfPage {
    /// Every page of `file`, in order, with up to `bleed` of what lies beyond its trim.
    pub fn load_all(file: &File, bleed: Length) -> Result<Vec<Arc<PdfPage>>> {
        let bytes = file.read(Limit::PDF).map_err(Error::into_request)?;
        let inputs = (Contents::new(&bytes), bleed);
        file.world
            .try_remember(&file.path, &inputs, || Self::read_all(&bytes, file.to_string(), bleed))
    }

    fn read_all(bytes: &[u8], name: String, bleed: Length) -> Result<Vec<Arc<PdfPage>>> {
        let refuse_file = |flaw: Flaw| flaw.error(&name);
        let refuse_page = |number, flaw: Flaw| flaw.error(&format!("page {number} of {name}"));

        let source = reading::open(bytes).map_err(refuse_file)?;
        let mut copier = Copier::new(&source);
        let mut forms = vec![];
        for (number, page) in (1..).zip(tree::pages(&source).map_err(refuse_file)?) {
            forms.push(copier.page(&page, bleed).map_err(|flaw| refuse_page(number, flaw))?);
        }
        let layers = layers::of(&copier);
        let mut objects = copier.target;
        let clean = render::clean_file(&mut objects, &forms, &layers).map_err(refuse_file)?;
        let digest = Sha256::digest(bytes).into();
        let file = Arc::new(PdfFile { name: name.clone(), digest, objects, layers, bytes: clean });

        let mut pages = vec![];
        for (number, form) in (1..).zip(forms) {
            let marks = marks::measure(&file, number).map_err(|flaw| refuse_page(number, flaw))?;
            let page =
                PdfPage { file: file.clone(), number, form: form.id, marks, size: form.size };
            pages.push(Arc::new(page));
        }
        Ok(pages)
    }

    /// Its trim and any bleed that was kept, as it is seen.
    pub fn size(&self) -> Size {
        self.size
    }

    /// A frame of its size that holds it.
    pub fn frame(self: &Arc<Self>) -> Frame {
        let mut frame = Frame::new(self.size);
        frame.items.push(Item::PdfPage(frame.area(), self.clone()));
        frame
    }
}

/// `page 2 of ad.pdf`.
impl std::fmt::Display for PdfPage {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "page {} of {}", self.number, self.file.name)
    }
}

impl std::fmt::Debug for PdfPage {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{self}")
    }
}
