//! The order of a book's pages, their numbers, and drawing one of them.

mod answers;
mod chapters;
mod heads;
mod puzzles;
mod sequence;
mod typeset;

pub use chapters::{Compositor, HelpCache};
pub use sequence::Sequence;
pub use typeset::{PuzzlePlace, Typeset};

use crate::draw::{Frame, Point};
use crate::kinds::Purpose;
use crate::layout::furniture::Head;
use crate::layout::plan::{Tile, Tiling};
use crate::layout::set::Piece;
use std::sync::Arc;

/// A page that waits for its number. The default is a blank one.
#[derive(Clone, Default)]
pub struct Page {
    /// Whatever fills the body besides grids.
    pub body: Option<Piece>,
    /// The rules that stand over its puzzles.
    pub lead: Option<Arc<Frame>>,
    pub slots: Vec<Slot>,
    /// A picture or a PDF page of the user's.
    pub plate: Option<Plate>,
    pub head: Option<Head>,
    pub has_folio: bool,
}

#[derive(Clone)]
pub enum Plate {
    /// In the middle of all that is inside the margins.
    InMargins(Arc<Frame>),
    /// It has margins of its own, and may run on into the bleed.
    WholePage(Arc<Frame>),
    /// The book's cover, which is drawn once the pages are settled.
    Cover,
}

/// A grid's place in the body.
#[derive(Clone)]
pub struct Slot {
    pub puzzle: usize,
    pub tiling: Arc<Tiling>,
    pub corner: Point,
    pub upside_down: bool,
}

impl Page {
    /// A page with no running head and no folio.
    pub fn bare(body: Piece) -> Self {
        Self { body: Some(body), ..Self::default() }
    }

    pub fn of_grids(slots: Vec<Slot>, head: Head) -> Self {
        Self { slots, head: Some(head), has_folio: true, ..Self::default() }
    }

    /// Whether the page has no text and no grids, though it may have a plate.
    pub fn is_blank(&self) -> bool {
        self.body.is_none() && self.slots.is_empty()
    }
}

impl Slot {
    fn new(puzzle: usize, Tile { corner, tiling }: &Tile) -> Self {
        Self { puzzle, tiling: tiling.clone(), corner: *corner, upside_down: false }
    }

    fn is_puzzle(&self) -> bool {
        self.tiling.figure.purpose == Purpose::Puzzle
    }
}
