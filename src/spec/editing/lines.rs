//! Where a document's statements and comments lie. A *statement* is a heading or a `key = value`,
//! with the whole of its lines. Between statements there are only comments and blank lines.

use itertools::Itertools;
use std::ops::Range;
use toml_edit::{Item, Table};
use toml_parser::lexer::TokenKind;

pub type Span = Range<usize>;

/// The whole lines that `span` touches, in a text that ends with a line break.
pub fn whole_lines(text: &str, span: Span) -> Span {
    let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
    let end = text[span.end..].find('\n').map_or(text.len(), |length| span.end + length + 1);
    start..end
}

/// Whether a table starts with a line of its own, as `[book.cover]`.
pub fn has_heading(table: &Table) -> bool {
    !table.is_dotted() && !table.is_implicit() && table.span().is_some_and(|span| !span.is_empty())
}

/// All that make up an item, in order.
pub fn statements(text: &str, item: &Item) -> Vec<Span> {
    match item {
        Item::None => vec![],
        Item::Value(value) => Vec::from_iter(value.span().map(|span| whole_lines(text, span))),
        Item::Table(table) => statements_of_table(text, table),
        Item::ArrayOfTables(tables) => {
            tables.iter().flat_map(|table| statements_of_table(text, table)).collect()
        }
    }
}

pub fn statements_of_table(text: &str, table: &Table) -> Vec<Span> {
    let heading = table.span().filter(|_| has_heading(table)).map(|span| whole_lines(text, span));
    let entries = table.iter().flat_map(|(_, item)| statements(text, item));
    heading.into_iter().chain(entries).sorted_by_key(|span| span.start).collect()
}

/// A run of statements with the comments that belong to it: those that touch it from above, and
/// those that touch it from below and not the next. `all` are the document's statements.
pub fn with_its_comments(text: &str, run: Span, all: &[Span]) -> Span {
    let is_comment = |line: &&str| !line.trim().is_empty();
    let floor = all.iter().map(|other| other.end).rfind(|&end| end <= run.start).unwrap_or(0);
    let above = text[floor..run.start].split_inclusive('\n').rev().take_while(is_comment);
    let start = run.start - above.map(str::len).sum::<usize>();

    let next = all.iter().map(|other| other.start).find(|&start| start >= run.end);
    let below = text[run.end..next.unwrap_or(text.len())].split_inclusive('\n');
    let end = run.end + below.take_while(is_comment).map(str::len).sum::<usize>();
    start..if Some(end) == next { run.end } else { end }
}

/// Whether a comment is a setting that has been switched off, as in `# hints = true`.
fn is_a_spare_setting(line: &str) -> bool {
    let mut words = line.trim_start().trim_start_matches('#').split_whitespace();
    words.nth(1) == Some("=")
}

/// Where a new table can follow the block that ends at `end`. The spare settings after it stay
/// above, so that they still belong to their own table when they are switched on.
pub fn after_spare_settings(text: &str, end: usize, all: &[Span]) -> usize {
    let next = all.iter().find(|next| next.start >= end);
    let limit = next.map_or(text.len(), |next| with_its_comments(text, next.clone(), all).start);
    let mut place = end;
    let mut line_end = end;
    for line in text[end..limit.max(end)].split_inclusive('\n') {
        line_end += line.len();
        if is_a_spare_setting(line) {
            place = line_end;
        }
    }
    place
}

/// A `key = value` with the remarks that stand directly over it.
pub fn with_its_remarks(text: &str, statement: Span, all: &[Span]) -> Span {
    let start = with_its_comments(text, statement.clone(), all).start;
    let above = text[start..statement.start].split_inclusive('\n').rev();
    let length: usize = above.take_while(|line| !is_a_spare_setting(line)).map(str::len).sum();
    statement.start - length..statement.end
}

fn comments(text: &str) -> Vec<&str> {
    let tokens = toml_parser::Source::new(text).lex();
    let spans = tokens.filter(|token| token.kind() == TokenKind::Comment).map(|token| token.span());
    spans.map(|span| &text[span.start()..span.end()]).collect()
}

/// Puts `new` in place of `span`. Any comment that would be lost gets a line of its own above.
pub fn splice(text: &mut String, span: Span, new: &str) {
    let mut kept = comments(new);
    let mut lost = String::new();
    for comment in comments(&text[span.clone()]) {
        match kept.iter().position(|&other| other == comment) {
            Some(index) => drop(kept.remove(index)),
            None => lost += &format!("{comment}\n"),
        }
    }
    let line = whole_lines(text, span.start..span.start).start;
    text.replace_range(span, new);
    text.insert_str(line, &lost);
}
