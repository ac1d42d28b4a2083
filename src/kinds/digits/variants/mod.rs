//! The members of the family, a module for each.

mod calcudoku;
mod diagonal;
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
mod ultimate;
mod windoku;

use super::DigitKind;

pub static SUDOKU: DigitKind = DigitKind(&sudoku::Sudoku);
pub static ULTIMATE: DigitKind = DigitKind(&ultimate::Ultimate);
pub static TWIN: DigitKind = DigitKind(&twin::Twin);
pub static SUKO: DigitKind = DigitKind(&suko::Suko);
pub static DIAGONAL: DigitKind = DigitKind(&diagonal::Diagonal);
pub static WINDOKU: DigitKind = DigitKind(&windoku::Windoku);
pub static JIGSAW: DigitKind = DigitKind(&jigsaw::Jigsaw);
pub static KILLER: DigitKind = DigitKind(&killer::Killer);
pub static SAMURAI: DigitKind = DigitKind(&samurai::Samurai);
pub static KAKURO: DigitKind = DigitKind(&kakuro::Kakuro);
pub static CALCUDOKU: DigitKind = DigitKind(&calcudoku::Calcudoku);
pub static FUTOSHIKI: DigitKind = DigitKind(&futoshiki::Futoshiki);
pub static SUGURU: DigitKind = DigitKind(&suguru::Suguru);

pub use calcudoku::OPERATORS;
pub use suko::{QUADRANT_TOTALS, REGION_TOTALS};
pub use windoku::windows;
