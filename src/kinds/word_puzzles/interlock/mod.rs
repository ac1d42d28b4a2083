//! What criss-crosses and crosswords share: a free-form grid of words that cross.

mod grid;
mod layouts;
pub mod paint;
mod weaver;

pub use grid::{Interlock, Slot};
pub use layouts::{Layouts, Wanted, fit, side_for};

use super::compiler::MOST_SIDE;
use crate::kinds::{GridSize, Sizes};

pub const SIZES: Sizes =
    Sizes::Oblongs { usual: GridSize::square(13), least: 7, most: GridSize::square(MOST_SIDE) };
