//! Slips that Markdown would print as they stand, or pass over without a word.

use super::rewritten::{Rewritten, is_escaped};
use crate::error::Result;
use std::ops::Range;

/// So many bytes are searched for the end of what looks like a picture or a footnote's mark.
const LONGEST_MARKUP: usize = 400;

/// Checks what starts a piece of plain text. The parser starts a piece at each bracket.
pub fn check_text(page: &Rewritten, span: &Range<usize>) -> Result<()> {
    let text = &page.text;
    let rest = &text[span.start..text.floor_char_boundary(span.start + LONGEST_MARKUP)];
    if !rest.starts_with(['!', '[', '#']) || is_escaped(text, span.start) {
        return Ok(());
    }
    let line = rest.lines().next().unwrap_or("");
    let starts_line = span.start == 0 || text[..span.start].ends_with('\n');
    let mistake = picture(line).or_else(|| footnote(line));
    let mistake = mistake.or_else(|| heading(line).filter(|_| starts_line));
    mistake.map_or(Ok(()), |(message, hint)| Err(page.fault(span, message).hint(hint)))
}

/// What is wrong, and how to mend it.
type Typo = (&'static str, String);

fn picture(line: &str) -> Option<Typo> {
    let (_, rest) = line.strip_prefix("![")?.split_once(']')?;
    if let Some((label, _)) = rest.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        let hint = format!("add a line `[{label}]: picture.png` after a blank one");
        return Some(("the file does not say which picture this is", hint));
    }
    let (name, _) = rest.strip_prefix('(')?.split_once(')')?;
    let hint = format!("put it in angle brackets: `![](<{name}>)`");
    name.contains(' ').then_some(("this picture's name has a space", hint))
}

fn footnote(line: &str) -> Option<Typo> {
    let (label, _) = line.strip_prefix("[^")?.split_once(']')?;
    label.parse::<u32>().ok()?;
    let hint = format!("add a line `[^{label}]: Its words.`, or write `\\[` to print the bracket");
    Some(("the file has no footnote for this mark", hint))
}

/// A no-break space after `#` looks like a space, but leaves the line plain text.
fn heading(line: &str) -> Option<Typo> {
    line.strip_prefix('#')?.trim_start_matches('#').strip_prefix('\u{a0}')?;
    let hint = "retype that space, or write `\\#` to print the sign";
    Some(("this heading has a no-break space after its `#`", hint.into()))
}

/// Markdown drops the cells of a row that lie beyond the table's last column, which ends at `end`.
pub fn check_row(page: &Rewritten, row: &Range<usize>, end: usize) -> Result<()> {
    let rest = page.text.get(end..row.end).unwrap_or("");
    if rest.chars().all(|symbol| symbol == '|' || symbol.is_whitespace()) {
        return Ok(());
    }
    let error = page.fault(row, "this row has more cells than the table has columns");
    Err(error.hint("add a column to its first two lines; write `\\|` for a bar in a cell"))
}
