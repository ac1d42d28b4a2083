//! The one rule for a line that no format has read: it is reported, unless it is plainly a title.
//!
//! A title is words, with a few figures among them: `Puzzle 12, 9x9, 2026-12-25`. What is not known
//! to be harmless is never passed over, so a form that nobody foresaw is an error and not a loss.

use super::ruling;

/// The most numbers that a title can have with no word between them. Every puzzle has more clues,
/// and nearly every grid has more in any two of its rows.
pub const MOST_NUMBERS_IN_A_ROW: usize = 3;
const LONGEST_TITLE: usize = 4096;
const MOST_NUMBERS: usize = 12;
/// The longest run of letters and digits that can be a word. A longer one may encode a puzzle.
const MOST_LETTERS: usize = 32;
const FIRST_IDEOGRAPH: char = '\u{2e80}';

#[derive(PartialEq)]
pub enum TitleKind {
    Worded,
    /// A line with no word, such as `- 12 -`, and its number of figures. Adjacent lines are added up.
    Figures(usize),
}

/// The sort of title that `text` is. It must be one both with its markup and without.
pub fn of(text: &str) -> Option<TitleKind> {
    let text = Some(text).filter(|text| text.len() <= LONGEST_TITLE)?;
    as_it_stands(text).and_then(|_| as_it_stands(&without_markup(text)))
}

fn as_it_stands(text: &str) -> Option<TitleKind> {
    let (links, others): (Vec<&str>, Vec<&str>) = text.split(' ').partition(|word| is_link(word));
    let others = others.join(" ");
    let is_code = |run: &str| {
        // A link with a space typed into it leaves such a path.
        let is_path = run.matches('/').count() > 2 && run.contains(char::is_numeric);
        is_path || run.bytes().filter(u8::is_ascii_alphanumeric).count() > MOST_LETTERS
    };
    if others.split(is_gap).any(is_code) || !links.iter().all(|link| is_plain_address(link)) {
        return None;
    }
    let stretches = between_words(&others);
    let has_words = stretches.len() > 1;
    let is_total = text.to_lowercase().starts_with("total");
    let mut count = 0;
    for stretch in &stretches {
        let pieces = stretch.split(is_gap).map(|piece| piece.trim_matches(is_punctuation));
        let figures: Vec<&str> = pieces.filter(|piece| !piece.is_empty()).collect();
        let numbers: Vec<u32> = figures.iter().filter_map(|figure| figure.parse().ok()).collect();
        let counts_up =
            numbers.len() > 2 && numbers.windows(2).all(|it| it[1].abs_diff(it[0]) == 1);
        let is_a_row = numbers.len() > MOST_NUMBERS_IN_A_ROW && !counts_up && !is_total;
        if is_a_row || may_be_4x4(stretch) || !figures.iter().all(|figure| is_figure(figure)) {
            return None;
        }
        count += figures.iter().filter(|it| !has_words || it.contains(char::is_numeric)).count();
    }
    if has_words {
        return (count <= MOST_NUMBERS).then_some(TitleKind::Worded);
    }
    // With no words, a link to a page, many gaps, a long number or pictures may be a puzzle.
    let is_picture = |c: char| !c.is_ascii() && !('\u{2500}'..='\u{257f}').contains(&c);
    let pictures = text.split(|c| !is_picture(c)).filter(|run| !run.is_empty()).count();
    let dots = text.split(|c| !".·".contains(c)).filter(|run| run.len() > 1).count();
    let is_a_row = text.split(is_gap).filter(|piece| !piece.is_empty()).count() >= 9;
    let is_spread = (count > 1 && text.trim().contains("  ")) || (count > 0 && is_a_row);
    let is_long = text.split(is_punctuation).any(|run| run.len() > 8)
        || (text.matches(['1', '2', '3', '4']).count() > 5 && !text.contains('0'));
    let is_title = !is_spread && !is_long && links.iter().all(|link| page_of(link).is_empty());
    is_title.then_some(TitleKind::Figures(count + pictures + dots))
}

/// Whether figures may be the few clues of a 4x4: one long figure, or several among wide gaps.
fn may_be_4x4(stretch: &str) -> bool {
    let is_small = |text: &str, others: usize| {
        text.matches(['1', '2', '3', '4']).count() >= 4
            && text.matches(['5', '6', '7', '8', '9', ':']).count() <= others
    };
    stretch.split([' ', ',']).any(|run| run.len() >= 12 && is_small(run, 0))
        || (stretch.contains("  ") && !stretch.contains('0') && is_small(stretch, 2))
}

fn is_punctuation(symbol: char) -> bool {
    !symbol.is_alphanumeric()
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || ruling::is_bar(symbol) || ",;=()[]{}<>\"".contains(symbol)
}

/// The text before, between and after the words. These do not count as words: one letter repeated,
/// a run with `xx`, a name for a blank such as `null`, and letters between two digits.
fn between_words(text: &str) -> Vec<String> {
    let symbols: Vec<char> = text.chars().collect();
    let mut runs = symbols.chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic()).peekable();
    let mut stretches = vec![];
    let mut stretch = String::new();
    while let Some(run) = runs.next() {
        let spelt = String::from_iter(run).to_lowercase();
        let is_among_digits = stretch.ends_with(char::is_numeric)
            && runs.peek().is_some_and(|next| next[0].is_numeric());
        let is_varied = spelt.chars().any(|it| !spelt.starts_with(it) || it >= FIRST_IDEOGRAPH);
        if ["none", "null", "nil", "nan"].contains(&spelt.as_str()) {
            stretch.push('.');
        } else if run[0].is_alphabetic() && is_varied && !spelt.contains("xx") && !is_among_digits {
            stretches.push(std::mem::take(&mut stretch));
        } else {
            stretch += &spelt;
        }
    }
    stretches.push(stretch);
    stretches
}

/// Whether a piece is a number, a date, a time, a size or the like. Nine symbols may be a row.
fn is_figure(piece: &str) -> bool {
    let mut groups = piece.split(is_punctuation);
    let has_few_letters =
        piece.matches(char::is_alphabetic).count() <= 3 || !piece.contains(char::is_numeric);
    has_few_letters
        && groups.clone().count() <= 6
        && groups.all(|group| matches!(group.len(), 1..=8 | 10..=13))
}

pub fn is_link(word: &str) -> bool {
    ["://", "www.", "/p?", "/p.html?"].iter().any(|sign| word.contains(sign))
}

/// What follows the name of a link's site.
fn page_of(link: &str) -> &str {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    address.split_once(['/', '?', '#']).map_or("", |(_, page)| page)
}

/// Whether a link names a page in words and small numbers, and holds no code that may be a puzzle.
pub fn is_plain_address(link: &str) -> bool {
    let is_plain = |part: &str| {
        (part.len() <= 6 && part.chars().all(char::is_numeric))
            || (part.len() <= MOST_LETTERS && part.chars().skip(1).all(char::is_lowercase))
    };
    page_of(link).split(is_punctuation).all(is_plain)
}

/// `text` without HTML's tags and entities, and LaTeX's commands.
fn without_markup(text: &str) -> String {
    let untagged = text.split('<').map(|part| part.split_once('>').map_or(part, |(_, rest)| rest));
    let untagged = untagged.collect::<Vec<_>>().join(" ");
    let mut parts = untagged.split(['\\', '&']);
    let first = parts.next().unwrap_or("").to_owned();
    parts.fold(first, |all, part| all + " " + part.trim_start_matches(char::is_alphabetic))
}
