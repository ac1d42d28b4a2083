//! A page that waits for its number.

use crate::draw::Point;
use crate::kinds::Purpose;
use crate::layout::furniture::Head;
use crate::layout::plan::Tiling;
use crate::layout::set::Piece;
use std::sync::Arc;

/// The default is a blank page.
#[derive(Clone, Default)]
pub struct Page {
    /// Whatever fills the body besides grids.
    pub body: Option<Piece>,
    pub slots: Vec<Slot>,
    /// A page with a running head has a folio too.
    pub head: Option<Head>,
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

    pub fn holds(&self, puzzle: usize, purpose: Purpose) -> bool {
        self.slots.iter().any(|slot| slot.puzzle == puzzle && slot.tiling.figure.purpose == purpose)
    }
}
