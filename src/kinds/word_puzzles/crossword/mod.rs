//! Crosswords of the user's own words and clues, in a free-form grid.

mod compiler;
mod interface;
pub(super) mod puzzle;

use super::interlock::{self, paint};
use super::keys::{LETTERS, TOPICS, WORD_COUNT, WORDS};
use super::wording::Wording;
use super::{example, reading, supply};
use crate::error::Result;
use crate::kinds::{
    About, Aids, Board, Commission, Example, Extent, Figure, Kind, Level, Material, Offer, Problem,
    Purpose, Puzzle, Record, Symbols, Symmetry,
};
use crate::text::Words;
use compiler::CrosswordCompiler;
use puzzle::{Answered, Clued};
use std::sync::Arc;

const SAMPLE_WORDS: &str = "orchard: Where apples grow; harvest: The gathering of crops; tractor: It pulls the plough; meadow: A field of grass and flowers; stable: A home for horses; barley: A grain for soup; goose: It honks; wheat: A grain for bread; lamb: A young sheep; barn: Where hay is kept";

pub struct Crossword;

impl Kind for Crossword {
    fn about(&self) -> &'static About {
        const ABOUT: About = About {
            id: "crossword",
            summary: "Your own words and clues, in a numbered grid",
            sizes: interlock::SIZES,
            readable_sizes: reading::READABLE_SIZES,
            own_keys: &[&WORDS, &TOPICS, &WORD_COUNT, &LETTERS],
            private_fields: &["words", "topic", "spelling", "entries"],
            has_loose_size: true,
            sample_settings: &[("words", SAMPLE_WORDS)],
            ..About::PLAIN
        };
        &ABOUT
    }

    /// How hard its clues are is up to whoever wrote them.
    fn offer(&self, _: Board, _: Option<Symmetry>) -> Offer {
        Offer { levels: vec![Level::Easy, Level::Medium], ..Offer::default() }
    }

    fn material(&'static self, commission: Commission) -> Option<Result<Arc<dyn Material>>> {
        Some(supply::material(commission, |terms| CrosswordCompiler { kind: self, terms }))
    }

    fn read(&'static self, record: &Record) -> Result<Box<dyn Problem>> {
        Ok(Box::new(Clued::read(record, self)?))
    }

    fn figures(
        &self,
        board: Board,
        _: Extent,
        _: &Symbols,
        aids: Aids,
        of: Purpose,
    ) -> Vec<Figure> {
        vec![paint::figure(&paint::NUMBERED, board.grid_size(), aids, of)]
    }

    /// Its first word is filled in.
    fn example(&'static self, _: Board, symbols: &Symbols, words: &Words) -> Option<Example> {
        let compiler = |terms| CrosswordCompiler { kind: self, terms };
        let puzzle = example::puzzle(compiler, None, Level::Medium, words)?;
        let Answered { problem: Clued(mut grid), solution } =
            puzzle.downcast::<Answered>()?.clone();
        let (slot, word) = (&grid.slots[0], &grid.contents.words[0]);
        let (entry, clue) =
            (interface::entry_name(slot, words), puzzle::clue_with_lengths(word, &grid));
        slot.cells.iter().for_each(|&cell| grid.cells[cell] = solution[cell]);
        let begun = Puzzle::graded(Arc::new(Answered { problem: Clued(grid), solution }));
        Some(Example {
            note: words.fill(Wording::ExampleClue, &[("entry", &entry), ("clue", &clue)]).into(),
            size: begun.board().grid_size(),
            illustration: begun.illustration(symbols.clone(), Purpose::Puzzle),
        })
    }

    fn has_hints(&'static self) -> bool {
        true
    }
}
