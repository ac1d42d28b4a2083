//! The techniques on proper puzzles that no maker of ours would make: tiny, crowded or dug bare.

use super::{own, picture, with_picture};
use crate::kinds::boolean::logic::State;
use crate::kinds::{self, Puzzle, Record, SeededRng, Solutions, Symbols};
use crate::testing::puzzles;
use crate::text::Words;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// Whether it is proper. If so, every step must be true of its solution, and it must have a hint.
fn is_proper_and_soundly_solved(record: &Record) -> bool {
    let Ok(Solutions::One(solved)) =
        kinds::read(record).map_or(Ok(Solutions::None), |problem| problem.solve())
    else {
        return false;
    };
    let puzzle = Puzzle::graded(solved);
    let solved = own(&puzzle).unwrap();
    let path = solved.path();
    assert!(!path.is_empty(), "{record:?}");
    for setting in path.iter().flat_map(|step| &step.settings) {
        assert_eq!(solved.solution[setting.variable], State::of(setting.is_on), "{record:?}");
    }
    assert!(
        !puzzle.solved.tutor().unwrap().hint(&Symbols::Digits, Words::english()).steps.is_empty()
    );
    true
}

fn record(kind: &str, columns: usize, clues: String) -> Record {
    let height = Some(clues.len() / columns);
    Record { kind: kind.into(), size: columns, height, clues: Some(clues), ..Record::default() }
}

/// Every number of the loop round the `inside` cells.
fn all_numbers(inside: &[bool], columns: usize) -> String {
    let at = |row: usize, column: usize| {
        column < columns && row < inside.len() / columns && inside[row * columns + column]
    };
    let number = |cell: usize| {
        let (row, column) = (cell / columns, cell % columns);
        let beside = [
            (row.wrapping_sub(1), column),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
        ];
        let lines = beside.into_iter().filter(|&(row, column)| at(row, column) != inside[cell]);
        char::from(b'0' + lines.count() as u8)
    };
    (0..inside.len()).map(number).collect()
}

/// Changes one cell after another to its `symbol`, and keeps each change that leaves the puzzle
/// proper. Returns how many changed puzzles it checked.
fn alter(
    mut record: Record,
    cells: impl IntoIterator<Item = usize>,
    symbol: impl Fn(&[u8], usize) -> u8,
) -> usize {
    let mut checked = 0;
    for cell in cells {
        let mut changed = picture(&record);
        changed[cell] = symbol(&changed, cell);
        let changed = with_picture(&record, &changed);
        if changed != record && is_proper_and_soundly_solved(&changed) {
            record = changed;
            checked += 1;
        }
    }
    checked
}

/// Takes clues away for as long as it stays proper. Returns how many barer puzzles it checked.
fn dig(record: Record, cells: impl IntoIterator<Item = usize>) -> usize {
    alter(record, cells, |_, _| b'.')
}

/// Twelve 8x8 puzzles of a kind, each with its cells in a random order.
fn made_with_orders(kind: &str) -> impl Iterator<Item = (Record, Vec<usize>)> {
    let mut rng = SeededRng::seed_from_u64(1);
    puzzles(&format!("kind={kind} size=8 effort=any count=12")).into_iter().map(move |puzzle| {
        let mut order = Vec::from_iter(0..64);
        order.shuffle(&mut rng);
        (puzzle.record(), order)
    })
}

#[test]
fn a_chain_of_corners_does_not_go_round_a_diamond_for_ever() {
    for clues in [
        ".1....12..211.2.1.1...2.112.221.1..2.22.11..122..",
        ".23212..1.2..3..1.1..223.02...111..21.2.1.3...3..",
        "....1..2.121..1.1.1...2...2.3.1.11.1..2..1..22.20",
    ] {
        assert!(is_proper_and_soundly_solved(&record("slitherlink", 7, clues.into())));
    }
}

#[test]
fn every_loop_in_a_tiny_grid_is_soundly_solved_as_its_numbers_are_dug_away() {
    let (mut loops, mut barer) = (0, 0);
    for (columns, cells) in [(2, 4), (3, 6), (3, 9)] {
        for shape in 1..1 << cells {
            let inside = Vec::from_iter((0..cells).map(|cell| shape >> cell & 1 == 1));
            let full = record("slitherlink", columns, all_numbers(&inside, columns));
            if is_proper_and_soundly_solved(&full) {
                loops += 1;
                barer += dig(full, (0..cells).map(|turn| (turn * 5 + shape) % cells));
            }
        }
    }
    assert!(loops > 200 && barer > 1000, "{loops} loops, {barer} barer puzzles");
}

#[test]
fn a_fully_numbered_loop_is_soundly_solved_as_it_is_dug_bare() {
    for (made, order) in made_with_orders("slitherlink") {
        let inside = Vec::from_iter(made.solution.unwrap().chars().map(|cell| cell == '#'));
        let checked = dig(record("slitherlink", 8, all_numbers(&inside, 8)), order);
        assert!(checked >= 30, "{checked}");
    }
}

#[test]
fn a_full_binary_is_soundly_solved_as_it_is_dug_bare() {
    for (made, order) in made_with_orders("binary") {
        let checked = dig(Record { clues: made.solution.clone(), ..made }, order);
        assert!(checked >= 40, "{checked}");
    }
}

#[test]
fn a_star_battle_is_soundly_solved_as_its_regions_are_reshaped() {
    let reshape = |(made, order): (Record, Vec<usize>)| {
        alter(made, order, |regions, cell| regions[cell.saturating_sub(1)])
    };
    let checked: usize = made_with_orders("star-battle").map(reshape).sum();
    assert!(checked >= 50, "{checked}");
}

/// The numbers of up to nine islands in a 5x5 grid, with random bridges between neighbours.
fn islands_with_random_bridges(rng: &mut SeededRng) -> String {
    let mut numbers = [0; 25];
    for from in [0, 2, 4, 10, 12, 14, 20, 22, 24] {
        let right = (from % 5 < 4).then_some(from + 2);
        let below = (from < 20).then_some(from + 10);
        for to in right.into_iter().chain(below) {
            let bridges = rng.random_range(0..=2u8);
            numbers[from] += bridges;
            numbers[to] += bridges;
        }
    }
    numbers
        .iter()
        .map(|&number| if number == 0 { '.' } else { char::from(b'0' + number) })
        .collect()
}

#[test]
fn small_crowded_maps_of_islands_are_soundly_solved() {
    let mut rng = SeededRng::seed_from_u64(1);
    let maps = (0..1000).map(|_| record("bridges", 5, islands_with_random_bridges(&mut rng)));
    let checked = maps.filter(is_proper_and_soundly_solved).count();
    assert!(checked >= 200, "{checked}");
}
