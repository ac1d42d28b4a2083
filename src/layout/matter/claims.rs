//! Warnings of a count or a year in the user's own words that the book no longer has.

use super::openings;
use crate::error::quoted;
use crate::finding::{Finding, Subject};
use crate::layout::manuscript::Manuscript;
use crate::named::{Named, counted};
use crate::spec::{Book, BookKey, BuiltInPage, SectionKey, Wording};
use crate::text::Word;
use std::ops::RangeInclusive;

/// A number among these is likely to be a year, and not a count.
const YEARS: RangeInclusive<usize> = 1900..=2100;
/// "One step at a time" and "Two Grids, One Key" count no puzzles.
const LEAST_IN_WORDS: usize = 3;
const LEAST_IN_A_HEADING: usize = 10;

/// A gift's title often counts these: "Forty Years", or "80 Today".
const ANNIVERSARIES: [&str; 8] = ["years", "today", "jahre", "ans", "años", "anni", "anos", "jaar"];

const UNITS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

pub fn false_claims(manuscript: &Manuscript) -> Vec<Finding> {
    let book = &manuscript.book;
    let all = manuscript.one_copy();
    let of_book = book.claims().filter_map(|own| {
        Some(in_wording(book, own, wrong_count(manuscript, &own.text, all, "book")?))
    });
    let of_sections = manuscript.first_copy().iter().filter_map(|section| {
        let own = &book.sections[section.index];
        let title = own.title.as_ref()?;
        // A small number in a heading is more likely a size, or a count of stars.
        leading_number(title).filter(|&number| number >= LEAST_IN_A_HEADING)?;
        let message = wrong_count(manuscript, title, &section.puzzles, "section")?;
        let warning = Finding::warning("wording", own.remedy(SectionKey::Title), message);
        Some(warning.about(Subject::Section(own.index)))
    });
    let years = manuscript.years(all);
    let is_outdated =
        |own: &&Wording| years.as_ref().is_some_and(|years| has_only_other_years(&own.text, years));
    let of_years = book.own_titles().filter(is_outdated).map(|own| in_wording(book, own, format!(
        "{} has another year than the book's dates: if they should agree, write {{year}} in its place",
        quoted(own.text.trim())
    )));
    let mut warnings = Vec::from_iter(of_book.chain(of_sections).chain(of_years));
    warnings.sort_by(|one, other| one.message.cmp(&other.message));
    warnings.dedup_by(|one, other| one.message == other.message);
    warnings
}

fn in_wording(book: &Book, wording: &Wording, message: String) -> Finding {
    let is_it = |own: &Wording| std::ptr::eq(own, wording);
    let subject = if book.texts.introduction.iter().any(is_it) {
        Subject::Matter(BuiltInPage::Introduction.name().into())
    } else if book.texts.title.iter().chain(&book.texts.subtitle).any(is_it) {
        Subject::Title
    } else {
        Subject::Cover
    };
    let remedy = book.remedy_at(&wording.origin).unwrap_or(BookKey::Title.into());
    Finding::warning("wording", remedy, message).about(subject)
}

/// `text` is about `puzzles`, which are those of the book or of a section, as `whole` says.
fn wrong_count(
    manuscript: &Manuscript,
    text: &str,
    puzzles: &[usize],
    whole: &str,
) -> Option<String> {
    let (number, count) = (leading_number(text)?, puzzles.len());
    let mut words = text.split_whitespace();
    let is_at_least = words.next()?.ends_with('+');
    let noun = manuscript.book.words.get(Word::Puzzles).to_lowercase();
    let next = words.next().unwrap_or("").to_lowercase();
    let counts_puzzles = next == noun;
    let is_own_year = manuscript.years(puzzles).is_some_and(|years| years.contains(&number));
    // "Seven favourites" and "4 levels" can be true of a book too.
    let others = [manuscript.kinds().len(), openings::level_rows(manuscript, puzzles).len()];
    let is_true = number == count
        || ANNIVERSARIES.contains(&next.trim_end_matches(|own: char| !own.is_alphabetic()))
        || (is_at_least && number < count)
        || (!counts_puzzles && number > 1 && others.contains(&number))
        || (YEARS.contains(&number) && (is_own_year || !counts_puzzles));
    (!is_true).then(|| format!(
        "{} starts with {number}, and the {whole} has {}: if they should agree, write {{count}} in its place",
        quoted(text.trim()),
        counted(count, "puzzle")
    ))
}

