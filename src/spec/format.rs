//! The book as a printed object.

use super::choices::Orientation;
use super::keys::BookKeys;
use super::measures::Margins;
use super::table::{chosen, get};
use crate::draw::{Length, Size};
use crate::printing::{Fold, Printer, Profile, Stock};

#[derive(Debug, Clone)]
pub struct Format {
    pub paper: Size,
    pub margins: Margins<Option<Length>>,
    pub large_print: bool,
    pub fold: Fold,
    pub printer: Printer,
    pub stock: Stock,
    pub max_pages: Option<usize>,
}

impl Format {
    pub(super) fn resolve(keys: &BookKeys) -> Self {
        Self {
            paper: paper(keys),
            margins: get(&keys.margins).unwrap_or_default(),
            large_print: keys.large_print(),
            fold: keys.fold().0,
            printer: keys.printer().0,
            stock: keys.stock().0,
            max_pages: get(&keys.max_pages).map(|pages| pages.0),
        }
    }

    pub fn profile(&self) -> &'static Profile {
        self.printer.profile()
    }

    /// The size of a page, once any fold is made.
    pub fn page_size(&self) -> Size {
        self.fold.page_size(self.paper)
    }
}

fn paper(keys: &BookKeys) -> Size {
    let paper = keys.paper();
    let is_wide = paper.width > paper.height;
    match chosen(&keys.orientation) {
        Some(way) if (way == Orientation::Landscape) != is_wide => paper.turned(),
        _ => paper,
    }
}
