//! How a variant is drawn.

use super::{Arrangement, Canvas};
use crate::draw::Length;
use crate::kinds::digits::logic::{CellSet, Digit, Rules};
use crate::kinds::hidden_message::AnswerLines;
use crate::kinds::{Extent, GridSize, Purpose, Symbols};

pub struct Painting {
    /// The usual one first.
    pub arrangements: fn(GridSize, Purpose) -> Vec<Arrangement>,
    /// Draws everything but the digits in the cells.
    pub paint: fn(&mut Canvas),
    /// The sets of cells that the rules page fills in and frames, given the rules and the solution;
    /// none to show the whole answer.
    pub example_cells: fn(&Rules, &[Digit]) -> Vec<CellSet>,
}

impl Painting {
    /// One square grid, whose example shows its last group.
    pub const PLAIN: Self = Self {
        arrangements: |size, purpose| {
            vec![Arrangement::square(size.side(), purpose, Length::mm(8.4))]
        },
        paint: |canvas| canvas.grid(),
        example_cells: |rules, _| Vec::from_iter(rules.groups.last().map(|group| group.set)),
    };

    /// The ways to draw a puzzle that may have a ringed message, whose lines are its `extent`.
    pub fn choices_with(
        &self,
        extent: Extent,
        size: GridSize,
        symbols: &Symbols,
        purpose: Purpose,
    ) -> Vec<Arrangement> {
        if extent == Extent::NONE {
            return self.choices(size, symbols, purpose);
        }
        let mut choices =
            self.choices(size, &Symbols::any_characters(size.columns, false), purpose);
        for Arrangement { figure, .. } in &mut choices {
            match purpose {
                // Its neighbours would often spell the same, and its blanks need room.
                Purpose::Puzzle => figure.most_to_a_page = Some(1),
                Purpose::Answer => {
                    figure.legend = AnswerLines::height(extent);
                    figure.height += figure.legend;
                }
            }
        }
        choices
    }

    /// The ways to draw a puzzle in these symbols.
    pub fn choices(&self, size: GridSize, symbols: &Symbols, purpose: Purpose) -> Vec<Arrangement> {
        let choice = |(index, mut arrangement): (usize, Arrangement)| {
            arrangement.figure.index = index;
            arrangement.with_symbols(symbols)
        };
        (self.arrangements)(size, purpose).into_iter().enumerate().map(choice).collect()
    }
}
