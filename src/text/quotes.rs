//! Turning typewriter quotes into the quotation marks and apostrophes of a book's language.

use super::{Word, Words};
use crate::named::Named;
use std::ops::Range;

/// The words of a language file that say how it quotes.
const PUNCTUATION: [Word; 3] = [Word::DoubleQuotes, Word::SingleQuotes, Word::Elisions];
/// Stands between the opening and the closing mark in a language file.
pub const QUOTED: &str = "{text}";
const APOSTROPHE: &str = "’";
/// What a quote's neighbours are sought beyond: other quotes, and the signs of emphasis.
const TRANSPARENT: [char; 4] = ['"', '\'', '*', '_'];
const MOST_TRANSPARENT: usize = 8;
const OPENING_PUNCTUATION: &str = "([{¿¡";
const CLOSING_PUNCTUATION: &str = ")]}.,;:!?…";
const DASHES: &str = "-–—/";
/// A name that ends in one of these takes a bare apostrophe: `James' book`, `Fritz' Buch`.
const SIBILANTS: &str = "sxzßSXZ";

/// A stretch of a paragraph.
pub struct Fragment<'a> {
    pub text: &'a str,
    /// Its quotes stay as they were typed, as in code.
    pub is_literal: bool,
}

/// What a quote can be, to judge by its neighbours alone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stance {
    Opening,
    Closing,
    /// It closes a quotation, or else it stands for feet or inches, or makes a possessive.
    PerhapsClosing,
    /// It has spaces on both sides, or on neither.
    Either,
    Apostrophe,
    Straight,
}

impl Words {
    /// Curls the quotes in the words that the user wrote, except in those that give the marks.
    pub fn curl_own_words(&mut self) {
        let mut curled = self.overrides.clone();
        for (key, word) in &mut curled {
            if PUNCTUATION.iter().all(|mark| mark.name() != key) {
                for text in word.forms.values_mut().chain([&mut word.text]) {
                    *text = self.curled(text);
                }
            }
        }
        self.overrides = curled;
    }

    /// `text` with its quotes curled. A backslash before one keeps it straight.
    pub fn curled(&self, text: &str) -> String {
        let mut fragments = vec![];
        let mut start = 0;
        for (at, _) in text.match_indices('\\') {
            if text[at + 1..].starts_with(['"', '\'']) {
                fragments.push(Fragment { text: &text[start..at], is_literal: false });
                fragments.push(Fragment { text: &text[at + 1..at + 2], is_literal: true });
                start = at + 2;
            }
        }
        fragments.push(Fragment { text: &text[start..], is_literal: false });
        self.curled_fragments(&fragments).concat()
    }

    /// The text of each fragment with its quotes curled. A quotation may run over several.
    pub fn curled_fragments(&self, fragments: &[Fragment]) -> Vec<String> {
        let mut curler = Curler::new(fragments, self.get(Word::Elisions));
        for (quote, word) in [('"', Word::DoubleQuotes), ('\'', Word::SingleQuotes)] {
            curler.curl(quote, self.get(word).split_once(QUOTED).unwrap_or_default());
        }
        let mut printed = curler.characters.iter().zip(&curler.replacements);
        let curled = |fragment: &Fragment| {
            let mut text = String::new();
            for (&typed, replacement) in printed.by_ref().take(fragment.text.chars().count()) {
                match replacement {
                    Some(mark) => text += mark,
                    None => text.push(typed),
                }
            }
            text
        };
        fragments.iter().map(curled).collect()
    }
}

struct Curler<'a> {
    characters: Vec<char>,
    is_literal: Vec<bool>,
    /// What is printed in the place of each character, if that is not the character itself.
    replacements: Vec<Option<&'a str>>,
    /// The words that start with an apostrophe, without it, and with spaces between them.
    elisions: &'a str,
}

impl<'a> Curler<'a> {
    fn new(fragments: &[Fragment], elisions: &'a str) -> Self {
        let (characters, mut is_literal): (Vec<char>, Vec<bool>) = fragments
            .iter()
            .flat_map(|fragment| fragment.text.chars().map(|own| (own, fragment.is_literal)))
            .unzip();
        let mut start = 0;
        for word in characters.split(|character| character.is_whitespace()) {
            if let Some(address) = address_in(word) {
                is_literal[start..][address].fill(true);
            }
            start += word.len() + 1;
        }
        Self { replacements: vec![None; characters.len()], characters, is_literal, elisions }
    }

    /// Pairs the quotes of one sort, and puts these marks in their places.
    fn curl(&mut self, quote: char, (opening, closing): (&'a str, &'a str)) {
        let mut is_open = false;
        let quotes = self.stances(quote);
        let next = following(&quotes, |own| !matches!(own, Stance::Apostrophe | Stance::Straight));
        let next_sure = following(&quotes, |own| matches!(own, Stance::Opening | Stance::Closing));
        for (index, &(at, stance)) in quotes.iter().enumerate() {
            let has_partner = next[index].is_some_and(|next| next != Stance::Opening);
            let (opens, closes) = match stance {
                Stance::Opening => (quote == '"' || has_partner || self.starts_speech(at), false),
                Stance::Closing => (false, is_open || quote == '"'),
                Stance::PerhapsClosing => {
                    (false, is_open && next_sure[index] != Some(Stance::Closing))
                }
                Stance::Either => (!is_open && has_partner, is_open),
                Stance::Apostrophe | Stance::Straight => (false, false),
            };
            if opens || closes {
                is_open = opens;
                self.put_mark(at, if opens { opening } else { closing }, opens);
            } else if quote == '\'' && self.can_be_apostrophe(at, stance) {
                self.replacements[at] = Some(APOSTROPHE);
            }
        }
    }

