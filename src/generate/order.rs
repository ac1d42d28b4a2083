//! The order of a section's puzzles, and dealing them out among the versions of a class set.

use crate::hash::mix;
use crate::kinds::{Board, Level, Puzzle};
use crate::spec::{Order, Section};
use std::cmp::Ordering;
use std::collections::{BTreeMap, VecDeque};

/// The section's puzzles in order, one version after another.
pub fn arranged(puzzles: Vec<Puzzle>, section: &Section, seed: &str) -> Vec<Puzzle> {
    let in_order = |mut hand: Vec<Puzzle>| {
        match section.order {
            Order::Ramp => hand.sort_by(by_difficulty),
            Order::Shuffled => {
                let salt = seed.bytes().fold(0, |salt, byte| mix(salt ^ u64::from(byte)));
                hand.sort_by_cached_key(|puzzle| mix(salt ^ puzzle.problem().identity()));
            }
            Order::File => {}
        }
        match &section.cycle {
            Some(cycle) => in_turn(hand, cycle.levels()),
            None => hand,
        }
    };
    dealt(puzzles, section.copies).into_iter().flat_map(in_order).collect()
}

fn by_difficulty(one: &Puzzle, other: &Puzzle) -> Ordering {
    one.level.cmp(&other.level).then(one.effort().total_cmp(&other.effort()))
}

/// Deals from the easiest up, to and fro, so that the hands take about as long as each other.
fn dealt(mut puzzles: Vec<Puzzle>, copies: usize) -> Vec<Vec<Puzzle>> {
    if copies == 1 {
        return vec![puzzles];
    }
    puzzles.sort_by(by_difficulty);
    // A file may hold several kinds and sizes, and each hand must have as many of each.
    let boards: Vec<Board> = puzzles.iter().map(Puzzle::board).collect();
    puzzles.sort_by_cached_key(|puzzle| boards.iter().position(|board| *board == puzzle.board()));
    let mut hands = vec![vec![]; copies];
    for (index, puzzle) in puzzles.into_iter().enumerate() {
        let (round, place) = (index / copies, index % copies);
        hands[if round.is_multiple_of(2) { place } else { copies - 1 - place }].push(puzzle);
    }
    hands
}

/// Each of `levels` takes the next puzzle that has it.
fn in_turn(puzzles: Vec<Puzzle>, levels: impl Iterator<Item = Level>) -> Vec<Puzzle> {
    let mut queues: BTreeMap<Level, VecDeque<Puzzle>> = BTreeMap::new();
    for puzzle in puzzles {
        queues.entry(puzzle.level).or_default().push_back(puzzle);
    }
    levels.map_while(|level| queues.get_mut(&level)?.pop_front()).collect()
}
