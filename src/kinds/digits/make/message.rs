//! Hiding a message in a finished puzzle. Its values only get other names, so it stays as hard as it was.

use crate::hash::mix;
use crate::kinds::digits::logic::{Cell, Digit};
use crate::kinds::digits::puzzle::{DigitProblem, DigitPuzzle};
use crate::kinds::digits::rings::Rings;
use crate::kinds::{Problem, RingedText};
use itertools::Itertools;

/// How many beginnings are followed up, for each number of givens among their rings.
const BEAM: usize = 60;

/// The letters for the values that a message leaves over, by its alphabet. With no vowels among
/// them they seldom make words.
const SPARE_LETTERS: [&str; 3] = ["BCDFGHJKLMNPRSTVW", "ΒΓΔΖΘΚΛΜΝΞΠΡΣΤΦΧΨ", "БВГДЖКЛМНПРСТФХЦШ"];

/// These are taken last beside digits, which they resemble.
const LIKE_DIGITS: &str = "BDGSΒΖΘБВ";

/// None if the answer does not have the message's pattern of repeats in reading order.
pub fn hiding(puzzle: &DigitPuzzle, text: &RingedText) -> Option<DigitPuzzle> {
    let spelt = text.spelt();
    let choices = choices_of_values(puzzle, &spelt);
    let (_, places) = choices.iter().filter_map(|own| spread(puzzle, &own.values)).min()?;
    let cells = places.iter().copied().map(Cell::new).collect();
    let characters = characters(&spelt, puzzle.problem.size, puzzle.problem.identity());

    // For each value, the place of its character.
    let mut renamed = Vec::from_iter(0..=puzzle.problem.size as Digit);
    for (value, letter) in places.iter().map(|&place| puzzle.solution[place]).zip(&spelt) {
        let wanted = characters.iter().position(|own| own == letter)? as Digit + 1;
        let holder = renamed.iter().position(|&own| own == wanted)?;
        renamed.swap(value.into(), holder);
    }
    let with_rings = |problem: DigitProblem, characters| {
        problem.with_extra(Rings { text: text.clone(), cells, characters })
    };
    if !spelt.iter().any(char::is_ascii_digit) {
        let by_value = renamed[1..].iter().map(|&place| characters[usize::from(place - 1)]);
        let problem = with_rings(puzzle.problem.clone(), by_value.collect());
        return Some(DigitPuzzle { problem, ..puzzle.clone() });
    }
    // A digit must be that very value in a record or a QR code too, so the values change places.
    let rename = |grid: &[Digit]| grid.iter().map(|&value| renamed[usize::from(value)]).collect();
    let problem = DigitProblem { givens: rename(&puzzle.problem.givens), ..puzzle.problem.clone() };
    Some(DigitPuzzle {
        problem: with_rings(problem, characters),
        solution: rename(&puzzle.solution),
    })
}

/// What is printed for each value. A digit of the message stands for itself, and its other
/// characters take the highest values left, so that a 0 usually replaces the 9.
fn characters(spelt: &[char], size: usize, salt: u64) -> Vec<char> {
    let own_digit = |place: usize| char::from_digit(place as u32 + 1, 10);
    let mut characters =
        Vec::from_iter((0..size).map(|place| own_digit(place).filter(|own| spelt.contains(own))));
    let others = spelt.iter().copied().unique().filter(|&own| !characters.contains(&Some(own)));
    let mut others = Vec::from_iter(others).into_iter();

    let first_letter = spelt.iter().find(|own| !own.is_ascii_digit());
    let alphabet = match first_letter {
        Some('\u{370}'..='\u{3ff}') => SPARE_LETTERS[1],
        Some('\u{400}'..='\u{4ff}') => SPARE_LETTERS[2],
        _ => SPARE_LETTERS[0],
    };
    let spare = alphabet.chars().filter(|own| !spelt.contains(own));
    let is_confusing = |own| LIKE_DIGITS.contains(own) && spelt.iter().any(char::is_ascii_digit);
    let mut spare = spare.sorted_by_key(|&own| (is_confusing(own), mix(salt ^ u64::from(own))));
    for (place, character) in characters.iter_mut().enumerate().rev() {
        let digit = own_digit(place).filter(|_| first_letter.is_none());
        *character = character.or_else(|| others.next()).or(digit).or_else(|| spare.next());
    }
    characters.into_iter().flatten().collect()
}

/// The first rings of a message, each as early as it can be.
#[derive(Clone, Default)]
struct Beginning {
    values: Vec<Digit>,
    givens: usize,
    /// The place after its last ring.
    end: usize,
}

/// Values for all the rings, such that the answer has them in order with the fewest givens found.
/// The beginning that ends soonest is always kept, so a message of one character to a row always fits.
fn choices_of_values(puzzle: &DigitPuzzle, spelt: &[char]) -> Vec<Beginning> {
    let mut beam = vec![Beginning::default()];
    for (index, letter) in spelt.iter().enumerate() {
        let earlier = spelt[..index].iter().position(|own| own == letter);
        let mut longer = Vec::from_iter(beam.iter().flat_map(|own| own.continued(puzzle, earlier)));
        longer.sort_by_key(|own| (own.givens, own.end));
        let alike = longer.chunk_by(|one, other| one.givens == other.givens);
        beam = alike.flat_map(|alike| alike.iter().take(BEAM)).cloned().collect();
    }
    beam.into_iter().min_set_by_key(|own| own.givens)
}

impl Beginning {
    /// Each way to add a ring, which has the value of the ring at `repeats`, or else a new one.
    /// For each value that is its next empty cell, or a given that comes before that.
    fn continued(&self, puzzle: &DigitPuzzle, repeats: Option<usize>) -> Vec<Self> {
        let suits =
            |value| repeats.map_or(!self.values.contains(&value), |at| self.values[at] == value);
        let mut taken: Vec<(Digit, bool)> = vec![];
        let mut all = vec![];
        for (place, &value) in puzzle.solution.iter().enumerate().skip(self.end) {
            let is_given = puzzle.problem.givens[place] != 0;
            if suits(value)
                && !taken.contains(&(value, false))
                && !taken.contains(&(value, is_given))
            {
                taken.push((value, is_given));
                let values = [&self.values[..], &[value]].concat();
                all.push(Self {
                    values,
                    givens: self.givens + usize::from(is_given),
                    end: place + 1,
                });
            }
        }
        all
    }
}

/// How many of some rings are givens, and how far they are from being evenly spaced.
type Cost = (usize, usize);

/// The cheapest places that hold `values` in reading order.
fn spread(puzzle: &DigitPuzzle, values: &[Digit]) -> Option<(Cost, Vec<usize>)> {
    let area = puzzle.solution.len();
    // For each cell that the latest ring may be in, the cheapest rings that end there.
    let mut best: Vec<(Cost, Vec<usize>)> = vec![Default::default()];
    for (index, &value) in values.iter().enumerate() {
        let ideal = (2 * index + 1) * area / (2 * values.len());
        let ending_at = |place: usize| {
            let before = best.iter().filter(|(_, places)| places.last() < Some(&place));
            let ((givens, unevenness), places) = before.min()?;
            let is_given = puzzle.problem.givens[place] != 0;
            let cost = (givens + usize::from(is_given), unevenness + place.abs_diff(ideal).pow(2));
            Some((cost, [&places[..], &[place]].concat()))
        };
        best =
            puzzle.solution.iter().positions(|&own| own == value).filter_map(ending_at).collect();
    }
    best.into_iter().min()
}