    /// Each quote of one sort that may be curled.
    fn stances(&self, quote: char) -> Vec<(usize, Stance)> {
        let places = (0..self.characters.len())
            .filter(|&at| self.characters[at] == quote && !self.is_literal[at]);
        places.map(|at| (at, self.stance(at))).collect()
    }

    fn stance(&self, at: usize) -> Stance {
        let is_single = self.characters[at] == '\'';
        let before = neighbour(self.characters[..at].iter().rev());
        let after = neighbour(self.characters[at + 1..].iter());
        let follows_space = before.is_whitespace() || OPENING_PUNCTUATION.contains(before);
        let precedes_space = after.is_whitespace() || CLOSING_PUNCTUATION.contains(after);
        let starts_word = after.is_alphanumeric() || OPENING_PUNCTUATION.contains(after);
        if self.follows_figure(at) && (after.is_numeric() || after == 'x') {
            return Stance::Straight;
        }
        // A brace ends a placeholder, which stands for a word.
        if is_single && (before.is_alphanumeric() || before == '}') && starts_word {
            return Stance::Apostrophe;
        }
        if self.follows_figure(at) || (is_single && SIBILANTS.contains(before)) {
            return Stance::PerhapsClosing;
        }
        let is_opening = (follows_space && !precedes_space)
            || (DASHES.contains(before) && starts_word)
            || (follows_space && self.starts_ellipsis(at + 1));
        if is_opening {
            let is_elision = is_single && self.is_elision(at);
            return if is_elision { Stance::Apostrophe } else { Stance::Opening };
        }
        if is_single && self.ends_elision(at) {
            return Stance::Apostrophe;
        }
        let is_closing = !follows_space && (precedes_space || DASHES.contains(after));
        if is_closing { Stance::Closing } else { Stance::Either }
    }

    fn follows_figure(&self, at: usize) -> bool {
        self.characters[..at].last().is_some_and(|before| before.is_numeric())
    }

    fn starts_ellipsis(&self, at: usize) -> bool {
        matches!(self.characters[at..], ['…', ..] | ['.', '.', ..])
    }

    /// Whether the quote at `at` stands for the lost start of a word, as in `'90s` or `'tis`.
    fn is_elision(&self, at: usize) -> bool {
        let rest = &self.characters[at + 1..];
        let length = rest.iter().take_while(|letter| letter.is_alphanumeric()).count();
        let word = &rest[..length + usize::from(rest.get(length) == Some(&'\''))];
        let is_decade = matches!(word, ['0'..='9', '0', letter, ..] if letter.is_alphabetic());
        let word = String::from_iter(word).to_lowercase();
        (is_decade && !word.ends_with('\''))
            || self.elisions.split_whitespace().any(|known| known == word)
    }

    /// Whether the quote at `at` is the second of an elision's two, as in `rock 'n' roll`.
    fn ends_elision(&self, at: usize) -> bool {
        let start = self.characters[..at].iter().rposition(|letter| !letter.is_alphanumeric());
        start.is_some_and(|start| self.characters[start] == '\'' && self.is_elision(start))
    }

    /// A speech of several paragraphs is opened in each, and closed only in the last.
    fn starts_speech(&self, at: usize) -> bool {
        let starts_line = self.characters[..at].last().is_none_or(|&before| before == '\n');
        starts_line && neighbour(self.characters[at + 1..].iter()).is_uppercase()
    }

    fn can_be_apostrophe(&self, at: usize, stance: Stance) -> bool {
        match stance {
            Stance::Opening | Stance::Closing | Stance::Apostrophe => true,
            Stance::PerhapsClosing => !self.follows_figure(at),
            Stance::Either | Stance::Straight => false,
        }
    }

    /// A mark that brings its own space, as French ones do, replaces any that was typed inside it.
    fn put_mark(&mut self, at: usize, mark: &'a str, is_opening: bool) {
        self.replacements[at] = Some(mark);
        let inside = if is_opening { at.checked_add(1) } else { at.checked_sub(1) };
        let is_space = |&at: &usize| matches!(self.characters.get(at), Some(' ' | '\u{a0}'));
        if let Some(space) = inside.filter(is_space).filter(|_| mark.contains(char::is_whitespace))
        {
            self.replacements[space] = Some("");
        }
    }
}

/// For each quote, the first stance after it that is wanted.
fn following(quotes: &[(usize, Stance)], is_wanted: fn(Stance) -> bool) -> Vec<Option<Stance>> {
    let mut found = vec![None; quotes.len()];
    for (index, &(_, stance)) in quotes.iter().enumerate().skip(1).rev() {
        found[index - 1] = if is_wanted(stance) { Some(stance) } else { found[index] };
    }
    found
}

