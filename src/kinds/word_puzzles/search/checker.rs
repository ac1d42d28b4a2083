//! The proof of a word search, from its letters alone. The maker uses none of this.

use super::super::word::Word;
use super::puzzle::{DIRECTIONS, Found, Letters, Line};
use std::collections::BTreeMap;

/// The places of a word. One that reads alike both ways is in each of them once.
pub fn places(letters: &Letters, word: &Word) -> Vec<Line> {
    let is_palindrome = word.letters.iter().eq(word.letters.iter().rev());
    let is_counted = |line: &Line| !is_palindrome || DIRECTIONS[..4].contains(&line.direction);
    letters.lines_of(&word.letters).filter(is_counted).collect()
}

/// Whether the leftover letters begin by spelling the message, if there is one.
pub fn spells_its_message(found: &Found) -> bool {
    let Letters { cells, contents, .. } = &found.letters;
    contents.message.as_ref().is_none_or(|message| {
        found.leftovers().take(message.len()).map(|cell| cells[cell]).eq(message.letters.clone())
    })
}

pub fn is_sound(found: &Found) -> bool {
    let words = &found.letters.contents.words;
    words.len() == found.lines.len()
        && words
            .iter()
            .zip(&found.lines)
            .all(|(word, &line)| places(&found.letters, word) == [line])
        && spells_its_message(found)
        && found.forbidden.as_ref().is_none_or(|forbidden| !has_arisen(forbidden, found))
}

/// Whether a forbidden word is anywhere but inside a word that was chosen, as ASS is in GRASS.
fn has_arisen(forbidden: &Forbidden, found: &Found) -> bool {
    let size = found.letters.size();
    let mut chosen: Vec<Vec<usize>> =
        found.lines.iter().map(|line| line.cells(size).collect()).collect();
    let contents = &found.letters.contents;
    if let Some(message) = &contents.message {
        let mut leftovers = found.leftovers();
        let lengths =
            message.printed.split(' ').map(|word| contents.orthography.letters(word).len());
        chosen.extend(lengths.map(|length| leftovers.by_ref().take(length).collect()));
    }
    let is_chosen = |line: &Line| {
        let cells = Vec::from_iter(line.cells(size));
        let is_it = |part: &[usize]| part == cells || part.iter().rev().eq(&cells);
        chosen.iter().any(|word| word.windows(cells.len()).any(is_it))
    };
    !forbidden.lines_in(&found.letters).iter().all(is_chosen)
}

/// Words as a trie: for each node, the node that each letter leads to, or 0 for none.
#[derive(derive_more::Debug)]
#[debug("Forbidden")]
pub struct Forbidden {
    /// The letters' numbers, from 1.
    alphabet: BTreeMap<char, usize>,
    next: Vec<u32>,
    ends_a_word: Vec<bool>,
}

impl Forbidden {
    pub fn new(words: &[Vec<char>]) -> Self {
        let mut alphabet = BTreeMap::new();
        for &letter in words.iter().flatten() {
            let number = alphabet.len() + 1;
            alphabet.entry(letter).or_insert(number);
        }
        let width = alphabet.len() + 1;
        let (mut next, mut ends_a_word) = (vec![0; width], vec![false]);
        for word in words {
            let mut node = 0;
            for letter in word {
                let edge = node * width + alphabet[letter];
                if next[edge] == 0 {
                    next[edge] = ends_a_word.len() as u32;
                    next.resize(next.len() + width, 0);
                    ends_a_word.push(false);
                }
                node = next[edge] as usize;
            }
            ends_a_word[node] = true;
        }
        Self { alphabet, next, ends_a_word }
    }

    fn lines_in(&self, letters: &Letters) -> Vec<Line> {
        let size = letters.size();
        let width = self.alphabet.len() + 1;
        let number = |letter| self.alphabet.get(letter).copied().unwrap_or(0);
        let numbers = Vec::from_iter(letters.cells.iter().map(number));
        let mut lines = vec![];
        for (first_row, first_column) in itertools::iproduct!(0..size.rows, 0..size.columns) {
            for direction in DIRECTIONS {
                let (mut row, mut column, mut node, mut length) = (first_row, first_column, 0, 0);
                while row < size.rows && column < size.columns {
                    node = self.next[node * width + numbers[row * size.columns + column]] as usize;
                    if node == 0 {
                        break;
                    }
                    length += 1;
                    if self.ends_a_word[node] {
                        let start = first_row * size.columns + first_column;
                        lines.push(Line { start, direction, length });
                    }
                    row = row.wrapping_add_signed(direction.0);
                    column = column.wrapping_add_signed(direction.1);
                }
            }
        }
        lines
    }
}
