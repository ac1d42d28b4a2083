//! Pages of the user's own PDF files, as artwork.
//!
//! lopdf reads the file, and `workload` holds each page to the limits, since hayro has none. hayro
//! then interprets a copy of what has passed, and `recorder` notes all that it would draw.

mod annotations;
mod error;
mod fields;
mod filters;
mod images;
mod inks;
mod layers;
mod limits;
mod prepared;
mod reading;
mod recorder;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tree;
mod workload;

pub use reading::is_pdf;

use super::artwork::Artwork;
use super::{Frame, Item, Length, MediaError, Picture, Size};
use crate::error::{Error, Result};
use crate::parallel;
use crate::world::{Digest, File, Limit};
use std::sync::Arc;

/// Pages are read this many at a time, between checks on the memory that they take.
const BATCH: usize = 8;

#[derive(derive_more::Debug, derive_more::Display)]
#[debug("{self}")]
#[display("page {number} of {file}")]
pub struct PdfPage {
    /// The name of its file, for messages.
    pub file: String,
    /// Its place in the file, from 1.
    pub number: usize,
    pub artwork: Arc<Artwork>,
    /// Its artwork as every output draws it.
    pub picture: Arc<Picture>,
}

impl PdfPage {
    /// Every page of `file`, in order, with up to `bleed` of what lies beyond its trim.
    pub fn load_all(file: &File, bleed: Length, in_grey: bool) -> Result<Vec<Arc<PdfPage>>> {
        let bytes = file.read(Limit::PDF).map_err(Error::into_request)?;
        let read = || Self::read_all(&bytes, &file.to_string(), bleed, in_grey);
        file.world.try_cached(&file.path, &(&bytes, bleed, in_grey), read)
    }

    fn read_all(
        bytes: &[u8],
        name: &str,
        bleed: Length,
        in_grey: bool,
    ) -> Result<Vec<Arc<PdfPage>>> {
        let prepared = prepared::file(bytes, bleed).map_err(|error| error.in_file(name))?;
        let digest = Digest::of(&(bytes, bleed, in_grey));
        let read = |index: usize| {
            let artwork =
                recorder::artwork(&prepared, index).map_err(|error| error.on(index + 1))?;
            let artwork = Arc::new(if in_grey { artwork.greyed() } else { artwork });
            let picture = Picture::of_artwork(artwork.clone(), Digest::of(&(digest, index))).into();
            Ok(Arc::new(PdfPage { file: name.into(), number: index + 1, artwork, picture }))
        };
        let (mut pages, mut memory) = (vec![], 0);
        for batch in Vec::from_iter(0..prepared.pages.len()).chunks(BATCH) {
            for page in parallel::map(batch.len(), |at| read(batch[at])) {
                let page = page.map_err(|error: MediaError| error.in_file(name))?;
                memory += page.artwork.bytes();
                if memory > limits::TOTAL_MEBIBYTES << 20 {
                    return Err(error::too_large(limits::TOTAL_MEBIBYTES).in_file(name));
                }
                pages.push(page);
            }
        }
        Ok(pages)
    }

    /// Its trim and any bleed that was kept, as it is seen.
    pub fn size(&self) -> Size {
        self.artwork.size
    }

    /// A frame of its size that holds it.
    pub fn frame(self: &Arc<Self>) -> Frame {
        let mut frame = Frame::new(self.size());
        frame.items.push(Item::PdfPage(frame.area(), self.clone()));
        frame
    }
}
