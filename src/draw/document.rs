//! Pages of one size, drawn on demand so that a long book is never all in memory.

use super::{Frame, Length, Point, Rect, Size};
use crate::named::named_enum;
use std::sync::Arc;

#[derive(Clone)]
pub struct Document {
    /// The size of a page once it is trimmed.
    pub size: Size,
    pub page_count: usize,
    /// Draws a page, counted from 1. What bleeds lies outside its frame.
    pub page: Arc<dyn Fn(usize) -> Frame + Send + Sync>,
    pub bleed: Bleed,
    pub standard: PdfStandard,
    /// How its sheets must be printed, if that matters.
    pub duplex: Option<Duplex>,
    /// Whether it may carry links, bookmarks and metadata.
    pub navigable: bool,
    pub bookmarks: Vec<Bookmark>,
    pub title: String,
    pub author: Option<String>,
    pub language: Option<String>,
}

/// How much paper is printed beyond the trim, to be cut off.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Bleed {
    /// At the top, the bottom and the open edge.
    pub outer: Length,
    /// At the binding.
    pub inner: Length,
}

impl Bleed {
    /// The size of a page with it.
    pub fn around(self, trim: Size) -> Size {
        Size::new(trim.width + self.outer + self.inner, trim.height + self.outer * 2.0)
    }
}

named_enum! {
    #[derive(Default)]
    pub enum PdfStandard {
        #[default]
        Plain = "plain" as "Plain PDF",
        X1a = "x-1a" as "PDF/X-1a",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Duplex {
    OneSided,
    FlipOnShortEdge,
}

impl Document {
    /// A plain document, with no bleed, title or navigation.
    pub fn new(
        size: Size,
        page_count: usize,
        page: impl Fn(usize) -> Frame + Send + Sync + 'static,
    ) -> Self {
        Self {
            size,
            page_count,
            page: Arc::new(page),
            bleed: Bleed::default(),
            standard: PdfStandard::Plain,
            duplex: None,
            navigable: false,
            bookmarks: vec![],
            title: String::new(),
            author: None,
            language: None,
        }
    }

    /// The size of a page with its bleed.
    pub fn untrimmed_size(&self) -> Size {
        self.bleed.around(self.size)
    }

    /// Where the trim lies on an untrimmed page. Odd pages are bound at the left.
    pub fn trim(&self, number: usize) -> Rect {
        let Bleed { outer, inner } = self.bleed;
        self.size.at(Point::new(if number % 2 == 1 { inner } else { outer }, outer))
    }

    /// A page with its bleed.
    pub fn untrimmed(&self, number: usize) -> Frame {
        let page = (self.page)(number);
        if self.bleed == Bleed::default() {
            return page;
        }
        let mut untrimmed = Frame::new(self.untrimmed_size());
        untrimmed.place(self.trim(number).corner(), page);
        untrimmed
    }
}

#[derive(Debug, Clone, serde::Serialize)]
pub struct Bookmark {
    pub title: String,
    pub page: usize,
    pub children: Vec<Bookmark>,
}

impl Bookmark {
    pub fn new(title: impl Into<String>, page: usize) -> Self {
        Self { title: title.into(), page, children: vec![] }
    }
}
