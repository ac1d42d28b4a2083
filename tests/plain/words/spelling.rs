//! From a word as it is printed to the letters of its cells.

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

/// `spelling` is as in a record: `german`, `spanish`, `exact`, or anything else to drop accents.
pub fn spelt(printed: &str, spelling: &str) -> Vec<char> {
    let mut letters = String::new();
    for letter in printed.nfc().filter(|letter| letter.is_alphanumeric()) {
        let small = letter.to_lowercase().next().unwrap();
        let bare = small.nfd().next().unwrap();
        let written = match (small, spelling) {
            ('ß', _) => "ss".into(),
            ('ς', _) => "σ".into(),
            ('ĳ', _) => "ij".into(),
            _ if ('α'..='ω').contains(&bare) => bare.into(),
            (_, "exact") | ('ñ', "spanish") => small.into(),
            ('ä' | 'ö' | 'ü', "german") => format!("{bare}e"),
            ('æ', _) => "ae".into(),
            ('œ', _) => "oe".into(),
            _ if bare.is_ascii() => bare.into(),
            _ => String::from(small),
        };
        letters += &if letter == small { written } else { written.to_uppercase() };
    }
    letters.chars().collect()
}

pub(super) fn spelling(record: &Value) -> &str {
    record["spelling"].as_str().unwrap_or("")
}

/// The letters of each of a record's `words`.
pub fn listed(record: &Value) -> Vec<Vec<char>> {
    let words = record["words"].as_array().unwrap().iter();
    let mut listed = Vec::from_iter(words.map(|word| word.as_str().unwrap().to_owned()));
    // In small letters, a list may keep the capitals of names, though the grid does not.
    if listed.iter().any(|word| word.contains(char::is_lowercase)) {
        listed.iter_mut().for_each(|word| *word = word.to_lowercase());
    }
    listed.iter().map(|word| spelt(word, spelling(record))).collect()
}
