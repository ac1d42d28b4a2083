//! Whether lines hold clues, and where each line's word ends.

use super::cell::*;
use super::{Clues, Fault};
use crate::error::quoted;

/// These join a word to its clue, or a title to its words. They never part the words of a list.
pub const MARKS: [char; 6] = [':', '：', '=', '—', '–', '-'];

/// The marks and list separators in `text`, with their offsets.
pub fn separators(text: &str) -> impl Iterator<Item = (usize, char)> {
    outside_quotes(text).filter(|&(at, symbol)| {
        let (before, after) = (&text[..at], &text[at + symbol.len_utf8()..]);
        let is_in_number =
            before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
        let is_spaced =
            before.ends_with(char::is_whitespace) || after.starts_with(char::is_whitespace);
        match symbol {
            '-' | '–' => at > 0 && is_spaced,
            _ => LIST_SEPARATORS.contains(&symbol) || MARKS.contains(&symbol) && !is_in_number,
        }
    })
}

fn cut(text: &str, (at, symbol): (usize, char)) -> (&str, &str) {
    let (before, after) = (&text[..at], &text[at + symbol.len_utf8()..]);
    // The mark may be inside the emphasis, as in `**cat:** A pet`.
    let (before, after) =
        before.strip_prefix("**").zip(after.strip_prefix("**")).unwrap_or((before, after));
    (before.trim_end_matches(symbol).trim(), after.trim_start_matches(symbol).trim())
}

/// What stands before and after the first separator, if that is a mark.
pub fn at_mark(text: &str) -> Option<(&str, &str)> {
    let first = separators(text).next().filter(|(_, symbol)| MARKS.contains(symbol));
    first.map(|first| cut(text, first))
}

/// Whether `pairs` are titles with their words, and not words with their clues. It is `None` if
/// they could be either.
pub fn are_topics(pairs: &[(&str, &str)], clues: Clues) -> Option<bool> {
    let (mut lists, mut twos, mut singles, mut prose, mut longest) = (0, 0, 0, 0, 0);
    for &(head, tail) in pairs {
        let parts = pieces(tail);
        // "Small, striped" is written as a sentence is.
        let is_sentence = (parts.len() == 2 || case(head) == Case::Small)
            && parts.len() < 6
            && parts.split_first().is_some_and(|(first, rest)| stands_out(first, rest.to_vec()));
        if is_list(tail) && !is_sentence {
            (lists, longest) = (lists + 1, longest.max(parts.len()));
        } else if is_sentence || parts.iter().any(|part| is_prose(part)) {
            prose += 1;
        } else if parts.len() == 2 {
            twos += 1;
        } else {
            singles += 1;
        }
    }
    let unsure = (clues == Clues::Needed).then_some(false);
    let may_be_synonyms =
        lists == 0 && pairs.len() > 1 && most(pairs, |own| case(own.0) == Case::Small);
    match prose == 0 && lists + twos >= singles.max(1) {
        true if may_be_synonyms => unsure,
        true => Some(true),
        false if longest >= 6 => None,
        false if lists >= (prose + singles).max(1) => unsure,
        false => Some(false),
    }
}

/// Whether each of `these` looks, on the whole, far more like a clue than its fellow in `those`.
pub fn outweigh(these: &[&str], those: &[&str]) -> bool {
    let total = |texts: &[&str]| texts.iter().map(|text| weight(text)).sum::<usize>();
    total(these) >= total(those) + (these.len() * 2 / 3).max(3)
}

/// Whether rows of two or more cells are words with clues. It is `None` for pairs of bare words.
pub fn are_clued(rows: &[Vec<&str>], clues: Clues) -> Option<bool> {
    let has_clue = |row: &Vec<&str>| match (is_prose(row[0]), is_prose(row[1])) {
        (false, true) => row.len() < 6,
        (true, _) => row.len() <= 3 && !is_prose(row[row.len() - 1]),
        _ => false,
    };
    if let [row] = rows {
        // One line is far more often a list, so its clue must be written as a sentence is.
        let is_small = |cell: &&str| case(cell) == Case::Small;
        return Some(has_clue(row) && !row.iter().all(is_small) && row[2..].iter().all(is_small));
    }
    let column = |at: usize| rows.iter().map(|row| row[at]).collect::<Vec<_>>();
    let (first, second) = (column(0), column(1));
    // Under two titles, one column may be of phrases, but the titles would not differ so.
    let leans = |clues: &[&str], words: &[&str]| {
        outweigh(clues, words) && weight(clues[0]) > weight(words[0])
    };
    if rows.iter().filter(|row| has_clue(row)).count() * 2 >= rows.len().max(1) {
        Some(true)
    } else if !most(rows, |row| row.len() == 2) {
        Some(false)
    } else if clues == Clues::Needed || leans(&first, &second) || leans(&second, &first) {
        Some(true)
    } else {
        (rows.len() < 3).then_some(false)
    }
}

pub fn unsure(line: usize, text: &str, hint: &str) -> Fault {
    let message = format!("cannot tell whether {} is a word with its clue", quoted(text));
    let clue_hint = "if it is, write each as `cat: \"A small pet\"`, or give a spreadsheet the \
                     first row `Word`, `Clue`";
    Fault::new(line, message, &[clue_hint, hint])
}

/// How the lines of a list part their words from their clues.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// A line is words, unless a mark gives it a clue.
    Words,
    /// A line is one word, unless a mark or a tab gives it a clue.
    Items,
    /// At `usual`, or in a line that lacks it, at a mark or a tab.
    Separator {
        usual: char,
        is_clue_first: bool,
    },
    AfterCapitals,
    AfterFirstWord,
}

