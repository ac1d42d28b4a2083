//! What puzzles that are drawn alike have in common.

use super::{Aids, Boxes, Figure, GridSize, KindKey, KindRef, Operators, Purpose, Symbols};

/// A puzzle with no clues yet: its kind, its size and the way that any boxes lie.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Board {
    pub kind: KindRef,
    /// The side of its grid, or else the columns.
    pub size: usize,
    /// The rows.
    pub height: usize,
    pub boxes: Boxes,
    /// Those that its cages may use. A section chooses them; a finished puzzle's board has all.
    pub operators: Operators,
    /// Whether no two of its lines may be alike, in a kind where that is a choice.
    pub has_distinct_lines: bool,
    /// How many stars each of its lines holds, where that is not what its size usually has.
    pub stars: Option<usize>,
}

impl Board {
    #[cfg(test)]
    pub fn new(kind: KindRef, size: usize) -> Self {
        Self::of_size(kind, GridSize::square(size))
    }

    pub fn of_size(kind: KindRef, GridSize { columns, rows }: GridSize) -> Self {
        Self {
            kind,
            size: columns,
            height: rows,
            boxes: Boxes::Wide,
            operators: Operators::ALL,
            has_distinct_lines: true,
            stars: None,
        }
    }

    pub fn grid_size(self) -> GridSize {
        GridSize { columns: self.size, rows: self.height }
    }

    /// The same with these boxes, if its kind and size leave a choice.
    pub fn with_boxes(self, boxes: Boxes) -> Self {
        if self.has_oblong_boxes() { Self { boxes, ..self } } else { self }
    }

    /// Whether wide and tall boxes make two different boards of this kind and size.
    pub fn has_oblong_boxes(self) -> bool {
        self.kind.about().has_boxes && Boxes::are_oblong(self.size)
    }

    /// The size of the example beside its rules: its own where that is small and was chosen, and
    /// otherwise the `usual` one for examples of its kind.
    pub fn example_size(self, usual: GridSize) -> GridSize {
        const LARGEST_AREA: usize = 64;
        let own = self.grid_size();
        let is_chosen = own != self.kind.usual_size() && self.kind.about().sizes.contains(own);
        if is_chosen && own.area() <= LARGEST_AREA && self.stars.is_none() { own } else { usual }
    }

    /// The `wanted` symbols, or digits where those cannot serve.
    pub fn symbols(self, wanted: &Symbols) -> Symbols {
        let can_serve = wanted.are_enough_for(self.size) && self.kind.takes(KindKey::Symbols);
        if can_serve { wanted.clone() } else { Symbols::Digits }
    }

    /// Those of the `wanted` aids that its kind has.
    pub fn aids(self, wanted: Aids) -> Aids {
        Aids { candidates: wanted.candidates && self.kind.has_pencil_marks(), ..wanted }
    }

    /// The ways to draw its puzzles, the usual one first.
    pub fn figures(self, symbols: &Symbols, aids: Aids, purpose: Purpose) -> Vec<Figure> {
        let aids = if purpose == Purpose::Puzzle { self.aids(aids) } else { Aids::NONE };
        self.kind.figures(self, &self.symbols(symbols), aids, purpose)
    }
}

/// `9x9 sudoku`.
impl std::fmt::Display for Board {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} {}", self.grid_size(), self.kind.id())
    }
}
