//! What puzzles that are drawn alike have in common.

use super::{Aids, Boxes, Figure, KindKey, KindRef, Purpose, Symbols};

/// A puzzle with no clues yet: its kind, its size and the way that any boxes lie.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Board {
    pub kind: KindRef,
    pub size: usize,
    pub boxes: Boxes,
}

impl Board {
    pub fn new(kind: KindRef, size: usize) -> Self {
        Self { kind, size, boxes: Boxes::Wide }
    }

    /// The same with these boxes, if its kind and size leave a choice.
    pub fn with_boxes(self, boxes: Boxes) -> Self {
        if self.has_oblong_boxes() { Self { boxes, ..self } } else { self }
    }

    /// Whether wide and tall boxes make two different boards of this kind and size.
    pub fn has_oblong_boxes(self) -> bool {
        self.kind.about().has_boxes && Boxes::are_oblong(self.size)
    }

    /// The `wanted` symbols, or digits where those cannot serve.
    pub fn symbols(self, wanted: &Symbols) -> Symbols {
        let can_serve = wanted.are_enough_for(self.size) && self.kind.takes(KindKey::Symbols);
        if can_serve { wanted.clone() } else { Symbols::Digits }
    }

    /// The ways to draw its puzzles, the usual one first.
    pub fn figures(self, symbols: &Symbols, aids: Aids, purpose: Purpose) -> Vec<Figure> {
        let aids = if purpose == Purpose::Puzzle { aids } else { Aids::NONE };
        self.kind.figures(self, &self.symbols(symbols), aids, purpose)
    }
}

/// `9x9 sudoku`.
impl std::fmt::Display for Board {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{0}x{0} {1}", self.size, self.kind.id())
    }
}