/// The first of `characters` that tells how a quote beside it stands. The text's end is a space.
fn neighbour<'a>(characters: impl Iterator<Item = &'a char>) -> char {
    let mut near = characters.take(MOST_TRANSPARENT);
    near.find(|character| !TRANSPARENT.contains(character)).copied().unwrap_or(' ')
}

/// The part of `word` that is a web or an email address, without the punctuation around it.
fn address_in(word: &[char]) -> Option<Range<usize>> {
    let start = word.iter().position(|letter| letter.is_alphanumeric())?;
    let end = word.iter().rposition(|letter| letter.is_alphanumeric())? + 1;
    let inner = String::from_iter(&word[start..end]);
    let has_path =
        inner.split_once('/').is_some_and(|(site, _)| site.ends_with(':') || is_site(site));
    let is_email = inner.split_once('@').is_some_and(|(_, site)| is_site(site));
    // In `?q="word"`, the last quote belongs to the address too.
    let ends_value = word.get(end).is_some_and(|quote| inner.contains(&format!("={quote}")));
    (has_path || is_email).then_some(start..end + usize::from(ends_value))
}

fn is_site(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, last)| last.starts_with(char::is_alphabetic))
}

#[cfg(test)]
mod tests {
    fn curled(language: &str, text: &str) -> String {
        let book = crate::testing::book(&format!("language = '{language}'")).unwrap();
        book.words.curled(text).replace('\u{a0}', "~")
    }

    #[test]
    fn each_language_has_its_own_marks_and_all_have_one_apostrophe() {
        for (language, wanted) in [
            ("en", "“a ‘b’ c’d”"),
            ("de", "„a ‚b‘ c’d“"),
            ("fr", "«~a “b” c’d~»"),
            ("es", "«a “b” c’d»"),
            ("it", "«a “b” c’d»"),
            ("pt", "“a ‘b’ c’d”"),
            ("nl", "“a ‘b’ c’d”"),
        ] {
            assert_eq!(curled(language, r#""a 'b' c'd""#), wanted);
        }
    }

    #[test]
    fn an_apostrophe_is_told_from_a_quotation_mark() {
        for (language, text, wanted) in [
            ("en", "the '90s and the players' '05 tour", "the ’90s and the players’ ’05 tour"),
            ("en", "rock 'n' roll, rock'n'roll", "rock ’n’ roll, rock’n’roll"),
            ("en", "'Tis 'fun', 'ello, '42' too", "’Tis ‘fun’, ’ello, ‘42’ too"),
            ("en", "'A speech that goes on", "‘A speech that goes on"),
            ("en", "{count}'s 1990's", "{count}’s 1990’s"),
            ("de", "'Hans' Buch' geht's", "‚Hans’ Buch‘ geht’s"),
            ("de", "'Rock 'n' Roll' und 'Haus'", "‚Rock ’n’ Roll‘ und ‚Haus‘"),
            ("fr", r#"l'été, l'"hiver""#, "l’été, l’«~hiver~»"),
            ("fr", r#"Il dit " oui ", puis "non"."#, "Il dit «~oui~», puis «~non~»."),
            ("it", "un po' dell'arte", "un po’ dell’arte"),
            ("nl", "'Naar 's-Hertogenbosch, 't is ver'", "‘Naar ’s-Hertogenbosch, ’t is ver’"),
            ("nl", "de letter 's'", "de letter ‘s’"),
        ] {
            assert_eq!(curled(language, text), wanted);
        }
    }

    #[test]
    fn punctuation_and_emphasis_may_stand_on_either_side() {
        for (text, wanted) in [
            (r#"("Go!") "'Hi,' he said"—"so""#, "(“Go!”) “‘Hi,’ he said”—“so”"),
            (r#""Wait—" *"now"* "**bold**" "...and""#, "“Wait—” *“now”* “**bold**” “...and”"),
            (r#""Volume 2" and "Top 10""#, "“Volume 2” and “Top 10”"),
        ] {
            assert_eq!(curled("en", text), wanted);
        }
    }

    #[test]
    fn measures_addresses_and_escaped_quotes_stay_straight() {
        for (text, wanted) in [
            (
                r#"6" x 9", 6"x9", 5'4" or 8' or " alone"#,
                r#"6" x 9", 6"x9", 5'4" or 8' or " alone"#,
            ),
            (r#""a 6" by 9" book""#, r#"“a 6" by 9" book”"#),
            (r#""He is 5'4"""#, r#"“He is 5'4"”"#),
            (
                r#""https://a.example/it's" o'neil@a.example"#,
                "“https://a.example/it's” o'neil@a.example",
            ),
            (r#"a.example/?q="b" he's/she's"#, r#"a.example/?q="b" he’s/she’s"#),
            (r#"\"a\" it\'s C:\x"#, r#""a" it's C:\x"#),
        ] {
            assert_eq!(curled("en", text), wanted);
        }
    }
}
