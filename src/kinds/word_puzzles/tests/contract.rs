//! The faults that other generators have shipped.

use super::{
    FARM, KINDS, LEVELS, assert_sound, mean, of_kind, record, records, refusal, text, with_words,
};
use crate::kinds::{Board, Budget, GridSize, KindRef, Level, SeededRng, UsedMaterial};
use crate::named::Named;
use crate::testing::{book, sweep_cases, sweep_count};
use plain::words::Grid;
use rand::SeedableRng;
use serde_json::Value;
use std::collections::HashSet;

#[test]
fn a_low_budget_gives_an_error_and_never_an_unfinished_grid() {
    let own = KINDS.map(|kind| with_words(kind, &FARM));
    for keys in own.into_iter().chain(KINDS[..2].iter().map(|kind| of_kind(kind))) {
        let book = book(&keys).unwrap();
        let material = book.sections[0].loaded_material().unwrap().clone();
        let rng = || SeededRng::seed_from_u64(1);
        let brief = material.dealer(&UsedMaterial::default(), rng())(0, Level::Medium).unwrap();
        let mut ample = Budget::new(u64::MAX / 2);
        brief.make(0, &mut rng(), &mut ample).unwrap();
        assert!(brief.make(0, &mut rng(), &mut Budget::new(0)).is_err(), "{keys}");
        let mut errors = 0;
        for twentieths in 1..20 {
            match brief.make(0, &mut rng(), &mut Budget::new(ample.spent() * twentieths / 20)) {
                Ok(puzzle) => assert_sound(&record(&puzzle), "en"),
                Err(_) => errors += 1,
            }
        }
        assert!(errors >= 10, "{keys}: {errors}");
    }
}

/// The same for a puzzle's answer however that is turned or reflected.
fn least_disguise(record: &Value) -> Vec<Vec<char>> {
    let cells = Vec::from_iter(text(record, "solution").chars());
    let mut rows = Vec::from_iter(cells.chunks(Grid::of(record).columns).map(Vec::from));
    let mut least = rows.clone();
    for turn in 0..8 {
        if turn % 2 == 0 {
            rows.reverse();
        } else {
            rows = (0..rows[0].len()).map(|at| rows.iter().map(|row| row[at]).collect()).collect();
        }
        least = least.min(rows.clone());
    }
    least
}

fn assert_no_repeats(keys: &str, count: usize) {
    let made = records(&format!("{keys}count = {count}"));
    assert_eq!(HashSet::<_>::from_iter(made.iter().map(least_disguise)).len(), count, "{keys}");
}

#[test]
fn a_short_list_gives_no_grid_twice_even_turned_or_reflected() {
    for kind in KINDS {
        let keys = with_words(kind, &["STABLE", "CATTLE", "WHEAT", "LAMB"]);
        let more = if kind == "word-search" { "size = 6\nlevel = 'easy'\n" } else { "" };
        assert_no_repeats(&(keys + more), 24);
    }
}

#[test]
#[ignore = "slow: 2,000 of each kind, of one list and of the built-in topics"]
fn there_are_no_repeats_in_2000() {
    let own = KINDS.map(|kind| with_words(kind, &FARM));
    for keys in own.into_iter().chain(KINDS[..2].iter().map(|kind| of_kind(kind))) {
        assert_no_repeats(&keys, sweep_count(2000));
    }
}

#[test]
fn more_grids_than_exist_are_refused_and_not_sought_for_ever() {
    let keys = with_words("crossword", &["CAT", "COW"]) + "count = 50";
    assert!(refusal(&keys).contains("no other crossword can be made"));
}

#[test]
fn a_size_or_a_level_that_does_not_exist_is_refused_at_once() {
    for (kind, keys, wanted) in [
        ("word-search", "size = 5", "6x6"),
        ("word-search", "size = 26", "25x25"),
        ("word-search", "size = 6\nlevel = 'expert'", "expert"),
        ("word-search", "level = 'master'", "master"),
        ("criss-cross", "size = 7\nlevel = 'hard'", "hard"),
        ("criss-cross", "size = '26x10'", "25x25"),
        ("crossword", "level = 'hard'", "hard"),
    ] {
        let said = refusal(&(of_kind(kind) + keys));
        assert!(said.contains(wanted), "{kind}, {keys}: {said}");
    }
}

fn assert_comes_at_every_level(kind: &str, size: GridSize) {
    let words = match kind {
        "crossword" => with_words(kind, &["CAT", "ANT", "TERN", "HARE", "RAT"]),
        _ => of_kind(kind),
    };
    for level in Board::of_size(KindRef::named(kind).unwrap(), size).offer().levels {
        let made = records(&format!("{words}size = '{size}'\nlevel = '{level}'\ncount = 1"));
        let grid = Grid::of(&made[0]);
        assert_eq!((grid.columns, grid.cells.len()), (size.columns, size.area()), "{kind}");
        assert_eq!(made[0]["level"], level.name());
    }
}

fn least_side(kind: &str) -> usize {
    if kind == "word-search" { 6 } else { 7 }
}

#[test]
fn every_square_and_the_narrowest_oblongs_come_at_every_level() {
    for kind in KINDS {
        let least = least_side(kind);
        let squares = (least..=25).map(|side| (side, side));
        for (columns, rows) in squares.chain([(least, 25), (25, least), (12, 15)]) {
            assert_comes_at_every_level(kind, GridSize { columns, rows });
        }
    }
}

#[test]
#[ignore = "slow: every oblong"]
fn every_oblong_comes_at_every_level() {
    for kind in KINDS {
        let sides = least_side(kind)..=25;
        for (columns, rows) in sweep_cases(itertools::iproduct!(sides.clone(), sides)) {
            assert_comes_at_every_level(kind, GridSize { columns, rows });
        }
    }
}

#[test]
fn the_puzzles_are_the_same_on_any_number_of_threads() {
    let sections = KINDS.map(|kind| format!("[[book.section]]\n{}count = 9\n", of_kind(kind)));
    let on = |threads: usize| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| records(&sections.concat()))
    };
    let alone = on(1);
    assert!(alone == on(2) && alone == on(7));
}

#[test]
fn a_criss_cross_is_far_fuller_than_the_27_percent_of_other_generators() {
    let density = |puzzle: &Value| {
        let cells = Grid::of(puzzle).cells;
        cells.iter().filter(|&&cell| cell != '#').count() as f64 / cells.len() as f64
    };
    for level in LEVELS {
        let made = records(&format!("kind = 'criss-cross'\nlevel = '{level}'\ncount = 8"));
        assert!(made.iter().all(|puzzle| density(puzzle) > 0.33), "{level}");
        assert!(mean(&made, density) > 0.4, "{level}: {}", mean(&made, density));
    }
}
