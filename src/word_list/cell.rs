//! A line, a cell or a piece of one: cleaning it, splitting it, and what it looks like.

pub const LIST_SEPARATORS: [char; 10] = ['\t', '|', ';', '；', '؛', ',', '，', '،', '、', '\n'];

const BULLETS: &str = "-–—*+>•◦▪▫■□●○‣⁃·・☐☑☒✓✔✅➢➤→\u{f0b7}\u{f0a7}";
const QUOTES: [(&str, &str); 11] = [
    ("**", "**"),
    ("\"", "\""),
    ("“", "”"),
    ("„", "“"),
    ("«", "»"),
    ("»", "«"),
    ("「", "」"),
    ("'", "'"),
    ("‘", "’"),
    ("`", "`"),
    ("*", "*"),
];

/// Words that often begin a clue, in the languages of the books.
const OPENERS: &str = "a an the it its it's to you we they this where what who something someone \
    ein eine er es man un une il on una se um uma een";

pub fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Without the quotes or Markdown's emphasis round all of it.
pub fn unquoted(text: &str) -> &str {
    QUOTES.iter().fold(text.trim(), |text, (open, close)| {
        let inner = text.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
        inner.filter(|inner| !inner.contains(close)).map_or(text, str::trim)
    })
}

pub fn is_number(text: &str) -> bool {
    let digits = text.trim().trim_end_matches(['.', ')']);
    !digits.is_empty() && digits.chars().all(char::is_numeric)
}

/// Without any bullet, numbering and checkbox.
pub fn without_marker(text: &str) -> &str {
    let text = text.trim();
    let is_emphasis =
        text.strip_prefix('*').is_some_and(|rest| rest.contains('*')) && !text.starts_with("* ");
    let bullet = text.strip_prefix(|symbol| BULLETS.contains(symbol) && !is_emphasis);
    let text = bullet.or_else(|| after_numbering(text)).unwrap_or(text).trim_start();
    let checkbox = ["[ ]", "[]", "[x]", "[X]"].iter().find_map(|own| text.strip_prefix(own));
    checkbox.unwrap_or(text).trim_start()
}

pub fn after_numbering(text: &str) -> Option<&str> {
    let text = text.strip_prefix('(').unwrap_or(text);
    let rest = text.trim_start_matches(char::is_numeric);
    if !(1..=3).contains(&text[..text.len() - rest.len()].chars().count()) {
        let rest = text.strip_prefix(|letter: char| letter.is_ascii_lowercase())?;
        return rest.strip_prefix(") ").or(rest.strip_prefix(". "));
    }
    let rest =
        [".)", ".", ")", ":", "、", " - ", " – "].iter().find_map(|end| rest.strip_prefix(end));
    // 3.14 and 9:30 are no numbering.
    rest.filter(|rest| !rest.starts_with(char::is_numeric))
}

/// The characters outside double quotes, with their offsets. A quote that never closes is no quote.
pub fn outside_quotes(text: &str) -> impl Iterator<Item = (usize, char)> {
    let last_quote = text.rfind(['"', '“', '”']);
    let mut is_inside = false;
    text.char_indices().filter(move |&(at, symbol)| {
        if ['"', '“', '”', '„'].contains(&symbol) {
            is_inside = !is_inside && Some(at) < last_quote;
        }
        !is_inside
    })
}

/// The parts of `text` between `separators`, trimmed, and none empty.
pub fn split<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let mut start = 0;
    let ends = outside_quotes(text).filter(|(_, symbol)| separators.contains(symbol));
    let parts = ends.chain([(text.len(), ' ')]).map(|(at, symbol)| {
        let part = &text[start..at];
        start = at + symbol.len_utf8();
        part.trim()
    });
    parts.filter(|part| !part.is_empty()).collect()
}

pub fn pieces(text: &str) -> Vec<&str> {
    split(text, &LIST_SEPARATORS)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Case {
    /// Also a script that has no capitals.
    Small,
    Initial,
    Capitals,
}

pub fn case(text: &str) -> Case {
    let mut letters = text.chars().filter(|symbol| symbol.is_alphabetic());
    if !letters.next().is_some_and(char::is_uppercase) {
        Case::Small
    } else if letters.clone().next().is_some()
        && letters.all(|own| !own.is_lowercase() || own == 'ß')
    {
        Case::Capitals
    } else {
        Case::Initial
    }
}

/// Whether more than half of `items` pass `test`.
pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}

/// Whether `title` has a capital, and most of `words` are in another case.
pub fn stands_out<'a>(title: &str, words: impl IntoIterator<Item = &'a str>) -> bool {
    let own = case(title);
    own != Case::Small && most(words, |word| case(word) != own)
}

pub fn is_phrase(text: &str) -> bool {
    text.contains(char::is_whitespace)
}

/// Whether it reads as a clue does, unlike "ice cream" or "The Lord of the Rings".
pub fn is_prose(text: &str) -> bool {
    let words: Vec<&str> = unquoted(without_marker(text)).split_whitespace().collect();
    let [first, .., last] = words[..] else { return text.contains("__") || text.contains('。') };
    let is_name = case(last) != Case::Small
        && words.iter().all(|word| word.len() <= 4 || case(word) != Case::Small);
    let has_opener = OPENERS.split(' ').any(|opener| first.eq_ignore_ascii_case(opener));
    let is_long = words.len() >= if case(first) == Case::Small { 5 } else { 4 };
    let is_sentence = last.ends_with(['.', '?', '!']) && case(first) != Case::Small;
    text.contains("__") || words.len() >= 7 || !is_name && (has_opener || is_long || is_sentence)
}

/// How much it looks like a clue: 0 for one word or a name of two, and 3 for prose.
pub fn weight(text: &str) -> usize {
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        _ if is_prose(text) => 3,
        [_, _, _, ..] => 2,
        [_, last] if case(last) != Case::Initial => 1,
        _ => 0,
    }
}

/// Whether it is three or more words with separators between them.
pub fn is_list(text: &str) -> bool {
    let pieces = pieces(text);
    let is_clue = pieces.len() < 6 && pieces.iter().take(2).any(|piece| is_prose(piece));
    pieces.len() >= 3 && !is_clue && !most(pieces, is_prose)
}

/// Whether it is five or more words with nothing but spaces between them.
pub fn is_spaced_list(text: &str) -> bool {
    text.split_whitespace().count() >= 5 && pieces(text).len() == 1 && unquoted(text) == text
}

/// A spreadsheet's cell is one word, even with a comma, unless it is plainly several.
pub fn words_in_cell(cell: &str) -> Vec<&str> {
    if is_list(cell) { pieces(cell) } else { cell.lines().collect() }
}