fn has_only_other_years(text: &str, own: &RangeInclusive<usize>) -> bool {
    let numbers = text.split(|symbol: char| !symbol.is_ascii_digit()).flat_map(str::parse);
    let years: Vec<usize> = numbers.filter(|number| YEARS.contains(number)).collect();
    !years.is_empty() && !years.iter().any(|year| own.contains(year))
}

/// The number of things that a text starts by counting.
fn leading_number(text: &str) -> Option<usize> {
    // Stars are a blurb's emphasis.
    let text = text.replace('*', "").to_lowercase();
    let words: Vec<&str> = text.split_whitespace().collect();
    in_figures(&words).or_else(|| in_english(&words).filter(|&number| number >= LEAST_IN_WORDS))
}

/// `200`, `1,000` or `1 000`, but not the `1.` of a list or the size in `16 x 16`.
fn in_figures(words: &[&str]) -> Option<usize> {
    let (first, rest) = words.split_first()?;
    let is_digits =
        |group: &str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit());
    let is_thousands = |group: &str| group.len() == 3 && is_digits(group);
    let mut groups: Vec<&str> = first.trim_end_matches('+').split([',', '.', '\'', '’']).collect();
    let spaced = rest.iter().take_while(|word| is_thousands(word)).count();
    groups.extend(&rest[..spaced]);
    let is_a_count = is_digits(groups[0])
        && groups[1..].iter().all(|group| is_thousands(group))
        && !["x", "×", "by"].contains(rest.get(spaced)?);
    groups.concat().parse().ok().filter(|_| is_a_count)
}

/// `sixty`, `a thousand` or `three hundred and sixty-five`.
fn in_english(words: &[&str]) -> Option<usize> {
    let place = |names: &str, word: &str| names.split(' ').position(|name| name == word);
    let (mut thousands, mut rest) = (0usize, 0usize);
    for (index, word) in words.iter().flat_map(|word| word.split('-')).enumerate() {
        match (word, place(UNITS, word), place(TENS, word)) {
            (_, Some(unit), _) => rest += unit + 1,
            (_, _, Some(ten)) => rest += (ten + 2) * 10,
            ("hundred", ..) => rest = rest.max(1).checked_mul(100)?,
            ("thousand", ..) => (thousands, rest) = (rest.max(1).checked_mul(1000)?, 0),
            ("a", ..) if index == 0 => {}
            ("and", ..) if index > 0 => {}
            _ => return thousands.checked_add(rest),
        }
    }
    None
}

#[cfg(test)]
#[test]
fn a_leading_count_is_read_in_figures_and_in_words() {
    for (text, number) in [
        ("200 Sudoku", Some(200)),
        ("1,000 Sudoku", Some(1000)),
        ("1.000 Rätsel", Some(1000)),
        ("1\u{202f}000 grilles", Some(1000)),
        ("**60** puzzles", Some(60)),
        ("Sixty puzzles", Some(60)),
        ("A thousand puzzles", Some(1000)),
        ("Three hundred and sixty-five days", Some(365)),
        ("One technique at a time", None),
        ("A Sudoku a Day", None),
        ("1. Read the rules", None),
        ("16 x 16 Sudoku", None),
        ("9x9 Sudoku", None),
        ("100+ puzzles", Some(100)),
        ("Seven favourites", Some(7)),
        ("7", None),
    ] {
        assert_eq!(leading_number(text), number, "{text}");
    }
}
