//! The members of the family.

mod calcudoku;
mod extra_houses;
mod futoshiki;
mod jigsaw;
mod kakuro;
mod killer;
mod samurai;
mod solo;
mod sudoku;
mod suguru;
mod suko;
mod twin;

pub use calcudoku::{CALCUDOKU, OPERATORS};
pub use extra_houses::{DIAGONAL, ULTIMATE, WINDOKU, windows};
pub use futoshiki::FUTOSHIKI;
pub use jigsaw::JIGSAW;
pub use kakuro::KAKURO;
pub use killer::KILLER;
pub use samurai::SAMURAI;
pub use sudoku::SUDOKU;
pub use suguru::SUGURU;
pub use suko::{QUADRANT_TOTALS, REGION_TOTALS, SUKO};
pub use twin::TWIN;
