//! What stands for a value on the page.

use crate::draw::Picture;
use crate::named::named_enum;
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

#[derive(Debug, Clone, PartialEq, Hash)]
pub enum Symbols {
    Digits,
    Letters,
    Shapes,
    Word(Arc<Spelling>),
    /// The letters and digits of a ringed message, and others to make up the number.
    Characters(Arc<Spelling>),
    Pictures(PictureSet),
    OwnPictures(OwnPictures),
}

/// The letters that make one line of an answer spell a word.
#[derive(Debug, PartialEq, Hash)]
pub struct Spelling {
    /// For each value, from 1 up.
    letters: Vec<char>,
    /// The values, in the order in which their letters are listed.
    listed: Vec<u8>,
    /// The first and the last place of that line; none in a puzzle that is only an example.
    pub ends: Option<[usize; 2]>,
}

impl Spelling {
    pub fn new(letters: Vec<char>, ends: Option<[usize; 2]>) -> Self {
        let mut listed: Vec<u8> = (1..=letters.len() as u8).collect();
        // An accented letter follows its plain one.
        listed.sort_by_cached_key(|&value| {
            Vec::from_iter([letters[usize::from(value - 1)]].into_iter().nfd())
        });
        Self { letters, listed, ends }
    }

    /// Lists the letters backwards if the alphabet would spell `word`, as it does ALMOST.
    pub fn hiding(mut self, word: &[char]) -> Self {
        if self.listed.iter().map(|&value| &self.letters[usize::from(value - 1)]).eq(word) {
            self.listed.reverse();
        }
        self
    }
}

named_enum! {
    /// The built-in pictures.
    pub enum PictureSet {
        Animals = "animals",
        Fruit = "fruit",
        Vehicles = "vehicles",
    }
}

/// The user's pictures, one for each value.
#[derive(Debug, Clone, Hash)]
#[allow(clippy::derived_hash_with_manual_eq, reason = "only a cache hashes it, and never compares")]
pub struct OwnPictures {
    /// In the ink of the pages.
    pub printed: Arc<[Arc<Picture>]>,
    /// For the cover.
    pub in_colour: Arc<[Arc<Picture>]>,
}

impl PartialEq for OwnPictures {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = self.printed.iter().zip(other.printed.iter());
        self.printed.len() == other.printed.len() && pairs.all(|(own, other)| own.is_same_as(other))
    }
}

impl PictureSet {
    /// Its characters in the picture font. Small grids take the first, so those differ the most.
    pub fn characters(self) -> [char; Symbols::MOST_DRAWN] {
        match self {
            PictureSet::Animals => ['🐱', '🐟', '🐢', '🦋', '🐌', '🦀', '🐘', '🦆', '🐰'],
            PictureSet::Fruit => ['🍎', '🍌', '🍇', '🍐', '🍒', '🍉', '🍓', '🍍', '🥝'],
            PictureSet::Vehicles => ['🚗', '⛵', '✈', '🚲', '🚂', '🚁', '🚀', '🚌', '🚜'],
        }
    }
}

impl Symbols {
    /// How many shapes there are, and how many pictures in a built-in set.
    pub const MOST_DRAWN: usize = 9;

    /// Those of a word puzzle that has no word, to plan a page or show the rules with.
    pub fn any_word(size: usize) -> Self {
        Symbols::Word(Arc::new(Spelling::new(('A'..='Z').take(size).collect(), None)))
    }

    /// Those of a puzzle with rings that give no message away, to plan a page or show the rules with.
    pub fn any_characters(size: usize, are_digits: bool) -> Self {
        let first = if are_digits { 1 } else { 10 };
        let characters = (first..).map_while(|value| char::from_digit(value, 36)).take(size);
        Symbols::Characters(Arc::new(Spelling::new(
            characters.map(|own| own.to_ascii_uppercase()).collect(),
            None,
        )))
    }

    /// Whether there is one for each of so many values.
    pub fn are_enough_for(&self, values: usize) -> bool {
        match self {
            Symbols::Digits | Symbols::Letters => true,
            Symbols::Shapes | Symbols::Pictures(_) => values <= Self::MOST_DRAWN,
            Symbols::Word(spelling) | Symbols::Characters(spelling) => {
                values <= spelling.letters.len()
            }
            Symbols::OwnPictures(pictures) => values <= pictures.printed.len(),
        }
    }

    /// These symbols for a cover, which is in colour whatever the pages are.
    pub fn in_colour(&self) -> Self {
        match self {
            Symbols::OwnPictures(own) => {
                Symbols::OwnPictures(OwnPictures { printed: own.in_colour.clone(), ..own.clone() })
            }
            other => other.clone(),
        }
    }

    pub fn are_pictures(&self) -> bool {
        matches!(self, Symbols::Pictures(_) | Symbols::OwnPictures(_))
    }

    pub fn are_drawn(&self) -> bool {
        self.are_pictures() || *self == Symbols::Shapes
    }

    /// Whether a puzzle must show them all, since one that is not given could not be guessed.
    pub fn need_a_legend(&self) -> bool {
        !matches!(self, Symbols::Digits | Symbols::Letters)
    }

    /// How a value is written, in a cell or a sentence; none if it has to be drawn.
    pub fn text(&self, value: u8) -> Option<String> {
        let index = usize::from(value - 1);
        match self {
            Symbols::Digits => Some(value.to_string()),
            Symbols::Letters => Some(char::from(b'A' + value - 1).into()),
            Symbols::Word(spelling) | Symbols::Characters(spelling) => {
                Some(spelling.letters[index].into())
            }
            Symbols::Pictures(set) => Some(set.characters()[index].into()),
            Symbols::Shapes | Symbols::OwnPictures(_) => None,
        }
    }

    /// `values` as they are listed. A word's letters go by the alphabet, which gives nothing away.
    pub fn in_order(&self, values: impl IntoIterator<Item = u8>) -> Vec<u8> {
        let mut values: Vec<u8> = values.into_iter().collect();
        if let Symbols::Word(spelling) | Symbols::Characters(spelling) = self {
            values.sort_by_key(|value| spelling.listed.iter().position(|listed| listed == value));
        }
        values
    }
}
