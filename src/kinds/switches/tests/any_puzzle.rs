//! The techniques on proper puzzles that no maker of ours would make: tiny, crowded or dug bare.

use super::{own, picture, with_picture};
use crate::kinds::switches::logic::State;
use crate::kinds::{self, Puzzle, Record, Solutions, Symbols};
use crate::testing::{puzzles, seeded};
use crate::text::Words;
use proptest::prelude::*;

/// Whether it is proper. If so, every step must be true of its solution, and it must have a hint.
fn is_proper_and_soundly_solved(record: &Record) -> bool {
    let Ok(Solutions::One(solved)) =
        kinds::read(record).map_or(Ok(Solutions::None), |problem| problem.solve())
    else {
        return false;
    };
    let puzzle = Puzzle::graded(solved);
    let solved = own(&puzzle).unwrap();
    for setting in solved.path().iter().flat_map(|step| &step.settings) {
        assert_eq!(solved.solution[setting.switch], State::of(setting.is_on), "{record:?}");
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

/// Takes clues away in `order` for as long as it stays proper, and checks it at every stage.
fn dig(mut record: Record, order: impl Iterator<Item = usize>) {
    for cell in order {
        let mut clues = picture(&record);
        clues[cell] = b'.';
        let barer = with_picture(&record, &clues);
        if is_proper_and_soundly_solved(&barer) {
            record = barer;
        }
    }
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
    let mut loops = 0;
    for (columns, cells) in [(2, 4), (3, 6), (3, 9)] {
        for shape in 1..1 << cells {
            let inside = Vec::from_iter((0..cells).map(|cell| shape >> cell & 1 == 1));
            let full = record("slitherlink", columns, all_numbers(&inside, columns));
            if is_proper_and_soundly_solved(&full) {
                loops += 1;
                dig(full, (0..cells).map(|turn| (turn * 5 + shape) % cells));
            }
        }
    }
    assert!(loops > 200, "{loops}");
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_full_grid_is_soundly_solved_as_it_is_dug_bare(seed in 0..u32::MAX, order in Just(Vec::from_iter(0..64)).prop_shuffle()) {
        let made = |kind: &str| puzzles(&format!("kind={kind} size=8 effort=any seed={seed}")).remove(0).record();
        let inside = Vec::from_iter(made("slitherlink").solution.unwrap().chars().map(|cell| cell == '#'));
        dig(record("slitherlink", 8, all_numbers(&inside, 8)), order.iter().copied());
        let binary = made("binary");
        dig(Record { clues: binary.solution.clone(), ..binary }, order.into_iter());
    }

    #[test]
    fn so_is_any_small_map_of_islands_that_is_proper(maps in proptest::collection::vec("[.1-4]{9}", 300)) {
        let proper = maps.iter().filter(|islands| {
            let mut clues = vec![b'.'; 25];
            islands.bytes().enumerate().for_each(|(at, island)| clues[at / 3 * 10 + at % 3 * 2] = island);
            is_proper_and_soundly_solved(&record("bridges", 5, String::from_utf8(clues).unwrap()))
        });
        prop_assume!(proper.count() > 0);
    }
}
