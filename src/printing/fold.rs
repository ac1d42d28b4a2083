//! The ways to fold a sheet into pages.

use crate::draw::{Length, Size};
use crate::named::named_enum;

/// A folded page's edges are the sheet's, so they keep clear of what a home printer cannot reach.
pub const FOLD_MARGIN: Length = Length::inches(0.25);

named_enum! {
    pub enum Fold {
        None = "none" as "Not folded",
        Booklet = "booklet" as "A booklet to staple",
        Pocket = "pocket" as "A pocket book from one sheet",
    }
}

impl Fold {
    /// Columns and rows of pages on one side of a sheet that lies on its long edge.
    pub fn panels(self) -> (usize, usize) {
        match self {
            Fold::None => (1, 1),
            Fold::Booklet => (2, 1),
            Fold::Pocket => (4, 2),
        }
    }

    /// The pages that one sheet holds.
    pub fn signature(self) -> usize {
        match self {
            Fold::None => 1,
            Fold::Booklet => 4,
            Fold::Pocket => 8,
        }
    }

    /// The size of a page when `paper` is folded.
    pub fn page_size(self, paper: Size) -> Size {
        if self == Fold::None {
            return paper;
        }
        let (columns, rows) = self.panels();
        Size::new(
            paper.width.max(paper.height) / columns as f32,
            paper.width.min(paper.height) / rows as f32,
        )
    }
}
