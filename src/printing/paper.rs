//! What the pages are printed on, and with.

use crate::named::named_enum;
use serde::Deserialize;

named_enum! {
    pub enum Stock {
        White = "white",
        Cream = "cream",
    }
}

named_enum! {
    pub enum Ink {
        Black = "black",
        Colour = "colour",
    }
}

/// Colour goes on a paper of its own, which may be thicker.
#[derive(Debug, Clone, Copy)]
pub struct StockAndInk {
    pub stock: Stock,
    pub ink: Ink,
}

/// A figure that depends on the paper.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ByPaper<T> {
    white: T,
    cream: T,
    /// None if it is the same as for black ink.
    colour: Option<T>,
}

impl<T: Copy> ByPaper<T> {
    pub fn on(self, paper: StockAndInk) -> T {
        let in_black = if paper.stock == Stock::White { self.white } else { self.cream };
        self.colour.filter(|_| paper.ink == Ink::Colour).unwrap_or(in_black)
    }
}
