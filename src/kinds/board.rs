//! What puzzles that are drawn alike have in common.

use super::{
    Aids, Boxes, Extent, Figure, GridSize, KindRef, Level, Offer, Purpose, Settings, SharedKey,
    Symbols,
};

/// A puzzle with no clues yet: its kind, its size, the way that any boxes lie, and its version of the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub kind: KindRef,
    /// The side of its grid, or else the columns.
    pub size: usize,
    /// The rows.
    pub height: usize,
    pub boxes: Boxes,
    pub option: RuleOption,
}

/// Which version of its kind's rules a board has, such as which operations its cages may use. Only
/// that kind knows what the number means, but 0 is always the usual version.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleOption(pub(super) u32);

impl RuleOption {
    pub const USUAL: Self = Self(0);
}

impl Board {
    #[cfg(test)]
    pub fn new(kind: KindRef, size: usize) -> Self {
        Self::of_size(kind, GridSize::square(size))
    }

    /// A board of the size that a kind usually has.
    pub fn usual(kind: KindRef) -> Self {
        Self::of_size(kind, kind.usual_size())
    }

    pub fn of_size(kind: KindRef, GridSize { columns, rows }: GridSize) -> Self {
        Self { kind, size: columns, height: rows, boxes: Boxes::Wide, option: RuleOption::USUAL }
    }

    pub fn grid_size(self) -> GridSize {
        GridSize { columns: self.size, rows: self.height }
    }

    /// This board at another size, with the same rules.
    pub fn resized(self, size: GridSize) -> Self {
        Self { option: self.option, ..Self::of_size(self.kind, size) }.with_boxes(self.boxes)
    }

    /// The smaller squares that its kind makes, largest first.
    pub fn smaller(self) -> impl Iterator<Item = Board> {
        let sides = (1..=self.size.min(self.height)).rev();
        let squares = sides.filter(move |&side| self.kind.about().sizes.has_square(side));
        squares
            .map(move |side| self.resized(GridSize::square(side)))
            .filter(move |&own| own != self)
    }

    /// This board with the version of the rules that a section's `settings` ask for, if they do.
    pub fn configured(self, settings: &Settings) -> Self {
        Self { option: (self.kind.about().option)(settings).unwrap_or(self.option), ..self }
    }

    /// This board with only the rules that puzzles up to `hardest` have.
    pub fn taught_up_to(self, hardest: Level) -> Self {
        Self { option: self.kind.option_up_to(hardest).unwrap_or(self.option), ..self }
    }

    /// What its kind can make on it, whatever the symmetry.
    pub fn offer(self) -> Offer {
        self.kind.offer(self, None)
    }

    /// This board with `boxes`, if its kind and size leave a choice.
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
        if is_chosen && own.area() <= LARGEST_AREA { own } else { usual }
    }

    /// The `wanted` symbols, or digits where those cannot serve.
    pub fn symbols(self, wanted: &Symbols) -> Symbols {
        let can_serve = wanted.are_enough_for(self.size) && self.kind.takes(SharedKey::Symbols);
        if can_serve { wanted.clone() } else { Symbols::Digits }
    }

    /// Those of the `wanted` aids that its kind has.
    pub fn aids(self, wanted: Aids) -> Aids {
        Aids { candidates: wanted.candidates && self.kind.has_pencil_marks(), ..wanted }
    }

    /// The ways to draw its puzzles of `extent`, the usual one first.
    pub fn figures(
        self,
        extent: Extent,
        symbols: &Symbols,
        aids: Aids,
        purpose: Purpose,
    ) -> Vec<Figure> {
        let aids = if purpose == Purpose::Puzzle { self.aids(aids) } else { Aids::NONE };
        self.kind.figures(self, extent, &self.symbols(symbols), aids, purpose)
    }
}

/// `9x9 sudoku`.
impl std::fmt::Display for Board {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} {}", self.grid_size(), self.kind.id())
    }
}