impl Layout {
    /// It is `None` if the lines may hold clues and may not.
    pub fn of_lines(lines: &[&str], clues: Clues) -> Option<Self> {
        if let Some(layout) = Self::spaced(lines, clues) {
            return Some(layout);
        }
        let marked = lines.iter().filter(|line| at_mark(line).is_some()).count();
        let rows = lines.iter().filter(|line| at_mark(line).is_none()).map(|line| pieces(line));
        let rows: Vec<_> = rows.filter(|row| row.len() > 1).collect();
        let is_clued = if marked > 0 && marked >= rows.len() {
            true
        } else {
            // A few commas in a list of one word to a line are no sign of clues.
            (rows.len() * 2 >= lines.len() || most(&rows, |row| is_prose(row[1])))
                && are_clued(&rows, clues)?
        };
        if is_clued {
            return Some(Self::separated(lines));
        }
        let is_bare_prose = |line: &&&str| is_prose(line) && unquoted(line) == **line;
        let prose = lines.iter().filter(is_bare_prose).count();
        (lines.len() < 2 || !rows.is_empty() || prose * 2 < lines.len()).then_some(Self::Words)
    }

    /// Each item is one entry, so a comma in it parts nothing but a plain clue.
    pub fn of_items(items: &[&str], clues: Clues) -> Self {
        let has_clue = |item: &&str| {
            separators(item).any(|(_, symbol)| MARKS.contains(&symbol) || "\t|".contains(symbol))
                || pieces(item).get(1).is_some_and(|piece| is_prose(piece))
        };
        let layout = if most(items, has_clue) { Self::separated(items) } else { Self::Items };
        // A tab is where the spec itself has parted a word from its clue.
        let has_tabs = items.iter().any(|item| item.contains('\t'));
        Self::spaced(items, clues).filter(|_| !has_tabs).unwrap_or(layout)
    }

    /// Where no clue is needed, a few lines such as `Kate - Tom` among plain ones have none.
    pub fn has_clues(self, lines: &[&str], clues: Clues) -> bool {
        clues == Clues::Needed || most(lines, |line| self.split(line).is_some())
    }

    /// For lines such as `CAT A small pet`.
    fn spaced(lines: &[&str], clues: Clues) -> Option<Self> {
        let (is_needed, are_several) = (clues == Clues::Needed, lines.len() > 1);
        let fits = |layout: Self, is_clue: &dyn Fn(&str) -> bool| {
            most(lines, |line| {
                let Some((word, clue)) = layout.at_space(line) else { return false };
                let is_parted = separators(word).next().is_some()
                    || clue.starts_with(MARKS)
                    || clue.starts_with(LIST_SEPARATORS);
                unquoted(line) == *line && !is_parted && is_clue(clue)
            })
        };
        // Two words to a line, as in "ice cream", are more likely to have no clue at all.
        let is_phrase = |clue: &str| are_several && weight(clue) > 0;
        if fits(Self::AfterCapitals, &|clue| is_needed || is_phrase(clue) || is_prose(clue)) {
            return Some(Self::AfterCapitals);
        }
        let is_unparted = lines.iter().all(|line| separators(line).next().is_none());
        // A capital on the second word shows where a clue starts, unless it is a name's.
        let is_small = most(lines, |line| case(line) == Case::Small);
        let is_clue = |clue: &str| {
            is_small && case(clue) != Case::Small && is_prose(clue) || is_needed && is_phrase(clue)
        };
        (is_unparted && fits(Self::AfterFirstWord, &is_clue)).then_some(Self::AfterFirstWord)
    }

    fn separated(lines: &[&str]) -> Self {
        let layout = |is_clue_first: bool| {
            let nearest = |line: &&str| match is_clue_first {
                true => separators(line).last(),
                false => separators(line).next(),
            };
            let found: Vec<char> = lines.iter().filter_map(nearest).map(|own| own.1).collect();
            let count = |symbol: &char| found.iter().filter(|&own| own == symbol).count();
            let usual = MARKS.into_iter().chain(LIST_SEPARATORS).rev().max_by_key(count);
            Self::Separator { usual: usual.unwrap_or(':'), is_clue_first }
        };
        let words = |layout: Self| -> Vec<&str> {
            lines.iter().filter_map(|line| layout.split(line)).map(|(word, _)| word).collect()
        };
        let (word_first, clue_first) = (layout(false), layout(true));
        if outweigh(&words(word_first), &words(clue_first)) { clue_first } else { word_first }
    }

    /// The word and the clue, if `line` has both.
    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        let Self::Separator { usual, is_clue_first } = self else {
            let at_tab = || line.split_once('\t').filter(|_| self == Self::Items);
            return self.at_space(line).or_else(|| at_mark(line)).or_else(at_tab);
        };
        let nearest = |test: &dyn Fn(char) -> bool| {
            let mut found = separators(line).filter(|&(_, symbol)| test(symbol));
            if is_clue_first { found.last() } else { found.next() }
        };
        let found = nearest(&|symbol| symbol == usual || symbol == '\t');
        let (before, after) = cut(line, found.or_else(|| nearest(&|own| MARKS.contains(&own)))?);
        Some(if is_clue_first { (after, before) } else { (before, after) })
    }

    fn at_space(self, line: &str) -> Option<(&str, &str)> {
        let words = line.split_inclusive(char::is_whitespace);
        let length: usize = match self {
            Self::AfterCapitals => {
                words.take_while(|word| case(word) == Case::Capitals).map(str::len).sum()
            }
            Self::AfterFirstWord => words.take(1).map(str::len).sum(),
            _ => 0,
        };
        let (word, clue) = line.split_at(length);
        (!word.is_empty() && !clue.is_empty()).then(|| (word.trim(), clue.trim()))
    }
}
