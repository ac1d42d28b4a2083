//! A word as a puzzle has it, and the list of them that a puzzle holds.

use super::orthography::{Orthography, is_greek};
use crate::draw::printable;
use crate::hash;
use crate::kinds::{GridSize, OwnField, Provenance};
use crate::text::Words;
use icu_casemap::CaseMapper;
use icu_locale_core::{LanguageIdentifier, langid};
use std::sync::Arc;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Spelt {
    /// With its spaces, punctuation and accents.
    pub printed: String,
    /// One for each cell.
    pub letters: Vec<char>,
    /// Only a crossword's words have one.
    pub clue: Option<String>,
    /// A bit for each letter that it has, which several letters may share.
    pub letter_bits: u64,
}

/// Many puzzles share each word.
pub type Word = Arc<Spelt>;

impl Spelt {
    pub fn new(printed: String, orthography: Orthography) -> Self {
        let letters = orthography.letters(&printed);
        let letter_bits = letters.iter().fold(0, |bits, &own| bits | 1 << (own as u32 % u64::BITS));
        Self { printed, letters, clue: None, letter_bits }
    }

    pub fn len(&self) -> usize {
        self.letters.len()
    }

    /// For alphabetical order, in which an accent makes little difference.
    pub fn sort_key(&self) -> Vec<char> {
        Orthography::Plain.letters(&self.printed.to_lowercase())
    }
}

/// How a section writes its words.
#[derive(Debug, Clone)]
pub struct Lettering {
    pub orthography: Orthography,
    is_lower: bool,
    language: LanguageIdentifier,
}

impl Lettering {
    pub fn new(words: &Words, is_lower: bool) -> Self {
        let language = words.tag.clone().unwrap_or(LanguageIdentifier::UNKNOWN);
        Self { orthography: Orthography::of_language(words.language()), is_lower, language }
    }

    pub fn language(&self) -> &str {
        self.language.language.as_str()
    }

    /// Greek capitals drop their accents, whatever the book's language is.
    pub fn cased(&self, text: &str) -> String {
        let greek = langid!("el");
        let language = if text.contains(is_greek) { &greek } else { &self.language };
        match self.is_lower {
            true => CaseMapper::new().lowercase_to_string(text, language).into_owned(),
            false => CaseMapper::new().uppercase_to_string(text, language).into_owned(),
        }
    }

    /// Whether a list's capitals mean something: on German nouns, or on a few names among small
    /// letters. Otherwise they are only how the list was typed.
    pub fn keeps_capitals_of<'a>(
        &self,
        words: impl ExactSizeIterator<Item = &'a str> + Clone,
    ) -> bool {
        let capitalised = words.clone().filter(|word| word.contains(char::is_uppercase)).count();
        let is_shouted = |word: &str| !word.contains(char::is_lowercase);
        (self.language() == "de" || capitalised * 2 < words.len())
            && !words.into_iter().any(is_shouted)
    }

    /// A word of a list, which may keep its capitals there though the grid has small letters.
    pub fn listed(&self, typed: &str, keeps_capitals: bool) -> Spelt {
        let (spelt, typed) = (self.spelt(typed), printable(typed));
        // A record names no language, so a Turkish I could not be read back from it.
        let can_keep = keeps_capitals && self.is_lower && typed.to_lowercase() == spelt.printed;
        if can_keep { Spelt { printed: typed, ..spelt } } else { spelt }
    }

    pub fn spelt(&self, typed: &str) -> Spelt {
        Spelt::new(self.cased(&printable(typed)), self.orthography)
    }
}

/// What a puzzle of any of the three kinds is made of.
#[derive(Debug, Clone)]
pub struct Contents {
    /// Empty for a list with no heading.
    pub topic: String,
    pub words: Vec<Word>,
    pub message: Option<Word>,
    pub orthography: Orthography,
}

impl Contents {
    pub fn heading(&self) -> Option<String> {
        Some(self.topic.clone()).filter(|topic| !topic.is_empty())
    }

    /// Its fields of a record. The orthography is named only where it makes a difference.
    pub fn fields(&self) -> Vec<OwnField> {
        let printed = Vec::from_iter(self.words.iter().map(|word| &word.printed));
        let mut fields = vec![OwnField::new("words", printed), OwnField::new("topic", &self.topic)];
        fields.extend(self.message.iter().map(|own| OwnField::new("message", &own.printed)));
        let is_plain = |word: &Word| {
            word.printed.is_ascii()
                || Orthography::Plain.letters(&word.printed)
                    == self.orthography.letters(&word.printed)
        };
        if !self.words.iter().chain(&self.message).all(is_plain) {
            fields.push(OwnField::new("spelling", self.orthography));
        }
        fields
    }

    pub fn provenance(&self) -> Provenance {
        let selection = self.words.iter().map(|word| hash_of(&word.letters));
        Provenance {
            topic: topic_hash(&self.topic),
            selection: selection.fold(0, u64::wrapping_add),
        }
    }
}

pub fn topic_hash(title: &str) -> u64 {
    hash::of_words(hash::words_in(title.as_bytes()))
}

/// Alike for capitals and small letters, so that a list in the other case is still a repeat.
pub fn hash_of<'a>(letters: impl IntoIterator<Item = &'a char>) -> u64 {
    const PRIME: u64 = 0x100_0000_01b3;
    let code = |letter: char| match letter.is_ascii() {
        true => letter.to_ascii_lowercase(),
        false => letter.to_lowercase().next().unwrap_or(letter),
    };
    let step = |hash: u64, &letter| (hash ^ u64::from(code(letter))).wrapping_mul(PRIME);
    hash::mix(letters.into_iter().fold(1, step))
}

/// A number that a grid of letters shares with its turns and reflections.
pub fn fingerprint(cells: &[char], GridSize { columns, rows }: GridSize) -> u64 {
    let ways = itertools::iproduct!([false, true], [false, true], [false, true]);
    let hashes = ways.map(|(is_transposed, is_flipped, is_mirrored)| {
        let at = move |row: usize, column: usize| {
            let row = if is_flipped { rows - 1 - row } else { row };
            &cells[row * columns + if is_mirrored { columns - 1 - column } else { column }]
        };
        let (lines, length) = if is_transposed { (columns, rows) } else { (rows, columns) };
        let line = move |line| {
            hash_of(
                (0..length)
                    .map(|place| if is_transposed { at(place, line) } else { at(line, place) }),
            )
        };
        hash::of_words((0..lines).map(line))
    });
    hashes.min().unwrap_or(0)
}

/// An effort, which is kept to a hundredth of a minute and is never 0.
pub fn minutes(seconds: f64) -> f64 {
    (seconds / 0.6).round().max(1.0) / 100.0
}
