//! The small puzzle that goes with the rules, from the words in the book's language file.

use super::compiler::{Compiler, Load, Order, Terms};
use super::room::Room;
use super::word::{Contents, Lettering, Spelt, Word};
use super::wording::Wording;
use crate::draw::{Length, Size};
use crate::kinds::{Budget, GridSize, Level, Proof, Puzzle, SeededRng};
use crate::named::list;
use crate::text::{self, Words};
use rand::SeedableRng;
use std::sync::Arc;

const MOST_WORDS: usize = 12;
const LONGEST_WORD: usize = 12;
const WORK: u64 = 2_000_000;
/// A page on which the room decides nothing.
const PAGE: Size = Size::new(Length::mm(1000.0), Length::mm(1000.0));

/// None if the user's own list of words for it makes no puzzle.
pub fn puzzle<C: Compiler>(
    compiler: impl FnOnce(Terms) -> C,
    size: Option<GridSize>,
    level: Level,
    words: &Words,
) -> Option<Puzzle> {
    let lettering = Lettering::new(words, false);
    let word = |entry: &str| {
        let (word, clue) = entry.split_once(':')?;
        let word = Spelt { clue: Some(clue.trim().into()), ..lettering.spelt(word.trim()) };
        (2..=LONGEST_WORD).contains(&word.len()).then(|| Arc::new(word))
    };
    let listed = words
        .get(Wording::ExampleList)
        .split(';')
        .take(MOST_WORDS)
        .map(word)
        .collect::<Option<Vec<_>>>()?;
    let order = Order {
        heaviest: Load::of(&listed, 0),
        contents: Contents {
            topic: String::new(),
            words: listed,
            message: None,
            orthography: lettering.orthography,
        },
        has_choice: false,
        level,
    };
    let room = Room::new(PAGE, false);
    let compiler =
        compiler(Terms { size, word_count: None, room, is_for_children: false, lettering });
    let made = compiler.make(&order, 0, &mut SeededRng::seed_from_u64(1), &mut Budget::new(WORK));
    made.ok().filter(|puzzle| puzzle.solved.is_proved(Proof::Independent))
}

/// A sentence that names the example's words.
pub fn note(listed: &[Word], words: &Words) -> text::Phrase {
    let names = list(listed.iter().map(|word| &word.printed), words.get(text::Word::And));
    words.fill(Wording::ExampleListed, &[("words", &names)]).into()
}
