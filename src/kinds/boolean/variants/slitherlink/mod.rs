//! Slitherlink: one loop along the sides of the cells, of which each number counts its own.

mod clues;
mod drawing;
mod formats;

use crate::error::Result;
use crate::kinds::boolean::canvas::Look;
use crate::kinds::boolean::logic::slitherlink::{self, LADDER, Slitherlink};
use crate::kinds::boolean::logic::{BooleanTechnique, Cell};
use crate::kinds::boolean::reading;
use crate::kinds::boolean::variant::{self, BooleanKind, Order, RuleVersions};
use crate::kinds::boolean::words::BooleanWord;
use crate::kinds::game_ids::{Game, leading_number};
use crate::kinds::reading::foreign;
use crate::kinds::{About, GridSize, Record, SharedKey, Sizes};
use std::sync::Arc;

const USUAL_SIZE: GridSize = GridSize::square(10);
const SMALLEST: usize = 5;

pub static SLITHERLINK: BooleanKind = BooleanKind {
    about: &About {
        id: "slitherlink",
        summary: "one loop, of which each number counts its cell's sides",
        sizes: Sizes::Oblongs { usual: USUAL_SIZE, least: SMALLEST, most: GridSize::square(14) },
        readable_sizes: Sizes::Oblongs { usual: USUAL_SIZE, least: 2, most: GridSize::square(40) },
        shared_keys: &[SharedKey::Symmetry],
        grid_format: Some(&formats::GRID),
        genre: Some(&formats::GENRE),
        game: Some(&Game { name: "Loopy", read: read_game_id }),
        ..About::PLAIN
    },
    ladder: LADDER,
    rare: |_| {
        &[BooleanTechnique::SideCount, BooleanTechnique::DotCount, BooleanTechnique::TwoThrees]
    },
    effort_edges: |_| &[(0.55, 0.066), (1.15, 0.084), (1.0, 0.137), (2.1, 0.194)],
    make: |Order { board, aim, symmetry }, rng, budget| {
        let size = board.grid_size();
        let cells = |orbit: Vec<usize>| orbit.into_iter().map(Cell::new).collect();
        let orbits: Vec<Vec<Cell>> = symmetry.orbits(size).0.into_iter().map(cells).collect();
        Ok(slitherlink::make(size, &orbits, &aim, rng, budget)?.map(variant::shared))
    },
    read: |record, board| {
        Ok(Arc::new(Slitherlink::new(board.grid_size(), &reading::numbers(record, board, 0..=3)?)))
    },
    look: Look { margin: clues::MARGIN, ..Look::PLAIN },
    rules: RuleVersions::ONE,
    lesson_side: |_| SMALLEST,
    first_technique: BooleanTechnique::SideCount,
    step_words: [BooleanWord::StepLines, BooleanWord::StepNoLines],
    routine: Some(BooleanWord::HintLines),
    off_is_entry: false,
};

/// Loopy's, as in `10x10t0:3a33b2223a…`. The `t` is the tiling, and 0 is squares.
fn read_game_id(settings: &str, description: &str) -> Option<Result<Record>> {
    let (size, flags) = reading::id_size(settings)?;
    let (tiling, _) = leading_number::<u8>(flags.strip_prefix('t')?)?;
    if tiling != 0 {
        return Some(Err(foreign("other tiles than squares")));
    }
    let clues = reading::has_runs(description).then(|| reading::cells_of_runs(description))?;
    Some(reading::id_record(&SLITHERLINK, "Loopy", size, clues))
}
