//! The shape of a grid's boxes.

use crate::named::named_enum;

named_enum! {
    /// Which way oblong boxes lie. Square boxes count as wide.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Boxes {
        /// More columns than rows.
        #[default]
        Wide = "wide",
        /// More rows than columns.
        Tall = "tall",
    }
}

impl Boxes {
    /// A box's rows and columns in a grid of `size`.
    pub(crate) fn shape(self, size: usize) -> (usize, usize) {
        let short = (1..=size.isqrt()).rev().find(|side| size.is_multiple_of(*side)).unwrap_or(1);
        match self {
            Boxes::Wide => (short, size / short),
            Boxes::Tall => (size / short, short),
        }
    }

    /// A grid of 5 or 7 cannot be cut into boxes.
    pub(crate) fn exist(size: usize) -> bool {
        Boxes::Wide.shape(size).0 > 1
    }

    /// Whether wide and tall differ at `size`.
    pub(crate) fn are_oblong(size: usize) -> bool {
        Self::exist(size) && Boxes::Wide.shape(size) != Boxes::Tall.shape(size)
    }

    /// The box of each cell, in reading order.
    pub(crate) fn numbers(self, size: usize) -> impl Iterator<Item = usize> {
        let (rows, columns) = self.shape(size);
        (0..size * size).map(move |cell| cell / size / rows * rows + cell % size / columns)
    }

    /// The boxes that these regions are, if they are boxes. Any label may name a region.
    pub(crate) fn outlined_by<T: PartialEq>(regions: &[T]) -> Option<Self> {
        let size = regions.len().isqrt();
        let matches = |boxes: &Boxes| {
            let cells: Vec<(usize, &T)> = boxes.numbers(size).zip(regions).collect();
            cells.iter().all(|(number, region)| {
                cells.iter().all(|(other_number, other_region)| {
                    (number == other_number) == (region == other_region)
                })
            })
        };
        let is_square = size <= 16 && size * size == regions.len();
        Self::ALL.iter().copied().filter(|_| is_square).find(matches)
    }
}
