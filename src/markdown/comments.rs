//! Removing comments, scripts and style sheets. Markdown's own rules would print many of them,
//! such as a comment that starts in one paragraph and ends in the next.

use super::parser;
use super::rewritten::{Rewritten, TextEdit, is_escaped, starts_line};
use crate::error::Result;
use pulldown_cmark::{CodeBlockKind, Event, Tag};
use std::ops::Range;

/// Each round parses the whole text again, so they are few.
const MOST_ROUNDS: usize = 20;
const UNPRINTED_ELEMENTS: [&str; 2] = ["script", "style"];
/// Prints nothing, but still parts the blocks around it, as the comment that it replaces did.
const EMPTY_COMMENT: &str = "<!---->";

pub fn remove(page: &mut Rewritten) -> Result<()> {
    let mut rounds = 0;
    loop {
        let (comments, is_complete) = CommentSearch::new(page).comments()?;
        rounds += 1;
        if let Some(last) = comments.last().filter(|_| !is_complete && rounds == MOST_ROUNDS) {
            let message = format!("{MOST_ROUNDS} comments have a backtick that is not closed");
            return Err(page.fault(last, message).hint("remove it from this one"));
        }
        let mut edits: Vec<TextEdit> = vec![];
        for comment in comments {
            let mut edit = removal(&page.text, comment);
            // Two comments in a row may both claim the space between them.
            edit.span.start = edit.span.start.max(edits.last().map_or(0, |last| last.span.end));
            edits.push(edit);
        }
        page.edit(edits);
        if is_complete {
            return Ok(());
        }
    }
}

struct CommentSearch<'a> {
    page: &'a Rewritten,
    /// The text with its ASCII letters small, since HTML's tags may be in capitals.
    text: String,
    /// Where nothing starts a comment, in order: code, and the definitions of links.
    exempt: Vec<Range<usize>>,
    /// Where each of the [`UNPRINTED_ELEMENTS`] has its last end tag.
    last_ends: [Option<usize>; 2],
}

impl<'a> CommentSearch<'a> {
    fn new(page: &'a Rewritten) -> Self {
        let parser = parser(&page.text);
        let definitions = parser.reference_definitions().iter();
        let mut exempt: Vec<_> = definitions.map(|(_, own)| own.span.clone()).collect();
        exempt.extend(parser.into_offset_iter().filter_map(|(event, span)| match event {
            Event::Code(_) | Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => Some(span),
            // A comment that is merely indented is still meant as one.
            Event::Start(Tag::CodeBlock(_)) => {
                Some(span).filter(|span| !page.text[span.clone()].trim_start().starts_with("<!--"))
            }
            _ => None,
        }));
        exempt.sort_unstable_by_key(|span| span.start);
        let text = page.text.to_ascii_lowercase();
        let last_ends = UNPRINTED_ELEMENTS.map(|name| text.rfind(&format!("</{name}")));
        Self { page, text, exempt, last_ends }
    }

    /// The comments in order, and whether those are all. The search stops after one in which code
    /// seems to start, since the parser has then misjudged what follows it.
    fn comments(&self) -> Result<(Vec<Range<usize>>, bool)> {
        let mut comments: Vec<Range<usize>> = vec![];
        for (start, _) in self.text.match_indices(['<', '[']) {
            let is_in_last = comments.last().is_some_and(|last| start < last.end);
            if is_in_last || self.exempt_around(start).is_some() || is_escaped(&self.text, start) {
                continue;
            }
            let Some(end) = self.end_of_comment(start)? else { continue };
            comments.push(start..end);
            if self.exempt_around(end).is_some_and(|span| (start..end).contains(&span.start)) {
                return Ok((comments, false));
            }
        }
        Ok((comments, true))
    }

    fn exempt_around(&self, at: usize) -> Option<&Range<usize>> {
        let earlier = &self.exempt[..self.exempt.partition_point(|span| span.start <= at)];
        earlier.last().filter(|span| at < span.end)
    }

