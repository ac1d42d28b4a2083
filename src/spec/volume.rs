//! A volume's number, in digits or Roman numerals, wherever a text gives one.

use std::ops::Range;

/// A number after one of these is a volume's, in the built-in languages.
const VOLUME_WORDS: [&str; 15] = [
    "volume", "vol", "book", "part", "issue", "no", "band", "teil", "volumen", "tomo", "libro",
    "livro", "tome", "livre", "deel",
];

/// Without D and M, which would make numbers of words such as MIX.
const NUMERALS: [(usize, &str); 9] = [
    (100, "C"),
    (90, "XC"),
    (50, "L"),
    (40, "XL"),
    (10, "X"),
    (9, "IX"),
    (5, "V"),
    (4, "IV"),
    (1, "I"),
];
const LARGEST_ROMAN: usize = 399;

/// A text with a volume's number in it.
pub struct VolumeText<'a> {
    pub number: usize,
    text: &'a str,
    span: Range<usize>,
}

impl<'a> VolumeText<'a> {
    /// A cover's `volume`, which may be the number alone. None for a word such as `Winter`.
    pub fn of_cover(text: &'a str) -> Option<Self> {
        match &words(text)[..] {
            [only] => Self::at(text, only.clone()),
            _ => Self::in_title(text),
        }
    }

    /// The number in a text such as `Sudoku, Vol. 2`.
    pub fn in_title(text: &'a str) -> Option<Self> {
        words(text).windows(2).find_map(|pair| {
            let is_named = VOLUME_WORDS.contains(&text[pair[0].clone()].to_lowercase().as_str());
            // Not as in `Big Book: 200`, `Big Book 200 Puzzles` or `Big Book 2027`.
            let is_joined = text[pair[0].end..pair[1].start].trim_matches(['.', ' ']).is_empty();
            let rest = &text[pair[1].end..];
            let goes_on = rest.trim_start().starts_with(char::is_alphanumeric)
                || rest.chars().nth(1).is_some_and(|next| next.is_ascii_digit());
            let volume = Self::at(text, pair[1].clone()).filter(|own| own.number < 1000);
            volume.filter(|_| is_named && is_joined && !goes_on)
        })
    }

    fn at(text: &'a str, span: Range<usize>) -> Option<Self> {
        let word = &text[span.clone()];
        let in_digits = word.parse::<u16>().ok().map(usize::from);
        let in_numerals = || (1..LARGEST_ROMAN).find(|&own| roman(own).eq_ignore_ascii_case(word));
        Some(Self { number: in_digits.or_else(in_numerals)?, text, span })
    }

    /// The text with another number, written in the same way.
    pub fn renumbered(&self, number: usize) -> String {
        let old = &self.text[self.span.clone()];
        let new = if old.starts_with(|symbol: char| symbol.is_ascii_digit()) {
            format!("{number:0width$}", width = old.len())
        } else if old.starts_with(char::is_lowercase) {
            roman(number).to_lowercase()
        } else {
            roman(number)
        };
        [&self.text[..self.span.start], &new, &self.text[self.span.end..]].concat()
    }
}

/// Where each run of letters and digits is.
fn words(text: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = vec![];
    for (start, symbol) in text.match_indices(char::is_alphanumeric) {
        match spans.last_mut().filter(|last| last.end == start) {
            Some(last) => last.end += symbol.len(),
            None => spans.push(start..start + symbol.len()),
        }
    }
    spans
}

fn roman(mut number: usize) -> String {
    let mut text = String::new();
    for (value, numeral) in NUMERALS {
        text += &numeral.repeat(number / value);
        number %= value;
    }
    text
}
