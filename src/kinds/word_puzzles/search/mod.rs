//! Word searches.

mod bordered;
mod checker;
mod compiler;
mod finder;
mod interface;
mod lexicon;
mod maker;
mod nesting;
mod occupancy;
mod paint;
pub(super) mod puzzle;
mod rude;

use super::compiler::MOST_SIDE;
use super::keys::{LETTERS, MESSAGE, TOPICS, WORD_COUNT, WORDS};
use super::{example, reading, supply};
use crate::error::Result;
use crate::kinds::{
    About, Aids, Board, Commission, Example, Extent, Figure, GridSize, Illustration, Kind, Level,
    Material, Offer, Problem, Purpose, Record, Sizes, Symbols, Symmetry,
};
use crate::text::Words;
use compiler::SearchCompiler;
use puzzle::{Found, Letters};
use std::sync::Arc;

/// A smaller grid has no room for near misses.
const LEAST_EXPERT_AREA: usize = 100;

pub struct WordSearch;

impl Kind for WordSearch {
    fn about(&self) -> &'static About {
        const ABOUT: About = About {
            id: "word-search",
            summary: "Find the listed words in a grid of letters",
            sizes: Sizes::Oblongs {
                usual: GridSize::square(15),
                least: 6,
                most: GridSize::square(MOST_SIDE),
            },
            readable_sizes: reading::READABLE_SIZES,
            own_keys: &[&WORDS, &TOPICS, &WORD_COUNT, &MESSAGE, &LETTERS],
            private_fields: &["words", "topic", "message", "spelling"],
            has_loose_size: true,
            ..About::PLAIN
        };
        &ABOUT
    }

    fn offer(&self, board: Board, _: Option<Symmetry>) -> Offer {
        let is_large = board.grid_size().area() >= LEAST_EXPERT_AREA;
        let hardest = if is_large { Level::Expert } else { Level::Hard };
        Offer { levels: hardest.and_below().into(), ..Offer::default() }
    }

    fn material(&'static self, commission: Commission) -> Option<Result<Arc<dyn Material>>> {
        Some(supply::material(commission, |terms| SearchCompiler::new(self, terms)))
    }

    fn read(&'static self, record: &Record) -> Result<Box<dyn Problem>> {
        let (board, cells) = reading::grid(record, self, "")?;
        Ok(Box::new(Letters { board, contents: reading::contents(record, &cells)?, cells }))
    }

    fn figures(
        &self,
        board: Board,
        extent: Extent,
        _: &Symbols,
        aids: Aids,
        of: Purpose,
    ) -> Vec<Figure> {
        vec![paint::figure(board.grid_size(), extent, aids, of)]
    }

    fn example(&'static self, _: Board, symbols: &Symbols, words: &Words) -> Option<Example> {
        let size = GridSize::square(7);
        let compiler = |terms| SearchCompiler::new(self, terms);
        let puzzle = example::puzzle(compiler, Some(size), Level::Medium, words)?;
        let found = puzzle.downcast::<Found>()?.clone();
        let note = example::note(&found.letters.contents.words, words);
        let illustration = Illustration {
            figures: puzzle.figures(symbols, Aids::NONE, Purpose::Puzzle),
            draw: Arc::new(move |figure, width, style| {
                paint::draw_begun(&found, &found.lines, figure, width, style)
            }),
        };
        Some(Example { note, size, illustration })
    }

    fn has_hints(&'static self) -> bool {
        true
    }

    fn hints_need_coordinates(&'static self, _: Board) -> bool {
        true
    }
}
