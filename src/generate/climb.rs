//! Making a book climb across its sections, where several hold the same sort of puzzle.

use super::contents::BookPuzzles;
use super::order::part_like_answers;
use crate::kinds::{Level, Puzzle};
use crate::spec::{Book, Numbered, Order, Section, SectionKey};
use std::collections::BTreeMap;

/// For each section, the first one that it can exchange puzzles with, which may be itself.
pub fn leaders(book: &Book) -> Vec<usize> {
    // A section with an `id` is promised the same puzzles wherever it stands.
    let can_exchange = |section: &Section| {
        section.order == Order::Ramp
            && section.cycle.is_none()
            && section.material.is_none()
            && section.messages.is_empty()
            && !section.prints_a_file()
            && section.origins.get(SectionKey::Id).is_none()
    };
    let mut firsts = BTreeMap::new();
    let leader = |section: &Section| match can_exchange(section) {
        true => *firsts.entry(section.recipe()).or_insert(section.index),
        false => section.index,
    };
    book.sections.iter().map(leader).collect()
}

/// Deals the puzzles of like sections out again, so that each level rises through the whole book.
pub fn redeal(book: &Book, contents: &mut BookPuzzles) {
    let leaders = leaders(book);
    let has_peer =
        |section: usize| leaders.iter().filter(|&&own| own == leaders[section]).count() > 1;
    let shares = Vec::from_iter((0..leaders.len()).map(has_peer));
    if !shares.contains(&true) {
        return;
    }
    let mut groups: BTreeMap<(Option<usize>, usize, Level), Vec<Numbered>> = BTreeMap::new();
    for place in contents.numbered(book).into_iter().filter(|place| shares[place.section]) {
        let level = contents.sections[place.section][place.index].level;
        groups.entry((place.label.version, leaders[place.section], level)).or_default().push(place);
    }
    for places in groups.values() {
        let puzzle = |place: &Numbered| contents.sections[place.section][place.index].clone();
        let mut puzzles: Vec<Puzzle> = places.iter().map(puzzle).collect();
        puzzles.sort_by(|one, other| one.effort().total_cmp(&other.effort()));
        part_like_answers(&mut puzzles);
        for (place, puzzle) in places.iter().zip(puzzles) {
            contents.sections[place.section][place.index] = puzzle;
        }
    }
}
