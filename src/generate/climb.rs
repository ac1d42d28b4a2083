//! Making a book climb across its sections, where several hold the same sort of puzzle.

use super::contents::BookPuzzles;
use super::order::part_like_answers;
use crate::kinds::{Level, Puzzle};
use crate::spec::{Book, Numbered, Section};
use std::collections::BTreeMap;

/// For each section that climbs with others, the first of them.
pub fn leaders(book: &Book) -> Vec<Option<usize>> {
    let mut leaders = vec![None; book.sections.len()];
    for group in Section::climbing_together(&book.sections, book.numbering.arrange) {
        group.iter().for_each(|&section| leaders[section] = Some(group[0]));
    }
    leaders
}

/// Deals the puzzles of like sections out again, so that each level rises through the whole book.
pub fn redeal(book: &Book, contents: &mut BookPuzzles) {
    let leaders = leaders(book);
    let mut groups: BTreeMap<(Option<usize>, Option<usize>, Level), Vec<Numbered>> =
        BTreeMap::new();
    for place in
        contents.numbered(book).into_iter().filter(|place| leaders[place.section].is_some())
    {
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
