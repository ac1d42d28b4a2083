//! How a printed word is spelt in a grid. An Ä among plain letters would give its word away.

use crate::named::named_enum;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

named_enum! {
    pub enum Orthography {
        /// Accents are dropped.
        Plain = "plain",
        /// Ä, Ö and Ü are AE, OE and UE.
        German = "german",
        /// Ñ is a letter of its own.
        Spanish = "spanish",
        /// Every accented Latin letter is a letter of its own, as in Polish or Swedish.
        Exact = "exact",
    }
}

impl Orthography {
    pub fn of_language(language: Option<&str>) -> Self {
        match language {
            Some("de") => Self::German,
            Some("es") => Self::Spanish,
            None | Some("en" | "fr" | "it" | "pt" | "nl") => Self::Plain,
            Some(_) => Self::Exact,
        }
    }

    /// A letter for each cell, in the case that `printed` has. Spaces and punctuation are left out.
    pub fn letters(self, printed: &str) -> Vec<char> {
        if printed.is_ascii() {
            return printed.chars().filter(char::is_ascii_alphanumeric).collect();
        }
        let mut letters = vec![];
        for letter in printed.nfc().filter(|&own| is_letter(own)) {
            match self.spelt_out(letter) {
                Some(pair) => letters.extend(pair.chars()),
                None => letters.push(self.without_accent(letter)),
            }
        }
        letters
    }

    fn spelt_out(self, letter: char) -> Option<&'static str> {
        Some(match (self, letter) {
            (_, 'ß') => "ss",
            (_, 'ẞ') => "SS",
            (_, 'ς') => "σ",
            (_, 'Ĳ') => "IJ",
            (_, 'ĳ') => "ij",
            (_, 'ﬁ') => "fi",
            (_, 'ﬂ') => "fl",
            (Self::Exact, _) => return None,
            (_, 'Æ') | (Self::German, 'Ä') => "AE",
            (_, 'æ') | (Self::German, 'ä') => "ae",
            (_, 'Œ') | (Self::German, 'Ö') => "OE",
            (_, 'œ') | (Self::German, 'ö') => "oe",
            (Self::German, 'Ü') => "UE",
            (Self::German, 'ü') => "ue",
            _ => return None,
        })
    }

    /// Only Latin and Greek letters lose theirs: Й is not an И with an accent.
    fn without_accent(self, letter: char) -> char {
        let base = letter.nfd().next().unwrap_or(letter);
        let is_kept = self == Self::Exact || (self == Self::Spanish && "Ññ".contains(letter));
        if is_greek(base) || (base.is_ascii() && !is_kept) { base } else { letter }
    }
}

/// Whether it takes a cell. The modifier letters are apostrophes and the like.
pub fn is_letter(character: char) -> bool {
    character.is_alphanumeric()
        && !is_combining_mark(character)
        && !('\u{2b0}'..='\u{2ff}').contains(&character)
}

pub fn is_greek(character: char) -> bool {
    ('\u{370}'..='\u{3ff}').contains(&character)
}

/// Whether it is a sign that a word cannot do without, but that cannot have a cell of its own, as
/// a Devanagari or Thai vowel. Accents, and the vowel points of Hebrew and Arabic, can be left out.
pub fn is_part_of_a_letter(character: char) -> bool {
    is_combining_mark(character) && ('\u{900}'..'\u{1ab0}').contains(&character)
}

#[cfg(test)]
#[test]
fn each_language_has_its_own_way_with_accents() {
    let spelt =
        |language, word| String::from_iter(Orthography::of_language(Some(language)).letters(word));
    assert_eq!(spelt("de", "GRÜNE SOẞE"), "GRUENESOSSE");
    assert_eq!(spelt("de", "füße"), "fuesse");
    assert_eq!(spelt("es", "PINGÜINO PEQUEÑO"), "PINGUINOPEQUEÑO");
    assert_eq!(spelt("fr", "HORS-D’ŒUVRE À NOËL"), "HORSDOEUVREANOEL");
    assert_eq!(spelt("en", "PIN\u{303}ATA & CAFÉ"), "PINATACAFE");
    assert_eq!(spelt("sv", "BLÅBÄR"), "BLÅBÄR");
    assert_eq!(spelt("en", "ЙОГУРТ"), "ЙОГУРТ");
    assert_eq!(spelt("el", "σκύλος"), "σκυλοσ");
    assert_eq!(spelt("he", "שָׁלוֹם"), "שלום");
}
