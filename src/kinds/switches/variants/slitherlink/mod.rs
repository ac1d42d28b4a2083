//! Slitherlink: one loop along the sides of the cells, of which each number counts its own.

mod clues;
mod drawing;
mod formats;

use crate::error::Result;
use crate::kinds::game_ids::{Game, leading_number};
use crate::kinds::reading::foreign;
use crate::kinds::switches::canvas::Look;
use crate::kinds::switches::logic::slitherlink::{self, LADDER, Slitherlink};
use crate::kinds::switches::logic::{Cell, Technique};
use crate::kinds::switches::variant::{self, Attempt, Marks, Order, Printed, Teaching, Variant};
use crate::kinds::switches::{SLITHERLINK, reading};
use crate::kinds::{About, Board, Budget, GridSize, Record, SeededRng, SharedKey, Sizes, Standard};
use std::sync::Arc;

#[derive(Debug)]
pub struct SlitherlinkVariant;

const USUAL_SIZE: GridSize = GridSize::square(10);
const SMALLEST: usize = 5;

impl Variant for SlitherlinkVariant {
    fn about(&self) -> &'static About {
        const ABOUT: About = About {
            id: "slitherlink",
            summary: "one loop, of which each number counts its cell's sides",
            sizes: Sizes::Oblongs {
                usual: USUAL_SIZE,
                least: SMALLEST,
                most: GridSize::square(14),
            },
            readable_sizes: Sizes::Oblongs {
                usual: USUAL_SIZE,
                least: 2,
                most: GridSize::square(40),
            },
            shared_keys: &[SharedKey::Symmetry],
            grid_format: Some(&formats::GRID),
            genre: Some(&formats::GENRE),
            game: Some(&Game { name: "Loopy", read: read_game_id }),
            ..About::PLAIN
        };
        &ABOUT
    }

    fn ladder(&self) -> &'static [Technique] {
        LADDER
    }

    fn offered(&self, _size: GridSize) -> Vec<Technique> {
        use Technique::*;
        variant::all_but(LADDER, &[SideCount, DotCount, TwoThrees])
    }

    fn standards(&self, size: GridSize) -> Vec<Standard> {
        let edges = [(0.55, 0.066), (1.15, 0.084), (1.0, 0.137), (2.1, 0.194)];
        Standard::for_area(0.0, size.area(), &edges)
    }

    fn make(&self, order: Order, rng: &mut SeededRng, budget: &mut Budget) -> Attempt {
        let size = order.board.grid_size();
        let cells = |orbit: Vec<usize>| orbit.into_iter().map(Cell::new).collect();
        let orbits: Vec<Vec<Cell>> = order.symmetry.orbits(size).0.into_iter().map(cells).collect();
        Ok(slitherlink::make(size, &orbits, &order.aim, rng, budget)?.map(variant::shared))
    }

    fn read(&self, record: &Record, board: Board) -> Result<Arc<dyn Printed>> {
        Ok(Arc::new(Slitherlink::new(board.grid_size(), &reading::numbers(record, board, 0..=3)?)))
    }

    fn look(&self) -> Look {
        Look { margin: clues::MARGIN, ..Look::PLAIN }
    }

    fn marks(&self) -> Marks {
        Marks::Lines
    }

    fn teaching(&self, _board: Board) -> Teaching {
        Teaching { side: SMALLEST, first_technique: Technique::SideCount }
    }
}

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
