//! The sizes that a kind's grids come in.

use super::GridSize;
use crate::named::list;

#[derive(Debug, Clone, Copy)]
pub enum Sizes {
    /// Squares of these sides. The first is the usual one.
    Squares(&'static [usize]),
    /// Any columns and rows from `least` up, so long as they fit in `most` one way or the other.
    Oblongs { usual: GridSize, least: usize, most: GridSize },
}

impl Sizes {
    pub fn usual(self) -> GridSize {
        match self {
            Sizes::Squares(sides) => GridSize::square(sides[0]),
            Sizes::Oblongs { usual, .. } => usual,
        }
    }

    pub fn contains(self, size: GridSize) -> bool {
        let short_and_long =
            |GridSize { columns, rows }: GridSize| (columns.min(rows), columns.max(rows));
        match self {
            Sizes::Squares(sides) => size.is_square() && sides.contains(&size.columns),
            Sizes::Oblongs { least, most, .. } => {
                let (short, long) = short_and_long(size);
                let (most_short, most_long) = short_and_long(most);
                (least..=most_short).contains(&short) && long <= most_long
            }
        }
    }

    pub fn has_square(self, side: usize) -> bool {
        self.contains(GridSize::square(side))
    }

    /// Every square, or else the smallest size, the usual one and the largest. The usual one is first.
    pub fn listed(self) -> Vec<GridSize> {
        match self {
            Sizes::Squares(sides) => sides.iter().copied().map(GridSize::square).collect(),
            Sizes::Oblongs { usual, least, most } => vec![usual, GridSize::square(least), most],
        }
    }
}

/// `4, 6 or 9`, or `5x5 to 12x10`.
impl std::fmt::Display for Sizes {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Sizes::Squares(sides) => {
                let mut sides = sides.to_vec();
                sides.sort_unstable();
                formatter.write_str(&list(sides, "or"))
            }
            Sizes::Oblongs { least, most, .. } => {
                write!(formatter, "{} to {most}", GridSize::square(least))?;
                let shorter = most.columns.min(most.rows);
                if most.is_square() {
                    Ok(())
                } else {
                    write!(formatter, ", with the shorter side at most {shorter}")
                }
            }
        }
    }
}

/// A size as a spec has it: `9`, or `10x12`.
pub fn written(size: GridSize) -> String {
    if size.is_square() { size.columns.to_string() } else { size.to_string() }
}
