//! "Fit each word of the list into the grid once, across or down, with one letter in each cell."

use super::grid::{Grid, Run};
use super::spelling::listed;
use serde_json::Value;

fn fit(grid: &Grid, slots: &[Run], words: &[Vec<char>], found: &mut Vec<String>) {
    let options = |slot: &Run| words.iter().filter(|word| grid.takes(slot, word)).count();
    let Some(tightest) = (0..slots.len()).min_by_key(|&at| options(&slots[at])) else {
        return found.extend((words.is_empty() && !grid.cells.contains(&'.')).then(|| grid.text()));
    };
    let mut other_slots = slots.to_vec();
    let slot = other_slots.remove(tightest);
    for index in (0..words.len()).filter(|&index| grid.takes(&slot, &words[index])) {
        if found.len() < 2 {
            let (mut next, mut other_words) = (grid.clone(), words.to_vec());
            next.write(&slot, &other_words.remove(index));
            fit(&next, &other_slots, &other_words, found);
        }
    }
}

/// Up to two ways to fit the words. Every run of cells must take one, so none is a false word.
pub(super) fn solutions(record: &Value) -> Vec<String> {
    let (grid, mut found) = (Grid::of(record), vec![]);
    fit(&grid, &grid.slots(), &listed(record), &mut found);
    found
}

/// The one solution, or why it is no proper puzzle.
pub fn solution(record: &Value) -> Result<String, String> {
    let grid = Grid::of(record);
    let (slots, words) = (grid.slots().len(), listed(record).len());
    if slots != words {
        return Err(format!("it has {slots} places for {words} words"));
    }
    if !grid.is_in_one_piece() {
        return Err("it is in several pieces".into());
    }
    match &solutions(record)[..] {
        [] => Err("the words do not fit".into()),
        [only] if is_solved_by(record, Reasoning::LookingAhead) => Ok(only.clone()),
        [_] => Err("it needs a guess".into()),
        _ => Err("the words fit in several ways".into()),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reasoning {
    /// The only word for a place, or the only place for a word.
    AtSight,
    /// A word is also ruled out of a place if no word that is left could then cross it.
    LookingAhead,
}

/// Whether the words in two different places can both be there.
fn agree((slot, word): (&Run, &[char]), (other_slot, other_word): (&Run, &[char])) -> bool {
    let at = |cell: &usize| other_slot.cells.iter().position(|other| other == cell);
    let mut letters = slot.cells.iter().zip(word);
    word != other_word
        && letters.all(|(cell, &letter)| at(cell).is_none_or(|at| other_word[at] == letter))
}

pub fn is_solved_by(record: &Value, reasoning: Reasoning) -> bool {
    let (grid, words) = (Grid::of(record), listed(record));
    let slots = grid.slots();
    let fitting = |slot| words.iter().filter(|word| grid.takes(slot, word)).collect();
    let mut options: Vec<Vec<&Vec<char>>> = slots.iter().map(fitting).collect();
    loop {
        let before = options.clone();
        for word in &words {
            let places = (0..slots.len()).filter(|&at| options[at].contains(&word));
            if let [only] = Vec::from_iter(places)[..] {
                options[only] = vec![word];
            }
        }
        for (at, slot) in slots.iter().enumerate() {
            for (other, other_slot) in slots.iter().enumerate().filter(|&(other, _)| other != at) {
                let theirs = options[other].clone();
                if theirs.len() == 1 || reasoning == Reasoning::LookingAhead {
                    options[at].retain(|word| {
                        theirs.iter().any(|their| agree((slot, word), (other_slot, their)))
                    });
                }
            }
        }
        if options == before {
            return options.iter().all(|words| words.len() == 1);
        }
    }
}

/// How many words are printed whole in the grid.
pub fn given_words(record: &Value) -> usize {
    let grid = Grid::of(record);
    grid.slots().iter().filter(|slot| grid.letters_in(slot) == slot.cells.len()).count()
}

/// How many words have a word's length, itself included, on average over the words.
pub fn words_to_a_length(record: &Value) -> f64 {
    let lengths = Vec::from_iter(listed(record).iter().map(Vec::len));
    let alike = |length: &usize| lengths.iter().filter(|other| *other == length).count();
    lengths.iter().map(alike).sum::<usize>() as f64 / lengths.len() as f64
}

pub fn level(record: &Value) -> &'static str {
    match is_solved_by(record, Reasoning::AtSight) {
        true if given_words(record) > 0 => "easy",
        true => "medium",
        false if words_to_a_length(record) >= 5.0 => "expert",
        false => "hard",
    }
}
