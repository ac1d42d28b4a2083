//! Breaking text into lines, whatever it is set in.

use std::ops::Range;
use unicode_bidi::{Direction, Level, get_base_direction};
use unicode_linebreak::{BreakOpportunity, linebreaks};

const SOFT_HYPHEN: char = '\u{ad}';
/// No line holds more bytes, so a huge word is never all shaped.
const LONGEST_LINE: usize = 2000;
/// No line holds more characters, so no more are tried when text is cut to fit.
const MOST_CHARACTERS: usize = 400;

/// A word is hyphenated only if the line would otherwise fill less than this share of its width.
const RAGGED_LINE: f32 = 0.9;
const MOST_HYPHENS_IN_A_ROW: usize = 2;
/// The fewest letters that stay before a hyphen, and that go after it.
const LEAST_PART: usize = 3;
const LONGEST_HYPHENATED: usize = 60;

/// The language whose rules split words.
#[derive(Debug, Clone, Copy, Hash)]
pub struct Hyphenation(hypher::Lang);

impl Hyphenation {
    /// None for a language that has no patterns built in.
    pub fn for_language(tag: &str) -> Option<Self> {
        hypher::Lang::from_iso(tag.as_bytes().try_into().ok()?).map(Self)
    }

    /// The byte offsets at which a word, with any punctuation around it, may be split.
    fn splits(self, piece: &str) -> Vec<usize> {
        let is_outside = |symbol: char| !symbol.is_alphanumeric();
        let start = piece.len() - piece.trim_start_matches(is_outside).len();
        let word = piece.trim_matches(is_outside);
        // An address, a code or an abbreviation would be misread with a hyphen in it.
        let is_plain = word.chars().all(char::is_alphabetic)
            && word.chars().skip(1).all(char::is_lowercase)
            && !piece.contains(['/', '@', '-', SOFT_HYPHEN]);
        if !is_plain || word.len() > LONGEST_HYPHENATED {
            return vec![];
        }
        let mut splits = vec![];
        let mut at = start;
        for syllable in hypher::hyphenate_bounded(word, self.0, LEAST_PART, LEAST_PART) {
            at += syllable.len();
            splits.push(at);
        }
        splits.pop();
        splits
    }
}

/// A stretch of the text that makes one line.
pub(super) struct Stretch {
    pub range: Range<usize>,
    /// It ends inside a word, so a hyphen is printed after it.
    pub has_hyphen: bool,
    pub direction: Level,
}

impl Stretch {
    /// The line that ends at a break. A soft hyphen is printed there, and nowhere else.
    fn ended(text: &str, range: Range<usize>, direction: Level) -> Self {
        let line = &text[range.clone()];
        let word = line.strip_suffix(SOFT_HYPHEN);
        let end = range.start + word.unwrap_or(line.trim_end()).len();
        Self { range: range.start..end, has_hyphen: word.is_some(), direction }
    }

    /// What it prints.
    pub fn text(&self, whole: &str) -> String {
        whole[self.range.clone()].to_owned() + if self.has_hyphen { "-" } else { "" }
    }
}

#[derive(Default)]
pub(super) struct Broken {
    pub lines: Vec<Stretch>,
    /// A word was too long for a line, and was cut.
    pub is_split: bool,
}

pub(super) struct Breaker<'a> {
    pub text: &'a str,
    pub hyphenation: Option<Hyphenation>,
    /// The share of the width that a line takes.
    pub fullness: &'a dyn Fn(&Stretch) -> f32,
}

/// The direction of the paragraph that `text` starts with, which its first letter sets.
fn direction_of(text: &str) -> Level {
    if get_base_direction(text) == Direction::Rtl { Level::rtl() } else { Level::ltr() }
}

/// The length in bytes of the longest start of `text` that `fits`; at least one character.
pub(super) fn longest_start(text: &str, fits: impl Fn(usize) -> bool) -> usize {
    let characters = text.char_indices().take(MOST_CHARACTERS);
    let ends: Vec<usize> = characters.map(|(at, symbol)| at + symbol.len_utf8()).collect();
    ends.get(ends.partition_point(|&end| fits(end)).saturating_sub(1)).copied().unwrap_or(0)
}

impl Breaker<'_> {
    pub fn broken(&self) -> Broken {
        let text = self.text.trim_end_matches(SOFT_HYPHEN);
        let mut broken = Broken::default();
        let mut direction = direction_of(text);
        // The line so far is from `start` to `end`, and the next word runs on to `next`.
        let mut start = 0;
        let mut end = 0;
        for (next, opportunity) in linebreaks(text) {
            let ends_paragraph = opportunity == BreakOpportunity::Mandatory;
            while start < next && !self.fits(&Stretch::ended(text, start..next, direction)) {
                let so_far = Stretch::ended(text, start..end.max(start), direction);
                let has_words = end > start;
                let recent = broken.lines.iter().rev().take_while(|line| line.has_hyphen);
                // Half a word would be a poor last line.
                let is_wanted = !has_words
                    || (!ends_paragraph
                        && (self.fullness)(&so_far) < RAGGED_LINE
                        && recent.count() < MOST_HYPHENS_IN_A_ROW);
                let hyphenated = is_wanted.then(|| self.hyphenated(&so_far, end..next));
                let line = match hyphenated.flatten() {
                    Some(line) => line,
                    None if has_words => {
                        broken.lines.push(so_far);
                        start = end;
                        continue;
                    }
                    None => {
                        broken.is_split = true;
                        self.cut(start..next, direction)
                    }
                };
                start = line.range.end;
                broken.lines.push(line);
            }
            end = next;
            if ends_paragraph {
                broken.lines.push(Stretch::ended(text, start..end, direction));
                direction = direction_of(&text[end..]);
                start = end;
            }
        }
        broken
    }

    fn fits(&self, line: &Stretch) -> bool {
        line.range.len() < LONGEST_LINE && (self.fullness)(line) <= 1.0
    }

    /// The longest line that goes on from `so_far` to a part of `word`, if any fits.
    fn hyphenated(&self, so_far: &Stretch, word: Range<usize>) -> Option<Stretch> {
        let start = so_far.range.start;
        let is_in_an_address = self.text[..word.start].ends_with(['/', '.', '-']);
        if is_in_an_address || word.len() > LONGEST_LINE {
            return None;
        }
        let splits = self.hyphenation?.splits(&self.text[word.clone()]);
        let ends = splits.into_iter().rev().map(|split| word.start + split);
        ends.filter(|&end| end > start)
            .map(|end| Stretch { range: start..end, has_hyphen: true, ..*so_far })
            .find(|line| self.fits(line))
    }

    /// As much of a word as fits, and at least one character.
    fn cut(&self, word: Range<usize>, direction: Level) -> Stretch {
        let start = word.start;
        let line = |length| Stretch { range: start..start + length, has_hyphen: false, direction };
        line(longest_start(&self.text[word], |length| self.fits(&line(length))))
    }
}