    /// None if no comment starts at `start`.
    fn end_of_comment(&self, start: usize) -> Result<Option<usize>> {
        let rest = &self.text[start..];
        if rest.starts_with("<!--") {
            return self.after("-->", start + 2, start..start + 4).map(Some);
        }
        if rest.starts_with('[') {
            return self.end_of_link_comment(start);
        }
        for (name, last_end) in UNPRINTED_ELEMENTS.into_iter().zip(self.last_ends) {
            let after_name = rest[1..].strip_prefix(name);
            let is_tag = after_name.is_some_and(|after| after.starts_with(['>', ' ', '\t', '\n']));
            // Within a sentence, such a word in brackets with no end tag is only a word.
            if is_tag && (last_end > Some(start) || starts_line(&self.text, start)) {
                let opening = start..start + 1 + name.len();
                let end = self.after(&format!("</{name}"), start, opening.clone())?;
                return self.after(">", end, opening).map(Some);
            }
        }
        Ok(None)
    }

    /// `[//]: # (words)` is the definition of a link that nothing uses. Here are those that
    /// Markdown takes for text, as it does if no blank line comes before one.
    fn end_of_link_comment(&self, start: usize) -> Result<Option<usize>> {
        if !starts_line(&self.text, start) {
            return Ok(None);
        }
        let line = self.text[start..].lines().next().unwrap_or_default();
        let Some((label, rest)) = line[1..].split_once(']') else { return Ok(None) };
        let Some(address) = rest.strip_prefix(':').map(str::trim) else { return Ok(None) };
        let words = address.strip_prefix('#').or_else(|| address.strip_prefix("<>"));
        let is_comment = label == "//"
            || (!label.starts_with('^')
                && words.is_some_and(|words| words.starts_with([' ', '(', '"'])));
        if !is_comment {
            return Ok(None);
        }
        // Its words run on for as long as their bracket or their quote is open.
        let opener = words.unwrap_or(address).trim_start().chars().next();
        let (mut brackets, mut quotes, mut end) = (0, 0, start);
        for line in self.text[start..].split('\n') {
            brackets += line.matches('(').count() as isize - line.matches(')').count() as isize;
            quotes += line.matches('"').count();
            end += line.len() + 1;
            let is_open = match opener {
                Some('(') => brackets > 0,
                Some('"') => quotes % 2 == 1,
                _ => false,
            };
            if !is_open {
                return Ok(Some(end - 1));
            }
        }
        let error = self.page.fault(&(start..start + line.len()), "this comment is never closed");
        Err(error.hint("close each bracket and each quote in it"))
    }

    /// The end of the next `closer`. Without one, no one can tell how much is private.
    fn after(&self, closer: &str, from: usize, opening: Range<usize>) -> Result<usize> {
        let end = self.text[from..].find(closer).map(|at| from + at + closer.len());
        end.ok_or_else(|| {
            let message = format!("this `{}` is never closed", &self.text[opening.clone()]);
            let closer = closer.trim_end_matches('>');
            let hint = format!("end it with `{closer}>`, or write `\\<` to print the bracket");
            self.page.fault(&opening, message).hint(hint)
        })
    }
}

/// Takes a comment out, and leaves the text around it as it would have been typed without it.
fn removal(text: &str, comment: Range<usize>) -> TextEdit {
    let before = text[..comment.start].trim_end_matches([' ', '\t']);
    let after = text[comment.end..].trim_start_matches([' ', '\t']);
    let (start, end) = (before.len(), text.len() - after.len());
    let ends_line = after.is_empty() || after.starts_with('\n');
    if !starts_line(text, comment.start) {
        let is_spaced = ends_line || end > comment.end;
        return TextEdit::removal(if is_spaced { start } else { comment.start }..comment.end);
    }
    if !ends_line {
        return TextEdit::removal(comment.start..end);
    }
    // Anything in the place of a row would end its table.
    if before.ends_with("|\n") && after.starts_with("\n|") {
        return TextEdit::removal(start..end + 1);
    }
    let is_indented_as_code = comment.start - start >= 4 || text[start..].starts_with('\t');
    TextEdit { span: comment, text: if is_indented_as_code { "" } else { EMPTY_COMMENT }.into() }
}
