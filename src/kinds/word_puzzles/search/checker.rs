//! The proof of a word search, from its letters alone. The maker uses none of this.

use super::super::word::Word;
use super::bordered::Bordered;
use super::finder::Finder;
use super::puzzle::{AXES, DIRECTIONS, Found, Letters, Line};
use std::collections::BTreeSet;

/// The places of a word. One that reads alike both ways is in each of them once.
pub fn places(finder: &Finder, word: &Word) -> Vec<Line> {
    let is_palindrome = word.letters.iter().eq(word.letters.iter().rev());
    let is_counted = |line: &Line| !is_palindrome || DIRECTIONS[..AXES].contains(&line.direction);
    finder.lines_of(&word.letters).into_iter().filter(is_counted).collect()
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
    let finder = Finder::new(&found.letters);
    words.len() == found.lines.len()
        && words.iter().zip(&found.lines).all(|(word, &line)| places(&finder, word) == [line])
        && spells_its_message(found)
        && found.forbidden.as_ref().is_none_or(|forbidden| !has_arisen(forbidden, found))
}

/// Whether a forbidden word is anywhere but inside a word that was chosen, as ASS is in GRASS.
fn has_arisen(forbidden: &Forbidden, found: &Found) -> bool {
    let (size, mut arisen) = (found.letters.size(), forbidden.lines_in(&found.letters));
    arisen.retain(|&line| !found.lines.iter().any(|word| word.contains(line, size)));
    let mut chosen: Vec<Vec<usize>> = vec![];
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
    !arisen.iter().all(is_chosen)
}

/// Node 0 of the trie leads nowhere but to itself.
const ROOT: usize = 1;
/// No forbidden word is shorter, so this many steps need no test between them.
const SHORTEST: isize = 3;

/// Words as a trie: for each node, the node that each letter leads to.
#[derive(derive_more::Debug)]
#[debug("Forbidden")]
pub struct Forbidden {
    /// Each character's number, from 1, or 0 if no word has it.
    numbers: Vec<u16>,
    width: usize,
    next: Vec<u32>,
    ends_a_word: Vec<bool>,
}

impl Forbidden {
    pub fn new(words: &[Vec<char>]) -> Self {
        let alphabet = BTreeSet::from_iter(words.iter().flatten().map(|&letter| letter as usize));
        let mut numbers = vec![0; alphabet.last().map_or(0, |last| last + 1)];
        (1..).zip(&alphabet).for_each(|(number, &letter)| numbers[letter] = number);
        let width = alphabet.len() + 1;
        let (mut next, mut ends_a_word) = (vec![0; 2 * width], vec![false; 2]);
        for word in words {
            let mut node = ROOT;
            for &letter in word {
                let edge = node * width + usize::from(numbers[letter as usize]);
                if next[edge] == 0 {
                    next[edge] = ends_a_word.len() as u32;
                    next.resize(next.len() + width, 0);
                    ends_a_word.push(false);
                }
                node = next[edge] as usize;
            }
            ends_a_word[node] = true;
        }
        Self { numbers, width, next, ends_a_word }
    }

    fn lines_in(&self, letters: &Letters) -> Vec<Line> {
        let grid = Bordered(letters.size());
        let number = |&letter: &char| self.numbers.get(letter as usize).copied().unwrap_or(0);
        let numbers = grid.around(&Vec::from_iter(letters.cells.iter().map(number)), 0);
        let mut lines = vec![];
        for (index, direction) in DIRECTIONS.into_iter().enumerate() {
            for start in grid.span() {
                let follow = |node: usize, at: isize| {
                    let number = numbers[start.wrapping_add_signed(grid.step(index) * at)];
                    self.next[node * self.width + usize::from(number)] as usize
                };
                let (mut node, mut length) = ((0..SHORTEST).fold(ROOT, follow), SHORTEST);
                while node != 0 {
                    if self.ends_a_word[node] {
                        lines.push(Line {
                            start: grid.plain(start),
                            direction,
                            length: length as usize,
                        });
                    }
                    (node, length) = (follow(node, length), length + 1);
                }
            }
        }
        lines
    }
}
