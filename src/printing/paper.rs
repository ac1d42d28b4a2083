//! What the pages are printed on, and with.

use crate::named::named_enum;
use serde::Deserialize;

named_enum! {
    pub enum Stock {
        White = "white",
        Cream = "cream",
        Groundwood = "groundwood",
    }
}

named_enum! {
    pub enum Ink {
        Black = "black",
        Colour = "colour",
        /// A cheaper grade of colour.
        StandardColour = "standard-colour",
    }
}

named_enum! {
    /// A paper that only some printers have, for some bindings.
    pub enum SpecialPaper {
        Groundwood = "groundwood",
        StandardColour = "standard-colour",
    }
}

/// Colour goes on a paper of its own, which may be thicker.
#[derive(Debug, Clone, Copy)]
pub struct StockAndInk {
    pub stock: Stock,
    pub ink: Ink,
}

impl StockAndInk {
    pub fn special(self) -> Option<SpecialPaper> {
        match (self.ink, self.stock) {
            (Ink::StandardColour, _) => Some(SpecialPaper::StandardColour),
            (_, Stock::Groundwood) => Some(SpecialPaper::Groundwood),
            _ => None,
        }
    }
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
        self.colour.filter(|_| paper.ink != Ink::Black).unwrap_or(in_black)
    }
}
