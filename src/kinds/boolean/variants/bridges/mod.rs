//! Bridges: each island has its number of straight bridges, none cross, and all are joined.

mod clues;
mod paint;

use crate::error::{Error, Result};
use crate::kinds::boolean::canvas::Look;
use crate::kinds::boolean::logic::BooleanTechnique;
use crate::kinds::boolean::logic::bridges::{self, Bridges, LADDER, Map};
use crate::kinds::boolean::reading;
use crate::kinds::boolean::variant::{self, BooleanKind, Order, Printed, RuleVersions};
use crate::kinds::boolean::words::BooleanWord;
use crate::kinds::game_ids::{Game, leading_number};
use crate::kinds::pzpr::{self, Genre};
use crate::kinds::reading::{foreign, square_name};
use crate::kinds::{About, Board, GridFormat, GridSize, Record, Sizes};
use std::sync::Arc;

const USUAL_SIZE: GridSize = GridSize::square(10);
const SMALLEST: usize = 7;

pub static BRIDGES: BooleanKind = BooleanKind {
    about: &About {
        id: "bridges",
        summary: "join all the islands, each with its number of bridges",
        sizes: Sizes::Oblongs { usual: USUAL_SIZE, least: SMALLEST, most: GridSize::square(17) },
        readable_sizes: Sizes::Oblongs { usual: USUAL_SIZE, least: 3, most: GridSize::square(40) },
        grid_format: Some(&GRID),
        genre: Some(&GENRE),
        game: Some(&Game { name: "Bridges", read: read_game_id }),
        ..About::PLAIN
    },
    ladder: LADDER,
    rare: |_| &[BooleanTechnique::FullIsland, BooleanTechnique::NoCrossing],
    effort_edges: |_| &[(-0.25, 0.0325), (0.2, 0.041), (0.15, 0.057), (0.0, 0.097)],
    make: |Order { board, aim, .. }, rng, budget| {
        Ok(bridges::make(board.grid_size(), &aim, rng, budget)?.map(variant::shared))
    },
    read,
    look: Look { margin: paint::MARGIN, ..Look::PLAIN },
    rules: RuleVersions::ONE,
    lesson_side: |_| SMALLEST,
    first_technique: BooleanTechnique::JustEnough,
    step_words: [BooleanWord::StepBridges, BooleanWord::StepNoBridges],
    routine: Some(BooleanWord::HintBridges),
    off_is_entry: false,
};

const GRID: GridFormat = GridFormat {
    is_cell: |cell| symbol(cell).is_some(),
    form: "write each island as a number from 1 to 8, with `.` for water",
    read: |grid| Ok(reading::grid_record(&BRIDGES, grid, |cell| symbol(cell).unwrap_or('.'))),
    grids_share_an_option: false,
};

const GENRE: Genre = Genre {
    names: &["hashi", "hashikake", "bridges"],
    read: |size, body| pzpr::clues(size, &body.numbers(size.area())?, 1, 8),
};

fn symbol(cell: &str) -> Option<char> {
    reading::digit_or_blank(cell, '1'..='8')
}

fn read(record: &Record, board: Board) -> Result<Arc<dyn Printed>> {
    let size = board.grid_size();
    let numbers = reading::numbers(record, board, 1..=8)?;
    let islands = || size.cells().filter(|&cell| numbers[cell].is_some());
    if islands().next().is_none() {
        return Err(
            Error::failure("`clues` has no island").hint("write each island's number in its cell")
        );
    }
    for island in islands() {
        // A record's `solution` would have no cell in which to show their bridges.
        if let Some(next) = size.beside(island).find(|&next| numbers[next].is_some()) {
            let [one, other] = [island, next].map(|cell| square_name(size, cell.index()));
            let error =
                Error::failure(format!("the islands at {one} and {other} are side by side"));
            return Err(error.hint(
                "put an empty row and column between all the lines, to leave room for bridges",
            ));
        }
    }
    let map = Arc::new(Map::new(size, islands()));
    Ok(Arc::new(Bridges { map, numbers: numbers.iter().flatten().copied().collect() }))
}

/// As in `10x10m2:2h1c1a3a…`. The `m` says how many bridges may join two islands.
fn read_game_id(settings: &str, description: &str) -> Option<Result<Record>> {
    let (size, flags) = reading::id_size(settings)?;
    // A saved game has the generator's settings too, as in `7x7i30e10m2d0`.
    let flags = flags.trim_start_matches(|flag: char| "ie".contains(flag) || flag.is_ascii_digit());
    let (most, more) = leading_number::<u8>(flags.strip_prefix('m')?)?;
    let more = more.split('d').next().unwrap_or(more);
    // Solo has an `m` for its mirrors too, with a grid of boxes that are each of this size.
    let clues = reading::cells_of_runs(description);
    if description.contains(['_', ',']) || clues.len() == size.area().saturating_pow(2) {
        return None;
    }
    match (most, more) {
        (2, "") if !reading::has_runs(description) => None,
        (2, "") => Some(reading::id_record(&BRIDGES, "Bridges", size, clues)),
        (2, _) => Some(Err(foreign("no rings of bridges"))),
        _ => Some(Err(foreign(&format!("a limit of {most} bridges to a pair")))),
    }
}
